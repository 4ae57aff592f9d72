"""A small multiplayer server and its page: `python -m examples.web_table`."""
