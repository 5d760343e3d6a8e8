format: 1
language: en
name: English

writing:
  alphabet: a b c d e f g h i j k l m n o p q r s t u v w x y z
  clause_marks: ". , ; : ! ? … –"
  firm_marks: "—"
  abbreviations: e.g. i.e. vs. cf. approx. incl. Mr. Mrs. Ms. Dr. Prof.
  final_abbreviations: etc. a.m. p.m. Inc. Ltd.
  list_conjunctions: or nor and
  serial_comma: yes
  clause_openers: |
    but
    (and|so) (I|we|I've|we've|it|they|all|both|everything|the|your)
  # No straight single quotes: between the apostrophes of "I've set it and it's on", nothing is quoted.
  quotes: |
    "" “” ‘’
  common_words: >-
    the an and or but of to for with from at by on is are was were be been has have had does did not it its it's this that
    these there you your I I've I'm we they he she my will would can could should if when what which how please here now
    all any just
  link_endings: uk us ca au

sounds:
  Vowel: a e i o u
  Consonant: Letter -Vowel
  Doubling: Consonant -h -w -x -y

flags:
  doubles: The last consonant is doubled before a vowel (submitted, bigger).
  single: It is not (visited).
  may_double: Both are written (cancelled and canceled, focussed and focused).
  keeps_e: The last e stays before -ing (dyeing).
  one_spelling: The word has no second, British or American, spelling (advise, resize).
  contracts: An auxiliary that takes n't (doesn't).
  modal: A verb with finite forms only, and no -s (must).
  prefixed: Set by the pack. The verb is built on another (undo), and is no auxiliary.
  separable: The first of its parts can also follow as a particle (uproot, root up).
  takes_es: The plural of this noun in -o is -oes (heroes).
  uncountable: The noun has no plural (information).
  plural_only: The dictionary form is a plural (scissors).
  ungraded: The adjective takes no -er or -est (active).
  graded: It does, although it is long (quieter).
  singular: A pronoun that takes 's.
  plural: A pronoun that takes 're and 've.

changes:
  # The dictionary form may be British or American; both spellings are built.
  both_spellings: |
    $ -> 0 if one_spelling
    (?<=..[^aeiou])i[sz](e|ation|er)$ -> is\1 | iz\1
    (?<=..[aeo])iz(e|ation|er)$ -> is\1 | iz\1
    (?<=..l)y[sz](e|er)$ -> ys\1 | yz\1
    (arm|behavi|clam|col|endeav|fav|flav|harb|hon|hum|(?<!col)lab|neighb|od|rum|sav|vap|vig)ou?r(ite)?$ -> \1or\2 | \1our\2
    (^cent|recent|[oil]met|^lit|^fib|theat|calib)(re|er)$ -> \1re | \1er
    (catal|dial|anal)og(ue)?$ -> \1og | \1ogue
    (^enro|fulfi|insti|disti|^appa|enthra)ll?$ -> \1l | \1ll
    (practi|licen|defen|offen)[cs]e$ -> \1ce | \1se
    ^cancell?ation$ -> cancelation | cancellation
    (acknowledg|judg)e?ment$ -> \1ment | \1ement
    ^man(oeuvre|euver)$ -> manoeuvre | maneuver
    ^(mo|smo)u?(ld|lt|lder)$ -> \1\2 | \1u\2
    ^plo(ugh|w)$ -> plough | plow
    ^gr[ae]y$ -> gray | grey
  double: |
    ({Consonant})$ -> \1\1 if doubles
    ({Consonant})$ -> \1 | \1\1 if may_double
    (?<={Vowel})c$ -> ck unless single
  # What is left before -ed, -er and -est.
  before_e: |
    e$ -> 0
    (?<={Consonant})y$ -> i
    (?<=qu)y$ -> i

wildcards:
  "*": {letters: Letter, fewest: 1, most: 24}
  # One letter that can stand before -ed, and one that can stand before -s: need and class are not inflected.
  "%": {letters: Letter -e, fewest: 1, most: 1}
  "&": {letters: Letter -s, fewest: 1, most: 1}
  "#": {letters: 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 6}
  "@": {letters: Letter 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 30}

defaults: |
  Mood=Ind if VerbForm=Fin
  Polarity=Pos if VerbForm=Fin
  Polarity=Pos if VerbForm=Inf
  Polarity=Pos if VerbForm=Part
  Polarity=Pos if VerbForm=Ger
