//! The sub-state agent's parameters.

use crate::agents::{Design, Domain, Param};

const fn number(min: f64, max: f64, step: f64) -> Domain {
    Domain::Bounded { min, max, step }
}

#[rustfmt::skip]
pub(crate) const DESIGN: Design = Design {
    name: "substate",
    title: "Sub-state",
    summary: "Sarjant: learn from small contours",
    legend: "Each bar is a window of four columns. To exploit is to play the best move known.",
    params: &[
        Param::new("learner", "Learner", Domain::Choice(&super::brain::LEARNERS), 0.0, "Table learns each move's worth; TD each contour's.").main(),
        Param::new("cull", "Skyscraper", Domain::whole(0, 10), 0.0, "Ignore windows this far above the lowest. 0 is off.").main(),
        Param::new("range", "Range", Domain::whole(2, 3), 3.0, "The biggest step that it can tell apart.").main(),
        Param::new("floor", "Low windows", number(0.0, 5.0, 0.05), 0.65, "How strongly the table learner prefers a low window."),
        Param::new("overlap", "Overlap", Domain::Choice(&["worst", "best"]), 0.0, "Which window to believe when several hold a move. Sarjant took the best."),
        Param::new("learn", "Keep learning", Param::SWITCH, 0.0, "Explore and learn during open play. Contests and the lab freeze it.").learning(),
        Param::new("epsilon", "Exploration", number(0.0, 1.0, 0.01), 0.0, "The chance of a random move. It fades with experience.").learning(),
        Param::new("alpha", "Step size", number(0.0, 0.5, 0.001), 0.0, "How far one reward moves a value. It fades too.").learning(),
        Param::new("holes", "Hole cost", number(0.0, 20.0, 0.05), 0.0, "Reward lost for each hole made.").learning(),
        Param::new("bumpiness", "Bump cost", number(0.0, 5.0, 0.05), 0.0, "Reward lost for making the surface rougher.").learning(),
        Param::new("landing", "Landing cost", number(0.0, 5.0, 0.05), 0.0, "Reward lost for each row higher that a piece lands.").learning(),
        Param::new("lines", "Line reward", number(0.0, 10.0, 0.05), 0.0, "Reward for each line cleared.").learning(),
        Param::new("discount", "Discount", number(0.0, 0.99, 0.01), 0.0, "How much the contour that a move leaves counts beside its reward.").learning(),
    ],
    bases: &[
        &[("epsilon", 1.0), ("alpha", 0.2), ("holes", 4.4), ("bumpiness", 0.4), ("landing", 0.7), ("lines", 0.2), ("discount", 0.98)],
        &[("epsilon", 0.1), ("alpha", 0.015), ("holes", 1.8), ("bumpiness", 0.65), ("landing", 0.15), ("lines", 0.15), ("discount", 0.97)],
    ],
    presets: &[
        ("Table learner", ""),
        ("Best window, as Sarjant", "overlap=best"),
        ("With the skyscraper rule", "cull=4"),
        ("6,000 values", "range=2"),
        ("TD learner", "learner=td"),
    ],
};
