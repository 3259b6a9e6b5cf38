id: prose-promotion
title: Sales talk
weight: 1.5
budgets: { strict: 0.3, normal: 0.6 }
taste: true
recommended_for: [reference, consumer, internal, change-comms]
rules:
  - id: best-in-class
    kind: tokens
    tokens:
      [
        best-in-class,
        best-of-breed,
        world-class,
        industry-leading,
        market-leading,
        top-notch,
        second to none,
        award-winning,
        military-grade,
        bank-grade,
        unmatched performance,
        unbeatable,
      ]
    skip_quoted: true
    fault: stock-words
    message: '"{match}" claims a rank that nobody awarded.'
    why: The phrase ranks the product above all others and cites no comparison.
    fix: Cite the comparison, or cut the claim.
    source: Google developer documentation style guide, "Avoid excessive claims"
    exceptions: [quotation, deliberate]
    examples:
      - bad: We offer best-in-class security.
        good: We encrypt each file with its own key.

  - id: one-stop-solution
    kind: pattern
    pattern: '\b(?:one-stop[- ](?:shop|solution)|all-in-one (?:solution|platform|tool)|(?:the|your) (?:ultimate|go-to|definitive) (?:guide|solution|tool|resource|platform|choice)|(?:has|with|gives you|covers|includes|provides) everything you need|(?:has|have|we''ve) (?:got )?you covered|the only [a-z ]{2,25} you(?:''ll| will) ever need)\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" promises to meet every need.'
    why: The phrase promises completeness to a reader whose needs the writer does not know.
    fix: List what it covers.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The kit has everything you need.
        good: The kit has a compiler and a debugger.

  - id: perfect-for
    kind: pattern
    pattern:
      - '\b(?:perfect|ideal) for\b(?<!\b(?:not|isn''t|than|never|always) \w{5,7} for)'
      - '\bthe (?:perfect|ideal) (?:choice|solution|tool|fit|companion)\b'
    skip_quoted: true
    fault: stock-words
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" is a catalogue phrase.'
    why: >-
      "Perfect for" and "ideal for" are sales superlatives. They overstate a plain point, that the thing
      suits a use.
    fix: Write "use it for", and give the reason.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The disk store is perfect for large teams.
        good: Use the disk store above 1 GB.

  - id: ease-claim
    kind: pattern
    pattern: '\b(?:(?:has|have) never been (?:easier|simpler|faster)|easier than ever|with (?:just )?a few (?:simple )?clicks|with ease|(?:is|it''s) a breeze|in (?:just )?(?:minutes|seconds), not|like magic|(?:super|dead|incredibly)[- ](?:easy|simple))\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" sells ease.'
    why: The phrase advertises that a task is easy, which does not help a reader who finds it hard.
    fix: Give the steps.
    source: Google developer documentation style guide, "Avoid excessive claims"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Deploying has never been easier.
        good: To deploy, push to the main branch.

  - id: brochure-word
    kind: tokens
    tokens:
      [
        nestled,
        breathtaking,
        must-visit,
        must-see,
        hidden gem,
        rich cultural heritage,
        rich history,
        vibrant,
        bustling,
        stunning,
        renowned,
        captivating,
        picturesque,
        immersive experience,
      ]
    skip_quoted: true
    fault: stock-words
    message: '"{match}" is brochure language.'
    why: The word comes from travel advertising, and admires the subject in place of describing it.
    fix: Give a detail that the reader could see.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The office is nestled in a vibrant district.
        good: The office is next to the station.

  - id: call-to-action
    kind: pattern
    pattern: '\b(?:(?:get started|sign up|try it|start (?:building|your free trial)|join us) (?:today|now)!|what are you waiting for|ready to (?:transform|take|unlock|supercharge|elevate|dive in|get started)[^.?!]{0,60}\?|join (?:thousands|millions) of)'
    skip_quoted: true
    message: '"{match}" is a sales call.'
    why: A sales call urges the reader to act and gives no information or step.
    fix: Give the first step, or cut it.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Ready to get started? Sign up today!
        good: To start, create an account.

  - id: unnamed-fans
    kind: pattern
    pattern:
      - '\b(?:trusted|loved|used) by (?:thousands|millions|countless|leading|top|developers (?:worldwide|everywhere|around the world))\b'
      - '\b(?:developers|users|teams|customers) love\b'
    skip_quoted: true
    message: '"{match}" cites admirers that it does not name.'
    why: An appeal to unnamed crowds of happy users cannot be checked.
    fix: Name users or give a sourced count.
    source: Google developer documentation style guide, "Avoid excessive claims"
    exceptions: [quotation, deliberate]
    examples:
      - bad: It is trusted by thousands of teams.
        good: The registry counts 4,100 dependent packages.

  - id: commitment-pledge
    kind: pattern
    pattern: '\b(?:(?:unwavering|deep|ongoing|steadfast|strong) commitment to|(?:commitment|committed|dedicated) to (?:excellence|innovation|quality|delivering|empowering)|we(?:''re| are) passionate about|we pride ourselves)\b'
    skip_quoted: true
    message: '"{match}" is a corporate pledge.'
    why: A statement of devotion commits the writer to nothing that a reader could hold them to.
    fix: Say what you do.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: We are committed to excellence.
        good: We answer each report within two days.

  - id: focus-on-what-matters
    kind: pattern
    pattern: '\b(?:focus on what (?:really |truly )?matters|focus on what (?:you|they) do best|so you don''t have to|peace of mind|(?:tailored|customi[sz]ed) to (?:meet )?your (?:unique |specific )?needs|designed with [a-z ]{3,30} in mind)\b'
    skip_quoted: true
    message: '"{match}" is a stock sales promise.'
    why: The promise appears in advertisements for every kind of product, and says nothing about this one.
    fix: Say which work it takes over.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: It handles billing so you can focus on what matters.
        good: It sends the invoices and the reminders.

  - id: absolute-guarantee
    kind: pattern
    pattern: '\b(?:100% (?:secure|safe|reliable|accurate)|(?:completely|totally|perfectly) secure|unhackable|infinitely scalable|future-proof (?:solution|architecture|design|your)|zero[- ]risk)\b'
    unless: '\b(?:not|no|nothing|never|isn''t|cannot|can''t)\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" is a guarantee that nobody can keep.'
    why: One incident would prove an absolute claim of safety or scale false.
    fix: Say what it protects against, and its limits.
    source: Google developer documentation style guide, "Avoid excessive claims"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Your data is 100% secure.
        good: Your data is encrypted on disk.

  - id: uncheckable-sales-claim
    kind: judgement
    pack: substance
    severity: suggestion
    brief: praise that nobody could check
    question: >-
      Does the text praise the product or a feature as best, effortless, powerful or the like, in a way that
      nobody could check?
    not_a_fault: >-
      A claim with a figure, an example, a comparison or a mechanism beside it.
    why: Readers discount praise, and then distrust the facts around it.
    fix: Give the fact behind the claim, or cut it.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Our engine delivers unmatched speed with none of the hassle.
        good: The engine indexes 40,000 files a second on one core.
