"""Snake in words, for a screen reader. At night it says only what can be seen."""

from itertools import product
from math import hypot

from cart.play.snake import least_lantern_cells
from cart.rules.game import DIRECTIONS, OPPOSITE, WAY_NAMES, WAYS
from cart.rules.phrase import NOTHING, Phrase
from cart.rules.snake import NIGHT, Snake, Step
from cart.rules.squares import Cell
from cart.views.spoken import name_of, sentences, with_commas_between

SURVEY = Phrase("Look around")
MOUSE, HEDGE, BODY = Phrase("mouse"), Phrase("hedge"), Phrase("body")
DARK = Phrase("darkness")
CLOSE = 2  # Anything within so many steps ahead is said without being asked for.


def _unlit(game: Snake) -> list[Cell]:
    """The cells that the lantern does not reach at night."""
    if game.twist != NIGHT or game.outcome:
        return []
    reach, size, (x, y) = least_lantern_cells(game), game.size, game.segments[0]
    gaps = [gap if game.walls else min(gap, size - gap) for gap in range(size)]
    cells = product(range(size), repeat=2)
    return [(u, v) for u, v in cells if hypot(gaps[abs(u - x)], gaps[abs(v - y)]) > reach]


def contents(game: Snake) -> dict[Cell, Phrase]:
    """Return words for what is on each cell that is not bare grass, for a screen reader."""
    holes = (
        ([hole], Phrase("hole to {square}", square=name_of(twin, game.size)))
        for hole, twin in game.twins.items()
    )
    layers = (
        (game.rocks, Phrase("rock or water")),
        (game.molehills, Phrase("molehill")),
        *holes,
        (game.warnings, Phrase("warning sign")),
        (game.hedgehogs, Phrase("hedgehog")),
        (game.body, BODY),
        (game.body[-1:], Phrase("tail")),
        (_unlit(game), DARK),
        (game.mice, MOUSE),  # Their eyes shine.
        (game.body[:1], Phrase("head, facing {way}", way=WAYS[game.heading])),
    )
    return {cell: words for cells, words in layers for cell in cells}


def _nearest_mouse(game: Snake) -> Phrase:
    """Say how far the nearest mouse is from the head, such as "Mouse 3 right, 2 up"."""
    (x, y), mice = game.body[0], game.mice
    if not mice:
        return NOTHING
    u, v = min(mice, key=lambda mouse: abs(mouse[0] - x) + abs(mouse[1] - y))
    legs = ((u - x, "R" if u > x else "L"), (v - y, "D" if v > y else "U"))
    way = (Phrase("{count} {way}", count=abs(steps), way=WAYS[way]) for steps, way in legs if steps)
    return Phrase("Mouse {way}", way=with_commas_between(way))


def _beside(cell: Cell, way: str) -> Cell:
    """Return the cell next to `cell` in the direction `way`, ignoring borders and burrows."""
    return cell[0] + DIRECTIONS[way][0], cell[1] + DIRECTIONS[way][1]


def _first_thing(game: Snake, way: str) -> tuple[int, Phrase]:
    """Return the number of steps to the first thing in the direction `way`, and its name."""
    things, cell = contents(game), game.body[0]
    for steps in range(1, game.size + 1):
        if (beside := _beside(cell, way)) in game.twins:
            return steps, things[beside]
        cell = game.ahead(cell, way)
        if not all(0 <= place < game.size for place in cell):
            return steps, HEDGE
        if cell in things:
            return steps, things[cell]
    return game.size, BODY


def change(game: Snake, step: Step) -> Phrase:
    """Describe the `step` just made: what happened, any danger close ahead, and the next mouse."""
    if game.outcome:
        return NOTHING  # The ending says why.
    steps, thing = _first_thing(game, game.heading)
    ahead = Phrase("Ahead: {thing} in {count}", thing=thing, count=steps)
    head = game.segments[0]
    has_come_out = _beside(head, OPPOSITE[game.heading]) in game.twins
    risen = step.molehill and name_of(step.molehill, game.size)
    return sentences(
        Phrase("Out at {square}", square=name_of(head, game.size)) if has_come_out else NOTHING,
        Phrase("Caught") if step.ate else NOTHING,
        Phrase("Molehill at {square}", square=risen) if risen else NOTHING,
        ahead if steps <= CLOSE and thing != MOUSE else NOTHING,
        _nearest_mouse(game) or WAY_NAMES[game.heading],
    )


def survey(game: Snake, cell: Cell) -> Phrase:
    """Say where the head and the nearest mouse are, and what lies in each direction.

    Straight ahead comes first.
    """
    ways = sorted(set(DIRECTIONS) - {OPPOSITE[game.heading]}, key=lambda w: (w != game.heading, w))
    head = name_of(game.body[0], game.size)
    return sentences(
        Phrase("Head at {square}, facing {way}", square=head, way=WAYS[game.heading]),
        _nearest_mouse(game),
        *(
            Phrase("{way}: {thing} in {count}", way=WAY_NAMES[way], thing=thing, count=steps)
            for way in ways
            for steps, thing in [_first_thing(game, way)]
        ),
    )
