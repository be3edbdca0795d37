"""Progress, the puzzles and Learn, as a player meets them."""

from types import SimpleNamespace

import pytest

from cart import sessions
from cart.play import stopwatch
from cart.play.rating import FIRST_RATING
from cart.play.specs import SPECS
from cart.results.progress import commonest_habit, puzzle_record
from cart.rules.record import Record
from cart.stages import stages
from tests.library.stored import open_backup, text_of
from tools.bench.habits import pupils_game
from tools.libraries import play_carelessly
from tools.player import Player


def keep(player, game, is_helped=False):
    """As if the player had played it, and pressed Play again at once."""
    session = sessions.deal(player.library, Record.of(game).with_lines([]))
    if is_helped:
        session.assist()
    for move in game.moves:
        session.play(move)
        stopwatch.tick(session, 500)
    return session


def progress(player, name):
    player.to_menu()
    player.press("Progress", SPECS[name].title)
    return player.scene


def solve(player):
    player.follow(player.scene.stage.solution)
    player.wait(50)


def fail(player):
    while not player.table.has_ended:
        player.play(
            next(m for m in player.game.legal_moves() if m != player.scene.stage.solution[0])
        )
    player.wait(50)


def ratings(player, name="fifteen"):
    return puzzle_record(player.library, name).ratings


def test_2048s_level_is_the_tile_that_half_of_the_last_ten_fair_games_reach(player):
    games = [pupils_game("2048", 0, seed) for seed in range(12)]
    for game in games:
        keep(player, game)
    keep(player, pupils_game("2048", 2, 50), is_helped=True)
    keep(player, pupils_game("2048", 2, 0))  # A second try at a deal.
    tiles = sorted(max(map(max, game.rows)) for game in games[2:])
    made = sum(tile >= tiles[5] for tile in tiles)
    assert progress(player, "2048").level.words == f"{tiles[5]} in {made} of your last 10"
    player.to_menu()
    player.wait(9)
    assert player.scene.panel.buttons[0].level == f"Usually {tiles[5]}"


