"""The daily's screens."""
