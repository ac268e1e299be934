"""Reads YAML as people write it: every value stays text, and every fault is reported with its line."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from game.board import BadFile, Problem
from game.files.validation import explain
from game.files.yaml_tree import Data, Node, parse_file

M = TypeVar("M", bound=BaseModel)


class Document:
    """One YAML file: `data` is nested dicts and lists of text, with None for an empty value."""

    def __init__(self, path: Path, root: Node) -> None:
        self.path = path
        self.data: Data = root.data()
        self._root = root

    def line_of(self, loc: tuple[str | int, ...]) -> int:
        """The line of the key or list item at `loc`, or of its nearest parent that the file has."""
        node = self._root
        for step in loc:
            child = node.child(step)
            if child is None:
                break
            node = child
        return node.line

    def validate(self, model: type[M], context: Mapping[str, object] | None = None) -> M:
        """The data as `model`. Raises BadFile with everything that does not fit, in the file's order."""
        try:
            # A fresh copy, since validators may change their input.
            return model.model_validate(self._root.data(), context=context)
        except ValidationError as error:
            problems = [Problem(self.path, self.line_of(loc), cause) for loc, cause in explain(error, model)]
            raise BadFile(*sorted(problems, key=lambda problem: problem.line or 0)) from None


def read_yaml(path: Path) -> Document:
    """Raises BadFile if the file cannot be read, is not plain YAML or is past a limit."""
    return Document(path, parse_file(path))
