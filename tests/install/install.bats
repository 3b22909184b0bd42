#!/usr/bin/env bats
# Installs as users do, outside the checkout, and checks a board from the shell, C and Python.
# shellcheck source=tests/cli/common.bash
source "$BATS_TEST_DIRNAME/../cli/common.bash"

# usage: works_from PREFIX [ZSH_FOLDER]
works_from() {
    local libraries
    libraries=$(dirname "$(find "$1" -name libnqcheck.so.1)")
    cp -r "$ROOT/examples" .
    expect 0 YES "$1/bin/nqcheck" examples/board.txt
    expect 0 '*check N-Queens solutions*' env LC_ALL=C man --warnings -l "$1"/share/man/man1/nqcheck.1*
    [[ ! -s errors && -s $1/share/bash-completion/completions/nqcheck ]]
    grep -q '^#compdef nqcheck' "$1/share/zsh/${2:-site-functions}/_nqcheck"

    read -ra flags < <(PKG_CONFIG_PATH=$libraries/pkgconfig pkg-config --cflags --libs nqcheck)
    cc examples/check.c "${flags[@]}" -Wl,-rpath,"$libraries" -o by-pkg-config
    expect 0 $'YES\nline 1: NO. The queens at *' ./by-pkg-config <examples/mistake.txt

    cmake -S examples -B by-cmake -DCMAKE_PREFIX_PATH="$1"
    cmake --build by-cmake
    expect 0 $'YES\nline 1: YES. The *' by-cmake/check <examples/board.txt
}

@test "from the .deb" {
    [[ $(dpkg-deb --field "$ROOT"/build/package/nqcheck_*.deb Depends) == libc6* ]]
    dpkg-deb --extract "$ROOT"/build/package/nqcheck_*.deb root
    works_from "$PWD/root/usr" vendor-completions
    # shellcheck disable=SC2016 # zsh expands it
    zsh -fc 'for folder in $fpath; [[ -f root$folder/_nqcheck ]] && exit; exit 1'
}

@test "lintian finds no error in the .deb" {
    lintian --fail-on error "$ROOT"/build/package/nqcheck_*.deb
}

@test "from the tarball" {
    tar -xzf "$ROOT"/build/package/nqcheck-*.tar.gz
    works_from "$PWD"/nqcheck-*
}

@test "the static program checks a board in an empty root" {
    mkdir root
    cp "$ROOT"/build/package/nqcheck-*-static root/nqcheck
    as_root=()
    ((EUID == 0)) || as_root=(unshare --map-root-user)
    expect 1 NO "${as_root[@]}" /usr/sbin/chroot root /nqcheck <"$WRONG"
}

@test "the site's zip" {
    python3 -m zipfile -e "$ROOT"/build/package/nqcheck-*-web.zip site
    diff -r site "$ROOT/build/web"
}

@test "make run, install and uninstall in a fresh clone" {
    copy_checkout
    cd clone
    export HOME=$BATS_TEST_TMPDIR
    expect 0 'YES*' make run --no-print-directory
    expect 0 'NO*' make run BOARD=examples/mistake.txt --no-print-directory
    make install PREFIX=~/.local
    make install DESTDIR="$HOME/stage"
    [[ -x $HOME/stage/usr/local/bin/nqcheck ]]
    (cd .. && works_from ~/.local)
    make uninstall PREFIX=~/.local
    [[ -z $(find ~/.local ! -type d) ]]
}

@test "pip, offline, from a git URL" {
    copy_checkout
    /usr/bin/python3 -m venv --system-site-packages --without-pip venv
    pip() {
        "$BATS_TEST_TMPDIR/venv/bin/python" -m pip "$@" --no-build-isolation --no-index --force-reinstall
    }
    session='import nqcheck; print(nqcheck.check([1, 3, 0, 2]), nqcheck.check([0, 1]), nqcheck.__file__)'
    pip install "git+file://$PWD/clone"
    mv clone moved
    expect 0 "YES NO $PWD/venv/*" venv/bin/python -c "$session"
    expect 0 '?ELF' head -c 4 venv/bin/nqcheck
    expect 1 NO venv/bin/nqcheck "$WRONG"
    expect 1 '*Mark: 84/100*' env PATH=/nowhere venv/bin/nqcheck grade "$ROOT/examples/answer.py"
    expect 1 '*Mark: 84/100*' env PATH=/nowhere venv/bin/python -m nqcheck grade "$ROOT/examples/answer.py"
    grep -E '^Tag: cp39-abi3-linux_' venv/lib/*/site-packages/nqcheck-*/WHEEL
    ls venv/lib/*/site-packages/nqcheck/{py.typed,_native.pyi}
}
