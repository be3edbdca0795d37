"""The cost of one Snake step on a 64x64 field, short against long."""

from statistics import median
from time import perf_counter

from cart.rules import Snake
from tools.positions import ring

SIZE, STEPS, ROUNDS = 64, 500, 41


def _microseconds_a_step(length: int, seed: int) -> float:
    circuit = ring(SIZE)
    game = Snake(seed=seed, size=SIZE, start={"body": circuit[:length][::-1]})
    way = circuit[length - 1 : length + STEPS]
    moves = [game.direction(a, b) or "" for a, b in zip(way, way[1:])]
    began = perf_counter()
    for move in moves:
        if game.outcome:
            break
        game.push(move)
    return (perf_counter() - began) / len(game.moves) * 1e6


def run() -> None:
    rounds = [[_microseconds_a_step(n, seed) for n in (5, 2000)] for seed in range(ROUNDS)]
    short, long = (median(times) for times in zip(*rounds))
    print(f"length 5: {short:.2f} us; length 2,000: {long:.2f} us; ratio {long / short:.2f}")
