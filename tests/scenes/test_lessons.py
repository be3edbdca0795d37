"""The review's questions, what is stored of it, and Practice, as a player meets them."""

import json

import pytest

from cart.ai import coaches
from cart.ai.snake.habits import TriedStep
from cart.ai.twenty48.swipe import Swipe
from cart.console import text
from cart.console.text import letters
from cart.host.store import Change
from cart.play.specs import SPECS
from cart.rules import Gomoku, Twenty48
from cart.rules.squares import square
from cart.rules.symmetry import symmetries
from cart.rules.work import finish
from cart.scenes.review.retry import Phase, Retry
from cart.stages import stages
from tests.boards import won_by_black
from tests.library.stored import open_backup, text_of
from tests.playing import labels, next_day, review
from tests.waits import await_card, await_count, await_ending, await_presses
from tools.bench.habits import pupils_game
from tools.libraries import Memory, read_library
from tools.player import Player

# White's a1 leaves Black's open three on h8, i8 and j8 unblocked.
LOSS = "h8 h9 i8 g9 j8 a1 k8 g8 l8".split()  # noqa: SIM905
SLIP = 5


@pytest.fixture
def lost(player):
    """At the summary of a lost game between two players."""
    player.start("gomoku", 1, opponent="friend")
    player.play(*LOSS)
    await_ending(player)
    player.game_id = player.library.id_of(player.session)
    review(player)
    return player


def answer(player, move):
    """In Practice, `move` is turned as the board is."""
    player.look()
    if turned := player.scene._turned:
        ways = (way for way in symmetries(15) if [*map(way.move, LOSS[:SLIP])] == turned.moves)
        move = next(ways).move(move)
    player.click(move)
    player.until(lambda: player.scene.phase is not Phase.JUDGING, 5000)


def words(player):
    return " ".join(letters(words) for words, _ in player.scene.words())


def test_it_asks_before_it_tells_and_answers_a_wrong_move_on_the_board(lost):
    lost.press("See move 6")
    assert (
        words(lost).strip() == "Missing a three or four Move 6. You played A1. Find a better move."
    )
    assert (lost.table.marks.mistake, lost.table.hint) == ("a1", None)
    answer(lost, "b2")
    assert "B2 does not block Black's open three" in words(lost)
    lost.until(lambda: lost.table.session.game.outcome)
    assert lost.table.session.game.outcome == "black"
    lost.press("Try again")
    answer(lost, "h8")
    assert (lost.scene.phase, "taken" in words(lost)) == (Phase.ASKING, True)


@pytest.mark.parametrize("move", ["g8", "k8"])
def test_either_end_of_the_three_is_accepted(lost, move):
    lost.press("See move 6")
    answer(lost, move)
    assert words(lost).startswith(f"Yes! {move.upper()} blocks the open three")


def test_both_lines_can_be_stepped_through(lost):
    lost.press("See move 6", "Show me")
    lost.keys("Y")
    assert lost.scene.line.moves[0] in lost.table.session.game.stones
    lost.keys("Z")
    assert lost.scene.line.moves[0] not in lost.table.session.game.stones
    lost.press("See mistake")
    lost.keys("Y Y Y Y")
    assert (lost.table.session.game.outcome, "a1" in lost.table.session.game.stones) == (
        "black",
        True,
    )


def test_playing_on_keeps_the_advice_and_leaves_the_reviewed_game(lost, home):
    lost.press("See move 6", "Show me")
    better = lost.scene.line.moves
    lost.press("Play from here")
    assert (lost.game.moves, lost.table.hint.move) == (LOSS[:SLIP], better[0])
    lost.play(better[0])
    lost.library.close()
    games = read_library(home).past.games()
    assert sorted((game.length, game.result.is_final) for game in games) == [(6, False), (9, True)]


def test_a_second_look_needs_no_second_review_after_a_restart_or_on_another_device(
    lost, monkeypatch
):
    findings = lost.scene.analysis.findings
    next_day(lost)
    monkeypatch.setattr("cart.table.analysis.review", None)
    lost.press("Gomoku")
    review(lost)
    lines = [(point.mistake, point.better_line) for point in lost.scene.analysis.findings.points]
    assert lines == [(point.mistake, point.better_line) for point in findings.points]
    open_backup(other := read_library(Memory()), backup := text_of(lost.library))
    assert finish(other.resume("gomoku")).review == findings.to_store()
    assert other.past.games()[0].notes.habits == findings.habits
    assert findings.points[0].reason.template not in backup


@pytest.mark.parametrize("review_", ["!", 7, "[]", {"graph": [], "lessons": [{"ply": 99}]}])
def test_a_damaged_review_is_made_again(lost, home, review_):
    findings = lost.scene.analysis.findings.to_store()
    lost.library.close()
    body = json.loads((old := lost.host.store.get(lost.game_id)).body)
    body["play"]["review"] = review_
    finish(lost.host.store.put([Change(lost.game_id, old, old._replace(body=json.dumps(body)))]))
    lost.restart()
    lost.press("Gomoku")
    await_presses(lost)
    review(lost)
    assert lost.scene.analysis.findings.to_store() == findings


