"""The trainers and the coaches must mean the same by a table."""

import zlib

import pytest

from cart.ai.fifteen import beam
from cart.ai.tables import DATA
from cart.ai.twenty48.learned import Learned
from cart.ai.twenty48.network import BUCKETS, TUPLES, Network
from cart.rules import Twenty48
from tests.boards import wander

pytest.importorskip("numba", reason='the trainers need: pip install -e ".[train]"')


def test_the_2048_trainer_and_coach_value_a_board_alike():
    import numpy as np

    from tools.train import td, twenty48

    steps = np.random.default_rng(0).integers(-100, 100, len(TUPLES) * BUCKETS)
    weights = (twenty48.OPTIMISM / td.FEATURES + steps * twenty48.FINEST_STEP).astype(np.float32)
    network = Network(bytearray(zlib.decompress(twenty48.pack(weights))))
    for seed in range(20):
        search = Learned(network, bytes(wander(Twenty48(seed=seed), 60, seed).ranks), True)
        for after in search.moves.values():
            trained = td.evaluate(after % 2**64, weights, np.zeros(td.FEATURES, np.uint32))
            assert search._judge(after) - (after >> 128) == pytest.approx(trained, abs=2)


def test_a_fresh_pattern_database_matches_the_committed_one():
    from tools.train.fifteen import database

    assert (
        database(beam.GROUPS[0])
        == zlib.decompress((DATA / beam.TABLE).read_bytes())[: beam.ENTRIES]
    )
