"""From a file or a folder to a bank."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from qabot.bank.model import Bank
from qabot.errors import FileError
from qabot.user_files import refusal

if TYPE_CHECKING:
    from qabot.settings import Settings

YAML_SUFFIXES = (".yml", ".yaml")


def bank_files(path: Path) -> list[Path]:
    """The files that make up the bank, in the order they are read."""
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in YAML_SUFFIXES
        and file.stem != "config"
        and not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)
    )


def reading_options(settings: "Settings") -> dict[str, Any]:
    """Each setting that changes how the files are read."""
    return {"encoding": settings.encoding}


def read_bank(path: Path, settings: "Settings") -> Bank:
    """Read every file, then raise one `FileError` with all that is wrong in them."""
    from qabot.bank.drafts import Draft
    from qabot.bank.yaml_file import read_yaml_file

    draft = Draft()
    for file in bank_files(path):
        try:
            read_yaml_file(file, settings.encoding, draft)
        except FileError as error:
            draft.errors += error.problems
            draft.partial = True
    bank = draft.finish()
    if not bank.entries:
        raise refusal(path, "The bank has no entries.", "Add a question and its answer.")
    return bank
