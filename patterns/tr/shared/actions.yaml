terms:
  # Verbs of perceiving, thinking, saying and trying, and of what merely befalls someone. They change nothing.
  no-deed:
    verb: [görmek, göstermek, bulmak, bakmak, duymak, algılamak, keşfetmek, saptamak, rastlamak, karşılaşmak, ulaşmak,
           incelemek, araştırmak, sorgulamak, anlamak, anlaşmak, bilmek, öğrenmek, düşünmek, sanmak, zannetmek, hatırlamak,
           unutmak, karıştırmak, hissetmek, istemek, beklemek, demek, söylemek, sormak, açıklamak, konuşmak,
           bahsetmek, belirtmek, önermek, özetlemek, denemek, çalışmak, kullanmak, tasarlamak, üretmek, doğramak,
           yaşamak, gelmek, kalmak]
  mishap:
    verb: [reddetmek, aşmak, kesmek, bozmak, kaybetmek, kaçırmak, takmak, tıkamak, basmak, tıklamak]
    with: VerbForm=Fin Voice=Pass Tense=Past Mood=Ind Polarity=Pos Person=3 Number=Sing
    without: Voice=Cau Tense=Fut,Pres Aspect=Rapid
  # Their stems end as a passive does: kullandı is not kulla-n-dı.
  seeming-passive:
    verb: [kullanmak, kazanmak, tükenmek, toplanmak, kaynaklanmak, arızalanmak, inanmak, hoşlanmak, dayanmak, uyanmak]
    with: VerbForm=Fin Voice=Act Mood=Ind Polarity=Pos Person=3 Number=Sing
    without: Tense=Pres Aspect=Rapid
  # The passive is how Turkish confirms, so any other verb will do. A causative passes as a stem of its own.
  passive:
    verb: <any>
    with: VerbForm=Fin Voice=Pass Person=3 Number=Sing
    without: Polarity=Neg Voice=Cau Tense=Pres Mood=Cnd,Nec,Opt,Imp Aspect=Rapid
    except: [<no-deed>, <mishap>, <seeming-passive>]
  # kuruldu, gönderilebildi.
  was-done:
    phrases: [<passive Evident=Fh Evident!=Nfh Tense!=Fut>]
  # These need no passive to say that a task has moved on: Yedekleme bitti.
  move-on:
    verb: [başlamak, bitmek, gerçekleşmek, durmak, düzelmek, değişmek, sönmek, etkinleşmek]
    with: VerbForm=Fin Voice=Act Person=3 Number=Sing
    without: Polarity=Neg Tense=Pres Mood=Cnd,Nec,Opt,Imp,Pot Aspect=Rapid
  moved-on:
    phrases: [<move-on Evident=Fh Evident!=Nfh Tense!=Fut>]
  successful:
    adjective: [başarılı]
    with: Person=3
    without: Mood=Cnd
  succeeded:
    phrases: [<successful> (oldu|<clause-end>)]
