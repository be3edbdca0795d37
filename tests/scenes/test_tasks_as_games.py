"""A day's task is a game like any other: its card, its stars, its number and a friend's mark."""

import subprocess
import sys

import pytest

from cart.results.habits import due_mistakes
from tests import releases
from tests.playing import DAY, labels
from tests.scenes.friends import follow, saved_message
from tests.scenes.pupil import progress
from tests.waits import await_card, await_count, await_goals


def begin(player, title):
    player.to_menu()
    player.press("Today", title)
    return player.scene.stage.solution


def remarks(player):
    return [remark.words for remark in await_card(player).ending.remarks]


def today(player):
    player.to_menu()
    player.press("Today")
    await_goals(player)
    return {button.label: button for button in player.scene.panel.buttons}


def solve_slides(player, detours=0):
    solution = begin(player, "15-puzzle")
    player.play(*[solution[0]] * 2 * detours, *solution)
    return len(solution) + 2 * detours


def crash(player):
    begin(player, "Snake")
    player.keys("UP")
    await_card(player)


def share(player):
    today(player)
    player.press("Share")
    return saved_message(player)


def test_it_ends_on_a_card_with_its_number_is_in_history_and_sets_no_best(player):
    moves = solve_slides(player, detours=3)
    assert await_count(player).shown_value == moves
    assert f"Par is {moves - 6}" in remarks(player)
    assert "Review" in labels(player, enabled=True)
    assert today(player)["15-puzzle"].words == f"Solve the puzzle · {moves} moves"
    player.press("Back", "History", "Perfect!", "See the end")
    assert await_card(player).shown_value == moves
    assert player.library.past.variants("fifteen") == set()


def test_its_lesson_is_practised_though_its_review_is_never_opened(player):
    solution = begin(player, "Gomoku")
    player.follow(solution[:-1])
    player.play("a1")
    while not player.table.has_ended:
        player.play(player.game.legal_moves()[0])
    player.until(lambda: player.session.notes.habits)
    player.seconds += DAY
    assert due_mistakes(player.library)
    assert "missed_win" in player.session.notes.habits


@pytest.mark.parametrize("way_out", [["Restart"], ["Pause", "Menu"], ["Undo"] * 3])
def test_a_star_is_given_at_once_and_stays(player, way_out):
    solution = begin(player, "2048")
    player.follow(solution[:69])
    assert player.library.past.days().streak == 0
    player.follow(solution[:70])
    player.press(*way_out)
    player.library.close()
    player.restart()
    assert today(player)["2048"].task.stars == 1
    assert player.scene.days.streak == 1


def test_eight_mice_are_a_star_before_any_crash(player):
    solution = iter(begin(player, "Snake"))
    while len(player.game.segments) < 3 + 8:
        player.play(next(solution))
    assert today(player)["Snake"].words.endswith("8 mice")
    assert player.scene.days.streak == 1


def test_gomokus_number_is_the_tries_that_it_took(player):
    solution = begin(player, "Gomoku")
    player.play("a1")
    player.press("Restart")
    player.follow(solution)
    assert today(player)["Gomoku"].words.endswith("2 tries")


def test_a_shared_day_has_the_numbers_and_tells_failed_from_unplayed(player):
    moves = solve_slides(player)
    crash(player)
    lines = share(player).read_text(encoding="utf-8").splitlines()
    assert lines[1:4] == [
        "▫️▫️▫️ 2048: not played",
        "❌▫️▫️ Snake: 0 mice",
        f"⭐⭐⭐ 15-puzzle: {moves} moves",
    ]


def test_a_friend_sees_each_mark_and_at_the_end_who_won_the_day(ann, ben):
    anns = solve_slides(ann, detours=2)
    ann.follow(begin(ann, "Gomoku"))
    follow(ben, share(ann))
    ben.library.close()
    ben.restart()
    assert today(ben)["15-puzzle"].words == f"Your friend: {anns} moves"
    ben.press("Back", "History")
    assert ben.scene.rows == []
    solve_slides(ben)
    assert f"You beat your friend: {anns} moves" in remarks(ben)
    assert not any("the day" in words for words in remarks(ben))
    ben.follow(begin(ben, "Gomoku"))
    assert "You win the day, 1 to 0" in remarks(ben)


def test_a_friends_link_may_come_after_the_task_is_done(ann, ben):
    solve_slides(ben, detours=1)
    solve_slides(ann)
    follow(ben, share(ann))
    assert ben.scene.advice() == "Your friend wins the day, 1 to 0"


RELEASED_READER = """
import sys
from cart.host.file import File
from cart.opening import unpack
from cart.rules.work import finish
print(finish(unpack(File(sys.argv[1]))).notes.challenge.day)
"""


def test_the_released_reader_opens_a_day_with_marks(player, tmp_path):
    solve_slides(player)
    release = releases.checked_out(releases.FORMATS[3], tmp_path / "release")
    command = [sys.executable, "-c", RELEASED_READER, share(player)]
    assert subprocess.check_output(command, cwd=release, text=True).strip() == "2026-12-25"


def test_tasks_alone_give_progress_a_line(player):
    for _ in range(3):
        solve_slides(player)
        player.seconds += DAY
    story = progress(player, "fifteen").story
    assert (story.subject, len(story.points)) == ("Daily tasks", 3)
    assert story.level == "9 of 9 stars at first tries"
