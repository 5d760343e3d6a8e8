language: tr
about: The text says that something failed, could not be done, was not found or is invalid.
spelling: [ascii]
use: [context]

terms:
  # bulunamadı, işlenememiştir, açamıyorum, kaldıramazsınız; and ulaşılamadığı için, bağlanamadığını gördüm.
  could-not:
    verb: <any>
    with:
      - VerbForm=Fin Polarity=Neg Mood=Pot Tense=Past,Pres
      - VerbForm=Part Polarity=Neg Mood=Pot Tense=Past Number=Sing Number[psor]=Sing Person[psor]=1,3 Case=Nom,Acc,Abl
    without: Tense=Fut Mood=Cnd,Nec,Opt,Dub Aspect=Rapid
    # Plain negatives of stems in -a and -e, which spell the same: ara-madı is not ar-amadı.
    except_forms: [aramadı, aramadım, denemedi, denemedim, taramadı, atamadı, yaramaz, harcamaz, harcamazsınız,
                   incelemem, incelemedim, ertelemedim, kopyalamadı, kopyalamadım]
  # Plain negatives that report a failure. Most others (silinmedi) only say that nothing was done.
  did-not-work:
    phrases:
      - (desteklenmiyor|desteklemiyor|desteklenmez|desteklemez|desteklenmemektedir|desteklememektedir|desteklenmeyen)
      - (eşleşmiyor|eşleşmedi|uyuşmuyor|uyuşmadı|çalışmıyor|çalışmadı|tanınmıyor|tanınmadı|içermiyor|karşılamıyor)
      - (bulunmuyor|bulunmamaktadır|yüklenmedi|tamamlanmadı|gerçekleşmedi|onaylanmadı|açılmıyor)
      - (sağlanmadı|sağlamadı|belirtilmedi|kaydedilmedi|yüklenmemiştir|yapılandırılmamış)
      - (yanıt|cevap|izin|sonuç) (vermedi|vermiyor|verilmedi|verilmiyor|verilmez)
      - kabul (etmedi|etmiyor|edilmedi|edilmiyor)
      - başarılı olmadı
      - yer kalmadı
  went-wrong:
    phrases:
      - (reddedildi|reddedilmiştir|reddetti|reddediyor|aşıldı|çöktü|koptu|bozuldu|sıkıştı|arızalandı)
      - (ters|yanlış) gitti
      - zaman aşımına (uğradı|uğramış|uğradığı)
      - (süresi|süre) (doldu|dolmuştur|sona erdi|dolmuş <clause-end>)
      - (bağlantı|bağlantısı|bağlantınız) (kesildi|kayboldu|kaybedildi)
      - (erişim|erişimi|erişiminiz|istek|bağlantı) (engellendi|yasaklandı)
      - ((sınırına|limitine|sınıra) ulaşıldı|(sınırını|limitini|sınırı) (aştı|aşıyor))
      - ihlal edildi
      - çok fazla (istek|deneme)
      - (aralık dışında|bozulmuş) <clause-end>
      - beklenmedik şekilde (kapandı|durdu)
  error:
    phrases: [hata, hatası, hatayla, hatasıyla, hatadan, hatasından, hatalı, hatalıdır]
  errors:
    phrases: [hatalar, hataları, hatalarla, hatayı, hatasını, hataya, sorun, sorunla, problem, aksaklık, arıza, istisna]
  occurred:
    phrases: [oluştu, oluşmuş, meydana geldi, yaşandı, çıktı, karşılaşıldı, karşılaştı, karşılaştım, karşılaştık, verdi,
              veriyor, döndürdü, aldım, alındı, algılandı]
  faulty:
    phrases: [başarısız, başarısızdır, başarısızlıkla, geçersiz, geçersizdir]
  # Adjectives that report a failure as a predicate, and otherwise just describe: Parola yanlış, but yanlış beslenme.
  amiss:
    phrases: [yanlış, eksik, yetersiz, bozuk, arızalı, uyumsuz, yetkisiz]
  fine:
    phrases: [geçerli, mevcut, mümkün, uyumlu, doğru, yeterli, kayıtlı, yüklü, uygun, yetkili, kullanılabilir, erişilebilir,
              aktif, etkin, bağlı, hazır, tanımlı, durumda, listesinde, paylaşıma açık, aynı, sahip, ait, cihazı, köprüsü]
  is-not:
    phrases: [değil, değildir, değilsiniz]
  there-is-no:
    phrases: [yok, yoktur]
  topic:
    uninflected: ["ayıkla*", "günlü*", "rapor*", "mesajları*", "sayıs*", "oran*", "payı*", "kontrolü*", "yönetim*", "yapm*", "yapab*"]
  make:
    uninflected: ["kıl*"]

match:
  - name: inability
    phrases: |
      <could-not>
      <did-not-work>
      <went-wrong>
  - name: noun
    phrases: |
      <errors> <occurred>
      (hatalar|hataları|bir sorun) (var|bulundu|içeriyor)
      <error>
      zaman aşımı (oluştu|nedeniyle|<clause-end>)
  - name: adjective
    phrases: |
      <faulty>
      <amiss> <clause-end>
      (yetersiz (bakiye|izin|yetki|alan|bellek)|yanlış [bir] (parola|şifre|kod|PIN|kullanıcı|anahtar|değer|girildi|girdiniz|yapılandırılmış))
      <clause-start> (bilinmeyen|beklenmeyen) <word> (seçildi|<clause-end>)
  - name: denial
    phrases: |
      <fine> <is-not>
      (geçerli|desteklenen|bilinen|cihaz|aygıt|dosya) bir ...4 <is-not>
      (izniniz|izni|iznim|yetkiniz|yetkisi|yetkim|erişim|erişimim|erişiminiz|yanıt|bağlantı|cihaz|stokta) <there-is-no>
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
    followed_by: ["[mesajı] (<there-is-no>|<is-not>|olmadan|olmadı|oluşmadı|çıkmadı|vermedi|almadım|alınmadı|bulunmadı|bulunamadı|bulunmuyor|karşılaşılmadı)",
                  "(düzeltildi|giderildi|çözüldü|tespit edilmedi)"]
    because: Hata yok and hata giderildi report success.
  no-error-found:
    lines: [inability]
    preceded_by: [hata, sorun, problem, arıza, engel, kesinti, borcunuz, faturanız, ücret]
    because: Hata bulunamadı is good news.
  none-counted:
    lines: [noun]
    preceded_by: ["0", sıfır]
    because: 0 hata is good news too.
  as-a-topic:
    lines: [noun]
    followed_by: <topic>
    because: Hata ayıklama is debugging; nothing has gone wrong.
  counted:
    lines: [adjective]
    later_in_clause: sayısı
    because: Başarısız denemelerin sayısı names a counter.
  override:
    lines: [adjective]
    followed_by: [<make>, olan, olur]
    because: Geçersiz kılmak is to override, and başarısız olan only describes.
  figure-of-speech:
    lines: [inability]
    preceded_by: ["(işlem|eylem|bu) geri", inkar, göz ardı]
    because: Bu işlem geri alınamaz warns of what is to come, and inkâr edilemez only insists.
