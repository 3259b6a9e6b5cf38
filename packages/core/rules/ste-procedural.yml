id: ste-procedural
title: "Simplified Technical English: procedures"
weight: 1
budgets: { strict: 0.5, normal: 1.5 }
recommended_for: [reference, consumer]
rules:
  - id: one-instruction
    kind: structure
    check: joined-commands
    scope: [paragraph, list-item, quote]
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: This sentence gives two commands.
    why: A reader who works step by step can miss a second command in the same sentence.
    fix: Give each command its own sentence or step.
    source: Our restatement of ASD-STE100 rule 5.2
    exceptions: [quotation, simultaneous]
    examples:
      - bad: Stop the server and delete the lock file.
        good: Delete the cache and the lock file.

  - id: condition-first
    kind: structure
    check: condition-last
    scope: [paragraph, list-item, quote]
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: The condition comes after the command.
    why: A reader may carry out the command before reaching the condition that limits it.
    fix: Put the condition first, then a comma, then the command.
    source: Our restatement of ASD-STE100 rule 5.4
    exceptions: [quotation, deliberate]
    examples:
      - bad: Delete the folder if the build has failed.
        good: If the build has failed, delete the folder.

  - id: comma-after-condition
    kind: structure
    check: condition-without-comma
    scope: [paragraph, list-item, quote]
    tiers: { normal: excluded, relaxed: excluded }
    message: No comma shows where the condition ends.
    why: With no comma, the verb of the command reads as part of the condition.
    fix: Put a comma before the command.
    source: Our restatement of ASD-STE100 rule 5.4
    exceptions: [quotation]
    examples:
      - bad: If the build fails restart the worker.
        good: If the build fails, restart the worker.

  - id: not-imperative
    kind: pattern
    pattern: '(?:(?:next|then|now|first|finally),? )?(?:you(?: will|''ll)? (?:need to|have to|want to)|you should|the (?:user|operator|administrator|reader) (?:should|must|needs to)) (?!(?:also |then |not )?(?:now|always|only|never|see|be|have|get|notice|receive|know|find)\b)[a-z]{2,20}'
    at: sentence-start
    scope: [paragraph, list-item, quote]
    unless: '\?$'
    skip_quoted: true
    tiers: { normal: excluded, relaxed: excluded }
    message: '"{match}" describes a step. Give it as a command.'
    why: A step told as a statement is longer than a command and leaves open whether the reader must act.
    fix: Start with the verb.
    source: Our restatement of ASD-STE100 rule 5.3
    exceptions: [quotation]
    examples:
      - bad: You should restart the server.
        good: Restart the server.

  - id: command-in-note
    kind: structure
    check: command-in-note
    scope: [paragraph, list-item, quote]
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: This note gives a command.
    why: Readers skip notes as background, so they miss a step that stands in one.
    fix: Make it a step, or a warning if harm can follow.
    source: Our restatement of ASD-STE100 rule 5.5
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Note: Restart the server after this change."
        good: "Note: The server reads this file at start."

  - id: unmeasured-step
    kind: pattern
    pattern: '\b(?:wait (?:for )?(?:a (?:while|bit|moment|little)|some time)|(?:adjust|tighten|repeat|tune|increase|configure|modify)(?: \w{1,20}){0,3} (?:as (?:needed|necessary|appropriate)|appropriately|accordingly|sufficiently))\b'
    skip_quoted: true
    tiers: { normal: excluded, relaxed: excluded }
    message: '"{match}" does not say how much.'
    why: The reader cannot tell when a step with no amount or end condition is done.
    fix: Give the value, or the sign to stop at.
    source: Our restatement of ASD-STE100 rule 4.1
    exceptions: [quotation, deliberate]
    examples:
      - bad: Wait a while before you retry.
        good: Wait 30 seconds before you retry.

  - id: unusable-instruction
    kind: judgement
    pack: clarity
    brief: a step lacks the value, place or test needed to do it
    severity: suggestion
    question: >-
      Does a step tell the reader to do something "properly" or "as needed", without the value, place or
      test that they need to do it?
    not_a_fault: >-
      A step whose details may follow in a code block or a link. A choice that really is the reader's.
    why: The reader cannot tell what to do, or when it is done.
    fix: Give the value or the test.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Configure the appropriate settings as needed.
        good: Set the pool size to twice the number of cores.

  - id: missing-step
    kind: judgement
    pack: accuracy
    needs_author: true
    brief: a step, prerequisite, lead-in or promised entry is left out
    question: >-
      Is a step, a prerequisite, a lead-in or an entry that the text promises left out, so that the reader
      is stuck?
    not_a_fault: >-
      What the intended reader knows, or what a link supplies.
    why: The reader finds the gap only when the task fails.
    fix: Add what is missing, or link to it.
    source: prosevet's own reading of what editors mark
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Download the archive. Then run `./bin/start` in the new folder."
        good: "Download and unpack the archive. Then run `./bin/start` in the new folder."
