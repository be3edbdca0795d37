"""Keeping and counting games, as a player meets it."""

import pytest
import pyxel

from cart.ai import best_move
from cart.library.rank import Rank, rank
from cart.play.gomoku import OPPONENT
from cart.play.result import SCORE, TIME, Verdict
from cart.play.specs import SPECS
from cart.play.twenty48 import TILE
from cart.rules import Fifteen, Twenty48, dumps
from cart.rules.work import finish
from cart.scenes.game.play import Play
from cart.scenes.history.history import ROWS, HistoryRow
from cart.scenes.history.past import when
from cart.views.look import Plate
from tests.boards import state, wander
from tests.playing import lose, move
from tests.waits import await_ending, await_save
from tools.libraries import many_games, play_carelessly, read_library

every_game = pytest.mark.parametrize("name", SPECS)


def move_well(player, times=1):
    for _ in range(times):
        player.play(best_move(player.game, "easy").move)


def listed(player):
    return [game for latest in player.scene.rows for game in player.scene.tries(latest)]


def lengths(player, name=None):
    """As History lists them after a kill."""
    await_save(player)
    player.restart()
    player.press("History")
    assert name in (None, player.scene.spec.name)
    return [game.length for game in listed(player)]


def standings(player):
    return player.library.past.standings(player.session.variant)


def lose_snake(player):
    player.keys("UP")
    await_ending(player)


def solve(player, frames=0):
    for tile in best_move(player.game).line:
        player.wait(frames)
        player.play(tile)
    await_ending(player)


def test_new_game_never_pushes_a_game_out(player):
    player.press("2048")
    for count in (60, 2, 0, 1):
        move_well(player, count)
        player.press("Pause", "New game")
    assert lengths(player, "2048") == [1, 2, 60]


@every_game
def test_a_game_with_no_move_of_the_players_is_not_in_history_but_is_resumed(player, name):
    player.start(name, 5)
    player.wait(100)
    before = state(player.game)
    assert lengths(player) == []
    player.press("Back", SPECS[name].title)
    assert state(player.game) == before


@every_game
def test_the_last_game_is_two_presses_away_even_after_two_slips(player, name):
    player.start(name, 5)
    player.until(lambda: not player.session.seating.opponent)
    move_well(player, 3)
    before = state(player.game)
    player.press("Pause", "New game")
    player.keys("N")
    assert state(player.game) != before
    player.press("Pause", "Last game")
    assert state(player.game) == before


@every_game
def test_pause_is_one_page_on_which_every_place_keeps_its_meaning(player, name):
    def places():
        return [(button.label, button.box) for button in player.scene.panel.buttons[-8:]]

    player.press(SPECS[name].title, "Pause")
    before = places()
    player.press("Resume")
    player.until(lambda: not player.session.seating.opponent)
    move_well(player)
    player.press("Pause", "New game", "Pause")
    assert places() == before


def test_arrows_enter_and_esc_reach_undo_and_hint(player):
    player.start("2048", 7)
    player.keys("LEFT DOWN ESCAPE RIGHT RETURN")
    assert (isinstance(player.scene, Play), player.game.moves) == (True, ["L"])
    player.keys("ESCAPE LEFT LEFT RETURN")
    player.until(lambda: player.table.hint)


def test_play_here_keeps_both_lines(player):
    player.start("snake", 1)
    lose_snake(player)
    player.press("Review", "Replay")
    player.keys("Z Z Z Z Z")
    player.press("Play from here")
    player.play("L")
    player.keys("ESCAPE")
    assert lengths(player, "snake") == [7, 11]
    assert [game.result.verdict for game in listed(player)] == [
        Verdict.UNFINISHED,
        Verdict.LOST,
    ]


def test_play_here_has_no_clock_and_a_deal_counts_once(player):
    player.start("fifteen", 2, size=3)
    solve(player)
    for _ in range(2):
        player.press("Review", "Replay")
        player.table.seek(0)
        player.press("Play from here")
        assert player.table.look.plates(player.session, None)[1][:2] == ("Time", "Off")
        player.play(next(m for m in player.game.legal_moves() if m != player.session.next_move))
        solve(player)
    assert (len(player.library.past.games()), standings(player).counts()) == (3, (1, 1))


def test_a_friends_game_is_shown_as_theirs_and_is_kept_once(player):
    game = Fifteen(size=3)
    for tile in best_move(game).line:
        game.push(tile)
    for _ in range(2):
        player.open(game, frames=600)
        assert (player.scene.card.ending.headline, player.scene.heading()[1]) == (
            "They won",
            "Shared",
        )
        assert player.table.look.plates(player.session, None)[1][:2] == ("Time", "10.00")
        player.keys("RETURN")
    assert (standings(player).counts(), standings(player).best(TIME, False)) == ((0, 0), None)
    assert lengths(player) == [len(game.moves)]


