"""What the scenes share: controls, text, sprites, sound, menus and windows."""
