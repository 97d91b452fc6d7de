import json
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import stacklab

SHORT = {"rules": "research", "height": 7}
LINEAR = "linear:preset=dellacherie,lookahead=0"


def dellacherie(afterstates):
    return afterstates @ [-1, 1, -1, -1, -4, -1]


def without_times(value):
    if isinstance(value, dict):
        return {key: without_times(each) for key, each in value.items() if "second" not in key}
    return [without_times(each) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (
            lambda: stacklab.run("heuristic", max_pieces=50, hold=False, seed=np.int64(3), games=2, measure=None),
            "run --agent heuristic --max-pieces 50 --hold off --seed 3 --games 2",
        ),
        (
            lambda: stacklab.compare("heuristic", "heuristic:v=5", games=20, **SHORT),
            "compare --agent heuristic --agent heuristic:v=5 --games 20 --rules research --height 7",
        ),
        (
            lambda: stacklab.match(["heuristic", "linear"], name=["Ada", "-x"], contest="race", games=2),
            "match --agent heuristic --agent linear --name Ada --name=-x --contest race --games 2",
        ),
        (
            lambda: stacklab.match(agent=["heuristic", "linear"], games=1, max_pieces=40),
            "match --agent heuristic --agent linear --games 1 --max-pieces 40",
        ),
    ],
)
def test_a_call_returns_the_json_of_its_command(call, words, command_line):
    assert without_times(call()) == without_times(command_line(words))


@pytest.mark.parametrize(
    ("agent", "options", "words"),
    [
        ("linear:hoels=1", {}, ""),
        ("linear", {"gmes": 3}, "--gmes=3"),
        ("linear", {"games": -1}, "--games=-1"),
        ("linear", {"height": 99}, "--height 99"),
        ("network:file=absent", {}, ""),
    ],
)
def test_bad_input_raises_the_command_lines_words(agent, options, words, command_line):
    with pytest.raises(ValueError) as raised:
        stacklab.run(agent, **options)
    assert str(raised.value) == command_line(f"run --agent {agent} {words}")


def test_a_failure_that_is_not_bad_input_is_a_runtime_error():
    with pytest.raises(RuntimeError):
        stacklab.run(f"tbp:command={sys.executable} -c pass")


@pytest.mark.parametrize("threads", [None, 2])
def test_a_function_plays_the_games_of_linear_with_its_weights(threads):
    ours, theirs = stacklab.compare(dellacherie, LINEAR, games=10, threads=threads, **SHORT)["agents"]
    assert ours["games"] == theirs["games"]
    assert ours["agent"] == "python:dellacherie"


def test_a_function_has_the_default_games_of_a_quick_agent():
    assert stacklab.run(dellacherie)["max_pieces"] == stacklab.run(LINEAR)["max_pieces"]


def test_a_function_gets_the_features_that_are_asked_for_on_the_calling_thread():
    seen = set()

    def look(afterstates):
        seen.add((afterstates.shape[1], afterstates.dtype.name, threading.get_ident()))
        return afterstates[:, :1]

    stacklab.run(look, features=["holes", "heights"], max_pieces=5)
    assert seen == {(11, "float32", threading.get_ident())}


def test_two_functions_of_one_name_are_two_agents():
    good, bad = stacklab.compare(lambda moves: dellacherie(moves), lambda moves: moves[:, 0], games=3, **SHORT)[
        "agents"
    ]
    assert good["mean_lines"] > bad["mean_lines"]


@pytest.mark.parametrize("threads", [1, 2])
def test_a_functions_exception_passes_through(threads):
    error = KeyError("mine")

    def fail(_):
        raise error

    with pytest.raises(KeyError) as raised:
        stacklab.run(fail, games=4, threads=threads)
    assert raised.value is error


@pytest.mark.parametrize(
    ("agent", "words"),
    [
        (lambda moves: moves, "one score for each"),
        (lambda moves: moves[:, 0] * np.nan, "not a number"),
        (lambda moves: None, "returned None"),
        ("python:absent", "give the function itself"),
        (3, "a spec or a function"),
    ],
)
def test_what_gives_no_scores_is_refused(agent, words):
    with pytest.raises((ValueError, TypeError), match=words):
        stacklab.run(agent)


def test_the_command_line_says_why_it_cannot_repeat_a_functions_games(command_line):
    assert "only in the Python package" in command_line("run --agent python:dellacherie")


def test_run_saves_a_replay(command_line):
    [game] = stacklab.run(dellacherie, max_pieces=30, replay=Path("game.json"))["games"]
    assert command_line("replay game.json")["score"] == game["score"]


def test_compare_saves_the_first_game_of_each_agent(command_line):
    agents = stacklab.compare(dellacherie, "heuristic", games=30, replay="games.json", **SHORT)["agents"]
    boards = command_line("replay games.json")["boards"]
    assert [(board["name"], board["score"]) for board in boards] == [
        (agent["agent"], agent["games"][0]["score"]) for agent in agents
    ]


def test_match_saves_a_bout(command_line):
    [bout] = stacklab.match(dellacherie, "heuristic", games=1, max_pieces=60, replay="bout.json")["games"]
    assert [board["place"] for board in command_line("replay bout.json")["boards"]] == bout["places"]


def test_a_file_that_an_earlier_call_read_may_be_replaced():
    Path("file").write_text("IOT")
    stacklab.run("linear", sequence="file")
    stacklab.run("linear", max_pieces=3, replay="file")
    assert "events" in json.loads(Path("file").read_text())


def test_a_short_call_prints_nothing(capfd):
    stacklab.run("heuristic", max_pieces=10)
    assert capfd.readouterr() == ("", "")


def test_a_progress_function_hears_of_the_share_done():
    def stop_once_begun(share):
        if share > 0:
            raise StopIteration(share)

    with pytest.raises(StopIteration) as raised:
        stacklab.run("heuristic", games=10**6, progress=stop_once_begun, **SHORT)
    assert raised.value.value < 1


@pytest.mark.parametrize("agent", ["'linear', threads=2", "lambda moves: moves @ [-1, 1, -1, -1, -4, -1]"])
def test_a_long_call_shows_progress_and_stops_at_ctrl_c(agent):
    script = f"""
import signal, stacklab
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    stacklab.run({agent}, max_pieces=0)
except KeyboardInterrupt:
    print(stacklab.run("linear", max_pieces=7)["games"][0]["pieces"])
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as process:
        try:
            assert process.stderr.readline().startswith("stacklab.run: 0% after")
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[0] == "7\n"
        finally:
            process.kill()
