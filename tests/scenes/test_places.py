"""One's own game, the daily one, the opened one, and the previous game of each."""

import itertools

import pytest

from cart.host.folder import Folder
from cart.rules import Fifteen, Snake, Twenty48, dumps
from tests.boards import wander


def paused(player, label):
    player.press("Pause")
    player.press(label)


def test_previous_is_a_true_exchange_so_no_clean_copy_stays_behind(player):
    player.open(wander(Twenty48(), 9))
    player.keys("N")
    paused(player, "Previous")
    player.keys("Z")
    paused(player, "Previous")
    assert player.game.moves == []
    paused(player, "Previous")
    assert (len(player.game.moves), player.scene.session.assisted) == (8, True)


@pytest.mark.parametrize("writes", range(5))
def test_a_kill_in_mid_exchange_loses_neither_game(player, writes, monkeypatch):
    for count in (5, 9):
        player.open(wander(Twenty48(), count))
    player.press("Pause")
    player.shell.save()
    allowed, write = iter(range(writes)), Folder.write

    def mortal(*args):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        write(*args)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Folder, "write", mortal)
        player.press("Previous")
        player.shell.save()
    player.point(0, 0, False)
    player.restart()
    player.press("2048")
    first = len(player.game.moves)
    paused(player, "Previous")
    assert {first, len(player.game.moves)} == {5, 9}


def test_a_finished_game_does_not_displace_an_unfinished_one(player):
    player.open(wander(Snake(), 30))
    player.keys("N UP")
    player.until(lambda: player.game.outcome)
    player.wait(50)
    player.press("Play again")
    paused(player, "Previous")
    assert len(player.game.moves) == 30


def test_todays_deal_finds_todays_game_behind_yesterdays(player, monkeypatch):
    player.press("2048")
    for day in (20261224, 20261225):
        monkeypatch.setattr("cart.scenes.games.todays_seed", lambda day=day: day)
        paused(player, "Today's deal")
        player.keys("LEFT UP RIGHT")
    today = dumps(player.game)
    paused(player, "Previous")
    paused(player, "Today's deal")
    assert dumps(player.game) == today


def test_a_ruined_daily_game_leaves_ones_own_alone(player, home):
    player.open(wander(Twenty48(), 9))
    paused(player, "Today's deal")
    player.wait(40)
    for path in home.glob("2048-daily*"):
        path.write_text("")
    player.restart()
    player.press("2048")
    assert len(player.game.moves) == 9


def test_starting_a_deal_over_does_not_wash_it_clean(player):
    player.press("2048")
    paused(player, "Today's deal")
    player.keys("LEFT UP Z N")
    assert (player.game.moves, player.scene.session.assisted) == ([], True)


@pytest.mark.parametrize("game", [Fifteen(start=[*range(1, 15), 0, 15]), wander(Twenty48(), 40)])
def test_somebody_elses_position_sets_no_record(player, game, tmp_path):
    (path := tmp_path / "game.json").write_text(dumps(game))
    player.drop(path)
    player.keys("LEFT UP")
    assert len(player.game.moves) > len(game.moves)
    player.shell.home()
    assert player.shell.results.variants() == []


def test_a_cancelled_load_does_not_leave_a_game_in_another_variants_place(player):
    player.shell.settings.values["2048.size"] = 5
    player.open(wander(Twenty48(size=5), 300))
    player.shell.settings.values["2048.size"] = 4
    player.open(wander(Twenty48(), 9))
    paused(player, "Options")
    player.keys("RIGHT")
    player.shell.budget.clock = itertools.count(step=0.003).__next__
    player.keys("ESCAPE")
    assert player.scene.title == "Loading"
    player.keys("ESCAPE")
    player.press("2048")
    player.until(lambda: hasattr(player.scene, "session"))
    assert (player.game.size, len(player.game.moves)) == (5, 300)


def lose_snake(player):
    player.keys("UP")
    player.until(lambda: player.game.outcome)
    player.wait(50)


def test_a_game_played_on_from_its_review_is_unfinished_again(player):
    player.open(wander(Snake(seed=1), 2))
    player.open(Snake(seed=2))
    lose_snake(player)
    player.press("Review")
    player.wait(3)
    player.keys("Z Z Z")
    player.press("Play here")
    player.keys("N")
    assert player.scene.session.slot.peek_previous().seed == 2


def test_the_question_before_opening_says_if_the_last_game_will_not_be_kept(player, tmp_path):
    def drop(seed):
        (tmp_path / "deal").write_text(dumps(Snake(seed=seed)))
        player.drop(tmp_path / "deal")

    drop(1)
    player.keys("UP")
    player.wait(25)
    drop(2)
    assert player.scene._words.endswith("under Pause, Previous.")
    player.press("Open it")
    lose_snake(player)
    drop(3)
    assert player.scene._words.endswith("It will not be kept.")


def test_a_game_opens_whatever_its_file_is_called(player, tmp_path):
    (tmp_path / "game.png").write_text(dumps(game := wander(Twenty48(), 9)))
    player.drop(tmp_path / "game.png")
    assert player.game.moves == game.moves
