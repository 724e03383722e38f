"""Machinery that the solvers share."""
