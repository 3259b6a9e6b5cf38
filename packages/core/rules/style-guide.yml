id: style-guide
title: Your own style guide
weight: 1
rules:
  - id: broken
    kind: judgement
    pack: style-guide
    brief: breaks a rule that the house style guide states
    question: >-
      Does the text break a rule that the house style guide states? It is asked only when `--style-guide`,
      or `style_guide` under `[judgement]`, names a guide.
    not_a_fault: >-
      What the guide does not mention, or excepts.
    why: A team agreed on the guide, so that its pages read as one.
    fix: Do as the quoted rule of the guide says.
    source: prosevet's own reading of what editors mark
    exceptions: [quotation, deliberate]
    examples:
      - bad: 'Please click Save. (The guide says: never write "please".)'
        good: "Click Save."
