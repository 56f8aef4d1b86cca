glosslint:
  image: rust:1.95
  variables:
    GLOSSLINT_REPOSITORY: https://example.org/OWNER/glosslint # where you got glosslint from
    DOCS: "."
  cache:
    key: glosslint
    paths: [.glosslint]
    when: always
  script:
    - cargo install --locked --root .glosslint --git "$GLOSSLINT_REPOSITORY" glosslint
    - .glosslint/bin/glosslint check "$DOCS" --format gitlab > gl-code-quality-report.json || true
    - .glosslint/bin/glosslint check "$DOCS"
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
