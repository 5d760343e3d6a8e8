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
  give:
    verb: [give, provide, include, add, list, show, find, link, share, name, need, want]
    with: VerbForm=Inf
  search:
    verb: [search, check, look]
    with: VerbForm=Inf,Ger

match:
  - <research>
  - <citation>
  - name: sourced
    phrases: |
      with ...2 (sources|references)
      <give> ...3 (<sources>|(a|your) source)
      (what is|what's|what are) (your|the) <evidence> (for|<clause-end>)
  - <search> ...3 (online|the web|the internet)
  - (look|looking|dig) into

unless:
  other-source:
    lines: [sourced]
    followed_by: [code, file, files, folder, control, map, tree, "of (income|energy|protein|light)"]
    because: Source code and sources of protein are not evidence.
  declined:
    earlier_in_clause: [don't, do not, no need, without]
    because: Don't research it asks for the opposite.
