import pickle
import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import stacklab

ID = "Stacklab/Placement-v0"
SHORT = "research:height=6"
WEIGHTS = np.array([-1, 1, -1, -1, -4, -1], np.float32)
LINEAR = "linear:preset=dellacherie,lookahead=0,hold=off"


def greedy(observation):
    scores = observation["afterstates"] @ WEIGHTS - 1e5 * observation["fatal"]
    return np.where(observation["action_mask"] == 1, scores, -np.inf).argmax(axis=-1)


def play(env, observation):
    """The sum of a greedy game's rewards, and its last step."""
    total = 0
    while True:
        step = env.step(greedy(observation))
        observation, reward, terminated, truncated, _ = step
        total += reward
        if terminated or truncated:
            return total, step


@pytest.mark.parametrize(
    "options",
    [{}, {"rules": "research:height=10", "features": ["landing", "holes"]}, {"rules": "tetrix", "boards": True}],
)
def test_check_env_passes_with_no_warning(options):
    check_env(gymnasium.make(ID, **options))


@pytest.mark.parametrize(
    "rules",
    ["research:height=8", "guideline:hold=off,height=6,randomizer=uniform", "guideline:hold=off,dig=10", "tetrix"],
)
def test_a_greedy_policy_plays_the_command_lines_games_in_order(rules, command_line):
    games = command_line(f"run --agent {LINEAR} --rules {rules} --seed 5 --games 4 --max-pieces 300")["games"]
    env = gymnasium.make(ID, rules=rules, max_pieces=300)
    for game in games:
        observation, _ = env.reset(seed=5 if game["game"] == 0 else None)
        _, (_, _, terminated, _, info) = play(env, observation)
        keys = ["game", "pieces", "lines", "score"]
        assert [info[key] for key in keys] == [game[key] for key in keys]
        assert terminated == (game["end"] != "capped")


def test_a_reset_can_pick_the_game():
    env = gymnasium.make(ID)
    env.reset(seed=3)
    env.reset()
    assert data_equivalence(env.reset(), gymnasium.make(ID).reset(seed=3, options={"game": 2}))


def test_unseeded_environments_differ():
    assert gymnasium.make(ID).reset()[1]["seed"] != gymnasium.make(ID).reset()[1]["seed"]


@pytest.mark.parametrize("measure", [None, "lines", "score", "attack", "pieces"])
def test_rewards_add_up_to_the_measure(measure, command_line):
    [game] = command_line(f"run --agent {LINEAR} --hold off --max-pieces 200")["games"]
    env = gymnasium.make(ID, rules="guideline:hold=off", max_pieces=200, **({"measure": measure} if measure else {}))
    assert play(env, env.reset(seed=1)[0])[0] == game[measure or "lines"] > 0


def test_a_truncated_game_still_shows_its_moves():
    env = gymnasium.make(ID, max_pieces=3)
    _, (observation, _, terminated, truncated, info) = play(env, env.reset(seed=1)[0])
    assert (terminated, truncated, info["pieces"]) == (False, True, 3)
    assert observation["action_mask"].any()


def test_a_move_is_fatal_exactly_if_it_ends_the_game():
    env = gymnasium.make(ID, rules=SHORT)
    observation, _ = env.reset(seed=1)
    while not observation["fatal"].any():
        observation, *_ = env.step(0)
    endings = [pickle.loads(pickle.dumps(env)).step(action)[2] for action in range(len(env.moves()))]
    assert endings == observation["fatal"][: len(endings)].tolist()


def test_the_moves_after_a_hold_come_last_and_fill_the_slot():
    env = gymnasium.make(ID)
    observation, _ = env.reset(seed=1)
    current, following = observation["queue"][:2]
    pieces = [stacklab.PIECES.index(move[0]) for move in env.moves()]
    assert pieces == [current] * pieces.count(current) + [following] * pieces.count(following)
    assert observation["hold"] == 7
    assert env.step(len(pieces) - 1)[0]["hold"] == current


