"""Learns Sixes from who went out, knowing nothing of how to play. It needs NumPy; see docs/programmers/learning.md.

learn.py study MODEL DATASET   learns from a file that `potluck simulate sixes --dataset` wrote
learn.py practise MODEL        an exec: bot for --encoded --results, which plays at random and learns from the results
learn.py play [MODEL]          an exec: bot for --encoded, which plays what it learnt, or at random without a model
"""
import json
import sys

import numpy as np

VERSION = 1  # of the encoding
HAND = slice(50, 102)  # of an observation: 13 ranks by 4 suits
random = np.random.RandomState(0)


def features(observation, actions):
    """A row for each action: its card's rank, crossed with the ranks held in that suit. A pass has only zeros."""
    hand = np.reshape(observation[HAND], (13, 4))
    rows = np.zeros((len(actions), 13, 13))
    for row, action in zip(rows, actions):
        if action < 52:
            row[action // 4] = hand[:, action % 4]
    return rows.reshape(len(actions), -1)


def learn(model, decisions):
    """Fits going out to how each choice differed from the others that were open, by ridge regression."""
    squares, products = 200 * np.eye(169), np.zeros(169)
    for observation, mask, action, advantage in decisions:
        actions = np.flatnonzero(mask)
        if len(actions) > 1:
            rows = features(observation, actions)
            difference = rows[actions == action][0] - rows.mean(axis=0)
            squares += np.outer(difference, difference)
            products += difference * advantage
    assert products.any(), "There was nothing to learn from. Practice needs --results"
    np.savetxt(model, np.linalg.solve(squares, products))


def study(path):
    data = np.load(path)
    run = json.loads(str(data["run"]))
    assert (run["game"], data["version"]) == ("sixes", VERSION), "This is a dataset of another game or version"
    return zip(data["observation"], data["mask"], data["action"], data["roundOut"] - 1 / run["players"])


def play(weights, practising=False):
    """Answers questions, and gives each round's decisions once its result is told."""
    decisions = []
    for line in map(json.loads, sys.stdin):
        if result := line.get("result"):
            if result["of"] == "round":
                advantage = (result["out"] == result["seat"]) - 1 / len(result["scores"])
                yield from ((*decision, advantage) for decision in decisions)
            decisions = []
            continue
        assert (line["view"]["game"], line.get("version")) == ("sixes", VERSION), "I play Sixes, with --encoded"
        actions = random.permutation(np.flatnonzero(line["mask"]))
        action = actions[np.argmax(features(line["observation"], actions) @ weights)]
        if practising:
            decisions.append((line["observation"], line["mask"], action))
        print(action, flush=True)


mode, *files = sys.argv[1:] or [None]
if mode == "study" and len(files) == 2:
    learn(files[0], study(files[1]))
elif mode == "practise" and len(files) == 1:
    learn(files[0], play(np.zeros(169), practising=True))
elif mode == "play":
    for _ in play(np.loadtxt(files[0]) if files else np.zeros(169)):
        pass
else:
    sys.exit(__doc__)
