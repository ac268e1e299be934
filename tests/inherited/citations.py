"""Which rules a game's tests and source cite."""

import ast
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def marks_in(paths, scratch):
    """(game, rule, test) for every `rule` mark, from a collection of its own: this run may hold only some tests."""
    listing = scratch / "marks.json"
    command = [sys.executable, "-m", __name__, listing, *paths]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED), run.stdout + run.stderr
    return [tuple(mark) for mark in json.loads(listing.read_text())]


class _MarkLister:
    def __init__(self, listing):
        self._listing = listing

    def pytest_collection_finish(self, session):
        run = [item for item in session.items if not any(map(item.get_closest_marker, ("skip", "xfail")))]
        marks = [
            (mark.args[0], rule, item.nodeid)
            for item in run
            for mark in item.iter_markers("rule")
            for rule in mark.args[1:]
        ]
        self._listing.write_text(json.dumps(marks))


def unlisted_in_source(package, listed):
    """`file:line cites id` for each literal that is given as a `rule`, or is numbered like one, and is not listed."""
    trees = {path: ast.parse(path.read_bytes()) for path in sorted(package.rglob("*.py"))}
    engine = [ast.parse(path.read_bytes()) for path in sorted((ROOT / "game" / "engine").glob("*.py"))]
    signatures = _signatures([*engine, *trees.values()])
    found = []
    for path, tree in trees.items():
        for node in ast.walk(tree):
            for text in _cited_by(node, signatures, listed):
                if text.value and text.value not in listed:
                    found.append(f"{path.name}:{text.lineno} cites {text.value}")
    return list(dict.fromkeys(found))


def _signatures(trees):
    """For each name of a function or class, the parameters of every definition of it."""
    signatures = defaultdict(list)
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.FunctionDef):
            names = _parameters(node)
        elif isinstance(node, ast.ClassDef):
            maker = next((each for each in node.body if getattr(each, "name", "") == "__init__"), None)
            inherits = any(ast.unparse(base) not in ("Struct", "NamedTuple") for base in node.bases)
            fields = [] if inherits else [each.target.id for each in node.body if isinstance(each, ast.AnnAssign)]
            names = _parameters(maker) if maker else fields
        else:
            continue
        signatures[node.name].append(names)
    return signatures


def _parameters(function):
    return [argument.arg for argument in function.args.args if argument.arg not in ("self", "cls")]


def _cited_by(node, signatures, listed):
    match node:
        case ast.Constant(value=str(text)) if re.fullmatch(r"[1-9]\d?(\.\d+)+", text):
            yield node
        case ast.keyword(arg="rule"):
            yield from _literals(node.value)
        case ast.AnnAssign(target=ast.Name(id="rule") | ast.Attribute(attr="rule")):
            yield from _literals(node.value)
        case ast.Assign(targets=[target]):
            unpacked = isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple)
            for name, value in zip(target.elts, node.value.elts, strict=False) if unpacked else [(target, node.value)]:
                if ast.unparse(name) in ("rule", "self.rule"):
                    yield from _literals(value)
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            fitting = [names for names in signatures.get(name, ()) if len(names) >= len(node.args)]
            places = {names.index("rule") if "rule" in names else None for names in fitting} or {None}
            if None not in places and not any(isinstance(argument, ast.Starred) for argument in node.args):
                # Where definitions of one name differ, a call is at fault only if it fits none of them.
                readings = [_literals(node.args[place]) if place < len(node.args) else [] for place in sorted(places)]
                if all(any(text.value not in listed for text in reading) for reading in readings):
                    yield from readings[0]


def _literals(node):
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


if __name__ == "__main__":
    options = ["--collect-only", "-q", "-p", "no:cacheprovider", "-c", str(ROOT / "pyproject.toml")]
    sys.exit(pytest.main([*options, *sys.argv[2:]], [_MarkLister(Path(sys.argv[1]))]))
