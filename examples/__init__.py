"""Frontends and scripts that use only the public API."""
