"""Finds where a student's Python keeps its board, and rewrites the code to take another."""
from __future__ import annotations

import ast
from collections.abc import Iterator

from nq_variant import variant

# The harness defines this function. Its arguments ask for each row as one string, and for the
# case's companion.
GIVEN = "__given_board__"

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)


def names_in(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def text_of(node: ast.AST) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def items_of(node: ast.AST) -> list[ast.expr]:
    return node.elts if isinstance(node, (ast.List, ast.Tuple)) else []


def constant_of(node: ast.AST) -> object:
    return node.value if isinstance(node, ast.Constant) else None


def has_text_rows(node: ast.AST) -> bool:
    """As ["_q__", "___q", ...]. A shorter list, such as ["q"], is rather a row."""
    rows = items_of(node)
    return len(rows) > 2 and all(len(text_of(row)) == len(rows) for row in rows)


def rows_of(node: ast.AST) -> list[list[object]]:
    """The constants in a list of rows, and None for whatever else is there."""
    return [list(text_of(row)) if has_text_rows(node) else list(map(constant_of, items_of(row)))
            for row in items_of(node)]


def shape_of_numbers(node: ast.AST) -> str:
    """Whether a list could hold the queens' "columns" or "pairs"."""
    def are_indexes(values: list[object]) -> bool:
        return all(type(value) is int and value <= 2 * len(items_of(node)) for value in values)

    if len(items_of(node)) < 3:
        return ""
    if all(len(row) == 2 and are_indexes(row) for row in rows_of(node)):
        return "pairs"
    return "columns" if are_indexes(list(map(constant_of, items_of(node)))) else ""


def is_written_board(node: ast.AST) -> bool:
    if variant.shape != "cells":
        return shape_of_numbers(node) == variant.shape
    rows = rows_of(node)
    return bool(rows) and all(rows) and all(cell in variant.cells for row in rows for cell in row)


def has_queen(node: ast.AST) -> bool:
    return variant.shape != "cells" or any(variant.queen in row for row in rows_of(node))


def is_cell_or_row(node: ast.AST) -> bool:
    cells: list[ast.AST] = [*items_of(node)] or [node]
    return variant.shape == "cells" and all(constant_of(cell) in variant.cells for cell in cells)


def parsed_at(node: ast.AST, expression: str) -> ast.expr:
    parsed = ast.parse(expression, mode="eval").body
    for part in ast.walk(parsed):
        ast.copy_location(part, node)
    return parsed


def given_for(node: ast.AST) -> ast.expr:
    return parsed_at(node, f"{GIVEN}({has_text_rows(node)})")


class LiteralReplacer(ast.NodeTransformer):
    def __init__(self) -> None:
        self.calls: dict[ast.AST, ast.expr] = {}  # for each literal

    def visit(self, node: ast.AST) -> ast.AST:
        # In `if board == [["q"]]`, the literal is the student's own.
        # An empty board with a name of its own is rather one to work on.
        if isinstance(node, ast.Compare) or (
                isinstance(node, ast.Assign) and is_written_board(node.value)
                and not has_queen(node.value)):
            return node
        if not is_written_board(node):
            return self.generic_visit(node)
        return self.calls.setdefault(node, given_for(node))


def follow_stated_size(tree: ast.Module) -> None:
    """Beside a list of columns or pairs, an `n = 4` is part of the board."""
    sizes = {len(items_of(node)) for node in ast.walk(tree) if is_written_board(node)}
    for node in ast.walk(tree) if variant.shape != "cells" else ():
        if (isinstance(node, ast.Assign) and names_size(assigned_name(node))
                and constant_of(node.value) in sizes):
            node.value = parsed_at(node.value, f"{GIVEN}().__len__()")


def names_size(name: str) -> bool:
    return name.lower() == "n" or any(part in name.lower() for part in ("size", "len", "dim"))


def reads_variable(node: ast.AST, name: str) -> bool:
    """A function's parameter of that name is another."""
    if isinstance(node, (*FUNCTIONS, ast.Lambda)) and any(a.arg == name for a in node.args.args):
        return False
    if isinstance(node, ast.Name):
        return node.id == name and isinstance(node.ctx, ast.Load)
    return any(reads_variable(child, name) for child in ast.iter_child_nodes(node))


def unused_values(tree: ast.Module) -> Iterator[ast.expr]:
    """Of a name that nothing reads, or that is set anew before anything could."""
    for block, _ in blocks_in(tree):
        for statement, after in zip(block, [*block[1:], ast.Pass()]):
            name = assigned_name(statement)
            if name and is_written_board(value_of(statement)) and (
                    not reads_variable(tree, name) or name == assigned_name(after)):
                yield value_of(statement)


def replace_literals(tree: ast.Module) -> int:
    """Returns how many boards are in use. Every second of those may get the case's companion."""
    follow_stated_size(tree)
    unused = set(unused_values(tree))
    replacer = LiteralReplacer()
    replacer.visit(tree)
    calls = [call for literal, call in replacer.calls.items() if literal not in unused]
    for call in calls[-2::-2]:
        getattr(call, "args").append(parsed_at(call, "True"))
    return len(calls)


def reads_input(node: ast.AST) -> bool:
    """By input(), sys.stdin, fileinput, open(0) or os.read(0, ...)."""
    for part in ast.walk(node):
        name = getattr(part, "id", None) or getattr(part, "attr", None) or text_of(part)
        opens = isinstance(part, ast.Call) and ast.unparse(part.func) in ("open", "os.read")
        if name in ("input", "stdin", "fileinput", "/dev/stdin") or (
                opens and any(getattr(a, "value", None) == 0 for a in getattr(part, "args"))):
            return True
    return False


def makes_cells(node: ast.AST) -> bool:
    """Whether it has the symbols other than to compare with or to count."""
    if isinstance(node, ast.Compare) or (
            isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
            and node.func.attr in ("count", "index", "find")):
        return False
    text = text_of(node).strip()
    if variant.shape != "cells":
        makes = is_written_board(node)
    elif isinstance(variant.queen, str):
        makes = text != "" and set(text) <= set(f"{variant.queen}{variant.empty} \n")
    else:  # a 0 or a 1 is a cell only in a list
        is_stored = isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Subscript)
        makes = any(constant_of(cell) in variant.cells
                    for cell in ([getattr(node, "value")] if is_stored else items_of(node)))
    return makes or any(map(makes_cells, ast.iter_child_nodes(node)))


