"""What a whole game of Gomoku shows of its chief habit, and of the attack that won it."""

from cart.ai.advice import Work, wins_in
from cart.ai.findings import Evidence, TurningPoint
from cart.ai.gomoku.analysis import after
from cart.ai.gomoku.attack import Attack, winning_attack
from cart.ai.gomoku.habits import ATTACK_BEGINS, FORK, MISSED_WIN, UNBLOCKED, builds
from cart.ai.gomoku.reasons import SHORT_NAMES, Does, deeds
from cart.ai.gomoku.shapes import FORKS, FOURS, Shape, threat
from cart.ai.gomoku.shortest import shortest_win
from cart.ai.gomoku.visible import OPEN_FOURS_WIN, WORK
from cart.rules import Gomoku
from cart.rules.gomoku import COLOUR_NAMES, OTHER
from cart.rules.phrase import NOTHING, Argument, Phrase, Squares, listed
from cart.rules.timeline import Timeline

RUN = 3  # This many fours in a row are named as a run.
WHAT_A_FORK_IS = Phrase("A fork is two threats from one stone.")


def evidence(timeline: Timeline[Gomoku], chief: TurningPoint) -> Work[Evidence]:
    """The review's summary of the game in `timeline`, whose main mistake is `chief`.

    After a loss it also names the attack that won. It pictures that attack, unless `chief` is about
    a missed win or a different fork.
    """
    game, last = timeline.at(chief.ply), timeline.at(len(timeline.moves))
    yield None
    attack = yield from winning_attack(last, OTHER[game.to_move])
    facts = yield from _facts(timeline, chief)
    ply, cells = chief.ply, chief.mistake.reason.before
    ending = how_it_was_won(last, attack) if attack else NOTHING
    if chief.habit == MISSED_WIN.key:
        if not attack and len(last.moves) > chief.ply + len(chief.better.line):
            ending = Phrase("The game went on to move {number}.", number=len(last.moves))
    elif attack and (chief.habit != FORK.key or _is_about(chief, attack)):
        ply = min(attack.ply + 1, len(last.moves))
        cells = tuple(map(game.grid.xy, sorted({game.point(attack.move), *attack.made.stones})))
        is_near = chief.habit == FORK.key and chief.framing.title is not ATTACK_BEGINS
        if is_near and attack.made.shape in FORKS:
            facts, ending = (ending, ending), listed(WHAT_A_FORK_IS, _lead_up(attack), between=" ")
    words, own_words = (listed(fact, ending, between=" ") for fact in facts)
    return Evidence(words, ply, cells, advice=chief.framing.advice, own_words=own_words)


def _is_about(fork: TurningPoint, attack: Attack) -> bool:
    """Whether a picture of the winning `attack` fits the lesson on the mistake `fork`.

    If the lesson names a fork that was near, the attack must be that very fork.
    """
    if fork.framing.title is ATTACK_BEGINS:
        return attack.was_allowed_by(fork)
    return fork.reason.arguments["fork"] == attack.move


def how_it_was_won(game: Gomoku, attack: Attack) -> Phrase:
    """A sentence that names the `attack` by which `game` was won, or was about to be."""
    words = Phrase("{side} won with {attack}.")
    if not game.outcome:
        words = Phrase("{side} had a win, with {attack}.")
    return words.given(side=COLOUR_NAMES[attack.side], attack=_name(attack))


def _name(attack: Attack) -> Phrase:
    """The words for `attack` within a sentence, such as "a fork at h8: two threes"."""
    words = Phrase("{shape}, made at {move}")
    if attack.made.shape in FORKS:
        words = Phrase("a fork at {move}: {shape}")
        if attack.fours >= RUN:
            words = Phrase("a run of {count} fours, up to a fork at {move}")
    return words.given(
        move=Squares(attack.move), shape=SHORT_NAMES[attack.made.shape], count=attack.fours
    )


def _lead_up(fork: Attack) -> Phrase:
    """A sentence on how many threats in a row came before the winning `fork`.

    It is empty if none did, or if the attack's own name already counts its run of fours.
    """
    if fork.fours >= RUN or not fork.threats:
        return NOTHING
    return Phrase(
        "It comes after one threat.", "It comes after {count} threats in a row.", count=fork.threats
    )


def _facts(timeline: Timeline[Gomoku], chief: TurningPoint) -> Work[tuple[Phrase, ...]]:
    """A sentence on how the game showed the habit of the mistake `chief`, in two wordings.

    The first names the colour that made the mistake, and the second says "you".
    """
    side = timeline.at(chief.ply).to_move

    def both(*sentences: Phrase, **counts: int) -> tuple[Phrase, ...]:
        """Fill in each of `sentences` with the side, the mistake's move number and `counts`."""
        names: dict[str, Argument] = {"side": COLOUR_NAMES[side], "number": chief.ply + 1}
        return tuple(sentence.given(**names, **counts) for sentence in sentences)

    if chief.habit == MISSED_WIN.key:
        return both(
            Phrase("At move {number}, {side} missed this win in {count}."),
            Phrase("At move {number}, you missed this win in {count}."),
            count=wins_in(chief.better),
        )
    if chief.framing.title is ATTACK_BEGINS:
        return both(
            Phrase("At move {number}, {side} let a run of threats begin."),
            Phrase("At move {number}, you let a run of threats begin."),
        )
    if chief.habit == FORK.key:
        return both(
            Phrase("At move {number}, {side} allowed this fork: two threats from one stone."),
            Phrase("At move {number}, you allowed this fork: two threats from one stone."),
        )
    game, shown = timeline.at(0), list[bool]()
    shows = _fails_to_block if chief.habit == UNBLOCKED.key else _builds_nothing
    for ply, move in enumerate(timeline.moves):
        if game.to_move == side:
            shown.append(ply == chief.ply or (yield from shows(game, move)))
        game.push(move)
    if chief.habit == UNBLOCKED.key:
        return both(
            Phrase(
                "{side} failed to block a four or an open three once.",
                "{side} failed to block a four or an open three {count} times.",
            ),
            Phrase(
                "You failed to block a four or an open three once.",
                "You failed to block a four or an open three {count} times.",
            ),
            count=sum(shown),
        )
    return both(
        Phrase("{count} of {side}'s {total} stones made no open two or threat."),
        Phrase("{count} of your {total} stones made no open two or threat."),
        count=sum(shown),
        total=len(shown),
    )


def _builds_nothing(game: Gomoku, move: str) -> Work[bool]:
    """Pause once, and return whether `move` in `game` makes neither an open two nor a threat."""
    yield None
    return not any(map(builds, deeds(game, move)))


def _fails_to_block(game: Gomoku, move: str) -> Work[bool]:
    """Whether `move` in `game` ignores the opponent's four or open three.

    A move that blocks one such threat does not, nor does a four that is played against a three.
    """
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
