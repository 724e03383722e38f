"""Computer players, hints, reviews and puzzles, for any game."""
