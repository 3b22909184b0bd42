"""Small edits of an answer's syntax tree. One that makes a faulty answer right shows its slip."""
from __future__ import annotations

import ast
import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any

from nq_boards import FUNCTIONS, GIVEN, is_written_board, names_in, parsed_at, text_of
from nq_variant import variant

# The harness defines these: a call that fails once it has been made too often, and the case's size.
STEP, SIZE = "__step__", "__size__"
MOST_NODES_COMPILED = 1_500_000

LOOPS = (ast.For, ast.While)
SWAPS: list[tuple[Any, ...]] = [
    (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq), (ast.In, ast.NotIn), (ast.Is, ast.IsNot),
    (ast.And, ast.Or), (ast.Add, ast.Sub), (ast.Add, ast.Mult), (ast.Div, ast.FloorDiv, ast.Mod),
    (ast.BitAnd, ast.BitOr), (ast.USub, ast.UAdd), ("any", "all"), ("min", "max")]

# Each node that goes, and what takes its place. The first has the line to look at.
Edit = dict[Any, Any]


def line_of(edit: Edit) -> int:
    return int(next(iter(edit)).lineno)


def swaps_for(thing: object) -> list[Any]:
    return [other for kinds in SWAPS if thing in kinds for other in kinds if other != thing]


def changed(node: Any, **fields: object) -> Edit:
    new = copy(node)
    vars(new).update(fields)
    return {node: new}


def rewritten(node: ast.AST, form: str, *others: ast.AST) -> Edit:
    """In the form, {0} stands for the node, and {1} and so on for the others."""
    return {node: parsed_at(node, form.format(*(f"({ast.unparse(n)})" for n in (node, *others))))}


def dropped(statement: ast.stmt) -> Edit:
    return {statement: ast.copy_location(ast.Pass(), statement)}


def is_setting(node: ast.AST) -> bool:
    """As a board, or a print() of something other than the answer. No slip is looked for there."""
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "print":
        return not any(isinstance(part, (ast.Call, ast.IfExp)) or variant.yes in text_of(part)
                       or getattr(part, "id", text_of(part)) in (variant.yes, variant.no)
                       for argument in node.args for part in ast.walk(argument))
    return is_written_board(node) or getattr(getattr(node, "func", None), "id", "") == GIVEN


