name: Interview judge
description: Judge a repository's solutions. A wrong or slow one fails, with the reason on its line.
branding: {icon: check-circle, color: green}

inputs:
  paths:
    description: Files and folders to judge, one on each line.
    default: .
  changed:
    description: Judge only what has changed since this git ref. Check out with fetch-depth 0.
    default: ""
  options:
    description: More options for `judge run`, separated by spaces.
    default: ""
  python-version:
    description: The Python that runs the judge and Python solutions, 3.15 or later.
    default: "3.15"
  node-version:
    description: The Node.js for JavaScript and TypeScript, 26 or later. Empty keeps the job's own.
    default: "26"

outputs:
  report:
    description: The folder with index.html, results.json and junit.xml.
    value: ${{ steps.place.outputs.report }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false

    - if: ${{ inputs.node-version != '' }}
      uses: actions/setup-node@v7
      with:
        node-version: ${{ inputs.node-version }}
        package-manager-cache: false

    - id: place
      name: Name this build of the judge
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        cd "$GITHUB_ACTION_PATH"
        build=$({
          echo "$PYTHON $RUNNER_TEMP"
          find pyproject.toml judge problems -type f ! -name '*.pyc' -exec cksum {} + | sort
        } | git hash-object --stdin)
        {
          echo "build=$build"
          echo "home=$RUNNER_TEMP/judge-$build"
          echo "report=$(mktemp -d "$RUNNER_TEMP/judge-report-XXXXXX")"
        } >> "$GITHUB_OUTPUT"

    - id: cache
      uses: actions/cache/restore@v6
      with:
        path: ${{ steps.place.outputs.home }}
        key: interview-judge-${{ runner.os }}-${{ runner.arch }}-${{ steps.place.outputs.build }}

    - id: install
      name: Install the judge
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        JUDGE_HOME: ${{ steps.place.outputs.home }}
      run: |
        if [ ! -x "$JUDGE_HOME/venv/bin/judge" ]; then
          # -I keeps out the judged repository, which may hold a venv.py or a pip.py.
          "$PYTHON" -I -m venv "$JUDGE_HOME/venv"
          "$JUDGE_HOME/venv/bin/python" -I -m pip install --quiet "$GITHUB_ACTION_PATH"
        fi
        if command -v npm >/dev/null; then
          XDG_CACHE_HOME="$JUDGE_HOME/cache" "$JUDGE_HOME/venv/bin/judge" setup ||
            echo "Solutions in TypeScript, or that use npm packages, will not be judged."
        fi
        # Time limits follow the speed of this machine, not of the one that filled the cache.
        rm -rf "$JUDGE_HOME/cache/interview-judge/calibration"

    - id: judge
      name: Judge the solutions
      shell: bash
      env:
        JUDGE_HOME: ${{ steps.place.outputs.home }}
        XDG_CACHE_HOME: ${{ steps.place.outputs.home }}/cache
        REPORT: ${{ steps.place.outputs.report }}
        PATHS: ${{ inputs.paths }}
        CHANGED: ${{ inputs.changed }}
        OPTIONS: ${{ inputs.options }}
      run: |
        read -r -a arguments <<< "${OPTIONS//$'\n'/ }"
        if [ -n "$CHANGED" ]; then arguments+=("--changed=$CHANGED"); fi
        arguments+=(--)
        while read -r path; do
          if [ -n "$path" ]; then arguments+=("$path"); fi
        done <<< "$PATHS"
        "$JUDGE_HOME/venv/bin/judge" run --out "$REPORT" --junit "$REPORT/junit.xml" "${arguments[@]}"

    - if: ${{ !cancelled() && steps.install.outcome == 'success' && steps.cache.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v6
      with:
        path: ${{ steps.place.outputs.home }}
        key: ${{ steps.cache.outputs.cache-primary-key }}
