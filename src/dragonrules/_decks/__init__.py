"""The built-in rule sets. They never change: a new deck gets a new name."""
