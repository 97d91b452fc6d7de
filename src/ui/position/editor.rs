//! The controls around the board being edited.

use yew::prelude::*;

use crate::engine::{Cell, Piece, board_text};
use crate::formats::fumen::FUMEN_ROWS;
use crate::formats::sequence;
use crate::session::position::PositionAction;
use crate::text::Limit;
use crate::ui::canvas::{BoardCanvas, piece_colour};
use crate::ui::shell::Session;
use crate::ui::widgets::{
    BoardImport, Button, Choice, Commit, DragAxis, File, FilePicker, Fold, Handle, Look, MenuOption, RulesEditor,
    TextField, UndoButtons,
};

const GREY: &str = "#a3abbf";

pub(super) fn editor_card(session: &Session) -> Html {
    let app = session.app();
    let editor = app.position();
    let (position, rules) = (editor.position(), editor.rules());
    let cells = std::iter::once(Cell::Garbage).chain(Piece::ALL.map(Cell::Piece));
    let holds: Vec<Option<Piece>> = std::iter::once(None).chain(Piece::ALL.map(Some)).collect();
    let hold_names =
        MenuOption::list(holds.iter().map(|held| held.map_or("none".to_owned(), |piece| piece.letter().to_string())));
    let chosen_hold = holds.iter().position(|&held| held == position.held).unwrap_or(0);
    html! {
        <section class="card stack" aria-label="The board">
            <div class="row centred brushes" role="group" aria-label="Colour to paint with">
                <small>{ "Paint" }</small>
                { for cells.map(|cell| brush(session, cell, cell == editor.colour())) }
            </div>
            <div
                class="board board-paintable"
                style={format!("--rows:{}", rules.height())}
                data-testid="editor"
                data-rows={board_text::rows(&position.field).join("/")}
                onfocusout={session.callback(|_| PositionAction::HideCursor)}
            >
                <Handle label="Board editor: arrow keys move, Space paints" rows={rules.height()} axis={DragAxis::Anywhere} oninput={session.callback(PositionAction::Paint)}>
                    <BoardCanvas scene={session.reader(|app| Some(app.position().scene()))} label="The board being edited" />
                </Handle>
            </div>
            <div class="row centred">
                <UndoButtons steps={editor.next_steps()} onstep={session.callback(PositionAction::History)} />
                <Button label="Clear" help="Empty the board." onclick={session.sender(PositionAction::Clear)} />
            </div>
            if let Some(page) = editor.page() {
                <div class="row centred">
                    <Button
                        label="‹"
                        help="Previous page"
                        look={Look::Sign}
                        disabled={page.number == 1}
                        onclick={session.sender(PositionAction::TurnToPage(page.number - 1))}
                    />
                    <span>{ format!("Page {} of {}", page.number, page.of) }</span>
                    <Button
                        label="›"
                        help="Next page"
                        look={Look::Sign}
                        disabled={page.number == page.of}
                        onclick={session.sender(PositionAction::TurnToPage(page.number + 1))}
                    />
                </div>
            }
            <div class="controls">
                <TextField
                    label="Pieces"
                    help={format!("The piece to place, then the preview. Agents see {} ahead.", rules.preview)}
                    value={sequence::write(&position.queue)}
                    commit={Commit::AsTyped}
                    oncommit={session.attempt(PositionAction::SetQueue)}
                />
                if rules.hold {
                    <Choice
                        label="Held"
                        help="The piece in the hold slot."
                        options={hold_names}
                        chosen={chosen_hold}
                        onchoose={session.callback(move |index: usize| PositionAction::SetHeld(holds[index]))}
                    />
                }
            </div>
            <div class="row">
                if !app.is_embedded() {
                    <Button
                        label="Play from here"
                        help="Play on from this board yourself, under guideline rules."
                        onclick={session.sender(PositionAction::PlayFromHere)}
                    />
                    <Button
                        label="Practise from here"
                        help="Play on from this board with undo and hints."
                        onclick={session.sender(PositionAction::PractiseFromHere)}
                    />
                }
                <Button
                    label="Add agent"
                    help="Ask one more agent, up to four."
                    disabled={!editor.can_add_agent()}
                    onclick={session.sender(PositionAction::AddAgent)}
                />
            </div>
            <Fold label="Import and export" help="Boards as fumen or as text.">{ exchange(session) }</Fold>
            <Fold label={format!("Rules: {rules}")} help="The rules that the agents play by.">
                <RulesEditor {rules} onchange={session.callback(PositionAction::SetRules)} />
            </Fold>
        </section>
    }
}

fn brush(session: &Session, cell: Cell, is_chosen: bool) -> Html {
    let (sign, name, colour) = match cell {
        Cell::Piece(piece) => (piece.letter(), piece.letter().to_string(), piece_colour(piece)),
        Cell::Garbage | Cell::Empty => ('X', "grey".to_owned(), GREY),
    };
    html! {
        <span style={format!("--paint:{colour}")}>
            <Button
                label={sign.to_string()}
                help={format!("Paint with {name}")}
                look={Look::Sign}
                pressed={is_chosen}
                onclick={session.sender(PositionAction::SetColour(cell))}
            />
        </span>
    }
}

fn exchange(session: &Session) -> Html {
    let fumen = session.reader(|app| app.position().position().to_fumen());
    let is_too_tall = session.app().position().position().field.height() > FUMEN_ROWS;
    let fumen_name =
        if is_too_tall { "The fumen of the lowest 23 rows, which is all that one holds," } else { "The fumen" };
    let rows = session.reader(|app| app.position().position().to_text());
    html! {
        <BoardImport onload={session.callback(PositionAction::Load)}>
            <FilePicker
                label="Open file"
                help="A text file with a board or a fumen."
                limit={Limit::BOARD}
                onopen={session.callback(|mut files: Vec<File>| PositionAction::LoadFile(files.remove(0).1))}
                onrefuse={session.refusal()}
            />
            <Button label="Copy fumen" help="The board and its pieces, in the community's code." onclick={session.copier(fumen_name, fumen)} />
            <Button label="Copy text" help="The board as rows of letters." onclick={session.copier("The board", rows)} />
        </BoardImport>
    }
}
