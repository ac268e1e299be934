"""A YAML file's bytes as text, and the parser's complaints about that text in the words of someone editing it."""

import codecs
import re
from pathlib import Path

import yaml

from game.board import BadFile, Problem
from game.files.disk import read_whole

MOST_BYTES = 2**19
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
FALSE_SPACE = re.compile("(?:^[ -]*|:)[\xa0\u2000-\u200b\u202f\u3000]")
"""What looks like a space where YAML needs one, as in text copied from a web page."""
RETYPE_THE_SPACE = "A no-break or other special space stands where a plain one belongs. Type the spaces again."

# UTF-32 comes first: one of its marks begins with one of UTF-16's.
_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_QUOTE_IT = "Put quotes round text that starts with a sign such as - * & ! % @, or has ': ' in it."
# Keyed by a word that libyaml and PyYAML both use for the fault.
_SYNTAX_ADVICE = {
    "quoted scalar": "Check that each quote is closed; in double quotes, write a backslash as \\\\.",
    "flow": "Check the commas, and that each [ and { is closed.",
    "simple key": "Write a key as 'name: value', with a space after the colon.",
    "mapping values": f"Check the indentation. {_QUOTE_IT}",
    "block mapping": "Check that the line is indented like the others of its group.",
    "block collection": "Check that the line is indented like the others of its list.",
}


def read_text(path: Path) -> str:
    raw = read_whole(path, MOST_BYTES)
    encoding = next((name for marks, name in _ENCODINGS if raw.startswith(marks)), "utf-8")
    try:
        text = raw.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = _last_line(raw[: error.start].decode(encoding, "replace"))
        raise BadFile(Problem(path, line, f"This is not {encoding.upper()} text. Save the file as UTF-8.")) from None
    if found := UNPRINTABLE.search(text):
        cause = f"The control character U+{ord(found[0]):04X} is not allowed. Save the file as plain UTF-8 text."
        raise BadFile(Problem(path, _last_line(text[: found.start()]), cause))
    return text


def _last_line(text: str) -> int:
    return len(_LINE_BREAK.findall(text)) + 1


def explain_syntax(text: str, error: yaml.MarkedYAMLError, reached: int) -> tuple[int, str]:
    """The line and the cause. `reached` is the last line that was read."""
    lines = _LINE_BREAK.split(text.rstrip(" \r\n"))
    line = min(error.problem_mark.line + 1 if error.problem_mark else reached, len(lines))
    start = error.context_mark.line + 1 if error.context_mark else line
    wording = f"{error.context} {error.problem}"
    if "tab " in wording or "'\\t'" in wording or _indented_with_tab(lines[line - 1]):
        later = [number for number, each in enumerate(lines[line:], line + 1) if _indented_with_tab(each)]
        others = f" Later lines indented with tabs: {', '.join(map(str, later[:20]))}." if later else ""
        return line, f"A tab is not allowed here. Use spaces.{others}"
    for suspect in sorted({min(reached, line), min(start, line), line}):
        if lines[suspect - 1].lstrip().startswith("```"):
            return suspect, "The lines of ``` round a copied example are no part of it. Remove them."
        if FALSE_SPACE.search(lines[suspect - 1]):
            return suspect, RETYPE_THE_SPACE
    if "simple key" in wording or "quoted scalar" in wording:
        # The parser notices only further down that a key or a quote never ended.
        line = start
    within = f", in what starts on line {start}" if start < line else ""
    advice = next((advice for word, advice in _SYNTAX_ADVICE.items() if word in wording), _QUOTE_IT)
    return line, f"This is not valid YAML: {error.problem}{within}. {advice}"


def _indented_with_tab(line: str) -> bool:
    return line.lstrip(" ").startswith("\t")
