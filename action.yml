name: prosevet
description: Check the prose that a pull request changes
branding:
  icon: edit-3
  color: blue

inputs:
  paths:
    description: Files, folders or globs to check, one a line
    default: .
  profile:
    description: strict, normal, relaxed, surface or cadence, in place of the config's
  config:
    description: One config for every file, in place of the nearest
  baseline:
    description: A baseline file, so that only new findings count
  changed-only:
    description: In a pull request, check only the files that it changes
    default: "true"
  changed-lines:
    description: In a pull request, check only the lines that it adds
    default: "false"
  check-description:
    description: Check the pull request's own description too
    default: "false"
  fail-on-findings:
    description: Fail the step when a gate breaks or a file goes unchecked
    default: "false"
  fail-on-new:
    description: Fail the step on any error or warning that is not in the baseline, or with no baseline, on an added line
    default: "false"

outputs:
  status:
    description: 0 if every gate holds, 1 if one broke, 2 if the check is incomplete
    value: ${{ steps.check.outputs.status }}
  score:
    description: The mean score, from 0 to 100
    value: ${{ steps.check.outputs.score }}

runs:
  using: composite
  steps:
    - name: Build prosevet
      shell: bash
      working-directory: ${{ github.action_path }}
      run: test -f packages/cli/dist/action.js || npm run --silent build
    - name: Check the prose
      id: check
      shell: bash
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_PROFILE: ${{ inputs.profile }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_CHANGED_ONLY: ${{ inputs.changed-only }}
        INPUT_CHANGED_LINES: ${{ inputs.changed-lines }}
        INPUT_CHECK_DESCRIPTION: ${{ inputs.check-description }}
        INPUT_FAIL_ON_FINDINGS: ${{ inputs.fail-on-findings }}
        INPUT_FAIL_ON_NEW: ${{ inputs.fail-on-new }}
      run: node "$GITHUB_ACTION_PATH/packages/cli/dist/action.js"
