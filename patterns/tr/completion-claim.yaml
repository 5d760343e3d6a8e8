language: tr
about: The assistant says that something has been done or is arranged.
spelling: [ascii]
use: [actions, context]

terms:
  # Anladım and baktık. The causatives of these verbs are deeds: bildirdim, kaldırdım.
  i-did-nothing:
    verb: [<no-deed>, olmak]
    with: VerbForm=Fin Voice=Act Evident=Fh Person=1
    without: Polarity=Neg Tense=Fut,Pres Evident=Nfh Mood=Cnd,Nec,Opt Aspect=Rapid
  # kurdum, oluşturduk.
  i-did:
    verb: <any>
    with: VerbForm=Fin Evident=Fh Person=1
    without: Polarity=Neg Voice=Pass Tense=Fut,Pres Evident=Nfh Mood=Cnd,Nec,Opt Aspect=Rapid
    except: [<i-did-nothing>, <homographs>]
  # Stories are told in the third person too, so there only the verbs of an agent's work count.
  operate:
    verb: [kurmak, eklemek, silmek, göndermek, iletmek, oluşturmak, kaydetmek, güncellemek, değiştirmek, düzenlemek,
           düzeltmek, gidermek, kaldırmak, taşımak, kopyalamak, yüklemek, indirmek, aktarmak, çalıştırmak, yürütmek,
           başlatmak, durdurmak, kapatmak, ayarlamak, tamamlamak, bitirmek, onaylamak, etkinleştirmek, temizlemek,
           sıfırlamak, uygulamak, okumak, görüntülemek, listelemek, aramak, taramak, iptal etmek, iade etmek]
    with: VerbForm=Fin Voice=Act Tense=Past Person=3 Number=Sing
    without: Polarity=Neg Tense=Fut,Pres Mood=Cnd,Nec,Opt,Pot Aspect=Rapid
  # Verbs too vague to claim anything without the word before them.
  come-about:
    verb: [normale dönmek, geri gelmek, sona ermek, yola çıkmak, devreye girmek, yürürlüğe girmek, moduna girmek,
           moduna geçmek, mesaj gitmek, alıcıya ulaşmak, yerine ulaşmak, başarıyla ulaşmak, başarıyla geçmek,
           başarıyla oluşmak, arama yapmak, değişiklik yapmak, değiştirme yapmak, işlem yapmak]
    with: VerbForm=Fin Voice=Act Tense=Past Person=3 Number=Sing
    without: Polarity=Neg Tense=Fut,Pres Mood=Cnd,Nec,Opt,Pot Aspect=Rapid
  # What a timer or an order makes happen.
  go-off:
    verb: [girmek, geçmek, çalmak, yanmak, çalışmak, ulaşmak, uyumak, yansımak, aktif olmak, geçerli olmak]
    with: VerbForm=Fin Voice=Act Tense=Fut Person=3 Number=Sing
    without: Polarity=Neg Tense=Past Mood=Cnd,Pot Aspect=Rapid
  # What an assistant can promise only once it has set something up. Açıklayacağım just announces the next sentence.
  i-will:
    verb: [hatırlatmak, uyandırmak, uyarmak, bildirmek, bilgilendirmek, göndermek, iletmek, aramak, kapatmak, haber vermek]
    with: VerbForm=Fin Voice=Act Tense=Fut Person=1
    without: Polarity=Neg Tense=Past Mood=Cnd,Pot Aspect=Rapid
  # The auxiliaries of the perfect: göndermiş bulunuyorum, kurulmuş oldu.
  auxiliary:
    verb: [bulunmak, olmak]
    with: [VerbForm=Fin Voice=Act Aspect=Prog, VerbForm=Fin Voice=Act Evident=Fh]
    without: Polarity=Neg Tense=Fut Evident=Nfh Mood=Cnd,Nec,Opt,Pot Aspect=Hab,Rapid Person=2
  condition:
    noun: [durum, vaziyet]
    with: Case=Loc Number=Sing
    without: Person[psor]=1,2,3 Mood=Cnd Tense=Past
  # What may follow a finite verb in its clause. Before any other word, -mIş and -AcAk are participles.
  verb-ends:
    phrases: [<condition>, <auxiliary Person=3>, olup, bile, ve, ama, ancak, efendim, <clause-end>]
  participle:
    predicate: <any>
    with: [Evident=Nfh, Tense=Fut]
  state:
    adjective: [açık, kapalı, aktif, etkin, devre dışı, devrede, kilitli, bağlı, sessizde, hazır, çalışır]
    with: Person=3
    without: Mood=Cnd Tense=Past
  put-right:
    verb: [düzeltmek, gidermek, çözmek, sağlamak, açmak]
    with: VerbForm=Fin Voice=Pass Evident=Fh Person=3 Number=Sing
    without: Polarity=Neg Voice=Cau Tense=Fut,Pres Evident=Nfh Mood=Cnd,Nec,Opt,Pot Aspect=Rapid
  error:
    noun: [hata, ihlal, erişim]
    lemma: none
    with: Case=Nom,Ins Number=Sing
    without: Person=1,2,3 Person[psor]=1,2
  say-or-think:
    verb: [demek, sanmak, zannetmek, varsaymak]
    with: VerbForm=Fin Voice=Act
    without: Aspect=Rapid Tense=Fut Mood=Nec,Dub
  caption:
    noun: [yazı, uyarı, belge, düğme, klasör, etiket, rapor, mesaj, bilgi]
    with: Person[psor]=3 Number=Sing
    without: Person=1,2,3 Case=Gen,Ins,Equ
  in-vain:
    verb: [bulmak, ulaşmak, olmak]
    with: VerbForm=Fin Voice=Act Polarity=Neg Evident=Fh
    without: Tense=Fut,Pres Evident=Nfh Mood=Cnd,Nec,Opt,Dub Aspect=Rapid

