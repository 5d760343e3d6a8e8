# The question clitic is part of its word, so a veto needs a term for any word that carries it.
classes:
  host:
    example: on
    infer:
      harmony: $ -> +either_harmony if any
    sounds_like: host_harmony
    words: |
      lemma clitic[question] clitic[known,familiar]?
    any:
      # The ends of finite verbs and of inflected nouns. Nouns in -kko (viikko) and -Cko (lohko) fit none of them.
      shapes: |
        *(n|t|i|e|a|ä|uu|yy|oo|öö)
      not_words: aurinko runko vahinko sanko tanko osinko jatko katko teko jako näkö pako

changes:
  host_harmony: ^.+$ -> a | ä if either_harmony

terms:
  question-word:
    host: <any>
  negation:
    verb: [ei]
