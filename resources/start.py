"""Set up a private environment in .venv, then do one of these.

python3 resources/start.py [BOARD ...]    open the window
python3 resources/start.py test [...]     run the tests
python3 resources/start.py bundle         build the self-contained app in dist/
"""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TASKS = {"test": ["pytest"], "bundle": ["PyInstaller", "-y", "resources/bundle/slidegui.spec"]}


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


def install_project(venv: Path, extra: str) -> Path:
    """Returns the environment's Python. Does nothing when pyproject.toml is as it was."""
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp, wanted = venv / f"installed{extra}", (ROOT / "pyproject.toml").read_bytes()
    if python.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return python
    make, pip = [sys.executable, "-m", "venv", str(venv)], [str(python), "-m", "pip"]
    if subprocess.run(make, capture_output=True).returncode:
        # Debian's Python cannot put pip in an environment, but its own pip can install into one.
        subprocess.run([*make, "--without-pip"], check=True)
        pip = [sys.executable, "-m", "pip", "--python", str(python)]
    print(f"Installing into {venv.relative_to(ROOT)} …", flush=True)
    install = ["install", "-q", "--disable-pip-version-check", "-e", f".{extra}"]
    subprocess.run([*pip, *install], cwd=ROOT, check=True)
    stamp.write_bytes(wanted)
    return python


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < (3, 11):  # noqa: UP036 - this script runs on whatever Python there is
        sys.exit("slidegui needs Python 3.11 or later.")
    task = arguments[0] if arguments and arguments[0] in TASKS else None
    if sys.platform == "linux":
        install_system_libraries(with_display=task != "test")
    try:
        # The bundle gets an environment of its own, so that nothing stray ends up in it.
        venv = ROOT / ("build/venv" if task == "bundle" else ".venv")
        python = install_project(venv, f"[{task}]" if task else "")
    except subprocess.CalledProcessError:
        sys.exit("The installation failed; the messages above say why.")
    if task:
        return subprocess.run([python, "-m", *TASKS[task], *arguments[1:]], cwd=ROOT).returncode
    return subprocess.run([python, "-m", "slidegui", *arguments]).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
