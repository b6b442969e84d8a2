//! The objects that a hunt has found, as living pictures with their rarity.

use std::collections::HashMap;

use bevy_egui::egui::{Align2, FontId, Painter, Rect, vec2};
use vivarium_analysis::{Find, SearchReport, ThumbnailAnimation};
use vivarium_core::text::capitalised;

use crate::scenes::prelude::*;

const CARDS_A_PAGE: usize = 40;
/// The points at the top of a picture that are kept clear for its rarity.
const RARITY_HEIGHT: f32 = 15.0;
/// An object gets a star for each of these numbers of soups that it takes, on average, to find one.
const STARS_FROM: [u64; 4] = [10, 100, 10_000, 1_000_000];

#[derive(Default)]
pub(super) struct Finds {
    starts_with_commonest: bool,
    more_pages: usize,
    /// The pictures that have been in sight, by their apgcodes and rules.
    animations: HashMap<(String, Automaton), Option<ThumbnailAnimation>>,
}

impl Finds {
    /// `moves` is whether the pictures move on.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        shown: &UiState,
        report: &SearchReport,
        moves: bool,
        actions: &mut Vec<Action>,
    ) {
        let orders = [(tr!("hunt-rarest-first"), false), (tr!("hunt-commonest-first"), true)];
        self.starts_with_commonest =
            widgets::choice(ui, self.starts_with_commonest, &orders).unwrap_or(self.starts_with_commonest);
        ui.label(text::quiet(tr!("hunt-choose")));
        let finds = if self.starts_with_commonest { report.finds() } else { report.rarest() };
        let count = CARDS_A_PAGE * (1 + self.more_pages);
        widgets::grid(ui, finds.iter().take(count), |ui, find, width| {
            let (soups, title) = (report.soups(), capitalised(&find.title()));
            let stars = STARS_FROM.iter().filter(|&&least| soups / find.count >= least).count();
            let subject = if find.name.is_some() { find.title() } else { find.apgcode.clone() };
            let words = [tr!("hunt-find", name = subject), title.clone(), frequency(find, soups)];
            let card = widgets::picture_card(ui, words, width, shown.palette(), |painter, rect| {
                let make = || ThumbnailAnimation::of_object(&find.apgcode, report.rule());
                if let Some(animation) =
                    self.animations.entry((find.apgcode.clone(), report.rule().clone())).or_insert_with(make)
                {
                    thumbnail::paint_living(
                        painter,
                        rect.with_min_y(rect.top() + RARITY_HEIGHT),
                        animation,
                        moves,
                        shown.palette(),
                    );
                }
                paint_rarity(painter, rect, stars, shown.palette());
            });
            let found = tr!("hunt-find-tip", name = title, rarity = rarity(stars), count = find.count);
            let hint = format!("{found}\n{}", find.apgcode);
            let soup = report.soup(find.samples.first().map_or("", String::as_str));
            widgets::send_on_click(
                card.on_hover_text(hint),
                HuntAction::OpenSoup(soup, Some(find.apgcode.clone())),
                actions,
            );
        });
        if finds.len() > count
            && ActionButton::local(tr!("hunt-show-more")).width(ui.available_width()).show(ui, actions).clicked()
        {
            self.more_pages += 1;
        }
    }
}

fn frequency(find: &Find, soups: u64) -> String {
    match soups as f64 / find.count as f64 {
        apart @ 1.5.. => tr!("hunt-one-in", count = apart.round() as u64),
        apart => tr!("hunt-in-each", count = apart.recip().round() as u64),
    }
}

fn rarity(stars: usize) -> &'static str {
    [tr!("hunt-common"), tr!("hunt-uncommon"), tr!("hunt-rare"), tr!("hunt-very-rare"), tr!("hunt-legendary")][stars]
}

fn paint_rarity(painter: &Painter, picture: Rect, stars: usize, palette: &Palette) {
    let ink = if stars > 1 { palette.cursor } else { palette.quiet_text };
    let write = |corner: Align2, words: String| {
        painter.text(
            corner.pos_in_rect(&picture.shrink2(vec2(5.0, 3.0))),
            corner,
            words,
            FontId::proportional(11.0),
            ink,
        )
    };
    write(Align2::LEFT_TOP, rarity(stars).into());
    write(Align2::RIGHT_TOP, icons::STAR.repeat(stars));
}
