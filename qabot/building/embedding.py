"""Encoding a bank's passages, except those that an earlier build has encoded."""

from array import array
from collections.abc import Iterable

import numpy as np

from qabot.arrays import offsets, spans, to_int8, unit
from qabot.building.passages import Passage
from qabot.encoder import Encoder, Encoding
from qabot.index.encodings import Encodings
from qabot.progress import track
from qabot.runtime import in_parallel

# Texts that are gone stay stored, which saves copying, until they are this share of the whole.
_MOST_UNUSED = 0.3


def embed(
    passages: Iterable[Passage], encoder: Encoder, earlier: Encodings | None, threads: int | None
) -> Encodings:
    wanted = {passage.key: passage for passage in passages}
    parts = []
    if earlier is not None:
        used = np.isin(earlier.keys, np.fromiter(wanted, np.uint64))
        parts.append(earlier if used.mean() > 1 - _MOST_UNUSED else _keep(earlier, used))
        for key in earlier.keys[used].tolist():
            del wanted[key]
    if wanted:
        parts.append(_encode(wanted, encoder, threads))
    return parts[0] if len(parts) == 1 else _join(*parts)


def _encode(passages: dict[int, Passage], encoder: Encoder, threads: int | None) -> Encodings:
    def encode(passage: Passage) -> Encoding:
        return encoder.encode(passage.text, passage.role)

    # These grow in place. Joining an array for each text would take the memory twice.
    vectors, means, tokens, norms, ids = array("b"), array("b"), array("b"), array("f"), array("i")
    starts, encoded = [0], in_parallel(encode, list(passages.values()), threads)
    for encoding in track(encoded, "Embedding", len(passages)):
        vectors.frombytes(to_int8(encoding.vector).tobytes())
        means.frombytes(to_int8(unit(encoding.norms @ encoding.tokens)).tobytes())
        tokens.frombytes(to_int8(encoding.tokens).tobytes())
        norms.frombytes(encoding.norms.tobytes())
        ids.extend(encoding.ids)
        starts.append(len(ids))
    return Encodings(
        np.fromiter(passages, np.uint64),
        np.asarray(vectors).reshape(len(passages), -1),
        np.asarray(means).reshape(len(passages), -1),
        np.array(starts),
        np.asarray(tokens).reshape(len(ids), -1),
        np.asarray(norms),
        np.asarray(ids),
    )


def _keep(whole: Encodings, kept: np.ndarray) -> Encodings:
    lengths = np.diff(whole.starts)[kept]
    at = spans(whole.starts[:-1][kept], lengths)
    by_text = whole.keys[kept], whole.vectors[kept], whole.means[kept]
    return Encodings(*by_text, offsets(lengths), whole.tokens[at], whole.norms[at], whole.ids[at])


def _join(first: Encodings, second: Encodings) -> Encodings:
    arrays = vars(second) | {"starts": second.starts[1:] + first.starts[-1]}
    return Encodings(**{name: np.concatenate([vars(first)[name], a]) for name, a in arrays.items()})
