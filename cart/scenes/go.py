"""Navigation: a function for each destination, so that no area of screens need import another.

Each imports its screen when it is called, which keeps the start short. `cart/warm_up.py` has
usually imported it by then.
"""

from collections.abc import Callable, Generator
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

from cart import sessions
from cart.ai import Advice
from cart.host.incoming import Incoming
from cart.play.session import Session, SessionWork
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.rules.phrase import Phrase
from cart.scenes.loading import load
from cart.scenes.shell import Shell

if TYPE_CHECKING:
    from cart.library.summary import Summary
    from cart.table.analysis import Analysis

CANNOT_OPEN = Phrase("That game can no longer be opened.")


def play(shell: Shell, session: Session[Any] | None, advice: Advice | None = None) -> None:
    """Put `session` on screen, in the scene that suits it. With None, say it cannot be opened.

    `advice` is a line from a review, which is shown as hints for as long as the player follows it.
    """
    from cart.scenes.game.by_link import LinkPlay
    from cart.scenes.game.play import Play, put_on_screen

    if session and session.notes.is_task:
        from cart.scenes.today import daily

        daily.show(shell, session)
    elif session:
        put_on_screen(shell, session, advice, LinkPlay if session.notes.exchange else Play)
    else:
        shell.tell(CANNOT_OPEN)


def play_when_ready(shell: Shell, work: SessionWork, advice: Advice | None = None) -> None:
    """Run `work` behind a progress bar, and then `play` the session that it returns."""
    load(shell, work, lambda session: play(shell, session, advice))


def game(shell: Shell, spec: Spec[Any]) -> None:
    """Open this kind of game where the player left it, or else deal a new one.

    A game by link that waits for the player's move comes first.
    """
    play_when_ready(shell, sessions.where_left(shell.library, spec))


def help_on(shell: Shell, spec: Spec[Any]) -> None:
    """Open the page with this game's rules and controls."""
    from cart.scenes.game.help import Help

    shell.push(Help(shell, spec))


def share(shell: Shell, session: Session[Any], ply: int) -> None:
    """Open the page for sharing the first `ply` moves of `session`, or its deal as a challenge."""
    from cart.scenes.game.share import Share

    shell.push(Share(shell, session, ply))


def invite(shell: Shell, source: Session[Any], invitation: Session[Any]) -> None:
    """Send a friend `invitation`, to go on by link with the two-player game `source`."""
    from cart.scenes.game import by_link

    by_link.invite(shell, source, invitation)


def same_deal(shell: Shell, game: "Summary") -> None:
    """Start a new try at `game`, with the same options and seed.

    If it was played by link and the friend has not been sent its ending, that is sent too.
    """
    from cart.scenes.game.by_link import send_turn

    def work() -> Generator[float, None, tuple[Session[Any] | None, Session[Any] | None]]:
        exchange, library = game.notes.exchange, shell.library
        is_unsent = exchange and exchange.is_due and game.result.is_final
        unsent = (yield from library.open(game.id)) if is_unsent else None
        return (yield from sessions.same_deal(library, game)), unsent

    def show(opened: tuple[Session[Any] | None, Session[Any] | None]) -> None:
        again, unsent = opened
        play(shell, again)
        if unsent:
            send_turn(shell, unsent)

    load(shell, work(), show)


def opponents(
    shell: Shell, spec: Spec[Any], values: dict[str, Any], then: Callable[[], None]
) -> None:
    """Open the page for choosing an opponent and a side.

    The choices are written into `values`, and `then` is called once an opponent is picked.
    """
    from cart.scenes.game.opponents import Opponents

    shell.push(Opponents(shell, spec, values, then))


def review(shell: Shell, session: Session[Any], begun: "Analysis | None" = None) -> None:
    """Open the coach's review of `session`. `begun` is an analysis of it to reuse, if any."""
    from cart.scenes.review.review import open_review

    open_review(shell, session, begun)


