id: ste-descriptive
title: "Simplified Technical English: descriptions"
weight: 0.8
budgets: { strict: 0.5, normal: 1.5 }
recommended_for: [reference, consumer, internal]
rules:
  - id: paragraph-too-long
    kind: metric
    metric: block-sentences
    max: 6
    fault: long-paragraph
    scope: [paragraph, list-item, quote]
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: This paragraph has {value} sentences. The limit is {max}.
    why: A paragraph of more than six sentences is hard to keep in mind as one unit.
    fix: Start a new paragraph where the subject turns.
    source: Our restatement of ASD-STE100 rule 6.6
    exceptions: [quotation, deliberate]
    examples:
      - bad: It starts. It reads. It checks. It sorts. It writes. It logs. It stops.
        good: It starts. It reads. It stops.

  - id: chained-this
    kind: pattern
    pattern: '(?<=[.!?] )This (?:is|means|makes|allows|ensures|causes|lets|gives|can|will) (?:(?!\. )[^!?]){5,250}\. (?<mark>This) (?:is|means|makes|allows|ensures|causes|lets|gives|can|will)\b'
    skip_quoted: true
    tiers: { normal: excluded, relaxed: excluded }
    message: A second bare "This" points at the first.
    why: >-
      Two sentences in a row open on "This" with no noun, so the key word that should link them is missing.
    fix: Repeat the noun that you mean.
    source: Our restatement of ASD-STE100 rule 6.2
    exceptions: [quotation]
    examples:
      - bad: The index is cached. This makes reads fast. This means that edits show late.
        good: The index is cached. This makes reads fast. The cache also makes edits show late.

  - id: mixed-topics
    kind: judgement
    pack: clarity
    brief: a paragraph changes topic with no break
    severity: suggestion
    question: Does a paragraph change to an unrelated topic with no break? Quote where the new topic starts.
    not_a_fault: Several aspects of one topic.
    why: A reader who looks for the second topic will not find it there.
    fix: Start a new paragraph.
    source: Our restatement of ASD-STE100 rule 6.5
    exceptions: [quotation, deliberate]
    examples:
      - bad: Backups run nightly and are kept for a week. The logo must be blue.
        good: Backups run nightly. They are kept for a week.

  - id: out-of-order
    kind: judgement
    pack: document
    brief: a prerequisite or condition comes after the step that needs it
    level: document
    question: >-
      Does the text give a prerequisite or a condition only after the step that needs it? Quote the late
      statement.
    not_a_fault: A troubleshooting section, or a pointer to detail that comes later.
    why: A reader who follows along has already acted.
    fix: Move it before the step.
    source: Our restatement of ASD-STE100 rule 6.1
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          Run the migration.

          Before you do, stop all writers.
        good: |-
          Stop all writers.

          Run the migration.

  - id: misplaced-content
    kind: judgement
    pack: document
    level: document
    needs_author: true
    brief: content under the wrong heading, or buried where the reader will miss it
    question: >-
      Does content stand under a heading that it does not belong to, or buried where the reader who needs it
      will miss it?
    not_a_fault: >-
      A short pointer to another section.
    why: A reader who scans the headings never finds it.
    fix: Move it to where the reader needs it.
    source: prosevet's own reading of what editors mark
    exceptions: [quotation, deliberate]
    examples:
      - bad: "## Licence\n\nMIT. Back up the database before you upgrade."
        good: "## Upgrade\n\nBack up the database before you upgrade."
