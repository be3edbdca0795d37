"""What holds of every game's stages."""

import datetime
import shutil
import zlib

import pytest

from cart import stages as package
from cart.play.specs import SPECS
from cart.rules import Twenty48, dumps, loads
from cart.rules.phrase import Phrase
from cart.stages import StagesUnavailable, daily_puzzle, puzzles, reading, stages

every_game = pytest.mark.parametrize("name", SPECS)


@every_game
def test_each_solution_earns_three_stars_with_its_last_move_and_not_before(name):
    assert len(stages(name)) >= (30 if name == "gomoku" else 15)
    for stage in stages(name):
        *most, last = stage.solution
        game = stage.deal()
        for move in most:
            game.push(move)
        before = stage.stars(game)
        game.push(last)
        assert (before, stage.stars(game), stage.stars(loads(dumps(game)))) == (None, 3, 3), (
            stage.id
        )


def test_a_stage_is_decided_once_and_only_for_its_own_game():
    stage = stages("2048")[0]
    game = stage.deal()
    for move in stage.solution:
        game.push(move)
    while moves := game.legal_moves():
        game.push(moves[0])
    assert (stage.stars(game), stage.deal().moves) == (3, [])
    with pytest.raises(ValueError, match="not dealt by the stage"):
        stage.stars(Twenty48())


@pytest.mark.parametrize("wrong", ["chess", None, ["2048"]])
def test_a_wrong_game_is_named(wrong):
    with pytest.raises(ValueError, match="game must be one of 2048, snake"):
        stages(wrong)


def test_all_content_is_under_400_kilobytes_when_packed():
    assert (
        sum(len(zlib.compress(path.read_bytes())) for path in reading.CONTENT.iterdir()) < 400_000
    )


@pytest.fixture
def content(tmp_path, monkeypatch):
    """A copy that may be damaged."""
    monkeypatch.setattr(reading, "CONTENT", shutil.copytree(reading.CONTENT, tmp_path / "content"))
    caches = (package._path, package._pool, reading.lines)
    for cache in caches:
        cache.cache_clear()
    yield reading.CONTENT
    for cache in caches:
        cache.cache_clear()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "it has no stage"),
        (lambda data: b"\xff" + data, "2048.toml is damaged"),
        (lambda data: data[: data.index(b"solution")], "in merge, "),
        (lambda data: data.replace(b'solution = "', b'solution = "Q '), "'Q' is not a move"),
        (lambda data: data.replace(b"stars = [", b"stars = [99, "), "3 rising numbers"),
    ],
)
def test_a_damaged_file_is_named_and_turns_only_its_own_stages_off(content, damage, cause):
    path = content / "2048.toml"
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(StagesUnavailable, match=cause):
        stages("2048")
    assert stages("snake")


def test_a_file_that_an_editor_on_windows_saved_is_the_same(content):
    path, expected = content / "snake.toml", reading.read_stages("snake")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert [(s.record(), s.solution) for s in stages("snake")] == [
        (s.record(), s.solution) for s in expected
    ]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: "", "it has no puzzle"),
        (lambda text: "hard " + text, "a rating, a habit, a kind and an idea"),
        (lambda text: text.replace("}", "", 1), "puzzles-snake.txt is damaged"),
    ],
)
def test_damaged_puzzles_are_named_on_screen(content, player, damage, cause):
    path = content / "puzzles-snake.txt"
    path.write_text(damage(path.read_text().splitlines()[0]))
    player.press("Learn", "Snake", "Puzzles")
    assert cause in player.shell.notices.waiting[0]
    assert puzzles("2048")[0]


def test_puzzles_keep_their_ids_with_the_line_ends_of_windows(content):
    expected, path = puzzles("snake").listings, content / "puzzles-snake.txt"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    package._pool.cache_clear()
    reading.lines.cache_clear()
    assert puzzles("snake").listings == expected


def test_on_screen_a_missing_file_is_told_and_the_game_goes_on(content, player):
    (content / "2048.toml").unlink()
    (content / "daily-gomoku.txt").unlink()
    player.press("2048", "Learn")
    assert "2048.toml cannot be read" in player.shell.notices.waiting[0]
    player.keys("LEFT UP")
    assert player.game.moves
    with pytest.raises(StagesUnavailable, match=r"daily-gomoku\.txt cannot be read"):
        daily_puzzle(datetime.date(2026, 12, 25))


@pytest.mark.parametrize(
    ("name", "count", "used_up"),
    [
        ("2048", "Swipes 2 of 5", "No swipes left"),
        ("snake", "Steps 2 of 5", "No steps left"),
        ("fifteen", "Moves 2 of 5", "No moves left"),
        ("gomoku", "Moves 2 of 5", "No moves left"),
    ],
)
def test_all_that_a_stage_says_is_in_phrases(name, count, used_up):
    for stage in stages(name):
        goal, game = stage.goal, stage.deal()
        for move in stage.solution:
            game.push(move)
        said = [goal.count(2, 5), goal.used_up, goal.words, goal.progress(game), goal.spoilt_words]
        assert said[:2] == [count, used_up]
        assert all(isinstance(words, Phrase) for words in (stage.title, *stage.text, *said))
