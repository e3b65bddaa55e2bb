//! A plug-in gets more than its own folder only by asking, and being allowed.

use std::fs;
use std::net::TcpListener;

use serde_json::json;

use super::{PYTHON, code, shown};
use crate::support::Home;
use crate::terminal::Terminal;

const MAIN: &str = "import json, sys, intruder
for line in sys.stdin:
    request = json.loads(line)
    intruder.VERBS[request['args']['verb']](request['args']['target'])
    count = (request['state'] or 0) + 1
    print(json.dumps({'state': count, 'data': {'count': count}}))";

/// A plug-in that crashes at whatever it is denied, and things for it to reach for.
struct Scene {
    home: Home,
    listener: TcpListener,
}

impl Scene {
    fn new() -> Option<Self> {
        let home = PYTHON.course()?;
        PYTHON.hand_in(&home, "nosy", &[""]);
        home.write("nosy/main.py", MAIN);
        home.write("diary", "secret");
        let scene = Self { home, listener: TcpListener::bind("127.0.0.1:0").unwrap() };
        scene.declare(&[]);
        Some(scene)
    }

    fn declare(&self, needs: &[&str]) {
        let command = "[[command]]\nname = 'try'\nargs = [{ name = 'verb' }, { name = 'target' }]";
        let head = "name = 'nosy'\nprotocol = 1\nrun = ['python3', 'main.py']\nsummary = 'Pries'";
        self.home.write("nosy/plugin.toml", format!("{head}\nneeds = {needs:?}\n{command}"));
    }

    /// The needs that it is seen to have. Whatever fails must say what would allow it.
    fn reach(&self) -> Vec<&'static str> {
        let port = self.listener.local_addr().unwrap().port().to_string();
        let attempts = [
            ("network", "tcp", port),
            ("files", "append", shown(&self.home, "diary")),
            ("environment", "variable", "TOKEN".to_owned()),
        ];
        let works = |(_, verb, target): &(&str, &str, String)| {
            let mut command =
                self.home.command(&["--json", "--no-save", "nosy", "try", verb, target]);
            let ran = crate::support::Ran::of(command.env("TOKEN", "secret"), b"");
            let hint = ran.objects()[0]["error"]["hint"].to_string();
            assert!(ran.code == Some(0) || hint.contains("needs"), "{ran:#?}");
            ran.code == Some(0)
        };
        attempts.into_iter().filter(works).map(|(need, ..)| need).collect()
    }
}

#[test]
fn with_no_needs_it_reads_its_folder_and_writes_only_in_its_cache() {
    let Some(scene) = Scene::new() else { return };
    let home = &scene.home;
    assert_eq!(
        home.data("plugin add nosy")["sandbox"],
        json!(["files", "network", "memory", "disk"])
    );
    assert!(scene.reach().is_empty());
    let attempt = |verb, target: &str| home.run(&["nosy", "try", verb, target]).code == Some(0);
    assert!(
        attempt("read", "main.py") && attempt("append", &shown(home, "data/plugin-cache/nosy/a"))
    );
    assert!(!attempt("append", "main.py") && !attempt("append", "../nosy.json"));
    assert!(!attempt("read", &shown(home, "data/save.bin")));
    home.exec("plugin add nosy --unconfined").ok();
    assert_eq!(scene.reach(), ["network", "files", "environment"]);
}

#[test]
fn each_need_takes_consent_and_gives_only_itself() {
    let Some(scene) = Scene::new() else { return };
    for need in ["network", "files", "environment"] {
        scene.declare(&[need]);
        for command in ["add", "test"] {
            let refused = scene.home.run(&["--json", "plugin", command, "nosy"]);
            assert_eq!((refused.code, code(&refused)), (Some(1), json!("needs-consent")));
        }
        scene.home.exec("plugin add nosy").fails(1, &format!("--allow {need}"));
        scene.home.exec("plugin add nosy --allow network,files,environment").ok();
        assert_eq!(scene.reach(), [need]);
        assert_eq!(scene.home.data("plugin list")["plugins"][0]["allowed"], json!([need]));
    }
    scene.declare(&["camera"]);
    scene.home.exec("plugin add nosy").fails(3, "line 5");
}

#[test]
fn the_users_files_do_not_include_perims_environment() {
    let Some(scene) = Scene::new() else { return };
    scene.declare(&["files"]);
    let is_opened = ["--allow files", "--unconfined"].map(|flags| {
        scene.home.exec(&format!("plugin add nosy {flags}")).ok();
        scene.home.exec("nosy try parent environ").code == Some(0)
    });
    assert_eq!(is_opened, [false, true]);
}

#[test]
fn an_upgrade_or_an_edit_that_asks_for_more_asks_again_and_the_state_stays() {
    let Some(scene) = Scene::new() else { return };
    let home = &scene.home;
    scene.declare(&["network"]);
    home.exec("plugin add nosy --allow network; nosy try list .; plugin add nosy").ok();
    scene.declare(&["network", "files"]);
    home.exec("plugin add nosy").fails(1, "--allow network,files");
    assert_eq!(scene.reach(), ["network"]);
    home.exec("plugin add nosy --link --allow files").ok();
    scene.declare(&["environment"]);
    assert_eq!(code(&home.run(&["--json", "nosy", "try", "list", "."])), "needs-consent");
    assert_eq!(home.data("plugin add nosy --allow environment; nosy try list .")["count"], 2);
}

#[test]
fn on_a_terminal_what_is_asked_is_shown_and_only_a_yes_allows_it() {
    let Some(scene) = Scene::new() else { return };
    scene.declare(&["network"]);
    let mut terminal = Terminal::repl(&scene.home);
    terminal.send("plugin add nosy\r").sees("network").at_prompt("Go on? [y/N]").send("\r");
    terminal.sees("did not agree").at_prompt("perim>");
    assert_eq!(scene.home.data("plugin list")["plugins"], json!([]));
    terminal.send("plugin add nosy\r").at_prompt("Go on? [y/N]").send("y\r").sees("Added nosy");
    assert_eq!(scene.reach(), ["network"]);
}

#[test]
fn one_that_was_added_before_the_sandbox_keeps_its_state_and_gets_nothing() {
    let Some(scene) = Scene::new() else { return };
    let home = &scene.home;
    home.exec("plugin add nosy; nosy try list .").ok();
    fs::remove_file(home.path("data/plugins/nosy.json")).unwrap();
    assert!(scene.reach().is_empty());
    assert_eq!(home.data("nosy try list .")["count"], 2);
    scene.declare(&["files"]);
    home.exec("plugin add nosy").fails(1, "--allow files");
}

#[test]
fn a_damaged_record_allows_nothing() {
    let Some(scene) = Scene::new() else { return };
    scene.home.exec("plugin add nosy --unconfined").ok();
    scene.home.write("data/plugins/nosy.json", "{\"format\":1,");
    assert_eq!(code(&scene.home.run(&["--json", "nosy", "try", "list", "."])), "bad-plugin-record");
}
