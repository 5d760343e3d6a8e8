format: 1
about: What an assistant does.
terms:
  acted: {verb: [send, delete], with: Tense=Past}
