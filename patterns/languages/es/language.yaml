format: 1
language: es
name: Spanish

writing:
  alphabet: a á b c d e é f g h i í j k l m n ñ o ó p q r s t u ú ü v w x y z
  spellings:
    ascii: {á: a, é: e, í: i, ó: o, ú: u, ü: u, ñ: n}
  # ¿ and ¡ end nothing: they stay in the clause that they open, where a veto can see them.
  clause_marks: ". , ; : ! ? …"
  abbreviations: p.ej. aprox. núm. pág. Sr. Sra. Dr. Dra.
  final_abbreviations: etc. Ud. Uds. a.m. p.m.
  list_conjunctions: y e o u ni
  clause_openers: |
    pero
    y (he|hemos|ya|se|el|la|los|las|todo|todos|todas|ambos|ambas)
  quotes: |
    "" “” '' ‘’ «»
  common_words: >-
    el la los las un una unos del al de en con por para sin sobre y o pero que qué como cómo cuando si sí no ya muy más
    es son está están fue ha han he hemos sido hay se me te le lo su sus tu tus mi este esta esto eso yo usted
    puedo puede tiene todo ahora aquí también gracias
  link_endings: es mx ar co cl pe uy ec ve bo py eu cat

sounds:
  Accented: á é í ó ú
  Strong: a e o
  Vowel: Strong i u ü Accented
  Consonant: Letter -Vowel
  Plain: Letter -Accented

flags:
  ie: The stressed e or i becomes ie (cierra, adquiere).
  ue: The stressed o or u becomes ue (cuenta, juega).
  i: The stressed e becomes i (pide).
  hiatus: The last i or u of the root takes the stress, and an accent (envía, actúa, prohíbe, reúne).
  regular: The root's vowel stays, whatever the verb's ending or base suggests (agrede, presenta).
  never_raises: An -ir verb with ie that keeps its e elsewhere (discernió, against sintió).
  zc: c becomes zc before a and o (conozco).
  z: c becomes z there (venzo, mezo).
  strong: The preterite is stressed on its stem (tuve, tuvo). Say preterite=tuv too.
  short_command: The tú command has no ending (pon, sal).
  final_stress: The present is stressed on its ending (estás, prevé).
  prefixed: A compound, so that its short forms have more than one syllable (propón).
  ar: Set by the pack. The first conjugation.
  er: Set by the pack. The second conjugation.
  ir: Set by the pack. The third conjugation.
  with_complement: Set by the pack. More words follow the verb (llevar a cabo).
  one_syllable: Set by the pack. Some forms count as one syllable, and may do without their accent (guio, hui).
  absorbs_i: Set by the pack. The i of -ió, -ie- is lost after this stem (leyó, gruñó, dijeron).
  long_endings: Takes the endings that are the tail of no other (-ado, -ó, -aré). Only shapes of <any> lack it.
  past_endings: Takes -é and -ía, the tails of -aré and -aría. Only shapes of <any> lack it.
  short_endings: Takes the endings of the present (-a, -o, -amos). Only shapes of <any> lack it.
  invariable: A noun or adjective with one form (los lunes, gratis).
  loan: The plural is -s after a consonant (emails).
  one_gender: An adjective with no feminine of its own (mejor, cortés).
  two_genders: An adjective with a feminine in -a (español, española).

wildcards:
  # No accent: it marks the stress, so sábado and válido cannot be participles.
  "*": {letters: Plain, fewest: 1, most: 20}
  "%": {letters: Plain, most: 20}
  "^": {letters: Accented, fewest: 1, most: 1}
  "&": {letters: Letter, fewest: 1, most: 24}
  "@": {letters: Letter 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 30}
  # One letter near the end of an unknown root. c, g and z change their spelling, so they have shapes of their own.
  "?": {letters: Plain -r -c -g -z, fewest: 1, most: 1}
  "!": {letters: Plain -r -c -g -z -b -d -s -t -a -i -u, fewest: 1, most: 1}
  "¬": {letters: Plain -a -e -i -d, fewest: 1, most: 1}
  "#": {letters: 0 1 2 3 4 5 6 7 8 9, fewest: 2, most: 2}

terms:
  # For `earlier_in_clause`: ¿Se guardó el archivo? asks.
  question-opening:
    phrases: ¿
  year:
    noun: ["15#", "16#", "17#", "18#", "19#", "20#"]
    with: Number=Sing
