"""Writes link/startup.ld: the functions that a short command runs, to be linked side by side.

    CARGO_PROFILE_RELEASE_STRIP=none cargo build --release
    python3 link/order.py target/release/perim

It needs valgrind and nm. A list that has grown stale only makes the start a little slower.
"""
import re, subprocess, sys, tempfile
from collections import Counter
from pathlib import Path

# A generic function's copies share its name, and too many would thin the rest out again.
MAX_BYTES_OF_A_NAME = 40_000
CONFIG = "lang = 'en'\ncolor = 'auto'\nedit_mode = 'vi'\n[aliases]\np = 'heap push'\n[keys]\nh = 'left'\n"

perim = sys.argv[1]
unhashed = lambda symbol: re.sub(r"17h[0-9a-f]{16}E.*|\.llvm\.\d+$", "", symbol)
sizes = Counter()
for line in subprocess.check_output(["nm", "-S", perim], text=True).splitlines():
    if len(fields := line.split()) == 4 and fields[2] in "tT":
        sizes[unhashed(fields[3])] += int(fields[1], 16)

names = {}
with tempfile.TemporaryDirectory() as data:
    subprocess.run([perim, "--data-dir", data, "heap", "push", "1"], check=True, capture_output=True)
    for config, command in [(None, "heap peek"), (None, "heap push 7"), (CONFIG, "heap peek"), (None, "--json heap peek")]:
        if config:
            Path(data, "config.toml").write_text(config)
        trace = ["valgrind", "--tool=callgrind", "--demangle=no", f"--callgrind-out-file={data}/calls"]
        subprocess.run(["env", f"PERIM_DATA_DIR={data}", *trace, perim, *command.split()], check=True, capture_output=True)
        ran = map(unhashed, re.findall(r"^c?fn=\(\d+\) (_[ZR][^'\n]*)", Path(data, "calls").read_text(), re.M))
        names.update(dict.fromkeys(sorted(name for name in ran if 0 < sizes[name] <= MAX_BYTES_OF_A_NAME)))

# Version 0 of the mangling holds a crate's hash, which changes with the compiler.
pattern = lambda name: name + "17h*" if name.startswith("_ZN") else re.sub(r"Cs\w+?_", "Cs*_", name) + "*"
rows = "".join(f"    *(.text.{pattern(name)} .text.unlikely.{pattern(name)})\n" for name in names)
script = f"/* Written by order.py. */\nSECTIONS {{\n  .text.startup : {{\n{rows}  }}\n}} INSERT BEFORE .text;\n"
Path(__file__).with_name("startup.ld").write_text(script)
