id: ste-safety
title: "Simplified Technical English: warnings"
weight: 1.2
budgets: { strict: 0, normal: 0 }
recommended_for: [reference, consumer]
rules:
  - id: warning-without-command
    kind: structure
    check: warning-without-command
    scope: [paragraph, list-item, quote]
    tiers: { normal: excluded, relaxed: excluded }
    message: This warning does not say what to do.
    why: A warning that gives no command leaves the reader alarmed and with no way to avoid the harm.
    fix: Start with what to do or not to do.
    source: Our restatement of ASD-STE100 rule 7.2
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Warning: The surface is hot."
        good: "Warning: Do not touch the surface. It can burn you."

  - id: warning-without-consequence
    kind: structure
    check: warning-without-consequence
    scope: [paragraph, list-item, quote]
    tiers: { normal: excluded, relaxed: excluded }
    message: This warning does not say what can happen.
    why: Readers ignore a warning when they cannot see what it protects them from.
    fix: Add the result of ignoring it.
    source: Our restatement of ASD-STE100 rule 7.3
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Warning: Do not unplug the drive."
        good: "Warning: Do not unplug the drive. You can lose data."

  - id: softened-warning
    kind: structure
    check: softened-warning
    scope: [paragraph, list-item, quote]
    tiers: { normal: advisory }
    message: '"{match}" makes this warning optional.'
    why: Polite or hedged wording in a warning tells the reader that it is safe to ignore.
    fix: Give a direct command.
    source: Our restatement of ASD-STE100 rule 7.2
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Warning: You might want to back up the data."
        good: "Warning: Back up the data. The upgrade can erase it."

  - id: harm-in-note
    kind: structure
    check: harm-in-note
    scope: [paragraph, list-item, quote]
    tiers: { normal: advisory }
    message: '"{match}" is a risk, and it stands in a note.'
    why: Readers skip notes and tips, so lasting harm needs the label of a warning.
    fix: Label it as a warning, and put it before the step.
    source: Our restatement of ASD-STE100 rule 7.1
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Note: This command permanently deletes the volume."
        good: "Warning: Copy the data first. This command permanently deletes the volume."

  - id: risk-word-mismatch
    kind: judgement
    pack: clarity
    brief: a Note or Warning label misstates the risk
    question: Does a label such as Note, Tip, Warning or Critical clearly misstate the risk that follows it?
    not_a_fault: A label that is within one step of the risk.
    why: Readers decide from the label whether to read on.
    fix: Use the label that fits the risk.
    source: Our restatement of ASD-STE100 rule 7.1
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Tip: this command erases every volume for good."
        good: "Warning: this command erases every volume for good."
