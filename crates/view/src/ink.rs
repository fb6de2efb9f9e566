//! Colours, by role.

use popomino_core::chain::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

impl Theme {
    pub fn dark_if(dark: bool) -> Self {
        if dark { Self::Dark } else { Self::Light }
    }
}

/// What a colour is for. The first six match the custom properties of www/ui/styles.js.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Page,
    Card,
    Line,
    Text,
    Quiet,
    Accent,
    /// An empty cell on a card.
    Blank,
    /// The well of a Puyo Puyo board, which is dark in both themes.
    Board,
    /// Marks and numbers on a coloured piece.
    OnPiece,
    White,
    Black,
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
    Orange,
    Teal,
    Pink,
    Lime,
    Sky,
    Brown,
    Grey,
    Slate,
}

impl Ink {
    /// Twelve colours for pieces, each of which [`Ink::OnPiece`] is legible on.
    pub const PIECES: [Self; 12] = [
        Self::Red,
        Self::Green,
        Self::Blue,
        Self::Yellow,
        Self::Purple,
        Self::Orange,
        Self::Teal,
        Self::Pink,
        Self::Lime,
        Self::Sky,
        Self::Brown,
        Self::Grey,
    ];

    /// The colour as `#rrggbb`.
    pub fn hex(self, theme: Theme) -> &'static str {
        let by_theme = |light, dark| if theme == Theme::Dark { dark } else { light };
        match self {
            Self::Page => by_theme("#f6f4ef", "#14161f"),
            Self::Card => by_theme("#ffffff", "#1f2230"),
            Self::Line => by_theme("#e3dfd5", "#363b50"),
            Self::Text => by_theme("#1f2333", "#eceef6"),
            Self::Quiet => by_theme("#5b6075", "#a6adc0"),
            Self::Accent => by_theme("#4f46e5", "#a5a0ff"),
            Self::Blank => by_theme("#efece4", "#2b2f42"),
            Self::Board => by_theme("#1b1f33", "#242942"),
            Self::OnPiece => "#14172a",
            Self::White => "#ffffff",
            Self::Black => "#000000",
            Self::Red => "#f2555a",
            Self::Green => "#3fbf7f",
            Self::Blue => "#4c8df6",
            Self::Yellow => "#f7c33f",
            Self::Purple => "#b277f0",
            Self::Orange => "#f78f3f",
            Self::Teal => "#2fbfbf",
            Self::Pink => "#f584bd",
            Self::Lime => "#a9d141",
            Self::Sky => "#8fd0fa",
            Self::Brown => "#bd8f66",
            Self::Grey => "#a6adc0",
            Self::Slate => "#5d6582",
        }
    }
}

impl From<Color> for Ink {
    fn from(color: Color) -> Self {
        Self::PIECES[color as usize]
    }
}
