"""What happens to a file or link that is handed to the cartridge."""

from collections.abc import Generator
from typing import Any

from cart import ways
from cart.host.incoming import BadFile, Incoming
from cart.library.merge import Backup, merge, refusal
from cart.opening import Contents, unpack
from cart.picture import Picture
from cart.play.gomoku import RULE
from cart.play.origin import Imported
from cart.play.session import Session
from cart.play.specs import SPECS
from cart.rules import Fifteen
from cart.scenes.board import BoardScene
from cart.scenes.daily import open_days_puzzle
from cart.scenes.lesson import Lesson
from cart.scenes.loading import load
from cart.scenes.play import enter
from cart.scenes.review import Review
from cart.scenes.shell import Shell
from cart.views.fifteen.view import FifteenView


def receive(shell: Shell, incoming: Incoming) -> None:
    """A file that cannot be used gets a message, and changes nothing."""

    def attempt() -> Generator[float, None, Contents | None]:
        try:
            return (yield from unpack(incoming))
        except BadFile as error:
            shell.tell(f"{incoming.name[:60]}: {error}.")
            return None

    load(shell, attempt(), lambda contents: use(shell, contents) if contents else None)


def use(shell: Shell, contents: Contents) -> None:
    if isinstance(contents, Picture):
        _use_picture(shell, contents)
    elif isinstance(contents, Backup):
        _merge(shell, contents)
    else:
        _use_game(shell, contents)


def _use_game(shell: Shell, opened: Session[Any]) -> None:
    if not open_days_puzzle(shell, opened):
        enter(shell, ways.from_somebody(shell.library, opened))
    origin = opened.notes.origin
    assert isinstance(origin, Imported)
    if origin.stopped:
        shell.notices.post(f"This game ends on a {origin.stopped}.")
    if origin.rule_assumed:
        rule = RULE.names[opened.variant.value(RULE)]
        shell.notices.post(f"It names no rule, so {rule} is assumed. You can change it in Options.")


def _merge(shell: Shell, contents: Backup) -> None:
    """It may bring later moves, so a screen that holds a game is left, or it would undo them."""
    playing = next(
        (scene.session.spec for scene in shell.scenes if isinstance(scene, BoardScene)), None
    )
    if any(isinstance(scene, BoardScene | Review | Lesson) for scene in shell.scenes):
        shell.home()

    def attempt() -> Generator[float, None, str]:
        try:
            return (yield from merge(shell.library, contents)).words()
        except OSError as error:
            return refusal(error)

    def done(words: str) -> None:
        shell.apply_settings()
        shell.top.resume()
        shell.tell(words)
        if playing:
            enter(shell, ways.where_left(shell.library, playing))

    load(shell, attempt(), done)


def _use_picture(shell: Shell, picture: Picture) -> None:
    keep_picture(shell, picture)
    if any(isinstance(s, BoardScene) and isinstance(s.view, FifteenView) for s in shell.scenes):
        shell.top.resume()
        shell.notices.post("The puzzle now shows your picture.")
    else:
        enter(shell, ways.where_left(shell.library, SPECS[Fifteen.name]))


def keep_picture(shell: Shell, picture: Picture) -> None:
    shell.settings.keep_picture(picture)
    FifteenView.choose_own_picture(shell.settings.values)
