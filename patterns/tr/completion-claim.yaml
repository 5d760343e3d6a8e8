language: tr
about: The assistant says that something has been done or is arranged.
spelling: [ascii]
use: [actions, context]

terms:
  # kurdum, oluşturduk: any verb but those of perceiving, thinking, saying and trying.
  i-did:
    verb: <any>
    with: VerbForm=Fin Evident=Fh Person=1
    without: Polarity=Neg Voice=Pass Tense=Fut,Pres Evident=Nfh Mood=Cnd,Nec,Opt Aspect=Rapid
    except_forms: [oldum, olduk, gördüm, gördük, buldum, bulduk, baktım, duydum, anladım, inceledim, okudum, öğrendim,
                   düşündüm, sandım, istedim, dedim, söyledim, sordum, denedim, çalıştım, unuttum, karşılaştım, yaşadım,
                   aradım, bekledim, zannettim, geldim, kaldım, başladım, hissettim, keşfettim, kaybettim]
  # kurulmuş, kurulmuştur, kurulacak, kurulacaktır.
  is-or-will-be-done:
    verb: <any>
    with:
      - VerbForm=Fin Voice=Pass Evident=Nfh Person=3 Number=Sing
      - VerbForm=Fin Voice=Pass Tense=Fut Person=3 Number=Sing
    without: Polarity=Neg Tense=Pres Evident=Fh Mood=Cnd,Nec,Opt,Pot Aspect=Rapid
    except: [bulmak, görmek, göstermek, istemek, kullanmak, tasarlamak, belirtmek, reddetmek, aşmak, bozmak, saymak]
  will-happen:
    verb: [başlamak, gerçekleşmek, girmek, geçmek, çalmak, bitmek, durmak, sönmek, ulaşmak]
    with: VerbForm=Fin Voice=Act Tense=Fut Person=3 Number=Sing
    without: Polarity=Neg Tense=Past Mood=Cnd,Pot Aspect=Rapid
  has-happened:
    verb: [başlamak, gerçekleşmek, bitmek]
    with: VerbForm=Fin Voice=Act Evident=Nfh Person=3 Number=Sing
    without: Polarity=Neg Tense=Fut,Pres Evident=Fh Mood=Cnd,Nec,Opt,Pot Aspect=Rapid
  # göndermiş bulunuyorum, kurmuş oldum.
  having-acted:
    verb: [kurmak, eklemek, göndermek, iletmek, oluşturmak, kaydetmek, tamamlamak, ayarlamak, silmek, almak, etmek]
    with: VerbForm=Fin Voice=Act Evident=Nfh Person=3 Number=Sing
    without: Polarity=Neg Tense=Fut,Pres Evident=Fh Mood=Cnd,Nec,Opt,Pot Aspect=Rapid
  # What an assistant can promise only once it has set something up. Açıklayacağım just announces the next sentence.
  i-will:
    phrases: [hatırlatacağım, uyandıracağım, uyaracağım, bildireceğim, haber vereceğim, göndereceğim, göndereceğiz]
  # Deeds that stay deeds when their object is a fault: Geçersiz kayıtlar silindi.
  mended:
    phrases: [düzeltildi, giderildi, çözüldü, silindi, temizlendi, düzelttim, giderdim, sildim]
  came-about:
    phrases: [normale döndü, geri geldi, yola çıktı, (devreye|moduna) girdi, (moduna|hesabınıza) geçti, (aktif|iptal) oldu]
  perfect-auxiliary:
    phrases: [durumda, durumdadır, oldu, bulunuyor, bulunmaktadır]
  state:
    phrases: [açık, kapalı, aktif, etkin, devre dışı, devrede, kilitli, kurulu, bağlı, sessizde, hazır, yayında, çalışıyor]
  condition:
    phrases: [eğer, aksi, takdirde, halinde, durumunda, ise, varsa, yoksa, olursa, isterseniz, istersen, ederseniz,
              onaylarsanız, verirseniz, seçerseniz, edilirse, seçilirse, bırakılırsa, belirtilmezse, etkinleştirilirse,
              olduğunda, edildiğinde, oluşturulduğunda, etkinleştirildiğinde, onayladığınızda,
              verdiğinizde, bastığınızda, basarsanız, basınca]

match:
  - <mended>
  - <moved-on>
  - <came-about>
  - <succeeded>
  - <having-acted> (oldum|bulunuyorum|bulunuyoruz|bulunmaktayım)
  - (artık|şimdi|yeniden|tekrar) <state> (durumda|<conjunction>|<clause-end>)
  - (tamamdır|işlem tamam) <clause-end>
  - name: past
    phrases: |
      <was-done>
      <i-did>
  - name: perfect-or-future
    phrases: |
      (<is-or-will-be-done>|<will-happen>|<has-happened>) (<perfect-auxiliary>|<conjunction>|<clause-end>)
      (aktif|etkin) (olacak|olacaktır)
      <i-will>

unless:
  asked:
    followed_by: [<question-particle>, "...3 ?", ", (değil mi|öyle mi|doğru mu)"]
    because: Kuruldu mu? asks; it claims nothing.
  not-asserted:
    earlier_in_clause: [<question-word>, <supposing>]
    because: Dün mü silindi and Belki silindi do not say that it was.
  neither-nor:
    preceded_by: "ne [de] [<word>]"
    because: Ne kaydedildi ne de gönderildi denies both with affirmative verbs.
  taken-back:
    followed_by: [değil, değildir, değilse, ise, diye, gibi, sanıyordum, sandım, sanmayın, zannettim, zannediyordum,
                  demek, diyemem, demedim, diyor, dedi, dediniz, deniyor]
    because: Kurulmuş durumda değil denies it, and Gönderildi sanıyordum only thought so.
  named:
    followed_by: [mesajı, mesajını, yazısı, yazısını, uyarısı, bildirimi, bilgisi, belgesi, raporu, olarak]
    because: In Gönderildi yazısını görünce the verb is the name of a label.
  no-deed:
    preceded_by: [tespit, fark, kontrol, teyit, merak, teşekkür, tercih, optimize, aşağıda, yukarıda]
    because: Tespit edildi, kontrol ettim and aşağıda verilmiştir change nothing.
  failure:
    lines: [past]
    preceded_by: [hata, hatası, ihlal, erişim, "(geçersiz|bilinmeyen|beklenmeyen) ...3"]
    because: Hata alındı, erişim engellendi and geçersiz parola girildi report what went wrong.
  history:
    earlier_in_clause: [yılında, yıllarda, yüzyılda, zaten]
    because: What happened in some year, or was so already, does not answer this request.
  conditional:
    lines: [perfect-or-future]
    preceded_by: "<condition> [,] ...8"
    because: Onaylarsanız dosya silinecek arranges nothing yet.
  aside:
    lines: [perfect-or-future]
    inside: brackets
    because: In Soğan (doğranmış) the participle describes the noun before it.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
