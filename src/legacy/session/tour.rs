//! The guided tour: five live positions. The words hold no figures; the agents and the games supply those.

use super::clients::Runner;
use super::editor::Editor;
use crate::agents::AgentSpec;
use crate::error::Result;
use crate::formats::position::Position;
use crate::formats::{board, sequence};
use crate::lab::Setup;
use crate::lab::compare::Compare;
use crate::lab::{Job, Player};

/// The games that test a lesson's claim.
pub(crate) type Evidence = Runner<Compare>;

pub(crate) struct Lesson {
    pub title: &'static str,
    pub text: &'static str,
    pub try_this: &'static str,
    /// Rows from the top, split by `/`.
    board: &'static str,
    queue: &'static str,
    rules: &'static str,
    /// Each with a name for the lesson's purposes.
    pub agents: [(&'static str, &'static str); 2],
    /// The rules and number of the games that both agents then play.
    trial: (&'static str, u64),
}

pub(crate) const LESSONS: [Lesson; 5] = [
    Lesson {
        title: "Cavities, and the price of avoiding them",
        text: "Eugene Yokota's heuristic adds up squared column heights, so it likes to lay an I flat, even across gaps. That seals cavities. \
               He added the cover-up term, which charges for every cell above a hole, and the I stands up instead. But the stack then grows \
               spiky, and his program cleared fewer lines with the term than without.",
        try_this: "Drag Cover-up on the first agent until its choice changes.",
        board: "X.X..XX.XX",
        queue: "I",
        rules: "tetrix",
        agents: [
            ("Without cover-up", "heuristic:search=original"),
            ("With cover-up", "heuristic:v=20,search=original"),
        ],
        trial: ("tetrix", 100),
    },
    Lesson {
        title: "What a crevasse costs",
        text: "A crevasse is a column at least three lower than both its neighbours; a wall counts as a high one. Only an I fills it \
               without a hole, and the stack must wait for one. Heights alone do not see that, since a deep gap is a low column. \
               So Yokota charges for the height of its rim.",
        try_this: "Play the first agent's move to see its crevasse in amber. Undo, and drag Crevasse on the second to zero.",
        board: ".XX.X...../.XX.XXX.../XXXXXXX.X./XXXXXXXXX.",
        queue: "Z",
        rules: "tetrix",
        agents: [
            ("Without the crevasse term", "heuristic:c=0,search=original"),
            ("With it", "heuristic:search=original"),
        ],
        trial: ("tetrix", 100),
    },
    Lesson {
        title: "Why the original search died young",
        text: "Yokota's program measures how far a piece can slide before it turns it. A flat I is wide, so the upright I never tries the \
               columns by the wall, and misses this clear. It also lets a board with one new piece compete with boards that have two, which \
               wastes its preview. The full search mends both, with the very same weights.",
        try_this: "Move the gap to the middle of the board, and the original finds it.",
        board: "XXXXXXXXX./XXXXXXXXX./XXXXXXXXX./XXXXXXXXX.",
        queue: "IO",
        rules: "tetrix",
        agents: [("Original search", "heuristic:search=original"), ("Full search", "heuristic")],
        trial: ("tetrix", 100),
    },
    Lesson {
        title: "How a surface becomes a ranked number",
        text: "Ryan Heise looks only at the steps between the left nine columns. Add the range to each step and read them as digits: that \
               is the surface's id. Its rank is its chance, against the average, of taking many more random pieces without a hole. \
               Textbook PageRank, here on the smaller graph of range 3, rates how easy a surface is to reach, which is not the same thing.",
        try_this: "Paint a spike, and watch the id change and the rank fall.",
        board: "..X......./XXX......./XXXXXX..X.",
        queue: "O",
        rules: "guideline",
        agents: [("Heise's ranks", "pagerank"), ("Textbook PageRank", "pagerank:range=3,ranking=links")],
        trial: ("", 0),
    },
    Lesson {
        title: "The skyscraper rule",
        text: "Sam Sarjant's learner sees four columns at a time, and knows which move pays best in each contour. A window on top of a \
               tower can look better than any on the floor, so it builds upwards. His skyscraper rule culls every window that lies far \
               above the lowest. That stops the tower, but it also hides good moves: the games here show what it costs this learner.",
        try_this: "Raise Low windows under More on the first agent: a gentler cure, which the default agent uses instead.",
        board: "XX..XX/XXXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXXXX...",
        queue: "O",
        rules: "research",
        agents: [("Without the rule", "substate:floor=0,cull=0"), ("With the rule", "substate:floor=0,cull=4")],
        trial: ("research", 300),
    },
];

/// The position view at one step of the tour.
pub(crate) fn open(step: usize) -> Result<Editor> {
    let lesson = &LESSONS[step];
    let position = Position {
        field: board::parse(&lesson.board.replace('/', "\n"))?,
        held: None,
        queue: sequence::parse(lesson.queue)?,
    };
    let players = lesson
        .agents
        .iter()
        .map(|(_, text)| text.parse::<AgentSpec>().map(Player::from))
        .collect::<Result<Vec<_>>>()?;
    let mut editor = Editor::new(position, lesson.rules.parse()?, players.clone());
    editor.opinions.iter_mut().for_each(|opinion| opinion.shows_thinking = true);
    editor.lesson = Some(step);
    if let (rules, games @ 1..) = lesson.trial {
        let setup = Setup { max_pieces: Some(2500), ..Setup::new(rules.parse()?, games) };
        editor.evidence = Some(Runner::new(Box::new(Compare::new(setup, &players, Default::default())), Job::schedule));
    }
    Ok(editor)
}
