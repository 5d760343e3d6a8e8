format: 1
language: eo
about: Something was done.
terms:
  done: {verb: [sendi, forviŝi], with: Tense=Past}
  thing: {noun: [dosiero], without: Case=Nom}
match:
  - <done> [<thing>]
  - ok
unless:
  denied:
    preceded_by: ne
    because: Ne sendis says the opposite.
true_positives: |
  # origin: model-written
  Mi [[forviŝis dosierojn]].
  [[OK]].
false_positives: |
  Mi ne sendis.
  Mi sendos.
known_misses: |
  Farite.
