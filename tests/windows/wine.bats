#!/usr/bin/env bats
# The zip's program and the wheel, under Wine.
# shellcheck source=tests/cli/common.bash
source "$BATS_TEST_DIRNAME/../cli/common.bash"

PYTHON=$ROOT/build/pythons/windows
UNZIPPED="$BATS_FILE_TMPDIR/my café"
export WINEPREFIX=$ROOT/build/wine WINEDEBUG=-all WINEPATH=Z:$PYTHON LC_ALL=C.UTF-8

setup_file() {
    python3 -m zipfile -e "$ROOT"/build/package/nqcheck-*-windows-x86_64.zip "$UNZIPPED"
    mkdir -p "$WINEPREFIX"
    # Else each call would start Wine's services again, and wait for them to end.
    wineserver --persistent 3>&- &>/dev/null || true
    wineboot --init 3>&- &>/dev/null
}

teardown_file() {
    wineserver --kill || true
}

windows() {
    timeout 120 wine "$UNZIPPED/nqcheck.exe" "$@"
}

@test "it needs only the system's own DLLs" {
    expect 0 'KERNEL32.dll msvcrt.dll SHLWAPI.dll' xargs < <(x86_64-w64-mingw32-objdump -p "$UNZIPPED/nqcheck.exe" | sed -n 's/.*DLL Name: //p')
}

@test "the example boards give what they give on Linux, with each kernel that is there" {
    cp -r "$BOARDS" 'les échecs'
    cd 'les échecs'
    for kernel in portable avx2 avx512; do
        export NQCHECK_KERNEL=$kernel
        diff <(windows --json -- * 2>&1) <(nqcheck --json -- * 2>&1)
    done
    unset NQCHECK_KERNEL
    while IFS='|' read -r file options _; do
        # shellcheck disable=SC2086 # the options are words
        [[ -z $options ]] || diff <(windows -e $options - <"$file" 2>&1) <(nqcheck -e $options - <"$file" 2>&1)
    done < <(tail -n +2 cases.tsv | tr '\t' '|')
}

@test "the byte 0x1A ends no input, and PowerShell's UTF-16 is read" {
    printf '1 3 0 2\r\n\x1a\r\n0 0 0 0\r\n' >two.txt
    expect 1 $'YES\nNO' windows two.txt
    expect 1 $'YES\nNO' windows < <(cat two.txt)
    iconv -t UTF-16 "$WRONG" >wide.txt
    expect 1 NO windows wide.txt
}

@test "--svg replaces a file, but not its input" {
    cp "$RIGHT" board.txt
    touch board.svg
    expect 0 YES windows board.txt --svg board.svg
    grep -q '<svg' board.svg
    expect 2 '' windows board.txt --svg '.\BOARD.TXT'
    cmp board.txt "$RIGHT"
}

@test "names and symbols in any script, patterns, and backslashes" {
    mkdir in
    printf '· ♛ · ·\n· · · ♛\n♛ · · ·\n· · ♛ ·\n' >in/后.txt
    echo '- * - -,- - - *,* - - -,- - - *' | tr , '\n' >in/stars.txt
    touch in/other.txt~
    expect 0 YES windows --queen ♛ 'in\后.txt'
    expect 1 NO windows --queen '*' in/stars.txt
    expect 1 $'in?stars.txt: NO\nin?后.txt: YES' windows 'in\*.txt'
    expect 2 '' windows '*.absent'
    said '*.absent: cannot open: No such file'
    windows pack 'a\b\c' --seed 7
    nqcheck pack linux --seed 7
    diff -r a/b/c linux
}

@test "a console gets colours and the queen, and can be typed in" {
    printf '· ♛ · ·\n· · · ♛\n♛ · · ·\n· · ♛ ·\n' >board.txt
    shown=$(at_terminal "wine '$UNZIPPED/nqcheck.exe' -e board.txt 后.txt" </dev/null)
    [[ $shown == *$'\e[1;32mYES'*'queen "♛"'*'后.txt: cannot open'* ]]
    # shellcheck disable=SC2094 # it types what the output so far calls for
    for step in 'Ctrl-Z:1 3 0 2\r' 'YES:\x03'; do
        timeout 60 sh -c "until grep -qs ${step%:*} shown; do sleep 0.1; done; sleep 1"
        printf '%b' "${step#*:}"
    done | timeout 60 script --quiet --flush --command "wine '$UNZIPPED/nqcheck.exe'" shown
    grep -q YES shown
}

@test "generate, audit and judge" {
    windows generate 10 --all --to grid >all.txt
    nqcheck generate 10 --all --to grid | cmp - all.txt
    expect 0 'YES*724 distinct*' windows audit < <(cat all.txt)
    expect 0 YES windows < <(windows generate 300000 --to columns)
    mkdir feedback
    echo 4 >1.in
    echo 2 4 1 3 >1.ans
    expect 42 '' windows judge --protocol kattis 1.in 1.ans "feedback\\" <<<'3 1 4 2'
    expect 43 '' windows judge --protocol kattis 1.in 1.ans "feedback\\" <<<'1 2 3 4'
    grep -q diagonal feedback/judgemessage.txt
    expect 0 '' windows judge --protocol testlib 1.in 1.ans 1.ans
}

@test "a class is refused, and no program is taken from the current folder" {
    mkdir class
    cp "$ROOT/examples/answer.py" class
    for name in py python checker nqcheck; do cp "$UNZIPPED/nqcheck.exe" $name.exe; done
    expect 2 '' windows grade class
    said --unconfined
    expect 1 ' 84  answer.py*' wine nqcheck.exe grade class --unconfined </dev/null
    expect 2 '' windows grade --max-size 2 -- checker
    expect 0 '*Mark: 100*' windows grade --max-size 2 -- '.\checker'
}

@test "the wheel: its command, the module's tests, and those of grade" {
    # Conda puts a Windows Python's pure packages where Linux has them.
    export PYTHONPATH=Z:$PYTHON/lib/python3.11/site-packages
    python() {
        timeout 600 wine "$@" </dev/null 2>&1 | cat
        return "${PIPESTATUS[0]}"
    }
    python "$PYTHON/python.exe" -m venv --without-pip 'my café'
    python 'my café/Scripts/python.exe' -m pip -q install --no-index "Z:$(echo "$ROOT"/build/package/*-win_amd64.whl)"
    expect 0 YES python 'my café/Scripts/python.exe' -m nqcheck "Z:$RIGHT"
    WINEPATH='' expect 1 '*Mark: 84/100*' python 'my café/Scripts/nqcheck.exe' grade "Z:$ROOT/examples/answer.py"
    export NQCHECK="Z:$PWD/my café/Scripts/nqcheck.exe"
    tests=Z:$ROOT/tests
    python 'my café/Scripts/python.exe' -m pytest -q --tb=short -p no:cacheprovider -k 'not agrees_with_the_command' \
        "$tests"/windows/test_processes.py \
        "$tests"/python/test_{check,pickle,sets,values}.py \
        "$tests"/python/test_grade.py::test_{the_time_limit_holds,cases_do_not_affect_each_other,notebooks} \
        "$tests"/python/test_class.py::test_{from_the_download_to_the_gradebook,names_that_windows_cannot_tell_apart}
}
