name: glosslint
description: Check the docs' terminology, annotate the changed lines, and write a job summary.
branding:
  icon: book-open
  color: blue

inputs:
  path:
    description: The folder to check.
    default: "."
  since:
    description: "Report only what is new since this git revision, such as origin/main. Check out with `fetch-depth: 0`."
    default: ""
  args:
    description: More options for `glosslint check`, parted by spaces.
    default: ""

runs:
  using: composite
  steps:
    - id: prebuilt
      shell: bash
      env:
        REPOSITORY: ${{ github.server_url }}/${{ github.action_repository }}
        REVISION: ${{ github.action_ref }}
      working-directory: ${{ github.action_path }}
      run: |
        if python3 packaging/prebuilt.py "$REPOSITORY" "$REVISION" "$RUNNER_TEMP/glosslint/bin"; then
          echo "found=true" >> "$GITHUB_OUTPUT"
        fi

    # A branch's name would not show that the source behind it has changed.
    - id: source
      if: steps.prebuilt.outputs.found != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: |
        hash=$(find Cargo.* build.rs src rules glossary data -type f | sort | xargs git hash-object | git hash-object --stdin)
        echo "hash=$hash" >> "$GITHUB_OUTPUT"

    - id: cache
      if: steps.prebuilt.outputs.found != 'true'
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/glosslint
        key: glosslint-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.hash }}

    - id: install
      if: steps.prebuilt.outputs.found != 'true' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      working-directory: ${{ github.action_path }}
      run: cargo install --locked --path . --root "$RUNNER_TEMP/glosslint"

    # Saved here and not at the end of the job, which a failed check would skip.
    - if: steps.install.outcome == 'success'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/glosslint
        key: ${{ steps.cache.outputs.cache-primary-key }}

    # Inputs arrive as variables, so that a branch's name cannot become a command.
    - id: check
      shell: bash
      env:
        DOCS: ${{ inputs.path }}
        SINCE: ${{ inputs.since }}
        ARGS: ${{ inputs.args }}
      run: |
        read -ra more <<< "${ARGS//$'\n'/ }"
        check=("$RUNNER_TEMP/glosslint/bin/glosslint" check "$DOCS" ${SINCE:+"--since=$SINCE"} "${more[@]}")
        "${check[@]}" --format markdown >> "$GITHUB_STEP_SUMMARY" 2> /dev/null || true
        "${check[@]}" --format github
