"""The Snake coach with each twist, on 16x16 with hedgehogs: how often it reaches length 50."""

from cart.ai import best_move
from cart.rules import Snake
from cart.rules.snake import NO_TWIST, TWISTS

GAMES, LENGTH = 50, 50


def run() -> None:
    for twist in TWISTS:
        if twist == NO_TWIST:
            continue
        games = [Snake(seed=seed, size=16, twist=twist) for seed in range(GAMES)]
        for game in games:
            while len(game.segments) < LENGTH and (advice := best_move(game)):
                game.push(advice.move)
        reached = sum(len(game.segments) >= LENGTH for game in games)
        molehills = sum(len(game.molehills) for game in games)
        mice = sum(game.score // 10 for game in games)
        print(f"{twist}: {reached} of {GAMES}; {mice} mice, {molehills} molehills", flush=True)
