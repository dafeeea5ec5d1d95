"""A trained matcher on disk: its arrays as safetensors, the rest as JSON. Nothing is pickled."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from safetensors.numpy import load_file, save_file

from qabot import folders
from qabot.errors import QabotError
from qabot.training.matchers import Matcher, create

FORMAT = 1
DESCRIPTION, ARRAYS = "matcher.json", "arrays.safetensors"


class Saved(NamedTuple):
    matcher: Matcher
    # A digest of each query it was trained or chosen on, and so is no fair test of it.
    seen: frozenset[str]


def save(matcher: Matcher, folder: Path, seen: Iterable[str] = ()) -> None:
    state = matcher.state()
    arrays = {name: it for name, it in state.items() if isinstance(it, np.ndarray)}
    description = {
        "format": FORMAT,
        "matcher": matcher.name,
        "encoder": matcher.encoder,
        "state": {name: it for name, it in state.items() if name not in arrays},
        "seen": sorted(seen),
    }
    with folders.locked(folder.parent), folders.writing(folder) as draft:
        # safetensors writes an array's memory as it lies, whatever its strides.
        save_file(
            {name: np.require(it, requirements="C") for name, it in arrays.items()}, draft / ARRAYS
        )
        (draft / DESCRIPTION).write_text(json.dumps(description), encoding="utf-8")


def load(folder: Path) -> Saved:
    if not folders.is_sound(folder):
        raise QabotError(f"The matcher in {folder} is damaged. Train it again.")
    description = json.loads((folder / DESCRIPTION).read_bytes())
    if description["format"] != FORMAT:
        raise QabotError(f"The matcher in {folder} is from another version. Train it again.")
    matcher = create(description["matcher"], description["encoder"])
    matcher.restore(description["state"] | load_file(folder / ARRAYS))
    return Saved(matcher, frozenset(description["seen"]))
