//! The chapter's words.

use crate::ui::learn::parts::Text;

pub(in crate::ui::learn) const CREDIT: &str = "The design is Sam Sarjant’s “contoured sub-states”. The points that make up \
    the reward, and the additions at the end of this chapter, are ours.";

pub(in crate::ui::learn) const WINDOW: Text = Text {
    before: &[
        "Sam Sarjant wanted a program that is never told where to put the pieces. This *learner* should try \
         moves, and remember how they went.",
        "But a whole board almost never comes up twice, so a memory of it would be useless. His answer was to \
         look through a *window*, only four columns wide. The little shape inside is called a *contour*.",
    ],
    after: &[
        "The learner sees just the three steps of a contour. It does not see how high up they are, and any step \
         bigger than 3 looks like a 3. That leaves seven sizes of step, from −3 to +3, and so 7 × 7 × 7 = 343 \
         contours.",
        "Small shapes come up again and again, and what is learned in one place works wherever the same contour \
         appears. Can you find the two windows here that look the same to it?",
    ],
};

pub(in crate::ui::learn) const REWARD: Text = Text {
    before: &[
        "The learner’s memory is a big *table* of numbers: one for every way to drop every piece into every \
         contour. Each number is that move’s *value*, a guess at how well it goes. At first they are all blank.",
        "After each move it is given points, called a *reward*, as a puppy is given a treat. It loses points \
         for holes, for a bumpier stack and for landing high, and wins them for lines. It is never told which \
         move would have been right.",
    ],
    after: &[
        "Try the same move a few times. The contour stays the same, but the board around it changes, so the \
         reward can too. The value moves only part of the way towards each new reward, and ends up near their \
         average.",
        "Now try them all, and find the highest value. Even if it is below zero, that is the move it has \
         learned to play.",
    ],
};

pub(in crate::ui::learn) const TRAINING: Text = Text {
    before: &[
        "Now let the learner choose for itself. Should it play the best move that it knows, or try something \
         else that might be better still? Playing a move at random, just to see, is called *exploring*.",
        "Here are two of his learners with blank tables, and 100,000 pieces each to practise on. Every so often \
         both stop and take a test: whole games, with no random moves.",
    ],
    after: &[
        "Beside each board is that learner’s table. Each little square is one contour, and it fills with colour \
         as more of its moves are tried. The chart shows the tests.",
        "A learner that never explores is like someone who always orders the first dish that they ever tried. \
         Move the slider and run them again; a dashed line keeps the run before. How little exploring is enough?",
    ],
};

pub(in crate::ui::learn) const SKYSCRAPER: Text = Text {
    before: &[
        "A contour looks the same at any height. So if there is a snug spot on top of a tower, the learner will take \
         it, and the tower grows.",
        "Sarjant’s cure was the *skyscraper rule*: ignore any window that is four or more rows above the lowest one.",
        "We try it on the arena’s learner. Unlike those on the last page, it has practised on five million \
         pieces, and has the two additions that come next.",
    ],
    after: &[
        "The rule stops towers, but it has a price. It hides good moves, and may leave only bad ones. Move the \
         slider to weigh one against the other.",
        "The learner in the arena uses a gentler cure, which is ours: the higher a window is, the more it takes off \
         the value. That is switched off here.",
    ],
};

pub(in crate::ui::learn) const ADDITIONS: Text = Text {
    before: &[
        "*Sarjant’s:* the windows and contours, a value for every move in each, exploring less as it learns, \
         and the skyscraper rule.",
        "*Ours:* the points in the reward, the liking for low windows, and two additions that you can switch on \
         and off here.",
        "*Be cautious.* One move can lie inside several windows, which may disagree about it. His learner \
         trusts the highest value. Ours trusts the lowest, since that window may see a cliff that the others \
         miss.",
        "*Think ahead.* Ours also wins points for leaving a contour that will be good for the next piece.",
    ],
    after: &[
        "Both start blank again and get 100,000 pieces, a fiftieth of the practice that the last page’s learner had.",
        "Switch one addition off and run them again, and then the other. How much of the gain is left with only one?",
    ],
};
