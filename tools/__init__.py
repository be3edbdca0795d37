"""Commands for those who work on Quartet. Each runs as `python -m tools.NAME`."""
