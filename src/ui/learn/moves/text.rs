//! The chapter's words.

use crate::ui::learn::parts::Text;

pub(in crate::ui::learn) const CREDIT: &str = "The penalty, the experiment and the first search are Eugene Yokota’s, \
    from “tetrix in Scala”. The mended search is ours.";

pub(in crate::ui::learn) const PLACE: Text = Text {
    before: &[
        "Start with your own eyes. Put the piece where you think it belongs, and see whether the computer agrees.",
        "The computer has no eyes, but it is patient. It imagines dropping the piece in every column, turned every \
         way. It gives each of those boards a *score*, and plays the move with the highest.",
    ],
    after: &[
        "The score is only a rule of thumb for “this looks good”. It cannot know how the game will end. A rule of \
         thumb like that is called a *heuristic*.",
        "So the whole trick lies in the score. Where does it come from?",
    ],
};

pub(in crate::ui::learn) const PENALTY: Text = Text {
    before: &[
        "A programmer called Eugene Yokota gave each board a *penalty*: the worse it looks, the bigger the \
         number. He counted three things, and gave each a *weight*, which says how much it matters.",
        "*Height:* how tall each column is, written along the top.",
        "*Crevasse* (yellow): a gap one column wide and at least three deep, which only the long piece can \
         fill. It counts as the height of its top.",
        "*Cover-up* (red): a block with a hole somewhere under it. It counts as its own height.",
    ],
    after: &[
        "Each number is squared, so one tall tower costs more than several short ones. Clear the board, and \
         paint four blocks in a row. Then try four in a pile.",
        "That is where the scores on the last page came from: the lines that a move clears, minus a tenth of \
         the penalty that it leaves, with the weights as they start here.",
    ],
};

pub(in crate::ui::learn) const COVER_UP: Text = Text {
    before: &[
        "At first Yokota’s program did not count cover-ups. It liked to keep things low, so it would happily lay a \
         piece flat across a gap and leave a hole.",
        "Every player knows that holes are bad. So he added cover-up to the penalty, as a rule against them. Then he \
         did what a good scientist does: he tested it.",
    ],
    after: &[
        "The boards show one move, and the bars show whole games. Slide the weight down, and find where the long \
         piece lies flat again. Is there any weight at which the rule pays?",
        "After his own tests, Yokota set this weight to zero. The next page shows why.",
    ],
};

pub(in crate::ui::learn) const TOWERS: Text = Text {
    before: &[
        "Here is Yokota’s program twice, without the rule against holes and with it. Both get the very same \
         pieces. Drag the slider to play their games forwards and backwards.",
        "Watch what the one on the right does once it has a hole.",
    ],
    after: &[
        "Some holes cannot be helped. But the rule charges for *every* block above a hole, and more the higher \
         it is. So the program keeps away from those columns for as long as it can, and piles the pieces up \
         everywhere else.",
        "A line needs all ten columns, so those towers clear nothing.",
        "A computer does what you said, which is not always what you meant.",
    ],
};

pub(in crate::ui::learn) const SEARCH: Text = Text {
    before: &[
        "The part of an agent that imagines the moves is called its *search*. Yokota’s had two slips in it.",
        "*One.* It checked how far a piece could slide before turning it. The long piece is wide when it lies \
         flat, so the search never tried it upright beside a wall.",
        "*Two.* It also imagined the next piece, so as to plan two moves at once. But it let one-move plans \
         compete with two-move plans. A board with fewer blocks nearly always looks better, so the planning was \
         wasted.",
    ],
    after: &["The best score in the world is no use for a move that is never tried."],
};
