"""The entry point of `frix` and of `python -m frix_collection`."""

import sys

from .commands.cli import main

__all__ = ["main"]

if __name__ == "__main__":
    sys.exit(main())
