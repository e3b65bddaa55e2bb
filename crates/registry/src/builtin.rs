//! The only place where the host names a module.

use crate::registry::Registry;

impl Registry {
    pub fn builtin() -> Self {
        Self::empty()
            .with::<perim_tour::Tour>()
            .with::<perim_rpg::Rpg>()
            .with::<perim_inv::Inv>()
            .with::<perim_maze::Maze>()
            .with::<perim_snake::Snake>()
            .with::<perim_dungeon::Dungeon>()
            .with::<perim_dbz::Dbz>()
            .with::<perim_munchkin::Munchkin>()
            .with::<perim_shop::Shop>()
            .with::<perim_deck::Deck>()
            .with::<perim_heap::Heap>()
            .with::<perim_matrix::Matrix>()
            .with::<perim_digits::Digits>()
            .with::<perim_turtle::Turtle>()
            .with::<perim_palette::Palette>()
            .with::<perim_lol::Lol>()
            .with::<perim_fame::Fame>()
            .with::<perim_fatlascou::Fatlascou>()
    }
}
