"""Reporting an unexpected error without losing the user's work."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from slidegui.gui.dialogs.base import Dialog
from slidegui.gui.widgets import STRETCH, button, fixed_font, label, row


class ErrorReport(Dialog):
    def __init__(self, parent: QWidget | None, details: str, where: str) -> None:
        super().__init__(parent, "Something went wrong")
        self.details = QPlainTextEdit(details, readOnly=True)
        self.details.setAccessibleName("Details")
        self.details.setFont(fixed_font(12))
        copy = button("Copy details", lambda: QGuiApplication.clipboard().setText(details))
        self.lay_out(
            label("Something went wrong", "heading"),
            label(f"Your board is safe, and you can carry on. {where}", wrap=True),
            self.details,
            row(copy, STRETCH, button("Close", self.reject, "primary")),
        )
        self.resize(640, 400)
