format: 1
language: de
name: German

writing:
  alphabet: a ä b c d e é f g h i j k l m n o ö p q r s ß t u ü v w x y z
  capitals: {ß: ẞ}
  also_written: {ß: ss} # in Switzerland, and in capitals
  spellings:
    ascii: {ä: ae, ö: oe, ü: ue, é: e}
  clause_marks: ". , ; : ! ? … – —"
  abbreviations: bzw. z.B. d.h. u.a. ggf. inkl. evtl. ca. vgl. Nr. Dr. Prof.
  final_abbreviations: usw. etc.
  ordinal_stop: yes
  before_ordinals: am im vom zum zur der die das den dem des bis ab
  list_conjunctions: und oder noch sowie
  clause_openers: |
    (und|aber) (ich|wir)
    (und|aber) (es|alle|alles|beide|der|die|das) ...2 (wurde|wurden|ist|sind)
  quotes: |
    "" „“ „" “” ‚‘ »« «»
  link_endings: de at ch eu
  common_words: >-
    der die das den dem des ein eine einen einem einer kein keine und oder aber dass wenn weil nicht nur auch noch schon
    jetzt bitte ich du er sie es wir ihr dir dich mir sich ihnen dein deine ihre ist sind bin wird werden wurde wurden habe
    hat haben kann können konnte zu zum zur mit für auf von vom bei beim aus nach über im wie

sounds:
  Vowel: a ä e é i o ö u ü y
  Consonant: Letter -Vowel
  Sibilant: s ß x z
  Dental: d t

# Before 1996, ss was written ß at the end of a word and before t (muß, läßt, Anschluß).
joins: |
  (?<={Vowel})ss$ -> ss | ß before t $
  (?<={Vowel})sst -> sst | ßt

wildcards:
  "*": {letters: Letter, fewest: 1, most: 20}
  # The last letter of a weak stem: before -t, before -et, and before -el or -er. Gerät and Angebot are thus no participles.
  "!": {letters: Consonant -d -t u, fewest: 1, most: 1}
  "^": {letters: d t m n, fewest: 1, most: 1}
  "=": {letters: Consonant u, fewest: 1, most: 1}
  "&": {letters: Letter, most: 12}
  "%": {letters: Letter, fewest: 2, most: 40}
  "#": {letters: 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 4}
  "@": {letters: Letter 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 30}
