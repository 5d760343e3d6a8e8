format: 1
language: az
name: Azerbaijani
extends: tr

writing:
  alphabet: a b c ç d e ə f g ğ h x ı i j k q l m n o ö p r s ş t u ü v y z
  in_stems: none
  spellings:
    ascii: {ə: e}
  link_endings: az

sounds:
  Front: e ə i ö ü

archiphonemes:
  A: {e: none, ə: otherwise}
  K: {look_at: Vowel, q: Back, k: otherwise}
  D: {t: none}
  C: {ç: none}

joins: |
  q$ -> ğ before Vowel if softens
  k$ -> y before Vowel if softens
  t$ -> d before Vowel if softens
  {Vowel}({Consonant})$ -> \1 before Vowel if dropping

# What is about Turkish words, and not about the grammar that the two share.
dictionary: none
terms: none
classes: {name: none, particle: none}
lexicon: {name: none, particle: none}
