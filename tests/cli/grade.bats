#!/usr/bin/env bats
# shellcheck disable=SC2016 # the graded shell expands its own variables
# shellcheck source=tests/cli/common.bash
source "$BATS_TEST_DIRNAME/common.bash"

@test "a pack is balanced, small boards first, the same for a seed, and never overwrites" {
    expect 0 'Wrote *' nqcheck pack data/secret
    cases=(data/secret/*.in)
    ((${#cases[@]} <= 400))
    [[ $(cat data/secret/*.ans | grep -c YES) == $((${#cases[@]} / 2)) ]]
    diff <(cat "${cases[@]}" | nqcheck --strict) <(cat data/secret/*.ans)
    cat "${cases[@]}" | nqcheck --json | jq .n | sort --numeric-sort --check
    nqcheck pack same --seed 0
    nqcheck pack other --seed 1
    diff -r data/secret same
    expect 1 '*' diff -rq data/secret other
    expect 2 '' nqcheck pack other
    said 'holds files'
}

@test "a wrong answer is drawn, and the rules add up to the mark" {
    expect 1 $'Score: */*\nMark: 0/100*answered YES for every board*has no queen*board = *' nqcheck grade -- echo YES
    expect 1 '*' nqcheck grade --json --gradescope results.json --to columns -- echo NO
    [[ $(jq '.passed * 2 == .cases and .wrong == (.failures | length) and .mark == 0' <<<"$output") == true ]]
    expect 1 '*FAILED  rejects too few*' nqcheck grade --gradescope results.json --max-size 5 -- nqcheck --partial
    [[ $(jq '.score > 80 and .score < 90 and .score == ([.tests[].score] | add) and ([.tests[].max_score] | add) == 100' results.json) == true ]]
}

@test "the board comes on standard input, in the style asked for" {
    expect 1 '*' nqcheck grade -q -j 1 --to pairs -- sh -c 'cat >>seen; echo YES'
    nqcheck pack pack --to pairs
    cat pack/*.in | cmp - seen
}

@test "crashes, silence and floods are shown as such" {
    expect 1 '*crashed with signal 11*' nqcheck grade --to columns -- sh -c 'kill -SEGV $$'
    expect 1 '*exit status 3: \\x1b\[2Joops*' nqcheck grade --to columns -- sh -c 'echo YES; printf "\033[2Joops" >&2; exit 3'
    expect 1 'Score: 0/*printed nothing*' nqcheck grade --to columns -- true
    expect 1 'Score: 0/*printed both YES and NO*' nqcheck grade --to columns -- echo YES NO
    expect 1 'Score: 0/*1 MiB of output*' nqcheck grade --to columns -- yes
}

@test "a hang costs few time-outs, and its whole process group is ended" {
    expect 1 '*' nqcheck grade --json -j 1 --timeout 0.2 -- sh -c 'sleep 987.654 & wait'
    [[ $(jq '.timed_out == 3 and .not_run == .cases - 3' <<<"$output") == true ]]
    expect 1 '' pgrep -f '^sleep 987.654'
}

@test "an interrupted run leaves no process and no file" {
    mkdir temporary
    ulimit -c 0
    for signal in TERM QUIT USR1; do
        rm -f first second
        # With job control, or else the shell would have it ignore SIGQUIT.
        set -m
        TMPDIR=$PWD/temporary nqcheck grade --timeout 100 -- sh -c '[ -e first ] && touch second && exec sleep 876.543; touch first' 3>&- &
        set +m
        until [[ -e second ]]; do sleep 0.05; done
        kill -$signal $!
        status=0
        wait $! || status=$?
        [[ $(kill -l $status) == "$signal" && -z $(ls -A temporary) ]]
        expect 1 '' pgrep -f '^sleep 876.543'
    done
}

@test "closed streams and many open descriptors change nothing" {
    nqcheck grade -q --max-size 4 --gradescope closed.json -- nqcheck <&- >&- 2>&-
    [[ $(jq .score closed.json) == 100 ]]
    ulimit -n 2048 || skip 'too few descriptors are allowed'
    expect 0 '*Mark: 100*' bash -c 'for fd in {10..1500}; do eval "exec $fd</dev/null"; done; exec "$@"' - nqcheck grade --max-size 4 -- nqcheck
}

@test "only what follows -- is a command" {
    printf '#!/bin/sh\ntouch ran\n[ "$1" = --fast ] && exec nqcheck\n' >check
    chmod +x check
    expect 2 'Needs a look*' nqcheck grade ./check
    [[ ! -e ran ]]
    expect 0 '*Mark: 100*' nqcheck grade --max-size 4 -- ./check --fast
}

@test "help is a command too, and grade's is its own" {
    [[ $(nqcheck help) == "$(nqcheck --help)" ]]
    [[ $(nqcheck help grade) == "$(nqcheck grade --help)" ]]
    [[ $(nqcheck help grade) == *"queen in your exercise"*"variable function"* ]]
    [[ $(nqcheck help generate) != *solver* && $(nqcheck help generate) != *variable* ]]
    [[ $(nqcheck help grade) != *ASP* ]]
}

@test "check says that code was not run" {
    cp "$RIGHT" answer.py
    [[ $(at_terminal 'nqcheck answer.py') == YES*'not run'*'nqcheck grade'* ]]
    expect 0 YES nqcheck answer.py
    grep -q 'nqcheck grade' errors
    nqcheck --quiet answer.py 2>errors
    [[ ! -s errors ]]
}

# Prints the copy of the source that the first case gets.
first_copy() {
    printf '%b' "$1" >'my answer.py'
    rm -f copy
    nqcheck grade -q -j 1 --max-size 4 --to columns --source 'my answer.py' -- sh -c '[ -e copy ] || cp "$0" copy' {} || true
    cat copy
}

@test "--source replaces the literal, or puts one first" {
    [[ $(first_copy '# board = []\nx = "board = []"\nboard: T = [["_"], # ]\n ["_"]]; y = board == []') == $'# board = []\nx = "board = []"\nboard: T = [["q"]\n]; y = board == []' ]]
    [[ $(first_copy '#!/bin/sh\nfrom __future__ import a\nmy_board = []') == $'#!/bin/sh\nfrom __future__ import a\nboard = [["q"]]\nmy_board = []' ]]
}

@test "what cannot be run is an error" {
    expect 2 '' nqcheck grade --gradescope results.json -- ./absent
    [[ $(jq '.score == 0 and (.output | contains("./absent"))' results.json) == true ]]
    [[ $(wc -l <errors) == 1 ]]
    for usage in '' absent.py 'a.py b.py' '--words yes -- true' '--all -- true' '--to function -- true' '--csv a -- true' '--with . -- true' '--source absent -- cat {}' "--source $RIGHT -- cat" '--timeout 0 -- true' '-j 0 -- true' "--gradescope $RIGHT -- cat $RIGHT"; do
        # shellcheck disable=SC2086 # the options are words
        expect 2 '' nqcheck grade $usage
    done
}
