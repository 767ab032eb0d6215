"""The game protocol, events and records. Nothing here knows a particular game."""
