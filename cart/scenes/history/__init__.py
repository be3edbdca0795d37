"""Past games, and what comes in or goes out as a file."""
