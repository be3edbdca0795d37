"""The session alone: no Pyxel, and nothing stored."""

import json

import pytest

from cart.play import stopwatch
from cart.play.notes import Challenge, Counted, Mistake, Notes, their_notes
from cart.play.origin import Attempt, Daily, Imported, Source
from cart.play.result import Cause, Verdict
from cart.play.seats import By
from cart.play.session import Session
from cart.play.specs import SPECS
from cart.rules import BadRecord, Fifteen, Gomoku, IllegalMove, Snake, Twenty48
from cart.rules.codec import from_json, to_json
from cart.rules.record import Record
from cart.rules.work import finish
from tests.boards import state, tiles, wander

NEARLY = [1, 2, 3, 4, 5, 6, 0, 7, 8]


class Ear:
    """A keeper that notes the lines which a session says are complete."""

    def __init__(self):
        self.complete = []

    def branching(self, session):
        self.complete.append((session.moves[:], session.notes))

    def beginning(self, session):
        session.note(begun=1)

    def moved(self, session): ...

    changed = moved


def played(game, moves="", notes=None, **conditions):
    record = Record.of(game)
    record.play = conditions
    session = finish(Session.replay(record, notes or Notes()))
    session.keeper = Ear()
    for move in moves.split():
        session.play(move)
    return session


@pytest.mark.parametrize("forward", [Session.redo, lambda session: session.play("D")])
def test_undo_leaves_no_mark_if_the_same_move_follows(forward):
    session = played(Twenty48(seed=7), "L D")
    before = session.notes, session.result, state(session.game)
    session.undo()
    assert (session.notes, session.result) == before[:2]
    forward(session)
    assert (session.notes, session.result, state(session.game)) == before


@pytest.mark.parametrize(
    "help_",
    [
        Session.assist,
        lambda session: session.play("xa3"),
        lambda session: session.play("R", By.COACH),
        lambda session: (session.undo(), session.play("D")),
    ],
)
def test_help_marks_a_game_and_what_came_before_stays_unaided(help_):
    session = played(Twenty48(start=tiles("64 64 2/. . ./. . .")), "L")
    help_(session)
    assert (session.notes.assisted, session.notes.unaided) == (True, {"score": 128, "tile": 128})


def test_an_illegal_move_changes_nothing_even_after_an_undo():
    session = played(Fifteen(start=NEARLY), "4")
    session.undo()
    with pytest.raises(IllegalMove):
        session.play("5")
    assert (session.moves, session.ply, session.notes.assisted) == (["4"], 0, False)


def test_every_ending_is_kept_with_help_or_without():
    session = played(Snake(size=6), "R R R")
    assert session.result[:2] == (Verdict.LOST, Cause.WALL)
    session.undo()
    session.assist()
    for moves in ("U U U U", "D D D"):
        session.seek(0)
        for move in moves.split():
            session.play(move)
    kept = [("".join(moves), notes.assisted) for moves, notes in session.keeper.complete]
    assert (kept, session.notes.assisted) == ([("RRR", False), ("UUUU", True)], True)


@pytest.mark.parametrize(
    ("movers", "won"),
    [((By.PLAYER, By.PLAYER), True), ((By.COACH, By.PLAYER), False), ((By.COACH,) * 2, False)],
)
def test_the_coachs_win_is_not_the_players(movers, won):
    session = played(Fifteen(start=NEARLY))
    for move, by in zip("78", movers):
        session.play(move, by)
    assert (session.result.verdict, session.notes.won) == (Verdict.WON, won)


def test_the_clock_runs_from_the_first_move_to_the_ending_and_undo_does_not_restart_it():
    session = played(Fifteen(start=NEARLY), notes=Notes(milliseconds=0))
    for step in (lambda: None, lambda: session.play("7"), lambda: session.play("8"), session.undo):
        step()
        stopwatch.tick(session, 100)
    assert session.result.measures == {"steps": 2, "moves": 2, "time": 100}


def test_somebody_elses_game_stays_theirs_and_playing_on_begins_another():
    theirs = Notes(Imported(), begun=1, milliseconds=900)
    session = played(wander(Fifteen(), 5), notes=theirs)
    session.assist()
    stopwatch.tick(session, 100)
    assert session.notes == theirs
    session.play(session.game.legal_moves()[0])
    assert session.keeper.complete == [(session.moves[:5], theirs)]
    assert (session.notes.origin, session.notes.milliseconds) == (Source.BORROWED, None)


