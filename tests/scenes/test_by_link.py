"""Two players, each with a Quartet of their own, and only links between them."""

import json
import random
from types import SimpleNamespace

import pytest

from cart.library import backup
from cart.library.summary import compact
from cart.play import turns
from cart.play.result import Verdict
from cart.rules import Gomoku
from cart.rules.work import finish
from cart.sharing import link, read
from tests.playing import labels
from tests.scenes.friends import begin, follow, games, play_out, saved_message, send
from tests.waits import await_card, await_menu
from tools.player import Player


@pytest.mark.parametrize("rule", ["exact", "freestyle", "renju"])
def test_a_game_is_one_row_each_with_no_help_and_is_reviewed_for_both(ann, ben, rule):
    begin(ann, rule=rule)
    message = play_out(ann, ben, "h8 a1 i8 a3 j8 a5 k8 a7 l8")
    assert "I win" in message.read_text()
    for player, verdict in ((ann, Verdict.WON), (ben, Verdict.LOST)):
        player.library.close()
        player.restart()
        finish(player.library.read())
        (game,) = games(player)
        assert (game.result.verdict, game.notes.assisted) == (verdict, False)
        player.press("Gomoku", "Review")
        player.until(lambda p=player: p.scene.analysis.is_done)
        assert player.session.game.rule == rule
    assert "unblocked" in ben.session.notes.habits


def test_the_message_says_whose_move_it_is_and_the_friend_sees_what_was_played(ann, ben):
    begin(ann)
    message = send(ann, "h8")
    assert "Stone 1 is H8. It is your move, as White." in message.read_text()
    assert read(message.read_text()).moves == ["h8"]
    follow(ben, next(message.parent.glob("*.json")))
    assert ben.scene.status() == "Your friend played h8. Your move"


def test_each_can_play_only_their_own_side_and_take_back_only_what_is_not_sent(ann, ben):
    begin(ann)
    ann.click("h8 i9")
    assert ann.session.moves == ["h8"]
    ann.press("Undo")
    follow(ben, send(ann, "g7"))
    for player in (ann, ben):
        player.keys("Z")
    ann.click("i9")
    ben.click("h8")
    ben.keys("Z Z Y")
    assert (ann.session.moves, ben.session.moves) == (["g7"], ["g7"])
    assert not (ann.session.notes.assisted or ben.session.notes.assisted)


def test_a_winning_move_can_be_taken_back_too(ann, ben):
    begin(ann)
    play_out(ann, ben, "h8 a1 i8 a3 j8 a5 k8 a7")
    ann.click("l8")
    ann.press("Undo")
    follow(ben, send(ann, "g8"))
    assert [(len(games(p)), p.game.moves[-1]) for p in (ann, ben)] == [(1, "g8")] * 2


def test_the_coach_waits_for_the_end(ann, ben):
    begin(ann)
    play_out(ann, ben, "h8 i9")
    ann.keys("H C")
    ann.wait(100)
    ann.press("Pause")
    assert {"Watch", "Review", "Study board"} <= set(labels(ann, enabled=False))
    ann.press("Menu", "History", "Your move")
    assert "Review" in labels(ann, enabled=False)
    assert (games(ann)[0].length, games(ann)[0].notes.assisted) == (2, False)


def test_the_menu_shows_the_games_that_wait_and_leads_to_them(ann, ben):
    def card():
        ben.to_menu()
        await_menu(ben)
        return ben.scene.panel.buttons[3].level

    for move in ("h8", "c3"):
        begin(ann)
        follow(ben, send(ann, move))
    ben.start("gomoku", opponent="easy")
    answered = []
    for expected in ("Your move in 2 games", "Your move"):
        assert card() == expected
        ben.press("Gomoku")
        assert follow(ann, send(ben, "i9")) == ""
        answered.append(ann.game.moves)
    assert (answered, card()) == ([["h8", "i9"], ["c3", "i9"]], "Line up five")


def test_a_link_opened_twice_late_or_by_its_sender_loses_nothing_and_says_so(ann, ben):
    begin(ann)
    first = send(ann, "h8")
    assert "your own link" in follow(ann, first)
    follow(ben, first)
    ben.click("i9")
    assert "no new move" in follow(ben, first)
    follow(ann, send(ben))
    follow(ben, send(ann, "j10"))
    assert all("earlier link" in follow(player, first) for player in (ann, ben))
    assert [(len(games(p)), p.game.moves) for p in (ann, ben)] == [(1, ["h8", "i9", "j10"])] * 2


def test_links_out_of_order_on_a_new_device_give_the_latest(ann, ben, tmp_path):
    begin(ann)
    follow(ben, first := send(ann, "h8"))
    follow(ann, send(ben, "i9"))
    second = send(ann, "j10")
    for name, order, words in (("a", (second, first), "earlier"), ("b", (first, second), "yours")):
        phone = Player(tmp_path / name)
        assert words in [follow(phone, message) for message in order][1]
        assert (len(games(phone)), phone.game.moves) == (1, ["h8", "i9", "j10"])


