"""Pages in a real browser. As a package, they can share one browser and then close it."""
