"""The text of a sheet or a gradebook, and its cells."""
from __future__ import annotations

import codecs
import csv
import io
import re

NUMBER = r"\d+(?:[.,]\d+)?"
csv.field_size_limit(1 << 30)


def number_in(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if re.fullmatch(NUMBER, cell.strip()) else None


def harmless(text: str) -> str:
    """Text that no spreadsheet takes for a formula, whichever sign it is set to part cells at."""
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
    return re.sub(r"""((?:^|[;,])[ "]*)(?=[=+@-])""", r"\1'", text)


class Table:
    """Text with commas, semicolons or tabs, which is written back as it came."""

    def __init__(self, data: bytes) -> None:
        # Blackboard's .xls is UTF-16. Any other bytes pass through unchanged.
        self.encoding = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}.get(
            data[:2], "utf-8")
        text = data.decode(self.encoding, "surrogateescape")
        self.mark = "\ufeff" if text.startswith("\ufeff") else ""
        text = text[len(self.mark):]
        head, self.line_end = re.findall(r"([^\r\n]*)(\r\n|\r|\n)", text + "\n")[0]
        self.delimiter = max(",;\t", key=lambda sign: len(next(csv.reader([head], delimiter=sign))))
        self.rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=self.delimiter))
        self.rows = [row + [""] * (len(self.rows[0]) - len(row)) for row in self.rows]
        self.quotes_all = head == self.delimiter.join(f'"{cell}"' for cell in self.rows[0])

    def encode(self, rows: list[list[str]]) -> bytes:
        lines = []
        quoting = csv.QUOTE_ALL if self.quotes_all else csv.QUOTE_MINIMAL
        for row in rows:
            # With this line end, a cell that holds either of its characters is quoted.
            csv.writer(line := io.StringIO(), delimiter=self.delimiter, lineterminator="\r\n",
                       quoting=quoting).writerow(row)
            lines.append(line.getvalue()[:-2] + self.line_end)
        return (self.mark + "".join(lines)).encode(self.encoding, "surrogateescape")
