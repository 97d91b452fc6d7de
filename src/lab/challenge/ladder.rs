//! The challenges, from the easiest to the hardest: first with sliders, then with a formula.

use super::rung::{Challenge, Conditions, Eligibility, StartingFormula, Target};
use crate::agents::{Design, heuristic, pagerank, substate};
use crate::engine::{Contest, Rules};
use crate::error::{Result, pick};

const RACE: Conditions = Conditions { contest: Contest::Race, rules: Rules::GUIDELINE, max_pieces: 150 };
const SURVIVAL: Conditions = Conditions { contest: Contest::Survival, rules: Rules::GUIDELINE, max_pieces: 10_000 };
const TEN_ROWS: Conditions =
    Conditions { contest: Contest::Open, rules: Rules { height: 10, ..Rules::RESEARCH }, max_pieces: 5_000 };

// The seats of the opening round.
const HEURISTIC: (&Design, &str) = (&heuristic::DESIGN, heuristic::OPENING);
const PAGERANK: (&Design, &str) = (&pagerank::DESIGN, pagerank::OPENING);
const SUBSTATE: (&Design, &str) = (&substate::DESIGN, substate::OPENING);

pub const CHALLENGES: &[Challenge] = &[
    Challenge {
        id: "half",
        title: "Be the favourite",
        goal: "Make the heuristic win half of its rounds.",
        hint: "It buries holes, and then cannot clear four lines. Which slider minds that?",
        lesson: "A few weights decide who wins.",
        conditions: RACE,
        entrant: Eligibility::Tuned {
            design: &heuristic::DESIGN,
            settings: heuristic::OPENING,
            sliders: &["h", "c", "v", "greed"],
        },
        rivals: &[PAGERANK, SUBSTATE],
        target: Target::Wins(50.0),
    },
    Challenge {
        id: "greed",
        title: "Wait for four",
        goal: "With Greed alone, average 50,000 points a race.",
        hint: "Four lines at once pay twice as much a line, but only a tall stack has four to clear.",
        lesson: "An agent gets what its score asks for. Yokota asked only for a low stack.",
        conditions: RACE,
        entrant: Eligibility::Tuned { design: &heuristic::DESIGN, settings: "v=25,hold=on", sliders: &["greed"] },
        rivals: &[],
        target: Target::Mean(50_000.0),
    },
    Challenge {
        id: "tame",
        title: "Tame the glutton",
        goal: "This one is too greedy to live. With Cover-up alone, make it average 48,000 points.",
        hint: "Watch what it does to get its flat stack.",
        lesson: "Weights work together: greed pays only with a horror of holes.",
        conditions: RACE,
        entrant: Eligibility::Tuned { design: &heuristic::DESIGN, settings: "greed=80,hold=on", sliders: &["v"] },
        rivals: &[],
        target: Target::Mean(48_000.0),
    },
    Challenge {
        id: "ceiling",
        title: "Let PageRank build",
        goal: "Make PageRank win seven rounds in ten.",
        hint: "It gives up its well as soon as the stack is six rows high.",
        lesson: "Caution has a price: room above the stack is there to be used.",
        conditions: RACE,
        entrant: Eligibility::Tuned { design: &pagerank::DESIGN, settings: pagerank::OPENING, sliders: &["ceiling"] },
        rivals: &[HEURISTIC, SUBSTATE],
        target: Target::Wins(70.0),
    },
    Challenge {
        id: "burn",
        title: "Not too much",
        goal: "With Burn cost alone, make PageRank average 46,500 points.",
        hint: "Both ends of the slider fail. Look at the curve along its track.",
        lesson: "The best value of a weight is rarely at either end.",
        conditions: RACE,
        entrant: Eligibility::Tuned {
            design: &pagerank::DESIGN,
            settings: "ceiling=6,burn=9,lookahead=0,range=3",
            sliders: &["burn"],
        },
        rivals: &[],
        target: Target::Mean(46_500.0),
    },
    Challenge {
        id: "reward",
        title: "Reward it",
        goal: "With one reward, teach Sub-state to average 40,000 points.",
        hint: "Nobody has told it that four lines are worth more than one.",
        lesson: "A learner is steered by its rewards. It found the well by itself.",
        conditions: RACE,
        entrant: Eligibility::Tuned {
            design: &substate::DESIGN,
            settings: "learner=td,hold=on,training=150,alpha=0.02,landing=0.25,discount=0.95,holes=5,bumpiness=0.35",
            sliders: &["fours"],
        },
        rivals: &[],
        target: Target::Mean(40_000.0),
    },
    Challenge {
        id: "pupil",
        title: "Rescue the pupil",
        goal: "It was taught badly. Make Sub-state win three rounds in ten.",
        hint: "It fears a rough surface far more than a hole.",
        lesson: "What counts is how rewards compare, not how large each is.",
        conditions: RACE,
        entrant: Eligibility::Tuned {
            design: &substate::DESIGN,
            settings: "learner=td,hold=on,training=150,alpha=0.02,landing=0.25,discount=0.95,holes=1,bumpiness=3,fours=1",
            sliders: &["holes", "bumpiness", "fours"],
        },
        rivals: &[HEURISTIC, PAGERANK],
        target: Target::Wins(30.0),
    },
    Challenge {
        id: "ranks",
        title: "Dig by rank",
        goal: "Garbage rises. With Rank weight alone, make PageRank last 380 pieces.",
        hint: "It digs with no thought for the surface that the next piece will meet.",
        lesson: "A surface that suits every piece helps even when there are holes beneath it.",
        conditions: SURVIVAL,
        entrant: Eligibility::Tuned {
            design: &pagerank::DESIGN,
            settings: "lookahead=0,range=3,rank=0",
            sliders: &["rank"],
        },
        rivals: &[],
        target: Target::Mean(380.0),
    },
    Challenge {
        id: "modest",
        title: "Another contest",
        goal: "This heuristic wins races. Make it last 280 pieces while garbage rises.",
        hint: "What won the race is what loses here.",
        lesson: "There is no best agent, only the best for a contest.",
        conditions: SURVIVAL,
        entrant: Eligibility::Tuned {
            design: &heuristic::DESIGN,
            settings: heuristic::RIVAL,
            sliders: &["h", "c", "v", "greed"],
        },
        rivals: &[],
        target: Target::Mean(280.0),
    },
    Challenge {
        id: "champion",
        title: "Beat PageRank at its best",
        goal: "Make the heuristic win half of its races against PageRank at full strength.",
        hint: "It must nearly always clear four lines. Height may matter less than you think.",
        lesson: "Four well-set weights can match a table of 43 million ranks.",
        conditions: RACE,
        entrant: Eligibility::Tuned {
            design: &heuristic::DESIGN,
            settings: heuristic::OPENING,
            sliders: &["h", "c", "v", "greed"],
        },
        rivals: &[(&pagerank::DESIGN, "")],
        target: Target::Wins(50.0),
    },
    Challenge {
        id: "outlast",
        title: "Outlast Yokota's weights",
        goal: "On 10 rows, clear half as many lines again as Yokota's weights do on the same pieces.",
        hint: "His penalty hardly minds a hole. Would another term or two help?",
        lesson: "A new term can do what no weight could.",
        conditions: TEN_ROWS,
        entrant: Eligibility::Written { start: StartingFormula::Example("yokota"), max_ready_made: None },
        rivals: &[(&heuristic::DESIGN, "")],
        target: Target::TimesRival(1.5),
    },
    Challenge {
        id: "two",
        title: "Two features",
        goal: "Average 150 lines on 10 rows with at most two ready-made features of the board.",
        hint: "What describes the move, such as `landing`, is free. Some features notice holes and bumps at once.",
        lesson: "One well-chosen feature can stand for several.",
        conditions: TEN_ROWS,
        entrant: Eligibility::Written {
            start: StartingFormula::Own("# Two features\nw = 4\nscore = -max_height - w * holes\n"),
            max_ready_made: Some(2),
        },
        rivals: &[],
        target: Target::Mean(150.0),
    },
    Challenge {
        id: "scratch",
        title: "From scratch",
        goal: "Average 300 lines on 10 rows with no ready-made feature of the board: only columns, cells and the move.",
        hint: "Count holes with `cells`, and steps between neighbours with `columns`. Deep wells matter most.",
        lesson: "Every feature is only a sum over columns or cells.",
        conditions: TEN_ROWS,
        entrant: Eligibility::Written {
            start: StartingFormula::Own(
                "# From scratch\nw = 4\ngaps = cells(hole)\nscore = -columns(height) - w * gaps\n",
            ),
            max_ready_made: Some(0),
        },
        rivals: &[],
        target: Target::Mean(300.0),
    },
    Challenge {
        id: "fours",
        title: "Four at a time",
        goal: "Average 70,000 points from 200 pieces of the modern game.",
        hint: "Four lines at once pay far more than four single ones. Try `burn`, `ready_rows` and hold.",
        lesson: "An agent that was made to last can be taught to score.",
        conditions: Conditions { max_pieces: 200, ..RACE },
        entrant: Eligibility::Written { start: StartingFormula::Example("dellacherie"), max_ready_made: None },
        rivals: &[],
        target: Target::Mean(70_000.0),
    },
    Challenge {
        id: "flood",
        title: "The flood",
        goal: "Average 550 pieces while garbage rises faster and faster.",
        hint: "Cells on top of the garbage's holes must go before it can be cleared. Looking ahead helps.",
        lesson: "Digging needs terms for what lies under the surface.",
        conditions: Conditions { max_pieces: 2_000, ..SURVIVAL },
        entrant: Eligibility::Written { start: StartingFormula::Example("dellacherie"), max_ready_made: None },
        rivals: &[],
        target: Target::Mean(550.0),
    },
    Challenge {
        id: "record",
        title: "Beat the published record",
        goal: "Average more than 5,000 lines on 10 rows, the best result that we found in print.",
        hint: "Add features that Dellacherie lacks, and let the lab tune their weights on a shorter board.",
        lesson: "With good features and a tuner, a sum of weights beats the record.",
        conditions: Conditions { max_pieces: 75_000, ..TEN_ROWS },
        entrant: Eligibility::Written { start: StartingFormula::Example("dellacherie"), max_ready_made: None },
        rivals: &[],
        target: Target::Mean(5_000.0),
    },
];

impl Challenge {
    pub fn find(id: &str) -> Result<&'static Self> {
        let ids: Vec<&str> = CHALLENGES.iter().map(|challenge| challenge.id).collect();
        Ok(&CHALLENGES[pick("challenge", id, &ids)?])
    }
}
