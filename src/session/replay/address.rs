//! What an address of the replay view asks for.

use crate::engine::Aim;
use crate::error::{Result, pick_variant};
use crate::formats::link::Link;
use crate::text;

pub(super) enum Address {
    /// Only the list of recent games.
    Bare,
    Game(KeptGame),
    Fumen(String, ReviewOptions),
}

/// One of the visitor's games.
#[derive(Clone)]
pub(super) struct KeptGame {
    /// Its item's id.
    pub name: String,
    /// The index of the board to review, and how. Without it the game is watched.
    pub review: Option<(usize, ReviewOptions)>,
}

#[derive(Clone, Copy)]
pub(super) struct ReviewOptions {
    /// `None` for the game's own.
    pub aim: Option<Aim>,
    /// The number of the first move to review, from 1.
    pub first: usize,
}

impl Default for ReviewOptions {
    fn default() -> Self {
        Self { aim: None, first: 1 }
    }
}

impl ReviewOptions {
    fn add_to(self, link: &mut Link) {
        if let Some(aim) = self.aim {
            link.add("aim", aim);
        }
        if self.first > 1 {
            link.add("from", self.first);
        }
    }
}

impl Address {
    pub fn from_link(link: &Link) -> Result<Self> {
        link.allow(&["game", "review", "fumen", "aim", "from"])?;
        let aim = link.get("aim").map(|name| pick_variant("aim", name)).transpose()?;
        let board_number = read_number(link, "review")?;
        let options = ReviewOptions { aim, first: read_number(link, "from")?.unwrap_or(1) };
        if let Some(fumen) = link.get("fumen") {
            return Ok(Self::Fumen(fumen.to_owned(), options));
        }
        let Some(name) = link.get("game") else { return Ok(Self::Bare) };
        let review = board_number.map(|number| (number - 1, options));
        Ok(Self::Game(KeptGame { name: name.to_owned(), review }))
    }

    pub fn link(&self) -> Link {
        let mut link = Link::new("replay");
        match self {
            Self::Bare => {}
            Self::Game(game) => {
                link.add("game", &game.name);
                if let Some((board, options)) = game.review {
                    link.add("review", board + 1);
                    options.add_to(&mut link);
                }
            }
            Self::Fumen(fumen, options) => {
                link.add("fumen", fumen.trim());
                options.add_to(&mut link);
            }
        }
        link
    }
}

/// A number that counts from 1.
fn read_number(link: &Link, key: &str) -> Result<Option<usize>> {
    let Some(written) = link.get(key) else { return Ok(None) };
    let number = text::whole(&format!("`{key}`"), written, 1..=u32::MAX.into())?;
    Ok(Some(number as usize))
}
