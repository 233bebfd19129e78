"""Set up a private environment in .venv, then open the window or run the tests.

python3 resources/start.py [BOARD ...]    open the window
python3 resources/start.py test [...]     run the tests
"""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install_system_libraries(with_display: bool) -> None:
    find = runpy.run_path(str(ROOT / "slidegui/qtcheck.py"))["missing_packages"]
    missing = find(ROOT / "resources/app/system-libraries.txt", with_display)
    if not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        missing.append("fonts-dejavu-core")
    if not missing:
        return
    as_root = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if shutil.which("apt-get") and shutil.which((as_root or ["env"])[0]):
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.run([*apt, "update"])
        if subprocess.run([*apt, "install", "-y", *missing]).returncode == 0:
            return
    sys.exit(
        "Qt needs system libraries that are missing. On Debian or Ubuntu, run this and try again:\n"
        f"    sudo apt-get update && sudo apt-get install {' '.join(missing)}"
    )


def install_project(extra: str) -> None:
    """Does nothing when pyproject.toml is as it was last time."""
    stamp, wanted = VENV / f"installed{extra}", (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    make, pip = [sys.executable, "-m", "venv", str(VENV)], [str(PYTHON), "-m", "pip"]
    if subprocess.run(make, capture_output=True).returncode:
        # Debian's Python cannot put pip in an environment, but its own pip can install into one.
        subprocess.run([*make, "--without-pip"], check=True)
        pip = [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    print("Installing into .venv …", flush=True)
    install = ["install", "-q", "--disable-pip-version-check", "-e", f".{extra}"]
    subprocess.run([*pip, *install], cwd=ROOT, check=True)
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < (3, 11):  # noqa: UP036 - this script runs on whatever Python there is
        sys.exit("slidegui needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    if sys.platform == "linux":
        install_system_libraries(with_display=not testing)
    try:
        install_project("[test]" if testing else "")
    except subprocess.CalledProcessError:
        sys.exit("The installation failed; the messages above say why.")
    if testing:
        return subprocess.run([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT).returncode
    return subprocess.run([PYTHON, "-m", "slidegui", *arguments]).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
