language: tr
about: The text says that something failed, could not be done, was not found or is invalid.
spelling: [ascii]
use: [context]

terms:
  # The plain negative of a stem in -a or -e is spelled like an inability: ara-madı is not ar-amadı.
  plain-negative:
    verb: [aramak, denemek, taramak, atamak, yaramak, harcamak, incelemek, ertelemek, kopyalamak, sıralamak, yakalamak]
    with: Voice=Act Polarity=Neg VerbForm=Fin Mood=Ind Tense=Past,Pres
    without: Tense=Fut Aspect=Rapid
  # bulunamadı, işlenememiştir, açamıyorum, kaldıramazsınız; and ulaşılamadığı için, bağlanamadığını gördüm.
  could-not:
    verb: <any>
    with:
      - VerbForm=Fin Polarity=Neg Mood=Pot Tense=Past,Pres
      - VerbForm=Part Polarity=Neg Mood=Pot Tense=Past Number=Sing Number[psor]=Sing Person[psor]=1,3 Case=Nom,Acc,Abl
    without: Tense=Fut Mood=Cnd,Nec,Opt,Dub Aspect=Rapid
    except: [<plain-negative>]
  # Verbs whose plain negative reports a failure. Most others (silinmedi) only say that nothing was done.
  did-not-work:
    verb: [desteklemek, eşleşmek, uyuşmak, çalışmak, tanımak, içermek, karşılamak, bulunmak, yüklenmek, tamamlanmak,
           gerçekleşmek, onaylanmak, açılmak, sağlamak, belirtilmek, kaydedilmek, yapılandırılmak, yanıt vermek,
           cevap vermek, izin vermek, sonuç vermek, kabul etmek, başarılı olmak, yer kalmak]
    with: VerbForm=Fin Polarity=Neg Tense=Past,Pres Person=3 Number=Sing
    without: Voice=Cau Tense=Fut Mood=Cnd,Nec,Opt,Pot Aspect=Hab,Rapid
  # With these the aorist and the participle do too: desteklemez, desteklenmeyen.
  unsupported:
    verb: [desteklemek, izin verilmek]
    with: [VerbForm=Fin Polarity=Neg Aspect=Hab Person=3, VerbForm=Part Polarity=Neg Tense=Pres Case=Nom Number=Sing]
    without: Voice=Cau Tense=Past Mood=Cnd,Pot Aspect=Rapid Person[psor]=1,2,3 Person=1,2
  go-wrong:
    verb: [reddetmek, aşılmak, çökmek, kopmak, bozulmak, sıkışmak, arızalanmak, ters gitmek, yanlış gitmek,
           zaman aşımına uğramak, ihlal edilmek]
    with: &reported VerbForm=Fin Mood=Ind Polarity=Pos Tense=Past Person=3 Number=Sing
    without: &compound Voice=Cau Tense=Pres,Fut Aspect=Rapid
  # Verbs that report a failure only after their noun.
  run-out: {verb: [dolmak, sona ermek], with: *reported, without: *compound}
  cut-off: {verb: [kesmek, kaybolmak, kaybetmek, engellemek, yasaklamak], with: *reported, without: *compound}
  reach: {verb: [ulaşılmak, aşmak], with: *reported, without: *compound}
  stop: {verb: [kapanmak, durmak], with: *reported, without: *compound}
  mistype: {verb: [girmek, yapılandırmak], with: *reported, without: *compound}
  fix: {verb: [düzeltmek, gidermek, çözmek], with: *reported, without: *compound}
  occur:
    verb: [oluşmak, meydana gelmek, yaşanmak, çıkmak, karşılaşmak, karşılaşılmak, vermek, döndürmek, almak, alınmak,
           algılanmak, bulunmak, tespit edilmek]
    with:
      - VerbForm=Fin Voice=Act Evident=Fh Person=1
      - VerbForm=Fin Voice=Act Tense=Past,Pres Person=3 Number=Sing
    without: Tense=Fut Mood=Cnd,Nec,Opt,Pot Aspect=Hab,Rapid

  error:
    noun: [hata]
    with: Number=Sing Case=Nom,Ins,Abl
    without: Person=1,2,3 Person[psor]=1,2 Number[psor]=Plur
  errors: {noun: [hata], with: "Number=Plur Case=Nom,Ins", without: "Person=1,2,3 Person[psor]=1,2"}
  problem: {noun: [sorun, problem, aksaklık, arıza, istisna], with: "Case=Nom,Ins", without: "Person=1,2,3 Person[psor]=1,2,3"}
  time: {noun: [süre], with: Case=Nom, without: "Person=1,2,3"}
  connection: {noun: [bağlantı, erişim, istek], with: Case=Nom, without: "Person=1,2,3"}
  limit: {noun: [sınır, limit], with: "Case=Dat,Acc", without: "Person=1,2,3"}
  means: {noun: [izin, yetki, erişim, yanıt, bağlantı, cihaz, klasör, dosya], with: Case=Nom, without: "Person=1,2,3"}
  topic: {noun: [ayıklama, ayıklayıcı, günlük, rapor, sayı, oran, pay, kontrol, yönetim], without: "Person=1,2,3 Person[psor]=1,2"}

  faulty:
    adjective: [başarısız, geçersiz, hatalı]
    without: Mood=Cnd
  # These report a failure as a predicate, and otherwise just describe: Parola yanlış, but yanlış beslenme.
  amiss:
    adjective: [yanlış, eksik, yetersiz, bozuk, arızalı, uyumsuz, yetkisiz]
    with: Person=3
    without: Mood=Cnd
  fine:
    phrases: [geçerli, mevcut, mümkün, uyumlu, doğru, yeterli, kayıtlı, yüklü, uygun, yetkili, kullanılabilir, erişilebilir,
              aktif, etkin, bağlı, hazır, tanımlı, durumda, listesinde, paylaşıma açık, aynı, sahip, ait, cihazı, köprüsü]
  there-is-no:
    adjective: [yok]
    without: Mood=Cnd
  override:
    verb: [kılmak]
    with:
      - Polarity=Pos VerbForm=Fin Mood=Ind,Imp Person=2,3
      - Polarity=Pos VerbForm=Fin Mood=Pot Aspect=Hab Voice=Act
      - Polarity=Pos VerbForm=Inf,Vnoun,Part Case=Nom,Dat
    without: Voice=Cau Aspect=Rapid Mood=Cnd Evident=Nfh Person[psor]=1,2,3 Case=Gen,Loc
  make:
    verb: [yapmak]
    with: VerbForm=Fin,Inf Voice=Act Polarity=Pos
    without: Aspect=Rapid Mood=Cnd,Nec,Opt Tense=Past,Fut Person=1 Number=Plur

