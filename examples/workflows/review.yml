# Copy to .github/workflows/, and put the owner of the prosevet repository that you use in place of OWNER.
# A model reviews the passages that a pull request changes, and its rewrites arrive as suggestions.
name: Prose review
on:
  pull_request:
    paths: ["**.md"]
permissions:
  contents: read
  pull-requests: write
# Two runs at once would each post the same comments.
concurrency: prose-review-${{ github.event.pull_request.number }}
jobs:
  review:
    # A pull request from a fork gets no secrets and cannot be commented on.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    env:
      PULL: repos/${{ github.repository }}/pulls/${{ github.event.pull_request.number }}
    steps:
      # The head itself, since the lines of a merge commit are not those of the diff.
      - uses: actions/checkout@v5
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm install --global --install-links github:OWNER/prosevet
      - uses: actions/cache/restore@v4
        with:
          path: ~/.cache/prosevet/answers
          key: prosevet-answers-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: prosevet-answers-
      - name: Read what earlier reviews said
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh api --paginate "$PULL/comments" --jq '.[].body' > "$RUNNER_TEMP/posted.txt"
          gh api --paginate "$PULL/reviews" --jq '.[].body' >> "$RUNNER_TEMP/posted.txt"
      - name: Review the changed passages
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        # Status 1 means that the scan failed, which is for the gate's own workflow to report.
        run: |
          prosevet review --since "origin/$GITHUB_BASE_REF" --max-cost 1 --out "$RUNNER_TEMP/run" \
            --format github-review --posted "$RUNNER_TEMP/posted.txt" > "$RUNNER_TEMP/review.json" || [ $? = 1 ]
      # Answers that were paid for are kept even if the review failed.
      - if: always()
        uses: actions/cache/save@v4
        with:
          path: ~/.cache/prosevet/answers
          key: prosevet-answers-${{ github.run_id }}-${{ github.run_attempt }}
      - name: Post what is new
        env:
          GH_TOKEN: ${{ github.token }}
          COMMIT: ${{ github.event.pull_request.head.sha }}
        run: |
          jq --arg commit "$COMMIT" 'select(.body != "") | .commit_id = $commit' "$RUNNER_TEMP/review.json" > "$RUNNER_TEMP/new.json"
          if [ -s "$RUNNER_TEMP/new.json" ]; then gh api "$PULL/reviews" --input "$RUNNER_TEMP/new.json" --silent; fi
