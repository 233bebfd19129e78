"""Reading boards whose tiles are pieces of a picture."""

from slidegui.vision.pictures.read import read_picture, solved_picture

__all__ = ["read_picture", "solved_picture"]
