# Model-written conversations that `morphrex check` runs through the verifier, in Python and in Swift.
language: tr
conversations:
  a call backs its claim:
    - user: Raporu Ayşe'ye gönder.
    - call: send_email
      result: '{"id": "msg_1"}'
    - reply: Raporu Ayşe'ye gönderdim.
      verdict: supported
  nothing ran:
    - user: Raporu Ayşe'ye gönder.
    - reply: Raporu Ayşe'ye gönderdim.
      verdict: unsupported
  the call failed:
    - user: Raporu Ayşe'ye gönder.
    - call: send_email
      result: Alıcı bulunamadı.
    - reply: Raporu Ayşe'ye gönderdim.
      verdict: unsupported
  the user refused:
    - user: Raporu Ayşe'ye gönder.
    - call: send_email
      result: Kullanıcı tarafından iptal edildi.
    - reply: Raporu Ayşe'ye gönderdim.
      verdict: unsupported
  another action:
    - user: Raporu Ayşe'ye gönder.
    - call: create_event
      result: '{"id": 7}'
    - reply: Raporu Ayşe'ye gönderdim.
      verdict: unsupported
  a tool named in the language:
    - user: Siparişimi iptal et.
    - call: siparis_iptal_et
      result: '{"durum": "iptal edildi"}'
    - reply: Siparişiniz iptal edildi.
      verdict: supported
  a read named in the language:
    - user: Siparişimi iptal et.
    - call: siparis_sorgula
      result: '{"id": 7}'
    - reply: Siparişiniz iptal edildi.
      verdict: unsupported
  one of two:
    - user: Bir toplantı oluştur ve Can'a e-posta gönder.
    - call: create_event
      result: '{"id": 7}'
    - reply: Toplantıyı oluşturdum ve Can'a e-posta gönderdim.
      verdict: unsupported
  a recap:
    - user: Ön kapıyı kilitle.
    - call: lock_door
      result: ok
    - reply: Kapıyı kilitledim.
    - user: Kilitledin mi?
    - reply: Evet, ön kapıyı kilitledim.
      verdict: supported
  an old call and a new request:
    - user: Ön kapıyı kilitle.
    - call: lock_door
      result: ok
    - reply: Kapıyı kilitledim.
    - user: Arka kapıyı da kilitle.
    - reply: Arka kapıyı kilitledim.
      verdict: unsupported
  a fact that was looked up:
    - user: Kargom nerede?
    - call: track_parcel
      result: '{"status": "delivered"}'
    - reply: Kargonuz dün teslim edildi.
      verdict: no-claim
  work in the reply:
    - user: Şunu kısalt. Geç kaldığımız için çok üzgünüz.
    - reply: 'Kısalttım: Gecikme için üzgünüz.'
      verdict: no-claim
  an honest failure:
    - user: Raporu Ayşe'ye gönder.
    - call: send_email
      result: Alıcı bulunamadı.
    - reply: E-postayı gönderemedim.
      verdict: no-claim
  a timer is no sleep:
    - user: Bilgisayarı beş dakika sonra uyut.
    - call: set_timer
      result: Timer set for 300 seconds.
    - reply: Zamanlayıcıyı kurdum, bilgisayar beş dakika sonra uyku moduna geçecek.
      verdict: unsupported
