"""Behrens' Puzzle: remove every piece, by rules that the player works out."""
