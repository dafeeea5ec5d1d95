"""Matchers named in the config, as signals that join the reranking.

A name is one of the library's, or "package.module:Class" for a `Signal` or a matcher of your own.
The library is reached by name, and only when it is needed, so that asking stays free of torch.
"""

import pkgutil
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from qabot.errors import QabotError
from qabot.folders import SEAL, checksum
from qabot.ranking.signal import Signal

_LIBRARY = "qabot.training.ranking.plug_in:signal_for"


def load_signals(names: Sequence[str], state: Path | None) -> list[Signal]:
    """`state` is the bank's own folder, where its trained matchers are."""
    return [_load(name, state) for name in dict.fromkeys(names)]


def stamp(names: Sequence[str], state: Path) -> list[tuple[str, str | None]]:
    """A value that changes when one of these is trained again."""
    seals = {name: matcher_folder(state, name) / SEAL for name in names}
    return [(name, checksum(seal) if seal.exists() else None) for name, seal in seals.items()]


def matcher_folder(state: Path, name: str) -> Path:
    return state / "matchers" / quote(name, safe="+")


def import_class(path: str) -> type:
    """The class at "package.module:Class", installed or under the current folder."""
    if not path.startswith("qabot.") and (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        found = pkgutil.resolve_name(path)
    except (ImportError, AttributeError, ValueError) as error:
        raise QabotError(
            f"The matcher {path} cannot be imported: {error}. Name it as package.module:Class, "
            "and install the package or run qabot from the folder that holds it."
        ) from error
    if not isinstance(found, type):
        raise QabotError(f"The matcher {path} is not a class. Name it as package.module:Class.")
    return found


def _load(name: str, state: Path | None) -> Signal:
    if ":" in name and "+" not in name and hasattr(kind := import_class(name), "scores"):
        signal = kind()
        if not hasattr(signal, "name"):
            signal.name = name
        return signal
    return pkgutil.resolve_name(_LIBRARY)(name, state and matcher_folder(state, name))
