"""What the player keeps: every game, bests and settings. See docs/formats.md."""
