//! Classic mode, on the exercises' own examples.

use crate::support::{Home, saved_forms};

const EXAMPLES: [(&str, &str, &str); 7] = [
    ("digits", "519\n003\n-20\nquit\n1\n", "951\n300\n-02\n"),
    (
        "turtle",
        "4x5\n12345\nqwert\nasdfg\nzxcvb\nhit d d hit hit s a hit w hit hit quit\n",
        "133w22\n",
    ),
    (
        "palette",
        "3x4\n255 0 127 75\n130 143 255 12\n100 20 255 10\n1 1\n1 2\n1 2\n1 1\n2 2\n1 1\n0 0\n",
        "Red (255,0,0)\nBlack (255,143,255)\n",
    ),
    ("matrix", "3 3\n1 -5 1\n-5 1 -5\n1 -5 1\n-3\n1 1\n4\n0\n0 0\n", "yes\n-15\nno\n4\n"),
    ("fatlascou", "0\n1\n5\n", "1\n2\n25200\n"),
    ("heap", "1 7\n1 3\n1 9\n1 1\n1 8\n3\n2\n3\n0\n", "9 8 7 1 3\n9\n8 3 7 1\n"),
    ("fame", "1\nfulano\n10\n2\nfulano\n3\nPrimeiro\n0\n", "10\n10000000009\n"),
];

#[test]
fn each_example_gives_its_answers_however_it_was_saved() {
    let home = Home::new();
    for (module, input, answers) in EXAMPLES {
        assert_eq!(home.pipe(&["batch", module], input).ok(), answers);
        for (form, bytes) in saved_forms(input) {
            assert_eq!(home.pipe(&["batch", module], bytes).ok(), answers, "{module}, {form}");
        }
    }
    assert!(!home.path("data").exists());
}

#[test]
fn an_answer_comes_as_soon_as_its_case_does() {
    let home = Home::new();
    let mut bot = home.bot(&["batch", "fatlascou"]);
    assert_eq!([bot.say("2"), bot.say("3")], ["10\n", "90\n"]);
}

#[test]
fn a_bad_line_is_reported_by_number_and_the_rest_is_answered() {
    let ran = Home::new().pipe(&["batch", "digits"], "12\r\n\r\nx1\r\n34\r\n").fails(2, "line 3");
    assert_eq!(ran.out, "21\n43\n");
    Home::new().run(&["batch", "rpg"]).fails(1, "digits");
}

#[test]
fn an_end_in_the_middle_of_a_mix_is_reported_by_its_line() {
    let input = "1x2\n255 0\n1 1\n1 2\n1 2\n1 1\n0 0\n1 2\n";
    let ran = Home::new().pipe(&["batch", "palette"], input).fails(2, "line 7");
    assert_eq!(ran.out, "Red (255,0,0)\n");
}

#[test]
fn every_classic_mode_skips_comments() {
    let home = Home::new();
    for (module, input, answers) in EXAMPLES {
        let commented = format!("//entrada\n{}", input.replace('\n', " // entrada do usuário\n"));
        assert_eq!(home.pipe(&["batch", module], commented).ok(), answers, "{module}");
    }
}

#[test]
fn portuguese_says_sim_and_nao() {
    let (module, input, _) = EXAMPLES[3];
    assert_eq!(
        Home::new().pipe(&["--lang", "pt-BR", "batch", module], input).ok(),
        "sim\n-15\nnão\n4\n"
    );
}
