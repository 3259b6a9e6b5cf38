id: ste-verbs
title: "Simplified Technical English: verbs"
weight: 1
budgets: { strict: 0.5, normal: 1.5 }
taste: true
recommended_for: [reference, consumer, internal]
rules:
  - id: passive-voice
    kind: structure
    check: passive-with-actor
    fault: passive
    scope: [paragraph, list-item, quote]
    tiers: { strict: advisory }
    message: '"{match}" is passive. Start with the actor.'
    why: >-
      The sentence names who acts, but only at the end. With the actor as its subject it is shorter and more
      direct.
    fix: Make the actor the subject.
    source: Our restatement of ASD-STE100 rule 3.6
    exceptions: [quotation, topic-first]
    examples:
      - bad: The file was deleted by the script.
        good: The script deleted the file.
      - bad: Each request is checked by the gateway.
        good: The cache is disabled by default.

  - id: passive-instruction
    kind: pattern
    pattern: '\b(?:must|should|needs? to|ha(?:s|ve) to) be (?:removed|restarted|replaced|deleted|updated|run|added|created|copied|checked|changed|tightened|cleaned|reviewed|edited|rebuilt|saved|entered)\b(?! by\b)'
    fault: passive
    skip_quoted: true
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: '"{match}" does not say who must act.'
    why: A duty in the passive leaves the reader unsure whether it is theirs or the system's.
    fix: Give a command, or name the actor.
    source: Our restatement of ASD-STE100 rule 3.6
    exceptions: [quotation, topic-first]
    examples:
      - bad: The filter must be replaced each month.
        good: Replace the filter each month.

  - id: perfect-tense
    kind: structure
    check: perfect-tense
    fault: tense
    scope: [paragraph, list-item, quote]
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: '"{match}" is a perfect tense.'
    why: >-
      Controlled English keeps to the simple present, past and future, which every reader and translator takes
      the same way.
    fix: Use the simple past or present.
    source: Our restatement of ASD-STE100 rules 3.2 and 3.4
    exceptions: [quotation]
    examples:
      - bad: The job has written the file.
        good: The job wrote the file.

  - id: progressive-tense
    kind: structure
    check: progressive
    fault: tense
    scope: [paragraph, list-item, quote]
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: '"{match}" is a progressive tense.'
    why: >-
      Controlled English does not build a verb from "be" and an -ing form, since the simple tense says the
      same.
    fix: Use the simple present or past.
    source: Our restatement of ASD-STE100 rules 3.2 and 3.5
    exceptions: [quotation]
    examples:
      - bad: The worker is reading the queue.
        good: The worker reads the queue.

  - id: shall
    kind: pattern
    pattern: '\b(?:shall|ought to)\b'
    case_sensitive: true
    skip_quoted: true
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: Write "must" or "will" for "{match}".
    why: '"Shall" and "ought to" can mean a duty, advice or the future, and readers differ on which.'
    fix: Write "must" for a duty and "will" for the future.
    source: Federal Plain Language Guidelines (2011), "Use 'must' to indicate requirements"
    exceptions: [quotation, legal-text]
    examples:
      - bad: The client shall send a token.
        good: The client must send a token.
