"""How well the accuracy of single games ranks the simulated pupils by strength."""

from statistics import correlation, mean

from cart.play.result import ACCURACY
from cart.play.specs import SPECS
from tools.bench.habits import findings_of, pupils_game
from tools.pupils import STRENGTHS

SEEDS = range(7000, 7008)


def ranks(values: list[int]) -> list[float]:
    """Equal values share a rank."""
    return [sum(v < value for v in values) + values.count(value) / 2 for value in values]


def run() -> None:
    for name in (name for name, spec in SPECS.items() if ACCURACY in spec.figures):
        strengths = [strength for strength in STRENGTHS for _ in SEEDS]
        games = (pupils_game(name, strength, seed) for strength in STRENGTHS for seed in SEEDS)
        found = [findings_of(game).accuracy or 0 for game in games]
        means = [round(mean(found[n * len(SEEDS) :][: len(SEEDS)])) for n in STRENGTHS]
        print(f"{name}: Spearman {correlation(ranks(strengths), ranks(found)):.2f}; means {means}")
