"""The dual encoder as it serves: a sentence-transformers model exported to ONNX Runtime."""

import json
import os
import threading
from pathlib import Path
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

import numpy as np
from platformdirs import user_cache_path

from qabot.arrays import unit
from qabot.folders import digest, is_sound
from qabot.runtime import Runner
from qabot.tokens import Tokens

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FORMAT = 1
_ONE_LANGUAGE_VOCABULARY = 100_000

Role = Literal["query", "document"]


class Encoding(NamedTuple):
    """What one pass yields."""

    vector: np.ndarray  # [dimension], unit length
    tokens: np.ndarray  # [tokens, width], each of unit length
    norms: np.ndarray  # [tokens], the lengths they had, which say how much each token counts
    ids: list[int]


class Encoder:
    """Encodes one text a run.

    Int8 scales are taken from the whole input, so a batch would make a text's vector depend on
    its neighbours.
    """

    def __init__(self, folder: Path) -> None:
        described = json.loads((folder / "encoder.json").read_bytes())
        self.key = folder.name
        self.name: str = described["name"]
        self.prompts: dict[Role, str] = described["prompts"]
        self.unknown_id: int | None = described["unknown_id"]
        self._centres = [np.array(centre, np.float32) for centre in described.get("centres", ())]
        self._tokens = Tokens(folder / "tokenizer.json")
        self.is_multilingual = self._tokens.vocabulary_size > _ONE_LANGUAGE_VOCABULARY
        self.fixed_tokens = len(self._tokens.of(self.prompts["query"].strip()))
        self.runner = Runner(folder / "model.onnx")

    def encode(self, text: str, role: Role = "query") -> Encoding:
        ids = self._tokens.of(self.prompts[role] + text)
        vector, tokens, norms = self.runner.run(ids)
        if not self._centres:
            return Encoding(vector[0], tokens[0], norms[0], ids)
        states = tokens[0] * norms[0, :, None] - self._centres[1]
        lengths = np.linalg.norm(states, axis=1)
        return Encoding(unit(vector[0] - self._centres[0]), unit(states), lengths, ids)

    def is_too_long(self, text: str) -> bool:
        """Whether the end of the text would go unread."""
        return self._tokens.overflows(self.prompts["query"] + text)

    def knows(self, word: str) -> bool:
        """Whether the word is common enough to have a token of its own."""
        return len(self._tokens.of_word(word)) == 1


def export_folder(name: str) -> Path:
    """Where a model's export is kept. A local model whose files change gets a new one."""
    local = Path(name)
    files = sorted(local.rglob("*")) if local.is_absolute() else []
    stamp = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    cache = Path(os.environ.get("QABOT_CACHE") or user_cache_path("qabot"))
    return cache / "encoders" / f"{local.name}-{digest([FORMAT, name, stamp])}"


_loaded: WeakValueDictionary[Path, Encoder] = WeakValueDictionary()
_loading = threading.Lock()


def load_encoder(name: str) -> Encoder:
    """The process's one copy of a model, named as on the hub or by absolute path."""
    folder = export_folder(name)
    with _loading:
        encoder = _loaded.get(folder)
        if encoder is None:
            if not is_sound(folder):
                from qabot.building.export import export

                export(name, folder)
            encoder = _loaded[folder] = Encoder(folder)
    return encoder
