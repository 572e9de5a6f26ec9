//! Prints solutions as programs do, with no help from the core.

use fastrand::Rng;
use hopcross_core::Puzzle;

pub enum Kind {
    /// Monks and monsters.
    River([u32; 2]),
    Frogs,
    Jugs(Vec<u32>),
    Tiles,
    Ferry(Vec<&'static str>),
}

pub struct Step {
    pub before: String,
    pub action: String,
    pub after: String,
}

pub struct Layout {
    kind: Kind,
    /// Which of the kind's ways to write a state, and a move.
    state: Option<usize>,
    action: Option<usize>,
    list: [&'static str; 3],
    numbering: &'static str,
    between: &'static str,
    heading: &'static str,
    banner: &'static str,
    footer: &'static str,
    is_backwards: bool,
}

const STYLES: usize = 5;

fn numbers(text: &str) -> Vec<u32> {
    text.split([',', '>', '/']).filter_map(|number| number.parse().ok()).collect()
}

impl Layout {
    pub fn random(kind: Kind, random: &mut Rng) -> Self {
        let [state, action] = [(); 2].map(|()| Some(random.usize(..STYLES)));
        let (state, action) =
            random.choice([(state, None), (state, None), (None, action), (state, action)]).unwrap();
        let numbering = random.choice(["", "", "#. ", "Step #: ", "第#步："]).unwrap();
        Self {
            kind,
            state,
            action,
            list: random
                .choice([["(", ", ", ")"], ["[", ",", "]"], ["", " ", ""], ["（", "，", "）"]])
                .unwrap(),
            numbering,
            between: random.choice(["\n", "\n", "\r\n", "\n\n", "\n-----\n"]).unwrap(),
            heading: random
                .choice(["Solution #:\n", "\n第 # 种方案\n", "Find Result :\n"])
                .unwrap(),
            banner: random.choice(["", "", "Searching with BFS, seed 42\n"]).unwrap(),
            footer: random
                .choice([
                    "",
                    "Explored 1,024 states in 0.3 ms",
                    "Process finished with exit code 0",
                ])
                .unwrap(),
            is_backwards: action.is_none() && random.u32(..5) == 0,
        }
    }

    pub fn has_states(&self) -> bool {
        self.state.is_some()
    }

    pub fn has_moves(&self) -> bool {
        self.action.is_some()
    }

    pub fn print(&self, puzzle: &Puzzle, solutions: &[Vec<Step>]) -> String {
        let mut text = self.banner.to_owned();
        for (steps, number) in solutions.iter().zip(1..) {
            let mut rows =
                Vec::from_iter(self.state.map(|style| self.write_state(style, &puzzle.start())));
            rows.extend(steps.iter().map(|step| {
                let action = self.action.map(|style| self.write_move(style, step));
                let state = self.state.map(|style| self.write_state(style, &step.after));
                Vec::from_iter(action.into_iter().chain(state)).join(if self.numbering.is_empty() {
                    "\n"
                } else {
                    " => "
                })
            }));
            if self.is_backwards {
                rows.reverse();
            }
            let numbered = rows.iter().zip(u32::from(!self.has_states())..);
            let rows = Vec::from_iter(
                numbered.map(|(row, step)| self.numbering.replace('#', &step.to_string()) + row),
            );
            text.extend([
                &self.heading.replace('#', &number.to_string()),
                &rows.join(self.between),
                "\n",
            ]);
        }
        text + self.footer
    }

    fn listed<T: ToString>(&self, cells: impl IntoIterator<Item = T>) -> String {
        let [open, comma, close] = self.list;
        [open, &Vec::from_iter(cells.into_iter().map(|cell| cell.to_string())).join(comma), close]
            .concat()
    }

