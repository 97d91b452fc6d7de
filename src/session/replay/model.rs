//! The replay view. Whatever it shows is kept among the visitor's games, so that a reload finds it again.

use super::action::ReplayAction;
use super::address::{Address, KeptGame, ReviewOptions};
use super::loading::Loading;
use super::reviewer::Reviewer;
use super::viewer::Viewer;
use crate::error::{Result, bad_input};
use crate::formats::fumen;
use crate::formats::link::Link;
use crate::formats::replay::{Match, MatchReplay};
use crate::lab::review::Subject;
use crate::session::context::{Context, ReviewedTurn, Route};
use crate::session::stage::Mover;
use crate::session::storage::{Id, SavedGame};
use crate::session::wording::counted;
use crate::session::workers::{Client, Scope};

/// The longest round of the arena has fewer. Only a file can have more, and the visitor has that.
const MAX_EVENTS_TO_KEEP: usize = 4_000_000;

#[derive(Default)]
pub struct ReplayView {
    viewer: Option<Viewer>,
    /// The id of what the viewer shows, unless it is too long to keep.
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

    pub fn is_still(&self) -> bool {
        self.loading.is_none() && !self.viewer.as_ref().is_some_and(Viewer::is_playing)
    }

    /// How far the check of a long replay has come.
    pub fn loading(&self) -> Option<f64> {
        self.loading.as_ref()?.progress()
    }

    pub fn link(&self) -> Link {
        self.address().link()
    }

    pub fn link_to(name: &str) -> Link {
        Address::Game(KeptGame { name: name.to_owned(), review: None }).link()
    }

    fn address(&self) -> Address {
        if let Some(game) = self.loading.as_ref().and_then(Loading::kept) {
            return Address::Game(game.clone());
        }
        let mut review = None;
        if let Some(reviewer) = &self.reviewer {
            if let Subject::Fumen(text) = reviewer.subject() {
                return Address::Fumen(text.clone(), reviewer.options());
            }
            review = reviewer.board().map(|board| (board, reviewer.options()));
        }
        match &self.kept_as {
            Some(name) => Address::Game(KeptGame { name: name.clone(), review }),
            None => Address::Bare,
        }
    }
}

