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
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
          cache-dependency-path: www/package-lock.json
      - uses: Swatinem/rust-cache@v2
      - name: Install a Chinese font
        run: sudo apt-get update && sudo apt-get install --yes fonts-wqy-microhei
      - run: .ci/run
        env:
          # The runner has both. Naming them makes a missing one an error, not a skipped test.
          HOPCROSS_CHROMIUM: google-chrome
          HOPCROSS_FIREFOX: firefox
      - name: Keep the traces of failed browser tests
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: www/test-results
          if-no-files-found: ignore
      - uses: actions/upload-pages-artifact@v4
        with:
          path: www/dist

  deploy:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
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
        uses: actions/deploy-pages@v4
