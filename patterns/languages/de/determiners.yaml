classes:
  # Named by the form without an ending: ein, kein, dein, dies, welch.
  determiner:
    example: kein
    words: |
      lemma declension

irregular:
  determiner:
    der: |
      none Variant=Short
      der/die/das Case=Nom
      den/die/das Case=Acc
      dem/der/den/denen Case=Dat
      des/der/dessen/deren Case=Gen
    kein: |
      +keins Case=Nom
