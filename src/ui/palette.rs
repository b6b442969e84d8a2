//! Every colour in the game.

use bevy_egui::egui::{Color32, Rgba};
use vivarium_i18n::tr;

use crate::model::Theme;

impl Theme {
    pub fn named() -> [(&'static str, Self); 3] {
        [
            (tr!("ui-theme-dark"), Self::Dark),
            (tr!("ui-theme-light"), Self::Light),
            (tr!("ui-theme-high-contrast"), Self::HighContrast),
        ]
    }

    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Dark => &DARK,
            Self::Light => &LIGHT,
            Self::HighContrast => &HIGH_CONTRAST,
        }
    }
}

pub(crate) struct Palette {
    pub panel: Color32,
    pub control: Color32,
    pub hovered: Color32,
    /// The outline around controls, where their fill does not set them off.
    pub outline: Color32,
    pub rule: Color32,
    pub field: Color32,
    pub text: Color32,
    pub quiet_text: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub selected: Color32,
    pub on_selected: Color32,
    pub cursor: Color32,
    pub warning: Color32,
    pub board: BoardColours,
}

pub(crate) struct BoardColours {
    pub surround: Color32,
    pub dead: Color32,
    pub line: Color32,
    pub border: Color32,
    pub alive: Color32,
    pub newborn: Color32,
    pub old: Color32,
    pub trail: Color32,
}

impl Palette {
    /// Returns a rule's colour for a state, made lighter or darker if it would not stand out from the board.
    pub fn legible(&self, [r, g, b]: [u8; 3]) -> Color32 {
        let (colour, under) = (Color32::from_rgb(r, g, b), self.board.dead);
        let far = if contrast(Color32::WHITE, under) > contrast(Color32::BLACK, under) {
            Color32::WHITE
        } else {
            Color32::BLACK
        };
        let mut shades = (0..=20_u8).map(|step| colour.lerp_to_gamma(far, f32::from(step) / 20.0));
        // The usual colour for a live state is the dark theme's own, so each theme's stands in for it.
        let own = (colour == DARK.board.alive).then_some(self.board.alive);
        own.or_else(|| shades.find(|&shade| contrast(shade, under) >= LEAST_CONTRAST)).unwrap_or(far)
    }
}

/// The contrast that WCAG asks of graphics.
const LEAST_CONTRAST: f32 = 3.0;

/// Returns the contrast ratio, as WCAG defines it.
fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
    a.max(b) / a.min(b)
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

const DARK: Palette = Palette {
    panel: hex(0x111c24),
    control: hex(0x1d2d38),
    hovered: hex(0x2a3f4d),
    outline: Color32::TRANSPARENT,
    rule: hex(0x233541),
    field: hex(0x0a1319),
    text: hex(0xe3eef0),
    quiet_text: hex(0x93a9b4),
    accent: hex(0x5fe3a8),
    on_accent: hex(0x05261a),
    selected: hex(0x17443c),
    on_selected: hex(0x86f0c1),
    cursor: hex(0xff9430),
    warning: hex(0xff8f8a),
    board: BoardColours {
        surround: hex(0x070d12),
        dead: hex(0x0d1820),
        line: hex(0x223542),
        border: hex(0x4a6878),
        alive: hex(0x5fe3a8),
        newborn: hex(0xf2ffb8),
        old: hex(0x3f9fe8),
        trail: hex(0x6d55b8),
    },
};

const LIGHT: Palette = Palette {
    panel: hex(0xf8f7f1),
    control: hex(0xe8e9df),
    hovered: hex(0xd8dccf),
    outline: Color32::TRANSPARENT,
    rule: hex(0xd5d8cb),
    field: hex(0xffffff),
    text: hex(0x182a2c),
    quiet_text: hex(0x50635f),
    accent: hex(0x0a7553),
    on_accent: hex(0xffffff),
    selected: hex(0xc9ecd9),
    on_selected: hex(0x065239),
    cursor: hex(0xe86400),
    warning: hex(0xb3261e),
    board: BoardColours {
        surround: hex(0xe9eae0),
        dead: hex(0xfffefa),
        line: hex(0xcdd3c6),
        border: hex(0x75877f),
        alive: hex(0x0c8560),
        newborn: hex(0x5d9e12),
        old: hex(0x1d4f96),
        trail: hex(0xc7b3ea),
    },
};

const HIGH_CONTRAST: Palette = Palette {
    panel: hex(0x000000),
    control: hex(0x000000),
    hovered: hex(0x383838),
    outline: hex(0xffffff),
    rule: hex(0xffffff),
    field: hex(0x000000),
    text: hex(0xffffff),
    quiet_text: hex(0xe6e6e6),
    accent: hex(0xffee33),
    on_accent: hex(0x000000),
    selected: hex(0xffffff),
    on_selected: hex(0x000000),
    cursor: hex(0xff8c00),
    warning: hex(0xff9d9d),
    board: BoardColours {
        surround: hex(0x000000),
        dead: hex(0x000000),
        line: hex(0x707070),
        border: hex(0xffffff),
        alive: hex(0xffffff),
        newborn: hex(0xffee33),
        old: hex(0x4fd8ff),
        trail: hex(0xa070e0),
    },
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_colour_of_a_rule_is_made_to_stand_out_and_one_that_does_is_kept() {
        for (name, theme) in Theme::named() {
            for colour in (0..6_u8.pow(3)).map(|index| [index % 6, index / 6 % 6, index / 36].map(|step| 51 * step)) {
                let palette = theme.palette();
                let given = Color32::from_rgb(colour[0], colour[1], colour[2]);
                let shown = palette.legible(colour);
                assert!(contrast(shown, palette.board.dead) >= 3.0, "{name}: {colour:?}");
                assert_eq!(shown == given, contrast(given, palette.board.dead) >= 3.0, "{name}: {colour:?}");
            }
        }
    }

    #[test]
    fn text_and_cells_stand_out_in_every_theme() {
        for (name, theme) in Theme::named() {
            let (p, board) = (theme.palette(), &theme.palette().board);
            let on_panel = [p.text, p.quiet_text, p.accent, p.warning].map(|colour| (colour, p.panel));
            let on_controls = [(p.quiet_text, p.control), (p.on_accent, p.accent), (p.on_selected, p.selected)];
            for (text, under) in on_panel.into_iter().chain(on_controls) {
                assert!(contrast(text, under) >= 4.5, "{name}: {text:?} on {under:?}");
            }
            for mark in [board.alive, board.newborn, board.old, p.cursor] {
                assert!(contrast(mark, board.dead) >= 3.0, "{name}: {mark:?}");
            }
        }
    }
}
