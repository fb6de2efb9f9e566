//! Regions to pick, and what goes when the region does.

use super::*;
use crate::tiling::{PRESETS, suggest};

#[test]
fn the_pentominoes_fill_each_preset_of_their_area() {
    for preset in PRESETS.iter().take_while(|preset| preset.name != "diamond") {
        assert!(solved(Document::new(preset.region()).unwrap()).is_complete(), "{}", preset.name);
    }
}

#[test]
fn a_suggested_region_is_a_rectangle_to_fill_or_else_to_pack() {
    for list in ["T4", "free5", "I1"] {
        assert!(solved(suggest(list).unwrap()).is_complete(), "{list}");
    }
    for (list, is_lone) in [("X5", true), ("111_101_111", true), ("free4", false), ("S4,Z4", false)]
    {
        let document = suggest(list).unwrap();
        assert_eq!(document.area(), document.region.width() * document.region.height(), "{list}");
        assert_eq!(document.goal(), if is_lone { Goal::Fit } else { Goal::LeaveGaps }, "{list}");
        assert!(is_lone || document.is_complete(), "{list}");
    }
    assert_eq!(suggest("free5").unwrap().region, Document::default().region);
}

#[test]
fn a_caption_ends_with_what_it_was_written_for_and_so_does_a_calendar() {
    let (christmas, strip) = (calendar(12, 25), rectangle(10, 2, "I2:any"));
    for (document, edit, lasts) in [
        (&christmas, Edit::Date(2, 29), true),
        (&christmas, Edit::Resize(7, 7), true),
        (&christmas, Edit::Resize(8, 7), false),
        (&christmas, Edit::Fill(true), false),
        (&christmas, Edit::Fill(false), false),
        (&christmas, Edit::Preset(0), false),
        (&christmas, Edit::Region("7x7".into(), None), false),
        (&strip, Edit::Resize(9, 2), true),
        (&strip, Edit::Preset(0), false),
        (&strip, Edit::Pieces("I2:any".into(), true), true),
        (&strip, Edit::Pieces("L3:any".into(), true), false),
    ] {
        let mut editor = editor_in(Mode::Set, document.clone());
        editor.must(Command::Caption("Fill it.".into()));
        editor.must(Command::Edit(edit.clone()));
        assert_eq!(editor.status().caption, if lasts { "Fill it." } else { "" }, "{edit:?}");
        assert_eq!(view(&editor).is_calendar, lasts && document.calendar, "{edit:?}");
    }
}

#[test]
fn a_player_can_take_back_a_change_of_date() {
    let mut editor = editor_in(Mode::Play, calendar(12, 25));
    editor.must(Command::Edit(Edit::Date(2, 29)));
    assert!(view(&editor).can_undo_move);
}

#[test]
fn a_daily_calendar_opens_at_today_until_a_date_is_picked() {
    let mut yesterdays = solved(calendar(12, 24));
    yesterdays.set_daily(true);
    let clock = || Date::new(12, 25).unwrap();
    let mut editor = Editor::new(Tilings::with_clock(clock), yesterdays.clone());
    let state = |editor: &Editor| (view(editor).date, view(editor).follows_today);
    let code = yesterdays.to_code();
    for command in [Command::Undo, Command::Open(code.clone()), Command::ShowVersion(code)] {
        editor.must(command);
        assert_eq!(state(&editor), (Some((12, 25)), true));
        assert!(editor.document().placed.is_empty());
    }
    for (edit, date, follows) in [
        (Edit::Date(2, 29), (2, 29), false),
        (Edit::Today, (12, 25), true),
        (Edit::Pieces("L3:any".into(), true), (12, 25), true),
        (Edit::Today, (12, 25), false),
        (Edit::Today, (12, 25), true),
    ] {
        editor.must(Command::Edit(edit));
        assert_eq!(state(&editor), (Some(date), follows));
    }
}
