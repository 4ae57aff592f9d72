"""Opponents, and the means to run their games."""
