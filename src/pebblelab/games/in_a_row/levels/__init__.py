"""The parts of the computer player."""
