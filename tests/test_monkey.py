from tools.monkey import Monkey


def test_twenty_thousand_random_frames_break_nothing(tmp_path):
    monkey = Monkey(tmp_path, seed=0)
    monkey.run(20_000)
    monkey.player.point(0, 0, False)
    assert monkey.restarts > 5
    assert monkey.seen.keys() >= {
        *(
            "Menu",
            "Play",
            "Pause",
            "Options",
            "General",
            "Help",
            "Review",
            "Replay",
            "StageMap",
            "StagePlay",
            "Records",
            "History",
            "PastGame",
            "Backup",
            "Share",
            "Loading",
        )
    }
