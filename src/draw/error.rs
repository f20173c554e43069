//! What is wrong with the design of a book.

/// Why a [`Trim`](super::Trim), [`Captions`](super::Captions) or [`Words`](super::Words) cannot be as
/// asked. It prints as a sentence.
///
/// ```
/// let error = "1x1in".parse::<zombie_fences::draw::Trim>().unwrap_err();
/// assert_eq!(error.to_string(), "a side of the paper is 70 to 5080 mm long, not 25.4 mm");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DesignError(pub(super) String);
