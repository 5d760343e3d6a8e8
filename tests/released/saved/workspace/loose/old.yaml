language: en
about: Before a change.
terms:
  acted: {verb: [learn, set, delete], with: Tense=Past}
match: <acted>
true_positives: I [[deleted]] it.
false_positives: I sent it.
