"""What builds, measures and trains Blöf. None of it is shipped."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
