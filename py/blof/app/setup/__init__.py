"""Before a game: people sit down at a table."""
