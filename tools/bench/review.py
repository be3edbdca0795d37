"""How long a review takes at 60 frames a second, and what a seek costs."""

import random
from time import perf_counter

from cart.ai import best_move
from cart.console.layout import FPS
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from cart.rules.game import Game
from cart.scenes import go
from cart.scenes.review.review import Review
from tools.bench.games import play_out
from tools.bench.loads import idle, summary, time_frames
from tools.bench.rig import long_game, timed_player


def _careless(game: Game, most: int, slips: float) -> Game:
    """The coach at a low level, with a share of random moves."""
    chance = random.Random(1)
    while len(game.moves) < most and (advice := best_move(game, "hard", 1)):
        game.push(chance.choice(game.legal_moves()) if chance.random() < slips else advice.move)
    return game


def _careless_on_one_plan(game: Fifteen) -> Fifteen:
    """The coach's solution, with a tile slid to and fro twice after every tenth move."""
    while advice := best_move(game):
        game.push(advice.move)
        if not game.outcome and len(advice.line) % 10 == 0:
            for _ in range(4):
                game.push(advice.move)
    return game


def run() -> None:
    snake = Snake(size=24)
    play_out(snake, 5000)
    puzzle, chance = Fifteen(size=6), random.Random(1)
    while len(puzzle.moves) < 20_000:
        puzzle.push(chance.choice(puzzle.legal_moves()))
    played = (
        _careless(Twenty48(), 2400, 0.002),
        long_game(20_000),
        _careless(snake, 20_000, 0.05),
        _careless(Fifteen(), 300, 0.2),
        _careless_on_one_plan(Fifteen(size=5)),
        puzzle,
        _careless(Gomoku(), 225, 0.08),
    )
    for game in played:
        with timed_player() as player:
            player.open(game, opponent="friend")
            began = player.seconds
            go.review(player.shell, player.session)
            player.until(lambda: isinstance(player.scene, Review))
            analysis, frames = player.scene.analysis, time_frames(player.app, idle)
            player.until(lambda: player.scene.analysis.is_done, 600 * FPS)
            seconds, slowest = player.seconds - began, max(frames)
            player.press("Replay")
            seeks = []
            for _ in range(200):
                start = perf_counter()
                player.table.seek(chance.randrange(len(game.moves)))
                seeks.append((perf_counter() - start) * 1000)
            print(
                f"{game.name} {game.size}x{game.size}, {len(game.moves):,} moves: "
                f"{seconds:.1f} s, slowest frame {slowest:.1f} ms, "
                f"{len(analysis.findings.points)} found; seek {summary(seeks)}",
                flush=True,
            )