@pytest.mark.parametrize("game", [Fifteen(start=[*range(1, 15), 0, 15]), wander(Twenty48(), 40)])
def test_playing_on_in_somebody_elses_position_sets_no_record(player, game):
    player.open(game)
    move_well(player)
    measure = player.session.spec.bests[0]
    assert standings(player).counts() == (0, 0)
    assert [standings(player).best(measure, helped) for helped in (False, True)] == [None, None]
    assert lengths(player) == ([41, 40] if game.moves else [1])


def test_the_coachs_wins_are_not_the_players(player):
    player.shell.settings.values["pace"] = "turbo"
    player.start("fifteen", 1, size=3)
    player.keys("C")
    player.until(lambda: player.game.outcome)
    assert (player.scene.card.ending.headline, standings(player).counts()) == ("Coach won", (1, 0))


@pytest.mark.parametrize("deleted", [False, True])
def test_a_deal_seen_before_sets_no_best(player, deleted):
    player.start("fifteen", 4, size=3)
    solve(player, frames=20)
    first = standings(player).best(TIME, False)
    if deleted:
        player.to_menu()
        player.press("History", "Solved!", "Delete", "Delete it")
        player.start("fifteen", 4)
    else:
        player.to_menu()
        player.press("History", "Solved!", "Try it again")
    solve(player)
    assert player.session.notes.milliseconds < first.value
    assert player.scene.heading()[1] == "Not a first try"
    best = standings(player).best(TIME, False)
    assert (best and best.value, standings(player).counts()) == (
        None if deleted else first.value,
        (1, 1),
    )


def test_a_best_is_celebrated_even_if_the_tab_was_left_after_beating_it(player):
    for seed, mice in ((1, 1), (2, 2)):
        player.start("snake", seed)
        while player.game.score < 10 * mice:
            move_well(player)
        player.library.close()  # As when the tab is hidden.
        player.until(lambda: player.game.outcome)
    assert player.scene.card.ending.headline == "A new best!"


def test_undo_and_redo_leave_no_mark_and_the_label_says_which_best(player):
    player.start("2048", 7)
    move_well(player, 12)
    score = player.game.score
    player.keys("Z Z Y Y")
    assert (player.scene.heading()[1], player.scene.scoreboard.best()) == ("", Plate("Best", score))
    player.keys("Z")
    player.play(next(m for m in player.game.legal_moves() if m != player.session.next_move))
    move_well(player, 12)
    assert player.scene.heading()[1] == "Assisted"
    assert player.scene.scoreboard.best() == Plate("Assisted best", player.game.score)
    bests = [standings(player).best(SCORE, helped).value for helped in (False, True)]
    assert bests == [score, player.game.score]


def test_the_clock_keeps_real_time_when_frames_are_dropped(player):
    player.start("fifteen", 1)
    move_well(player)
    for _ in range(93):
        player.seconds += 0.1 - 1 / 60
        player.wait()
    assert player.session.notes.milliseconds == 9300


def test_other_options_lead_to_their_own_game_and_back(player):
    player.start("2048", 7)
    move_well(player, 3)
    before = state(player.game)
    player.keys("O RIGHT ESCAPE")
    assert (player.game.size, player.game.moves) == (5, [])
    player.keys("O LEFT ESCAPE")
    player.settle()
    assert state(player.game) == before


def test_a_game_continued_from_history_brings_its_options(player):
    for size in (5, 3):
        player.start("2048", size, size=size)
        move_well(player, size)
    player.to_menu()
    player.press("History")
    player.keys("DOWN RETURN RETURN")
    player.settle()
    assert (player.game.size, len(player.game.moves)) == (5, 5)
    player.keys("N")
    assert player.game.size == 5


def test_delete_asks_and_history_lists_the_games_that_have_a_star(player):
    for count in (3, 1, 2):
        player.start("2048")
        move_well(player, count)
    player.to_menu()
    player.press("History", "Unfinished", "Delete")
    player.keys("RETURN")  # Cancel has the focus.
    player.press("Delete", "Delete it", "Unfinished", "Add star")
    assert lengths(player) == [1, 3]
    player.press("Starred")
    assert ([game.length for game in listed(player)], player.scene.subtitle) == (
        [1],
        "1 starred game",
    )
    player.press("Unfinished", "Remove star", "Back")
    assert listed(player) == []
    player.press("All")
    assert len(listed(player)) == 2


def test_a_review_from_history_asks_if_the_game_goes_on(player):
    player.start("2048", 7)
    move_well(player, 4)
    player.to_menu()
    player.press("History", "Unfinished", "Review", "Review it", "Replay")
    assert player.table.session.ply == 4
    player.press("Back")
    assert (lengths(player), listed(player)[0].notes.assisted) == ([4], True)


