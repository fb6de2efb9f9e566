use popomino_core::internal::Random;

use super::*;
use crate::chain::study::tests::study;

const LESSON: &str = "queue: RR GG (0,0,0,0,0,1) YY RY
moves: 12 {Reds.} 12 {Greens.} (1N {Upright.} 1N {A tower of five.}) (56) 34
at: 2";

impl Reader {
    /// Looks, lets any move play out, and gives the note.
    fn after(&mut self, look: Look) -> String {
        self.look(look);
        if let Some(end) = self.player.plays_to {
            self.look(Look::Seek(end));
        }
        self.view().note
    }
}

#[test]
fn a_game_opens_at_its_move_and_steps_from_note_to_note() {
    let mut reader = Reader::new(study(LESSON));
    assert_eq!(reader.view().note, "Greens.");
    let notes = [Look::Back, Look::Back, Look::Back, Look::Next].map(|look| reader.after(look));
    assert_eq!(notes, ["Reds.", "", "", "Reds."]);
    reader.after(Look::End);
    assert_eq!((reader.progress().moves, reader.look(Look::Next)), (3, Change::Nothing));
}

#[test]
fn a_variation_is_offered_where_it_branches_and_leads_back_to_the_main_line() {
    let mut reader = Reader::new(study(LESSON));
    let offered = reader.view().alternatives;
    assert_eq!(Vec::from_iter(offered.iter().map(|it| it.columns)), [(1, 1), (5, 6)]);

    assert_eq!(reader.after(Look::Choose(offered[0].id)), "Upright.");
    assert_eq!((reader.view().alternatives.len(), reader.view().main_move), (1, Some(1)));
    assert_eq!(reader.after(Look::Next), reader.view().longest_note);
    assert_eq!(reader.after(Look::Next), "Greens.");

    reader.after(Look::Choose(offered[0].id));
    assert_eq!([Look::Back, Look::Next].map(|look| reader.after(look)), ["Reds.", "Greens."]);
}

#[test]
fn no_look_changes_the_crop_or_the_study() {
    let study = study(&format!("crop: yes\n{LESSON}"));
    let mut reader = Reader::new(study.clone());
    let extent = reader.view().playback.extent;
    assert_eq!(extent.1.floor(), 5.0);
    let mut random = Random::new(3);
    for _ in 0..300 {
        let (time, index) = (random.below(2000) as u32, random.below(8));
        let looks = [Look::Seek(time), Look::Back, Look::Next, Look::End, Look::Choose(index)];
        reader.look(looks[random.below(looks.len())]);
        assert_eq!((reader.view().playback.extent, reader.study()), (extent, &study));
    }
}

#[test]
fn the_chain_of_the_board_itself_is_a_step_before_the_first_move() {
    let mut reader = Reader::new(study("queue: GG\nmoves: 12 {Greens.}\nRRRR.."));
    assert_eq!([Look::Next; 2].map(|look| reader.after(look)), ["", "Greens."]);
}

#[test]
fn a_diagram_plays_its_spark_and_still_answers_for_the_board_as_painted() {
    let study = study("crop: yes\nGRY...\nGGRY..\nRRYY..");
    let mut reader = Reader::new(study.clone());
    assert_eq!(reader.view().playback.extent.1.floor(), 4.0, "the ghost has a row");
    assert_eq!(reader.progress().rows, study.start.board.rows());
    reader.look(Look::Seek(1));
    assert_eq!((reader.progress().outcome.chains, reader.study()), (3, &study));
}

#[test]
fn a_cropped_widget_is_as_tall_as_its_pieces() {
    let reader = Reader::new(study("crop: yes\nG.....\nRGG...\nRRRG.."));
    assert_eq!(reader.view().playback.extent.1.floor(), 3.0);
}
