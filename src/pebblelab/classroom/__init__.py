"""A leader's room: who sits where, what the class voted, and how its games ended."""
