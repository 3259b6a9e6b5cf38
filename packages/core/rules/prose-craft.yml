id: prose-craft
title: Everyday craft
# At normal, its warnings are plain mistakes, and those cost a page the most trust.
weight: 1.2
budgets: { strict: 0.5, normal: 0.25 }
recommended_for: [reference, consumer, internal, change-comms]
rules:
  - id: wordy-phrase
    kind: substitution
    swap:
      with regard to: about
      with regards to: about
      in regards to: about
      in regard to: about
      a large number of: many
      the majority of: most
      a majority of: most
      in the near future: soon
      in a timely manner: promptly
      in a timely fashion: promptly
      have the ability to: can
      has the capability to: can
      have the capability to: can
      in the absence of any: without
      in an effort to: to
      by virtue of: by
      on the grounds that: because
      in the vicinity of: near
      in excess of: more than
      a sufficient number of: enough
      in the majority of cases: usually
      as a means to: to
      as a means of: for
      with the exception of: except
      as to whether: whether
      at a later date: later
      at a later point in time: later
      in the amount of: for
    fault: wordy
    skip_quoted: true
    tiers: { normal: advisory }
    message: '"{match}" is wordy. Try "{replacement}".'
    why: A stock phrase takes several words to say what one says as well.
    fix: Use the short form, and adjust the sentence to fit.
    source: Federal Plain Language Guidelines (2011), "Omit unnecessary words"
    exceptions: [quotation]
    examples:
      - bad: Write to us with regard to billing.
        good: Write to us about billing.

  - id: doubled-word
    kind: substitution
    safe: true
    swap:
      the the: the
      a a: a
      an an: an
      and and: and
      or or: or
      of of: of
      to to: to
      is is: is
      are are: are
      was was: was
      were were: were
      be be: be
      been been: been
      should should: should
      would would: would
      must must: must
      by by: by
      at at: at
      into into: into
      their their: their
      your your: your
      our our: our
      which which: which
      we we: we
      they they: they
    unless: '\b(\w{1,6}) \1[-/'']|[-/](\w{1,6}) \2\b|\bwhat\b.{1,40} (?:is is|was was)\b|\b(?:[Aa] A|A a|OR or|or OR|AND and|and AND)\b|\b(?:refer\w*|listen\w*|connect\w*) to to\b'
    fault: doubled
    skip_quoted: true
    front_matter: true
    message: '"{match}" has a word twice.'
    why: The same word twice in a row is a slip of the hand.
    fix: Delete one.
    source: prosevet house style
    exceptions: [quotation, deliberate]
    examples:
      - bad: Open the the file.
        good: Open the file.
      - bad: It is easy to to miss.
        good: Add it to to-do lists.

  - id: repeated-word
    kind: structure
    check: repeated-word
    fault: doubled
    scope: [heading, paragraph, list-item, quote, comment]
    front_matter: true
    message: '"{match}" has a word twice.'
    why: The same word twice in a row is a slip of the hand.
    fix: Delete one.
    source: prosevet house style
    exceptions: [quotation, deliberate]
    examples:
      - bad: Restart the server server now.
        good: She said that that file was old.

  - id: repeated-sentence
    kind: structure
    check: repeated-sentence
    scope: [paragraph, list-item, quote]
    message: This paragraph has already said this sentence.
    why: A sentence that stands twice in one paragraph is left over from an edit.
    fix: Delete one.
    source: prosevet house style
    exceptions: [quotation, deliberate]
    examples:
      - bad: The cache is local to you. The cache is local to you.
        good: The cache is local to you.

  - id: redundant-pair
    kind: substitution
    swap:
      end result: result
      end results: results
      final outcome: outcome
      past history: history
      advance planning: planning
      added bonus: bonus
      basic fundamentals: fundamentals
      close proximity: proximity
      free gift: gift
      new innovation: innovation
      new innovations: innovations
      unexpected surprise: surprise
      consensus of opinion: consensus
      revert back: revert
      reverts back: reverts
      reverted back: reverted
      reverting back: reverting
      repeat again: repeat
      combine together: combine
      combined together: combined
      merge together: merge
      merged together: merged
      collaborate together: collaborate
      still remains: remains
      still remain: remain
      first and foremost: first
      any and all: all
      various different: various
      reason is because: reason is that
      exactly identical: identical
      completely eliminate: eliminate
      completely eliminates: eliminates
      null and void: void
      sum total: total
    unless: '-end results?\b'
    fault: wordy
    skip_quoted: true
    tiers: { normal: advisory }
    message: '"{match}" says one thing twice. Write "{replacement}".'
    why: One of the words is already contained in the other.
    fix: Keep the word that carries the meaning.
    source: Federal Plain Language Guidelines (2011), "Omit unnecessary words"
    exceptions: [quotation]
    examples:
      - bad: The end result is a smaller file.
        good: The result is a smaller file.

  - id: redundant-acronym
    kind: pattern
    pattern: '\b(?:PIN number|ATM machine|LCD display|API interface|CLI interface|GUI interface|UI interface|RAM memory|ISBN number|VIN number|NIC card|UUID identifier|SDK kit)s?\b'
    skip_quoted: true
    message: '"{match}" repeats the last word of the abbreviation.'
    why: The last letter of the abbreviation already stands for the word after it.
    fix: Drop the extra word.
    source: prosevet house style
    exceptions: [quotation]
    examples:
      - bad: Enter your PIN number.
        good: Enter your PIN.

  - id: vague-link
    kind: structure
    check: vague-link
    scope: [heading, paragraph, list-item, quote, table-cell, comment]
    tiers: { normal: advisory }
    message: '"{match}" does not say where the link goes.'
    why: >-
      Readers who skim, and those who use a screen reader, meet link text without its sentence, so it must
      name its target.
    fix: Link the name of the page or its subject.
    source: WCAG 2.2, success criteria 2.4.4 and 2.4.9 (link purpose)
    exceptions: [quotation]
    examples:
      - bad: For the options, [click here](options.md).
        good: See the [list of options](options.md).
      - bad: The options are [here](options.md).
        good: The file is here.

  - id: relative-date
    kind: pattern
    pattern:
      - '\b(?:last|next|earlier this|later this) (?:week|month|year|quarter|summer|winter|spring|autumn|monday|tuesday|wednesday|thursday|friday)\b(?<!\b(?:the|a|its|their) \w{4} \w{4,9})'
      - '\b(?:a few|a couple of|several|two|three|six) (?:days|weeks|months|years) ago\b'
      - '\b(?:as of (?:now|today|this writing)|at the time of (?:this )?writing|in the coming (?:days|weeks|months))\b(?!'')'
    unless: '\b(?:19|20)\d\d\b'
    skip_quoted: true
    tiers: { normal: advisory }
    message: '"{match}" goes stale.'
    why: >-
      The reader does not know when the text was written, so a date counted from that day tells them nothing.
    fix: Give the date or the version.
    source: Google developer documentation style guide, on timeless documentation
    exceptions: [quotation, dated-document]
    examples:
      - bad: We changed the format last month.
        good: The report covers the last month of each quarter.

  - id: ambiguous-date
    kind: pattern
    pattern: '(?<![\w/.-])(0?[1-9]|1[0-2])/(?!0?\1/)(?:0?[1-9]|1[0-2])/(?:19|20)\d\d(?![\w/])'
    skip_quoted: true
    message: '"{match}" is two different dates in two countries.'
    why: >-
      With the day and month both under 13, readers in different countries take a numeric date in different
      orders.
    fix: Name the month, or write year, month and day as in 2025-03-04.
    source: Google developer documentation style guide, on dates and times
    exceptions: [quotation]
    examples:
      - bad: Support ends on 03/04/2025.
        good: Support ends on 4 March 2025.

  - id: misspelling
    kind: substitution
    safe: true
    swap:
      teh: the
      recieve: receive
      recieves: receives
      recieved: received
      seperate: separate
      seperated: separated
      seperately: separately
      seperator: separator
      occured: occurred
      occuring: occurring
      occurence: occurrence
      occurences: occurrences
      definately: definitely
      accomodate: accommodate
      acheive: achieve
      adress: address
      arguement: argument
      begining: beginning
      compatability: compatibility
      compatable: compatible
      dependancy: dependency
      dependancies: dependencies
      enviroment: environment
      existance: existence
      existant: existent
      explicitely: explicitly
      independant: independent
      lenght: length
      neccessary: necessary
      necesary: necessary
      noticable: noticeable
      paramter: parameter
      paramters: parameters
      persistant: persistent
      prefered: preferred
      priviledge: privilege
      publically: publicly
      recomend: recommend
      refered: referred
      relevent: relevant
      retreive: retrieve
      succesful: successful
      successfull: successful
      succesfully: successfully
      sucessfully: successfully
      supercede: supersede
      threshhold: threshold
      transfered: transferred
      untill: until
      usefull: useful
      wich: which
      writting: writing
      alot: a lot
      overriden: overridden
      accross: across
      availible: available
      begginer: beginner
      dont: don't
    skip_quoted: true
    front_matter: true
    fault: spelling
    message: Write "{replacement}" for "{match}".
    why: The word is misspelled, which stops the reader and defeats a search.
    fix: Correct the spelling.
    source: prosevet house style
    exceptions: [quotation, proper-name]
    examples:
      - bad: The two logs are seperate.
        good: The two logs are separate.

  - id: typo
    kind: structure
    check: typo
    fault: spelling
    front_matter: true
    autofix: replacement
    message: '"{match}" looks like a typo for "{corrections}".'
    why: >-
      The word is on a list of known misspellings. A word that is merely unknown is never flagged, so names
      and terms need no dictionary.
    fix: Correct the spelling. If the word is a term of yours, add it to `allow` under `[vocabulary]`.
    source: The list of the package @cspell/dict-en-common-misspellings (CC-BY-SA-4.0)
    exceptions: [quotation, proper-name]
    examples:
      - bad: The reponse has a sigificant delay.
        good: The response has a significant delay.

  - id: verb-form
    kind: structure
    check: verb-form
    front_matter: true
    message: '"{match}" is the wrong form of the verb here, or a word is missing before it.'
    why: >-
      After "can", "will" or "does not" comes the plain verb, and after "can be" its participle. Any other
      form is a slip that stops the reader.
    fix: Change the form of the verb, or add "be".
    source: prosevet house style
    exceptions: [quotation]
    examples:
      - bad: The issue can reproduced on Linux.
        good: The issue can be reproduced on Linux.
      - bad: The job will creates a folder.
        good: How will nested jobs end? Empty the trash can provided by the desktop.
      - bad: The file can be remove by its owner.
        good: The file can be empty.

  - id: agreement
    kind: structure
    check: agreement
    front_matter: true
    message: '"{match}" mixes singular and plural.'
    why: The words do not agree in number, so the reader cannot tell whether one thing is meant or several.
    fix: Make both singular, or both plural.
    source: prosevet house style
    exceptions: [quotation]
    examples:
      - bad: It provide a cache.
        good: Does it provide a cache? Let it have one.
      - bad: Each components will start.
        good: Each component will start.

  - id: stray-article
    kind: pattern
    pattern: '\b(?:[Tt]he (?:an|your|our|its|their|this)|[Aa]n the|(?<=\b(?:is|with|for|in|be) )a the|[Tt]he a(?= [a-z]{3}))(?= [a-z\x1a])(?! (?:keyword|pointer|value|argument|param|binding|context|object|variable|tag|element|attribute|key|flag|option|field|column|record|and\b|or\b))'
    skip_quoted: true
    front_matter: true
    message: '"{match}" has one word too many.'
    why: Two words that each open a noun phrase stand together, so one is left over from an edit.
    fix: Delete one.
    source: prosevet house style
    exceptions: [quotation]
    examples:
      - bad: Open the your settings.
        good: Bind the this keyword.

  - id: garbled-phrase
    kind: substitution
    swap:
      could of: could have
      should of: should have
      would of: would have
      must of: must have
      irregardless: regardless
      for all intensive purposes: in effect
      one in the same: one and the same
      case and point: case in point
      per say: per se
      on accident: by accident
      in tact: intact
      mute point: moot point
      sneak peak: sneak peek
      free reign: free rein
      baited breath: bated breath
      deep-seeded: deep-seated
      make due: make do
      visa versa: vice versa
      take affect: take effect
      takes affect: takes effect
      no affect: no effect
      side affect: side effect
      side affects: side effects
      in principal: in principle
      loose data: lose data
    unless: '\bof course\b|\bof necessity\b'
    skip_quoted: true
    front_matter: true
    autofix: replacement
    message: Write "{replacement}" for "{match}".
    why: A set phrase is written as it sounds, with the wrong word in it.
    fix: Use the standard form.
    source: prosevet house style
    exceptions: [quotation]
    examples:
      - bad: The change will take affect at once.
        good: The change will take effect at once.

  - id: confused-word
    kind: pattern
    pattern:
      - '\b(?:more|less|rather|other|better|worse|faster|slower|larger|smaller|greater|fewer) (?<mark>then) (?:one|two|\d+|once|an?|that of)\b'
      - '\b(?<mark>it''s) own\b'
      - '\b(?<mark>its) (?:a|an|the|been|not (?:a|an|the|possible)|(?:possible|important|easy) to)\b(?![-/])'
      - '\b(?<mark>your) (?:a|an|the|not|going to|using (?:a|an|the))\b(?![-/])'
      - '\b(?<mark>their) (?:is|are) (?:an?|no|some|many)\b'
      - '\b(?:which|that|this|it) (?<mark>let''s) (?:you|us|the)\b'
    skip_quoted: true
    front_matter: true
    autofix: replacement
    corrections: { then: than, "it's": its, its: "it's", your: "you're", their: there, "let's": lets }
    message: '"{match}" sounds like the word that belongs here, but is another.'
    why: "A word stands in place of one that sounds the same: its and it's, then and than, your and you're."
    fix: Use the other word.
    source: prosevet house style
    exceptions: [quotation]
    examples:
      - bad: Each job has it's own folder.
        good: Each job has its own folder.

  - id: noun-for-verb
    kind: pattern
    pattern: '(?:\b(?:how|need|needs|want|wants|have|able|order|(?<!\b(?:the|an) )easy|you) to|\b(?:can|must|should|will|please|cannot)) (?<mark>setup|login|logout|backup|cleanup|lookup|shutdown|rollback|signup|workaround|checkout|startup)\b(?![-/.]\w)'
    skip_quoted: true
    front_matter: true
    autofix: replacement
    corrections:
      setup: set up
      login: log in
      logout: log out
      backup: back up
      cleanup: clean up
      lookup: look up
      shutdown: shut down
      rollback: roll back
      signup: sign up
      workaround: work around
      checkout: check out
      startup: start up
    message: '"{match}" is the noun. The verb is two words.'
    why: The one-word form is a noun, and here the sentence needs the verb, which is two words.
    fix: Split the word, as in "set up" or "log in".
    source: Google developer documentation style guide, word list
    exceptions: [quotation]
    examples:
      - bad: You need to setup the database.
        good: You need to set up the database.

  - id: wrong-article
    kind: pattern
    pattern:
      - '(?<=[a-z] )a (?:error|object|array|instance|example|issue|option|element|event|item|integer|empty|existing|external|internal|additional|argument|application|image|input|output|update|unknown|invalid|hour|API|HTTP|HTML|XML)\b(?![-''])'
      - '\b[Aa]n (?:user|unique|URL|new|single|file|function|string|value|list|test|server|request|simple|specific|different|custom)\b(?![-''])'
      - '(?<=\b(?:is|as|with|for|of|in|on|be|has|have|creates?|returns?|uses?|provides?) )a (?!eu|ewe|once|one|also|after|above|against|along|always|among|and|are|either|else|into|inside|instead|onto|over|only|equal|outside)[aeio][a-z]{2,20}[a-rt-z]\b(?<!ly|ed|ing)(?![-''/.]\w)'
      - '(?<=[a-z] |^)[Aa]n (?:[bcdgjkpqtvwyz][aeiourlh]|[flmnrs][aeiou]|s[tpc][aeiour])[a-z]{3,20}\b(?![-''/.]\w)(?<= [a-z]+)(?=.{0,80}\b(?:the|to|of|is|and|that|for|with)\b)'
    skip_quoted: true
    front_matter: true
    autofix: replacement
    corrections: { a: an, an: a }
    message: '"{match}" has the wrong article.'
    why: '"A" goes before a consonant sound and "an" before a vowel sound.'
    fix: Swap "a" and "an".
    source: Google developer documentation style guide, on articles
    exceptions: [quotation]
    examples:
      - bad: It returns a error.
        good: It returns an error.

  - id: allows-to
    kind: pattern
    pattern: '\b(?:allows|enables|(?<=\b(?:it|this|that|which|also) )permits|(?:to|will|would|can|that|which) (?:allow|enable|permit)) to (?!be\b)[a-z]{2,20}\b'
    skip_quoted: true
    front_matter: true
    message: '"{match}" does not say who can do it.'
    why: '"Allow", "enable" and "permit" need an object before "to", so the sentence is ungrammatical.'
    fix: Write "lets you", or name who is allowed.
    source: prosevet house style
    exceptions: [quotation]
    examples:
      - bad: The flag allows to skip the tests.
        good: The flag lets you skip the tests.

  - id: double-comparative
    kind: pattern
    pattern: '\b(?:more|most) (?:better|worse|easier|faster|simpler|safer|slower|harder|clearer|easiest|fastest|simplest|optimal|unique|ideal)\b(?= (?:than|to|for|way|and|solution|approach)\b|[.,])'
    skip_quoted: true
    front_matter: true
    message: '"{match}" compares twice.'
    why: The word is already a comparative or an absolute, so "more" or "most" adds only a mistake.
    fix: Drop "more" or "most", or choose a word that has degrees.
    source: prosevet house style
    exceptions: [quotation]
    examples:
      - bad: The new parser is more faster than the old one.
        good: The new parser is faster than the old one.

  - id: legalese
    kind: tokens
    tokens:
      - herein
      - hereby
      - hereinafter
      - heretofore
      - hereto
      - herewith
      - therein
      - thereto
      - whereupon
      - wherein
      - aforementioned
      - aforesaid
      - pursuant to
      - forthwith
      - insofar as
      - inasmuch as
    unless: '\b(?:licen[sc]e\w*|copyright|permission is|warrant\w+|liab\w+|granted|grants?|certif\w+)\b'
    skip_quoted: true
    tiers: { normal: advisory }
    message: '"{match}" belongs in a contract.'
    why: A word from legal drafting makes ordinary technical prose stiff and harder to read.
    fix: Use an everyday word, or name the thing.
    source: Federal Plain Language Guidelines (2011), "Avoid legal, foreign, and technical jargon"
    exceptions: [quotation, legal-text]
    examples:
      - bad: Delete the aforementioned file.
        good: Delete the lock file.

  - id: page-direction
    kind: pattern
    pattern: '\b(?:see|shown|described|mentioned|listed|noted|discussed|explained) (?:above|below)\b'
    skip_quoted: true
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: '"{match}" points by position.'
    why: '"Above" and "below" do not name their target, and fail when text is moved, excerpted or read aloud.'
    fix: Name or link the section, table or step.
    source: Google developer documentation style guide, on accessible documentation
    exceptions: [quotation]
    examples:
      - bad: Use the flags described above.
        good: Use the flags in the Options table.

  - id: optional-plural
    kind: pattern
    pattern: '\b[a-z]{3,20}\((?:s|es)\)'
    allow: ["http(s)"]
    skip_quoted: true
    tiers: { normal: excluded, relaxed: excluded }
    message: '"{match}" makes the reader choose the number.'
    why: A plural in brackets cannot be read aloud or translated, and the verb agrees with only one reading.
    fix: Use the plural, or write "one or more".
    source: Google developer documentation style guide, on plurals in parentheses
    exceptions: [quotation]
    examples:
      - bad: Select the file(s) to send.
        good: Select the files to send.

  - id: local-idiom
    kind: judgement
    pack: clarity
    brief: an idiom or slang carries the meaning
    severity: suggestion
    question: >-
      Does an idiom or slang carry the meaning, so that a reader with English as a second language would
      miss it?
    not_a_fault: >-
      An idiom that the meaning does not rest on, a common phrasal verb, or a term or common slang of the
      field.
    why: Idioms do not translate.
    fix: Use the literal words.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: If the sync goes pear-shaped, all bets are off.
        good: If the sync fails, the copies may differ.

  - id: unclear-referent
    kind: judgement
    pack: clarity
    brief: '"this" or "it" could mean two things, or nothing'
    question: >-
      Does a sentence open on "this", "that", "it" or "they" where two or more things could be meant, and
      the choice matters?
    not_a_fault: >-
      A pronoun whose referent is plain.
    why: The reader may pick the wrong thing.
    fix: Name the subject.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The proxy calls the gateway after the cache expires. It then restarts.
        good: The proxy calls the gateway. The gateway then restarts.

  - id: awkward-phrasing
    kind: judgement
    pack: clarity
    brief: clumsy or wordy phrasing, a dangling modifier, a noun stack
    question: >-
      Is a phrase so clumsy or wordy that the reader stumbles or gets the wrong meaning?
    not_a_fault: >-
      Wording that is clear at first reading, even if it is colourful. A matter of taste, or a terse list item.
    why: The reader stops to repair the sentence.
    fix: Reword it.
    source: Chakrabarty, Laban and Wu, the LAMP corpus of professional edits (arXiv:2409.14509)
    exceptions: [quotation, deliberate]
    examples:
      - bad: The option allows to the user doing of a reset.
        good: The option lets the user reset the device.

  - id: unexplained-term
    kind: judgement
    pack: document
    brief: a project term or abbreviation is never explained (quote its first use)
    level: document
    needs_author: true
    severity: suggestion
    question: >-
      Does the text rely on a project term or an abbreviation that it never explains or links, and that its
      intended reader would not know? Quote its first use.
    not_a_fault: >-
      A term that is common in the field, the name of a product or command, or a term that the context makes
      plain. Most terms in one page of a larger manual.
    why: The reader cannot look it up.
    fix: Explain it at its first use.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Send the result to the DRQ before the sweep.
        good: Send the result to the delayed retry queue (DRQ).

  - id: self-contradiction
    kind: judgement
    pack: document
    severity: error
    needs_author: true
    brief: two statements disagree
    level: document
    question: >-
      Do two statements of the text contradict each other, in a count, a value or a claim? Quote the later
      one, and name the other in your explanation.
    not_a_fault: Values for different cases, versions or examples.
    why: The reader cannot tell which to believe.
    fix: Correct the wrong one.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          There are two modes.

          The three modes are fast, safe and dry.
        good: |-
          There are three modes.

          They are fast, safe and dry.

  - id: example-mismatch
    kind: judgement
    pack: accuracy
    severity: error
    needs_author: true
    brief: prose disagrees with its code, table, list, link or sum
    question: >-
      Does the prose say one thing while its code, table, list, link or arithmetic shows another?
    not_a_fault: >-
      An example that shows one of several cases, or a figure that is plainly rounded.
    why: The reader cannot tell which of the two to trust.
    fix: Find out which is right, and change the other.
    source: prosevet's own reading of what editors mark
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Three ports are open: 80 and 443."
        good: "Two ports are open: 80 and 443."

  - id: misleading-statement
    kind: judgement
    pack: accuracy
    severity: error
    needs_author: true
    brief: a claim or instruction is wrong, illogical or outdated, or would not work as written
    question: >-
      Is a claim or an instruction wrong, illogical or outdated on its face, so that a reader who trusts it
      goes astray?
    not_a_fault: >-
      A claim about the project that only its author could check.
    why: A reader acts on what the page says.
    fix: State what is really so.
    source: prosevet's own reading of what editors mark
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Run `chmod 777` to make the key private."
        good: "Run `chmod 600` to make the key private."

  - id: grammar
    kind: judgement
    pack: language
    brief: agreement, tense, a missing or extra word, a wrong preposition, a broken sentence
    question: >-
      Is the grammar wrong: agreement, tense, a missing or extra word, a wrong preposition, or a sentence
      that does not parse?
    not_a_fault: >-
      A terse heading, list item or table cell, or a regional usage.
    why: A slip stops the reader, and costs the page their trust.
    fix: Mend the sentence with as few changes as it needs.
    source: prosevet's own reading of what editors mark
    exceptions: [quotation, deliberate]
    examples:
      - bad: "The issue can reproduced on Linux."
        good: "The issue can be reproduced on Linux."

  - id: wrong-word
    kind: judgement
    pack: language
    brief: a misspelling, a misspelled name, or the wrong word for the meaning
    question: >-
      Is a word or a name misspelled, or is it the wrong word for what is meant?
    not_a_fault: >-
      A regional spelling, or a term of the field.
    why: The reader must guess the word that was meant, and a search does not find it.
    fix: Write the word that is meant.
    source: prosevet's own reading of what editors mark
    exceptions: [quotation, deliberate]
    examples:
      - bad: "The flag has no affect on reads."
        good: "The flag has no effect on reads."

  - id: punctuation
    kind: judgement
    pack: language
    brief: a comma splice, a run-on, or a missing or stray comma, hyphen, stop or capital
    question: >-
      Is there a comma splice or a run-on, or is a comma, hyphen, full stop or capital missing or stray?
    not_a_fault: >-
      A consistent house style, or a list item with no full stop.
    why: Punctuation tells the reader which words belong together.
    fix: Add, drop or change the mark.
    source: prosevet's own reading of what editors mark
    exceptions: [quotation, deliberate]
    examples:
      - bad: "It is optional, however it helps."
        good: "It is optional, but it helps."

  - id: unclear-statement
    kind: judgement
    pack: clarity
    brief: vague or ambiguous, so the reader cannot tell what is meant
    question: >-
      Is a statement so vague or ambiguous that the reader cannot tell what is meant?
    not_a_fault: >-
      A statement that the example or sentence beside it makes plain.
    why: Two readers take two meanings from it.
    fix: Name the thing, and say what it does.
    source: prosevet's own reading of what editors mark
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Some settings work a little differently there."
        good: "On Windows, `path` takes semicolons between folders."

  - id: inconsistent-form
    kind: judgement
    pack: language
    severity: suggestion
    brief: a heading, list item, markup or voice does not match its siblings or its content
    question: >-
      Does a heading, a list item, the markup or the voice depart from its siblings, or does a heading
      misname what is under it?
    not_a_fault: >-
      A difference that marks a real difference.
    why: The reader looks for a meaning in the difference.
    fix: Give it the form of the others.
    source: prosevet's own reading of what editors mark
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Install it, configure it, and then the tests."
        good: "Install it, configure it, and run the tests."

  - id: pages-disagree
    kind: judgement
    pack: cross-document
    level: document
    severity: error
    needs_author: true
    brief: two pages disagree on a default, limit, version or name
    question: >-
      Do two pages give different values for the same default, limit, version or name?
    not_a_fault: >-
      Values for different products, versions, platforms or examples, or an entry of a changelog.
    why: A reader finds one of the two pages, and cannot know that the other exists.
    fix: Find out which is right, and change the other.
    source: prosevet's own reading of what editors mark
    exceptions: [quotation, deliberate]
    examples:
      - bad: "`timeout` defaults to 30 seconds. (Another page says 60.)"
        good: "`timeout` defaults to 60 seconds."
