"""Filling the field by keeping the body in the order of a circuit through every cell.

While head, body and tail lie in that order, the cells between head and tail are free, so the snake
can always go on. It may skip ahead on the circuit, but never past its tail.
"""

from cart.ai.snake.laps import Circuit, circuits
from cart.ai.snake.position import SnakePosition
from cart.ai.snake.routes import SLACK, Path, escape, open_cells

# In a snake longer than this share of the field, gaps cost more than they save.
SHORTCUT_SHARE = 0.5


def _in_order(body: list[int], circuit: Circuit) -> int:
    """How many cells of the snake's `body`, from the head, lie in the order of `circuit`."""
    places, area, behind = circuit.places, len(circuit.cells), -1
    head = places[body[0]]
    for count, cell in enumerate(body):
        if (distance := (head - places[cell]) % area) < behind:
            return count
        behind = distance
    return len(body)


def follow(position: SnakePosition, insist: bool) -> Path | None:
    """A route that keeps the snake on a circuit through every cell, or joins one; else None.

    With `insist`, it settles for one safe step towards the circuit that the body fits best.
    """
    if position.field.burrows or position.field.molehills:  # They break every circuit.
        return None
    ranked = []
    for circuit in circuits(position.size, position.field.garden):
        ordered = _in_order(position.body, circuit)
        if ordered == len(position.body) and (path := _keep_order(position, circuit)):
            return path
        ranked.append((ordered, circuit))
    for _, circuit in sorted(ranked, key=lambda pair: -pair[0]):
        if path := _join(position, circuit):
            return path
    if insist and ranked:
        open_now = open_cells(position)
        for cell in _onward(position, max(ranked, key=lambda pair: pair[0])[1]):
            if cell in open_now and cell not in position.hazards:  # noqa: SIM102
                if (rest := escape(position, [cell])) is not None:
                    return [cell, *rest]
    return None


def _onward(position: SnakePosition, circuit: Circuit) -> list[int]:
    """Every cell of `circuit` in order, starting at the snake's head."""
    head = circuit.places[position.body[0]]
    return circuit.cells[head:] + circuit.cells[:head]


def _keep_order(position: SnakePosition, circuit: Circuit) -> Path | None:
    """A route to the next mouse, or else the tail, for a snake that lies in `circuit`'s order.

    The route keeps that order, and a short snake takes shortcuts. None if hedgehogs or their
    warning signs block every way to the tail.
    """
    cells, exits = _onward(position, circuit), position.exits
    gap = cells[: cells.index(position.body[-1]) + 1]
    places = {cell: place for place, cell in enumerate(gap)}
    # Backwards from the tail: the cells from which it can be reached, and their ways on.
    ways: dict[int, list[int]] = {gap[-1]: []}
    for cell in gap[-2::-1]:
        if cell == gap[0] or cell not in position.hazards:  # noqa: SIM102
            if onward := [other for other in exits[cell] if other in ways]:
                ways[cell] = onward
    if gap[0] not in ways:
        return None
    mouse = next((cell for cell in gap if cell in position.mice and cell in ways), None)
    if mouse is not None and len(position.body) < SHORTCUT_SHARE * len(cells):
        paths: dict[int, Path] = {mouse: []}
        for cell in gap[places[mouse] - 1 :: -1]:
            options = [[other, *paths[other]] for other in ways.get(cell, ()) if other in paths]
            if options:
                paths[cell] = min(options, key=len)
        if gap[0] in paths:
            return paths[gap[0]]
    path = [gap[0]]
    while ways[path[-1]] and path[-1] not in position.mice:
        path.append(min(ways[path[-1]], key=places.__getitem__))
    return path[1:]


def _join(position: SnakePosition, circuit: Circuit) -> Path | None:
    """The route along `circuit` from the head, until the whole snake lies on it.

    None if the body or a hedgehog would not be out of the way in time.
    """
    path = _onward(position, circuit)[1 : len(position.body) + SLACK]
    vacated, eaten = position.vacated(position.body), 0
    for step, cell in enumerate(path, 1):
        eaten += cell in position.mice
        if position.hazards.get(cell, 0) > step or (
            vacated[cell] and step - eaten < vacated[cell] + SLACK
        ):
            return None
    return path if escape(position, path[:1]) is not None else None
