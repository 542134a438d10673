name: Check and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Get Pyxel's web engine, for the browser test
        run: |
          version=$(python -c "from frix_collection.web import engine; print(engine.PYXEL_VERSION)")
          git clone --bare --depth 1 --branch "v$version" https://github.com/kitao/pyxel ../pyxel
      - run: .ci/run
        env:
          CHROMIUM: google-chrome
      - name: Export the site from an installed copy
        run: |
          python -m pip install .
          cd "$RUNNER_TEMP"
          frix export site.zip
          unzip site.zip -d site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  desktop:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --editable ".[test]"
      - run: python -m pytest

  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
