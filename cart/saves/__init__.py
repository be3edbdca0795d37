"""What the player keeps: games, settings and results. docs/formats.md describes them."""
