// Serves the built site as GitHub Pages would: plain files, readable from any origin.
export default {
  appType: "mpa",
  clearScreen: false,
  preview: { host: "127.0.0.1", port: 8080, cors: true },
};
