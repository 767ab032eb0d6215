"""What builds, measures and trains Blöf. None of it is shipped."""
