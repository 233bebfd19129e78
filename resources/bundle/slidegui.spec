# PyInstaller's recipe. Build with: python3 resources/start.py bundle
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_submodules

from slidegui import __version__

HERE = Path(SPECPATH)
ASSETS = HERE.parent / "app"
UNUSED_MODULES = [
    *(f"PySide6.Qt{name}" for name in ("Network", "OpenGL", "Qml", "Quick", "Sql", "Test", "DBus")),
    *("PIL", "tkinter", "scipy", "setuptools", "pytest", "yaml", "pygments", "psutil", "mypy"),
    *("ssl", "_ssl", "_hashlib", "sqlite3", "readline", "curses", "numba.np.ufunc.tbbpool"),
]
USED_PLUGINS = re.compile(
    r"platforms/.*(xcb|wayland|offscreen|windows|cocoa)|imageformats/.*(gif|jpeg|svg|tiff|webp|heif)"
    r"|iconengines/|platforminputcontexts/.*(compose|ibus)|platformthemes/.*xdg"
    r"|wayland-(decoration-client|shell-integration/.*xdg)"
)

found = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(HERE.parent.parent)],
    datas=[(str(ASSETS), "slidegui/resources")],
    hiddenimports=collect_submodules("slidegui"),
    excludes=UNUSED_MODULES,
    # Numba caches a kernel only if it can see the source.
    module_collection_mode={"slidegui.search.native": "py", "slidegui.vision.numbers": "py"},
)


def without_unused(binaries):
    """Drop the Qt plugins we do not load, and on Linux the libraries only they needed."""
    plugins = [b for b in binaries if "/plugins/" in Path(b[0]).as_posix()]
    unused = [b for b in plugins if not USED_PLUGINS.search(Path(b[0]).as_posix())]
    kept = [b for b in binaries if b not in unused]
    if sys.platform != "linux":
        return kept
    by_name = {Path(b[0]).name: b for b in kept}
    needed = [b for b in kept if b[2] == "EXTENSION" or b in plugins or re.search("llvmlite|libpython", b[0])]
    for binary in needed:
        names = [Path(name).name for name, _ in get_imports(binary[1])]
        needed += [by_name[n] for n in names if n in by_name and by_name[n] not in needed]
    return needed


binaries = without_unused(found.binaries)
gone = {Path(b[0]).name for b in found.binaries} - {Path(b[0]).name for b in binaries}
datas = [d for d in found.datas if "translations" not in d[0] and Path(d[0]).name not in gone]

version = None
if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    names = {"ProductName": "slidegui", "FileDescription": "slidegui", "ProductVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in names.items()])
    version = info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table])])

archive = PYZ(found.pure)
programs = [
    EXE(
        archive,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=name.endswith("cli"),
        icon=str(ASSETS / "icon.ico") if sys.platform == "win32" else None,
        version=version,
    )
    for name in ("slidegui", "slidegui-cli")
]
notices = Path(workpath, "licences")
shutil.rmtree(notices, ignore_errors=True)
runpy.run_path(str(HERE / "notices.py"))["write_notices"](notices, [b[1] for b in binaries])
collected = COLLECT(*programs, binaries, datas, Tree(str(notices), "licences"), name="slidegui")

if sys.platform == "darwin":
    BUNDLE(
        collected,
        name="slidegui.app",
        icon=str(ASSETS / "icon.icns"),
        version=__version__,
        info_plist={"LSBackgroundOnly": False, "NSHighResolutionCapable": True},
    )
else:
    folder = Path(DISTPATH, "slidegui")
    (folder / "_internal" / "licences").rename(folder / "licences")
if sys.platform == "linux":
    # Only these carry symbols worth removing, and stripping NumPy's libraries breaks them.
    for pattern in ("libllvmlite.so", "libpython*", "lib-dynload/*.so"):
        for library in folder.rglob(pattern):
            subprocess.run(["strip", library], check=True)
    (folder / "slidegui-cli").unlink()  # the same program twice, but for its name
    (folder / "slidegui-cli").symlink_to("slidegui")
