"""What the player keeps: every game, an index, bests and settings. See docs/formats.md."""

FORMAT = 2  # Of the data folder. A record, in a link or a file, has a format of its own.
