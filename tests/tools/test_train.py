"""The trainers and the coaches must mean the same by a table."""

import shutil
import zlib

import pytest

from cart.ai import shelf
from cart.ai.fifteen import beam
from cart.ai.gomoku import network as gomoku
from cart.ai.gomoku.board import CodedBoard
from cart.ai.gomoku.engine import read_codes
from cart.ai.tables import DATA
from cart.ai.twenty48.cornered import TUPLES, Cornered
from cart.ai.twenty48.learned import Learned
from cart.ai.twenty48.network import CORRECTION_POINTS, LEVELS, Network
from cart.rules import Gomoku, Twenty48
from cart.rules.squares import square
from cart.rules.work import finish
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
        search = Learned(network.strips, bytes(wander(Twenty48(seed=seed), 60, seed).ranks), True)
        for after in search.moves.values():
            td.cut(after % 2**64, strips, 0)
            td.locate(strips, weights, features)
            trained = td.evaluate(weights, features, 0)
            assert search._judge(after) - (after >> 128) == pytest.approx(trained, abs=2)


def test_the_methods_trainer_and_coach_value_a_board_alike():
    import numpy as np

    from tools.train import method

    weights, errors = method.untrained()
    weights += np.random.default_rng(0).choice(LEVELS, len(weights))
    errors[:] = method.ANY_LEVEL_USE
    network = Cornered(bytearray(zlib.decompress(method.pack(weights, errors))))
    features = np.zeros(TUPLES, np.int64)
    for seed in range(20):
        search = Learned(network.strips, bytes(wander(Twenty48(seed=seed), 60, seed).ranks), True)
        for after in search.moves.values():
            method.locate.py_func(after % 2**64, features)
            trained = method.evaluate.py_func(weights, features)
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


@pytest.mark.skipif(not shutil.which("cc"), reason="the Gomoku trainer needs a C compiler")
def test_the_gomoku_trainer_learns_a_table_that_the_engine_reads_alike(monkeypatch):
    from tools.train.gomoku.__main__ import play
    from tools.train.gomoku.fit import Learner, samples
    from tools.train.gomoku.native import call

    games = play(zlib.decompress((DATA / gomoku.TABLE).read_bytes()), range(60), 200)
    learner, positions = Learner(), samples(games)
    before = learner.losses(games, positions)
    learner.fit(games, positions, 20)
    assert all(learner.losses(games, positions) < before)

    call("use_table", table := learner.table(games, positions))
    monkeypatch.setattr(shelf, "_shelves", {(15, "exact"): {gomoku.TABLE: gomoku.Weights(table)}})
    for number, length in enumerate(games["length"][:10]):
        game = Gomoku()
        for cell in games["moves"][number, :length]:
            game.push(square(cell % 15, cell // 15, 15))
        board = CodedBoard(game)
        judge, codes = finish(gomoku.load(board)), finish(read_codes(board))
        value = judge.value(judge.planes(judge.sums, *board.split(codes, board.side)), board.side)
        assert value == pytest.approx(call("judge", games[number:]), abs=1)
