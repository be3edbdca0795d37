"""Whether the chief advice works: simulated beginners play without its rule, and then with it.

Each game's module in `tools/beginners` is written from how beginners play, with no use of
`cart.ai`. It has `BEGINNERS`, a tuple of `Beginner`s.
"""

import sys
from collections import Counter
from collections.abc import Iterable
from importlib import import_module
from statistics import mean, mode, stdev

from cart.ai import coaches
from cart.ai.findings import Evidence, Findings
from cart.rules.phrase import NOTHING
from tools.beginners import Beginner
from tools.bench.habits import findings_of

MODULES = {"2048": "twenty48", "snake": "snake", "fifteen": "fifteen", "gomoku": "gomoku"}
REVIEWED_GAMES, FIRST_SEED = 20, 81_000


def _chief_habit(findings: Findings) -> str:
    return next(iter(findings.habits), "none")


def _advice(name: str, findings: Findings) -> str:
    """The words in gold on the review's card. A row's or a swipe's name is left open."""
    usual = coaches.habits(name)[_chief_habit(findings)].advice
    evidence = findings.evidence or Evidence(NOTHING)
    return f"{(evidence.advice or usual).template} {evidence.tip}".strip()


def report(name: str, beginner: Beginner) -> None:
    """Print what a beginner is told, and how much following that gains, with its 95% margin."""
    seeds = range(FIRST_SEED, FIRST_SEED + REVIEWED_GAMES)
    reviews = [findings_of(beginner.play(seed, ""), beginner.side) for seed in seeds]
    named = Counter(map(_chief_habit, reviews))
    print(f"{name}, {beginner.name}: chief habits {dict(named.most_common())}")
    if not (chief := next((key for key, _ in named.most_common() if key != "none"), None)):
        return
    advice = mode(
        _advice(name, findings) for findings in reviews if _chief_habit(findings) == chief
    )
    seeds = range(FIRST_SEED + 1000, FIRST_SEED + 1000 + beginner.games)
    before, after = ([beginner.result(beginner.play(s, a)) for s in seeds] for a in ("", advice))
    changes = [later - earlier for earlier, later in zip(before, after)]
    change, margin = mean(changes), 2 * stdev(changes) / len(changes) ** 0.5
    share = f" ({change / mean(before):+.0%})" if mean(before) else ""
    print(
        f'  "{advice}": {beginner.measure} {mean(before):,.1f} to {mean(after):,.1f}, '
        f"{change:+,.1f} ± {margin:,.1f}{share} over {len(seeds)} games",
        flush=True,
    )


def run(names: Iterable[str] = MODULES) -> None:
    for name in names:
        for beginner in import_module(f"tools.beginners.{MODULES[name]}").BEGINNERS:
            report(name, beginner)


if __name__ == "__main__":
    run(sys.argv[1:] or MODULES)
