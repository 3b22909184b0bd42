"""Prints the seconds that the nqcheck module on the path takes for a list of lists at N = 1,000."""
import json
import timeit

import nqcheck
from workloads import generated

board = json.loads(b"".join(generated("1000", "--to", "json")))
assert nqcheck.check(board)
print(timeit.timeit(lambda: nqcheck.check(board), number=20) / 20)