def test_a_link_whose_earlier_moves_differ_is_another_game(ann, ben, tmp_path):
    begin(ann)
    first, phone = send(ann, "h8"), Player(tmp_path / "phone")
    for player in (ben, phone):
        follow(player, first)
    follow(ann, send(ben, "i9"))
    assert "kept as another game" in follow(ann, other := send(phone, "a1"))
    assert "no new move" in follow(ann, other)
    assert [ann.library.record(g.id).moves for g in games(ann)] == [["h8", "i9"], ["h8", "a1"]]


def test_a_game_on_two_devices_merges_as_one_that_has_been_sent(ann, ben, tmp_path):
    begin(ann)
    first, phone = send(ann, "h8"), Player(tmp_path / "phone")
    for player in (ben, phone):
        follow(player, first)
    ben.click("i9")
    send(phone, "i9")
    (file := tmp_path / "backup.json").write_text(finish(backup.write(phone.library)).text)
    ben.drop(file)
    ben.press("Add it")
    assert (len(games(ben)), ben.library.past.due_by_link("gomoku")) == (1, [])


@pytest.mark.parametrize(
    ("choice", "bens"), [("Play Black", "black"), ("Play White", "white"), ("Add two", "black")]
)
def test_swap2(ann, ben, choice, bens):
    ann.start("gomoku", opponent="link", opening="you_open")
    ann.click("h8 i9")
    assert "Send" in labels(ann, enabled=False)
    follow(ben, send(ann, "j10"))
    ben.press(choice)
    stones = {"Play Black": "", "Play White": "a1", "Add two": "a1 a3"}[choice]
    assert follow(ann, send(ben, stones)) == ""
    if choice == "Add two":
        ann.press("Play White")
    assert follow(ben, send(ann, "o15")) == ""
    assert (ben.session.seating.sides, ben.game.to_move) == ((bens,), bens)
    assert ann.session.seating.sides != (bens,)


def test_whoever_plays_white_begins_with_an_invitation(ann, ben):
    begin(ann, side="white")
    follow(ben, send(ann))
    follow(ann, send(ben, "h8"))
    assert (len(games(ann)), ann.game.stones) == (1, {"h8": "black"})


def test_both_may_ask_for_a_rematch_which_is_one_game_with_the_colours_changed(ann, ben):
    begin(ann)
    play_out(ann, ben, "h8 a1 i8 a3 j8 a5 k8 a7 l8")
    for player in (ann, ben):
        player.press("Rematch")
    invitation, first = send(ann), send(ben, "c3")
    assert "before" not in follow(ben, invitation)
    follow(ann, first)
    assert [(len(games(p)), p.game.moves) for p in (ann, ben)] == [(2, ["c3"])] * 2
    assert (ann.session.seating.sides, ben.session.seating.sides) == (("white",), ("black",))


def test_sharing_a_game_for_two_invites_the_friend_to_that_game(ann, ben):
    ann.start("gomoku", opponent="friend")
    ann.click("h8")
    ann.press("Pause", "Share")
    assert "The game with its moves" not in labels(ann, enabled=True)
    ann.press("Challenge a friend")
    follow(ben, saved_message(ann))
    follow(ann, send(ben, "i9"))
    for player, side in ((ann, "black"), (ben, "white")):
        assert (len(games(player)), player.game.moves) == (1, ["h8", "i9"])
        assert (player.session.seating.sides, player.session.notes.assisted) == ((side,), False)


def test_playing_on_from_its_review_is_at_one_board(ann, ben):
    begin(ann)
    play_out(ann, ben, "h8 a1 i8 a3 j8 a5 k8 a7 l8")
    ben.press("Review", "Replay")
    ben.keys("Z Z")
    ben.press("Play from here")
    assert (ben.session.notes.exchange, len(ben.session.seating.sides)) == (None, 2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": "h8 i9"}, "its sender has not finished their turn"),
        ({"moves": "h8 h8 i9"}, "move 2: h8 is taken"),
        ({"play": {"turn": True}}, "of no game by link"),
        ({"play": {"turn": True, "opponent": "link", "answers": ["two"]}}, "do not fit"),
    ],
)
def test_a_bad_turn_is_named_and_changes_nothing(ann, ben, tmp_path, change, cause):
    begin(ann)
    follow(ben, send(ann, "h8"))
    before = games(ben)
    (bad := tmp_path / "bad.json").write_text(json.dumps(turns.turn_of(ann.session) | change))
    assert cause in follow(ben, bad)
    assert games(ben) == before


