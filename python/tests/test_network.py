from pathlib import Path

import gymnasium
import numpy as np
import pytest

import stacklab

FEATURES = ["holes", "landing"]
LAYER = (np.array([[-4.0, -1.0]]), np.zeros(1))


class Linear:
    """Stands in for PyTorch's, as do the next two."""

    def __init__(self, weight, bias):
        self.weight, self.bias = weight, bias


class ReLU:
    pass


class Sequential(list):
    def children(self):
        return iter(self)


def test_the_agent_plays_the_moves_that_numpy_finds_with_the_same_network():
    # Whole numbers make every sum exact, in whatever order it is taken.
    random = np.random.default_rng(1)
    hidden = (random.integers(-1, 5, (8, 12)), random.integers(-20, 5, 8))
    output = (random.integers(-5, 0, (1, 8)), np.zeros(1))
    features = [*FEATURES, "heights"]
    stacklab.save_network("net", [hidden, output], features)
    games = stacklab.run("network:file=net", rules="research:height=10", games=5)["games"]

    env = gymnasium.make("Stacklab/Placement-v0", rules="research:height=10", features=features)
    for game in games:
        observation, info = env.reset(seed=1, options={"game": game["game"]})
        while observation["action_mask"].any():
            scores = np.maximum(observation["afterstates"] @ hidden[0].T + hidden[1], 0) @ output[0][0]
            scores = np.where(observation["action_mask"], scores - 1e9 * observation["fatal"], -np.inf)
            observation, _, _, _, info = env.step(scores.argmax())
        assert (info["pieces"], info["score"]) == (game["pieces"], game["score"])


def test_a_network_loads_as_it_was_saved_whatever_its_order_in_memory():
    weight = np.asfortranarray([[1, 2], [3, 4], [5, 6]])
    stacklab.save_network(Path("net"), [(weight, [7, 8, 9]), ([[1, 0, 1]], [0])], FEATURES)
    layers, features = stacklab.load_network("net")
    assert [array.tolist() for array in layers[0]] == [weight.tolist(), [7, 8, 9]]
    assert features == FEATURES


def test_a_sequential_gives_the_same_file_as_its_arrays():
    hidden = (np.eye(2), np.ones(2))
    stacklab.save_network("arrays", [hidden, LAYER], FEATURES)
    stacklab.save_network("modules", Sequential([Linear(*hidden), ReLU(), Linear(LAYER[0], None)]), FEATURES)
    assert Path("modules").read_bytes() == Path("arrays").read_bytes()


def test_a_network_that_has_played_can_be_saved_again():
    stacklab.save_network("net", [LAYER], FEATURES)
    stacklab.run("network:file=net", max_pieces=5)
    stacklab.save_network("net", [LAYER], FEATURES[::-1])
    assert stacklab.load_network("net")[1] == FEATURES[::-1]


@pytest.mark.parametrize(
    ("layers", "words"),
    [
        ([], "layer"),
        ([LAYER[0]], r"\(weight, bias\) pair"),
        ([(np.ones(2), np.zeros(1))], r"shape \(outputs, inputs\)"),
        ([(LAYER[0], 0)], r"shape \(outputs,\)"),
        ([(LAYER[0], np.zeros(2))], "bias"),
        ([(np.ones((1, 3)), np.zeros(1))], "inputs"),
        ([(np.ones((2, 2)), np.zeros(2))], "output"),
        ([([[np.nan, 1]], [0])], "finite"),
        ([([[1e300, 1]], [0])], "finite"),
        ([(np.eye(2), np.zeros(2))] * 8 + [LAYER], "8"),
        ([(np.ones((400_000, 2)), np.zeros(400_000)), (np.ones((1, 400_000)), np.zeros(1))], "1,000,000"),
        (Sequential([Linear(*LAYER), ReLU()]), "Linear and ReLU in turn"),
    ],
)
def test_a_bad_network_is_refused_by_name_and_the_old_file_stays(layers, words):
    Path("net").write_text("old")
    with pytest.raises(ValueError, match=words):
        stacklab.save_network("net", layers, FEATURES)
    assert Path("net").read_text() == "old"


def test_a_file_that_is_no_network_is_named():
    Path("notes.txt").write_text("not a network")
    with pytest.raises(ValueError, match="notes.txt"):
        stacklab.load_network("notes.txt")
