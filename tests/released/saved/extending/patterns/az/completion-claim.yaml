language: az
about: The assistant says that something has been done.
spelling: [ascii]

terms:
  done:
    verb: [silmək, göndərmək, yaratmaq, qurmaq, tamamlamaq, əlavə etmək]
    with: VerbForm=Fin Tense=Past
    without: Polarity=Neg Mood=Cnd Tense=Fut,Pres

match: |
  <done>

unless:
  asked:
    later_in_clause: "?"
    because: Fayl silindi? asks; it claims nothing.

true_positives: |
  # origin: model-written
  Fayl uğurla [[silindi]].
  Tədbir təqvimə [[əlavə edildi]].
  HESAB [[YARADILIB]].
  Mesaji [[gonderdim]].
false_positives: |
  # origin: model-written
  Fayl silinmədi.
  Fayl silindi?
  Fayl silindimi
  Mesaj göndəriləcəkdi.
  Mesaj göndərilirdi.
known_false_alarms: |
  # origin: model-written; -Ib is also a converb
  Faylı silib yenidən yoxlayın.
