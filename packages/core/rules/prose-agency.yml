id: prose-agency
title: Who does what
weight: 1
budgets: { strict: 0.5, normal: 1.5 }
taste: true
recommended_for: [reference, consumer, internal, change-comms]
fragments:
  program: "compiler|parser|server|system|code|program|script|tool|library|function|database|linter|scheduler|kernel|app|application|service|cache|build|framework|browser|api|test|module|runtime|installer|algorithm|pipeline"
  act: "analysis|assessment|evaluation|examination|inspection|installation|investigation|validation|verification|comparison|calculation|review|deletion|removal|configuration|initialization|conversion|migration|creation|modification"
rules:
  - id: software-wants
    kind: pattern
    pattern: '\b(?:the|this|our|your) {{program}} (?:really )?(?<mark>wants|wishes|hopes|hates|loves|likes|feels|believes|thinks|(?:gets|is|becomes) (?:angry|upset|unhappy|happy|sad|grumpy|mad|nervous)|(?:does not|doesn''t) (?:like|want))\b'
    skip_quoted: true
    message: '"{match}" gives software a mind.'
    why: >-
      Software has no wishes or feelings, and the figure hides the condition or behaviour that the reader
      needs.
    fix: Say what it requires, checks or does.
    source: Google developer documentation style guide, on anthropomorphism
    exceptions: [quotation]
    examples:
      - bad: The parser wants a closing brace.
        good: The parser requires a closing brace.

  - id: buried-verb
    kind: pattern
    pattern:
      - '\b(?:perform(?:s|ed|ing)?|conduct(?:s|ed|ing)?|carr(?:y|ies|ied|ying) out|undert(?:akes?|ook)) (?:an?|the) {{act}} (?:of|on|into)\b'
      - '\b(?:mak(?:es?|ing)|made) (?:an?|the) (?:determination|decision (?:to|about|on)|assumption that|recommendation (?:to|that)|adjustment to|modification to|comparison (?:of|between))\b'
      - '\b(?:provid(?:e[sd]?|ing)|giv(?:es?|ing)|gave) (?:an?|the) (?:explanation|description|indication|demonstration|illustration) of\b'
      - '\b(?:(?:comes?|came) to (?:the|a) conclusion|(?:is|are) in (?:agreement|violation|possession) (?:with|of)|(?:is|are) indicative of)\b'
    fault: wordy
    skip_quoted: true
    message: '"{match}" buries the action in a noun.'
    why: >-
      The action sits in a noun while an empty verb holds up the sentence, so it is longer and weaker than the
      plain verb.
    fix: Turn the noun back into its verb.
    source: Federal Plain Language Guidelines (2011), "Avoid hidden verbs"
    exceptions: [quotation]
    examples:
      - bad: The job performs a validation of each row.
        good: The job validates each row.

  - id: action-as-subject
    kind: pattern
    pattern: '\b{{act}} (?:of (?:[\w\x1a-]{1,40} ){1,4})?(?:is|was|are|were|will be|must be|should be|can be|has been) (?:performed|conducted|carried out|undertaken|accomplished|effected)\b'
    fault: passive
    skip_quoted: true
    tiers: { normal: advisory }
    message: '"{match}" makes the action its own subject.'
    why: >-
      The action has become a noun with an empty passive verb, so the sentence is roundabout and does not lead
      with who acts.
    fix: Make the actor the subject and the action the verb.
    source: Our restatement of ASD-STE100 rule 3.7
    exceptions: [quotation]
    examples:
      - bad: Validation of the input is performed at start.
        good: The server validates the input at start.

  - id: hidden-decider
    kind: pattern
    pattern:
      - '\bit (?:was|has been|had been) (?:decided|agreed|determined|felt|concluded|deemed|resolved)\b'
      - '\b(?:mistakes|errors|a decision|the decision|decisions) (?:was|were|has been|have been) (?:made|taken)(?=[.,;]| to\b| that\b)'
      - '\b(?:concerns|questions|objections) (?:were|have been) raised\b(?! by)'
    fault: passive
    skip_quoted: true
    message: '"{match}" does not say who.'
    why: A decision or a mistake with no owner leaves the reader with nobody to ask.
    fix: Name who did it.
    source: Federal Plain Language Guidelines (2011), "Use active voice"
    exceptions: [quotation]
    examples:
      - bad: It was decided to drop the cache.
        good: The storage team decided to drop the cache.

  - id: impersonal-advice
    kind: pattern
    pattern:
      - '\bit(?: is|''s) (?:(?:highly|strongly|generally) )?(?:recommended|advised|suggested|advisable) (?:that|to)\b'
      - '\b(?:care|caution) (?:must|should|needs to) be (?:taken|exercised)\b'
    fault: passive
    skip_quoted: true
    tiers: { normal: excluded, relaxed: excluded }
    message: '"{match}" is advice from nobody to nobody.'
    why: >-
      Impersonal advice names neither who gives it nor who must act, and leaves open whether it is a
      requirement.
    fix: Give the command, or say who recommends it and why.
    source: Federal Plain Language Guidelines (2011), "Use pronouns to speak directly to readers"
    exceptions: [quotation]
    examples:
      - bad: It is recommended that the key be rotated.
        good: Rotate the key.

  - id: generic-one
    kind: pattern
    pattern: '(?:^|(?<=[.,:;!?] )|(?<=\b(?:if|when|how|where|then) ))one (?:can|could|should|must|might|may|needs to|has to|wants to)\b(?! be\b)'
    skip_quoted: true
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: '"{match}" speaks to nobody in particular.'
    why: '"One" leaves the reader to work out whether they are the person who acts.'
    fix: Write "you", or name the role.
    source: Federal Plain Language Guidelines (2011), "Use pronouns to speak directly to readers"
    exceptions: [quotation]
    examples:
      - bad: To save time, one can skip the build.
        good: To save time, you can skip the build.

  - id: empty-subject
    kind: pattern
    pattern: '\bthere (?:is|are) (?:an?|many|several|some|two|three) (?:[\w-]{1,30} ){1,2}(?:that|which|who) (?:can|will|must|need|needs|is|are|have|has)\b'
    skip_quoted: true
    tiers: { normal: excluded, relaxed: excluded }
    message: '"{match}" delays the real subject.'
    why: '"There is" and "that" wrap a sentence which could start with its subject and lose nothing.'
    fix: Start with the subject.
    source: William Strunk, The Elements of Style (1918), "Use the active voice"
    exceptions: [quotation]
    examples:
      - bad: There are three flags that can change the output.
        good: Three flags can change the output.

  - id: software-with-feelings
    kind: judgement
    pack: tells
    brief: software given wishes or feelings
    question: Is software or data given wishes, feelings or intentions, in place of its behaviour?
    not_a_fault: >-
      Ordinary technical verbs, such as expects, listens, knows about, tries or decides. A model or an agent
      that does choose.
    why: The reader must guess the behaviour behind the personality.
    fix: Say what it does, and when.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The cache hates to let go of old entries.
        good: The parser expects UTF-8.
