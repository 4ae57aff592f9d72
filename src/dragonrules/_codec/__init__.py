"""Values to and from JSON and TOML, and their schemas. Nothing here knows the game."""
