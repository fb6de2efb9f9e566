//! The system's fonts, whichever it has.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use resvg::usvg::fontdb::{Database, FaceInfo, Stretch, Style};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, FontdbResolver};

/// What the usual systems set their own words in.
const FAVOURITES: [&str; 6] =
    ["Inter", "Helvetica Neue", "Arial", "Liberation Sans", "DejaVu Sans", "FreeSans"];

/// Remembers its answers, since each costs reading font files and every frame asks again.
pub struct Fonts {
    system: FontdbResolver,
    fallbacks: Memo<(char, Vec<FontKey>), Option<FontKey>>,
    files: Memo<FontKey, Option<FontData>>,
}

impl Fonts {
    /// `None` if the system has no font at all.
    pub fn load() -> Option<Self> {
        let mut installed = Database::new();
        installed.load_system_fonts();
        let mut faces: Vec<_> = installed.faces().cloned().collect();
        // The first face that has a character stands in for a font that lacks it.
        faces.sort_by_cached_key(unsuitability);

        let mut database = Database::new();
        database.set_sans_serif_family(family(faces.first()?));
        for face in faces {
            database.push_face_info(face);
        }
        let system = FontdbResolver::new(move || database);
        Some(Self { system, fallbacks: Memo::default(), files: Memo::default() })
    }
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.system.select_font(font)
    }

    fn select_fallback(&self, letter: char, font: &Font, used: &[FontKey]) -> Option<FontKey> {
        let find = || self.system.select_fallback(letter, font, used);
        remembered(&self.fallbacks, (letter, used.to_vec()), find)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        remembered(&self.files, key, || self.system.load(key))
    }
}

fn family(face: &FaceInfo) -> &str {
    face.families.first().map_or("", |(name, _)| name)
}

/// Orders faces from a plain sans-serif to the least like one.
fn unsuitability(face: &FaceInfo) -> impl Ord + use<> {
    let name = family(face);
    let is_plain = face.style == Style::Normal && face.stretch == Stretch::Normal;
    let rank = FAVOURITES.iter().position(|&favourite| favourite == name);
    let likeness = (rank.unwrap_or(FAVOURITES.len()), face.monospaced, !name.contains("Sans CJK"));
    (!is_plain, face.weight.0.abs_diff(400), likeness, !name.contains("Sans"))
}

type Memo<Key, Value> = Mutex<HashMap<Key, Value>>;

fn remembered<K: Eq + Hash, V: Clone>(memo: &Memo<K, V>, key: K, find: impl FnOnce() -> V) -> V {
    let mut known = memo.lock().unwrap_or_else(PoisonError::into_inner);
    known.entry(key).or_insert_with(find).clone()
}
