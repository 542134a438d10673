"""How far the player has come. All of it follows from the records, and none is saved."""
