"""What Entrika's rules leave to the table: looking at cards, slots, and reactions to a claim."""
