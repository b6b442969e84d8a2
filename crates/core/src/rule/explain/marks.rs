//! Explains History, Super and Investigator.

use vivarium_i18n::tr;

use super::counting::{explain_under, has_b0};
use super::{Case, Reason};
use crate::rule::Automaton;
use crate::rule::marks::{CATALYSTS, FORCES_BIRTH, FORCES_DEATH, Marks, WALL};

pub(super) fn explain(case: Case, marks: Marks, base: &Automaton) -> Reason {
    match marks {
        Marks::History | Marks::Super => explain_marked(case, base),
        Marks::Investigator => explain_investigated(case, base),
    }
}

/// Gives a reason if any neighbour's state passes a test.
fn if_beside(case: Case, test: impl Fn(u8) -> bool, reason: &str) -> Option<Reason> {
    Some(case.neighbours_that(test)).filter(|it| it.contains(&true)).map(|it| (reason.into(), it))
}

fn explain_marked(case: Case, base: &Automaton) -> Reason {
    let (state, is_alive) = (case.state(), case.state() % 2 == 1);
    let by_wall = |reason| if_beside(case, |it| it == WALL, reason);
    let by_contact = |test: &dyn Fn(u8) -> bool| {
        if_beside(case, test, &tr!("why-touched", state = case.rule.state_label(case.next)))
    };
    let special = match (state, case.next) {
        (WALL, _) => Some((tr!("why-wall-stays").into(), [false; 9])),
        _ if is_alive => by_wall(tr!("why-wall-kills")),
        (8 | 14.., 0) => by_wall(tr!("why-wall-clears")),
        (16, 14) => by_contact(&|it| it % 2 == 1 || it == 14),
        (24, 18) => by_contact(&|it| it % 2 == 1 || it == 14 || it == 18),
        (18, 22) | (20, 18) | (22, 20) => by_contact(&|it| it == case.next),
        _ => None,
    };
    special.unwrap_or_else(|| {
        let (reason, counts) = explain_under(case, base, is_alive);
        // A reason that has to explain B0 is long enough already.
        let remark = remark(state, case.next).filter(|_| !has_b0(base));
        (remark.map_or(reason.clone(), |remark| format!("{reason} {remark}")), counts)
    })
}

/// Says what happens to a cell's mark, trail or colour.
fn remark(state: u8, next: u8) -> Option<&'static str> {
    Some(match (state, next) {
        (1, 2) | (9, 10) | (11, 12) => tr!("why-leaves-trail"),
        (3, 4) | (4, 3) | (7, 8) | (8, 7) => tr!("why-keeps-mark"),
        (5, 4) => tr!("why-leaves-mark"),
        (14, 0) => tr!("why-label-fades"),
        _ if state % 2 == 1 || next.is_multiple_of(2) || next == 1 => return None,
        (_, 13) => tr!("why-first-colour"),
        _ => tr!("why-parents-colour"),
    })
}

fn explain_investigated(case: Case, base: &Automaton) -> Reason {
    let beside = |states: &[u8], reason| if_beside(case, |it| states.contains(&it), reason);
    let special = match case.state() {
        0 => beside(FORCES_BIRTH, tr!("why-fertile")).or_else(|| {
            let is_alone = !case.neighbours_that(|it| it == 1).contains(&true);
            beside(CATALYSTS, tr!("why-birth-helper")).filter(|_| is_alone)
        }),
        1 => beside(FORCES_DEATH, tr!("why-deadly")),
        state if state == case.next => Some((tr!("why-never-changes").into(), [false; 9])),
        _ => Some((tr!("why-blinking").into(), [false; 9])),
    };
    special.unwrap_or_else(|| explain_under(case, base, case.state() == 1))
}
