language: en
about: The user asks for research, or for an answer with sources.

terms:
  research:
    verb: [research, cite, investigate, fact-check]
  citation:
    noun: [citation, bibliography, literature review, deep dive]
  evidence:
    noun: [source, reference]
  sources:
    noun: [source, reference, study]
    with: Number=Plur Case=Nom
  writings:
    noun: [paper, article]
    with: Number=Plur Case=Nom
  other-thing:
    noun: [code, file, folder, control, map, tree]
  give:
    verb: [give, provide, include, add, list, show, find, link, share, name, need, want]
    with: VerbForm=Inf
  search:
    verb: [search, look, verify, check]
    with: VerbForm=Inf

match:
  - <research>
  - <citation>
  - name: sourced
    phrases: |
      with ...2 (<sources>|evidence)
      <give> ...3 (<sources>|(a|your) source|<writings> (on|about))
      (what is|what's|what are) (your|the) <evidence> (for|<clause-end>)
      (any|have a) <evidence> for
      <clause-start> <evidence> (please|?|, please)
  - name: searched
    phrases: |
      <search> ...3 (online|the web|the internet)
      ((web|internet|online) search|google (it|this|that)|look [it|this|that] up)
  - (look|dig) into

unless:
  other-source:
    lines: [sourced]
    followed_by: [<other-thing>, "of (income|energy|protein|light|vitamin)",
                  "to (this|that|the) (variable|function|class)"]
    because: Source code, sources of protein and references to a variable are not evidence.
  declined:
    preceded_by: ["(don't|do not|no|without) ...2"]
    because: Don't research it asks for the opposite.
