"""The rest of the tour: stages, History, Today, the menu and its pages."""

import errno
import itertools
from collections.abc import Iterator
from typing import cast
from unittest.mock import patch

from cart.ai import Advice, best_move
from cart.console.events import SEEING_FRAMES
from cart.host.outgoing import KEEPING_STEPS
from cart.library import backup
from cart.play.specs import SPECS
from cart.rules import Twenty48
from cart.rules.phrase import Phrase
from cart.rules.work import finish
from cart.scenes.error import ErrorScreen
from cart.scenes.history import arrivals
from cart.scenes.history.backup import KeepingPage
from cart.scenes.learn.puzzles import play_puzzle
from cart.scenes.loading import load
from cart.stages import puzzles
from tools.libraries import Memory, play_carelessly, read_library
from tools.player import Player
from tools.tour.games import result_card


def tour_stages(player: Player) -> Iterator[str]:
    player.to_menu()
    player.press("Progress")
    yield "progress-first"
    player.press("Back", "Learn")
    yield "learn-first"
    player.press("Stages")
    for name, spec in SPECS.items():
        player.press(spec.title, "1")
        yield f"{name}-stage"
        player.follow(player.scene.stage.solution)
        player.wait(50)
        yield f"{name}-stage-done"
        player.press("Next", "Solution")
        player.until(lambda: player.table.has_ended, 5000)
        player.wait(50)
        yield f"{name}-stage-shown"
        player.press("Pause", "Stages")
        yield f"{name}-map"
    player.press("Renju")
    yield "renju-map"
    player.press("Main path", "13")
    yield "gomoku-stage-stone"
    player.press("Pause")
    yield "stage-pause"
    player.press("Stages", "Snake", "1")
    player.keys("UP")
    player.until(lambda: player.table.has_ended, 5000)
    player.wait(50)
    yield "snake-stage-failed"


def tour_history(player: Player) -> Iterator[str]:
    for seed in range(13):
        player.start("fifteen", 30 + seed, size=3)
        player.follow(list(cast(Advice, best_move(player.game)).line))
    yield from result_card(player, "fifteen-averages")
    player.to_menu()
    player.press("History")
    for title in ("15-puzzle", "Gomoku", "Snake", "2048"):
        player.press(title)
        yield f"history-{title.lower()}"
    player.press("Game over", "Add star")
    yield "history-game"
    player.press("Delete")
    yield "question"
    player.keys("ESCAPE ESCAPE")
    yield "history-starred"
    player.press("Starred")
    yield "history-favourites"
    player.press("Snake")
    yield "history-no-favourites"


def tour_days(player: Player) -> Iterator[str]:
    player.to_menu()
    player.press("Today")
    yield "today-untouched"
    for days_on in (1, 2, 1):
        player.press("Gomoku")
        player.follow(player.scene.stage.solution)
        player.seconds += days_on * 86_400
        player.to_menu()
        player.press("Today")
    player.press("2048")
    for name in SPECS:
        yield f"{name}-daily"
        player.follow(player.scene.stage.solution[: 170 if name == "snake" else None])
        player.until(lambda: player.table.has_ended)
        player.until(lambda: player.session.notes.habits is not None, 20_000)
        yield from result_card(player, f"{name}-daily")
        player.press("Next")
    player.to_menu()
    player.press("Today")
    player.wait(9)
    yield "today"
    player.press("Share")
    yield "share-day"
    player.press("Back")
    day = player.library.clock.today()
    marks = {
        "2048": {"stars": 2, "number": 240},
        "snake": {"stars": 0},
        "gomoku": {"stars": 3, "number": 1},
    }
    player.open(Twenty48(), challenge={"day": day, "whole_day": True, "marks": marks})
    player.wait(9)
    yield "today-with-friend"
    player.press("Snake")
    yield from result_card(player, "snake-daily-friend")
    player.press("Today", "Calendar")
    yield "calendar"
    player.press("26")
    yield "another-day"
    friends = {"to_beat": {"score": 123_456}, "assisted": True}
    player.open(Twenty48(seed=99, size=3), challenge=friends)
    yield "challenge"
    while not player.game.outcome:
        player.play(player.game.legal_moves()[0])
    yield from result_card(player, "challenge")
    player.press("Share", "Challenge a friend")
    yield "share-challenge"


def _tour_storage(player: Player) -> Iterator[str]:
    play_carelessly(friends := read_library(Memory()), "snake", 1, 9)
    friends.settings.values["pace"] = "fast"
    contents = finish(backup.read(finish(backup.write(friends)).text.encode()))
    assert contents
    arrivals.use(player.shell, contents)
    player.settle()
    yield "backup-question"
    player.press("Cancel")
    loader, store = player.library.loader, player.host.store
    loader.is_restoring, loader.share = True, 0.6
    yield "restoring"
    loader.is_restoring = False
    with patch.object(
        store, "put", side_effect=OSError(errno.ENOSPC, Phrase("the browser's storage is full"))
    ):
        player.start("2048", 5)
        player.keys("LEFT DOWN")
        player.wait(40)
        yield "unsaved"
        player.to_menu()
        player.press("Quit")
        yield "unsaved-quit"
        player.press("Cancel")
    player.wait(40)


def tour_console(player: Player) -> Iterator[str]:
    player.to_menu()
    yield "menu"
    for spec in SPECS.values():
        player.press("Progress", spec.title)
        player.until(lambda: not player.scene.work, 20_000)
        yield f"progress-{spec.name}"
        player.press("Bests")
        player.wait(9)
        yield f"bests-{spec.name}"
        player.press("Back", "Back", "Learn", spec.title)
        yield f"learn-{spec.name}"
        player.press("Puzzles")
        yield f"{spec.name}-puzzle"
        player.follow(player.scene.stage.solution)
        player.wait(50)
        yield f"{spec.name}-puzzle-done"
        player.press("Pause", "Share")
        yield f"{spec.name}-puzzle-share"
        player.to_menu()
    yield from _failed_defence(player)
    player.seconds += 86_400
    player.wait(20)
    yield "menu-due"
    player.press("Learn")
    yield "learn-due"
    player.press("Next up")
    yield "practice"
    player.to_menu()
    player.press("Settings")
    yield "settings"
    player.press("Back", "History", "Backup")
    yield "backup"
    with patch.object(player.host, "keeping_steps", KEEPING_STEPS["phone"]):
        player.shell.home(KeepingPage(player.shell))
    yield "keeping"
    player.to_menu()
    load(player.shell, (0.6 for _ in itertools.count()), print)
    yield "loading"
    player.shell.tell(
        Phrase(
            "Nothing is being saved: {cause}. You can play on.",
            cause=Phrase("the browser's storage is full"),
        )
    )
    player.shell.home()
    player.wait(SEEING_FRAMES)
    yield "notice!"
    yield from _tour_storage(player)
    player.shell.push(ErrorScreen(player.shell, RuntimeError("for the screenshot")))
    yield "crash"


def _failed_defence(player: Player) -> Iterator[str]:
    pool = puzzles("gomoku")
    defence = pool.read(next(each for each in pool.listings[::-1] if each.habit == "fork"))
    play_puzzle(player.shell, SPECS["gomoku"], defence)
    player.settle()
    while not player.table.has_ended:
        player.play(player.game.legal_moves()[0])
    player.until(lambda: all(button.enabled for button in player.scene.panel.buttons))
    player.wait(60)
    yield "gomoku-puzzle-failed"
    player.to_menu()
