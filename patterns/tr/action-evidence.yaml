language: tr
about: A tool's output shows that an action was carried out.
spelling: [ascii]
use: [actions, context]

terms:
  # The formal perfect, and the bare one that status lines use: oluşturulmuştur, kurulmuş.
  has-been-done:
    verb: <any>
    with: Evident=Nfh Voice=Pass VerbForm=Fin Person=3 Number=Sing
    without: Polarity=Neg Voice=Cau Tense=Pres,Fut Evident=Fh Mood=Cnd,Nec,Opt,Pot Aspect=Rapid
    except: [bulmak, reddetmek, aşmak, bozmak, kesmek, tasarlamak]
  failure:
    phrases: [hata, hatası, hatayla, hatasıyla, hatalarla, başarısız, geçersiz, zaman aşımı, ihlal]

match:
  - <was-done>
  - <has-been-done> (<clause-end>|durumda)
  - <moved-on>
  - <succeeded>
  - <clause-start> (tamam|ok) <clause-end>

unless:
  asked:
    followed_by: [<question-particle>, "...3 ?", değil]
    because: A prompt is no result.
  failed:
    earlier_in_clause: [<failure>, erişim, çok fazla, zaten, "<clause-start> 0"]
    because: Hata nedeniyle durduruldu, zaten eklenmiş and 0 dosya silindi show that the action did not come about.
  under-an-error-label:
    preceded_by: "<failure> : ...8"
    because: "In Hata: işlem iptal edildi, the verb says how it failed."
