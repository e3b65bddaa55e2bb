"""The licences of all that is linked into the executable. Run as a script, it gives the page's."""

from __future__ import annotations

import json
import re
import subprocess
import sys
from pathlib import Path

RULE = "\n" + "-" * 79 + "\n"
IS_NOTICE = re.compile("licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)
HEADING = """perim is built with the software below, each under its own terms.

The Rust standard library: MIT OR Apache-2.0, copyright the Rust Project contributors.
"""
MINGW = """The MinGW-w64 runtime, and GCC's under its Runtime Library Exception: see the end.
"""
PYODIDE = """Pyodide, unchanged: MPL-2.0, with its source at https://github.com/pyodide/pyodide
It holds CPython: PSF-2.0, copyright the Python Software Foundation.
"""
XTERM_TERMS = Path(__file__).parent.parent / "web/node_modules/@xterm/xterm/LICENSE"
MINGW_TERMS = Path("/usr/share/doc/mingw-w64-common/copyright")


def cargo(*words: str) -> str:
    return subprocess.check_output(["cargo", *words, "--locked"], encoding="utf-8")


def notices(target: str, package: str = "perim") -> str:
    chosen = [f"--package={package}", f"--target={target}"]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *chosen)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))
    is_mingw = target.endswith("windows-gnu")
    listing = HEADING + (MINGW if is_mingw else "")
    users_of: dict[str, list[str]] = {}
    for crate in metadata["packages"]:
        if crate["source"] is None or (crate["name"], f"v{crate['version']}") not in linked:
            continue
        name = f"{crate['name']} {crate['version']}"
        authors = ", ".join(crate["authors"]) or "its contributors"
        listing += f"{name}: {crate['license']}, by {authors}. {crate['repository'] or ''}\n"
        for file in sorted(Path(crate["manifest_path"]).parent.iterdir()):
            if file.is_file() and IS_NOTICE.match(file.name):
                users_of.setdefault(file.read_text("utf-8", "replace").strip(), []).append(name)
    if is_mingw:
        users_of[MINGW_TERMS.read_text("utf-8")] = ["MinGW-w64"]
    texts = [f"{', '.join(users)}:\n\n{text}\n" for text, users in users_of.items()]
    return RULE.join([listing, *texts])


if __name__ == "__main__":
    xterm = f"xterm.js and its WebGL add-on:\n\n{XTERM_TERMS.read_text('utf-8')}"
    texts = [notices("wasm32-unknown-unknown", "perim-page"), xterm, PYODIDE]
    sys.stdout.buffer.write(RULE.join(texts).encode("utf-8-sig"))
