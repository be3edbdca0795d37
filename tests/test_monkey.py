import pytest

from tools.monkey import TRIPS, Monkey, all_screens


@pytest.mark.parametrize("is_short_of_room", [False, True])
def test_ten_thousand_random_frames_break_nothing(tmp_path, is_short_of_room):
    monkey = Monkey(tmp_path, seed=int(is_short_of_room), is_short_of_room=is_short_of_room)
    monkey.run(10_000)
    monkey.player.point(0, 0, False)
    assert monkey.restarts > 0 and monkey.merges > 0


def test_the_monkey_knows_its_way_to_every_screen(tmp_path):
    monkey = Monkey(tmp_path, seed=0)
    for _ in TRIPS:
        monkey.take_a_trip()
    seen = {screen for _, screen in monkey.seen}
    assert all_screens() - seen <= {"Loading"}  # Which only a long game needs.
