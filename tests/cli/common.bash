# shellcheck shell=bash disable=SC2034,SC2154 # bats sets and reads variables of its own
ROOT=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
BUILD=${NQ_BUILD:-$ROOT/build}
BOARDS=$ROOT/tests/boards
RIGHT=$ROOT/examples/board.txt
WRONG=$ROOT/examples/mistake.txt
PATH=$BUILD/tests/bin:$BUILD:$PATH

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

# usage: expect STATUS OUTPUT_PATTERN COMMAND...
# Standard error goes to the file `errors`.
expect() {
    local wanted=$1 pattern=$2 got=0
    shift 2
    output=$("$@" 2>errors) || got=$?
    # shellcheck disable=SC2053 # it is a pattern
    [[ $got == "$wanted" && $output == $pattern ]] && return
    printf 'status %s, wanted %s\noutput: %s\nwanted: %s\nerrors: %s\n' "$got" "$wanted" "${output:0:2000}" "$pattern" "$(<errors)"
    return 1
}

said() {
    grep -qF -- "$1" errors || { cat errors; return 1; }
}

# Runs a shell command with a terminal for its input and output.
at_terminal() {
    script --quiet --return --command "$1" /dev/null | tr -d '\r'
}

# A repository of the files as they stand, committed or not.
copy_checkout() {
    mkdir clone
    (cd "$ROOT" && git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$BATS_TEST_TMPDIR/clone")
    git -C clone init -q
    git -C clone add -A
    git -C clone -c user.name=test -c user.email=test@localhost commit -qm 'A copy'
}
