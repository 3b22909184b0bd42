#!/usr/bin/env bats
# --given and --blocked. tests/python/test_puzzles.py has the random puzzles.
# shellcheck source=tests/cli/common.bash
source "$BATS_TEST_DIRNAME/common.bash"

@test "given queens" {
    echo '(0, 1)' >pair
    printf '.Q..\n....\n....\n....\n' >grid
    expect 1 $'YES\nNO' nqcheck --given pair <<<$'1 3 0 2\n2 0 3 1'
    expect 1 '*"kind":"given","squares":\[\[0,1\]\]*' nqcheck --json --given grid <<<'2 0 3 1'
    expect 1 '*"kind":"size"*' nqcheck --json --given grid "$RIGHT"
    expect 2 '' nqcheck --given <(cat grid grid) "$RIGHT"
    expect 2 '' nqcheck --given <(echo '[9, -1, -1, 0]') "$RIGHT"
}

@test "CSPLib's files have their own size and bases" {
    printf 'letting n = 4\nletting init = [[1, 3]]\nletting blocks = [[1, 1], [4, 4]]\n' >puzzle
    for answer in '1 3 0 2' '2 4 1 3' 'b4 d3 a2 c1'; do
        expect 0 YES nqcheck --given puzzle --blocked puzzle <<<"$answer"
    done
    expect 1 '*"kind":"size"*' nqcheck --json --given puzzle <<<'1 3 0 2 4'
    expect 0 '*1 given queen, read as a CSPLib file, N = 4, 0-based.*' nqcheck -e --given puzzle <<<'2 4 1 3'
    expect 2 '' nqcheck -n 5 --given puzzle <<<'1 3 0 2'
    said 'the puzzle has N = 4'
}

@test "CSPLib's files as they are also written" {
    while read -r text; do
        for encoding in UTF-8 UTF-16; do
            printf '%b' "$text" | iconv -f UTF-8 -t $encoding >puzzle
            expect 1 $'YES\nNO' nqcheck --given puzzle <<<$'2 4 1 3\n3 1 4 2'
            expect 1 '*"kind":"size"*' nqcheck --json --given puzzle <<<'2 4 1 3 5'
        done
    done <<'END'
language Essence 1.3\r\n$ letting n = 5\r\nletting init be\r\n [[1, 3; int(1..2)]; int(1..1)]\r\nletting n be 4
Puzzle 7 (easy) \xe2\x99\x9b\n```\nLetting N = 4;\nletting\xc2\xa0init =\xc2\xa0[(1, 3),];\n```
letting seed = [3] % no matter\nletting n = 4 letting init : matrix indexed by [int(1..1), int(1..2)] of int = [[1, 3]]
END
}

@test "CSPLib's excluded diagonals" {
    printf 'n = 4\nnumdiags = 1\ndiags = [[1, 1]]\n' >puzzle
    expect 1 NO nqcheck --blocked puzzle <<<'1 3 0 2'
    expect 2 '' nqcheck --given puzzle <<<'1 3 0 2'
    said 'puzzle:3:9: this file excludes diagonals'
    # The queens of 0 2 4 1 3 have the sums 0 3 6 4 7, and the differences 0 -1 -2 2 1.
    for d in {0..8}; do
        expect $((d == 0 || d == 3 || d == 4 || d == 6 || d == 7)) '*' \
            nqcheck --blocked <(echo "letting n be 5 letting diags = [[$d, 1]]") <<<'0 2 4 1 3'
        expect $((d >= 2 && d <= 6)) '*' \
            nqcheck --blocked <(printf 'n = 5;\r\ndiags = [[%d, 0]];' "$d") <<<'0 2 4 1 3'
    done
    for text in 'diags = [[1, 1]]' 'n = 4\ndiags = [[7, 1]]' 'n = 4\ndiags = [[1, 2]]' 'n = 4\nnumdiags = 1' \
        'n = 4\nnumdiags = 2\ndiags = [[3, 1]]' '{"n": 4, "diags": [[1, 1]]}' \
        "{'n': 4, 'diags': [[1, 1]]}" 'n = 4\ndiags = [[3, 1]], (1, 1)' 'n = 99999999\ndiags = [[99999998, 1]]'; do
        expect 2 '' nqcheck --blocked <(printf '%b' "$text") <<<'1 3 0 2'
    done
}

