"""A game stored with a lesson on `cutting`, which is no longer one of Snake's habits."""

import pytest

from cart.ai.findings import Lesson, StoredReview
from cart.play.notes import Mistake
from tests.playing import DAY
from tools.beginners.snake import Darter, play


@pytest.fixture
def stored(player):
    player.start("snake", 0)
    for move in (moves := play(Darter, 0, "").moves):
        player.session.play(move)
    player.session.review = StoredReview(((0, 0),), (Lesson(40, "cutting", moves[39]),))
    mistake = Mistake(40, player.library.clock.today(), habit="cutting", better=moves[39])
    player.session.note(habits=("cutting",), mistakes=(mistake,))
    player.to_menu()
    player.seconds += DAY
    player.restart()
    return player


def test_its_review_is_made_again(stored):
    stored.press("Snake", "Review")
    stored.until(lambda: stored.scene.analysis.is_done)
    assert stored.scene.chief.habit.key == "pocket"


def test_practice_has_the_games_present_lesson_in_its_place(stored):
    stored.press("Learn", "Next up")
    assert stored.scene.point.habit == "pocket"


def test_progress_opens_and_does_not_name_it(stored):
    stored.press("Progress", "Snake")
    stored.until(lambda: stored.scene.is_looked_up)
    assert stored.scene.habit is None or stored.scene.habit.key == "pocket"
