"""Storing what a review found, and reading it back."""

import json

import pytest

from cart.ai.advice import Advice
from cart.ai.findings import Findings, Line, Reason, TurningPoint, percent, point_data, read_point
from cart.rules.document import BadRecord, Fields
from cart.rules.phrase import NOTHING, Phrase, Squares

POINTS = [
    TurningPoint(
        5,
        Advice("g8", ("g8", "i9"), 0, False),
        Reason(Phrase("{move} is safe.", move=Squares("g8")), ((7, 7), (8, 7)), ((7, 6),)),
        Line(("a5", "g8"), Reason(Phrase("{move} loses.", move=Squares("a5")), ((0, 19),))),
        "fork",
        is_players=False,
        was_punished=False,
    ),
    TurningPoint(
        6,
        Advice("k8", ("k8",), 0, True),
        Reason(Phrase("It wins.")),
        Line(("o15",), Reason(NOTHING)),
        "missed_win",
    ),
]


def stored(graph=((0, 50), (4, 200), (9, 0)), graph_top=0):
    findings = Findings()
    findings.graph, findings.graph_top = list(graph), graph_top
    findings.graph_label = Phrase("Length")
    findings.accuracy, findings.points, findings.remark = 73, POINTS, Phrase("Well played.")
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
    assert stored([(0, 0.5), (1, 0.25)], graph_top=1)["graph"] == [[0, 50], [1, 25]]


def test_a_flat_or_empty_graph_can_be_stored():
    assert stored([(0, 0), (1, 0)])["graph"] == [[0, 0], [1, 0]]
    assert stored([])["graph"] == []


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["accuracy"], "high", "accuracy must be a whole number"),
        (["accuracy"], -1, "accuracy must be 0 or more"),
        (["label"], None, "label must be an object"),
        (["graph", 0, 1], 101, "the graph leaves its frame"),
        (["graph", 0, 0], 10**10, "the graph leaves its frame"),
        (["graph", 0], [25], "each of graph must have 2 values, not 1"),
        (["graph", 0, 0], 0.5, "a value in each of graph must be a whole number"),
        (["points", 0], 7, "each of points must be an object"),
        (["points", 0], {}, "each of points has no ply"),
        (["points", 0, "ply"], -1, "ply must be 0 or more"),
        (["points", 0, "players"], 1, "players must be true or false"),
        (["points", 0, "better", "moves"], [], "a line has no move"),
        (["points", 0, "mistake", "moves"], [], "a line has no move"),
        (["points", 0, "mistake", "reason", "before"], [[0, -1]], "before must be 0 or more"),
        (["points", 0, "better", "reason", "after"], [[100, 0]], "must be from 0 to 99"),
        (["points", 0, "mistake", "reason", "after"], [[3]], "after must have 2 values"),
    ],
)
def test_damaged_findings_are_refused_with_the_cause(path, value, message):
    data = part = stored()
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    with pytest.raises(BadRecord, match=message):
        Findings.read(Fields(data))


def test_a_turning_point_can_be_stored_alone():
    for point in POINTS:
        assert read_point(Fields(json.loads(json.dumps(point_data(point))))) == point


def test_a_review_that_was_stored_in_english_is_refused():
    line = {"moves": "g8 i9", "words": "g8 holds.", "before": [7, 7], "after": []}
    point = {"ply": 5, "better": line, "mistake": line, "title": "A blunder", "players": True}
    review = {"plies": [], "heights": [], "label": "", "accuracy": 9, "points": [], "remark": ""}
    with pytest.raises(BadRecord):
        read_point(Fields(point))
    with pytest.raises(BadRecord):
        Findings.read(Fields(review))


@pytest.mark.parametrize(
    ("part", "whole", "share"), [(2, 3, 67), (0, 0, 100), (-4, 10, 0), (12, 10, 100)]
)
def test_a_percentage_stays_from_0_to_100(part, whole, share):
    assert percent(part, whole) == share
