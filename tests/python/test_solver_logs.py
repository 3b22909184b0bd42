"""Solvers' output among talk and behind a log's prefix, whole and with one misprint."""
import nqcheck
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
    assert sum(passes(solver_log(seed)[0]) for seed in range(1000)) >= 880
