"""A spreadsheet that was made editable stays in place, and `faq.xlsx.yml` is read in its stead."""

from pathlib import Path

from qabot.errors import Place, Problem
from qabot.folders import checksum
from qabot.user_files import read_text


def stand_in_for(sheet: Path) -> Path:
    return sheet.with_name(f"{sheet.name}.yml")


def has_stand_in(sheet: Path) -> bool:
    return sheet.suffix.lower() not in (".yml", ".yaml") and stand_in_for(sheet).is_file()


def heading_for(sheet: Path) -> str:
    """The comment that opens a stand-in. Its checksum tells whether the sheet has changed since."""
    return (
        "# This file is read in place of the spreadsheet it is named after.\n"
        f"# Delete it to go back to the spreadsheet ({checksum(sheet)}).\n\n"
    )


def unread_changes(sheet: Path, encoding: str) -> list[Problem]:
    stand_in = stand_in_for(sheet)
    if checksum(sheet) in read_text(stand_in, encoding):
        return []
    cause = f"Changes to this file are not read, as {stand_in.name} stands in for it."
    fix = "Upload it in the console to bring them in. From then on, use the YAML file alone."
    return [Problem(Place(str(sheet)), cause, fix)]
