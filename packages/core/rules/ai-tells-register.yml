id: ai-tells-register
title: Staged tone
weight: 1.5
budgets: { strict: 0.2, normal: 0.4 }
taste: true
recommended_for: [reference, consumer, internal, change-comms, informal]
rules:
  - id: staged-candour
    kind: pattern
    pattern:
      - "(?:honestly|frankly|truthfully|candidly)[,?]"
      - '(?:to be (?:perfectly |completely |totally |brutally )?(?:honest|frank|blunt)|let(?:''s| me) be (?:honest|real|clear|frank|blunt)|let''s face it|let me level with you|i(?:''ll| will) be (?:honest|blunt)|real talk|truth be told|make no mistake|i''m not going to lie|the (?:honest|uncomfortable|hard|simple) (?:truth|answer) is)\b'
    at: sentence-start
    skip_quoted: true
    message: '"{match}" performs honesty.'
    why: >-
      Announcing candour adds nothing to the claim, and implies that the rest of the text was less honest.
    fix: Cut it.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Let's be honest, the build is slow.
        good: The build takes 14 minutes.

  - id: flattery
    kind: pattern
    pattern:
      - '\b(?:great|excellent|fantastic|wonderful|brilliant) (?:question|point|catch|observation)[!.,]'
      - '\byou(?:''re| are) (?:absolutely|completely|totally) (?:right|correct)\b'
      - '\bwhat a (?:great|fantastic|wonderful|thoughtful) (?:question|idea)\b'
    skip_quoted: true
    message: '"{match}" flatters the reader.'
    why: Praise for the reader's question or opinion fills the place of an answer.
    fix: Cut it and answer.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Great question! The limit is 500.
        good: The limit is 500.

  - id: worth-noting
    kind: pattern
    pattern:
      - '\bit(?:''s| is) (?:also )?(?:worth (?:noting|mentioning|highlighting|emphasi[sz]ing|pointing out|remembering)|(?:important|crucial|essential) to (?:note|mention|highlight|emphasi[sz]e|recogni[sz]e))\b'
      - '\bit (?:should be noted|bears (?:mentioning|repeating))\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" delays the statement.'
    why: >-
      The phrase says that a statement deserves to be made before making it. The sentence means the same
      without it.
    fix: Cut it and start with the statement.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: It's worth noting that the cache is optional.
        good: The cache is optional.

  - id: significance-adverb
    kind: pattern
    pattern: "(?:crucially|importantly|notably|interestingly|remarkably|critically|fundamentally|ultimately),"
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" tells the reader what to think of the sentence.'
    why: An opening adverb rates the sentence as important or interesting in place of showing why.
    fix: Cut it.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Crucially, the lock is released first.
        good: The lock is released first.

  - id: stacked-transition
    kind: pattern
    pattern: "(?:moreover|furthermore|additionally|what's more),"
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    min_hits: 3
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" is one of several formal words for "also".'
    why: >-
      The document keeps opening sentences with a formal word for "also", which only says that another
      sentence follows.
    fix: Cut it, or say how the two points relate.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Moreover, it logs. Furthermore, it retries. Additionally, it caches.
        good: It logs, retries and caches.

  - id: analysis-filler
    kind: pattern
    pattern:
      - '\bat (?:its|their) (?:very )?(?:core|heart),'
      - '\b(?:when it comes to|in the (?:realm|world) of|in the grand scheme of things|the fact of the matter is|a (?:nuanced|deeper) understanding of|on a deeper level)\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" sounds like analysis and holds none.'
    why: The phrase is a wind-up that frames the topic. The sentence says the same without it.
    fix: Start with the subject.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: At its core, the tool is a parser.
        good: The tool is a parser.

  - id: empty-intensifier
    kind: pattern
    pattern: '\b(?:truly|genuinely|incredibly|remarkably|profoundly|undeniably|insanely|amazingly|exceptionally|absolutely) (?:powerful|useful|important|unique|remarkable|innovative|valuable|fast|easy|simple|flexible|amazing|essential|critical|crucial|interesting|helpful|effective|transformative|special|exciting|impressive|good|great|hard|difficult)\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" adds force and no information.'
    why: An intensifier on a word of opinion asks for belief in place of giving a fact or a measure.
    fix: Cut the intensifier, or give the measure.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The parser is incredibly fast.
        good: The parser reads 40 MB a second.

  - id: sincerity-adverb
    kind: tokens
    tokens: [actually, genuinely, truly]
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    min_hits: 3
    fault: stock-words
    tiers: { strict: advisory, normal: advisory, relaxed: excluded }
    message: '"{match}" is one of several words of insistence.'
    why: >-
      The document keeps insisting that things are "actually" or "truly" so, where nobody has doubted it and
      the sentence means the same without the word.
    fix: Cut it, unless it corrects a stated belief.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: It actually works. It actually scales. It genuinely helps.
        good: It works for 500 users.

  - id: merit-idiom
    kind: pattern
    pattern:
      - '\b(?:earns?|earned|earning) (?:its|their) (?:keep|place)\b'
      - '\b(?:pulls?|pulling|punch(?:es|ing)? above) (?:its|their) (?:own )?weight\b'
      - '\b(?:pays? for (?:itself|themselves)|pays? dividends|worth (?:its|their) (?:salt|weight in gold)|(?:does|doing|do) (?:the real|a lot of) work here|stands? the test of time)\b'
    skip_quoted: true
    message: '"{match}" awards merit with an idiom.'
    why: The idiom says that something is worthwhile without saying what it gives or costs.
    fix: Name the gain.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The index earns its keep.
        good: The index cuts a lookup from 2 s to 5 ms.

  - id: urgency
    kind: pattern
    pattern: '\b(?:now more than ever|more (?:important|critical|crucial|relevant) than ever|(?:has|have) never been more (?:important|critical|crucial|urgent)|before it''s too late|the time (?:to act )?is now|can(?:not|''t) afford to (?:ignore|wait|miss)|the stakes (?:have never been|couldn''t be) higher|don''t (?:get left behind|miss out)|is no longer optional)\b'
    skip_quoted: true
    message: '"{match}" invents urgency.'
    why: The phrase presses the reader to act and names no deadline or consequence.
    fix: Give the date or the consequence, or cut it.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Backups are more important than ever.
        good: Without a backup, a failed disk loses a day of orders.

  - id: scene-setting
    kind: pattern
    pattern:
      - '\bin (?:today''s|an? (?:increasingly|rapidly|ever)[ -]?|the (?:modern|ever-\w{4,10}|fast-paced|rapidly \w{4,10}))[a-z, -]{0,40}? (?:world|landscape|age|era|environment|economy|climate)\b'
      - '\bin (?:an (?:era|age)|a world) (?:where|of|when|defined by)\b'
      - '\bin (?:the|this) digital (?:age|era)\b'
      - '\bas technology continues to (?:evolve|advance)\b'
    skip_quoted: true
    fault: stock-words
    message: '"{match}" sets a scene that fits any subject.'
    why: A remark about the changing times could open any text and says nothing about this one.
    fix: Start with the subject.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: In today's fast-paced world, teams need quick builds.
        good: Our builds take 14 minutes.

  - id: model-vocabulary
    kind: tokens
    tokens:
      [
        delve,
        delves,
        delved,
        delving,
        tapestry,
        multifaceted,
        intricacies,
        interplay,
        meticulous,
        meticulously,
        garner,
        garners,
        garnered,
        bolster,
        bolsters,
        bolstered,
        bolstering,
        ever-evolving,
        ever-changing,
        pivotal,
        paramount,
        myriad,
        plethora,
        embark on,
        embarks on,
        embarking on,
        commendable,
        unwavering,
        indelible,
        synergy,
        synergies,
      ]
    skip_quoted: true
    fault: stock-words
    message: '"{match}" is a showy word where a plain one would do.'
    why: The word is chosen to sound learned. A plain word says the same, or the sentence needs none.
    fix: Use the plain word, such as "study", "many", "careful" or "main".
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: We delve into the intricacies of the parser.
        good: We explain how the parser works.

  - id: template-words
    kind: pattern
    pattern: '\b(?:delv(?:e|es|ed|ing)|tapestry|testament|leverag(?:e|es|ed|ing)|seamless(?:ly)?|robust|game[- ]chang(?:er|ers|ing)|unlock(?:s|ing)?|unleash(?:es|ing)?|elevat(?:e|es|ing)|empower(?:s|ing)?|supercharg(?:e|es|ed|ing)|cutting-edge|transformative|revolutioni[sz](?:e|es|ing)|synerg(?:y|ies)|paradigm|landscape|realm|pivotal|holistic|multifaceted|ever-evolving|fast-paced|deep dive)\b'
    skip_quoted: true
    fault: stock-words
    tiers: { strict: excluded, normal: excluded, relaxed: excluded, cadence: enforced }
    penalty: { flag: soft, each: 8, max: 32 }
    message: '"{match}" is a template word.'
    why: The word turns up in generated posts on every subject, and says little about any of them.
    fix: Use the plain word, or give the fact.
    source: prosevet's cadence profile
    exceptions: [quotation, deliberate]
    examples:
      - bad: We leverage a robust queue.
        good: We use a queue that survives a restart.

  - id: therapy-voice
    kind: pattern
    pattern: '\b(?:you(?:''re| are) not (?:alone|imagining (?:it|things)|broken)|and that''s (?:okay|ok|perfectly fine)|(?:it''s|it is) (?:okay|ok) to feel|your feelings are valid|give yourself (?:permission|grace)|take a deep breath|sit with (?:that|this)|you''ve got this)(?=[.!,]| to | for |$)'
    skip_quoted: true
    message: '"{match}" comforts a reader who did not ask for it.'
    why: The text guesses at the reader's feelings and soothes them in place of helping.
    fix: Cut it.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: If the build confuses you, you're not alone.
        good: The build has three stages.

  - id: excitement
    kind: pattern
    pattern: '\b(?:we(?:''re| are)|i(?:''m| am)) (?:so |very |super |incredibly |beyond )?(?:thrilled|excited|delighted|proud|humbled) to (?:announce|share|introduce|unveil|present)\b'
    skip_quoted: true
    message: '"{match}" reports a feeling before the news.'
    why: A stock statement of excitement delays the news and tells the reader nothing.
    fix: Start with the news.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: We're thrilled to announce version 2.
        good: Version 2 is out.

  - id: both-sides-shrug
    kind: pattern
    pattern: '\b(?:there(?:''s| is) no one-size-fits-all|(?:each|both) (?:approach(?:es)?|options?) ha(?:s|ve) (?:its|their) (?:own )?(?:pros and cons|strengths and weaknesses|merits)|the truth (?:lies|is) somewhere in (?:between|the middle)|depends on your (?:specific|unique|particular) (?:needs|requirements|situation|use case))'
    skip_quoted: true
    message: '"{match}" avoids giving advice.'
    why: A stock statement that it all depends leaves the reader with no way to choose.
    fix: Say what the choice depends on.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The best store depends on your specific needs.
        good: Use the disk store above 1 GB.

  - id: even-paragraphs
    kind: structure
    check: even-paragraphs
    tiers: { normal: advisory, relaxed: excluded }
    message: "{count} paragraphs in a row are nearly the same length."
    why: Five or more paragraphs of one length suggest that each was padded or cut to fill a slot.
    fix: Give each point the room that it needs.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          The first stage reads each record from the stage before it, checks the fields that it owns,
          and writes the result to the shared log on disk.

          The second stage reads each record from the stage before it, checks the fields that it owns,
          and writes the result to the shared log on disk.

          The third stage reads each record from the stage before it, checks the fields that it owns,
          and writes the result to the shared log on disk.

          The fourth stage reads each record from the stage before it, checks the fields that it owns,
          and writes the result to the shared log on disk.

          The fifth stage reads each record from the stage before it, checks the fields that it owns,
          and writes the result to the shared log on disk.
        good: |-
          The worker reads one job.

          It writes the result to disk and then takes the next job from the queue.

  - id: performed-candour
    kind: judgement
    pack: tells
    brief: announces its own honesty
    question: Does the writer announce honesty, frankness or directness before an ordinary statement?
    not_a_fault: An admission that gives the unwelcome fact with no announcement.
    why: Announcing candour implies that the rest lacked it.
    fix: Cut the announcement.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: "I will be completely straight with you: the import is slow."
        good: The import takes 40 minutes.

  - id: invented-balance
    kind: judgement
    pack: tells
    brief: '"it depends", with no trade-off named'
    question: >-
      Does the text say that both sides have merit, or that it depends, without naming any trade-off?
    not_a_fault: A comparison that names what each choice costs and gains.
    why: It sounds fair and leaves the reader with no way to choose.
    fix: Name the trade-off, or recommend one choice.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Both approaches have their strengths, and neither is simply better.
        good: Polling is simpler, and webhooks deliver sooner.

  - id: agentless-choice
    kind: judgement
    pack: tells
    brief: a decision told as if it made itself
    question: Is a decision that people made told as if it emerged or happened by itself?
    not_a_fault: >-
      An ordinary passive about what software does, or a decision whose owner is plain from the context.
    why: The reader cannot tell who decided, or whom to ask.
    fix: Say who chose, and why.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Over time, a move to a monorepo naturally suggested itself.
        good: We moved to a monorepo to share one lockfile.

  - id: announced-significance
    kind: judgement
    pack: tells
    severity: suggestion
    brief: declares importance in place of showing it
    question: >-
      Does the text declare that something is crucial, a key insight or a turning point, in place of showing
      what follows from it?
    not_a_fault: >-
      A "Note" or "Important" label on a real caution, or importance whose reason or consequence stands in
      the same passage.
    why: A claim of importance gives the reader nothing to use.
    fix: State the consequence.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Understanding this distinction is absolutely essential to success.
        good: If you skip this step, the upgrade deletes the old keys.

  - id: cheerleading
    kind: judgement
    pack: tells
    severity: suggestion
    brief: flatters or cheers the reader
    question: Does the text flatter, congratulate or cheer on the reader, where they need information?
    not_a_fault: >-
      Thanks to contributors or readers in a place meant for it, or one plain statement of what a finished
      step produced.
    why: Praise from a manual is noise, and it talks down to the reader.
    fix: Cut it.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Great job, you are now well on your way to mastering deployments!
        good: The service now answers on port 8080.

  - id: manufactured-urgency
    kind: judgement
    pack: tells
    brief: pressure with no real deadline or risk
    question: >-
      Does the text press the reader with a changing world, or a fear of falling behind, with no real
      deadline or risk?
    not_a_fault: A real deadline or security risk.
    why: Pressure stands in for a reason.
    fix: Give the date or the risk, or cut it.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: In a landscape that moves this fast, teams that wait will be left behind.
        good: Version 1 stops working on 30 June.

  - id: borrowed-merit
    kind: judgement
    pack: tells
    brief: an idiom of merit ("earns its keep") in place of a fact
    question: >-
      Does a stock idiom of merit, such as earning its keep, pulling its weight or doing the heavy lifting,
      stand in for what a thing does?
    not_a_fault: An idiom with the plain fact beside it that makes it checkable.
    why: The idiom approves of the thing and does not describe it.
    fix: Say what it does.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: This is where the scheduler really earns its place.
        good: The scheduler moves jobs off a node before it restarts.
