name: Test and ship

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # The tests run earlier releases.
      - run: bash .ci/run

  test:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.12" }
          - { os: macos-latest, python: "3.13" }
          - { os: windows-latest, python: "3.13" }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      # Xvfb and Chromium are the job of "check"; here the tests that need them skip.
      - run: python run.py test --ignore tests/shipping
        env:
          CI: ""

  app:
    needs: [check, test]
    strategy:
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -e ".[app]"
      - run: python -m tools.build app "--address=${{ vars.QUARTET_ADDRESS }}"
      - uses: actions/upload-artifact@v7
        with:
          name: quartet-${{ matrix.os }}
          path: dist/*.zip

  # Pyxel's web runtime is in no registry, so only here can the page be tested on the real one.
  page-tests:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - id: pinned
        run: python -c "from tools.build.runtime import PYXEL; print(f'tag=v{PYXEL}')" >> "$GITHUB_OUTPUT"
      - uses: actions/checkout@v7
        with:
          repository: kitao/pyxel
          ref: ${{ steps.pinned.outputs.tag }}
          sparse-checkout: wasm
          path: build/pyxel
      - run: PYXEL_WEB_RUNTIME="$PWD/build/pyxel" bash .ci/run tests/shipping -k "not desktop.py"

  page:
    if: github.ref == 'refs/heads/main'
    needs: [check, test, page-tests]
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -e .
      - run: python -m tools.build web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: app
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -e .
      - run: python -m tools.build cart "--address=${{ vars.QUARTET_ADDRESS }}"
      - uses: actions/download-artifact@v8
        with:
          pattern: quartet-*
          path: dist
          merge-multiple: true
      # Making a release on GitHub's own pages pushes its tag, so it may be there already.
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/*.zip dist/quartet.pyxapp --clobber
        env:
          GH_TOKEN: ${{ github.token }}
