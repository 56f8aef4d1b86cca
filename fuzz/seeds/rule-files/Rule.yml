extends: substitution
message: "Use %s, not %s."
ignorecase: true
swap:
  (?<!old )tide[- ]box(es)?: gauge$1
  github: GitHub
