"""Apart from the others, since NumPy does not run under Wine."""
import numpy as np
import pytest

import nqcheck
from test_check import CELLS, COLUMNS

BITS = np.array(CELLS) == "q"


@pytest.mark.parametrize("board, format", [
    (BITS, "cells"),
    (BITS.astype(float), "cells"),
    (list(BITS.astype(np.uint8)), "cells"),
    (np.array(CELLS), "cells"),
    (np.array(COLUMNS), "columns"),
    (list(np.array(COLUMNS, dtype=np.float32)), "columns"),
    (np.argwhere(BITS), "pairs"),
])
def test_arrays(board, format):
    result = nqcheck.check(board)
    assert (result.valid, result.format, result.n, result.queens) == (True, format, 4, 4)
