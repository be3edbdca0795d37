"""Stages, their map and their stars, as a player meets them."""

import re

import pytest

from cart.console import text
from cart.console.events import Device
from cart.console.layout import WIDTH
from cart.library.stars import best_stars
from cart.play.specs import SPECS
from cart.scenes.learn import stage_map
from cart.stages import stages
from tests.console.writing import every_language, shown_in
from tests.library.stored import open_backup, text_of
from tests.playing import labels
from tests.waits import await_ending, await_menu, await_save
from tools.libraries import Memory, read_library

every_game = pytest.mark.parametrize("name", SPECS)


def begin(player, name, number=1):
    player.to_menu()
    player.press("Learn", "Stages", SPECS[name].title, str(number))
    return player.scene.stage


def stars_on_map(player, name):
    await_save(player)
    player.restart()
    player.press("Learn", "Stages", SPECS[name].title)
    return [b.stars for b in player.scene.panel.buttons if isinstance(b, stage_map.StageButton)]


@every_game
def test_a_stage_earns_stars_that_last_and_enter_leads_on(player, name):
    player.follow(begin(player, name).solution)
    await_ending(player)
    assert (player.table.has_ended, player.session.notes.stars) == (True, 3)
    player.keys("RETURN")
    assert player.scene.stage is stages(name)[1]
    assert stars_on_map(player, name)[:2] == [3, 0]
    player.to_menu()
    await_menu(player)
    assert [card.stars for card in player.scene.panel.buttons[:4]] == [
        3 * (n == name) for n in SPECS
    ]


@every_game
def test_the_solution_plays_itself_for_one_star(player, name):
    stage = begin(player, name, 4)
    player.press("Solution")
    player.until(lambda: player.table.has_ended, 9000)
    assert (player.game.moves, player.session.notes.stars) == (stage.solution, 1)


def test_a_hint_costs_a_star_and_a_worse_attempt_takes_none_away(player):
    stage = begin(player, "2048")
    player.keys("H")
    player.until(lambda: player.table.hint)
    assert player.table.hint.move == stage.solution[0]
    player.follow(stage.solution)
    await_ending(player)
    assert player.scene.status() == "For three stars, use no Hint, Undo or Solution"
    player.press("Restart", "Solution")
    player.until(lambda: player.table.has_ended)
    assert stars_on_map(player, "2048")[0] == 2


def test_after_a_failure_one_press_restarts(player):
    stage = begin(player, "snake")
    player.keys("UP")
    player.until(lambda: player.table.has_ended, 9000)
    await_ending(player)
    assert player.session.notes.stars == 0
    player.keys("RETURN")
    assert (player.scene.stage, player.game.moves) == (stage, [])


def test_the_snake_stops_at_the_goal_and_undo_leaves_the_stars(player):
    stage = begin(player, "snake")
    player.follow(stage.solution)
    player.wait(99)
    assert player.game.moves == stage.solution
    player.keys("Z")
    assert (player.table.has_ended, stars_on_map(player, "snake")[0]) == (False, 3)


def test_an_attempt_goes_on_after_a_kill_and_is_no_ordinary_game(player):
    player.start("fifteen", 7)
    player.play(player.game.legal_moves()[0])
    own = player.game.tiles
    first = begin(player, "fifteen", 6).solution[0]
    player.play(first)
    await_save(player)
    player.restart()
    player.press("15-puzzle")
    assert (player.game.tiles, len([*player.library.past.history("fifteen")])) == (own, 1)
    begin(player, "fifteen", 6)
    assert player.game.moves == [first]
    player.to_menu()
    player.press("History")
    assert [game.seed for game in player.scene.rows] == [7]


def test_stars_are_in_the_backup_and_follow_their_stage_when_the_order_changes(player, monkeypatch):
    player.follow(begin(player, "2048").solution)
    open_backup(other := read_library(Memory()), text_of(player.library))
    assert best_stars(other.past.attempts("2048")) == {"merge": 3}
    monkeypatch.setattr(stage_map, "stages", lambda name: stages(name)[::-1])
    assert stars_on_map(player, "2048")[-2:] == [0, 3]


def test_a_newcomer_is_offered_the_first_lesson_until_their_first_move(player):
    player.press("2048")
    assert "Learn" in labels(player)
    player.keys("LEFT UP N")
    player.wait()
    assert "Learn" not in labels(player)
    player.to_menu()
    player.press("Snake", "Learn")
    assert player.scene.stage is stages("snake")[0]


@every_game
@every_language
def test_every_stages_words_fit(player, name, tongue):
    too_long = []
    with shown_in(tongue):
        for stage in stages(name):
            lines = [text.letters(stage.goal.words)]
            lines += [line for part in stage.text for line in text.letters(part).splitlines()]
            too_long += [line for line in lines if text.width(line) > WIDTH - 4] + lines[3:]
            if text.width(title := f"30. {text.letters(stage.title)}") > 124:
                too_long.append(title)
    assert not too_long, too_long


@pytest.mark.parametrize(
    ("number", "moves", "words"),
    [
        (1, "", ""),
        (1, "a1", "The coach finds no forced win from here."),
        (5, "first", "Now make five."),
        (18, "first", "The win is still there. Keep on threatening."),
        (6, "a1", "White can now force a win."),
        (6, "first", "So far, your defence works."),
    ],
)
def test_gomoku_says_whether_a_move_has_spoilt_the_stage(player, number, moves, words):
    stage = begin(player, "gomoku", number)
    player.play(*moves.replace("first", stage.solution[0]).split())
    player.until(lambda: not player.scene._remarking, most=60)
    said = " ".join(player.scene._remark)
    assert (said.startswith(words), bool(said)) == (True, bool(words))
    player.keys("Z")
    player.wait(2)
    assert player.scene._remark == ()


def test_the_mice_are_counted():
    game = (stage := stages("snake")[2]).deal()
    counts = {stage.goal.progress(game)}
    for move in stage.solution[:-1]:
        game.push(move)
        counts.add(stage.goal.progress(game))
    assert counts == {"Catch 3 mice", "Catch 3 mice: 1 so far", "Catch 3 mice: 2 so far"}


def test_the_solution_asks_before_it_ends_a_long_attempt(player):
    moves = begin(player, "fifteen", 10).solution[:12]
    player.play(*moves)
    player.press("Solution", "Cancel")
    assert player.game.moves == moves
    player.press("Solution", "Show it")
    player.wait(20)
    assert (player.game.moves, player.table.coach.plays_for_player) == ([], True)


def test_renju_is_a_side_branch_with_a_map_of_its_own(player):
    player.press("Learn", "Stages", "Gomoku")
    assert not any("renju" in stage.id for stage in player.scene.path)
    player.press("Renju", "1")
    assert player.scene.stage.id == "renju-six"


@pytest.mark.parametrize(("steering", "word"), [("absolute", "Swipe"), ("relative", "Tap left")])
def test_snakes_first_stage_says_how_to_steer_as_the_controls_are_set(player, steering, word):
    player.start("snake", steering=steering)
    stage = begin(player, "snake")
    player.shell.device = Device.TOUCH
    assert not re.search("swipe|arrow", " ".join(stage.text).lower())
    assert word in player.table.overlay().banner


def test_no_hint_is_sold_where_the_win_has_gone(player):
    begin(player, "gomoku", 1)
    player.play("a1")
    player.until(lambda: not player.scene._remarking, most=60)
    player.press("Hint")
    player.wait(60)
    assert (player.table.hint, player.session.notes.assisted) == (None, False)
    player.press("Undo", "Hint")
    player.until(lambda: player.table.hint)