impl ReplayView {
    pub fn update(&mut self, action: ReplayAction, cx: &mut Context<'_>) -> Result<()> {
        match (action, &mut self.viewer, &mut self.reviewer) {
            (ReplayAction::OpenFiles(files), ..) => self.open_files(files, cx)?,
            (ReplayAction::SetPlaying(is_playing), Some(viewer), _) => viewer.set_playing(is_playing),
            (ReplayAction::Seek(to), Some(viewer), _) => viewer.seek(to),
            (ReplayAction::PreviousMove, Some(viewer), _) => viewer.previous_move(),
            (ReplayAction::NextMove, Some(viewer), _) => viewer.next_move(),
            (ReplayAction::Explain(board), Some(viewer), _) => {
                if let Some(moment) = viewer.moment(board) {
                    let mover = Mover::at(&viewer.played().boards[board].record, moment.coloured.game.pieces());
                    let first = mover.and_then(Mover::into_agent).map(Into::into);
                    cx.navigate(Route::Explain { game: Box::new(moment.coloured.clone()), first });
                }
            }
            (ReplayAction::Practise(board), Some(viewer), _) => {
                if let Some(moment) = viewer.moment(board) {
                    let record = Box::new(viewer.played().boards[board].record.clone());
                    cx.navigate(Route::Practise { record, events: moment.events, retried: None });
                }
            }

            (ReplayAction::Review(board), Some(viewer), _) => {
                self.reviewer = Some(Reviewer::of_board(viewer.played(), board, ReviewOptions::default())?);
                viewer.set_playing(false);
                cx.mark_history();
            }
            (ReplayAction::ReviewFumen(text), ..) => {
                self.review_fumen(text, ReviewOptions::default())?;
                cx.mark_history();
            }
            (ReplayAction::CloseReview, ..) => self.close_review(),
            (ReplayAction::JudgeBy(aim), _, Some(reviewer)) => reviewer.judge_by(aim)?,
            (ReplayAction::ReviewFrom(first), _, Some(reviewer)) => reviewer.start_from(first)?,
            (ReplayAction::ShowTurn(index), _, Some(reviewer)) => reviewer.choose(index),
            (ReplayAction::ShowStep(step), _, Some(reviewer)) => reviewer.set_step(step),
            (ReplayAction::TryAgain, ..) => self.try_again(cx)?,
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

    fn try_again(&mut self, cx: &mut Context<'_>) -> Result<()> {
        let review = self.link();
        let Some(reviewer) = &mut self.reviewer else { return Ok(()) };
        let (record, events) = reviewer.subject().way_to(reviewer.turn())?;
        reviewer.choose(reviewer.shown());
        let grade = reviewer.judgement().map(|judgement| judgement.appraisal.grade());
        let original = ReviewedTurn { number: reviewer.turn().number, grade, review };
        cx.navigate(Route::Practise { record: Box::new(record), events, retried: Some(original) });
        Ok(())
    }

    fn review_fumen(&mut self, text: String, options: ReviewOptions) -> Result<()> {
        self.reviewer = Some(Reviewer::of_fumen(text, options)?);
        self.loading = None;
        Ok(())
    }

    /// The viewer takes over at the move that was on show.
    fn close_review(&mut self) {
        if let Some(reviewer) = self.reviewer.take()
            && let Some(viewer) = &mut self.viewer
            && let Some(board) = reviewer.board()
        {
            viewer.seek_pieces(board, reviewer.turn().number as u64 - 1);
        }
    }

    pub fn open(&mut self, link: &Link, cx: &mut Context<'_>) -> Result<()> {
        let address = Address::from_link(link)?;
        // Coming back from a retry must find the review as it was left.
        if self.reviewer.is_some() && link.to_string() == self.link().to_string() {
            return Ok(());
        }
        match address {
            Address::Bare => self.close_kept_game(),
            Address::Game(game) => self.open_kept_game(game, cx)?,
            Address::Fumen(text, options) => self.review_fumen(text, options)?,
        }
        Ok(())
    }

    /// A replay that storage does not hold stays on show, since closing it would lose it.
    fn close_kept_game(&mut self) {
        if self.kept_as.take().is_some() {
            self.viewer = None;
        }
        self.reviewer = None;
        self.stop_loading_kept_game();
    }

    /// What an earlier address asked for must not take the place of what a later one shows. A file loads on.
    fn stop_loading_kept_game(&mut self) {
        self.loading.take_if(|loading| loading.kept().is_some());
    }

    fn open_kept_game(&mut self, game: KeptGame, cx: &mut Context<'_>) -> Result<()> {
        if self.kept_as.as_ref() == Some(&game.name)
            && let Some(viewer) = &self.viewer
        {
            match game.review {
                Some((board, options)) => self.reviewer = Some(Reviewer::of_board(viewer.played(), board, options)?),
                None => self.close_review(),
            }
            self.stop_loading_kept_game();
            return Ok(());
        }
        let stored = cx.storage.get(&game.name).ok_or_else(|| bad_input!("this browser does not keep that game"))?;
        self.loading = Some(Loading::of_kept(game, stored)?);
        self.check_more(cx)
    }

    pub fn show(&mut self, title: String, played: Match, kept: Option<Id>, cx: &mut Context<'_>) {
        self.loading = None;
        self.kept_as = kept.or_else(|| keep(&title, &played, cx));
        self.viewer = Some(Viewer::new(title, played));
        self.reviewer = None;
    }

    /// Shows a match, and reviews its first board.
    pub fn review(&mut self, title: String, played: Match, kept: Option<Id>, cx: &mut Context<'_>) -> Result<()> {
        let reviewer = Reviewer::of_board(&played, 0, ReviewOptions::default())?;
        self.show(title, played, kept, cx);
        self.reviewer = Some(reviewer);
        Ok(())
    }

    fn open_files(&mut self, files: Vec<(String, Vec<u8>)>, cx: &mut Context<'_>) -> Result<()> {
        if !(1..=2).contains(&files.len()) {
            return Err(bad_input!("open one replay, or two to compare"));
        }
        if let [(name, bytes)] = &files[..]
            && let Some(text) = fumen::in_file(bytes)
        {
            return self.review_fumen(text, ReviewOptions::default()).map_err(|error| error.at(name));
        }
        self.loading = Some(Loading::of_files(files)?);
        self.check_more(cx)
    }

    /// What is on show stays until every move of its successor has been checked.
    fn check_more(&mut self, cx: &mut Context<'_>) -> Result<()> {
        let Some(mut loading) = self.loading.take() else { return Ok(()) };
        let Some((title, played)) = loading.step()? else {
            self.loading = Some(loading);
            return Ok(());
        };
        let Some(game) = loading.kept() else {
            self.show(title, played, None, cx);
            return Ok(());
        };
        self.reviewer = match game.review {
            Some((board, options)) => Some(Reviewer::of_board(&played, board, options)?),
            None => None,
        };
        self.kept_as = Some(game.name.clone());
        self.viewer = Some(Viewer::new(title, played));
        Ok(())
    }

    pub fn tick(&mut self, seconds: f64, cx: &mut Context<'_>) -> Result<()> {
        if let Some(viewer) = &mut self.viewer {
            viewer.tick(seconds);
        }
        self.check_more(cx)
    }
}

fn keep(title: &str, played: &Match, cx: &mut Context<'_>) -> Option<Id> {
    let records = || played.boards.iter().map(|board| &board.record);
    if records().map(|record| record.events.len()).sum::<usize>() > MAX_EVENTS_TO_KEEP {
        return None;
    }
    let summary = counted(records().map(|record| record.game().pieces()).max().unwrap_or(0), "piece");
    let replay = Some(MatchReplay::packed(played));
    let game = SavedGame { title: title.to_owned(), summary, replay, is_only_watched: true, ..SavedGame::default() };
    Some(cx.add_game(&game))
}
