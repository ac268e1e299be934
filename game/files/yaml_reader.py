"""Reads YAML as people write it: every value stays text, and every fault is reported with its line."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from game.board import BadFile, Problem, suggestion
from game.engine.spelling import MOST_SUGGESTIONS
from game.files.model_paths import Loc
from game.files.validation import about, explain, in_other_case
from game.files.yaml_text import read_text
from game.files.yaml_tree import Data, Node, parse

M = TypeVar("M", bound=BaseModel)


class Document:
    """One YAML file, or several laid over each other: `data` is nested dicts and lists of text, or None."""

    def __init__(self, path: Path, root: Node, faults: Sequence[Problem] = ()) -> None:
        """`faults`, such as a repeated key, wait for `validate`, so that all are told at once."""
        self.path = path
        self._faults = faults
        self.data: Data = root.data()
        self._root = root

    def get(self, key: str) -> Data:
        return self.data.get(key) if isinstance(self.data, dict) else None

    def text_at(self, key: str) -> str:
        """A value that is needed before the file can be checked as a whole."""
        if not isinstance(value := self.get(key), str):
            raise BadFile(*self._faults, self.problem((key,), f"'{key}' is missing, or is not a name."))
        return value

    def line_of(self, loc: Loc) -> int:
        """The line of the key or list item at `loc`, or of its nearest parent that the file has."""
        return self._nearest(loc).line

    def file_of(self, loc: Loc) -> Path:
        return self._nearest(loc).file or self.path

    def problem(self, loc: Loc, cause: str) -> Problem:
        return Problem(self.file_of(loc), self.line_of(loc), cause)

    def places_of(self, word: str) -> Iterator[Loc]:
        """Wherever it is a key or a value."""
        return (loc for loc, node in self._root.inside() if word in (loc[-1], node.value))

    def _nearest(self, loc: Loc) -> Node:
        node = self._root
        for step in loc:
            child = node.child(step)
            if child is None:
                break
            node = child
        return node

    def with_keys(self, **values: str | None) -> "Document":
        """With these top-level keys set, or with None left out."""
        entries = dict(self._root.value) if isinstance(self._root.value, dict) else {}
        for key, value in values.items():
            if value is None:
                entries.pop(key, None)
            else:
                entries[key] = Node(self._root.line, value)
        return Document(self.path, replace(self._root, value=entries), self._faults)

    def respelt(self, names: Mapping[Loc, str], keys: bool = False) -> "Document":
        """With other text for these values, or for these keys, on the same lines."""
        return Document(self.path, _respelt(self._root, names, keys), self._faults)

    def over(self, base: "Document", whole: Collection[str] = ()) -> "Document":
        """`base` with this file's changes. Groups merge key by key, but for the top-level keys in `whole`."""
        below = base.with_keys(**{key: None for key in whole if self._root.child(key)})
        merged = self._merged(_marked(below._root, base.path), self._root)
        return Document(self.path, merged, [*self._faults, *base._faults])

    def _merged(self, old: Node | None, new: Node) -> Node:
        if old is None or not isinstance(new.value, dict):
            return new
        if isinstance(old.value, dict):
            entries, spelling = dict(old.value), {key.casefold(): key for key in old.value}
            for written, node in new.value.items():
                key = spelling.get(written.casefold(), written)
                if node.value is None and key in entries:
                    del entries[key]
                else:
                    entries[key] = self._merged(entries.get(key), node)
            return replace(new, value=entries)
        if isinstance(old.value, list) and all(key.isdecimal() for key in new.value):
            items = {str(number): item for number, item in enumerate(old.value, 1)}
            for key, node in new.value.items():
                if key not in items:
                    cause = f"That list has no item {key[:20]}: its items count from 1 to {len(items)}."
                    raise BadFile(Problem(self.path, node.line, cause))
                items[key] = self._merged(items[key], node)
            return replace(new, value=list(items.values()))
        return new

    def validate(self, model: type[M], context: Mapping[str, object] | None = None) -> M:
        """The data as `model`. Raises BadFile with everything that does not fit, in the file's order."""
        problems = list(self._faults)
        try:
            # Fresh copies, since validators may change their input.
            checked = model.model_validate(self._root.data(), context=dict(context or {}))
            if not problems:
                return checked
        except ValidationError as error:
            if (mended := self._in_right_case(error, model)).data != self.data:
                return mended.validate(model, context)
            mistakes = explain(error, model)
            problems += [self.problem(loc, cause) for loc, cause in self._with_misspelt_entries(mistakes)]
        raise BadFile(*sorted(problems, key=lambda each: (each.file != self.path, each.line or 0)))

    def _in_right_case(self, error: ValidationError, model: type[BaseModel]) -> "Document":
        document, found = self, in_other_case(error, model)
        for keys in (False, True):
            document = document.respelt({trail.path: name for trail, name in found if trail.is_key == keys}, keys)
        return document

    def _with_misspelt_entries(self, mistakes: list[tuple[Loc, str]]) -> list[tuple[Loc, str]]:
        """A change to an entry whose id is misspelt reads as a new entry that lacks most of its keys."""
        short = dict.fromkeys(loc[:-1] for loc, cause in mistakes if len(loc) > 2 and cause.endswith(" is missing."))
        hints = []
        for loc in list(short)[:MOST_SUGGESTIONS]:
            entries, file = self._nearest(loc[:-1]).value, self._nearest(loc).file
            if isinstance(entries, dict) and isinstance(self._nearest(loc).value, dict):
                older = [key for key, node in entries.items() if any(each.file != file for _, each in node.inside())]
                if loc[-1] not in older and (hint := suggestion(str(loc[-1]), older)):
                    hints.append((loc, about(loc, f"this reads as a new entry, and is not whole.{hint}")))
        return hints + mistakes


def _respelt(node: Node, names: Mapping[Loc, str], keys: bool) -> Node:
    if () in names:
        return node if keys else replace(node, value=names[()])
    below: dict[str | int, dict[Loc, str]] = {}
    for loc, name in names.items():
        below.setdefault(loc[0], {})[loc[1:]] = name

    def changed(step: str | int, inner: Node) -> Node:
        return _respelt(inner, below[step], keys) if step in below else inner

    if isinstance(node.value, list):
        return replace(node, value=[changed(index, item) for index, item in enumerate(node.value)])
    if isinstance(node.value, dict):
        entries = node.value.items()
        return replace(node, value={names.get((k,), k) if keys else k: changed(k, inner) for k, inner in entries})
    return node


def _marked(node: Node, file: Path) -> Node:
    value = node.value
    if isinstance(value, dict):
        value = {key: _marked(inner, file) for key, inner in value.items()}
    elif isinstance(value, list):
        value = [_marked(inner, file) for inner in value]
    return Node(node.line, value, node.height, node.file or file)


def read_yaml(path: Path, text: str | None = None) -> Document:
    """`text` stands in for what the file holds. Raises BadFile if it is unreadable, not plain YAML or past a limit."""
    return Document(path, *parse(path, read_text(path) if text is None else text))
