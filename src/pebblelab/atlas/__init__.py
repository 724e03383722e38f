"""Who wins on each board of a range."""
