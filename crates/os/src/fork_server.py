"""The Python end of the fork server. fork_server.rs describes the messages.

No student's code ever runs in this process, so every fork starts from the same clean state.
"""

import sys

LOADED_AT_START = set(sys.modules)

import _socket
import atexit
import ctypes
import gc
import os

# A script may bring its own module of the same name as one of these.
for name in set(sys.modules) - LOADED_AT_START:
    del sys.modules[name]

SYS_CLONE, CLONE_FLAGS, SYS_LANDLOCK_RESTRICT_SELF = map(int, sys.argv[1:])
MAX_REQUEST_BYTES = 1 << 20
PYTHON = ctypes.pythonapi
SYSCALL, BEFORE_FORK = PYTHON.syscall, PYTHON.PyOS_BeforeFork
IN_PARENT, IN_CHILD = PYTHON.PyOS_AfterFork_Parent, PYTHON.PyOS_AfterFork_Child


def syscall(number: int, argument: int) -> int:
    return int(SYSCALL(*map(ctypes.c_long, [number, argument, 0, 0, 0, 0])))


def serve() -> str:
    """Returns only in a fork, confined, with the script that it is to run."""
    control = _socket.socket(fileno=0)
    gc.freeze()
    control.send(b"%d" % os.getpid())
    while True:
        request, attached, _, _ = control.recvmsg(MAX_REQUEST_BYTES, 64)
        if not request:
            os._exit(0)
        files = list(memoryview(attached[0][2]).cast("i"))
        # `os.fork` cannot make it perim's child, which it must be for perim to wait for it.
        BEFORE_FORK()
        pid = syscall(SYS_CLONE, CLONE_FLAGS)
        if pid == 0:
            IN_CHILD()
            try:
                return enter(request, files, control)
            except BaseException:  # noqa: BLE001 - nothing may run half confined
                control.send(b"0")
                os._exit(1)
        IN_PARENT()
        for file in files:
            os.close(file)
        if pid < 0:
            control.send(b"0")


def enter(request: bytes, files: "list[int]", control: _socket.socket) -> str:
    count, folder, script, *variables = os.fsdecode(request).split("\0")
    stdin, stdout, stderr, *rulesets = files
    os.setpgid(0, 0)
    if len(files) != int(count) or any(syscall(SYS_LANDLOCK_RESTRICT_SELF, it) for it in rulesets):
        raise PermissionError
    os.chdir(folder)
    for variable in variables:
        key, _, value = variable.partition("=")
        os.environ[key] = value
    control.send(b"%d" % os.getpid())
    control.detach()
    for number, file in enumerate([stdin, stdout, stderr]):
        os.dup2(file, number)
    for file in files:
        os.close(file)
    for stream in filter(None, [sys.__stdin__, sys.__stdout__]):
        stream.reconfigure(line_buffering=stream.isatty())
    return script


def run(script: str) -> int:
    """As `python SCRIPT` would. Returns the exit code."""
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=script, __builtins__=sys.modules["builtins"], __annotations__={})
    sys.argv, sys.path[0] = [script], os.path.dirname(script)
    try:
        with open(script, "rb") as source:
            code = compile(source.read(), script, "exec")
        exec(code, vars(main))  # noqa: S102 - running it is the job
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 0xFF
        print(stop.code, file=sys.stderr)
    except BaseException as error:  # noqa: BLE001 - shown as the interpreter would
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
    else:
        return 0
    return 1


def finish() -> None:
    """Those steps of the interpreter's exit that a script can notice. The rest take far longer."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for name in set(sys.modules) - LOADED_AT_START | {"__main__"}:
        sys.modules.pop(name, None)
    gc.collect()
    for stream in [sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__]:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


exit_code = run(serve())
try:
    finish()
finally:
    os._exit(exit_code)
