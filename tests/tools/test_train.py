"""The trainers and the coaches must mean the same by a table."""

import zlib

import pytest

from cart.ai.fifteen import beam
from cart.ai.tables import DATA
from cart.ai.twenty48.learned import Learned
from cart.ai.twenty48.network import CORRECTION_POINTS, LEVELS, Network
from cart.rules import Twenty48
from tests.boards import wander

pytest.importorskip("numba", reason='the trainers need: pip install -e ".[train]"')


def test_the_2048_trainer_and_coach_value_a_board_alike():
    import numpy as np

    from tools.train import td, twenty48

    chance, (weights, errors) = np.random.default_rng(0), twenty48.untrained()
    weights += chance.choice(LEVELS[100:156], len(weights))
    weights += CORRECTION_POINTS * chance.integers(-2, 3, len(weights))
    errors[:] = 2 * twenty48.CORRECTED_USE
    network = Network(bytearray(zlib.decompress(twenty48.pack(weights, errors))))
    strips, features = td.scratch()
    for seed in range(20):
        search = Learned(network, bytes(wander(Twenty48(seed=seed), 60, seed).ranks), True)
        for after in search.moves.values():
            td.cut(after % 2**64, strips, 0)
            td.locate(strips, weights, features)
            trained = td.evaluate(weights, features, 0)
            assert search._judge(after) - (after >> 128) == pytest.approx(trained, abs=2)


def test_practice_doubles_only_the_large_tiles():
    from tools.train import td

    assert td.doubled(0x0012_0345_0067_9ABC) == 0x0012_0345_0078_ABCD


def test_a_fresh_pattern_database_matches_the_committed_one():
    from tools.train.fifteen import database

    assert (
        database(beam.GROUPS[0])
        == zlib.decompress((DATA / beam.TABLE).read_bytes())[: beam.ENTRIES]
    )
