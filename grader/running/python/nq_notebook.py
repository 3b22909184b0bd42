"""Turns a Jupyter notebook into the cells of Python that answer our question."""
from __future__ import annotations

import ast
import json
import re

from nq_boards import DEFINITIONS, is_written_board, names_in, text_of
from nq_traits import names_queen
from nq_variant import variant

# Each of Jupyter's own lines, and the Python that does as much of it as matters here.
MAGICS = [
    (r"(\s*)%(?:time|timeit|prun)\s+(?:-\w ?\d*\s+)*(.+)", r"\1\2"),
    (r"(\s*[\w, ]+=\s*)%time\s+(.+)", r"\1\2"),
    (r"(\s*[\w, ]+=\s*)[!%].*", r"\1[]"),
    (r"(\s*)(?:[%!?].*|[\w.*]+\?\??\s*)", r"\1pass"),
    (r"(\s*)(?:pip|conda|cd|ls|cat|mkdir|env|matplotlib|load_ext)\s+[^=(].*", r"\1pass"),
]
PROMPT = re.compile(r">>>( |$)|\.\.\.( |$)|In \[\d+\]: | +\.{3,}: ")
# Where there is no syntax tree to go by: `def f`, `ok = `, `seen[r] += ` or `queens.append(`.
CHANGE = r"(?m)(?:^|:)\s*(?:def (\w+)|(\w+)(?:(?:\[.*\])?\s*[-+*&|]?=(?!=)|\.\w+\())"
PYTHON_CELL_MAGICS = ("%%time", "%%capture", "%%prun")


class Unreadable(Exception):
    """It needs a look, for that reason."""


def translate(line: str) -> str:
    return next((found.expand(python) for pattern, python in MAGICS
                 if (found := re.fullmatch(pattern, line))), line)


def names_changed_by(node: ast.AST) -> set[str]:
    """As `rows[0] = 1`, `rows.append(1)` or `fill(rows)`."""
    if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
        return names_in(node.value)
    if not isinstance(node, ast.Expr) or not isinstance(node.value, ast.Call):
        return set()
    call = node.value
    if isinstance(call.func, ast.Attribute):
        return names_in(call.func)
    return set() if names_in(call.func) & {"print", "display"} else set().union(
        *map(names_in, call.args))


