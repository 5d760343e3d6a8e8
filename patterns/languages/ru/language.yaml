format: 1
language: ru
name: Russian

writing:
  alphabet: а-я ё
  # Most texts write е for ё, so the tables do too, and a stem is accepted with either.
  in_stems: {е: ё}
  optional_marks: "\u0301"
  marks_after: а е и о у ы э ю я
  clause_marks: ". , ; : ! ? …"
  abbreviations: т.е. т.к. напр. см. ул. им. эл. тел.
  final_abbreviations: др. г. руб. мин. шт.
  list_conjunctions: или ни
  quotes: |
    "" «» “” „“ ''
  link_endings: ru su by kz
  common_words: |
    и в не на я что с он а как это по но они к у из за от о для мы вы так же все она его бы или если уже при до то был была
    было были есть нет только чтобы этот этого может можно ваш ваша вас вам мне их также когда очень да пожалуйста

sounds:
  Vowel: а е ё и о у ы э ю я
  Consonant: Letter -Vowel -ь -ъ -й
  Velar: г к х
  Husher: ж ч ш щ
  Labial: б в м п ф
  # Spelling allows no ы, ю or я after these.
  Restricted: Velar Husher
  Sibilant: Husher ц
  BeforeYu: Vowel ь л

wildcards:
  "*": {letters: Letter, fewest: 1, most: 24}
  "%": {letters: Letter, most: 12}
  "@": {letters: Letter a-z 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 30}
  "#": {letters: 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 4}

changes:
 : ё -> е
