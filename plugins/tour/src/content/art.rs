//! Portraits and scenery.

use perim_api::art::Sprite;

use super::foes::Foe;
use super::heroes::Hero;
use super::stages::Stage;

/// The colours of a stage, and the marks on its map.
pub struct Scenery {
    /// From the top down.
    pub sky: [u8; 4],
    pub ground: [u8; 2],
    pub wall: u8,
    pub trim: u8,
    pub walls: [&'static str; 3],
    pub litter: [&'static str; 2],
}

impl Stage {
    #[rustfmt::skip]
    pub fn scenery(self) -> Scenery {
        let (sky, ground, wall, trim, walls, litter) = match self {
            Self::Crypt   => ([232, 233, 17, 18],  [234, 235], 60,  103, ["▓▓", "▓▒", "▒▓"], ["~ ", " †"]),
            Self::Jungle  => ([232, 233, 22, 23],  [233, 234], 22,  28,  ["♣♠", "♠♣", "♣♣"], [" \"", "' "]),
            Self::CarPark => ([232, 17, 53, 54],   [235, 236], 53,  176, ["▙▟", "▛▜", "▟▙"], ["_ ", " -"]),
            Self::Pyramid => ([232, 233, 52, 88],  [234, 235], 94,  136, ["▞▞", "▚▚", "▞▚"], [" ,", "` "]),
            Self::Dunes   => ([16, 17, 18, 54],    [236, 237], 95,  180, ["▒▒", "░▒", "▒░"], ["~ ", " ~"]),
        };
        Scenery { sky, ground, wall, trim, walls, litter }
    }
}

impl Hero {
    pub fn ink(self) -> u8 {
        [212, 220, 80][self as usize]
    }

    #[rustfmt::skip]
    pub fn sprite(self) -> Sprite {
        match self {
            Self::Vocalist => [
                ".pppp...",
                "pppppp..",
                "ppsksk..",
                "ppssss.w",
                "p.vvvssG",
                "..vvv..G",
                ".vvvvv.G",
                "..s.s..G"],
            Self::Guitarist => [
                ".y.y.y..",
                ".yyyyy..",
                ".ydkdk.w",
                "..ddddn.",
                ".bbbbn..",
                ".RRwRd..",
                ".RRRb...",
                "..b.b..."],
            Self::Drummer => [
                "..cccc..",
                "Y.nknk.Y",
                "Y.nnnn.Y",
                ".ncccc.n",
                "yy.RR.yy",
                "G.RwwR.G",
                "G.RwwR.G",
                "G..RR..G"],
        }
    }
}

impl Foe {
    pub fn sprite(self) -> Sprite {
        let (sheet, column) = (&PORTRAITS[self as usize / 7], self as usize % 7);
        sheet.map(|row| &row[11 * column..][..10])
    }
}

/// Seven portraits to a sheet, in the order of `Foe`.
#[rustfmt::skip]
static PORTRAITS: [Sprite; 4] = [
    // M'arrillian Mipedian  Takinon    Chaor      Sarah      Nauthilax  Medusa
    ["...cccc... .l....l... ....GGG... ..w....w.. ...wwww... g...gg...g l.L.ll.L.l",
     "..cccccc.. ..l..l.... ...GkGkG.. ..wRRRRw.. ..PPPPPP.. .g.BBBB.g. .lLllllLl.",
     ".cwkccwkc. .rkllrk... nnnnGGGG.. ..RykkyR.. ..PskskP.. ..BkwkwB.. L.lYYYYl.L",
     ".cccccccc. .llllllww. nyynoooo.. ..RkkkkR.. ...ssss... ggBBBBBBgg .LYrYYrYL.",
     "..ckkkkc.. ..lkklwwww nyynoooGG. .RRRRRRRR. gggPwwPP.. ..BbbbbB.. ...YkkY...",
     ".bcbccbcb. ...LLLlLl. nnnnoooo.. RR.RyyR.RR ..sPwwPP.. .gBbggbBg. ...LLLL..L",
     "b.b.bb.b.b ..L.LLlLlL .nn.G..G.. ..RRRRRR.. ..PPwwPPP. g.BBBBBB.g ..LLllLL.L",
     ".b..b.b..b .L..L..L.. ...GG.GG.. .RRRRRRRR. ...g..g... ..gg..gg.. ...LLLLLL."],
    // Cerberus Centaur    Chimera    Sphinx     Mummy      Spectre    Sheep
    ["...n..n... gg.NN..... .ooo..w.w. ..bybyb... ...gwgw... ...wwww... ....ww.ww.",
     "n..rnrn..n ggnkd..... oyyyo.ggg. .ybdddby.. ..wgwgwg.. ..wwwwww.. .G.wwwwwww",
     "nn.nnnn.nn .N.dd..... okyko.kgg. .bkdkdyb.. ..krwkrw.. .wkkwwkkw. GGGGwwwwww",
     "rnr.wk.rnr .Ndddd.... oyyyoyyg.l .yddddby.. ..gwgwgw.. .wkcwwkcw. kGkGwwwwww",
     "nnnNNNNnnn .N.dnnnnnN .oroyyyy.L .b.ddYYYY. wgwgRgwg.. wwwwkkwwww GGGwwwwwww",
     "wk.NNNN.kw ..nnnnnn.N ..yyyyyyL. ..YYYYYYYY ...wgRgw.. .gwwkkwwg. .p.wwwwww.",
     "..NNNNNN.. ..n.n.n.n. ..y.y..y.. YYYYYYYYYn ...gw.wg.R .ggwwwwgg. ...G.G..G.",
     "..N.NN.N.. ..G.G.G.G. .oo.o.oo.. YY.YY.YYY. ..wgw.gw.. .g.gg.g.g. ...G.G..G."],
    // Bat      Reflection Critic     Engineer   Heckler    Lawyer     Tribute act
    [".......... ....cc.... ..RRRRR... ..GGGGGG.. ...nnnn... ..gwwwwg.. ..pyppyp..",
     "P..P..P..P ...cwcc... .RRRRRRR.. .rGddddGr. ..srssrs.. .gwsssswg. .pyppyppy.",
     "PP.PPPP.PP ..cwcccc.. ..ckckss.. .rdkddkdr. yy.skkss.. .gskssksg. .plkllklp.",
     "PPPrPPrPPP .cckcckcc. ..ssssss.. ..dNNNNd.. wy.skkss.s .g.ssss.g. ..llllll.G",
     "PPPPPPPPPP .ccccccwc. w..skss... ..BBBBBB.. yysLLLLLss ..BBwrBB.. ...lkkl.N.",
     "P.P.ww.P.P ..cckkcc.. wwsGGGGG.. GGGGGGGGGG ..LLLLLL.. nnnBwrBBs. ..nnnnnN..",
     ".......... ...ccwc... ww.GGGGG.. GlGyGrGlGG ..LssssL.. nynBBBBB.. ..nnknv...",
     ".......... ....cc.... ...G...G.. GGGGGGGGGG ..BB..BB.. nnnB...B.. ...v..v..."],
    // Van Bloot Intress   MC Baidu   Maverick   Kynish
    ["..GGGGGG.. o..yyyy..o ..bbbbb... ...nnnn... ...bwbwb..",
     "R.GwGGwG.R oooykkyooo bbbbwbbb.. ..kkkkkk.. ..bwbwb.bw",
     "RRwrwwrwRR okoooooko. ..dkkdkk.. ..nkNNkn.g ..YYYYYY.w",
     "RRwwwwwwRR olkooolkoo ..dddddd.. ..nnkknn.g .YkkYYkkY.",
     ".RwkwwkwR. kooowpoook GGRyRRyRGG GGGGwwGGGG .YYYYYYYY.",
     ".PPPrrPPP. .owwkkwwo. kGRRyyRRkG GGwwwGGGGG wwYYkkYYww",
     "PPPRwwRPPP ..owwwwo.. GG.BBBB.GG nGwgwGGGGn wwbwbwbwww",
     "PP.RRRR.PP .vvvppvvv. kG.w..w.kG ..GG..GG.. nYnYnYnYnY"],
];

#[rustfmt::skip]
pub const CHEST: Sprite = [
    "..y....y..",
    "..........",
    ".nnnnnnnn.",
    "nNnnnnnnNn",
    "yyyyyyyyyy",
    "nNnnyknnNn",
    "nNnnyynnNn",
    "NNNNNNNNNN"];

#[rustfmt::skip]
pub const CAMPFIRE: Sprite = [
    ".....r....",
    "...r......",
    "....rr.r..",
    "...rorr...",
    "..rooyor..",
    "..royyor..",
    ".NnnwynnN.",
    "Nn.NNNN.nN"];

#[rustfmt::skip]
pub const STALL: Sprite = [
    ".RwRwRwRw.",
    "RwRwRwRwRw",
    "n..LLLL..n",
    "n..kdkd..n",
    "n..dddd..n",
    "nyPPPPPPcn",
    "nnnnnnnnnn",
    ".GG....GG."];

#[rustfmt::skip]
pub const SIGNPOST: Sprite = [
    "....NN....",
    ".YYYYYYYY.",
    "YYkkYkkkY.",
    ".YYYYYYYY.",
    "....NN....",
    "...nnnnnn.",
    "....NN....",
    "..l.NN.l.."];

#[rustfmt::skip]
pub const VAN: Sprite = [
    "..RRn.GG..",
    ".wwwwwwww.",
    "wcwcwcwccw",
    "wcwcwcwccw",
    "oooooooooy",
    "oooooooooo",
    "oGGooooGGo",
    ".GG....GG."];

#[rustfmt::skip]
pub const LOGO: Sprite = [
    "y...y.yyy.y....yyy.....yyy...yy...yyy.y..y",
    "y...y..y..y....y..y....y..y.y..y.y....y..y",
    "o...o..o..o....o..o....o..o.o..o.o....o.o.",
    "o.o.o..o..o....o..o....ooo..o..o.o....oo..",
    "r.r.r..r..r....r..r....r.r..r..r.r....r.r.",
    "RR.RR..R..R....R..R....R..R.R..R.R....R..R",
    "R...R.RRR.RRRR.RRR.....R..R..RR...RRR.R..R",
    ".........................................."];

#[rustfmt::skip]
pub const COVER: Sprite = [
    ".pppp....y.y.y....cccc..",
    "pppppp...yyyyy..Y.nknk.Y",
    "ppsksk...ydkdk.wY.nnnn.Y",
    "ppssss.w..ddddn..ncccc.n",
    "p.vvvssG.bbbbn..yy.RR.yy",
    "..vvv..G.RRwRd..G.RwwR.G",
    ".vvvvv.G.RRRb...G.RwwR.G",
    "..s.s..G..b.b...G..RR..G",
];
