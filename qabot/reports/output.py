"""Where a command may write what it makes."""

from pathlib import Path

from qabot.errors import QabotError


def prepare_output(output: Path | None, start: str) -> None:
    """Before the long work: a file may be replaced only if it has the `start` that we give it."""
    if output is None:
        return
    if output.is_dir() or (output.is_file() and not _starts_with(output, start)):
        raise QabotError(f"Writing to {output} would destroy what is there. Choose another name.")
    output.parent.mkdir(parents=True, exist_ok=True)


def _starts_with(file: Path, start: str) -> bool:
    with file.open(encoding="utf-8", errors="replace") as text:
        return text.read(len(start)) in (start, "")
