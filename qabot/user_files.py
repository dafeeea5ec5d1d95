"""Files that a user named, with a message for each way that reading or writing goes wrong."""

import codecs
import io
import os
from collections.abc import Iterator
from pathlib import Path

from qabot.errors import FileError, Place, Problem

MAX_FILE_BYTES = 100 * 2**20
STREAMED_ABOVE_BYTES = 8 * 2**20


def refusal(file: object, cause: str, fix: str = "", line: int = 0) -> FileError:
    """The error for a file that cannot be read any further."""
    return FileError([Problem(Place(str(file), line), cause, fix)])


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            fits = path.stat().st_size <= MAX_FILE_BYTES
            # A pipe reports no size, so the read is bounded too.
            data = file.read(MAX_FILE_BYTES + 1) if fits else b""
    except FileNotFoundError:
        raise refusal(path, "There is no such file.", "Check the path.") from None
    except OSError as error:
        raise refusal(path, f"The file cannot be read: {error.strerror}.") from None
    if not fits or len(data) > MAX_FILE_BYTES:
        limit = f"The file is over the limit of {MAX_FILE_BYTES // 2**20} MB."
        raise refusal(path, limit, "Split it into several files.")
    return data


def read_text(path: Path, encoding: str | None = None) -> str:
    """The file's text, without a byte order mark and with one kind of line end.

    `encoding` is the user's setting; leave it out for formats that are always UTF-8.
    """
    data = read_bytes(path)
    try:
        if encoding and not codecs.lookup(encoding).name.startswith("utf-8"):
            _refuse_utf8(path, data, encoding)
        text = data.decode(encoding or "utf-8")
    except LookupError:
        fix = "Use a name such as utf-8, gbk, big5, cp1252 or utf-16."
        raise refusal(path, f"There is no text encoding called {encoding!r}.", fix) from None
    except UnicodeDecodeError as error:
        raise _wrong_encoding(path, encoding, data.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:
        raise _wrong_encoding(path, encoding, text.count("\n", 0, text.index("\0")) + 1)
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    """As `read_text`, a line at a time, for files of any size."""
    if path.stat().st_size <= STREAMED_ABOVE_BYTES:
        yield from io.StringIO(read_text(path, encoding))
        return
    with path.open(encoding=encoding or "utf-8") as file:
        try:
            yield file.readline().removeprefix("\ufeff")
            yield from file
        except UnicodeError:
            raise _wrong_encoding(path, encoding, 0) from None


def check_free(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise refusal(path, "The file already exists.", "Choose another name, or add --force.")


def write_whole(path: Path, data: bytes) -> None:
    """A server that watches the file sees the old one or the new one, never a part."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with unfinished.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())  # Or a power cut could leave the name on an empty file.
        if path.exists():
            unfinished.chmod(path.stat().st_mode)
        unfinished.replace(path)
    except OSError as error:
        unfinished.unlink(missing_ok=True)
        raise refusal(path, f"The file cannot be written: {error.strerror}.") from None


def _wrong_encoding(path: Path, encoding: str | None, line: int) -> FileError:
    fix = "Save it as UTF-8"
    if encoding:
        fix += (
            " (in Excel, 'CSV UTF-8'), or name its encoding with `encoding: gbk` in config.yml or"
            " `qabot import --encoding gbk`. Chinese Windows saves gbk or big5, Western Windows"
            " cp1252, and 'Unicode text' is utf-16"
        )
    cause = f"The file's text encoding is not {(encoding or 'utf-8').upper()}."
    return refusal(path, cause, f"{fix}.", line)


def _refuse_utf8(path: Path, data: bytes, encoding: str) -> None:
    """Older encodings accept most UTF-8 bytes and turn them into nonsense without a word."""
    if not data.isascii() and data.decode(errors="ignore").encode() == data:
        fix = "Remove that setting, and save any other files as UTF-8 too."
        raise refusal(path, f"The file is UTF-8, but the encoding is set to {encoding}.", fix)
