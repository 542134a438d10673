"""What the two 3×3 games share: a desktop, a window, a board, a cursor and the atlas."""
