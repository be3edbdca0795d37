"""What is stored of a review."""

import pytest

from cart.ai.advice import Advice
from cart.ai.findings import Findings, Lesson, Line, Reason, TurningPoint, percent
from cart.rules.codec import to_json
from cart.rules.phrase import Phrase

BLUNDER = TurningPoint(
    5,
    Advice("g8", ("g8", "i9"), 0, False),
    Reason(Phrase("It is safe."), ((7, 7), (8, 7)), ((7, 6),)),
    Line(("a5", "g8"), Reason(Phrase("It loses."), ((0, 19),))),
    "fork",
    is_players=False,
    was_punished=False,
)


def stored(graph=((0, 50), (4, 200), (9, 0)), graph_top=0):
    findings = Findings()
    findings.graph, findings.graph_top = list(graph), graph_top
    findings.graph_label, findings.remark = Phrase("Length"), Phrase("Well played.")
    findings.points = [BLUNDER]
    return findings.to_store()


def test_it_has_plies_moves_and_habits_and_no_words():
    lesson = {"ply": 5, "habit": "fork", "better": "g8", "is_players": False, "was_punished": False}
    assert to_json(stored()) == {"graph": [[0, 25], [4, 100], [9, 0]], "lessons": [lesson]}
    assert stored().lessons == (Lesson(**lesson),)


def test_heights_are_hundredths_of_the_frame_if_the_graph_has_one():
    assert stored([(0, 0.5), (1, 0.25)], graph_top=1).graph == ((0, 50), (1, 25))


def test_a_flat_or_empty_graph_can_be_stored():
    assert stored([(0, 0), (1, 0)]).graph == ((0, 0), (1, 0))
    assert stored([]).graph == ()


@pytest.mark.parametrize(
    ("part", "whole", "share"), [(2, 3, 67), (0, 0, 100), (-4, 10, 0), (12, 10, 100)]
)
def test_a_percentage_stays_from_0_to_100(part, whole, share):
    assert percent(part, whole) == share
