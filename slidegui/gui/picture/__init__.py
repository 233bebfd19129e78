"""Picture tiles: reading, cropping and choosing the picture."""
