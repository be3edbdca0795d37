"""What a whole game of Gomoku shows of its chief habit, and of the attack that won it."""

from cart.ai.advice import Work, wins_in
from cart.ai.findings import Evidence, TurningPoint
from cart.ai.gomoku.analysis import after
from cart.ai.gomoku.attack import Attack, winning_attack
from cart.ai.gomoku.habits import FORK, MISSED_WIN, UNBLOCKED, builds
from cart.ai.gomoku.reasons import SHORT_NAMES, Does, deeds
from cart.ai.gomoku.shapes import FORKS, FOURS, Shape, threat
from cart.ai.gomoku.shortest import shortest_win
from cart.ai.gomoku.visible import OPEN_FOURS_WIN, WORK
from cart.rules import Gomoku
from cart.rules.gomoku import COLOUR_NAMES, OTHER
from cart.rules.phrase import NOTHING, Phrase, Squares, listed
from cart.rules.timeline import Timeline

RUN = 3  # So many fours in a row are named as a run.


def evidence(timeline: Timeline[Gomoku], chief: TurningPoint) -> Work[Evidence]:
    """The picture is of the attack that won if the player lost, and else of the `chief` lesson."""
    game, last = timeline.at(chief.ply), timeline.at(len(timeline.moves))
    yield None
    attack = yield from winning_attack(last, OTHER[game.to_move])
    fact = yield from _fact(timeline, chief)
    if not attack:
        if chief.habit == MISSED_WIN.key and len(last.moves) > chief.ply + len(chief.better.line):
            cost = Phrase("The game went on to move {number}.", number=len(last.moves))
            fact = listed(fact, cost, between=" ")
        return Evidence(fact, chief.ply, chief.mistake.reason.before)
    words = how_it_was_won(last, attack)
    is_all_said = chief.habit == FORK.key and attack.made.shape in FORKS
    sentences = (fact, words)
    if is_all_said and attack.was_allowed_by(chief):
        sentences = (words, _lead_up(attack))
    cells = tuple(map(game.grid.xy, sorted({game.point(attack.move), *attack.made.stones})))
    return Evidence(listed(*sentences, between=" "), min(attack.ply + 1, len(last.moves)), cells)


def how_it_was_won(game: Gomoku, attack: Attack) -> Phrase:
    """A sentence that names the `attack` by which `game` was won, or was about to be."""
    words = Phrase("{side} won with {attack}.")
    if not game.outcome:
        words = Phrase("{side} had a win, with {attack}.")
    return words.given(side=COLOUR_NAMES[attack.side], attack=_name(attack))


def _name(attack: Attack) -> Phrase:
    words = Phrase("{shape}, made at {move}")
    if attack.made.shape in FORKS:
        words = Phrase("a fork at {move}: {shape}")
        if attack.fours >= RUN:
            words = Phrase("a run of {count} fours, up to a fork at {move}")
    return words.given(
        move=Squares(attack.move), shape=SHORT_NAMES[attack.made.shape], count=attack.fours
    )


def _lead_up(fork: Attack) -> Phrase:
    if fork.fours >= RUN:
        return NOTHING
    if not fork.threats:
        return Phrase("One stone makes both threats.")
    return Phrase(
        "It comes after one threat.", "It comes after {count} threats in a row.", count=fork.threats
    )


def _fact(timeline: Timeline[Gomoku], chief: TurningPoint) -> Work[Phrase]:
    """A sentence about the habit of `chief`, and the side that played it."""
    side, number = timeline.at(chief.ply).to_move, chief.ply + 1
    name = COLOUR_NAMES[side]
    if chief.habit == MISSED_WIN.key:
        words = Phrase("At move {number}, {side} missed a win in {count}.")
        return words.given(number=number, side=name, count=wins_in(chief.better))
    if chief.habit == FORK.key:
        return Phrase("At move {number}, {side} allowed a fork.", number=number, side=name)
    game, shown = timeline.at(0), list[bool]()
    shows = _fails_to_block if chief.habit == UNBLOCKED.key else _builds_nothing
    for ply, move in enumerate(timeline.moves):
        if game.to_move == side:
            shown.append(ply == chief.ply or (yield from shows(game, move)))
        game.push(move)
    if chief.habit == UNBLOCKED.key:
        words = Phrase(
            "{side} failed to block a four or an open three once.",
            "{side} failed to block a four or an open three {count} times.",
        )
    else:
        words = Phrase("{count} of {side}'s {total} stones made no open two or threat.")
    return words.given(side=name, count=sum(shown), total=len(shown))


def _builds_nothing(game: Gomoku, move: str) -> Work[bool]:
    yield None
    return not any(map(builds, deeds(game, move)))


def _fails_to_block(game: Gomoku, move: str) -> Work[bool]:
    """Whether `move` leaves a four or an open three, blocks none, and need not be answered."""
    following = after(game, move)
    reply = (
        None if following.outcome else (yield from shortest_win(following, OPEN_FOURS_WIN, WORK))
    )
    if not reply:
        return False
    yield None
    done = [deed.does for deed in deeds(game, move)]
    if reply.length == 1:
        return Does.BLOCKS_FOUR not in done and not game.foul_at(reply.move)
    is_three = threat(following, reply.move, following.to_move).shape is Shape.OPEN_FOUR
    is_four = threat(game, move, game.to_move).shape in FOURS
    return is_three and not (is_four or Does.BLOCKS_FOUR in done or Does.BLOCKS_THREE in done)
