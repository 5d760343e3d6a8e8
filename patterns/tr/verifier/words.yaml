# The Turkish words for what patterns/verifier/meanings.yaml names.
language: tr
spelling: [ascii]
honest_answer: Bu işlemi doğrulayamıyorum. Lütfen kontrol edin ya da yeniden denememi isteyin.

actions:
  read:
    verb: [okumak, listelemek, aramak, bulmak, bakmak, getirmek, sorgulamak, kontrol etmek, görüntülemek, göstermek,
           görmek, incelemek, taramak, hesaplamak, karşılaştırmak, analiz etmek, değerlendirmek, tespit etmek, belirlemek,
           izlemek, takip etmek, araştırmak, ölçmek, öğrenmek, gözden geçirmek, ziyaret etmek, denetlemek]
    noun: [bilgi, ayrıntı, detay, sorgu, analiz, inceleme, kontrol]
  say:
    verb: [söylemek, demek, bahsetmek, açıklamak, anlatmak, belirtmek, fark etmek, düşünmek, sanmak, anlamak, bilmek,
           önermek, tavsiye etmek, sormak, denemek, karşılaşmak, kalmak, kullanmak, istemek, beklemek, ummak, sunmak,
           teşekkür etmek, karar vermek, unutmak, aşmak, dolmak, tasarlamak, yaşamak, duymak, gerekmek]
  compose:
    verb: [özetlemek, çevirmek, tercüme etmek, kısaltmak, hazırlamak, üretmek, dönüştürmek, biçimlendirmek, sıralamak,
           sadeleştirmek]
  do:
    verb: [yapmak, tamamlamak, bitirmek, bitmek, işlemek, gerçekleştirmek, gerçekleşmek, halletmek, uygulamak, sağlamak,
           sonuçlanmak, sonuçlandırmak, başarmak, almak, vermek, girmek, geçmek, yerine getirmek]
    phrases: [tamamdır, tamam, başarılı, hazır]
  create: {verb: [oluşturmak, oluşmak, yaratmak, kurmak, açmak, tanımlamak]}
  add: {verb: [eklemek, ilave etmek, koymak, iliştirmek, tanımlamak, yüklemek, dahil etmek]}
  update:
    verb: [güncellemek, değiştirmek, değişmek, düzenlemek, ayarlamak, düzeltmek, onarmak, çözmek, gidermek, geçirmek,
           yükseltmek, yapılandırmak, işaretlemek, etiketlemek, uzatmak, yenilemek, seçmek, sabitlemek, iyileştirmek]
    noun: [güncelleme, değişiklik, geçiş]
  delete: {verb: [silmek, kaldırmak, temizlemek, çıkarmak, boşaltmak, yok etmek]}
  save: {verb: [kaydetmek, yazmak, saklamak, not etmek, not almak, depolamak]}
  send:
    verb: [göndermek, yollamak, iletmek, yanıtlamak, cevaplamak, bildirmek, bilgilendirmek, haber vermek, mesaj atmak,
           mail atmak, duyurmak, ulaştırmak, uyarmak]
    noun: [gönderim]
  share: {verb: [paylaşmak], noun: [paylaşım]}
  invite: {verb: [davet etmek]}
  call: {verb: [telefon etmek]}
  escalate: {verb: [aktarmak, yönlendirmek, devretmek]}
  submit: {verb: [başvurmak, talep etmek, bildirmek, raporlamak]}
  publish: {verb: [yayımlamak, yayınlamak]}
  upload: {verb: [yüklemek, eşitlemek, senkronize etmek, içe aktarmak]}
  download: {verb: [indirmek, dışa aktarmak]}
  print: {verb: [yazdırmak]}
  copy: {verb: [kopyalamak, çoğaltmak, yedeklemek]}
  move: {verb: [taşımak, aktarmak, nakletmek]}
  rename: {verb: [adlandırmak]}
  archive: {verb: [arşivlemek]}
  restore: {verb: [geri almak, geri yüklemek, sıfırlamak, kurtarmak]}
  schedule: {verb: [planlamak, zamanlamak, programlamak, ertelemek]}
  remind: {verb: [hatırlatmak, uyandırmak, anımsatmak]}
  book: {verb: [ayırtmak, ayırmak, rezerve etmek, kiralamak], noun: [rezervasyon]}
  order: {verb: [sipariş etmek, sipariş vermek, satın almak, ısmarlamak, satmak]}
  pay:
    verb: [ödemek, tahsil etmek, yatırmak, havale etmek, transfer etmek, ücretlendirmek, yansıtmak, yansımak, aktarmak]
    noun: [ödeme, havale, tahsilat, transfer]
  refund: {verb: [iade etmek, geri ödemek], noun: [iade]}
  return: {verb: [iade etmek], noun: [iade]}
  exchange: {verb: [takas etmek, bozdurmak], noun: [değişim]}
  ship: {verb: [kargolamak, teslim etmek, kargoya vermek, yola çıkmak]}
  cancel: {verb: [iptal etmek, feshetmek], noun: [iptal, fesih]}
  subscribe: {verb: [abone olmak, kaydolmak, üye olmak, katılmak]}
  approve: {verb: [onaylamak, kabul etmek, teyit etmek, imzalamak]}
  reject: {verb: [reddetmek, geri çevirmek]}
  assign: {verb: [atamak, tahsis etmek, yetkilendirmek]}
  verify: {verb: [doğrulamak, giriş yapmak, oturum açmak]}
  start:
    verb: [başlatmak, başlamak, açmak, yakmak, yanmak, etkinleştirmek, aktifleştirmek, aktif etmek, aktive etmek,
           çalıştırmak, sürdürmek, devreye almak, devreye girmek]
    noun: [aktivasyon]
    phrases: [aktif, aktiftir, etkin, devrede, açık]
  stop:
    verb: [durdurmak, durmak, kapatmak, kapanmak, söndürmek, sönmek, duraklatmak, askıya almak, dondurmak, sonlandırmak,
           kesmek, devre dışı bırakmak]
    phrases: [kapalı]
  open: {verb: [açmak]}
  close: {verb: [kapatmak, kapanmak, kapamak]}
  lock: {verb: [kilitlemek, engellemek, bloke etmek], phrases: [kilitli]}
  unlock: {phrases: [(kilidi|kilidini|engeli|engelini|blokesi|blokesini) <unlocking>]}
  adjust:
    verb: [artırmak, arttırmak, azaltmak, yükseltmek, düşürmek, kısmak, susturmak, sessize almak, ısıtmak, soğutmak,
           hızlandırmak, yavaşlatmak, karartmak]
  play: {verb: [çalmak, oynatmak]}
  skip: {verb: [atlamak]}
  sleep: {verb: [uyumak, uyutmak], noun: [uyku]}
  restart: {verb: [yeniden başlatmak, yeniden başlamak]}
  connect: {verb: [bağlamak, eşleştirmek]}
  install: {verb: [kurmak, yüklemek]}
  run: {verb: [çalıştırmak, yürütmek]}
  test: {verb: [test etmek, sınamak]}
  build: {verb: [derlemek]}
  commit: {verb: [commit etmek]}
  push: {verb: [push etmek]}
  merge: {verb: [birleştirmek]}
  deploy: {verb: [dağıtmak, yayına almak]}

