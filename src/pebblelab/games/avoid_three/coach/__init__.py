"""Clues, puzzles and lessons for Avoid Three."""
