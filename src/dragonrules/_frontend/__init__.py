"""Screens and animation frames, with which a frontend needs to know no rules."""
