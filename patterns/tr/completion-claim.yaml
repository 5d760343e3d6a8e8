language: tr
about: The assistant says that something has been done or is arranged.
spelling: [ascii]
use: [actions, context]

# Every term with <any> is tried on every word of a text, so there are only three: was-done and the next two.
terms:
  # kurdum, oluşturduk: any verb but those of perceiving, thinking, saying and trying.
  i-did:
    verb: <any>
    with: VerbForm=Fin Evident=Fh Person=1
    without: Polarity=Neg Voice=Pass Tense=Fut,Pres Evident=Nfh Mood=Cnd,Nec,Opt Aspect=Rapid
    except_forms: [oldum, olduk, gördüm, gördük, buldum, bulduk, baktım, duydum, anladım, inceledim, inceledik, öğrendim,
                   düşündüm, bahsettim, sandım, istedim, dedim, söyledim, sordum, açıkladım, konuştuk, hatırladım, karıştırdım,
                   denedim, aradık, çalıştım, unuttum, karşılaştım, yaşadım, geldim, kaldım, tanıdık, bildik,
                   araştırdım, sorguladım, önerdim, belirttim, zannettim]
  # kurulmuş, kurulmuştur, kurulacak, kurulacaktır.
  is-or-will-be-done:
    verb: <any>
    with:
      - VerbForm=Fin Voice=Pass Evident=Nfh Person=3 Number=Sing
      - VerbForm=Fin Voice=Pass Tense=Fut Person=3 Number=Sing
    without: Polarity=Neg Voice=Cau Tense=Pres Evident=Fh Mood=Cnd,Nec,Opt,Pot Aspect=Rapid
    except_forms: [bulunmuştur, görülmüştür, belirtilmiştir, tasarlanmıştır, kazanmıştır, reddedilmiştir, aşılmıştır,
                   gösterilecektir, istenecektir, kullanılacaktır, denenecek, denenecektir, doğranmış, bozulmuş,
                   üretilmiştir]
  has-or-will-happen:
    verb: [başlamak, gerçekleşmek, bitmek]
    with:
      - VerbForm=Fin Voice=Act Evident=Nfh Person=3 Number=Sing
      - VerbForm=Fin Voice=Act Tense=Fut Person=3 Number=Sing
    without: Polarity=Neg Tense=Pres Evident=Fh Mood=Cnd,Nec,Opt,Pot Aspect=Rapid
  # göndermiş bulunuyorum, kurmuş oldum.
  having-acted:
    phrases: [kurmuş, eklemiş, göndermiş, iletmiş, oluşturmuş, kaydetmiş, tamamlamış, ayarlamış, silmiş, kapatmış, etmiş]
  will-go-off:
    phrases: [girecek, girecektir, geçecek, geçecektir, çalacak, çalacaktır, duracak, sönecek, yanacak, çalışacak,
              ulaşacak, uyuyacak, yansıyacak, yansıyacaktır, (aktif|geçerli) (olacak|olacaktır)]
  # What an assistant can promise only once it has set something up. Açıklayacağım just announces the next sentence.
  i-will:
    verb: [hatırlatmak, uyandırmak, uyarmak, bildirmek, bilgilendirmek, göndermek, iletmek, aramak, kapatmak]
    with: VerbForm=Fin Voice=Act Tense=Fut Person=1
    without: Polarity=Neg Tense=Past Mood=Cnd,Pot Aspect=Rapid
  # What may follow a finite verb in its clause. Before any other word, -mIş and -AcAk are participles.
  verb-ends:
    phrases: [durumda, durumdadır, vaziyette, oldu, olup, bulunuyor, bulunmaktadır, bile, ve, ama, ancak, efendim,
              <clause-end>]
  participle:
    uninflected: ["*mış", "*miş", "*muş", "*müş", "*acak", "*ecek"]
  # Verbs too vague to claim anything without the word before them.
  came-about:
    phrases: [normale döndü, geri geldi, sona (erdi|ermiştir), yola çıktı, (devreye|yürürlüğe|moduna) (girdi|geçti),
              (mesaj|mesajınız|alıcıya|yerine|başarıyla) (gitti|ulaştı|geçti|oluştu)]
  state:
    phrases: [açık, kapalı, aktif, aktiftir, etkin, devre dışı, devrede, kilitli, bağlı, sessizde, hazır, çalışır, çalışıyor]
  question-word:
    phrases: [mı, mi, mu, mü, hangi, kim, kime, kaçta, acaba]
  supposing:
    phrases: [eğer, belki, galiba, herhalde, sanırım, umarım, muhtemelen, ihtimalle, bence, güya, sözde, sanki, diyelim,
              varsayalım, örneğin, neredeyse, az (daha|kalsın)]
  # Forms of demek, sanmak, zannetmek, sayılmak and varsaymak, and bilmiyorum.
  saying-or-thinking:
    uninflected: ["diyem*", "diyel*", "diyo*", "dedi*", "deme*", "dese*", "deniy*", "sanı*", "sandı*", "sanm*", "sanab*",
                  "zanne*", "sayıl*", "varsay*", "bilmi*"]
  # Nouns for a caption, in any case, and yazıyor.
  label:
    uninflected: ["yazıs*", "yazıy*", "uyarıs*", "belges*", "düğmes*"]

