slots:
  case:
    accusative: -yI if buffers_y; -(n)I Case=Acc
  relative:
    ki: -kI +takes_n
  while:
    while: -(y)kən
  short_person:
    1pl: -K Person=1 Number=Plur
  long_person:
    1sg: -(y)Am Person=1 Number=Sing
    2sg: -sAn Person=2 Number=Sing
    1pl: -(y)IK Person=1 Number=Plur

classes:
  noun:
    example: fayl
    infer:
      softening: |
        {Vowel}.*{Vowel}[qk]$ -> +softens
        $ -> +stays_hard
      buffer: ^(su|nə)$ -> +buffers_y
    any: none

lexicon:
  noun: |
    hüquq, ittifaq: stays_hard
    şəkil, fikir, oğul: drops_vowel
