//! Pixel art in half blocks.

pub const SPRITE_PIXEL_ROWS: usize = 8;

/// Each pixel is a letter of the palette, or a dot for none.
pub type Sprite = [&'static str; SPRITE_PIXEL_ROWS];

/// Black is drawn as a gap where there is no colour, which keeps eyes and mouths.
const BLACK: u8 = 16;

/// One cell of a sprite: two pixels, one over the other.
pub struct HalfBlock {
    pub letter: char,
    pub ink: u8,
    pub paper: Option<u8>,
}

/// A pixel's number among the terminal's 256 colours.
pub fn colour(pixel: u8) -> Option<u8> {
    const LETTERS: &[u8; 21] = b"kwgGrRoyYnNlLcbBpPvsd";
    const COLOURS: [u8; 21] = [
        BLACK, 231, 251, 244, 203, 160, 208, 220, 186, 137, 94, 113, 35, 80, 39, 26, 212, 97, 141,
        223, 173,
    ];
    LETTERS.iter().position(|&letter| letter == pixel).map(|at| COLOURS[at])
}

/// A cell at a zoom of 1 or 2, counted from 0, unless it is empty.
pub fn cell(sprite: &Sprite, zoom: usize, column: usize, row: usize) -> Option<HalfBlock> {
    let [top, bottom] = [2 * row, 2 * row + 1].map(|y| colour(pixel(sprite, zoom, column, y)));
    let lit = |pixel: Option<u8>| pixel.filter(|&ink| ink != BLACK);
    let (letter, ink, paper) = match (lit(top), lit(bottom)) {
        (Some(ink), _) if top == bottom => ('█', ink, top),
        (Some(ink), _) => ('▀', ink, bottom),
        (None, Some(ink)) => ('▄', ink, top),
        (None, None) => (' ', BLACK, Some(top.or(bottom)?)),
    };
    Some(HalfBlock { letter, ink, paper })
}

/// A pixel of a sprite as zoomed. Doubling rounds off each corner whose two neighbours agree, as
/// the Scale2x algorithm does, so that a large portrait is not just a coarser one.
fn pixel(sprite: &Sprite, zoom: usize, x: usize, y: usize) -> u8 {
    let near = |across: isize, down: isize| {
        let row = sprite.get((y / zoom).wrapping_add_signed(down));
        let column = (x / zoom).wrapping_add_signed(across);
        row.and_then(|row| row.as_bytes().get(column)).map_or(b'.', |&pixel| pixel)
    };
    let [across, down] = [x, y].map(|half| if half % 2 == 0 { -1 } else { 1 });
    let side = near(across, 0);
    let is_corner = side == near(0, down) && side != near(-across, 0) && side != near(0, -down);
    if zoom == 2 && is_corner { side } else { near(0, 0) }
}
