"""Games between bots: `play` runs one, and `simulate` runs many."""
