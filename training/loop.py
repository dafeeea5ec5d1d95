"""The training loop that pre-training and fine-tuning share.

A step's batch and random draws depend only on the seed, the step and the process. So a killed run
resumes exactly, with no data loader to wind forward.
"""

import math
import random
import sys
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import torch
from accelerate.utils import gather_object
from torch import nn

from qabot.errors import QabotError
from qabot.progress import track
from qabot.training.request import Request
from qabot.training.run import Curve, Run

CHECKPOINT_SECONDS = 30.0
CHECKPOINT_VERSION = 1
RATE = 1e-4
WARM_UP = 0.1  # of the schedule


class Objective(nn.Module):
    """What to learn: an encoder, any weights that help to train it, and their data."""

    dropout = False

    def usual_steps(self) -> int:
        raise NotImplementedError

    def save(self, folder: Path) -> None:
        raise NotImplementedError

    def rates(self, rate: float) -> list[tuple[Iterable[nn.Parameter], float]]:
        """Groups of weights, each with its learning rate."""
        return [(self.parameters(), rate)]

    def forward(self, step: int, rng: random.Random) -> tuple[str, torch.Tensor]:
        """Draw this process's batch with `rng`, and give its task's name and its loss."""
        raise NotImplementedError


@dataclass(frozen=True)
class Schedule:
    """Training ends after `steps` or `seconds`, whichever comes first."""

    steps: int
    rate: float = RATE
    seconds: float = math.inf

    @classmethod
    def of(cls, objective: Objective, request: Request, seconds: float) -> Self:
        return cls(request.steps or objective.usual_steps(), request.rate or RATE, seconds)

    def share_done(self, steps: float, seconds: float) -> float:
        return max(steps / self.steps, seconds / self.seconds)


def fit(objective: Objective, schedule: Schedule, run: Run, name: str) -> None:
    """Train in place, going on from the run's checkpoint of this name if there is one."""
    devices = run.accelerator
    objective.to(devices.device).train(objective.dropout)
    optimiser = _optimiser(objective, schedule.rate)
    peak_rates = [group["lr"] for group in optimiser.param_groups]
    checkpoint = _Checkpoint(run.folder / f"{name}.pt", objective, optimiser)
    curve, spent, finished = checkpoint.restore()
    run.curves[name] = curve
    if curve:
        run.say(f"{name}: resuming after step {len(curve)}.")
    if finished:
        return
    together = devices.prepare_model(objective)
    started, saved = time.monotonic() - spent, spent

    def take_step() -> None:
        step = len(curve)
        rng = random.Random(f"{run.seed} {step} {devices.process_index}")
        torch.manual_seed(rng.getrandbits(63))
        # The rate follows whichever limit is nearer, so a run cut short still cools down.
        done = schedule.share_done(step + 0.5, spent)
        for group, peak in zip(optimiser.param_groups, peak_rates, strict=True):
            group["lr"] = peak * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
        with run.autocast():
            task, loss = together(step, rng)
        if not loss.isfinite():
            raise QabotError(f"{name} diverged at step {step + 1}. Try a lower learning rate.")
        devices.backward(loss)
        optimiser.step()
        optimiser.zero_grad()
        curve.append((step + 1, task, loss.item()))

    percent_left = range(int(100 * schedule.share_done(len(curve), spent)), 100)
    for percent in track(percent_left, name) if run.is_main else percent_left:
        while 100 * schedule.share_done(len(curve), spent) < percent + 1:
            take_step()
            # Every process must stop at the same step, so they share one clock.
            spent = max(gather_object([time.monotonic() - started]))
            if spent - saved >= CHECKPOINT_SECONDS and run.is_main:
                saved = spent
                checkpoint.save(curve, spent)
                left = spent / schedule.share_done(len(curve), spent) - spent
                if not sys.stderr.isatty():
                    run.say(f"{name}: step {len(curve)}, about {max(left, 0):.0f} s left.")
    objective.eval()
    optimiser.state.clear()
    run.on_main(lambda: checkpoint.save(curve, spent, finished=True))
    devices.free_memory()


def _optimiser(objective: Objective, rate: float) -> torch.optim.AdamW:
    groups = [
        {"params": [weight for weight in weights if weight.requires_grad], "lr": own_rate}
        for weights, own_rate in objective.rates(rate)
    ]
    return torch.optim.AdamW(groups, fused=True)


@dataclass
class _Checkpoint:
    path: Path
    objective: Objective
    optimiser: torch.optim.Optimizer

    def save(self, curve: Curve, seconds: float, *, finished: bool = False) -> None:
        weights = self.objective.named_parameters()
        state = {
            "version": CHECKPOINT_VERSION,
            "weights": {name: weight.data for name, weight in weights if weight.requires_grad},
            "optimiser": self.optimiser.state_dict(),
            "curve": curve,
            "seconds": seconds,
            "finished": finished,
        }
        partial = self.path.with_suffix(".partial")
        torch.save(state, partial)
        partial.replace(self.path)

    def restore(self) -> tuple[Curve, float, bool]:
        """The losses so far, the seconds they took, and whether that was all."""
        if not self.path.exists():
            return [], 0.0, False
        state = torch.load(self.path, map_location="cpu", weights_only=True)
        if state["version"] != CHECKPOINT_VERSION:
            return [], 0.0, False
        self.objective.load_state_dict(state["weights"], strict=False)
        self.optimiser.load_state_dict(state["optimiser"])
        return state["curve"], state["seconds"], state["finished"]
