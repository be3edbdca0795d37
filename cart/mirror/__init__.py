"""The screen as words, buttons and a grid, for a screen reader. It loads only when one is used."""
