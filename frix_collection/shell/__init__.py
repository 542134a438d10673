"""What holds the games together: the loop, the launcher, the options and the help."""