class Edits:
    """The likeliest first. Their number is bounded by the tree's size, and by nothing else."""

    def __init__(self, tree: ast.Module) -> None:
        self.parents = {child: node for node in ast.walk(tree)
                        for child in ast.iter_child_nodes(node)}
        self.nodes = list(self.walk(tree))
        self.names = {name for node in self.nodes for name in (
            getattr(node, "name", None), getattr(node, "asname", None), getattr(node, "arg", None),
            getattr(node, "id", None) if isinstance(getattr(node, "ctx", None), ast.Store) else None
        ) if name}
        self.attributes = {node.attr for node in self.nodes
                           if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)}
        kinds = (self.operators, self.off_by_one, self.constants, self.signs, self.conditions,
                 self.own_square, self.moves, self.variables, self.statements)
        most = MOST_NODES_COMPILED // len(self.parents)
        self.list = [*self.sizes(), *self.calls()][:most]
        for kind in kinds:
            edits = [edit for node in self.nodes for edit in kind(node)][:most - len(self.list)]
            # Either of two copied lines can be mended, but the slip is in the later one.
            self.list += sorted(edits, key=line_of, reverse=True)
        for node in self.nodes:
            if isinstance(node, (*LOOPS, *FUNCTIONS)):
                step = ast.copy_location(ast.Expr(parsed_at(node, f"{STEP}()")), node)
                node.body.insert(0, step)

    def walk(self, node: ast.AST) -> Iterator[Any]:
        for child in ast.iter_child_nodes(node):
            if not is_setting(child):
                yield child
                yield from self.walk(child)

    def around(self, node: ast.AST) -> Iterator[Any]:
        """From the innermost on, as far as its function."""
        while node in self.parents and not isinstance(node, FUNCTIONS):
            yield (node := self.parents[node])

    @contextmanager
    def applied(self, edit: Edit) -> Iterator[None]:
        before = [(self.parents[old], dict(vars(self.parents[old]))) for old in edit]
        for old, new in edit.items():
            parent = self.parents[old]
            for field, value in ast.iter_fields(parent):
                if value is old:
                    setattr(parent, field, new)
                elif isinstance(value, list) and old in value:
                    at = value.index(old)
                    setattr(parent, field,
                            value[:at] + (new if isinstance(new, list) else [new]) + value[at + 1:])
        try:
            yield
        finally:
            for parent, fields in before:
                vars(parent).update(fields)

    def operators(self, node: Any) -> Iterator[Edit]:
        for at, op in enumerate(getattr(node, "ops", [])):
            for other in swaps_for(type(op)):
                yield changed(node, ops=[*node.ops[:at], other(), *node.ops[at + 1:]])
        for other in swaps_for(type(getattr(node, "op", None))):
            yield changed(node, op=other())
        if isinstance(node, ast.AugAssign):  # for count += 1, where count = 1 is meant
            yield {node: ast.copy_location(ast.Assign([node.target], node.value), node)}
        elif isinstance(node, ast.Assign) and any(isinstance(o, LOOPS) for o in self.around(node)):
            if isinstance(target := node.targets[0], (ast.Name, ast.Subscript)):
                for op in ast.Add, ast.BitAnd, ast.BitOr:
                    yield {node: ast.copy_location(ast.AugAssign(target, op(), node.value), node)}

    def off_by_one(self, node: Any) -> Iterator[Edit]:
        is_range = isinstance(node, ast.Call) and getattr(node.func, "id", "") == "range"
        bounds = (node.args if is_range else [node.lower, node.upper] if isinstance(node, ast.Slice)
                  else node.comparators if isinstance(node, ast.Compare) else [])
        for bound in bounds:
            if bound is not None and not isinstance(bound, (ast.Constant, ast.Tuple, ast.List)):
                yield from (rewritten(bound, "{0} + 1"), rewritten(bound, "{0} - 1"))
        if is_range and len(node.args) == 1:
            yield rewritten(node, "range(1, {1})", node.args[0])
            yield rewritten(node, "range(2 * {1} - 1)", node.args[0])  # the number of diagonals

    def constants(self, node: Any) -> Iterator[Edit]:
        value = node.value if isinstance(node, ast.Constant) else None
        if type(value) is int:
            others: list[object] = [value + 1, value - 1, *[-1] * (value == 1)]
        elif isinstance(value, str):
            others = [other for other in (*variant.cells, variant.yes, variant.no) if other != value
                      and value.strip().lower() in {str(word).lower() for word in (
                          variant.cells if other in variant.cells else (variant.yes, variant.no))}]
        else:
            others = [not value] * isinstance(value, bool)
        return (changed(node, value=other) for other in others)

    def sizes(self) -> Iterator[Edit]:
        """N for a fixed number, wherever that stands, and N - 1 for the number below it."""
        numbers = [node for node in self.nodes
                   if isinstance(node, ast.Constant) and type(node.value) is int and node.value > 2]
        for size in sorted({node.value for node in numbers}):
            yield {node: parsed_at(node, f"{SIZE} - {size - node.value}")
                   for node in numbers if node.value in (size, size - 1)}

    def signs(self, node: Any) -> Iterator[Edit]:
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
            yield from (rewritten(node, "abs{0}"), rewritten(node, "-{0}"))
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "abs" and node.args:
            yield {node: node.args[0]}

    def conditions(self, node: Any) -> Iterator[Edit]:
        tests = [*getattr(node, "ifs", []), *(node.values if isinstance(node, ast.BoolOp) else []),
                 *([node.test] if hasattr(node, "test") else [])]
        yield from (rewritten(test, "not {0}") for test in tests)
        if isinstance(node, ast.Return) and node.value and not isinstance(node.value, ast.Constant):
            yield rewritten(node.value, "not {0}")
        # An index that is off the board finds no queen there.
        for part in ast.walk(node) if isinstance(node, ast.Compare) else ():
            if isinstance(part, ast.Subscript) and isinstance(part.slice, (ast.BinOp, ast.Name)):
                yield rewritten(node, "0 <= {1} < len{2} and {0}", part.slice, part.value)

    def counters_around(self, node: Any) -> list[ast.expr]:
        """Its function's parameters, and the targets of the loops around it; outermost first."""
        counters: list[ast.expr] = []
        for outer in self.around(node):
            loops = [outer] if isinstance(outer, ast.For) else getattr(outer, "generators", [])
            loops = loops[:loops.index(node)] if node in loops else loops
            parameters = outer.args.args if isinstance(outer, (*FUNCTIONS, ast.Lambda)) else []
            counters[:0] = [*(loop.target for loop in loops),
                            *(ast.Name(parameter.arg, ast.Load()) for parameter in parameters)]
        return counters

    def own_square(self, node: Any) -> Iterator[Edit]:
        """A queen is not compared with itself."""
        if not isinstance(node, (ast.For, ast.comprehension)):
            return
        *outers, own = map(ast.unparse, [*self.counters_around(node), node.target])
        pairs = [f"{first}, {second}" for first, second in zip(outers, [*outers[1:], own])]
        for test in [*(f"({outer}) != ({own})" for outer in outers),
                     *(f"({pair}) != ({pairs[-1]})" for pair in pairs[:-2])]:
            differs = parsed_at(node.target, test)
            if isinstance(node, ast.For):
                same = ast.If(ast.UnaryOp(ast.Not(), differs), [ast.Continue()], [])
                yield {node.target: node.target, node.body[0]: [
                    ast.fix_missing_locations(ast.copy_location(same, node.target)), node.body[0]]}
            else:
                yield {node.target: node.target, **changed(node, ifs=[differs, *node.ifs])}

    def moves(self, node: Any) -> Iterator[Edit]:
        if not isinstance(node, ast.stmt) or isinstance(node, (*FUNCTIONS, ast.Import)):
            return
        parent = self.parents[node]
        block = next(value for _, value in ast.iter_fields(parent)
                     if isinstance(value, list) and node in value)
        at = block.index(node)
        if isinstance(node, (ast.Break, ast.Continue, ast.Return)):
            yield dropped(node)
        if isinstance(node, (ast.Break, ast.Continue)):
            other = ast.Continue() if isinstance(node, ast.Break) else ast.Break()
            yield {node: ast.copy_location(other, node)}
        for outer in self.around(node) if at in (0, len(block) - 1) else ():
            if isinstance(outer, (*LOOPS, ast.If)) and at == len(block) - 1:
                yield {**dropped(node), outer: [outer, node]}
            if isinstance(outer, LOOPS) and isinstance(node, ast.Assign):
                yield {**dropped(node), outer: [node, outer]}
        above: Any = block[at - 1] if at > 0 else None
        while isinstance(above, (*LOOPS, ast.If)):
            above = (above.orelse or above.body)[-1]
            yield {**dropped(node), above: [above, node]}
        # A reset belongs at the start of a later loop, or of a function.
        for later in block[at + 1:] if isinstance(node, ast.Assign) else ():
            for inner in ast.walk(later):
                if isinstance(inner, (*LOOPS, *FUNCTIONS)) and names_in(inner) & names_in(
                        node.targets[0]):
                    yield {node: node, inner.body[0]: [node, inner.body[0]]}

    def statements(self, node: Any) -> Iterator[Edit]:
        """`ok = False` for `ok == False`, and an exit after an answer that is printed early."""
        value = node.value if isinstance(node, ast.Expr) else None
        if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
            target = changed(value.left, ctx=ast.Store())[value.left]
            yield {node: ast.copy_location(ast.Assign([target], value.comparators[0]), node)}
        elif value and isinstance(self.parents[node], ast.If) and any(
                text_of(part).strip() in (variant.yes, variant.no) for part in ast.walk(value)):
            yield {node: [node, ast.copy_location(ast.Raise(parsed_at(node, "SystemExit")), node)]}

    def calls(self) -> list[Edit]:
        """`cell.lower()` for `cell.lower`, and `print(verdict())` for `print(verdict)`."""
        functions = {node.name for node in self.nodes if isinstance(node, FUNCTIONS)}
        return sorted((rewritten(node, "{0}()") for node, parent in self.parents.items()
                       if (isinstance(node, ast.Name) and node.id in functions
                           or isinstance(node, ast.Attribute) and node.attr not in self.attributes)
                       and isinstance(node.ctx, ast.Load)
                       and getattr(parent, "func", None) is not node), key=line_of)

    def variables(self, node: Any) -> Iterator[Edit]:
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            yield {node.slice: node.value.slice, node.value.slice: node.slice}
        if getattr(node, "attr", "") in self.attributes and isinstance(node.ctx, ast.Load):
            yield from (changed(node, attr=name) for name in sorted(self.attributes - {node.attr}))
        if not isinstance(node, ast.Name) or not isinstance(node.ctx, ast.Load):
            return
        others = swaps_for(node.id)
        unpacked = [part.targets[0] for outer in self.around(node) if isinstance(outer, LOOPS)
                    for part in outer.body if isinstance(part, ast.Assign)]
        counters = set[str]().union(*map(names_in, self.counters_around(node) + unpacked))
        if node.id in counters:
            others += sorted(counters - {node.id})
        elif node.id not in self.names and not hasattr(builtins, node.id):  # a misspelling
            others += [*sorted(self.names), repr(node.id), node.id.title()]
        yield from ({node: parsed_at(node, other)} for other in others)
