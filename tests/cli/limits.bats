#!/usr/bin/env bats
# Hostile input under a 1 GiB address space. `make bench` times the same inputs.
# shellcheck source=tests/cli/common.bash
source "$BATS_TEST_DIRNAME/common.bash"

capped() {
    (ulimit -v 1048576 && exec nqcheck "$@")
}

copies() {
    yes -- "$2" | head -n "$1" | tr -d '\n'
}

@test "brackets, tokens and binary bytes" {
    expect 2 '' capped < <(copies 5000000 '[')
    said 'limit of 64'
    expect 2 '' capped < <(printf 'board = [["'; copies 5000000 qqqqqqqqqq)
    said 'limit of 1 MiB'
    expect 2 '' capped < <(copies 5000000 1234567890)
    said 'limit of 1 MiB'
    expect 2 '' capped < <(head -c 20000000 /dev/zero)
    expect 2 '' capped < <(python3 -c 'import random, sys; sys.stdout.buffer.write(random.Random(1).randbytes(20000000))')
}

@test "two million lines of talk" {
    yes 'step 17: trying row 3, column (2, 5)' | head -n 2000000 >talk.txt
    expect 2 '' capped --max-memory 2M talk.txt
    said 'no board'
    expect 0 YES capped --max-memory 2M < <(cat talk.txt "$RIGHT")
}

@test "conflicts are counted exactly among very many queens" {
    expect 1 '*"queens":144000000,*"conflicts":2879712004000,*' capped --json --max-memory 8M < <(yes "$(copies 12000 Q)" | head -n 12000)
    expect 1 '*"conflicts":499999500000,*' capped --json < <(copies 1000000 '0 ')
    expect 1 '*"conflicts":499999500000,*' capped --json < <(seq -f '%.0f 7' 1000000)
}

@test "long rows with queens all along them" {
    expect 1 '*"n":2000,"queens":2000000,*' capped --json < <(yes "$(copies 1000 'Q . ')" | head -n 2000)
    expect 1 '*"n":2000,"queens":2000000,*' capped --json < <(yes "$(copies 1000 'Q.')" | head -n 2000)
    expect 1 '*"n":2000,"queens":2000000,*' capped --json < <(echo '['; yes "[$(copies 1000 '"q", "_", ')]," | head -n 2000; echo ']')
    expect 2 '' capped < <(yes "$(copies 15000 'Q . ')" | head -n 5)
    said 'the limit is'
}

@test "a number in the input costs no memory" {
    expect 1 NO capped --max-memory 64K -n 2000000000 "$RIGHT"
    expect 1 '*"kind":"count"*' capped --max-memory 64K -n 2000000000 --json <<<'(0, 1) (1, 3)'
    expect 1 NO capped --max-memory 64K <<<'(0, 1) (1999999999, 3)'
    expect 1 NO capped --max-memory 64K -n 2000000000 <<<'v 1 -2 3 0'
    expect 1 NO* capped audit --max-memory 64K -n 2000000000 "$RIGHT"
    expect 2 '' capped --max-memory 64K <<<$'2000000000\n1 3 0 2'
    said 'neither'
    expect 0 YES capped --partial -n 1000000000 <<<'(0, 1) (999999999, 3)'
}

@test "the memory limit is named" {
    expect 2 '' capped --max-memory 1M --partial -n 1000000000 <<<'(0, 1) (1, 3)'
    said '--max-memory'
    expect 2 '' capped --max-memory 1M < <(nqcheck generate 1000000 --to columns)
    said '--max-memory'
    expect 0 YES capped --max-memory 6M < <(nqcheck generate 1000000 --to columns)
}
