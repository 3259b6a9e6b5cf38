id: ai-tells-formatting
title: Formatting as decoration
weight: 0.5
budgets: { strict: 0.5 }
recommended_for: [reference, consumer, internal, change-comms]
fragments:
  # Ranges, since a Unicode property would give the prefilter no literal.
  emoji: '[\u{1f000}-\u{1fbff}]|[\u2190-\u2bff]\ufe0f|[✨⚡⭐❓❗✅❌⏰]'
rules:
  - id: bold-label-bullets
    kind: structure
    check: bold-label-run
    tiers: { strict: advisory, normal: advisory }
    autofix: bold
    message: '{count} list items in a row open on a bold label, from "{match}".'
    why: >-
      Three or more list items in a row each open on a bold label. When every item is bold nothing stands
      out, and the points read as slide captions where connected sentences or a table would serve.
    fix: Write sentences or plain items. Use a table for pairs of names and values.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          - **Speed**: It is fast.
          - **Safety**: It is safe.
          - **Scale**: It grows.
        good: |-
          - It reads 40 MB a second.
          - It never writes to the source.

  - id: bold-label-paragraphs
    kind: structure
    check: bold-label-paragraph
    options:
      signals:
        [
          note,
          notes,
          warning,
          caution,
          important,
          tip,
          danger,
          q,
          a,
          nb,
          deprecated,
          figure,
          table,
          theorem,
          lemma,
          proof,
          type,
          default,
          returns,
          params,
          parameters,
          arguments,
          throws,
        ]
    min_hits: 3
    tiers: { strict: advisory, normal: advisory }
    autofix: bold
    message: '"{match}" is one of several paragraphs that open on a bold label.'
    why: >-
      Paragraph after paragraph opens on a bold label, which turns the text into a filled-in form and spends
      bold on words that need no emphasis.
    fix: Write a sentence that holds the label's word, or use headings or a table.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          **Goal:** Cut the build time.

          **Method:** Cache the modules.

          **Result:** It takes 4 minutes.
        good: We cached the modules, and the build takes 4 minutes.

  - id: bold-as-heading
    kind: structure
    check: bold-line
    options:
      signals:
        [
          note,
          notes,
          warning,
          caution,
          important,
          tip,
          danger,
          figure,
          table,
          type,
          default,
          returns,
          params,
          parameters,
          arguments,
          throws,
        ]
    min_hits: 2
    severity: suggestion
    autofix: bold-line
    message: '"{match}" is a bold line that acts as a heading.'
    why: >-
      A line that is all bold serves as the title of the text below it but is no heading, so it is missing
      from the outline and screen readers cannot move to it. It should be a real heading.
    fix: Make it a heading, or write a plain lead-in sentence.
    source: markdownlint, rule MD036
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          **Setup**

          Install the tool.

          **Usage**

          Run the tool.
        good: |-
          ## Setup

          Install the tool.

  - id: bold-spray
    kind: structure
    check: bold-spray
    options:
      per_100_words: 0.4
    scope: [paragraph, list-item, quote]
    min_hits: 4
    tiers: { normal: advisory, relaxed: excluded }
    autofix: bold
    message: '"{match}" is one of many bold phrases inside sentences.'
    why: >-
      The document puts many ordinary phrases in bold in mid-sentence. Frequent bold stops signalling
      anything and makes the text shout.
    fix: Keep bold for the one thing that a reader must not miss.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: It is **very fast** and **quite safe**, with **no setup** and **zero cost**.
        good: It is fast and safe. Do **not** delete the lock file.

  - id: bold-in-heading
    kind: structure
    check: bold-heading
    autofix: bold
    message: '"{match}" is bold inside a heading.'
    why: A heading is already prominent, so bold inside it is redundant markup.
    fix: Remove the bold.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: "## **Setup**"
        good: "## Setup"

  - id: bold-table-column
    kind: structure
    check: bold-column
    autofix: bold
    message: All {count} rows of this table open in bold.
    why: >-
      Every row of the table opens in bold. The first column already marks the row, so the bold singles out
      nothing.
    fix: Remove the bold.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          | Part | Size |
          |---|---|
          | **Cache** | 1 |
          | **Log** | 2 |
          | **Index** | 3 |
        good: |-
          | Part | Size |
          |---|---|
          | Cache | 1 |
          | Log | 2 |

  - id: emoji-heading
    kind: pattern
    pattern: "^.{0,200}?(?<mark>{{emoji}})"
    scope: [heading]
    fault: emoji
    autofix: emoji
    message: This heading is decorated with "{match}".
    why: >-
      An emoji in a heading is decoration. It adds nothing to the words, and a screen reader reads its name
      aloud.
    fix: Remove the emoji.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: "## 🚀 Quick start"
        good: "## Quick start"

  - id: emoji-bullet
    kind: pattern
    pattern: '^(?![✅✔☑❌⚠👍👎]){{emoji}}(?=[\ufe0f ]{0,2}[^\s:\ufe0f])'
    scope: [paragraph, list-item]
    min_hits: 2
    fault: emoji
    autofix: emoji
    message: '"{match}" is used as a bullet.'
    why: >-
      An emoji at the start of a line or list item is decoration that repeats the bullet and adds nothing to
      the words.
    fix: Remove the emoji.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          - 🚀 Fast builds
          - 🔒 Signed releases
        good: |-
          - Fast builds
          - Signed releases

  - id: emoji-flourish
    kind: pattern
    pattern: '(?<=[\w.!?] )(?:🚀|✨|🎉|🔥|💪|🎯|💡|🌟|🙌|💯|🤯|🎊)'
    scope: [paragraph, list-item, quote]
    fault: emoji
    autofix: emoji
    message: '"{match}" is a flourish.'
    why: A celebratory emoji after a statement adds excitement and no information.
    fix: Remove the emoji.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The release is out 🚀
        good: The release is out.

  - id: title-case-heading
    kind: structure
    check: title-case
    tiers: { relaxed: excluded }
    fault: title-case
    autofix: heading-case
    message: '"{match}" is in {found} case, and {by} {wanted} case.'
    why: >-
      The heading is not in the case that `heading_case` names or, by default, that most headings of its
      level have. Either case is a fair house style, but a mix makes headings of one rank look unlike.
    fix: In sentence case, capitalise only the first word and names. In title case, all but the small words.
    source: prosevet house style
    exceptions: [quotation, proper-name, deliberate]
    examples:
      - bad: |-
          ## Getting started

          ## Common Problems

          ## Next steps
        good: |-
          ## Getting Started

          ## Common Problems

          ## Next Steps

  - id: title-case-outline
    kind: structure
    check: title-case
    options: { case: sentence, per_100_words: 1.5 }
    min_hits: 10
    fault: title-case
    tiers: { strict: excluded, normal: excluded, relaxed: excluded }
    autofix: heading-case
    message: '"{match}" is one of many close headings that capitalise every word.'
    why: >-
      The heading capitalises ordinary words, as do many others close around it. No profile runs this rule,
      since title case is a team's choice. Set `heading_case = "sentence"` to refuse it everywhere.
    fix: Capitalise only the first word and names, and merge the sections that are a line or two long.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          ## Getting Started
          ## Main Features
          ## Basic Usage
          ## Advanced Usage
          ## Error Handling
          ## Common Problems
          ## Best Practices
          ## Known Limits
          ## Next Steps
          ## Further Reading
        good: |-
          ## Getting started

          ## Known limits

  - id: skipped-heading-level
    kind: structure
    check: skipped-level
    tiers: { normal: excluded, relaxed: excluded }
    message: This heading jumps from level {from} to level {to}.
    why: >-
      A heading that skips a level breaks the outline that screen readers and tables of contents depend on.
    fix: Use the next level down.
    source: markdownlint, rule MD001
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          # Guide

          ### Setup
        good: |-
          # Guide

          ## Setup

  - id: rule-before-heading
    kind: structure
    check: rule-before-heading
    min_hits: 3
    autofix: rule
    message: This horizontal rule repeats the break that the next heading makes.
    why: >-
      A heading already starts a new section, so a horizontal rule before one heading after another is
      clutter.
    fix: Remove the rule.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          One.

          ---

          ## Two

          ---

          ## Three

          ---

          ## Four
        good: |-
          One.

          ## Two

  - id: outline-sections
    kind: structure
    check: outline-sections
    tiers: { strict: advisory, normal: advisory }
    message: '{count} sections in a row hold only a few clipped bullets, from "{match}".'
    why: >-
      Three or more sections in a row are each a heading over clipped bullets with no sentence. The result
      is an outline that was never written up.
    fix: Merge the sections and write the points as sentences.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          ## Speed

          - Fast reads

          ## Safety

          - Signed files

          ## Scale

          - Many nodes
        good: |-
          ## Speed

          A read takes 5 ms on each of the 40 nodes.

  - id: dash-density
    kind: structure
    check: dash-density
    fault: dash
    severity: suggestion
    tiers: { relaxed: excluded }
    message: This text has {count} dashes in {words} words.
    why: >-
      More than one dash in a hundred words is a tic, even in a house style that allows dashes. Each one
      joins two thoughts without saying how they relate.
    fix: Turn most of them into full stops, commas or colons.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: It reads — then waits — then writes — then logs — then stops — at last.
        good: It reads, waits and writes — then it stops.

  - id: dash-as-punctuation
    kind: pattern
    pattern:
      - '(?<!\d ?)—|—(?! ?\d)'
      - '(?<![\d%] )(?<= )–|(?<= )–(?! ?[$€£]?\d)|(?<=[a-z]{2})–(?=[a-z ])'
      - '(?<!\d )(?<= )-{2,3}(?= |$)|(?<=\d )-{2,3}(?= \D)|(?<=[A-Za-z,.)])-{2,3}(?=[A-Za-z])'
    case_sensitive: true
    fault: dash
    tiers: { strict: excluded, normal: excluded, relaxed: excluded, cadence: enforced }
    penalty: { flag: hard, each: 18, max: 54 }
    autofix: dash
    message: Replace this dash.
    why: A dash joins two thoughts without saying how they relate.
    fix: Use a full stop, a comma, a colon or brackets.
    source: prosevet's cadence profile
    exceptions: [quotation, deliberate]
    examples:
      - bad: The cache is local -- it never leaves the machine.
        good: Pass --force to rebuild pages 10–20.

  - id: double-hyphen-dash
    kind: pattern
    pattern:
      - '(?<=[^\s\d-] )--(?= [^\s\d-])'
      - '(?<=\b[a-z]{2,30})--(?=[a-z]{2,30}\b(?!-))(?<![-/_=][a-z]{2,30}--)'
    # Hyphens on both sides of a file's name frame it.
    unless: '-- [\w/-]{1,60}\.\w{1,8} --'
    skip_quoted: true
    scope: [paragraph, list-item, quote, table-cell]
    fault: dash
    autofix: dash
    message: Replace this double hyphen.
    why: >-
      Two hyphens stand in for a dash. They show as a typing makeshift, and join two thoughts without saying
      how they relate.
    fix: Use a full stop, a comma, a colon or brackets.
    source: prosevet house style
    exceptions: [quotation, deliberate]
    examples:
      - bad: The cache is local -- it never leaves the machine.
        good: Pass --force to rebuild the cache.

  - id: spaced-hyphen-dash
    kind: pattern
    pattern: "(?<=[a-z)]{2}) (?<mark>-) (?=[A-Za-z][a-z]{1,30} )"
    skip_quoted: true
    scope: [paragraph, quote]
    min_hits: 2
    fault: dash
    tiers: { strict: advisory, normal: advisory, relaxed: excluded }
    autofix: dash
    message: This hyphen does the work of a dash.
    why: >-
      A hyphen with spaces around it is used as a dash in a paragraph. It is the wrong mark, and it joins
      two thoughts without saying how they relate.
    fix: Use a full stop, a comma or a colon.
    source: prosevet house style
    exceptions: [quotation, deliberate]
    examples:
      - bad: It is local - nothing leaves. It is fast - reads take 5 ms.
        good: It is local. Nothing leaves the machine.

  - id: arrow-for-words
    kind: pattern
    pattern:
      - '(?<=(?:\b[a-z]{2,30}|\)) )(?:→|⇒|⟶|->)(?= [A-Za-z\x1a])(?<!\b[A-Z]\w{1,20} (?:[a-z]{2,20} ){1,2}(?:→|->)(?= [A-Z]))'
      - '(?<=(?:\x1a|\b[A-Z]\w{1,30}) )(?:→|⇒|⟶|->)(?= [a-z]{2})'
      - "(?<=[a-z]{2})→(?=[a-z]{2})"
    unless: '\(\w{1,30} (?:→|->) \w{1,30}[,)]|(?:→|->) \S{1,40} (?:→|->)|^{{code}}(?: \(\w{1,30}\))? →|^\w{1,30}: \w{1,30} →|\b(?:the|a|full) \w{1,30} → '
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    fault: arrow
    tiers: { strict: advisory, normal: advisory }
    message: '"{match}" stands in for words.'
    why: >-
      An arrow in a sentence stands in for a verb or a link word. The reader has to guess whether it means
      "becomes", "causes", "then" or "maps to".
    fix: Write the word that you mean.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: A stale token → the request fails.
        good: Open Settings → Network.

  - id: arrow-chain
    kind: structure
    check: arrow-chain
    fault: arrow
    tiers: { strict: excluded, normal: excluded, relaxed: excluded, cadence: enforced }
    penalty: { flag: hard, first: 12, each: 4, max: 20 }
    message: Arrows stand in for bullets or for words.
    why: >-
      Arrows used as bullets or as links in a chain turn reasoning into a diagram and leave out the verbs.
    fix: Write the steps as a sentence or a numbered list.
    source: prosevet's cadence profile
    exceptions: [quotation, deliberate]
    examples:
      - bad: Idea → draft → launch.
        good: We draft the idea and then launch it.

  - id: symbol-for-word
    kind: pattern
    pattern:
      - '(?<=[a-z]{3}) (?<mark>\+) (?=[a-z]{3})'
      - '(?<=\b[A-Za-z]{3,30} )=(?= [a-z]{3,30}\b(?![(.]\w))'
    unless: '\d ?[-+*/=]|[*=] ?\d|\w\(|[{}]'
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    min_hits: 2
    fault: arrow
    tiers: { normal: advisory }
    message: '"{match}" stands in for a word.'
    why: >-
      A plus or equals sign between ordinary words is note-taking shorthand for "and", "with" or "means".
    fix: Write the word.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: It needs the key + token. No token = read only.
        good: It needs the key and the token.

  - id: shouted-word
    kind: pattern
    pattern: '(?<=\b[a-z]{2,30} |\bDo )(?<!\b(?:is|as|or|and) (?=NOT NULL))(?:NOT|NEVER|ALWAYS|ONLY|BEFORE|AFTER|EVERY|CRITICAL)(?= [a-z\x1a])'
    skip_quoted: true
    scope: [paragraph, list-item, quote]
    tiers: { normal: advisory }
    message: '"{match}" shouts.'
    why: An ordinary word in capitals shouts at the reader, and can be taken for a keyword.
    fix: Use lower case, and state the consequence if the point is vital.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: It does NOT delete the folder.
        good: It does not delete the folder.

  - id: fake-bold-letters
    kind: pattern
    pattern: '[\u{1d400}-\u{1d433}\u{1d5d4}-\u{1d66f}]{3,200}'
    message: '"{match}" is made of mathematical symbols.'
    why: >-
      Mathematical symbols that look like bold letters cannot be searched, and a screen reader spells them
      out or skips them.
    fix: Use ordinary letters.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: This is 𝗵𝘂𝗴𝗲 news.
        good: This is good news.

  - id: typed-bullet
    kind: pattern
    pattern: '^[•▪●◦](?= \S.{0,400} [•▪●◦] )'
    scope: [paragraph, quote]
    message: '"{match}" is a typed bullet.'
    why: A typed bullet character makes no list in markup, so the items can run together in one paragraph.
    fix: Use the format's own list marks.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: "• Install the tool\n• Run it"
        good: "- Install the tool\n- Run it"

  - id: scaffold-for-one-statement
    kind: judgement
    pack: clarity
    brief: a list or table around one statement
    severity: suggestion
    question: Is a table or a list built around what is one plain statement?
    not_a_fault: >-
      A list or table that matches its siblings in a reference, or one item that is a step or a link.
    why: The structure promises several things to compare.
    fix: Write the sentence.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: |-
          | Topic | Answer |
          |---|---|
          | Is it free | Yes |
        good: It is free.
