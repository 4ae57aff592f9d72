"""The layout of `dragonrules_v1`. Trained weights depend on it, so none of it may move.

It follows from the cards of one rule set, and never from the table of verbs as a whole, so a new
verb moves nothing. Seats count from the viewer, who is 0. mypyc compiles it, so it has no NumPy.
"""
