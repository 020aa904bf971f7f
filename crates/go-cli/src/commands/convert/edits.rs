//! What `convert` changes in a record.

use clap::ValueEnum;
use go_core::{Move, Point, Symmetry};
use go_notation::{Node, Record};

use crate::driver::GameReport;
use crate::flags::LineChoice;
use crate::output::{Diagnostic, Failure};

#[derive(clap::Args)]
#[command(next_help_heading = "Changes")]
pub(super) struct Edits {
    /// Turn the board clockwise
    #[arg(long, value_name = "DEGREES")]
    rotate: Option<Rotation>,

    /// Exchange left and right, after any --rotate
    #[arg(long)]
    mirror: bool,

    /// Exchange Black and White, with their names, the komi and the result
    #[arg(long)]
    swap_colors: bool,

    /// Leave out the variations; --branch and --to keep another line
    #[arg(long)]
    main_line: bool,

    #[command(flatten)]
    line: LineChoice,
}

#[derive(Clone, Copy, ValueEnum)]
enum Rotation {
    #[value(name = "90")]
    Quarter,
    #[value(name = "180")]
    Half,
    #[value(name = "270")]
    ThreeQuarters,
}

impl Edits {
    pub(super) fn apply(
        &self,
        subject: &mut GameReport<'_, '_>,
        record: &mut Record,
    ) -> Result<(), Failure> {
        subject.input.reading.write_overrides(record);
        mend_passes(subject, record);
        if self.main_line || self.line.to.is_some() || !self.line.branches.is_empty() {
            *record = subject.line(record, &self.line, None)?.to_record();
        }
        let rotation = self.rotate.map(|rotation| match rotation {
            Rotation::Quarter => Symmetry::Rotate90,
            Rotation::Half => Symmetry::Rotate180,
            Rotation::ThreeQuarters => Symmetry::Rotate270,
        });
        let is_turned = rotation.is_some() || self.mirror;
        if (is_turned || self.swap_colors) && record.nodes().any(|node| node.comment().is_some()) {
            let message = "changed the points and colours that comments name, \
                but no other words, such as \"upper left\"";
            subject.warn(Diagnostic::new("comments", message));
        }
        for symmetry in rotation.into_iter().chain(self.mirror.then_some(Symmetry::FlipLeftRight)) {
            *record = record.transformed(symmetry);
        }
        if self.swap_colors {
            *record = record.colors_swapped();
        }
        Ok(())
    }
}

/// Some programs write a pass as the point diagonally beyond the last corner, which others choke on.
fn mend_passes(subject: &mut GameReport<'_, '_>, record: &mut Record) {
    let beyond = Point::new(record.size().width(), record.size().height()).ok().map(Move::Place);
    let stand_in = |node: Node<'_>| {
        node.play()
            .filter(|&(_, play)| Some(play) == beyond)
            .map(|(color, _)| (node.id(), color, node.location()))
    };
    for (id, color, location) in record.nodes().filter_map(stand_in).collect::<Vec<_>>() {
        _ = record.node_mut(id).map(|mut node| node.set_move(color, Move::Pass));
        let message = "wrote the point beyond the corner as a pass";
        subject.warn(Diagnostic::new("off-board", message).at(location, None));
    }
}
