"""The player's level packs: listing, adding and managing them."""
