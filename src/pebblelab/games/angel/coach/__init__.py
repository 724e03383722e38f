"""Clues, puzzles and lessons for Angels and Devils."""
