#!/usr/bin/env bats
# shellcheck source=tests/cli/common.bash
source "$BATS_TEST_DIRNAME/common.bash"

explains() {
    local input=$1 sentence=$2
    shift 2
    nqcheck -e "$@" <<<"$input" | tee /dev/stderr | grep -qF -- "$sentence"
}

@test "each reason, in the user's own terms" {
    explains '[["q","_"],["q","_"]]' 'board[0][0] and board[1][0] attack each other along a column'
    explains '1 2 4 3' 'row 1, column 1 and at row 2, column 2 attack each other along a falling'
    explains 'b4 d3 a2 f2 c6 e1' 'a2 and f2 attack each other along a row'
    explains '[0, 2, -1, 1]' 'Row 2 has no queen: the board holds 3 and needs 4'
    explains '[1, 3, 0, 99999999999999999999]' 'column (a huge number) is off the 4 x 4 board'
    explains '(0, 1) (0, 1)' 'row 0, column 1 is named twice'
    explains '1 3 0 2' 'is 4 x 4, and should be 5 x 5' -n 5
    explains $'Go\n(0, 2) (1, 4) (2, 1) (3, 3)' 'pairs from line 2: N = 4, rows 0-based, columns 1-based; 1 line skipped'
}

@test "a large board is drawn around the attack" {
    nqcheck generate 1000 --to columns | sed 's/ 998$/ 1/' >board
    expect 1 '*' nqcheck -e board
    (($(wc -l <<<"$output") < 25 && $(wc -L <<<"$output") < 110))
    [[ $(grep -o '\[Q\]' <<<"$output" | wc -l) == 2 && $output == *' | '* ]]
}

@test "an ASCII locale gets ASCII" {
    LC_ALL=C expect 1 '*u265b*' nqcheck -e "$BOARDS/unicode-box.txt"
    [[ $(LC_ALL=C tr -d ' -~\n' <<<"$output") == '' ]]
    LC_ALL=C.UTF-8 expect 1 '*♛*' nqcheck -e "$BOARDS/unicode-box.txt"
}

@test "at a terminal: a reason, colour, and a word when it waits" {
    [[ $(at_terminal "nqcheck '$WRONG'") == $'NO\n  The queens at '* ]]
    [[ $(TERM=xterm NO_COLOR='' at_terminal "nqcheck -e '$WRONG'") == *$'\e[1;31m[Q]'* ]]
    [[ $(TERM=xterm NO_COLOR=1 at_terminal "nqcheck -e '$WRONG'") != *$'\e'* ]]
    [[ $(nqcheck -e --color always "$WRONG") == *$'\e'* ]]
    [[ $(at_terminal nqcheck <<<'1 3 0 2') == *'waiting for a board'*YES* ]]
}

@test "a long run shows progress at a terminal, and only there" {
    feed='{ yes 1 3 0 2 | head -n 400000; sleep 1.5; yes 1 3 0 2 | head -n 400000; } | nqcheck -s'
    [[ $(at_terminal "$feed") == *'MB read'*'800000 valid'* ]]
    expect 0 '*800000 valid*' sh -c "$feed"
    [[ ! -s errors ]]
}

@test "the SVG is of the first incorrect board, or else the last" {
    expect 1 '*' nqcheck --svg out.svg "$RIGHT" "$WRONG" "$BOARDS/exercise-n2.txt"
    python3 -c 'import xml.dom.minidom as m; m.parse("out.svg")'
    grep -qF '<title>The queens at board[0][1] and board[3][4]' out.svg
    expect 0 '*' nqcheck --svg out.svg "$RIGHT" "$BOARDS/java-perm-one8.txt"
    [[ $(grep -c '<path' out.svg) == 8 ]]
    expect 0 YES nqcheck --svg out.svg < <(nqcheck generate 1000 --to columns)
    [[ $(grep -c '<circle' out.svg) == 1000 ]]
}

@test "a failed --svg leaves the old file, and an input is never overwritten" {
    expect 1 NO nqcheck --svg out.svg "$WRONG"
    cp out.svg old
    expect 2 '' nqcheck --svg out.svg <<<'no board'
    # A coverage build must not write its shared counters under that limit.
    GCOV_PREFIX=$PWD expect 2 '*' bash -c "trap '' XFSZ; ulimit -f 1; nqcheck --svg out.svg '$RIGHT'"
    said 'cannot write'
    [[ $(<out.svg) == "$(<old)" && $(echo out.svg*) == out.svg ]]
    expect 2 '' nqcheck --svg absent/out.svg "$RIGHT"
    cp "$RIGHT" board
    ln -s board link
    expect 2 '' nqcheck --svg link board
    expect 2 '' nqcheck --svg link <board
    cmp board "$RIGHT"
}
