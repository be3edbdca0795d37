"""The cost of one Snake step on a 64x64 field, short against long."""

from statistics import median
from time import perf_counter

from cart.rules import Snake
from cart.rules.snake import BURROWS, TWISTS
from tools.positions import ring

SIZE, STEPS, ROUNDS = 64, 500, 41


def _microseconds_a_step(length: int, seed: int, twist: str) -> float:
    circuit = ring(SIZE)
    # Set up, the holes lie off the circuit's first 2,500 cells.
    holes = {BURROWS: [(20, 55), (40, 58)]} if twist == BURROWS else {}
    game = Snake(seed=seed, size=SIZE, twist=twist, start={"body": circuit[:length][::-1]} | holes)
    way = circuit[length - 1 : length + STEPS]
    moves = [game.direction(a, b) or "" for a, b in zip(way, way[1:])]
    began = perf_counter()
    for move in moves:
        if game.outcome:
            break
        game.push(move)
    return (perf_counter() - began) / len(game.moves) * 1e6


def run() -> None:
    for twist in TWISTS:
        rounds = [[_microseconds_a_step(n, s, twist) for n in (5, 2000)] for s in range(ROUNDS)]
        short, long = (median(times) for times in zip(*rounds))
        print(f"{twist}: length 5, {short:.2f} us; 2,000, {long:.2f} us; ratio {long / short:.2f}")
