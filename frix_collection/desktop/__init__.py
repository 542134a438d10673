"""What Frix and Behrens' Puzzle share: the 3×3 model, the window and the atlas."""
