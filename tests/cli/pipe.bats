#!/usr/bin/env bats
# shellcheck source=tests/cli/common.bash
source "$BATS_TEST_DIRNAME/common.bash"

# Writes the first text, and the second only once a verdict has come. The time-out is only there
# so that a failure ends.
converse() {
    rm -f to from
    mkfifo to from
    nqcheck "${@:3}" <to >from 3>&- &
    exec 5>to 6<from
    printf '%b' "$1" >&5
    read -r -t 20 first <&6 || first='none in time'
    printf '%b' "$2" >&5
    exec 5>&-
    second=$(cat <&6)
    exec 6<&-
    echo "$1: $first, $second"
    [[ $first == YES && $second == NO ]]
}

@test "verdicts come as the boards do" {
    converse 'Solving...\n1 3 0 2\n' '0 1 2 3\n'
    converse '[1, 3, 0, 2]' '\n[0, 1, 2, 3]'
    converse '[[1, 3, 0, 2],' ' [0, 1, 2, 3]]'
    converse 'q = [2, 4, 1, 3];\n----------\n' 'q = [1, 2, 3, 4];\n'
    converse 'board = [["q"]]\n' 'board = [["_"]]\n'
    converse '. Q . .\n. . . Q\nQ . . .\n. . Q .\n' 'Q Q . .\n. . . Q\nQ . . .\n. . Q .\n'
    converse '0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\nMore? ' '\n1 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n'
    converse '[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]\n' '\n[1, 0]\n[0, 1]\n'
    converse '0 1\n1 3\n2 0\n3 2\n\n' '0 0\n1 1\n'
    converse '0 1\n1 3\n2 0\n3 2\n' '\n0 0\n1 1\n' -n 4
    converse '1\n3\n0\n2\n' '\n0\n1\n2\n3\n' -n 4
    converse '(0, 1) (1, 3) (2, 0) (3, 2)\n' '(0, 0) (1, 1)\n'
    converse '2413\n' '1234\n'
    converse '1Q2/3Q/Q3/2Q1\n' 'Q3/3Q/Q3/2Q1\n'
    converse 'Answer: 1\nq(1,2) q(2,4) q(3,1) q(4,3)\n' 'Answer: 2\nq(1,1) q(2,2)\n'
    converse 'v -1 2 -3 -4 -5 -6 -7 8 9 -10 -11 -12 -13 -14 15 -16 0\n' 'v 1 -2 -3 4 0\n'
    converse 'sat\n((q0 1) (q1 3) (q2 0) (q3 2))\n' '((q0 0) (q1 1))\n'
}

slowly() {
    for part; do
        printf '%b' "$part"
        sleep 0.3
    done
}

@test "a pause inside a board changes nothing" {
    expect 0 YES nqcheck < <(slowly '0,1,2,3\n' '0,1,0,0\n' '0,0,0,1\n1,0' ',0,0\n0,0,1,0\n')
    expect 0 YES nqcheck < <(slowly '1 3 0' ' 2\n')
    expect 0 YES nqcheck < <(slowly '1\n3\n' '0\n' '2\n')
    expect 0 YES nqcheck < <(slowly '(0, 1)\n(1, 3)\n' '(2, 0)\n(3, 2)\n')
    expect 0 YES nqcheck < <(slowly '[[0, 1, 0, 0],\n' '[0, 0, 0, 1],\n' '[1, 0, 0, 0], [0, 0, 1, 0]]')
}

@test "more of a board after its verdict is an error" {
    expect 2 YES nqcheck -n 4 < <(slowly '1\n3\n0\n2\n' '' '3\n')
    said 'part of a board'
    expect 2 YES nqcheck -n 4 < <(slowly '1\n3\n0\n2\n' '' '1\n')
    expect 2 YES nqcheck -n 4 < <(slowly '1\n3\n0\n2\n' '' '1\n3\n0\n2\n')
    expect 2 YES nqcheck -n 4 < <(slowly '0 1\n1 3\n2 0\n3 2\n' '' '4 4\n')
    expect 2 YES nqcheck < <(slowly '_ q _ _\n_ _ _ q\nq _ _ _\n_ _ q _\n' '' '_ _ _ _\n')
    expect 2 YES nqcheck < <(slowly 'board = [["q"]]' '' ' * 4\n')
    expect 2 YES nqcheck < <(slowly '[1, 3, 0, 2]\n' '' '.Q.\n...\nQ..\n')
    expect 0 YES nqcheck < <(slowly '[1, 3, 0, 2]\n' '' '.Q..\n...Q\nQ...\n..Q.\n')
}

@test "a steady trickle of boards does not hold verdicts back" {
    # shellcheck disable=SC2016 # for the inner shell
    expect 0 YES bash -c 'for _ in {1..400}; do echo 1 3 0 2 || exit; sleep 0.05; done 2>/dev/null | nqcheck | head -n 1; [[ ${PIPESTATUS[0]} != 0 ]]'
}

@test "the proved path gives its verdict in a pause, and then hands over" {
    expect 1 '*"board":1,*"proved":true}?{*"board":2,*"proved":false}' nqcheck --json < <(slowly '[["q"]]\n' '' '[["_"]]\n')
    expect 0 '{*"proved":true}' nqcheck --json < <(slowly '# one\n' '' 'board = [["' 'q"]]' '' '\n# [["_"]]\n')
    expect 0 '{*"proved":true}' nqcheck --json < <(nqcheck generate 700)
    expect 0 '{*"proved":true}' nqcheck --json < <(echo '[["q"]]'; yes '#2 [["_"]]' | head -n 200000)
    converse '#1: 1 3 0 2\n' '#2: 0 1 2 3\n'
}
