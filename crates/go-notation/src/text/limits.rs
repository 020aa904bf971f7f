/// The largest input that [`read`](crate::read()) accepts: 256 MiB.
pub const MAX_INPUT_BYTES: usize = 256 << 20;

/// The most nodes that [`read`](crate::read()) accepts on one line of play, the root included.
pub const MAX_LINE_NODES: usize = 1_000_000;

/// The most nodes of one game. Three bytes make a variation, which then takes twenty.
pub(crate) const MAX_GAME_NODES: usize = 16_000_000;

/// The most points that the setup rectangles of one game may cover in all. Seven bytes can change
/// a whole board, and a replay must remember each change.
pub(crate) const MAX_RECTANGLE_POINTS: usize = 10_000_000;

/// The most warnings kept for one game.
pub(crate) const MAX_WARNINGS: usize = 100_000;
