use super::{HabitShares, Turns, Twin};
use crate::agents::AgentSpec;
use crate::agents::linear::imitation::{Habit, Turn, predicted};
use crate::engine::{Move, Random, Record, Rules, Start, Stream};
use crate::lab::testing::{play, setup, spec};

const CAREFUL: &str = "linear:preset=dellacherie,lookahead=0,hold=off";
const CARELESS: &str = "linear:preset=dellacherie,lookahead=0,hold=off,holes=-0.5,column_transitions=-0.2";

/// Adds moves by an agent under a player's name. `slip` may put another move in the place of each.
fn play_on(record: &mut Record, agent: &str, name: &str, pieces: u64, mut slip: impl FnMut(&Record, Move) -> Move) {
    let mut agent = spec(agent).build().unwrap();
    record.set_player(name);
    for _ in 0..pieces {
        if record.game().end().is_none() {
            let meant = agent.choose(&record.game().view()).unwrap().chosen();
            record.play(slip(record, meant));
        }
    }
}

fn new_game(rules: Rules, game: u64) -> Record {
    Record::new(Start::new(rules, 11, game))
}

fn turns_of(records: &[&Record]) -> Vec<Turn> {
    let mut turns = Turns::default();
    for record in records {
        turns.add(record, 0);
    }
    turns.into_list()
}

/// From as many games as it takes.
fn moves_by(agent: &str, rules: Rules, count: usize, mut slip: impl FnMut(&Record, Move) -> Move) -> Vec<Turn> {
    let mut turns = Vec::new();
    for game in 0.. {
        let mut record = new_game(rules, game);
        play_on(&mut record, agent, agent, (count - turns.len()) as u64, &mut slip);
        turns.extend(turns_of(&[&record]));
        if turns.len() == count {
            break;
        }
    }
    turns
}

fn twin_of(agent: &str, count: usize) -> Twin {
    Twin::fit(&moves_by(agent, Rules::GUIDELINE, count, |_, meant| meant)).unwrap()
}

fn value(agent: &AgentSpec, key: &str) -> f64 {
    agent.values()[agent.index_of(key).unwrap()]
}

#[test]
fn a_twin_predicts_a_known_agent_and_finds_its_hold_and_its_look_ahead() {
    for (agent, lookahead, hold) in
        [("linear", 1.0, 1.0), ("linear:preset=champion,lookahead=0", 0.0, 1.0), (CAREFUL, 0.0, 0.0)]
    {
        let twin = twin_of(agent, 600);
        assert_eq!((twin.likeness.moves, twin.likeness.tested), (600, 120));
        assert!(twin.likeness.agreement() >= 0.8, "{agent}: {}", twin.likeness.sentence());
        assert_eq!((value(&twin.agent, "lookahead"), value(&twin.agent, "hold")), (lookahead, hold), "{agent}");
    }
}

#[test]
fn a_twin_gets_better_with_more_moves_and_says_when_they_are_few() {
    let agent = "linear:preset=champion,lookahead=0,hold=off";
    let unseen = &moves_by(agent, Rules::GUIDELINE, 1000, |_, meant| meant)[600..];
    let [few, many] = [40, 600].map(|count| twin_of(agent, count));
    let hits = |twin: &Twin| predicted(&twin.agent, unseen);
    assert!(hits(&many) > hits(&few), "{} and {}", hits(&many), hits(&few));
    assert!(few.likeness.caution().unwrap().starts_with("40 moves are too few"));
    assert_eq!(many.likeness.caution(), None);
    let error = Twin::fit(&unseen[..29]).unwrap_err().to_string();
    assert!(error.contains("needs 30 and these games have 29"), "{error}");
}

#[test]
fn moves_by_chance_are_not_predicted() {
    let mut random = Random::new(Stream::Lab, 1, 0);
    let any_move = |record: &Record, _| {
        let moves = record.game().view().moves();
        moves[random.below(moves.len())]
    };
    let twin = Twin::fit(&moves_by(CAREFUL, Rules::RESEARCH, 300, any_move)).unwrap();
    assert!(twin.likeness.agreement() < 0.2, "{}", twin.likeness.sentence());
}

