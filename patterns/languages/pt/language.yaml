format: 1
language: pt
name: Portuguese

writing:
  alphabet: a-z á à â ã ç é ê í ó ô õ ú ü
  spellings:
    ascii: {á: a, à: a, â: a, ã: a, ç: c, é: e, ê: e, í: i, ó: o, ô: o, õ: o, ú: u, ü: u}
  clause_marks: ". , ; : ! ? …"
  abbreviations: p.ex. ex. aprox. pág. Sr. Sra. Dr. Dra. Av.
  final_abbreviations: etc.
  list_conjunctions: e ou nem
  clause_openers: |
    (e|mas) (eu|já|tudo)
    (e|mas) (o|a|os|as|todos|todas|ambos|ambas) ...2 (foi|foram|está|estão)
  quotes: |
    "" “” '' ‘’ «»
  link_endings: br pt ao mz eu
  common_words: >-
    o a os as um uma de do da dos das em no na nos nas ao aos à pelo pela por para com sem e ou mas que se não sim já
    também muito mais eu você vocês ele ela nós eles seu sua seus suas meu minha este esta isso isto esse essa é são
    foi foram está estão ser tem há pode vou como quando onde qual aqui agora ainda até nenhum nenhuma obrigado

sounds:
  Accented: á à â é ê í ó ô ú
  Vowel: a e i o u ã õ ü Accented
  Consonant: Letter -Vowel
  Plain: Letter -Accented

flags:
  ar: Set by the pack. The first conjugation.
  er: Set by the pack. The second conjugation, and pôr.
  ir: Set by the pack. The third conjugation.
  ei: The stressed root ends in -ei (passeio, odeio).
  hiatus: The root's last i or u takes an accent when stressed (saúdo, proíbo).
  raises: The root's e or o becomes i or u in the first person and the subjunctive (sinto, durma).
  always_raises: It does so wherever it is stressed too (agride, previne).
  lowers: The root's u becomes o before -e (sobe, foge).
  regular: The root's vowel stays, whatever the ending suggests.
  strong: The perfect stem has an open e (tivéssemos). Say perfect=tive too.
  nasal: Some forms end in -ão or -õe, and take -no for -o (dão-no).
  prefixed: A compound, so that its short forms have more than one syllable (contém).
  with_complement: Set by the pack. More words follow the verb (levar a cabo).
  invariable: A noun or adjective with one form (lápis, simples).
  loan: The plural is -s after a consonant (e-mails).
  aes: The plural of -ão is -ães (pães).
  aos: The plural of -ão is -ãos (mãos).
  one_gender: An adjective with no feminine of its own (melhor, cortês).

wildcards:
  # No accent: it marks the stress, so sábado and válido cannot be participles.
  "*": {letters: Plain, fewest: 1, most: 20}
  "%": {letters: Plain, most: 12}
  "&": {letters: Letter, fewest: 1, most: 24}
  "@": {letters: Letter 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 30}
  # One letter near the end of an unknown root.
  "?": {letters: Plain -r, fewest: 1, most: 1}
  "¬": {letters: Plain -a -ã -e -i, fewest: 1, most: 1}
  "#": {letters: 0 1 2 3 4 5 6 7 8 9, fewest: 2, most: 2}

terms:
  year:
    noun: ["15#", "16#", "17#", "18#", "19#", "20#"]
    with: Number=Sing
