"""Results kept a row at a time, so that a long benchmark can be stopped and taken up again."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any


def measured(file: Path | None, name: str, measure: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """The row of this name in `file`, measured and appended if it is not there."""
    lines = file.read_text(encoding="utf-8").splitlines() if file and file.exists() else []
    for row in map(json.loads, lines):
        if row["name"] == name:
            return row
    row = {"name": name, **measure()}
    if file:
        with file.open("a", encoding="utf-8") as results:
            print(json.dumps(row), file=results)
    return row