def test_an_observation_has_the_documented_arrays():
    observation, _ = gymnasium.make(ID, rules="research:height=10", features=["holes", "heights"]).reset(seed=1)
    assert {key: (value.dtype.name, value.shape) for key, value in observation.items()} == {
        "board": ("int8", (10, 10)),
        "queue": ("int64", (1,)),
        "hold": ("int64", ()),
        "action_mask": ("int8", (34,)),
        "fatal": ("int8", (34,)),
        "afterstates": ("float32", (34, 11)),
    }


def test_every_weight_of_linear_is_a_feature(command_line):
    [linear] = command_line("agents linear")["agents"]
    keys = [param["key"] for param in linear["params"] if param["key"] not in ("preset", "lookahead", "beam", "hold")]
    assert gymnasium.make(ID, features=keys).reset()[0]["afterstates"].shape == (384, len(keys))


def test_the_heights_and_the_board_after_a_move_are_those_of_the_next_observation():
    env = gymnasium.make(ID, features=[*stacklab.DELLACHERIE, "heights"], boards=True)
    observation, info = env.reset(seed=2)
    while info["lines"] < 5:
        action = greedy({**observation, "afterstates": observation["afterstates"][:, :6]})
        heights, board = observation["afterstates"][action, 6:], observation["boards"][action]
        observation, _, _, _, info = env.step(action)
        assert np.array_equal(observation["board"], board)
        assert np.array_equal(np.maximum.accumulate(board).sum(axis=0), heights)


def test_a_masked_action_places_nothing_and_ends_the_game():
    env = gymnasium.make(ID)
    env.reset(seed=1)
    observation, reward, terminated, _, info = env.step(len(env.moves()))
    assert not observation["board"].any()
    assert (reward, terminated, info["illegal"], info["pieces"]) == (0, True, True, 0)
    assert not env.reset()[1]["illegal"]


def test_a_strict_environment_refuses_a_masked_action_and_plays_on():
    env = gymnasium.make(ID, strict=True)
    env.reset(seed=1)
    with pytest.raises(ValueError, match="is masked"):
        env.step(len(env.moves()))
    assert env.step(0)[4]["pieces"] == 1


def test_action_masks_marks_the_legal_moves():
    env = gymnasium.make(ID)
    env.reset(seed=1)
    assert np.arange(384)[env.action_masks()].tolist() == list(range(len(env.moves())))


def test_no_move_is_cut_off_to_fit():
    with pytest.raises(ValueError, match="larger max_moves"):
        gymnasium.make(ID, max_moves=5).reset()


def test_a_pickled_environment_goes_on_with_the_same_games():
    env = gymnasium.make(ID, rules=SHORT)
    env.reset(seed=4)
    observation, *_ = env.step(1)
    copy = pickle.loads(pickle.dumps(env))
    assert data_equivalence(play(copy, observation), play(env, observation))
    assert data_equivalence(copy.reset(), env.reset())


def test_both_renderings_show_the_board():
    text, picture = (gymnasium.make(ID, rules=SHORT, render_mode=mode) for mode in ("ansi", "rgb_array"))
    for env in (text, picture):
        env.reset(seed=1)
        board = env.step(0)[0]["board"]
    assert [[cell == "X" for cell in row] for row in text.render().splitlines()[1:]] == board.tolist()
    assert np.array_equal(picture.render()[8::16, 8::16, 2] > 128, board)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"rules": "reserch"}, "did you mean `research`"),
        ({"features": ["hols"]}, "did you mean `holes`"),
        ({"features": "holes"}, "is a list of names"),
        ({"features": []}, "at least one feature"),
        ({"measure": "time"}, "unknown measure"),
        ({"max_pieces": -1}, "max_pieces is from 0"),
        ({"max_moves": 10**9}, "max_moves is from 1"),
        ({"render_mode": "human"}, "unknown render_mode"),
        ({"num_envs": 0}, "num_envs is from 1"),
        ({"num_envs": 10**6}, "at most 1 GB"),
    ],
)
def test_a_bad_keyword_is_named(options, words):
    with pytest.raises((ValueError, TypeError), match=words):
        gymnasium.make_vec(ID, **options)


