"""What is kept when two copies of one game become one."""

from cart.library.copies import combine, joined
from cart.library.gamefile import GameFile
from cart.play.notes import Mistake, Notes
from cart.play.session import Session
from cart.rules import Gomoku
from cart.rules.record import Record
from cart.rules.work import finish


def copy(moves, **notes):
    game = Gomoku()
    for move in moves.split():
        game.push(move)
    record = Record.of(game)
    record.play = {"opponent": "friend"}
    return GameFile.of("a" * 12, finish(Session.replay(record, Notes(begun=1, **notes))))


def test_an_ending_with_help_never_replaces_the_same_one_without():
    moves = "h8 a1 i8 c1 j8 e1 k8 g1 l8"
    fair = copy(moves)
    helped = fair.with_notes(unaided=fair.summary.spec.competing(fair.summary.result))
    assert not any(
        combine(*pair).summary.notes.assisted for pair in ((fair, helped), (helped, fair))
    )


def test_a_mistake_is_taken_only_from_the_moves_that_both_have():
    shared, own = Mistake(1, "2026-12-25"), Mistake(2, "2026-12-25")
    both = joined(copy("h8 a1 i8"), copy("h8 a1 o15", mistakes=(shared, own)))
    assert both.summary.notes.mistakes == (shared,)
