"""Makes new levels from a seed, and measures any level."""
