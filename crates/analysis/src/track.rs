//! Where an object will be, for telling whether two can ever meet.

use vivarium_core::{Cell, Region};

use crate::Motion;

/// A box that holds an object for ever if the box slides along at its velocity.
#[derive(Clone, Copy)]
pub(crate) struct Track {
    pub velocity: Motion,
    area: Region,
}

impl Track {
    /// `reach` is the rectangle around all the phases of the period that the object is in now.
    pub fn new(reach: Region, motion: Motion) -> Self {
        let area = reach.union(reach.moved(-motion.shift())).union(reach.moved(motion.shift()));
        Self { velocity: motion.reduced(), area }
    }

    /// Returns whether the two boxes will ever touch on both axes at once. Cells further apart than `touching` share no
    /// neighbour.
    pub fn may_meet(&self, other: &Self, touching: i64) -> bool {
        let [own, others] = [self, other].map(|track| track.velocity);
        let closing = own.shift() * others.period as i64 - others.shift() * own.period as i64;
        let least = other.area.first - self.area.last - Cell::new(touching, touching);
        let most = other.area.last - self.area.first + Cell::new(touching, touching);
        // Each axis allows the times from `start / speed` to `end / speed`.
        let axes = [(least.x, most.x, closing.x), (least.y, most.y, closing.y)];
        let [(start_x, end_x, speed_x), (start_y, end_y, speed_y)] = axes.map(|(least, most, speed)| {
            let (start, end) = if speed < 0 { (-most, -least) } else { (least, most) };
            (i128::from(start), i128::from(end), i128::from(speed.abs()))
        });
        let can_close = closing != Cell::default() || start_x <= 0 && start_y <= 0;
        can_close
            && end_x >= 0
            && end_y >= 0
            && start_x * speed_y <= end_y * speed_x
            && start_y * speed_x <= end_x * speed_y
    }
}
