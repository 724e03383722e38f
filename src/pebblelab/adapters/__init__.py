"""Pebblelab's games in other libraries. Each adapter needs the extra of its name."""
