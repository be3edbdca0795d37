"""The four games on the tour: their boards, endings and reviews."""

import random
from collections.abc import Iterator

from cart.ai import best_move
from cart.console.events import SEEING_FRAMES
from cart.rules import Fifteen, Gomoku, Snake, Twenty48
from cart.rules.gardens import DRAWINGS
from cart.scenes.game.result_card import BEAT_FRAMES, COUNT_FRAMES, RISE_FRAMES
from cart.scenes.game.scene import GUARD_FRAMES
from tools.bench.games import play_out
from tools.player import Player
from tools.positions import full_gomoku, grown_snake, serpentine


def _pages(player: Player, game: str) -> Iterator[str]:
    for key, page in (("F1", "help"), ("O", "options")):
        player.keys(key)
        yield f"{game}-{page}"
        player.keys("ESCAPE")


def _hint(player: Player, game: str) -> Iterator[str]:
    player.keys("H")
    player.until(lambda: player.table.hint)
    yield f"{game}-hint"


def result_card(player: Player, name: str) -> Iterator[str]:
    player.wait(BEAT_FRAMES + RISE_FRAMES + COUNT_FRAMES)
    yield f"{name}-card"


def _review(player: Player, game: str) -> Iterator[str]:
    player.until(lambda: player.session.notes.habits is not None)
    yield from result_card(player, f"{game}-lesson")
    player.press("Review")
    analysis = player.scene.analysis
    player.until(lambda: analysis.is_done)
    yield f"{game}-review"
    point = analysis.findings.points[0]
    player.press(str(player.scene.panel.buttons[0].label))
    yield f"{game}-retry"
    player.scene.answer(point.mistake.moves[0])
    yield f"{game}-retry-wrong"
    player.press("Show me")
    if player.scene.both:
        yield f"{game}-retry-both"
        player.press("See better")
    yield f"{game}-retry-better"
    player.press("See mistake")
    yield f"{game}-retry-mistake"
    player.press("Back", "Replay", "Next mistake")
    yield f"{game}-replay"
    player.keys("ESCAPE ESCAPE")


def tour_twenty48(player: Player) -> Iterator[str]:
    player.open(
        Twenty48(start=[[1024, 1024, 256, 64], [16, 32, 128, 512], [8, 4, 2, 0], [2, 0, 0, 0]])
    )
    yield "2048"
    player.keys("ESCAPE")
    yield "pause"
    player.keys("ESCAPE")
    yield from _pages(player, "2048")
    yield from _hint(player, "2048")
    player.keys("LEFT")
    yield "2048-goal"
    player.keys("RIGHT")
    player.wait(150)
    player.keys("X RIGHT DOWN")
    yield "2048-remove"
    for size in (3, 4, 6, 8):
        ranks = [[(y * size + x + 10 * (size < 6)) % 21 for x in range(size)] for y in range(size)]
        player.open(Twenty48(start=[[1 << rank if rank else 0 for rank in row] for row in ranks]))
        yield f"2048-size-{size}"
    chance = random.Random(1)
    for seed in range(8):
        player.start("2048", seed, size=3)
        if seed == 5:
            player.keys("H")
            player.wait(SEEING_FRAMES)
        while not player.game.outcome:
            player.play(chance.choice(player.game.legal_moves()))
        if seed == 5:
            yield "2048-over-assisted"
        if seed in (0, 1, 5, 7):
            yield from result_card(player, f"2048-{seed}")
    player.start("2048", 5, size=4)
    while not player.game.outcome:
        player.play(chance.choice(player.game.legal_moves()))
    yield "2048-over"
    yield from _review(player, "2048")


def tour_snake(player: Player) -> Iterator[str]:
    player.start("snake", 0)
    yield "snake-waiting"
    yield from _pages(player, "snake")
    for size in (10, 16, 20, 24):
        player.open(grown_snake(size, walls=size != 24))
        yield f"snake-size-{size}"
    for garden in DRAWINGS:
        play_out(game := Snake(garden=garden), 120)
        player.open(game)
        yield f"snake-garden-{garden}"
    player.open(grown_snake(16))
    yield from _hint(player, "snake")
    player.keys("C")
    yield "snake-watch"
    player.keys("RETURN RETURN ESCAPE ESCAPE")
    yield "snake-countdown"
    body = [(5, 4), (4, 4), (3, 4), (3, 5), (4, 5), (5, 5), (6, 5), (6, 6)]
    for key, cause in (("UP", "wall"), ("DOWN", "body"), ("RIGHT", "hedgehog")):
        start = {"body": body, "mice": [(5, 2)], "hedgehogs": [(7, 4)]}
        player.open(Snake(seed=len(key), size=10, start=start))
        player.keys(key)
        player.until(lambda: player.game.outcome)
        yield f"snake-hit-{cause}"
    coil = [(3, 0), (3, 1), (2, 1), (1, 1), (0, 1), *((x, 2) for x in range(9))]
    player.open(Snake(size=10, start={"body": coil}))
    player.keys("LEFT")
    player.until(lambda: player.game.outcome)
    yield from _review(player, "snake")
    player.open(Snake(size=10, start={"body": serpentine(10, 99), "mice": [(0, 9)]}))
    player.keys("LEFT")
    yield "snake-won"
    yield from result_card(player, "snake-won")


