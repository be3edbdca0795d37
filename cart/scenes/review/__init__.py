"""Going through a game with the coach, and trying its mistakes again."""