def learn(shell: Shell, spec: Spec[Any] | None = None) -> None:
    """Open Learn at one game, or else at the game in which the player has most to gain."""
    from cart.scenes.learn.learn import Learn

    load(shell, shell.library.read(), lambda _: shell.home(Learn(shell, spec)))


def practice(shell: Shell, mistakes: list[tuple[str, int]]) -> None:
    """Open Practice on `mistakes`, each a game's id and a ply, and go to Learn afterwards."""
    from cart.scenes.review.practice import practise

    practise(shell, mistakes, partial(learn, shell))


def _last_played(shell: Shell) -> Spec[Any]:
    """Return the kind of game that was played last, or the first kind if none has been."""
    last = shell.library.past.played_last(with_stages=True)
    return last.spec if last else next(iter(SPECS.values()))


def puzzle(shell: Shell, spec: Spec[Any], habit: str = "") -> None:
    """Open the next puzzle of this game: one on `habit`, if the key of a habit is given."""
    from cart.scenes.learn.puzzles import open_puzzle

    load(shell, shell.library.read(), lambda _: open_puzzle(shell, spec, habit))


def progress(shell: Shell, spec: Spec[Any] | None = None) -> None:
    """Open Progress at the game `spec`, or else at the game that was played last."""
    from cart.scenes.progress.progress import Progress

    def show(_: None) -> None:
        shell.home(Progress(shell, spec or _last_played(shell)))

    load(shell, shell.library.read(), show)


def past_game(shell: Shell, game: "Summary") -> None:
    """Open History's page for one stored game."""
    from cart.scenes.history.past import PastGame

    shell.push(PastGame(shell, [game]))


def study(shell: Shell, session: Session[Any]) -> None:
    """Open the study board on the position of `session`, asking first if that counts as help."""
    from cart.scenes.study.board import study_game

    study_game(shell, session)


def kept_study(shell: Shell, study_id: str) -> None:
    """Open the stored study with this id on the study board."""
    from cart.scenes.study.board import open_kept_study

    open_kept_study(shell, study_id)


def stages(shell: Shell, spec: Spec[Any]) -> None:
    """Open the map of this game's stages, with Learn behind it."""
    from cart.scenes.learn.learn import Learn
    from cart.scenes.learn.stage_map import StageMap

    load(
        shell, shell.library.read(), lambda _: shell.home(Learn(shell, spec), StageMap(shell, spec))
    )


def stage(shell: Shell, spec: Spec[Any], stage_id: str = "") -> None:
    """Open a stage of this game: the one with `stage_id`, or else its first."""
    from cart.scenes.learn.stage_map import open_stage

    open_stage(shell, spec, stage_id)


def today(shell: Shell, day: date | None = None) -> None:
    """Open the page of the four daily tasks: those of `day`, or else the current ones."""
    from cart.scenes.today.today import Day

    load(shell, shell.library.read(), lambda _: shell.home(Day(shell, day)))


def from_somebody(shell: Shell, opened: Session[Any]) -> None:
    """Open a game or a challenge that came in a link or a file.

    If it is a stage, a puzzle or one of a day's four tasks, it opens as that.
    """
    from cart.scenes.learn.arrival import open_if_set
    from cart.scenes.today.daily import open_if_daily

    if not (open_if_set(shell, opened) or open_if_daily(shell, opened)):
        play_when_ready(shell, sessions.take_in(shell.library, opened))


def history(shell: Shell) -> None:
    """Open History, once the stored games have been read."""
    from cart.scenes.history.history import History

    load(shell, shell.library.read(), lambda _: shell.push(History(shell)))


def settings(shell: Shell) -> None:
    """Open the page of the settings that all four games share."""
    from cart.scenes.settings import SettingsPage

    shell.push(SettingsPage(shell))


def quit_unsaved(shell: Shell) -> None:
    """Ask before quitting with games that could not be saved."""
    from cart.scenes.question import ask_to_quit

    ask_to_quit(shell)


def receive(shell: Shell, incoming: Incoming) -> None:
    """Open a file, link or text that the player has dropped, picked or pasted."""
    from cart.scenes.history import arrivals

    arrivals.receive(shell, incoming)
