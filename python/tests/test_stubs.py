import ast
import inspect
from pathlib import Path

from stacklab import _native

STUBS = ast.parse(Path(_native.__file__).with_name("_native.pyi").read_text())


def in_stubs(body):
    functions = [node for node in body if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")]
    return {function.name: [argument.arg for argument in function.args.args] for function in functions}


def in_program(owner):
    functions = inspect.getmembers(owner, inspect.isroutine)
    return {name: list(inspect.signature(each).parameters) for name, each in functions if not name.startswith("_")}


def test_the_stubs_have_every_function_with_its_parameters():
    assert in_stubs(STUBS.body) == in_program(_native)


def test_the_stubs_have_every_method_with_its_parameters():
    [games] = [node for node in STUBS.body if getattr(node, "name", None) == "Games"]
    assert in_stubs(games.body) == in_program(_native.Games)