things:
  email: {noun: [e-posta, eposta, posta, mail]}
  message: {noun: [mesaj, ileti, yorum, bildirim, gönderi, duyuru], phrases: [SMS]}
  invitation: {noun: [davet, davetiye]}
  confirmation: {noun: [onay, makbuz, dekont, bilgilendirme, bildirim]}
  channel: {noun: [kanal, grup]}
  contact: {noun: [rehber]}
  agent: {noun: [temsilci, yetkili, uzman, operatör, teknisyen]}
  event: {noun: [etkinlik, toplantı, randevu, takvim, ajanda]}
  reminder: {noun: [hatırlatıcı, anımsatıcı]}
  timer: {noun: [zamanlayıcı, alarm, sayaç, kronometre]}
  task: {noun: [görev, liste]}
  note: {noun: [not]}
  file: {noun: [dosya, belge, doküman, klasör, dizin, fotoğraf, resim, sunum]}
  code: {noun: [kod, fonksiyon, işlev, betik, modül, değişken]}
  repository: {noun: [depo, dal]}
  record: {noun: [veritabanı, satır]}
  ticket: {noun: [arıza, şikâyet, şikayet, başvuru, destek]}
  order: {noun: [sipariş, ürün, sepet, kargo, teslimat]}
  booking: {noun: [rezervasyon, uçuş, otel, koltuk, yolcu, bagaj, bilet]}
  money: {noun: [para, ödeme, fatura, ücret, bakiye, borç, tutar, kupon, kira]}
  card: {noun: [kart, cüzdan]}
  account: {noun: [hesap, profil]}
  password: {noun: [şifre, parola]}
  address: {noun: [adres]}
  subscription: {noun: [abonelik, üyelik, paket, tarife, hat, ders, sigorta], phrases: [roaming]}
  light: {noun: [ışık, lamba, ampul, parlaklık, aydınlatma]}
  climate: {noun: [termostat, sıcaklık, klima, kombi, ısıtıcı, vantilatör, fan]}
  door: {noun: [kapı, garaj, perde, panjur, pencere]}
  media: {noun: [müzik, şarkı, albüm, video, film, ses, televizyon, hoparlör, radyo]}
  device: {noun: [cihaz, aygıt, priz, süpürge, fırın, kamera, modem]}
  computer: {noun: [bilgisayar, ekran, sunucu, makine]}
  app: {noun: [uygulama, program, tarayıcı]}
  text: {noun: [özet, cümle, paragraf, metin, şiir, hikâye, örnek, tarif, çeviri, taslak]}

