//! A visitor who makes things at random in several tabs, and keeps a list of them. Tabs close without warning, and the
//! database is slow or full. The list knows only what was on screen, and in the end Mine must open all of it.

use proptest::prelude::*;
use strum::VariantArray;

use super::super::disk::Disk;
use super::super::tab::{BRAIN, HEURISTIC, LEARNER, LINEAR, Tab, arena_link, save_as, switch_to};
use super::{pick, visits};
use crate::engine::Record;
use crate::engine::testing::cases;
use crate::lab::testing::spec;
use crate::session::agent_edit::AgentEdit;
use crate::session::app::{Action, Event, Page};
use crate::session::arena::ArenaAction;
use crate::session::history::Direction;
use crate::session::lab::{FormField, LabAction};
use crate::session::learn::Chapter;
use crate::session::mine::MineAction;
use crate::session::play::PlayAction;
use crate::session::position::PositionAction;
use crate::session::setups::{ArenaSetup, Mode, RoundSetup};
use crate::session::stage::SeatId;
use crate::session::storage::Item;

/// Things are told apart by words. Those of a game or a text begin with the words of its earlier states.
type Words = String;

struct Visitor {
    disk: Disk,
    tabs: Vec<Tab>,
    made: Vec<Words>,
    /// It makes each new thing unlike all before.
    count: u32,
}

fn first_seat(tab: &Tab) -> SeatId {
    tab.arena().entries()[0].id
}

fn arena_on_screen(tab: &Tab) -> Words {
    let setup = tab.arena().arena_setup();
    format!("{};", ArenaSetup { round: RoundSetup { seed: 0, ..setup.round }, ..setup }.link())
}

fn text_on_screen(tab: &Tab) -> String {
    let agent = &tab.specs()[0];
    let place = format!("arena-{}", first_seat(tab).0 - 1);
    tab.app.authoring().unfinished(&place, agent).or(agent.source()).unwrap_or_default().to_owned()
}

fn game_words(record: &Record) -> Words {
    format!("game {}:{}", record.start.seed, record.events.iter().map(|event| format!("{event:?}")).collect::<String>())
}

/// What the visitor sees on opening an item.
fn open_and_look(tab: &mut Tab, item: &Item) -> Words {
    tab.act(Action::OpenItem(item.id.clone()));
    match (item.kind.group(), tab.app.page()) {
        ("arena", _) => arena_on_screen(tab),
        ("agent", _) => {
            tab.specs()[0].name().map_or(format!("text {}", text_on_screen(tab)), |name| format!("agent {name};"))
        }
        ("table", _) => format!("table {};", item.title),
        ("result", _) => format!("result {};", tab.run().link()),
        ("game", Page::Play) => game_words(tab.game().seat().record()),
        ("game", _) => game_words(&tab.app.replay().viewer().unwrap().played().boards[0].record),
        (_, page) => format!("{};", tab.app.link_of(page)),
    }
}

impl Visitor {
    /// An edit turns what is on screen into something else.
    fn edit(&mut self, index: usize, look: impl Fn(&Tab) -> Words, edit: impl FnOnce(&mut Tab)) {
        let tab = &mut self.tabs[index];
        let before = look(tab);
        edit(tab);
        if look(tab) != before {
            self.made.retain(|words| *words != before);
            self.made.push(look(tab));
        }
    }

    fn edit_arena(&mut self, index: usize, action: ArenaAction) {
        self.edit(index, arena_on_screen, |tab| tab.act(action));
    }

    fn type_formula(&mut self, index: usize, text: String) {
        self.edit(index, arena_on_screen, |tab| tab.type_formula(first_seat(tab), &text));
        self.made.push(format!("text {text}"));
    }

    fn work_in_arena(&mut self, index: usize, roll: u16) {
        let (count, tab) = (self.count, &mut self.tabs[index]);
        let seat = first_seat(tab);
        match roll % 12 {
            0 | 1 => self.edit_arena(index, ArenaAction::SetPieces((1000 + count).to_string())),
            2 => self.edit_arena(
                index,
                ArenaAction::History(pick(&[Direction::Undo, Direction::Undo, Direction::Redo], roll / 12)),
            ),
            3 => self.edit_arena(index, ArenaAction::Edit(seat, switch_to("linear"))),
            4 | 5 => {
                self.edit_arena(index, ArenaAction::Edit(seat, switch_to("formula")));
                let ending = pick(&["", " - ("], roll / 12);
                self.type_formula(
                    index,
                    format!("# {count} {}\nscore = -holes{ending} # {count} ", "note ".repeat(20)),
                );
            }
            6 if tab.specs()[0].source().is_some() => {
                let text = format!("{}\n# more {count}", text_on_screen(tab));
                self.type_formula(index, text);
            }
            7 => {
                tab.act(save_as(&format!("Agent {count}"), LINEAR));
                self.made.push(format!("agent Agent {count};"));
            }
            8 if roll.is_multiple_of(5) => {
                self.edit_arena(index, ArenaAction::Edit(seat, AgentEdit::Replace(spec(LEARNER))));
                self.tabs[index].act(ArenaAction::ImportModel(seat, format!("{count}.brain"), BRAIN.to_vec()));
                self.made.push(format!("table {count}.brain;"));
            }
            9 => tab.act(ArenaAction::StartAfresh),
            _ => tab.act(ArenaAction::NewSeed),
        }
    }

