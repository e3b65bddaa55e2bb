//! Copies, zips and git.

use std::collections::BTreeSet;
use std::fs;
use std::io::{Cursor, Write};
use std::os::unix::fs::{PermissionsExt, symlink};

use perim_api::Dice;
use serde_json::json;
use zip::write::SimpleFileOptions;

use super::edit;
use super::versions::write_version_2;
use crate::support::{Home, Ran, has, scale};

fn git(home: &Home, line: &str) -> String {
    let settings = "-C jar -c user.name=Ana -c user.email=ana@example.org -c core.excludesFile=";
    let words: Vec<_> = settings.split(' ').chain(line.split(' ')).collect();
    let ran = Ran::of(&mut home.command_of("git", &words), b"");
    assert_eq!(ran.code, Some(0), "{ran:#?}");
    ran.out
}

fn statuses(home: &Home) -> Vec<String> {
    let plugins = home.data("plugin update")["plugins"].take();
    plugins.as_array().unwrap().iter().map(|it| it["status"].as_str().unwrap().into()).collect()
}

#[test]
fn a_copy_and_a_pack_keep_links_and_run_bits_and_leave_out_what_is_ignored() {
    let home = Home::after("plugin new jar");
    home.write("jar/.gitignore", "*.log\nbuild/\n");
    for file in [".env", "a.log", "build/junk", "build/program", "tools/go.sh"] {
        home.write(&format!("jar/{file}"), "text");
    }
    edit(&home, "jar/plugin.toml", "\"main.py\"", "\"main.py\", \"build/program\"");
    fs::set_permissions(home.path("jar/tools/go.sh"), PermissionsExt::from_mode(0o755)).unwrap();
    symlink("../main.py", home.path("jar/tools/rules")).unwrap();
    symlink(home.path("jar/wire.py"), home.path("jar/tools/wire")).unwrap();
    assert_eq!(home.data("plugin pack jar")["path"], "jar-0.1.0.zip");
    for source in ["jar", "jar-0.1.0.zip"] {
        home.exec(&format!("plugin add {source}")).ok();
        let copy = home.path("data/plugins/jar");
        let present =
            [".env", "a.log", "build/junk", "build/program"].map(|it| copy.join(it).exists());
        assert_eq!(present, [false, false, false, true], "{source}");
        assert!(copy.join("tools/go.sh").metadata().unwrap().permissions().mode() & 0o100 != 0);
        for (link, file) in [("tools/rules", "main.py"), ("tools/wire", "wire.py")] {
            assert_eq!(
                copy.join(link).canonicalize().unwrap(),
                copy.join(file).canonicalize().unwrap()
            );
        }
        home.exec("plugin remove jar").ok();
    }
    symlink("../jar-0.1.0.zip", home.path("jar/out")).unwrap();
    home.exec("plugin add jar").fails(1, "“out” leads outside");
}

#[test]
fn a_pack_leaves_out_just_what_git_ignores() {
    if !has("git", "what git ignores") {
        return;
    }
    let (home, mut dice) = (Home::after("plugin new jar"), Dice::new(1, "ignore"));
    git(&home, "init -q");
    for folder in ["", "a/", "a/b/", "b/", "b/a/a/"] {
        for file in ["x", "x.o", "yx", "z z"] {
            home.write(&format!("jar/{folder}{file}"), "");
        }
    }
    let parts = ["a", "b", "x", "*.o", "*x", "?x", "**", "[a-b]", "[!a]", "x*", "z\\ z", "a", "b"];
    for _ in 0..scale(40, 2_000) {
        let mut rule = || {
            let path: Vec<_> = (0..=dice.below(3)).map(|_| *dice.pick(&parts).unwrap()).collect();
            let before = dice.pick(&["", "", "/", "!", "!/"]).unwrap();
            format!("{before}{}{}\n", path.join("/"), dice.pick(&["", "", "/", " "]).unwrap())
        };
        let rules =
            [[rule(), rule(), rule(), "!/*.py\n!/*.toml".into()].concat(), rule() + &rule()];
        home.write("jar/.gitignore", &rules[0]);
        home.write("jar/a/.gitignore", &rules[1]);
        let listed = home.data("plugin pack jar")["files"].take();
        let listed = listed.as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        let packed: BTreeSet<_> = listed.filter(|it| home.path("jar").join(it).is_file()).collect();
        assert_eq!(
            packed,
            git(&home, "ls-files -o --exclude-standard").lines().collect(),
            "{rules:?}"
        );
    }
}