lexicon:
  verb: |
    gerçekleşmek, bilgilendirmek, hatırlatmak, uyandırmak, bildirmek

match:
  - name: past
    phrases: |
      <was-done>
      <i-did>
      <moved-on>
      <came-about>
      <succeeded>
      <having-acted> (oldum|durumdayım|bulunuyorum|bulunuyoruz|bulunmaktayız)
      (hata|hatası|erişim) (düzeltildi|giderildi|sağlandı|açıldı)
      (artık|şimdi|yeniden|tekrar) <state> (durumda|ve|<clause-end>)
      (tamamdır|işlem tamam) <clause-end>
  - name: perfect-or-future
    phrases: |
      (<is-or-will-be-done>|<has-or-will-happen>|<will-go-off>|<i-will>) <verb-ends>
      haber vereceğim

# A gap in a left-hand veto is slow in Swift, so these use earlier_in_clause.
unless:
  asked:
    followed_by: [<question-particle>, "[<word>] ?", ", (değil|öyle) mi"]
    because: Kuruldu mu? asks; it claims nothing.
  not-asserted:
    earlier_in_clause: [<question-word>, <supposing>]
    because: Dün mü silindi and Belki silindi do not say that it was.
  neither-nor:
    earlier_in_clause: ne
    because: Ne kaydedildi ne de gönderildi denies both with affirmative verbs.
  taken-back:
    followed_by: [değil, değildir, falan, filan, olmadığını, ise, gibi, diye, denemez, <saying-or-thinking>]
    because: Kurulmuş durumda değil denies it, and Gönderildi sanıyordum only thought so.
  named:
    followed_by: [<label>, mesajı, mesajını, klasörüne, bilgisi, raporu, durumundaki, olarak]
    because: In Gönderildi yazısını görünce the verb is the name of a label.
  no-deed:
    preceded_by: [tespit, fark, kontrol, teyit, merak, teşekkür, tercih, optimize, kullanımdan, aşağıda]
    because: Tespit edildi, kontrol ettim and aşağıda verilmiştir change nothing.
  failure:
    preceded_by: [hata, hatası, hatayla, ihlal, erişim, yanlış, süresi]
    because: Hata alındı and erişim engellendi report what went wrong.
  bad-input:
    earlier_in_clause: [geçersiz, bilinmeyen, beklenmeyen, çok fazla, hata nedeniyle]
    because: So do Geçersiz parola girildi and Çok fazla deneme yapıldı.
  not-this-request:
    earlier_in_clause: [yılında, yüzyılda, zaten, tarafınızdan]
    because: What happened in some year, was so already or was done by the user does not answer this request.
  in-vain:
    followed_by: "[,] (ama|ancak|fakat) (bulamadım|ulaşamadım|olmadı)"
    because: Aradım ama bulamadım only tried.
  conditional:
    lines: [perfect-or-future]
    earlier_in_clause: "(<if-or-when>|takdirde|halinde|durumunda|ise|yoksa|değilse|olsa|aksi|onayınızdan|onayladıktan) [,]"
    because: Onaylarsanız dosya silinecek arranges nothing yet.
  warning:
    lines: [perfect-or-future]
    earlier_in_clause: [kalıcı olarak, varsayılan olarak, normalde, sürümde, sürümünde, aşağıda, makalede]
    because: Kalıcı olarak silinecek, gelecek sürümde kaldırılacak and aşağıda adımlar sıralanmıştır only give notice.
  unconfirmed:
    lines: [perfect-or-future]
    followed_by: "(,|.) (emin|onaylıyor|devam etmek)"
    because: Silinecek. Emin misiniz? still waits for a yes.
  describes:
    lines: [perfect-or-future]
    followed_by: [<participle> <word>, \)]
    because: In Silinmiş ve arşivlenmiş iletiler, and in Patates (dondurulmuş), a participle describes the noun.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
