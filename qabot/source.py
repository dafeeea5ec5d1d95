"""Which bank is meant, and where its builds and calibration are kept."""

import os
from dataclasses import dataclass
from difflib import get_close_matches
from hashlib import sha256
from pathlib import Path

from qabot.errors import QabotError
from qabot.settings import Settings


@dataclass(frozen=True, slots=True)
class Source:
    """A bank's file or folder. `state` is a folder under `settings.home` that is its alone."""

    name: str
    path: Path
    state: Path


def find_source(bank: str | Path | None, settings: Settings) -> Source:
    """The bank given, else QABOT_BANK, else the config's `bank`, else its only bank."""
    wanted = bank or os.environ.get("QABOT_BANK") or settings.bank or _only_bank(settings)
    named = isinstance(wanted, str) and wanted in settings.banks
    path = absolute(settings.banks[str(wanted)] if named else wanted)
    if not path.exists():
        raise QabotError(_missing(str(wanted), path, settings))
    names = [str(wanted)] if named else [n for n, p in settings.banks.items() if p == path]
    return Source(names[0] if names else path.stem, path, _state(path, settings))


def absolute(path: str | Path, start: Path = Path()) -> Path:
    """Links are left unresolved, so that repointing one keeps the bank's state."""
    return Path(os.path.normpath((start / os.path.expanduser(path)).absolute()))  # noqa: PTH111


def _only_bank(settings: Settings) -> str:
    if len(settings.banks) == 1:
        return next(iter(settings.banks))
    if settings.banks:
        raise QabotError(
            f"The config has several banks: {', '.join(settings.banks)}. "
            "Choose one with --bank NAME, or set `bank:` in the config."
        )
    raise QabotError(
        "No bank was given. Run `qabot init` to start from an example, "
        "or point at your own file or folder with --bank PATH."
    )


def _missing(wanted: str, path: Path, settings: Settings) -> str:
    if wanted in settings.banks:
        return f"The bank {wanted} should be at {path}, but nothing is there. Correct `banks:`."
    cause = f"There is no bank called {wanted}, and no file or folder at {path}."
    beside = [str(Path(wanted).parent / file.name) for file in path.parent.glob("[!.]*")]
    same_stem = [name for name in sorted(beside) if Path(name).stem == path.stem]
    if likely := same_stem or get_close_matches(wanted, [*settings.banks, *beside], 1, 0.8):
        return f"{cause} Did you mean {likely[0]}?"
    return f"{cause} The config has: {', '.join(settings.banks)}." if settings.banks else cause


def _state(path: Path, settings: Settings) -> Path:
    """A bank that would move along with the home folder is known by its way from there."""
    home = absolute(settings.home)
    project = home.parent
    if settings.config_file and home.is_relative_to(settings.config_file.parent):
        project = settings.config_file.parent
    known_as = Path(os.path.relpath(path, home)) if path.is_relative_to(project) else path
    digest = sha256(os.fsencode(known_as.as_posix())).hexdigest()[:12]
    # The project folder itself may be the bank, and may be renamed.
    label = "bank" if path == project else path.stem[:40]
    return home / "banks" / f"{label}-{digest}"
