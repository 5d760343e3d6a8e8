# Nouns, adjectives and names, with the particles that are written before them and the pronouns after them.
slots:
  preposition:
    with: ب- Preposition=Bi
    for: ل- Preposition=Li
    like: ك- Preposition=Ka
  definite:
    the: ال-
    # After ل the article loses its alif, and three ل in a row are written as two.
    for_the: ل- before ل; لل- Preposition=Li
  my:
    my: -ي Pronoun=Yes
  accusative:
    alif: none after Closing; -ا Case=Acc
  dual:
    two: -ان | -ين Number=Dual
    two_of: -ا | -ي Number=Dual
  sound_plural:
    men: -ون | -ين Number=Plur Gender=Masc
    men_of: -و | -ي Number=Plur Gender=Masc
  feminine:
    one: -ة Number=Sing Gender=Fem
    two: -تان | -تين Number=Dual Gender=Fem
    many: -ات Number=Plur Gender=Fem
  masculine:
    one: -0 Number=Sing Gender=Masc

sounds:
  Closing: ة ى ا ء أ

sequences:
  proclitics: conjunction? preposition?
  article: |
    conjunction? preposition[-for]? definite[the]
    conjunction? definite[for_the]
  possessor: |
    pronoun
    my
  agreement: |
    masculine accusative?
    feminine
    dual[two] Gender=Masc
    sound_plural[men]

changes:
  # The seat of a last hamza follows the case once a pronoun is attached: إنشاؤها, إنشاءها, إنشائها.
  seat_hamza: |
    اء$ -> اء | اؤ | ائ
    أ$ -> أ | ؤ | ئ
    يء$ -> يئ
  drop_weak_ya: |
    ي$ -> 0 if defective
    $ -> none
  drop_article: ^ال -> ل
  before_dual: ى$ -> ي
  # Without a listed plural, a noun of three letters gets none: it is nearly always broken.
  add_plural: |
    اة$ -> يات | وات
    ة$ -> ات
    $ -> none if human
    ^...?$ -> none
    ى$ -> يات
    $ -> ات

classes:
  noun:
    dictionary_form: ^(?!ال...)
    other_forms: warn
    example: ملف
    stems:
      possessed: lemma seat_hamza
      two: lemma before_dual
      plural: lemma add_plural
      possessed_plural: plural seat_hamza
    words: |
      proclitics lemma accusative? Number=Sing Definite=Ind
      article lemma Number=Sing Definite=Def
      proclitics possessed possessor Number=Sing Definite=Cons
      proclitics two dual Definite=Ind
      article two dual[two] Definite=Def
      proclitics two dual[two_of] pronoun Definite=Cons
      proclitics plural accusative? Number=Plur Definite=Ind
      article plural Number=Plur Definite=Def
      proclitics possessed_plural possessor Number=Plur Definite=Cons
      proclitics lemma sound_plural Definite=Ind if human
      article lemma sound_plural[men] Definite=Def if human
      proclitics lemma sound_plural[men_of] pronoun Definite=Cons if human
    # In كلمة المرور the second noun stays. An adjective follows the article: البريد الإلكتروني.
    several_words:
      head: first
      agree: Definite
      maybe_agreeing:
        adjective: ^(?!ال)(.+?)ة?$ -> \1
    any:
      shapes: "* plural=none"
  adjective:
    example: جديد
    stems:
      plural: none
      feminine: none
    words: |
      proclitics lemma agreement Definite=Ind
      article lemma agreement Definite=Def
      proclitics plural Number=Plur Definite=Ind
      article plural Number=Plur Definite=Def
      proclitics feminine Number=Sing Gender=Fem Definite=Ind
      article feminine Number=Sing Gender=Fem Definite=Def
  name:
    example: تويتر
    keeps_case: yes
    stems:
      after_article: lemma drop_article
    words: |
      conjunction? preposition[-for]? lemma
      conjunction? preposition[for] after_article
  # Prepositions, conjunctions and the like, which take و and ف and some of them a pronoun.
  particle:
    example: قد
    words: conjunction? lemma possessor?

