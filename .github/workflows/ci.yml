name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    outputs:
      site: ${{ steps.pages.outputs.base_url }}
    permissions:
      contents: read
      pages: read
    env:
      # A fixed release, so that a new clippy lint cannot block a deploy.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
          cache-dependency-path: www/package-lock.json
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - name: Check with the oldest Rust that the README names
        run: rustup toolchain install 1.88.0 --profile minimal && cargo +1.88.0 check --workspace --all-targets --locked
      - name: Install a Chinese font and WebKit
        run: sudo apt-get update && sudo apt-get install --yes fonts-wqy-microhei webkit2gtk-driver xvfb
      - run: .ci/run
        env:
          # The runner has both. Naming them makes a missing one an error, not a skipped test.
          HOPCROSS_CHROMIUM: google-chrome
          HOPCROSS_FIREFOX: firefox
      - name: Keep the screenshots of failed browser tests
        if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: www/test-results
          if-no-files-found: ignore
      - id: pages
        if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
        # It fails until Pages is switched on, which says nothing of the tests.
        continue-on-error: true
        uses: actions/configure-pages@v6
      - if: steps.pages.outcome == 'failure'
        run: echo "::notice title=The site was not deployed::In Settings, under Pages, choose GitHub Actions as the source. Then run this workflow again."
      - name: Keep the files that open and cached pages still need
        if: steps.pages.outputs.base_url
        run: node www/build/keep-earlier-files.js "$SITE" www/dist
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: www/dist

  deploy:
    if: needs.test.outputs.site
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
