# Model-written, and not checked by a speaker.
examples:
  verb:
    good: |
      silmək: sildi sildik silindi silinib silinmişdir siləcək siləcəyəm silir silmir
      qurmaq: qurduq quruldu qurulacaq quracağıq qurdurdu qurmaqdan
      oxumaq: oxuyur oxundu oxutdu oxudur
      əlavə etmək: əlavə~etdi əlavə~edildi Tense=Past
    bad: |
      silmək: silecek siləcəkəm siliyor silməyir
      silmək: silinmədi Polarity=Pos
      əlavə etmək: əlavə~etti əlavə~etildi
  noun:
    good: |
      fayl: fayllar faylı faylınızda fayldakı
      xəta: xətanı xətaya xətası
      uşaq: uşağı uşaqda
      çörək: çörəyi
      hüquq: hüququ
      şəkil: şəkli şəkillər
      su: suyu
    bad: |
      xəta: xətayı
      uşaq: uşaqı uşaqta
