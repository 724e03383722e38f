"""Clues, puzzles and lessons for In a Row."""
