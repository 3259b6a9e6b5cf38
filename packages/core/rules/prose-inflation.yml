id: prose-inflation
title: Inflated wording
weight: 1.5
budgets: { strict: 0.15, normal: 0.3 }
taste: true
recommended_for: [reference, consumer, internal, change-comms, informal]
fragments:
  # Many a word of praise is a term in some field ("robust regression", "seamless pipe"), so its noun decides.
  praised: '(?: [\w\x1a-]{1,30},?){0,2} (?:(?:solution|foundation|framework|platform|system|tool|toolkit|feature|set|suite|architecture|experience|integration|transition|workflow|way|mechanism|approach|engine|interface|api|ecosystem|infrastructure|pipeline|process|application|app|service|migration|upgrade|sync|setup)s?|capabilit(?:y|ies)|library|handling|management|support|security|performance|access|collaboration|communication|deployment|scaling|tracking|testing|automation|onboarding)\b'
rules:
  - id: comprehensive
    kind: pattern
    pattern:
      - '(?<=\b(?:provid|offer|includ|contain|featur|deliver|ensur)\w{0,3} (?:a )?|(?:^|\bis )a |\b(?:this|our) )comprehensive\b(?! (?:insurance|exam|income|school|list))'
    unless: '\b(?:not|no|if|isn''t|more)\b[^.,;]{0,40}comprehensive'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" claims completeness that nobody can check.'
    why: >-
      Calling a guide, a test suite or a feature "comprehensive" is self-praise. It does not say what is
      covered, and the sentence means the same without it.
    fix: Cut the word, or say what is covered.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: This is a comprehensive guide to the cache.
        good: This guide covers the size and expiry of the cache.

  - id: comprehensive-label
    kind: tokens
    tokens: [comprehensive]
    unless: '\b(?:not|no|if|isn''t|more)\b[^.,;]{0,40}comprehensive'
    skip_quoted: true
    fault: stock-words
    allow: [comprehensive insurance, comprehensive exam, comprehensive income, comprehensive school]
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" claims completeness without saying of what.'
    why: >-
      Calling a guide, a test suite or a feature "comprehensive" is self-praise. It does not say what is
      covered, and the sentence means the same without it.
    fix: Cut the word, or say what is covered.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Add comprehensive logging.
        good: Log each request.

  - id: seamless
    kind: pattern
    pattern:
      - '\b(?:seamlessly|effortless(?:ly)?|hassle-free|flawlessly|painlessly)\b'
      - '\b(?:seamless|frictionless|painless|flawless)(?={{praised}}|,| and\b|[.!]|$)(?<!\b(?:relatively|fairly|mostly) \w{8,12})'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" promises an ease that nobody can check.'
    why: The word promises that there will be no trouble, and does not say which step the reader is spared.
    fix: Cut the word, or name the step that is not needed.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: It integrates seamlessly with your editor.
        good: It runs in your editor with no setup.

  - id: robust-and-powerful
    kind: pattern
    pattern:
      - '\b(?:robust|powerful|(?<=\ba )sophisticated)\b(?<!\b(?:more|less|as|most|too|how|not|very) \w{6,13})(?! (?:against|from|to|enough|than|in|for|regression|statistic|estimat))(?=,?{{praised}}| (?:and|yet) [a-z])'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" is praise in place of a fact.'
    why: The adjective praises the thing and does not say what it can do or withstand.
    fix: Cut the word, or give the capability.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: It has robust error handling.
        good: It retries each failed call twice.

  - id: smart-label
    kind: pattern
    pattern:
      - '\bintelligent(?:ly)?(?= [a-z])(?! (?:people|enough|and|to|as|life|readers?|beings?)\b)'
      - '\bsmart(?= (?:[a-z]{3,20} )?(?:[a-z]{3,20}(?:ing|tion|ment)s?|defaults|fallbacks?|retries|features?|algorithms?|logic|insights)\b)(?! (?:contract|pointer|card|quot|home|meter|phone|client)\w*)'
    unless: '\b(?:not|isn''t|too|so|very|be) (?:intelligent|smart)\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" credits software with a mind in place of a method.'
    why: Calling a feature "smart" or "intelligent" praises it and hides the rule that it follows.
    fix: Say how it decides.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: It uses intelligent caching.
        good: It caches the 500 most recent pages.

  - id: vague-upgrade
    kind: pattern
    pattern: '\b(?<!\b(?:be|is|are|was|been|more|not|has|have|we) )(?:enhanced|streamlined)(?= [a-z])(?! (?:by|for|with|to|in|and|or|the|an?)\b)'
    skip_quoted: true
    fault: stock-words
    tiers: { strict: advisory, normal: advisory, relaxed: excluded }
    message: '"{match}" claims an improvement and names none.'
    why: The word says that the thing is better, and does not say than what or in which way.
    fix: Cut the word, or state the difference.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: It offers enhanced logging.
        good: It logs the duration of each call.

  - id: business-verb
    kind: pattern
    pattern:
      - '\b(?:leverag(?:es|ing)|empower(?:s|ed|ing)?|streamlining|spearhead(?:s|ed|ing)?)\b'
      - '\b(?:leveraged?|streamlines)(?= (?:the|an?|your|our|their|its|this|these|existing)\b| \x1a)(?<!\b(?:the|of|financial|operating|more|no|high|some|its) \w{8,11})'
      - '(?<=^|[.:!?] |\b(?:to|can|will|we|you|they|should|that|which|and|must|also|could) )leveraged?\b(?! (?:ratios?|points?|is|was|of|buyouts?|loans?)\b|[.,])'
      - '\bstreamline(?= your)'
      - '(?<=\b(?:it|this|that|which|and) )streamlines\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" is a sales word for a plain action.'
    why: >-
      The verb is business jargon for "use", "let", "simplify" or "lead", and sounds bigger than the action
      is.
    fix: Use the plain verb.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The tool leverages a cache.
        good: The tool uses a cache.

  - id: hype-word
    kind: tokens
    tokens:
      [
        game-changer,
        game changer,
        game-changers,
        game-changing,
        groundbreaking,
        ground-breaking,
        revolutionary,
        cutting-edge,
        state-of-the-art,
        next-level,
        paradigm shift,
        transformative,
        trailblazing,
        mind-blowing,
        unparalleled,
        unrivaled,
        unrivalled,
        awe-inspiring,
      ]
    skip_quoted: true
    fault: stock-words
    message: '"{match}" is hype.'
    why: The word claims a breakthrough and gives no evidence of one.
    fix: Say what is new.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The parser is a game-changer.
        good: The parser reads a file in one pass.

  - id: speed-hype
    kind: pattern
    pattern:
      - '\b(?:blazing(?:ly)?|lightning|ultra|super|wicked|insanely)[- ](?:fast|quick)\b'
      - '\b(?:at lightning speed|in the blink of an eye|in no time)\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" claims speed and gives no figure.'
    why: A superlative of speed cannot be checked or compared.
    fix: Give the measured figure.
    source: Google developer documentation style guide, "Avoid excessive claims"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Search is blazing fast.
        good: A search takes 4 ms.

  - id: unmeasured-gain
    kind: pattern
    pattern:
      - '\b(?:significantly|dramatically|drastically|vastly|massively|greatly) (?:improv|reduc|enhanc|boost|increas|faster|better|speed)\w{0,4}\b'
      - '\b(?:significant|dramatic|massive|huge) (?:performance )?(?:improvements?|gains?|speedups?|boost|savings)\b'
    unless: '\d'
    skip_quoted: true
    fault: stock-words
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: '"{match}" claims a large gain and gives no figure.'
    why: The sentence says that a gain is large and gives no measurement.
    fix: Give the figure, or cut the word of degree.
    source: Google developer documentation style guide, "Avoid excessive claims"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The index dramatically improves search.
        good: The index cuts a search from 2 s to 5 ms.

  - id: stacked-hedge
    kind: pattern
    pattern: '\b(?:(?:may|might|could) (?:potentially|possibly|perhaps|conceivably)|(?:may|might|could) (?:arguably|somewhat)|it (?:is|seems) possible that [a-z ]{1,30} (?:may|might|could)|(?:seems?|appears?) to (?:potentially|possibly)|(?:perhaps|possibly) (?:might|may))\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" hedges twice.'
    why: Two hedges on one claim say no more than one does.
    fix: Keep one hedge.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The change could potentially slow the build.
        good: The change could slow the build.

  - id: importance-word
    kind: pattern
    pattern:
      - '\b(?:is|are) (?:absolutely )?(?<mark>crucial|vital|essential|key) (?:for|to) (?:ensuring|maintaining|achieving|building|success|understanding|any|effective)\b'
      - '\ban? (?<mark>crucial|vital|integral) (?:part|component|aspect|step|element|tool)\b'
    skip_quoted: true
    fault: stock-words
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" asserts importance in place of showing it.'
    why: The sentence says that something matters and does not say what goes wrong without it.
    fix: State the consequence.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Testing is crucial for maintaining quality.
        good: Without tests, a bad merge reaches users.

  - id: document-preamble
    kind: pattern
    pattern:
      - 'this (?:comprehensive |complete )?(?:guide|document|article|post|tutorial|report) (?:will (?:walk|guide|take|help) you|walks you|aims to|provides (?:an? )?(?:comprehensive|detailed|complete|overview|in-depth|streamlined))\b'
      - 'in this (?:article|post|blog post|guide), (?:we|i)(?:''ll| will) (?:explore|delve|dive|discuss|cover|take a look|examine)\b'
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, quote]
    fault: preamble
    message: '"{match}" describes the document in place of starting it.'
    why: A preamble that announces what the document will do repeats its title and delays the content.
    fix: Start with the first fact that the reader needs.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: This guide will walk you through the setup.
        good: The setup needs Node 20.

  - id: vague-quantity
    kind: tokens
    tokens:
      [
        numerous,
        a great deal of,
        a significant number of,
        a significant amount of,
        a substantial number of,
        tons of,
        loads of,
      ]
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    fault: stock-words
    tiers: { normal: excluded, relaxed: excluded }
    message: '"{match}" gives no amount.'
    why: The phrase says that there is much of something where the reader needs to know how much.
    fix: Give the number or a range.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The job makes numerous calls.
        good: The job makes about 400 calls.

  - id: missing-measure
    kind: judgement
    pack: substance
    brief: '"fast" or "large" where the figure is needed'
    question: >-
      Is a size, speed or gain claimed as large or small, where the reader needs the figure and none is
      given nearby?
    not_a_fault: >-
      A rough word where the amount does not matter, or where the figure is nearby or behind a link.
    why: The reader cannot tell whether it is enough for them.
    fix: Give the figure.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The new parser is dramatically faster and uses far less memory.
        good: The new parser is 3 times as fast.

  - id: empty-opener
    kind: judgement
    pack: substance
    severity: suggestion
    brief: an opening that only warms up
    question: >-
      Does a passage open with a general remark that only warms up, so that it could start at its second
      sentence?
    not_a_fault: A topic sentence that makes a claim which the passage then supports.
    why: The first sentence gets the most attention, and this one wastes it.
    fix: Cut the opener.
    source: Chakrabarty, Laban and Wu, the LAMP corpus of professional edits (arXiv:2409.14509)
    exceptions: [quotation, deliberate]
    examples:
      - bad: Configuration is an important part of any application. Set the port in the file.
        good: Set the port in the file.
