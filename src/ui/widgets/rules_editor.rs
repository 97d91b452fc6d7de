//! The controls for a rule set.

use strum::VariantArray;
use yew::prelude::*;

use super::button::Switch;
use super::menu::{Choice, MenuOption};
use crate::engine::{Randomizer, RuleSet, Rules};

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct RulesEditorProps {
    pub rules: Rules,
    pub onchange: Callback<Rules>,
}

#[component]
pub(in crate::ui) fn RulesEditor(props: &RulesEditorProps) -> Html {
    let (rules, onchange) = (props.rules, &props.onchange);
    html! {
        <div class="controls">
            <Choice
                label="Rule set"
                help={rules.set.summary()}
                options={MenuOption::list(RuleSet::VARIANTS)}
                chosen={rules.set as usize}
                onchoose={onchange.reform(move |index: usize| Rules { dig: rules.dig, ..Rules::of(RuleSet::VARIANTS[index]) })}
            />
            if !rules.set.is_fixed() {
                <Choice
                    label="Rows"
                    help="Games on a short board end sooner."
                    options={MenuOption::list(Rules::MIN_ROWS..=Rules::MAX_ROWS)}
                    chosen={usize::from(rules.height - Rules::MIN_ROWS)}
                    onchoose={onchange.reform(move |index| Rules { height: Rules::MIN_ROWS + index as u8, ..rules })}
                />
                <Choice
                    label="Preview"
                    help="How many pieces are shown ahead."
                    options={MenuOption::list(0..=Rules::MAX_PREVIEW)}
                    chosen={usize::from(rules.preview)}
                    onchoose={onchange.reform(move |index| Rules { preview: index as u8, ..rules })}
                />
                <Choice
                    label="Randomizer"
                    help="Uniform is pure chance. A bag deals each piece once in seven. History avoids repeats."
                    options={MenuOption::list(Randomizer::VARIANTS)}
                    chosen={rules.randomizer as usize}
                    onchoose={onchange.reform(move |index: usize| Rules { randomizer: Randomizer::VARIANTS[index], ..rules })}
                />
            }
            <div class="row">
                if !rules.set.is_fixed() {
                    <Switch
                        label="Hold"
                        help="A piece may be set aside for later."
                        checked={rules.hold}
                        onchange={onchange.reform(move |hold| Rules { hold, ..rules })}
                    />
                    <Switch
                        label="Move budget"
                        help="The piece falls a row with each key press."
                        checked={rules.budget}
                        onchange={onchange.reform(move |budget| Rules { budget, ..rules })}
                    />
                }
                if rules.dig == 0 {
                    <Switch
                        label="Rising garbage"
                        help="Rows rise from below, faster and faster."
                        checked={rules.rising}
                        onchange={onchange.reform(move |rising| Rules { rising, ..rules })}
                    />
                }
            </div>
        </div>
    }
}

/// The length of a dig race: one of the usual ones, or the one that a link has brought.
#[component]
pub(in crate::ui) fn DigRowsChoice(props: &RulesEditorProps) -> Html {
    let rules = props.rules;
    let mut lengths = Rules::DIG_RACES.to_vec();
    if !lengths.contains(&rules.dig) {
        lengths.push(rules.dig);
    }
    let options: Vec<_> = lengths.iter().map(|rows| MenuOption::new(rows, format!("{rows} rows"))).collect();
    let chosen = lengths.iter().position(|&rows| rows == rules.dig).unwrap_or(0);
    let onchoose = props.onchange.reform(move |index: usize| Rules { dig: lengths[index], ..rules });
    html! { <Choice label="Garbage" help="How many rows there are to dig through." {options} {chosen} {onchoose} /> }
}
