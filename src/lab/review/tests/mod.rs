mod reasons;
mod truth;

use super::reason::Reason;
use super::{Judgement, Review, Subject};
use crate::agents::{Appraisal, Grade, roles};
use crate::engine::testing::{shared, start};
use crate::engine::{Aim, Event, Move, Piece, Record, Rules, Spin, Start};
use crate::formats::fumen::{self, Page};
use crate::formats::position::game_to_fumen;
use crate::formats::sequence;
use crate::formats::testing::refusal;
use crate::lab::Player;
use crate::lab::testing::{TestHost, spec};

const QUICK: &str = "linear:lookahead=0";

fn dig_race() -> Start {
    Start::new(Rules { dig: 100, ..Rules::GUIDELINE }, 5, 0)
}

fn play_on(mut record: Record, agent: &str, pieces: usize) -> Record {
    let mut agent = Player::from(spec(agent)).build(&TestHost::default()).unwrap();
    for _ in 0..pieces {
        if record.game().end().is_none() {
            record.play(agent.choose(&record.game().view()).unwrap().mv);
        }
    }
    record
}

fn ungraded(subject: &Subject) -> Review {
    Review::new(subject, None, 1, Review::DEFAULT_MOVES).unwrap()
}

fn reviewed(record: Record) -> Review {
    graded(&Subject::Game(Box::new(record)))
}

fn graded(subject: &Subject) -> Review {
    let mut review = ungraded(subject);
    for (index, turn) in review.turns().to_vec().iter().enumerate() {
        review.add(index, roles::appraise(&turn.before.game.view(), &turn.line()).unwrap());
    }
    review
}

#[test]
fn players_come_out_in_the_order_of_their_strength_and_the_planner_is_hardly_faulted() {
    let agents = ["planner", "planner:strength=3", "linear", "substate"];
    let reviews = agents.map(|agent| reviewed(play_on(Record::new(dig_race()), agent, 20)));
    let accuracies = reviews.each_ref().map(|review| review.accuracy().unwrap());
    let [planner, weakened, linear, substate] = accuracies;
    assert!(planner > weakened.max(linear), "{accuracies:?}");
    assert!(weakened.min(linear) > substate, "{accuracies:?}");
    assert!(planner > 97.0, "{accuracies:?}");
    assert!(reviews[0].worst_moments().is_empty(), "{accuracies:?}");
}

#[test]
fn a_blunder_planted_in_a_good_game_is_its_worst_moment() {
    let mut record = play_on(Record::new(Start::new(Rules::GUIDELINE, 3, 0)), "planner", 5);
    let view = record.game().view();
    let most_holes = view.moves().into_iter().max_by_key(|mv| view.board.after(mv.placement).0.holes()).unwrap();
    record.play(most_holes);
    let review = reviewed(play_on(record, "planner", 2));
    let (_, turn, judgement) = review.worst_moments()[0];
    assert_eq!((turn.number, turn.played, review.worst_moments().len()), (6, most_holes, 1));
    assert!(judgement.appraisal.grade() >= Grade::Mistake, "{judgement:?}");
    assert!(judgement.reason.is_some(), "{judgement:?}");
}

#[test]
fn a_mistake_never_reads_as_the_loss_of_a_blunder() {
    let in_words = |aim, loss| {
        let appraisal = Appraisal { aim, loss, ..Appraisal::default() };
        Judgement { appraisal, reason: None }.loss_in_words()
    };
    assert_eq!([in_words(Aim::Dig, 2.39), in_words(Aim::Dig, 2.4)], ["2.3 pieces", "2.4 pieces"]);
    assert_eq!(in_words(Aim::Points, 899.7), "899 points");
}

#[test]
fn pieces_beyond_the_preview_change_no_grade() {
    // The third turn sees as far as the eighth piece.
    let [first, second] = ["TSZOLJIT IIII", "TSZOLJIT SZSZ"].map(|pieces| {
        let start = Start { script: sequence::parse(pieces).unwrap().into(), ..Start::default() };
        let mut record = Record::new(start);
        for _ in 0..3 {
            record.play(record.game().view().moves()[0]);
        }
        reviewed(record)
    });
    assert_ne!(first.turns()[2].before.game, second.turns()[2].before.game);
    assert_eq!(first.json(), second.json());
    assert!(first.accuracy().unwrap() < 100.0);
}

