version: 1
rules:
  - GitHub
  - expected: gauge
    patterns: [/tide.box/i, whitelist]
