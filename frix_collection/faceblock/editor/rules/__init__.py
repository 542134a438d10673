"""What editing does to a pack. Nothing here touches Pyxel, a file or the wall clock."""
