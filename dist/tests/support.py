"""The executable under test is named by PERIM. On Linux, one for Windows runs under Wine."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PERIM = Path(os.environ.get("PERIM", ROOT / "target/debug/perim")).resolve()
WINE = ROOT / "dist/wine/run"
READ = 'double a, b; scanf("%lf %lf", &a, &b);'
ANSWER = 'printf("%.1f\\n", a + b);'
SUM = """title = 'Sum'
solution = 'sum.c'
samples = ['1 2', '1.5 2.7']
input = '{{ decimal(0, 9, 1) }} {{ decimal(0, 9, 1) }}'
"""

IS_UNDER_WINE = PERIM.suffix == ".exe" and sys.platform == "linux"
slow_under_wine = unittest.skipIf(
    IS_UNDER_WINE and "PERIM_LONG" not in os.environ, "slow under Wine: set PERIM_LONG"
)


def c(body, head=""):
    return f"#include <stdio.h>\n{head}\nint main() {{\n{body}\nreturn 0; }}\n"


def holds(found, recorded):
    """Later releases may add keys, so only the recorded ones are compared."""
    if isinstance(recorded, dict) and isinstance(found, dict):
        return all(key in found and holds(found[key], it) for key, it in recorded.items())
    if isinstance(recorded, list) and isinstance(found, list):
        return len(found) == len(recorded) and all(map(holds, found, recorded))
    return found == recorded


class Home:
    """A working folder with accents and spaces in its name, and the data folder inside it."""

    def __init__(self, test, perim=PERIM):
        self.test, self.perim, self.environment = test, Path(perim), dict(os.environ)
        self.path = Path(tempfile.mkdtemp(prefix="São João, turma "))
        test.addCleanup(shutil.rmtree, self.path, ignore_errors=True)

    def write(self, name, content):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file

    def copy(self, source, name=""):
        copy = shutil.copytree if (ROOT / source).is_dir() else shutil.copy
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        copy(ROOT / source, self.path / name)

    def command(self, *words):
        wine = [WINE] if self.perim.suffix == ".exe" and sys.platform == "linux" else []
        return [*wine, self.perim, "--data-dir", "data", "--lang", "en", *words]

    def start(self, *words, **streams):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        options = {"cwd": self.path, "env": self.environment, **pipes, **streams}
        process = subprocess.Popen(self.command(*words), **options)
        self.test.addCleanup(process.__exit__, None, None, None)
        self.test.addCleanup(process.kill)
        return process

    def run(self, *words, typed=b"", codes=(0,)):
        # Under Wine a program's console can outlive it, and would keep a pipe from ending.
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
            process = self.start(*words, stdout=out, stderr=err)
            process.communicate(typed, timeout=300)
            out.seek(0), err.seek(0)
            printed = out.read().decode()
            self.test.assertIn(process.returncode, codes, (words, printed[-2000:], err.read()))
        return printed

    def replies(self, *words, **options):
        return [json.loads(line) for line in self.run("--json", *words, **options).splitlines()]

    def data(self, *words, **options):
        return self.replies(*words, **options)[-1]["data"]

    def verdicts(self, exercise, programs, *flags):
        """Each program's report, by the name of its file."""
        folder = tempfile.mkdtemp(dir=self.path)
        for name, source in programs.items():
            self.write(Path(folder, name), source)
        self.write("sum.c", c(READ + ANSWER))
        self.write("sum.toml", SUM)
        words = ["check", exercise, "--each", Path(folder).name, "--unconfined", *flags]
        return {it["name"]: it for it in self.data(*words, codes=(0, 1))["submissions"]}


class Test(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.home = Home(self)

    def assert_verdicts(self, expected, reports):
        found = {name: report["verdict"] for name, report in reports.items()}
        odd = [report for name, report in reports.items() if found[name] != expected.get(name)]
        self.assertEqual(found, expected, json.dumps(odd, indent=1)[:6000])

    def eventually(self, is_so, otherwise=lambda: ""):
        """The deadline only ends a hang."""
        deadline = time.monotonic() + 60
        while not is_so():
            self.assertLess(time.monotonic(), deadline, otherwise())
            time.sleep(0.02)
