"""Fitting the network to games, and rounding it to the cartridge's table."""

from itertools import combinations_with_replacement, product

import numpy as np

from cart.ai.gomoku.network import APPEAL_PER_LOG_ODDS, PLANES
from cart.ai.gomoku.patterns import FOUR, OPEN_THREE, SHAPES, THREE, WINNING, promise, shape
from cart.ai.gomoku.search import DECIDED
from tools.train.gomoku.native import FORCED, LONGEST, MODEL, SAMPLE, SIZE, Array, call

VALUE_PER_LOG_ODDS = 128  # The table holds halves of these.
HINDSIGHT = 0.7  # How much of a position's target comes from the next one's: TD(lambda).
BATCH, RATE = 512, 0.01
ROUNDED_SHARE = 0.06  # Of the steps come last, and fit the rest to the rounded shapes.
MOST_SHARE = 1.6
KNOT_PLACES = np.array([-3, -1.3, -0.5, 0.2, 0.8, 1.5, 2.4, 3.8], "f4")
HALF = PLANES // 2
# The table's bytes limit the span of each plane's values, and the spans of the appeals together.
VALUE_SPAN, APPEAL_SPANS = 255 / (2 * VALUE_PER_LOG_ODDS), 250 / APPEAL_PER_LOG_ODDS
PENALTIES = {"values": 30, "appeals": 0.1}
SCALES = {"values": 0.03, "appeals": 1, "code_values": 0.2, "code_appeals": 1}


