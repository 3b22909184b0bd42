"""Finds the functions of a student's Python that take a board, and what its script does."""
from __future__ import annotations

import ast
from collections.abc import Iterator

from nq_boards import FUNCTIONS, assigned_name, names_in, names_size, text_of, value_of
from nq_variant import variant


def mentions(text: str, *parts: str) -> bool:
    return any(part in text.lower() for part in parts)


def arguments_for(parameters: ast.arguments) -> list[str]:
    names = [parameter.arg for parameter in parameters.posonlyargs + parameters.args
             if parameter.arg not in ("self", "cls")]
    required = names[:len(names) - len(parameters.defaults)] or names[:1]
    return ["len(board)" if names_size(name) else "board" for name in required]


def definitions(tree: ast.Module) -> Iterator[tuple[str, ast.stmt, str]]:
    """The name and the definition of each function or method, and a call of it."""
    def call(name: str, parameters: ast.arguments) -> str:
        return f"{name}({', '.join(arguments_for(parameters))})"

    for node in tree.body:
        if isinstance(node, FUNCTIONS):
            yield node.name, node, call(node.name, node.args)
        elif assigned_name(node) and isinstance(value := value_of(node), ast.Lambda):
            yield assigned_name(node), node, call(assigned_name(node), value.args)
        elif isinstance(node, ast.ClassDef):
            methods = [method for method in node.body if isinstance(method, FUNCTIONS)]
            owner = next((call(node.name, method.args) for method in methods
                          if method.name == "__init__"), f"{node.name}()")
            yield from ((method.name, method, f"{owner}.{call(method.name, method.args)}")
                        for method in methods if not method.name.startswith("__"))


def uses_in(node: ast.AST) -> set[str]:
    attributes = {part.attr for part in ast.walk(node) if isinstance(part, ast.Attribute)}
    return names_in(node) | attributes


class Functions:
    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.found = [
            (name, node, call) for name, node, call in definitions(tree)
            if call.replace("len(board)", "").count("(board") + call.count(" board") == 1
            and not mentions(name, "test", "demo")]
        self.script = list(self.walk_script(tree))

    def walk_script(self, node: ast.AST) -> Iterator[ast.AST]:
        """All that is outside those functions, but for docstrings."""
        if any(node is definition for _, definition, _ in self.found) or (
                isinstance(node, ast.Expr) and text_of(node.value)):
            return
        yield node
        for child in ast.iter_child_nodes(node):
            yield from self.walk_script(child)

    def calls(self) -> list[str]:
        """Not the helpers of another, and only those that the script uses, if it uses any."""
        helpers = {use for name, node, _ in self.found for use in uses_in(node) - {name}}
        outer = [(name, call) for name, _, call in reversed(self.found) if name not in helpers]
        used = {getattr(node, "id", None) or getattr(node, "attr", None) for node in self.script}
        return [call for name, call in outer if name in used] or [call for _, call in outer]

    def script_answers(self) -> bool:
        """Whether it words the answer itself. An answer that a test expects is no such."""
        spellings = {"yes", "no", variant.yes.lower(), variant.no.lower()}
        expected = {part for node in self.script
                    if isinstance(node, (ast.Compare, ast.Tuple, ast.List, ast.Dict))
                    for part in ast.iter_child_nodes(node)}
        negates = any(isinstance(argument, ast.UnaryOp) for node in self.script
                      if isinstance(node, ast.Call) and names_in(node.func) == {"print"}
                      for argument in node.args)
        return negates or any(text_of(node).strip(" \n.!").lower() in spellings
                              for node in self.script if node not in expected)

    def script_tests(self) -> bool:
        return any(isinstance(node, ast.Assert) or mentions(
            text_of(node) or getattr(node, "id", ""), "test", "expect", "fail")
            for node in self.script)

    def script_asserts(self) -> bool:
        """Whether it compares what they return with what it expects."""
        return any(isinstance(node, ast.Assert) or getattr(node, "attr", "").startswith("assert")
                   or mentions(text_of(node), "pass", "fail") for node in self.script)


def drop_own_tests(tree: ast.Module) -> None:
    """As `assert check(sample)`, which fails once the sample is another board."""
    names = {name for name, _, _ in Functions(tree).found}
    caught = {part for node in ast.walk(tree) if isinstance(node, ast.Try) for part in node.body}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assert) and node not in caught and uses_in(node.test) & names:
            node.test = ast.copy_location(ast.Constant(True), node.test)
