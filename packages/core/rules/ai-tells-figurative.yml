id: ai-tells-figurative
title: Stock metaphors
weight: 1.5
budgets: { strict: 0.3, normal: 0.6 }
taste: true
recommended_for: [reference, consumer, internal, change-comms]
rules:
  - id: unlock-potential
    kind: pattern
    pattern:
      - '\b(?:unlock|unleash|harness)(?:e?s|ed|ing)? (?:the |its |your |their )(?:full |true |hidden )?(?:power|potential|possibilities|value|magic|creativity)\b'
      - '\b(?:unlock|unleash)(?:e?s|ed|ing)? (?:new|powerful|endless|seamless|unprecedented) \w{3,20}'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" is a stock metaphor for "use".'
    why: Nothing is locked or harnessed. The metaphor promises a gain and does not name it.
    fix: Say what the reader can do.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Unlock the full potential of your data.
        good: Query your data with SQL.

  - id: quiet-drama
    kind: pattern
    pattern:
      - '\bquietly (?:reshap|transform|chang|revolutioni[sz]|becom|kill|power|redefin|erod|win)\w{0,4}\b'
      - '\b(?:a|the) quiet (?:revolution|power|confidence|rebellion|force|magic|truth)\b'
    skip_quoted: true
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" adds drama to an ordinary change.'
    why: Calling a change "quiet" hints at a hidden story and gives no fact about it.
    fix: Cut the word, and say what changed.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Caching is quietly reshaping the web.
        good: Caches answer most requests.

  - id: booster-verb
    kind: pattern
    pattern:
      - '\b(?:supercharg|turbocharg|revolutioni[sz]|skyrocket|catapult)(?:e|es|s|ed|ing)?\b'
      - '\b(?:elevat(?:e|es|ing)|level(?:s|ing)? up|transform(?:s|ing)?) your (?:workflow|experience|business|game|productivity|writing|skills|brand|development)\b'
      - '\bto the next level(?=[.!]|$| with)'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" is an advertiser''s word for "improve".'
    why: The figure claims a dramatic improvement and does not say what gets better.
    fix: Name the change and its size.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Supercharge your builds.
        good: Builds finish in half the time.

  - id: journey-metaphor
    kind: pattern
    pattern:
      - '\bnavigat(?:e|es|ed|ing) (?:the |these |this )?(?:\w{3,14} )?(?:complexit(?:y|ies)|challenges|landscape|waters|uncertainty|nuances|maze|world of)\b'
      - '\b(?:your|our|this) (?:\w{2,14} )?journey\b'
      - '\bembark(?:s|ed|ing)? on\b'
    skip_quoted: true
    allow: [our user journey, your user journey, this user journey, your customer journey]
    fault: stock-words
    message: '"{match}" describes work as travel.'
    why: A worn metaphor of travel stands in for the task, which goes unnamed.
    fix: Name the task.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: We help you navigate the complexities of billing.
        good: We explain each line of the bill.

  - id: landscape-metaphor
    kind: pattern
    pattern:
      - '\b(?:evolving|changing|shifting|digital|competitive|modern|current|broader|technological|business|complex) landscape\b'
      - '\b(?:rich|vibrant|intricate) (?:tapestry|mosaic|fabric)\b'
      - '\b(?:a (?:beacon|symphony|treasure trove|kaleidoscope) of|the (?:very )?fabric of)\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" is scenery in place of a subject.'
    why: A worn picture stands in for a field or a collection and tells the reader nothing about it.
    fix: Name the things that you mean.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Tools change in the evolving landscape of testing.
        good: Three test runners appeared last year.

  - id: foundation-metaphor
    kind: pattern
    pattern:
      - '\b(?:the|a) (?:cornerstone|backbone|bedrock|linchpin|lifeblood|beating heart|north star|connective tissue) (?:of|for|behind)\b'
      - '\bload-bearing\b'
    unless: '\b(?:walls?|beams?|joists?|steel|concrete|timber|roof|floors?|soil|masonry|brick\w*)\b|load-bearing (?:column|capacity|structure|member)'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" says that something is important with a metaphor.'
    why: The metaphor asserts that something is central and does not say what depends on it.
    fix: Say what depends on it, or what breaks without it.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The queue is the backbone of the system.
        good: Every service sends its work through the queue.

  - id: bridge-and-pave
    kind: pattern
    pattern: '\b(?:bridg(?:e|es|ed|ing) the gap|pav(?:e|es|ed|ing) the way|open(?:s|ed|ing)? (?:up )?(?:the door|new doors|a world) (?:to|for|of)|usher(?:s|ed|ing)? in|lay(?:s|ing)? the groundwork|push(?:es|ing)? the (?:boundaries|envelope))\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" is a stock figure for progress.'
    why: A worn figure claims progress and does not say what becomes possible.
    fix: Say what can now be done.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The adapter bridges the gap between the two systems.
        good: The adapter converts one system's events to the other's.

  - id: shed-light
    kind: pattern
    pattern: '\b(?:sh(?:ed|eds|edding|ine|ines|ining) (?:a |some |new )?light on|paints? an? (?:\w{3,10} )?picture|peel(?:s|ing)? back the layers|a deep dive (?:into|on)|div(?:e|es|ing) (?:deep|deeper) into)\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" is a stock figure for "explain".'
    why: A worn figure replaces a plain word such as "explain", "show" or "details".
    fix: Use the plain word.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: This page sheds light on the parser.
        good: This page explains the parser.

  - id: weave-and-craft
    kind: pattern
    pattern: '\b(?:weav(?:e|es|ing) together|woven (?:into|throughout)|breath(?:e|es|ing) (?:new )?life into|(?:carefully|meticulously|thoughtfully|lovingly|expertly) (?:crafted|curated)|resonat(?:e|es|ed|ing) (?:deeply )?with|strikes? a chord)\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" dresses plain work as art.'
    why: >-
      A figure from art or handicraft makes an ordinary action sound refined and says less than the plain
      verb.
    fix: Use the plain verb, such as "combine", "write" or "choose".
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The guide weaves together three topics.
        good: The guide covers three topics.

  - id: foster-and-fuel
    kind: pattern
    pattern: '\b(?:foster|cultivat|nurtur|fuel|spark|ignit)(?:e|es|s|ed|ing)? (?:an? (?:\w{3,14} )?(?:culture|sense|environment|community)|innovation|collaboration|growth|creativity|trust|engagement)\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" is a stock figure for "cause".'
    why: A metaphor of growth or fire claims a good effect and names no mechanism.
    fix: Say what happens and how.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Reviews foster collaboration.
        good: In a review, two people read each change.

  - id: things-live-somewhere
    kind: pattern
    pattern: '\b(?:lives?|sits?) (?:in|inside|under|at|alongside|next to|beside)\b(?= (?:the|an?|its|their|one|your)\b| \x1a)'
    unless: '\b(?:people|who|i|we|you|they|he|she|users?|family) (?:\w{2,10} )?(?:live|sit)s?\b'
    skip_quoted: true
    scope: [paragraph, list-item, quote, table-cell]
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" gives a file or setting a home.'
    why: >-
      Files and settings do not live or sit anywhere. The figure hides whether the thing is stored, defined
      or run there.
    fix: Write "is in", "is stored in" or "is defined in".
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The schema lives in the config folder.
        good: The schema is defined in the config folder.

  - id: architecture-metaphor
    kind: pattern
    pattern: '\b(?:(?:single |the |a )source of truth|(?:public|product|command|diagnostic|runtime|formatting|user-facing) surfaces?|guardrails|the (?:whole |safety |\w{3,12} )story (?:is|for)|mental model)\b'
    skip_quoted: true
    scope: [paragraph, list-item, quote, table-cell]
    tiers: { strict: advisory, normal: advisory, relaxed: excluded }
    message: '"{match}" is an insider''s metaphor.'
    why: >-
      A fashionable metaphor stands in for a plain thing, such as the file that wins in a conflict, the
      commands, or the checks.
    fix: Name the thing.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The lockfile is the source of truth.
        good: If the two files disagree, the lockfile wins.

  - id: workshop-slang
    kind: pattern
    pattern: '\b(?:wired (?:up|into|through|to|in)|wires? (?:up|it|them)|plumb(?:ed|s) (?:through|into)|baked in(?:to)?|bolted on(?:to)?|papers? over|has landed|have landed|lands? (?:in|on)|blast radius|footguns?|escape hatch(?:es)?)\b'
    skip_quoted: true
    scope: [paragraph, list-item, quote, table-cell]
    tiers: { normal: advisory }
    message: '"{match}" is workshop slang.'
    why: >-
      A metaphor from the workshop stands in for a technical action, and a reader outside the team has to
      guess the literal meaning.
    fix: Name the action, such as "connected to", "built in" or "merged".
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The flag is wired into the parser.
        good: The parser reads the flag.

  - id: metaphor-for-mechanism
    kind: judgement
    pack: substance
    brief: a metaphor in place of what happens
    question: >-
      Does a metaphor stand in place of saying what really happens, so that the reader must translate it?
    not_a_fault: >-
      A settled term of the field, such as pipeline, handshake or garbage collection, or an analogy that
      comes with the literal account.
    why: The reader needs the mechanism to predict what the system will do.
    fix: Say what happens.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The proxy is the traffic cop that keeps the chaos at bay.
        good: The proxy sends each request to the least busy server.
