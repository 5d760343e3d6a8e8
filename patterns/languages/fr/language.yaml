format: 1
language: fr
name: French

writing:
  alphabet: a-z à â æ ç é è ê ë î ï ô œ ù û ü ÿ
  also_written: {œ: oe, æ: ae}
  capitals_drop_accents: yes
  spellings:
    ascii: {à: a, â: a, ç: c, é: e, è: e, ê: e, ë: e, î: i, ï: i, ô: o, ù: u, û: u, ü: u}
  clause_marks: ". , ; : ! ? …"
  abbreviations: p.ex. ex. cf. M.
  final_abbreviations: etc.
  list_conjunctions: et ou ni
  clause_openers: |
    (et|mais) (je|j'ai|j’ai|il|nous)
    (et|mais) (le|la|les|votre|tous) ...2 (a|ont|est|sont)
  # Single quotes are left out, because elision puts an apostrophe in most clauses.
  quotes: |
    "" “” «» ‹›
  link_endings: fr be ch ca lu eu
  common_words: >-
    le la les un une des du de au aux et ou mais donc que qui quoi dont où ne pas plus je j tu il elle on nous vous ils
    elles ce cet cette ces mon ma mes ton votre vos notre son sa ses leur est sont été être ai avez ont sera dans sur
    pour par avec sans chez à en y d l n qu c très bien aussi oui voici voilà maintenant déjà aucun aucune

sounds:
  Vowel: a à â æ e é è ê ë i î ï o ô œ u ù û ü y ÿ
  Consonant: Letter -Vowel

flags:
  first_group: Set by the pack. A verb in -er.
  second_group: An -ir verb with -iss- (finissons). This is the default.
  third_group: Any other verb; an -ir verb without -iss- (partons).
  e_endings: The present singular is -e, -es, -e (parle, ouvre).
  x_endings: The first two persons end in -x (veux).
  grave: A verb in -eler or -eter that never doubles its consonant (gèle, achète).
  doubles: A verb in -eler or -eter that always does (appelle, jette).
  circumflex: The third person may have î before its t (connaît, plaît).
  with_complement: Set by the pack. More words follow the verb (mettre à jour).
  prefixed: Set by the pack. A compound of a listed verb (reprendre).
  invariable: A noun or adjective with one form.
  plural_s: The plural is -s, whatever the ending suggests (pneus, festivals).
  plural_x: The plural is -x (bijoux), or -aux for -ail (travaux).

wildcards:
  "*": {letters: Letter, fewest: 1, most: 22}
  "%": {letters: Letter, most: 12}
  "@": {letters: Letter 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 30}
  # One letter near the end of an unknown root.
  "?": {letters: Letter -r, fewest: 1, most: 1}
  "¬": {letters: Letter -e -é -è -ê -ë -i -î -ï, fewest: 1, most: 1}
  "!": {letters: Consonant, fewest: 1, most: 1}
  "#": {letters: 0 1 2 3 4 5 6 7 8 9, fewest: 2, most: 2}

terms:
  # Words that lose their vowel before another. Either form passes before any word.
  je: {phrases: [je, j']}
  ne: {phrases: [ne, n']}
  se: {phrases: [se, s']}
  de: {phrases: [de, d']}
  que: {phrases: [que, qu']}
  object-pronoun:
    phrases: [me, m', te, t', le, la, l', les, lui, leur, nous, vous, "y", en]
  year:
    noun: ["15#", "16#", "17#", "18#", "19#", "20#"]
    with: Number=Sing
