//! The stored forms. Users hold files like those in `golden/`, so never edit one: add another.

use crate::common::Diagram;
use go_core::Rules;
use go_score::{Count, Life, Marks};
use serde_json::{Value, from_str, from_value, json, to_value};

const MARKS: &str = include_str!("../golden/marks.json");
const COUNT: &str = include_str!("../golden/count.json");

const SEKI: &str = "
    . X . O . O X . o
    X X X O O O X . .
    O O O X X X X . .
    . O O O X . X . .
    O O . O X X X . .";

#[test]
fn the_forms_of_marks_and_of_a_count_are_pinned() {
    let diagram = Diagram::new(SEKI);
    let game = diagram.game(Rules::JAPANESE);
    let mut marks = diagram.marks(&game);
    marks.set(diagram.point('X'), Life::Seki).unwrap();
    let count = Count::new(&game, &marks).unwrap();

    assert_eq!(from_str::<Marks>(MARKS).unwrap(), marks);
    assert_eq!(to_value(&marks).unwrap(), from_str::<Value>(MARKS).unwrap());
    assert_eq!(from_str::<Count>(COUNT).unwrap(), count);
    assert_eq!(to_value(&count).unwrap(), from_str::<Value>(COUNT).unwrap());
}

#[test]
fn the_scorers_verdicts_come_back_whole() {
    let straight_three = ". . . X O . . \n X X X X O . . \n O O O O O . . \n . . . . . . .";
    for text in [SEKI, straight_three] {
        let marks = Marks::automatic(&Diagram::new(text).game(Rules::JAPANESE));
        assert_eq!(from_value::<Marks>(to_value(&marks).unwrap()).unwrap(), marks);
    }
}

#[test]
fn stored_data_that_contradicts_itself_is_refused() {
    let spoiled = |text: &str, pointer: &str, value: Value| {
        let mut form: Value = from_str(text).unwrap();
        *form.pointer_mut(pointer).unwrap() = value;
        form
    };
    for (pointer, value, cause) in [
        ("/chains", json!([]), "0 marks for"),
        ("/chains/0/at", json!([0, 0]), "has no mark"),
        ("/chains/0/unsettled", json!(true), "contradicts itself"),
    ] {
        let error = from_value::<Marks>(spoiled(MARKS, pointer, value)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    for (pointer, value, cause) in [
        ("/dame", json!([[1, 0]]), "counted twice"),
        ("/black/territory", json!([]), "do not agree"),
        ("/outcome", json!("draw"), "do not agree"),
    ] {
        let error = from_value::<Count>(spoiled(COUNT, pointer, value)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