    fn work_in_play(&mut self, index: usize, roll: u16) {
        let tab = &mut self.tabs[index];
        match roll % 8 {
            0 => tab.act(PlayAction::SetMode(pick(&[Mode::Marathon, Mode::Sprint], roll / 8))),
            1 => tab.act(PlayAction::GiveUp),
            _ => {
                tab.act(if roll % 8 < 6 { PlayAction::Restart } else { PlayAction::Start });
                tab.drop_pieces(1 + usize::from(roll % 3));
                self.made.extend((tab.pieces()[0] > 0).then(|| game_words(tab.game().seat().record())));
            }
        }
    }

    fn work_in_lab(&mut self, index: usize, roll: u16) {
        let (count, tab) = (self.count, &mut self.tabs[index]);
        let look = |tab: &Tab| format!("{};", tab.app.link_of(Page::Lab));
        match roll % 5 {
            0 if tab.app.lab().form().field(FormField::Cap) == "5" => {
                tab.act(LabAction::Run);
                tab.finish_run();
                self.made.push(format!("result {};", tab.run().link()));
            }
            1 => self
                .edit(index, look, |tab| tab.act(LabAction::SetField(FormField::Roster, format!("{count}: {LINEAR}")))),
            _ => {
                self.edit(index, look, |tab| tab.act(LabAction::SetField(FormField::Seed, (1000 + count).to_string())))
            }
        }
    }

    fn work_in_position(&mut self, index: usize, roll: u16) {
        let look = |tab: &Tab| format!("{};", tab.app.link_of(Page::Position));
        let queue: String = self
            .count
            .to_string()
            .bytes()
            .map(|digit| ["I", "J", "L", "O", "S", "T", "Z", "II", "JJ", "LL"][usize::from(digit - b'0')])
            .collect();
        let action = pick(&[PositionAction::SetQueue(queue), PositionAction::History(Direction::Undo)], roll % 3 / 2);
        self.edit(index, look, |tab| tab.act(action));
    }

    fn work_in_mine(&mut self, index: usize, roll: u16) {
        let tab = &mut self.tabs[index];
        let items: Vec<Item> = tab.app.mine().found(tab.app.storage()).into_iter().cloned().collect();
        if items.is_empty() {
            return;
        }
        let item = pick(&items, roll / 5);
        let words = open_and_look(tab, &item);
        match roll % 5 {
            0 => {
                tab.act(MineAction::Delete(item.id));
                self.made.retain(|made| !words.starts_with(made));
                tab.go_to("#/mine");
            }
            1 => {
                tab.act(MineAction::Delete(item.id));
                tab.act(MineAction::History(Direction::Undo));
            }
            2 => tab.act(MineAction::SetStarred(item.id, true)),
            _ => {}
        }
    }

    fn address(&self, roll: u16) -> String {
        let others = &self.tabs[usize::from(roll) % self.tabs.len()].app;
        let addresses = [
            "#/arena".to_owned(),
            "#/arena".to_owned(),
            arena_link("pieces=9", &[HEURISTIC, "formula"]),
            Chapter::VARIANTS[0].arena_link().to_string(),
            others.address(),
            "#/play".to_owned(),
            "#/play".to_owned(),
            "#/lab?job=class".to_owned(),
            format!("#/lab?job=class&roster=Pupil {}: {LINEAR}", roll % 3),
            format!("#/lab?games=1&cap=5&agent={LINEAR}"),
            "#/position".to_owned(),
            format!("#/position?board=XX&agent={LINEAR}"),
            "#/mine".to_owned(),
        ];
        pick(&addresses, roll / 3)
    }

    fn step(&mut self, [which, kind, roll]: [u16; 3]) {
        self.count += 1;
        let index = usize::from(which) % self.tabs.len();
        let address = self.address(roll);
        let tab = &mut self.tabs[index];
        match kind % 100 {
            0..55 => match tab.app.page() {
                Page::Arena => self.work_in_arena(index, roll),
                Page::Play => self.work_in_play(index, roll),
                Page::Lab => self.work_in_lab(index, roll),
                Page::Position => self.work_in_position(index, roll),
                _ => self.work_in_mine(index, roll),
            },
            55..70 => {
                tab.history.push(tab.app.address());
                tab.attempt(Action::Open(address));
            }
            70..73 => {
                if let Some(address) = tab.history.pop() {
                    tab.attempt(Action::Open(address));
                }
            }
            73..77 => tab.reload(),
            77..81 => {
                if roll.is_multiple_of(2) {
                    tab.exchange_unanswered();
                }
                *tab = Tab::on(&self.disk, &address);
            }
            81..87 => tab.hear_other_tabs(),
            87..91 => tab.is_database_slow = roll.is_multiple_of(2),
            91..96 => _ = tab.exchange(),
            96..98 => tab.handle(Event::Blurred),
            _ => self.disk.set_full(roll.is_multiple_of(2)),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(visits()) })]

    #[test]
    fn all_that_a_visitor_made_and_did_not_delete_is_in_mine(steps in proptest::collection::vec(any::<[u16; 3]>(), 400)) {
        let disk = Disk::default();
        let tabs = (0..3).map(|_| Tab::on(&disk, "")).collect();
        let mut visitor = Visitor { disk: disk.clone(), tabs, made: Vec::new(), count: 0 };
        for step in steps {
            visitor.step(step);
        }
        disk.set_full(false);

        let mut tab = Tab::on(&disk, "#/mine");
        let items: Vec<Item> = tab.app.mine().found(tab.app.storage()).into_iter().cloned().collect();
        let found: Vec<Words> = items.iter().map(|item| open_and_look(&mut tab, item)).collect();
        assert!(visitor.made.len() > 20, "the visitor should have made more");
        for made in visitor.made {
            assert!(found.iter().any(|words| words.starts_with(&made)), "this is lost: {made:.300}");
        }
    }
}
