"""Draws a Faceblock board, and animates its moves."""
