/** A map is an island, which a search floods. The shortest solutions are a road of gold across it. */
export const MAP_INKS = {
  light: {
    land: "#f6eed7",
    coast: "#e0d2ab",
    unseen: "#d6c7a0",
    ribbons: /** @type {[string, string]} */ (["#eb9c12", "#dc7c08"]),
    joint: "#b45f06",
    done: "#58a9cf",
    waiting: "#1c4fa3",
    doneFromGoal: "#e58fab",
    waitingFromGoal: "#a82862",
  },
  dark: {
    land: "#27313c",
    coast: "#3b4856",
    unseen: "#46556a",
    ribbons: /** @type {[string, string]} */ (["#ee9a2c", "#ffd66e"]),
    joint: "#ffe7ab",
    done: "#3d93c9",
    waiting: "#c9e4ff",
    doneFromGoal: "#c4618f",
    waitingFromGoal: "#ffd0e4",
  },
};