def _code_traits() -> Array:
    """For each code: its open twos, threes, open threes and fours, their pairs, and itself."""
    rows, codes = [], np.minimum(np.arange(256), WINNING)
    for code in codes:
        fours, rest = divmod(code, FOUR)
        open_threes, rest = divmod(rest, OPEN_THREE)
        counts = [rest % THREE, rest // THREE, open_threes, fours]
        pairs = combinations_with_replacement(range(4), 2)
        rows.append(
            counts + [counts[i] * (counts[j] - (i == j)) / (2 + 2 * (i == j)) for i, j in pairs]
        )
    return np.hstack([rows, 0.7 * np.eye(WINNING + 1)[codes, 1:]]).astype("f4")


def _shape_traits() -> Array:
    """What shapes have in common, so that a rare one learns from those like it."""
    traits = np.zeros((SHAPES, 2, 30), "f4")
    for before, after in product(range(5), repeat=2):
        length = before + 1 + after
        for stones in range(1 << length) if length >= 5 else ():
            taken, row = stones >> before & 1, np.zeros(30)
            windows = [(stones >> at & 31).bit_count() - taken for at in range(length - 4)]
            row[:5] = 0.3 * np.bincount(windows, minlength=5)
            row[5 + max(windows)] = 1
            row[10 + 2 * max(windows) + (windows.count(max(windows)) > 1)] = 0.7
            for at in range(length):
                row[20 + abs(at - before)] += 0.5 * (stones >> at & 1)
            row[25 + min(before, after)] = 0.5
            traits[shape(stones, length, before), taken] = row
    return traits.reshape(SHAPES, -1)


CODE_TRAITS, SHAPE_TRAITS = _code_traits(), _shape_traits()
HEIGHTS = np.maximum(KNOT_PLACES[:, None] - KNOT_PLACES[:-1], 0)  # At each knot, by each bend.
AT_REST = np.maximum(-KNOT_PLACES, 0)[:, None] * SIZE**2


def samples(games: Array) -> Array:
    """Each position that was searched, with its best move and the mover's chance."""
    found, later = [], games["black_points"] / 2  # Black's chance, as the next position has it.
    for ply in reversed(range(LONGEST)):
        values, best = games["values"][:, ply], games["best"][:, ply]
        searched = (games["opening"] <= ply) & (ply < games["length"]) & (values != FORCED)
        chance = 1 / (1 + np.exp(np.clip(values / VALUE_PER_LOG_ODDS, -12, 12) * (ply % 2 or -1)))
        # What follows a stray move says nothing of the position before it.
        is_final = (games["moves"][:, ply] != best) | (abs(values) > DECIDED)
        chance = np.where(is_final, chance, chance + HINDSIGHT * (later - chance))
        later = np.where(searched, chance, later)
        rows = np.zeros(len(games), SAMPLE)
        rows["game"], rows["ply"] = np.arange(len(games)), ply
        rows["cell"] = np.where(values > -DECIDED, best, -1)
        rows["chance"] = 1 - later if ply % 2 else later
        found.append(rows[searched])
    return np.concatenate(found)


def _spread(heights: Array) -> Array:
    """The slope of each column's span."""
    return (heights == heights.max(0)) * 1.0 - (heights == heights.min(0))


def _first_move(table: bytes, games: Array, positions: Array) -> int:
    """The value of an empty board that makes the rounded table right on average."""
    call("use_table", table + bytes(1))
    values = []
    for position in positions:
        game = games[[position["game"]]]
        game["length"] = position["ply"]
        values.append(call("judge", game))
    log_odds = np.add.outer(np.arange(256), values) / VALUE_PER_LOG_ODDS
    return int((np.logaddexp(0, log_odds) - positions["chance"] * log_odds).sum(1).argmin())


class Learner:
    """The weights as they are learned. Until it is taught, it likes a move for what it builds."""

    def __init__(self) -> None:
        normal, bends = np.random.default_rng(0).normal, (len(KNOT_PLACES) - 1, PLANES)
        guess = np.minimum([promise(code) / 8 for code in range(256)], 5)
        self._weights = {
            "traits": normal(0, 0.1, (SHAPE_TRAITS.shape[1], PLANES)),
            "shapes": np.zeros((SHAPES, PLANES)),
            "values": normal(0, 0.05, bends),
            "appeals": normal(0, 0.03, bends),
            "code_values": np.zeros((CODE_TRAITS.shape[1], 2)),
            "code_appeals": np.linalg.lstsq(CODE_TRAITS, np.c_[guess, guess / 2])[0] / 2,
            "tempo": np.zeros(1),
        }
        self._rounded: Array = None

    def _model(self) -> Array:
        weights, model = self._weights, np.zeros(1, MODEL)
        shapes = np.clip(
            SHAPE_TRAITS @ weights["traits"] + weights["shapes"] / 2, -MOST_SHARE, MOST_SHARE
        )
        model["shapes"] = shapes if self._rounded is None else self._rounded / self._steps
        for name in PENALTIES:
            bends, codes = weights[name] * SCALES[name], f"code_{name}"
            model[name] = np.vstack([bends, -bends.sum(0)])  # Level beyond the last knot.
            model[codes] = (CODE_TRAITS @ weights[codes] * SCALES[codes]).T
        model["tempo"] = weights["tempo"] - (model["values"] * AT_REST).sum()
        return model

    def _round_shapes(self) -> None:
        """Whole numbers, as large as they can be if four lines' shares must fit in a byte."""
        shapes = self._model()["shapes"][0]
        spans = np.maximum(shapes.max(0), 0) - np.minimum(shapes.min(0), 0)
        self._steps = np.tile(61 / (spans[:HALF] + spans[HALF:]), 2)
        self._rounded = np.round(shapes * self._steps)

    def _slopes(self, games: Array, batch: Array, losses: Array) -> dict[str, Array]:
        model, slope, weights = self._model(), np.zeros(1, MODEL), self._weights
        call("learn", model, slope, KNOT_PLACES, games, batch, len(batch), losses)
        shapes, slope = model["shapes"][0], slope[0]
        slope["shapes"] *= (abs(shapes) < MOST_SHARE) | (slope["shapes"] * shapes > 0)
        slope["values"] -= AT_REST * slope["tempo"]
        slopes = {
            "traits": SHAPE_TRAITS.T @ slope["shapes"],
            "shapes": slope["shapes"] / 2 + 0.004 * weights["shapes"],
            "tempo": slope["tempo"],
        }
        for name in PENALTIES:
            codes = f"code_{name}"
            heights = HEIGHTS @ model[name][0, :-1], model[codes][0, :, : WINNING + 1].T
            spans = np.concatenate([np.ptp(part, axis=0) for part in heights])
            excess = (
                spans - VALUE_SPAN if name == "values" else 0 * spans + spans.sum() - APPEAL_SPANS
            )
            push = PENALTIES[name] * np.maximum(excess, 0)
            slope[codes][:, : WINNING + 1] += (push[PLANES:] * _spread(heights[1])).T
            bends = (
                slope[name][:-1] - slope[name][-1] + HEIGHTS.T @ _spread(heights[0]) * push[:PLANES]
            )
            slopes[name] = bends * SCALES[name]
            slopes[codes] = (slope[codes] @ CODE_TRAITS).T * SCALES[codes] + 0.01 * weights[codes]
        return slopes

    def fit(self, games: Array, positions: Array, passes: int) -> None:
        """Gradient descent with Adam's steps, at a rate that falls to nothing."""
        chance = np.random.default_rng(0)
        order = np.concatenate([chance.permutation(len(positions)) for _ in range(passes)])
        speeds, sizes = ({k: 0 * v for k, v in self._weights.items()} for _ in range(2))
        steps, self._rounded = len(order) // BATCH, None
        for step in range(steps):
            if step == int(steps * (1 - ROUNDED_SHARE)):
                self._round_shapes()
            batch = positions[order[step * BATCH : (step + 1) * BATCH]]
            rate = RATE * min(step / 50, 1) * (1 - step / steps) * (1 - 0.995 ** (step + 1)) ** 0.5
            for name, slope in self._slopes(games, batch, np.zeros(2)).items():
                speeds[name] += 0.1 * (slope - speeds[name])
                sizes[name] += 0.005 * (slope**2 - sizes[name])
                change = rate * speeds[name] / (np.sqrt(sizes[name]) + 1e-4)
                self._weights[name] -= change * (0.4 if name == "traits" else 1)

    def losses(self, games: Array, positions: Array) -> Array:
        """The mean cross-entropy of the values, and of the moves."""
        self._slopes(games, positions, losses := np.zeros(2))
        return losses / len(positions)

    def table(self, games: Array, positions: Array) -> bytes:
        """In the order that `network.Weights` reads. `positions` settle its last byte."""
        if self._rounded is None:
            self._round_shapes()
        model, lowest = self._model()[0], np.minimum(self._rounded.min(0), 0)
        base = np.tile(-lowest[:HALF] - lowest[HALF:], 2)
        sums = (np.arange(256)[:, None] - 4 * base) / self._steps
        past = np.maximum(sums[:, None] - KNOT_PLACES[:, None], 0)
        values, appeals = (
            np.vstack([model[f"code_{name}"], (past * model[name]).sum(1).T]) for name in PENALTIES
        )
        values = np.round(values * 2 * VALUE_PER_LOG_ODDS)
        # If a span is still too wide, its rare end is cut off: the one further from the first byte.
        lowest = np.maximum(values.min(1), np.minimum(values.max(1) - 255, values[:, 0] - 127))
        values = np.clip(values - lowest[:, None], 0, 255)
        appeals = np.round((appeals - appeals.min(1, keepdims=True)) * APPEAL_PER_LOG_ODDS)
        while appeals.max(1).sum() > 255:
            appeals = np.minimum(appeals, appeals.max() - 1)
        parts = [base, self._rounded + 128, values, appeals]
        table = bytes(np.concatenate([np.ravel(part) for part in parts]).astype("u1"))
        return table + bytes([_first_move(table, games, positions)])
