"""Faceblock: push boxes onto pads against the clock."""