#[test]
fn a_turn_begins_before_its_hold_unless_that_brings_an_unseen_piece() {
    for (preview, held) in [(5, None), (0, Some(Piece::T))] {
        let script = vec![Piece::T, Piece::O].into();
        let mut record = Record::new(Start { script, ..Start::new(Rules { preview, ..Rules::GUIDELINE }, 1, 0) });
        record.push(Event::Hold);
        record.play(record.game().view().moves()[0]);
        let review = ungraded(&Subject::Game(Box::new(record)));
        let turn = &review.turns()[0];
        assert_eq!((turn.before.game.held, turn.played.placement.piece), (held, Piece::O));
        assert!(turn.before.game.check(turn.played).is_ok());
    }
}

#[test]
fn a_stretch_has_the_turns_of_the_whole_and_says_which() {
    let subject = Subject::Game(Box::new(play_on(Record::new(dig_race()), QUICK, 30)));
    let (whole, part) = (ungraded(&subject), Review::new(&subject, Some(Aim::Dig), 11, 5).unwrap());
    assert_eq!(part.turns(), &whole.turns()[10..15]);
    assert_eq!(part.omissions(), ["This review covers moves 11 to 15 of 30."]);
    assert!(whole.omissions().is_empty());
    assert!(refusal(Review::new(&subject, Some(Aim::Dig), 31, 5)).contains("the last is 30"));
    assert!(refusal(Review::new(&subject, Some(Aim::Points), 1, 5)).contains("which is `dig`"));
}

#[test]
fn a_fumen_gives_its_games_boards_and_moves_even_where_garbage_rose() {
    let record = play_on(Record::new(dig_race()), QUICK, 30);
    let fumen = ungraded(&Subject::Fumen(game_to_fumen(&record).unwrap()));
    let game = ungraded(&Subject::Game(Box::new(record)));
    let shown = |review: &Review| -> Vec<_> {
        review.turns().iter().map(|turn| (turn.before.field.clone(), turn.played.placement.canonical())).collect()
    };
    assert_eq!(shown(&fumen), shown(&game));
    let placed: Vec<Piece> = game.turns().iter().map(|turn| turn.played.placement.piece).collect();
    assert_eq!(fumen.turns()[0].before.game.view().preview, &placed[1..5]);
    assert!(fumen.turns()[29].before.game.view().preview.is_empty());
}

#[test]
fn a_fumen_follows_its_quiz_and_leaves_out_a_piece_in_mid_air() {
    let page = |mv: Move, comment: Option<&str>| Page {
        piece: Some(mv.placement),
        comment: comment.map(str::to_owned),
        locks: true,
        ..Page::default()
    };
    let pages = [page(mv("O 0 0 north"), Some("#Q=[](T)OSZ")), page(mv("S 4 9 north"), None)];
    let review = ungraded(&Subject::Fumen(fumen::encode(pages)));
    let [turn] = review.turns() else { panic!("one piece can be played") };
    assert_eq!((turn.before.game.current, turn.played.placement.piece), (Piece::T, Piece::O));
    assert!(review.omissions()[0].starts_with("One piece is left out"));
    let still = Subject::Fumen(fumen::encode([Page::default()]));
    assert!(refusal(Review::new(&still, None, 1, 5)).contains("places a piece"));
}

fn played(start: Start, moves: &str) -> Record {
    let mut record = Record::new(start);
    for mv in moves.split(", ").map(mv) {
        record.game().check(mv).unwrap();
        record.play(mv);
    }
    record
}

#[test]
#[ignore = "needs the data in ../shared"]
fn shared_data_no_move_of_a_perfect_clear_is_below_good() {
    let review = graded(&Subject::Fumen(shared("perfect-clear.fumen")));
    assert_eq!(review.graded().count(), 6);
    for (index, _, judgement) in review.graded() {
        assert!(judgement.appraisal.grade() <= Grade::Good, "{judgement:?}");
        assert_eq!(judgement.appraisal.perfect_clear_in, Some(6 - index as u32));
    }
}

