import configparser
import os
import plistlib
import shlex
import subprocess
import sys

import pytest

from slidegui import __version__, qtcheck, shortcut
from tests.support import ROOT

linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux desktops")


@linux
@pytest.mark.parametrize("display", [None, ":9876"])
def test_no_display_is_reported_in_words(display):
    env = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "QT_QPA_PLATFORM"}
    env |= {"DISPLAY": display} if display else {}
    command = [sys.executable, "-m", "slidegui"]
    done = subprocess.run(command, env=env, capture_output=True, text=True, cwd=ROOT, timeout=60)
    assert done.returncode == 1 and "slidegui: " in done.stderr and "Traceback" not in done.stderr


@linux
def test_a_missing_library_gets_its_install_command(tmp_path):
    (tmp_path / "list").write_text("always libc6 libc.so.6\nalways libabsent1 libabsent.so.1\n")
    assert qtcheck.problem(tmp_path / "list").endswith("sudo apt-get install libabsent1")


@linux
def test_the_launchers_start_this_program(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(shortcut.install("linux"))
    app = shortcut.install("darwin") / "Contents"
    about = plistlib.loads((app / "Info.plist").read_bytes())
    desktop = shlex.split(entry["Desktop Entry"]["Exec"])[:-1]
    for command in (desktop, [app / "MacOS" / about["CFBundleExecutable"]]):
        printed = subprocess.run([*command, "--version"], capture_output=True, text=True).stdout
        assert printed == f"slidegui {__version__}\n"
    assert (ROOT / entry["Desktop Entry"]["Icon"]).is_file()
