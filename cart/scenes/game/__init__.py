"""An ordinary game, and the screens around it."""
