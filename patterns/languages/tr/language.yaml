format: 1
language: tr
name: Turkish
analyser: zeyrek

writing:
  alphabet: a b c ç d e f g ğ h ı i j k l m n o ö p q r s ş t u ü v w x y z
  capitals: {ı: I, i: İ}
  also_written:
    ş: ș
    i: "i\u0307" # what lower-casing İ leaves outside a Turkish locale
  in_stems: {a: â, i: î, u: û}
  in_foreign_names: {i: ı} # LINKEDIN and LİNKEDİN
  spellings:
    ascii: {ç: c, ğ: g, ı: i, i: I, ö: o, ş: s, ü: u}
  clause_marks: ". , ; : ! ? …"
  abbreviations: örn. bkz. Dr. Prof. Doç. Av. Sn.
  final_abbreviations: vb. vs. vd.
  ordinal_stop: yes
  list_conjunctions: ve veya ya ile
  clause_openers: |
    (ama|fakat)
    ve (hepsi|tümü|tüm|bütün|ikisi|üçü)
  quotes: |
    "" “” '' ‘’ «»
  link_endings: tr
  common_words: >-
    ve veya ya ile ama fakat ancak çünkü için gibi kadar göre sonra önce olarak olan ise eğer de da ki mi mı mu mü misiniz
    bir bu şu o bunu bunun her hiç hiçbir tüm bazı başka çok daha en ben sen biz siz size sizin bana ne nasıl hangi neden
    var yok değil evet hayır lütfen tamam şimdi artık zaten henüz şey

sounds:
  Back: a ı o u
  Front: e i ö ü
  Vowel: Back Front
  Low: a e
  High: ı i u ü
  Consonant: Letter -Vowel
  Voiceless: ç f h k p s ş t
  Stop: ç k p t
  # After a final l or t harmony cannot be read off the spelling: saat mi, iptal mi.
  KeepsHarmony: Consonant -l -t
  # What the shapes of <any> are made of.
  VerbFinal: ç f ğ h k l m n p r s ş t v y z
  NotM: Letter -m
  BeforeFinalLow: c ç g k l n p r ş v z

archiphonemes:
  A: {look_at: Vowel, a: Back, e: otherwise}
  I: {look_at: Vowel, ı: a ı, u: o u, ü: ö ü, i: otherwise}
  D: {t: Voiceless, d: otherwise}
  C: {ç: Voiceless, c: otherwise}

flags:
  softens: The last consonant is voiced before a vowel (kitabı, gidecek).
  stays_hard: It is not (bileti, iletildi).
  drops_vowel: The last vowel goes, in a noun before a vowel and in a verb before the passive (metni, çevrildi).
  doubles: The last consonant is doubled before a vowel (hissi).
  front: Front suffixes follow a back vowel (saati).
  compound: The dictionary form ends in the compound marker (buzdolabı). Say parts=buz+dolap too.
  collective: The dictionary calls it plural, though it may still take -lAr (icraatlar).
  is_plural: The dictionary form is a plural already (baklagiller).
  buffers_y: y is the buffer of possessors and the genitive too (suyu, suyun).
  optional_s: The possessor may do without its s (camii, camisi).
  time: -ki follows the bare word (yarınki).
  rounds_ki: That -ki is rounded (dünkü).
  short: A verb of one syllable.
  aorist_a: The aorist is -Ar (kurar).
  aorist_i: The aorist is -Ir (gelir).
  causative_ir: The causative is -Ir (bitir).
  causative_ar: The causative is -Ar (çıkar).
  causative_it: The causative is -It (korkut).
  raises: The stem's e turns to i before y (yiyecek, yiyip).
  raises_before_ye: It does so only before ye (diyecek, deyip).
  numeral: A name that ends in a digit.
  takes_n: Set by affixes. A case ending follows with n (evinde).
  dropping: Set by the pack. This stem loses its last vowel before a vowel.
  passive_only: Set by shapes of <any>. Such a stem is only certain before the passive.
  ends_as_causative: Set by shapes of <any>. The stem ends as a causative does (beklet, indir).
  causative_only: Set by shapes of <any>. It can be nothing else (indir).
  no_bare_stem: Set by shapes of <any>. Without an ending, such a stem would be any word at all.

joins: |
  (?<!n)[kg]$ -> ğ before Vowel if softens
  nk$ -> ng before Vowel if softens
  p$ -> b before Vowel if softens
  ç$ -> c before Vowel if softens
  t$ -> d before Vowel if softens
  {Vowel}({Consonant})$ -> \1 before Vowel if dropping
  ({Consonant})$ -> \1\1 before Vowel if doubles
  e$ -> i before y if raises
  e$ -> i before ye if raises_before_ye
  '$ -> none before $

defaults: |
  Mood=Ind if VerbForm=Fin
  Number=Sing if Person=3
  Polarity=Pos if VerbForm=Fin
  Polarity=Pos if VerbForm=Inf
  Polarity=Pos if VerbForm=Part
  Polarity=Pos if VerbForm=Vnoun
  Polarity=Pos if VerbForm=Conv

wildcards:
  "*": {letters: Letter, most: 24}
  "%": {letters: Consonant, most: 3} # counted in code points, and ş can be two
  "@": {letters: Letter 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 30}

dictionary:
  source: zeyrek
  flags:
    Voicing: softens
    NoVoicing: stays_hard
    LastVowelDrop: drops_vowel
    Doubling: doubles
    InverseHarmony: front
    CompoundP3sg: compound
    Aorist_A: aorist_a
    Aorist_I: aorist_i
    ImplicitPlural: collective
    Time: time
