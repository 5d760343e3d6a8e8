terms:
  none:
    phrases: [kein, keine, keinem, keinen, keiner, keines, keins, keinerlei]
  negation:
    phrases: [nicht, nichts, nie, niemals, niemand, weder, <none>]
  condition:
    phrases: [wenn, falls, sobald, sofern, solange, ob, bevor, damit]
  relative-pronoun:
    phrases: [der, die, das, dem, den, denen]
