//! Writing into a record the rules and komi that overrode its own.

use super::options::ReplayOptions;
use crate::record::data::Record;
use crate::record::edit::NodeMut;
use crate::record::id::NodeId;
use crate::record::node::Node;

impl Record {
    /// Writes any rules and komi that the options override into each game of the record, so that it
    /// later replays and counts the same without them.
    ///
    /// ```
    /// use go_notation::{Record, ReplayOptions, RuleSet};
    ///
    /// let mut record: Record = "(;RU[Japanese]KM[6.5])".parse()?;
    /// record.set_overrides(&ReplayOptions::new().with_rule_set(RuleSet::Korean));
    /// assert!(record.to_sgf().contains("RU[Korean]KM[6.5]"));
    /// # Ok::<(), go_notation::ReadError>(())
    /// ```
    pub fn set_overrides(&mut self, options: &ReplayOptions) {
        if options.rules.is_none() && options.komi.is_none() {
            return;
        }
        // A branch may be a game of its own.
        let has_info =
            |node: &Node<'_>| ["KM", "RU", "RE"].iter().any(|name| node.property(name).is_some());
        let holders: Vec<NodeId> = self.nodes().filter(has_info).map(Node::id).collect();
        for id in holders {
            NodeMut::new(self, id).set_overrides(options);
        }
        self.root_mut().set_overrides(options);
    }
}

impl NodeMut<'_> {
    /// As [`Record::set_overrides`], for only the game that passes through here.
    pub fn set_overrides(&mut self, options: &ReplayOptions) {
        if let Some((named, rules)) = options.rule_set().zip(options.rules) {
            self.put_rules(named, rules);
        }
        if let Some(komi) = options.komi {
            self.set_komi(komi);
        }
    }
}
