"""What a screen says and does, where that once misled a player."""

import pytest

from cart.ai import best_move
from cart.console import text
from cart.console.layout import BOARD_MIDDLE_Y, STATUS_Y, WIDTH
from cart.play import stopwatch
from cart.play.result import TIME
from cart.rules import Fifteen, Gomoku
from cart.rules.phrase import Phrase
from cart.scenes.game.play import Play
from cart.scenes.history.history import HistoryRow
from cart.scenes.history.past import when
from cart.scenes.menu import Menu
from tests.boards import won_by_black
from tests.playing import labels, lose, move, said


def test_last_game_goes_one_further_back_at_each_press(player):
    for seed in (1, 2, 3, 4):
        player.start("2048", seed)
        move(player)
    seeds = []
    for _ in range(3):
        player.press("Pause", "Last game")
        seeds.append(player.game.seed)
    assert seeds == [3, 2, 1]


def test_other_options_and_back_lead_to_the_old_game_that_was_continued(player):
    for seed in (1, 2):
        player.start("2048", seed, size=4)
        move(player)
    player.press("Pause", "Last game")
    player.keys("O RIGHT ESCAPE")
    assert player.game.size == 5
    player.keys("O LEFT ESCAPE")
    assert player.game.seed == 1


def test_see_the_end_shows_the_end_after_an_undo(player):
    player.start("2048", 1, size=3)
    lose(player)
    player.keys("Z")
    player.to_menu()
    player.press("History", "Game over", "See the end")
    assert player.game.outcome == "lost"


