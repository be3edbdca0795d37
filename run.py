"""Play or test Quartet on a machine that has only Python.

    python3 run.py [quartet's arguments]
    python3 run.py test [pytest's arguments]

The first run makes a virtual environment in .venv and installs what it needs there.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def mend_path_file() -> None:
    """Make the file that leads .venv to this folder name it by a relative path.

    pip writes that file in UTF-8, but Python 3.11 on Windows reads it in the system's encoding. So
    in a folder such as 山田 it would lose the way, or die as it starts.
    """
    for file in VENV.glob("Lib/site-packages/*quartet_cart.pth"):
        file.write_text("../../..\n", encoding="ascii")


def prepare(extra: str) -> None:
    """Install the project, unless that was done for this very pyproject.toml in this place."""
    stamp = VENV / f"installed-{extra or 'play'}"
    wanted = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up .venv; this happens once.", flush=True)
    target = f".[{extra}]" if extra else "."
    mend_path_file()  # An earlier install may have left one that stops pip.
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit(
            "run.py: no virtual environment could be made. On Debian: apt install python3-venv"
        )
    if subprocess.call([str(PYTHON), "-m", "pip", "install", "-q", "-e", target], cwd=ROOT):
        sys.exit("run.py: pip could not install the dependencies; its message is above")
    mend_path_file()
    stamp.write_bytes(wanted)


def main(args: list[str]) -> int:
    if args[:1] == ["test"]:
        prepare("test")
        return subprocess.call([str(PYTHON), "-m", "pytest", *args[1:]], cwd=ROOT)
    prepare("")
    return subprocess.call([str(PYTHON), "-m", "cart", *args])


if __name__ == "__main__":
    if sys.hexversion < 0x030B0000:
        sys.exit("run.py: Quartet needs Python 3.11 or newer")
    sys.exit(main(sys.argv[1:]))
