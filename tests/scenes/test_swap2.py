"""Swap2, for two people and against the computer in either seat."""

import pytest

from cart import sessions
from cart.ai.findings import conclude
from cart.ai.gomoku import swap2
from cart.play.result import Verdict
from cart.rules import Gomoku
from cart.rules.work import finish
from tests.playing import labels
from tests.waits import await_ending, await_presses, await_save
from tools.player import Player

BLACK_LEADS, WHITE_LEADS = ("h8", "a1", "i8"), ("a1", "h8", "o15")


def side(player):
    return player.session.seating.sides


def settle(player):
    player.until(lambda: not player.session.seating.opponent)
    await_presses(player)


@pytest.mark.parametrize(
    ("stones", "answer", "mine", "count"),
    [(BLACK_LEADS, "black", "white", 3), (WHITE_LEADS, "white", "black", 4)],
)
def test_the_computer_takes_the_better_colour_of_the_players_opening(
    player, stones, answer, mine, count
):
    player.start("gomoku", 1, opening="you_open", opponent="easy")
    assert player.scene.status() == "Swap2: place stone 1 of 3, for Black"
    player.play(*stones)
    assert (player.session.notes.answers, side(player)) == ((answer,), (mine,))
    assert (len(player.game.moves), player.game.to_move) == (count, mine)
    assert player.scene.status().startswith(f"You are {mine.title()}")
    assert not player.session.can_undo


@pytest.mark.parametrize(
    ("label", "mine", "count"), [("Play White", "white", 3), ("Play Black", "black", 4)]
)
def test_the_player_takes_a_colour_of_the_computers_opening(player, label, mine, count):
    player.start("gomoku", 2, opening="they_open", opponent="easy")
    settle(player)
    assert labels(player) == ["Play Black", "Play White", "Add two", "Pause"]
    player.keys("Z H")
    player.tap(120, 160)
    player.tap(120, 160)
    assert (len(player.game.moves), player.session.notes.assisted) == (3, False)
    player.press(label)
    settle(player)
    await_save(player)
    player.restart()
    player.press("Gomoku")
    assert (side(player), len(player.game.moves)) == ((mine,), count)


def test_after_two_more_stones_the_computer_chooses_and_the_result_is_the_players(player):
    player.start("gomoku", 2, opening="they_open", opponent="easy")
    settle(player)
    player.keys("RIGHT RIGHT RETURN")
    corners = [name for name in ("a1", "o15", "a15", "o1") if name not in player.game.stones]
    player.play(corners[0])
    player.keys("Z")
    assert (len(player.game.moves), player.session.can_undo) == (3, False)
    player.play(*corners[:2])
    assert (len(player.session.notes.answers), player.session.notes.assisted) == (2, False)
    (mine,) = side(player)
    while not player.game.outcome:
        player.play(player.game.legal_moves()[len(player.game.moves) * 31 % 150])
    assert (player.game.outcome != mine, player.session.result.verdict) == (True, Verdict.LOST)
    await_ending(player)
    player.press("Review")
    player.until(lambda: player.scene.analysis.is_done, most=20_000)
    points = [point.ply for point in player.scene.analysis.findings.points if point.is_players]
    assert points and all(ply >= 5 and ply % 2 == (mine == "white") for ply in points)


def test_two_people_are_told_whose_turn_it_is_and_a_shared_game_keeps_its_colours(player, tmp_path):
    player.start("gomoku", opponent="friend", opening="you_open")
    told = []
    for deed in ("h8", "h9", "a1", "Add two", "b2", "c3", "Play White"):
        await_presses(player)
        told.append(player.scene.status())
        (player.press if " " in deed else player.play)(deed)
    assert [words[:15] for words in told[2:]] == [
        "Player 1: place",
        "Player 2: choos",
        "Player 2: place",
        "Player 2: place",
        "Player 1: choos",
    ]
    assert player.scene.status() == "Player 1 is White, and Player 2 is Black"
    player.play("i8", "a15", "j8", "c15", "k8", "e15", "l8", "g15", "m8")
    player.press("Share", "The game with its moves")
    friend = Player(tmp_path / "friend")
    friend.drop(player.scene._words.splitlines()[1])
    assert friend.session.notes.answers == ("two", "white")


def test_another_opening_from_a_review_asks_again(player):
    player.start("gomoku", opponent="friend", opening="you_open")
    player.play("h8", "h9", "a1")
    settle(player)
    player.press("Play Black")
    player.play("b2")
    branch = finish(sessions.branch(player.library, player.session, 2))
    branch.play("o1")
    assert (branch.notes.answers, list(branch.seating.choices)) == ((), ["black", "white", "two"])


@pytest.mark.parametrize("size", [5, 9, 20])
def test_the_computers_openings_are_legal_and_vary(size, monkeypatch):
    monkeypatch.setattr(swap2, "GLANCES", 2)
    monkeypatch.setattr(swap2, "STUDY", swap2.GLANCE)
    openings = set()
    for seed in range(4):
        game = Gomoku(size=size, rule="renju")
        for _ in range(5):
            game.push(finish(conclude(swap2.place(game.fork(), seed))).move)
        openings.add(tuple(game.moves))
    assert len(openings) == 4


def test_the_press_that_follows_the_third_stone_takes_no_colour(player):
    player.start("gomoku", opponent="friend", opening="you_open")
    player.keys("RETURN UP RETURN LEFT RETURN RETURN")
    assert (len(player.game.moves), player.session.notes.answers) == (3, ())
