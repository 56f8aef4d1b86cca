name: glosslint
on: pull_request
permissions:
  contents: read
jobs:
  glosslint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: OWNER/glosslint@main # where you got glosslint from
        with:
          path: "."
