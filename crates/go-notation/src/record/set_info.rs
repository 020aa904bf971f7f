//! Setting the information of a game.

use go_core::{Color, Outcome, Score};

use super::data::Record;
use super::edit::NodeMut;
use super::id::NodeId;
use super::node::Node;
use crate::coordinates::by_color;
use crate::property::{NAME, Property, RULE_CHOICES, compose};
use crate::values::{
    StatedRules, differences, format_exact_result, format_komi, parse_result_in_points,
};

/// Each changes the main line's game.
impl Record {
    /// Sets a player's name. An empty one removes it.
    pub fn set_player_name(&mut self, color: Color, name: &str) {
        self.set_info(by_color(color, NAME), name);
    }

    /// Sets the date, which SGF wants as `2024-03-09`. An empty one removes it.
    pub fn set_date(&mut self, date: &str) {
        self.set_info("DT", date);
    }

    pub(crate) fn set_result(&mut self, result: Outcome) {
        self.set_info("RE", &format_exact_result(result));
    }

    pub(crate) fn set_info(&mut self, name: &str, text: &str) {
        self.root_mut().set_info(name, text);
    }
}

/// Each changes the game that [`Node::info`](crate::Node::info) describes, in whichever node that
/// keeps its information.
impl NodeMut<'_> {
    /// Sets the komi of the game that passes through here.
    pub fn set_komi(&mut self, komi: Score) {
        self.set_info("KM", &format_komi(komi));
    }

    /// Sets the rules of the game that passes through here. Other programs read the
    /// [nearest](crate::RuleSet::nearest) name, and this crate the choices that differ as well.
    ///
    /// ```
    /// use go_core::{Rules, Size};
    /// use go_notation::Record;
    ///
    /// let (mut record, rules) = (Record::new(Size::STANDARD), Rules::JAPANESE.with_suicide(true));
    /// record.root_mut().set_rules(rules);
    /// assert!(record.to_sgf().contains("RU[Japanese]XRULES[Japanese:suicide=true]"));
    /// assert_eq!(record.to_sgf().parse::<Record>()?.to_game()?.rules(), rules);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_rules(&mut self, rules: impl Into<StatedRules>) {
        let stated = rules.into();
        let (name, usual) = (stated.rule_set().sgf_name(), stated.rule_set().rules());
        let holder = self.set_info("RU", name);
        let choices =
            differences(stated.rules, usual).map(|(choice, value)| format!("{choice}={value}"));
        let choices = Some(choices.collect::<Vec<_>>().join(",")).filter(|list| !list.is_empty());
        NodeMut::new(self.record, holder)
            .put(RULE_CHOICES, choices.map(|list| compose(name, &list)));
    }

    /// Sets or removes the result of the game that passes through here. If the old one said anything
    /// else, it is added to the game's comment (`GC`) and returned.
    ///
    /// ```
    /// let mut record: go_notation::Record = "(;RE[B+3.5])".parse()?;
    /// let old = record.root_mut().replace_result(go_notation::sgf::parse_result("W+0.5"));
    /// assert_eq!(old.as_deref(), Some("B+3.5"));
    /// assert!(record.to_sgf().contains("RE[W+0.5]GC[Earlier result: B+3.5]"));
    /// # Ok::<(), go_notation::ReadError>(())
    /// ```
    pub fn replace_result(&mut self, result: Option<Outcome>) -> Option<String> {
        let old =
            self.as_node().info().find("RE").map(|(node, text)| (node.id(), text.into_owned()));
        if result.is_some()
            && old.as_ref().is_some_and(|old| parse_result_in_points(&old.1) == result)
        {
            return None;
        }
        self.set_info("RE", &result.map(format_exact_result).unwrap_or_default());
        let (holder, old) = old.filter(|old| old.1 != "?")?;
        NodeMut::new(self.record, holder).add_line("GC", &format!("Earlier result: {old}"));
        Some(old)
    }

    /// Adds a line to a comment of this node.
    pub(crate) fn add_line(&mut self, name: &str, line: &str) {
        let old = self.as_node().property(name).map(Property::value).unwrap_or_default();
        let text = if old.is_empty() { line.to_owned() } else { format!("{old}\n{line}") };
        self.put_text(name, &text);
    }

    /// Sets an item in the first node of the line that has it, and says which that is. An empty text
    /// removes it.
    pub(crate) fn set_info(&mut self, name: &str, text: &str) -> NodeId {
        let info = self.as_node().info();
        let holders = info.holders().filter(|node| node.property(name).is_some());
        let mut holders = holders.map(Node::id).collect::<Vec<_>>().into_iter();
        let first = holders.next().unwrap_or_else(|| info.home().id());
        NodeMut::new(self.record, first).put_text(name, text);
        for later in holders {
            NodeMut::new(self.record, later).remove_property(name);
        }
        first
    }
}