class Cell:
    def __init__(self, number: int, source: str) -> None:
        self.number = number
        self.lines = re.split(r"\r\n?|\n", source)
        self.tree = ast.Module([], [])
        self.error: SyntaxError | None = None
        self.is_foreign = source.lstrip().startswith("%%") and not source.lstrip().startswith(
            PYTHON_CELL_MAGICS)
        if not self.is_foreign:
            self.parse()
        self.needs: set[str] = set()
        self.sets: set[str] = set()  # whatever the name held before
        self.changes: set[str] = set()
        self.last_changes: dict[str, int] = {}  # the line where each name's last change ends
        for statement in self.tree.body:
            self.note(statement)
        if self.error:  # its board would have been replaced in any case
            self.changes = set(map("".join, re.findall(CHANGE, source))) - {"board"}

    def parse(self) -> None:
        """Only a line that Python refuses is Jupyter's: a continued one may start with %."""
        first = next((line for line in self.lines if line.strip()), "")
        if PROMPT.match(first):
            self.lines = [PROMPT.sub("", line, 1) if PROMPT.match(line) else line
                          for line in self.lines]
        margin = first[:len(first) - len(first.lstrip())]
        self.lines = [line.removeprefix(margin) for line in self.lines]
        while True:
            try:
                self.tree = ast.parse("\n".join(self.lines))
                return
            except SyntaxError as error:
                # An apostrophe in a magic line can move the error to a later one.
                at = next((at for at in reversed(range(min(error.lineno or 0, len(self.lines))))
                           if translate(self.lines[at]) != self.lines[at]), None)
                if at is None:
                    self.error = error
                    return
                self.lines[at] = translate(self.lines[at])

    def note(self, statement: ast.stmt) -> None:
        nodes = list(ast.walk(statement))
        stored = {node.id for node in nodes
                  if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        updated = {name for node in nodes if isinstance(node, ast.AugAssign)
                   for name in names_in(node.target)}
        bound = {node.arg for node in nodes if isinstance(node, ast.arg)} | {
            name for node in nodes if isinstance(node, (ast.For, ast.comprehension))
            for name in names_in(node.target)}
        imported = {(node.asname or node.name).split(".")[0]
                    for node in nodes if isinstance(node, ast.alias)}
        if isinstance(statement, DEFINITIONS):
            shared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
            self.needs |= names_in(statement) - (stored - shared) - bound - self.sets
            self.sets.add(statement.name)
            self.last_changes[statement.name] = statement.lineno
            return
        loaded = {node.id for node in nodes
                  if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
        is_simple = not hasattr(statement, "body")
        own = bound if is_simple else bound | stored
        self.needs |= (loaded - own | updated) - self.sets
        self.sets |= imported | (stored - bound - updated if is_simple else set())
        changes = stored.union(*map(names_changed_by, nodes))
        self.changes |= changes
        self.last_changes.update(dict.fromkeys(changes, statement.end_lineno or 0))

    def quotes(self, *words: object) -> bool:
        return any(f"{mark}{word}{mark}" in line
                   for line in self.lines for word in words for mark in "'\"")

    def is_about_queens(self) -> bool:
        if self.error or self.is_foreign:
            return self.quotes(variant.queen, variant.yes, variant.no) or any(
                "board" in line or "ueen" in line for line in self.lines)
        return any(map(is_written_board, ast.walk(self.tree))) or (
            isinstance(variant.queen, str) and names_queen(self.tree))

    def has_answer(self) -> bool:
        return any(variant.yes in text_of(node) for node in ast.walk(self.tree))


def sources_of(cells: list[Cell]) -> dict[Cell, set[Cell]]:
    """The cells that give each its names. Only a function may wait for a later cell."""
    first_setters = {name: cell for cell in reversed(cells) for name in cell.sets}
    givers: dict[str, list[Cell]] = {}
    sources = {}
    for cell in cells:
        awaited = set[str]().union(*(names_in(node) for node in cell.tree.body
                                     if isinstance(node, DEFINITIONS))) & first_setters.keys()
        sources[cell] = {source for name in cell.needs for source in givers.get(name)
                         or ([first_setters[name]] if name in awaited else [])}
        for name in cell.sets | cell.changes:
            # Those before it are then reached through it.
            if name in cell.sets or name in cell.needs:
                givers[name] = []
            givers.setdefault(name, []).append(cell)
    return sources


def reached(cells: set[Cell], links: dict[Cell, set[Cell]]) -> set[Cell]:
    for cell in (queue := list(cells)):
        queue += links[cell] - cells
        cells |= links[cell]
    return cells


def vital_places(cells: list[Cell]) -> set[tuple[int, int]]:
    """The cells and lines where a crash leaves undone what the answer is then worked out from."""
    places = set()
    needed: set[str] = set()
    for cell in reversed(cells):
        last = max((line for name, line in cell.last_changes.items() if name in needed), default=0)
        places |= {(cell.number, line + 1) for line in range(last)}
        if last or cell.has_answer():
            needed = needed - cell.sets | cell.needs
    return places


def is_missed(broken: Cell, cells: list[Cell]) -> bool:
    """Unlike a draft or a note, it works out what another cell uses, or has the last word."""
    is_last = not any(cell.has_answer() for cell in cells if cell.number > broken.number)
    return (is_last and broken.quotes(variant.yes, variant.no)) or any(
        broken in sources for sources in sources_of(cells).values())


def early_cells(cells: list[Cell]) -> list[Cell]:
    """Those that use a name which only a later cell sets."""
    first_setters = {name: cell for cell in reversed(cells) for name in cell.sets}
    return [cell for cell in cells
            if not any(isinstance(node, DEFINITIONS) for node in cell.tree.body)
            and any(first_setters.get(name, cell).number > cell.number for name in cell.needs)]


def cells_of_our_question(cells: list[Cell]) -> list[Cell]:
    """Those about queens, those that use what they make, and those that any of these need."""
    sources = sources_of(cells)
    users: dict[Cell, set[Cell]] = {cell: set() for cell in cells}
    for cell in cells:
        for source in sources[cell]:
            users[source].add(cell)
    ours = {cell for cell in cells if cell.is_about_queens()} or {
        cell for cell in cells if "board" in cell.needs | cell.sets} or set(cells)
    ours |= {cell for cell in cells if "board" in cell.needs and not any(
        "board" in source.sets | source.needs for source in sources[cell])}
    ours = reached(reached(ours, users), sources)
    return [cell for cell in cells if cell in ours or any(
        isinstance(node, ast.alias) and node.name == "*" for node in ast.walk(cell.tree))]


def read_notebook(data: bytes) -> list[Cell]:
    try:
        notebook = json.loads(data)
        about = notebook.get("metadata", {})
        language = about.get("kernelspec", {}).get("language") or about.get(
            "language_info", {}).get("name", "python")
        texts = [(cell["cell_type"], "".join(cell["source"])) for cell in notebook["cells"]]
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise Unreadable(f"It is no Jupyter notebook ({error}).") from None
    if not str(language).lower().startswith("python"):
        raise Unreadable(f"The notebook is in {language}, which cannot be run here.")
    code = [text for kind, text in texts if kind == "code"]
    if not any(map(str.strip, code)) and any(text.strip() for _, text in texts):
        raise Unreadable("The notebook has text, but no code.")
    return [Cell(number, text) for number, text in enumerate(code, 1)]
