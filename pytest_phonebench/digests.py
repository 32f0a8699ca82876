"""Digests of files and code, which tell whether two cells were played on the same thing."""

import ast
import hashlib
import inspect
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from pytest_phonebench.text import digest


def file_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest() if path.is_file() else ""


def files_digest(paths: Iterable[Path]) -> str:
    return digest(sorted(map(file_digest, paths)))


@cache
def code_digest(*paths: Path) -> str:
    """Of what Python files do, whatever their comments, docstrings and layout, and in any version of Python."""
    return digest(sorted(digest(_meaning(ast.parse(path.read_bytes()))) for path in paths))


def source_digest(*functions: Callable[..., object]) -> str:
    """Of the files that hold these functions."""
    return code_digest(*(Path(inspect.getfile(function)) for function in functions))


def _meaning(node: object) -> object:
    if isinstance(node, list):
        return [_meaning(item) for item in node if not _is_docstring(item)]
    if not isinstance(node, ast.AST):
        return repr(node)
    return [type(node).__name__, *(_meaning(part) for _, part in ast.iter_fields(node) if part not in (None, []))]


def _is_docstring(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