#[test]
fn the_twins_of_a_careful_and_a_careless_player_rank_as_they_do() {
    let lines = |agent: &str| play(agent, setup("research:height=10", 40, 5000)).1.mean;
    let [careful, careless] = [CAREFUL, CARELESS].map(|agent| twin_of(agent, 600));
    assert!(lines(CAREFUL) > 2.0 * lines(CARELESS));
    assert!(lines(&careful.agent.to_string()) > 2.0 * lines(&careless.agent.to_string()));
    let minds_holes = |twin: &Twin| twin.likeness.habits[0].own / twin.likeness.habits[0].champion;
    assert!(minds_holes(&careless) < 0.85 && minds_holes(&careful) > 0.85, "{careful:?} {careless:?}");
}

#[test]
fn misdrops_do_not_teach_the_twin_to_make_them() {
    let one_in_ten_is_a_column_off = |record: &Record, meant: Move| {
        let game = record.game();
        let aside = game.board.landing(game.rules.spawn(game.current));
        let is_beside = |mv: &Move| {
            mv.placement.orientation == meant.placement.orientation && (mv.placement.x - meant.placement.x).abs() == 1
        };
        let slipped = game.rules.legal_moves(&game.board, game.current).into_iter().find(is_beside);
        if game.pieces() % 10 == 3 { slipped.unwrap_or(Move::plain(aside)) } else { meant }
    };
    let twin = Twin::fit(&moves_by(CAREFUL, Rules::GUIDELINE, 600, one_in_ten_is_a_column_off)).unwrap();
    let meant = moves_by(CAREFUL, Rules::GUIDELINE, 300, |_, meant| meant);
    assert!(predicted(&twin.agent, &meant) > 255);
}

#[test]
fn tucks_are_learned_and_predicted() {
    let turns = moves_by(CARELESS, Rules::GUIDELINE, 2000, |_, meant| meant);
    let twin = Twin::fit(&turns).unwrap();
    let is_tuck =
        |turn: &Turn| turn.played.placement.cells().iter().any(|&(x, y)| y < turn.game.board.height(x as usize) as i8);
    let tucks: Vec<Turn> = turns.into_iter().filter(is_tuck).collect();
    assert!(tucks.len() >= 10, "{}", tucks.len());
    assert!(predicted(&twin.agent, &tucks) * 10 >= tucks.len() * 7);
}

#[test]
fn of_a_persons_game_only_their_own_unaided_moves_count_and_each_only_once() {
    let mut record = new_game(Rules::GUIDELINE, 0);
    for (name, pieces) in [("linear", 4), (Record::PERSON, 3), (Record::HINTED, 2), ("linear", 5), (Record::PERSON, 2)]
    {
        play_on(&mut record, "linear", name, pieces, |_, meant| meant);
    }
    let turns = turns_of(&[&record, &record]);
    assert_eq!(turns.iter().map(|turn| turn.game.pieces()).collect::<Vec<_>>(), [4, 5, 6, 14, 15]);
    for turn in turns {
        assert_eq!(turn.game.check(turn.played), Ok(()));
        assert!(turn.game.view().can_hold);
    }
}

#[test]
fn of_a_long_game_the_last_moves_count() {
    let mut record = new_game(Rules::RESEARCH, 0);
    play_on(&mut record, "linear", "linear", 2500, |_, meant| meant);
    let turns = turns_of(&[&record]);
    assert_eq!((turns[0].game.pieces(), turns[turns.len() - 1].game.pieces()), (500, 2499));
}

#[test]
fn habits_are_put_in_plain_words() {
    let words = |own, champion| HabitShares { habit: Habit::Holes, own, champion }.sentence();
    assert_eq!(words(0.5, 2.0 / 3.0), "You mind holes half as much as the champion does.");
    assert_eq!(words(0.75, 0.5), "You mind holes three times as much as the champion does.");
    assert_eq!(words(0.01, 0.6), "You give little thought to holes, but the champion shuns them.");
    assert_eq!(words(-0.2, -0.1), "You go for holes, and so does the champion.");
    assert_eq!(words(0.2, -0.01), "You shun holes, but the champion hardly cares.");
}

#[test]
fn a_player_who_takes_the_lowest_place_is_told_so() {
    let likeness = twin_of("heuristic:depth=1", 300).likeness;
    let sentences: Vec<String> = likeness.telling_habits().map(HabitShares::sentence).collect();
    assert_eq!(sentences[0], "You mind holes a little less than the champion does.");
    assert_eq!(sentences[1], "You mind high landings far more than the champion does.");
}
