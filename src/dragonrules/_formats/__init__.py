"""The formats that the library reads and writes: messages, saves and rules files."""
