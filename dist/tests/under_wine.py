"""The executable for Windows, beside the one for Linux that REFERENCE names."""

import ctypes
import fcntl
import json
import os
import pty
import re
import struct
import subprocess
import termios
import tty
import zipfile
from pathlib import Path

from support import ANSWER, READ, ROOT, SUM, WINE, Home, Test, c, slow_under_wine

REFERENCE = Path(os.environ.get("REFERENCE", ROOT / "target/debug/perim")).resolve()
TOOLS = ROOT / "target/wine/tools"
PYTHON_SUM = "a, b = map(float, input().split())\nprint(round(a + b, 1))"


def exported(home):
    home.run("export", "campaign.json")
    return json.loads((home.path / "campaign.json").read_bytes())


def compile_for_windows(source, program):
    words = ["x86_64-w64-mingw32-gcc", "-municode", "-xc", "-", "-o", program]
    subprocess.run(words, input=source.encode(), check=True)


class BesideLinux(Test):
    def test_every_frozen_save_and_export_opens_as_the_same_campaign(self):
        files = [*ROOT.glob("saves/*.bin"), *ROOT.glob("saves/export-*.json")]
        self.assertGreaterEqual(len(files), 14)
        for file in files:
            homes = Home(self), Home(self, REFERENCE)
            for home in homes:
                home.copy(file, "data/save.bin" if file.suffix == ".bin" else "old.json")
                if file.suffix == ".json":
                    home.run("import", "old.json")
            self.assertEqual(*map(exported, homes), file.name)

    def test_seeded_scripts_get_the_same_replies_and_their_saves_change_places(self):
        for script, seed in [
            ("tests/promises/script-1.0.perim", "2026"),
            ("saves/sample.perim", "27"),
            ("saves/tour-sample.perim", "3"),
        ]:
            windows, linux = homes = Home(self), Home(self, REFERENCE)
            words, typed = ["--keep-going", "--seed", seed], (ROOT / script).read_bytes()
            replies = [home.replies(*words, typed=typed, codes=(0, 1, 3)) for home in homes]
            self.assertGreater(len(replies[0]), 20)
            for ours, theirs in zip(*replies):
                # Some replies name a file.
                if not re.search(r"data/|\"date\"", json.dumps(theirs)):
                    self.assertEqual(ours, theirs)
            self.assertEqual(*map(len, replies))
            before = [exported(home) for home in homes]
            windows.path, linux.path = linux.path, windows.path
            self.assertEqual([exported(linux), exported(windows)], before)

    def test_a_shared_challenge_gets_the_same_score(self):
        words = ["challenge", "watch", (ROOT / "saves/token-1.txt").read_text().strip()]
        self.assertEqual(self.home.data(*words), Home(self, REFERENCE).data(*words))


class Prompt(Test):
    def setUp(self):
        super().setUp()
        self.keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, self.keyboard)
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 200, 0, 0))
        tty.setraw(terminal)
        os.set_blocking(self.keyboard, False)
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
        self.home.environment.pop("PAGER", None)
        self.process = self.home.start("--color", "never", start_new_session=True, **streams)
        os.close(terminal)
        self.type("", "perim>")

    def type(self, keys, wanted):
        """Wine's console may draw a space by moving the cursor."""
        os.write(self.keyboard, keys.encode())
        shown = bytearray()

        def is_shown():
            try:
                shown.extend(os.read(self.keyboard, 1 << 16))
            except BlockingIOError:
                pass
            return wanted.replace(" ", "").encode() in re.sub(rb"\x1b\[[\d;?]*\w|\s", b"", shown)

        self.eventually(is_shown, lambda: bytes(shown))

    def test_it_completes_recalls_pages_and_saves(self):
        self.type("hea\tpush 7\r", "queue: 1")
        self.type("\x1b[A\r", "queue: 2")
        self.type("rpg team add João Zoë Cris\r", "João sings")
        self.type("man\r", "Space for more")
        self.type(" ", "Space for more")
        self.type("q", "perim>")
        os.write(self.keyboard, b"quit\r")
        self.assertEqual(self.process.wait(60), 0)
        self.assertEqual(self.home.data("heap", "show")["items"], [7, 7])


