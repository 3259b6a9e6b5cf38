id: ste-words
title: "Simplified Technical English: words"
weight: 0.8
budgets: { strict: 0.5, normal: 1.5 }
taste: true
recommended_for: [reference, consumer, internal]
rules:
  - id: plain-substitute
    kind: substitution
    swap:
      accomplish: do
      accomplishes: does
      assist: help
      assists: helps
      assistance: help
      attempt to: try to
      attempts to: tries to
      consequently: so
      demonstrate: show
      demonstrates: shows
      obtain: get
      obtains: gets
      possess: have
      possesses: has
      purchase a: buy a
      reside: stay
      resides: stays
      subsequently: later
      sufficient: enough
      thereafter: after that
      whereby: by which
      is able to: can
      are able to: can
      is unable to: cannot
      are unable to: cannot
      in conjunction with: with
      in accordance with: under
    unless: '\b(?:an|the|any|each|first|failed) attempts? to\b'
    fault: wordy
    skip_quoted: true
    tiers: { normal: excluded, relaxed: excluded }
    message: '"{match}" has a plainer substitute, such as "{replacement}".'
    why: >-
      Controlled English uses the most common word for each meaning, so that readers with little English can
      follow.
    fix: Use the common word.
    source: Federal Plain Language Guidelines (2011), "Use short, simple words"
    exceptions: [quotation, term-of-art]
    examples:
      - bad: Obtain a key from the console.
        good: Get a key from the console.

  - id: slang
    kind: tokens
    tokens:
      - gonna
      - wanna
      - gotta
      - kinda
      - sorta
      - dunno
      - nuke
      - nukes
      - nuked
      - borked
      - janky
      - wonky
      - hacky
      - automagically
      - gotcha
      - gotchas
      - no-brainer
      - a bunch of
      - grok
      - yolo
      - screwed up
      - sucks
    skip_quoted: true
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: '"{match}" is slang.'
    why: Slang is known to one group of readers and is in few dictionaries.
    fix: Use a standard word.
    source: Our restatement of ASD-STE100 rule 1.10
    exceptions: [quotation, proper-name]
    examples:
      - bad: This command nukes the cache.
        good: This command deletes the cache.

  - id: chat-shorthand
    kind: substitution
    swap:
      afaik: as far as I know
      afaict: as far as I can tell
      iirc: if I remember correctly
      imho: in my opinion
      fwiw: for what it is worth
      btw: by the way
      ymmv: your results may differ
      w/o: without
      pls: please
      plz: please
      thx: thanks
      tbh: to be honest
    skip_quoted: true
    message: Write "{replacement}" for "{match}".
    why: Shorthand from chat is opaque to readers who have not met it.
    fix: Write the words out.
    source: Our restatement of ASD-STE100 rule 1.10
    exceptions: [quotation, proper-name]
    examples:
      - bad: It runs w/o a network.
        good: It runs without a network.
