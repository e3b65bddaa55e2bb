name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest at hand, since its C library is the oldest that the packages run on.
          - { os: ubuntu-22.04, executable: perim }
          - { os: windows-latest, executable: perim.exe }
          - { os: macos-latest, executable: perim }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: Test everything
        if: runner.os == 'Linux'
        run: cargo test --workspace --locked
      # The tests of the executable in tests/perim count on the sandbox.
      - name: Test the libraries
        if: runner.os != 'Linux'
        run: cargo test --workspace --locked --exclude perim
      - run: python dist/build "$(rustc --print host-tuple)"
      - name: Test what was built
        run: python -m unittest any_system
        working-directory: dist/tests
        env:
          PERIM: ${{ github.workspace }}/target/dist-work/cargo/release/${{ matrix.executable }}
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ runner.os }}
          path: target/dist

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          pattern: packages-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" packages/*
        env:
          GH_TOKEN: ${{ github.token }}

  page:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: "20"
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: web/build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist
      - uses: actions/deploy-pages@v4
