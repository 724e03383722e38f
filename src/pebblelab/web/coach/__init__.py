"""The coach's routes. Every one that gives an answer away is on `routes.answers`."""
