"""Before and after a puzzle: what is shown, what is kept back, and sending it to a friend."""

import json

import pytest

from cart.library.stars import path_stars
from cart.mirror.board import marks_in_words
from cart.play.specs import SPECS
from cart.results.puzzles import puzzle_record
from cart.rules import Fifteen, Gomoku
from cart.rules.record import Record
from cart.scenes import go
from cart.scenes.menu import Menu
from cart.sharing import link
from cart.stages import links, puzzles, stages
from tests.playing import labels
from tests.scenes.friends import follow, saved_message
from tests.scenes.pupil import learn, solve

# White threatens a double three at H8.
FORK = Gomoku(start={"black": ["a1", "g9", "i10", "o1"], "white": ["f8", "g8", "h9", "h10"]})
TO_PARRY = {"goal": {"parry": 1}, "solution": "h8 e7", "idea": "fork_point"}
# 3 may go home at once, and then 4 is shut out.
PAIR = Fifteen(start=[1, 2, 7, 8, 5, 6, 3, 4, 9, 10, 11, 0, 13, 14, 15, 12])
TO_PLACE = {"goal": {"home": [1, 2, 3, 4]}, "stars": [5, 6, 7], "solution": "11", "idea": "park"}


@pytest.fixture
def set_by_link(player, tmp_path):
    def open_link(game, **keys):
        text = json.dumps(json.loads(Record.of(game).text()) | keys)
        (tmp_path / "link.txt").write_text(link.fragment(text))
        return follow(player, tmp_path / "link.txt")

    return open_link


def watch_the_failure(player):
    """Returns the game as the showing leaves it."""
    player.until(lambda: player.table.has_ended)
    assert "Solution" not in labels(player, enabled=True)
    player.until(lambda: "Solution" in labels(player, enabled=True))
    return player.scene._showing.table.session.game


@pytest.mark.parametrize("name", SPECS)
def test_the_caption_is_the_same_whatever_the_idea(player, name):
    learn(player, name)
    player.press("Puzzles")
    assert player.scene.caption() == (
        "Take your time, and look ahead.",
        "Hint, Undo or Restart lowers your rating.",
    )


def test_a_solve_is_named_for_the_players_own_idea(player, set_by_link):
    set_by_link(FORK, puzzle=TO_PARRY | {"idea": "cut"})
    player.play("h8")
    assert player.scene.headline() == "Take the fork point"


def test_a_failed_defence_is_played_out_to_the_five_before_the_solution_is_offered(
    player, set_by_link
):
    set_by_link(FORK, puzzle=TO_PARRY)
    player.play("o15")
    assert watch_the_failure(player).outcome == "white"
    assert player.scene.status() == "After o15, White forces five"
    assert len(player.session.moves) == 2


def test_undo_ends_the_showing_and_gives_the_board_back(player, set_by_link):
    set_by_link(FORK, puzzle=TO_PARRY)
    player.play("o15")
    player.until(lambda: player.scene._showing.table)
    player.press("Undo")
    assert player.scene._showing is None
    assert player.table.takes_moves


def test_a_threat_that_blocks_nothing_is_not_counted_as_a_defence(player, set_by_link):
    start = {"black": ["b3", "c3", "d3", "g9", "i10"], "white": ["a3", "f8", "g8", "h9", "h10"]}
    set_by_link(Gomoku(start=start), puzzle=TO_PARRY)
    player.play("e3")
    assert not player.table.has_ended
    player.play("h8")
    assert player.session.notes.stars == 3


def test_half_a_pair_is_shown_shutting_the_other_out(player, set_by_link):
    set_by_link(PAIR, puzzle=TO_PLACE)
    player.play("4", "8", "7", "3", "11", "4", "12")
    assert watch_the_failure(player).tiles[2] == 3
    assert player.scene.status() == "With 3 home alone, 4 cannot get in"


def test_only_the_tiles_to_place_are_named_and_marked_until_a_finished_one_moves(
    player, set_by_link
):
    set_by_link(PAIR, puzzle=TO_PLACE)
    assert player.scene.stage.goal.progress(player.game) == "Get 3 and 4 home"
    assert marks_in_words(player.table) == ["3 goes from c3 to c4", "4 goes from d3 to d4"]
    player.play("10", "2")
    assert player.scene.stage.goal.progress(player.game) == "Get 1 to 4 home"


def test_a_gomoku_puzzle_opens_with_no_cursor_and_enter_first_shows_it(player, set_by_link):
    set_by_link(FORK, puzzle=TO_PARRY)
    player.wait(30)
    x, y = player.place("h8")
    around = (x - 10, y - 10, x + 10, y + 10)
    bare = player.screenshot().crop(around)
    player.table.draw_board(cursor=None)
    assert player.screenshot().crop(around) == bare
    player.keys("RETURN")
    assert player.screenshot().crop(around) != bare
    assert player.game.moves == []
    player.keys("RETURN")
    assert player.game.moves[:1] == ["h8"]


def send(player):
    player.press("Pause", "Share", "Challenge a friend")
    return saved_message(player)


@pytest.mark.parametrize("name", SPECS)
def test_a_friend_gets_the_same_puzzle_with_no_pool_and_no_rating_at_stake(
    player, ben, name, monkeypatch
):
    learn(player, name)
    player.press("Puzzles")
    mine, message = player.scene.stage, send(player)
    monkeypatch.setattr("cart.scenes.learn.puzzles.puzzles", None)
    assert follow(ben, message) == ""
    assert ben.session.record() == player.session.record()
    assert ben.scene.stage.goal.words == mine.goal.words
    solve(ben)
    assert ben.session.notes.stars == 3
    assert puzzle_record(ben.library, name).tried == []
    assert path_stars(ben.library.past.attempts(name)) == 0


@pytest.mark.parametrize("place", [3, -1])
def test_a_friend_gets_the_same_stage_even_on_a_side_path(player, ben, place):
    stage = stages("gomoku")[place]
    go.stage(player.shell, SPECS["gomoku"], stage.id)
    assert follow(ben, send(player)) == ""
    assert ben.scene.stage is stage


def test_a_stage_that_this_quartet_lacks_opens_as_a_position(player, set_by_link):
    assert "lacks that stage" in set_by_link(PAIR, stage="of-a-later-release")
    assert player.game.tiles == PAIR.tiles


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ("easy", "puzzle"),
        (TO_PARRY | {"goal": {"parry": 0}}, "parry must be 1 or more"),
        (TO_PARRY | {"goal": {"stone": "any"}}, "stone must be one of"),
        (TO_PARRY | {"goal": {"win": True}, "stars": [0, 1, 2]}, "stars must be"),
        (TO_PARRY | {"solution": ""}, "it has no solution"),
        (TO_PARRY | {"solution": "f8"}, "f8"),
        (TO_PARRY | {"idea": 5}, "idea"),
    ],
)
def test_a_bad_puzzle_is_refused_with_its_cause(player, set_by_link, puzzle, cause):
    told = set_by_link(FORK, puzzle=puzzle)
    assert told.startswith("This puzzle cannot be opened: ")
    assert cause in told.lower().removeprefix("this puzzle")
    assert isinstance(player.scene, Menu)


@pytest.mark.parametrize("name", SPECS)
def test_a_puzzles_link_is_short_enough_for_a_message(name):
    records = (links.record_of(puzzle) for puzzle in puzzles(name)[::10])
    assert max(len(link.fragment(record.text())) for record in records) < 800
