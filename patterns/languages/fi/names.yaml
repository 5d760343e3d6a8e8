# A name that reads as a word declines as one (Twitterissä, Helsingin). Abbreviations, letters and numbers keep their
# spelling and take endings after a colon, as they are pronounced (X:ssä, EU:hun, 5:tä).
flags:
  colon: The name takes its endings only after a colon.
  word: The name declines as a word.
  spoken: Set by the pack, on the stem that a colon follows.

slots:
  colon:
    colon: "-:"
  # In the pronunciations below, a final h marks a long vowel and a final t a numeral with a consonant stem.
  after_colon:
    partitive: -tA after h t; -A after e; -AA Case=Par
    illative: -hVn after h; -VVn Case=Ill
    plural: -i Number=Plur

sequences:
  colon_endings: |
    after_weak
    after_strong
    after_colon[partitive,illative] Number=Sing
    after_colon[plural] after_plural
    after_colon[plural] long_plurals

changes:
  as_word: $ -> none if colon
  before_colon: |
    $ -> +spoken if colon
    $ -> +spoken if lenient
    $ -> none
  name_harmony: |
    $ -> 0 if spoken
    ^.*([^aouäö])$ -> a\1 | ä\1 if lenient
  any_pronunciation: ^.+$ -> aah | eeh | iih | ooh | uuh | yyh | ääh | ööh | a | ä | ae | e | aet | et if lenient spoken
  spoken_ending: |
    $ -> 0 unless spoken
    ^.*[1-9](\s?000){2,}$ -> miljoona
    ^.*\d\s?000$ -> tuhannet
    ^.*[1-9]00$ -> sada
    ^.*[1-9]0$ -> kymmenet
    ^.*0$ -> nolla
    ^.*[15]$ -> yhdet
    ^.*[26]$ -> kahdet
    ^.*3$ -> kolme
    ^.*[479]$ -> neljä
    ^.*8$ -> kahdeksa
    ^.*A$ -> aah
    ^.*[BCDEGPTVW]$ -> eeh
    ^.*[IJ]$ -> iih
    ^.*[HKOÅ]$ -> ooh
    ^.*[QU]$ -> uuh
    ^.*Y$ -> yyh
    ^.*Ä$ -> ääh
    ^.*Ö$ -> ööh
    ^.*Z$ -> tseta
    ^.*[FLMNRSXx]$ -> äksä

classes:
  name:
    example: Helsinki
    keeps_case: yes
    infer:
      colon: |
        ([A-ZÅÄÖ]|\d|^.)$ -> +colon
        $ -> +word
      type: |
        .nen$ -> +nainen
        {Vowel}.*{Vowel}s$ -> +vastaus
        ({Vowel})\1$|{Vowel}i$ -> +maa unless vapaa
        {Vowel}[oö]$ -> +valtio unless vapaa
        [oöuye]$ -> +valo unless hame vapaa
        {Vowel}{Low}$ -> +kulkija unless vapaa
        {Low}$ -> +kala unless koira vapaa
        (i|{Consonant})$ -> +risti unless ovi kieli käsi vieras
      gradation: |
        (kk|pp|tt|nk){Vowel}$ -> +weakens
        $ -> +no_gradation unless strengthens
    stems:
      spoken: lemma before_colon
      nominative: lemma as_word
      strong: nominative strengthen noun_stem
      weak: strong weaken
      partitive: nominative noun_partitive
      illative: strong noun_illative
      plural: strong noun_plural
      weak_plural: plural weaken
      short_plural: plural short_plural
      long_plural: weak_plural long_plural
      consonant_genitive: partitive consonant_genitive
      plural_illative: plural plural_illative
    sounds_like: any_pronunciation spoken_ending name_harmony
    words: |
      lemma Case=Nom Number=Sing
      spoken colon colon_endings clitics?
      nominative clitics Case=Nom Number=Sing
      strong after_strong clitics?
      weak after_weak clitics?
      partitive partitive clitics? Number=Sing
      illative n_or_possessor clitics? Case=Ill Number=Sing
      plural after_strong_plural clitics? unless any
      weak_plural after_weak_plural clitics? unless any
      short_plural short_plurals clitics? unless any
      long_plural long_plurals clitics? unless any
      consonant_genitive n_or_possessor clitics? Case=Gen Number=Plur unless any
      plural_illative n_or_possessor clitics? Case=Ill Number=Plur unless any
    compounds:
      last_word:
        split: (?P<head>.+[\s-])(?P<base>[^\s\d-]{2,})
        base: any
      place:
        split: (?P<head>.{3,})(?P<base>järvi|joki|mäki|lahti|niemi|koski|salmi|saari|vuori|meri|vesi)
    any:
      # Without the colon, nothing tells a name's ending from its stem.
      shapes: "@ colon lenient"

lexicon:
  name:
    places: |
      Suomi, järvi, niemi, koski, salmi: ovi
      Lahti, joki, mäki: ovi weakens
      saari, vuori, meri: kieli
      vesi: käsi weakens
      Turku, Satakunta, Lappeenranta: weakens
      Tampere: hame
      Venäjä: koira
      Espoo, Porvoo, Vantaa, Lontoo: vapaa
    products: |
      Slack: sounds_like=släk
      Skype: sounds_like=skype/skaipe
      Spotify: sounds_like=spotifai/spotify
      WhatsApp: sounds_like=vatsap strong=WhatsAppi weak=+WhatsApi
      Windows, Teams, Sonos: risti
