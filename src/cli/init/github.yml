name: glosslint
on:
  pull_request:
  push:
    branches: [main] # the default branch, whose cache every pull request can read
permissions:
  contents: read
jobs:
  glosslint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/glosslint@main # where you got glosslint from; a release's tag needs no build
        with:
          path: "."
