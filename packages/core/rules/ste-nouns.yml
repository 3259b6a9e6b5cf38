id: ste-nouns
title: "Simplified Technical English: nouns"
weight: 0.8
budgets: { strict: 0.5, normal: 1.5 }
taste: true
recommended_for: [reference, consumer, internal]
rules:
  - id: noun-stack
    kind: structure
    check: noun-stack
    options: { max: 3 }
    scope: [paragraph, list-item, quote]
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: '"{match}" stacks {value} nouns.'
    why: With four or more nouns in a row, the reader must guess which belongs to which.
    fix: Break the stack with "of", "for" or a verb.
    source: Our restatement of ASD-STE100 rule 2.1
    exceptions: [quotation, term-of-art]
    examples:
      - bad: Check the database connection pool timeout value.
        good: Check the timeout of the connection pool.

  - id: noun-as-verb
    kind: pattern
    pattern:
      - '(?<![\w-])(?:to|will|we|please|can|should) (?<mark>action|whiteboard|calendar) (?:the|this|these|it|that|your|our)\b(?<!\b(?:call|calls|path) to \w{6,10} \w{2,5})'
      - '\b(?:actioned|actioning|solutioned|efforting)\b'
    skip_quoted: true
    message: '"{match}" forces a noun into a verb.'
    why: A noun pressed into use as a verb does not say what is done.
    fix: Use the verb for the action.
    source: Our restatement of ASD-STE100 rule 1.7
    exceptions: [quotation, term-of-art]
    examples:
      - bad: Please action the request.
        good: Please approve the request.

  - id: verb-as-noun
    kind: pattern
    pattern:
      - '\b(?:the|an|my|our|your|big|key) (?<mark>asks?)(?= (?:is|was|are|here|from)\b|[.,])'
      - '\b(?:key|our|some|the|these) (?<mark>learnings)\b'
    skip_quoted: true
    message: '"{match}" forces a verb into a noun.'
    why: >-
      A verb pressed into use as a noun is office slang for a word that exists, such as "request" or
      "lessons".
    fix: Use the ordinary noun.
    source: Our restatement of ASD-STE100 rule 1.13
    exceptions: [quotation, term-of-art]
    examples:
      - bad: The ask is a faster build.
        good: The request is a faster build.

  - id: stacked-possessive
    kind: pattern
    pattern: '\b(?!(?:it|that|there|here|let|what|he|she|who)''s)[a-z]{2,20}''s (?:[a-z]{2,20} )?[a-z]{2,20}''s\b(?<!\b(?:it|that|there|let|what)''s)'
    unless: "'s (?:and|or) "
    skip_quoted: true
    tiers: { normal: excluded, relaxed: excluded }
    message: '"{match}" stacks possessives.'
    why: One possessive on another makes the reader work backwards to find what belongs to what.
    fix: Turn one into an "of" phrase.
    source: prosevet house style
    exceptions: [quotation]
    examples:
      - bad: Read the job's owner's address.
        good: Read the address of the job's owner.
