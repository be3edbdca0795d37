"""The ladder, and playing on from an opened game under other options."""

from cart.play.gomoku import OPPONENT, SIDE
from cart.play.origin import Imported
from cart.rules import Gomoku
from tests.playing import labels
from tests.waits import await_card, await_save

FOUR = {"black": ["a1", "b1", "c1", "d1"], "white": []}


def seats(player):
    return tuple(player.session.variant.value(option) for option in (OPPONENT, SIDE))


def win_against(player, level):
    player.open(Gomoku(start=FOUR), opponent=level, side="black")
    player.play("e1")
    await_card(player)
    return [button.label for button in player.scene.panel.buttons if button.label != "Lesson"]


def test_opponent_and_colour_are_one_press_from_a_new_game(player):
    player.press("Gomoku", "Opponent", "You play", "Sharp")
    player.until(lambda: player.game.moves)
    assert (seats(player), player.game.moves) == (("sharp", "white"), ["h8"])
    player.play("h9")
    player.press("Pause", "New game")
    assert seats(player) == ("sharp", "white")


def test_a_newcomer_plays_black_and_goes_on_doing_so(player):
    player.press("Gomoku")
    player.play("h8")
    await_save(player)
    player.restart()
    player.press("Gomoku", "Pause", "New game")
    player.wait(70)
    assert (seats(player)[1], player.game.moves) == ("black", [])


def test_a_win_offers_the_next_opponent_until_there_is_none(player):
    assert win_against(player, "master")[-1] == "Menu"
    assert win_against(player, "normal")[-1] == "Play Keen"
    player.keys("UP RETURN")
    assert (seats(player), player.game.stones) == (("keen", "black"), {})


def open_moves(player, tmp_path, moves):
    (path := tmp_path / "game.txt").write_text(moves)
    player.drop(path)


def test_an_opened_game_says_which_rule_was_assumed_and_takes_another(player, tmp_path):
    open_moves(player, tmp_path, "h8 i9 j10")
    assert player.scene.heading()[1] == "Rule assumed"
    assert "Exact five" in player.shell.notices.waiting[0]
    player.press("Pause", "Options", "Rule", "Rule", "Back")
    assert (player.game.rule, player.game.moves) == ("renju", ["h8", "i9", "j10"])
    assert (player.scene.heading()[1], player.session.notes.origin) == ("Shared", Imported())
    assert player.session.spec.chosen(player.shell.settings.values).choices == ()


def test_an_opened_position_is_played_against_a_level_with_the_move_in_hand(player, tmp_path):
    open_moves(player, tmp_path, "h8 i9")
    player.press("Pause", "Options", "Opponent: Two players", "Easy", "Back")
    player.play("h9")
    assert (seats(player), len(player.game.moves)) == (("easy", "black"), 4)


def test_options_that_a_game_does_not_fit_are_refused_by_name(player, tmp_path):
    open_moves(player, tmp_path, "g8 a1 i8 a3 h7 a5 h9 a7 h8")
    session = player.session
    player.press("Pause", "Options", "Rule", "Rule", "Back")
    assert (player.session, "h8 is forbidden" in player.shell.notices.waiting[-1]) == (
        session,
        True,
    )


def test_keys_reach_the_opponents_but_an_opened_position_is_not_offered_them(player, tmp_path):
    player.press("Gomoku", "Pause", "Opponent", "Master")
    assert seats(player)[0] == "master"
    open_moves(player, tmp_path, "h8 i9")
    assert "Opponent" not in labels(player)
