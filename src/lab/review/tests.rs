use super::reason::reason;
use super::{Judgement, Review, Subject};
use crate::agents::{Appraisal, Grade, roles};
use crate::engine::{Aim, DigRows, Event, Game, Move, Piece, Record, Rules, Spin, Start, View};
use crate::formats::fumen::{self, Page};
use crate::formats::position::game_to_fumen;
use crate::formats::testing::refusal;
use crate::formats::{board, sequence};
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
    Review::new(subject, subject.aim(), 1, Review::USUAL_MOVES).unwrap()
}

fn reviewed(record: Record) -> Review {
    let mut review = ungraded(&Subject::Game(Box::new(record)));
    for (index, turn) in review.turns().to_vec().iter().enumerate() {
        review.add(index, roles::appraise(&turn.before.game.view(), turn.played).unwrap());
    }
    review
}

#[test]
fn players_come_out_in_the_order_of_their_strength_and_the_planner_is_hardly_faulted() {
    let agents = ["planner", "planner:strength=3", "linear", "substate"];
    let reviews = agents.map(|agent| reviewed(play_on(Record::new(dig_race()), agent, 20)));
    let accuracies = reviews.each_ref().map(|review| review.accuracy().unwrap());
    let [planner, weakened, linear, substate] = accuracies;
    assert!(planner > weakened.max(linear) && weakened.min(linear) > substate, "{accuracies:?}");
    assert!(planner > 97.0 && reviews[0].worst_moments().is_empty(), "{accuracies:?}");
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
    assert!(judgement.appraisal.grade() >= Grade::Mistake && judgement.reason.is_some(), "{judgement:?}");
}

#[test]
fn a_mistake_never_reads_as_the_loss_of_a_blunder() {
    let in_words = |aim, loss| {
        let appraisal = Appraisal { aim, best: Vec::new(), played: Vec::new(), loss };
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
    let (whole, part) = (ungraded(&subject), Review::new(&subject, Aim::Dig, 11, 5).unwrap());
    assert_eq!(part.turns(), &whole.turns()[10..15]);
    assert_eq!(part.omissions(), ["This review covers moves 11 to 15 of 30."]);
    assert!(whole.omissions().is_empty());
    assert!(refusal(Review::new(&subject, Aim::Dig, 31, 5)).contains("the last is 30"));
    assert!(refusal(Review::new(&subject, Aim::Points, 1, 5)).contains("which is `dig`"));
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
    assert!(refusal(Review::new(&still, Aim::Points, 1, 5)).contains("places a piece"));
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

/// The reason against the first of two lines of play, and against the second. Rows are split by `/` and moves by `,`.
/// In a dig race, every row is garbage.
fn reasons(aim: Aim, rows: &str, pieces: &str, lines: [&str; 2]) -> [String; 2] {
    let field = board::parse(&rows.replace('/', "\n")).unwrap();
    let standing = if aim == Aim::Dig { field.height() as u32 } else { 0 };
    let mut game =
        Game::from_start(&Start { field, script: sequence::parse(pieces).unwrap().into(), ..Start::default() });
    game.chain.back_to_back = true;
    let [first, second] = lines.map(|line| line.split(", ").map(mv).collect::<Vec<_>>());
    for line in [&first, &second] {
        let mut game = game.clone();
        for &mv in line {
            game.play(mv).unwrap();
        }
    }
    let view = View { dig: DigRows { standing, to_come: 0 }, ..game.view() };
    [(&first, &second), (&second, &first)]
        .map(|(played, best)| reason(&view, &Appraisal { aim, played: played.clone(), best: best.clone(), loss: 1.0 }))
}

#[test]
fn each_reason_is_given_against_the_move_that_it_is_true_of_and_not_against_the_other() {
    const WELL: &str = "X........./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.";
    const SLOT: &str = "XX......../X...XXXXXX/XX.XXXXXXX";
    const GARBAGE: &str = "XXXX.XXXXX/XXXXXXXX.X/X.XXXXXXXX";
    let tower = ["....XX...."; 19].join("/");
    let cases = [
        (Aim::Points, "..........", "O", ["O 0 0 north", "O 8 0 north"], "suits the coming pieces less well"),
        (Aim::Points, "X.........", "O", ["O 0 1 north", "O 1 0 north"], "leaves a hole"),
        (Aim::Points, "X.........", "I", ["I 1 1 north", "I 2 0 north"], "leaves three holes"),
        (Aim::Points, "X.........", "IO", ["I 1 1 north", "O 0 1 north"], "leaves two more holes than the better move"),
        (Aim::Points, &tower, "O", ["O 4 19 north", "O 0 0 north"], "tops out"),
        (Aim::Points, WELL, "I", ["I 2 4 north", "I 9 2 east"], "misses a four-line clear"),
        (
            Aim::Points,
            WELL,
            "OI",
            ["O 1 4 north, I 4 4 north", "O 3 4 north, I 9 2 east"],
            "gives up a four-line clear that the better move leads to",
        ),
        (Aim::Points, WELL, "L", ["L 9 3 west", "L 2 4 north"], "spoils the four-line clear"),
        (Aim::Points, SLOT, "T", ["T 7 2 north", "T 2 1 south full"], "misses a T-spin"),
        (Aim::Points, SLOT, "I", ["I 3 3 east", "I 7 2 north"], "blocks the T-spin"),
        (
            Aim::Battle,
            "X........./XXXXXXXX..",
            "O",
            ["O 8 0 north", "O 1 1 north"],
            "breaks the back-to-back chain with a small clear",
        ),
        (Aim::Survival, "X........./XXXXXXXX..", "O", ["O 1 1 north", "O 8 0 north"], "misses a clear of one line"),
        (Aim::Survival, "XX......../X.........", "O", ["O 0 2 north", "O 8 0 north"], "buries a hole deeper"),
        (Aim::Survival, "..........", "I", ["I 0 2 east", "I 1 0 north"], "leaves the stack three rows higher"),
        (
            Aim::Points,
            "XX........",
            "TO",
            ["T 3 0 north", "O 2 0 north"],
            "spends the T, which the better move keeps in hold",
        ),
        (Aim::Survival, "XX......../XX........", "O", ["O 5 0 north", "O 2 0 north"], "leaves a rougher surface"),
        (
            Aim::Survival,
            "XXXXXX....",
            "OO",
            ["O 7 0 north, O 0 1 north", "O 6 0 north, O 8 0 north"],
            "clears no lines within two pieces, where the better move clears one line",
        ),
        (Aim::Dig, GARBAGE, "O", ["O 4 3 north", "O 0 3 north"], "stacks two blocks over the top garbage hole"),
        (Aim::Dig, GARBAGE, "O", ["O 7 3 north", "O 2 3 north"], "stacks two blocks over the second garbage hole"),
        (
            Aim::Dig,
            GARBAGE,
            "T",
            ["T 1 3 north", "T 4 3 south"],
            "leaves one row of garbage that could have been cleared",
        ),
        (
            Aim::Dig,
            GARBAGE,
            "OT",
            ["O 5 3 north, T 1 3 north", "O 0 3 north, T 4 3 south"],
            "digs one row less within two pieces",
        ),
    ];
    for (aim, rows, pieces, lines, expected) in cases {
        let [against_first, against_second] = reasons(aim, rows, pieces, lines);
        assert_eq!(against_first, expected, "{lines:?}");
        assert!(against_second != expected || expected.starts_with("suits"), "{lines:?}");
    }
}
