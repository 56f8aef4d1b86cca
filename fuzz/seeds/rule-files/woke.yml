rules:
  - name: whitelist
    terms: [whitelist]
    alternatives: [allowlist]
