"""How the player is getting on, and their bests."""
