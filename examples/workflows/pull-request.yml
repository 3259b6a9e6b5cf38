# Copy to .github/workflows/, and put the owner of the prosevet repository that you use in place of OWNER.
name: Prose
on:
  pull_request:
    types: [opened, edited, synchronize, reopened]
permissions:
  contents: read
jobs:
  prose:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2
      - uses: OWNER/prosevet@main
        with:
          baseline: .prosevet-baseline.json
          check-description: true
          fail-on-new: true
