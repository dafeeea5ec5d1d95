"""Fitting the Poly-encoder to a bank, with the encoder frozen."""

import numpy as np

from qabot.arrays import STEP, unit
from qabot.bank import Bank
from qabot.building.indexing import question_means
from qabot.index.index import Index
from qabot.index.rows import QUESTION
from qabot.ranking.measures import PolyEncoder, token_states
from qabot.ranking.poly import poly_scores

CODES = 16
# Tuned on the dev sets of `benchmarks.fit_prior`.
EPOCHS = 10
FEWEST_STEPS, MOST_STEPS = 60, 400
BATCH = 128
CODE_RATE, ENTRY_RATE = 0.01, 0.002
TOKEN_DROP = 0.1
MOST_TOKENS = 32
MOST_RIVALS = 256
# With fewer second phrasings than this there is nothing to learn that the centroids don't say.
FEWEST_EXTRA_QUESTIONS = 50
# An entry whose centroid an edit has moved further than this starts afresh.
_SAME_ENTRY_COSINE = 0.9


def unfitted(index: Index) -> PolyEncoder:
    """Blank codes and entries at their centroids: the same scores as the dual encoder's."""
    centroids = unit(question_means(index.rows, index.encodings.means[index.rows.texts]))
    codes = np.zeros((1, centroids.shape[1]), np.float32)
    return PolyEncoder(codes, centroids * PolyEncoder.SCALE)


def carried_over(bank: Bank, index: Index, earlier: tuple[Bank, Index, PolyEncoder]) -> PolyEncoder:
    """What was learnt, for the entries that are still much what they were. It needs no torch."""
    old_bank, old_index, fitted = earlier
    vectors, old_starts = unfitted(index).vectors, unfitted(old_index).vectors
    old_numbers = {entry.id: number for number, entry in enumerate(old_bank.entries)}
    pairs = [(n, old_numbers[e.id]) for n, e in enumerate(bank.entries) if e.id in old_numbers]
    new, old = np.array(pairs, np.int64).reshape(-1, 2).T
    same = (vectors[new] * old_starts[old]).sum(1) > _SAME_ENTRY_COSINE * PolyEncoder.SCALE**2
    vectors[new[same]] += (fitted.vectors - old_starts)[old[same]]
    return PolyEncoder(fitted.codes, vectors)


def fit_poly(bank: Bank, index: Index) -> PolyEncoder:
    start, rows = unfitted(index), index.rows
    count = len(bank.entries)
    asked = np.flatnonzero((rows.kinds == QUESTION) & (rows.entries < count))
    if len(asked) - count < FEWEST_EXTRA_QUESTIONS or count < 2:
        return start
    import torch

    random = np.random.default_rng(0)
    # Blank codes would all get the same gradient, and stay one code.
    codes = torch.tensor(random.normal(0, 0.02, (CODES, start.codes.shape[1])).astype(np.float32))
    vectors = torch.tensor(start.vectors[:count])
    optimiser = torch.optim.Adam(
        [
            {"params": [codes.requires_grad_()], "lr": CODE_RATE},
            {"params": [vectors.requires_grad_()], "lr": ENTRY_RATE * PolyEncoder.SCALE},
        ],
        fused=True,
    )
    # Large entries would otherwise learn to take the small ones' questions.
    chances = np.bincount(rows.entries[asked])[rows.entries[asked]] ** -0.5
    steps = int(np.clip(EPOCHS * len(asked) // BATCH, FEWEST_STEPS, MOST_STEPS))
    for batch in random.choice(asked, (steps, BATCH), p=chances / chances.sum()):
        tokens, mask = map(torch.from_numpy, _batch(index, rows.texts[batch], random))
        rivals = random.choice(count, min(count, MOST_RIVALS), replace=False)
        candidates, targets = np.unique(np.append(rows.entries[batch], rivals), return_inverse=True)
        with torch.enable_grad():
            logits = poly_scores(torch, codes, tokens, mask, vectors[torch.from_numpy(candidates)])
            loss = torch.nn.functional.cross_entropy(logits, torch.from_numpy(targets[:BATCH]))
            optimiser.zero_grad()
            loss.backward()
        optimiser.step()
    start.vectors[:count] = vectors.detach().numpy()
    return PolyEncoder(codes.detach().numpy(), start.vectors)


def _batch(
    index: Index, texts: np.ndarray, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Padded token states, with some dropped."""
    encodings = index.encodings
    starts, ends = encodings.starts[texts, None], encodings.starts[texts + 1, None]
    places = starts + np.arange(min((ends - starts).max(), MOST_TOKENS))
    is_real, places = places < ends, np.minimum(places, ends - 1)
    counts = is_real.sum(1, np.float32)[:, None, None]
    states = token_states(
        encodings.tokens[places] * STEP, encodings.norms[places] * is_real, counts
    )
    kept = is_real & (random.random(places.shape) > TOKEN_DROP)
    kept[:, 0] = True
    return states, kept
