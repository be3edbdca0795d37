"""The game in play: what kind it is, its notes, its result, and the session that owns it."""
