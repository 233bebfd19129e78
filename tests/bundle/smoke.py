"""Use the Linux bundle as a pupil would: in another folder, with no Python, and not as root.

python -m tests.bundle.smoke dist/slidegui      (needs Xvfb, openbox, xdotool and xclip)
"""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import psutil

from tests.desktop.screen import running, tool, virtual_screen
from tests.desktop.steps import FIRST_BOARD, HARD_4X4, Desk, use_and_close

NOBODY = 65534


def main(bundle):
    with tempfile.TemporaryDirectory() as folder, virtual_screen():
        place = Path(folder)
        app, home = shutil.copytree(bundle, place / "my apps", symlinks=True), place / "home"
        size = sum(file.lstat().st_size for file in app.rglob("*"))
        print(f"unpacked size: {size / 1e6:.0f} MB")
        assert (app / "licences" / "gnu" / "LGPL-3").is_file()
        home.mkdir()
        env = {
            "HOME": str(home),
            "PATH": "/nowhere",
            "DISPLAY": os.environ["DISPLAY"],
            "LANG": "C.UTF-8",
        }
        as_pupil = {"env": env, "cwd": home}
        if os.geteuid() == 0:
            place.chmod(0o755)
            os.chown(home, NOBODY, NOBODY)
            as_pupil |= {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        with running([app / "slidegui", FIRST_BOARD], **as_pupil) as program:
            use_and_close(Desk(program, home, home / ".cache" / "slidegui"))
        left = [p for p in psutil.process_iter(["exe"]) if str(app) in (p.info["exe"] or "")]
        assert not left, left
        record = json.loads(tool(app / "slidegui-cli", "solve", HARD_4X4, "--json", **as_pupil))
        assert record["optimal"]
    print("smoke test passed")


if __name__ == "__main__":
    main(sys.argv[1])
