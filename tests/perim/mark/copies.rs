//! Leads on copies.

use super::*;

/// Code that changes nothing, and is long enough to be a lead.
pub fn working(seed: u64, statements: usize) -> String {
    let mut dice = perim_api::Dice::new(seed, "working");
    let mut pick = |options: &[&'static str]| *dice.pick(options).unwrap();
    let statement = |_| {
        let [x, y, z] = [(); 3].map(|()| pick(&["a", "b", "m", "n"]));
        let [test, sign] = [pick(&["<", ">", "=="]), pick(&["+", "-", "/"])];
        format!("if ({x} {test} {y}) {} = {z} {sign} {};\n", pick(&["m", "n"]), pick(&["2", "3"]))
    };
    format!("{{ int m = 0, n = 0; {} }}", String::from_iter((0..statements).map(statement)))
}

#[test]
fn a_renamed_copy_is_a_lead_and_costs_nothing() {
    let Some(home) = course() else { return };
    let original = r#"int total = 0, parts[2] = {a, b};
        for (int index = 0; index < 2; index++) {
            int step = parts[index] > 0 ? 1 : -1;
            while (parts[index] != 0) { total = total + step; parts[index] -= step; }
        }
        if (total > 1000 || total < -1000) { puts("Too large"); } else { printf("Sum: %d", total); }"#;
    let renamed =
        [("total", "t"), ("parts", "v"), ("index", "i"), ("Sum", "Deu"), (" = ", "=\n\t")];
    let copy = renamed.iter().fold(original.to_owned(), |code, (from, to)| code.replace(from, to));
    let copy = format!("/* Meu */ {}", copy.replace("{ puts", "puts").replace("} else", "else"));
    for (name, code) in [("ana", original), ("bia", SUM), ("caio", SUM), ("davi", &copy)] {
        home.write(&format!("class/{name}.c"), c(code));
    }
    let data = mark(&home, "sum.toml class");
    assert_eq!(
        data["similar"],
        json!([{"names": ["ana", "davi"], "participants": [null, null], "share": 1.0, "exercises": ["sum.toml"]}])
    );
    assert_eq!(each(&data["students"], "/grade"), json!([10.0, 10.0, 10.0, 10.0]));
}

#[test]
fn a_template_that_four_of_ten_use_is_no_lead() {
    let Some(home) = course() else { return };
    for student in 0..10 {
        let given = if student < 4 { working(99, 60) } else { String::new() };
        home.write(&format!("class/{student}.c"), c(&(given + &working(student, 3) + SUM)));
    }
    assert_eq!(mark(&home, "sum.toml class")["similar"], json!([]));
}

#[test]
fn starter_code_that_the_list_names_is_no_lead_and_no_student() {
    let Some(home) = course() else { return };
    home.write("class/start.c", c(&working(99, 60)));
    for (name, own) in [("ana", 1), ("bia", 2), ("caio", 3), ("davi", 3)] {
        let given = if own < 3 { working(99, 60) } else { working(98, 30) };
        home.write(&format!("class/{name}.c"), c(&(given + &working(own, 3) + SUM)));
    }
    let question = "[[question]]\nexercise = 'sum.toml'";
    for list in [
        format!("template = 'class/start.c'\n{question}"),
        format!("{question}\ntemplate = ['class\\start.c']"),
    ] {
        home.write("list.toml", list);
        let data = mark(&home, "list.toml class");
        assert_eq!(each(&data["students"], "/name"), json!(["ana", "bia", "caio", "davi"]));
        assert_eq!(each(&data["similar"], "/names"), json!([["caio", "davi"]]));
    }
    edit(&home, "list.toml", "start.c", "absent.c");
    run(&home, "list.toml class").fails(2, "line 3: no source code was found in the template");
}
