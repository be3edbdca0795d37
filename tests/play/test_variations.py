"""A study's lines, without a screen."""

import pytest

from cart.play.variations import Position, Variations
from cart.rules import Gomoku, IllegalMove
from cart.rules.record import Record
from cart.rules.work import finish

DOUBLE_THREE = "h8 a1 i8 a3 j9 a5 j10 a7 j8 a9"  # Black's j8 is a foul in renju.


def study_of(*lines, ply=0):
    study = finish(Variations.check(Record.of(Gomoku()), map(str.split, lines)))
    study.go_to(0, ply)
    return study


def play(study, move):
    study.lead_to(move)
    study.session.play(move)


def lines(study):
    return [" ".join(line) for line in study.lines]


def set_up(study, keeps_lines=True, **changes):
    return finish(study.set_up(Position.of(study.game)._replace(**changes), keeps_lines))


def test_another_move_begins_a_variation_and_the_main_line_stays():
    study = study_of("h8 h9 i9 g7", ply=2)
    play(study, "j8")
    play(study, "j9")
    assert (lines(study), study.current) == (["h8 h9 i9 g7", "h8 h9 j8 j9"], 1)
    study.return_to_main_line()
    assert (study.current, study.path, study.next_moves()) == (0, ("h8", "h9"), ["i9", "j8"])


def test_a_move_that_a_line_has_leads_into_that_line_and_changes_nothing():
    study = study_of("h8 h9 i9", "h8 i9 j8 g7", ply=1)
    play(study, "i9")
    assert (study.current, study.session.next_move, study.is_changed) == (1, "j8", False)


def test_an_illegal_move_changes_nothing():
    study = study_of("h8 h9 i9", ply=2)
    with pytest.raises(IllegalMove, match="taken"):
        play(study, "h8")
    assert (lines(study), study.path, study.is_changed) == (["h8 h9 i9"], ("h8", "h9"), False)


def test_lines_that_are_given_twice_or_within_another_count_once():
    assert lines(study_of("h8 h9", "h8", "h8 i9", "", "h8 h9", "h8 i9")) == ["h8 h9", "h8 i9"]


def test_a_line_that_is_given_is_kept_as_far_as_it_is_legal():
    study = study_of("h8 h9", "h8 i9 h8 j9")
    assert lines(study) == ["h8 h9", "h8 i9"]
    assert study.cuts_in_words() == "One line now stops before move 3 (h8 is taken)."


def test_promoting_keeps_the_old_main_line():
    study = study_of("h8 h9", "h8 i9", "h8 g9")
    study.go_to(2, 2)
    study.promote()
    assert (lines(study), study.current) == (["h8 g9", "h8 h9", "h8 i9"], 0)


@pytest.mark.parametrize(
    ("number", "ply", "left"),
    [
        (1, 3, ["h8 h9 i9", "h8 g9"]),
        (0, 3, ["h8 h9 j8", "h8 g9"]),
        (0, 2, ["h8 g9"]),
        (2, 1, [""]),
    ],
)
def test_deleting_a_move_takes_what_follows_it_in_every_line(number, ply, left):
    study = study_of("h8 h9 i9", "h8 h9 j8", "h8 g9")
    study.go_to(number, ply)
    before = study.path
    study.delete_move()
    assert (lines(study), study.path) == (left, before[:-1])


def test_another_rule_keeps_every_line_up_to_its_first_foul():
    old = study_of(DOUBLE_THREE, "h8 h9", ply=10)
    new = set_up(old, rule="renju")
    assert lines(new) == [DOUBLE_THREE.removesuffix(" j8 a9"), "h8 h9"]
    assert (new.game.rule, new.session.ply) == ("renju", 8)
    assert "move 9 (j8 is forbidden: double-three)" in new.cuts_in_words()
    assert (lines(old), old.game.rule) == ([DOUBLE_THREE, "h8 h9"], "exact")


def test_other_stones_make_a_new_start_with_the_lines_that_go_on_from_there():
    old = study_of("h8 h9 i9 g7 j8", "h8 h9 j9", "h8 g9", ply=2)
    stones = {"h8": "black", "g7": "white", "a1": "white"}
    new = set_up(old, stones=stones)
    assert (lines(new), new.game.stones, new.game.to_move) == (["i9", "j9"], stones, "black")
    assert lines(set_up(old, keeps_lines=False, stones=stones)) == [""]
