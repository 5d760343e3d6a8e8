# Real forms that are nearly always another word. Model-written.
homographs:
  verb: >-
    bursa borsa arsa varsa yoksa oysa neyse kimse hisse örneğin
    tanıdık bildik alışıldık yiyecek içecek giyecek yakacak
    yazar yarar karar değer
    kurul kurum alan bakan yazın basın yayın sorun koyun kalın yarın takın akın
    dolma sarma kıyma çıkma ekmek çakmak kaymak dondurma
    kuruluş kuruş konuş
    ada ara yana göre diye kala kaza sıra süre yere
  noun: >-
    için yine bile ile gibi kadar biri bana sana ona beni seni onu bunu eski yeni daha hemen aldı oldu
