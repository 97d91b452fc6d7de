use serde_json::json;

use super::*;
use crate::agents::AgentSpec;
use crate::engine::testing::game;
use crate::engine::{Game, Record, Rules, Start};
use crate::formats::testing::refusal;

#[test]
fn null_fields_and_plain_text_are_passed_over() {
    let info = FromBot::parse(r#"{"type":"info","name":"Misa","version":2,"author":null,"features":null}"#);
    let (name, version, author) = ("Misa".to_owned(), String::new(), String::new());
    assert_eq!(info, Ok(Some(FromBot::Info { name, version, author, features: Vec::new() })));
    for line in ["Loading weights...", "42", "[1]", "{}", r#"{"type":"novel"}"#, "{cut"] {
        assert_eq!(FromBot::parse(line), Ok(None), "{line}");
    }
    assert!(refusal(FromBot::parse(r#"{"type":"suggestion","move":{}}"#)).contains("no list of `moves`"));
}

#[test]
fn a_given_sequence_has_no_known_order() {
    assert_eq!(PieceOrder::of(&Game::new(Rules::GUIDELINE, 1).view()), PieceOrder::SevenBag);
    assert_eq!(PieceOrder::of(&Game::new(Rules::RESEARCH, 1).view()), PieceOrder::Uniform);
    assert_eq!(PieceOrder::of(&game("guideline", "", "IIIIIIIII").view()), PieceOrder::Unknown);
}

#[test]
fn a_legal_move_shows_what_it_leaves() {
    let game = game("research", "X/XXXXXXXX..", "O");
    let view = game.view();
    let last = *view.moves().last().unwrap();
    let sent = json!(LegalMove::new(&view, last));
    assert_eq!(sent["location"], json!({ "type": "O", "orientation": "north", "x": 8, "y": 0 }));
    assert_eq!(sent["rows"], json!(["X.......XX"]));
    assert_eq!(sent["heights"], json!([1, 0, 0, 0, 0, 0, 0, 0, 1, 1]));
    assert_eq!(["lines", "eroded", "holes", "bumpiness"].map(|key| &sent["features"][key]), [1.0, 2.0, 0.0, 2.0]);
    assert_eq!(serde_json::from_value::<crate::engine::Move>(sent).unwrap(), last);
}

#[test]
fn a_situation_has_the_colours_of_the_game_however_garbage_rises() {
    for rules in ["guideline:rising=on", "guideline:dig=18"] {
        let mut record = Record::new(Start::new(rules.parse().unwrap(), 3, 0));
        let mut agent = "linear".parse::<AgentSpec>().unwrap().build().unwrap();
        let mut before: Option<Situation> = None;
        while record.game().end().is_none() {
            let view = record.game().view();
            let mut situation = Situation::new(&view, before.as_ref(), RandomizerState::default());
            assert_eq!(situation.field, record.coloured.field, "{rules} after {} pieces", view.pieces);
            let mv = agent.choose(&view).unwrap().mv;
            situation.play(mv).unwrap();
            record.play(mv);
            before = Some(situation);
        }
    }
}
