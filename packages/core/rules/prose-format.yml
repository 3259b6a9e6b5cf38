id: prose-format
title: Format of running text
weight: 1
budgets: { strict: 0.5, normal: 1.5 }
recommended_for: [reference, consumer, internal, change-comms, informal]
rules:
  - id: no-unicode-dash
    kind: pattern
    pattern: "[—–]"
    fault: dash
    autofix: dash
    message: Replace this dash.
    why: >-
      House style allows no em or en dash in prose. A dash joins two thoughts without saying how they relate,
      and "to" reads better in a range.
    fix: Use a full stop, a comma, a colon or brackets. For a range, write "to".
    source: prosevet house style
    exceptions: [quotation, proper-name]
    examples:
      - bad: The cache is local — it never leaves the machine.
        good: The cache is local. It never leaves the machine.

  - id: conflict-marker
    kind: structure
    check: conflict-marker
    severity: error
    message: A merge conflict was left in the text.
    why: The marker shows that two versions of the text were never reconciled.
    fix: Keep one version and delete the markers.
    source: The git-merge manual, "How conflicts are presented"
    exceptions: [quotation]
    examples:
      - bad: "<<<<<<< HEAD\nThe port is 80.\n=======\nThe port is 8080.\n>>>>>>> main"
        good: The port is 8080.

  - id: wall-of-text
    kind: metric
    metric: block-words
    max: 220
    fault: long-paragraph
    scope: [paragraph, list-item, quote]
    message: This paragraph has {value} words. Break it before {max}.
    why: >-
      A paragraph of more than 220 words gives a reader on a screen no place to rest or to find a point again.
    fix: Start a new paragraph at each new point.
    source: Federal Plain Language Guidelines (2011), "Write short paragraphs"
    exceptions: [quotation, legal-text]
    examples:
      - bad: The loader reads each file in the folder and checks it against the schema for that kind of file. The loader reads each file in the folder and checks it against the schema for that kind of file. The loader reads each file in the folder and checks it against the schema for that kind of file. The loader reads each file in the folder and checks it against the schema for that kind of file. The loader reads each file in the folder and checks it against the schema for that kind of file. The loader reads each file in the folder and checks it against the schema for that kind of file. The loader reads each file in the folder and checks it against the schema for that kind of file. The loader reads each file in the folder and checks it against the schema for that kind of file. The loader reads each file in the folder and checks it against the schema for that kind of file. The loader reads each file in the folder and checks it against the schema for that kind of file. The loader reads each file in the folder and checks it against the schema for that kind of file. The loader reads each file in the folder and checks it against the schema for that kind of file.
        good: The loader reads each file in the folder and checks it against the schema for that kind of file.

  - id: space-before-mark
    kind: pattern
    pattern:
      - '\b[a-z]{2,30}(?<mark> ,)(?= [a-z])'
      - '\b[a-z]{2,30}(?<mark> \.)(?= [A-Z][a-z])'
    case_sensitive: true
    skip_quoted: true
    message: A space stands before this mark.
    why: English puts no space before a comma or full stop, and the mark can wrap to the next line alone.
    fix: Delete the space.
    source: prosevet house style
    exceptions: [quotation]
    examples:
      - bad: Stop the server , then wait.
        good: Stop the server, then wait.

  - id: missing-space
    kind: pattern
    pattern: "(?<= )[a-z]{3,20}(?<mark>[.,](?:The|This|It|If|You|We|but|which|and|then|so))(?= [a-z])"
    skip_quoted: true
    message: A space is missing after this mark.
    why: With no space after the mark, two words read as one name.
    fix: Add a space.
    source: prosevet house style
    exceptions: [quotation]
    examples:
      - bad: Stop the server.Then wait, or not.The job ends.
        good: Stop the server. The job ends.

  - id: repeated-mark
    kind: pattern
    pattern:
      - '(?<=[a-z])(?:!!|\?\?|\?!|!\?)[!?]{0,8}(?= |$)'
      - '(?<=[a-z])(?:,,|\.,(?<=[a-z]{6}\.,)|,\.)(?= |$)'
      - '(?<=[a-z]{2})(?<!etc)\.\.(?= [A-Z]|$)'
    skip_quoted: true
    message: '"{match}" is one mark too many.'
    why: Doubled punctuation is a slip or a shout, and says nothing that one mark does not.
    fix: Keep one mark.
    source: prosevet house style
    exceptions: [quotation, deliberate]
    examples:
      - bad: Do not skip this step!!
        good: Do not skip this step.

  - id: unclosed-bracket
    kind: structure
    check: unclosed-bracket
    scope: [paragraph, list-item, quote]
    message: This bracket is never closed.
    why: The reader cannot tell where the aside ends.
    fix: Close the bracket, or delete it.
    source: prosevet house style
    exceptions: [quotation, deliberate]
    examples:
      - bad: The job retries (at most twice. Then it stops.
        good: The job retries (at most twice). Then it stops.

  - id: broken-link-markup
    kind: pattern
    pattern:
      - '\[[^\[\]]{2,100}\] \((?:{{code}}|[\w./-]{1,100}\.(?:md|html)|#[\w-]{1,80})\)'
      - '(?<=^| )\([a-z][^()\[\]]{2,100}\)\[(?:{{code}}|[\w./-]{1,100}\.(?:md|html))\]'
    skip_quoted: true
    message: This link will show as raw brackets.
    why: The brackets of a Markdown link are spaced or swapped, so the reader sees markup and gets no link.
    fix: Put the text in square brackets, and the address in round ones straight after.
    source: The CommonMark specification, on inline links
    exceptions: [quotation]
    examples:
      - bad: Read [the guide] (guide.md) first.
        good: Read [the guide](guide.md) first.

  - id: garbled-encoding
    kind: pattern
    pattern:
      - 'â€[™œ“”˜¦¢\u009d]?'
      - "Ã[©¨¤¶¼±§³¡]"
      - '\ufffd'
    case_sensitive: true
    skip_quoted: true
    message: '"{match}" is a character that was decoded wrongly.'
    why: Text was saved in one encoding and read in another, and the reader sees the wreckage.
    fix: Type the intended character again.
    source: prosevet house style
    exceptions: [quotation]
    examples:
      - bad: Open the cafÃ© menu.
        good: Open the café menu.

  - id: empty-section
    kind: structure
    check: empty-section
    message: Nothing stands under this heading.
    why: A heading promises content, and this section ends before it has any.
    fix: Write the section, or delete the heading.
    source: prosevet house style
    exceptions: [deliberate]
    examples:
      - bad: "## Install\n\n### On Windows\n\n## Use\n\nRun it."
        good: "## Install\n\n### On Windows\n\nRun the installer."

  - id: repeated-heading
    kind: structure
    check: repeated-heading
    tiers: { normal: excluded, relaxed: excluded }
    message: This section already has a heading "{match}".
    why: Two headings alike under one parent cannot be told apart in a table of contents or a link.
    fix: Merge the sections, or name what differs.
    source: markdownlint rule MD024
    exceptions: [deliberate]
    examples:
      - bad: "## Setup\n\nInstall it.\n\n## Setup\n\nRun it."
        good: "## Setup\n\nInstall it.\n\n## Use\n\nRun it."

  - id: heading-full-stop
    kind: pattern
    pattern: '(?<=[a-z]{2})(?<!\betc)\.$'
    scope: [heading]
    skip_quoted: true
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: A heading takes no full stop.
    why: A heading is a label, and a full stop makes it look like a stray sentence.
    fix: Delete the full stop.
    source: Google developer documentation style guide, on headings and titles
    exceptions: [quotation]
    examples:
      - bad: "## Install the tool."
        good: "## Install the tool"

  - id: long-heading
    kind: metric
    metric: block-words
    max: 14
    scope: [heading]
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: This heading has {value} words. The limit is {max}.
    why: Readers scan headings to find their place, and one of 15 words or more must be read as a sentence.
    fix: Keep the subject, and move the rest into the section.
    source: prosevet house style
    exceptions: [quotation]
    examples:
      - bad: "## How to install the tool on a machine that has no network and no package manager"
        good: "## Install without a network"

  - id: ampersand
    kind: pattern
    pattern: '(?<=\b[a-z]{2,30} )&(?= [a-z]{2})'
    case_sensitive: true
    scope: [paragraph, list-item, quote]
    skip_quoted: true
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: Write "and" for "&".
    why: >-
      In running text an ampersand is shorthand that not every reader or translation tool takes for a word.
    fix: Write "and".
    source: prosevet house style
    exceptions: [quotation, proper-name]
    examples:
      - bad: It builds & tests the code.
        good: It builds and tests the code.
