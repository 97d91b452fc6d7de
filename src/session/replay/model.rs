//! The replay view. Whatever it shows is kept among the recent games, so that a reload finds it again.

use std::collections::VecDeque;

use super::action::ReplayAction;
use super::reviewer::Reviewer;
use super::viewer::Viewer;
use crate::agents::AgentSpec;
use crate::engine::Aim;
use crate::error::{Result, bad_input, pick_variant};
use crate::formats::link::Link;
use crate::formats::replay::{Match, MatchReplay, Reader};
use crate::formats::{fumen, text};
use crate::lab::review::Subject;
use crate::session::context::{Context, Handover};
use crate::session::storage::{GameShelf, RecentGame, Storage};
use crate::session::wording::counted;
use crate::session::workers::{Client, Scope};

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
    /// The review to begin once they are checked.
    review: Option<WantedReview>,
}

/// A review as an address asks for it.
struct WantedReview {
    board: usize,
    aim: Option<Aim>,
    first: usize,
}

impl WantedReview {
    fn read(link: &Link) -> Result<Self> {
        let number =
            |key: &str| link.get(key).map_or(Ok(1), |text| text::whole(&format!("`{key}`"), text, 1..=u32::MAX.into()));
        let aim = link.get("aim").map(|name| pick_variant("aim", name)).transpose()?;
        Ok(Self { board: number("review")? as usize - 1, aim, first: number("from")? as usize })
    }

    fn of_board(board: usize) -> Self {
        Self { board, aim: None, first: 1 }
    }

    fn begin(&self, played: &Match) -> Result<Reviewer> {
        let Some(board) = played.boards.get(self.board) else {
            return Err(bad_input!("there is no board {}; the last is {}", self.board + 1, played.boards.len()));
        };
        Reviewer::new(Subject::of_board(played, &board.record), Some(self.board), self.aim, self.first)
    }
}

#[derive(Default)]
pub(crate) struct ReplayView {
    viewer: Option<Viewer>,
    /// The name in storage of what the viewer shows, unless it is too long to keep.
    kept_as: Option<String>,
    loading: Option<Loading>,
    /// Of one of the viewer's boards, or of a fumen. It is shown in place of the viewer.
    reviewer: Option<Reviewer>,
}

/// What views may see.
impl ReplayView {
    pub fn viewer(&self) -> Option<&Viewer> {
        self.viewer.as_ref()
    }

    pub fn reviewer(&self) -> Option<&Reviewer> {
        self.reviewer.as_ref()
    }

    pub fn is_kept(&self) -> bool {
        self.kept_as.is_some()
    }

    /// How far the check of a long replay has come.
    pub fn loading(&self) -> Option<f64> {
        self.loading.as_ref()?.readers.front().map(|(_, reader)| reader.progress())
    }

    pub fn link(&self) -> Link {
        if let Some(Loading { kept_as: Some(name), review, .. }) = &self.loading {
            return review.as_ref().map_or(Self::link_to(name), |review| Self::link_to_review(name, review.board));
        }
        let Some(reviewer) = &self.reviewer else {
            return self.kept_as.as_ref().map_or(Link::new("replay"), |name| Self::link_to(name));
        };
        let mut link = Link::new("replay");
        match (reviewer.subject(), self.kept_as.as_ref().zip(reviewer.board())) {
            (Subject::Fumen(text), _) => link.add("fumen", text.trim()),
            (Subject::Game(_), Some((name, board))) => link = Self::link_to_review(name, board),
            (Subject::Game(_), None) => return link,
        }
        let review = reviewer.review();
        if review.aim() != reviewer.subject().aim() {
            link.add("aim", review.aim());
        }
        if review.first() > 1 {
            link.add("from", review.first());
        }
        link
    }

    pub fn link_to_review(name: &str, board: usize) -> Link {
        let mut link = Self::link_to(name);
        link.add("review", board + 1);
        link
    }

    pub fn link_to(name: &str) -> Link {
        let mut link = Link::new("replay");
        link.add("game", name);
        link
    }
}

