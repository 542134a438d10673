"""The daily's rules. Nothing here touches Pyxel, a file or the wall clock."""
