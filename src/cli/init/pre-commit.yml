repos:
  - repo: local
    hooks:
      - id: glosslint
        name: glosslint
        entry: glosslint check
        args: ["."]
        language: system
        pass_filenames: false
        always_run: true
