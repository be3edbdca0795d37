"""Teaching Gomoku's network by self-play."""
