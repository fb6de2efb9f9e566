//! A lesson's pages as numbered figures. A game has one for each move that has a note.

use popomino_core::Error;
use popomino_core::chain::Study;
use popomino_core::lesson::Lesson;
use popomino_core::link;

use super::answers::is_puzzle;
use crate::picture::{Picture, Poster};

pub fn of_lesson(lesson: &Lesson, goals: &[String]) -> Result<Vec<Poster>, Error> {
    let mut figures = Vec::new();
    for (index, page) in lesson.pages.iter().enumerate() {
        let Some(study) = annotated_game(page) else {
            figures.push(whole_page(lesson, index, goals)?);
            continue;
        };
        let last = study.tree.leaves().next();
        let mut caption = &*study.start.caption;
        for (at, each) in study.tree.moves().iter().enumerate() {
            if !each.note.is_empty() || Some(at) == last {
                figures.push(of_move(index + 1, &study, at, std::mem::take(&mut caption)));
            }
        }
    }
    Ok(figures)
}

/// A puzzle's notes would give it away.
pub fn annotated_game(page: &str) -> Option<Study> {
    Study::from_code(page).ok().filter(|study| study.tree.has_notes() && study.start.goal.is_none())
}

/// Only a puzzle keeps its headline. Another might answer the question that the caption asks.
pub fn whole_page(lesson: &Lesson, index: usize, goals: &[String]) -> Result<Poster, Error> {
    let (page, number) = (&lesson.pages[index], index + 1);
    let picture = Picture::of(page)?;
    let headline = if is_puzzle(page) {
        format!("{number}. {}", goals.get(index).unwrap_or(&picture.headline))
    } else {
        number.to_string()
    };
    Ok(Poster::new(Picture { headline, ..picture }, &link::caption_of(page)?))
}

/// Move 3 of page 2 is figure 2.3, and in the first variation it is 2.3b.
pub fn of_move(page: usize, study: &Study, index: usize, caption: &str) -> Poster {
    let number = study.tree.moves()[index].depth + 1;
    let lines_before = study.tree.leaves().take_while(|&leaf| leaf < index).count();
    let letter = ('a'..='z').cycle().nth(lines_before).filter(|_| lines_before > 0);
    let mut shown = Study { at: number, ..study.clone() };
    shown.tree.promote(index);
    let headline = format!("{page}.{number}{}", String::from_iter(letter));
    let picture = Picture { headline, animation: None, ..crate::chain::picture(shown) };
    Poster::new(picture, caption)
}
