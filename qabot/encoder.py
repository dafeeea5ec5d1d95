"""The dual encoder as it serves: a sentence-transformers model exported to ONNX Runtime."""

import json
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar
from weakref import WeakValueDictionary

import numpy as np
import onnxruntime
from platformdirs import user_cache_path
from tokenizers import Tokenizer

from qabot.folders import digest, is_sound

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FORMAT = 1
_ONE_LANGUAGE_VOCABULARY = 100_000

Role = Literal["query", "document"]
Item = TypeVar("Item")
Result = TypeVar("Result")


class Encoding(NamedTuple):
    """What one pass yields."""

    vector: np.ndarray  # [dimension], unit length
    tokens: np.ndarray  # [tokens, width], each of unit length
    norms: np.ndarray  # [tokens], the lengths they had, which say how much each token counts
    ids: list[int]


class Encoder:
    """Encodes one text a run, on one thread.

    Int8 scales are taken from the whole input, so a batch would make a text's vector depend on
    its neighbours; and a short text is done before a second thread has woken.
    """

    def __init__(self, folder: Path) -> None:
        described = json.loads((folder / "encoder.json").read_bytes())
        self.key = folder.name
        self.name: str = described["name"]
        self.prompts: dict[Role, str] = described["prompts"]
        self.unknown_id: int | None = described["unknown_id"]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.is_multilingual = self._tokenizer.get_vocab_size(False) > _ONE_LANGUAGE_VOCABULARY
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False  # patterns are kept per input length, and never freed
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(
            folder / "model.onnx", options, providers=["CPUExecutionProvider"]
        )

    def encode(self, text: str, role: Role = "query") -> Encoding:
        ids = self._tokenizer.encode(self.prompts[role] + text).ids
        vector, tokens, norms = self._session.run(None, {"ids": np.array([ids], np.int64)})
        return Encoding(vector[0], tokens[0], norms[0], ids)

    def is_too_long(self, text: str) -> bool:
        """Whether the end of the text would go unread."""
        return bool(self._tokenizer.encode(self.prompts["query"] + text).overflowing)

    def knows(self, word: str) -> bool:
        """Whether the word is common enough to have a token of its own."""
        return len(self._tokenizer.encode(word, add_special_tokens=False)) == 1


def in_parallel(
    work: Callable[[Item], Result], items: Sequence[Item], threads: int | None
) -> Iterator[Result]:
    """`map` over the cores, for work that is mostly the encoder, which releases the GIL."""
    chunks = [items[start : start + 16] for start in range(0, len(items), 16)]
    pool = ThreadPoolExecutor(threads or os.cpu_count())
    try:
        for results in pool.map(lambda chunk: [work(item) for item in chunk], chunks):
            yield from results
    finally:
        pool.shutdown(cancel_futures=True)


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
