"""Handouts, the leader's guide, answers, blank boards and puzzles, as PDF."""
