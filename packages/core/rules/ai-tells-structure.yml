id: ai-tells-structure
title: Stock rhetorical moves
weight: 1.5
budgets: { strict: 0.15, normal: 0.3 }
taste: true
recommended_for: [reference, consumer, internal, change-comms, informal]
fragments:
  clause: "[^.!?;:]"
  word: '(?<![\w\x1a])[\w\x1a]{1,60}'
  rest: '[^.!?;:,]{0,60}\b'
  subject: "it|this|that|they|these"
  denial: "(?:'s|'re| is| are| was| were) not| (?:is|are|was|were)n't"
  reveal: '(?:it|this|that|they)(?:''s|''re| is| are| was| were)(?! not\b| (?:also|still|possible|only|up to)\b| \w{2,20}ed\b)'
  mere: "just|only|merely|simply"
  joint: "[,;:] | ?[—–] ?| --? "
  nominal: '(?:(?:{{mere}} |really )?(?:about|an?|another|the|your|because|that)|just|merely)\b'
  virtue: "[a-z]{2,14}(?:ity|ness|ence|ance|ive|ful|able|ible|ient|less|ous|ant|ier|ility)|fast(?:er)?|simpler?|clean(?:er)?|clear(?:er)?|safer?|smart(?:er)?|better|cheap(?:er)?|easy|secure|robust|bold|strong(?:er)?|speed|trust|focus|growth|power|purpose|passion|courage|impact|innovation|inspire|empower|grow|thrive|learn"
  item: "[a-z][a-z-]{1,20}"