def test_bests_has_the_figures_and_resetting_bests_keeps_the_games(player):
    games = [play_carelessly(player.library, "2048", seed, 999, size=3) for seed in range(4)]
    scores = [session.game.score for session in games]
    player.press("Progress", "Bests")
    figures = dict(player.scene.figures)
    assert (figures["Played"], figures["Average score"]) == ("4", str(int(sum(scores) / 4 + 0.5)))
    assert figures["Highest tile"] == str(max(max(map(max, s.game.rows)) for s in games))
    best = next(button for button in player.scene.panel.buttons if button.label == "Best score")
    assert best.lines[1] == f"{max(scores)} · 25 Dec 2026"
    player.press("Best score")
    assert player.scene.game.seed == scores.index(max(scores))
    player.press("Back", "Reset bests", "Reset them")
    assert (any(player.scene.bests.values()), len(lengths(player))) == (False, 4)
    player.seconds -= 9999
    later = play_carelessly(player.library, "2048", 9, 9, size=3)
    assert player.library.past.standings(later.variant).best(SCORE, False).value == later.game.score


def test_gomoku_keeps_a_score_against_each_level(player):
    for seed, level in enumerate(("easy", "easy", "normal")):
        play_carelessly(player.library, "gomoku", seed, 99, size=9, opponent=level)
    scores = player.library.past.scores_against(OPPONENT, "gomoku")
    assert (scores["easy"].total(), scores["normal"].total()) == (2, 1)
    player.press("Progress", "Bests")
    won, lost = scores["easy"][Verdict.WON], scores["easy"][Verdict.LOST]
    assert dict(player.scene.figures)["Easy, on any board"] == f"Won {won}, lost {lost}"


def test_history_scrolls_by_keys_wheel_and_finger(player):
    for seed in range(30):
        play_carelessly(player.library, "2048", seed, 1)
    player.press("History")

    def top():
        return next(b.game.seed for b in player.scene.panel.buttons if isinstance(b, HistoryRow))

    player.keys("DOWN " * (ROWS + 1))
    assert top() == 27
    player.keys("RIGHT")
    assert top() == 22
    pyxel.set_btnv(pyxel.MOUSE_WHEEL_Y, 1)
    player.wait(2)
    assert top() == 23
    player.keys("LEFT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT")
    assert top() == ROWS - 1
    player.look()
    for step in ((120, 100, True), (120, 170), (120, 170, False)):
        player.point(*step)
    assert (top(), player.scene.title) == (ROWS + 2, "History")


def test_a_game_opens_whatever_its_file_is_called(player, tmp_path):
    (tmp_path / "game.png").write_text(dumps(game := wander(Twenty48(), 9)))
    player.drop(tmp_path / "game.png")
    assert player.game.moves == game.moves


def test_a_challenge_that_was_tried_through_same_deal_sets_no_best_afterwards(player):
    player.open(Fifteen(seed=5, size=3))
    player.to_menu()
    player.press("History", "Not started", "Try it again")
    solve(player, frames=20)
    first = standings(player).best(TIME, False)
    player.to_menu()
    player.press("History", "Solved!", "", "Continue")
    solve(player)
    assert (rank(player.session.notes), standings(player).best(TIME, False)) == (
        Rank.REPEAT,
        first,
    )


def test_an_assisted_loss_that_was_left_is_not_played_over(player):
    player.start("snake", 1)
    player.session.assist()
    lose_snake(player)
    player.restart()
    player.press("Snake")
    player.keys("Z")
    player.play("L")
    assert lengths(player, "snake")[1:] == [11]


def test_a_hint_leaves_the_highest_tile_that_was_reached_without_it(player):
    session = play_carelessly(player.library, "2048", 7, 60)
    session.assist()
    reached = max(map(max, session.game.rows))
    assert player.library.past.standings(session.variant).best(TILE, False).value == reached


def test_a_game_that_parts_from_a_solved_puzzle_has_no_clock(player):
    player.start("fifteen", 2, size=3)
    solve(player, frames=5)
    player.session.seek(0)
    player.session.play(next(m for m in player.game.legal_moves() if m != player.session.next_move))
    assert player.session.notes.milliseconds is None


def test_a_garden_has_bests_of_its_own_and_leaves_the_chosen_size(player):
    player.start("snake", 1, size=10)
    open_field = player.session.variant
    player.start("snake", 1, garden="pond")
    while not player.game.score:
        move_well(player)
    score, variant = player.game.score, player.session.variant
    assert (player.game.size, player.session.spec.label(variant)) == (14, "Pond")
    assert lengths(player, "snake")
    assert player.library.past.standings(variant).best(SCORE, False).value >= score
    assert player.library.past.standings(open_field).best(SCORE, False) is None
    player.start("snake", 1, garden="open")
    assert player.game.size == 10


def test_a_game_can_be_played_and_is_saved_before_a_long_history_has_been_listed(player, home):
    player.start("snake", 777)
    finish(player.host.store.put(many_games(6000, [("snake", 99, {})])))
    await_save(player)
    player.steps_a_frame = 2
    player.restart()
    player.press("Snake")
    player.keys("UP")
    player.wait(30)
    assert (player.library.loader.is_read, len(read_library(home).past.games())) == (False, 6001)
    player.until(lambda: player.scene.card and player.scene.card.is_seen)
    best = standings(player).best(SCORE, False).value
    assert player.scene.card.ending.remarks[0].words.endswith(f"off your best, {best}")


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
