"""What exists: cards, verbs, rules, pieces, actions, events and errors. Data, no play."""
