"""The games themselves: standard library only, with no Pyxel, no files and no wall clock."""
