"""Image files and Qt images, and the pixels that `vision` reads from them."""
