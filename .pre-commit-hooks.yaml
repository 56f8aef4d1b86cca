# Each hook checks the whole project in one call, whatever was staged: deleting a definition or editing a glossary
# breaks pages that the commit does not touch. pip installs the release's wheel if `rev` is a release, and else builds
# the program: see packaging/prebuilt.py. Without `verbose`, pre-commit would hide the notes of a change that passes.
- id: glosslint
  name: glosslint
  description: Check the docs for undefined acronyms, conflicting long forms and terms in the wrong case.
  entry: glosslint check --tracked
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"

- id: glosslint-fix
  name: glosslint --fix
  description: Apply glosslint's safe fixes, and report what remains.
  entry: glosslint check --tracked --fix
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: "3.2.0"
