"""What is said after a Gomoku puzzle: the idea that solved it, or the move that lost it."""

from collections.abc import Iterator, Sequence

from cart.ai.advice import Advice, Work
from cart.ai.gomoku.analysis import DEEP, after, ask, played_out
from cart.ai.gomoku.reasons import Does, deeds
from cart.ai.gomoku.search import DECIDED
from cart.ai.gomoku.shapes import FORKS, FOURS, Shape, open_twos, threat
from cart.ai.gomoku.shortest import shortest_win, winning_line
from cart.play.goal import Refutation
from cart.rules import Gomoku
from cart.rules.gomoku import COLOUR_NAMES, OTHER
from cart.rules.phrase import Phrase, Squares
from cart.rules.squares import squares

MOST_MOVES, PROOF_WORK = 10, 30_000  # The longest win that a search seeks, and the stones it tries.
CHAIN = 5  # The fewest moves of a win by fours that is named for them, and not for its fork.

ATTACKS = {
    "five": Phrase("Five in a row"),
    "open_four": Phrase("Open four"),
    "two_fours": Phrase("Double four"),
    "four_three": Phrase("Four-three"),
    "two_threes": Phrase("Double three"),
    "fours": Phrase("A chain of fours"),
    "threats": Phrase("Keep threatening"),
}
DEFENCES = {
    "block_four": Phrase("Block the four"),
    "block_three": Phrase("The right block"),
    "block_and_threaten": Phrase("Block with a threat"),
    "counter": Phrase("Counter-attack"),
    "fork_point": Phrase("Take the fork point"),
    "cut": Phrase("Cut the line early"),
}
STONES = {
    "twos": Phrase("Where lines cross"),
    "blocking_two": Phrase("Block and build"),
}


def own_moves(game: Gomoku) -> Iterator[tuple[Gomoku, str]]:
    """Yield (a copy of the position before it, the move) for each move of `game`'s first mover."""
    before = game.fork()
    while before.moves:
        before.pop()
    for ply, move in enumerate(game.moves):
        if ply % 2 == 0:
            yield before.fork(), move
        before.push(move)


def puts_off(game: Gomoku, move: str) -> bool:
    """Whether `move` only gains time: it makes a four or an open three, and blocks nothing.

    It blocks nothing if the other side could have made no such threat on that square.
    """
    own, other = (threat(game, move, side).shape for side in (game.to_move, OTHER[game.to_move]))
    return own not in (Shape.NOTHING, Shape.FIVE) and other is Shape.NOTHING


def attack_idea(game: Gomoku) -> str:
    """Name the idea that won the puzzle `game`, as a key of `ATTACKS`.

    It is a long chain of fours, if there was one, and else the fork that decided the game.
    """
    made = [threat(before, move, before.to_move).shape for before, move in own_moves(game)]
    if len(made) >= CHAIN and all(shape in FOURS for shape in made[:-1]):
        return "fours"
    if forks := [shape for shape in made if shape in FORKS]:
        return forks[-1].name.lower()
    return {1: "five", 2: "open_four"}.get(len(made), "threats")


def defence_idea(game: Gomoku) -> str:
    """Name the idea by which the first mover held the puzzle `game`, as a key of `DEFENCES`.

    It is that of their first move which was neither a forced block nor a mere delay.
    """
    for before, move in own_moves(game):
        does = {deed.does for deed in deeds(before, move)}
        if Does.BLOCKS_FOUR in does or puts_off(before, move):
            continue
        if Does.BLOCKS_THREE in does:
            return "block_and_threaten" if Does.MAKES in does else "block_three"
        if Does.PREVENTS in does:
            return "fork_point"
        return "block_and_threaten" if Does.MAKES in does else "cut"
    return "counter" if game.outcome else "block_four"


def deep_win(game: Gomoku) -> Work[Advice | None]:
    """Search `game` deeply with the engine, and return a forced win for the mover, or None.

    It finds wins that are too long for the search for the shortest win.
    """
    best = yield from ask(game, DEEP._replace(proof_work=PROOF_WORK, work=2 * PROOF_WORK))
    return best if best.value > DECIDED else None


def _names(before: Gomoku, move: str) -> dict[str, str]:
    """The arguments {move} and {side} for a sentence on `move` and the opponent who answers it."""
    return {"move": Squares(move), "side": COLOUR_NAMES[OTHER[before.to_move]]}


def _from_move(before: Gomoku, moves: Sequence[str], words: Phrase) -> Refutation:
    """Explain a failed try by replaying `moves` from the position `before`, captioned `words`.

    The first move is marked. `words` may name it as {move}, and the opponent as {side}.
    """
    cells = (squares(before.size)[moves[0]],)
    return Refutation(
        len(before.moves),
        (*moves,),
        words.given(**words.arguments, **_names(before, moves[0])),
        cells,
    )


def lost_attack(game: Gomoku, most: int) -> Work[Refutation | None]:
    """Explain `game`, a failed try to win in `most` moves: the move that let the win go.

    The replay shows that move and the opponent's answer. None if no such move is found.
    """
    for before, move in own_moves(game):
        ply = len(before.moves)
        if not (replies := game.moves[ply + 1 :]):
            return _from_move(before, [move], Phrase("{move} was the last move, and is no five"))
        answered = after(after(before, move), replies[0])
        left = 0 if answered.outcome else min(most - ply // 2 - 1, MOST_MOVES)
        if left and (yield from shortest_win(answered, left, PROOF_WORK)):
            continue
        if win := (yield from winning_line(after(before, move), MOST_MOVES, PROOF_WORK)):
            return _from_move(before, [move, *win], Phrase("After {move}, {side} wins first"))
        words = Phrase("After {move}, {reply} stops the attack", reply=Squares(replies[0]))
        if threat(before, move, before.to_move).shape is Shape.NOTHING:
            words = Phrase("{move} is no threat, so {side} has time")
        shown = _from_move(before, [move, replies[0]], words)
        return shown._replace(cells=(*shown.cells, squares(game.size)[replies[0]]))
    return None


def lost_defence(game: Gomoku) -> Work[Refutation | None]:
    """Explain `game`, a failed defence: the first move that allowed a forced win, and that win.

    None if no such move is found.
    """
    for before, move in own_moves(game):
        allowed = after(before, move)
        win = yield from winning_line(allowed, MOST_MOVES, PROOF_WORK)
        if not win and (proof := (yield from deep_win(allowed))):
            win = yield from played_out(allowed, proof)
        if win:
            return _from_move(before, [move, *win], Phrase("After {move}, {side} forces five"))
    return None


def weak_stone(game: Gomoku, task: str) -> Refutation | None:
    """Explain why the one stone played in `game` fails `task`; None unless that is in `STONES`."""
    if task not in STONES:
        return None
    before, move = next(own_moves(game))
    left = after(before, move)
    if task == "blocking_two" and open_twos(left, left.to_move):
        made = {each: threat(left, each, left.to_move).shape for each in left.legal_moves()}
        three = min(made, key=lambda each: made[each].value)
        return _from_move(before, [move, three], Phrase("After {move}, {side}'s two grows"))
    words = Phrase("{move} makes no open two")
    if open_twos(left, before.to_move) - open_twos(before, before.to_move):
        words = Phrase("{move} builds on one line only")
    return _from_move(before, [move], words)
