"""The menu bar, and the windows that open from it."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, qVersion
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMessageBox, QTextBrowser

from slidegui import __version__
from slidegui.gui.actions import BoardActions
from slidegui.gui.board.stage import Stage
from slidegui.gui.controller import Controller
from slidegui.gui.dialogs.base import Dialog
from slidegui.gui.dialogs.tables import Tables
from slidegui.gui.keys import with_native_keys
from slidegui.gui.panels.guide import Guide
from slidegui.gui.panels.side import SidePanel
from slidegui.gui.panels.transport import Transport
from slidegui.gui.pictures import Pictures
from slidegui.gui.theme import APPEARANCES, Theme
from slidegui.gui.transfer import Transfer
from slidegui.gui.widgets import STRETCH, action, button, resize_within_screen, row
from slidegui.system.assets import asset

_KEYS = QKeySequence.StandardKey
_LINE = None


@dataclass(frozen=True)
class Parts:
    """What the menus act on."""

    controller: Controller
    board_actions: BoardActions
    transfer: Transfer
    pictures: Pictures
    stage: Stage
    guide: Guide
    transport: Transport
    side: SidePanel
    theme: Theme


class Menus(QObject):
    """The classroom's modules load when first opened, to keep the launch quick."""

    def __init__(self, window: QMainWindow, parts: Parts) -> None:
        super().__init__(window)
        self._parts = parts
        self._window, self._answer_draft = window, ""
        act = partial(action, window)
        transfer, board, guide, moves = (
            parts.transfer,
            parts.board_actions,
            parts.guide,
            parts.side.moves,
        )
        self._add(
            "&File",
            act("&Open…", transfer.choose_file, _KEYS.Open),
            transfer.recent_menu,
            act("&Save", transfer.save, _KEYS.Save),
            act("Save &As…", transfer.save_as, "Ctrl+Shift+S"),
            _LINE,
            act("&Quit", window.close, "Ctrl+Q"),
        )
        self._add(
            "&Edit",
            *(board.undo, board.redo, _LINE),
            act("&Copy Board", transfer.copy_text, _KEYS.Copy),
            act("Copy Board as P&icture", self._copy_picture, "Ctrl+Shift+C"),
            *(moves.copy, moves.copy_bare),
            act("&Paste", transfer.paste, _KEYS.Paste),
        )
        self._add(
            "&Board",
            *(board.shuffle, board.shuffle_to_depth, board.type_in),
            act("&Enter a Board…", transfer.ask_text, "Ctrl+E"),
            *(_LINE, board.size_menu, board.goal_menu, board.sample_menu, parts.pictures.menu),
        )
        self._cancel = act("&Cancel", parts.controller.cancel, "Esc")
        self._add(
            "&Solve",
            act("&Solve", parts.controller.solve, "F5", "Ctrl+Return"),
            *(self._cancel, _LINE, *parts.transport.controls, _LINE),
            *(guide.hint, guide.restart, guide.go_on, guide.go_back, _LINE),
            act("Tables and C&ache…", lambda: Tables(window, parts.controller).open()),
        )
        classroom = {
            "Watch search": act("&Watch the Search", self._watch, "Ctrl+Shift+W"),
            "Compare": act("&Compare Algorithms", self._compare, "Ctrl+Shift+A"),
            "Check answer": act("Check My &Answer…", self._check, "Ctrl+K"),
        }
        self._add("&Classroom", *classroom.values())
        parts.side.link_to(classroom)
        distances: QAction = act(
            "Tile &Distances", lambda: parts.stage.show_distances(distances.isChecked()), "Ctrl+D"
        )
        distances.setCheckable(True)
        self._add("&View", *board.modes.values(), _LINE, distances, self._appearance_menu())
        self._add(
            "&Help", act("&Quick Guide", self._help, "F1"), act("&About slidegui", self._about)
        )
        parts.controller.worker.changed.connect(self._refresh)
        self._refresh()

    def _add(self, title: str, *items: QAction | QMenu | None) -> None:
        menu = QMenu(title, self._window)
        self._window.menuBar().addMenu(menu)
        for item in items:
            if item is _LINE:
                menu.addSeparator()
            elif isinstance(item, QMenu):
                menu.addMenu(item)
            else:
                menu.addAction(item)

    def _refresh(self) -> None:
        self._cancel.setEnabled(self._parts.controller.worker.busy)

    def _appearance_menu(self) -> QMenu:
        window, parts = self._window, self._parts
        menu, group = QMenu("&Appearance", window), QActionGroup(self)
        for name in APPEARANCES:
            choice = action(window, f"&{name.capitalize()}", partial(parts.theme.choose, name))
            choice.setCheckable(True)
            choice.setChecked(name == parts.theme.appearance)
            menu.addAction(group.addAction(choice))
        return menu

    def _copy_picture(self) -> None:
        QGuiApplication.clipboard().setImage(self._parts.stage.snapshot())

    def _watch(self) -> None:
        from slidegui.gui.classroom.watch import WatchSearch

        controller = self._parts.controller
        WatchSearch(self._window, controller.ask(controller.document.question)).show()

    def _compare(self) -> None:
        from slidegui.gui.classroom.compare import Compare

        Compare(self._window, self._parts.controller.document).show()

    def _check(self) -> None:
        from slidegui.gui.classroom.check import CheckAnswer

        dialog = CheckAnswer(self._window, self._parts.controller, self._answer_draft)
        dialog.finished.connect(lambda: setattr(self, "_answer_draft", dialog.editor.toPlainText()))
        dialog.open()

    def _help(self) -> None:
        dialog, page = (Dialog(self._window, "Quick guide"), QTextBrowser())
        page.setAccessibleName("Guide")
        page.document().setDocumentMargin(14)
        page.setMarkdown(with_native_keys(asset("guide.md").read_text("utf-8")))
        dialog.lay_out(page, row(STRETCH, button("Close", dialog.reject)))
        resize_within_screen(dialog, 620, 560)
        dialog.show()

    def _about(self) -> None:
        QMessageBox.about(
            self._window,
            "About slidegui",
            f"<h3>slidegui {__version__}</h3><p>Solves sliding-tile puzzles, and calls an answer "
            f"shortest only when that is proven.</p><p>Uses Qt {qVersion()} and PySide6 under the "
            "GNU LGPL version 3, and NumPy and Numba under BSD licences.</p>",
        )
