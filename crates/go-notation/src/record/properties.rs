//! Setting any property by its name.

use go_core::PointSet;

use super::edit::NodeMut;
use super::error::EditError;
use crate::coordinates::to_letters;
use crate::property::{Entry, Kind, MOVE, Role, compose, escape, node_text};
use crate::text::{Findings, WarningKind};

impl NodeMut<'_> {
    /// Sets any property from plain, unescaped values. With no values, it is removed.
    ///
    /// # Errors
    /// If the name is not capital letters or is one that the writer sets, if a value does not suit
    /// a property that has a typed reading, or if this would put a move in the root.
    pub fn set_property(
        &mut self,
        name: &str,
        values: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), EditError> {
        let raw = |value: &str| match value.rsplit_once(':') {
            // A program's name may hold a colon; its version does not.
            Some((program, version)) if name == "AP" => compose(program, version),
            _ => escape(value),
        };
        self.set_raw(name, values.into_iter().map(|value| raw(value.as_ref())))
    }

    /// Sets a property whose values have two parts, such as `AP`, `AR`, `LB` or `LN`.
    ///
    /// ```
    /// let mut record = go_notation::Record::new(go_core::Size::STANDARD);
    /// record.root_mut().set_pairs("AP", [("Go: the editor", "1.0")])?;
    /// assert!(record.to_sgf().contains(r"AP[Go\: the editor:1.0]"));
    /// # Ok::<(), go_notation::EditError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`NodeMut::set_property`].
    pub fn set_pairs(
        &mut self,
        name: &str,
        pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<(), EditError> {
        self.set_raw(
            name,
            pairs.into_iter().map(|(first, second)| compose(first.as_ref(), second.as_ref())),
        )
    }

    /// Sets a property that lists points, such as `TR`, `VW` or `DD`. An empty set removes it.
    ///
    /// # Errors
    /// If a point is off the board, and as for [`NodeMut::set_property`].
    pub fn set_points(&mut self, name: &str, points: &PointSet) -> Result<(), EditError> {
        self.require_on_board(points)?;
        self.set_raw(name, points.iter().map(to_letters))
    }

    fn set_raw(
        &mut self,
        name: &str,
        values: impl Iterator<Item = impl AsRef<str>>,
    ) -> Result<(), EditError> {
        let is_name = !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_uppercase());
        if !is_name || Kind::of(name).role == Role::Header {
            return Err(EditError::Name { name: name.to_owned() });
        }
        let mut entry = Entry::new(name, values.map(|value| value.as_ref().to_owned()));
        let is_move = MOVE.contains(&name) && !entry.values.is_empty();
        if is_move {
            self.require_parent()?;
        }
        let mut findings = Findings::default();
        entry.mend(self.record.size, &mut findings);
        if findings.has(WarningKind::BadValue) {
            return Err(EditError::Value { name: name.to_owned() });
        }
        self.replace(|old| old == name || (is_move && MOVE.contains(&old)), &node_text([entry]));
        Ok(())
    }
}
