"""Capturing part of the screen."""

import os
import sys

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"


def grab(rect: QRect) -> QImage:
    """What shows in `rect`, which is in global logical coordinates, or a null image.

    It has as many pixels as the sharpest screen under `rect`, and a device pixel ratio of 1.
    """
    screens = [each for each in QGuiApplication.screens() if each.geometry().intersects(rect)]
    if not screens or why_not():
        return QImage()
    ratio = max(screen.devicePixelRatio() for screen in screens)
    image = QImage(rect.size() * ratio, QImage.Format.Format_RGB32)
    image.fill(QColor("black"))
    with QPainter(image) as painter:
        painter.scale(ratio, ratio)
        for screen in screens:
            part = screen.geometry() & rect
            on_screen = part.translated(-screen.geometry().topLeft())
            shot = screen.grabWindow(0, on_screen.x(), on_screen.y(), part.width(), part.height())
            if shot.isNull():
                return QImage()
            painter.drawPixmap(QRectF(part.translated(-rect.topLeft())), shot, QRectF(shot.rect()))
    return image


def why_not() -> str:
    """Why the screen cannot be captured, as a clause. It is empty if nothing forbids it."""
    # Through XWayland a capture succeeds, but it is black.
    if "wayland" in (QGuiApplication.platformName()[:7], os.environ.get("XDG_SESSION_TYPE")):
        return "Wayland does not let a program look at the screen"
    if sys.platform == "darwin" and not _mac_allows():
        return (
            "macOS has not let slidegui look at the screen (allow it in System Settings, "
            "under Privacy & Security, Screen Recording)"
        )
    return ""


def _mac_allows() -> bool:
    """Without permission a capture shows only the wallpaper. The system asks the user once."""
    import ctypes

    graphics = ctypes.CDLL(_CORE_GRAPHICS)
    allowed, ask = graphics.CGPreflightScreenCaptureAccess, graphics.CGRequestScreenCaptureAccess
    allowed.restype = ask.restype = ctypes.c_bool
    return bool(allowed() or ask())
