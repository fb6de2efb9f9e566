//! A lesson's pages as numbered figures. A game has one for each move that has a note.

use popomino_core::Error;
use popomino_core::chain::Study;
use popomino_core::lesson::Lesson;
use popomino_core::{link, tiling};

use crate::picture::{Picture, Poster};

/// A picture, whose headline has its number, and its caption.
#[derive(Debug)]
pub struct Numbered {
    pub picture: Picture,
    pub caption: String,
}

impl Numbered {
    pub fn poster(self) -> Poster {
        Poster::new(self.picture, &self.caption)
    }
}

pub fn of_page(lesson: &Lesson, index: usize, goals: &[String]) -> Result<Vec<Numbered>, Error> {
    let Some(study) = annotated_game(&lesson.pages[index]) else {
        return Ok(vec![whole_page(lesson, index, goals)?]);
    };
    let last = study.tree.leaves().next();
    let mut caption = &*study.start.caption;
    let moves = study.tree.moves().iter().enumerate();
    let shown = moves.filter(|&(at, each)| !each.note.is_empty() || Some(at) == last);
    Ok(shown.map(|(at, _)| of_move(index + 1, &study, at, std::mem::take(&mut caption))).collect())
}

pub fn is_puzzle(page: &str) -> bool {
    Study::from_code(page).is_ok_and(|study| study.start.goal.is_some())
        || tiling::Document::from_code(page).is_ok_and(|document| document.puzzle)
}

/// A puzzle's notes would give it away.
pub fn annotated_game(page: &str) -> Option<Study> {
    Study::from_code(page).ok().filter(|study| study.tree.has_notes() && study.start.goal.is_none())
}

/// Only a puzzle keeps its headline. Another might answer the question that the caption asks.
pub fn whole_page(lesson: &Lesson, index: usize, goals: &[String]) -> Result<Numbered, Error> {
    let (page, number) = (&lesson.pages[index], index + 1);
    let picture = Picture::of(page)?;
    let headline = if is_puzzle(page) {
        format!("{number}. {}", goals.get(index).unwrap_or(&picture.headline))
    } else {
        number.to_string()
    };
    let caption = link::caption_of(page)?.to_string();
    Ok(Numbered { picture: Picture { headline, ..picture }, caption })
}

/// Move 3 of page 2 is figure 2.3, and in the first variation it is 2.3b.
pub fn of_move(page: usize, study: &Study, index: usize, caption: &str) -> Numbered {
    let number = study.tree.moves()[index].depth + 1;
    let lines_before = study.tree.leaves().take_while(|&leaf| leaf < index).count();
    let letter = ('a'..='z').cycle().nth(lines_before).filter(|_| lines_before > 0);
    let mut shown = study.clone();
    shown.at = number;
    shown.tree.promote(index);
    let headline = format!("{page}.{number}{}", String::from_iter(letter));
    let picture = Picture { headline, animation: None, ..crate::chain::picture(shown) };
    Numbered { picture, caption: caption.to_owned() }
}
