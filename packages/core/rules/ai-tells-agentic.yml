id: ai-tells-agentic
title: Status-report habits
weight: 1
budgets: { strict: 0.5, normal: 1.5 }
recommended_for: [reference, consumer, internal, change-comms, informal]
rules:
  - id: check-mark-wall
    kind: structure
    check: check-marks
    min_hits: 3
    fault: emoji
    autofix: emoji
    message: '"{match}" is one of a wall of check marks.'
    why: >-
      Line after line opens on the same check mark or cross. The marks decorate claims as if each had been
      tested, and add nothing to the words.
    fix: Use plain list items, and give the evidence for any claim.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          - ✅ Fast
          - ✅ Safe
          - ✅ Tested
        good: |-
          - It reads 40 MB a second.
          - It has 300 tests.

  - id: mark-beside-word
    kind: pattern
    pattern: '[✅✔✓❌](?=\uFE0F? (?:fully |not )?(?:(?:yes|no)(?! \w)|pass|passed|passing|done|complete|completed|implemented|supported|fixed|working|verified|fail|failed|success|ready|resolved)\b)'
    scope: [paragraph, list-item, quote, table-cell]
    min_hits: 3
    fault: emoji
    autofix: emoji
    tiers: { normal: advisory }
    message: '"{match}" repeats the word beside it.'
    why: A check mark or cross stands beside a word that already says the same, such as "Done" or "Yes".
    fix: Keep the word and remove the mark.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Reads: ✅ Done. Writes: ✅ Done. Deletes: ✅ Done."
        good: Reads, writes and deletes are done.

  - id: readiness-boast
    kind: pattern
    pattern:
      - '\b(?:production|enterprise)[- ](?:ready|grade)\b'
      - '\b(?:battle[- ]tested|rock[- ]solid|bulletproof|(?:thoroughly|extensively|rigorously|comprehensively) (?:tested|validated|implemented)|fully (?:tested|functional|operational|validated))\b'
    unless: '\b(?:not|isn''t|aren''t|until|before|once|yet|if|should|must|validate|check|make|ensure)\b'
    skip_quoted: true
    fault: stock-words
    tiers: { strict: advisory, normal: advisory }
    message: '"{match}" is a verdict that the work gives itself.'
    why: >-
      The text certifies its own subject as ready or well tested, and gives no evidence that a reader could
      check.
    fix: Say what was tested, and where it runs.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The adapter is production-ready.
        good: The adapter has served our live traffic since version 2.

  - id: all-green-report
    kind: pattern
    pattern: '\b(?:all (?:\d{1,5} )?(?:new |existing )?tests (?:are )?(?:now )?(?:passing|passed|green)|(?:no|zero) regressions (?:introduced|detected|found)|100% (?:pass(?:ing)?|success|complete)(?: rate)?|everything (?:is )?(?:now )?works? (?:perfectly|flawlessly))\b'
    unless: '\b(?:if|once|when|until|ensure|sure|verify|check|confirm|after|before|must|should)\b|\x1a'
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    tiers: { strict: advisory, normal: advisory }
    message: '"{match}" is a status report from one moment.'
    why: >-
      A boast that everything passes describes one past run. It goes stale at the next change and tells the
      reader nothing about the subject.
    fix: Cut it, or give the command that runs the tests.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: All tests passing, with zero regressions found.
        good: Run the suite before you merge.

  - id: shouted-status
    kind: pattern
    pattern: '(?:[✅✔✓] |(?<=[Ss]tatus: )|(?<=[a-z] - ))(?:DONE|FIXED|COMPLETED?|RESOLVED|PASSED|IMPLEMENTED|VERIFIED|READY|SUCCESS)\b'
    skip_quoted: true
    fault: emoji
    tiers: { normal: advisory }
    message: '"{match}" shouts a status.'
    why: >-
      A status stamp in capitals celebrates the work and belongs in a tracker. It does not help the reader
      of a document.
    fix: Remove the stamp, or state the fact in a sentence.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Download issue - FIXED
        good: Version 2.1 fixes the download.

  - id: success-adverb
    kind: pattern
    pattern:
      - '\b(?:(?:have|has|''ve|we|i) (?:been |now )?)(?<mark>successfully) (?:implemented|completed|created|added|integrated|migrated|resolved|fixed|delivered|built|set up|refactored)\b'
      - '(?<=^|\. )(?<mark>Successfully) [a-z]{3,20}ed\b'
    unless: '\b(?:if|once|when|until|after|whether|that)\b'
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    fault: stock-words
    tiers: { normal: advisory }
    message: '"{match}" congratulates the work.'
    why: '"Successfully" adds nothing to a verb that already says the work was done.'
    fix: Cut the word.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: We have successfully implemented the cache.
        good: We added the cache.

  - id: work-narration
    kind: pattern
    pattern:
      - '(?:now )?(?:let me (?:now |first |also )?(?:check|verify|look at|read|run|update|fix|create|examine|analy[sz]e)|i(?:''ll| will) now (?:create|update|check|run|implement|fix))\b'
      - "(?:perfect|excellent|great)! (?:now |i(?:'ve| have| can see)|the )"
      - '(?:as (?:you )?requested|per your request), i\b'
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    message: '"{match}" narrates the writer''s own work.'
    why: >-
      A running commentary on the writing or coding task was left in the text. The reader needs the result.
    fix: Cut it.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Now let me check the config file.
        good: The config file sets the port.

  - id: session-report-heading
    kind: pattern
    pattern: '^\W{0,6}(?:files (?:modified|changed|created)|changes made|what (?:was|we|i) (?:done|did|accomplished|implemented|fixed|built)|what''s done|solution applied|key (?:achievements|accomplishments)|(?:implementation|completion) (?:summary|complete)|mission accomplished|work completed)\b'
    skip_quoted: true
    scope: [heading]
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" heads a report on one working session.'
    why: >-
      The section records what happened in one piece of work. That belongs in the commit or pull request,
      and goes stale in a document.
    fix: Describe how the thing works, and leave the history to version control.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: "## Files modified"
        good: "## Files"

  - id: slogan-heading
    kind: pattern
    pattern:
      - '^\W{0,6}(?:why (?:this|it) matters|the (?:bottom line|big picture|secret sauce|magic|game[- ]changer|real (?:problem|story|question))|the road ahead|where the magic happens|(?:built|designed|made) for (?:speed|scale|developers|humans|the future))\W{0,3}$'
      - '^(?:the (?:power|art|magic|beauty) of|unlocking|unleashing|supercharging|say goodbye to) \w'
    skip_quoted: true
    scope: [heading]
    fault: stock-words
    message: '"{match}" is a slogan.'
    why: >-
      A slogan for a heading does not say what the section holds, so a reader who scans the page cannot use
      it.
    fix: Name the section's subject.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: "## Why this matters"
        good: "## Cost of a cold cache"

  - id: benefits-section
    kind: pattern
    pattern: '^\W{0,6}(?:(?:key|main|core) (?:benefits|advantages|highlights|features|capabilities|improvements|points|insights)|(?:performance )?benefits(?: of this approach)?)\W{0,2}$'
    skip_quoted: true
    tiers: { strict: advisory, normal: advisory, relaxed: excluded }
    message: '"{match}" opens a sales list.'
    why: >-
      A stock "Key features" or "Benefits" label opens a list of selling points, in a text whose reader came
      to learn how the thing works.
    fix: Say what the thing does where each point applies, or name the section for its subject.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: "## Key benefits"
        good: "## Limits"

  - id: cheer
    kind: pattern
    pattern: '\b(?:happy (?:coding|hacking|building|testing|automating|learning)!|you(?:''re| are) (?:all set|good to go|ready to (?:go|rock|roll))!|congratulations[!,]|that''s it!|and voil[aà])'
    skip_quoted: true
    tiers: { strict: advisory, normal: advisory }
    message: '"{match}" cheers the reader on.'
    why: >-
      A cheer fills the place where the reader needs to learn how to check the result or what to do next.
    fix: Say what the reader should now see, or cut it.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: You're all set! Happy coding!
        good: The page shows "Connected".

  - id: intent-disclaimer
    kind: pattern
    pattern: '\b(?:is|are|stays?|remains?) (?<mark>deliberately|intentionally|by design|intentional|deliberate)\b'
    unless: '\b(?:because|so that|since|which|that)\b'
    skip_quoted: true
    scope: [paragraph, list-item, quote, table-cell]
    min_hits: 2
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" is one of several assurances that a choice was meant.'
    why: >-
      The document keeps saying that its choices were intended. That answers an imagined reviewer, and gives
      the reader no reason for the choice.
    fix: Give the reason, or cut the word.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The list is deliberately short. It is intentionally flat.
        good: The list is short so that it fits one screen.

  - id: self-awarded-praise
    kind: judgement
    pack: substance
    severity: suggestion
    brief: grades its own work (complete, robust) with no evidence
    question: >-
      Does the text grade its own work, as complete, thorough, clean, robust or ready for production, with
      no evidence beside the claim?
    not_a_fault: A status with its evidence, or a stated maturity level such as beta.
    why: A reader cannot use a verdict that the author gave to themselves.
    fix: Give the evidence, or cut the verdict.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The result is a clean, fully tested, production-grade implementation.
        good: All 42 tests pass on Linux and macOS.
