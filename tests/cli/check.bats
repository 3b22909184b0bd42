#!/usr/bin/env bats
# shellcheck source=tests/cli/common.bash
source "$BATS_TEST_DIRNAME/common.bash"

@test "every example board gives its verdicts, or is refused where it may be" {
    while IFS='|' read -r file options rule verdicts; do
        code=0
        # shellcheck disable=SC2086 # the options are words
        got=$(nqcheck $options "$BOARDS/$file" 2>errors) || code=$?
        got=${got//$'\n'/,}
        echo "$file: $got, status $code"
        if ((code == 2)); then
            [[ $rule != read && $verdicts == "$got"* ]]
            grep -qE "^$BOARDS/$file:[0-9]+:[0-9]+: ." errors
        else
            [[ $rule != refuse && $got == "$verdicts" ]]
            [[ $code == "$([[ $verdicts == *NO* ]] && echo 1 || echo 0)" ]]
        fi
    done < <(tail -n +2 "$BOARDS/cases.tsv" | tr '\t' '|')
}

@test "exit statuses, standard input and several files" {
    expect 0 YES nqcheck "$RIGHT"
    expect 1 NO nqcheck check - <"$WRONG"
    [[ ! -s errors ]]
    expect 1 "$RIGHT: YES"$'\n'"$WRONG: NO" nqcheck "$RIGHT" "$WRONG"
    expect 2 "$WRONG: NO" nqcheck absent . "$WRONG"
    said 'absent: cannot open'
    said '.: cannot read'
}

@test "options stand anywhere, and -- ends them" {
    cp "$RIGHT" ./-q
    expect 1 NO nqcheck "$RIGHT" -n4
    expect 0 '' nqcheck -qn 5 "$RIGHT"
    expect 0 YES nqcheck --size=5 -- -q
}

@test "bad usage is named" {
    for usage in --frob -z '-n' '-n -1' '-n 4000000001' '-f xml' '--base 2' --json=1 --expl '--max-memory 1X' --fundamental; do
        # shellcheck disable=SC2086 # the options are words
        expect 2 '' nqcheck "$RIGHT" $usage
        said '--help'
    done
}

@test "JSON" {
    echo '[["_","q","q"],["_","_","_"],["q","_","_"]]' >a.txt
    printf '[1, 3, 0, 2]\n[1, 3, 0, 7]\n[1, x, 0, 2]' >b.txt
    expect 2 '*' nqcheck --json a.txt b.txt
    diff - <(echo "$output") <<'END'
{"file":"a.txt","board":1,"line":1,"format":"cells","n":3,"queens":3,"valid":false,"conflicts":2,"reason":{"kind":"row","squares":[[0,1],[0,2]]},"proved":true}
{"file":"b.txt","board":1,"line":1,"format":"columns","n":4,"queens":4,"valid":true,"conflicts":0,"reason":null,"proved":false}
{"file":"b.txt","board":2,"line":2,"format":"columns","n":4,"queens":4,"valid":false,"conflicts":null,"reason":{"kind":"off-board","squares":[[3,7]]},"proved":false}
{"file":"b.txt","error":{"line":3,"column":5,"message":"found \"x\", expected a whole number"}}
END
}

@test "summaries count the boards before an error too" {
    expect 1 '2 boards: 1 valid, 1 invalid' nqcheck -s "$RIGHT" "$WRONG"
    expect 1 '{"boards":2,"valid":1,"invalid":1,"skipped_lines":0}' nqcheck -s --json "$RIGHT" "$WRONG"
    expect 0 '*"skipped_lines":3}' nqcheck -s --json <<<$'Solving\n\nFirst: 1 3 0 2\n# note\nDone'
    expect 2 '3 boards: 3 valid, 0 invalid' nqcheck -s < <(printf '1 3 0 2\n%.0s' 1 2 3; echo 1 3 x 2)
    expect 0 '1 board: 1 valid, 0 invalid' nqcheck -s --last <<<$'0 1 2 3\n1 3 0 2'
}

@test "--no-talk refuses what would be skipped" {
    expect 0 $'YES\nYES' nqcheck --no-talk <<<$'1 3 0 2\n\n2 0 3 1'
    expect 2 YES nqcheck --no-talk <<<$'1 3 0 2\nDone'
    said '2:1: found text'
    expect 2 '' nqcheck audit --no-talk <<<$'1 3 0 2\n2 0 3 1\nTotal: 2'
}

@test "a header or keys say which axis is which" {
    echo '[-1, 3, -1, -1]' >clue
    for input in 'row,col\n0,1\n1,3\n2,0\n3,2' 'col,row\n1,0\n3,1\n0,2\n2,3' \
        'column 1, row 0\ncolumn 3, row 1\ncolumn 0, row 2\ncolumn 2, row 3'; do
        expect 0 YES nqcheck --base 0 --given clue < <(printf '%b' "$input")
    done
}

@test "odd file names and input stay text" {
    name=$'a"\\\e[2J\n\xff<.txt'
    printf 'board = [["\e]0;x\a", "_"], ["q", "_"]]' >"$name"
    expect 2 '*' nqcheck --json "$name"
    [[ $(jq -j .file <<<"$output") == $'a"\\\e[2J\n\xef\xbf\xbd<.txt' ]]
    [[ $(LC_ALL=C tr -d ' -~' <errors) == '' && $(wc -l <errors) == 1 ]]
}

@test "a full disk is an error, and a closed pipe is quiet" {
    expect 2 '' sh -c "nqcheck '$RIGHT' >/dev/full"
    said 'cannot write'
    for handling in - ''; do
        expect 0 YES bash -c "trap '$handling' PIPE; yes 1 3 0 2 2>/dev/null | nqcheck | head -n 1"
        [[ ! -s errors ]]
    done
}

@test "any kernel can be forced, and an unknown one is refused" {
    NQCHECK_KERNEL=portable expect 0 YES nqcheck "$RIGHT"
    NQCHECK_KERNEL=abacus expect 2 '' nqcheck "$RIGHT"
    said NQCHECK_KERNEL
}

@test "the C example" {
    expect 0 $'YES\nline 1: NO. The queens at *' example <"$WRONG"
}

@test "--last gets past damage at a line's first word" {
    expect 2 '' timeout 20 nqcheck --last --format dimacs <<<'2Q5/5Q2/1Q6/6Q1'
    said 'expected a variable'
}

@test "--show-talk lists what was skipped, and changes nothing else" {
    printf 'Solving \033]0;x\a\n#1\n1 3 0 2\n\n#2\n0 1 2 3\nDone\n' >output
    expect 1 $'YES\nNO' nqcheck --show-talk output
    said 'output:2: skipped [talk]: #1'
    said 'output:7: skipped [talk]: Done'
    [[ $(wc -l <errors) == 4 && $(<errors) != *$'\e'* ]]
    expect 1 $'YES\nNO' nqcheck output
    [[ ! -s errors ]]
    [[ $(at_terminal 'nqcheck output') == *'skipped 4 lines; --show-talk'* ]]
    expect 0 YES nqcheck --show-talk <<<$'# mine\nboard = [["q"]]'
    said '-:1: skipped [markup]: # mine'
}

@test "--show-talk misses no line among many boards" {
    for i in {1..300}; do printf 'Solution %d:\n1 3 0 2\n' "$i"; done >output
    expect 0 '*"skipped_lines":300}' nqcheck --show-talk --summary --json output
    [[ $(grep -c 'skipped \[' errors) == 300 ]]
}

@test "a large file's last line decides which reader it gets, and never the verdict" {
    for ending in ':true' '# print(board)\n\n:true' "$(printf '\\n%.0s' {1..300}):true" 'print(board)\n:false' 'print(board) # [1]:false'; do
        { nqcheck generate 600; printf '%b' "${ending%:*}"; } >large
        [[ $(nqcheck --json large | jq -c '[.valid, .proved]') == "[true,${ending#*:}]" ]]
    done
}
