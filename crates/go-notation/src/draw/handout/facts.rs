//! The game information at the head of a page.

use go_core::Color;

use crate::describe;
use crate::record::Node;
use crate::replay::{Provenance, Replay};
use crate::text::non_blank;

/// All its texts are safe to print.
#[derive(Clone, Debug, Default)]
pub(super) struct Facts {
    /// The game's own name.
    pub(super) name: Option<String>,
    /// "Black against White", by their names.
    pub(super) players: Option<String>,
    pub(super) rows: Vec<(&'static str, String)>,
}

impl Facts {
    pub(super) fn of(replay: &Replay<'_>, line: &[Node<'_>]) -> Self {
        let (info, game) = (replay.node().info(), replay.game());
        let text =
            |name: &str| line.iter().find_map(|node| non_blank(&node.property(name)?.value()));
        let names = Color::ALL.map(|color| non_blank(&info.player_name(color)?));
        let known = |provenance: Provenance, value: String| {
            (provenance != Provenance::Assumed).then_some(value)
        };
        let result = info.result().map(|outcome| outcome.to_string());
        let rows = [
            ("Black", describe::player(replay.node(), Color::Black)),
            ("White", describe::player(replay.node(), Color::White)),
            ("Event", text("EV")),
            ("Round", text("RO")),
            ("Date", text("DT")),
            ("Place", text("PC")),
            ("Rules", known(replay.rules_provenance(), replay.rule_set().to_string())),
            ("Handicap", (game.handicap() > 0).then(|| game.handicap().to_string())),
            ("Komi", known(replay.komi_provenance(), game.komi().to_string())),
            ("Result", result.or_else(|| non_blank(&info.result_text()?))),
            ("Comments by", text("AN")),
            ("Source", text("SO")),
            ("Copyright", text("CP")),
            ("About", text("GC")),
        ];
        let [black, white] = &names;
        Self {
            name: describe::title(replay.node()),
            players: black
                .as_ref()
                .zip(white.as_ref())
                .map(|(black, white)| format!("{black} against {white}")),
            rows: rows.into_iter().filter_map(|(heading, value)| Some((heading, value?))).collect(),
        }
    }
}
