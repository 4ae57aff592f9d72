"""The rule sheet, with one concept of the game in each module. `step.py` is the way in."""
