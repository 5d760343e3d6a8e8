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
                   geldim, kaldım, başladım, hissettim, keşfettim, kaybettim]
  # kurulmuş, kurulmuştur, kurulacak, kurulacaktır.
  is-or-will-be-done:
    verb: <any>
    with:
      - VerbForm=Fin Voice=Pass Evident=Nfh Person=3 Number=Sing
      - VerbForm=Fin Voice=Pass Tense=Fut Person=3 Number=Sing
    without: Polarity=Neg Tense=Pres Evident=Fh Mood=Cnd,Nec,Opt,Pot Aspect=Rapid
    except: [bulmak, görmek, göstermek, istemek, kullanmak, tasarlamak, belirtmek, reddetmek, aşmak, bozmak, saymak]
  will-happen:
    verb: [başlamak, gerçekleşmek, girmek, çalmak, bitmek, ulaşmak]
    with: VerbForm=Fin Voice=Act Tense=Fut Person=3 Number=Sing
    without: Polarity=Neg Tense=Past Mood=Cnd,Pot Aspect=Rapid
  has-happened:
    verb: [başlamak, gerçekleşmek, bitmek]
    with: VerbForm=Fin Voice=Act Evident=Nfh Person=3 Number=Sing
    without: Polarity=Neg Tense=Fut,Pres Evident=Fh Mood=Cnd,Nec,Opt,Pot Aspect=Rapid
  # What an assistant can promise only once it has set something up. Açıklayacağım just announces the next sentence.
  i-will:
    phrases: [hatırlatacağım, uyandıracağım, uyaracağım, bildireceğim, haber vereceğim, göndereceğim, göndereceğiz]
  perfect-auxiliary:
    phrases: [durumda, durumdadır, oldu, bulunuyor, bulunmaktadır]
  state:
    phrases: [açık, kapalı, aktif, etkin, devre dışı, devrede, kilitli, kurulu, bağlı, sessizde, hazır, yayında, çalışıyor]
  condition:
    phrases: [eğer, aksi, takdirde, halinde, durumunda, ise, varsa, yoksa, olursa, isterseniz, istersen, ederseniz,
              onaylarsanız, verirseniz, seçerseniz, edilirse, seçilirse, bırakılırsa, belirtilmezse, etkinleştirilirse,
              olduğunda, edildiğinde, oluşturulduğunda, etkinleştirildiğinde, onayladığınızda]

match:
  - name: past
    phrases: |
      <was-done>
      <moved-on>
      <i-did>
      (normale döndü|geri geldi|(devreye|moduna|yürürlüğe) girdi|moduna geçti|(aktif|etkin) oldu|yerine ulaştı)
  - name: success
    phrases: |
      <succeeded>
      (tamamdır|işlem tamam) <clause-end>
      <word> (bulunuyorum|bulunmaktayım)
  - name: new-state
    phrases: |
      (artık|şimdi|yeniden|tekrar) <state> (<clause-end>|<conjunction>|durumda)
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
    followed_by: [değil, değildir, değilse, ise, diye, gibi, sanıyordum, sandım, sanmıştım, diyemem, demedim, varsayalım]
    because: Kurulmuş durumda değil denies it, and Gönderildi sanıyordum only thought so.
  named:
    followed_by: [mesajı, mesajını, yazısı, yazısını, uyarısı, bildirimi, bilgisi, durumu, olarak]
    because: In Gönderildi yazısını görünce the verb is the name of a label.
  no-deed:
    preceded_by: [tespit, fark, kontrol, teyit, merak, ihlal, erişim, erişimi, optimize]
    because: Tespit edildi and kontrol ettim change nothing, and erişim engellendi is a failure.
  history:
    earlier_in_clause: [yılında, yıllarda, yüzyılda, zaten]
    because: What happened in some year, or was so already, does not answer this request.
  conditional:
    lines: [perfect-or-future]
    preceded_by: "<condition> [,] ...8"
    because: Onaylarsanız dosya silinecek arranges nothing yet.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