    fn write_state(&self, style: usize, state: &str) -> String {
        let (cells, is_left) = (numbers(state), state.ends_with('L'));
        let side = if is_left { "left" } else { "right" };
        match (&self.kind, style) {
            (_, 0) => state.into(),
            (Kind::River([monks, monsters]), _) => {
                let [m, c, far_m, far_c] =
                    [cells[0], cells[1], monks - cells[0], monsters - cells[1]];
                let drawn = |m: u32, c: u32| "M".repeat(m as usize) + &"C".repeat(c as usize);
                match style {
                    1 => self.listed([c, m, is_left.into()]),
                    2 => self.listed([m, c, far_m, far_c, (!is_left).into()]),
                    3 => format!("Left: {m}M {c}C, Right: {far_m}M {far_c}C, Boat: {side}"),
                    _ => format!("{} |~~~| {}", drawn(m, c), drawn(far_m, far_c)),
                }
            }
            (Kind::Frogs, 1) => self.listed(state.chars()),
            (Kind::Frogs, 2) => self.listed(state.chars().map(|cup| "*WBR".find(cup).unwrap())),
            (Kind::Frogs, 3) => state.replace('*', "_").replace('W', "T").replace('B', "F"),
            (Kind::Frogs, _) => {
                state.replace('*', "空").replace('W', "白").replace('B', "黑").replace('R', "红")
            }
            (Kind::Jugs(_), 1 | 2) => self.listed(cells),
            (Kind::Jugs(_), 3) => Vec::from_iter(
                cells.iter().zip(1..).map(|(held, jug)| format!("Jug {jug}: {held}")),
            )
            .join(", "),
            (Kind::Jugs(sizes), _) => Vec::from_iter(
                cells.iter().zip(sizes).map(|(held, size)| format!("{size}升桶={held}")),
            )
            .join(" "),
            (Kind::Tiles, 1) => self.listed(cells),
            (Kind::Tiles, _) => {
                let gap = ["0", "_", "*"][style - 2];
                let row = |row: &str| {
                    self.listed(row.split(',').map(|tile| if tile == "0" { gap } else { tile }))
                };
                String::from_iter(state.split('/').map(|cells| format!("\n{}", row(cells))))
            }
            (Kind::Ferry(names), _) => {
                let on = |bank| {
                    Vec::from_iter(
                        names
                            .iter()
                            .zip(state.chars())
                            .filter(|(_, at)| *at == bank)
                            .map(|(name, _)| *name),
                    )
                };
                let banks = state.chars().take(names.len());
                match style {
                    1 => self.listed(banks.map(|bank| u32::from(bank == 'R'))),
                    2 => self.listed(banks.map(|bank| if bank == 'L' { "left" } else { "right" })),
                    3 => format!("Left bank: {:?} Right bank: {:?}", on('L'), on('R')),
                    _ => format!("{} ~~~ {}", on('L').join(" "), on('R').join(" ")),
                }
            }
        }
    }

    fn write_move(&self, style: usize, Step { before, action, .. }: &Step) -> String {
        let (parts, is_out) = (numbers(action), before.ends_with('L'));
        let way = |out: &str, back: &str| if is_out { out.to_owned() } else { back.to_owned() };
        match (&self.kind, style) {
            (_, 0) => action.clone(),
            (Kind::River(_), _) => {
                let party = |nouns: [&str; 2], and| {
                    let those = parts.iter().zip(nouns).filter(|(heads, _)| **heads > 0);
                    Vec::from_iter(those.map(|(heads, noun)| format!("{heads}{noun}"))).join(and)
                };
                match style {
                    1 => format!(
                        "Move {} missionaries and {} cannibals {}",
                        parts[0],
                        parts[1],
                        way("to the right", "to the left")
                    ),
                    2 => party([" monk", " monster"], " and ") + &way(" go over", " go back"),
                    3 => party(["个和尚", "个妖怪"], "和") + &way("过河", "返回"),
                    _ => format!("send {}", self.listed(&parts)),
                }
            }
            (Kind::Frogs, 1) => format!("jump from {} to {}", parts[0], parts[1]),
            (Kind::Frogs, 2) => format!("{} -> {}", parts[0] - 1, parts[1] - 1),
            (Kind::Frogs, 3) => format!("{}号杯跳到{}号杯", parts[0], parts[1]),
            (Kind::Frogs, _) => format!("move({}, {})", parts[0], parts[1]),
            (Kind::Jugs(sizes), _) => {
                let name = |jug: u32| match style {
                    1 => format!("jug {jug}"),
                    2 => format!("the {}L jug", sizes[jug as usize - 1]),
                    3 => char::from(b'@' + jug as u8).to_string(),
                    _ => format!("{}升桶", sizes[jug as usize - 1]),
                };
                match (parts[0], parts[1], style == 4) {
                    (0, to, false) => format!("Fill {}", name(to)),
                    (from, 0, false) => format!("Empty {}", name(from)),
                    (from, to, false) => format!("Pour {} into {}", name(from), name(to)),
                    (0, to, true) => format!("把{}装满", name(to)),
                    (from, 0, true) => format!("倒空{}", name(from)),
                    (from, to, true) => format!("从{}倒入{}", name(from), name(to)),
                }
            }
            (Kind::Tiles, _) => {
                let cell =
                    |tile: u32| numbers(before).iter().position(|&one| one == tile).unwrap() as i32;
                let gap_goes = match cell(parts[0]) - cell(0) {
                    -1 => 2,
                    1 => 3,
                    ..=0 => 0,
                    _ => 1,
                };
                match style {
                    1 => format!("slide tile {action}"),
                    2 => format!("Move blank {}", ["up", "down", "left", "right"][gap_goes]),
                    3 => ["U", "D", "L", "R"][gap_goes].into(),
                    _ => format!("向{}", ["上", "下", "左", "右"][gap_goes ^ 1]),
                }
            }
            (Kind::Ferry(names), _) => {
                let party =
                    Vec::from_iter(parts.iter().map(|&passenger| names[passenger as usize - 1]));
                match style {
                    1 => party.join(" and ") + &way(" cross", " return"),
                    2 => format!(
                        "Move {} from {}",
                        party.join(", "),
                        way("left to right", "right to left")
                    ),
                    3 => format!("{} {}", party.join(" + "), way("->", "<-")),
                    _ => format!("{party:?}"),
                }
            }
        }
    }
}
