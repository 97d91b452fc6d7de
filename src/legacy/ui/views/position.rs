//! The position view: the board to edit.

use std::rc::Rc;

use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::{lede, opinion, tour};
use crate::engine::{Cell, Piece};
use crate::formats::position::Position;
use crate::formats::text::{self, Limit};
use crate::formats::{board, sequence};
use crate::legacy::session::app::{App, Feed};
use crate::legacy::session::editor::MAX_AGENTS;
use crate::legacy::ui::paint::{COLOURS, Layout};
use crate::legacy::ui::widgets::controls::{Files, button, choice, file_picker, fold};
use crate::legacy::ui::widgets::fields::live_field;
use crate::legacy::ui::widgets::{el, element, rules, seat, txt, when};
use crate::legacy::ui::{browser, shell};

pub(super) fn view(app: &App) -> Html {
    let editor = &app.editor;
    let invitation = element("a", "", &[("href", "#/position?tour=1")], vec!["Take the guided tour".into()]);
    let opinions = (0..editor.opinions.len()).map(|index| opinion::view(app, index));
    el(
        "div",
        "",
        [
            editor.lesson.map_or_else(
                || {
                    lede(
                        "Position",
                        "Paint a board and choose the pieces. Each agent ranks its moves and shows why.",
                        invitation,
                    )
                },
                |step| tour::view(app, step),
            ),
            el("div", "studio", [easel(app)].into_iter().chain(opinions)),
        ],
    )
}

/// The cell under a pointer, if the pointer is on the board.
fn cell_under(app: &App, event: &PointerEvent) -> Option<(usize, usize)> {
    let rect = event.target_unchecked_into::<Element>().get_bounding_client_rect();
    let ratio = browser::window().device_pixel_ratio();
    let Layout { cell, left, floor } =
        Layout::of(&app.editor.scene(None), [rect.width() * ratio, rect.height() * ratio]);
    let (x, y) = (
        (f64::from(event.client_x()) - rect.left()) * ratio - left,
        floor - (f64::from(event.client_y()) - rect.top()) * ratio,
    );
    (x >= 0.0 && y >= 0.0).then_some(((x / cell) as usize, (y / cell) as usize))
}

fn paint_by_key(event: KeyboardEvent) {
    let keys = ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", " ", "Enter"];
    let Some(key) = keys.iter().position(|key| *key == event.key()) else { return };
    event.prevent_default();
    shell::update(&mut |app| {
        let ((x, y), top) = (app.editor.cursor.unwrap_or_default(), usize::from(app.editor.rules.height) - 1);
        app.editor.cursor = Some(
            *[(x.saturating_sub(1), y), ((x + 1).min(9), y), (x, y.saturating_sub(1)), (x, (y + 1).min(top))]
                .get(key)
                .unwrap_or(&(x, y)),
        );
        if key >= 4 {
            app.editor.paint(x, y, true);
            app.editor.end_stroke();
        }
    });
}

fn canvas(app: &App) -> Html {
    let stroke = |begins: bool| {
        Callback::from(move |event: PointerEvent| {
            if event.buttons() & 1 == 1 {
                shell::update(&mut |app| {
                    cell_under(app, &event).into_iter().for_each(|(x, y)| app.editor.paint(x, y, begins))
                });
            }
        })
    };
    let onpointerup = |_| shell::update(&mut |app| app.editor.end_stroke());
    let onblur = |_| shell::update(&mut |app| app.editor.cursor = None);
    html! {
        <div class="paintable" tabindex="0" role="application" aria-label="Board editor: arrow keys move, Space paints" data-testid="editor"
            data-rows={board::rows(&app.editor.position.field).join("/")}
            onpointerdown={stroke(true)} onpointermove={stroke(false)} {onpointerup} onkeydown={paint_by_key} {onblur}>
            {seat::board(app, Feed::Canvas, "The board being edited", Vec::new())}
        </div>
    }
}

