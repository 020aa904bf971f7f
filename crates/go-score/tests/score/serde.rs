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

#[test]
fn the_answers_keep_their_forms() {
    use go_score::proof::Certificate;
    use go_score::read::{Reader, Reading};
    use go_score::{Estimate, Scorer};

    let golden: serde_json::Value =
        serde_json::from_str(include_str!("../golden/answers.json")).unwrap();
    let diagram = Diagram::new(". . . X O . \n X X X X O . \n O O O O O .");
    let game = diagram.game(Rules::JAPANESE);
    let reading = Reader::new(game.rules()).group(game.position(), diagram.point('X')).unwrap();
    let stored: Reading = serde_json::from_value(golden["reading"].clone()).unwrap();
    assert_eq!(
        (stored.status(), stored.defence().key_move()),
        (reading.status(), reading.defence().key_move())
    );
    assert_eq!(serde_json::to_value(&stored).unwrap(), golden["reading"]);

    let stored: Certificate = serde_json::from_value(golden["certificate"].clone()).unwrap();
    assert_eq!(serde_json::to_value(&stored).unwrap(), golden["certificate"]);
    assert!(stored.check(game.position(), game.rules()).is_ok());

    let stored: Estimate = serde_json::from_value(golden["estimate"].clone()).unwrap();
    assert_eq!(
        (stored.ownership_map(), stored.margin().to_string()),
        (&[100, -50][..], "0.5".to_owned())
    );
    let scoring = serde_json::to_value(Scorer::new(&game).score().unwrap()).unwrap();
    assert!(
        scoring.as_object().unwrap().keys().eq(golden["scoring_keys"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|key| key.as_str()))
    );
}
