"""What holds on Linux, Windows and macOS alike."""

import json
import zipfile

from support import ANSWER, READ, ROOT, Home, Test, c, holds, slow_under_wine


class Saves(Test):
    def test_frozen_saves_answer_as_they_did(self):
        for name in ["format-1", "records-1.1"]:
            home = Home(self)
            home.copy(f"saves/{name}.bin", "data/save.bin")
            lines = (ROOT / f"saves/{name}.jsonl").read_text("utf-8").splitlines()
            recorded = [json.loads(line) for line in lines]
            script = "\n".join(reply["command"] for reply in recorded)
            found = home.replies(typed=script.encode())
            self.assertEqual(len(found), len(recorded))
            for now, then in zip(found, recorded):
                self.assertTrue(holds(now["data"], then["data"]), (now, then))

    def test_a_snapshot_may_be_named_like_a_device(self):
        self.home.run("--exec", "heap push 7; save con; save 'a:b?'; heap push 9; restore con")
        self.assertEqual(self.home.data("heap", "show")["items"], [7])
        self.assertEqual([it["name"] for it in self.home.data("saves")["saves"]], ["a:b?", "con"])

    def test_writers_side_by_side_lose_nothing(self):
        writers = [self.home.start() for _ in range(3)]
        for number in range(60):
            writers[number % 3].stdin.write(b"heap push %d\n" % number)
            writers[number % 3].stdin.flush()
        for writer in writers:
            self.assertEqual((writer.communicate()[1], writer.returncode), (b"", 0))
        self.assertEqual(sorted(self.home.data("heap", "show")["items"]), list(range(60)))


class Plugins(Test):
    def test_a_scaffold_is_packed_added_and_keeps_its_state(self):
        self.home.run("plugin", "new", "jar", "--in", "python")
        self.home.run("plugin", "pack", "jar")
        self.home.run("plugin", "add", "jar-0.1.0.zip", "--unconfined")
        self.home.run("--exec", "jar add 5; jar add 2; jar add 1; undo")
        self.assertEqual(self.home.data("jar", "count"), {"count": 7})

        # Its program is running, in the folder that is replaced and then removed.
        manifest = self.home.path / "jar/plugin.toml"
        manifest.write_text(manifest.read_text("utf-8").replace("0.1.0", "0.2.0"), "utf-8")
        steps = "jar add 1; plugin add jar --unconfined; jar add 1; plugin rollback jar; jar add 1"
        self.assertEqual(self.home.data("--exec", steps)["count"], 9)
        self.home.run("--exec", "jar add 1; plugin remove jar --purge")
        self.assertEqual(list(self.home.path.glob("data/plugin*/**/*.py")), [])


class Compilers(Test):
    @slow_under_wine
    def test_c_as_students_write_it_passes(self):
        pause = 'system("cls"); system("PAUSE"); getch(); Sleep(9000);'
        programs = {
            "old.c": f"twice(x) {{ return; }}\nvoid main() {{ int *p = 5; {READ} {ANSWER} }}",
            "late.c": c(f"{READ} show(a, b);") + f"show(double a, double b) {{ {ANSWER} }}",
            "window.c": c(pause + READ + ANSWER + pause, "#include <conio.h>\n#include <windows.h>"),
            "locale.c": c(f'setlocale(LC_ALL, "Portuguese"); {READ} {ANSWER}', "#include <locale.h>"),
            "linux.c": c(f"{READ} if (a < MAXINT) {ANSWER}", "#include <values.h>"),
            "stack.c": c(f"volatile char big[6 << 20]; big[0] = 1; {READ} {ANSWER}"),
            "bytewise.c": c(f'setbuf(stdin, NULL); printf("0.0 a 9.9? "); {READ} {ANSWER}'),
            "no-return.cpp": "#include <bits/stdc++.h>\n"
            + f'int add() {{ {READ} {ANSWER} }}\nint main() {{ add(); std::system("pause"); }}',
        }
        reports = self.home.verdicts("sum.toml", programs, "--cases", "4")
        self.assert_verdicts(dict.fromkeys(programs, "pass"), reports)

    @slow_under_wine
    def test_a_crash_after_the_right_answer_is_no_stray_code(self):
        programs = {
            "null.c": c(READ + ANSWER + "*(volatile int *)0 = 1;"),
            "abort.c": c(READ + ANSWER + "abort();", "#include <stdlib.h>"),
            "code.c": c(READ + ANSWER + "return -1;"),
            "broken.c": c("int;;("),
        }
        expected = {"null.c": "crash", "abort.c": "crash", "code.c": "pass"}
        reports = self.home.verdicts("sum.toml", programs, "--cases", "2")
        self.assert_verdicts({**expected, "broken.c": "build-failed"}, reports)


