//! Pictures of boards and their loops.
//!
//! ```
//! use zombie_fences::{Board, draw::TextPicture};
//! let board = Board::parse("3-3")?;
//! println!("{}", TextPicture::new(&board).with_loop(board.longest().best()));
//! # Ok::<(), zombie_fences::format::ReadError>(())
//! ```

mod text;

pub use text::TextPicture;