@pytest.mark.parametrize("size", [15, 20])
def test_a_link_of_sixty_moves_fits_in_300_characters(ann, size):
    ann.start(
        "gomoku", 2**32 - 1, opponent="link", opening="they_open", rule="freestyle", size=size
    )
    turn = turns.turn_of(ann.session)
    turn["play"]["answers"] = ["two", "white"]
    for seed in range(200):
        moves = random.Random(seed).sample(Gomoku(size=size).legal_moves(), 60)
        assert len(link.fragment(compact(turn | {"moves": " ".join(moves)}), "2")) <= 300


class Sheet:
    """A share sheet that stays open until the test answers it."""

    def __init__(self, player):
        player.host.share = lambda message, report: setattr(self, "send", message.gone)


def test_a_game_for_two_goes_on_if_its_invitation_is_cancelled(ann):
    ann.start("gomoku", opponent="friend")
    ann.click("h8 i9 j10 a1 a2 a3")
    Sheet(ann)
    ann.press("Pause", "Share", "Challenge a friend", "Back", "Back", "Resume", "Undo", "Redo")
    ann.click("b5")
    (game,) = games(ann)
    assert (game.length, game.notes.exchange) == (7, None)


def test_an_invitation_that_goes_late_leaves_the_game_for_two_as_it_is(ann):
    ann.start("gomoku", opponent="friend")
    ann.click("h8")
    sheet = Sheet(ann)
    ann.press("Pause", "Share", "Challenge a friend", "Back", "Back", "Resume")
    ann.click("i9")
    sheet.send()
    assert [(game.length, bool(game.notes.exchange)) for game in games(ann)] == [
        (2, False),
        (1, True),
    ]


def test_copy_puts_one_text_on_the_clipboard_and_counts_as_sent(ann):
    clipboard = []
    ann.host.clipboard = SimpleNamespace(copy=lambda text: not clipboard.append(text))
    begin(ann)
    Sheet(ann)
    ann.click("h8")
    ann.press("Send")
    assert games(ann)[0].notes.exchange.is_due
    ann.press("Copy")
    assert read(clipboard[0].split()[-1]).moves == ["h8"]
    assert not games(ann)[0].notes.exchange.is_due


def test_a_window_that_comes_back_shows_the_game_as_it_stands(ann, ben, tmp_path):
    begin(ann)
    first = send(ann, "h8")
    follow(ben, first)
    ben.library.close()
    second = Player(tmp_path / "ben")
    follow(second, first)
    send(second, "i9")
    second.library.close()
    ben.seconds += 60  # A hidden window has no frames.
    ben.until(lambda: ben.game.moves == ["h8", "i9"], most=120)
    ben.click("a1")
    assert ben.scene.status() == "Sent. Now it is your friend's move"
    assert [game.length for game in games(ben)] == [2]


@pytest.mark.parametrize("invites_by", ["Send", "Share", "an id of format 3"])
def test_a_game_begun_on_one_device_and_won_on_another_merges_as_one(
    ann, ben, tmp_path, invites_by
):
    desktop = Player(tmp_path / "desktop")
    if invites_by == "Share":
        ann.start("gomoku", opponent="friend")
        ann.click("h8")
        ann.press("Pause", "Share", "Challenge a friend")
        follow(ben, saved_message(ann))
    else:
        begin(ann)
        if invites_by != "Send":
            ann.library.keep(ann.session, "abcdefghijkl")
        follow(ben, send(ann, "h8"))
    follow(desktop, send(ben, "a1"))
    assert (games(ann)[0].id == games(desktop)[0].id) == (invites_by != "an id of format 3")
    play_out(desktop, ben, "i8 a3 j8 a5 k8 a7 l8")
    (file := tmp_path / "backup.json").write_text(finish(backup.write(desktop.library)).text)
    ann.drop(file)
    ann.press("Add it")
    ann.to_menu()
    ann.press("Gomoku")
    assert [game.result.verdict for game in games(ann)] == [Verdict.WON]
    assert ann.session.is_over


@pytest.mark.parametrize("way", [["Rematch"], ["Menu", "History", "You win!", "Rematch"]])
def test_a_rematch_first_sends_a_result_that_the_friend_has_not_had(ann, ben, way):
    begin(ann)
    play_out(ann, ben, "h8 a1 i8 a3 j8 a5 k8 a7")
    ann.click("l8")
    ann.press(*way)
    follow(ben, saved_message(ann))
    await_card(ben)
    assert ben.scene.card.ending.headline == "You lose"
    ann.press("Back")
    assert (ann.session.moves, ann.session.seating.sides) == ([], ("white",))


def test_a_link_of_a_deleted_game_asks_whose_it_is(ann, ben):
    begin(ann)
    own = play_out(ann, ben, "h8 i9 j10")
    ann.to_menu()
    ann.press("History", "Friend's move", "Delete", "Delete it")
    follow(ann, own)
    assert "as White" in ann.scene._words
    ann.press("Cancel")
    assert games(ann) == []
    follow(ann, send(ben, "a1"))
    ann.press("My friend's")
    assert (ann.session.seating.sides, len(ann.session.moves)) == (("black",), 4)
