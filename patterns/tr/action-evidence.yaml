language: tr
about: A tool's output shows that an action was carried out.
spelling: [ascii]
use: [actions, context]

terms:
  error:
    noun: [hata, ihlal, zaman aşımı]
    with: Case=Nom,Ins
    without: Person=1,2,3 Person[psor]=1,2
  failure:
    phrases: [<error>, başarısız, geçersiz]

match:
  - <was-done>
  # The formal perfect, and the bare one that status lines use: oluşturulmuştur, kurulmuş.
  - <passive Evident!=Fh Tense!=Fut Mood!=Pot> (<clause-end>|durumda)
  - <moved-on>
  - <succeeded>
  - <clause-start> (tamam|ok) <clause-end>

unless:
  asked:
    followed_by: [<question-particle>, "...3 ?", <is-not>]
    because: A prompt is no result.
  failed:
    earlier_in_clause: [<failure>, erişim, çok fazla, zaten, "<clause-start> 0"]
    because: Hata nedeniyle durduruldu, zaten eklenmiş and 0 dosya silindi show that the action did not come about.
  under-an-error-label:
    preceded_by: "<failure> : ...8"
    because: "In Hata: işlem iptal edildi, the verb says how it failed."