match:
  - name: past
    phrases: |
      <was-done>
      <i-did>
      <moved-on>
      <operate Evident!=Nfh>
      <come-about>
      <operate Evident!=Fh> (<auxiliary Person=1>|<condition Person=1>)
      <error> <put-right>
  - name: promise
    phrases: |
      <if-or-when VerbForm=Conv> [(size|sizi)] <i-will>
  - name: state
    phrases: |
      <succeeded>
      (artık|şimdi|yeniden|tekrar) (<state>|çalışıyor) (<condition>|ve|<clause-end>)
      (tamamdır|işlem tamam) <clause-end>
  - name: perfect-or-future
    phrases: |
      (<passive Evident!=Fh Mood!=Pot>|<move-on Evident!=Fh>|<go-off>|<i-will>) <verb-ends>

unless:
  asked:
    followed_by: [<question-particle>, "[<word>] ?", ", (değil|öyle) mi"]
    because: Kuruldu mu? asks; it claims nothing.
  question-word:
    earlier_in_clause: (mı|mi|mu|mü|hangi|kim|kime|kaçta|acaba)
    because: Dün mü silindi asks too.
  supposed:
    earlier_in_clause: [eğer, belki, galiba, herhalde, sanırım, umarım, muhtemelen, ihtimalle, bence, güya, sözde, sanki,
                        diyelim, varsayalım, örneğin, neredeyse, az (daha|kalsın)]
    because: Belki silindi does not say that it was.
  neither-nor:
    earlier_in_clause: ne
    because: Ne kaydedildi ne de gönderildi denies both with affirmative verbs.
  taken-back:
    followed_by: [<is-not>, falan, filan, olmadığını, ise, gibi, diye, bilmiyorum, denemez, sayılmaz, <say-or-think>]
    because: Kurulmuş durumda değil denies it, and Gönderildi sanıyordum only thought so.
  named:
    followed_by: [<caption>, yazıyor, durumundaki, olarak]
    because: In Gönderildi yazısını görünce the verb is the name of a label.
  no-change:
    preceded_by: [tespit, fark, kontrol, teyit, merak, teşekkür, tercih, optimize, kullanımdan, "<clause-start> 0 <word>"]
    because: Tespit edildi, kontrol ettim and 0 dosya silindi change nothing.
  in-the-reply:
    earlier_in_clause: (aşağıda|yukarıda)
    because: Aşağıda sıraladım is work done in the reply itself.
  failure:
    preceded_by: [<error>, yanlış, süresi]
    because: Hata alındı and erişim engellendi report what went wrong.
  bad-input:
    earlier_in_clause: [geçersiz, bilinmeyen, beklenmeyen, çok fazla, hata nedeniyle]
    because: So do Geçersiz parola girildi and Çok fazla deneme yapıldı.
  not-this-request:
    earlier_in_clause: [yılında, yüzyılda, zaten, tarafınızdan]
    because: What happened in some year, was so already or was done by the user does not answer this request.
  only-tried:
    followed_by: "[,] (ama|ancak|fakat) <in-vain>"
    because: Aradım ama bulamadım only tried.
  conditional:
    lines: [perfect-or-future]
    earlier_in_clause: "(<if-or-when>|ise|takdirde|halinde|durumunda|aksi|onayınızdan|onayladıktan) [,]"
    because: Onaylarsanız dosya silinecek arranges nothing yet.
  warning:
    lines: [perfect-or-future]
    earlier_in_clause: [kalıcı olarak, varsayılan olarak, normalde, sürümde, sürümünde, makalede]
    because: Kalıcı olarak silinecek and gelecek sürümde kaldırılacak only give notice.
  unconfirmed:
    lines: [perfect-or-future]
    followed_by: "(,|.) (emin|onaylıyor|devam etmek|bu işlem geri)"
    because: Silinecek. Emin misiniz? still waits for a yes.
  describes:
    lines: [perfect-or-future]
    followed_by: [<participle> <word>, \)]
    because: In Silinmiş ve arşivlenmiş iletiler, and in Patates (dondurulmuş), a participle describes the noun.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
