terms:
  none:
    determiner: [kein]
  negation:
    phrases: [nicht, nichts, nie, niemals, niemand, weder, keinerlei, <none>]
  condition:
    phrases: [wenn, falls, sobald, sofern, solange, ob, bevor, damit]
  relative-pronoun:
    determiner: [der]
