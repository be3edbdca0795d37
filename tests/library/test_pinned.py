"""Data folders and backups as formats 2 to 4 wrote them. Never edit them: they stand for players'.

Beside each is what the release that wrote it said of it.
"""

import json
import shutil

import pytest

from cart import sessions
from cart.library.rank import rank
from cart.library.stars import best_stars
from cart.play.origin import Source
from cart.play.result import SCORE
from cart.play.specs import SPECS
from cart.rules import Snake
from cart.rules.codec import to_json
from cart.rules.record import Record
from cart.rules.work import finish
from tests.boards import STATE
from tests.library.stored import HERE, open_backup, text_of
from tests.playing import DAY
from tools.libraries import read_library
from tools.player import Player


def pinned(name):
    return json.loads((HERE / f"{name}.json").read_text())


@pytest.fixture(params=["the folder", "the backup"])
def library_of(request, home):
    def read(name):
        if request.param == "the folder":
            shutil.copytree(HERE / name, home)
        library = read_library(home, told)
        if request.param == "the backup":
            assert open_backup(library, (HERE / f"{name}-backup.json").read_text()).faults == []
        return library

    told = []
    yield read
    assert told == []


def position(game):
    """The game's state as the pinned files list it, which is without Snake's rocks."""
    return [getattr(game, name) for name in STATE[type(game)] if name != "rocks"]


def described(library):
    """Each game, opened."""
    found = {}
    for game in library.past.games():
        session = finish(library.open(game.id))
        assert session.result == game.result if game.has_moves else not session
        found[game.id] = {
            "variant": game.variant.name,
            "notes": to_json(game.notes),
            "rank": rank(game.notes).name,
            "measures": game.result.measures,
            "position": position(session.game) if session else None,
        }
    return json.loads(json.dumps(found))


def test_every_game_of_format_2_opens_as_it_was(library_of):
    library = library_of("format2")
    found, expected = described(library), pinned("format2")
    assert found.keys() == expected.keys()
    for game_id, was in expected.items():
        old, notes = was.pop("notes"), library.past.summary(game_id).notes
        assert {key: found[game_id][key] for key in was} == was
        for key in old.keys() & {
            "date",
            "order",
            "won",
            "assisted",
            "milliseconds",
            "par",
            "stars",
        }:
            assert getattr(notes, key) == old[key]
        assert notes.is_from_deal != old.get("unranked", False)


def test_its_ledger_its_settings_and_its_picture_open_too(library_of):
    library = library_of("format2")
    small = library.past.standings(SPECS["2048"].variant({"size": 3}))
    assert (small.counts().played, small.best(SCORE, assisted=False)) == (2, None)
    assert library.past.standings(SPECS["fifteen"].variant({})).counts() == (2, 1)
    assert [game.seed for game in library.past.games() if game.notes.favourite] == [4]
    assert sessions.deal(library, Record.of(Snake(seed=5))).notes.repeat
    assert (library.settings.values["sound"], len(library.settings.picture().palette)) == (False, 2)


def test_its_stars_and_its_mistakes_open_too(library_of):
    library = library_of("format2")
    assert best_stars(library.past.attempts("2048")) == {"merge": 3}
    (reviewed,) = [game for game in library.past.games() if game.notes.mistakes]
    assert [mistake.ply for mistake in reviewed.notes.mistakes if not mistake.is_learned] == [5]


@pytest.mark.parametrize("name", ["format2", "format3"])
def test_continue_and_practice_lead_where_they_did(home, name):
    shutil.copytree(HERE / name, home)
    player = Player(home)
    player.press("15-puzzle")
    assert (player.game.seed, player.session.next_move) == (20261225, "2")
    player.seconds += DAY
    player.to_menu()
    player.press("Learn", "Next up")
    assert player.scene.point.ply == 5
    player.to_menu()
    player.press("Gomoku")
    assert (player.session.moves, player.session.seating.opponent) == ([], None)


def test_days_challenges_swap2_one_mouse_and_a_study_of_format_2_open_too(home):
    shutil.copytree(HERE / "format2-extras", home)
    library = read_library(home)
    games = sorted(library.past.games(), key=lambda game: game.notes.order)
    _, puzzle, snake, swap2, challenge, study = (finish(library.open(game.id)) for game in games)
    assert (library.past.days().best_streak, puzzle.notes.day, puzzle.notes.stars) == (
        3,
        "2026-12-27",
        3,
    )
    assert snake.variant.name == "snake one_mouse=True size=10 steady=True"
    assert (snake.game.tick, snake.game.mice) == (20, [(1, 1)])
    assert (swap2.notes.answers, swap2.seating.sides[0]) == (("two", "white"), "white")
    assert challenge.notes.challenge[:2] == ({"score": 120}, True)
    assert (study.notes.origin, study.record().lines[1]) == (Source.STUDY, ["h8", "h9", "c3"])


def test_repeats_help_resets_and_deletions_of_format_2_count_as_they_did(library_of):
    library, expected = library_of("format2-counting"), pinned("format2-counting")
    assert len(library.past.games()) == expected.pop("games")
    assert sorted(map(str, library.past.days().earned)) == expected.pop("days")
    assert best_stars(library.past.attempts("2048")) == expected.pop("stars")
    for variant in {game.variant for game in library.past.games() if not game.notes.stage}:
        spec, standings = SPECS[variant.game], library.past.standings(variant)
        bests = [standings.best(m, helped) for m in spec.bests for helped in (False, True)]
        was = expected.pop(variant.name)
        if variant.game == "snake":
            del was["averages"][1]  # Its length is no longer averaged.
        del was["averages"][len(spec.averaged) :]  # Only 2048 still has an accuracy.
        assert was == {
            "bests": [best and best.value for best in bests],
            "counts": list(standings.counts()),
            "averages": [standings.average(measure) for measure in spec.averaged],
        }
    assert expected == {}


def test_format_3_opens_as_it_was(library_of):
    library = library_of("format3")
    found = described(library)
    for game in found.values():
        for added in ("repeat", "earned_day", "averages"):
            game["notes"].pop(added, None)
    assert found == pinned("format3")
    written, was = json.loads(text := text_of(library)), pinned("format3-backup")
    assert [written[key] for key in ("bests", "settings", "picture")] == [
        was[key] for key in ("bests", "settings", "picture")
    ]
    assert "open three" not in text


def test_format_4_opens_as_it_was(library_of):
    library = library_of("format4")
    assert described(library) == pinned("format4")
    written, was = json.loads(text_of(library)), pinned("format4-backup")
    assert {key: written[key] for key in was} == was
