# A contracted auxiliary is written as one word with its subject, so it is a form of that pronoun.
slots:
  clitic:
    be: -'s if singular; -'re if plural; -'m Clitic=Be
    have: -'s if singular; -'ve Clitic=Have
    had: -'d Clitic=Had
    will: -'ll Clitic=Will
    would: -'d Clitic=Would

classes:
  pronoun:
    dictionary_form: ^(i|you|he|she|it|we|they|that|there|here|who|what|everything)$
    example: they
    infer:
      number: |
        ^(you|we|they)$ -> +plural
        ^..+$ -> +singular
    words: |
      lemma Clitic=None
      lemma clitic

terms:
  negation:
    phrases: [not, never, no, cannot, "<negative-auxiliary>"]
  negative-auxiliary:
    verb: [be, do, have, can, could, might, must, shall, should, will, would]
    with: Polarity=Neg
  modal:
    verb: [can, could, may, might, must, shall, should, will, would]
    with: VerbType=Mod