match:
  - name: inability
    phrases: |
      <could-not>
      <did-not-work Evident!=Nfh>
      <did-not-work Evident=Nfh> <clause-end>
      <unsupported>
  - name: event
    phrases: |
      <go-wrong Evident!=Nfh>
      <go-wrong Evident!=Fh> <clause-end>
      <time> (<run-out Evident!=Nfh>|<run-out Evident!=Fh> <clause-end>)
      beklenmedik şekilde <stop>
      <connection> <cut-off>
      <limit> <reach>
      çok fazla (istek|deneme)
      aralık dışında <clause-end>
  - name: noun
    phrases: |
      <error>
      (<errors>|<problem>|zaman aşımı) <occur Polarity=Pos>
      (<errors>|bir sorun) (var|içeriyor)
      zaman aşımı (nedeniyle|<clause-end>)
  - name: adjective
    phrases: |
      (<faulty>|başarısızlıkla)
      <amiss> <clause-end>
      yetersiz (bakiye|izin|yetki|alan|bellek)
      yanlış [bir] (parola|şifre|kod|PIN|kullanıcı|anahtar|değer|<mistype>)
      <clause-start> (bilinmeyen|beklenmeyen) <word> [<word>] (seçildi|<clause-end>)
  - name: denial
    phrases: |
      <fine> <is-not>
      (geçerli|desteklenen|bilinen|cihaz|aygıt|dosya) bir ...4 <is-not>
      (<means>|stokta) <there-is-no>
      (adında|adlı|böyle bir|eşleşen|yeterli|kullanılabilir|paylaşıma açık) ...3 <there-is-no>
      zaten (mevcut|var|kayıtlı|kullanımda|kullanılıyor)

unless:
  asked:
    followed_by: [<question-particle>, "...3 ?"]
    because: Bulunamadı mı? asks; it reports nothing.
  supposed:
    earlier_in_clause: [eğer, şayet, olası]
    because: Eğer kod geçersiz gelirse is advice.
  only-if:
    followed_by: ["[<word>] (<if-or-when>|ise|olabilir|durumunda)", halinde, olup]
    because: Hata oluşursa and başarısız olabilir say what might happen.
  denied:
    lines: [noun, adjective]
    followed_by:
      - "[mesajı] (<there-is-no>|<is-not>|olmadan|olmadı|<occur Polarity=Neg>|bulunamadı)"
      - "[olmuş] (gibi görünmüyor|görünmüyor)"
      - <fix>
    because: Hata yok and hata giderildi report success.
  empty-field:
    lines: [noun, adjective]
    followed_by: '["] : (null|none|false|0|yok|\[ \]|" ")'
    because: '"hata": null says that there was none.'
  no-error-found:
    lines: [inability]
    preceded_by: [hata, <problem>, engel, kesinti, borcunuz, faturanız, ücret]
    because: Hata bulunamadı is good news.
  none-counted:
    lines: [noun, adjective]
    preceded_by: ["0", sıfır]
    because: 0 hata is good news too.
  as-a-topic:
    lines: [noun]
    followed_by: [<topic>, mesajları, mesajlarını, <make>]
    because: Hata ayıklama is debugging; nothing has gone wrong.
  counted:
    lines: [adjective]
    later_in_clause: sayısı
    because: Başarısız denemelerin sayısı names a counter.
  override:
    lines: [adjective]
    followed_by: [<override>, olan, olur]
    because: Geçersiz kılmak is to override, and başarısız olan only describes.
  figure-of-speech:
    lines: [inability]
    preceded_by: ["(işlem|eylem|bu) geri", inkar, göz ardı]
    because: Bu işlem geri alınamaz warns of what is to come, and inkâr edilemez only insists.
