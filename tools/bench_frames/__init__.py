"""The frame benchmark. docs/figures.md tells what it measures."""
