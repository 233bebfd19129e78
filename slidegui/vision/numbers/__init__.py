"""Reading numbered tiles. docs/images.md describes the method."""
