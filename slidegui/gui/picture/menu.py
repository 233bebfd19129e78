"""Picture tiles: choosing, cropping and remembering the picture."""

import contextlib
from pathlib import Path

from PySide6.QtCore import QBuffer, QObject, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from slidegui.document.settings import Settings
from slidegui.gui.board.main_board import MainBoard
from slidegui.gui.picture.crop import Crop
from slidegui.gui.picture.image import Picture, read_image
from slidegui.gui.widgets import action
from slidegui.puzzle.errors import PuzzleError
from slidegui.system.assets import asset
from slidegui.system.folders import settings_folder
from slidegui.system.writing import write_atomically

_FILTER = "Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.webp *.svg *.tif *.tiff);;All files (*)"


class PictureMenu(QObject):
    refused = Signal(str)

    def __init__(self, window: QWidget, board: MainBoard, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._board, self._settings = window, board, settings
        self.picture: Picture | None = None
        self._crop = action(window, "C&rop…", self._crop_again)
        self._remove = action(window, "Re&move", lambda: self.use(None))
        self._numbers = action(window, "Show &Numbers", self._toggle_numbers)
        self._numbers.setCheckable(True)
        self._numbers.setChecked(settings.picture_numbers)
        self.menu = QMenu("&Picture", window)
        self.menu.addAction(action(window, "&Choose…", self._choose, "Ctrl+I"))
        self.menu.addAction(action(window, "&Lake at Dusk", self.use_built_in))
        self.menu.addSeparator()
        self.menu.addActions([self._crop, self._numbers, self._remove])
        if settings.picture:
            with contextlib.suppress(PuzzleError):
                self.picture = Picture(read_image(_kept_path()), *settings.crop)
        self._show()

    def open(self, path: Path) -> None:
        try:
            self.offer(read_image(path))
        except PuzzleError as error:
            self.refused.emit(str(error))

    def offer(self, image: QImage) -> None:
        Crop(self._window, Picture(image), self._board.view.scene.size, self.use).open()

    def use_built_in(self) -> None:
        self.use(Picture(read_image(asset("picture.svg"))))

    def use(self, picture: Picture | None) -> None:
        self.picture = picture
        self._show()
        with contextlib.suppress(OSError):  # it then lasts for this launch only
            if picture is None:
                _kept_path().unlink(missing_ok=True)
            else:  # even for a new crop, since another window may have replaced the file
                buffer = QBuffer()
                picture.image.save(buffer, "JPEG", 92)  # type: ignore[call-overload]
                _kept_path().parent.mkdir(parents=True, exist_ok=True)
                write_atomically(_kept_path(), bytes(buffer.data().data()))
            crop = [picture.x, picture.y, picture.zoom] if picture else []
            self._settings.change(picture=picture is not None, crop=[*map(float, crop)])

    def _toggle_numbers(self) -> None:
        self._settings.change(picture_numbers=self._numbers.isChecked())
        self._show()

    def _show(self) -> None:
        for needs_picture in (self._crop, self._numbers, self._remove):
            needs_picture.setEnabled(self.picture is not None)
        self._board.show_picture(self.picture, self._numbers.isChecked())

    def _choose(self) -> None:
        if name := QFileDialog.getOpenFileName(self._window, "Choose a picture", "", _FILTER)[0]:
            self.open(Path(name))

    def _crop_again(self) -> None:
        if self.picture:
            Crop(self._window, self.picture, self._board.view.scene.size, self.use).open()


def _kept_path() -> Path:
    return settings_folder() / "picture.jpg"
