id: ai-residue
title: Leftovers from a chat
weight: 1.5
budgets: { strict: 0, normal: 0 }
recommended_for: [reference, consumer, internal, change-comms, informal]
rules:
  - id: assistant-identity
    kind: pattern
    pattern:
      - '\bas an? (?:ai|artificial intelligence|large language|language)(?: language)?(?: model| assistant)?,? i\b'
      - '\bas an ai language model\b'
      - '\bi(?:''m| am) (?:just |only )?an? (?:ai|large language model|language model)\b(?![ -](?:research|engineer|dev|enthus|skeptic|sceptic))'
    skip_quoted: true
    severity: error
    message: '"{match}" is a chatbot speaking about itself.'
    why: >-
      A chatbot's remark about what it is belongs to the chat, and was pasted into the document by mistake.
    fix: Cut the sentence.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: As an AI language model, I cannot run the installer.
        good: The installer needs root.

  - id: cutoff-disclaimer
    kind: pattern
    pattern:
      - '\bmy (?:last |latest |most recent )?(?:knowledge|training)(?: data)? (?:cut-?off|update)\b'
      - '\b(?:as of|up to) my (?:last|latest|most recent) (?:update|training)\b'
      - '\bi (?:don''t|do not|cannot|can''t) (?:have access to|have|access|browse) (?:real-time|live (?:data|information)|the (?:internet|web) (?:to|in real))'
    skip_quoted: true
    severity: error
    message: '"{match}" is a chatbot''s disclaimer.'
    why: >-
      A note about the limits of a model's knowledge says nothing about the subject, and shows that nobody
      checked the claim.
    fix: Check the fact and cut the disclaimer.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: As of my last knowledge update, the port is 8080.
        good: The port is 8080.

  - id: refusal-text
    kind: pattern
    pattern:
      - '\bi(?:''m| am) sorry,? but i (?:can''t|cannot|am unable to|''m unable to) (?:help|assist|provide|comply|generate|fulfil)'
      - '\bi (?:can''t|cannot|am unable to) (?:assist with|fulfill?|comply with|help with) (?:that|this|your) request\b'
    skip_quoted: true
    severity: error
    message: '"{match}" is a chatbot''s refusal.'
    why: A chatbot's refusal stands where the content should be.
    fix: Write the missing content.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: I'm sorry, but I can't help with that.
        good: Rotate the key every 90 days.

  - id: chat-opener
    kind: pattern
    pattern:
      - '(?:certainly|absolutely|of course|sure(?: thing)?)[!,.] (?:here(?:''s| is| are)|below is|i(?:''d| would| can|''ll| will) (?:be happy|be glad|help)|let(?:''s| me) (?:break|walk|dive|help|explain))\b'
      - "(?:certainly|sure thing)!"
      - 'i(?:''d| would) be (?:happy|glad|delighted) to help(?: you)? with that\b'
    at: sentence-start
    skip_quoted: true
    severity: error
    message: '"{match}" opens a chat reply.'
    why: These words answer a request in a chat. The reader of a document made no request.
    fix: Start with the content.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Certainly! Here is a guide to the cache.
        good: The cache holds 500 entries.

  - id: chat-sign-off
    kind: pattern
    pattern:
      - '\bi hope (?:this|that) (?:helps|clarifies things|answers your question)(?=[.!]|,? (?:and )?let me|$)'
      - '\bhope this helps!'
      - '\bis there anything else (?:i can|you(?:''d| would) like)\b'
      - '\blet me know if you(?:''d| would)? (?:like|want|need) (?:me to|any (?:changes|adjustments|further|more|other)|anything else|more details?|further)\b'
    skip_quoted: true
    severity: error
    message: '"{match}" closes a chat reply.'
    why: A chat sign-off invites an answer that the reader of a document cannot give.
    fix: Cut it.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Restart the service. I hope this helps!
        good: Restart the service.

  - id: follow-up-offer
    kind: pattern
    pattern:
      - '(?:would you like|do you want|want) me to (?:expand|elaborate|add|draft|create|generate|write|rewrite|provide|turn|make|explain|go|continue|adjust|tailor|shorten|also)\b'
      - 'if you(?:''d| would)? (?:like|want), i can (?:also|draft|turn|expand|rewrite|generate)\b'
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, quote]
    severity: error
    message: '"{match}" is a chatbot''s offer of more work.'
    why: An offer to do more work is addressed to the person in the chat, and the reader cannot accept it.
    fix: Cut it.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: Would you like me to expand this section?
        good: The next section lists the flags.

  - id: handover-line
    kind: pattern
    pattern:
      - '(?:here(?:''s| is)|below is) (?:an?|the|your) (?:more )?(?:revised|rewritten|polished|refined|cleaned-up|concise|reworded) (?:version|draft) of (?:your|the) (?:text|draft|paragraph|essay|email|post|article|readme|document)\b'
      - "here(?:'s| is| are) the [a-z ]{1,40} you (?:asked for|requested)[:.]"
    at: sentence-start
    skip_quoted: true
    scope: [paragraph, quote]
    severity: error
    message: '"{match}" hands a draft to the person who asked for it.'
    why: The line that delivers a draft in a chat is no part of the draft.
    fix: Cut it.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: "Here is a polished version of your text:"
        good: The service starts in two seconds.

  - id: citation-token
    kind: pattern
    pattern:
      - ':?contentReference\[oaicite:\d{1,3}\](?:\{index=\d{1,3}\})?'
      - '\boai_?cit(?:e|ation)\b'
      - '(?:\b|cite.?)turn\d{1,3}(?:search|news|view|image|file|fetch)\d{1,3}'
      - '【\d{1,3}(?::\d{1,3})?†[^】]{0,60}】'
      - '\[(?:cite: ?\d[\d, ]{0,30}|cite_start|cite_end|attached_file:\d{1,3}|web:\d{1,3})\]'
    severity: error
    message: '"{match}" is a chatbot''s citation marker.'
    why: A chatbot's internal citation marker shows as noise and leads to no source.
    fix: Link the real source, or cut the marker.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: The limit is 500 requests 【4:0†source】.
        good: The limit is 500 requests.

  - id: tracking-parameter
    kind: structure
    check: address-parameter
    options:
      parameters:
        [
          utm_source=chatgpt,
          utm_source=openai,
          utm_source=perplexity,
          utm_source=copilot.com,
          utm_source=claude.ai,
          utm_source=gemini,
          referrer=grok.com,
        ]
    severity: error
    message: This link carries "{parameter}".
    why: >-
      A chatbot added a tracking parameter to the link, which now reports every reader's click as coming
      from that chatbot.
    fix: Remove the parameter.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: See [the guide](https://example.com/guide?utm_source=chatgpt.com).
        good: See [the guide](https://example.com/guide).

  - id: unfilled-placeholder
    kind: pattern
    pattern:
      - '\[(?:insert|add) (?:[a-z'']{1,20} ){1,6}here\]'
      - '\[insert (?!your favou?rite)[a-z][a-z'' /]{2,50}\]'
      - '\[(?:your|company|recipient|client|customer|product)(?:''s)? (?:full |company )?(?:name|title|position)(?: here)?\]'
      - '\b20\d\d-xx-xx\b'
    unless: '\b(?:replace|substitute|placeholder|template|where)\b'
    skip_quoted: true
    severity: error
    message: '"{match}" was never filled in.'
    why: A fill-in blank from a template stands in the finished text where a fact should be.
    fix: Fill it in, or cut the sentence.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, template]
    examples:
      - bad: Write to [Your Name] for access.
        good: Write to the release manager for access.

  - id: chat-markup
    kind: pattern
    pattern:
      - '<\|(?:im_start|im_end|endoftext|assistant|eot_id)\|>'
      - "^(?:chatgpt said|you said):$"
      - '^(?:regenerate response|copy code|thought for \d{1,3} ?s(?:econds)?)$'
    severity: error
    message: '"{match}" was copied from a chat window.'
    why: A button label or control token of a chat interface was pasted along with the text.
    fix: Cut it.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: Regenerate response
        good: Run the command again.

  - id: elided-content
    kind: pattern
    pattern:
      - '[\[(](?:\.\.\.|…)? ?(?:the )?(?:rest|remainder) of (?:the )?(?:document|content|text|sections?|readme) (?:remains?|stays?|is|continues) (?:unchanged|the same|as before)'
      - '[\[(](?:previous|existing|remaining) (?:content|sections?|text) (?:remains? |stays? )?(?:unchanged|the same|goes here)'
    at: sentence-start
    skip_quoted: true
    severity: error
    message: '"{match}" stands in for text that is missing.'
    why: A model left out part of the text and wrote a note in its place, so content was lost.
    fix: Restore the missing text.
    source: Our own observation of model-drafted documents
    exceptions: [quotation, deliberate]
    examples:
      - bad: "[Rest of the document remains unchanged]"
        good: The other settings keep their defaults.

  - id: addressed-to-requester
    kind: judgement
    pack: tells
    brief: speaks to whoever asked for the text, or reports on the writing task
    severity: error
    question: >-
      Does the text speak to the person who asked for it to be written, or report on the writing task, when
      it should speak to its reader?
    not_a_fault: A sample prompt or dialogue, or instructions that are meant for an agent.
    why: The reader was not part of that conversation.
    fix: Cut it.
    source: Wikipedia, "Signs of AI writing"
    exceptions: [quotation, deliberate]
    examples:
      - bad: I have kept the tone informal, as you wanted.
        good: The tone of these pages is informal.
