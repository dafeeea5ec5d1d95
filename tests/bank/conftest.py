from textwrap import dedent

import pytest

from qabot.bank.reading import read_bank
from qabot.errors import FileError
from qabot.settings import Settings


@pytest.fixture
def read(tmp_path):
    """Save text or bytes under a name, and read that as a bank."""

    def read(content, name="faq.yml", **settings):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return read_bank(path, Settings(**settings))

    return read


@pytest.fixture
def errors(read):
    """As `read`, for a file that must be refused: the line and the words of each error."""

    def errors(*file, **settings):
        with pytest.raises(FileError) as refused:
            read(*file, **settings)
        return [(p.place.line, f"{p.cause} {p.fix}") for p in refused.value.problems]

    return errors
