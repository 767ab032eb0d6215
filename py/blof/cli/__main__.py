"""`python -m blof.cli` is the `blof` command."""

import sys

from blof.cli import main

if __name__ == "__main__":
    sys.exit(main())