class Windows(Test):
    def check(self, name, source, **options):
        self.home.write("sum.c", c(READ + ANSWER))
        self.home.write("sum.toml", SUM)
        self.home.write(name, source)
        return self.home.replies("check", "sum.toml", "--cases", "2", name, **options)[-1]

    def test_a_long_script_is_saved_in_groups(self):
        self.home.run("heap", "push", "1")
        libc, moved_to = ctypes.CDLL(None), 0x80
        events = libc.inotify_init1(os.O_NONBLOCK)
        self.addCleanup(os.close, events)
        # Events merge when they are alike, unless those of the temporary file come between.
        libc.inotify_add_watch(events, bytes(self.home.path / "data"), moved_to | moved_to >> 1)
        script = (b"#" * 70_000 + b"\nheap push 2\n") * 60
        self.home.write("script", script)
        self.home.run("--script", "script")
        self.assertIn(os.read(events, 1 << 20).count(b"\0save.bin\0"), range(1, 30))
        self.assertEqual(len(self.home.data("heap", "show")["items"]), 61)

    def test_a_save_waits_for_a_program_that_has_the_file_open(self):
        self.home.run("heap", "push", "1")
        # It lets go once perim has written the new file.
        scan = """import os, time
with open('data/save.bin'):
    print(flush=True)
    while not os.path.exists('data/.save.bin.perim-tmp'): pass
    time.sleep(.2)"""
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        scanner = subprocess.Popen([WINE, "python", "-c", scan], cwd=self.home.path, **pipes)
        self.addCleanup(scanner.communicate)
        self.addCleanup(scanner.kill)
        self.assertTrue(scanner.stdout.readline())
        self.assertEqual(self.home.data("--exec", "heap push 2; heap show")["items"], [2, 1])

    @slow_under_wine
    def test_no_wall_is_claimed_that_wine_does_not_keep(self):
        self.assertEqual(self.check("a.c", c(READ + ANSWER))["data"]["sandbox"], [])
        self.home.write("class/a.c", c(READ + ANSWER))
        refused = self.home.replies("mark", "sum.toml", "class", codes=(3,))[-1]
        self.assertEqual(refused["error"]["code"], "no-sandbox")

    @slow_under_wine
    def test_python_is_found_by_py_past_the_stores_stub_in_a_folder_with_accents(self):
        (self.home.path / "Python de João").symlink_to(TOOLS)
        python = f"Z:{self.home.path}/Python de João/python.exe"
        launcher = f"""#include <windows.h>
            int wmain(void) {{
                STARTUPINFOW start = {{sizeof start}}; PROCESS_INFORMATION python;
                CreateProcessW(L"{python}", GetCommandLineW(), 0, 0, 1, 0, 0, 0, &start, &python);
                return WaitForSingleObject(python.hProcess, INFINITE); }}"""
        compile_for_windows(launcher, self.home.write("bin/py.exe", ""))
        compile_for_windows("int wmain(void) { return 9009; }", self.home.path / "bin/python3.exe")
        self.home.environment["WINEPATH"] = f"Z:{self.home.path}/bin;Z:{TOOLS}/Library/mingw-w64/bin"
        is_there = "import sys, os\nassert 'João' in sys.executable\nos.system('pause')\n"
        self.assertEqual(self.check("a.py", is_there + PYTHON_SUM)["data"]["verdict"], "pass")

    @slow_under_wine
    def test_a_killed_perim_leaves_no_program_and_the_next_removes_its_files(self):
        beat = self.home.path / "beat"
        child = f"import time\nfor _ in range(900): open('Z:{beat}', 'a').write('.'); time.sleep(.1)"
        self.home.write("child.py", child)
        start = f"import subprocess, sys\nsubprocess.run([sys.executable, 'Z:{beat.parent}/child.py'])"
        self.home.write("a.py", start)
        temporary = ROOT / "target/wine/prefix/drive_c"
        before = set(temporary.rglob("perim-*"))
        perim = self.home.start("check", "digits", "--timeout", "90", "a.py")
        self.eventually(beat.exists)
        (left,) = set(temporary.rglob("perim-*")) - before

        def is_running():
            listed = subprocess.check_output(["ps", "-eww", "-o", "args"])
            return os.fsencode(f"{beat.parent.name}/child.py") in listed

        self.check("b.py", PYTHON_SUM)
        self.assertTrue(is_running() and left.exists())
        perim.kill()
        self.eventually(lambda: not is_running())
        self.check("b.py", PYTHON_SUM)
        self.assertFalse(left.exists())

    @slow_under_wine
    def test_a_name_that_windows_cannot_hold_is_no_zero_and_leads_nowhere(self):
        self.home.write("sum.c", c(READ + ANSWER))
        self.home.write("sum.toml", SUM)
        with zipfile.ZipFile(self.home.path / "class.zip", "w") as archive:
            archive.writestr("Ana/main.c", c(READ + ANSWER, '#include "aux.h"'))
            archive.writestr("Ana/aux.h", "")
            archive.writestr("Bia/main.c", c(READ + ANSWER))
            archive.writestr("Bia/notes: final?.txt", "")
        words = ["mark", "sum.toml", "class.zip", "--cases", "2", "--unconfined"]
        ana, bia = self.home.data(*words)["students"]
        self.assertEqual((ana["pending"], bia["pending"], bia["grade"]), (True, False, 10))

        self.home.run("plugin", "new", "jar", "--in", "python")
        with zipfile.ZipFile(self.home.path / "jar.zip", "w") as archive:
            archive.write(self.home.path / "jar/plugin.toml", "jar/plugin.toml")
            archive.writestr("jar/Z:outside", "")
        refused = self.home.replies("plugin", "add", "jar.zip", "--unconfined", codes=(3,))[-1]
        self.assertEqual(refused["error"]["code"], "bad-plugin-zip")
        self.assertFalse((self.home.path / "outside").exists())

    @slow_under_wine
    def test_a_suggested_command_is_quoted_for_windows(self):
        report = self.check("D'Arcy 1.c", c(READ + "puts(\"99\");"), codes=(1,))["data"]
        self.assertEqual(report["repeat"], 'perim check sum.toml --cases 2 "D\'Arcy 1.c"')