@pytest.mark.parametrize(("strengths", "trend"), [((0, 4), "Getting better"), ((4, 0), "Slipping")])
def test_the_trend_sets_the_later_games_against_the_earlier(player, strengths, trend):
    games = [pupils_game("fifteen", strengths[seed // 4], seed) for seed in range(8)]
    times = [keep(player, game).notes.milliseconds for game in games]
    page = progress(player, "fifteen")
    assert (page.trend.split(" · ")[0], page.level.worth) == (trend, 1 / (sum(times) // 8))


def test_gomokus_rating_follows_the_opponents_that_were_beaten_and_not_games_for_two(player):
    found = []
    for seed, level in enumerate(("easy", "friend", "hard")):
        record = SPECS["gomoku"].deal(
            SPECS["gomoku"].variant({"opponent": level, "side": "black"}), seed
        )
        session = sessions.deal(player.library, record)
        for move in ("h8", "a1", "i8", "a3", "j8", "a5", "k8", "a7", "l8"):
            session.play(move)
        found.append(progress(player, "gomoku").level.worth)
    assert 600 < found[0] == found[1] < 1670 < found[2]


def test_the_commonest_habit_is_found_in_unreviewed_games_fades_and_is_worked_on(player):
    for seed in range(6):
        keep(player, pupils_game("fifteen", 4, seed, "one_at_a_time" * (seed < 3)))
    page = progress(player, "fifteen")
    player.until(lambda: not page._reviewing)
    assert page.habit_lines() == (
        "Your habit: A row's last two, one by one",
        "In 3 of your last 6 games, and fading",
    )
    player.press("Work on it")
    assert player.scene.stage.id == "last-two"
    solve(player)
    progress(player, "fifteen")
    player.press("Work on it")
    for _ in range(3):
        assert player.scene.stage.habit == "one_at_a_time"
        solve(player)
        player.press("Next")


def test_the_rating_moves_with_each_first_try_and_the_next_puzzle_follows_it(player, tmp_path):
    progress(player, "fifteen")
    player.press("Puzzles")
    first = player.scene.stage
    solve(player)
    assert (
        player.scene.status() == f"Your rating rises to {ratings(player)[1]}, from {FIRST_RATING}"
    )
    player.press("Next")
    second = player.scene.stage
    fail(player)
    player.press("Restart")
    solve(player)
    player.press("Next")
    start, up, down = ratings(player)
    assert (start < up > down, first.rating < second.rating > player.scene.stage.rating) == (
        True,
        True,
    )
    open_backup((other := Player(tmp_path / "other")).library, text_of(player.library))
    assert ratings(other) == [start, up, down]


@pytest.mark.parametrize("way", ["Hint", "Solution", "Restart"])
def test_help_or_starting_again_is_a_failed_first_try(player, way):
    progress(player, "fifteen")
    player.press("Puzzles")
    player.play(player.scene.stage.solution[0])
    assert ratings(player) == [FIRST_RATING]
    player.press(way)
    player.wait(30)
    player.until(lambda: not player.table.coach.is_watched)
    solve(player)
    assert len(ratings(player)) == 2
    assert str(ratings(player)[1]) in player.scene.status()
    assert ratings(player)[1] < FIRST_RATING


def test_a_puzzle_that_is_left_half_done_comes_back(player):
    progress(player, "fifteen")
    player.press("Puzzles")
    stage = player.scene.stage
    player.play(stage.solution[0])
    progress(player, "fifteen")
    player.press("Puzzles")
    assert (player.scene.stage.id, player.game.moves) == (stage.id, stage.solution[:1])


def test_learn_leads_to_the_next_stage_of_the_game_played_last_and_the_last_to_puzzles(player):
    player.press("Learn")
    assert player.scene.stage is stages("2048")[0]
    play_carelessly(player.library, "fifteen", 1, 3)
    for stage in stages("fifteen")[:-1]:
        session = sessions.attempt(player.library, stage.id, stage.record())
        session.goal = stage.goal
        for move in stage.solution:
            session.play(move)
    player.to_menu()
    player.press("Learn")
    assert player.scene.stage is stages("fifteen")[-1]
    solve(player)
    player.press("Next")
    assert player.scene.stage.rating
    solve(player)
    player.to_menu()
    player.wait(9)
    assert player.scene.panel.buttons[2].stars == 3 * len(stages("fifteen"))
    player.press("Learn")
    assert player.scene.stage.rating


def test_a_habit_that_five_games_have_been_free_of_is_no_longer_named(player):
    for seed in range(8):
        session = play_carelessly(player.library, "snake", seed, 999)
        session.note(habits=("pocket", "pocket") if seed < 3 else ("cutting",) * (seed == 6))
    assert progress(player, "snake").habit.key == "cutting"


def test_learn_has_three_mistakes_a_day_at_most_and_passes_over_the_days_tasks(player):
    for seed in range(3):
        keep(player, pupils_game("fifteen", 0, seed, "one_at_a_time"))
        player.to_menu()
        player.press("History", "15-puzzle", "Solved!", "Review")
        player.until(lambda: player.scene.analysis.is_done)
    assert sum(len(game.notes.mistakes) for game in player.library.past.games()) > 3
    player.seconds += 86_400
    player.to_menu()
    player.press("Today", "Gomoku")
    solve(player)
    player.to_menu()
    player.press("Learn", *["Show me", "Next"] * 3)
    assert player.scene.stage is stages("fifteen")[0]
    player.to_menu()
    player.press("Learn")
    assert player.scene.stage is stages("fifteen")[0]


def habit_of(player, lessons):
    """After finished games whose lessons had these habits, the oldest first."""
    for seed in range(len(lessons)):
        keep(player, pupils_game("2048", 0, seed))
    games = [
        game.with_notes(habits=habits)
        for game, habits in zip(player.library.past.history("2048"), lessons)
    ]
    return commonest_habit(SimpleNamespace(past=SimpleNamespace(ended=lambda _: games)), "2048")


def test_a_habit_that_shows_as_often_as_ever_is_not_fading(player):
    assert habit_of(player, [("corner",), (), ("corner",)] * 2) == ("corner", 4, 6, False)


def test_a_games_chief_lesson_counts_for_more_than_its_others(player):
    lessons = [("corner", "chain"), ("corner", "chain"), ("buried", "chain")]
    assert habit_of(player, lessons).key == "corner"
