id: ste-sentences
title: "Simplified Technical English: sentences"
weight: 1
budgets: { strict: 0.5, normal: 1.5 }
recommended_for: [reference, consumer, internal, change-comms]
rules:
  - id: sentence-not-short-or-clear
    kind: structure
    check: sentence-length
    options: { instruction: 20, description: 25 }
    scope: [paragraph, list-item, quote, table-cell]
    tiers: { normal: excluded, relaxed: excluded }
    fault: long-sentence
    message: This sentence has {value} words. The limit for {kind} is {max}.
    why: >-
      An instruction or warning of more than 20 words, or a description of more than 25, is hard to take in at
      one reading.
    fix: Split the sentence, or make a list of it.
    source: Our restatement of ASD-STE100 rules 4.1, 5.1 and 6.3
    exceptions: [quotation, legal-text, deliberate]
    examples:
      - bad: The scheduler reads every job from the queue in the order of arrival and hands each one to the first worker that reports a free slot to it.
        good: The scheduler reads jobs in the order of arrival. It hands each one to the first free worker.
      - bad: Copy the key file from the old server to the same folder on the new server before the first start of the service.
        good: The installer copies the key file from the old server to the same folder on the new server before the first start.

  - id: contraction
    kind: pattern
    pattern:
      - '\b(?:i''m|(?:you|we|they|who|what|there)''re|(?:i|you|we|they|who)''ve|let''s)\b'
      - '\b(?:(?:i|you|he|she|it|we|they|that|there|who|what)''(?:ll|d)|(?:he|she|it|that|there|here|who|what)''s)\b'
      - '\b(?:is|are|was|were|do|does|did|has|have|had|ca|could|wo|would|sha|should|must|might|need|ai)n''t\b'
    skip_quoted: true
    tiers: { normal: excluded, relaxed: excluded }
    message: Write "{match}" in full.
    why: >-
      Controlled English writes every word out, because a contraction can hide a "not" from a hurried or
      non-native reader.
    fix: Write both words.
    source: Our restatement of ASD-STE100 rule 4.2
    exceptions: [quotation]
    examples:
      - bad: Don't remove the cover.
        good: Do not remove the pump's cover.

  - id: dropped-article
    kind: pattern
    pattern: '(?:Remove|Open|Close|Install|Restart|Replace|Connect|Disconnect|Delete|Edit|Tighten|Insert|Attach|Press|Click) (?:file|cover|server|cable|valve|door|button|service|folder|panel|filter|pump|bolt|screw|package|terminal|browser|database|container)(?=\.| (?:from|to|in|on|and|with|before|after)\b)'
    at: sentence-start
    scope: [paragraph, list-item, quote]
    skip_quoted: true
    tiers: { normal: excluded, relaxed: excluded }
    message: '"{match}" has lost its article.'
    why: Without "the" or "a", a command reads like a telegram and its noun can be taken for a verb.
    fix: Add the article.
    source: Our restatement of ASD-STE100 rules 4.2 and 4.5
    exceptions: [quotation]
    examples:
      - bad: Remove cover from the pump.
        good: Remove the cover from the pump.

  - id: series-needs-list
    kind: metric
    metric: sentence-commas
    max: 7
    scope: [paragraph, list-item, quote]
    tiers: { strict: advisory, normal: excluded, relaxed: excluded }
    message: This sentence has {value} commas. Make a list of it.
    why: With eight or more commas in one sentence, a reader cannot count the items or find one again.
    fix: Give each item a line in a vertical list.
    source: Our restatement of ASD-STE100 rule 4.3
    exceptions: [quotation, deliberate]
    examples:
      - bad: Pack the pump, hose, clamp, seal, filter, gauge, cap, valve, and manual.
        good: Pack the pump, the hose and the clamp.

  - id: steps-in-a-sentence
    kind: pattern
    pattern: '(?:^|(?<= ))\(?1\) .{3,200}? \(?2\) .{3,200}? \(?3\)(?= )'
    skip_quoted: true
    tiers: { normal: excluded, relaxed: excluded }
    message: These numbered items run on in one paragraph.
    why: Items that need numbers are easier to follow and to return to on lines of their own.
    fix: Make a numbered list.
    source: Our restatement of ASD-STE100 rule 4.3
    exceptions: [quotation, deliberate]
    examples:
      - bad: You must (1) stop the job, (2) copy the data and (3) start the job.
        good: "1. Stop the job.\n2. Copy the data.\n3. Start the job."

  - id: two-ideas-in-one
    kind: judgement
    pack: clarity
    brief: a sentence joins two unrelated ideas
    severity: suggestion
    question: Does one sentence join two unrelated ideas, so that one of them is easy to miss?
    not_a_fault: Clauses tied by cause, condition, contrast or sequence.
    why: A reader who skims takes one idea from a sentence.
    fix: Give each idea its own sentence.
    source: Our restatement of ASD-STE100 rule 4.1
    exceptions: [quotation, deliberate]
    examples:
      - bad: The service listens on port 80 and the licence must be renewed each May.
        good: The service listens on port 80, so it needs root.
