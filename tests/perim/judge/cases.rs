//! Which cases are drawn, and which of them is shown as the counterexample.

use serde_json::Value;

use super::judged;
use crate::support::{Home, has};

/// The report on a C program, given like the solution as the body of `main`.
fn report(keys: &str, solution: &str, program: &str) -> Option<Value> {
    let home = has("gcc", "drawing cases").then(Home::new)?;
    let source = |body| {
        let includes = "#include <stdio.h>\n#include <string.h>";
        format!(
            "{includes}\nint a, b, c, i, n; double x; char s[99], t[99];\nint main() {{ {body} }}"
        )
    };
    home.write("e.toml", format!("title = 'T'\nsolution = 'solution.c'\n{keys}"));
    home.write("solution.c", source(solution));
    home.write("program.c", source(program));
    Some(judged(&home, &["e.toml", "program.c"]))
}

#[test]
fn a_constant_of_the_solution_is_drawn() {
    let band = |test| format!(r#"scanf("%lf", &x); printf("%d", x {test} 283.5 ? 20 : 15);"#);
    let keys = "input = '{{ decimal(1, 5000, 2) }}'";
    let Some(report) = report(keys, &band("<="), &band("<")) else { return };
    assert_eq!(report["input"], "283.5\n");
}

#[test]
fn some_cases_have_every_draw_at_its_bound() {
    let keys = "input = '{% for _ in range(12) %}{{ integer(0, 777) }} {% endfor %}'";
    let sum = r#"for (i = 0; i < 12; i++) { scanf("%d", &a); n += a; }"#;
    let right = format!(r#"{sum} printf("%d", n);"#);
    let Some(report) = report(keys, &right, &format!(r#"{sum} printf("%d", n % (12 * 777));"#))
    else {
        return;
    };
    assert_eq!(report["input"], "777 ".repeat(12) + "\n");
}

#[test]
fn the_counterexample_is_one_that_the_program_gets_wrong() {
    let keys =
        "input = '{{ text(\"abAB\", 1, 4) }}'\nlabels = [['é palíndromo'], ['não é palíndromo']]";
    let reversed = r#"scanf("%s", s); n = strlen(s); for (i = 0; i < n; i++) t[i] = s[n - 1 - i];"#;
    let verdict =
        |compare| format!(r#"puts({compare}(s, t) ? "não é palíndromo" : "é palíndromo");"#);
    let solution = format!("{reversed} {}", verdict("strcasecmp"));
    let program =
        format!(r#"{reversed} printf("O inverso de %s é %s\n", s, t); {}"#, verdict("strcmp"));
    let Some(report) = report(keys, &solution, &program) else { return };
    let input = report["input"].as_str().unwrap().trim();
    let reversed: String = input.chars().rev().collect();
    assert!(reversed != input && reversed.eq_ignore_ascii_case(input), "{report:#}");
}