#[test]
fn a_move_that_misses_a_perfect_clear_is_told_so() {
    let review =
        reviewed(played(start("guideline", "XXXX....../XXXX....../XXXX....../XXXX......", "OOLJLJS"), "O 0 4 north"));
    let judgement = review.judgement(0).unwrap();
    assert_eq!(judgement.reason, Some(Reason::MissesPerfectClear { pieces: 6 }));
    assert!(judgement.verdict().starts_with("This move misses a perfect clear in six pieces."));
}

#[test]
fn a_turn_knows_the_next_moves_beyond_its_stretch_and_as_if_no_garbage_rose() {
    let mut record = played(start("guideline", "", "OOOOOO"), "O 0 0 north");
    record.push(Event::Garbage(2));
    for written in ["O 2 0 north", "O 4 2 north", "O 0 4 north"] {
        record.play(mv(written));
    }
    let review = Review::new(&Subject::Game(Box::new(record)), None, 1, 1).unwrap();
    assert_eq!(review.turns()[0].line(), ["O 0 0 north", "O 2 0 north", "O 4 0 north", "O 0 2 north"].map(mv));
}

#[test]
fn a_fumen_of_a_dig_race_is_judged_as_one_with_the_rows_that_were_left() {
    let rules = Rules { dig: 18, ..Rules::GUIDELINE };
    let record = play_on(Record::new(Start::new(rules, 5, 0)), "planner:strength=6", 100);
    let fumen = Subject::Fumen(game_to_fumen(&record).unwrap());
    let digs = |review: &Review| -> Vec<_> { review.turns().iter().map(|turn| turn.before.game.view().dig).collect() };
    let review = ungraded(&fumen);
    assert_eq!(review.aim(), Aim::Dig);
    assert_eq!(digs(&review), digs(&ungraded(&Subject::Game(Box::new(record)))));

    let turn = &review.turns()[7];
    let (practice, _) = fumen.way_to(turn).unwrap();
    assert_eq!((practice.game().board, practice.game().view().dig), (turn.before.game.board, digs(&review)[7]));
    assert_eq!(Review::new(&fumen, Some(Aim::Points), 1, 1).unwrap().turns()[0].before.game.rules.dig, 0);
}

#[test]
fn a_race_that_a_fumen_breaks_off_goes_on_and_a_grey_stack_is_no_race() {
    let review_of = |record: &Record| ungraded(&Subject::Fumen(game_to_fumen(record).unwrap()));
    let broken_off = review_of(&play_on(Record::new(dig_race()), QUICK, 5));
    assert!(broken_off.turns()[4].before.game.view().dig.to_come > 50);

    let well = review_of(&played(start("guideline", &["XXXXXXXXX."; 4].join("/"), "O"), "O 0 4 north"));
    assert_eq!(well.aim(), Aim::Points);
    assert!(well.aims().allowed.contains(&Aim::Dig));
}

#[test]
fn a_fumen_in_which_garbage_rises_is_judged_as_a_battle() {
    let mut record = played(start("guideline", "", "OOO"), "O 0 0 north");
    let aim_of = |record: &Record| ungraded(&Subject::Fumen(game_to_fumen(record).unwrap())).aim();
    record.push(Event::Garbage(2));
    record.play(mv("O 2 0 north"));
    assert_eq!(aim_of(&record), Aim::Points);
    record.play(mv("O 4 2 north"));
    assert_eq!(aim_of(&record), Aim::Battle);
}

#[test]
fn a_stretch_of_a_fumen_begins_with_the_chain_that_led_to_it() {
    let record =
        played(start("guideline", &["XXXXXXXXX."; 5].join("/"), "IOO"), "I 9 2 east, O 0 1 north, O 2 1 north");
    let review = Review::new(&Subject::Fumen(game_to_fumen(&record).unwrap()), None, 3, 1).unwrap();
    assert!(review.turns()[0].before.game.chain.back_to_back);
}

/// Such as `T 4 1 south full`.
fn mv(written: &str) -> Move {
    let words: Vec<&str> = written.split(' ').collect();
    let location = serde_json::json!({
        "type": words[0],
        "x": words[1].parse::<i8>().unwrap(),
        "y": words[2].parse::<i8>().unwrap(),
        "orientation": words[3],
    });
    let spin = if words.len() > 4 { Spin::Full } else { Spin::None };
    Move { placement: serde_json::from_value(location).unwrap(), spin }
}
