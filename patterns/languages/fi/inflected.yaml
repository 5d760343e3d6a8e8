# Any word at all, known only by its case ending. It is looser than `noun: <any>`, and a fraction of its size.
classes:
  inflected:
    example: lista
    infer:
      harmony: $ -> +either_harmony
    sounds_like: harmony
    words: |
      lemma weak_cases
      lemma case[genitive]
      lemma case[plural_nominative] Number=Plur
      lemma link[long] n_or_possessor Case=Ill unless hame
      lemma link[h] link[long] n_or_possessor Case=Ill
    any:
      # Laitteen is a genitive; -een is taken for an illative only after s and m (huoneeseen, puhelimeen).
      shapes: |
        %(a|i|o|u|y|ä|ö|se|me)
        %e hame
      not_words: lista tausta alusta kaista palsta musta kassa massa viimeksi
