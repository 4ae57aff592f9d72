"""The game's values: cards, rules, pieces, actions, events and errors. Nothing here plays."""
