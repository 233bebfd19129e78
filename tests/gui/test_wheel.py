from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox


def test_the_wheel_changes_no_field(launch):
    window = launch().window
    fields = [*window.findChildren(QComboBox), *window.findChildren(QAbstractSpinBox)]

    def values():
        return [f.currentText() if isinstance(f, QComboBox) else f.text() for f in fields]

    before = values()
    for field in fields:
        keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        turn = QPointF(), QPointF(), QPoint(), QPoint(0, -120)
        QApplication.sendEvent(
            field, QWheelEvent(*turn, *keys, Qt.ScrollPhase.NoScrollPhase, False)
        )
    assert len(fields) > 5 and values() == before
