from datetime import date
from pathlib import Path

import pytest

from cart.__main__ import main
from cart.rules import Fifteen, Gomoku, Snake, Twenty48, dumps, loads
from cart.scenes.review import Review
from cart.sharing import link
from tests.boards import state, wander


def review(player):
    player.until(lambda: isinstance(player.scene, Review))
    return player.scene


@pytest.mark.parametrize("kind", [Twenty48, Snake, Fifteen, Gomoku])
def test_step_drag_play_and_play_from_here(player, kind):
    game = wander(kind(seed=1), 20)
    moves = list(game.moves)
    player.open(game, side="black")
    player.press("Pause")
    player.press("Review")
    player.press("Review it")
    scene = review(player)
    scene.seek(20)
    player.keys("LEFT LEFT RIGHT")
    assert scene.ply == 19
    for step in ((200, 20, True), (120, 60), (120, 60, False)):
        player.point(*step)
    assert state(scene.view.game)[0] == state(wander(kind(seed=1), 10))[0]
    player.press("Play")
    player.until(lambda: scene.ply == 12)
    player.press("Play here")
    player.until(lambda: hasattr(player.scene, "session"))
    assert (player.game.moves, player.scene.session.assisted) == (moves[:12], True)
    player.press("Pause")
    player.press("Previous")
    assert player.game.moves == moves


def test_a_best_game_is_listed_with_its_date_and_can_be_reviewed(player):
    player.open(Fifteen(start=[*range(1, 15), 0, 15]))
    player.keys("LEFT")
    player.shell.home()
    player.press("Records")
    player.keys("RIGHT RIGHT")
    assert player.scene.panel.buttons[3].detail == f"1 on {date.today()}"
    assert (player.scene._tally.played, player.scene._tally.won) == (1, 1)
    player.press("Fewest moves")
    assert review(player).view.game.outcome == "won"


@pytest.mark.parametrize(
    ("title", "kind"), [("2048", Twenty48), ("Snake", Snake), ("15-puzzle", Fifteen)]
)
def test_todays_deal_is_the_date_whatever_the_options_and_has_its_own_slot(player, title, kind):
    player.shell.settings.values[f"{kind.name}.size"] = 10 if kind is Snake else 5
    player.press(title)
    own = player.game.seed
    for label in ("Pause", "Today's deal"):
        player.press(label)
    assert dumps(player.game) == dumps(kind(seed=int(date.today().strftime("%Y%m%d"))))
    for label in ("Pause", "My own game"):
        player.press(label)
    assert player.game.seed == own


def share(player, label):
    for step in ("Pause", "Share", label):
        player.press(step)
    path = Path(player.scene._words.splitlines()[1])
    player.keys("ESCAPE ESCAPE")
    return path


def test_a_shared_game_opens_beside_ones_own_and_asks_before_it_replaces_another(player):
    player.open(mine := wander(Twenty48(seed=9), 30))
    challenge, whole = (
        share(player, "Challenge: the same deal"),
        share(player, "The game with its moves"),
    )
    assert state(loads(whole.read_text())) == state(mine)
    player.drop(challenge)
    assert (player.game.rows, player.scene.session.assisted) == (Twenty48(seed=9).rows, False)
    player.keys("LEFT UP")
    player.drop(whole)
    player.keys("RETURN")  # Cancel has the focus.
    assert len(player.game.moves) <= 2
    player.drop(whole)
    player.press("Open it")
    assert (state(player.game), player.scene.session.assisted) == (state(mine), True)
    for label in ("Pause", "My own game"):
        player.press(label)
    assert (state(player.game), player.scene.session.assisted) == (state(mine), False)


def test_gomoku_saves_sgf_and_opens_it(player):
    player.open(game := wander(Gomoku(rule="renju"), 9), opponent="friend")
    player.drop(share(player, "Save as .sgf"))
    assert player.game is not game
    assert (player.game.moves, player.game.rule) == (game.moves, "renju")


def test_a_bad_file_or_link_is_named_on_screen_and_on_the_command_line(player, tmp_path):
    (path := tmp_path / "GAME.TXT").write_text("h8 i9 h8")
    player.drop(path)
    assert list(player.shell.notices.waiting) == ["GAME.TXT: move 3: h8 is taken."]
    broken = "https://example.org/" + link.fragment(
        dumps(Snake()).replace('"moves": ""', '"moves": "L"')
    )
    for source, cause in (
        (path, "move 3: h8 is taken"),
        (broken, "move 1: L would reverse"),
        (tmp_path / "no", "cannot be read"),
    ):
        with pytest.raises(SystemExit, match=cause):
            main(["open", str(source)])