@test "a header of the size and the count is never taken for a square" {
    answer='2 4 6 8 3 1 7 5'
    for text in '8 2\n0 1\n1 3' '8 2\r\n1 2\r\n2 4' '8,1\n1,2' '8 0' 'n k\n8;1\n1;2' '# N K\n8\t1\n1\t2'; do
        printf '%b\n' "$text" >puzzle
        for option in --given --blocked; do
            expect 2 '' nqcheck "$option" puzzle <<<"$answer"
            said 'the size and the count'
        done
    done
    for text in '8\n1 2\n2 4' '(8, 5)\n(1, 2)' '8 5\n1 2' '6 1\n4 8' '6 1\n8 5' '(6, 1)\n(1, 2)'; do
        expect 0 YES nqcheck --given <(printf '%b\n' "$text") <<<"$answer"
    done
    expect 0 YES nqcheck -n 8 --given <(printf '6 1\n1 2\n') <<<"$answer"
}

@test "other puzzles may state their size" {
    for text in '8\n0 1\n1 3' 'n = 8\n(0, 1) (1, 3)' '{"n": 8, "init": [[0, 1], [1, 3]]}' '8\nb8\nd7'; do
        printf '%b' "$text" >puzzle
        expect 1 '*"kind":"size"*' nqcheck --json --given puzzle <<<'1 3 0 2'
        expect 0 YES nqcheck --given puzzle <<<'1 3 5 7 2 0 6 4'
    done
}

@test "blocks that could be taken for something else" {
    expect 0 YES nqcheck --blocked <(echo '[[0, 0], [1, 1]]') <<<'1 3 0 2'
    expect 1 $'YES\nNO' nqcheck --blocked <(printf 'X.XX\nXXX.\n.XXX\nXX.X\n') <<<$'1 3 0 2\n2 0 3 1'
    expect 2 '' nqcheck --blocked <(printf 'XOXX\nXXXO\nOXXX\nXXOX\n') <<<'2 0 3 1'
    said 'cannot tell which squares'
}

@test "a damaged puzzle is refused at its place" {
    while IFS='|' read -r text message; do
        printf '%b' "$text" >puzzle
        expect 2 '' nqcheck --given puzzle <<<'1 3 0 2'
        said "puzzle:$message"
    done <<'END'
letting n = 4\nletting init = [[1, 3], [2|2:27: expected ","
letting n = 4\nletting init = [[1, 4]]|2:17: this square is off the board
letting n = 4\nletting init = [[1, -3]]|2:21: expected a whole number
letting n = 4\nletting init = [[1, 3]] [[0, 0]]|2:25: found a bracket after the end
letting n = 4\nletting n = 5\nletting init = []|2:10: this number is given twice
letting n = 4.5\nletting init = []|1:14: expected only a whole number
letting init = [[1, 3],\0\0\0 [2, 0]]|1:24: expected "]"
letting n = 4\nletting blocks = [[1, 3]]|2:26: found no "letting init"
letting n = 99999999999999999999\nletting init = []|1:13: this number is past the limit
END
}

@test "clues that fit either base" {
    echo '(1, 3)' >clue
    expect 2 '' nqcheck --given clue <<<'1 3 0 2'
    said --given-base
    expect 0 YES nqcheck --given clue --given-base 0 <<<'2 4 1 3'
    expect 1 NO nqcheck --given clue --given-base 1 <<<'1 3 0 2'
    expect 0 YES nqcheck --given clue --base 0 <<<'1 3 0 2'
    expect 0 '*1-based for want of a 0*' nqcheck -e --given clue <<<'3 1 4 2'
    expect 1 NO nqcheck --given clue <<<'0 1 2 3'
    expect 2 '' nqcheck --given-base 0 <<<'1 3 0 2'
}

@test "blocked squares are named and drawn" {
    echo '(0, 1) (3, 3)' >blocks
    expect 1 '*"conflicts":0,"reason":{"kind":"blocked","squares":\[\[0,1\]\]}*' nqcheck --json --blocked blocks <<<'1 3 0 2'
    expect 0 '*3  .  Q  .  #*' nqcheck -e --blocked blocks --svg with.svg <<<'2 0 3 1'
    expect 0 YES nqcheck --svg without.svg <<<'2 0 3 1'
    (($(wc -c <with.svg) > $(wc -c <without.svg)))
    expect 2 '' nqcheck --blocked <(echo '(0, 0) (7, 7)') <<<'1 3 0 2'
    said 'off this board'
}
