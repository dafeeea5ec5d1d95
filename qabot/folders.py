"""Folders that are written whole, renamed into place, and checked before they are trusted."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import xxhash

from qabot.errors import QabotError

SEAL = "checksums.json"
_UNFINISHED = ".unfinished"


def digest(value: Any) -> str:
    """A short, stable name for any JSON value."""
    return xxhash.xxh3_64_hexdigest(json.dumps(value, sort_keys=True, default=str).encode())


def checksum(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, xxhash.xxh3_64).hexdigest()


def is_sound(folder: Path) -> bool:
    """Whether every file is as it was written."""
    try:
        sealed = json.loads((folder / SEAL).read_bytes())
        return bool(sealed) and all(checksum(folder / name) == sealed[name] for name in sealed)
    except (OSError, ValueError, TypeError):
        return False


@contextmanager
def locked(parent: Path) -> Iterator[None]:
    """One writer at a time in `parent`. The system frees the lock of a killed process."""
    from filelock import FileLock

    parent.mkdir(parents=True, exist_ok=True)
    with FileLock(parent / ".lock"):
        yield


@contextmanager
def writing(folder: Path) -> Iterator[Path]:
    """Yield an empty folder that becomes `folder` once filled. Call it under `locked`."""
    draft = folder.with_name(_UNFINISHED)
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        yield draft
        sums = {file.name: checksum(file) for file in sorted(draft.iterdir())}
        (draft / SEAL).write_text(json.dumps(sums))
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def write_record(file: Path, version: int, record: dict[str, Any]) -> None:
    """Write a small JSON file so that readers see all of the old one or all of the new."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(file.name + _UNFINISHED)
    with draft.open("w", encoding="utf-8") as stream:
        json.dump({"format": version, **record}, stream)
        stream.flush()
        os.fsync(stream.fileno())
    draft.replace(file)


def read_record(file: Path, version: int) -> dict[str, Any]:
    """What `write_record` wrote, or nothing if the file is not there."""
    try:
        record = json.loads(file.read_bytes())
        stored = record["format"]
    except FileNotFoundError:
        return {}
    except (ValueError, KeyError, TypeError):
        raise QabotError(f"{file} is damaged. Restore it from a backup, or delete it.") from None
    if stored != version:
        raise QabotError(f"{file} has format {stored}; this qabot reads {version}. Upgrade qabot.")
    return record
