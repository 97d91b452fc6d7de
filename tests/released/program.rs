//! A user's program, written against the released library. It uses every public item.

use std::collections::BTreeSet;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use serde::Serialize;
use serde::de::DeserializeOwned;
use stacklab::{
    Agent, AgentSpec, Board, Candidate, Choice, End, Error, Explanation, Game, Move, Orientation, Piece, Placement,
    Rules, Spin, View,
};

/// Adds a line to the transcript.
macro_rules! say {
    ($out:expr, $($line:tt)*) => { $out.push(format!($($line)*)) };
}

/// Everything that the program prints.
pub fn transcript() -> Result<String, Error> {
    traits_are_kept();
    let mut out = Vec::new();
    rules_and_specs(&mut out)?;
    boards_and_moves(&mut out)?;
    games(&mut out)?;
    errors(&mut out);
    Ok(out.join("\n") + "\n")
}

/// Compiles only while each type has the traits that it was released with.
fn traits_are_kept() {
    fn value<T: Clone + Debug + PartialEq + Send + Sync + Serialize + DeserializeOwned + 'static>() {}
    fn small<T: Copy + Eq>() {}
    fn key<T: Copy + Ord + Hash>() {}
    fn has_default<T: Default>() {}
    fn text<T: Display + std::str::FromStr<Err = Error>>() {}
    fn error<T: std::error::Error + Eq>() {}
    fn exact<T: Eq>() {}
    fn view<T: Copy + Debug + Send + Sync>() {}

    let _ = [value::<AgentSpec>, value::<Board>, value::<Candidate>, value::<Choice>, value::<End>, value::<Error>];
    let _ = [value::<Explanation>, value::<Game>, value::<Move>, value::<Orientation>, value::<Piece>];
    let _ = [value::<Placement>, value::<Rules>, value::<Spin>];
    let _ = [small::<Choice>, small::<End>, small::<Rules>, exact::<Game>, error::<Error>, view::<View<'static>>];
    let _ = [key::<Board>, key::<Move>, key::<Orientation>, key::<Piece>, key::<Placement>, key::<Spin>];
    let _ = [has_default::<Board>, has_default::<Explanation>, has_default::<Rules>, has_default::<Spin>];
    let _ = [text::<AgentSpec>, text::<Board>, text::<Rules>];
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

fn rules_and_specs(out: &mut Vec<String>) -> Result<(), Error> {
    const HEIGHT: u8 = Rules::TETRIX.height();
    let short: Rules = " Research: height=10, preview=1,hold=YES".parse()?;
    for rules in [Rules::GUIDELINE, Rules::RESEARCH, Rules::TETRIX, Rules::default(), short] {
        say!(out, "{rules}: {} rows (tetrix has {HEIGHT}), {}", rules.height(), json(&rules));
    }
    for text in ["h11:c10:v2.5", "Linear: holes=-2, preset=DT10", "substate:learner=td,cull=off", "pagerank:hold=no"] {
        let spec: AgentSpec = text.parse()?;
        say!(out, "{text} is {spec}, {}", json(&spec));
    }
    Ok(())
}

fn boards_and_moves(out: &mut Vec<String>) -> Result<(), Error> {
    let board: Board = "XXXX......\nX.X....LL.".parse()?;
    say!(out, "{board}{:?}, {} holes, {}", board.heights(), board.holes(), json(&board));
    say!(out, "{:?}", [(0, 0), (1, 0), (-1, 5), (4, -1), (4, 60)].map(|(x, y)| board.is_filled(x, y)));
    say!(out, "{:?} {}", Piece::ALL, json(&[Piece::I, Piece::J, Piece::L, Piece::O, Piece::S, Piece::T, Piece::Z]));

    let game = Game::new(Rules::GUIDELINE, 3);
    let view = game.view();
    say!(out, "{} {:?} {:?} {:?}", view.rules(), view.current(), view.held(), view.preview());
    for mv in view.moves() {
        let placement: Placement = mv.placement();
        let turns = match placement.orientation() {
            Orientation::North => 0,
            Orientation::East => 1,
            Orientation::South => 2,
            Orientation::West => 3,
        };
        let spin = match mv.spin() {
            Spin::None => "no spin",
            Spin::Mini => "mini",
            Spin::Full => "full",
        };
        let (after, lines) = view.board().after(placement);
        let (piece, cells) = (placement.piece(), placement.cells());
        say!(out, "{mv} / {placement}: {piece:?} {turns} {spin} {cells:?} {:?} {lines}", after.heights());
    }
    say!(out, "{}", json(&view.moves()[0]));
    Ok(())
}

/// Plays the move that leaves the fewest holes and the lowest stack. It explains itself.
struct Tidy;

impl Agent for Tidy {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice, Error> {
        let best = self.explain(view).candidates().first().map(Candidate::scored);
        best.map(Choice::own).ok_or_else(|| Error::Failed("no move".to_owned()))
    }

    fn explain(&mut self, view: &View<'_>) -> Explanation {
        let mut candidates = Vec::new();
        for mv in view.moves() {
            let (board, _) = view.board().after(mv.placement());
            let height: f64 = board.heights().iter().map(|&height| f64::from(height * height)).sum();
            let fatal = if view.is_fatal(mv) { -1e6 } else { 0.0 };
            let terms = [("holes", -20.0 * f64::from(board.holes())), ("height", -height), ("fatal", fatal)];
            candidates.push(Candidate::new(mv, terms));
        }
        candidates.sort_by(|a, b| b.score().total_cmp(&a.score()));
        Explanation::new(candidates)
    }
}

/// Plays the first move. It has only the method that an agent must have.
struct Hasty;

impl Agent for Hasty {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice, Error> {
        Ok(Choice::fallback(view.moves()[0]))
    }
}

fn games(out: &mut Vec<String>) -> Result<(), Error> {
    let mut agents: Vec<Box<dyn Agent>> = vec![Box::new(Tidy), Box::new(Hasty)];
    for spec in ["heuristic", "linear:preset=versus", "substate", "pagerank:range=2"] {
        agents.push(spec.parse::<AgentSpec>()?.build()?);
    }
    for agent in &mut agents {
        for rules in [Rules::GUIDELINE, "research:height=8".parse()?, Rules::TETRIX] {
            let mut game = Game::new(rules, 11);
            let explanation = agent.explain(&game.view());
            let best = explanation.candidates().first().map(|best| format!("{} {:.4}", best.scored(), best.score()));
            let mut distinct_moves = BTreeSet::new();
            while game.end().is_none() && game.pieces() < 60 {
                let mv = agent.choose(&game.view())?.chosen();
                distinct_moves.insert(mv);
                game.play(mv)?;
            }
            let end = match game.end() {
                None => "goes on",
                Some(End::ToppedOut) => "topped out",
                Some(End::Capped | End::OutOfPieces) => "was stopped",
                Some(_) => "ended otherwise",
            };
            let totals = [game.pieces(), game.lines(), game.score()];
            say!(out, "{best:?} of {}; {totals:?}; {end} ({})", explanation.candidates().len(), json(&game.end()));
            say!(out, "{} moves up to {:?}", distinct_moves.len(), distinct_moves.last().map(Move::to_string));
            say!(out, "survives serde: {}", serde_json::from_str::<Game>(&json(&game)).unwrap() == game);
        }
    }
    Ok(())
}

fn errors(out: &mut Vec<String>) {
    let mut game = Game::new(Rules::RESEARCH, 1);
    let first = game.view().moves()[0];
    let outcomes = [
        game.play(first),
        game.play(first),
        "heuristic:hh=1".parse::<AgentSpec>().map(drop),
        "linear:holes=nan".parse::<AgentSpec>().map(drop),
        "tbp:command=bot".parse::<AgentSpec>().map(drop),
        "guideline:height=99".parse::<Rules>().map(drop),
        "X?".parse::<Board>().map(drop),
    ];
    for outcome in outcomes {
        match outcome {
            Ok(()) => say!(out, "fine"),
            Err(Error::Input(_)) => say!(out, "bad input"),
            Err(Error::Failed(_)) => say!(out, "failed"),
            Err(_) => say!(out, "another error"),
        }
    }
    say!(out, "{} {}", Error::Input("wrong".to_owned()), json(&Error::Failed("broken".to_owned())));
}
