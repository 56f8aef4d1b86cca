# A tag such as v0.1.0 makes a draft release, with an archive and a wheel for each platform. The hook and the
# action find the wheels through SHA256SUMS, under the tag of the version in Cargo.toml.
name: release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-2022, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --out dist
      # The archive's program comes out of the wheel, which also shows that the wheel installs and runs.
      - id: archive
        env:
          TARGET: ${{ matrix.target }}
        run: |
          pip install --no-index --target unpacked dist/*.whl
          name=glosslint-$TARGET
          mkdir -p "$name/completions" "$name/data/scowl"
          cp unpacked/bin/glosslint* README.md LICENSE-* NOTICE.md "$name"
          cp data/scowl/COPYRIGHT "$name/data/scowl"
          "$name/glosslint" man > "$name/glosslint.1"
          "$name/glosslint" schema > "$name/glosslint.schema.json"
          for shell in bash elvish fish powershell zsh; do
            "$name/glosslint" completions "$shell" > "$name/completions/glosslint.$shell"
          done
          tar -czf "dist/$name.tar.gz" "$name"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
          path: dist
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        working-directory: dist
        run: |
          sums=$(sha256sum -- *)
          echo "$sums" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
