name: Nightly sweep
description: Runs the nightly subset, publishes its report, and compares it with the last run that succeeded.

inputs:
  device:
    description: A device in phonebench.yaml, or `simulator`
    required: true
  workers:
    description: The value of pytest's -n
    required: true
  key:
    description: The OpenRouter key
    required: true

runs:
  using: composite
  steps:
    - run: make .venv/ready
      shell: bash

    - name: Sweep, and resume once if cells are left that could be scored
      shell: bash
      env:
        OPENROUTER_API_KEY: ${{ inputs.key }}
        DEVICE: ${{ inputs.device }}
        WORKERS: ${{ inputs.workers }}
      run: |
        sweep() {
          .venv/bin/pytest --models="$MODELS" --bench-budget="$BUDGET_USD" --bench-devices="$DEVICE" \
            --bench-run=nightly -n "$WORKERS" -m nightly --junitxml=reports/junit.xml environments/
        }
        sweep || { [ $? = 6 ] && sweep; }

    - name: Write the copy to publish
      if: ${{ !cancelled() && hashFiles('reports/nightly/run.json') != '' }}
      shell: bash
      run: |
        .venv/bin/phonebench report reports/nightly --public --out reports/public
        cat reports/public/report.md >> "$GITHUB_STEP_SUMMARY"

    - uses: actions/upload-artifact@v4
      if: ${{ !cancelled() }}
      with:
        name: report-${{ github.job }}
        path: |
          reports/public
          reports/junit.xml

    - name: Compare with the last run
      shell: bash
      env:
        GH_TOKEN: ${{ github.token }}
      run: |
        last=$(gh run list --workflow nightly.yml --status success --limit 1 --json databaseId --jq '.[0].databaseId')
        if [ -n "$last" ] && gh run download "$last" --name "report-$GITHUB_JOB" --dir reports/last; then
          .venv/bin/phonebench compare reports/last/public/outcomes.csv reports/public/outcomes.csv \
            | tee -a "$GITHUB_STEP_SUMMARY"
        else
          echo "There is no earlier run to compare with." >> "$GITHUB_STEP_SUMMARY"
        fi