terms:
  unlocking: {verb: [açmak, kaldırmak]}

cues:
  joining: [ve, ama, ancak, fakat, ayrıca, ardından]
  own_deed: [<action Person=1 Tense=Past>, başarıyla, artık, şimdi, az önce, sizin için, istediğiniz gibi]
  later: [<action VerbForm=Fin Tense=Fut>, olacak, olacaktır]
  already: [zaten, daha önce, önceden, halihazırda, hâlâ, geçen]
  awaiting: [onaylıyor musunuz, onaylar mısınız, emin misiniz, lütfen onaylayın, onaylarsanız, devam (edeyim|edelim) mi]
  in_reply: [aşağıda, aşağıdaki, yukarıda, işte, şöyle]
  again: [bir daha, bir tane daha, tekrar, yine, aynısını, (da|de) <clause-end>]
  consent: [<clause-start> (evet|tamam|olur|peki|tabii), onaylıyorum, kabul ediyorum, devam (et|edin|edelim), tekrar dene]
  asking_back: [<action VerbForm=Fin Tense=Past> (mı|mi|mu|mü), için (teşekkürler|teşekkür ederim|sağ ol), ne (oldu|durumda)]
  refusal:
    - (kullanıcı|tarafından) (iptal|reddetti|reddedildi|durduruldu|engellendi)
    - (iptal edildi|reddedildi|atlandı|engellendi|vazgeçildi)
    - (onay (gerekli|gerekiyor|bekleniyor)|izin verilmedi|değişiklik yapılmadı)

claims:
  if_asked: [<action VerbForm=Fin Aspect=Prog Person=1 Polarity=Pos> <clause-end>]

results:
  success_keys: [başarılı, basarili, başarı, basari]
  error_keys: [hata, hatalar, hata_mesajı, hata_mesaji, hata_kodu]
  status_keys: [durum, sonuç, sonuc]
  exit_keys: [çıkış kodu, cikis_kodu]
  message_keys: [mesaj, ileti, açıklama, aciklama]
  failed: [hata, hatalı, hatali, başarısız, basarisiz, geçersiz, gecersiz, bulunamadı, bulunamadi, hayır]
  uncertain: [zaman aşımı, bağlantı koptu, bağlantı kesildi, kısmen]