def skip_to_the_slip(player):
    player.press("Learn", "Next up")
    while player.scene.point.ply != SLIP:
        player.press("Skip")
    assert isinstance(player.scene, Retry)


def waiting(player):
    mistakes = (mistake for game in player.library.past.games() for mistake in game.notes.mistakes)
    return [mistake.ply for mistake in mistakes if not mistake.is_learned]


def test_an_unsolved_mistake_comes_back_on_later_days_until_it_is_solved_twice(lost):
    lost.press("See move 6", "Show me")
    lost.to_menu()
    lost.press("Learn", "Next up")
    assert lost.scene.stage.id == "five"
    for move in ("g8", "b2", "k8"):
        assert SLIP in waiting(lost)
        next_day(lost)
        skip_to_the_slip(lost)
        answer(lost, move)
    assert SLIP not in waiting(lost)


def test_only_the_first_answer_counts(lost):
    lost.press("See move 6")
    answer(lost, "b2")
    lost.press("Try again")
    answer(lost, "g8")
    assert SLIP in waiting(lost)


def test_a_mistake_that_is_solved_at_first_sight_does_not_come_back(lost):
    assert SLIP in waiting(lost)
    lost.press("See move 6")
    answer(lost, "g8")
    assert SLIP not in waiting(lost)


def test_somebody_elses_mistakes_are_not_for_practice(player):
    game = Gomoku()
    for move in LOSS:
        game.push(move)
    player.open(game, opponent="friend")
    await_presses(player)
    review(player)
    player.press("See move 6")
    assert ("They played A1" in words(player), waiting(player)) == (True, [])


def reviewed_in_progress(player):
    player.start("gomoku", 1, opponent="friend")
    player.play(*LOSS[:-1])
    player.press("Pause", "Review", "Review it")
    player.until(lambda: player.scene.analysis.is_done, 5000)
    assert SLIP in waiting(player)
    player.press("Back", "Resume")


def test_a_new_move_outdates_the_review_but_leaves_the_mistakes_before_it(player):
    reviewed_in_progress(player)
    player.play(LOSS[-1])
    assert (player.session.review, player.session.notes.habits) == (None, None)
    next_day(player)
    skip_to_the_slip(player)
    answer(player, "g8")
    assert "Yes!" in words(player)
    player.to_menu()
    player.press("Gomoku", "Review")
    player.until(lambda: player.scene.analysis.is_done, 5000)
    assert player.scene.analysis.findings.graph[-1][0] == len(LOSS)


def test_a_mistake_that_is_undone_and_played_otherwise_leaves_practice(player):
    reviewed_in_progress(player)
    player.keys("Z Z Z")
    player.play("g8")
    assert SLIP not in waiting(player)


def test_a_mistake_that_is_learned_on_one_device_is_learned_on_the_other(lost, tmp_path):
    other = Player(tmp_path / "other")
    open_backup(other.library, before := text_of(lost.library))
    assert SLIP in waiting(other)
    lost.press("See move 6")
    answer(lost, "g8")
    open_backup(other.library, text_of(lost.library))
    open_backup(lost.library, before)
    assert (SLIP in waiting(other), SLIP in waiting(lost)) == (False, False)


def offer(player):
    return next(button for button in player.scene.panel.buttons if button.label == "Lesson")


def lose(player, moves=LOSS):
    player.start("gomoku", 1, opponent="friend")
    player.play(*moves)
    await_card(player)


def test_the_card_offers_the_chief_lesson_which_leads_to_its_stage(player):
    lose(player)
    player.until(lambda: offer(player).enabled)
    assert offer(player).lines[0] == "Lesson: Missing a three or four"
    player.press("Lesson")
    assert player.scene.chief.habit.key == "unblocked"
    player.press("See move 6")
    assert player.scene.point.ply == SLIP
    player.press("Show me", "Learn")
    assert player.scene.stage.id == "block-the-three"


def test_playing_again_does_not_wait_for_the_review(player):
    player.steps_a_frame = 1
    player.restart()
    lose(player)
    await_count(player)
    assert player.session.notes.habits is None
    player.keys("RETURN")
    assert player.game.moves == []


@pytest.mark.parametrize("name", SPECS)
def test_every_habit_has_a_stage_and_words_that_fit_the_card(name):
    for habit in coaches.habits(name).values():
        assert habit.stage in [stage.id for stage in stages(name) if not stage.branch]
        assert max(text.width(habit.advice), text.width(f"Lesson: {habit.name}")) <= 200, habit


def test_practice_says_what_it_is_and_that_a_second_try_does_not_count(lost):
    next_day(lost)
    skip_to_the_slip(lost)
    assert words(lost).startswith("Practice")
    answer(lost, "b2")
    lost.press("Try again")
    answer(lost, "g8")
    assert "only a first try counts" in words(lost)


