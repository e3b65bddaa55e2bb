//! A language that is installed under the home folder works, and opens up nothing beside it.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::Value;

use super::{JAVA, PYTHON, check, code, data, shown, worked};
use crate::support::{Home, Ran};

/// Judges with this folder of the home first on the `PATH`.
fn check_with(home: &Home, bin: &str, args: &[&str]) -> Value {
    let path = format!("{}:{}", shown(home, bin), std::env::var("PATH").unwrap());
    data(check(home, args).env("PATH", path).env("HOME", home.path("")))
}

/// A virtual environment, in which alone the module `adding` is installed.
fn environment(home: &Home, folder: &str, flags: &[&str]) {
    let args = [&["-m", "venv", "--without-pip", folder], flags].concat();
    Ran::of(&mut home.command_of("python3", &args), b"").ok();
    let version = fs::read_dir(home.path(folder).join("lib")).unwrap().next().unwrap().unwrap();
    let module = "def add(line): return sum(map(int, line.split()))";
    fs::write(version.path().join("site-packages/adding.py"), module).unwrap();
    home.write("ana.py", "import adding\nprint(adding.add(input()))");
}

#[test]
fn a_virtual_environment_in_the_folder_of_the_grades() {
    let Some(home) = PYTHON.course() else { return };
    environment(&home, "course", &[]);
    assert_eq!(check_with(&home, "course/bin", &["ana.py"])["verdict"], "pass");
    assert_eq!(check_with(&home, "course/bin", &["--", "python3", "ana.py"])["verdict"], "pass");
    assert_eq!(code(&Ran::of(&mut check(&home, &["ana.py"]), b"")), "missing-module");

    home.write("course/grades.csv", "10");
    let orders =
        ["pyvenv.cfg", "grades.csv"].map(|it| format!("read {}/{it}", shown(&home, "course")));
    PYTHON.hand_in(&home, "bia", &orders);
    assert_eq!(worked(&check_with(&home, "course/bin", &["bia"])), orders[..1]);
}

#[test]
fn a_version_manager_that_reads_the_users_settings() {
    let Some(home) = PYTHON.course() else { return };
    environment(&home, ".pyenv/versions/3", &["--copies"]);
    home.write(".pyenv/version", "3");
    let shim = "#!/bin/sh\nexec ~/.pyenv/versions/$(cat ~/.pyenv/version)/bin/python3 \"$@\"";
    home.write(".pyenv/shims/python3", shim);
    let runnable = fs::Permissions::from_mode(0o755);
    fs::set_permissions(home.path(".pyenv/shims/python3"), runnable).unwrap();
    assert_eq!(check_with(&home, ".pyenv/shims", &["ana.py"])["verdict"], "pass");
}

#[test]
fn a_jdk_under_the_home_folder() {
    let Some(home) = JAVA.course() else { return };
    let settings = Ran::of(&mut home.command_of("java", &["-XshowSettings", "-version"]), b"").err;
    let jdk = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = ")).unwrap();
    fs::create_dir(home.path("jdk")).unwrap();
    for part in ["bin", "conf", "lib", "release"].map(|part| Path::new(jdk).join(part)) {
        // Debian's has a link that leads nowhere, for which `cp` fails after copying the rest.
        Ran::of(&mut home.command_of("cp", &["-RL", part.to_str().unwrap(), "jdk"]), b"");
    }
    let is_mine = format!("System.getProperty(\"java.home\").equals(\"{}\")", shown(&home, "jdk"));
    let main = format!(
        "public static void main(String[] words) {{ if ({is_mine}) System.out.print(848484); }}"
    );
    home.write("Main.java", format!("class Main {{ {main} }}"));
    assert_eq!(check_with(&home, "jdk/bin", &["Main.java"])["verdict"], "pass");
}
