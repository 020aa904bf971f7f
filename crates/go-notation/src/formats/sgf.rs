//! SGF: `parser` follows the parentheses, `nodes` takes each node as it stands or has `scanner` and
//! `repairs` mend it, and `dialects` sees to the habits of servers. `write` goes the other way.

mod conform;
mod dialects;
mod game_nodes;
mod lookahead;
mod nodes;
mod parser;
pub(super) mod read;
mod repairs;
mod scanner;
mod write;
