"""The variant of the exercise that is being graded."""
from __future__ import annotations

import ast


class Variant:
    def __init__(self) -> None:
        self.state('YES\tNO\t"q"\t"_"\tcells')

    def state(self, fields: str) -> None:
        """As harness.c writes them. The shape is cells, columns, pairs, or a solver's size."""
        self.yes, self.no, queen, empty, self.shape = fields.split("\t")
        self.queen: object = ast.literal_eval(queen)
        self.empty: object = ast.literal_eval(empty)
        self.cells = (self.queen, self.empty)

    def board_of(self, text: str, has_text_rows: bool = False,
                 is_companion: bool = False) -> object:
        """From N, and then each queen's row and column. After a bar, a companion may follow."""
        n, *numbers = map(int, text.split("|")[-is_companion].split())
        pairs = list(zip(numbers[::2], numbers[1::2]))
        if self.shape != "cells":
            return pairs if self.shape == "pairs" else numbers[1::2]
        rows = [[self.empty] * n for _ in range(n)]
        for row, column in pairs:
            rows[row][column] = self.queen
        return ["".join(map(str, row)) for row in rows] if has_text_rows else rows


variant = Variant()