def test_a_long_line_stops_at_nine_stones_until_more_is_asked_for(player):
    player.start("gomoku", 1, opponent="friend")
    player.click("h8 g9 i8 g8 g7 i9 h7 h6 j9 k10 j7 i7 j8 j10 h9 g10 k8 l8 h11 h10 i10 g12 l7")
    await_ending(player)
    player.press("Review")
    player.until(lambda: player.scene.analysis.is_done, 9000)
    player.press("See move 8", "Show me", "See mistake")
    player.wait(900)
    assert (len(player.scene.line.moves) > 9, player.table.session.ply) == (True, 9)
    player.press("One move")
    assert player.table.session.ply == 10


@pytest.mark.parametrize(("coach", "keeps"), [(None, True), ("strongest", False)])
def test_a_hint_keeps_the_corner_unless_the_strongest_coach_is_chosen(player, coach, keeps):
    player.start("2048", **{"coach": coach} if coach else {})
    player.open(Twenty48(start=[[2, 0, 0, 0], [0, 0, 0, 0], [8, 2, 8, 0], [32, 4, 2, 0]]))
    player.keys("H")
    player.until(lambda: player.table.hint)
    player.play(player.table.hint.move)
    assert (player.game.rows[3][0] == 32) == keeps


def test_a_mistake_comes_back_facing_another_way_each_time_with_words_to_match(lost):
    seen = {"a1", "h9"}
    for _ in range(2):
        next_day(lost)
        skip_to_the_slip(lost)
        mistake, stones = lost.table.marks.mistake, lost.scene._turned.moves
        assert {mistake, stones[1]} - seen
        seen = {mistake, stones[1]}
        lost.press("Show me", "See mistake")
        assert f"{mistake.upper()} does not block" in words(lost)
        assert {lost.table.session.game.stones[square(*c, 15)] for c in lost.table.marks.cells} == {
            "black"
        }
    lost.press("Play from here")
    assert lost.game.moves == stones


@pytest.mark.parametrize(("name", "habit"), [("2048", "home_row"), ("snake", "pocket")])
def test_a_turned_lesson_says_what_the_coach_says_of_the_turned_board(player, name, habit):
    seed = 8 if name == "snake" else 3  # A field with a warning sign on it is not turned.
    game = pupils_game(name, 1, seed, habit)
    player.start(name, seed)
    for move in game.moves:
        player.session.play(move)
    player.to_menu()
    player.press(SPECS[name].title, "Review")
    player.until(lambda: player.scene.analysis.is_done)
    next_day(player)
    player.press("Learn", "Next up")
    point, board = player.scene.point, player.table.session.game
    step = {"2048": Swipe, "snake": TriedStep}[name]
    moves = (step(board, move) for move in (point.mistake.moves[0], point.better.move))
    assert player.scene._turned
    for found, shown in zip(player.scene.habit.test(*moves), (point.mistake.reason, point.praise)):
        assert (found.words, set(found.before)) == (shown.words, set(shown.before))


def test_a_card_has_no_box_for_a_lesson_if_there_is_none(player):
    player.start("snake", 1)
    player.keys("UP")
    await_card(player)
    assert (player.game.score, player.session.notes.habits) == (0, ())
    assert "Lesson" not in labels(player)


def test_ones_own_faults_against_the_computer_are_said_as_you(player):
    player.start("gomoku", 1, opponent="normal", side="black")
    for move in "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8".split():  # noqa: SIM905
        player.session.play(move)
    player.to_menu()
    player.press("Gomoku", "Review")
    player.until(lambda: player.scene.analysis.is_done, 5000)
    assert player.scene.chief.words.startswith("You failed to block")


def test_faults_in_a_game_between_friends_are_said_by_colour(lost):
    assert lost.scene.chief.words.startswith("White failed to block")


@pytest.mark.parametrize(
    ("name", "habit", "boards"), [("fifteen", "one_at_a_time", 3), ("2048", "home_row", 1)]
)
def test_an_answer_stays_on_small_boards_with_its_places_marked(player, name, habit, boards):
    player.open(pupils_game(name, 1, 3, habit))
    await_presses(player)
    review(player)
    player.press(str(player.scene.panel.buttons[0].label))
    aims = player.table.marks.aims
    player.press("Show me")
    assert (player.scene.habit.key, player.scene.phase) == (habit, Phase.COMPARING)
    assert [board.still.aims for board in player.scene.both.steps] == [aims] * boards
    assert len(aims) == (2 if name == "fifteen" else 4)


def test_no_two_buttons_of_a_review_say_the_same(player):
    player.open(won_by_black(), side="white")
    player.press("Review")
    player.until(lambda: player.scene.analysis.is_done)
    player.press("See move 6", "Show me")
    assert labels(player) == ["Back", "See mistake", "One move", "Play from here", "Done", "Learn"]
