"""Mine the daily Gomoku puzzles from seeded self-play: `python -m tools.stages.gomoku FILE`.

With `--check`, prove the puzzles in FILE instead. A date's puzzle never changes, so the cartridge's
own daily-gomoku.txt is not to be mined again: another engine plays other games.
"""

import argparse
from itertools import count
from pathlib import Path

from cart.rules import Gomoku
from cart.stages.daily import WEEKS
from tools.puzzles.gomoku import Shape, is_in_check, layout, positions
from tools.stages.gomoku_solution import has_shortcut, least_moves, solution

LENGTHS = (2, 3, 3, 4, 4, 5, 6)  # From Monday to Sunday.
MOST_STONES = 30
PROOF_WORK = 2_500
MOST_PER_GAME = 2


def write_puzzle(game: Gomoku, length: int) -> str:
    black, white = (
        " ".join(sorted(at for at, who in game.stones.items() if who == colour))
        for colour in ("black", "white")
    )
    return "/".join((black, white, game.to_move, " ".join(solution(game, length))))


def read_puzzle(line: str) -> tuple[Gomoku, list[str]]:
    black, white, to_move, moves = line.split("/")
    start = {"black": black.split(), "white": white.split(), "to_move": to_move}
    return Gomoku(start=start), moves.split()


def mine(weeks: int) -> list[str]:
    """The lines of a pool. Of two days with one length, the earlier has the emptier boards."""
    found: dict[int, list[Gomoku]] = {length: [] for length in LENGTHS}
    seen: set[Shape] = set()
    for seed in count():
        wanted = {n for n, games in found.items() if len(games) < weeks * LENGTHS.count(n)}
        if not wanted:
            break
        taken = 0
        for game in positions(seed, MOST_STONES):
            length = least_moves(game, max(wanted), PROOF_WORK)
            if not length or length not in wanted or layout(game) in seen:
                continue
            if not is_in_check(game) and not has_shortcut(game, length):
                seen.add(layout(game))
                found[length].append(game)
                # A game's second puzzle is neither as long as its first, nor the next step of it.
                wanted -= {length, length - 1}
                taken += 1
            if taken == MOST_PER_GAME or not wanted:
                break
    lines = []
    for length, games in found.items():
        if LENGTHS.count(length) > 1:
            games.sort(key=lambda game: len(game.stones))
        for first in range(0, len(games), weeks):
            day = sorted(games[first : first + weeks], key=lambda game: game.moves)
            lines += [write_puzzle(game, length) for game in day]
    return lines


def is_proved(line: str, length: int) -> bool:
    """Whether the least length is `length`, and the stored moves a win that takes as long."""
    game, moves = read_puzzle(line)
    winner = game.to_move
    if len(moves) != 2 * length - 1:
        return False
    for ply, move in enumerate(moves):
        left = length - ply // 2
        if game.to_move == winner and least_moves(game, left) != left:
            return False
        game.push(move)
    return game.outcome == winner


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--check", action="store_true", help="prove every puzzle in the file")
    arguments = parser.parse_args()
    if not arguments.check:
        arguments.file.write_text("\n".join(mine(WEEKS)) + "\n", encoding="utf-8", newline="\n")
        return
    lines = arguments.file.read_text(encoding="utf-8").splitlines()
    for number, line in enumerate(lines):
        length = LENGTHS[number // WEEKS]
        if not is_proved(line, length) or has_shortcut(read_puzzle(line)[0], length):
            raise SystemExit(f"line {number + 1} is not a win in {length}")
    print(f"{len(lines)} puzzles proved")


if __name__ == "__main__":
    main()
