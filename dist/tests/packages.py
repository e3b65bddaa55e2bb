"""What dist/build wrote, installed outside the checkout with no Rust on the PATH."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

from support import ANSWER, READ, ROOT, SUM, WINE, Home, Test, c

OUT = ROOT / "target/dist"
PATH = "/usr/sbin:/usr/bin:/sbin:/bin"
PAPERS = ["man/man1/perim.1", "bash-completion/completions/perim", "doc/perim/THIRD-PARTY-NOTICES.txt"]


def package(pattern):
    (found,) = OUT.glob(pattern)
    return found


def run(*words, **variables):
    environment = {**os.environ, "PATH": PATH, **variables}
    ran = subprocess.run(words, env=environment, input=b"", capture_output=True, check=False)
    assert ran.returncode == 0, (ran.stdout + ran.stderr).decode()[-4000:]


class Packages(Test):
    def assert_works(self, perim, share=None):
        self.assertIsNone(shutil.which("cargo", path=PATH))
        home = Home(self, perim)
        home.environment["PATH"] = PATH
        home.copy("saves/format-1.bin", "data/save.bin")
        home.run("heap", "push", "70")
        self.assertEqual(sorted(home.data("heap", "show")["items"]), [1, 3, 7, 8, 9, 70])
        home.write("sum.c", c(READ + ANSWER))
        home.write("sum.toml", SUM)
        home.write("wrong.c", c(READ + "a++;" + ANSWER))
        for name, verdict, code in [("sum.c", "pass", 0), ("wrong.c", "wrong", 1)]:
            report = home.data("check", "sum.toml", "--cases", "5", name, codes=(code,))
            self.assertEqual(report["verdict"], verdict)
        for paper in PAPERS if share else []:
            self.assertTrue(list(share.glob(paper + "*")), paper)

    def test_each_has_its_checksum(self):
        packages = [file for file in OUT.iterdir() if file.suffix != ".sha256"]
        self.assertEqual(len(packages), 5)
        for file in packages:
            line = f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n"
            self.assertEqual(Path(f"{file}.sha256").read_text(), line)

    def test_the_wheel(self):
        venv = self.home.path / "venv"
        run(sys.executable, "-m", "venv", venv)
        run(venv / "bin/python", "-m", "pip", "install", "--no-index", package("*linux*.whl"))
        self.assert_works(venv / "bin/perim", venv / "share")

    def test_the_tar(self):
        with tarfile.open(package("*.tar.gz")) as archive:
            archive.extractall(self.home.path)
        (prefix,) = self.home.path.iterdir()
        self.assert_works(prefix / "bin/perim", prefix / "share")
        notices = (prefix / "share/doc/perim/THIRD-PARTY-NOTICES.txt").read_text("utf-8")
        self.assertRegex(notices, r"\nrustyline [\d.]+: MIT")
        self.assertIn("Katsu Kawakami", notices)
        run(sys.executable, "-m", "unittest", "any_system", PERIM=prefix / "bin/perim")
        self.assertNotIn(bytes(Path.home() / ".cargo"), (prefix / "bin/perim").read_bytes())

    def test_the_deb(self):
        installed = Path("/usr/bin/perim")
        self.assertFalse(installed.exists(), "this would replace the perim that is installed")
        # A container's dpkg is often told to leave manuals out.
        run("dpkg", "--path-include=/usr/share/*", "--install", package("*.deb"))
        try:
            self.assert_works(installed, Path("/usr/share"))
        finally:
            run("dpkg", "--purge", "perim")
        self.assertFalse(installed.exists() or Path("/usr/share/doc/perim").exists())

    def test_the_zip_passes_the_tests_under_wine(self):
        with zipfile.ZipFile(package("*.zip")) as archive:
            archive.extractall(self.home.path)
        (folder,) = self.home.path.iterdir()
        self.assertTrue((folder / "share/perim/completions.ps1").exists())
        tests = [sys.executable, "-m", "unittest", "any_system", "under_wine"]
        linux = ROOT / "target/dist-work/cargo/release/perim"
        run(*tests, PERIM=folder / "perim.exe", REFERENCE=linux, PERIM_LONG="1")

    def test_the_wheel_for_windows(self):
        venv = f"Z:{self.home.path}/venv"
        run(WINE, "python", "-m", "venv", venv)
        wheel = f"Z:{package('*win_amd64.whl')}"
        run(WINE, f"{venv}/Scripts/python.exe", "-m", "pip", "install", "--no-index", wheel)
        self.assert_works(self.home.path / "venv/Scripts/perim.exe", self.home.path / "venv/share")

    def test_cargo_install_from_git(self):
        """It installs the last commit."""
        source, root = ["--git", ROOT.as_uri()], ["--root", self.home.path]
        run("cargo", "install", "--locked", *source, *root, "perim", PATH=os.environ["PATH"])
        self.assert_works(self.home.path / "bin/perim")
