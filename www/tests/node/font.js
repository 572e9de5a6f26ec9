// Node has no fonts. These widths are those of a rather wide one, and the same on every machine.
const widthOf = (letter) =>
  letter > "\u2e7f" ? 1 : /[ ,.:;'|()[\]ijlt]/.test(letter) ? 0.35 : /[a-z]/.test(letter) ? 0.57 : 0.64;

globalThis.OffscreenCanvas = class {
  getContext() {
    return {
      measureText(text) {
        const [weight, size] = this.font.split(" ").map(Number.parseFloat);
        return {
          width:
            [...text].reduce((sum, letter) => sum + widthOf(letter), 0) * size * (weight > 400 ? 1.1 : 1),
        };
      },
    };
  }
};
