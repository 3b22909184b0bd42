#!/usr/bin/env bats
# The wheel's tag says that it runs on every CPython from 3.9 on, whichever built it.
# shellcheck source=tests/cli/common.bash
source "$BATS_TEST_DIRNAME/../cli/common.bash"

# usage: built_on_runs_on VERSION VERSION
built_on_runs_on() {
    local builder=$ROOT/build/pythons/$1/bin/python runner=$ROOT/build/pythons/$2/bin/python
    copy_checkout
    "$builder" -m pip -q wheel --no-build-isolation --no-index ./clone
    "$runner" -m pip -q install --no-index --target site nqcheck-*-cp39-abi3-*.whl
    PYTHONPATH=$PWD/site NQCHECK=$PWD/site/bin/nqcheck "$runner" -m pytest -q -p no:cacheprovider \
        clone/tests/python/test_{pickle,sets,values}.py
}

@test "built on a new Python, it runs on 3.9" {
    built_on_runs_on 3.14 3.9
}

@test "built on 3.9, it runs on a new Python" {
    built_on_runs_on 3.9 3.14
}
