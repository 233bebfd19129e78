"""Use the window in the Windows Python, from an empty cache. `.ci/wine` runs this."""

import os
import subprocess
import tempfile
from pathlib import Path, PureWindowsPath

from tests.desktop.screen import PATIENCE, running, virtual_screen
from tests.desktop.steps import FIRST_BOARD, Desk, use_and_close

DRIVE = Path(os.environ["WINEPREFIX"], "drive_c")
# Wine 8 cannot tell Qt the desktop's colours.
START = (
    "from PySide6.QtGui import QGuiApplication; QGuiApplication.setDesktopSettingsAware(False); "
    "from slidegui.__main__ import main; raise SystemExit(main())"
)


def on_drive_c(path):
    return str(PureWindowsPath("C:/", path.relative_to(DRIVE)))


def main():
    with virtual_screen(), tempfile.TemporaryDirectory(dir=DRIVE) as folder:
        home = Path(folder)
        cache = home / "Zoë & Li"
        os.environ["SLIDEGUI_CACHE_DIR"] = on_drive_c(cache)
        os.environ["SLIDEGUI_CONFIG_DIR"] = on_drive_c(home / "settings")
        command = ["wine", "pythonw", "-c", START, FIRST_BOARD]
        with running(command, stdin=subprocess.PIPE) as program:
            use_and_close(Desk(program, home, cache, on_drive_c))
        # The server stays for as long as any program does, such as a forgotten solver.
        subprocess.run(["wineserver", "--wait"], timeout=PATIENCE, check=True)
    print("the window works under Wine")


if __name__ == "__main__":
    main()
