//! The chapter's words.

use crate::ui::learn::parts::Text;

pub(in crate::ui::learn) const CREDIT: &str = "Ranking every surface is Ryan Heise’s idea. PageRank is Larry Page’s and \
    Sergey Brin’s. The narrow board and the comparison are ours.";

pub(in crate::ui::learn) const SKYLINE: Text = Text {
    before: &[
        "Ryan Heise had another plan: never make a hole at all. Stack neatly in nine columns, and keep the tenth \
         empty, so that the long piece can clear four lines at once.",
        "With no holes, nothing under the top of the stack matters. All that counts is its skyline: the steps up \
         and down from one column to the next. That shape is called a *surface*.",
    ],
    after: &[
        "Drag the columns. Can you make a surface on which all seven pieces fit? Can you make one that takes only \
         the long piece?",
        "Having room for every piece is a good start. But the piece that lands changes the surface, and then \
         another piece arrives.",
    ],
};

pub(in crate::ui::learn) const RANKS: Text = Text {
    before: &[
        "A surface is good if, whatever piece comes, you can get to a good surface. That sounds like going \
         round in circles, but it can be worked out.",
        "Take a toy board, four columns wide, where no step may be more than one block. Of its 27 shapes, only \
         seven can be built, because blocks come four at a time. An arrow means that some piece turns one into \
         another, without leaving a hole or a step that is too tall.",
        "Each gets a number, called its *rank*. 1 is average, and 2 is twice as good.",
    ],
    after: &[
        "First ask of each surface: what is my chance of placing one more piece? Use those answers to find the \
         chance of placing two, then three. Each time, follow the best arrow for each piece, and average over \
         the seven pieces.",
        "On so cramped a board, all the chances shrink fast. But a rank compares a chance with the average one, \
         and the ranks soon settle.",
    ],
};

pub(in crate::ui::learn) const PAGERANK: Text = Text {
    before: &[
        "Google began with a similar circle: a web page is important if important pages link to it. That recipe \
         is called *PageRank*, and Heise’s method is often given the same name.",
        "But they read the arrows in opposite directions. The PageRank in the textbooks asks “what leads *to* \
         me?” Heise asks “where can I go *from* here?”",
    ],
    after: &[
        "Switch between the two. Compare the valleys, at the top, with the hills, at the bottom.",
        "PageRank likes a surface that is easy to get into. But a trap is easy to get into, too! What matters \
         in this game is whether you can get out.",
        "The slider lets both programs see the next piece or two, and plan for them. Does that close the gap?",
    ],
};

pub(in crate::ui::learn) const MILLIONS: Text = Text {
    before: &[
        "Now for the real board. Nine columns have eight steps between them. Let each step be anything from 4 down \
         to 4 up, which is nine choices. That makes 9 × 9 × 9 × 9 × 9 × 9 × 9 × 9 surfaces: 43,046,721.",
        "The recipe is just the same, looking 45 pieces ahead. Your device is about to rank every one of them, which \
         takes a few seconds and about 90 MB of memory.",
    ],
    after: &[
        "Add 4 to each step, and the eight digits give the surface’s place in one huge table. The hard thinking is \
         now over. To play, the agent only looks up the surfaces that it could make, and picks the highest rank.",
        "Make a spike, and see what that does to the rank. Then take it away, and hunt for the highest rank.",
    ],
};

pub(in crate::ui::learn) const RULES_OF_THUMB: Text = Text {
    before: &[
        "Nobody can learn 43 million numbers by heart. But you can put a *rule of thumb* to the table, and see \
         whether it is worth learning.",
        "Your device stacks 20,000 pieces by the ranks. Whenever a piece could either keep a rule or break it, it \
         compares the best move of each kind. What you lose is the typical drop in rank, and so in your chance of \
         going on without a hole.",
    ],
    after: &[
        "Choose a rule, and try its positions. In each, the lowest place for the piece is a trap.",
        "No rule is right every time, and two of them may pull different ways. When they do, keep the one that \
         costs more to break.",
    ],
};
