id: orwell
title: Orwell's six rules
weight: 1.5
budgets: { strict: 0.3, normal: 0.6 }
recommended_for: [reference, consumer, internal, change-comms]
fragments:
  whose: "the|a|an|my|your|his|her|its|our|their|one's"
rules:
  - id: stale-figure
    kind: pattern
    pattern:
      - '\b(?:tip of the iceberg|low[- ]hanging fruit|(?:silver|magic) bullets?|double-edged swords?|holy grail|perfect storm)\b'
      - '\b(?:elephant in the room|needle in a haystack|(?:can|cans) of worms|slippery slope|achilles''?s? heel|pandora''s box)\b'
      - '\b(?:swiss[- ]army knife|secret sauce|bread and butter|bells and whistles|nuts and bolts|smoke and mirrors)\b'
      - '\b(?:best of both worlds|icing on the cake|cherry on top|piece of cake|walk in the park|drop in the (?:ocean|bucket))\b'
      - '\b(?:level playing field|uphill battle|house of cards|recipe for disaster|blessing in disguise|wild goose chase)\b'
      - '\b(?:light at the end of the tunnel|food for thought|ballpark figure|bang for (?:the|your) buck|par for the course)\b'
      - '\b(?:swan song|hotbed of|axe to grind|grist (?:to|for) the mill|shoulder to shoulder|cut and dried|tried and true)\b'
      - '\b(?:last but not least|when push comes to shove|when all is said and done|in a nutshell|few and far between)\b'
      - '\b(?:easier said than done|the (?:whole|full) nine yards|the (?:last|final) straw|back to (?:square one|the drawing board))\b'
      - '\b(?:the devil is in the details?|a far cry from|in the same boat|on thin ice|ahead of the curve|like wildfire)\b'
      - '\b(?:at the end of the day(?=,| (?:it|we|you|the|this|what)\b)|like the plague|the writing (?:is )?on the wall)'
      - '\b(?:mov(?:e[sd]?|ing) the (?:needle|goalposts)|boil(?:s|ed|ing)? the ocean)\b'
      - '\b(?:re-?invent(?:s|ed|ing)? the wheel|(?:think(?:s|ing)?|thought) outside (?:of )?the box|rais(?:e[sd]?|ing) the bar)\b'
      - '\bhit(?:s|ting)? the (?:ground running|nail on the head)\b'
      - '\b(?:(?:bit(?:es?|ing)?|bitten) the bullet|scratch(?:es|ed|ing)? the surface|(?:toe[sd]?|toeing|tow(?:s|ed|ing)?) the line)\b'
      - '\b(?:drop(?:s|ped|ping)? the ball|jump(?:s|ed|ing)? (?:the gun|through hoops|on the bandwagon)|cut(?:s|ting)? to the chase)\b'
      - '\b(?:kick(?:s|ed|ing)? the (?:can down the road|tires|tyres)|(?:get(?:s|ting)?|got) the ball rolling|go(?:es|ing)? the extra mile)\b'
      - '\b(?:kill(?:s|ed|ing)? two birds with one stone|(?:beat|flog)(?:s|g?ing)? a dead horse|bark(?:s|ed|ing)? up the wrong tree)\b'
      - '\b(?:(?:leav(?:es?|ing)|left) no stone unturned|(?:rid(?:es?|ing)|rode|runs?) roughshod)\b'
      - '\b(?:(?:shoot(?:s|ing)?|shot) \w+sel(?:f|ves) in the foot|play(?:s|ed|ing)? into the hands of|add(?:s|ed|ing)? insult to injury)\b'
      - '\b(?:(?:get(?:s|ting)?|got) {{whose}} (?:hands dirty|feet wet|ducks in a row)|rear(?:s|ed|ing)? {{whose}} ugly head)\b'
      - '\b(?:the baby (?:out )?with the bath ?water|the cart before the horse|eggs in one basket|down (?:the|a) rabbit hole)\b'
      - '\b(?:(?:is|are|be|get|stay|stays|keep|keeps) (?:all |everyone |everybody )?on the same page)\b(?! (?:as|of)\b)'
    message: '"{match}" is a worn figure of speech.'
    why: >-
      A figure that readers have met a thousand times brings no picture to mind, and stands where the literal
      point should be.
    fix: Say the literal thing.
    source: George Orwell, "Politics and the English Language" (1946), rule i
    exceptions: [quotation]
    examples:
      - bad: These errors are the tip of the iceberg.
        good: These errors are 3 of the 40 in the log.
      - bad: We kept reinventing the wheel.
        good: The job runs at the end of the day.

  - id: long-word
    kind: substitution
    safe: true
    swap:
      utilize: use
      utilizes: uses
      utilized: used
      utilizing: using
      utilise: use
      utilises: uses
      utilised: used
      utilising: using
      commences: starts
      commenced: started
      commencing: starting
      commence: start
      whilst: while
      amongst: among
      amidst: amid
      henceforth: from now on
      endeavor to: try to
      endeavour to: try to
      endeavors to: tries to
      endeavours to: tries to
      endeavored to: tried to
      endeavoured to: tried to
      expeditiously: quickly
      remuneration: pay
    unless: '\b(?:under|over|fully|highly|heavily|\d+%)[- ]utili[sz]|\b(?:an|the|this|our) endeavou?rs? to\b'
    fault: wordy
    skip_quoted: true
    message: Write "{replacement}" for "{match}".
    why: A long or formal word stands where a short everyday one means the same.
    fix: Use the short word.
    source: George Orwell, "Politics and the English Language" (1946), rule ii
    exceptions: [quotation]
    examples:
      - bad: The worker utilizes a queue.
        good: The worker uses a queue.

  - id: pompous-word
    kind: substitution
    swap:
      ascertain: find out
      ascertains: finds out
      ascertained: found out
      ameliorate: improve
      ameliorates: improves
      effectuate: bring about
      elucidate: explain
      elucidates: explains
      necessitate: need
      necessitates: needs
      necessitated: needed
      necessitating: needing
      promulgate: publish
      promulgated: published
      disseminate: spread
      disseminated: spread
      cognizant: aware
      expedite: speed up
      expedites: speeds up
      transpire: happen
      transpired: happened
      commencement: start
      peruse: read
      utilization of: use of
      utilisation of: use of
      obviate: remove
      obviates: removes
      deleterious: harmful
      efficacious: effective
      facilitate: help
      facilitates: helps
      facilitated: helped
      facilitating: helping
    unless: '\b(?:cpu|gpu|memory|disk|resource|network|average|peak) utili[sz]ation|utili[sz]ation of \d'
    fault: wordy
    skip_quoted: true
    tiers: { normal: advisory }
    message: '"{match}" is a showy word. Try "{replacement}".'
    why: A learned word dresses up a plain statement that an everyday word would make.
    fix: Use the everyday word, and adjust the sentence to fit.
    source: George Orwell, "Politics and the English Language" (1946), on pretentious diction
    exceptions: [quotation, term-of-art]
    examples:
      - bad: Ascertain which port is open.
        good: Find out which port is open.

  - id: cuttable-words
    kind: substitution
    safe: true
    swap:
      in order to: to
      prior to: before
      subsequent to: after
      due to the fact that: because
      owing to the fact that: because
      in light of the fact that: because
      in view of the fact that: because
      despite the fact that: although
      in spite of the fact that: although
      in the event that: if
      at this point in time: now
      at the present time: now
      at this moment in time: now
      until such time as: until
      has the ability to: can
      on a daily basis: daily
      on a weekly basis: weekly
      on a monthly basis: monthly
      on a regular basis: regularly
      in close proximity to: near
      during the course of: during
      each and every: every
      the question as to whether: whether
    unless: '\b(?:put|puts|keep|keeps|kept|are|is|sorted|listed) (?:(?:the|your|these) \w+ |them |it )?in order to\b|\b(?:a|the|flat|uniform|just|immediately) prior to\b|\bin the event that (?:is|was|fired|triggered|caused)\b|\beach and every one\b|\b(?:is|are|was|were|be|been) (?:\w+ly )?(?:due|owing) to the fact\b|\b(?:must|should|can|need|have|do|does) (?:\w+ )?in order to\b'
    fault: wordy
    skip_quoted: true
    message: Write "{replacement}" for "{match}".
    why: Several words do the work of one, and cutting them changes nothing in the meaning.
    fix: Use the short form.
    source: George Orwell, "Politics and the English Language" (1946), rule iii
    exceptions: [quotation]
    examples:
      - bad: Restart the server in order to load the key.
        good: Restart the server to load the key.
      - bad: Back up the data prior to the upgrade.
        good: Put the steps in order to avoid confusion.

  - id: false-limb
    kind: pattern
    pattern:
      - '\b(?:giv(?:es?|ing|en)|gave) rise to\b'
      - '\b(?:ha(?:s|ve|d|ving) the effect of|militates? against|serv(?:e[sd]?|ing) the purpose of|exhibits? a tendency to)\b'
      - '\b(?:render(?:s|ed)? (?:it |them )?inoperative|mak(?:es?|ing) (?:itself|themselves) felt|ha(?:s|ve|d) a tendency to)\b'
      - '\b(?:mak(?:es?|ing)|made) use of\b'
      - '\b(?:tak(?:es?|ing|en)|took) into consideration\b'
    fault: wordy
    skip_quoted: true
    tiers: { normal: advisory }
    message: '"{match}" pads a simple verb.'
    why: A stock phrase of several words stands where one plain verb would do.
    fix: Use one verb, such as "cause", "use" or "consider".
    source: George Orwell, "Politics and the English Language" (1946), on verbal false limbs
    exceptions: [quotation]
    examples:
      - bad: A full disk gives rise to errors.
        good: A full disk causes errors.

  - id: foreign-phrase
    kind: substitution
    tiers: { normal: advisory }
    swap:
      inter alia: among other things
      mutatis mutandis: with the needed changes
      ceteris paribus: other things being equal
      sine qua non: requirement
      vis-a-vis: compared with
      vis-à-vis: compared with
      ipso facto: by that fact
      prima facie: at first sight
      raison d'être: purpose
      raison d'etre: purpose
      modus operandi: method
      fait accompli: settled fact
      in lieu of: instead of
      ergo: so
      en masse: all together
      ad infinitum: without end
      ad nauseam: endlessly
      de rigueur: expected
      caveat emptor: take care
      par excellence: at its best
    skip_quoted: true
    message: Write "{replacement}" for "{match}".
    why: A Latin or French phrase shuts out readers who would know the everyday English for it.
    fix: Use the English words.
    source: George Orwell, "Politics and the English Language" (1946), rule v
    exceptions: [quotation, term-of-art]
    examples:
      - bad: The tool checks, inter alia, the ports.
        good: The tool checks the ports, among other things.

  - id: office-jargon
    kind: tokens
    tokens:
      - circle back
      - circling back
      - touch base
      - touching base
      - deep-dive into
      - value-add
      - core competency
      - core competencies
      - operationalize
      - operationalise
      - operationalizing
      - incentivize
      - incentivise
      - incentivizes
      - ideate
      - ideating
      - take this offline
      - thought leadership
      - thought leader
      - mindshare
      - stakeholder buy-in
      - stakeholder alignment
      - net-net
      - run it up the flagpole
      - solutioning
      - drill down on
      - double-click on that
      - move the dial
      - peel the onion
      - synergize
      - synergise
    skip_quoted: true
    message: '"{match}" is office jargon.'
    why: Office jargon sounds busy and hides what somebody will do.
    fix: Name the action in everyday words.
    source: George Orwell, "Politics and the English Language" (1946), rule v
    exceptions: [quotation, term-of-art]
    examples:
      - bad: We will circle back on the schema.
        good: We will decide on the schema on Friday.

  - id: not-un
    kind: pattern
    pattern: '\bnot (?:entirely |altogether |wholly )?(?:un(?:common|usual|like|likely|important|reasonable|heard of|familiar|related|justifiable|justified|aware|helpful|necessary|surprising|clear|wise|able|true|interesting)|in(?:significant|considerable|frequent|frequently|conceivable|substantial|accurate|correct)|dissimilar|implausible)\b'
    skip_quoted: true
    tiers: { normal: advisory }
    message: '"{match}" denies an opposite. Say it straight.'
    why: Denying the opposite makes the reader cancel two negatives to reach a plain statement.
    fix: Use the positive word.
    source: George Orwell, "Politics and the English Language" (1946), on the "not un-" formation
    exceptions: [quotation]
    examples:
      - bad: Timeouts are not uncommon.
        good: Timeouts are common.

  - id: nothing-checkable
    kind: judgement
    pack: substance
    severity: suggestion
    brief: a sentence with no fact or instruction
    question: >-
      Does a whole paragraph or sentence hold no fact, instruction or claim that could turn out to be false?
    not_a_fault: A lead-in to a list, a greeting, or a stated goal that is specific.
    why: Words that could not be wrong tell the reader nothing.
    fix: Say the specific thing, or cut it.
    source: George Orwell, "Politics and the English Language" (1946)
    exceptions: [quotation, deliberate]
    examples:
      - bad: Modern systems face many challenges that call for thoughtful solutions.
        good: Each node keeps at most 500 connections open.

  - id: ready-made-phrase
    kind: judgement
    pack: substance
    severity: suggestion
    brief: a cliché
    question: >-
      Is a cliché or a ready-made phrase used where the writer should have chosen words for this case?
    not_a_fault: A term of the field, or a phrase that is quoted or discussed.
    why: A phrase that readers have met a thousand times shows them nothing.
    fix: Say the literal thing.
    source: George Orwell, "Politics and the English Language" (1946)
    exceptions: [quotation, deliberate]
    examples:
      - bad: When the alert fired, her heart skipped a beat and time stood still.
        good: When the alert fired, she reread it twice.
