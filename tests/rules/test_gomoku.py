import pytest

from cart.rules import Gomoku, IllegalMove
from tests.boards import stones
from tests.outside import shared


def test_tournament_games_end_on_their_last_move():
    for case in shared("gomoku_games.json")["games"]:
        game = Gomoku()
        for move in case["moves"]:
            game.push(move)
        assert (game.outcome, len(game.winning_line)) == (case["winner"], 5)


@pytest.mark.parametrize(("rule", "outcome"), [("exact", None), ("freestyle", "black")])
def test_six_win_in_freestyle_only(rule, outcome):
    game = stones("XXX.XX", rule=rule)
    game.push("f13")
    assert game.outcome == outcome


def test_a_line_does_not_run_off_one_edge_and_in_at_the_other():
    game = Gomoku(start={"black": ["m8", "n8", "o8", "a7"]})
    game.push("b7")
    assert game.outcome is None


def test_a_full_board_is_a_draw():
    game = stones("XXOOX OOXXO XXOOX OOXXO XXOO.", left=0, top=0, size=5)
    game.push("e1")
    assert (game.outcome, game.legal_moves()) == ("draw", [])


def test_renju_fouls_agree_with_the_reference_boards():
    for case in shared("renju_forbidden.json")["positions"]:
        game = Gomoku(rule="renju", start={"black": case["black"], "white": case["white"]})
        found = game.forbidden()
        assert found.keys() == case["forbidden"].keys(), case["source"]
        assert all(found[name] in case["forbidden"][name].split("|") for name in found)


@pytest.mark.parametrize(
    ("board", "move", "reason"),
    [
        ("XXX.XX", "f13", "overline"),
        ("X.X.X.X", "f13", "double-four"),
        ("..X ..X XX.", "e11", "double-three"),
    ],
)
def test_renju_refuses_blacks_fouls_with_the_reason(board, move, reason):
    game = stones(board, rule="renju")
    assert game.forbidden()[move] == reason
    with pytest.raises(IllegalMove, match=reason):
        game.push(move)


def test_in_renju_a_five_outranks_a_foul_and_whites_overline_wins():
    black = stones("XXXX. ...XX ..X.X", rule="renju")
    black.push("g13")
    white = stones("OOO.OO", "white", rule="renju")
    white.push("f13")
    assert (black.outcome, white.outcome) == ("black", "white")


def test_black_with_no_legal_point_draws():
    board = "XXX.XX OOXXOO XXOOXX OOXXOO XXOOXX OOXXO."
    game = stones(board, "white", left=0, top=0, size=6, rule="renju")
    game.push("f1")
    assert game.outcome == "draw"
