#!/usr/bin/env bats
# shellcheck source=tests/cli/common.bash
source "$BATS_TEST_DIRNAME/../cli/common.bash"

@test "answers are graded under each of conda's Pythons" {
    for version in 3.9 3.12 3.14; do
        GRADE_WITH=$ROOT/build/pythons/$version/bin NQCHECK=$ROOT/build/package/nqcheck /usr/bin/python3 -m pytest -q \
            -p no:cacheprovider "$ROOT"/tests/python/test_{grade,class,confinement}.py \
            -k '(due and (.py] or ipynb)) or (download and False) or toolchain'
    done
}
