use std::collections::BinaryHeap;

use perim_api::classic::{Answer, answers};
use perim_api::testing::{Harness, conform};
use perim_api::{Dice, Lang, Plugin};
use serde_json::json;

use crate::Heap;

#[test]
fn follows_the_contract() {
    conform::<Heap>();
}

#[test]
fn the_worked_example() {
    let mut heap = Harness::<Heap>::new(0);
    assert_eq!(heap.run("push 7 3 9 1 8"), json!({"size": 5}));
    assert_eq!(heap.run("show")["items"], json!([9, 8, 7, 1, 3]));
    assert_eq!(heap.run("pop"), json!({"value": 9, "value_exact": "9"}));
    assert_eq!(heap.run("show")["items"], json!([8, 3, 7, 1]));
}

#[test]
fn the_left_child_wins_a_tie() {
    let mut heap = Harness::<Heap>::new(0);
    heap.run("push 9 5 5 1 2 3 4");
    assert_eq!(
        heap.run("pop --trace")["trace"],
        json!([
            {"step": "lift", "value": 4, "value_exact": "4", "from": 7},
            {"step": "promote", "value": 5, "value_exact": "5", "from": 2, "to": 1},
            {"step": "promote", "value": 2, "value_exact": "2", "from": 5, "to": 2},
            {"step": "fill", "value": 4, "value_exact": "4", "at": 5},
            {"step": "swap", "value": 4, "value_exact": "4", "parent": 2, "parent_exact": "2",
                "from": 5, "to": 2},
        ])
    );
    assert_eq!(heap.run("show")["items"], json!([5, 4, 5, 1, 2, 3]));
}

#[test]
fn pops_agree_with_the_standard_heap() {
    let (mut heap, mut model) = (Harness::<Heap>::new(0), BinaryHeap::new());
    let mut dice = Dice::new(1, "test");
    for _ in 0..2_000 {
        if dice.chance(55) {
            let priority = dice.between(-20..=20);
            heap.run(&format!("push {priority}"));
            model.push(priority);
        } else if let Some(top) = model.pop() {
            assert_eq!(heap.run("pop")["value"], top);
        } else {
            assert_eq!(heap.refused("pop"), "empty");
        }
    }
}

#[test]
fn bad_words_refuse_the_whole_push() {
    let mut heap = Harness::<Heap>::new(0);
    assert_eq!(heap.refused("push 1 two"), "not-an-integer");
    assert_eq!(heap.refused("push 1 9223372036854775808"), "number-too-large");
    assert_eq!(heap.refused("push"), "missing-value");
    assert_eq!(heap.refused(&format!("push --trace{}", " 1".repeat(1_001))), "trace-too-long");
    assert_eq!(heap.refused("pop 1"), "extra-word");
    assert_eq!(heap.refused("pop --trce"), "unknown-flag");
    assert_eq!(heap.run("PUSH -5 --Trace -6")["size"], 2);
}

#[test]
fn the_tree_is_drawn_under_the_sequence() {
    let mut heap = Harness::<Heap>::new(0);
    heap.run("push 7 3 9 1 8");
    assert_eq!(heap.text(Lang::En, "show"), "9 8 7 1 3\n\n  ┌───9─┐\n┌─8─┐   7\n1   3\n");
}

#[test]
fn classic_input_takes_the_priority_on_either_line() {
    let printer = Heap::classic().unwrap();
    let expected = [Answer::Sequence(vec![9, 7]), Answer::Number("9".into())];
    assert_eq!(answers(printer, "1 7\n1\n9\n3\n2\n0\n2\n").unwrap(), expected);
    assert_eq!(answers(printer, "2\n").unwrap_err().code(), "no-job");
    assert_eq!(answers(printer, "1\n").unwrap_err().code(), "no-priority");
}

#[test]
fn classic_input_may_have_comments() {
    let input = "//entrada\n1 //adicionar\n7// prioridade\n2 // 3\n0 //sair\n";
    assert_eq!(answers(Heap::classic().unwrap(), input).unwrap(), [Answer::Number("7".into())]);
}

#[test]
fn a_priority_past_2_to_the_53_also_comes_as_text() {
    let mut heap = Harness::<Heap>::new(0);
    heap.run("push 9007199254740993 -9223372036854775808");
    let items = json!(["9007199254740993", "-9223372036854775808"]);
    assert_eq!(heap.run("show")["items_exact"], items);
    assert_eq!(heap.run("peek")["value_exact"], "9007199254740993");
}
