use std::hash::{Hash, Hasher};

use bytemuck::Zeroable;

pub(crate) const MAX_CUPS: usize = 64;

/// A row of cups. Bit `i` of plane `p` is bit `p` of the colour in cup `i`, counted from 0.
/// The row does not know its length: cups past the end read as empty.
///
/// ```text
/// cup       W B * R    (colours 1 2 0 3)
/// plane 0   1 0 0 1
/// plane 1   0 1 0 1
/// ```
#[derive(Clone, Copy, Debug, Default, Eq, PartialOrd, Ord, Zeroable)]
pub(crate) struct Row {
    pub(crate) planes: [u64; 3],
}

impl Row {
    pub(crate) fn from_colours(colours: &[u8]) -> Self {
        let [mut a, mut b, mut c] = [0; 3];
        for &colour in colours.iter().rev() {
            let colour = u64::from(colour);
            [a, b, c] = [a << 1 | colour & 1, b << 1 | colour >> 1 & 1, c << 1 | colour >> 2];
        }
        Self { planes: [a, b, c] }
    }

    pub(crate) fn colour(self, cup: u32) -> u8 {
        let [a, b, c] = self.planes;
        (a >> cup & 1 | (b >> cup & 1) << 1 | (c >> cup & 1) << 2) as u8
    }

    /// A bit for each cup with a frog in it.
    pub(crate) fn occupied(self) -> u64 {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    /// A bit for each cup with a frog of this colour, 1 to 6.
    pub(crate) fn frogs_of(self, colour: u8) -> u64 {
        let [a, b, c] = self.planes;
        let ones_if_clear = |bit: u8| u64::from(colour >> bit & 1).wrapping_sub(1);
        (a ^ ones_if_clear(0)) & (b ^ ones_if_clear(1)) & (c ^ ones_if_clear(2))
    }

    /// A bit for each cup whose content is not the same in both rows.
    pub(crate) fn differences(self, other: Self) -> u64 {
        let ([a, b, c], [x, y, z]) = (self.planes, other.planes);
        a ^ x | b ^ y | c ^ z
    }

    /// A hash of the row.
    pub(crate) fn fingerprint(self) -> u64 {
        let mix = |word: u64| {
            let product = word.wrapping_mul(0xf135_7aea_2e62_a9c5);
            product ^ product >> 32
        };
        mix(mix(mix(self.planes[0]) ^ self.planes[1]) ^ self.planes[2])
    }

    /// The row after the frog in `from` has moved to the empty cup `to`.
    pub(crate) fn jumped(self, from: u32, to: u32) -> Self {
        let [a, b, c] = self.planes;
        let moved = |plane: u64| plane & !(1 << from) | (plane >> from & 1) << to;
        Self { planes: [moved(a), moved(b), moved(c)] }
    }
}

// The derived forms would call `memcmp`, and hash a length.
impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        self.differences(*other) == 0
    }
}

impl Hash for Row {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.fingerprint());
    }
}
