//! A formula's text, what is wrong with it, and the texts that it can start from.

use yew::prelude::*;

use super::code_field::CodeField;
use crate::agents::AgentSpec;
use crate::agents::source::SourceError;
use crate::error::Result;
use crate::session::agent_edit::AgentEdit;
use crate::session::authoring::AuthorAction;
use crate::session::storage::{Formula, Kind};
use crate::session::wording::with_quotes;
use crate::ui::shell::{Session, use_session};
use crate::ui::widgets::{Button, Look, Menu, MenuOption};

/// Mine has the rest.
const MAX_FORMULAS_IN_MENU: usize = 10;

#[derive(Clone, PartialEq, Properties)]
pub(in crate::ui) struct EditorProps {
    /// Tells this editor's unfinished text from another's.
    pub place: AttrValue,
    pub spec: AgentSpec,
    pub onedit: Callback<AgentEdit, Result<()>>,
    /// An example has been chosen, which is a change of its own. A run of typing goes on when the text is left.
    #[prop_or_default]
    pub onfinish: Callback<()>,
    /// More controls for the row under the text.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(in crate::ui) fn FormulaEditor(props: &EditorProps) -> Html {
    let session = use_session();
    let good_text = props.spec.source().unwrap_or_default();
    let draft = session.app().authoring().unfinished(&props.place, &props.spec).map(str::to_owned);
    let error = use_memo((props.spec.clone(), draft.clone()), |(spec, draft)| spec.with_source(draft.as_ref()?).err());
    let warning = use_memo(props.spec.clone(), |spec| spec.outline().warning());
    let text = draft.clone().unwrap_or_else(|| good_text.replace("\r\n", "\n").replace('\r', "\n"));

    let onwrite = Callback::from({
        let (session, props) = (session.clone(), props.clone());
        move |text| drop(write(&session, &props, props.spec.clone(), text))
    });
    // Keys can come faster than renders, so a run of typing keeps track of its agent by itself.
    let agent_while_typing = use_mut_ref(|| None);
    let ontype = {
        let (session, props, latest) = (session.clone(), props.clone(), agent_while_typing.clone());
        move |text| {
            let next = write(&session, &props, latest.take().unwrap_or(props.spec.clone()), text);
            latest.replace(Some(next));
        }
    };
    let onleave = move |()| drop(agent_while_typing.take());
    let revert = session.sender(AuthorAction::Revert { place: props.place.to_string(), agent: props.spec.clone() });
    let fault = (*error).as_ref().map(|error| error.span.clone());
    html! {
        <div class="formula" data-testid="formula" data-valid={draft.is_none().to_string()}>
            <CodeField design={props.spec.design} text={text.clone()} {fault} onwrite={ontype} {onleave} />
            <div class="formula-verdict" role="status">
                if let Some(error) = &*error {
                    <p class="refusal">{ describe(error) }</p>
                }
                if draft.is_some() {
                    <div class="row">
                        <small>{ "The last valid formula plays on." }</small>
                        { mend_button((*error).as_ref(), &text, &onwrite) }
                        <Button
                            label="Discard the edit"
                            help="Show the formula that is playing. This text stays in Mine."
                            look={Look::Quiet}
                            onclick={&revert}
                        />
                    </div>
                } else if let Some(warning) = &*warning {
                    <small>{ format!("Note: {}.", with_quotes(warning)) }</small>
                }
            </div>
            <div class="row">
                { starting_points(&session, props, &revert) }
                { props.children.clone() }
            </div>
        </div>
    }
}

/// Keeps a text, and gives it to the agent if it is valid. Returns the agent that plays after that.
fn write(session: &Session, props: &EditorProps, agent: AgentSpec, text: String) -> AgentSpec {
    session.send(AuthorAction::Type { place: props.place.to_string(), agent: agent.clone(), text: text.clone() });
    props.onedit.emit(AgentEdit::Write(text.clone())).ok();
    agent.with_source(&text).unwrap_or(agent)
}

fn describe(error: &SourceError) -> String {
    format!("Line {}, column {}: {}.", error.line, error.column, with_quotes(&error.cause))
}

/// Puts the nearest known name in the place of an unknown one.
fn mend_button(error: Option<&SourceError>, text: &str, onwrite: &Callback<String>) -> Html {
    let Some(SourceError { span, nearest: Some(name), .. }) = error else { return Html::default() };
    let mut mended = text.to_owned();
    mended.replace_range(span.clone(), name);
    html! {
        <Button
            label={format!("Use “{name}”")}
            help="Put the nearest known name in its place."
            look={Look::Quiet}
            onclick={onwrite.reform(move |()| mended.clone())}
        />
    }
}

/// A menu of the examples, and of the formulas that the visitor typed last.
fn starting_points(session: &Session, props: &EditorProps, revert: &Callback<()>) -> Html {
    let examples = props.spec.design.language.map_or(&[][..], |language| language.examples);
    let own: Vec<_> =
        session.app().storage().tagged(Kind::Formula, "").into_iter().take(MAX_FORMULAS_IN_MENU).cloned().collect();
    let mut options = vec![MenuOption::new("", "Examples…")];
    options.extend(examples.iter().map(|example| MenuOption::new(example.key, example.title)));
    options.extend(own.iter().map(|item| MenuOption::new(&item.id, format!("Yours: {}", item.title))));
    let (session, props, revert) = (session.clone(), props.clone(), revert.clone());
    let onchoose = move |index: usize| {
        let Some(index) = index.checked_sub(1) else { return };
        let text = match examples.get(index) {
            Some(example) => Ok(example.text.to_owned()),
            None => own[index - examples.len()].read().map(|formula: Formula| formula.text),
        };
        let Ok(text) = text else { return };
        revert.emit(());
        props.onfinish.emit(());
        // One that is not valid opens to be finished.
        if props.onedit.emit(AgentEdit::Write(text.clone())).is_err() {
            write(&session, &props, props.spec.clone(), text);
        }
        props.onfinish.emit(());
    };
    html! {
        <Menu label="Examples" help="Start from a ready-made formula, or from one of yours. What you have typed stays in Mine." {options} chosen=0 {onchoose} />
    }
}
