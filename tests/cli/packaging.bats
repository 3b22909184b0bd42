#!/usr/bin/env bats
# shellcheck source=tests/cli/common.bash
source "$BATS_TEST_DIRNAME/common.bash"

@test "both libraries export exactly these names" {
    cat >wanted <<'END'
nq_audit
nq_check_cells
nq_check_columns
nq_close
nq_describe
nq_generate
nq_next
nq_open_callback
nq_open_descriptor
nq_open_memory
nq_queens
nq_skipped_lines
nq_version
END
    nm --dynamic --defined-only "$BUILD/libnqcheck.so.1" | awk 'NF == 3 { print $3 }' | LC_ALL=C sort | diff wanted -
    nm --extern-only --defined-only "$BUILD/libnqcheck.a" | awk 'NF == 3 { print $3 }' | LC_ALL=C sort | diff wanted -
}

@test "libc is the only dependency, and the library neither prints nor exits" {
    [[ $(objdump -p "$BUILD/nqcheck" "$BUILD/libnqcheck.so.1" | awk '/NEEDED/ { print $2 }' | sort -u) == libc.so.6 ]]
    expect 1 '' grep -wE 'exit|abort|printf|fprintf|puts|write|stderr' < <(nm --undefined-only "$BUILD/libnqcheck.a")
}

@test "the header compiles as C++ and as strict C" {
    echo 'int main() { nq_options o = NQ_OPTIONS_INIT; nq_result r = NQ_RESULT_INIT; nq_error e = NQ_ERROR_INIT;
          return nq_check_columns(0, 0, &o, &r, &e); }' >main.txt
    for language in 'c++ -std=c++11' 'c -std=c99'; do
        # shellcheck disable=SC2086 # a language and its standard
        c++ -Wall -Wextra -Werror -pedantic -include "$ROOT/include/nqcheck.h" -x $language main.txt -x none "$BUILD/libnqcheck.a"
        ./a.out
    done
}

@test "help, man page, completions and manual name the same options" {
    options() {
        sed 's/\\-/-/g' | grep -oE -- '--[a-z][a-z-]+' | sort -u
    }
    for command in check audit generate pack grade judge; do
        nqcheck $command --help
    done | options >wanted
    (($(wc -l <wanted) > 20))
    for file in nqcheck.1 nqcheck.bash _nqcheck; do
        options <"$BUILD/$file" | diff wanted -
    done
    grep -h '^| `-' "$ROOT"/docs/*.md | options | diff wanted -
}

@test "the completions load and complete" {
    zsh -n "$BUILD/_nqcheck"
    # shellcheck disable=SC2016 # for the inner shell
    complete='source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _nqcheck; echo "${COMPREPLY[*]}"'
    expect 0 'generate grade' bash -c "$complete" "$BUILD/nqcheck.bash" nqcheck g
    expect 0 '--fundamental' bash -c "$complete" "$BUILD/nqcheck.bash" nqcheck audit --fu
    expect 0 'cells columns' bash -c "$complete" "$BUILD/nqcheck.bash" nqcheck -f c
}
