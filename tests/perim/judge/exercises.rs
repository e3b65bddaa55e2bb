//! Exercise files, and `perim exercise`.

use serde_json::json;

use super::{judged, marked};
use crate::support::{Home, has, saved_forms};

/// Judges C programs, given as the body of `main`, on an exercise whose solution is one too.
#[track_caller]
fn exercise(keys: &str, solution: &str, right: &[&str], wrong: &[&str]) {
    with_verdicts(keys, solution, &[("pass", right), ("wrong", wrong)]);
}

#[track_caller]
fn with_verdicts(keys: &str, solution: &str, groups: &[(&str, &[&str])]) {
    if !has("gcc", "exercise files") {
        return;
    }
    let home = Home::new();
    let program = |body: &str| {
        let includes = "#include <ctype.h>\n#include <stdio.h>\n#include <string.h>";
        format!("{includes}\nint a, b, c, i, n; double x, y; char s[99];\nint main() {{ {body} }}")
    };
    home.write("e/exercise.toml", format!("title = 'T'\nsolution = 'solution.c'\n{keys}"));
    home.write("e/solution.c", program(solution));
    let bodies =
        groups.iter().flat_map(|&(verdict, all)| all.iter().map(move |body| (verdict, body)));
    for (index, (_, body)) in bodies.clone().enumerate() {
        home.write(&format!("class/{index:02}.c"), program(body));
    }
    let ran = home.run(&["--json", "check", "e", "--each", "class"]);
    let data = ran.objects()[0]["data"].take();
    for (index, (verdict, body)) in bodies.enumerate() {
        let report = &data["submissions"][index];
        assert_eq!(report["verdict"], verdict, "{body}\n{report:#}\n{}", ran.err);
    }
}

