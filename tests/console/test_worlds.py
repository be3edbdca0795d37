"""What the five worlds, the header and the maps promise."""

from collections import Counter
from itertools import combinations

import pytest
import pyxel

from cart.console import colours, paint, resources
from cart.console.layout import Box
from cart.console.resources import atlas
from cart.console.world import HOME
from cart.play.gomoku import OPPONENT
from cart.play.specs import SPECS
from cart.rules import Twenty48
from cart.scenes.learn.road import stops
from cart.stages import stages
from cart.table.header import draw_header
from cart.views import LOOKS
from cart.views.look import Plate
from cart.views.twenty48.paint import Tray, tile_image
from tests.console.writing import contrast, faults  # noqa: F401

WORLDS = [HOME, *(view.world for view in LOOKS.values())]
every_world = pytest.mark.parametrize("world", WORLDS, ids=lambda world: type(world).__name__)


def shades(x, y, w, h):
    return {pyxel.screen.pget(x + dx, y + dy) for dx in range(w) for dy in range(h)}


@every_world
def test_a_card_is_plain_inside_and_its_inks_can_be_read(player, world):
    for w, h in ((30, 24), (224, 180)):
        world.draw_card(Box(0, 0, w, h))
        (ground,) = shades(9, 5, w - 18, h - 10) | shades(5, 9, w - 10, h - 18)
        for ink in (colours.WHITE, colours.PAPER, colours.MIST, colours.GOLD, world.accent.light):
            assert contrast(ink, ground) >= 4.5


@every_world
def test_no_material_hides_a_buttons_words(player, world):
    for ramp in (world.accent, world.plain, world.sunken):
        paint.slab(0, 0, 60, 29, ramp)
        assert min(contrast(ramp.text, shade) for shade in shades(6, 5, 48, 19)) >= 4.5


@every_world
@pytest.mark.parametrize("tags", ["Daily · 25 Dec 2026", "To beat: 123,456"])
def test_the_header_holds_its_longest_words(player, faults, world, tags):
    figures = Plate("Score", 123456, "Moves 12,345"), Plate("Assisted best", 1234567)
    seats = [Plate(f"Player {n}", "White", "Exact five", "bowl_white", n == 1) for n in (1, 2)]
    for plates in (figures, seats):
        for title in ("Game over", "Black wins", "They lost", "15-puzzle"):
            draw_header(title, tags, plates, "Turn, or tap the middle to go straight on", world)
    assert faults == {}


def test_every_opponent_has_a_portrait():
    assert {tuple(atlas()["sprites"][f"face_{name}"][2:]) for name in OPPONENT.names} == {(24, 24)}


def test_gomokus_header_shows_the_opponent_and_whose_turn_it_is(player):
    player.start("gomoku", opponent="easy", side="black")

    def seats():
        plates = player.table.look.plates(player.session, None)
        return [(plate.picture, plate.is_to_move) for plate in plates]

    assert seats() == [("bowl_black", True), ("face_easy", False)]
    player.table.play("h8")
    assert seats() == [("bowl_black", False), ("face_easy", True)]


def test_2048s_header_has_the_moves_and_the_highest_tile(player):
    player.open(Twenty48(start=[[8, 8, 0], [0, 0, 0], [0, 0, 0]]))
    player.keys("LEFT")
    plates = player.table.look.plates(player.session, Plate("Best", 0))
    assert [plate.aside for plate in plates] == ["Moves 1", "Highest 16"]


@pytest.mark.parametrize("size", range(3, 9))
def test_a_2_and_a_4_differ_in_shape(player, size):
    side = Tray(size).side
    two, four = (bytes(tile_image(side, rank).data_ptr()).count(colours.CLEAR) for rank in (1, 2))
    assert two - four > side * side / 8


@pytest.mark.parametrize("name", SPECS)
def test_no_two_stops_of_a_road_overlap(name):
    for count in Counter(stage.branch for stage in stages(name)).values():
        pairs = combinations(stops(count), 2)
        assert all(abs(a[0] - b[0]) >= 29 or abs(a[1] - b[1]) >= 31 for a, b in pairs)


@pytest.mark.parametrize("name", SPECS)
def test_a_game_has_its_tune_its_sprites_and_words_for_its_bests(name):
    look, baked = LOOKS[name], resources.atlas()
    assert name in baked["tunes"]
    assert {f"day_{name}", look.tool.icon, look.world.corner} <= baked["sprites"].keys()
    assert all(measure.best_label for measure in SPECS[name].bests)
