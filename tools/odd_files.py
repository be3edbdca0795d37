"""Good and bad files for the monkey to drop. The games are extreme, or close to their endings."""

from pathlib import Path

from PIL import Image

from cart.rules import Fifteen, Gomoku, Snake, Twenty48, dumps
from cart.rules.game import Game
from cart.rules.record import Record
from cart.sharing import link
from tools.positions import full_gomoku, serpentine

LOST_GAME, A_TURN, COMMENTED = "lost.txt", "turn.json", "commented.sgf"


def _challenge(game: Game, **play: object) -> str:
    record = Record.of(game)
    record.play = play
    return record.text()


def odd_files(folder: Path) -> dict[str, Path]:
    """By their names."""
    nearly_drawn = full_gomoku(8)
    nearly_drawn.pop()
    games: tuple[Game, ...] = (
        Twenty48(start=[[1024, 1024, 4], [8, 16, 2**64], [2, 0, 2]]),
        Snake(size=6, start={"body": serpentine(6, 34)}),
        Snake(size=7, walls=False, start={"body": [(0, 0)], "hedgehogs": [(2, 0)]}),
        Snake(size=64),
        Fifteen(start=[1, 2, 3, 4, 5, 6, 7, 8, 0]),
        Gomoku(size=5, rule="renju"),
        nearly_drawn,
    )
    huge = dict.fromkeys(("score", "time", "stones"), 10**24 - 1)
    texts = [
        *map(dumps, games),
        link.fragment(dumps(Snake())),
        _challenge(Snake(seed=20261225), challenge={"to_beat": huge, "day": "2026-12-25"}),
        _challenge(Fifteen(size=3), challenge={"to_beat": huge}),
        _challenge(Gomoku(size=5), opponent="easy", opening="they_open"),
        _challenge(Gomoku(size=6), opponent="keen", opening="you_open", answers=["two", "no"]),
        "1 2 3/4 5 6/0 7 8",
        "CBA9865300100221",
        "L2DRURDLU2LURDRDRDLU2RUL3",
        "h8 a1 i8 a2 j8 a3 k8",
        "(;GM[4]SZ[15];B[hh](;W[ig];B[tt])(;W[hg];B[ih]))",
        "(;B[hh]",
        "",
    ]
    for number, text in enumerate(texts):
        (folder / f"{number}.txt").write_text(text, encoding="utf-8")
    (folder / LOST_GAME).write_text("h8 h9 i8 g10 j8 a1 k8 g8 l8", encoding="utf-8")
    turn = Record(
        "gomoku", {"size": 5}, 1, ["c3"], 1, {"opponent": "link", "side": "black", "turn": True}
    )
    (folder / A_TURN).write_text(turn.text(), encoding="utf-8")
    (folder / COMMENTED).write_text(
        f"(;PB[{{x}}é];B[hh]C[{'五子 and {y} ' * 200}])", encoding="utf-8"
    )
    Image.radial_gradient("L").save(folder / "picture.png")
    (folder / "broken.jpg").write_bytes(b"\xff\xd8\xff")
    return {path.name: path for path in (*sorted(folder.glob("*.*")), folder, folder / "absent")}
