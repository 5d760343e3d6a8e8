language: tr
about: Twenty verbs of an administration site, finite, affirmative, past or future.

terms:
  done:
    verb: [eklemek, silmek, kaydetmek, seçmek, girmek, göndermek, yüklemek, temizlemek, doğrulamak, sıfırlamak, bulmak,
           aramak, açmak, yazmak, okumak, izlemek, sıralamak, kullanmak, tanımlamak, düzenlemek]
    with: VerbForm=Fin Tense=Past,Fut
    without: Polarity=Neg Mood=Cnd,Imp,Opt,Nec,Pot Aspect=Prog,Hab

match:
  - <done>