class Judge(Test):
    def test_games_and_menus_are_played_a_line_at_a_time(self):
        for path in [
            "maze/right-flood-fill.c",
            "dungeon/right-visible-traps.c",
            "snake/right-two-modes.c",
            "heap/right-menu.py",
        ]:
            source = ROOT / "tests/homework" / path
            programs = {source.name: source.read_bytes()}
            reports = self.home.verdicts(source.parent.name, programs, "--cases", "2")
            self.assert_verdicts({source.name: "pass"}, reports)
            self.assertNotIn("remarks", reports[source.name])

    def test_each_answer_is_shown_after_the_line_that_asked_for_it(self):
        python = 'a = float(input("ação? ").split()[0])\nprint("é", a - 50)'
        native = c(f'printf("ação? "); {READ} printf("é %.1f\\n", a - 50);')
        reports = self.home.verdicts("sum.toml", {"a.py": python, "b.c": native}, "--cases", "1")
        self.assertEqual(len(reports), 2)
        for name, report in reports.items():
            said = [(line["printed"], line.get("typed")) for line in report["conversation"]]
            typed = report["input"].strip()
            answer = f"é {float(typed.split()[0]) - 50:.1f}"
            self.assertEqual(said, [("ação? ", typed), (answer, None)], name)

    @slow_under_wine
    def test_limits_hold(self):
        head = "#include <stdlib.h>\n#include <string.h>\n#include <time.h>\n#include <unistd.h>"
        # Each gives up by itself, so that a missing limit cannot harm the machine.
        linger = "for (time_t at = time(0); time(0) < at + 20;) {}"
        fill = 'FILE *f = fopen("x", "wb"); fwrite(calloc(70, 1 << 20), 70, 1 << 20, f); fflush(f);'
        programs = {
            "loop.c": c(linger, head),
            "nap.c": c("sleep(20);", head),
            "hog.c": c("memset(malloc(200 << 20), 1, 200 << 20);" + linger, head),
            "disk.c": c(fill + linger, head),
        }
        flags = ["--cases", "1", "--timeout", "1", "--memory", "128"]
        expected = {"loop.c": "timeout", "nap.c": "timeout", "hog.c": "memory-limit"}
        reports = self.home.verdicts("sum.toml", programs, *flags)
        self.assert_verdicts({**expected, "disk.c": "disk-limit"}, reports)

    def test_a_class_is_marked_from_a_folder_and_from_a_zip(self):
        self.home.copy("examples/marking", "Lista nº 1")
        folder = self.home.path / "Lista nº 1"
        sent = (folder / "submissions").rename(folder / "Entregas da manhã")
        with zipfile.ZipFile(folder / "turma.zip", "w") as archive:
            for file in sent.rglob("*.*"):
                archive.write(file, "turma" / file.relative_to(sent))
            for name in ["Con", "Quem?", "ZÉ", "Zé"]:
                for question in ["q1.c", "q2.c"]:
                    source = sent / "Ana_101_assignsubmission_file" / question
                    archive.write(source, f"turma/{name}/{question}")

        def grades(submissions, *flags):
            words = ["Lista nº 1/list.toml", f"Lista nº 1/{submissions}", "--cases", "12", *flags]
            students = self.home.data("mark", *words, "--unconfined")["students"]
            return {it["name"]: "?" if it["pending"] else it["grade"] == 10 for it in students}

        expected = {"Ana": True, "Bia": False, "Caio": "?"}
        self.assertEqual(grades("Entregas da manhã", "--html", "página.html"), expected)
        expected.update(dict.fromkeys(["Con", "Quem?", "ZÉ", "Zé"], True))
        self.assertEqual(grades("turma.zip", "--feedback", "comentários"), expected)
        self.assertIn("10 of 10", (self.home.path / "comentários/_Con.txt").read_text("utf-8"))
