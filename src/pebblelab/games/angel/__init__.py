"""Angels and Devils."""
