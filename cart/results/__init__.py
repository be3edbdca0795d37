"""What a game's result means beside the player's other games. Nothing here draws."""
