"""What a frontend needs, so that it has no rule of its own."""
