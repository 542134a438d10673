"""The level forge: finds levels in a drawn room, proves their pars and measures them."""