def test_the_computers_opening_does_not_start_a_game_and_cannot_be_undone():
    session = played(Gomoku())
    session.play("h8", By.OPPONENT)
    assert (session.notes.begun, session.can_undo) == (0, False)
    session.play("h9")
    session.play("h7", By.OPPONENT)
    session.undo()
    assert (session.notes.begun, session.game.moves) == (1, ["h8"])


@pytest.mark.parametrize(
    ("conditions", "verdict", "measures"),
    [
        ({"side": "black"}, Verdict.WON, {"points": 100, "stones": 5, "moves": 9}),
        ({"side": "white"}, Verdict.LOST, {"points": 0, "moves": 9}),
        ({"opponent": "friend"}, Verdict.DECIDED, {"moves": 9}),
    ],
)
def test_gomokus_verdict_depends_on_the_seats(conditions, verdict, measures):
    session = played(Gomoku(), "a1 b1 a2 b2 a3 b3 a4 b4 a5", **conditions)
    assert session.result == (verdict, Cause.BLACK_FIVE, measures)


@pytest.mark.parametrize("kind", [Twenty48, Snake, Fifteen, Gomoku])
def test_a_replay_and_a_review_reach_every_position(kind):
    record = Record.of(game := wander(kind(seed=4), 150))
    review = finish(Session.for_review(record))
    record.cursor = 3
    replayed = finish(Session.replay(record, Notes()))
    assert (replayed.ply, replayed.result) == (3, review.result)
    while game.moves:
        for session in (review, replayed):
            session.seek(len(game.moves))
            assert state(session.game)[0] == state(game)[0]
        game.pop()


@pytest.mark.parametrize(
    "origin",
    [Source.STUDY, Daily("2026-12-25"), Attempt("merge", 0), Imported(), Imported(True, "pass")],
)
def test_notes_are_read_as_they_were_written(origin):
    notes = Notes(
        origin,
        begun=4,
        begun_on="2026-12-24",
        zone=-10,
        repeat=True,
        earned_day=True,
        averages={"5": 9},
        date="2026-12-25",
        order=5,
        unaided={"score": 4},
        uncoached={},
        won=True,
        milliseconds=0,
        par=9,
        par_is_optimal=True,
        accuracy=0,
        habits=(),
        mistakes=(Mistake(4, "2026-12-24", 2, 1),),
        challenge=Challenge({"score": 8}, True, True, "2026-12-25"),
        answers=("two", "black"),
        resigned="white",
        favourite=True,
        counted=Counted.WON,
    )
    read = from_json(Notes, data := json.loads(json.dumps(to_json(notes))))
    assert (read, type(read.origin)) == (notes, type(origin))
    assert notes._asdict().keys() - data.keys() == {"exchange"}  # Its own tests play one.
    assert to_json(Notes()) == {}


@pytest.mark.parametrize(
    "wrong",
    [
        {"won": 1},
        {"date": "<b>"},
        {"milliseconds": -1},
        {"origin": "x"},
        {"origin": {"daily": {}}},
        {"origin": {"x": {}}},
        {"unaided": {"a": ""}},
        {"answers": [1]},
    ],
)
def test_a_wrong_note_is_named_or_left_out(wrong):
    with pytest.raises(BadRecord, match=r"must be|cannot be|has no"):
        from_json(Notes, wrong)
    assert their_notes(wrong | {"assisted": True}) == Notes(Imported(), unaided={})


def test_what_the_coach_adds_to_a_helped_game_is_told_from_what_came_before():
    session = played(Twenty48(start=tiles("64 64 2/. . ./4 . 4")), "D")
    session.assist()
    session.play("L")
    score = session.game.score
    session.play(session.game.legal_moves()[0], By.COACH)
    assert (session.notes.unaided, session.notes.uncoached["score"]) == ({"tile": 64}, score)


def test_a_variants_name_has_only_what_differs_from_the_defaults():
    snake = SPECS["snake"]
    assert snake.variant({"size": 20, "speed": "warp"}).name == "snake"
    assert snake.variant({"walls": False, "size": 7}).name == "snake size=7 walls=False"
    assert snake.label(snake.variant({"walls": False, "size": 7})) == "7×7 · Wrap"
