"""Frix: flip bricks until one bell is left."""