@pytest.mark.parametrize(
    ("action", "words"), [(-1, "from 0 to 383"), (384, "from 0 to 383"), (1.5, "whole number"), ([0, 1], "one action")]
)
def test_what_is_no_action_is_refused(action, words):
    env = gymnasium.make(ID)
    env.reset()
    with pytest.raises((ValueError, TypeError), match=words):
        env.step(action)


def test_a_step_needs_a_reset_first():
    with pytest.raises(gymnasium.error.ResetNeeded):
        gymnasium.make(ID).step(0)


def test_make_vec_is_native():
    assert type(gymnasium.make_vec(ID, num_envs=2)) is stacklab.PlacementVectorEnv


@pytest.mark.parametrize(
    "options", [{"rules": SHORT, "max_pieces": 9}, {"rules": "guideline:height=6", "boards": True}]
)
def test_the_vector_environment_plays_and_resets_as_gymnasiums_own_loop_does(options):
    native = gymnasium.make_vec(ID, num_envs=3, **options)
    looped = gymnasium.make_vec(ID, num_envs=3, vectorization_mode="sync", **options)
    assert native.metadata["autoreset_mode"] == looped.metadata["autoreset_mode"]
    random = np.random.default_rng(1)
    ours, theirs = native.reset(seed=8), looped.reset(seed=8)
    for _ in range(200):
        assert ours[0] in native.observation_space
        assert data_equivalence(ours[:-1], theirs[:-1], exact=True)
        assert all(np.array_equal(ours[-1][key], theirs[-1][key]) for key in theirs[-1])
        actions = random.integers(11, size=3)
        ours, theirs = native.step(actions), looped.step(actions)
    assert ours[-1]["game"].min() > 1


def test_the_vector_environment_can_play_the_games_of_one_run(command_line):
    games = command_line(f"run --agent {LINEAR} --rules {SHORT} --seed 2 --games 5")["games"]
    envs = gymnasium.make_vec(ID, num_envs=5, rules=SHORT)
    observations, _ = envs.reset(seed=[2] * 5, options={"game": range(5)})
    pieces = {}
    while len(pieces) < 5:
        observations, _, terminated, _, info = envs.step(greedy(observations))
        for board in np.flatnonzero(terminated):
            pieces.setdefault(board, info["pieces"][board])
    assert [pieces[board] for board in range(5)] == [game["pieces"] for game in games]


def test_a_reset_mask_spares_the_other_boards():
    envs = gymnasium.make_vec(ID, num_envs=2)
    envs.reset(seed=1)
    envs.step([0, 0])
    assert envs.reset(options={"reset_mask": np.array([True, False])})[1]["pieces"].tolist() == [0, 1]


def test_a_pickled_vector_environment_goes_on_alike():
    envs = gymnasium.make_vec(ID, num_envs=2)
    envs.reset(seed=1)
    assert data_equivalence(pickle.loads(pickle.dumps(envs)).step([1, 2]), envs.step([1, 2]))


def test_set_pieces_changes_the_moves():
    envs = gymnasium.make_vec(ID, num_envs=3, rules=SHORT)
    envs.reset(seed=1)
    envs.set_pieces([stacklab.PIECES.index(letter) for letter in "OIT"])
    assert envs.action_masks().sum(axis=1).tolist() == [9, 17, 34]
    with pytest.raises(ValueError, match="a piece is from 0 to 6"):
        envs.set_pieces([0, 0, 7])


def test_another_thread_runs_during_a_step():
    env = gymnasium.make(ID)
    env.reset(seed=1)
    may_start, has_run = threading.Event(), threading.Event()
    thread = threading.Thread(target=lambda: may_start.wait() and has_run.set())
    thread.start()
    interval = sys.getswitchinterval()
    # The interpreter now never takes the GIL away, so the other thread runs only if a step lets go of it.
    sys.setswitchinterval(1000)
    try:
        may_start.set()
        for _ in range(100_000):
            env.step(0)
            if has_run.is_set():
                break
        assert has_run.is_set()
    finally:
        sys.setswitchinterval(interval)
        thread.join()