lexicon:
  noun:
    people: |
      مستخدم, موظف, مسافر, مشارك, مهندس, معلم, مدرس, مسؤول, مشرف, متابع, مطور, مؤلف, باحث, مستلم, مشترك, ممثل, فني: human
      مختص, لاعب, مواطن, مرشح, ناخب, مستثمر, مستهلك: human
    broken_plurals: |
      رسالة: plural=رسائل
      خطأ: plural=أخطاء
      مشكلة: plural=مشاكل/مشكلات
      عطل: plural=أعطال
      جهاز: plural=أجهزة
      ضوء: plural=أضواء
      نور: plural=أنوار
      مصباح: plural=مصابيح
      باب: plural=أبواب
      نافذة: plural=نوافذ
      ستارة: plural=ستائر
      قفل: plural=أقفال
      مفتاح: plural=مفاتيح
      مروحة: plural=مراوح
      غرفة: plural=غرف
      بيت: plural=بيوت
      منزل: plural=منازل
      مكتب: plural=مكاتب
      مدرسة: plural=مدارس
      مدينة: plural=مدن
      دولة: plural=دول
      بلد: plural=بلدان/بلاد
      منطقة: plural=مناطق
      مكان: plural=أماكن
      شارع: plural=شوارع
      طريق: plural=طرق
      طريقة: plural=طرق/طرائق
      عنوان: plural=عناوين
      رقم: plural=أرقام
      اسم: plural=أسماء
      رمز: plural=رموز
      نص: plural=نصوص
      سطر: plural=أسطر/سطور
      حرف: plural=حروف/أحرف
      جملة: plural=جمل
      قصة: plural=قصص
      قصيدة: plural=قصائد
      كتاب: plural=كتب
      ورقة: plural=أوراق
      صورة: plural=صور
      وثيقة: plural=وثائق
      تقرير: plural=تقارير
      جدول: plural=جداول
      قائمة: plural=قوائم
      عنصر: plural=عناصر
      حقل: plural=حقول
      قيمة: plural=قيم
      نوع: plural=أنواع
      شكل: plural=أشكال
      جزء: plural=أجزاء
      قسم: plural=أقسام
      فرع: plural=فروع
      نسخة: plural=نسخ
      حزمة: plural=حزم
      برنامج: plural=برامج
      نظام: plural=أنظمة/نظم
      موقع: plural=مواقع
      رابط: plural=روابط
      مصدر: plural=مصادر
      مرجع: plural=مراجع
      دليل: plural=أدلة/دلائل
      بحث: plural=أبحاث/بحوث
      خبر: plural=أخبار
      نتيجة: plural=نتائج
      سبب: plural=أسباب
      هدف: plural=أهداف
      سؤال: plural=أسئلة
      جواب: plural=أجوبة
      رد: plural=ردود
      أمر: plural=أوامر/أمور
      مهمة: plural=مهام/مهمات
      مشروع: plural=مشاريع/مشروعات
      عمل: plural=أعمال
      وظيفة: plural=وظائف
      دالة: plural=دوال
      أداة: plural=أدوات
      خادم: plural=خوادم
      حاسوب: plural=حواسيب
      هاتف: plural=هواتف
      قناة: plural=قنوات
      بريد: plural=none
      موعد: plural=مواعيد
      حدث: plural=أحداث
      وقت: plural=أوقات
      يوم: plural=أيام
      أسبوع: plural=أسابيع
      شهر: plural=أشهر/شهور
      سنة: plural=سنوات/سنين
      عام: plural=أعوام
      قرن: plural=قرون
      دقيقة: plural=دقائق
      ثانية: plural=ثوان/ثواني
      ليلة: plural=ليال/ليالي
      تاريخ: plural=تواريخ
      مبلغ: plural=مبالغ
      مال: plural=أموال
      سعر: plural=أسعار
      رسم: plural=رسوم
      رصيد: plural=أرصدة
      فاتورة: plural=فواتير
      قسيمة: plural=قسائم
      بنك: plural=بنوك
      سوق: plural=أسواق
      متجر: plural=متاجر
      سلة: plural=سلال
      سلعة: plural=سلع
      طرد: plural=طرود
      هدية: plural=هدايا
      تذكرة: plural=تذاكر
      مقعد: plural=مقاعد
      فندق: plural=فنادق
      مطعم: plural=مطاعم
      حقيبة: plural=حقائب
      راكب: plural=ركاب
      عميل: plural=عملاء
      زبون: plural=زبائن
      وكيل: plural=وكلاء
      مدير: plural=مدراء/مديرون/مديرين
      عضو: plural=أعضاء
      فريق: plural=فرق
      شخص: plural=أشخاص
      رجل: plural=رجال
      امرأة: plural=نساء
      طفل: plural=أطفال
      ولد: plural=أولاد
      ابن: plural=أبناء
      بنت: plural=بنات
      أخ: plural=إخوة
      أب: plural=آباء
      أم: plural=أمهات
      صديق: plural=أصدقاء
      طالب: plural=طلاب/طلبة
      طبيب: plural=أطباء
      عالم: plural=علماء/عوالم
      رئيس: plural=رؤساء
      وزير: plural=وزراء
      ملك: plural=ملوك
      شعب: plural=شعوب
      شكوى: plural=شكاوى
      قضية: plural=قضايا
      قانون: plural=قوانين
      حق: plural=حقوق
      شرط: plural=شروط
      قاعدة: plural=قواعد
      حد: plural=حدود
      خطة: plural=خطط
      فكرة: plural=أفكار
      رأي: plural=آراء
      مثال: plural=أمثلة
      معنى: plural=معان/معاني
      موضوع: plural=مواضيع/موضوعات
      تفصيل: plural=تفاصيل
      صوت: plural=أصوات
      أغنية: plural=أغان/أغاني
      فيلم: plural=أفلام
      مقطع: plural=مقاطع
      لون: plural=ألوان
      لعبة: plural=ألعاب
      ميزة: plural=ميزات/مزايا
      خاصية: plural=خصائص
      إذن: plural=أذونات/أذون
      وضع: plural=أوضاع
      مرحلة: plural=مراحل
      نقطة: plural=نقاط
      شيء: plural=أشياء
      عدد: plural=أعداد
      حجم: plural=أحجام
      نموذج: plural=نماذج
      قالب: plural=قوالب
      وسم: plural=وسوم
      زر: plural=أزرار
      قرص: plural=أقراص
      تقويم: plural=تقاويم
      كود: plural=أكواد
      عقد: plural=عقود
      دواء: plural=أدوية
      مرض: plural=أمراض
      حرب: plural=حروب
      أرض: plural=أراض/أراضي
      ماء: plural=مياه
      قلب: plural=قلوب
      عين: plural=عيون
      يد: plural=أيد/أيدي
      علم: plural=علوم/أعلام
      درس: plural=دروس
      فصل: plural=فصول
      جهد: plural=جهود
      دور: plural=أدوار
      فرصة: plural=فرص
      تجربة: plural=تجارب
      وسيلة: plural=وسائل
      مادة: plural=مواد
      مورد: plural=موارد
      مركز: plural=مراكز
      نسبة: plural=نسب
      نصيحة: plural=نصائح
    short_with_sound_plural: |
      ملف: plural=ملفات
      سجل: plural=سجلات
      طلب: plural=طلبات
      حجز: plural=حجوزات
  adjective: |
    جديد: plural=جدد
    كبير: plural=كبار feminine=كبرى
    صغير: plural=صغار feminine=صغرى
    قديم: plural=قدماء/قدامى
    طويل: plural=طوال
    قصير: plural=قصار
    قوي: plural=أقوياء
    ضعيف: plural=ضعفاء
    أول: plural=أوائل feminine=أولى
    آخر: feminine=أخرى
    أحمر: plural=حمر feminine=حمراء
    أخضر: plural=خضر feminine=خضراء
    أزرق: plural=زرق feminine=زرقاء
    أصفر: plural=صفر feminine=صفراء
    أبيض: plural=بيض feminine=بيضاء
    أسود: plural=سود feminine=سوداء
