# Model-written. `morphrex check` holds the pack to these.
examples:
  verb:
    good: |
      kurmak: kurdu kuruldu kurdurdu kurdurttu kurduruldu kuracaktı kurulmuştur kuruyormuş kurarsanız kurmalıyız
      kurmak: kurmam kurmayız kurmazsınız kuramadı kurmayabilir kuramayabilirdik kuruverdi kursaydı kuralım kursana
      kurmak: kurmaktan kurmasını kuruluşundaki kuranlardan kurduklarımızı kuracağınızı kurmaktadır
      kurmak: kurup kurarak kurunca kurmadan kurdukça kurarken kurmuşçasına VerbForm=Conv
      kurmak: kuracaktı Tense=Fut Tense=Past
      kurmak: kurduruldu Voice=Cau Voice=Pass Polarity=Pos Mood=Ind Person=3 Number=Sing
      kurmak: kurmayabilir kuramayabilir Mood=Dub
      demek: diyor diyecek dedi denildi dendi deyip deyince diyerek der dedirdi
      yemek: yiyor yiyecek yiyip yenildi yer
      beklemek: bekliyor bekleyecek bekletti beklettirdi beklendi
      oynamak: oynuyor oynamıyor
      okumak: okuyor okur okundu
      gitmek: gidiyor gider gidildi gitmez
      iptal etmek: iptal~edildi iptal~ettirdi iptal~eder
      kavurmak: kavruldu kavurur
      koymak: koyuldu konuldu kondu konulacak Voice=Pass
      yoğurmak: yoğruldu
      korkmak: korkuttu
      koparmak: koparır
      kopmak: kopardı
      bilmek: bilir bilindi
    bad: |
      kurmak: kurdı kurtu kurur kurmazım kuramıyacak kuracakım kurdurdurdu kurulum
      kurmak: kurulmadı kurulamadı Polarity=Pos
      kurmak: kurduysa Mood=Ind
      kurmak: kuruldu Voice=Act
      kurmak: kurabilir kuramaz Mood=Dub
      demek: deyecek diyip didi
      beklemek: bekleyor bekliyecek
      gitmek: gitiyor gidti
      bitmek: bittirdi
      koymak: kodu koyor
  noun:
    good: |
      ev: evler evimizdeki evlerindekilerden evdeyiz evdeydiler evdekilerinki evlerce
      çocuk: çocuğu çocuklar çocuktu
      renk: rengi
      oğul: oğlu oğullar
      hak: hakkı
      saat: saati saatlerce
      su: suyu suyun suya sular
      cami: camii camisi
      dün: dünkü dünküler
      yarın: yarınki
      buzdolabı: buzdolabı buzdolapları buzdolabım buzdolabında
      hata mesajı: hata~mesajını hata~mesajları
    bad: |
      ev: evde'ki evdekü evki
      ev: evler Number=Sing
      çocuk: çocuku
      su: sunun sum
      buzdolabı: buzdolap buzdolabılar
  name:
    good: |
      Ankara: Ankara Ankara'dakiler Ankara'nın
      TRT: TRT'de
      TÜBİTAK: TÜBİTAK'a
      Slack: Slack'teki
      1990: 1990'larda
      40: 40'ıncı 40'ar
      1.000: 1.000'den
    bad: |
      Ankara: Ankara' Ankarada Ankara'de
      Slack: Slack'daki
  particle:
    good: |
      mu: mu musunuz muydu muymuş mudur muyum
    bad: |
      mu: mular mutlaka
  uninflected:
    good: |
      belki: belki
    bad: |
      belki: belkiler
