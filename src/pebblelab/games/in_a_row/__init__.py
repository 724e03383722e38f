"""Tic-tac-toe and its relatives."""
