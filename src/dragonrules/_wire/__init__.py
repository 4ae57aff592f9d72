"""JSON messages, schemas, saves and rules files."""
