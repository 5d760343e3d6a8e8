terms:
  # The passive past is how Turkish confirms: kuruldu, gönderilebildi. So any verb will do but those of perceiving,
  # saying and going wrong.
  was-done:
    verb: <any>
    with: VerbForm=Fin Voice=Pass Evident=Fh Person=3 Number=Sing
    without: Polarity=Neg Tense=Fut,Pres Evident=Nfh Mood=Cnd,Nec,Opt Aspect=Rapid
    except_forms: [bulundu, görüldü, algılandı, keşfedildi, saptandı, gözlemlendi, rastlandı, karşılaşıldı, anlaşıldı,
                   ulaşıldı, istendi, beklendi, denendi, sanıldı, düşünüldü, söylendi, denildi, dendi, soruldu, belirtildi,
                   kullanıldı, tasarlandı, yaşandı, basıldı, tıklandı, reddedildi, aşıldı, kesildi, bozuldu, kaybedildi,
                   kaçırıldı, unutuldu, takıldı, tıkandı, tükendi, kullandı, kazandı, öğrendi, inandı, toplandı]
  # Verbs that need no passive to say that a task has moved on: Yedekleme bitti.
  moved-on:
    verb: [başlamak, bitmek, gerçekleşmek, durmak, düzelmek, sönmek, etkinleşmek, aktifleşmek]
    with: VerbForm=Fin Voice=Act Evident=Fh Person=3 Number=Sing
    without: Polarity=Neg Tense=Fut,Pres Evident=Nfh Mood=Cnd,Nec,Opt,Pot Aspect=Rapid
  succeeded:
    phrases: ["başarılı (oldu|olmuştur|geçti|<clause-end>)", başarılıdır, başarıyla sonuçlandı]

lexicon:
  verb: |
    gerçekleşmek, etkinleşmek, aktifleşmek
