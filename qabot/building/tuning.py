"""Moving the shipped prior by a bank's own evidence, and by labelled questions if it has any."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_softmax

from qabot.building.held_out import Probe, asked_of, probes
from qabot.cases import Case
from qabot.confidence.model import CORRECTED, Evidence, Model, Tuning, presence_features, softmax
from qabot.engine import Engine

# How firmly the prior holds, against one observation's log loss. Tuned on the dev sets of
# `benchmarks.fit_prior`.
WEIGHT_HOLD = 4.0
SELF_HOLD = 0.05
LABELLED_HOLD = 2.0
OUT_OF_SCOPE_WEIGHT = 0.5
CORRECTION_FREEDOM = 0.4  # how far one signal may move the presence, against the shift
_LEAST_SPREAD = 0.02
# Hidden questions come from large entries, so the bank alone would learn to favour those.
_FIXED = ("size", "tightness")


class Observation(NamedTuple):
    evidence: Evidence
    visible: np.ndarray  # [entries]
    right: int | None  # the place of the right entry on the shortlist
    in_scope: bool
    factors: np.ndarray  # [entries] from doubts


def observe(probe: Probe) -> Observation | None:
    """None where nothing is left to a weight: an exact match, or no entry to show."""
    case, engine, scope = probe
    look = engine.look(case.query, scope)
    entries = look.listed.entries
    visible = scope.visible[entries]
    if look.exact or not visible.any():
        return None
    wanted = engine.scopes.numbers.get(case.id or "")
    factors = np.ones(len(entries))
    factors[list(look.doubts)] = [doubt.factor for doubt in look.doubts.values()]
    right = entries.index(wanted) if wanted in entries else None
    return Observation(look.evidence, visible, right, case.id is not None, factors)


def tune(engine: Engine, labelled: Sequence[Case], held_out: Sequence[Case] | None) -> Tuning:
    """`held_out` questions stand in for the folds where the encoder was trained on the bank."""
    own = [*filter(None, map(observe, probes(engine) if held_out is None else ()))]
    own += observe_cases(engine, held_out or ())
    return refine(engine.model, own, observe_cases(engine, labelled))


def refine(model: Model, own: list[Observation], labelled: list[Observation]) -> Tuning:
    model = _fit_weights(model, own + labelled)
    model = _fit_presence(model, own, SELF_HOLD * len(own) + 10)
    return _fit_presence(model, labelled, LABELLED_HOLD).tuning


def observe_cases(engine: Engine, cases: Sequence[Case]) -> list[Observation]:
    return [*filter(None, map(observe, asked_of(engine, cases)))]


def first_entry(model: Model, observation: Observation) -> tuple[np.ndarray, float, bool]:
    """The presence features; the first visible entry's share; whether it is the right one."""
    shares = softmax(model.scores(observation.evidence))
    shown = shares * observation.factors * observation.visible
    features = presence_features(observation.evidence, shares)
    return features, shown.max(), shown.argmax() == observation.right


def padded(rows: Sequence[np.ndarray], filler: float) -> np.ndarray:
    """Arrays of different lengths, as one."""
    table = np.full((len(rows), max(map(len, rows)), *rows[0].shape[1:]), filler, np.float32)
    for at, row in enumerate(rows):
        table[at, : len(row)] = row
    return table


def _fit_weights(model: Model, observations: list[Observation]) -> Model:
    seen = [o for o in observations if o.right is not None]
    if not seen:
        return model
    free = [name not in (*_FIXED, *model.tuning.silenced) for name in model.names]
    signals = padded([o.evidence.signals for o in seen], 0)[..., free].astype(np.float64)
    scores = padded([model.scores(o.evidence) for o in seen], -1e4)
    is_right = np.arange(scores.shape[1]) == np.array([o.right for o in seen])[:, None]

    def loss(change: np.ndarray) -> tuple[float, np.ndarray]:
        logs = log_softmax(scores + signals @ change, axis=1)
        return -logs[is_right].sum(), np.einsum("oe,oes->s", np.exp(logs) - is_right, signals)

    change = _minimise(loss, sum(free), WEIGHT_HOLD)
    weights = dict(model.tuning.weights)
    for name, step in zip(np.array(model.names)[free].tolist(), change.tolist(), strict=True):
        weights[name] = weights.get(name, 0.0) + step
    return Model(replace(model.tuning, weights=weights), model.names, model.prior)


def _fit_presence(model: Model, observations: list[Observation], hold: float) -> Model:
    """Fit the confidence of the first visible entry to whether it is the right one."""
    if not observations:
        return model
    firsts = [first_entry(model, observation) for observation in observations]
    features, shares, right = map(np.array, zip(*firsts, strict=True))
    odds, signals = model.presence(features), features[:, :CORRECTED]
    centre, freedom = signals.mean(0), CORRECTION_FREEDOM / (signals.std(0) + _LEAST_SPREAD)
    levers = np.c_[model.prior.presence(features), np.ones(len(odds)), (signals - centre) * freedom]
    weights = np.array([1.0 if o.in_scope else OUT_OF_SCOPE_WEIGHT for o in observations])

    def loss(change: np.ndarray) -> tuple[float, np.ndarray]:
        presence = expit(odds + levers @ change)
        chance = np.clip(presence * shares, 1e-9, 1 - 1e-9)
        slopes = weights * (chance - right) * (1 - presence) / (1 - chance)
        losses = -np.log(np.where(right, chance, 1 - chance))
        return weights @ losses, slopes @ levers

    slope, shift, *steps = _minimise(loss, levers.shape[1], hold).tolist()
    corrections = freedom * steps
    tuning = replace(
        model.tuning,
        slope=model.tuning.slope + slope,
        shift=model.tuning.shift + shift - float(centre @ corrections),
        corrections=tuple((model.corrections + corrections).tolist()),
    )
    return Model(tuning, model.names, model.prior)


def _minimise(
    loss: Callable[[np.ndarray], tuple[float, np.ndarray]], size: int, hold: float
) -> np.ndarray:
    def held(change: np.ndarray) -> tuple[float, np.ndarray]:
        value, gradient = loss(change)
        return value + hold / 2 * change @ change, gradient + hold * change

    return minimize(held, np.zeros(size), jac=True, method="L-BFGS-B").x
