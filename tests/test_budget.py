import pytest

from cart.console.budget import THINKING_SECONDS, Budget


@pytest.mark.parametrize(("share", "steps"), [(0.09, 11), (0.3, 3), (0.6, 1), (2.0, 1)])
def test_work_stops_before_it_would_overrun_but_always_gets_one_step(share, steps):
    budget, done = Budget(), []
    budget.clock = lambda: len(done) * share * THINKING_SECONDS
    for frames in (1, 2):
        budget.grant()
        for _ in range(3):  # As after a late frame: several updates to one draw.
            assert not budget.spend(iter(int, 1), done.append)
        assert len(done) == frames * steps
