//! The replay view. Whatever it shows is kept among the recent games, so that a reload finds it again.

use std::collections::VecDeque;

use super::action::ReplayAction;
use super::viewer::Viewer;
use crate::agents::AgentSpec;
use crate::error::{Result, bad_input};
use crate::formats::link::Link;
use crate::formats::replay::{Match, MatchReplay, Reader};
use crate::session::context::{Context, Handover};
use crate::session::storage::{GameShelf, RecentGame, Storage};
use crate::session::wording::counted;

/// A frame checks this many of a replay's events, so that a long one never freezes the page.
const EVENTS_A_FRAME: usize = 8000;
/// No longer match fits the quota, so packing one would only cost time.
const MOST_EVENTS_TO_KEEP: usize = 50_000;

/// Replays whose moves are being checked.
struct Loading {
    /// Each with its name.
    readers: VecDeque<(String, Reader)>,
    checked: Vec<(String, Match)>,
    /// Its name in storage, if it comes from there.
    kept_as: Option<String>,
}

#[derive(Default)]
pub(crate) struct ReplayView {
    viewer: Option<Viewer>,
    /// The name in storage of what the viewer shows, unless it is too long to keep.
    kept_as: Option<String>,
    loading: Option<Loading>,
}

/// What views may see.
impl ReplayView {
    pub fn viewer(&self) -> Option<&Viewer> {
        self.viewer.as_ref()
    }

    pub fn is_kept(&self) -> bool {
        self.kept_as.is_some()
    }

    /// How far the check of a long replay has come.
    pub fn loading(&self) -> Option<f64> {
        self.loading.as_ref()?.readers.front().map(|(_, reader)| reader.progress())
    }

    pub fn link(&self) -> Link {
        let loading = self.loading.as_ref().and_then(|loading| loading.kept_as.as_ref());
        loading.or(self.kept_as.as_ref()).map_or(Link::new("replay"), |name| Self::link_to(name))
    }

    pub fn link_to(name: &str) -> Link {
        let mut link = Link::new("replay");
        link.add("game", name);
        link
    }

    /// The games on a shelf, the latest first.
    pub fn recent_games(storage: &Storage, shelf: GameShelf) -> Vec<(&str, &RecentGame)> {
        let mut games: Vec<_> = storage.recent_games(shelf).iter().collect();
        games.sort_by_key(|(_, game)| std::cmp::Reverse(game.date));
        games
    }
}

impl ReplayView {
    pub fn update(&mut self, action: ReplayAction, cx: &mut Context<'_>) -> Result<()> {
        match (action, &mut self.viewer) {
            (ReplayAction::OpenFiles(files), _) => self.open_files(files, cx.storage)?,
            (_, None) => {}
            (ReplayAction::SetPlaying(is_playing), Some(viewer)) => viewer.set_playing(is_playing),
            (ReplayAction::Seek(to), Some(viewer)) => viewer.seek(to),
            (ReplayAction::PreviousMove, Some(viewer)) => viewer.previous_move(),
            (ReplayAction::NextMove, Some(viewer)) => viewer.next_move(),
            (ReplayAction::Explain(board), Some(viewer)) => {
                if let Some(moment) = viewer.moment(board) {
                    let player = viewer.played().boards[board].record.player_at(moment.coloured.game.pieces());
                    let first = player.parse::<AgentSpec>().ok().map(Into::into);
                    cx.hand_over(Handover::Explain { game: Box::new(moment.coloured.clone()), first });
                }
            }
            (ReplayAction::Practise(board), Some(viewer)) => {
                if let Some(moment) = viewer.moment(board) {
                    let record = Box::new(viewer.played().boards[board].record.clone());
                    cx.hand_over(Handover::Practise { record, events: moment.events });
                }
            }
        }
        Ok(())
    }

    pub fn open(&mut self, link: &Link, storage: &mut Storage) -> Result<()> {
        link.allow(&["game"])?;
        let Some(name) = link.get("game") else {
            // A replay that storage does not hold would be lost if the bare address closed it.
            if self.kept_as.take().is_some() {
                self.viewer = None;
            }
            return Ok(());
        };
        if self.kept_as.as_deref() == Some(name) {
            return Ok(());
        }
        let game = storage.recent_game(name).ok_or_else(|| bad_input!("this browser does not keep that game"))?;
        let readers = [(game.title.clone(), Reader::new(game.replay.clone())?)].into();
        self.loading = Some(Loading { readers, checked: Vec::new(), kept_as: Some(name.to_owned()) });
        self.check_more(storage)
    }

    pub fn show(&mut self, title: String, played: Match, shelf: GameShelf, storage: &mut Storage) {
        self.loading = None;
        self.kept_as = keep(&title, &played, shelf, storage);
        self.viewer = Some(Viewer::new(title, played));
    }

    fn open_files(&mut self, files: Vec<(String, Vec<u8>)>, storage: &mut Storage) -> Result<()> {
        if !(1..=2).contains(&files.len()) {
            return Err(bad_input!("open one replay, or two to compare"));
        }
        let mut readers = VecDeque::new();
        for (name, bytes) in files {
            let reader = Reader::open(&bytes).map_err(|error| error.at(&name))?;
            readers.push_back((name, reader));
        }
        self.loading = Some(Loading { readers, checked: Vec::new(), kept_as: None });
        self.check_more(storage)
    }

    /// What is on show stays until every move of its successor has been checked.
    fn check_more(&mut self, storage: &mut Storage) -> Result<()> {
        let Some(mut loading) = self.loading.take() else { return Ok(()) };
        while let Some((name, mut reader)) = loading.readers.pop_front() {
            match reader.step(EVENTS_A_FRAME).map_err(|error| error.at(&name))? {
                Some(played) => loading.checked.push((name, played)),
                None => {
                    loading.readers.push_front((name, reader));
                    self.loading = Some(loading);
                    return Ok(());
                }
            }
        }
        let (title, played) = side_by_side(loading.checked);
        if loading.kept_as.is_some() {
            self.kept_as = loading.kept_as;
            self.viewer = Some(Viewer::new(title, played));
        } else {
            self.show(title, played, GameShelf::Watched, storage);
        }
        Ok(())
    }

    pub fn tick(&mut self, seconds: f64, storage: &mut Storage) -> Result<()> {
        if let Some(viewer) = &mut self.viewer {
            viewer.tick(seconds);
        }
        self.check_more(storage)
    }
}

/// One match as it is, or the first boards of two, each named for its file.
fn side_by_side(mut checked: Vec<(String, Match)>) -> (String, Match) {
    if checked.len() == 1 {
        return checked.remove(0);
    }
    let mut together = Match::default();
    for (name, played) in checked {
        if let Some(mut board) = played.boards.into_iter().next() {
            board.name = name;
            board.place = None;
            together.boards.push(board);
        }
    }
    ("Two replays".to_owned(), together)
}

fn keep(title: &str, played: &Match, shelf: GameShelf, storage: &mut Storage) -> Option<String> {
    let records = || played.boards.iter().map(|board| &board.record);
    if records().map(|record| record.events.len()).sum::<usize>() > MOST_EVENTS_TO_KEEP {
        return None;
    }
    let summary = counted(records().map(|record| record.game().pieces()).max().unwrap_or(0), "piece");
    let game =
        RecentGame { date: storage.date(), title: title.to_owned(), summary, replay: MatchReplay::packed(played) };
    storage.add_recent_game(shelf, game)
}
