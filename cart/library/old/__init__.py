"""Reading what formats 1 and 2 stored into what a backup holds. Nothing here writes them."""
