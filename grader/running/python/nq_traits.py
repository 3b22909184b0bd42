"""What a student's Python shows of where its board comes from. marking/report.h has the traits."""
from __future__ import annotations

import ast
from collections import Counter

from nq_boards import (DEFINITIONS, FUNCTIONS, constant_of, is_written_board, items_of,
                       reads_input, rows_of, shape_of_numbers, text_of)
from nq_variant import variant

# None of these brings a board in by being imported.
PLAIN_MODULES = frozenset("__future__ atexit collections copy dataclasses functools itertools "
                          "logging math numpy operator os pprint re string sys time typing".split())


def imports_of(tree: ast.AST) -> list[str]:
    return [alias.name if isinstance(node, ast.Import) else node.module or ""
            for node in ast.walk(tree) if isinstance(node, (ast.Import, ast.ImportFrom))
            for alias in node.names]


def imports_other_code(tree: ast.AST) -> bool:
    return any(name.split(".")[0] not in PLAIN_MODULES for name in imports_of(tree))


def words_in(tree: ast.AST) -> set[str]:
    return {str(getattr(node, "id", getattr(node, "attr", ""))) for node in ast.walk(tree)}


def uses_input(node: ast.AST) -> bool:
    """More than to wait for Enter."""
    if isinstance(node, ast.Expr) and ast.unparse(node).startswith("input("):
        return False
    statements = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.stmt)]
    others = [part for part in ast.iter_child_nodes(node) if not isinstance(part, ast.stmt)]
    return any(map(uses_input, statements)) or any(map(reads_input, others))


def reads_from_outside(tree: ast.AST) -> bool:
    return (imports_other_code(tree) or bool(words_in(tree) & {"argv", "open", "environ"})
            or reads_input(tree) and uses_input(tree))


def looks_like_board(node: ast.AST) -> bool:
    """In any form: rows, squares, a drawing, or a grid to fill. Steps such as (1, -1) are none."""
    items = items_of(node) or getattr(node, "keys", None) or getattr(node, "elts", [])
    if isinstance(node, ast.ListComp):
        return isinstance(node.elt, (ast.BinOp, ast.ListComp)) and not any(
            isinstance(part, ast.Subscript) for part in ast.walk(node))
    signs = set(text_of(node)) - set(" \n,|")
    if len(signs) == 2 and len(text_of(node)) >= 9:
        return True
    is_data = len(items) > 1 and all(
        isinstance(part, (ast.Constant, ast.List, ast.Tuple, ast.Load)) for item in items
        for part in ast.walk(item or ast.Pass()))
    return is_written_board(node) or (is_data and (len(items) > 2 or bool(items_of(items[0]))))


def holds_board(tree: ast.AST) -> bool:
    return any(map(looks_like_board, ast.walk(tree)))


def options_for_own_board(tree: ast.AST) -> list[str]:
    """For a board that is written in other symbols, or as numbers."""
    for node in ast.walk(tree):
        rows = rows_of(node)
        cells = Counter(cell for row in rows for cell in row)
        if (len(rows) > 2 and all(len(row) == len(rows) for row in rows) and len(cells) == 2
                and None not in cells and not is_written_board(node)):
            (empty, _), (queen, _) = cells.most_common()
            return [f"--queen {queen}", f"--empty {empty}"]
    shapes = sorted({shape_of_numbers(node) for node in ast.walk(tree)} - {""})
    is_unstated = variant.shape == "cells" and not names_queen(tree)
    return [f"--to {shapes[-1]}"] if shapes and is_unstated else []


def names_queen(tree: ast.AST) -> bool:
    return any(constant_of(node) == variant.queen for node in ast.walk(tree))


def splits_oddly(tree: ast.AST) -> bool:
    """At a sign that none of our layouts has."""
    return any(isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "split"
               and any(text_of(sign).strip(" ,\n") for sign in node.args)
               for node in ast.walk(tree))


def does_nothing(statement: ast.AST) -> bool:
    if isinstance(statement, (ast.Module, *FUNCTIONS)):
        return all(map(does_nothing, statement.body))
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return not imports_other_code(statement)
    if isinstance(statement, (ast.Expr, ast.Assign)):
        return isinstance(statement.value, ast.Constant) or is_written_board(statement.value)
    return isinstance(statement, ast.Pass)


def stated_sizes(tree: ast.Module) -> set[object]:
    """As `N = 4` or `check(board, 4)` outside any function, for a written board of that size."""
    script = [node for statement in tree.body if not isinstance(statement, DEFINITIONS)
              for node in ast.walk(statement)]
    numbers = [node.value for node in script if isinstance(node, ast.Assign)] + [
        argument for node in script if isinstance(node, ast.Call) and len(node.args) == 2
        and "range" not in words_in(node.func) for argument in node.args]
    return set(map(constant_of, numbers)) & {
        len(items_of(node)) for node in script if is_written_board(node)}


def lines_aside(tree: ast.Module) -> set[int]:
    """Those of each print() that neither words the answer nor calls the student's code, and those
    of the script after it has given a whole answer."""
    def says(node: ast.AST, word: str) -> bool:
        return any(word in text_of(part) for part in ast.walk(node))

    own = {node.name for node in ast.walk(tree) if isinstance(node, DEFINITIONS)}
    script = [node for node in tree.body if not isinstance(node, DEFINITIONS)]
    answers = [at for at, node in enumerate(script) if "print" in words_in(node) and (
        words_in(node) & own or says(node, variant.yes) and says(node, variant.no))]
    later = [part for node in script[answers[0] + 1:] for part in ast.walk(node)] if answers else []
    return {getattr(node, "lineno", 0) for node in later} | {
        node.lineno for node in ast.walk(tree)
        if isinstance(node, ast.Call) and words_in(node.func) >= {"print"}
        and not words_in(node) & own and not says(node, variant.yes)}


def list_traits(tree: ast.Module) -> list[str]:
    symbols, words = options_for_own_board(tree), words_in(tree)
    constants = [constant_of(node) for node in ast.walk(tree)]
    knows_queen = variant.shape != "cells" or names_queen(tree) or any(
        map(is_written_board, ast.walk(tree)))
    tests_capital = any(isinstance(node, (ast.Compare, ast.Call)) and "Q" in map(
        text_of, ast.iter_child_nodes(node)) for node in ast.walk(tree))
    traits = {"reads": reads_from_outside(tree),
              "keeps-to-itself": not imports_of(tree) and not any(
                  word.startswith("__") and word != "__name__" or word in ("eval", "exec", "open")
                  for word in words),
              "knows-queen": knows_queen and not symbols and not splits_oddly(tree),
              "names-capital-q": tests_capital and "upper" not in words}
    return [*(name for name, holds in traits.items() if holds), *symbols,
            *(f"stated-size {size}" for size in stated_sizes(tree)),
            *{f"number {value}" for value in constants if type(value) is int}]
