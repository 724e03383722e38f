"""Tapping Fingers, also called Chopsticks."""
