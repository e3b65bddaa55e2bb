use perim_api::host::Catalog;
use perim_api::{Dice, Lang};
use serde::Deserialize;

use super::*;

#[derive(Debug, Default, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields)]
struct Keys {
    title: String,
    points: f64,
    count: u8,
    files: Vec<String>,
    strict: bool,
    question: Vec<Question>,
}

#[derive(Debug, Deserialize, PartialEq)]
struct Question {
    exercise: Spanned<String>,
}

fn read(text: &str) -> Result<Keys, TomlError> {
    TomlFile::decode(text.as_bytes()).parse()
}

#[test]
fn a_slip_with_one_meaning_is_read_as_meant() {
    for (typed, meant) in [
        ("points = 2,5 # a, b", "points = 2.5"),
        ("points = \"2\"", "points = 2.0"),
        ("points = “2,5”", "points = 2.5"),
        ("count = '7'\nstrict = 'True'\ntitle = 2.50", "count = 7\nstrict = true\ntitle = '2.50'"),
        ("title = “Lista d’água”", "title = 'Lista d’água'"),
        ("title = ‘Lista d’água’", "title = 'Lista d’água'"),
        ("title = \"Lista 2”", "title = 'Lista 2'"),
        ("files = [“a”, ‘b’,\n\u{a0} “c”]", "files = ['a', 'b', 'c']"),
        ("\u{a0}title\u{a0}=\u{a0}\"a\u{a0}“b” \\\"\"\u{200b}", "title = 'a\u{a0}“b” \"'"),
        ("title\u{a0}= '''\n“a” = 2,5\u{a0}\n'''", "title = \"“a” = 2,5\u{a0}\\n\""),
        ("title = \"C:\\Users\\ana\\q1\"", "title = 'C:\\Users\\ana\\q1'"),
        ("title = \"sum\\\"", "title = 'sum\\'"),
        (
            "title = “a = 1”\npoints = 0,125\nfiles = [“#”]",
            "title = 'a = 1'\npoints = 0.125\nfiles = ['#']",
        ),
    ] {
        assert_eq!(read(typed), Ok(toml::from_str(meant).unwrap()), "{typed}");
    }
    for name in ["exercise", "test", "new", "big", "first", "row", "q1", "unit", "xyz"] {
        let typed = read(&format!("title = \"sum\\{name}.toml\"")).unwrap().title;
        assert_eq!(as_path(&typed), format!("sum/{name}.toml"));
    }
}

#[test]
fn any_other_fault_has_its_line_and_its_cause_in_both_languages() {
    for (fault, english, portuguese) in [
        ("title = Lista 2", "as in title = \"Lista 2\"", "precisa de aspas"),
        ("title = \"Lista", "not closed", "faltou fechar"),
        ("files = ['a'\n", "not closed", "faltou fechar"),
        ("points = 1,000", "“1,000” cannot be read", "como 1000 ou 2.5"),
        ("points = 'two'", "“points” takes a number such as 2.5, not 'two'", "pede um número"),
        ("points: 2", "a line is key = value", "chave = valor"),
        ("ponts = 2", "the nearest is “points”", "a mais parecida"),
        ("zzz = 2", "the keys are title, points", "as chaves são"),
        ("count = 300", "“count” cannot be 300", "não pode ser"),
        ("count = 2.5", "a whole number", "número inteiro"),
        ("strict = false", "“strict” is given twice", "duas vezes"),
        ("files = 'a'", "as in ['a']", "entre colchetes"),
        ("files = [true]", "“files” takes a text in quotes, not true", "pede um texto"),
        ("[question]", "[[question]]", "colchetes duplos"),
        ("[[question]]", "“exercise” is missing", "falta a chave"),
    ] {
        let error = read(&format!("strict = true\r\n\r{fault}")).unwrap_err();
        for (lang, words) in [(Lang::En, english), (Lang::PtBr, portuguese)] {
            let cause = Catalog::new(lang, &[LOCALE]).text(&error.cause);
            assert!(error.line == 3 && cause.contains(words), "{fault}: {}: {cause}", error.line);
        }
    }
}

#[test]
fn settings_count_in_spite_of_a_line_in_a_legacy_encoding() {
    let (settings, errors) =
        TomlFile::decode(b"a = 'x'\n# configura\xe7\xe3o\n[t]\nb = '\xe9'\nc = 'y'").settings();
    assert_eq!(
        Vec::from_iter(settings.iter().map(|it| (&*it.key, it.line))),
        [("a", 1), ("t.c", 5)]
    );
    assert_eq!(errors, [TomlError { line: 2, cause: msg!("toml-not-utf8") }]);
}

#[test]
fn random_text_keeps_its_lines_and_valid_text_is_never_rewritten() {
    let pieces = [
        "title = ",
        "points = ",
        "files = ",
        "\n",
        "\n",
        "\"",
        "'",
        "“",
        "”",
        "’",
        "'''",
        "\\",
        "[",
        "]",
        "2",
        ",",
        "é",
        "\u{a0}",
        "#",
        "\"a\"",
    ];
    let mut dice = Dice::new(1, "toml");
    for length in (0..12).cycle().take(5_000) {
        let text: String = (0..length).map(|_| *dice.pick(&pieces).unwrap()).collect();
        let file = TomlFile::decode(text.as_bytes());
        let lines = text.split('\n').count();
        assert_eq!(file.text().split('\n').count(), lines, "{text}");
        match toml::from_str::<Keys>(&text) {
            Ok(keys) => assert_eq!((file.text(), file.parse()), (&*text, Ok(keys))),
            Err(_) => {
                assert!(file.parse::<Keys>().err().is_none_or(|it| it.line <= lines), "{text}")
            }
        }
    }
}
