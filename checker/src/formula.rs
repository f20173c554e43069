//! The formula: first the board's rules and the claim denied, then any lemmas about one loop.
//!
//! Each line but a cut is rebuilt here, from the board and the line's label, and must be the same text.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io::BufRead;

use crate::board::{Board, Shape};
use crate::var::Var::{self, *};
use crate::var::{Place, named, pairs_with, rectangle};

/// The loops that a claim says do not exist. Any of them would satisfy each line that is accepted.
pub struct Denied {
    pub board: Board,
    pub longer_than: usize,
    /// The walls of a loop.
    pub other_than: Option<BTreeSet<Var>>,
}

type Terms = Vec<(i32, Var)>;

impl Denied {
    pub fn check(&mut self, formula: impl BufRead) -> Result<(), String> {
        let mut lines = (1..).zip(formula.lines()).peekable();
        if let Shape::Map(map) = &mut self.board.shape {
            while let Some((number, Ok(line))) = lines.peek()
                && let Some(walls) = line.strip_prefix("* gap ")
            {
                let wall = |text| named(text).filter(|&it| matches!(it, Wall(..)) && map.has(it));
                let walls: Option<_> = walls.split(' ').map(wall).collect();
                map.add_face(walls.ok_or(format!("line {number}: it is not walls of the board"))?);
                lines.next();
            }
            map.check_faces()?;
        }
        let mut rules = self.rules();
        for (number, line) in lines {
            let line = line.map_err(|error| format!("line {number}: {error}"))?;
            match rules.next() {
                Some(rule) if rule != line => {
                    return Err(format!("line {number}: for this answer it must be {rule:.80}"));
                }
                None if !self.is_lemma(&line) => {
                    return Err(format!("line {number}: it is no true lemma about one loop"));
                }
                _ => {}
            }
        }
        rules.next().map_or(Ok(()), |rule| Err(format!("it ends before the line {rule:.80}")))
    }

    /// The line which says that the terms add up to 0 or more.
    fn line(&self, label: &str, terms: impl IntoIterator<Item = (i32, Var)>) -> String {
        let mut sum = BTreeMap::new();
        for (factor, var) in terms.into_iter().filter(|&(_, var)| self.board.has(var)) {
            *sum.entry(var).or_insert(0) += factor;
        }
        let least = -sum.remove(&One).unwrap_or(0);
        let terms = sum.iter().filter(|&(_, &factor)| factor != 0);
        let terms: String = terms.map(|(var, factor)| format!(" {factor:+} {var}")).collect();
        format!("{label}{terms} >= {least} ;")
    }

    /// The two lines which say that the terms add up to 0.
    fn equation(&self, label: &str, terms: Terms) -> [String; 2] {
        [1, -1].map(|sign| self.line(label, terms.iter().map(|&(it, var)| (sign * it, var))))
    }

    pub fn rules(&self) -> impl Iterator<Item = String> {
        let board = &self.board;
        // A post has two walls if it is visited, and none if not.
        let posts = board.posts().flat_map(|post| {
            let walls = board.ways(post).into_iter().map(|(wall, _)| (1, wall));
            self.equation("@post", walls.chain([(-2, Visited(post))]).collect())
        });
        let clues = board.clues.iter().flat_map(|&(cell, clue)| {
            let walls = board.walls_round(cell).into_iter().map(|wall| (1, wall));
            self.equation("@clue", walls.chain([(-clue, One)]).collect())
        });
        // A wall is drawn just if one of its two cells is inside.
        let walls = board.borders().into_iter().flat_map(|[wall, a, b]| {
            [[-1, 1, 1, 0], [1, -1, 1, 0], [1, 1, -1, 0], [-1, -1, -1, 2]]
                .map(|factors| self.line("@wall", factors.into_iter().zip([wall, a, b, One])))
        });
        // A loop has as many posts as walls.
        let length = board.posts().map(|post| (1, Visited(post)));
        let longer = self.line("@longer", length.chain([(-1 - self.longer_than as i32, One)]));
        // A loop with all the walls of another is that loop.
        let other = self.other_than.iter().map(|walls| {
            let lacked = walls.iter().flat_map(|&wall| [(1, One), (-1, wall)]);
            self.line("@other", lacked.chain([(-1, One)]))
        });
        posts.chain(clues).chain(walls).chain([longer]).chain(other)
    }

    pub fn is_lemma(&self, line: &str) -> bool {
        if let Some(terms) = line.strip_prefix("@cut").and_then(|it| it.strip_suffix(" >= 1 ;")) {
            return self.is_cut(terms) == Some(true);
        }
        let label = line.split(' ').next().unwrap_or("");
        self.lemmas(label).is_some_and(|lemmas| lemmas.iter().any(|lemma| lemma == line))
    }

