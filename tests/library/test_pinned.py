"""A data folder and a backup as format 2 wrote them. Never edit them: they stand for players'."""

import json
import shutil

import pytest

from cart.ai.findings import Findings
from cart.host.folder import Folder
from cart.library import backup
from cart.library.stars import best_stars
from cart.play.result import SCORE
from cart.play.specs import SPECS
from cart.rules.document import Fields
from cart.rules.work import finish
from tests.boards import state
from tests.library.test_migration import HERE
from tools.libraries import read_library


@pytest.fixture(params=["the folder", "the folder without its index", "the backup"])
def library(request, home):
    if request.param != "the backup":
        left_out = shutil.ignore_patterns("index") if "without" in request.param else None
        shutil.copytree(HERE / "format2", home, ignore=left_out)
    library = read_library(Folder(home), told := [])
    if request.param == "the backup":
        finish(backup.merge(library, backup.read((HERE / "format2-backup.json").read_bytes())))
    yield library
    assert told == []


def test_every_game_opens_as_it_was(library):
    found = {}
    for game in library.games():
        session = finish(library.open(game.id)) if game.has_moves else None
        assert not session or session.result == game.result
        found[game.id] = {
            "variant": game.variant.name,
            "notes": game.notes.data(),
            "measures": game.result.measures,
            "position": state(session.game)[0] if session else None,
        }
    assert json.loads(json.dumps(found)) == json.loads((HERE / "format2.json").read_text())


def test_the_ledger_the_settings_and_the_picture_open_too(library):
    small = library.standings(SPECS["2048"].variant({"size": 3}))
    assert (small.counts().played, small.best(SCORE, assisted=False)) == (2, None)
    assert library.standings(SPECS["fifteen"].variant({})).counts() == (2, 1)
    assert [library.summary(game_id).seed for game_id in library.ledger.facts.kept] == [4]
    assert library.has_seen(SPECS["snake"].variant({}), 5)
    assert (library.settings.values["sound"], len(library.settings.picture().palette)) == (False, 2)


def test_continue_leads_to_a_kept_game_or_to_one_that_was_only_dealt(home):
    shutil.copytree(HERE / "format2", home)
    library = read_library(Folder(home))
    puzzle, gomoku = (finish(library.resume(name)) for name in ("fifteen", "gomoku"))
    assert (puzzle.game.seed, gomoku.moves, gomoku.opponent) == (20261225, [], None)


def test_stars_and_a_review_open_too(library):
    assert best_stars(library.games("2048")) == {"merge": 3}
    (reviewed,) = [game for game in library.games() if game.notes.mistakes]
    findings = Findings.read(Fields(json.loads(finish(library.open(reviewed.id)).review)))
    assert findings.points[-1].reason.startswith("a1 allows a forced loss")


def test_days_challenges_swap2_one_mouse_and_a_study_open_too(home):
    shutil.copytree(HERE / "format2-extras", home)
    library = read_library(Folder(home))
    games = sorted(library.games(), key=lambda game: game.notes.order)
    _, puzzle, snake, swap2, challenge, study = (finish(library.open(game.id)) for game in games)
    assert (library.days().best_streak, puzzle.day, puzzle.notes.stars) == (3, "2026-12-27", 3)
    assert snake.variant.name == "snake one_mouse=True size=10 steady=True"
    assert (snake.game.tick, snake.game.mice) == (20, [(1, 1)])
    assert (swap2.notes.answers, swap2.seating.first_seat) == (("two", "white"), "white")
    assert challenge.notes.challenge[:2] == ({"score": 120}, True)
    assert (study.notes.is_study, study.record().unknown) == (True, {"variations": ["h8 h9 c3"]})
