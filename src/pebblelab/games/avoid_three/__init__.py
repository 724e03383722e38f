"""Avoid Three."""
