//! A Python case runs in a fork of a warm interpreter, and must not be able to tell.

use super::judged;
use crate::support::{Home, Ran};

fn course() -> Home {
    let home = Home::new();
    home.write("solution.py", "print(int(input()) + 1)");
    home.write(
        "next.toml",
        "title = 'Next'\nsolution = 'solution.py'\ninput = '{{ integer(1, 99) }}'",
    );
    home
}

#[test]
fn no_case_sees_what_another_left_or_a_file_of_the_server() {
    let home = course();
    let source = "import builtins, os, sys, tempfile
places = ['left', os.path.expanduser('~/home'), tempfile.gettempdir() + '/temporary']
seen = hasattr(builtins, 'left') or 'LEFT' in os.environ or any(map(os.path.exists, places))
seen = seen or any(os.path.exists(f'/dev/fd/{number}') for number in range(3, 99))
builtins.left = os.environ['LEFT'] = 'x'
for place in places: open(place, 'w').close()
print(-1 if seen else int(input()) + 1)";
    home.write("main.py", source);
    assert_eq!(judged(&home, &["next.toml", "--cases", "20", "main.py"])["verdict"], "pass");
}

#[test]
fn a_fork_prints_and_ends_as_a_new_interpreter_does() {
    for source in [
        "import sys\nprint(__name__, sys.argv == [__file__], sorted(globals().keys() - {'__cached__'}))",
        "import struct\nprint(struct.mine)",
        "import atexit\natexit.register(print, 'last')\nprint('first', end=' ')",
        "class A:\n  def __del__(self): print('gone')\na = A()",
        "out = open(1, 'w')\nout.write('never flushed')",
        "import threading\nthreading.Timer(0.1, print, ['late']).start()",
        "print(open('/dev/stdin').read() != '', 'ação')",
        "import os\nif os.fork(): os.wait(); print('parent')\nelse: print('child')",
        "def fail(): 1 / 0\nprint('before')\nfail()",
        "import sys\nprint('out')\nsys.exit('farewell')",
        "print('out')\nexit()",
    ] {
        let home = course();
        home.write("ana/main.py", source);
        home.write("ana/struct.py", "mine = 'my own'");
        let args = ["next.toml", "--strict", "--cases", "1", "ana/main.py"];
        let report = judged(&home, &args);
        let main = home.path("ana/main.py");
        let mut afresh =
            home.command_of("sh", &["-c", "echo 1 | python3 \"$0\"", main.to_str().unwrap()]);
        let afresh = Ran::of(afresh.env_remove("PYTHONUNBUFFERED"), b"");
        let errors = afresh.err.replace(home.path("ana/").to_str().unwrap(), "");
        let found = ["actual", "stderr"].map(|key| report[key].as_str().unwrap());
        assert_eq!(found, [afresh.out, errors], "{source}");
        assert_eq!(report["verdict"] == "crash", afresh.code != Some(0), "{source}");
    }
}

#[test]
fn a_python_that_cannot_serve_is_started_for_each_case() {
    let home = course();
    Ran::of(&mut home.command_of("python3", &["-m", "venv", "--without-pip", "bare"]), b"").ok();
    let version = std::fs::read_dir(home.path("bare/lib")).unwrap().next().unwrap().unwrap().path();
    let hide = "import sys; sys.modules['ctypes'] = None";
    std::fs::write(version.join("site-packages/no_ctypes.pth"), hide).unwrap();
    home.write(
        "main.py",
        "import sys, time\ntime.sleep(9)\nprint(sys.modules['ctypes'] or int(input()) + 1)",
    );
    let path = format!("{}:{}", home.path("bare/bin").display(), std::env::var("PATH").unwrap());
    let mut check = home.command(&["check", "next.toml", "--cases", "5", "main.py"]);
    Ran::of(check.env("PATH", path), b"").ok();
}
