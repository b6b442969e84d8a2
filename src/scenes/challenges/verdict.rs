//! Tells the player what came of an answer, and what it has earned.

use vivarium_learn::Pack;
use vivarium_session::records::Progress;

use super::{attempt::Attempt, judging::Judged};
use crate::{platform, scenes::parts::feedback, scenes::prelude::*};

pub(super) fn show(ui: &mut Ui, shown: &UiState, attempt: &Attempt, judged: &Judged, progress: &Progress) {
    let (palette, verdict) = (shown.palette(), &judged.verdict);
    let (icon, colour, title) = match verdict.passed {
        true => (icons::CHECK_CIRCLE, palette.accent, tr!("course-solved")),
        false => (icons::WARNING, palette.warning, tr!("course-not-yet")),
    };
    let words = match &judged.made {
        Some(made) => format!("{} {made}", verdict.words),
        None => verdict.words.clone(),
    };
    speech::say(ui.ctx(), "result", format!("{title}\n{words}"));
    let occasion = egui::Id::new((attempt.index, attempt.answers));
    if !verdict.passed && !feedback::has_room_for_box(ui) {
        let bare = ui.label(feedback::bare(icon, &format!("{title}. {words}")).color(colour));
        return feedback::scroll_to_start(ui, bare, occasion);
    }
    let is_rewarded = verdict.passed && attempt.trial_of.is_none();
    let mut boxed = callout(ui, icon, colour, |ui| {
        ui.label(text::strong(title));
        ui.label(RichText::new(words).size(13.0));
        if is_rewarded {
            star(ui, attempt, judged);
        }
    });
    for (icon, title, words) in rewards(attempt, judged, progress).filter(|_| is_rewarded) {
        boxed |= callout(ui, icon, palette.cursor, |ui| {
            ui.label(text::strong(title));
            ui.label(RichText::new(words).size(13.0));
        });
    }
    focus::scroll_to_once(&boxed, occasion);
}

fn star(ui: &mut Ui, attempt: &Attempt, judged: &Judged) {
    let Some(fewest) = attempt.challenge().best_known() else { return };
    let used = judged.answer.cells().len();
    let praise = match (used.cmp(&fewest), attempt.pack.id == Pack::DAILY_ID) {
        (std::cmp::Ordering::Greater, _) => {
            ui.label(text::quiet(tr!("course-star-to-earn", fewest)));
            // Stamps seldom reach a circuit's star, and the hints are put away once it is solved.
            let has_stamps = !attempt.stamps.is_empty() && !attempt.challenge().cases().is_empty();
            if let Some(hint) = attempt.challenge().hints.last().filter(|_| has_stamps) {
                ui.label(text::quiet(hint));
            }
            return;
        }
        (_, true) => tr!("course-star-fewest", fewest),
        (std::cmp::Ordering::Equal, _) => tr!("course-star-matched", fewest),
        (std::cmp::Ordering::Less, _) => tr!("course-star-beaten", fewest),
    };
    ui.label(text::strong(format!("{} {praise}", icons::STAR)).size(13.0));
}

/// Returns an icon, a title and a sentence for each thing that solving the challenge brings.
fn rewards(
    attempt: &Attempt,
    judged: &Judged,
    progress: &Progress,
) -> impl Iterator<Item = (&'static str, String, String)> {
    let part = attempt
        .challenge()
        .part
        .as_ref()
        .map(|name| (icons::STAMP, tr!("course-new-stamp", name), tr!("course-new-stamp-use").into()));
    let streak = (attempt.pack.id == Pack::DAILY_ID).then(|| progress.daily_streak(platform::today()));
    let streak = streak
        .filter(|&days| days > 0)
        .map(|days| (icons::FIRE, tr!("course-streak", days), tr!("course-streak-next").into()));
    let chapter = judged.ends_chapter.then(|| {
        let next =
            attempt.pack.chapters.get(attempt.place.0 + 1).map(|next| tr!("course-next-chapter", title = next.title));
        let way_on = next.unwrap_or(tr!("course-last-chapter").into());
        (icons::TROPHY, tr!("course-chapter-finished", title = attempt.chapter().title), way_on)
    });
    [part, streak, chapter].into_iter().flatten()
}
