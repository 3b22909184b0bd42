"""Solvers' output among talk and behind a log's prefix, whole and with one misprint."""
import nqcheck
import pytest
from solver_logs import MISPRINTS, solver_log


def passes(text):
    try:
        return all(list(nqcheck.read(text)))
    except nqcheck.BoardError:
        return False


def test_few_misprints_go_unnoticed():
    logs = [solver_log(seed, MISPRINTS[seed % len(MISPRINTS)]) for seed in range(3000)]
    texts = [log[0] for log in logs if log]
    assert len(texts) > 2000
    assert sum(map(passes, texts)) <= 0.01 * len(texts)


def test_most_whole_logs_are_read():
    assert sum(passes(solver_log(seed)[0]) for seed in range(1000)) >= 985


def test_a_trace_hides_nothing():
    trace = "".join(f"step {i}: trying row {i % 7}, column ({i % 5}, 1)\n" for i in range(9000))
    results = list(nqcheck.read(f"{trace}[1, 3, 0, 2]\n{trace}[0, 1, 2, 3]\n{trace}"))
    assert [(bool(result), result.line) for result in results] == [(True, 9001), (False, 18002)]
    for line, odd in ("Best: {}\n", 1234), ("Trying N = {}\n", 8):
        assert not passes("2413\n" + line.format(2) * 99 + line.format(odd) + line.format(2) * 99
                          + "3142\n")


def test_wrapped_columns_may_fill_the_window():
    for n in range(400, 950, 50):
        columns = [str(column) for column in next(nqcheck.generate(n, seed=n))]
        text = "".join(" ".join(columns[at:at + 10]) + "\n" for at in range(0, n, 10))
        assert [(result.n, bool(result)) for result in nqcheck.read(text)] == [(n, True)]


def test_wrapped_columns_past_the_window_get_no_verdict():
    for n in 1000, 5000:
        columns = [str(column) for column in next(nqcheck.generate(n, seed=n))]
        with pytest.raises(nqcheck.BoardError, match="one large board"):
            next(nqcheck.read("\n".join(" ".join(columns[at:at + 10]) for at in range(0, n, 10))))


def test_large_numbers_above_many_boards_are_no_wrapped_board():
    boards = "1 3 0 2\n2 0 3 1\n" * 400
    assert passes(f"Stats: 15720 2057\n{boards}")
    assert list(map(bool, nqcheck.read(f"32767 21845 0 2\n{boards}"))) == [False] + [True] * 800
