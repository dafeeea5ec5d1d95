"""One training command: its seed, its devices and processes, and its checkpoints."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import torch
from accelerate import Accelerator
from accelerate.utils import DistributedDataParallelKwargs, broadcast_object_list
from filelock import FileLock, Timeout

from qabot.errors import QabotError
from qabot.folders import digest
from qabot.terminal import printable

Result = TypeVar("Result")
Curve = list[tuple[int, str, float]]  # step, task, loss


def _accelerator() -> Accelerator:
    # Tasks take turns, and each leaves some weights untouched.
    unused = DistributedDataParallelKwargs(find_unused_parameters=True)
    # Without `cpu`, accelerate would let CPU processes train apart from each other.
    return Accelerator(cpu=not torch.accelerator.is_available(), kwargs_handlers=[unused])


@dataclass
class Run:
    """Whatever checkpoint lies in `folder` is resumed."""

    folder: Path
    seed: int = 0
    curves: dict[str, Curve] = field(default_factory=dict)
    accelerator: Accelerator = field(default_factory=_accelerator)

    def __post_init__(self) -> None:
        torch.manual_seed(self.seed)

    @property
    def is_main(self) -> bool:
        return self.accelerator.is_main_process

    def on_main(self, work: Callable[[], Result]) -> Result:
        """Do `work` in the first process only, and give every process its result."""
        return broadcast_object_list([work() if self.is_main else None])[0]

    def say(self, text: str) -> None:
        if self.is_main:
            print(printable(text), file=sys.stderr, flush=True)

    def autocast(self) -> torch.autocast:
        """bfloat16 where the hardware has it. Emulated, it is many times slower than float32."""
        kind = self.accelerator.device.type
        if kind == "cpu":
            native = torch.cpu._is_avx512_bf16_supported()
        else:
            native = kind == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.autocast(kind, torch.bfloat16, enabled=native)


@contextmanager
def resumable(parent: Path, inputs: object, seed: int) -> Iterator[Run]:
    """A run that takes up an unfinished one with the same inputs, and tidies up if it succeeds."""
    run = Run(parent / digest([inputs, seed]), seed)
    with ExitStack() as held:

        def claim() -> None:
            run.folder.mkdir(parents=True, exist_ok=True)
            try:
                held.enter_context(FileLock(parent / ".lock", timeout=0))
            except Timeout:
                raise QabotError(
                    "This is already being trained. Wait for it, or stop it."
                ) from None
            for stale in parent.iterdir():
                if stale.is_dir() and stale != run.folder:
                    shutil.rmtree(stale)

        run.on_main(claim)
        yield run
        run.accelerator.wait_for_everyone()
        run.on_main(lambda: shutil.rmtree(run.folder))
    run.accelerator.end_training()
