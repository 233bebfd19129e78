"""Use the Linux bundle as a pupil would: in another folder, with no Python, and not as root.

python tests/bundle/smoke.py dist/slidegui      (needs Xvfb, openbox, xdotool and xclip)
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil

NOBODY = 65534
HARD_4X4 = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2"


def tool(*command, **options):
    return subprocess.run(
        command, capture_output=True, text=True, timeout=60, **options
    ).stdout.strip()


def xdo(words):
    return tool("xdotool", *words.split())


def wait_for(what, condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"smoke test: timed out waiting for {what}")
        time.sleep(0.25)
    print(f"ok: {what}")


def copied(keys):
    xdo(f"key {keys} sleep 0.2")
    return tool("xclip", "-o", "-selection", "clipboard")


def enter(text):
    tool("xdotool", "type", text)
    xdo("key Return")


def in_front(title):
    return xdo("getactivewindow getwindowname").startswith(title)


def use_the_window(home):
    wait_for("the window", lambda: in_front("slidegui"))
    window = xdo("getactivewindow")
    # From the middle tile to the one on its right, in the default 1120×740 window.
    at = f"mousemove --window {window}"
    xdo(f"sleep 1 {at} 390 380 mousedown 1 sleep 0.1 {at} 480 380 sleep 0.1 {at} 575 380 mouseup 1")
    wait_for("a drag", lambda: copied("ctrl+c") == "1 2 3/4 0 5/7 8 6", 10)
    xdo("key F5")
    wait_for("the 3×3 answer", lambda: copied("ctrl+shift+m").endswith(": RD"))
    wait_for("its playback", lambda: copied("ctrl+c") == "1 2 3/4 5 6/7 8 0")

    xdo("key ctrl+e")
    wait_for("the board prompt", lambda: in_front("Enter a board"))
    enter(HARD_4X4)
    wait_for("the 4×4", lambda: in_front("slidegui") and copied("ctrl+c") == HARD_4X4)
    xdo("key F5")
    wait_for("52 moves from an empty cache", lambda: "(52 single-tile" in copied("ctrl+shift+m"))

    xdo("key ctrl+shift+a")
    wait_for("the comparison", lambda: in_front("Compare"))
    wait_for("the export prompt", lambda: in_front("Name a folder") or xdo("key ctrl+s"))
    enter(f"{home}/report")
    wait_for("the report", (home / "report" / "largest-queue.svg").exists)
    assert "| Oh Boy | Uniform cost | 22 |" in (home / "report" / "report.md").read_text()
    xdo(f"windowactivate --sync {window} key ctrl+q")


def start_display(stack):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    stack.callback(server.terminate)
    os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
    stack.callback(
        subprocess.Popen(
            ["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ).terminate
    )
    wait_for("a window manager", lambda: xdo("get_num_desktops"))


def main(bundle):
    with ExitStack() as stack:
        place = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        app, home = shutil.copytree(bundle, place / "my apps", symlinks=True), place / "home"
        size = sum(file.lstat().st_size for file in app.rglob("*"))
        print(f"unpacked size: {size / 1e6:.0f} MB")
        assert (app / "licences" / "gnu" / "LGPL-3").is_file()
        home.mkdir()
        start_display(stack)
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
        program = subprocess.Popen([app / "slidegui", "123450786"], **as_pupil)
        stack.callback(program.kill)
        use_the_window(home)
        assert program.wait(30) == 0
        left = [p for p in psutil.process_iter(["exe"]) if str(app) in (p.info["exe"] or "")]
        assert not left, left
        assert not list(home.rglob("errors.log"))
        assert json.loads(tool(app / "slidegui-cli", "solve", HARD_4X4, "--json", **as_pupil))[
            "optimal"
        ]
    print("smoke test passed")


if __name__ == "__main__":
    main(sys.argv[1])
