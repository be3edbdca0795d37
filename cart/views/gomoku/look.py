"""How Gomoku looks."""

from cart.ai.findings import SHORT_LINE
from cart.console import colours
from cart.play.gomoku import COLOURS, OPPONENT, PLAYERS, RULE
from cart.play.seats import BY_LINK
from cart.play.session import Session
from cart.rules.gomoku import OTHER, Gomoku
from cart.rules.phrase import NOTHING, Phrase, Squares, verbatim
from cart.rules.squares import Cell, square, squares
from cart.views.gomoku.evidence import draw_evidence
from cart.views.gomoku.paint import card
from cart.views.gomoku.view import GomokuView
from cart.views.gomoku.world import TEA_HOUSE
from cart.views.look import Look, Plate, Tool, Values


def _plates(session: Session[Gomoku], best: Plate) -> tuple[Plate, Plate]:
    """Return the header's two boxes, one for each player. `best` is not shown.

    A person's picture is a bowl of their stones, and the computer's is its face.
    """
    game, seating, level = session.game, session.seating, session.variant.value(OPPONENT)

    def seat(colour: str, aside: Phrase) -> Plate:
        """Return the box of whoever plays `colour`, with `aside` for the status line."""
        name = Phrase("Friend") if level == BY_LINK else OPPONENT.names[level]
        picture = f"face_{level}"
        if colour in seating.sides:
            alone = Phrase("Friend") if session.notes.is_for_viewing else Phrase("You")
            name = PLAYERS[seating.sides.index(colour)] if seating.sides[1:] else alone
            picture = f"bowl_{colour}"
        side = Phrase("Swap2") if seating.is_opening else COLOURS[colour]
        return Plate(name, side, aside, picture, colour == game.to_move and not session.is_over)

    last = Phrase("Last {move}", move=Squares(game.moves[-1])) if game.moves else NOTHING
    return seat(seating.sides[0], RULE.names[game.rule]), seat(OTHER[seating.sides[0]], last)


def _thumbnail(game: Gomoku) -> tuple[int, dict[Cell, int]]:
    """Return a thumbnail of `game`: its background colour, and the colour of each stone's cell."""
    inks, points = {"black": colours.INK, "white": colours.WHITE}, squares(game.size)
    return colours.OAK, {points[name]: inks[colour] for name, colour in game.stones.items()}


def _prompt(session: Session[Gomoku], values: Values) -> Phrase:
    """Return the status line's words on whose turn it is."""
    seating, colour = session.seating, COLOURS[session.game.to_move]
    if seating.opponent:
        return Phrase("{name} is thinking…", name=OPPONENT.names[seating.opponent])
    if seating.sides[1:] or session.notes.is_for_viewing:
        return Phrase("{colour} to move", colour=colour)
    if len(session.moves) < 2:
        return Phrase("Make five in a row, as {colour}", colour=colour)
    return Phrase("Your move as {colour}", colour=colour)


GOMOKU = Look(
    TEA_HOUSE,
    GomokuView,
    card,
    _thumbnail,
    _plates,
    Phrase(
        "Aim with the arrows, and place with Enter or pad A; or click. A finger taps once for a "
        "ghost stone and again to place it. Numbers shows the order of the moves."
    ),
    Tool(
        Phrase("Numbers").meaning("the order of the stones"),
        "order",
        stays_in=True,
        works_at_end=True,
    ),
    motto=Phrase("Line up five"),
    move_name=lambda move: verbatim(Squares(move)),
    prompt=_prompt,
    move_at=lambda game, cell: square(*cell, game.size),
    is_aimed=True,
    beats=2,
    marks_stay=True,
    longest_line=SHORT_LINE,
    draw_evidence=draw_evidence,
    has_study_board=True,
)
