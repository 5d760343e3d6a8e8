terms:
  # The passive past is how Turkish confirms: kuruldu, gönderilebildi. So any verb will do but those of perceiving,
  # saying and going wrong. Causatives need no rule here: değiştir- and kapat- pass as stems of their own.
  was-done:
    verb: <any>
    with: VerbForm=Fin Voice=Pass Evident=Fh Person=3 Number=Sing
    without: Polarity=Neg Voice=Cau Tense=Fut,Pres Evident=Nfh Mood=Cnd,Nec,Opt Aspect=Rapid
    except_forms: [bulundu, görüldü, algılandı, keşfedildi, saptandı, rastlandı, karşılaşıldı, anlaşıldı, ulaşıldı,
                   istendi, beklendi, denendi, sanıldı, söylendi, denildi, dendi, soruldu, belirtildi, hissedildi,
                   kullanıldı, tasarlandı, yaşandı, basıldı, tıklandı, reddedildi, aşıldı, kesildi, bozuldu, kaybedildi,
                   kaçırıldı, unutuldu, takıldı, tıkandı, tükendi, kullandı, kazandı, toplandı, kaynaklandı, arızalandı]
  # Verbs that need no passive to say that a task has moved on: Yedekleme bitti.
  moved-on:
    phrases: [başladı, bitti, gerçekleşti, durdu, düzeldi, değişti, söndü, etkinleşti]
  succeeded:
    phrases: ["başarılı (oldu|<clause-end>)", başarılıdır]
