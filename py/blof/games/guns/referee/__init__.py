"""What the rules of Ca$h 'n Guns leave to the table: sealed choices, the count, and the Hold."""
