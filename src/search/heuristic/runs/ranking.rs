//! Numbers the orders that some coloured tiles can have, with two look-ups an order.

use rustc_hash::FxHashMap;

/// Tiles in order, with two bits of colour each and the first lowest.
pub type Colours = u32;

pub struct Ranking {
    /// An order is cut in two, with this many bits in its low half.
    low_bits: usize,
    /// By high half: the rank of the first order that has it.
    firsts: Vec<u32>,
    /// By low half: its place in its family.
    places: Vec<u16>,
    /// The low halves, each with those that have as many of each colour.
    families: Vec<Vec<Colours>>,
    /// The high halves that can be, each with the family that completes it.
    highs: Vec<(Colours, usize)>,
    pub count: usize,
}

impl Ranking {
    /// For all orders of the tiles that `example` has.
    pub fn new(example: Colours, tiles: usize) -> Self {
        let low_tiles = tiles / 2;
        let high_tiles = tiles - low_tiles;
        let mut family_by_census = FxHashMap::default();
        let mut families = Vec::new();
        let mut places = Vec::new();
        for low in 0..1 << (2 * low_tiles) {
            let family = *family_by_census.entry(census(low, low_tiles)).or_insert_with(|| {
                families.push(Vec::new());
                families.len() - 1
            });
            places.push(families[family].len() as u16);
            families[family].push(low);
        }
        let all = census(example, tiles);
        let mut firsts = Vec::new();
        let mut highs = Vec::new();
        let mut count = 0;
        for high in 0..1 << (2 * high_tiles) {
            firsts.push(count as u32);
            if let Some(&family) = family_by_census.get(&all.wrapping_sub(census(high, high_tiles)))
            {
                highs.push((high, family));
                count += families[family].len();
            }
        }
        Self { low_bits: 2 * low_tiles, firsts, places, families, highs, count }
    }

    #[inline(always)]
    pub fn rank(&self, colours: Colours) -> u32 {
        let low = colours as usize & (self.places.len() - 1);
        self.firsts[colours as usize >> self.low_bits] + u32::from(self.places[low])
    }

    /// Gives the order of each rank. The ranks must not fall from one call to the next.
    pub fn unranker(&self) -> impl FnMut(usize) -> Colours {
        let mut at = 0;
        let mut first = 0;
        move |rank| loop {
            let (high, family) = self.highs[at];
            if let Some(low) = self.families[family].get(rank - first) {
                return high << self.low_bits | low;
            }
            first += self.families[family].len();
            at += 1;
        }
    }
}

/// How many tiles have each colour, in a byte a colour.
fn census(colours: Colours, tiles: usize) -> u32 {
    (0..tiles).map(|at| 1 << (8 * (colours >> (2 * at) & 3))).sum()
}
