"""The web page: exporting it, and talking to it."""
