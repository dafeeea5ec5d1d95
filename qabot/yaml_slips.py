"""YAML syntax errors in plain words, mended where the fix is clear so that reading goes on."""

import json
import re
import time
from collections.abc import Iterator

import yaml
from yaml.reader import Reader

from qabot.errors import FileError, Place, Problem
from qabot.user_files import refusal

MAX_DEPTH = 50
# Each mend costs a parse of the whole file, so a large one gets fewer.
_MENDING_SECONDS = 3
ODD_COLON = r" *(：|:[\xa0\u3000]|:(?=[^\s/]))"
_ODD_KEY = re.compile(rf"^([ -]*(?!mailto|tel)[a-z_]+){ODD_COLON} *", re.MULTILINE)
_TIGHT_DASH = re.compile(r"^( *)-(?=[^\s-])")
_ODD_INDENT = re.compile(r"^[ -]*[\t\xa0\u3000][ \t\xa0\u3000]*(?=\S)", re.MULTILINE)
_VALUE = re.compile(r"^( *(?:- +)?[\w-]+: +| *- +)(?![|>][-+\d]* *$)(\S.*)")
QUOTE_IT = "Put the whole text in quotes."

_Mend = tuple[str, list[Problem]]


def mend(text: str, file: str) -> _Mend:
    """The text as it was probably meant, line for line, and the slips that were in it."""
    slips = [
        Problem(
            Place(file, line),
            f"There is an invisible control character here (U+{ord(found[0]):04X}).",
            "Delete it, or retype the line.",
        )
        for line, found in _lines_with(Reader.NON_PRINTABLE, text)
    ]
    text = Reader.NON_PRINTABLE.sub(" ", text)
    deadline = time.monotonic() + _MENDING_SECONDS
    error = _syntax_error(text)
    while error:
        if "nesting depth" in str(error.problem):
            raise too_deep(file, _line(error) + 1)
        best = None
        reached = _line(error)
        for mended, found in _mends(text, file, error):
            if time.monotonic() > deadline:
                break
            later = _syntax_error(mended)
            if later is None or _line(later) > reached:
                best = mended, found, later
                if later is None:
                    break
                reached = _line(later)
        if best is None:
            raise FileError([*slips, _unmended(file, error)])
        text, found, error = best
        slips += found
    return text, slips


def too_deep(file: str, line: int) -> FileError:
    cause = f"This is nested deeper than the limit of {MAX_DEPTH} levels."
    return refusal(file, cause, "Check the brackets and the indentation.", line)


def _syntax_error(text: str) -> yaml.MarkedYAMLError | None:
    try:
        yaml.CBaseLoader(text).raw_parse()
    except yaml.MarkedYAMLError as error:
        return error
    return None


def _line(error: yaml.MarkedYAMLError) -> int:
    """The line to blame, from 0. An unclosed quote or key is noticed long after it starts."""
    opened = error.context_mark and "block" not in (error.context or "")
    mark = error.context_mark if opened else error.problem_mark
    return mark.line if mark else 0


def _lines_with(pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, re.Match[str]]]:
    for number, line in enumerate(text.split("\n"), 1):
        if found := pattern.search(line):
            yield number, found


def _mends(text: str, file: str, error: yaml.MarkedYAMLError) -> Iterator[_Mend]:
    """Ways to read past the error, likeliest first. The one that reads furthest is taken."""
    at = _line(error)
    lines = text.split("\n")
    near = [n for n in range(min(at, len(lines) - 1), max(at - 4, -1), -1) if lines[n].strip()]

    # A keyboard or an editor makes these two slips on every line, so all are mended at once.
    if any(_ODD_INDENT.match(line) for line in lines[max(at - 1, 0) : at + 2]):
        odd = [number for number, _ in _lines_with(_ODD_INDENT, text)]
        kind = "a tab" if "\t" in lines[odd[0] - 1] else "a full-width or no-break space"
        more = f", like {len(odd) - 1:,} more below" if odd[1:] else ""
        cause = f"This line is indented with {kind}{more}."
        slip = Problem(Place(file, odd[0]), cause, "Indent with ordinary spaces.")
        for width in (2, 4, 8, 1):
            yield _indent_with_spaces(text, width), [slip]
    if any(_ODD_KEY.match(lines[n]) for n in near):
        keys = _lines_with(_ODD_KEY, text)
        slips = [odd_colon(Place(file, n), key[1].lstrip(" -"), key[2]) for n, key in keys]
        yield _ODD_KEY.sub(r"\1: ", text), slips

    for n in near:
        for line, cause, fix in _line_mends(lines[n]):
            mended = "\n".join([*lines[:n], line, *lines[n + 1 :]])
            yield mended, [Problem(Place(file, n + 1), cause, fix)]


def _indent_with_spaces(text: str, width: int) -> str:
    def spaces(indent: re.Match[str]) -> str:
        return indent[0].replace("\xa0", " ").replace("\u3000", "  ").expandtabs(width)

    return _ODD_INDENT.sub(spaces, text)


def odd_colon(place: Place, key: str, colon: str) -> Problem:
    """For a key followed by anything but an ordinary colon and space."""
    cause = {
        "：": f"The colon after `{key}` is a full-width one (：).",
        ":": f"There is no space after `{key}:`.",
    }.get(colon, f"The space after `{key}:` is a no-break or full-width one.")
    return Problem(place, cause, f"Type an ordinary colon and space: `{key}: `.")


def _line_mends(line: str) -> Iterator[tuple[str, str, str]]:
    if line.startswith("```"):
        yield "", "This line is a Markdown fence, not YAML.", "Delete it."
    if dash := _TIGHT_DASH.match(line):
        yield f"{dash[0]} {line[dash.end() :]}", "There is no space after the dash.", "Add one."
    if parts := _VALUE.match(line):
        start, value = parts[1], parts[2].rstrip()
        quoted = start + json.dumps(value, ensure_ascii=False)
        if value[0] in "\"'":
            fix = "Put single quotes around the whole text, and type any ' inside it twice."
            yield quoted, "The quotes or backslashes in this text do not read as YAML.", fix
        elif value[0] in "[]{}*&!|>%@`,?-":
            yield quoted, f"YAML cannot read text that starts with {value[0]}.", QUOTE_IT
        elif ": " in value or value.endswith(":"):
            yield quoted, "YAML reads the colon in this text as the start of a value.", QUOTE_IT
    indent = len(line) - len(line.lstrip(" "))
    for shift in (-1, 1, -2, 2):
        if indent + shift >= 0:
            fix = f"It probably wants {indent + shift} spaces before it, not {indent}."
            yield " " * (indent + shift) + line[indent:], "This line is out of line.", fix


def _unmended(file: str, error: yaml.MarkedYAMLError) -> Problem:
    said = ", ".join(filter(None, (error.context, error.problem)))
    fix = "Line it up with the lines like it, and put quotes around text that has punctuation."
    return Problem(Place(file, _line(error) + 1), f"This is not valid YAML ({said}).", fix)
