pub(crate) const MAX_CUPS: usize = 64;

/// What a cup can hold; the index is its colour, and colour 0 is an empty cup.
pub(crate) const SYMBOLS: [char; 7] = ['*', 'W', 'B', 'R', 'G', 'Y', 'P'];

/// A row of cups. Bit `i` of plane `p` is bit `p` of the colour in cup `i`, counted from 0.
/// The row does not know its length: cups past the end read as empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Row {
    pub(crate) planes: [u64; 3],
}

impl Row {
    pub(crate) fn from_colours(colours: &[u8]) -> Self {
        let plane = |bit| {
            colours.iter().rfold(0, |plane, colour| plane << 1 | u64::from(colour >> bit & 1))
        };
        Self { planes: [0u8, 1, 2].map(plane) }
    }

    pub(crate) fn colour(self, cup: u32) -> u8 {
        self.planes.iter().rfold(0, |colour, plane| colour << 1 | (plane >> cup & 1) as u8)
    }

    /// A bit for each cup with a frog in it.
    pub(crate) fn occupied(self) -> u64 {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    /// A bit for each cup with a frog of this colour, 1 to 6.
    pub(crate) fn frogs_of(self, colour: u8) -> u64 {
        let matching =
            |bit: usize| if colour >> bit & 1 == 1 { self.planes[bit] } else { !self.planes[bit] };
        matching(0) & matching(1) & matching(2)
    }

    /// A bit for each cup whose content is not the same in both rows.
    pub(crate) fn differences(self, other: Self) -> u64 {
        (0..3).fold(0, |cups, plane| cups | self.planes[plane] ^ other.planes[plane])
    }

    /// A hash of the row.
    pub(crate) fn fingerprint(self) -> u64 {
        self.planes.iter().fold(0, |print: u64, plane| {
            let mixed = (print ^ plane).wrapping_mul(0xf135_7aea_2e62_a9c5);
            mixed ^ mixed >> 32
        })
    }

    /// The row after the frog in `from` has moved to the empty cup `to`.
    pub(crate) fn jumped(self, from: u32, to: u32) -> Self {
        let moved = |plane: u64| plane & !(1 << from) | (plane >> from & 1) << to;
        Self { planes: self.planes.map(moved) }
    }
}
