"""What happens to a file or link that is handed to the cartridge."""

from collections.abc import Generator
from functools import partial
from typing import Any

from cart import link_games
from cart.host.incoming import BadFile, Incoming
from cart.library import restore
from cart.library.merge import Backup, MergePlan
from cart.opening import Contents, guessed_encoding, unpack
from cart.picture import Picture
from cart.play.gomoku import COLOURS
from cart.play.origin import Imported
from cart.play.session import Session
from cart.play.spec import Spec
from cart.play.specs import SPECS
from cart.rules.phrase import Phrase
from cart.scenes import go
from cart.scenes.loading import load
from cart.scenes.question import Question
from cart.scenes.shell import Shell
from cart.views import LOOKS

STOPS = {
    "pass": Phrase("This game ends on a pass."),
    "resignation": Phrase("This game ends on a resignation."),
    "foul": Phrase("This game ends on a foul."),
}


CUTS = {
    "limit": Phrase(
        "It has more lines than Quartet keeps. All after the first are left out.",
        "It has more lines than Quartet keeps. All after the first {count:,} are left out.",
    ),
    "damage": Phrase(
        "It is cut short or damaged after its main line, and the rest is left out.",
        "It is cut short or damaged after {count:,} lines, and the rest is left out.",
    ),
}
ILLEGAL_LINES = Phrase(
    "{count:,} side line is left out, since it cannot be played.",
    "{count:,} side lines are left out, since they cannot be played.",
)


def receive(shell: Shell, incoming: Incoming) -> None:
    """Read a file, link or pasted text from the player, and open what it holds.

    If it cannot be used, a notice says why, and nothing changes.
    """

    def attempt() -> Generator[float, None, Contents | None]:
        try:
            return (yield from unpack(incoming))
        except BadFile as error:
            name = incoming.name[:60] if incoming.name[60:] else incoming.name
            shell.tell(Phrase("{file} cannot be opened: {cause}.", file=name, cause=str(error)))
            return None

    load(shell, attempt(), lambda contents: use(shell, contents) if contents else None)


def use(shell: Shell, contents: Contents) -> None:
    """Act on what a file or link held: a picture, a backup, a turn of a game by link, or a game."""
    if isinstance(contents, Picture):
        _use_picture(shell, contents)
    elif isinstance(contents, Backup):
        _ask_to_merge(shell, contents)
    elif contents.notes.exchange:
        load(
            shell,
            link_games.deleted_side(shell.library, contents),
            partial(_take_turn, shell, contents),
        )
    else:
        _use_game(shell, contents)


def _take_turn(shell: Shell, turn: Session[Any], deleted_side: str | None) -> None:
    """Add `turn`, which came in a link, to its game by link, and show that game.

    `deleted_side` is None unless the player has deleted the game. Then it is the side they would
    play, and they are first asked whether the link is their friend's.
    """

    def take() -> None:
        load(shell, link_games.receive(shell.library, turn), partial(_show_turn, shell))

    if not deleted_side:
        take()
        return
    words = Phrase(
        "You deleted this game. If your friend sent this link, you can go on as {colour}. If it "
        "is your own, that is your friend's side: open their link instead.",
        colour=COLOURS[deleted_side],
    )
    shell.push(Question(shell, Phrase("Whose link is it?"), words, Phrase("My friend's"), take))


def _show_turn(shell: Shell, arrival: link_games.Arrival) -> None:
    """Put a game by link on screen after a link has arrived, with any notice about that link."""
    go.play(shell, arrival.session)
    if arrival.words:
        shell.tell(arrival.words)


def _use_game(shell: Shell, opened: Session[Any]) -> None:
    """Open a game from a file or link, with a notice of each thing that was guessed or left out."""
    go.from_somebody(shell, opened)
    origin = opened.notes.origin
    assert isinstance(origin, Imported)
    if guess := guessed_encoding(opened):
        shell.notices.post(guess)
    if origin.may_be_solution:
        words = Phrase("It opens as a scramble. If it is a solution, write Solution: before it.")
        shell.notices.post(words)
    if origin.stopped in STOPS:
        shell.notices.post(STOPS[origin.stopped])
    if origin.cut in CUTS:
        shell.notices.post(CUTS[origin.cut].given(count=len(opened.record().lines)))
    if origin.illegal_lines:
        shell.notices.post(ILLEGAL_LINES.given(count=origin.illegal_lines))
    if origin.more_games:
        shell.notices.post(Phrase("It has several games. This is the first."))
    if origin.rule_assumed:
        words = Phrase(
            "It names no rule, so it opens as {options}. You can change that in Options."
        )
        shell.notices.post(words.given(options=opened.spec.label(opened.variant)))


def _in_play(shell: Shell) -> Spec[Any] | None:
    """Return the kind of game that is being played on some screen of the stack, or None."""
    return next((scene.session.spec for scene in shell.scenes if scene.session), None)


def _ask_to_merge(shell: Shell, contents: Backup) -> None:
    """Tell the player what a backup would add, and merge it if they agree.

    They are asked because it may be somebody else's. If it would add nothing, a notice says so.
    """

    def look() -> Generator[float, None, MergePlan | None]:
        try:
            return (yield from restore.plan_for(shell.library, contents))
        except OSError as error:
            shell.tell(restore.refusal(error))
            return None

    def ask(plan: MergePlan | None) -> None:
        if plan and plan.changes:
            title, merge = Phrase("Add this backup?"), partial(_merge, shell, contents, plan)
            shell.push(Question(shell, title, restore.forecast(plan), Phrase("Add it"), merge))
        elif plan:
            shell.tell(restore.outcome(plan.merged))

    load(shell, look(), ask)


def _merge(shell: Shell, contents: Backup, plan: MergePlan) -> None:
    """Merge a backup into the library by `plan`, and say what came of it.

    A game that is on screen is closed and opened again, since the backup may have later moves.
    """
    if playing := _in_play(shell):
        shell.home()

    def attempt() -> Generator[float, None, Phrase]:
        try:
            return restore.outcome((yield from restore.merge(shell.library, contents, plan)))
        except OSError as error:
            return restore.refusal(error)

    def done(words: Phrase) -> None:
        shell.apply_settings()
        shell.top.resume()
        shell.tell(words)
        if playing:
            go.game(shell, playing)

    load(shell, attempt(), done)


def _use_picture(shell: Shell, picture: Picture) -> None:
    """Keep the player's own picture, and show the 15-puzzle with it."""
    if (spec := keep_picture(shell, picture)) is _in_play(shell):
        shell.top.resume()
        shell.notices.post(Phrase("The puzzle now shows your picture."))
    else:
        go.game(shell, spec)


def keep_picture(shell: Shell, picture: Picture) -> Spec[Any]:
    """Store `picture` and select it for the game that can show one. Return that game's spec."""
    shell.settings.keep_picture(picture)
    name, choose = next((n, look.use_picture) for n, look in LOOKS.items() if look.use_picture)
    choose(shell.settings.values)
    return SPECS[name]
