"""Plain Python that knows no game: the grid, undo history, sliced work and saved data."""
