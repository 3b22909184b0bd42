#!/usr/bin/env bats
# shellcheck source=tests/cli/common.bash
source "$BATS_TEST_DIRNAME/common.bash"

@test "what generate writes, check and audit read back" {
    for style in python json grid columns pairs; do
        expect 0 YES nqcheck -n 1 < <(nqcheck generate 1 --to $style)
        expect 0 YES nqcheck < <(nqcheck generate 75 --seed 3 --to $style)
        expect 0 $'YES\nN = 8: 92 boards*' nqcheck audit < <(nqcheck generate 8 --all --to $style)
    done
    expect 0 YES nqcheck --strict < <(nqcheck generate 0)
}

@test "generate is ordered, repeatable, and says when there is nothing" {
    expect 0 $'1 3 0 2\n2 0 3 1' nqcheck generate 4 --all --to columns
    expect 0 '7 10 6 1 5 0 8 3 11 9 2 4' nqcheck generate 12 --seed 1 --to columns
    [[ $(nqcheck generate 12 --seed 2 --to columns) != "$output" ]]
    expect 1 '' nqcheck generate 3
    said 'no solution exists'
    for usage in '' x '4 5' '4 --all --seed 1' '33 --all' 99999999999 '0 --to grid'; do
        # shellcheck disable=SC2086 # the options are words
        expect 2 '' nqcheck generate $usage
    done
}

@test "a duplicate that hides a missing board, in files and in a pipe" {
    nqcheck generate 8 --all --to columns >all
    sed '40d' all >first
    sed -n 7p all >second
    expect 1 '{"n":8,"boards":92,"invalid":0,"duplicates":1,"distinct":91,"expected":92,"missing":1,"complete":false}' \
        nqcheck audit --json first second
    expect 1 "NO*duplicate: second, line 1 repeats first, line 7*: $(sed -n 40p all)" nqcheck audit -e first second
    expect 1 'NO*duplicate: line 92 repeats line 7*' nqcheck audit -e < <(cat first second)
    expect 0 '' nqcheck audit -q first - < <(sed -n 40p all)
}

@test "symmetry classes" {
    expect 0 'YES*' nqcheck audit --fundamental <<<'2 0 3 1'
    expect 1 'NO*line 2 is an image of line 1' nqcheck audit -e --fundamental <<<$'2 0 3 1\n1 3 0 2'
}

@test "no solution, mixed sizes, and totals that are not known" {
    expect 0 'YES*' nqcheck audit -n 3 "$BOARDS/clingo-unsat3.txt"
    expect 0 'YES*' nqcheck audit -n 3 <<<'No solution for N=3.'
    expect 0 'YES*' nqcheck audit -n 3 <<<'Total solutions: 0'
    expect 0 'YES*' nqcheck audit -n 1 <<<'[[0]]'
    expect 1 'NO*' nqcheck audit -n 4 "$BOARDS/clingo-unsat3.txt"
    expect 2 '' nqcheck audit "$BOARDS/clingo-unsat3.txt"
    expect 2 '' nqcheck audit "$RIGHT" "$BOARDS/exercise-n2.txt"
    said 'exercise-n2.txt:1:'
    expect 1 'NO*1 invalid*another size*' nqcheck audit -e -n 5 "$RIGHT" "$BOARDS/exercise-n2.txt"
    expect 2 '{"file":"absent","error":*' nqcheck audit --json "$RIGHT" absent
    nqcheck generate 28 >large
    expect 2 'UNKNOWN*' nqcheck audit large
    expect 2 '*"expected":null,"missing":null,"complete":null}' nqcheck audit --json large
    expect 1 'NO*' nqcheck audit large large
}
