"""Reading a move from whatever a player is likely to type."""
