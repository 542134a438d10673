"""The 3×3 model. Nothing here touches Pyxel, a file or the wall clock."""
