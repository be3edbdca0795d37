"""Snake's twists on screen: choosing one, seeing and hearing it, and all that goes with a game."""

import pytest
import pyxel

from cart.ai import best_move
from cart.console import colours, sound
from cart.play.snake import REACTION_FRAMES
from cart.rules import Snake
from cart.stages.snake import start
from cart.views.snake import spoken
from cart.views.snake.field import Field
from cart.views.snake.twists import NIGHTFALL_FRAMES
from tests.boards import state
from tests.twists import HOLES, TWISTS, after, hunt
from tests.waits import await_card
from tools.positions import serpentine

every_twist = pytest.mark.parametrize("twist", TWISTS)
DARK = {colours.INK, colours.NIGHT, colours.DUSK, colours.SLATE}


def crash(player):
    player.keys("UP")
    player.until(lambda: player.game.outcome)


def colours_on(player, cell):
    field = player.table.view._field
    (x, y), around = field.middle(cell), range(-(field.pitch // 2), field.pitch // 2)
    return {pyxel.screen.pget(x + dx, y + dy) for dx in around for dy in around}


def test_a_newcomer_gets_plain_snake_and_meets_each_twist_from_a_card(player):
    player.press("Snake")
    assert player.game.twist == "none"
    for twist in TWISTS:
        crash(player)
        await_card(player)
        player.press(f"Try a twist: {twist.title()}")
        assert player.game.twist == twist
    crash(player)
    assert player.scene.ending().next_game is None


def test_a_twist_and_a_garden_are_chosen_from_pictures(player):
    player.press("Snake", "Gardens", "Molehills", "Pond", "Back")
    assert (player.game.twist, player.game.garden) == ("molehills", "pond")


@every_twist
def test_watch_hint_undo_and_a_restart_work_with_each(player, twist):
    player.start("snake", 3, twist=twist, size=10)
    player.keys("C")
    player.until(lambda: player.game.score >= 30)
    player.keys("C Z H")
    player.until(lambda: player.table.hint)
    assert player.table.hint.move in player.game.safe_moves()
    before = state(player.game)
    player.to_menu()
    player.restart()
    player.press("Snake")
    assert (player.game.twist, state(player.game)) == (twist, before)


@pytest.mark.parametrize(
    ("twist", "effect"), [("burrows", "burrow"), ("molehills", "molehill"), ("night", "flare")]
)
def test_each_has_its_sound(player, monkeypatch, twist, effect):
    heard = []
    monkeypatch.setattr(sound, "play", heard.append)
    options = start(HOLES if twist == "burrows" else HOLES.replace("@ 1", "@ m").replace("1", "."))
    player.open(Snake(**options | {"twist": twist}), speed="steps")
    player.keys("RIGHT")
    assert heard[-1] == effect


@pytest.mark.parametrize("twist", TWISTS[:2])
def test_painting_step_by_step_gives_the_same_picture_as_painting_afresh(player, twist):
    player.start("snake", 3, twist=twist, size=10)
    field = player.table.view._field
    for _ in range(120):
        player.table.play(best_move(player.game).move)
        field._swallowed.clear()  # A field that is painted afresh shows no bulges.
        assert bytes(field._layer.data_ptr()) == bytes(Field(player.game)._layer.data_ptr())


def test_night_hides_what_is_far_but_for_the_eyes_of_mice_and_the_hedge(player):
    things = {"body": [(2, 2), (1, 2)], "mice": [(15, 15)], "hedgehogs": [(4, 2), (15, 5)]}
    player.open(Snake(twist="night", start=things))
    player.wait(NIGHTFALL_FRAMES)
    assert colours_on(player, (15, 5)) <= DARK
    assert colours.GRASS in colours_on(player, (4, 2))
    assert colours.CREAM in colours_on(player, (15, 15))
    assert colours.LAGOON in colours_on(player, (20, 15))


@pytest.mark.parametrize(
    ("speed", "length", "walls"), [("slow", 3, True), ("normal", 3, False), ("fast", 60, True)]
)
def test_at_night_a_hedgehog_shows_half_a_second_before_the_last_chance_to_turn(
    player, speed, length, walls
):
    body = serpentine(20, length)
    x, y = body[0]
    if not walls:  # It lies just beyond the border.
        x, y, body = 0, -1, [(0, 10), (1, 10)]
    spot = (x, y + 14) if walls else (0, 0)
    things = {"body": body, "mice": [(9, 19)], "hedgehogs": [spot]}
    player.open(Snake(twist="night", hedgehogs=False, walls=walls, start=things), speed=speed)
    player.wait(NIGHTFALL_FRAMES)
    seen = []
    player.on_frame = lambda: seen.append(colours.OAK in colours_on(player, spot))
    player.keys("DOWN")
    player.until(lambda: player.game.outcome)
    assert player.game.crash.cause == "hedgehog"
    assert not seen[0]
    assert all(seen[-REACTION_FRAMES - 1 : -1])


def test_the_review_finds_a_pocket_in_a_field_with_burrows(player):
    body = [(3, 0), (3, 1), (3, 2), (2, 2), (1, 2), (0, 2), *((x, 3) for x in range(8))]
    things = {"body": body, "mice": [(0, 0)], "burrows": [(5, 1), (3, 7)]}
    player.open(Snake(size=10, twist="burrows", start=things))
    player.keys("LEFT")
    player.until(lambda: player.session.notes.habits is not None)
    assert player.session.notes.habits == ("pocket",)


@pytest.mark.parametrize("seed", range(30, 36))
@pytest.mark.parametrize("options", [{}, {"size": 10, "twist": "burrows"}, {"garden": "pond"}])
def test_the_words_on_how_to_go_cover_nothing(player, seed, options):
    player.open(game := Snake(seed=seed, **options))
    assert "Press an arrow key to go" in (player.table.overlay().banner, player.scene.status())
    things = [*game.body, *game.mice, *game.rocks, *game.twins]
    player.table.draw_board()
    shown = [colours_on(player, cell) for cell in things]
    player.table.draw_board(banner="")
    assert shown == [colours_on(player, cell) for cell in things]


def test_a_reader_is_told_of_a_hole_ahead_and_where_the_snake_comes_out():
    game = after(HOLES, "")
    assert "Right: hole to f4 in 1." in spoken.survey(game, (0, 0))
    assert spoken.change(game, game.push("R")).startswith("Out at g4.")


def test_a_reader_is_told_where_a_molehill_rises():
    game = Snake(seed=1, twist="molehills")
    step = next(step for step in hunt(game, 99) if step.ate)
    assert "Molehill at" in spoken.change(game, step)
    assert spoken.contents(game)[step.molehill] == "molehill"


def test_at_night_a_reader_is_told_only_what_can_be_seen():
    things = {"body": [(2, 2), (1, 2)], "mice": [(15, 15)], "hedgehogs": [(2, 4), (15, 2)]}
    game = Snake(twist="night", start=things)
    told = spoken.contents(game)
    assert [told[cell] for cell in [(2, 4), (15, 2), (15, 15)]] == ["hedgehog", "darkness", "mouse"]
    assert "Right: darkness in 5." in spoken.survey(game, (0, 0))
