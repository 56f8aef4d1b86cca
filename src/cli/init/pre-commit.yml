repos:
  - repo: local
    hooks:
      - id: glosslint
        name: glosslint
        entry: glosslint check --tracked
        args: ["."]
        language: system
        pass_filenames: false
        always_run: true
        verbose: true
