"""run.py, which sets up a checkout."""

import shutil
import subprocess
import sys

from tests.outside import ROOT


def test_the_environment_finds_a_checkout_whose_name_is_not_ascii(tmp_path):
    packages = (checkout := tmp_path / "山田") / ".venv" / "Lib" / "site-packages"
    packages.mkdir(parents=True)
    shutil.copy(ROOT / "run.py", checkout)
    (checkout / "found_here.py").touch()
    (written := packages / "_editable_impl_quartet_cart.pth").write_text(str(checkout), "utf-8")
    mend = "import run; run.mend_path_file()"
    subprocess.run([sys.executable, "-c", mend], cwd=checkout, check=True)
    assert written.read_bytes().isascii()
    find = "import site, sys; site.addsitedir(sys.argv[1]); import found_here"
    assert subprocess.call([sys.executable, "-c", find, packages], cwd=tmp_path) == 0
