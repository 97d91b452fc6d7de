//! The chapter's words.

use crate::ui::learn::parts::Text;

pub(in crate::ui::learn) const CREDIT: &str = "Intervals from a few tries go back to William Gosset, who wrote as \
    “Student” in 1908. The two agents are Eugene Yokota’s heuristic.";

pub(in crate::ui::learn) const FIVE_GAMES: Text = Text {
    before: &[
        "Meet Blue and Orange. Both play by the penalty from chapter 1, but Orange minds deep gaps a little \
         less. Which is better?",
        "The obvious thing is to let each play five games, and add up the lines. Yokota judged his weights on \
         five games, too. To keep the games short, we use a board only eight rows high.",
    ],
    after: &[
        "Play a few matches. Nothing about the agents changes from one to the next. Only the pieces do.",
        "One unkind run of pieces can end a game early, and a kind one can make it last and last. If you had \
         seen just one match, how sure would you have felt?",
    ],
};

pub(in crate::ui::learn) const INTERVAL: Text = Text {
    before: &[
        "What we really want is each agent’s *true average*: what it would get if it played for ever. A few \
         games give only a rough guess at that.",
        "So an honest answer is a range, called an *interval*: “the true average is probably between here and \
         there”. Ours are drawn wide enough to be right about 95 times in 100.",
    ],
    after: &[
        "Each dot is one game, the line is their average, and the band is the interval. More games do not make \
         the dots any less scattered. But good and bad luck begin to cancel, so the band narrows.",
        "While the two bands overlap a lot, you cannot say who is better. How many games does it take to pull \
         them apart?",
    ],
};

pub(in crate::ui::learn) const SAME_PIECES: Text = Text {
    before: &[
        "To find the faster of two runners, you would not time one uphill and the other downhill. You would put \
         them on the same track.",
        "So far, Blue and Orange have been dealt the same pieces. What does that buy? Ask, game by game, how \
         many lines Orange finished ahead of Blue, and draw an interval around that *lead*.",
    ],
    after: &[
        "Each dot is one game of Blue’s and one of Orange’s. Near the dashed line, both were lucky or both \
         unlucky, and shared luck cancels when you subtract.",
        "Add games until an interval is clear of zero: then luck is a poor excuse. Which gets there first? This \
         is why everyone in the arena is dealt the same pieces.",
    ],
};
