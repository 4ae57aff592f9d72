"""What exists: cards, rules, the table, actions, events and errors. Data, no play."""
