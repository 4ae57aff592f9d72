"""What happens: one concept of the game per module, each acting on a draft."""
