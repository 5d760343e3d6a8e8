# Names, abbreviations and numerals keep their spelling and take endings after an apostrophe, as they are pronounced.
slots:
  apostrophe:
    apostrophe: -'
  numeral_ending:
    ordinal: -(I)ncI NumType=Ord
    distributive: -(ş)Ar NumType=Dist

changes:
  # One stand-in for each vowel class, ending in a vowel, a voiced and a voiceless consonant.
  any_pronunciation: ^.+$ -> a | e | o | ö | an | en | on | ön | at | et | ot | öt if lenient
  spoken_number: |
    (\.?000){4}$ -> trilyon
    (\.?000){3}$ -> milyar
    (\.?000){2}$ -> milyon
    (?<=\d)\.?000$ -> bin
    [1-9]00$ -> yüz
    10$ -> on
    20$ -> yirmi
    30$ -> otuz
    40$ -> kırk
    50$ -> elli
    60$ -> altmış
    70$ -> yetmiş
    80$ -> seksen
    90$ -> doksan
    0$ -> sıfır
    1$ -> bir
    2$ -> iki
    3$ -> üç
    4$ -> dört
    5$ -> beş
    6$ -> altı
    7$ -> yedi
    8$ -> sekiz
    9$ -> dokuz
  # Capitals are spelled out when they cannot be read as a word: ABD and TBMM, but not NATO or TÜBİTAK.
  spoken_letter: |
    [xX]$ -> iks
    (^|\W)Q$ -> kü
    (^|\W|\d|[A-ZÇĞİÖŞÜ](?<![AEIİOÖUÜ])|^[A-ZÇĞİÖŞÜ])[KH]$ -> ke | ka
    (^|\W|\d|[A-ZÇĞİÖŞÜ](?<![AEIİOÖUÜ])|^[A-ZÇĞİÖŞÜ])[BCÇDFGĞJLMNPRSŞTVWYZ]$ -> de
    ^{Consonant}+$ -> de

classes:
  name:
    example: Ankara
    keeps_case: yes
    infer:
      numeral: \d$ -> +numeral
    sounds_like: any_pronunciation spoken_number spoken_letter
    words: |
      lemma number[singular] case[nominative]
      lemma apostrophe noun_endings
      lemma apostrophe numeral_ending[ordinal] noun_endings if numeral
      lemma apostrophe numeral_ending[distributive] if numeral
    any:
      shapes: "@ lenient"

lexicon:
  name: |
    X: sounds_like=iks
    Android: sounds_like=android
    Apple: sounds_like=epıl
    Bluetooth: sounds_like=blutut
    Chrome: sounds_like=krom
    Drive: sounds_like=drayv
    Facebook: sounds_like=feysbuk
    GitHub: sounds_like=githab
    Gmail: sounds_like=cimeyl
    Google: sounds_like=gugıl
    iCloud: sounds_like=ayklaud
    iPad: sounds_like=ayped
    iPhone: sounds_like=ayfon
    LinkedIn: sounds_like=linkedin
    Mac: sounds_like=mek
    Outlook: sounds_like=autluk
    Python: sounds_like=paytın
    Skype: sounds_like=skayp
    Slack: sounds_like=slek
    Spotify: sounds_like=spotifay
    Teams: sounds_like=tims
    Twitter: sounds_like=tivitır/tiviter
    WhatsApp: sounds_like=vatsap
    Xbox: sounds_like=iksboks
    YouTube: sounds_like=yutub
    Zoom: sounds_like=zum
