//! The guided tour's five positions. The words hold no figures; the agents and the games supply those.

pub(crate) struct Lesson {
    pub title: &'static str,
    pub text: &'static str,
    pub try_this: &'static str,
    /// Rows from the top, split by `/`.
    pub(super) board: &'static str,
    pub(super) queue: &'static str,
    pub(super) rules: &'static str,
    /// Each agent's part in the lesson, and its spec.
    pub agents: [(&'static str, &'static str); 2],
    pub(super) trial: Option<Trial>,
}

/// The games that both agents play to test a lesson's claim.
pub(super) struct Trial {
    pub rules: &'static str,
    pub games: u64,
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
        trial: Some(Trial { rules: "tetrix", games: 100 }),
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
        trial: Some(Trial { rules: "tetrix", games: 100 }),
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
        trial: Some(Trial { rules: "tetrix", games: 100 }),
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
        trial: None,
    },
    Lesson {
        title: "The skyscraper rule",
        text: "Sam Sarjant's learner sees four columns at a time, and knows which move pays best in each contour. A window on top of a \
               tower can look better than any on the floor, so it builds upwards. His skyscraper rule culls every window that lies far \
               above the lowest. That stops the tower, but it also hides good moves: the games here show what it costs this learner.",
        try_this: "Raise Low windows under More settings on the first agent: a gentler cure, which the default agent uses instead.",
        board: "XX..XX/XXXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXXXX...",
        queue: "O",
        rules: "research",
        agents: [("Without the rule", "substate:floor=0,cull=0"), ("With the rule", "substate:floor=0,cull=4")],
        trial: Some(Trial { rules: "research", games: 300 }),
    },
];
