//! Union, intersection and difference.

use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::PointSet;

/// Implements an operator for every mix of owned and borrowed sets.
macro_rules! set_operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident, $combine:expr, $rows_in_use:expr) => {
        impl $Assign<&PointSet> for PointSet {
            #[inline]
            fn $assign(&mut self, other: &PointSet) {
                let combine: fn(u64, u64) -> u64 = $combine;
                let rows_in_use: fn(u64, u64) -> u64 = $rows_in_use;
                let limit = self.row_limit().max(other.row_limit());
                for (ours, &theirs) in self.rows[..limit].iter_mut().zip(&other.rows) {
                    *ours = combine(*ours, theirs);
                }
                self.rows_in_use = rows_in_use(self.rows_in_use, other.rows_in_use);
            }
        }

        impl $Assign for PointSet {
            #[inline]
            fn $assign(&mut self, other: PointSet) {
                self.$assign(&other);
            }
        }

        set_operator!(@binary $Op::$op, $assign, PointSet, PointSet);
        set_operator!(@binary $Op::$op, $assign, PointSet, &PointSet);
        set_operator!(@binary $Op::$op, $assign, &PointSet, PointSet);
        set_operator!(@binary $Op::$op, $assign, &PointSet, &PointSet);
    };
    (@binary $Op:ident::$op:ident, $assign:ident, $Left:ty, $Right:ty) => {
        impl $Op<$Right> for $Left {
            type Output = PointSet;

            #[inline]
            fn $op(self, other: $Right) -> PointSet {
                let mut result: PointSet = self.clone();
                result.$assign(other);
                result
            }
        }
    };
}

set_operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b, |a, b| a | b);
set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b, |a, b| a & b);
set_operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b, |a, _| a);
