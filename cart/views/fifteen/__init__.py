"""The 15-puzzle on screen."""
