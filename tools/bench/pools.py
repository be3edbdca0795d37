"""What each pool of puzzles is made of, and how often thoughtless play solves one."""

from collections import Counter
from statistics import correlation

from cart.play.specs import SPECS
from cart.stages import puzzles
from tools.puzzles import miner_of


def run() -> None:
    for name in SPECS:
        pool, miner = puzzles(name), miner_of(name)
        obvious = [place for place, puzzle in enumerate(pool) if miner.is_obvious(puzzle)]
        ratings = [listing.rating for listing in pool.listings]
        tempting = correlation(ratings, [miner.temptations(puzzle) for puzzle in pool])
        length = correlation(ratings, [len(puzzle.solution) for puzzle in pool])
        layouts = Counter(miner.layout(puzzle.deal()) for puzzle in pool)
        print(
            f"{name}: {len(pool):,} puzzles, rated {ratings[0]} to {ratings[-1]}\n"
            f"  thoughtless play solves {len(obvious)},"
            f" all in the easiest {(max(obvious, default=-1) + 1) / len(pool):.0%}\n"
            f"  solutions with their habit: {sum(miner.shows_habit(p, p.habit) for p in pool)}\n"
            f"  most of one layout: {max(layouts.values())}\n"
            f"  the rating's correlation with temptations {tempting:.2f}, with length {length:.2f}"
        )
        for key in ("habit", "kind", "idea"):
            counts = Counter(getattr(listing, key) for listing in pool.listings).most_common()
            print(f"  by {key}:", ", ".join(f"{value} {count}" for value, count in counts))
        hardest = {listing.kind: listing.rating for listing in pool.listings}
        print("  the hardest:", ", ".join(f"{kind} {rating}" for kind, rating in hardest.items()))
