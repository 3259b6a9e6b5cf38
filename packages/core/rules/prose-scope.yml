id: prose-scope
title: Talk that does not belong
weight: 1
budgets: { strict: 0.5, normal: 1.5 }
taste: true
recommended_for: [reference, consumer]
rules:
  - id: author-aside
    kind: pattern
    pattern:
      - '(?:it is|it''s) beyond the scope of this (?:article|post|essay) to\b'
      - '(?:i|we) (?:won''t|will not) (?:bore you|go into (?:the )?(?:gory )?details?)\b'
      - "(?:as (?:i|we) (?:mentioned|said|noted|discussed) (?:earlier|before|above)|as (?:previously|already) (?:mentioned|stated|noted|discussed)),"
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    message: '"{match}" is about the writing and not the subject.'
    why: >-
      The writer remarks on what the text has said or will leave out, which gives the reader nothing to use.
    fix: Cut the remark, or link to the place that covers the point.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: As previously mentioned, the cache is optional.
        good: The cache is optional.

  - id: scope-disclaimer
    kind: pattern
    pattern: "(?:it|this(?: [a-z]{3,15})?) does not [^.!?;:,]{3,50}, [^.!?;:,]{3,50},(?: [^.!?;:,]{3,50},){0,4} (?:or|and does not) [^.!?;:,]{3,50}"
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    tiers: { strict: advisory, normal: advisory, relaxed: excluded }
    message: '"{match}" lists what the subject does not do.'
    why: A run of things that the subject does not do answers objections that the reader has not raised.
    fix: Say what it does. Keep a limit only if readers would expect otherwise.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: This change does not add a schema, alter the output, or affect releases.
        good: This change renames one flag.

  - id: roadmap-talk
    kind: pattern
    pattern:
      - '\b(?:coming soon|stay tuned|watch this space|more (?:details |features )?to come|(?:is|are) on (?:the|our) roadmap)\b'
      - '^\W{0,6}(?:future (?:enhancements|improvements)|planned (?:features|enhancements|improvements))\W{0,2}$'
    skip_quoted: true
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" promises something that does not exist.'
    why: A manual that promises future features goes stale, and readers cannot use what it describes.
    fix: Describe what works today. Keep plans in the tracker.
    source: Google developer documentation style guide, "Future features"
    exceptions: [quotation, roadmap, deliberate]
    examples:
      - bad: Windows support is coming soon.
        good: It runs on Linux and macOS.

  - id: delivery-phase
    kind: pattern
    pattern:
      - '\b(?:in|as) a (?:follow-up|later|future|separate) (?:pr|pull request|commit|cleanup)\b'
      - '\b(?:in this|this) (?:pr|sprint|iteration of the work) (?:adds|introduces|fixes|changes|we)\b'
    skip_quoted: true
    scope: [paragraph, list-item, quote, table-cell]
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" ties the document to one change.'
    why: >-
      The sentence speaks of the change that delivered the text. A later reader does not know which change
      that was.
    fix: Describe the product, and leave the change to its own description.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, roadmap, deliberate]
    examples:
      - bad: We remove the flag in a follow-up PR.
        good: The flag is deprecated.

  - id: self-declared-authority
    kind: pattern
    pattern:
      - '\bthis (?:document|doc|page|file|spec|guide) is the (?:single |one )?(?:authoritative|canonical|definitive|source of truth)\b'
      - '\bthis is the (?:authoritative|definitive) (?:reference|guide|source)\b'
    skip_quoted: true
    scope: [paragraph, list-item, quote, table-cell]
    fault: ai-tells-figurative
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" is the document vouching for itself.'
    why: >-
      A document that declares its own authority tells the reader nothing about the subject, and says so
      whether or not it is current.
    fix: Cut it, or say what is generated from the document.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: This document is the single source of truth for billing.
        good: Invoices go out on the first of the month.

  - id: defence-of-rejected-design
    kind: judgement
    pack: substance
    brief: a manual argues against a design that it does not have
    severity: suggestion
    removes_negation: true
    question: >-
      Does a manual argue against a design that it does not have, or answer an objection that no user
      raised?
    not_a_fault: >-
      A decision record, a proposal, or a section that is titled as rationale or comparison. A stated limit.
    why: A user needs to know how it works.
    fix: Move it to a decision record, or cut it.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: >-
          We could have used a database here, and some would say we should, but that would have been
          overkill.
        good: State is kept in one JSON file.
