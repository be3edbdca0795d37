"""The mistakes that a person could have seen: each shows in a line of nine stones at most."""

from cart.ai.advice import WIN, Advice, Work
from cart.ai.findings import SHORT_LINE, Judgement, Line, Reason, TurningPoint
from cart.ai.gomoku import analysis
from cart.ai.gomoku.analysis import after, ask
from cart.ai.gomoku.habits import FORK, MISSED_WIN, UNBLOCKED, Stone, fork_framing, spoils
from cart.ai.gomoku.shapes import FOURS, threat
from cart.ai.gomoku.shortest import longest_defence, shortest_win, winning_line, wins_within
from cart.ai.habits import tell_apart
from cart.rules import Gomoku
from cart.rules.phrase import Phrase, Squares, listed

OPEN_FOURS_WIN, OWN_WIN, THEIR_WIN = 2, 3, 5  # Lengths of wins, in the winner's own moves.
AS_GOOD = {1: 1, 2: 2, 3: 5}  # By the shortest win's length: the longest that is no mistake.
WORK, TRIES = 4000, 3
SEARCH = analysis.QUIET._replace(work=3000)


def mistake(game: Gomoku, ply: int, played: str) -> Work[TurningPoint | None]:
    """The lesson in the move `played`, if it misses a short win or allows one; else None.

    `game` is the position before that move, and `ply` is the number of moves that led to it.
    """
    if win := (yield from winning_line(game, OWN_WIN, WORK)):
        length = _length(win)
        if (yield from wins_within(game, played, AS_GOOD[length], WORK)):
            return None
        loss = yield from winning_line(after(game, played), THEIR_WIN - 1, WORK)
        if length > 1 and len(loss) == 1:  # The win begins by blocking a four, which matters more.
            found = UNBLOCKED.test(Stone(game, played, allows=loss), Stone(game, win[0]))
            assert found
            block = Advice(win[0], win[:1], 0, proven=False)
            ending = Line((played, *loss), found.fault)
            return TurningPoint(ply, block, found.praise, ending, UNBLOCKED.key)
        found = MISSED_WIN.test(Stone(game, played), Stone(game, win[0], length))
        assert found
        better = Advice(win[0], win, WIN + 1 - 2 * length, proven=True)
        return TurningPoint(
            ply, better, found.praise, Line((played, *loss), found.fault), MISSED_WIN.key
        )
    loss = yield from winning_line(after(game, played), THEIR_WIN, WORK)
    if len(loss) > 1 and threat(game, played, game.to_move).shape in FOURS:
        return None  # A four that must be answered leaves the choice for a move later.
    if not (loss and (defence := (yield from _defence(game, played, loss)))):
        return None
    stones = Stone(game, played, allows=loss), Stone(game, defence.move)
    if not (told := tell_apart((UNBLOCKED, FORK), *stones)):
        return None
    habit, (fault, praise) = told
    if is_lost_anyway(defence):
        if habit is FORK and not spoils(stones[1], stones[0]):
            return None  # The same attack would only have come a move later.
        words = listed(praise.words, Phrase("It holds out longer."), between=" ")
        praise = praise._replace(words=words)
    point = TurningPoint(ply, defence, praise, Line((played, *loss)[:SHORT_LINE], fault), habit.key)
    return point._replace(framing=fork_framing(*stones)) if habit is FORK else point


def _length(win: tuple[str, ...]) -> int:
    """How many moves the winner makes in `win`, a line of both sides' moves."""
    return (len(win) + 1) // 2


def is_lost_anyway(defence: Advice) -> bool:
    """Whether a lesson's better move, `defence`, only holds out longer, and still loses."""
    return defence.value == -WIN


def _defence(game: Gomoku, played: str, loss: tuple[str, ...]) -> Work[Advice | None]:
    """Find a move in `game` that holds out longer than `played`, which loses by the line `loss`.

    If possible, no win at all is proved after it; otherwise its value is `-WIN`. None if no such
    move is found. The attacker's own points are tried before the engine's, the fork's first, since
    a person can see why they work.
    """
    length = max(_length(loss), OPEN_FOURS_WIN)  # A block is no defence if an open four follows.
    if (longest := (yield from longest_defence(game, length, WORK))) and longest.loses:
        return None
    tried, lasting = [played], None
    plain = [move for move in reversed(loss[:-4:2]) if move in game.legal_moves()]
    for move in (*plain, *[""] * TRIES):
        move = move or (yield from ask(game, SEARCH._replace(avoids=tuple(tried)))).move
        if move in tried:
            continue
        tried.append(move)
        if threat(game, move, game.to_move).shape in FOURS and move in plain:
            continue
        if not (yield from shortest_win(following := after(game, move), length, 3 * WORK)):
            if not (yield from analysis.win(following)):
                return Advice(move, (move,), 0, proven=False)
            lasting = lasting or Advice(move, (move,), -WIN, proven=False)
    return lasting


def judge(game: Gomoku, point: TurningPoint, move: str) -> Work[Judgement]:
    """Judge `move`, the player's answer to the lesson `point` on a short win or loss in `game`.

    It is right if it does what the lesson is about, whatever a deep search might find.
    """
    played = point.mistake.moves[0]
    if point.habit == MISSED_WIN.key:
        for length in range(1, AS_GOOD.get(_length(point.better.line), OWN_WIN) + 1):
            if (yield from wins_within(game, move, length, WORK)):
                found = MISSED_WIN.test(Stone(game, played), Stone(game, move, length))
                return Judgement(True, Line((move,), found.praise if found else point.praise))
        words = Phrase("{move} does not win as soon.", move=Squares(move))
        return Judgement(False, Line((move,), point.mistake.reason._replace(words=words)))
    if block := (yield from analysis.only_delays(game, move)):
        words = Phrase("{move} only delays. Once that four is blocked, the threat is still there.")
        reason = point.mistake.reason._replace(words=words.given(move=Squares(move)))
        return Judgement(False, Line((move, block), reason))
    loss = yield from winning_line(after(game, played), THEIR_WIN, WORK)
    if refutation := (yield from winning_line(after(game, move), _length(loss), 3 * WORK)):
        return Judgement(False, refuted(game, move, refutation, point.better.move))
    told = tell_apart((UNBLOCKED, FORK), Stone(game, played, allows=loss), Stone(game, move))
    plain = Reason(Phrase("{move} stops that too.", move=Squares(move)))
    return Judgement(True, Line((move,), told[1].praise if told else plain))


def refuted(game: Gomoku, move: str, win: tuple[str, ...], better: str) -> Line:
    """The line and words that show why `move` fails in `game`: the opponent then plays `win`.

    The words come from comparing it with `better`, a move that holds.
    """
    told = tell_apart(
        (UNBLOCKED, FORK), stone := Stone(game, move, allows=win), Stone(game, better)
    )
    plain = Reason(Phrase("After {move}, {side} can force a win.", **stone.names))
    return Line((move, *win), told[1].fault if told else plain)
