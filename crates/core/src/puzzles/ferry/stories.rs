//! The well-known crossings.

#[derive(Debug)]
pub(super) struct Story {
    pub(super) name: &'static str,
    pub(super) passengers: &'static str,
    /// Blank if anyone can row.
    pub(super) rowers: &'static str,
    /// Who, whom they harm, and unless who is there.
    pub(super) rules: &'static [[&'static str; 3]],
    /// The passengers' weights, and the most that the boat carries.
    pub(super) weights: Option<(&'static [u32], u32)>,
}

/// The first is the default. Every boat has two seats.
pub(super) static STORIES: [Story; 4] = [
    Story {
        name: "wolf-goat-cabbage",
        passengers: "farmer,wolf,goat,cabbage",
        rowers: "farmer",
        rules: &[["wolf", "goat", "farmer"], ["goat", "cabbage", "farmer"]],
        weights: None,
    },
    Story {
        name: "jealous-couples",
        passengers: "husband 1,husband 2,husband 3,wife 1,wife 2,wife 3",
        rowers: "",
        rules: &[
            ["wife 1", "husband 2,husband 3", "husband 1"],
            ["wife 2", "husband 1,husband 3", "husband 2"],
            ["wife 3", "husband 1,husband 2", "husband 3"],
        ],
        weights: None,
    },
    Story {
        name: "family",
        passengers: "police officer,thief,father,mother,son 1,son 2,daughter 1,daughter 2",
        rowers: "police officer,father,mother",
        rules: &[
            ["thief", "father,mother,son 1,son 2,daughter 1,daughter 2", "police officer"],
            ["father", "daughter 1,daughter 2", "mother"],
            ["mother", "son 1,son 2", "father"],
        ],
        weights: None,
    },
    Story {
        name: "heavy-parents",
        passengers: "man,woman,boy,girl",
        rowers: "",
        rules: &[],
        weights: Some((&[2, 2, 1, 1], 2)),
    },
];