def tour_twists(player: Player) -> Iterator[str]:
    player.start("snake", 0, speed="steps")
    yield "snake-step-by-step"
    player.press("Gardens")
    yield "snake-gallery"
    player.keys("ESCAPE")
    player.start("snake", 1, speed="gentle", size=10)
    player.keys("UP")
    player.until(lambda: not player.table.is_running)
    yield "snake-gentle"
    player.start("snake", 2, speed="normal", size=20)
    player.keys("UP")
    player.until(lambda: player.game.outcome)
    yield from result_card(player, "snake-twist")
    for twist, garden in (("burrows", "open"), ("molehills", "stones"), ("night", "pond")):
        player.start("snake", 3, twist=twist, garden=garden)
        for _ in range(90):
            advice = best_move(player.game)
            assert advice
            player.table.play(advice.move)
        yield f"snake-{twist}"
    player.start("snake", 4, twist="none", garden="open")
    player.to_menu()
    player.press("Learn", "Stages", "Snake", "Twists")
    yield "snake-twists-map"
    player.press("2")
    yield "snake-twists-stage"


def tour_fifteen(player: Player) -> Iterator[str]:
    for seed, (size, faces) in enumerate(
        ((3, "both"), (5, "numbers"), (6, "picture"), (4, "both"))
    ):
        player.start("fifteen", seed, size=size, faces=faces)
        yield f"fifteen-size-{size}"
    yield from _pages(player, "fifteen")
    yield from _hint(player, "fifteen")
    for faces, colours in (("numbers", "fringe"), ("both", "rows")):
        player.start("fifteen", 6, size=6, faces=faces, colours=colours)
        yield f"fifteen-{colours}"
    player.start("fifteen", 7, size=4, hiding=True)
    yield "fifteen-hidden"
    player.keys("O")
    player.press("More options")
    yield "fifteen-more-options"
    player.start("fifteen", 5, hints="short", hiding=False, colours="plain")
    yield from _hint(player, "fifteen-quick")
    for seed in range(4):
        player.open(Fifteen(seed=seed))
        player.keys("X")
        yield f"fifteen-peek-{seed}"
    player.open(Fifteen(start=[1, 2, 3, 4, 0, 6, 7, 5, 8]))
    player.play(*"2368574475863258")
    player.wait(60)
    yield "fifteen-solved"
    yield from result_card(player, "fifteen")
    yield from _review(player, "fifteen")


def tour_gomoku(player: Player) -> Iterator[str]:
    for size, rule in ((9, "freestyle"), (20, "exact"), (15, "exact")):
        game = Gomoku(size=size, rule=rule)
        while len(game.moves) < 15 and (advice := best_move(game, "easy", 3)):
            game.push(advice.move)
        player.open(game)
        player.keys("LEFT LEFT LEFT UP" + " X" * (size == 20))
        yield f"gomoku-size-{size}"
    yield from _pages(player, "gomoku")
    start = {"black": ["h8", "i8", "j9", "j10", "f6"], "white": ["g9", "h9", "i7", "k11", "g7"]}
    player.open(Gomoku(rule="renju", start=start), side="black")
    player.keys("RIGHT RIGHT RETURN")
    yield "gomoku-renju"
    player.open(Gomoku(start=start), side="black")
    yield from _hint(player, "gomoku")
    line = Gomoku()
    for move in ("h8", "h9", "i9", "g9", "j10", "f9", "g7", "i8", "k11"):
        line.push(move)
    player.open(line, side="black")
    yield "gomoku-theirs"
    for name, level in (("won", "hard"), ("lost", "easy")):
        player.start("gomoku", 3, opponent="normal", side="black")
        while advice := best_move(player.game, level):
            player.play(advice.move)
        player.wait(20)
        yield f"gomoku-{name}"
        yield from result_card(player, f"gomoku-{name}")
        if name == "won":
            player.wait(50)
            player.press("Review")
            player.until(lambda: player.scene.analysis.is_done)
            yield "gomoku-review-won"
            player.keys("RETURN")
            yield "gomoku-blunder"
    yield from _review(player, "gomoku")
    player.start("gomoku", opponent="friend")
    player.play(*line.moves)
    player.wait(70)
    yield "gomoku-two"
    yield from result_card(player, "gomoku-two")
    player.press("Share", "Save as .sgf")
    yield "share"
    player.open(full_gomoku())
    yield "gomoku-draw"


def tour_opponents(player: Player) -> Iterator[str]:
    player.start("gomoku", 5, opponent="keen", opening="they_open")
    player.until(lambda: player.table.is_asking)
    player.wait(GUARD_FRAMES)
    yield "swap2-choice"
    player.press("Add two")
    yield "swap2-stones"
    player.keys("O")
    yield "gomoku-options-swap2"
    player.press("Opening", "Back", "Opponent")
    yield "opponents"
