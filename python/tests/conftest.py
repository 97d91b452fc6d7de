"""The tests run against the installed package, and hold it to the `stacklab` program that `cargo test` builds."""

import json
import subprocess
from pathlib import Path

import pytest

PROGRAM = Path(__file__).parents[2] / "target" / "debug" / "stacklab"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STACKLAB_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def command_line():
    """Gives a command's JSON, or else its error."""

    def run(words):
        done = subprocess.run([PROGRAM, *words.split(), "--json"], capture_output=True, text=True)
        return json.loads(done.stdout) if done.returncode == 0 else done.stderr.removeprefix("error: ").strip()

    return run
