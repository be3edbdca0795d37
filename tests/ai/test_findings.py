"""Storing what a review found, and reading it back."""

import json

import pytest

from cart.ai.advice import Advice
from cart.ai.findings import Findings, Line, Reason, TurningPoint, percent
from cart.rules.document import BadRecord, Fields

POINTS = [
    TurningPoint(
        5,
        Advice("g8", ("g8", "i9"), 0, False),
        Reason("g8 holds.", ((7, 7), (8, 7)), ((7, 6),)),
        Line(("a5", "g8"), Reason("a5 loses.", ((0, 19),))),
        "A blunder",
        is_players=False,
        is_decisive=True,
    ),
    TurningPoint(
        6, Advice("k8", ("k8",), 0, True), Reason("k8 wins."), Line(("o15",), Reason("")), "A miss"
    ),
]


def stored(graph=((0, 50), (4, 200), (9, 0)), graph_top=0):
    findings = Findings()
    findings.graph, findings.graph_label, findings.graph_top = list(graph), "Length", graph_top
    findings.accuracy, findings.points, findings.remark = 73, POINTS, "Well played."
    return json.loads(json.dumps(findings.data()))


def test_findings_come_back_whole_and_finished():
    findings = Findings.read(Fields(stored()))
    assert vars(findings) == {
        "graph": [(0, 25), (4, 100), (9, 0)],
        "graph_label": "Length",
        "graph_top": 100,
        "accuracy": 73,
        "points": POINTS,
        "remark": "Well played.",
        "progress": 1,
    }
    assert findings.data() == stored()


def test_heights_are_hundredths_of_the_frame_if_the_graph_has_one():
    assert stored([(0, 0.5), (1, 0.25)], graph_top=1)["heights"] == [50, 25]


def test_a_flat_or_empty_graph_can_be_stored():
    assert stored([(0, 0), (1, 0)])["heights"] == [0, 0]
    assert stored([])["heights"] == []


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["accuracy"], "high", "accuracy must be a whole number"),
        (["accuracy"], -1, "accuracy must be 0 or more"),
        (["label"], None, "label must be text"),
        (["heights", 0], 101, "each of heights must be from 0 to 100"),
        (["heights"], [25], "plies and heights must be as many"),
        (["plies", 0], 0.5, "each of plies must be a whole number"),
        (["points", 0], 7, "each of points must be an object"),
        (["points", 0], {}, "it has no moves"),
        (["points", 0, "ply"], -1, "ply must be 0 or more"),
        (["points", 0, "players"], 1, "players must be true or false"),
        (["points", 0, "better", "moves"], " ", "a line has no move"),
        (["points", 0, "mistake", "before"], [0, -1], "each of before must be from 0 to 99"),
        (["points", 0, "mistake", "after"], [3], "a cell must have two numbers"),
    ],
)
def test_damaged_findings_are_refused_with_the_cause(path, value, message):
    data = part = stored()
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    with pytest.raises(BadRecord, match=message):
        Findings.read(Fields(data))


@pytest.mark.parametrize(
    ("part", "whole", "share"), [(2, 3, 67), (0, 0, 100), (-4, 10, 0), (12, 10, 100)]
)
def test_a_percentage_stays_from_0_to_100(part, whole, share):
    assert percent(part, whole) == share
