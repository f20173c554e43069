//! The settings of the race, so that the benchmark can show what each is worth, and tests can make
//! rare paths common. Users never need them, and they may change with any version.

use crate::board::Board;

/// Parsed from `NAME=NUMBER,…`. A tactic's name sets its share; 0 switches anything off.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Tuning {
    /// Those that differ from the tactics' own.
    shares: Vec<(&'static str, usize)>,
    /// `tables`: whether a narrow board goes to the row tables, and not to the race.
    pub(super) tables: bool,
    /// `forced`: whether forced walls are marked first.
    pub(super) forced: bool,
    /// `corners`: whether the search for cores has the clauses for the corners of 1s and 3s.
    pub(super) corners: bool,
    /// `harden`: whether wishes that no longer loop could fail become facts.
    pub(super) harden: bool,
    /// `rates`: whether a map has a ledger that counts by the rates of a matching.
    pub(super) rates: bool,
    /// `joined`: whether the prices join clues that stand side by side.
    pub(super) joined: bool,
    /// `shrink`: the propagations allowed for showing that a core does not need some wish.
    pub(super) shrink: usize,
    /// `tour`: the side of the first windows in which cores are sought, in posts.
    pub(super) tour: usize,
    /// `patch`: the side of the smallest patches, in posts.
    pub(super) patch: usize,
    /// `ball`: the square root of the posts in the smallest balls.
    pub(super) ball: usize,
    /// `helpers-after`: the effort after which a race starts threads.
    pub(super) helpers_after: usize,
    /// `heavy-after`: the effort, for each site and each unit of share, before heavy tactics join.
    pub(super) heavy_after: usize,
    /// `breadth`: the most states that the first guided sweep keeps.
    pub(super) breadth: usize,
    /// The bytes of a helper's stack, if not the usual. With too many, no helper can start.
    pub(super) helper_stack: Option<usize>,
}

impl Default for Tuning {
    fn default() -> Tuning {
        Tuning {
            shares: Vec::new(),
            tables: true,
            forced: true,
            corners: true,
            harden: true,
            rates: true,
            joined: true,
            shrink: 300,
            tour: 16,
            patch: 12,
            ball: 8,
            helpers_after: 2_000_000,
            heavy_after: 10_000,
            breadth: 1 << 16,
            helper_stack: None,
        }
    }
}

impl Tuning {
    pub(super) const LARGEST_SHARE: usize = 64;

    /// A tactic's share on a block, given its own. Where that is 0, it cannot run at all.
    pub(super) fn share(&self, tactic: &str, own: usize) -> usize {
        let set = self.shares.iter().rfind(|&&(name, _)| name == tactic);
        set.filter(|_| own > 0).map_or(own, |&(_, share)| share)
    }

    pub(super) fn parse(text: &str, tactics: &[&'static str]) -> Result<Tuning, String> {
        let mut tuning = Tuning::default();
        for setting in text.split_terminator(',') {
            let parts = setting.split_once('=').and_then(|(name, n)| Some((name, n.parse().ok()?)));
            let (name, number) = parts.ok_or(format!("expected NAME=NUMBER, not {setting:?}"))?;
            match name {
                "tables" => tuning.tables = number > 0,
                "forced" => tuning.forced = number > 0,
                "corners" => tuning.corners = number > 0,
                "harden" => tuning.harden = number > 0,
                "rates" => tuning.rates = number > 0,
                "joined" => tuning.joined = number > 0,
                "shrink" => tuning.shrink = number,
                "tour" => tuning.tour = number,
                "patch" => tuning.patch = number.min(Board::MAX_SIDE),
                "ball" => tuning.ball = number.min(Board::MAX_SIDE),
                "helpers-after" => tuning.helpers_after = number,
                "heavy-after" => tuning.heavy_after = number,
                "breadth" => tuning.breadth = number,
                _ => {
                    let tactic = tactics.iter().find(|&&tactic| tactic == name);
                    let tactic = tactic.ok_or(format!("no tactic or switch is called {name:?}"))?;
                    if number > Self::LARGEST_SHARE {
                        return Err(format!("a share is {} at most", Self::LARGEST_SHARE));
                    }
                    tuning.shares.push((tactic, number));
                }
            }
        }
        Ok(tuning)
    }
}