rules:
  - id: denial-then-reveal
    kind: pattern
    pattern:
      - '{{word}}{{denial}} {{nominal}}{{clause}}{1,70}?{{joint}}{{reveal}} (?:about|an?|the|your|because|how|what)\b{{rest}}'
      - '\b(?:{{subject}}){{denial}} [a-z-]{2,20}(?: [a-z-]{2,20})?{{joint}}{{reveal}} [a-z-]{2,20}(?: [a-z-]{2,20})?[.!]'
    unless: '^(?:if|when|unless)\b'
    skip_quoted: true
    fault: straw-man
    message: '"{match}" denies a claim that nobody made, to set up the real one.'
    why: >-
      The sentence first denies something that nobody claimed ("it is not X") so that the real point ("it is
      Y") sounds like a discovery.
    fix: State the second half alone.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: It's not a linter, it's a writing partner.
        good: It checks prose and suggests edits.
      - bad: This isn't about speed; it's about trust.
        good: If it is not a file, it is a folder.

  - id: denial-across-sentences
    kind: pattern
    pattern:
      - '{{word}}{{denial}} {{nominal}}{{clause}}{1,60}\. {{reveal}} (?:about|an?|the|your|because|how|what|that)\b{{rest}}'
      - '{{word}}{{denial}} (?!\w{1,20}ed\b|set|held|done|true|possible|null|empty)[a-z-]{2,20}(?: [a-z-]{2,20})?\. {{reveal}} [a-z-]{2,20}(?: [a-z-]{2,20})?[.!]'
      - '\b(?:goal|point|aim|job|trick|answer|idea){{denial}} to {{clause}}{1,60}(?:\. |{{joint}}){{reveal}} to \w{1,20}'
      - '{{word}}(?:{{denial}}|''m not) (?:just )?(?<verb>[a-z]{2,15}ing) {{clause}}{1,50}(?:\. |{{joint}})(?:we|you|it|they|i)(?:''re|''s|''m| are| is) \k<verb>\b'
      - '\b(?:don''t|doesn''t|do not|does not) (?<verb>need|want|sell|buy|have|lack|fail|build) {{clause}}{1,50}\. (?:you|we|they|it|people) \k<verb>s?\b'
    unless: '^(?:if|when|unless)\b'
    skip_quoted: true
    fault: straw-man
    message: '"{match}" spends one sentence on a denial to set up the next.'
    why: >-
      One sentence denies something that nobody claimed, only so that the next one can reveal the real
      point.
    fix: Cut the denial and state the point.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The problem isn't the code. It's the process.
        good: The review process causes most of the delay.
      - bad: You don't need more tools. You need a plan.
        good: The file is not signed. It was copied from a mirror.

  - id: more-than-just
    kind: pattern
    pattern:
      - '{{word}}(?: is| are| was|''s|''re) (?:so much |far |much )?more than (?:(?:just|merely|simply) (?:an?|another|about)|a mere)\b{{rest}}'
      - '{{word}}{{denial}} (?:just|merely|simply) (?:an?|another|about)\b{{rest}}'
      - '\b(?:is|are) no longer (?:just|merely|simply) (?:an?|about)\b{{rest}}'
      - '\b(?:doesn''t|don''t|does not|do not|didn''t|did not|won''t|will not) (?:just|merely) {{clause}}{1,60}?(?:{{joint}}|\. )(?:it|they|we|you) {{rest}}'
      - '\bgoes (?:far |well )?beyond (?:just|mere|simple|simply|traditional)\b'
    skip_quoted: true
    fault: straw-man
    message: '"{match}" belittles a plain description to inflate the next one.'
    why: >-
      "More than just X" and "not just an X" raise a modest view that nobody put forward, so that the
      subject seems grander.
    fix: Say what the thing is or does.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The tool is more than just a formatter.
        good: The tool formats files and sorts imports.

  - id: not-only-but-also
    kind: pattern
    pattern: '\bnot only {{clause}}{2,90}? but (?:it |they )?also\b'
    skip_quoted: true
    fault: straw-man
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" stages two facts as a climax.'
    why: '"Not only X but also Y" dresses two plain facts as a build-up, where "X and Y" says the same.'
    fix: Join the two with "and".
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: It not only parses the file but also checks it.
        good: It parses the file and checks it.

  - id: not-x-but-y
    kind: pattern
    pattern:
      - '(?<!\b(?:do|does|did|can|could|will|would|should|may|might|must|has|have|had|or|if) )(?:\bnot|\b(?:is|are|was|were)n''t) (?!yet\b)[^.!?;:,]{1,70}?(?:,| ?[—–])? ?\bbut (?!(?:it|they|we|you|i|he|she|there|this|that|if|when|not|still|can|will|may|is|are|was|has|does)\b|the \w{1,20} (?:is|are|was|were|has|can|will|still|\w{2,20}ed)\b)\w{1,30}'
      - '\b(?:{{subject}}){{denial}} {{clause}}{1,60}?(?:{{joint}}|\. ){{reveal}} \w{1,30}'
    unless: '^(?:if|when|unless)\b'
    skip_quoted: true
    fault: straw-man
    tiers: { strict: advisory, normal: excluded, relaxed: excluded, cadence: enforced }
    penalty: { flag: hard, each: 14, max: 28 }
    message: '"{match}" sets up a distinction that nobody asked for.'
    why: '"Not X, but Y" knocks down X only to make Y sound like an insight.'
    fix: State Y.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: This is not a tool, but a mindset.
        good: The server did not answer, but the client retried.

  - id: less-x-more-y
    kind: pattern
    pattern:
      - '\bless (?:about|of an?|like an?) {{clause}}{1,50}? (?:and |than |but )?more (?:about|of an?|like an?)\b'
      - '\bthe (?:real )?question {{clause}}{0,12}?(?:isn''t|is not|is no longer) (?:whether|if)\b'
      - '{{word}}{{denial}} (?:just |really )?about {{clause}}{1,60}? but (?:rather )?about\b'
      - '\bnot because {{clause}}{1,70}?(?:,|\.)? but because\b'
    skip_quoted: true
    fault: straw-man
    message: '"{match}" turns a plain claim into a reframing.'
    why: The sentence sets aside a view that nobody offered, to present its own as the deeper one.
    fix: Make the claim directly.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Testing is less about bugs and more about confidence.
        good: Tests let us change the code safely.

  - id: trailing-denial
    kind: pattern
    pattern: '(?<=[a-z)\x1a])(?<mark>(?:,| ?—| --) ?not (?!yet\b|even\b|all\b|including\b|to mention\b)[^.!?;:,()]{2,45})(?=[.;:]|$)'
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    min_hits: 2
    fault: straw-man
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: '"{match}" tacks a denial onto a finished statement.'
    why: >-
      The document repeatedly ends a statement with a tag of the form "X, not Y". As a habit it argues with
      a reader who never proposed Y.
    fix: Keep the tag only where readers would expect Y. Cut the others.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The log is a record, not a queue. The flag is a hint, not a rule.
        good: The log is a record. The flag is a hint.

  - id: negation-countdown
    kind: pattern
    tiers: { normal: advisory }
    pattern:
      - '\b(?:Not|No) [^.!?;:,]{1,30}\. (?:Not|No) [^.!?;:,]{1,30}\. (?:Just|Only|Not|No|Simply|An?(?= [a-z]{2,20}\.))\b'
      - '\b[Nn]o [a-z-]{2,20}(?: [a-z-]{2,20}){0,2}, no [a-z-]{2,20}(?: [a-z-]{2,20}){0,2}(?:[,.]| ?—| -{1,2}) ?(?:[Jj]ust|no)\b'
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    fault: straw-man
    message: '"{match}" counts off what is absent, for effect.'
    why: >-
      A drumroll of absent things ("no X, no Y, just Z") is a sales rhythm that delays what the thing is.
    fix: Say what there is. Name an absence once if the reader expects the thing.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: No servers. No config. Just results.
        good: It runs locally and needs no config.

  - id: here-is-why
    kind: pattern
    pattern: 'here(?:''s| is) why\b'
    at: sentence-start
    skip_quoted: true
    fault: teaser
    tiers: { cadence: enforced }
    penalty: { flag: hard, each: 12, max: 24 }
    message: '"{match}" promises a reason in place of giving it.'
    why: The sentence announces that a reason is coming and holds none.
    fix: Give the reason.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Here is why the cache matters.
        good: The cache saves one request a page.

  - id: teaser
    kind: pattern
    pattern:
      - "(?:but |and |now,? |so )?here(?:'s| is) (?:the (?:thing|kicker|catch|deal|twist|secret|truth|rub|problem|trick|best part|reality|key|hard part)(?=[:.,]| ?—| about)|where (?:it|things) gets?|what (?:nobody|no one|most people|(?:i|we)(?:'ve)? learned))"
      - "(?:but )?(?:wait, )?there's more[.!]"
      - "(?:but |and )?(?:the (?:best|biggest)(?: [a-z]{2,10}){0,3} is (?:still|yet) to come|that's not (?:all|even the best part)[.!:]|what (?:happens|happened|comes) next (?:is the part|will|surprised|changed))"
      - "(?:this|that) is where (?:it|things) gets? (?:interesting|tricky|good)"
      - "(?:let that sink in|plot twist:|spoiler(?: alert)?:|buckle up|you won't believe|the answer (?:may|might|will) surprise you)"
    at: sentence-start
    skip_quoted: true
    fault: teaser
    message: '"{match}" teases the point in place of making it.'
    why: >-
      A teaser builds suspense and carries no information, so the reader waits a sentence longer for the
      point.
    fix: Cut it and start with the point.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Here's the thing: the cache is cold after a restart."
        good: The cache is cold after a restart.

  - id: secret-knowledge
    kind: pattern
    pattern:
      - '\bwhat (?:nobody|no one|they don''t|most (?:people|teams|developers|guides)) (?:tells? you|talks about|mentions?|miss(?:es)?|gets? wrong|overlooks?|(?:don''t|fail to) reali[sz]e)'
      - '\bmost (?:people|teams|developers) (?:get (?:this|it) wrong|miss this|don''t reali[sz]e)'
      - '\b(?:nobody|no one)(?:''s| is) talking about\b'
    skip_quoted: true
    fault: teaser
    message: '"{match}" sells the point as a secret.'
    why: The writer claims, with no evidence, that others have missed the point, to make it seem valuable.
    fix: Make the point.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: What most people miss is that the index is optional.
        good: The index is optional.

  - id: hero-entrance
    kind: pattern
    pattern:
      - '\b(?:that(?:''s| is)|this is) (?:exactly )?where [\w\x1a-]{1,40}(?: [\w-]{1,20}){0,2} (?:comes? in(?:to play)?|shines?|steps in)(?=[.!,:]|$)'
      - '(?<=^|[.?!] )(?:Say (?:hello|goodbye) to|Look no further)\b'
    skip_quoted: true
    fault: teaser
    message: '"{match}" brings the subject on like an advertisement.'
    why: >-
      A staged entrance ("that is where X comes in") spends a sentence on presenting the subject and says
      nothing about it.
    fix: Say what the subject does.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: That's where the scheduler comes in.
        good: The scheduler spreads the jobs over the hour.

  - id: self-answered-question
    kind: pattern
    pattern:
      - '(?:and |but )?(?:the|my|our|your) (?:[a-z]{2,12} )?(?:result|catch|answer|problem|solution|reason|kicker|twist|part|difference|secret|goal|fix|payoff|verdict|outcome|takeaway|lesson|truth|culprit|upshot|downside|upside|news|cost|trick)\?(?= \S)'
      - '(?:why|how)\?(?= (?:because|by|simple|easy)\b)'
      - '(?:so,? |but |and )?(?:why does (?:this|that|it) matter|what does (?:this|that) mean(?: for you| in practice)?|what(?:''s| is) the (?:catch|takeaway)|what changed|what went wrong|what(?:''s| is) the (?:answer|solution|secret|difference|problem)|sound familiar|guess what)\?(?= \S)'
      - '(?:is|does|can|was) (?:it|this|that) [a-z ]{2,30}\? (?:no|yes|absolutely|not (?:quite|really|at all)|of course)[.!]'
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    message: '"{match}" is asked only so that the writer can answer it.'
    why: The writer poses a question and answers it at once, for drama, where a statement would do.
    fix: State the answer.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The result? Builds take half the time.
        good: Builds take half the time.

  - id: rhetorical-hook
    kind: pattern
    pattern:
      - '(?:have you )?ever (?:wondered|wished|found yourself|struggled)\b'
      - '(?:what if i told you|what if there (?:was|were) a (?:better )?way|(?:are you )?tired of [^.?!]{3,80}\?|imagine a world|picture this)'
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, quote]
    message: '"{match}" is an advertiser''s hook.'
    why: An opening hook asks the reader to feel a need before the text has said anything.
    fix: Open with what the thing does.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Have you ever wondered how the cache works?
        good: The cache stores each response for an hour.

  - id: verdict-colon
    kind: pattern
    pattern:
      - "(?:the |my |our )?(?:key |real |big |main |hard |simple |honest )?(?:takeaway|bottom line|upshot|kicker|punchline|moral|insight):"
      - 'the (?:key |real |big |hard |simple |honest )?(?:lesson|truth|verdict|reality|catch|point|secret|result|answer|irony|twist):(?= \S)'
      - "the (?:lesson|truth|takeaway|moral|message)(?: here)? is (?:simple|clear|this):"
    at: sentence-start
    skip_quoted: true
    fault: teaser
    tiers: { cadence: enforced }
    penalty: { flag: soft, each: 8, max: 24 }
    message: '"{match}" announces a verdict.'
    why: >-
      A label such as "The takeaway:" tells the reader that something important follows, where the statement
      could stand alone.
    fix: Cut the label.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: "The takeaway: small batches fail less often."
        good: Small batches fail less often.

  - id: lets-dive-in
    kind: pattern
    pattern:
      - '\blet(?:''s| us| me) (?:dive|delve|jump|dig) (?:right |straight |deeper |deep )?in(?:to)?\b'
      - '\blet(?:''s| us| me) (?:unpack|break (?:it|this|that|them) down|explore|take a (?:closer|deeper) look|get started[!.])'
      - '\bwithout further ado\b'
    skip_quoted: true
    message: '"{match}" announces the start in place of starting.'
    why: >-
      A tour guide's line tells the reader that an explanation is about to begin, and adds nothing to it.
    fix: Cut it.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Let's dive into the config file.
        good: The config file has three tables.

  - id: stage-setting
    kind: pattern
    pattern:
      - '\b(?:before (?:we|i) (?:dive|jump|dig|delve)(?: in(?:to)?)?|before (?:diving|jumping|digging|delving) in(?:to)?|in what follows, (?:i|we)(?:''ll| will))\b'
      - '\b(?:let(?:''s| us| me)|(?:i|we) want to|it(?:''s| is) worth) (?:tak(?:e|ing) (?:a moment to|a step back)|set(?:ting)? the (?:stage|scene)|zoom(?:ing)? out)\b'
    skip_quoted: true
    message: '"{match}" narrates the explanation in place of giving it.'
    why: >-
      The writer talks about getting ready to explain, which delays the explanation and adds nothing to it.
    fix: Cut it.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Before we dive in, let's take a step back.
        good: The import has three stages.

  - id: everything-from
    kind: pattern
    pattern:
      - '\b(?:everything|anything) from [a-z][a-z -]{2,40} to [a-z][a-z-]{2,20}'
      - '\bsomething for everyone\b'
    skip_quoted: true
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" suggests a range that has no scale.'
    why: >-
      "Everything from X to Y" names two examples with no scale between them, and implies a breadth that it
      does not state.
    fix: List what is covered.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: It handles everything from billing to morale.
        good: It takes any level from 1 to 19.

  - id: announced-list
    kind: pattern
    pattern:
      - '\bhere(?:''s| is) (?:a (?:quick |detailed |brief |simple )?(?:breakdown|rundown)|what you need to know|everything you need)\b'
      - '\b(?:there are|here are) (?:a few|several|some|a number of) (?:key|important|crucial|essential) (?:things|points|factors|aspects|considerations|reasons|takeaways)\b'
      - '\b(?:several|a few|the following) (?:key|important|significant) (?:benefits|advantages|components|areas|improvements)\b'
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    message: '"{match}" announces a list and says nothing about it.'
    why: The lead-in only promises that important items follow. The list shows that by itself.
    fix: Cut it, or say what the items have in common.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: There are several key factors to consider.
        good: Disk size and network speed limit the restore.

  - id: wrap-up-opener
    kind: pattern
    pattern: "(?:in conclusion|in summary|to sum (?:it all |things )?up|to wrap (?:it |things )?up|all in all|in closing|all things considered|when all is said and done),"
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    message: '"{match}" opens a recap.'
    why: A school-essay closer introduces a repeat of what the reader has just read.
    fix: End on the last new fact.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: In conclusion, the cache makes the site faster.
        good: The cache cuts the load time to 80 ms.

  - id: by-following-closer
    kind: pattern
    pattern:
      - 'by (?:following|applying|adopting|implementing|embracing|leveraging|mastering|understanding) (?:these|this|the above) [^.!?]{3,80}?, you(?:''ll| will| can|''re)\b'
      - "with (?:these|this) [a-z ]{3,30}, you(?:'re| are|'ll be| will be) (?:now )?(?:well[- ](?:equipped|prepared|positioned|on your way)|equipped)"
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    message: '"{match}" closes on a promise of success.'
    why: A closing promise that the advice will work adds no fact and no step.
    fix: Cut the sentence.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: By following these steps, you can build a reliable service.
        good: Check the service with the health endpoint.

  - id: bright-future
    kind: pattern
    pattern:
      - '\bthe future (?:of [a-z ]{2,30} )?(?:looks|is) (?:bright|promising|here|exciting)\b'
      - '\b(?:the possibilities are (?:endless|limitless)|only time will tell|exciting times (?:lie )?ahead|(?:this|that) is (?:just|only) the beginning|one thing is (?:clear|certain)|the sky(?:''s| is) the limit)'
      - '\bdespite (?:these|its|the) challenges, [^.!?]{0,60}?(?:continues? to|remains?|is poised)\b'
    skip_quoted: true
    message: '"{match}" is a stock ending.'
    why: A stock line about the future could end any text and tells the reader nothing about this subject.
    fix: Cut it, or name the next planned step.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The future looks bright for the project.
        good: Version 3 adds streaming.

  - id: closing-section
    kind: structure
    check: closing-section
    options:
      titles:
        [
          conclusion,
          conclusions,
          in conclusion,
          final thoughts,
          closing thoughts,
          key takeaways,
          wrapping up,
          summary,
          in summary,
        ]
      words: 2500
    tiers: { strict: advisory, normal: advisory, relaxed: excluded }
    message: '"{match}" ends a short document with a recap.'
    why: A summary at the end of a document of a few pages repeats what the reader has just read.
    fix: Cut the section, or move its one new fact up.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          # Cache

          ## Size

          It holds 500 entries.

          ## Conclusion

          The cache is small.
        good: |-
          # Cache

          ## Size

          It holds 500 entries.

          ## Expiry

          Entries last an hour.

  - id: closing-question
    kind: structure
    check: closing-question
    options:
      questions:
        [
          thoughts,
          any thoughts,
          your thoughts,
          agree,
          do you agree,
          agree or disagree,
          sound familiar,
          who's with me,
          am i wrong,
          what about you,
          how about you,
          what do you think*,
          what are your thoughts*,
          what's your take*,
          what is your take*,
          what would you add*,
          what's your experience*,
          what has your experience*,
          what did i miss,
          what am i missing,
          have you experienced this*,
          does this resonate*,
          can you relate,
        ]
    tiers: { cadence: enforced }
    penalty: { flag: hard, each: 12, max: 12 }
    message: '"{match}" fishes for replies.'
    why: A stock question at the very end asks for engagement and wants no particular answer.
    fix: Cut it, or ask the one thing that you need to know.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: We moved the queue to disk. Thoughts?
        good: We moved the queue to disk. Does Friday suit the rollout?

  - id: vague-attribution
    kind: pattern
    pattern:
      - '\b(?:experts|researchers|scientists|analysts|critics|observers|industry (?:leaders|experts|reports)) (?:widely |generally |often )?(?:agree|say|believe|argue|suggest|recommend|warn|note)\b'
      - '\b(?:experienced|leading|seasoned|top) (?:[a-z]{3,15} ){1,2}(?:generally |widely |all )?(?:agree|have found) that\b'
      - '\b(?:studies|research) (?:ha(?:s|ve) |consistently |repeatedly )?(?:shows?|shown|suggests?|indicates?|proves?)\b'
      - '\b(?:it is (?:widely|generally) (?:believed|accepted|recogni[sz]ed|acknowledged|agreed)|widely regarded as|many (?:would )?argue|industry consensus)\b'
    unless: '\[\^?\d|\b(?:19|20)\d\d\b|\x1a|\bet al\b|\b(?:our|my|their|these|this) (?:own )?(?:research|studies)'
    skip_quoted: true
    message: '"{match}" cites an authority that it does not name.'
    why: The claim leans on unnamed experts or studies, so the reader cannot check it.
    fix: Name the source, or make the claim as your own.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Studies show that short reviews find more bugs.
        good: In our last 200 reviews, the short ones found more bugs.

  - id: reader-gloss
    kind: pattern
    pattern:
      - "(?:and )?(?:that|this)(?:'s| is) (?:exactly |precisely )?(?:the (?:whole |entire )?point|the (?:real )?(?:magic|beauty|power) of [a-z ]{2,30}|what (?:really )?matters|the difference|huge|a big deal|no accident|not nothing)[.!]"
      - "(?:and )?(?:that|this)(?: distinction| difference| last part)? (?:matters|changes everything|makes all the difference)[.!]"
      - "(?:read that again|think about that|full stop|it's that simple|it really is that simple)[.!]"
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    message: '"{match}" only tells the reader how to take the sentence before it.'
    why: The sentence adds no fact. It points back at the previous sentence and says that it was important.
    fix: Cut it.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The log is append-only. That's the whole point.
        good: The log is append-only, so a crash cannot corrupt it.

  - id: restating-gloss
    kind: pattern
    pattern: "(?:put simply|simply put|put another way|put differently|to put it (?:simply|plainly|another way)|in plain english|in essence),"
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    tiers: { normal: advisory, relaxed: excluded }
    message: '"{match}" says the same thing a second time.'
    why: >-
      The phrase introduces a second wording of a point, which admits that the first wording was not needed.
    fix: Keep the clearer wording and cut the other.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Writes are idempotent. Put simply, you can repeat them.
        good: You can repeat a write safely.

  - id: fragment-run
    kind: structure
    check: fragment-run
    scope: [paragraph, quote]
    message: '"{match}" is a run of fragments for effect.'
    why: >-
      Three or more tiny sentences in a row make a drumbeat, and leave the reader to work out how they
      relate.
    fix: Join them into a sentence that states the claim.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Fast. Simple. Reliable. That is the design.
        good: Stop the service. Copy the file. Start the service.

  - id: anaphora-run
    kind: structure
    check: anaphora-run
    scope: [paragraph, quote]
    message: These sentences all open on the same words.
    why: >-
      Three or more short sentences in a row open on the same two words, a speechmaker's device that pads a
      list.
    fix: Say the opening once and list the rest.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: We need speed. We need focus. We need trust.
        good: We need speed and focus.

  - id: whether-you-are
    kind: pattern
    pattern: "whether you(?:'re| are) (?:an? |just |new |building |looking )[^.!?]{3,80}? or [^.!?,]{3,60},"
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    message: '"{match}" lists readers in order to include everyone.'
    why: >-
      "Whether you are X or Y" flatters every possible reader and rules out none, so it carries no
      information.
    fix: Cut the clause.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Whether you're a beginner or an expert, the tool helps.
        good: The tool needs no setup.

  - id: smooth-bridge
    kind: structure
    check: smooth-bridge
    options:
      connectors:
        [
          that's why,
          that is why,
          this is why,
          which is why,
          that's because,
          that's where,
          that's how,
          that's when,
          that means,
          this means,
          which means,
          that said,
          and that's,
          and yet,
          because of this,
          as a result,
          moreover,
          furthermore,
          additionally,
          in addition,
          however,
          therefore,
          consequently,
          ultimately,
          meanwhile,
          in other words,
          with that in mind,
          building on,
          on top of that,
          in fact,
          the result is,
          so,
          but,
          and,
          still,
          yet,
        ]
    tiers: { normal: advisory, relaxed: excluded, cadence: enforced }
    penalty: { flag: soft, each: 12, max: 12 }
    message: "{count} paragraphs open on a connector."
    why: >-
      When paragraph after paragraph opens on a connector, the glue imitates an argument and hides each
      paragraph's own point.
    fix: Open each paragraph with its subject.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          That's why we cache.

          That means fewer calls.

          As a result, pages load fast.
        good: |-
          We cache each page.

          That means fewer calls.

          Pages load in 80 ms.

  - id: prose-triad
    kind: pattern
    pattern:
      - '(?<!, |[\w-])(?={{virtue}},|{{item}}, {{virtue}}\b|{{item}}, {{item}},? (?:and|or) (?:more )?{{virtue}}\b){{item}}, (?:more )?{{item}},? (?:and|or) (?:more )?{{item}}'
      - '(?<!, )\b(?<lead>[Nn]o|[Mm]ore|[Ll]ess|[Ee]very|[Bb]etter|[Ww]e|[Ii]t|[Yy]ou|[Tt]o) {{item}}(?: {{item}})?, (?<again>no|more|less|every|better|we|it|you|to) {{item}}(?: {{item}})?, (?:and )?\k<again> {{item}}'
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    fault: stock-words
    tiers: { strict: advisory, normal: excluded, relaxed: excluded, cadence: enforced }
    penalty: { flag: soft, each: 6, max: 18 }
    message: '"{match}" is a run of three for its rhythm.'
    why: Three qualities in a row are often chosen for their sound, and the third adds nothing.
    fix: Keep the ones that you can support.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The tool is fast, simple, and reliable.
        good: The tool runs on Linux, macOS, and Windows.

  - id: even-triplet
    kind: structure
    check: even-triplet
    tiers: { strict: excluded, normal: excluded, relaxed: excluded, cadence: enforced }
    penalty: { flag: hard, each: 10, max: 20 }
    message: These three bullets are one sentence each and nearly the same length.
    why: Exactly three one-sentence bullets of the same length read as a template that was filled in.
    fix: Write them as a paragraph, or give each point the room that it needs.
    source: prosevet's cadence profile
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          - Plan the work early.
          - Share the plan widely.
          - Review the result often.
        good: |-
          - Plan the work.
          - Share the plan with each team that the change affects.

  - id: flat-cadence
    kind: structure
    check: sentence-rhythm
    options:
      under: 0.35
      most_under: 0.32
    fault: cadence
    tiers: { strict: excluded, normal: excluded, relaxed: excluded, cadence: enforced }
    penalty: { flag: hard, each: 14, max: 20 }
    message: The sentences are all about the same length.
    why: Sentences of one length give every point the same weight, and the text drones.
    fix: Cut what is padding, and join what belongs together.
    source: prosevet's cadence profile
    exceptions: [quotation, deliberate]
    examples:
      - bad: We ship the code daily. We test the code first. We read the logs after. We fix the bugs fast.
        good: We ship daily. Before each release the whole suite runs against a copy of the live data. It passes. Then we read the logs.

  - id: even-cadence
    kind: structure
    check: sentence-rhythm
    options:
      from: 0.35
      under: 0.4
    fault: cadence
    tiers: { strict: excluded, normal: excluded, relaxed: excluded, cadence: enforced }
    penalty: { flag: soft, each: 3, max: 3 }
    message: The sentences vary little in length.
    why: Sentences of nearly one length begin to drone.
    fix: Cut what is padding, and join what belongs together.
    source: prosevet's cadence profile
    exceptions: [quotation, deliberate]
    examples:
      - bad: We ship the code daily. We test it on a copy of the live data first. We read the logs after. We then fix each bug that the logs show to us.
        good: We ship daily. Before each release the whole suite runs against a copy of the live data. It passes. Then we read the logs.

  - id: straw-man-contrast
    kind: judgement
    pack: tells
    brief: denies or belittles a view that nobody holds, to set up its claim
    removes_negation: true
    question: >-
      Does the text deny or belittle a view that nobody put forward, only to set up its own claim? Any
      wording counts: "not X but Y", "more than just X", "where others X, we Y", "X. Not Y."
    not_a_fault: >-
      A contrast that corrects a mistake that a reader could really make, such as a unit, a default, a scope
      or a named alternative.
    why: The reader has to consider and dismiss a claim that was never theirs.
    fix: State the claim and drop the denial.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Backups are not a checkbox. They are how you recover a lost volume.
        good: The timeout is in seconds, not milliseconds.

  - id: teaser-transition
    kind: judgement
    pack: tells
    brief: promises something and holds it back
    question: Does a sentence promise that something interesting is coming, and hold back what it is?
    not_a_fault: A lead-in that names what follows, such as "The command takes three flags:".
    why: Suspense delays the fact that the reader came for.
    fix: Cut the teaser and give the fact.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: But there is a twist that few people expect.
        good: "Two settings affect the retry delay:"

  - id: meta-narration
    kind: judgement
    pack: tells
    severity: suggestion
    brief: narrates its own explaining
    question: >-
      Does the text narrate its own act of explaining ("let us walk through", "before we dive in, I want
      to") and say nothing of the subject?
    not_a_fault: >-
      One sentence that states the scope or audience of a document, or a pointer to another section.
    why: Talk about the explanation is not the explanation.
    fix: Cut it and begin with the content.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Let me take a moment to lay some groundwork before the details.
        good: This guide covers Linux hosts only.

  - id: staged-question
    kind: judgement
    pack: tells
    brief: asks only to answer at once (not an FAQ)
    question: Does the writer ask a question only to answer it at once, or to prod the reader?
    not_a_fault: A question in an FAQ, a heading, a checklist, or an open question that is left open.
    why: The question makes the reader wait for a plain statement.
    fix: Give the answer as a statement.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: So what did we gain? A build that takes half as long.
        good: "Open question: should the lease outlive a restart?"

  - id: heading-echo
    kind: judgement
    pack: tells
    severity: suggestion
    brief: a first sentence that only repeats its heading
    question: Does the first sentence under a heading only repeat the heading, with no new fact?
    not_a_fault: >-
      An opening sentence that adds a fact, a limit or a reason, or a short lead-in to a command or list
      that ends in a colon.
    why: The reader has just read the heading.
    fix: Cut the sentence, or open with the first real fact.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          ## Logging

          This section describes logging.
        good: |-
          ## Logging

          Logs go to stderr, one JSON object a line.

  - id: false-range
    kind: judgement
    pack: tells
    brief: '"from X to Y" with no scale between them'
    question: Does "from X to Y" join two things that are not ends of any scale, to suggest breadth?
    not_a_fault: A real range of numbers, dates, sizes or steps.
    why: It sounds complete and tells the reader nothing about what lies between.
    fix: List the things that you mean.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: It covers everything from billing to team happiness.
        good: Pages hold from 10 to 500 rows.

  - id: explaining-gloss
    kind: judgement
    pack: tells
    brief: only tells how to take the sentence before
    question: >-
      Does a clause or sentence only tell the reader how to take the one before it, such as that it matters,
      is deliberate or is the whole point?
    not_a_fault: A clause that gives a cause, a consequence or a condition that the reader did not have.
    why: It comments on the text and adds nothing about the subject.
    fix: Cut it, or give the concrete consequence.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: The lock is taken first. That detail matters more than it seems.
        good: Take the lock first, because a second writer would corrupt the index.

  - id: unnamed-authority
    kind: judgement
    pack: tells
    brief: credits unnamed experts or studies
    question: Is a claim credited to unnamed experts, studies, teams or common agreement?
    not_a_fault: A named or linked source, or the writer's own stated measurement or experience.
    why: The reader cannot check a source that has no name.
    fix: Name the source, or make the claim as your own.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Seasoned engineers agree that small batches are safer.
        good: RFC 9110 says that a GET request is safe.

  - id: dramatic-fragments
    kind: judgement
    pack: tells
    brief: clipped fragments for punch
    removes_negation: true
    question: Are clipped fragments or a run of "No X. No Y." used for punch in running prose?
    not_a_fault: Fragments in a table, a checklist, a label or release notes.
    why: The rhythm of an advertisement stands in for an explanation.
    fix: Join the fragments into one plain sentence.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: No setup. No servers. Just results.
        good: It needs no server.

  - id: repeated-openers
    kind: judgement
    pack: tells
    brief: three sentences open alike, for effect
    severity: suggestion
    question: Do three or more sentences in a row open with the same words, for rhetorical effect?
    not_a_fault: Parallel items of a list, steps, or requirements that share a subject.
    why: The drumbeat draws attention away from the content.
    fix: Merge the sentences.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: We need speed. We need safety. We need a tool that gives both.
        good: The client must sign the request. The client must then send it within a minute.

  - id: padded-triad
    kind: judgement
    pack: tells
    severity: suggestion
    brief: three near-synonyms, for rhythm
    question: >-
      Is a group of three filled out with near-synonyms or vague virtues, so that it has rhythm and no more
      content?
    not_a_fault: Three distinct, concrete things.
    why: The reader looks for three meanings and finds one.
    fix: Keep the one that you mean.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The new API is clean, elegant and intuitive.
        good: The API accepts CSV, JSON and Parquet.

  - id: coined-label
    kind: judgement
    pack: clarity
    brief: invented jargon, used as if the reader knew it
    question: Does the text coin a catchy name for an ordinary idea, and use it as if the reader knew it?
    not_a_fault: >-
      A term that the text defines or that its sentence makes plain, a one-off turn of phrase, the name of a
      product or an event, or a term of the field.
    why: The reader must guess what the label stands for.
    fix: Describe the thing in ordinary words.
    source: prosevet's own reading of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: This avoids the freshness tax on every read.
        good: This avoids a cache check on every read.

  - id: closing-recap
    kind: judgement
    pack: document
    brief: an ending that only repeats or praises
    level: document
    question: Does a closing section or paragraph only repeat what the text has said, or praise it?
    not_a_fault: A closing section with next steps, links, a decision, or a reference table.
    why: The reader has just read it.
    fix: Cut it.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          ## Conclusion

          As we have seen, the cache is fast and easy to set up.
        good: |-
          ## Next steps

          Set a size limit before you enable the cache in production.
