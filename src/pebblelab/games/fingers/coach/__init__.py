"""Clues, puzzles and lessons for Tapping Fingers."""
