"""Three devices play, help, undo, reset and merge in any order, and agree in the end."""

from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from cart import sessions
from cart.ai import best_move
from cart.library.rank import Rank
from cart.library.standings import reached
from cart.library.stars import best_stars
from cart.play.origin import puzzle_id
from cart.play.session import By
from cart.play.specs import SPECS
from cart.results.progress import fair_games, level, puzzle_record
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
        task = f"daily-{self.library.today()}"
        self.show(finish(sessions.to_task(self.library, task, STAGE.record())))

    def stage(self, number):
        key = puzzle_id(900 + number % 4, 0) if number % 2 else STAGE.id
        self.show(sessions.attempt(self.library, key, STAGE.record()))

    def reopen(self, number):
        if games := sorted(self.library.games(), key=lambda game: game.notes.order):
            self.show(finish(self.library.open(games[number % len(games)].id)))

    def move(self, number, by=By.PLAYER):
        if not self.session.is_over:
            moves = self.session.game.legal_moves()
            self.session.play(moves[number % len(moves)], by)
            self.session.tick(100 + number)

    def coach(self, number):
        self.move(number, By.COACH)

    def finish(self, number):
        if self.session.spec.name == "fifteen" and not self.session.is_over:
            for tile in best_move(self.session.game).line:
                self.session.play(tile)
                self.session.tick(100 + number)
        for _ in range(200):
            self.move(number)

    def hint(self, _):
        self.session.assist()

    def undo(self, _):
        self.session.undo()

    def reset(self, _):
        self.library.reset_bests(self.session.variant)


def standings(library):
    """All that follows from the games."""
    days, found = library.days(), []
    for variant in SMALL:
        spec, known = SPECS[variant.game], library.standings(variant)
        bests = (known.best(m, helped) for m in spec.bests for helped in (False, True))
        found += [[best and best.value for best in bests], known.counts()]
        found += [
            [known.average(m) for m in spec.averaged],
            [known.highest(m) for m in spec.highest],
        ]
        found += [known.rolling(spec.trend, 3)] if spec.rolling else []
    counted = [days.task(day, "2048").stars for day in sorted(days.played)]
    found += [puzzle_record(library, "2048").ratings]
    found += [level(SPECS[v.game], fair_games(library, SPECS[v.game], v)) for v in SMALL]
    return found, days.earned, days.best_streak, counted, best_stars(library.attempts("2048"))


def earned(library):
    """Each result that a first attempt has reached with no help: its start, and what it was."""
    for game in library.games():
        if library.rank(game) in (Rank.FAIR, Rank.HELPED) and not game.notes.stage:
            is_fair_ending = game.result.is_final and not game.notes.assisted
            for measure in game.spec.bests:
                if (value := reached(measure, game.notes, game.result, False)) is not None:
                    yield game, measure, value, is_fair_ending


def merge(giver, taker):
    """Only an attempt at the same deal that was begun earlier may take a result's place."""
    before = [*earned(giver), *earned(taker)]
    open_backup(taker, text_of(giver))
    after, games = list(earned(taker)), taker.games()
    for game, measure, value, is_ending in before:
        begun = game.notes.begun
        if not any(g.deal == game.deal and 0 < g.notes.begun < begun for g in games):
            assert any(
                (g.family, m) == (game.family, measure)
                and ((v, ended) == (value, True) if is_ending else not m.beats(value, v))
                for g, m, v, ended in after
            )


DEEDS = "deal daily stage reopen reopen move move move coach finish finish hint undo reset"
STEPS = st.tuples(
    st.integers(0, 2),
    st.sampled_from([*DEEDS.split(), "merge", "merge", "merge", "sleep"]),
    st.integers(0, 8),
)


class World:
    seconds = NOON


@given(
    st.lists(STEPS, min_size=25, max_size=60),
    st.lists(st.sampled_from([0, 0, -90, 10**7]), min_size=3, max_size=3),
)
@settings(max_examples=150)
def test_standings_depend_only_on_the_games(steps, skews):
    world = World()
    devices = [Device(world, skew) for skew in skews]
    for who, deed, number in steps:
        world.seconds += 86_400 if deed == "sleep" else 1
        if deed == "merge":
            merge(devices[(who + 1 + number % 2) % 3].library, devices[who].library)
        elif deed != "sleep":
            getattr(devices[who], deed)(number)
    libraries = [device.library for device in devices]
    backups, results = [text_of(library) for library in libraries], []
    for order in permutations(backups):
        newcomer = read_library(Memory())
        for text in order:
            open_backup(newcomer, text)
        results.append(standings(newcomer))
    for giver, taker in ((0, 1), (1, 2), (2, 0), (2, 1)):
        merge(libraries[giver], libraries[taker])
    results += map(standings, libraries)
    assert all(result == results[0] for result in results)