#[test]
fn the_users_and_the_repositorys_rules_count_however_they_were_saved() {
    let home = Home::after("plugin new jar");
    home.write("gitconfig", format!("[core]\nexcludesFile = {}", home.path("mine").display()));
    home.write("mine", "*.pem\n");
    home.write(".git/info/exclude", "draft\n");
    home.write("jar/.gitignore", b"\xef\xbb\xbfa.log\r\n# configura\xe7\xe3o\r\ntoken\r\n");
    for file in ["key.pem", "draft", "a.log", "token", "outer"] {
        home.write(&format!("jar/{file}"), "");
    }
    let packed = |rules: &[u8]| {
        home.write(".gitignore", rules);
        let mut pack = home.command(&["--json", "plugin", "pack", "jar"]);
        let ran = Ran::of(pack.env("GIT_CONFIG_GLOBAL", home.path("gitconfig")), b"");
        ran.objects()[0]["data"]["files"].take()
    };
    let own = json!([".gitignore", "main.py", "plugin.toml", "wire.py"]);
    assert_eq!(packed(b"# \xe7\nouter"), own);
    assert!(packed(b"*").as_array().unwrap().contains(&json!("wire.py")));
}

#[test]
fn a_zip_that_leads_out_or_is_too_large_is_refused_and_nothing_is_written() {
    let home = Home::after("plugin new jar");
    let zipped = |file: &str, links: &[(&str, &str)]| {
        let (mut zip, options) =
            (zip::ZipWriter::new(Cursor::new(Vec::new())), SimpleFileOptions::default());
        for name in ["plugin.toml", file] {
            zip.start_file(name, options).unwrap();
            zip.write_all(&home.read("jar/plugin.toml")).unwrap();
        }
        for (link, target) in links {
            zip.add_symlink(*link, *target, options).unwrap();
        }
        zip.finish().unwrap().into_inner()
    };
    let claiming = |size: u32| {
        let mut bytes = zipped("a", &[]);
        let last_entry = bytes.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
        bytes[last_entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
        bytes
    };
    let outside = home.path("outside");
    let outside = outside.to_str().unwrap();
    for (bytes, code, cause) in [
        (zipped("../outside", &[]), 1, "leads outside"),
        (zipped(outside, &[]), 1, "leads outside"),
        (zipped("a", &[("link", outside)]), 1, "leads outside"),
        (zipped("a", &[("b/link", "../../outside")]), 1, "leads outside"),
        (zipped("a", &[("here", "."), ("link", "here/..")]), 1, "leads outside"),
        (zipped("a", &[("here", "."), ("here/link", "..")]), 1, "leads outside"),
        (claiming(257 << 20), 1, "256 MiB"),
        (claiming(10), 3, "damaged"),
        (b"text".to_vec(), 3, "not a zip"),
    ] {
        home.write("bad.zip", bytes);
        home.exec("plugin add bad.zip").fails(code, cause);
        assert!(!home.path("data/plugins").exists() && !home.path("outside").exists());
    }
}

#[test]
fn an_update_takes_the_latest_pack_beside_the_first() {
    let script = "plugin new jar; plugin pack jar; plugin add jar-0.1.0.zip; jar add 5";
    let Some(home) = has("python3", "an update").then(|| Home::after(script)) else { return };
    assert_eq!(statuses(&home), ["current"]);
    write_version_2(&home, "next", "return {'coins': state}");
    home.exec("plugin pack next").ok();
    edit(&home, "next/plugin.toml", "2.0.0", "10.0.0");
    home.exec("plugin pack next").ok();
    assert_eq!(statuses(&home), ["updated"]);
    assert_eq!(home.data("plugin info jar")["version"], "10.0.0");
    assert_eq!(home.data("jar count"), json!({"count": 5}));
}

#[test]
fn a_git_url_is_fetched_and_updated_and_is_only_ever_text() {
    if !has("python3", "an update") || !has("git", "an update") {
        return;
    }
    let home = Home::after("plugin new jar");
    for line in ["init -q", "add .", "commit -qm one"] {
        git(&home, line);
    }
    let url = format!("file://{}", home.path("jar").display());
    home.exec(&format!("plugin add {url}; jar add 5")).ok();
    assert!(!home.path("data/plugins/jar/.git").exists());
    write_version_2(&home, "jar", "return {'coins': state}");
    assert_eq!(statuses(&home), ["current"]);
    edit(&home, "jar/plugin.toml", "# needs = [\"network\", \"files\", ", "needs = [");
    git(&home, "commit -qam two");
    home.exec("plugin update jar").fails(1, "plugin update jar --allow environment");
    assert_eq!(home.data("plugin update --allow environment; jar add 1")["count"], 6);

    let mark = home.path("ran");
    let mark = mark.display();
    for url in [
        format!("--upload-pack=touch {mark} #://"),
        format!("ext::touch {mark} ://"),
        format!("{url}; touch {mark}"),
    ] {
        home.exec(&format!("plugin add -- '{url}'")).fails(3, "could not be fetched");
        assert!(!home.path("ran").exists(), "{url}");
    }
}
