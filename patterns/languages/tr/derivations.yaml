# The dictionary leaves out most regular derivations. Each rule undoes one suffix, and checks its harmony.
classes:
  verb:
    derived_from: |
      # The causative: oluşturmak, uyandırmak, başlatmak, düşürmek.
      ([aı]{Consonant}+(?=.ı)|[ou]{Consonant}+(?=.u))((?<={Voiceless})t|(?<!{Voiceless})d).rmak$ -> \1mak
      ([ei]{Consonant}+(?=.i)|[öü]{Consonant}+(?=.ü))((?<={Voiceless})t|(?<!{Voiceless})d).rmek$ -> \1mek
      ({Back}[lr]?)tmak$ -> \1mak
      ({Front}[lr]?)tmek$ -> \1mek
      ([aı][çğşty]+(?=ı)|[ou][çğşty]+(?=u)).rmak$ -> \1mak
      ([ei][çğşty]+(?=i)|[öü][çğşty]+(?=ü)).rmek$ -> \1mek
      # The passive, the reflexive and the reciprocal: açılmak, silinmek, yazışmak, yüklenmek, kaydedilmek, çevrilmek.
      ([aı]{Consonant}+(?=ı)|[ou]{Consonant}+(?=u)).[lnş]mak$ -> \1mak
      ([ei]{Consonant}+(?=i)|[öü]{Consonant}+(?=ü)).[lnş]mek$ -> \1mek
      ({Back})[nş]mak$ -> \1mak
      ({Front})[nş]mek$ -> \1mek
      edilmek$ -> etmek
      ([vyğ])r({High})l(m[ae]k)$ -> \1\2r\3
      # From a noun or an adjective: etiketlemek, and so bilgilenmek and etkinleşmek.
      ({Back}{Consonant}*)lamak$ -> \1
      ({Front}{Consonant}*)lemek$ -> \1
  noun:
    derived_from: &nominal |
      # aksaklık, başarılı, başarısız, kullanıcı.
      ([aı]{Consonant}*)(lık?|sız|[cç]ı)$ -> \1
      ([ei]{Consonant}*)(lik?|siz|[cç]i)$ -> \1
      ([ou]{Consonant}*)(luk?|suz|[cç]u)$ -> \1
      ([öü]{Consonant}*)(lük?|süz|[cç]ü)$ -> \1
      # The verbal noun: ayıklama.
      (m[ae])$ -> \1k
      # The agent: ayıklayıcı, yönlendirici.
      (?:(?<={Vowel})y)?[ıu]c[ıu]$ -> mak
      (?:(?<={Vowel})y)?[iü]c[iü]$ -> mek
  adjective:
    derived_from: *nominal
