//! The arithmetic on ids, against rows and columns.

use super::*;
use crate::grid::colour;

fn layouts() -> impl Iterator<Item = Layout> {
    (1..=4).flat_map(|rows| (1..=4).map(move |cols| Layout::new(rows, cols)))
}

#[test]
fn a_wall_joins_its_ends_and_parts_its_sides() {
    for layout in layouts() {
        let is_on_board = ByWall::with_margin(layout, true, false);
        assert_eq!(is_on_board.iter().filter(|&&is| is).count(), layout.walls().count());
        assert!(layout.walls_off_the_rim().all(|wall| !is_on_board[wall]));
        assert_eq!(layout.margin().count() + layout.post_count(), layout.sites());
        for (id, wall) in layout.walls() {
            let [start, end] = layout.ends(id);
            assert!(is_on_board[id] && layout.wall_id(wall) == id && layout.wall(id) == wall);
            assert_eq!([start, end].map(|post| layout.post(post)), wall.ends());
            assert_eq!(layout.wall_between(end, start), Some(id));
            assert!(layout.ways(start).contains(&(id, end)) && colour(start) != colour(end));
            assert!(layout.sides(id).iter().all(|&cell| layout.cell_walls(cell).contains(&id)));
            assert!(Node::around(id, layout).iter().all(|&(it, side)| it.wall(side, layout) == id));
            let Post { row, col } = layout.wall(layout.turned(id)).ends()[1];
            assert_eq!(Post::new(layout.rows - row, layout.cols - col), wall.ends()[0]);
        }
    }
}

#[test]
fn a_cell_shares_each_corner_with_a_post() {
    for layout in layouts() {
        for id in layout.cells() {
            let cell = Node::cell(id);
            for (k, wall) in layout.cell(id).walls().into_iter().enumerate() {
                let post = cell.at_corner(k, layout);
                assert_eq!(layout.wall(cell.wall(k, layout)), wall);
                assert_eq!(cell.beyond(k, layout).wall(k + 2, layout), cell.wall(k, layout));
                assert_eq!(post.at_corner(k + 2, layout), cell);
                assert_eq!(post.wall(k + 3, layout), cell.wall(k, layout));
                assert!(layout.cell_posts(id).contains(&post.as_post()));
            }
        }
    }
}
