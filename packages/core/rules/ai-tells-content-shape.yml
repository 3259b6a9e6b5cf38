id: ai-tells-content-shape
title: Words that add no content
weight: 1.5
budgets: { strict: 0.3, normal: 0.6 }
taste: true
recommended_for: [reference, consumer, internal, change-comms, informal]
fragments:
  rest: '[^.!?,;]{0,60}\b'
  praise: "powerful|flexible|robust|scalable|seamless|intuitive|elegant|efficient|reliable|modern|innovative|comprehensive|versatile|dynamic|vibrant|engaging|user-friendly|fast|secure|simple|lightweight|maintainable|extensible|performant|clean|beautiful|smart|intelligent"
rules:
  - id: trailing-significance
    kind: pattern
    pattern:
      - ", (?<mark>(?:thereby |thus |further )?(?:underscoring|showcasing|cementing|solidifying|symboli[sz]ing) {{rest}})"
      - ', (?<mark>(?:thereby |thus |further )?(?:highlighting|emphasi[sz]ing|reflecting|demonstrating|illustrating|signall?ing|reinforcing) (?:[\w''-]{1,20} ){0,3}?(?:importance|need|growing|broader|role|commitment|power|significance|value|potential|shift|versatility|flexibility|dedication|impact|strength|relevance|ongoing|enduring|challenges|complexity|interplay|how (?:important|much))\b{{rest}})'
      - ', (?<mark>(?:thereby |thus |ultimately )?(?:fostering|paving the way|contributing to (?:the|its|a)|marking an? (?:new|significant|major|pivotal|turning|shift|milestone)|setting the stage)\b{{rest}})'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" comments on the fact before it.'
    why: >-
      A trailing -ing clause tells the reader what the fact is supposed to show, and adds no fact of its
      own.
    fix: End the sentence at the comma.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Downloads doubled, highlighting the growing demand for the tool.
        good: Downloads doubled in March.

  - id: trailing-benefit
    kind: pattern
    pattern:
      - ", (?<mark>(?:thereby |thus )?(?:ensuring|enabling|providing|offering|delivering|enhancing|improving|allowing(?: for)?|promoting|facilitating|streamlining|maximi[sz]ing|empowering) (?:[a-z-]{1,15} ){0,2}?(?:seamless|smooth|optimal|better|greater|robust|efficient|consisten|reliab|flexib|comprehensive|maximum|easy|easier|powerful|improved|enhanced|overall|scalab|maintainab|productivity|efficiency|user experience){{rest}})"
      - ', (?<mark>making (?:it|them) (?:an? )?(?:ideal|perfect|excellent|great|powerful|invaluable|essential|easier than ever)\b{{rest}})'
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    fault: stock-words
    message: '"{match}" tacks a vague benefit onto the sentence.'
    why: >-
      A trailing -ing clause claims a general benefit, such as ease or reliability, that the sentence does
      not measure or explain.
    fix: End the sentence at the comma, or state the effect that can be checked.
    source: Reinhart and others, "Do LLMs write like humans?" (PNAS, 2025)
    exceptions: [quotation, deliberate]
    examples:
      - bad: The proxy retries each call, ensuring a seamless experience.
        good: The proxy retries each call twice.

  - id: trailing-participle-habit
    kind: pattern
    pattern: ', (?<mark>(?:ensuring|enabling|providing|allowing|offering|eliminating|preventing|reducing|avoiding|preserving|keeping|giving) [^.!?,;]{3,90})(?=\.|$)'
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    min_hits: 3
    fault: stock-words
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: '"{match}" is one of several -ing clauses hung on the end of a sentence.'
    why: >-
      The document repeatedly hangs a result on a finished sentence with an -ing clause, which hides who or
      what brings the result about.
    fix: Make the result a sentence with a subject, or cut it.
    source: Reinhart and others, "Do LLMs write like humans?" (PNAS, 2025)
    exceptions: [quotation, deliberate]
    examples:
      - bad: It caches pages, reducing load. It signs them, preventing edits. It logs, enabling audits.
        good: It caches pages, so the server does less. It signs them too.

  - id: copula-dodge
    kind: pattern
    pattern:
      - '\b(?:serves as (?:an?|the)|stands as an?)\b(?<!\b(?:also|that|which) serves as \w{1,3})'
      - '\bboasts? (?:an?|over|more than|\d)'
      - '\brepresents an? (?:significant|major|fundamental|key|paradigm|new era|shift|breakthrough)\b'
    skip_quoted: true
    fault: stock-words
    tiers: { normal: advisory }
    message: '"{match}" avoids a plain "is" or "has".'
    why: '"Serves as", "stands as" and "boasts" are ceremonial forms of "is" and "has".'
    fix: Write "is" or "has".
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The file serves as the entry point.
        good: The file is the entry point.

  - id: pseudo-count
    kind: pattern
    pattern:
      - '\b(?:a |an )?(?:wide|broad|vast|diverse|rich) (?:range|array|variety|spectrum|selection|set) of\b'
      - '\b(?:countless|a (?:multitude|wealth|whole host) of)\b'
    skip_quoted: true
    fault: stock-words
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: '"{match}" sounds like a count and gives none.'
    why: The phrase claims a large number or breadth and gives the reader no figure or bounds.
    fix: Give the number, or name the items.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: It supports a wide range of formats.
        good: It supports 12 formats.

  - id: and-much-more
    kind: pattern
    pattern:
      - '\band (?:so |much |many |lots ){1,2}more(?=[.!)]|$)'
      - '\band (?:more!|beyond[.!]|everything in between)'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" pads a list with a promise.'
    why: The list ends by promising more items that it does not name, to seem longer than it is.
    fix: Name the rest, or link to the full list.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: It does search, sync and much more.
        good: It does search and sync.

  - id: adjective-spray
    kind: pattern
    pattern:
      - '\b{{praise}}, (?:and )?{{praise}}\b(?:,? and [a-z-]{3,20})?'
      - '\b(?:powerful|robust|elegant|intuitive|seamless) (?:and|yet) {{praise}}\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" piles up words of praise.'
    why: Approving adjectives in a row read as advertising, and none of them can be checked.
    fix: Keep one and support it with a fact.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: It is a powerful, flexible and intuitive tool.
        good: It is a tool with 12 output formats.

  - id: plays-a-role
    kind: pattern
    pattern: '\bplay(?:s|ed|ing)? an? (?:\w{3,14} )?(?:crucial|vital|key|pivotal|critical|significant|important|central|essential|major|integral) (?:role|part)\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" says that something matters without saying what it does.'
    why: '"Plays a key role" asserts importance and leaves out the action.'
    fix: Say what it does.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The cache plays a crucial role in the design.
        good: The cache answers nine reads in ten.

  - id: legacy-claim
    kind: pattern
    pattern: '\b(?:a (?:true |living )?testament to|(?:enduring|lasting) (?:legacy|impact|appeal)|indelible mark|(?:pivotal|watershed|defining) moment|(?:underscores?|highlights?) the (?:importance|significance|need for)|reflects? (?:a )?broader|cannot be overstated|speaks volumes)\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" inflates a fact into a sign of something greater.'
    why: The phrase assigns historic or symbolic weight to a fact and gives no evidence for it.
    fix: State the fact and stop.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The release is a testament to the team.
        good: The team closed 80 issues for the release.

  - id: key-insight-filler
    kind: pattern
    pattern:
      - '\b(?:valuable|actionable|deep|meaningful|powerful|rich) insights?\b'
      - '\b(?:meaningful (?:impact|results|change)|tangible (?:results|benefits)|informed decisions|drive (?:growth|innovation|success|results|value))\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" names a benefit that has no content.'
    why: The phrase promises a business benefit that could be claimed for anything.
    fix: Say what the reader learns or gets.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The report gives valuable insights.
        good: The report lists the ten slowest queries.

  - id: empty-purpose
    kind: pattern
    pattern:
      - '\bfor (?:optimal|maximum|better|improved|enhanced) (?:performance|results|efficiency|flexibility|reliability|experience|maintainability|productivity|usability)\b'
      - '\bto ensure (?:optimal|smooth|seamless|proper|maximum|high) \w{3,20}'
    skip_quoted: true
    fault: stock-words
    tiers: { normal: advisory }
    message: '"{match}" gives a purpose that fits any advice.'
    why: A stock purpose such as "for optimal performance" does not say what improves or by how much.
    fix: Name the effect, or cut the phrase.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Use an SSD for optimal performance.
        good: Use an SSD, which halves the restore time.

  - id: empty-qualifier
    kind: pattern
    pattern:
      - '(?<=^|: )(?:use|implement|add|set|ensure|include|provide|configure|choose|write|follow) (?<mark>proper|appropriate|meaningful|sensible|suitable|adequate)\b'
      - '\b(?:handle|handles) (?:\w{3,15} ){1,2}(?<mark>gracefully|appropriately|properly)$'
    skip_quoted: true
    scope: [list-item]
    fault: stock-words
    tiers: { strict: advisory, normal: advisory, relaxed: excluded }
    message: '"{match}" leaves the advice empty.'
    why: The advice says to do the "proper" or "appropriate" thing and does not say what that is.
    fix: Give the value, the method or the test.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: "- Set appropriate timeouts"
        good: "- Set a timeout of 30 seconds"

  - id: keyword-lists
    kind: structure
    check: keyword-list
    min_hits: 3
    tiers: { strict: advisory, normal: advisory, relaxed: excluded }
    message: These {count} bullets name topics and say nothing about them.
    why: >-
      The document has many lists of bare phrases of a few words each. They name topics with no sentence,
      value or example that a reader could act on.
    fix: Write what the reader needs to know about each, or cut the list.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          Goals:

          - Error handling
          - Clean code
          - Good tests

          Risks:

          - Slow builds
          - Old tools
          - Flaky tests

          Plans:

          - Better logs
          - More checks
          - New docs
        good: The client retries twice and then reports the last error.

  - id: gloss-of-benefit
    kind: pattern
    pattern: 'this (?:approach |design |setup |architecture |configuration |pattern |structure |system )?(?:ensures|provides|enables)\b'
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    min_hits: 2
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" is one of several sentences that praise the one before.'
    why: >-
      The document repeatedly follows a statement with "This ensures" or "This provides", a reflex that
      advertises the benefit of what was just said.
    fix: Keep it only where the effect would surprise the reader.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Files are signed. This ensures security. Logs rotate. This provides stability.
        good: Files are signed. Logs rotate each day.

  - id: restated-point
    kind: judgement
    pack: substance
    severity: suggestion
    brief: says again what was just said, and adds no detail
    question: >-
      Does a sentence or clause say again, in other words, what the same or the previous passage has just
      said?
    not_a_fault: >-
      A sentence that adds any detail, contrast or example, a precise form of a loose statement, or a
      warning repeated where the reader acts.
    why: The reader looks for a new point and finds the old one.
    fix: Keep the better of the two.
    source: Chakrabarty, Laban and Wu, the LAMP corpus of professional edits (arXiv:2409.14509)
    exceptions: [quotation, deliberate]
    examples:
      - bad: The key is never stored. In other words, we do not keep the key.
        good: The key is never stored. If you lose it, make a new one.

  - id: closing-epigram
    kind: judgement
    pack: tells
    severity: suggestion
    brief: ends on a maxim that adds no fact
    question: >-
      Does a passage end on a maxim or a quotable line that generalises what was said, and adds no fact?
    not_a_fault: A short closing rule or instruction that the reader can act on.
    why: The line is there to sound wise.
    fix: End on the last fact.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: After all, a system is only as strong as its weakest assumption.
        good: Never reuse a nonce.

  - id: empty-analysis
    kind: judgement
    pack: substance
    brief: an uncheckable comment on what a fact highlights or ensures
    question: >-
      Is a fact followed by a comment on what it highlights, reflects, ensures or underscores, in abstract
      terms that nobody could check?
    not_a_fault: A trailing clause that gives a concrete result.
    why: It imitates analysis and makes no claim.
    fix: Cut the comment, or give the concrete result.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The job runs hourly, reflecting a broader commitment to reliability.
        good: The job runs hourly, so a report is at most 60 minutes old.

  - id: generic-benefit
    kind: judgement
    pack: substance
    severity: suggestion
    brief: a benefit that would fit any product
    question: >-
      Is a benefit claimed in words that would fit any product or change, such as better performance,
      maintainability or developer experience, with no word on what or how much?
    not_a_fault: A benefit with its mechanism, measure or example in the same sentence or item.
    why: The reader learns nothing about this thing in particular.
    fix: Say what gets better and by how much, or cut it.
    source: Chakrabarty, Laban and Wu, the LAMP corpus of professional edits (arXiv:2409.14509)
    exceptions: [quotation, deliberate]
    examples:
      - bad: This design improves flexibility, scalability and maintainability.
        good: This design lets you add a store without changing the callers.

  - id: unasked-rationale
    kind: judgement
    pack: substance
    severity: suggestion
    brief: justifies what nobody would question
    question: >-
      Does the text justify something that no reader would question, with a reason that everyone knows?
    not_a_fault: >-
      A reason that helps the reader decide, or that warns of a result that they would not expect.
    why: An obvious reason costs time and talks down to the reader.
    fix: Cut the reason.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Write tests, because tests help to catch bugs.
        good: Run the tests serially, because they share one database.

  - id: label-echo
    kind: judgement
    pack: substance
    severity: suggestion
    brief: a description that only repeats its label
    question: >-
      Does the text after a label, or the description in a table row, only repeat the label in more words?
    not_a_fault: >-
      A description that adds a value, a limit, an example or a behaviour. A link followed by what its page
      covers.
    why: The item takes a line and says no more than its label.
    fix: Give a fact, or keep only the label.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Error handling: Handles errors properly."
        good: "Error handling: A failed row is retried twice and then logged."

  - id: truism
    kind: judgement
    pack: substance
    severity: suggestion
    brief: advice that is true of any project
    question: >-
      Is this advice or a statement so general that it is true of any project, and gives this reader nothing
      to do?
    not_a_fault: Advice that names a specific tool, setting, value or step.
    why: The reader already knows it.
    fix: Make it specific to the subject, or cut it.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Follow best practices and monitor your system regularly.
        good: Alert when the queue holds more than 10,000 jobs.

  - id: promise-as-fact
    kind: judgement
    pack: substance
    brief: a hope or an overclaim stated as certain
    question: >-
      Is a hoped-for result stated as certain, such as that something guarantees, eliminates or always
      prevents a problem, when what is described cannot make that so?
    not_a_fault: >-
      A guarantee that follows from the mechanism described, or a statement of what a design is for.
    why: The reader will rely on it.
    fix: Say what the mechanism does, and its limit.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The linter ensures that your code is free of bugs.
        good: The unique index ensures that no two rows share an id.

  - id: ornate-abstraction
    kind: judgement
    pack: substance
    brief: sounds deep and shows nothing
    question: >-
      Does ornate or abstract wording stand where a concrete detail should, so that the phrase sounds deep
      and shows nothing?
    not_a_fault: An image that makes a specific thing easier to see.
    why: The reader gets a mood in place of a meaning.
    fix: Give the concrete detail, or cut the phrase.
    source: Chakrabarty, Laban and Wu, the LAMP corpus of professional edits (arXiv:2409.14509)
    exceptions: [quotation, deliberate]
    examples:
      - bad: The room held a tapestry of unspoken longings and quiet truths.
        good: Nobody in the room mentioned the letter.

  - id: diluted-point
    kind: judgement
    pack: document
    severity: suggestion
    brief: a later section repeats an earlier one (not a summary or warning)
    level: document
    question: Is one point made again in a later section, with nothing added? Quote the later place.
    not_a_fault: >-
      A summary at the top, a warning repeated where the reader acts, or reference entries that must each
      stand alone.
    why: The reader cannot tell the repeat from a new point.
    fix: Make the point once.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          Sync is automatic.

          ## Benefits

          You never need to sync by hand.
        good: |-
          Sync is automatic.

          ## Limits

          Sync pauses on a metered connection.

  - id: padded-section
    kind: judgement
    pack: document
    brief: a whole section or list that the reader does not need
    level: document
    question: >-
      Is a whole section there only because a template has one, such as benefits, best practices or future
      work, with nothing specific in it? Quote its first line of content.
    not_a_fault: A short section with at least one specific fact, link or instruction.
    why: The reader must read it to learn that it is empty.
    fix: Cut the section.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          ## Security

          Security is a top priority and we follow industry standards.
        good: |-
          ## Security

          Tokens expire after 15 minutes.

  - id: shifting-names
    kind: judgement
    pack: document
    brief: one thing under several names or spellings
    level: document
    question: >-
      Is one thing called by several names, so that a reader could take them for different things? Quote the
      name that departs.
    not_a_fault: A short form after the full name, a pronoun, or names for things that do differ.
    why: In technical prose a new name signals a new thing.
    fix: Choose one name and keep it.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Start the worker. The agent then polls, and the runner logs each job.
        good: Start the worker. The worker then polls and logs each job.
