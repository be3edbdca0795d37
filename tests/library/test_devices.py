"""Three devices with wrong clocks play, help, undo, delete and merge in any order."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from cart import sessions
from cart.ai import best_move
from cart.library.rank import rank
from cart.library.stars import best_stars
from cart.play import stopwatch
from cart.play.origin import puzzle_id
from cart.play.seats import By
from cart.play.specs import SPECS
from cart.rules.work import finish
from cart.stages import stages
from tests.library.stored import open_backup, text_of
from tools.libraries import Memory, read_library

NOON = 1_798_200_000
# Small boards, so that games often end.
SMALL = [
    SPECS["2048"].variant({"size": 3}),
    SPECS["fifteen"].variant({"size": 3}),
    SPECS["snake"].variant({"size": 6}),
]
STAGE = stages("2048")[0]


class Device:
    def __init__(self, world, skew):
        self.library = read_library(Memory(), clock=lambda: world.seconds + skew)
        self.deal(0)

    def show(self, session):
        self.session = session
        session.goal = STAGE.goal if session.notes.stage else None

    def deal(self, number):
        """There are few deals, so that devices often meet the same one."""
        variant = SMALL[number % 3]
        self.show(sessions.deal(self.library, SPECS[variant.game].deal(variant, number)))

    def daily(self, _):
        """A short stage stands in for the day's task, so that chance may earn a star."""
        task = f"daily-{self.library.clock.today()}"
        self.show(finish(sessions.to_task(self.library, task, STAGE.record())))

    def stage(self, number):
        key = puzzle_id(900 + number % 4, 0) if number % 2 else STAGE.id
        self.show(sessions.attempt(self.library, key, STAGE.record()))

    def reopen(self, number):
        if games := sorted(self.library.past.games(), key=lambda game: game.notes.order):
            self.show(finish(self.library.open(games[number % len(games)].id)))

    def move(self, number, by=By.PLAYER):
        if not self.session.is_over:
            moves = self.session.game.legal_moves()
            self.session.play(moves[number % len(moves)], by)
            stopwatch.tick(self.session, 100 + number)

    def coach(self, number):
        self.move(number, By.COACH)

    def finish(self, number):
        if self.session.spec.name == "fifteen" and not self.session.is_over:
            for tile in best_move(self.session.game).line:
                self.session.play(tile)
                stopwatch.tick(self.session, 100 + number)
        for _ in range(200):
            self.move(number)

    def hint(self, _):
        self.session.assist()

    def undo(self, _):
        self.session.undo()

    def solves(self, number):
        """Enough for an average, on starts that other devices may have had too."""
        for seed in range(number, number + 5):
            self.deal(3 * seed + 1)
            self.finish(seed)

    def task(self, _):
        self.daily(0)
        if not self.session.moves:
            for move in STAGE.solution:
                self.session.play(move)

    def delete(self, number):
        if games := sorted(self.library.past.games(), key=lambda game: game.notes.order):
            self.library.delete(games[number % len(games)])
            self.deal(number)

    def reset(self, _):
        self.library.reset_bests(self.session.variant)


def records(library):
    """All that no merge may lower, each as a number of which more is better."""
    past, found = library.past, {}
    for variant in SMALL:
        spec, standings = SPECS[variant.game], past.standings(variant)
        for measure, helped in product((*spec.bests, *spec.highest), (False, True)):
            if best := standings.best(measure, helped):
                found[variant, measure.key, helped] = best.value * (-1) ** measure.less_is_better
        for count in spec.rolling:
            if (average := standings.best_average(count)) is not None:
                found[variant, count] = -average
    days = past.days()
    found |= best_stars(past.attempts("2048")) | dict.fromkeys(days.earned, 1)
    found |= {(day, "stars"): days.task(day, "2048").stars for day in days.played}
    return found | {"streak": days.streak, "best streak": days.best_streak}


def ranks(library):
    """What each ended game counts for, and which of the others are repeats."""
    return {
        (game.id_prefix, game.result.is_final and " ".join(library.record(game.id).moves), counts)
        for game in library.past.games()
        for counts in [rank(game.notes) if game.result.is_final else game.notes.repeat]
    }


def merge(giver, taker):
    before, counted = records(taker), ranks(taker)
    open_backup(taker, text_of(giver))
    after, now = records(taker), ranks(taker)
    assert [key for key in before if key not in after or after[key] < before[key]] == []
    repeats = {(game.id_prefix, game.notes.repeat) for game in taker.past.games()}
    for id_prefix, ending, counts in counted:
        assert (id_prefix, ending, counts) in now if ending else (id_prefix, counts) in repeats


DEEDS = (
    "deal daily task task stage reopen reopen move move move coach finish finish solves hint undo"
)
STEPS = st.tuples(
    st.integers(0, 2),
    st.sampled_from([*DEEDS.split(), "delete", "reset", *["merge"] * 4, "sleep", "sleep"]),
    st.integers(0, 8),
)


class World:
    seconds = NOON


@given(
    st.lists(STEPS, min_size=25, max_size=60),
    st.lists(st.sampled_from([0, -90, -3600, -2 * 86_400, 10**7]), min_size=3, max_size=3),
)
@settings(max_examples=150)
def test_no_merge_lowers_a_record_or_changes_what_a_game_counts_for(steps, skews):
    world = World()
    devices = [Device(world, skew) for skew in skews]
    for who, deed, number in steps:
        world.seconds += 86_400 if deed == "sleep" else 1
        if deed == "merge":
            merge(devices[(who + 1 + number % 2) % 3].library, devices[who].library)
        elif deed != "sleep":
            getattr(devices[who], deed)(number)
    libraries = [device.library for device in devices]
    for giver, taker in ((0, 1), (1, 2), (2, 0), (2, 1)):
        merge(libraries[giver], libraries[taker])
    if not any(deed == "reset" for _, deed, _ in steps):  # Each device keeps its own resets.
        found = [records(library) for library in libraries]
        results = [{k: v for k, v in each.items() if "streak" not in str(k)} for each in found]
        assert results[0] == results[1] == results[2]
