"""Reading what formats 1 to 3 stored. Nothing here writes them."""
