"""Who sees what (D11)."""
