"""Runs a program as `python main.py` would, in an interpreter that is thrown away afterwards."""

import ast
import atexit
import contextlib
import gc
import os
import random
import signal
import sys
import time
import traceback
from pathlib import Path
from types import CodeType, ModuleType
from typing import NoReturn

OUT_OF_TIME = 0x7FFF_0001
# They print, or open a window.
NOT_PRELOADED = {"this", "antigravity"}

compiled: list[CodeType] = []
data_files: list[tuple[Path, Path]] = []


def run_out_of_time(*_: object) -> NoReturn:
    os._exit(OUT_OF_TIME)


def preload(tree: ast.AST, own: set[str]) -> None:
    """Imports the standard modules now, since each takes longer to load than a case to run."""
    for node in ast.walk(tree):
        names = [it.name for it in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module]
        for name in names:
            if name.split(".")[0] in sys.stdlib_module_names - NOT_PRELOADED - own:
                with contextlib.suppress(Exception):
                    __import__(name)


def build(folder: str, main: str, skipped_ms: int) -> None:
    def sleep(seconds: float) -> None:
        if seconds * 1000 > skipped_ms:
            run_out_of_time()

    time.sleep = sleep  # type: ignore[assignment]
    files = [path for path in Path(folder).rglob("*") if path.is_file()]
    sources = [path for path in files if path.suffix.lower() == ".py"]
    data_files.extend((it, it.relative_to(folder)) for it in files if it not in sources)
    for path in sources:
        try:
            text = path.read_text("utf-8")
            code = compile(text, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            os.write(2, "".join(traceback.format_exception_only(error)).encode())
            os._exit(1)
        preload(ast.parse(text), {source.stem for source in sources})
        if path == Path(folder, main):
            compiled.append(code)
    # A collection would have to walk all that is loaded, in every run.
    gc.freeze()


def execute(code: CodeType) -> int:
    main = ModuleType("__main__")
    main.__file__ = code.co_filename
    sys.modules["__main__"] = main
    sys.argv = [code.co_filename]
    sys.path[0] = os.path.dirname(code.co_filename)
    try:
        exec(code, main.__dict__)  # noqa: S102
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return (leaving.code or 0) & 0xFF
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as error:  # noqa: BLE001
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(error.with_traceback(own_frames))
        return 1
    return 0


def run() -> NoReturn:
    streams = [
        open(fd, mode, buffering, "utf-8", errors, closefd=False)  # noqa: SIM115
        for fd, mode, buffering, errors in [
            (0, "r", -1, "strict"),
            (1, "w", -1, "strict"),
            (2, "w", 1, "backslashreplace"),
        ]
    ]
    for name, stream in zip(["stdin", "stdout", "stderr"], streams, strict=True):
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    for source, copy in data_files:
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(source.read_bytes())
    random.seed()
    status = execute(compiled[0])
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(Exception):
            stream.flush()
    os._exit(status)


signal.signal(signal.SIGXCPU, run_out_of_time)
atexit._clear()
# It holds this module's names while the program has its place.
runner = sys.modules["__main__"]
