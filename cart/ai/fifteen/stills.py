"""The small boards of a 15-puzzle lesson: where a mistake led, and the steps of a better way."""

from cart.ai.fifteen.grid import distance
from cart.ai.fifteen.habits import FINISHED_ROW, ONE_AT_A_TIME, last_two, way_of
from cart.ai.fifteen.method import goals, progress
from cart.ai.findings import Line, Still, TurningPoint
from cart.rules import Fifteen
from cart.rules.phrase import Argument, Phrase


class _Film:
    """The board after each of `moves`, from which to make diagrams of `tiles` and their homes."""

    def __init__(self, game: Fifteen, moves: tuple[str, ...], tiles: list[int]) -> None:
        self.moves, self.size, self._tiles, game = moves, game.size, tiles, game.fork()
        self.boards = [game.tiles[:]]
        for move in moves:
            game.push(move)
            self.boards.append(game.tiles[:])

    def slide(self, done: int, name: str = "slide", way: str = "way") -> dict[str, Argument]:
        """The tile that is slid after `done` moves and its direction, as arguments of a phrase."""
        tile = int(self.moves[done])
        return {name: tile, way: way_of(self.boards[done], tile)}

    def still(self, done: int, words: Phrase, route: int = 0) -> Still:
        """A diagram of the board after `done` moves, with `words`, and `route` moves drawn."""
        places = map(self.boards[done].index, self._tiles), (tile - 1 for tile in self._tiles)
        cells, homes = (tuple(divmod(cell, self.size)[::-1] for cell in each) for each in places)
        return Still(done, words, cells, route, homes)

    def walk(self, done: int, *tiles: int) -> int:
        """How many moves after the first `done` only take the gap somewhere, to draw as a route.

        The count stops at a move that slides one of `tiles`, or any tile for the second time.
        """
        seen = set(map(str, tiles))
        for count, move in enumerate(self.moves[done:]):
            if move in seen:
                return count
            seen.add(move)
        return len(self.moves) - done


def stills(game: Fifteen, point: TurningPoint, line: Line) -> tuple[Still, ...]:
    """The captioned diagrams that show `line`: the 15-puzzle mistake `point`, or a better way.

    `game` is the position before the mistake.
    """
    if point.habit == FINISHED_ROW.key:
        return (Still(1, line.reason.words, line.reason.after, aims=point.framing.aims),)
    film = _Film(game, line.moves, goal := goals(game.size)[progress(game.tiles)])
    if line != point.mistake:
        return _stacking(film, *goal) if last_two(game.tiles, game.size) else _leading(film, *goal)
    if point.habit == ONE_AT_A_TIME.key:
        return (film.still(len(line.moves), line.reason.words),)
    return (film.still(0, line.reason.words, 1),)


def _stacking(film: _Film, first: int, last: int) -> tuple[Still, ...]:
    """The diagrams of how the moves of `film` bring home `first` and `last`, a row's last two.

    Every such way ends with one tile in the other's home, that one under it, and two slides. The
    diagrams show the start, that stack, and the result.
    """
    end, start = len(film.moves), film.boards[0]
    home = film.still(end, Phrase("That turns {a} and {b} in together.", a=first, b=last))
    if end == 1:
        return film.still(0, Phrase("Slide {slide} {way}.", **film.slide(0)), 1), home
    top, under = map(int, film.moves[-2:])
    turn = Phrase("Stack {under} under {top}. Slide {top} {way}, then {under} up.")
    turn = turn.given(under=under, **film.slide(end - 2, "top"))
    if end == 2:
        return film.still(0, turn, 2), home
    if not {str(top), str(under)} & {*film.moves[:-2]}:
        words = Phrase("They are stacked. Slide {slide} {way}, and go round.")
    elif str(top) not in film.moves[:-2]:
        words = Phrase("Leave {top} there, and fetch {under}: slide {slide} {way}.")
    elif start[under - 1] != top:
        words = Phrase("First {slide} {way}. Then on, to park {top} in {under}'s home.")
    else:
        words = Phrase("Make room to stack them: slide {slide} {way}.")
    words = words.given(top=top, under=under, **film.slide(0))
    route = max(film.walk(0, top, under), 1)
    return film.still(0, words, route), film.still(end - 2, turn, 2), home


def _leading(film: _Film, tile: int) -> tuple[Still, ...]:
    """The diagrams of how the moves of `film` bring the single `tile` home.

    The gap goes to the front of the tile, the tile slides into it, and that is repeated.
    """
    end, ready = len(film.moves), film.moves.index(str(tile))
    done = Phrase("{tile} is home in one move.", "{tile} is home in {count} moves.")
    done = done.given(tile=tile, count=end)
    if film.moves.count(str(tile)) > 1:
        done = Phrase("Repeat, and {tile} is home in {moves} moves.", tile=tile, moves=end)
    step = Phrase("The gap is in front of {slide}, so slide {slide} {way}.", **film.slide(ready))
    before, after = (distance(b.index(tile), tile - 1, film.size) for b in film.boards[ready:][:2])
    if after > before:
        step = Phrase("Slide {slide} {way}.", **film.slide(ready))
    steps = [film.still(ready, step, 1)]
    if ready:
        words = Phrase("Slide {slide} {way}, to bring the gap in front of {tile}.")
        steps.insert(0, film.still(0, words.given(tile=tile, **film.slide(0)), film.walk(0, tile)))
    elif end > 1:
        words = Phrase("Take the gap round {tile}, to its front again.", tile=tile)
        steps.append(film.still(1, words, film.walk(1, tile)))
    return *steps, film.still(end, done)
