"""The code that the manual shows or points to."""

import re
import runpy
from pathlib import Path

import numpy as np
import pytest

import stacklab

ROOT = Path(__file__).parents[2]
PAGES = [(ROOT / name).read_text(encoding="utf-8") for name in ("README.md", "docs/python.md")]


@pytest.mark.parametrize("code", re.findall(r"```python\n(.*?)```", "".join(PAGES), re.DOTALL), ids=lambda _: "block")
def test_a_block_of_code_runs(code):
    exec(code, {})


def test_the_numpy_example_learns(monkeypatch):
    search = runpy.run_path(str(ROOT / "python/examples/cross_entropy.py"))["search"]
    monkeypatch.setitem(search.__globals__, "STEPS", 100)
    monkeypatch.setitem(search.__globals__, "BOARDS_EACH", 2)
    weights = search(generations=8, seed=1)
    features = search.__globals__["FEATURES"]
    result = stacklab.run(lambda moves: moves @ weights, features=features, rules="research:height=7", games=20)
    assert result["mean_lines"] > 15


def test_the_trainer_of_the_built_in_network_learns(monkeypatch):
    train = runpy.run_path(str(ROOT / "python/tools/train_network.py"))["train"]
    for name, value in {
        "BOARDS": 32,
        "BATCH": 64,
        "BATCHES_A_ROUND": 10,
        "HIDDEN": [32],
        "ROUNDS_REMEMBERED": 4,
    }.items():
        monkeypatch.setitem(train.__globals__, name, value)
    stacklab.save_network("net", train(rounds=100, seed=1), train.__globals__["FEATURES"])
    games = stacklab.run("network:file=net", rules="research:height=10", games=20, max_pieces=500)["games"]
    assert np.mean([game["lines"] for game in games]) > 5