def assigned_name(statement: ast.stmt) -> str:
    targets = (statement.targets if isinstance(statement, ast.Assign) else
               [statement.target] if isinstance(statement, ast.AnnAssign) and statement.value
               else [])
    return targets[0].id if len(targets) == 1 and isinstance(targets[0], ast.Name) else ""


def value_of(statement: ast.stmt) -> ast.expr:
    value: ast.expr = getattr(statement, "value")
    return value


def blocks_in(node: ast.AST, is_local: bool = False) -> Iterator[tuple[list[ast.stmt], bool]]:
    """Each list of statements, and whether it is within a function."""
    is_local = is_local or isinstance(node, FUNCTIONS)
    for field in ("body", "orelse"):
        if isinstance(getattr(node, field, None), list):
            yield getattr(node, field), is_local
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield from blocks_in(child, is_local)


class Variables:
    """The variables that a board is assigned to, or built up in."""

    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.makers = {node.name for node in tree.body if isinstance(node, FUNCTIONS)
                       and makes_cells(node) and "print" not in names_in(node)}
        self.parts = {assigned_name(node) for node in tree.body
                      if assigned_name(node) and is_cell_or_row(value_of(node))}
        self.readers: set[str] = set()  # functions that read input, and variables that hold it
        for node in tree.body * 2:
            name = node.name if isinstance(node, FUNCTIONS) else assigned_name(node)
            if name and self.reads(node):
                self.readers.add(name)

    def reads(self, node: ast.AST) -> bool:
        return reads_input(node) or bool(names_in(node) & self.readers)

    def makes_board(self, node: ast.AST) -> bool:
        return makes_cells(node) or bool(names_in(node) & (self.makers | self.parts))

    def fills(self, statement: ast.stmt, name: str) -> bool:
        """As `board[0][1] = "q"`, `board.append(row)` or `place(board, 0, 1)`."""
        for node in ast.walk(statement):
            if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
                if name in names_in(node.value) and self.makes_board(statement):
                    return True
            elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
                called = node.value.func
                if (isinstance(called, ast.Attribute) and called.attr == "append"
                        and name in names_in(called)):
                    return True
                if names_in(called) & self.makers and name in names_in(node):
                    return True
        return False

    def building(self, block: list[ast.stmt], start: int) -> list[ast.stmt]:
        """The assignment, and the statements that fill the board before anything looks at it."""
        name = assigned_name(block[start])
        steps = [block[start]]
        for statement in block[start + 1:]:
            if isinstance(statement, DEFINITIONS) or name not in names_in(statement):
                continue
            if assigned_name(statement) == name or any(
                    isinstance(node, ast.Compare) and name in names_in(node)
                    for node in ast.walk(statement)):
                break
            if self.fills(statement, name):
                steps.append(statement)
        return steps

    def buildings(self) -> Iterator[tuple[list[ast.stmt], list[ast.stmt]]]:
        for block, is_local in blocks_in(self.tree):
            for index, statement in enumerate(block):
                name = assigned_name(statement)
                if not name or name in self.parts or name in names_in(value_of(statement)):
                    continue
                steps = self.building(block, index)
                is_board = (name == "board" and not is_local) or (
                    any(map(self.makes_board, steps)) and not text_of(value_of(statement)))
                if is_board and (is_written_board(value_of(statement))
                                 or not any(map(self.reads, steps))):
                    yield block, steps

    def names(self) -> list[str]:
        """The likeliest first."""
        names = [assigned_name(steps[0]) for _, steps in self.buildings()]
        if self.expects_board():
            names.append("board")
        return sorted(dict.fromkeys(names), key=lambda name: (name != "board", "board" not in name))

    def expects_board(self) -> bool:
        """As the exercise has it: `board` is used, and nothing gives it a value."""
        return reads_variable(self.tree, "board") and not any(
            isinstance(node, ast.Name) and node.id == "board" and isinstance(node.ctx, ast.Store)
            for node in ast.walk(self.tree))

    def replace(self, name: str) -> None:
        follow_stated_size(self.tree)
        for node in ast.walk(self.tree):
            for alias in node.names if isinstance(node, ast.ImportFrom) else ():
                if (alias.asname or alias.name) == name:
                    alias.asname = "__own_board__"
        for block, steps in list(self.buildings()):
            if assigned_name(steps[0]) != name:
                continue
            at = block.index(steps[0])
            used = set[str]().union(*map(names_in, steps))
            # The `n = 4` that a board was built to must follow the new one.
            sizes = [ast.parse(f"{assigned_name(statement)} = len({name})").body[0]
                     for statement in block[:at]
                     if assigned_name(statement) in used and is_size(value_of(statement))]
            for node in (node for size in sizes for node in ast.walk(size)):
                ast.copy_location(node, steps[0])
            setattr(steps[0], "value", given_for(value_of(steps[0])))
            block[at + 1:] = sizes + [later for later in block[at + 1:] if later not in steps]


def is_size(value: ast.expr) -> bool:
    if isinstance(value, ast.Constant):
        return isinstance(value.value, int) and value.value > 1
    return isinstance(value, ast.Call) and getattr(value.func, "id", None) == "len"
