"""Time in the games is counted in updates of the loop, so a test can play a minute at once."""

TICKS_PER_SECOND = 60
