format: 1
language: fi
name: Finnish

writing:
  alphabet: a b c d e f g h i j k l m n o p q r s š t u v w x y z ž å ä ö
  spellings:
    ascii: {ä: a, ö: o, å: a, š: s sh, ž: z zh}
  clause_marks: ". , ; : ! ? …"
  abbreviations: esim. mm. ks. vrt. ns. n. nro. puh.
  final_abbreviations: jne. ym. yms. tms.
  ordinal_stop: yes
  list_conjunctions: ja tai eikä sekä
  clause_openers: |
    (ja|mutta) (olen|olemme)
    (ja|mutta) (se|ne|kaikki|molemmat) ...2 (on|ovat)
  quotes: |
    "" ”” “” '' ’’ »»
  link_endings: fi eu
  common_words: >-
    ja tai mutta että jos kun koska kuin sekä eli on ovat oli olen olet ole ollut ei en et eivät voi voit voin se sen sitä
    ne tämä tämän tätä tässä nämä joka jotka mikä mitä minä sinä sinun sinulle hän me te he nyt jo vielä myös vain kaikki
    kanssa jälkeen ennen ilman uudelleen pois kyllä kiitos haluatko onko

sounds:
  Back: a o u å
  Front: ä ö y
  Neutral: e i
  Harmonic: Back Front
  Vowel: Harmonic Neutral
  Low: a ä
  Round: o ö u y
  Consonant: Letter -Vowel
  Sonorant: Vowel l m n r

archiphonemes:
  # e and i are transparent, and a word with no other vowel takes front endings.
  A: {look_at: Harmonic, a: Back, ä: otherwise}
  O: {look_at: Harmonic, o: Back, ö: otherwise}
  U: {look_at: Harmonic, u: Back, y: otherwise}
  # A copy of the last vowel.
  V: {look_at: Vowel, a: a, i: i, o: o å, u: u, y: y, ä: ä, ö: ö, e: otherwise}

flags:
  front: Endings have ä, ö and y, whatever the stem's vowels are.
  back: Endings have a, o and u.
  either_harmony: Both are in use (arkkitehtia, arkkitehtiä).
  weakens: The dictionary form has the strong grade (ottaa, otan; katu, kadun).
  strengthens: It has the weak grade (hypätä, hyppään; laite, laitteen).
  no_gradation: The consonants never change (auton, koodaan).
  hidden_k: The strong grade has a k that the dictionary form lacks, or shows as j (pelätä, pelkään; koe, kokeen).
  hidden_p: The strong grade has p for the dictionary form's v (tavata, tapaan; tarve, tarpeen).
  k_to_j: The weak grade of k is j (kulkea, kuljen).
  loan: Only kk, pp and tt alternate (skannata, skannaan; muki, mukin).

changes:
  harmony: |
    ^.*([^äöy])$ -> a\1 if back
    ^.*([^aou])$ -> ä\1 if front
    ^.*([^aouäö])$ -> a\1 | ä\1 if either_harmony
  # Gradation changes the consonants before the stem's last vowel, which the i of the past or the plural may follow.
  weaken: |
    $ -> 0 unless weakens
    ([kpt])\1(?={Vowel}i?$) -> \1
    $ -> 0 if loan
    nk(?={Vowel}i?$) -> ng
    mp(?={Vowel}i?$) -> mm
    ([lnr])t(?={Vowel}i?$) -> \1\1
    ({Vowel}|h)t(?={Vowel}i?$) -> \1d
    ({Vowel}|l|r)p(?={Vowel}i?$) -> \1v
    k(?={Vowel}i?$) -> j if k_to_j
    (?<={Consonant})([uy])k(?=\1i?$) -> \1v
    hk(?={Vowel}i?$) -> hk | h
    (?<={Vowel})({Vowel})k(?=\1i?$) -> \1'
    ({Vowel})k(?=\1i$) -> \1'
    ({Vowel}|l|r)k(?={Vowel}i?$) -> \1
  strengthen: |
    j?(?={Vowel}{Consonant}?$) -> k if hidden_k
    v(?={Vowel}{Consonant}?$) -> p if hidden_p
    $ -> 0 unless strengthens
    (?<={Sonorant})([kpt])(?={Vowel}{Consonant}?$) -> \1\1
    (?<={Vowel})([bg])(?={Vowel}t$) -> \1\1 | \1
    $ -> 0 if loan
    ng(?={Vowel}{Consonant}?$) -> nk
    mm(?={Vowel}{Consonant}?$) -> mp
    ([lnr])\1(?={Vowel}{Consonant}?$) -> \1t
    (?<={Vowel}|h)d(?={Vowel}{Consonant}?$) -> t

wildcards:
  "*": {letters: Letter, fewest: 1, most: 28}
  "%": {letters: Letter, fewest: 2, most: 28}
  "@": {letters: Letter 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 30}
