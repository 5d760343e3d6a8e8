terms:
  # Korean has no word for "if" before a clause: its last verb, or a noun after that, says that it is only supposed.
  if-it-happens:
    verb: [하다, 되다, 있다, 없다, 않다, 나다, 뜨다, 생기다, 발생하다, 계속되다, 지속되다, 표시되다, 나타나다]
    with: Mood=Cnd
    without: Compound=Yes Polite=Elev Tense=Fut Mood=Pot
  occasion:
    noun: [경우, 때, 시]
    with:
      - Case=Bare
      - Case=Loc
    without: Number=Plur Particle=From,Until,Only,Even,Or