def test_undo_is_where_it_was_after_a_crash(player):
    player.start("snake", 1, size=10)
    player.play("U")
    (x, y, w, h), end = player.scene.panel.buttons[0].box, player.table
    player.until(lambda: end.has_ended)
    player.wait(200)
    player.tap(x + w // 2, y + h // 2)
    assert (type(player.scene), player.game.outcome) == (Play, None)


def test_the_platforms_own_back_leaves_one_screen_and_never_the_menu(player):
    player.press("History", "Backup")
    shown = []
    for _ in range(3):
        player.app.go_back()
        shown.append(type(player.scene).__name__)
    assert shown == ["History", "Menu", "Menu"]


def test_the_menus_level_is_that_of_the_game_which_the_card_opens(player):
    player.start("2048", 1, size=3)
    lose(player)
    player.start("2048", 1, size=5)
    move(player, 9)
    player.press("Pause", "Last game")
    small = max(map(max, player.game.rows))
    player.shell.settings.values["2048.size"] = 5  # As another window might have chosen.
    player.to_menu()
    player.wait(20)
    assert (type(player.scene), player.scene.panel.buttons[0].level) == (Menu, f"Usually {small}")


def test_three_games_of_one_day_differ_in_their_boards_and_times_and_tries_share_a_row(player):
    for seed in (1, 2, 3, 3):
        player.seconds += 600
        player.start("2048", seed)
        move(player, 3 + seed)
    player.to_menu()
    player.press("History")
    player.wait(30)
    rows = [button for button in player.scene.panel.buttons if isinstance(button, HistoryRow)]
    shot = player.screenshot()
    boards = {
        shot.crop((x + 4, y + 3, x + 36, y + 35)).tobytes() for x, y, _, _ in (r.box for r in rows)
    }
    assert [len(player.scene.tries(game)) for game in player.scene.rows] == [2, 1, 1]
    assert (len(boards), len({when(row.game) for row in rows})) == (3, 3)


@pytest.mark.parametrize("y", [STATUS_Y + 3, BOARD_MIDDLE_Y - 30, BOARD_MIDDLE_Y + 30])
def test_a_tap_on_the_words_starts_the_snake_and_one_in_the_countdown_does_nothing(player, y):
    player.start("snake", 1, steering="relative")
    settings, heading = dict(player.shell.settings.values), player.game.heading
    player.tap(WIDTH // 2, y)
    player.until(lambda: player.game.moves)
    player.press("Pause", "Resume")
    made = len(player.game.moves)
    player.tap(10, BOARD_MIDDLE_Y)
    player.until(lambda: len(player.game.moves) > made + 1)
    assert (set(player.game.moves), player.shell.settings.values) == ({heading}, settings)


def test_remove_tile_prompts_even_while_a_hint_shows(player):
    player.start("2048", 1)
    player.press("Hint")
    player.until(lambda: player.table.hint)
    player.press("Remove tile")
    assert player.scene.status() == "Choose a tile to remove"


def test_the_longest_options_fit_in_bests(player):
    changed = {"speed": "fast", "hedgehogs": False, "walls": False, "steady": True}
    player.start("snake", 1, size=24, one_mouse=True, **changed)
    player.play("U")
    player.to_menu()
    player.press("Progress", "Bests")
    choice = player.scene.panel.buttons[0]
    assert choice.value.count("·") == 5
    assert len(text.wrap(choice.value, choice.box.w - 38)) <= 2


def test_a_score_of_nothing_gets_no_praise(player):
    player.start("snake", 3, size=10)
    player.keys("UP")
    player.until(lambda: player.scene.card)
    assert (player.game.score, player.scene.card.ending.headline) == (0, "Game over")


def test_no_two_buttons_of_a_review_say_the_same(player):
    player.open(won_by_black(), side="white")
    player.press("Review")
    player.until(lambda: player.scene.analysis.is_done)
    player.press("See move 6", "Show me")
    assert labels(player) == ["Back", "See mistake", "One move", "Play from here", "Done", "Learn"]


@pytest.mark.parametrize(("name", "options"), [("snake", {}), ("fifteen", {"hiding": True})])
def test_a_prompt_names_the_device_in_use(player, name, options):
    def prompt():
        return player.scene.status() + player.table.overlay().banner

    player.start(name, 1, **options)
    player.keys("M")
    assert "arrow" in prompt()
    player.pad("START START")
    assert ("D-pad" in prompt(), "arrow" in prompt(), "swipe" in prompt()) == (True, False, False)


def test_a_friends_seat_is_not_called_yours(player):
    player.open(won_by_black(), side="white", opponent="normal")
    assert player.scene.card.ending.headline == "They lost"
    seats = player.table.look.plates(player.session, None)
    assert [seat.label for seat in seats] == ["Friend", "Normal"]


@pytest.mark.parametrize(("square", "reason"), [("h8", "taken"), ("j8", "three")])
def test_a_first_tap_on_a_point_that_cannot_be_played_says_why(player, square, reason):
    start = {"black": ["h8", "i8", "j9", "j10"], "white": ["a1", "a3", "a5", "a7"]}
    player.open(Gomoku(rule="renju", start=start), side="black")
    player.look()
    for phase in ("down", "up"):
        player.app.touch(phase, 1, *player.place(square), False)
    assert reason in player.scene.status()


def test_the_puzzles_replay_has_one_count_which_is_the_headers(player):
    player.open(Fifteen(start=[1, 2, 3, 4, 5, 6, 0, 7, 8]))
    player.play("8")  # One tap, which moves two tiles.
    player.press("Review", "Replay")
    assert player.scene.status() == "Move 2 of 2"


def test_the_times_on_a_card_add_up_as_they_are_shown(player):
    for seed, milliseconds in ((1, 5199), (2, 6210)):
        player.start("fifteen", seed, size=3)
        *first, last = best_move(player.game).line
        player.play(*first)
        stopwatch.tick(player.session, milliseconds - player.session.result.measures[TIME.key])
        player.table.play(last)
    assert "1.02 off your best, 5.19" in said(player)


def test_a_notice_on_the_study_board_covers_no_button(player):
    player.open(won_by_black())
    player.press("Pause", "Study board")
    player.keys("Z Z Z Z Z Z Z")
    player.until(lambda: len(player.scene.best) == 3)
    player.wait(300)
    before = player.screenshot()
    player.shell.tell(Phrase("A notice"))
    player.wait()
    after = player.screenshot()
    assert after != before
    for x, y, w, h in (button.box for button in player.scene.panel.buttons):
        assert after.crop((x, y, x + w, y + h)) == before.crop((x, y, x + w, y + h))
