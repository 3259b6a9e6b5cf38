id: docs-discipline
title: A manual of the present
weight: 1
budgets: { strict: 0.5, normal: 1.5 }
taste: true
recommended_for: [reference, consumer]
rules:
  - id: now-supports
    kind: pattern
    pattern:
      - '\b(?<mark>now (?:supports|provides|includes|offers|features))\b'
      - '\bwe(?:''ve| have) (?:recently|just) (?:added|introduced|released|changed)\b'
    unless: '\d\.\d|\b(?:since|as of|version|release)\b'
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" describes a change to a reader who never saw the old state.'
    why: >-
      "Now" compares the product with an unnamed earlier version. In a manual it goes stale and adds
      nothing.
    fix: Cut "now", or name the version.
    source: Google developer documentation style guide, "Timeless documentation"
    exceptions: [quotation, changelog, deliberate]
    examples:
      - bad: The tool now supports TOML.
        good: The tool supports TOML.

  - id: new-badge
    kind: pattern
    pattern: '\((?:NEW!?|[Nn]ew!)\)|\bNEW(?:!|(?=: ))|🆕'
    message: '"{match}" is a badge that will go stale.'
    why: A "new" badge has no date, so it stays long after the feature has stopped being new.
    fix: Remove it, or name the version.
    source: Google developer documentation style guide, "Timeless documentation"
    exceptions: [quotation, changelog, deliberate]
    examples:
      - bad: Streaming (NEW!) sends each row at once.
        good: Streaming, from version 2.1, sends each row at once.

  - id: needless-reassurance
    kind: pattern
    pattern: '\b(?:don''t (?:worry|panic)(?=[,.!:;]| ?—| -)|rest assured|fear not|no need to (?:panic|worry)(?=[,.!])|(?:it''s|this is) (?:easier|simpler) than it (?:looks|sounds)|not as (?:scary|hard|complicated) as it (?:looks|sounds|seems))'
    skip_quoted: true
    message: '"{match}" soothes in place of informing.'
    why: >-
      Telling readers not to worry gives them no fact, and suggests that there is something to worry about.
    fix: Cut it, and state what happens.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Don't worry, the old files stay.
        good: The old files stay.

  - id: belittled-step
    kind: pattern
    pattern:
      - '(?<=^|[.,:] |\byou can )(?<mark>simply|just) (?:run|add|call|use|click|set|install|open|pass|copy|type)\b'
      - '\b(?:obviously|it is (?:easy|trivial) to see|as everyone knows|all you (?:need|have) to do is)\b'
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    fault: stock-words
    tiers: { normal: excluded, relaxed: excluded }
    message: '"{match}" tells the reader that the step is easy.'
    why: Calling a step simple or obvious does not help, and belittles a reader who finds it hard.
    fix: Cut the word.
    source: Google developer documentation style guide, "Word list"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Simply run the installer.
        good: Run the installer.

  - id: recommended-cliche
    kind: pattern
    pattern: '\b(?:follows?|following|adheres? to|using|implements?) (?:industry |security |coding |established |modern |standard )?best practices\b(?! (?:for|in|from|at|of|described|outlined|guide)\b|:)'
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    fault: stock-words
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" points to practices that it does not name.'
    why: An appeal to "best practices" names no practice, so the reader can neither follow nor check it.
    fix: Name the practice, or link to it.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The module follows best practices.
        good: The module validates each input.

  - id: leftover-marker
    kind: pattern
    pattern:
      - '(?<=^|[.(\[] ?)(?:TODO|FIXME|TBD)(?=[:(\])]|$)'
      - '\b[Ll]orem ipsum dolor\b'
    scope: [paragraph, list-item, quote]
    tiers: { normal: excluded, relaxed: excluded }
    message: '"{match}" marks unfinished text.'
    why: A writer's note to self stands where the reader expects content.
    fix: Write the missing text, or move the note to the tracker.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, template, deliberate]
    examples:
      - bad: "TODO: describe the flags."
        good: The tool has two flags.

  - id: soothing-reassurance
    kind: judgement
    pack: tells
    severity: suggestion
    brief: soothes, or calls a task easy, in place of facts
    removes_negation: true
    question: Does the text soothe the reader, or call a task easy, in place of telling them what happens?
    not_a_fault: A plain statement that an action is safe, with the reason.
    why: It gives no information, and it stings when the task goes wrong.
    fix: Say what happens, or cut it.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: There is nothing to be afraid of, and it is much easier than it looks.
        good: The command only reads files, so you can run it twice.

  - id: diary-in-a-manual
    kind: judgement
    pack: substance
    brief: history or work notes where the present is needed
    severity: suggestion
    question: >-
      Does a manual or reference tell how the work was done, or how things used to be, where its reader
      needs only the present behaviour?
    not_a_fault: >-
      A changelog, a migration guide, a decision record, a post-mortem, a deprecation, or the version that
      added a feature.
    why: History in a manual goes stale and hides the present.
    fix: Describe what is true now.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: After some back and forth we finally refactored this to use a map.
        good: Lookups use a map.
