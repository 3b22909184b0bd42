#!/usr/bin/env bats
# shellcheck source=tests/cli/common.bash
source "$BATS_TEST_DIRNAME/common.bash"

# usage: judged KATTIS_STATUS TESTLIB_STATUS CMS_SCORE [OPTION]...
# Judges the files input, answer and output under each protocol.
judged() {
    mkdir -p feedback
    expect "$1" '' nqcheck judge --protocol kattis input answer feedback/ "${@:4}" <output
    [[ $(wc -l <feedback/judgemessage.txt) == 1 ]]
    expect "$2" '' nqcheck judge --protocol testlib "${@:4}" input output answer report
    [[ $(<errors) == *"$(<report)" && -s report ]]
    expect "$([[ -n $3 ]] && echo 0 || echo 2)" "$3" nqcheck judge --protocol cms input answer output "${@:4}"
    [[ $(wc -l <errors) == 1 && $(LC_ALL=C tr -d ' -~' <errors) == '' ]]
}

# usage: with_output TEXT STATUSES...
with_output() {
    printf '%b' "$1" >output
    judged "${@:2}"
}

@test "right, wrong, doubled, empty and binary output" {
    echo 4 >input
    echo '2 4 1 3' >answer
    with_output '3 1 4 2\n' 42 0 1.0
    with_output '\xef\xbb\xbf3 1 4 2\r\n' 42 0 1.0
    with_output '4\n.Q..\n...Q\nQ...\n..Q.' 42 0 1.0
    with_output '1 2 3 4\n' 43 1 0.0
    with_output '1 3 5 2 4\n' 43 1 0.0
    with_output 'No solution\n' 43 1 0.0
    with_output '3 1 4 2\n3 1 4 2\n' 43 2 0.0
    with_output '' 43 2 0.0
    with_output '\x00\xff\x1b[2J%s\n' 43 2 0.0
    with_output 'Answer: 3 1 4 2\n' 43 2 0.0
    with_output '3 1 4 2\nDone\n' 43 2 0.0
    with_output '3 1 4 2\n17\n' 43 2 0.0
    with_output '_ q _ _\n_ _ _ q\nq _ _ _\n_ _ q _\n_ _ _ _\n' 43 2 0.0
    with_output '1Q2/3Q/Q3/2Q1 or so\n' 43 2 0.0
    with_output "$(printf '[%.0s' {1..100})" 43 2 0.0
}

@test "the notation can be pinned" {
    echo 4 >input
    : >answer
    with_output '1 3 0 2\n' 42 0 1.0
    with_output '1 3 0 2\n' 43 1 0.0 --base 1
    with_output '1 3 0 2\n' 43 2 0.0 --format cells
}

@test "sizes 1, 2 and 3" {
    echo 1 | tee input >answer
    with_output '1\n' 42 0 1.0
    echo 3 >input
    echo 'NO SOLUTION' >answer
    with_output '  NO\nSOLUTION' 42 0 1.0
    with_output 'no solution\n' 42 1 0.0
    with_output '\xef\xbb\xbfNO SOLUTION\r\n' 42 0 1.0
    with_output '\xff\xfeN\0O\0' 43 2 0.0
    with_output '1 3 2\n' 43 1 0.0
    with_output 'NO SOLUTION\x00' 43 1 0.0
    with_output '' 43 1 0.0
}

@test "the arguments that contest systems add" {
    mkdir feedback
    printf '\xef\xbb\xbf3\n' >input
    printf '\xef\xbb\xbfNo solution\n' >answer
    echo 'no  solution' >output
    kattis=(nqcheck judge --protocol kattis input answer feedback)
    expect 42 '' "${kattis[@]}" float_tolerance 1e-6 --any -x <output
    expect 43 '' "${kattis[@]}" case_sensitive <output
    expect 43 '' "${kattis[@]}" space_change_sensitive <output
    expect 0 '' nqcheck judge --protocol testlib --testset tests input answer answer report -appes --group 1
    [[ $(<report) == '<?xml '*'<result outcome = "accepted">'*'</result>' ]]
    echo 4 >input
    : >answer
    echo '[1, 3, "<&>", 2]' >output
    expect 2 '' nqcheck judge --protocol testlib input output answer report -APPES
    python3 -c 'import xml.etree.ElementTree as E; r = E.parse("report").getroot()
assert r.get("outcome") == "presentation-error" and "<&>" in r.text'
    expect 3 '' nqcheck judge --protocol testlib input output answer --frob
    expect 3 '' nqcheck judge --protocol testlib input output answer -V
}

@test "a test of several sizes is a judge failure" {
    for sizes in '2\n4\n5' '1\n4' '4\n4\n5\n4\n5'; do
        printf '%b\n' "$sizes" >input
        printf '2 4 1 3\n1 3 5 2 4\n' | tee answer >output
        judged 2 3 ''
    done
}

@test "a test that holds more than N is a judge failure" {
    : >answer
    for text in '4\n1 2' '4 5' '4\nxxxx\nxQxx\nxxxx\nxxxx' '4\n.Q..\n....\n....\n....' '{"n": 4, "init": [[0, 1]]}' '2\n2\n3'; do
        printf '%b\n' "$text" >input
        with_output '3 1 4 2\n' 2 3 ''
        said 'beside N'
    done
    for text in 'N = 4 queens.\r\n' '{\n  "n": 4\n}'; do
        printf '%b\n' "$text" >input
        with_output '3 1 4 2\n' 42 0 1.0
    done
}

@test "the jury's answer is judged as a contestant's is" {
    echo 4 >input
    for text in 'YES\n2 4 1 3' 'Answer: 2 4 1 3' '1 3 0 2' '.Q..\n...Q\nQ...\n..Q.' '2' 'YES'; do
        printf '%b\n' "$text" >answer
        with_output '3 1 4 2\n' 2 3 '' --format columns --base 1
    done
    printf '\r\n' >answer
    with_output '3 1 4 2\n' 42 0 1.0 --format columns --base 1
}

@test "a bad jury file is a judge failure" {
    echo '2 4 1 3' | tee answer >output
    for size in '' four -4 4.5 99999999999; do
        echo "$size" >input
        judged 2 3 ''
    done
    echo 4 >input
    echo '1 2 3 4' >answer
    judged 2 3 ''
    echo 3 >input
    echo '1 3 2' >answer
    judged 2 3 ''
    : >answer
    judged 2 3 ''
    rm answer
    judged 2 3 ''
    expect 3 '' nqcheck judge --protocol testlib input
    expect 3 '' nqcheck judge --protocol testlib --frob input output answer
    expect 2 '' nqcheck judge input output answer
}
