slots:
  number:
    singular: -0 unless is_plural Number=Sing
    plural: -0 if is_plural; -lAr Number=Plur
  possessor:
    1sg: -yIm if buffers_y; -(I)m Person[psor]=1 Number[psor]=Sing
    2sg: -yIn if buffers_y; -(I)n Person[psor]=2 Number[psor]=Sing
    3sg: -yI if buffers_y; -I | -sI if optional_s; -(s)I Person[psor]=3 Number[psor]=Sing +takes_n
    1pl: -yImIz if buffers_y; -(I)mIz Person[psor]=1 Number[psor]=Plur
    2pl: -yInIz if buffers_y; -(I)nIz Person[psor]=2 Number[psor]=Plur
  their:
    after_singular: -lArI Person[psor]=3 Number[psor]=Plur +takes_n
    after_plural: -I Person[psor]=3 Number[psor]=Plur +takes_n
  compound_marker:
    compound_marker: -yI if buffers_y; -(s)I +takes_n
  case:
    nominative: -0 Case=Nom
    accusative: -nI if takes_n; -(y)I Case=Acc
    dative: -nA if takes_n; -(y)A Case=Dat
    locative: -nDA if takes_n; -DA Case=Loc
    ablative: -nDAn if takes_n; -DAn Case=Abl
    genitive: -yIn if buffers_y; -(n)In Case=Gen
    instrumental: -(y)lA Case=Ins
    equative: -nCA if takes_n; -CA Case=Equ
  relative:
    ki: -kü if rounds_ki; -ki +takes_n

sequences:
  possessed: |
    number possessor
    number[singular] their[after_singular]
    number[plural] their[after_plural]
  owned: |
    number
    possessed
  noun_endings: |
    owned cases
    # On the bare noun -CA makes another word (önce, çocukça).
    number[plural] case[equative]
    possessed case[equative]
  # The marker gives way to a possessor, and follows the plural: buzdolabım, buzdolapları.
  compound_endings: |
    number compound_marker cases
    possessed cases
  cases: |
    case[nominative,locative,ablative,genitive,instrumental] as_predicate?
    case[dative] third_person_copula?
    case[accusative]
    relatives
    case[locative,genitive] relative number[plural]? long_person[-3sg,-3pl]
    # Only after a case is -lAr a person (evdeler, evdelerdi); on the bare noun it is the plural.
    case[locative] long_person[3pl] copula[past]?
    case[ablative,genitive,instrumental] long_person[3pl]
  as_predicate: |
    predicate
    while
  relatives: |
    case[locative,genitive] relative after_relative
    # A second -ki ends the word: evdekilerinki.
    case[locative] relative number[plural]? case[genitive] relative
  after_relative: |
    number[plural]? case[accusative,dative]
    number[plural]? case[locative,ablative,genitive,instrumental]? third_person_copula?

changes:
  fronted: |
    [aı](?={Consonant}*$) -> e if front
    [ou](?={Consonant}*$) -> ö if front
  drop_compound_marker: |
    (?<={Vowel})s{High}$ -> 0 | s
    ğ{High}$ -> k | ğ
    b{High}$ -> p
    c{High}$ -> ç
    d{High}$ -> d | t
    {High}$ -> 0
    $ -> none

classes:
  noun:
    example: dosya
    infer:
      softening: |
        (nk|og)$ -> +softens
        {Vowel}.*{Vowel}.*{Stop}$ -> +softens unless front
        $ -> +stays_hard
      buffer: ^(akar|tatlı)?su$|^ne$ -> +buffers_y
      arabic: ^(cami|sanayi|bayi|mevki|mevzu)$ -> +optional_s
      plural: l[ae]r$ -> +is_plural if collective
      ki: (dün|gün)$ -> +rounds_ki if time
    stems:
      stem: lemma mark_dropping
    sounds_like: fronted
    words: |
      stem noun_endings unless compound
      stem compound_endings if compound
      stem relative after_relative if time
    compounds:
      last_word:
        split: (?P<head>.+[\s-])(?P<base>[^\s-]+)
      marked:
        split: (?P<head>.+\s)(?P<base>\S+)
        changes: drop_compound_marker
        flags: compound
    any:
      # Only the plural is kept out of a stem: too many nouns end as case endings do (liste, hata, neden).
      shapes: |
        *{Vowel}%{Consonant}{Vowel}
        *{Vowel}%(b|c|ç|d|f|g|ğ|h|j|k|l|m|n|p|s|ş|t|v|y|z) stays_hard
        *{Vowel}%{Stop} softens
        *(ı|i|o|ö|u|ü)r
        *(b|c|ç|d|f|g|ğ|h|j|k|m|n|p|r|s|ş|t|v|y|z){Low}r
        %{Vowel}r
      listed: dolar saat kontrol iptal rol su metin isim resim şehir kayıt hak his

lexicon:
  noun: |
    bugün: time
    e-posta, eposta
    # The dictionary adds a rare homograph with back endings, which would let the misspelling kalbı in.
    kalp: softens front
