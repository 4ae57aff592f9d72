"""How a position is packed, written and read. Nothing outside knows a bit, a link or a cache."""
