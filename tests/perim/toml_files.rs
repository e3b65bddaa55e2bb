//! Every file of perim's that people write in TOML is read alike.

use serde_json::json;

use crate::support::{Home, has};

#[test]
fn a_list_and_an_exercise_typed_in_a_word_processor_on_windows_are_read_as_meant() {
    if !has("python3", "a list of exercises") {
        return;
    }
    let home = Home::new();
    let double = "print(2 * int(input()))";
    home.write("sum/new/right.py", double);
    home.write(
        "sum/exercise.toml",
        "title\u{a0}= “Dobro”\nsolution = \"new\\right.py\"\ninput = '{{ integer(1, 99) }}'\ntolerance = 0,01",
    );
    let first = "[[question]]\nexercise = \"sum\\exercise.toml\"\npoints = 2,5\nfiles = “q1”";
    home.write("list.toml", format!("{first}\n[[question]]\nexercise = ‘digits’\npoints = \"10\""));
    home.write("class/ana/q1.py", double);
    let ana = &home.data("mark list.toml class --cases 4")["students"][0];
    // 2.5 points of 12.5, out of 10.
    assert_eq!([&ana["grade"], &ana["questions"][0]["title"]], [&json!(2.0), &json!("Dobro")]);
}

#[test]
fn a_fault_is_told_in_the_readers_language_in_every_kind_of_file() {
    let home = Home::after("plugin new jar");
    home.write("list.toml", "[[question]]\nexercise = digits");
    home.write("one.toml", "solution = 'a.c'\ntitle = Soma");
    home.write("jar/plugin.toml", "protocol = 1\nname = jar");
    for (command, code) in
        [("mark list.toml .", 2), ("exercise test one.toml", 2), ("plugin add jar", 3)]
    {
        home.run(&["--lang", "pt-BR", "-e", command])
            .fails(code, "linha 2: texto precisa de aspas");
    }
    home.write("data/config.toml", "lang = 'pt-BR'\ncolor = never");
    home.exec("modules").fails(0, "linha 2: texto precisa de aspas");
}

#[test]
fn a_config_counts_in_spite_of_a_comment_in_cp1252_and_is_not_rewritten() {
    let home = Home::new();
    let config = b"[aliases]\n# configura\xe7\xe3o\np = 'heap push 7'\n";
    home.write("data/config.toml", config);
    home.exec("p").fails(0, "config.toml, line 2: this is not UTF-8");
    home.exec("config set color never").fails(3, "line 2");
    assert_eq!((home.jobs(), home.read("data/config.toml")), (vec![7], config.to_vec()));

    home.write("data/config.toml", "[aliases]\np\u{a0}= “heap push 8”\n");
    home.exec("config set color never; p").ok();
    assert_eq!(home.jobs(), [7, 8]);
}

#[test]
fn a_manifest_may_name_its_program_with_a_backslash() {
    if !has("python3", "a plug-in") {
        return;
    }
    let home = Home::after("plugin new jar");
    home.write("jar/src/the.py", home.read("jar/main.py"));
    home.write("jar/src/wire.py", home.read("jar/wire.py"));
    let manifest = String::from_utf8(home.read("jar/plugin.toml")).unwrap();
    home.write("jar/plugin.toml", manifest.replace("main.py", "src\\the.py"));
    assert!(home.exec("plugin add jar; jar add 41").ok().contains("41"));
}
