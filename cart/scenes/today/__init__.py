"""Each day's four tasks, and the calendar."""
