"""What happens to a file that is dropped on the cartridge or picked for it."""

from collections.abc import Generator

from cart.host.parcel import BadFile, Parcel
from cart.picture import Picture
from cart.scenes.loading import load
from cart.scenes.play import Play, continue_game
from cart.scenes.shell import Shell
from cart.views.fifteen.view import FifteenView


def receive(shell: Shell, parcel: Parcel) -> None:
    """A file that cannot be used gets a message, and changes nothing."""

    def unpack() -> Generator[float, None, Picture | None]:
        try:
            return (yield from parcel.picture())
        except BadFile as error:
            shell.tell(f"{parcel.name[:60]}: {error}.")
            return None

    load(shell, unpack(), lambda found: use_picture(shell, found) if found else None)


def use_picture(shell: Shell, picture: Picture) -> None:
    """Keep the picture, and show it on the puzzle in progress."""
    shell.settings.keep_picture(picture)
    FifteenView.choose_own_picture(shell.settings.values)
    if not any(isinstance(s, Play) and isinstance(s.view, FifteenView) for s in shell.scenes):
        continue_game(shell, FifteenView)
    else:
        shell.top.resume()
        shell.notices.post("The puzzle now shows your picture.")
