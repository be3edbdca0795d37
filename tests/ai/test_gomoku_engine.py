import random
from itertools import islice

import pytest

from cart.ai import best_move, think
from cart.ai.advice import LEVELS, wins_in
from cart.ai.gomoku import EFFORTS, engine
from cart.ai.gomoku.board import CodedBoard
from cart.ai.gomoku.patterns import FOUR, WINNING
from cart.ai.gomoku.player import Player
from cart.rules import Gomoku
from cart.rules.gomoku import OTHER, RULES, STONES
from cart.rules.grid import EMPTY
from cart.rules.squares import square, squares
from tests.boards import stones
from tests.outside import shared
from tools.positions import full_gomoku

every_level = pytest.mark.parametrize("level", LEVELS)
QUICK = engine.Effort(300, 1500)


def fives_after(game, move, colour):
    """How many points would complete a five, were `colour` to have a stone on `move`."""
    twin, point = game.fork(), game.point(move)
    grid = twin.grid
    grid.cells[point] = STONES[colour]
    ends = [end for step in grid.steps for end in grid.ends(point, step, STONES[colour])]
    return sum(grid.cells[e] == EMPTY and bool(twin.five_at(twin.square(e), colour)) for e in ends)


def crowded(seed, rule, count=22, size=9):
    """Random stones in a small patch, with no five on the board or one move away."""
    chance, game = random.Random(seed), Gomoku(size=size, rule=rule)
    for cell in chance.sample(range(49), count):
        move = square(cell % 7 + size - 7, cell // 7 + 1, size)
        if not game.foul_at(move) and not fives_after(game, move, game.to_move):
            game.push(move)
    return game


@every_level
def test_with_four_each_it_wins(level):
    assert best_move(stones("OXXXX ... XOOOO"), level).move == "h13"


@every_level
def test_it_blocks_a_five_even_with_an_open_three_of_its_own(level):
    assert best_move(stones(".XXX ... XOO.OO"), level).move == "f11"


@every_level
def test_it_agrees_with_the_referee_about_six(level):
    board = "XXX.XX ... XOOOO"
    assert best_move(stones(board, rule="freestyle"), level).move == "f13"
    assert best_move(stones(board, rule="exact"), level).move == "h11"


@every_level
def test_with_only_dead_points_left_it_plays_to_a_draw(level):
    game = full_gomoku(8)
    for _ in range(5):
        game.pop()
    while advice := best_move(game, level):
        game.push(advice.move)
    assert game.outcome == "draw"


@every_level
def test_its_replies_vary(level, monkeypatch):
    monkeypatch.setitem(EFFORTS, "master", QUICK)
    monkeypatch.setitem(EFFORTS, "expert", QUICK)
    game = Gomoku()
    game.push("h8")
    assert len({best_move(game, level, variety).move for variety in range(20)}) > 2


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("size", [5, 9, 20])
def test_whole_games_are_legal_under_every_rule_and_size(rule, size):
    game = Gomoku(size=size, rule=rule)
    while advice := best_move(game, ("normal", "hard")[len(game.moves) % 2], 1):
        game.push(advice.move)
    assert game.outcome


@pytest.mark.parametrize("rule", ["exact", "freestyle"])
def test_the_codes_agree_with_the_rules_on_every_four(rule):
    for seed in range(60):
        game = crowded(seed, rule, 34)
        board = CodedBoard(game)
        sides = board.split(sum(board.lines[key] for key in board.keys), 0)
        for colour, codes in zip(("black", "white"), sides):
            for cell in board.empty:
                fives = min(fives_after(game, board.names[cell], colour), 2)
                assert (codes[cell] >= FOUR) + (codes[cell] >= WINNING) == fives


@pytest.mark.parametrize("rule", RULES)
def test_a_proven_win_survives_every_first_reply(rule):
    def play_out(game, winner):
        while not game.outcome:
            *_, advice = filter(
                None,
                engine.think(
                    game.fork(), QUICK._replace(proof_work=20_000 * (game.to_move == winner)), 0
                ),
            )
            assert advice.proven == (game.to_move == winner)
            game.push(advice.move)

    proofs = 0
    for seed in range(30):
        game = crowded(seed, rule, 14)
        *_, advice = filter(None, engine.think(game.fork(), QUICK, 0))
        if advice.proven and len(advice.line) > 1 and proofs < 4:
            proofs += 1
            game.push(advice.move)
            for reply in game.legal_moves():
                (twin := game.fork()).push(reply)
                play_out(twin, OTHER[game.to_move])
                assert twin.outcome == OTHER[game.to_move]
    assert proofs == 4


@pytest.mark.parametrize(("rule", "key"), [("exact", "standard"), ("renju", "renju")])
def test_published_wins_by_fours_are_proved(rule, key):
    for case in shared("gomoku_vcf.json")["positions"]:
        if case[key]["vcf"]:
            start = {name: case[name] for name in ("black", "white", "to_move")}
            advice = best_move(Gomoku(rule=rule, start=start))
            assert advice.proven
            assert advice.move in case[key]["vcf_first_moves"], case["source"]


def test_a_thinker_keeps_the_position_it_was_given():
    game = stones("OXXXX")
    thinker = think(game)
    game.push("a1")
    assert [advice.move for advice in thinker if advice] == ["h13"]


@pytest.mark.parametrize("level", ["normal", "keen", "sharp"])
def test_even_its_mistakes_are_near_the_stones(level):
    for variety in range(4):
        game = Gomoku()
        game.push("h8")
        while len(game.moves) < 20 and (advice := best_move(game, level, variety)):
            x, y = squares(15)[advice.move]
            placed = map(squares(15).get, game.stones)
            assert min(max(abs(x - u), abs(y - v)) for u, v in placed) <= 3
            game.push(advice.move)


def test_a_kept_table_saves_work_and_counts_a_win_from_the_new_position():
    def search(game, table):
        thinker = engine.think(game.fork(), engine.Effort(10**6, 0, depth=7), 0, table)
        thoughts = list(thinker)
        return thoughts.count(None), [advice for advice in thoughts if advice][-1]

    game, table = Gomoku(), {}
    for move in ["h8", "i9", "f6", "e6", "i12"]:
        game.push(move)
    assert search(game, table)[0] > 2 * search(game, table)[0]

    game = stones(".XX.. ...X. ...X. ..... O...O")
    _, first = search(game, table)
    game.push(first.line[0])
    game.push(first.line[1])
    assert (wins_in(first), wins_in(search(game, table)[1])) == (3, 2)


def test_a_player_forgets_what_it_knew_under_another_rule():
    def first_thoughts(player, rule):
        game = Gomoku(rule=rule)
        for move in ["h8", "i9", "f6", "e6", "i12"]:
            game.push(move)
        return list(islice(filter(None, player.think(game, 100)), 10))

    player = Player(0)
    fresh = first_thoughts(player, "exact")
    assert first_thoughts(player, "exact") != fresh
    assert first_thoughts(player, "freestyle") == first_thoughts(Player(0), "freestyle")
