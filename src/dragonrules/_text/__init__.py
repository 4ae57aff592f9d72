"""Sentences, labels and pictures, with one catalogue per language."""