impl ReplayView {
    pub fn update(&mut self, action: ReplayAction, cx: &mut Context<'_>) -> Result<()> {
        match (action, &mut self.viewer, &mut self.reviewer) {
            (ReplayAction::OpenFiles(files), ..) => self.open_files(files, cx.storage)?,
            (ReplayAction::SetPlaying(is_playing), Some(viewer), _) => viewer.set_playing(is_playing),
            (ReplayAction::Seek(to), Some(viewer), _) => viewer.seek(to),
            (ReplayAction::PreviousMove, Some(viewer), _) => viewer.previous_move(),
            (ReplayAction::NextMove, Some(viewer), _) => viewer.next_move(),
            (ReplayAction::Explain(board), Some(viewer), _) => {
                if let Some(moment) = viewer.moment(board) {
                    let player = viewer.played().boards[board].record.player_at(moment.coloured.game.pieces());
                    let first = player.parse::<AgentSpec>().ok().map(Into::into);
                    cx.hand_over(Handover::Explain { game: Box::new(moment.coloured.clone()), first });
                }
            }
            (ReplayAction::Practise(board), Some(viewer), _) => {
                if let Some(moment) = viewer.moment(board) {
                    let record = Box::new(viewer.played().boards[board].record.clone());
                    cx.hand_over(Handover::Practise { record, events: moment.events });
                }
            }

            (ReplayAction::Review(board), Some(viewer), _) => {
                self.reviewer = Some(WantedReview::of_board(board).begin(viewer.played())?);
                viewer.set_playing(false);
                cx.mark_history();
            }
            (ReplayAction::ReviewFumen(text), ..) => {
                self.review_fumen(text, None, 1)?;
                cx.mark_history();
            }
            (ReplayAction::CloseReview, ..) => self.close_review(),
            (ReplayAction::JudgeBy(aim), _, Some(reviewer)) => reviewer.start_again(aim, reviewer.review().first())?,
            (ReplayAction::ReviewFrom(first), _, Some(reviewer)) => {
                reviewer.start_again(reviewer.review().aim(), first)?
            }
            (ReplayAction::ShowTurn(index), _, Some(reviewer)) => reviewer.choose(index),
            (ReplayAction::ShowStep(step), _, Some(reviewer)) => reviewer.set_step(step),
            (ReplayAction::TryAgain, _, Some(reviewer)) => {
                let (record, events) = reviewer.subject().way_to(reviewer.turn())?;
                reviewer.choose(reviewer.shown());
                cx.hand_over(Handover::Practise { record: Box::new(record), events });
            }
            // What it is about is not on show.
            _ => {}
        }
        Ok(())
    }

    pub fn clients(&mut self, scope: Scope) -> Vec<&mut dyn Client> {
        match &mut self.reviewer {
            Some(reviewer) if scope != Scope::Background => vec![reviewer],
            _ => Vec::new(),
        }
    }

    fn review_fumen(&mut self, text: String, aim: Option<Aim>, first: usize) -> Result<()> {
        self.reviewer = Some(Reviewer::new(Subject::Fumen(text), None, aim, first)?);
        self.loading = None;
        Ok(())
    }

    /// The viewer takes over at the move that was on show.
    fn close_review(&mut self) {
        if let (Some(reviewer), Some(viewer)) = (self.reviewer.take(), &mut self.viewer)
            && let Some(board) = reviewer.board()
        {
            viewer.seek_pieces(board, reviewer.turn().number as u64 - 1);
        }
    }

    pub fn open(&mut self, link: &Link, storage: &mut Storage) -> Result<()> {
        link.allow(&["game", "review", "fumen", "aim", "from"])?;
        // Coming back from a retry must find the review as it was left.
        if self.reviewer.is_some() && link.to_string() == self.link().to_string() {
            return Ok(());
        }
        let wanted = WantedReview::read(link)?;
        if let Some(text) = link.get("fumen") {
            return self.review_fumen(text.to_owned(), wanted.aim, wanted.first);
        }
        let review = link.get("review").map(|_| wanted);
        let Some(name) = link.get("game") else {
            // A replay that storage does not hold would be lost if the bare address closed it.
            if self.kept_as.take().is_some() {
                self.viewer = None;
            }
            self.reviewer = None;
            return Ok(());
        };
        if let Some(viewer) = self.viewer.as_ref().filter(|_| self.kept_as.as_deref() == Some(name)) {
            match review {
                Some(review) => self.reviewer = Some(review.begin(viewer.played())?),
                None => self.close_review(),
            }
            return Ok(());
        }
        let game = storage.recent_game(name).ok_or_else(|| bad_input!("this browser does not keep that game"))?;
        let readers = [(game.title.clone(), Reader::new(game.replay.clone())?)].into();
        self.loading = Some(Loading { readers, checked: Vec::new(), kept_as: Some(name.to_owned()), review });
        self.check_more(storage)
    }

    pub fn show(&mut self, title: String, played: Match, shelf: GameShelf, storage: &mut Storage) {
        self.loading = None;
        self.kept_as = keep(&title, &played, shelf, storage);
        self.viewer = Some(Viewer::new(title, played));
        self.reviewer = None;
    }

    /// Shows a match, and reviews its first board.
    pub fn review(&mut self, title: String, played: Match, shelf: GameShelf, storage: &mut Storage) -> Result<()> {
        let reviewer = WantedReview::of_board(0).begin(&played)?;
        self.show(title, played, shelf, storage);
        self.reviewer = Some(reviewer);
        Ok(())
    }

    fn open_files(&mut self, files: Vec<(String, Vec<u8>)>, storage: &mut Storage) -> Result<()> {
        if !(1..=2).contains(&files.len()) {
            return Err(bad_input!("open one replay, or two to compare"));
        }
        if let [(name, bytes)] = &files[..]
            && let Some(text) = fumen::in_file(bytes)
        {
            return self.review_fumen(text, None, 1).map_err(|error| error.at(name));
        }
        let mut readers = VecDeque::new();
        for (name, bytes) in files {
            let reader = Reader::open(&bytes).map_err(|error| error.at(&name))?;
            readers.push_back((name, reader));
        }
        self.loading = Some(Loading { readers, checked: Vec::new(), kept_as: None, review: None });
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
            self.reviewer = loading.review.map(|review| review.begin(&played)).transpose()?;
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
