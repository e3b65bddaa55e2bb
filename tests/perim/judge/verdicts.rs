//! Programs that a judge is apt to get wrong, one way or the other.

use serde_json::json;

use super::{changed, expect, judged, marked};
use crate::support::{Home, PERIM, has};

const HEAP: &str = "heap/right-two-lines.c";
const DIGITS: &str = "digits/right-prompts.c";
const MATRIX: &str = "matrix/right-sums.c";
const FAME: &str = "fame/right-never-quits.c";

fn has_gcc() -> bool {
    has("gcc", "the judge's verdicts on C")
}

#[track_caller]
fn variant(verdict: &str, path: &str, from: &str, to: &str) -> serde_json::Value {
    let (module, name) = path.split_once('/').unwrap();
    expect(verdict, &[module], name, &changed(path, from, to))
}

#[test]
fn a_right_value_before_the_wrong_answer_does_not_pass() {
    if has_gcc() {
        let wrong_job = r#"show(); printf("Imprimindo %d\n", queue[size]);"#;
        let data = variant("wrong", HEAP, r#"printf("Imprimindo %d\n", queue[1]);"#, wrong_job);
        assert_eq!(data["input"].as_str().unwrap().lines().count(), 6, "two jobs are enough");
        for trace in [r#"printf("trace: %s\n", n);"#, "puts(n);", r#"if (*n == '-') puts(n);"#] {
            let then_wrong = format!("{trace} sort(n + (*n == '-'), 1); /* answer */");
            let data = variant("wrong", DIGITS, "/* answer */", &then_wrong);
            assert!(data["input"].as_str().unwrap().contains('-'), "{data:#}");
            assert!(data["expected"].as_str().unwrap().lines().all(|line| line != marked(&data)));
        }
    }
}

#[test]
fn a_trace_or_a_list_beside_the_right_answer_does_no_harm() {
    if has_gcc() {
        variant(
            "pass",
            DIGITS,
            "sort(n + (*n == '-'), *n != '-');",
            "sort(n + (*n == '-'), 0); puts(n); sort(n + (*n == '-'), *n != '-');",
        );
        variant("pass", HEAP, r#"printf("Imprimindo %d"#, r#"show(); printf("Imprimindo %d"#);
        variant("pass", HEAP, "pop();", r#"pop(); printf("Restam %d: ", size); show();"#);
    }
}

#[test]
fn ignoring_quit_is_a_failure_that_says_so() {
    if has_gcc() {
        let home = Home::new();
        let deaf = changed(DIGITS, r#"if (strcmp(n, "quit") == 0) break;"#, "");
        home.write("deaf.c", deaf.replace("!= 1) return 0;", "!= 1) abort();"));
        let page = home.run(&["check", "digits", "deaf.c"]).out;
        assert!(
            page.starts_with("Crash") && page.contains("did not quit at the line “quit”"),
            "{page}"
        );
        let data = expect("pass", &["digits"], "calm.c", &deaf);
        assert_eq!(data["remarks"], json!(["waits-after-quit"]));
        let pause =
            r#"puts("Press Enter"); getchar(); if (getchar() == EOF) abort(); puts("Tchau");"#;
        assert!(variant("pass", DIGITS, r#"puts("Tchau");"#, pause)["remarks"].is_null());
    }
}

#[test]
fn heap_may_have_its_own_menu_and_its_own_valid_heap() {
    if has_gcc() {
        let own = changed(
            HEAP,
            "ADD = 1, POP = 2, SHOW = 3, QUIT = 0",
            "ADD = 1, POP = 3, SHOW = 2, QUIT = 4",
        );
        expect("pass", &["heap"], "own.c", &own);
        let unlisted = own.replace("menu();", "");
        expect("wrong", &["heap"], "unlisted.c", &unlisted);
        expect("pass", &["heap", "--menu", "add=1,pop=3,show=2"], "unlisted.c", &unlisted);
        let wrong = expect("wrong", &["heap"], "own.c", &own.replace("at / 2] <", "at / 2] >"));
        assert!(wrong["input"].as_str().unwrap().ends_with("\n4\n"), "{wrong:#}");
        // Adding the rest again gives another heap, and shifting them gives none.
        variant("pass", HEAP, "push(rest[i])", "push(rest[count - 1 - i])");
        variant("wrong", HEAP, "push(rest[i])", "queue[++size] = rest[i]");
        Home::new()
            .run(&["check", "heap", "--menu", "push=1", "--", "true"])
            .fails(2, "add, pop, show");
    }
}

#[test]
fn yes_and_no_pass_in_any_words_but_not_the_wrong_way_round() {
    let phrasings = [
        ("Subset found", "No subset found"),
        ("Existe um subconjunto no mapa", "Não existe um subconjunto no mapa"),
        ("S", "N"),
        ("Possível? Sim", "Possível? Não"),
        ("It can be done", "It can't be done"),
    ];
    for (yes, no) in phrasings.into_iter().filter(|_| has_gcc()) {
        variant("pass", MATRIX, r#""sim" : "nao""#, &format!("\"{yes}\" : \"{no}\""));
        variant("wrong", MATRIX, r#""sim" : "nao""#, &format!("\"{no}\" : \"{yes}\""));
    }
}

#[test]
fn an_answer_may_touch_a_rule_of_dashes() {
    if has_gcc() {
        variant("pass", DIGITS, "Maior: %s", "--------------%s--------------");
        variant("wrong", DIGITS, r#"Maior: %s\n", n"#, r#"--------------%s\n", n + (*n == '-')"#);
    }
}

#[test]
fn the_end_of_input_is_pardoned_where_there_is_no_way_to_quit() {
    if has_gcc() {
        variant(
            "pass",
            FAME,
            "scanf(\"%d\", &option);",
            "if (scanf(\"%d\", &option) != 1) abort();",
        );
        variant("wrong", FAME, "fame[0]--;", "");
    }
}

#[test]
fn a_stray_exit_code_is_a_remark() {
    if has_gcc() {
        let void =
            changed(DIGITS, "int main(void)", "void main()").replace("return 0;", "exit(6);");
        assert_eq!(
            expect("pass", &["digits"], "void.c", &void)["remarks"],
            json!(["stray-exit-code"])
        );
        expect("wrong", &["digits"], "void.c", &void.replace("*n != '-'", "1"));
    }
}

#[test]
fn a_timeout_is_tried_again_before_it_counts() {
    let slow_once = "mkdir first 2>/dev/null && sleep 600; exec \"$0\" batch digits";
    // Only outside the sandbox can it remember that it has been slow.
    let (home, flags) = (Home::new(), ["digits", "--cases", "4", "--timeout", "1", "--unconfined"]);
    let args = [&flags[..], &["--", "sh", "-c", slow_once, PERIM]].concat();
    assert!(judged(&home, &args)["verdict"] == "pass" && home.path("first").exists());
}

#[test]
fn the_mark_is_on_the_answer_and_the_screen_shows_what_was_typed() {
    if has_gcc() {
        let home = Home::new();
        let chatty = changed(
            DIGITS,
            "sort(n + (*n == '-'), *n != '-');",
            r#"printf("Li %s\n", n); sort(n + (*n == '-'), 1);"#,
        );
        home.write("chatty.c", chatty);
        let page = home.run(&["check", "digits", "chatty.c"]).out;
        let screen =
            "  Numero: -01\n  Li -01\n> Maior: -10\n         ^^^\n  Numero: quit\n  Tchau\n";
        assert!(page.contains(screen) || page.contains(&screen.replace("-01", "-10")), "{page}");
    }
}

#[test]
fn matrix_reaches_its_limit_of_cells() {
    for most in ["16", "24"].into_iter().filter(|_| has_gcc()) {
        variant(
            "wrong",
            MATRIX,
            "best = 1 << 30;",
            &format!("best = rows * cols > {most} ? -99999 : 1 << 30;"),
        );
    }
    if has_gcc() {
        variant("wrong", MATRIX, "at < rows * cols &&", "at < rows * cols && at < 16 &&");
    }
}

#[test]
fn a_program_may_read_everything_first_or_answer_at_the_end() {
    let home = Home::new();
    for module in ["digits", "heap", "matrix", "lol"] {
        for script in [
            "all=$(cat); echo \"$all\" | \"$0\" batch $1",
            "\"$0\" batch $1 | sed 's/^/= /' | tail -n 999",
        ] {
            let args = [module, "--cases", "20", "--", "sh", "-c", script, PERIM, module];
            assert_eq!(judged(&home, &args)["verdict"], "pass", "{module}: {script}");
        }
        let args = [
            module,
            "--cases",
            "20",
            "--",
            "sh",
            "-c",
            "cat | \"$0\" batch $1 | sed '$d'",
            PERIM,
            module,
        ];
        assert_eq!(judged(&home, &args)["verdict"], "wrong", "{module}");
    }
}

#[test]
fn each_game_is_held_to_its_invariants() {
    let (maze, dungeon, snake) =
        ("maze/right-flood-fill.c", "dungeon/right-visible-traps.c", "snake/right-two-modes.c");
    let faults = [
        (maze, "while (!reaches(5, 9))", "while (0)", "No way leads from E to B"),
        (maze, "else if (map[r][c] == 'x')", "else if (0)", "A barrier must stop"),
        (maze, "key = tolower(key);", "", "in either case"),
        (dungeon, "'#' ? 25", "'#' ? 20", "after that step"),
        (dungeon, "if (life > 100) life = 100;", "", "after that potion"),
        (dungeon, " && potions > 0", "", "only three potions"),
        (dungeon, "if (life <= 0)", "if (0)", "Life has run out"),
        (snake, "if (eats) length++;\n        else map", "map", "grow by one"),
        (snake, "if (map[r * n + c] == 'M') break;", "", "touched a wall"),
        (snake, "mode == 2 ? n : 0", "mode == 2 ? 3 : 0", "number of walls"),
    ];
    for (path, from, to, note) in faults.into_iter().filter(|_| has_gcc()) {
        let home = Home::new();
        home.write("game.c", changed(path, from, to));
        let page = home.run(&["check", path.split('/').next().unwrap(), "game.c"]).out;
        assert!(
            page.starts_with("Wrong") && page.replace('\n', " ").contains(note),
            "{from}: {page}"
        );
    }
}

#[test]
fn lol_takes_either_multiplier_and_deck_any_layout() {
    let (lol, deck) = ("lol/right-as-in-the-model.c", "deck/right-dictionaries.py");
    if has_gcc() {
        variant(
            "pass",
            lol,
            "= 100 / (100 + armour)",
            "= (int)(10000 / (100 + armour) + 1e-9) / 100.0",
        );
        variant("wrong", lol, "has[item] = 1", "has[item]++");
        variant("wrong", lol, "life - total", "life");
    }
    if has("python3", "deck in Python") {
        variant(
            "wrong",
            deck,
            "sorted(cards[i] for i in ids)",
            "sorted((cards[i] for i in ids), key=lambda card: card[:2])",
        );
    }
}