#[test]
fn a_number_is_told_from_echoes_and_hedges() {
    let read = r#"printf("Enter 3 numbers: "); scanf("%d%d%d", &a, &b, &c); n = a > b ? a : b; n = n > c ? n : c;"#;
    let with = |rest: &str| format!("{read} {rest}");
    exercise(
        "input = '{{ integer(-99, 99) }} {{ integer(-99, 99) }} {{ integer(-99, 99) }}'",
        r#"scanf("%d%d%d", &a, &b, &c); n = a > b ? a : b; printf("%d", n > c ? n : c);"#,
        &[
            &with(r#"printf("Of %d, %d and %d the largest is %d.\n", a, b, c, n);"#),
            &with(r#"printf("%d is the largest of %d %d %d", n, a, b, c);"#),
            &with(
                r#"printf(a == b && b == c ? "All are %d" : n == a ? "The 1st: %d" : "It is%d", n);"#,
            ),
            r#"for (n = -99; i < 3; i++) { printf("Number %d: ", i + 1); fgets(s, 9, stdin); sscanf(s, "%d", &a); n = a > n ? a : n; printf("So far: %d\n", n); }"#,
        ],
        &[
            &with(
                r#"printf("Of %d, %d and %d the largest is %d.\n", a, b, c, a > b && a > c ? a : b > a && b > c ? b : c);"#,
            ),
            &with(r#"printf("%d %d %d", a, b, c);"#),
            &with(
                r#"if (a > b) printf("%d is the largest\n", a); if (a <= b || a != n) printf("%d is the largest\n", n);"#,
            ),
            &with(r#"printf("%d", n < 0 ? 0 : n);"#),
        ],
    );
}

#[test]
fn decimals_come_in_order_within_the_tolerance() {
    let with = |rest: &str| format!(r#"scanf("%lf%lf", &x, &y); {rest}"#);
    with_verdicts(
        "input = '{{ decimal(0.5, 50, 2) }} {{ decimal(0.5, 50, 2) }}'\ntolerance = 0.01",
        &with(r#"printf("%f %f", x * y, 2 * (x + y));"#),
        &[
            (
                "pass",
                &[
                    &with(r#"printf("Area: %.2f m2\nPerimeter: %.6e m\n", x * y, 2 * (x + y));"#),
                    &with(
                        r#"sprintf(s, "%.2f; %.2f", x * y, 2 * (x + y)); for (; s[i]; i++) putchar(s[i] == '.' ? ',' : s[i]);"#,
                    ),
                ],
            ),
            ("unsure", &[&with(r#"printf("%.2f %.2f", 2 * (x + y), x * y);"#)]),
            ("wrong", &[&with(r#"printf("%.0f %.0f", x * y, 2 * (x + y));"#)]),
        ],
    );
}

#[test]
fn a_list_of_any_length_must_be_whole() {
    let each = |from: &str, to: &str, print: &str| {
        format!(
            r#"scanf("%d", &n); printf("Divisors of %d:\n", n); for (i = {from}; i {to}; i++) if (!i || n % i == 0 || i > n) printf({print});"#
        )
    };
    exercise(
        "input = '{{ integer(1, 200) }}'",
        r#"scanf("%d", &n); for (i = 1; i <= n; i++) if (n % i == 0) printf("%d ", i);"#,
        &[
            &each("1", "<= n", r#""%d\n", i"#),
            &(each("1", "<= n", r#""%d, ", i, c++"#) + r#"printf("\n%d in all\n", c);"#),
            &each("1", "<= n", r#""%d - %d\n", ++c, i"#),
            &each("1", "<= n", r#""%d divides %d\n", i, n"#),
        ],
        &[
            &each("1", "< n", r#""%d\n", i"#),
            &each("0", "<= n", r#""%d\n", i"#),
            &each("1", "<= n + 1", r#""%d ", i"#),
        ],
    );
}

#[test]
fn labels_are_read_among_other_words() {
    let with = |rest: &str| {
        format!(
            r#"puts("Is it prime or not prime?"); scanf("%d", &n); for (i = 2; i < n && n % i; i++); a = i == n; {rest}"#
        )
    };
    let solution = r#"scanf("%d", &n); for (i = 2; i < n && n % i; i++); puts(i == n ? "prime" : "not prime");"#;
    for labels in ["labels = [['prime', 'primo'], ['not prime', 'não é primo']]", ""] {
        with_verdicts(
            &format!("input = '{{{{ integer(1, 60) }}}}'\n{labels}"),
            solution,
            &[
                (
                    "pass",
                    &[
                        &with(r#"printf("%d is %s.", n, a ? "PRIME" : "NOT PRIME");"#),
                        &with(r#"printf("%d %s", n, a ? "é primo" : "nao e primo");"#),
                        &with(r#"printf("It is %sa prime number", a ? "" : "not ");"#),
                    ],
                ),
                (
                    "wrong",
                    &[
                        &with(r#"puts(a || n == 1 ? "prime" : "not prime");"#),
                        &with(r#"puts(a ? "not prime" : "prime");"#),
                    ],
                ),
                ("unsure", &[&with(r#"if (a) puts("prime");"#)]),
            ],
        );
    }
}

#[test]
fn free_text_keeps_its_case_and_its_signs() {
    let with = |rest: &str| {
        format!(r#"printf("Text: "); fgets(s, 99, stdin); s[n = strlen(s) - 1] = 0; {rest}"#)
    };
    let upper = "for (i = 0; i < n; i++) putchar(toupper(s[i]));";
    exercise(
        r#"input = '{{ text("abcxyzAB", 1, 6) }} {{ text("abz12", 1, 4) }}'"#,
        &format!("fgets(s, 99, stdin); n = strlen(s); {upper}"),
        &[
            &with(upper),
            &with(&format!(
                r#"printf("'%s' (%d letters) becomes '", s, n); {upper} puts("'\nBye!");"#
            )),
        ],
        &[
            &with("puts(s);"),
            &with(&upper.replace("toupper(s[i])", "s[i] == 'z' ? 'z' : toupper(s[i])")),
            &with(&upper.replace("i < n", "i < n - 1")),
        ],
    );
    let rows = |width: &str| {
        format!(
            r#"scanf("%d", &n); for (i = 1; i <= n; i++, puts("")) for (a = 0; a < {width}; a++) putchar('*');"#
        )
    };
    exercise(
        "input = '{{ integer(1, 20) }}'",
        &rows("i"),
        &[&format!(r#"puts("Rows?"); {} puts("Done");"#, rows("i"))],
        &[&rows("i + 1"), &rows("n")],
    );
    let sum = |modulus: u8, print: &str| {
        format!(
            r#"while ((c = getchar()) != '\n') n += c; printf("{print}\n", n % {modulus} + ' ');"#
        )
    };
    exercise(
        r#"input = '{{ text("abcXYZ019 !", 1, 20) }}'"#,
        &sum(64, "%c"),
        &[&sum(64, "Check sum is %c")],
        &[&sum(63, "Check sum is %c"), &sum(64, "Check sum is %d")],
    );
}

#[test]
fn a_new_exercise_works_however_its_file_is_saved() {
    if has("python3", "a new exercise") {
        let home = Home::new();
        home.run(&["--lang", "pt-BR", "exercise", "new", "soma"]).ok();
        home.run(&["exercise", "new", "soma"]).fails(1, "already there");
        let data = home.data("exercise test soma/exercise.toml");
        assert_eq!(data["verdict"], "pass");
        assert_eq!(data["samples"][0], json!({"input": "3\n10\n20\n12\n", "expected": "42\n"}));
        home.write("abs.py", "print('Sum:', sum(abs(int(input())) for _ in range(int(input()))))");
        let text = String::from_utf8(home.read("soma/exercise.toml")).unwrap();
        let (_, bytes) = saved_forms(&text).swap_remove(1);
        home.write("soma/exercise.toml", bytes);
        let data = judged(&home, &["soma", "--cases", "30", "abs.py"]);
        assert_eq!((&data["input"], marked(&data)), (&json!("1\n-1\n"), "1"));
    }
}

#[test]
fn a_fault_of_the_exercise_names_its_line_and_blames_no_student() {
    let good = "title = 'T'\nsolution = 'right.c'\ninput = '''\n{{ integer(0, 9) }}\n1'''\n";
    let endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}";
    let faults = [
        (good.replace("'T'", "T"), "line 1:"),
        (format!("{good}tolerence = 1"), "line 6: there is no key “tolerence”"),
        (format!("{good}{}", "#".repeat(1 << 20)), "line 1: the file is over 1 MiB"),
        (format!("{good}tolerance = -1"), "line 6:"),
        (format!("{good}labels = [\n['a'],\n['A']]"), "line 8:"),
        (format!("{good}answers = [\n['a'],\n['b', 'Á']]"), "line 8: each group of answers"),
        (format!("{good}answers = [\n[]]"), "line 7: each group of answers"),
        (format!("{good}answers = ['a', 'b']"), "line 6:"),
        (format!("{good}answers = [['a'], ['b']]"), "line 6: “answers” has 2 groups"),
        (good.replace("\n1'''", "\n{{ 1 + }}'''"), "line 5:"),
        (good.replace("\n1'''", "\n{{ integr(1, 2) }}'''"), "line 5:"),
        (good.replace("0, 9", "9, 0"), "line 4: integer(LOW, HIGH)"),
        (good.replace("{{ integer(0, 9) }}", endless), "does not end"),
        (good.replace("integer(0, 9)", "text('ab', 4000000000, 4000000000)"), "does not end"),
        (good.replace("right.c", "absent.c"), "line 2: there is no solution"),
        (good.replace("right.c", "broken.c"), "line 2: the solution does not compile"),
        (good.replace("right.c", "divides.c"), "line 2: the solution fails on the input “0 / 1”"),
    ];
    let home = Home::new();
    home.write("right.c", "int main() { puts(\"1\"); }");
    home.write("broken.c", "int main() {");
    home.write(
        "divides.c",
        r#"int main() { int n; scanf("%d", &n); if (!n) abort(); printf("%d", 9 / n); }"#,
    );
    for (text, cause) in faults.into_iter().filter(|_| has("gcc", "bad exercises")) {
        home.write("e.toml", text);
        home.run(&["check", "e.toml", "--", "true"]).fails(2, cause);
    }
}

#[test]
fn the_list_says_what_is_covered_and_why_the_rest_is_not() {
    let data = Home::new().data("exercise list");
    let (judged, left): (Vec<_>, Vec<_>) =
        data["exercises"].as_array().unwrap().iter().partition(|e| e["judged"] == true);
    assert_eq!(judged.len(), 12);
    for exercise in judged.iter().chain(&left) {
        assert!(
            !["", "its own cases", "it has no cases"]
                .contains(&exercise["about"].as_str().unwrap()),
            "{exercise}"
        );
    }
}
