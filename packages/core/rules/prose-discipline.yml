id: prose-discipline
title: Sentences under control
weight: 1
budgets: { strict: 0.5, normal: 0.5 }
recommended_for: [reference, consumer, internal, change-comms]
fragments:
  word: '[\w\x1a-]{1,40}'
rules:
  - id: long-sentence
    kind: metric
    metric: sentence-words
    max: 32
    scope: [paragraph, list-item, quote, table-cell]
    fault: long-sentence
    tiers: { strict: excluded, normal: advisory }
    message: This sentence has {value} words. Keep it to {max}.
    why: A sentence of more than 32 words is hard to take in at one reading, and would be clearer as two.
    fix: Split the sentence, or make a list of it.
    source: prosevet house style, a looser limit than the strict profile's
    exceptions: [quotation, legal-text, deliberate]
    examples:
      - bad: >-
          The scheduler reads every job from the queue in the order of arrival and hands each one to the first
          worker that reports a free slot, and it writes a line to the log once that worker has taken it.
        good: The scheduler reads jobs in the order of arrival. It hands each one to the first free worker.

  - id: run-on
    kind: structure
    check: clause-chain
    options: { max: 3 }
    scope: [paragraph, list-item, quote]
    message: This sentence chains {value} clauses.
    why: Four or more clauses strung together make the reader hold them all before the sentence ends.
    fix: End the sentence after one or two clauses.
    source: Federal Plain Language Guidelines (2011), "Write short sentences"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The job starts and it reads the queue, but the queue is empty, so it waits and then it exits.
        good: The job reads the queue. If the queue is empty, the job waits and then exits.

  - id: comma-splice
    kind: pattern
    pattern:
      - '(?<=\w)(?<mark>, (?:however|therefore|nevertheless|consequently),?) (?:it|this|they|we|you|there) (?:is|are|was|were|can|cannot|will|must|should|does|do|has|have|may|needs?)\b'
      - '(?<=[\w"\x1a)])(?<mark>, however) (?:it''s|the|all|an?|these|some|if|i)\b'
    unless: '^(?:if|when|while|although|once|since|as|because|for|in|with|note)\b'
    skip_quoted: true
    message: A comma cannot join these two sentences.
    why: >-
      Two full sentences are joined by a comma and an adverb, so the reader cannot see where the first ends.
    fix: Put a full stop before the adverb.
    source: William Strunk, The Elements of Style (1918), "Do not join independent clauses by a comma"
    exceptions: [quotation]
    examples:
      - bad: The cache is fast, however it is small.
        good: The cache is fast. However, it is small.

  - id: double-negative
    kind: pattern
    pattern:
      - '\b(?:(?:do|does|did|can|will|should|must) not|don''t|doesn''t|cannot|can''t|won''t) (?:not (?!only|just)\w+|(?:\w+ )(?:nothing|nobody|nowhere)(?=[.,]))'
      - '\b(?:not impossible|not without (?:its|their|merit|risk)|never not|(?:do not|don''t|never) (?:fail|neglect) to)\b'
    skip_quoted: true
    message: '"{match}" is a double negative.'
    why: The reader must cancel two negatives to find the meaning, and may cancel them wrongly.
    fix: Say what is so.
    source: Federal Plain Language Guidelines (2011), "Avoid double negatives and exceptions to exceptions"
    exceptions: [quotation]
    examples:
      - bad: Do not fail to close the file.
        good: Close the file.

  - id: of-chain
    kind: pattern
    tiers: { normal: advisory }
    pattern: '\bof (?:the |an? )?(?:{{word}} ){1,2}of (?:the |an? )?(?:{{word}} ){1,2}of (?:the |an? )?{{word}}'
    unless: '\b(?:and|or|out|instead|because|regardless) (?:\w+ )?of\b'
    skip_quoted: true
    message: Three "of" phrases hang on each other here.
    why: Each "of" pushes the real subject one step further away, and by the third the reader has lost it.
    fix: Turn one noun into a verb or a possessive.
    source: Richard Lanham, Revising Prose, the paramedic method
    exceptions: [quotation]
    examples:
      - bad: Check the size of the header of the first page of the file.
        good: Check the header size on the file's first page.

  - id: nested-brackets
    kind: pattern
    pattern: ' \((?=[a-z]+ )[^()]{8,200} (?<mark>\([a-z]+ [^()]{3,100}\))[^()]{0,200}\)'
    fault: aside
    skip_quoted: true
    tiers: { normal: excluded, relaxed: excluded }
    message: This aside stands inside another.
    why: An aside within an aside leaves the reader with three unfinished thoughts.
    fix: Move one of them to its own sentence.
    source: Google developer documentation style guide, on parentheses
    exceptions: [quotation]
    examples:
      - bad: It retries (unless the error is fatal (such as a bad key)) twice.
        good: It retries twice, unless the error is fatal.

  - id: long-aside
    kind: structure
    check: long-aside
    options: { max: 17 }
    fault: aside
    scope: [paragraph, list-item, quote]
    tiers: { normal: advisory }
    message: An aside of {value} words interrupts this sentence.
    why: By the end of a long aside, the reader has lost the sentence that it interrupted.
    fix: Move the aside to a sentence of its own.
    source: Federal Plain Language Guidelines (2011), "Keep subject, verb, and object close together"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The cache (which lives in the home folder of whoever ran the first build on that machine and is never shared) holds the results.
        good: The cache (a local folder) holds the results.

  - id: many-asides
    kind: structure
    check: many-asides
    options: { max: 2 }
    fault: aside
    scope: [paragraph, list-item, quote]
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: This sentence has {value} asides in brackets.
    why: Three or more asides break one sentence into pieces that the reader must fit together again.
    fix: Keep one aside, or make a list with a line for each item.
    source: Google developer documentation style guide, on parentheses
    exceptions: [quotation, deliberate]
    examples:
      - bad: It reads the file (if there is one), checks it (against the schema) and saves it (to the cache).
        good: It reads the file (if there is one), checks it and saves it.

  - id: which-chain
    kind: pattern
    pattern: ', which (?:(?!\. )[^;:!?()]){3,120}?(?<mark>, which)\b'
    unless: ", (?:and|or|but) "
    skip_quoted: true
    message: A second "which" clause hangs on this sentence.
    why: >-
      One "which" clause after another carries the sentence away from its subject and blurs what each refers
      to.
    fix: Start a new sentence and name the subject.
    source: Federal Plain Language Guidelines (2011), "Write short sentences"
    exceptions: [quotation]
    examples:
      - bad: It calls the loader, which reads the index, which lists the files.
        good: It calls the loader, which reads the index. The index lists the files.

  - id: former-latter
    kind: pattern
    pattern: '\bthe (?:former|latter)\b(?=[,.;]| (?:is|are|was|has|can|will|case|does|\w{3,20}s)\b)'
    skip_quoted: true
    tiers: { normal: excluded, relaxed: excluded }
    message: '"{match}" sends the reader back to count.'
    why: The reader must go back and work out which item came first.
    fix: Repeat the name.
    source: prosevet house style
    exceptions: [quotation]
    examples:
      - bad: Use TCP or UDP. The latter is faster.
        good: Use TCP or UDP. UDP is faster.

  - id: and-or
    kind: tokens
    tokens: [and/or]
    fault: slash
    skip_quoted: true
    tiers: { normal: excluded, relaxed: excluded }
    message: '"{match}" leaves the choice unclear.'
    why: '"And/or" makes the reader work out which combinations are meant.'
    fix: Write "or", "and", or "A, B or both".
    source: Federal Plain Language Guidelines (2011), "Don't use slashes"
    exceptions: [quotation]
    examples:
      - bad: Give a name and/or a number.
        good: Give a name, a number or both.

  - id: overloaded-sentence
    kind: judgement
    pack: clarity
    brief: must be read twice
    question: >-
      Does one sentence pack in so many clauses, asides or conditions that a careful reader must read it
      twice?
    not_a_fault: A long sentence that is a plain list, or that reads in one pass. Legal text.
    why: The reader loses the main clause.
    fix: Split it, with one idea in each sentence.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: >-
          The job, which runs unless the flag that the installer (if you used it) sets is off, retries,
          though not on errors that the hook, when present, marks final.
        good: The job retries on a timeout, a refused connection, a reset or a 503.

  - id: hedged-into-nothing
    kind: judgement
    pack: clarity
    brief: so hedged that it says nothing
    question: Is a claim so hedged that it no longer says anything?
    not_a_fault: One hedge that marks a real uncertainty, or "may" as a permission.
    why: The reader cannot act on it.
    fix: State what you know, and what you do not.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: This might in some cases tend to help performance somewhat.
        good: This may fail on NFS, which we have not tested.

  - id: telegraphic-shorthand
    kind: judgement
    pack: clarity
    brief: shorthand that a newcomer cannot unpack
    question: >-
      Is running prose compressed into private shorthand, with dropped words, symbols or stacked jargon, so
      that a newcomer cannot recover the meaning?
    not_a_fault: A terse table cell or list item that is still clear. A menu path.
    why: The writer saved a few words, and the reader pays for them.
    fix: Write the full sentence.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Stale lease = no reclaim post-drain, so gate trips pre-handoff.
        good: A stale lease is not reclaimed after a drain, so the handoff stops.
