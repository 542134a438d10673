"""The daily: three puzzles for each date, one from each game."""
