import os
import random
import subprocess
import sys
from statistics import fmean

import numpy as np
import pytest
import torch
from sentence_transformers import SentenceTransformer

from qabot.encoder import load_encoder
from qabot.errors import QabotError
from qabot.training import loop
from qabot.training.corpus import Corpus, Page
from qabot.training.loop import Schedule, fit
from qabot.training.pretraining.cross_thought import CrossThought
from qabot.training.pretraining.tasks import TASKS, Pretraining
from qabot.training.run import Run, resumable

# Words that go together only here, so that nothing but training can tell that they do.
TOPICS = [
    ("apple", "tiger", "paper", "moon"),
    ("cloud", "violin", "bread", "train"),
    ("river", "hammer", "shoe", "水"),
    ("山", "doctor", "coin", "grass"),
]


@pytest.fixture(scope="module")
def corpus():
    pages = [
        Page(a, [f"{a}。{b}。", f"{c}。{d}。"], [TOPICS[n - 1][0]], [(a, b)])
        for n, (a, b, c, d) in enumerate(TOPICS)
    ]
    with Corpus(pages) as corpus:
        yield corpus


@pytest.fixture
def start(small_encoder, corpus, tmp_path):
    def start(tasks, folder="run"):
        (tmp_path / folder).mkdir(exist_ok=True)
        run = Run(tmp_path / folder)
        return Pretraining(small_encoder, corpus, tasks, batch=8), run

    return start


def weights(objective):
    return torch.cat([w.flatten() for w in objective.parameters() if w.requires_grad])


@pytest.mark.parametrize("task", TASKS)
def test_every_task_lowers_its_loss(task, start):
    objective, run = start([task])

    @torch.no_grad()
    def loss():
        torch.manual_seed(0)
        return fmean(objective(0, random.Random(seed))[1].item() for seed in range(4))

    before = loss()
    fit(objective, Schedule(60 if task == "pair-classification" else 10, 3e-4), run, task)
    assert loss() < 0.9 * before


def test_a_killed_run_resumes_to_the_same_weights(start, monkeypatch, capsys):
    tasks, schedule = ["ict", "cross-thought"], Schedule(4)
    unbroken, run = start(tasks, "unbroken")
    fit(unbroken, schedule, run, "mixed")

    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    killed, run = start(tasks)

    def kill(_, arguments):
        if arguments[0] == 2:
            raise KeyboardInterrupt

    killed.register_forward_pre_hook(kill)
    with pytest.raises(KeyboardInterrupt):
        fit(killed, schedule, run, "mixed")
    resumed, run = start(tasks)
    fit(resumed, schedule, run, "mixed")
    assert "resuming after step 2" in capsys.readouterr().err
    assert [task for _, task, _ in run.curves["mixed"]] == tasks * 2
    assert torch.equal(weights(resumed), weights(unbroken))


def test_a_time_budget_ends_a_run_early(start):
    objective, run = start(["ict"])
    fit(objective, Schedule(10**9, seconds=1e-6), run, "ict")
    assert len(run.curves["ict"]) == 1


def test_checkpoints_serve_only_the_same_inputs_and_one_run_at_a_time(tmp_path):
    with pytest.raises(KeyboardInterrupt), resumable(tmp_path, "old", 0) as old:
        raise KeyboardInterrupt
    assert old.folder.exists()
    with resumable(tmp_path, "new", 0) as new:
        assert not old.folder.exists()
        with pytest.raises(QabotError, match="already being"), resumable(tmp_path, "new", 0):
            pass
    assert not new.folder.exists()


def test_the_result_loads_in_sentence_transformers_and_serves(
    cli, examples, small_encoder, tmp_path
):
    (tmp_path / "guide.md").write_text("退款需要五天。原路退回。\n# Post\nIt is free. It is quick.")
    tasks = "--tasks ict,cross-thought,answer-ranking --steps 3 --rate 0.001"
    inputs = ["--bank", examples / "shop-zh", "--encoder", small_encoder]
    result = cli(f"pretrain --out model --docs guide.md {tasks}", *inputs)
    assert result.exit_code == 0, result.output

    out, text = str(tmp_path / "model"), "where is my parcel"
    model = SentenceTransformer(out)
    vector = model.encode(text)
    assert not np.allclose(vector, SentenceTransformer(small_encoder).encode(text), atol=1e-3)
    encoder = load_encoder(out)
    assert encoder.runner.run(encoder.encode(text).ids)[0][0] @ vector > 0.98
    assert torch.equal(*(CrossThought.beside(model, out).placeholders for _ in range(2)))
    assert "answer-ranking" in (tmp_path / "model" / "losses.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--out new --docs a.txt --tasks icct", "Did you mean `ict`?"),
        ("--out new --docs a.txt --tasks wlp", "wlp needs pages that link to each other"),
        ("--out new --docs nowhere", "There is no file or folder at nowhere"),
        ("--out . --docs a.txt", "already exists"),
    ],
)
def test_mistakes_are_explained(arguments, message, cli, tmp_path):
    (tmp_path / "a.txt").write_text("One. Two.\n\nThree. Four.")
    result = cli(f"pretrain {arguments}")
    assert result.exit_code == 1 and message in result.stderr


TWO_PROCESSES = """
import sys, torch
from qabot.cli import main
from qabot.training import recipe

def fit_and_record(objective, schedule, run, name, fit=recipe.fit):
    fit(objective, schedule, run, name)
    learnt = torch.cat([w.flatten() for w in objective.parameters() if w.requires_grad])
    torch.save((learnt, run.curves[name]), f"{name}-{run.accelerator.process_index}.pt")

recipe.fit = fit_and_record
main(sys.argv[1:])
"""


def test_two_processes_see_different_batches_and_keep_the_same_weights(
    small_encoder, examples, tmp_path
):
    (tmp_path / "script.py").write_text(TWO_PROCESSES)
    (tmp_path / "qabot.yml").write_text(f"encoder: {small_encoder}")
    launch = "-m torch.distributed.run --standalone --local-addr 127.0.0.1 --nproc-per-node 2"
    command = [
        sys.executable,
        *launch.split(),
        "script.py",
        "train",
        "--bank",
        examples / "shop-en",
    ]
    command += ["--stages", "cross-thought,fine-tuning", "--steps", "2"]
    environment = os.environ | {"QABOT_HOME": str(tmp_path), "CUDA_VISIBLE_DEVICES": ""}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("now uses") == 1
    for name in ("Cross-Thought", "fine-tuning 3 of 3", "fine-tuning on the whole bank"):
        first, second = (torch.load(tmp_path / f"{name}-{rank}.pt") for rank in (0, 1))
        assert torch.equal(first[0], second[0])
        assert first[1] != second[1]
