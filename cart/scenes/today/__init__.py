"""Each day's four games, and the calendar."""
