"""Builds a bank in another process, so that the server keeps its speed and never loads torch."""

import asyncio
import os
import pickle
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path

from qabot.connectors.server.logs import log_to_stderr
from qabot.errors import QabotError
from qabot.settings import Settings
from qabot.source import Source


async def build_apart(source: Source, settings: Settings) -> Path:
    """The build's folder. Progress and tracebacks go to the server's stderr."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        said, _ = await process.communicate(pickle.dumps((source, settings)))
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()
    if process.returncode:
        cause = said.decode() or f"The build stopped with status {process.returncode}."
        raise QabotError(cause)
    return Path(os.fsdecode(said))


def _main() -> None:
    from qabot.building.build import build

    log_to_stderr()
    source, settings = pickle.load(sys.stdin.buffer)
    try:
        with redirect_stdout(sys.stderr):
            folder = build(source, settings)
    except (QabotError, OSError) as error:
        sys.stdout.buffer.write(str(error).encode(errors="replace"))
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    sys.stdout.buffer.write(os.fsencode(folder))


if __name__ == "__main__":
    _main()
