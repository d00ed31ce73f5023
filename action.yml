name: Validate Tobago content
description: Check Tobago islands, clue decks, rules, puzzles and games, and annotate what is wrong.
branding:
  icon: map
  color: green
inputs:
  paths:
    description: Files and folders to check, separated by spaces or line ends.
    default: .
  strict:
    description: Whether warnings fail the check too.
    default: "true"
  ignore:
    description: Codes of findings to silence, separated by commas.
    default: ""
  working-directory:
    description: The folder that the repository was checked out into.
    default: .
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
    - name: Install tobago-tools
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/tobago"
        export PATH="$RUNNER_TEMP/tobago/bin:$RUNNER_TEMP/tobago/Scripts:$PATH"
        pip install --quiet --prefer-binary "$GITHUB_ACTION_PATH"
    - name: Validate
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PATHS: ${{ inputs.paths }}
        STRICT: ${{ inputs.strict }}
        IGNORE: ${{ inputs.ignore }}
      run: |
        export PATH="$RUNNER_TEMP/tobago/bin:$RUNNER_TEMP/tobago/Scripts:$PATH"
        read -r -a paths <<< "${PATHS//$'\n'/ }"
        flags=(--format github --ignore "$IGNORE")
        if [ "$STRICT" = true ]; then flags+=(--strict); fi
        tobago validate "${flags[@]}" -- "${paths[@]}"