fn easel(app: &App) -> Html {
    let (editor, position) = (&app.editor, &app.editor.position);
    let brush = |cell: Cell| {
        let (sign, name, colour) = match cell {
            Cell::Piece(piece) => (piece.letter(), format!("Paint with {}", piece.letter()), COLOURS[piece as usize]),
            _ => ('X', "Paint with grey".to_owned(), "#a3abbf"),
        };
        let choose = button(&sign.to_string(), &name)
            .sign()
            .pressed(editor.brush == cell)
            .does(move |app| app.editor.brush = cell);
        element("span", "", &[("style", &format!("--paint:{colour}"))], vec![choose])
    };
    let travel = |label, help, back| {
        button(label, help).enabled(editor.can_travel(back)).does(move |app| app.editor.travel(back))
    };
    let hold = |app: &mut App, index: usize| {
        app.editor
            .edit(Position { held: index.checked_sub(1).map(|piece| Piece::ALL[piece]), ..app.editor.position.clone() })
    };
    let seen = format!("The piece to place, then the preview. Agents see {} ahead.", editor.rules.preview);
    el(
        "section",
        "card",
        [
            el("div", "brushes", [Cell::Garbage].into_iter().chain(Piece::ALL.map(Cell::Piece)).map(brush)),
            canvas(app),
            el(
                "div",
                "row centred",
                [
                    travel("Undo", "Take back the last edit (Ctrl+Z).", true),
                    travel("Redo", "Make it again (Ctrl+Y).", false),
                    button("Clear", "Empty the board.").does(|app| {
                        app.editor.edit(Position { field: Default::default(), ..app.editor.position.clone() })
                    }),
                ],
            ),
            el(
                "div",
                "params",
                [
                    live_field("Pieces", &seen, &sequence::write(&position.queue), |app, text| {
                        app.editor.set_queue(text)
                    }),
                    when(editor.rules.hold, || {
                        choice(
                            "Held",
                            "The piece in the hold slot.",
                            &["none", "I", "J", "L", "O", "S", "T", "Z"],
                            position.held.map_or(0, |piece| piece as usize + 1),
                            hold,
                        )
                    }),
                ],
            ),
            editor.book.as_ref().map(pages).unwrap_or_default(),
            el(
                "div",
                "row",
                [
                    button("Play from here", "Play on from this board yourself, under guideline rules.")
                        .does(|app| app.play_on(None)),
                    button("Add agent", "Ask one more agent, up to four.")
                        .enabled(editor.opinions.len() < MAX_AGENTS)
                        .does(|app| app.editor.add_agent()),
                ],
            ),
            fold("exchange", "Import and export", "Boards as fumen or as text.", exchange),
            fold("position rules", &format!("Rules: {}", editor.rules), "The rules that the agents play by.", || {
                rules::editor(editor.rules, |app, rules| {
                    app.editor.rules = rules;
                    app.editor.consult();
                })
            }),
        ],
    )
}

fn pages((_, page, pages): &(String, usize, usize)) -> Html {
    let turn = |sign, help, to: usize| {
        let load = move |app: &mut App| app.editor.book.clone().map_or(Ok(()), |(text, ..)| app.editor.load(&text, to));
        button(sign, help).sign().enabled((1..=*pages).contains(&to)).tries("The page cannot be shown", load)
    };
    el(
        "div",
        "row centred",
        [
            turn("‹", "Previous page", page - 1),
            txt("span", "", format!("Page {page} of {pages}")),
            turn("›", "Next page", page + 1),
        ],
    )
}

fn exchange() -> Html {
    let pasted = || {
        browser::document()
            .get_element_by_id("pasted")
            .map(wasm_bindgen::JsCast::unchecked_into::<HtmlTextAreaElement>)
            .map(|area| area.value())
    };
    let open = |app: &mut App, files: &Files| {
        text::decode(&files[0].1).and_then(|text| app.editor.load(&text, 1)).map_err(|error| error.at(&files[0].0))
    };
    let attributes = [
        ("id", "pasted"),
        ("aria-label", "Fumen or board"),
        ("rows", "4"),
        ("spellcheck", "false"),
        ("placeholder", "A fumen, a link to one, or rows of . and X"),
    ];
    el(
        "div",
        "",
        [
            element("textarea", "", &attributes, Vec::new()),
            el(
                "div",
                "row",
                [
                    button("Load", "Put this on the board.").tries("The board was not changed", move |app| {
                        app.editor.load(&pasted().unwrap_or_default(), 1)
                    }),
                    file_picker(
                        "Open file",
                        "A text file with a board or a fumen.",
                        false,
                        Limit::BOARD,
                        Rc::new(open),
                    ),
                    button("Copy fumen", "The board's lowest 23 rows, with its pieces.")
                        .copies("The fumen", |app| app.editor.position.to_fumen()),
                    button("Copy text", "The board as rows of letters.")
                        .copies("The board", |app| board::rows(&app.editor.position.field).join("\n")),
                ],
            ),
        ],
    )
}
