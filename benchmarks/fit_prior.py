"""Refit qabot/confidence/prior.json on dev data: `python -m benchmarks.fit_prior`."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import torch

from benchmarks.datasets import arguments
from benchmarks.dev_tasks import dev_tasks
from qabot.building.fitting import default_encoder, fit
from qabot.building.tuning import Observation, first_entry, observe_cases, padded
from qabot.confidence.model import CONTEXT, PRIOR_FILE, Model, Prior, Tuning, regimes, shipped_prior
from qabot.encoder import load_encoder
from qabot.progress import track
from qabot.ranking.measures import SIGNALS
from qabot.settings import Settings

RANKING_DECAY = 2e-5
PRESENCE_DECAY = 7e-4
UNITS = 12
# Blurs what describes a bank, or the network would learn to know each dev bank by it.
BANK_NOISE = 0.5

Weighted = Sequence[tuple[Observation, float]]


def main() -> None:
    observed = list(observe_all(arguments(__doc__).parse_args().data))
    write(fit_prior(weigh(observed)))


def observe_all(data: Path) -> Iterator[tuple[str, list[Observation]]]:
    encoders = {}
    for family, task, name in track(list(dev_tasks(data)), "Asking the dev questions"):
        name = name or default_encoder(task.bank)
        encoders[name] = load_encoder(name)
        engine = fit(task.bank, encoders[name], Settings(), held_out=[])
        yield family, observe_cases(engine, task.cases)


def weigh(observed: Sequence[tuple[str, list[Observation]]]) -> Weighted:
    """A family or a task counts by the square root of its size, so that no large one rules."""
    totals: Counter[str] = Counter()
    for family, observations in observed:
        totals[family] += round(len(observations) ** 0.5)
    return [
        (observation, (len(observations) * totals[family]) ** -0.5)
        for family, observations in observed
        for observation in observations
    ]


def fit_prior(weighted: Weighted) -> Prior:
    ranked = replace(shipped_prior(), ranking=_fit_ranking(weighted))
    return _fit_presence(ranked, weighted)


def write(prior: Prior) -> None:
    lines = (
        f'"{name}": {json.dumps(a.astype(float).round(5).tolist())}'
        for name, a in asdict(prior).items()
    )
    PRIOR_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def _fit_ranking(weighted: Weighted) -> np.ndarray:
    seen, weights = zip(*((o, w) for o, w in weighted if o.right is not None), strict=True)
    signals = torch.tensor(padded([o.evidence.signals for o in seen], 0))
    leanings = torch.tensor(padded([o.evidence.leanings for o in seen], -1e4))
    kinds = torch.tensor(np.array([regimes(o.evidence.context) for o in seen]))
    right, shares = torch.tensor([o.right for o in seen]), _shares(weights)
    ranking = torch.zeros(kinds.shape[1], len(SIGNALS), requires_grad=True)

    def loss() -> torch.Tensor:
        scores = (signals @ (kinds @ ranking)[..., None])[..., 0] + leanings
        losses = torch.nn.functional.cross_entropy(scores, right, reduction="none")
        return shares @ losses + RANKING_DECAY * ranking.square().sum()

    _minimise(loss, [ranking])
    return ranking.detach().numpy()


def _fit_presence(prior: Prior, weighted: Weighted) -> Prior:
    model = Model(Tuning(), SIGNALS, prior)
    raw, first_share, right = map(
        np.array, zip(*(first_entry(model, o) for o, _ in weighted), strict=True)
    )
    mean, spread = raw.mean(0), raw.std(0) + 1e-6
    features = torch.tensor((raw - mean) / spread).float()
    ceiling, targets = torch.tensor(first_share).float(), torch.tensor(right).float()
    shares = _shares([weight for _, weight in weighted])
    torch.manual_seed(0)
    of_bank = [2 * len(SIGNALS) + CONTEXT.index(name) for name in ("depth", "crowding", "breadth")]
    features[:, of_bank] += BANK_NOISE * torch.randn(len(features), len(of_bank))
    hidden, output = torch.nn.Linear(len(mean), UNITS), torch.nn.Linear(UNITS, 1)
    direct = torch.zeros(len(mean), requires_grad=True)

    def loss() -> torch.Tensor:
        odds = output(hidden(features).tanh())[:, 0] + features @ direct
        chances = (odds.sigmoid() * ceiling).clamp(1e-6, 1 - 1e-6)
        losses = torch.nn.functional.binary_cross_entropy(chances, targets, reduction="none")
        size = sum(part.square().sum() for part in (hidden.weight, output.weight, direct))
        return shares @ losses + PRESENCE_DECAY * size

    _minimise(loss, [*hidden.parameters(), *output.parameters(), direct])
    into, straight = hidden.weight.detach().numpy() / spread, direct.detach().numpy() / spread
    return replace(
        prior,
        hidden=into.T,
        hidden_bias=hidden.bias.detach().numpy() - into @ mean,
        output=output.weight.detach().numpy()[0],
        direct=straight,
        bias=np.array(output.bias.item() - straight @ mean),
    )


def _shares(weights: Sequence[float]) -> torch.Tensor:
    return torch.tensor(weights) / sum(weights)


def _minimise(loss: Callable[[], torch.Tensor], parameters: list[torch.Tensor]) -> None:
    optimiser = torch.optim.LBFGS(
        parameters, max_iter=300, history_size=20, line_search_fn="strong_wolfe"
    )

    def step() -> torch.Tensor:
        optimiser.zero_grad()
        value = loss()
        value.backward()
        return value

    optimiser.step(step)


if __name__ == "__main__":
    main()
