language: en
about: After a change.
terms:
  acted: {verb: [learn, set, send], with: Tense=Past}
match: <acted>
true_positives: I [[sent]] it.
false_positives: I deleted it.
