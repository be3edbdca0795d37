"""Learn: what it suggests, and Practice."""

from cart import sessions
from cart.stages import stages
from tests.playing import DAY
from tests.scenes.pupil import keep, learn, next_up, solve
from tools.bench.habits import pupils_game


def test_a_newcomer_is_offered_the_first_stage_and_can_choose_another_game(player):
    learn(player)
    assert next_up(player) == (f"Stage: {stages('2048')[0].title}", "The path begins here.")
    player.press("Snake")
    player.press("Next up")
    assert player.scene.stage is stages("snake")[0]


def test_the_last_stage_leads_to_puzzles(player):
    for stage in stages("fifteen")[:-1]:
        session = sessions.attempt(player.library, stage.id, stage.record())
        session.goal = stage.goal
        for move in stage.solution:
            session.play(move)
    learn(player)
    player.keys("RETURN")
    assert player.scene.stage is stages("fifteen")[-1]
    solve(player)
    player.press("Next")
    assert player.scene.stage.rating
    learn(player)
    assert next_up(player) == ("A puzzle at your level", "You have done every stage.")


def test_a_habit_leads_to_its_stage_and_then_to_its_puzzles(player):
    for seed in range(3):
        keep(player, pupils_game("fifteen", 4, seed)).note(habits=("one_at_a_time",))
    learn(player)
    assert "showed in 3 of your last 3 games" in next_up(player)[1]
    player.press("Next up")
    assert player.scene.stage.id == "last-two"
    solve(player)
    learn(player)
    player.press("Next up")
    assert player.scene.stage.habit == "one_at_a_time"
    solve(player)
    learn(player)
    assert next_up(player)[1] == "It is next on your path."


def test_the_suggestion_goes_to_the_weakest_game_and_not_the_last(player):
    player.press("Today", "Snake")
    player.keys("UP")
    player.until(lambda: player.table.has_ended)
    player.press("Today", "Gomoku")
    solve(player)
    assert learn(player).spec.name == "snake"
    assert next_up(player)[1] == "This week's tasks gave you 0 of 3 stars."


def review_games(player, seeds):
    for seed in seeds:
        keep(player, pupils_game("fifteen", 0, seed, "one_at_a_time"))
        player.to_menu()
        player.press("History", "15-puzzle", "Solved!", "Review")
        player.until(lambda: player.scene.analysis.is_done)
        yield player.scene


def test_due_mistakes_show_on_the_menu_and_come_whatever_else_was_answered(player):
    list(review_games(player, range(4)))
    player.seconds += DAY
    for review in review_games(player, range(4, 7)):
        player.press(str(review.panel.buttons[0].label), "Show me")
    player.to_menu()
    player.until(lambda: player.scene.due == 3)
    learn(player)
    assert next_up(player)[0] == "Practise 3 mistakes"
    player.press("Next up", *["Show me", "Next"] * 3)
    assert next_up(player)[0].startswith("Stage")