    /// A cut says that one of some walls is drawn, or one of some posts is not visited. That is true
    /// if, without those walls, no part of the board has all those posts and room for the loop.
    fn is_cut(&self, terms: &str) -> Option<bool> {
        let (mut walls, mut needed) = (HashSet::new(), Vec::new());
        let mut terms = terms.split(" +1 ");
        // Between the islands of a map, a cut may have no terms at all.
        terms.next().filter(|before| before.is_empty())?;
        for term in terms {
            let (is_denied, name) = term.strip_prefix('~').map_or((false, term), |it| (true, it));
            match (is_denied, named(name).filter(|&var| self.board.has(var))?) {
                (true, Visited(post)) => needed.push(post),
                (false, wall @ (Right(_) | Down(_) | Wall(..))) => _ = walls.insert(wall),
                _ => return None,
            }
        }
        let mut seen = HashSet::new();
        let mut has_room = |start| {
            let mut part = Vec::from_iter(seen.insert(start).then_some(start));
            let mut size = 0;
            while let Some(post) = part.pop() {
                size += 1;
                for (wall, next) in self.board.ways(post) {
                    if self.board.has(wall) && !walls.contains(&wall) && seen.insert(next) {
                        part.push(next);
                    }
                }
            }
            size > self.longer_than && needed.iter().all(|post| seen.contains(post))
        };
        Some(match needed.first() {
            Some(&post) => !has_room(post),
            None => !self.board.posts().any(has_room),
        })
    }

    /// The lemmas that have this label: a name, then the row and the column of some posts.
    /// They hold only on squares.
    pub fn lemmas(&self, label: &str) -> Option<Vec<String>> {
        let mut words = label.split('_');
        let name = words.next()?;
        let numbers: Vec<i32> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let (pairs, []) = numbers.as_chunks() else { return None };
        let posts = Vec::from_iter(pairs.iter().map(|&[row, col]| (row, col)));
        let is_map = matches!(self.board.shape, Shape::Map(_));
        if is_map || !posts.iter().all(|&post| self.board.has(Visited(post))) {
            return None;
        }
        match (name, &posts[..]) {
            // A post is buried just if it is not visited and a cell at it is inside.
            ("@buried", &[post]) => {
                let vars = [Buried(post), Visited(post), Inside(post), One];
                let factors = [[-1, -1, 0, 1], [-1, 0, 1, 0], [1, 1, -1, 0]];
                Some(factors.map(|factors| self.line(label, factors.into_iter().zip(vars))).into())
            }
            // Pick's theorem: area = buried posts + visited posts / 2 - 1.
            ("@pick", []) => {
                let of_post = |post| [(2, Buried(post)), (1, Visited(post)), (-2, Inside(post))];
                let terms = self.board.posts().flat_map(of_post).chain([(-2, One)]);
                Some(self.equation(label, terms.collect()).into())
            }
            ("@inside" | "@outside", &[first, last, witness]) => {
                let (is_inside, posts) =
                    (name == "@inside", Vec::from_iter(rectangle(first, last)));
                let holds =
                    posts.contains(&witness) && (is_inside || posts.len() <= self.longer_than);
                holds.then(|| vec![self.line(label, euler(first, last, witness, is_inside))])
            }
            _ => None,
        }
    }
}

/// Take the cells round a rectangle of posts, and of those only the inside ones. By Euler's formula,
///
/// ```text
/// pieces - holes = cells - pairs side by side + blocks of four
/// ```
///
/// The inside of one loop has no hole, so that is 1 or more, or else 0 with no such cell at the
/// witness. The same goes for the outside cells, if the loop has more posts than the rectangle.
/// The terms are doubled.
fn euler(first: Place, last: Place, witness: Place, is_inside: bool) -> Terms {
    let one = |cell| if is_inside { vec![(1, cell)] } else { vec![(1, One), (-1, cell)] };
    let four = |post, is_inside| match is_inside {
        true => vec![(1, Buried(post))],
        false => vec![(1, One), (-1, Buried(post)), (-1, Visited(post))],
    };
    let mut sum = vec![(-2, One)];
    let mut add =
        |times, terms: Terms| sum.extend(terms.iter().map(|&(it, var)| (times * it, var)));
    for cell in rectangle((first.0 - 1, first.1 - 1), last) {
        add(2, one(Inside(cell)));
        let is_within = [cell.0 >= first.0, cell.1 >= first.1];
        for ([wall, a, b], _) in pairs_with(cell).into_iter().zip(is_within).filter(|it| it.1) {
            // This is 2 if both cells count, and 0 if not.
            add(-1, [one(a), one(b), vec![(-1, wall)]].concat());
        }
    }
    rectangle(first, last).for_each(|post| add(2, four(post, is_inside)));
    add(2, four(witness, !is_inside));
    sum
}
