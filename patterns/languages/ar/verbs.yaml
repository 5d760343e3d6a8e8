# From the dictionary form, without marks, to the stems of the verb, its verbal noun and its participles. The shape of
# the lemma tells its form; the lexicon, which is model-written, says what the shape cannot.
changes:
  restore_alif: ^ -> ا

  # A stem before each kind of ending.
  drop_weak_alif: "[اى]$ -> 0"
  before_long_vowel: |
    [اىوي]$ -> 0 unless doubled
    أ$ -> أ | ؤ | ء | ئ
    يء$ -> يئ
    [ءئ]$ -> ء | ؤ | ئ
  add_dual_alif: |
    ى$|(?<=ي)ا$ -> يا
    ا$ -> وا
    أ$ -> آ | أا
    يء$ -> يئا | يءا
    $ -> ا
  before_consonant: |
    ى$|(?<=ي)ا$ -> ي
    ا$ -> و
    (.)$ -> \1\1 +closed if doubled
    $ -> +closed
  shorten_hollow: |
    اء$ -> ئ if hollow I
    اء$ -> أ if hollow
    يء$ -> ئ if hollow
    وء$ -> ؤ if hollow
    [اوي](?=.$) -> 0 if hollow
  shorten_weak: |
    (.)$ -> \1 | \1\1 if doubled
    [اىوي]$ -> 0
  merge_hamzas: |
    ^أ -> آ
    ^ -> none

  # The present.
  present_vowel: |
    ا(?=.$) -> و if hollow u
    ا(?=.$) -> ي if hollow i
    ا(?=.$) -> ا if hollow a
    ا(?=.$) -> و | ي if hollow I
    ا(?=.$) -> ي if hollow unless VIII
  present_end: |
    ى$ -> ى if a
    [ىأ]$ -> \g<0> if V
    ى$|(?<=ي)ا$ -> ي
    ا$ -> و
    ي$ -> ى | ي if I unless doubled
    أ$ -> أ | ئ if I II
    أ$ -> ئ unless I
    (?<=..)[أء](?=.$) -> ئ unless V
  present_beginning: |
    ^آ -> ؤا if III
    ^آ -> ؤ
    ^أي -> و if IV unless doubled
    ^أ -> 0 if IV
    ^أ -> أ | ؤ if I II
    ^أ -> ؤ if II
    ^ائ -> أ
    ^ا -> 0
    ^و -> 0 | و if I II
    ^و -> 0 if I unless keeps_waw doubled

  # The passive.
  passive_vowels: |
    ا(?=.$) -> ي if hollow
    ^آ -> أو
    (?<=^.)ا -> و if III
    (?<=^ت.)ا -> و if V
    ^ائ -> اؤ
    ^استأ -> استؤ
    (?<=.)أ(?=.$) -> ئ unless V
  passive_end: |
    [اى]$ -> ي
    أ$ -> ئ
  passive_present_end: |
    [اي]$ -> ى unless doubled
    ئ$ -> أ
  passive_present_beginning: |
    ^آ -> ؤا if III
    ^آ|^ائ -> ؤ
    ^أي -> و if IV unless doubled
    ^أ -> 0 if IV
    ^أ -> ؤ
    ^ا -> 0

  # From the present. A stem that begins with two consonants needs a helping alif.
  command_beginning: |
    ^ؤ -> آ if IV
    ^ -> أ if IV
    ^ؤا -> آ
    ^ؤ -> أ
    ^أ -> ائ unless hollow doubled
    ^ -> ا if VIII
    ^ -> ا if X
    ^(?=[^و]..$) -> ا | 0 if I II
    ^(?=[^و]..$) -> ا if I unless hollow

  # The verbal noun. That of form I has no rule, so the commonest pattern stands in for one that is not listed.
  verbal_noun: |
    ^(..)[ىا]$ -> ت\1ية if II
    ^(..)أ$ -> ت\1ئة if II
    ^(..)(.)$ -> \1\2 | ت\1ي\2 if I II
    ^(..)(.)$ -> ت\1ي\2 if II
    ا(?=.$) -> ي if hollow i
    ا(?=.$) -> و if hollow I
    ى$ -> ي if I
    ^آ(..)$ -> مؤا\1ة if III
    ^(.+)ى$ -> م\1اة if III
    ^(.+)$ -> م\1ة if III
    ^أ(.+)$ -> إ\1ة if IV hollow
    ^أ(.)(.)$ -> إ\1\2ا\2 if IV doubled
    ^(?:آ|أو)(.)[ىأ]$ -> إي\1اء if IV
    ^(?:آ|أو)(.)(.)$ -> إي\1ا\2 if IV
    ^أ(..)[ىاأ]$ -> إ\1اء if IV
    ^أ(..)(.)$ -> إ\1ا\2 if IV
    ى$ -> ي if V
    أ$ -> ؤ if V
    $ -> ة if X hollow
    $ -> ة if four_radicals
    ا(?=.$) -> يا if VIII hollow
    (.)$ -> \1ا\1 if doubled unless I
    [ىاأ]$ -> اء unless I
    (.)$ -> ا\1 unless I V
  soften_first_radical: |
    ^استو -> استي if X
    ^استأ -> استئ if X

  # The participles of form I come from the lemma, and the others from the present.
  agent: |
    ^ -> none unless I
    ^(.)اء$ -> \1ائي +defective
    ^(.)ا(.)$ -> \1ائ\2
    ^أ(.)[ىاي]$ -> آ\1ي +defective
    ^(.)(.)[ىاي]$ -> \1ا\2ي +defective
    ^أ -> آ
    ^(.)(.)أ$ -> \1ا\2ئ
    ^(.)أ -> \1ائ
    ^(.) -> \1ا
  patient: |
    ^ -> none unless I
    ^(.)ا(.)$ -> م\1ي\2 if i
    ^(.)ا(.)$ -> م\1و\2
    ^(.)(.)$ -> م\1\2و\2
    ^(..)ا$ -> م\1و
    ^(..)[ىي]$ -> م\1ي
    ^(..)أ$ -> م\1وء
    ^(.)أ(.)$ -> م\1ؤو\2
    ^(..)(.)$ -> م\1و\2
  add_mim: |
    ^ -> none if I unless II
    ^أ|^..$ -> none if I
    ^أ -> مؤ
    ^ -> م
  active_end: |
    ى$ -> ي +defective if V
    ي$ -> +defective
    أ$ -> ئ

classes:
  verb:
    dictionary_form: &dictionary_form ^\S{2,7}(\s|$)
    other_forms: warn
    example: أرسل
    infer: &infer
      form: |
        ^است[^ا].[^ة]$|^است.[^ى]$ -> +X
        ^ا... -> +VIII
        ^آ..$|^أ...$ -> +IV
        ^.(.)\1$|^.[وي][^ىاي]$ -> +II
        ^أ.[^ىاي]$ -> +IV
        ^..$|^.ا.$|^..[اي]$ -> +I
        ^...$ -> +I +II
        ^ت... -> +V
        ^.ا..$ -> +III
        $ -> +four_radicals
      root: |
        ا[^ى]$ -> +hollow
        ^..$ -> +doubled
        ^أ.[^ى]$ -> +doubled if IV
        ^است..$ -> +doubled if X
        ^ا[^تدطذ].[^ىاأ]$ -> +doubled if VIII
    stems: &stems
      past_she: lemma drop_weak_alif
      past_men: lemma before_long_vowel
      past_two: lemma add_dual_alif
      past_short: lemma shorten_hollow before_consonant
      passive: lemma passive_vowels passive_end
      passive_men: passive before_long_vowel
      passive_two: passive add_dual_alif
      passive_short: passive shorten_hollow before_consonant
      present: lemma present_vowel present_end present_beginning
      jussive: present shorten_weak shorten_hollow
      first_person: present merge_hamzas
      first_person_jussive: jussive merge_hamzas
      present_men: present before_long_vowel
      present_two: present add_dual_alif
      present_women: present shorten_hollow before_consonant
      passive_present: lemma passive_present_end passive_present_beginning
      passive_jussive: passive_present shorten_weak shorten_hollow
      passive_present_men: passive_present before_long_vowel
      passive_present_two: passive_present add_dual_alif
      passive_present_women: passive_present shorten_hollow before_consonant
      command: present command_beginning
      command_short: command shorten_weak shorten_hollow
      command_men: command before_long_vowel
      command_two: command add_dual_alif
      command_women: command shorten_hollow before_consonant
      noun: lemma verbal_noun soften_first_radical
      agent: lemma agent
      patient: lemma patient
      derived_agent: present add_mim active_end
      derived_patient: passive_present add_mim
      short_agent: agent drop_weak_ya
      short_derived_agent: derived_agent drop_weak_ya
      possessed_noun: noun seat_hamza
    words: |
      conjunction? lemma past_he objects? Voice=Act
      conjunction? past_she past_she objects? Voice=Act
      conjunction? past_men past_men objects? Voice=Act
      conjunction? past_two objects? Voice=Act Aspect=Perf Tense=Past Mood=Ind Person=3 Number=Dual Gender=Masc
      conjunction? past_short past_others objects? Voice=Act

      conjunction? passive past_he Voice=Pass
      conjunction? passive past_she Voice=Pass
      conjunction? passive_men past_men Voice=Pass
      conjunction? passive_two Voice=Pass Aspect=Perf Tense=Past Mood=Ind Person=3 Number=Dual Gender=Masc
      conjunction? passive_short past_others Voice=Pass

      long_mood subject present objects? Voice=Act Aspect=Imp
      short_mood subject jussive objects? Voice=Act Aspect=Imp
      long_mood first_person objects? Voice=Act Aspect=Imp Person=1 Number=Sing
      short_mood first_person_jussive objects? Voice=Act Aspect=Imp Person=1 Number=Sing
      any_mood person[-she] present_men present[men] objects? Voice=Act Aspect=Imp
      any_mood person[second] present_men present[woman] objects? Voice=Act Aspect=Imp
      any_mood person present_two present[two] objects? Voice=Act Aspect=Imp
      any_mood person[-she] present_women present[women] objects? Voice=Act Aspect=Imp

      long_mood subject passive_present Voice=Pass Aspect=Imp
      short_mood subject passive_jussive Voice=Pass Aspect=Imp
      any_mood person[-she] passive_present_men present[men] Voice=Pass Aspect=Imp
      any_mood person[second] passive_present_men present[woman] Voice=Pass Aspect=Imp
      any_mood person passive_present_two present[two] Voice=Pass Aspect=Imp
      any_mood person[-she] passive_present_women present[women] Voice=Pass Aspect=Imp

      conjunction? command_short objects? Voice=Act Mood=Imp Person=2 Number=Sing Gender=Masc
      conjunction? command_men present[men,woman] objects? Voice=Act Mood=Imp Person=2
      conjunction? command_two objects? Voice=Act Mood=Imp Person=2 Number=Dual
      conjunction? command_women present[women] objects? Voice=Act Mood=Imp Person=2
    compounds: &compounds
      # Dictionaries may mark the connecting alif, and people type it with a hamza.
      connecting_alif:
        split: "[ٱإ](?P<base>.+)"
        changes: restore_alif
        base: any
      # سجل الدخول
      with_complement:
        split: (?P<base>\S+)(?P<tail>\s.+)
        base: any
    apart: {gap: 1}
    any:
      shapes: &shapes |
        (###|##ى) I II
        (#ا#) I hollow
        (#ا##|#ا#ى) III
        (أ###|أ##ى) IV
        (أ#ا#) IV hollow
        (ت###|ت##ى|ت#ا##) V
        (ان###|ا#ت##|ا#ت#ى) VIII
        (ا#تا#) VIII hollow
        (است###|است##ى) X
        (است#ا#) X hollow

  # The verbal noun and the participles decline as nouns, so a term of verbs does not take them. The lemma is the verb.
  deverbal:
    dictionary_form: *dictionary_form
    other_forms: warn
    example: أرسل
    infer: *infer
    stems: *stems
    words: |
      proclitics noun accusative? VerbForm=Vnoun Definite=Ind
      proclitics possessed_noun possessor VerbForm=Vnoun Definite=Cons
      article noun VerbForm=Vnoun Definite=Def
      proclitics agent agreement VerbForm=Part Voice=Act Definite=Ind
      article agent agreement VerbForm=Part Voice=Act Definite=Def
      proclitics derived_agent agreement VerbForm=Part Voice=Act Definite=Ind
      article derived_agent agreement VerbForm=Part Voice=Act Definite=Def
      proclitics patient agreement VerbForm=Part Voice=Pass Definite=Ind
      article patient agreement VerbForm=Part Voice=Pass Definite=Def
      proclitics derived_patient agreement VerbForm=Part Voice=Pass Definite=Ind
      article derived_patient agreement VerbForm=Part Voice=Pass Definite=Def
      proclitics short_agent VerbForm=Part Voice=Act Definite=Ind Number=Sing Gender=Masc
      proclitics short_derived_agent VerbForm=Part Voice=Act Definite=Ind Number=Sing Gender=Masc
    compounds: *compounds
    apart: {gap: 0}

lexicon:
  verb: &verbs
    sound_first_form: |
      حذف, حفظ, نقل, نشر, نسخ, حجز, دفع, فتح, قفل, غلق, كتم, ضبط, خفض, رفع, دمج, ربط, فصل, قطع, طلب, حظر, منع, سحب, خصم, شحن, مسح, شطب, لصق: I
      ضغط, نقر, بحث, فحص, رسم, كشف, عرض, طرح, ضرب, قتل, ترك, جمع, جعل, فعل, شرح, صرف, صنع, سمع, فهم, ذكر, شكر, نصح, منح, كسر, كسب, حمل, بذل: I
      رفض, فشل, عجز, تلف, نقص, بعث, نصب, عزل, رصد, سرق, خلق, نظر, ضحك, حرق, سبق, خطف, دفن, عزف, حصد, سكن, صبر, صمت, هدم, هزم, غزل, زعم, دعم: I
      كتب: I noun=كتابة
      طبع: I noun=طباعة
      درس: I noun=دراسة
      زرع: I noun=زراعة
      خدم: I noun=خدمة
      عرف: I noun=معرفة
      خسر: I noun=خسارة
      شهد: I noun=شهادة
      رغب: I noun=رغبة
      نجح: I noun=نجاح
      سمح: I noun=سماح
      ذهب: I noun=ذهاب
      ضمن: I noun=ضمان
      نفد: I noun=نفاد
      فقد: I noun=فقد/فقدان
      دخل: I noun=دخول
      خرج: I noun=خروج
      حصل: I noun=حصول
      قبل: I noun=قبول
      عثر: I noun=عثور
      حدث: I noun=حدوث
      ظهر: I noun=ظهور
      نزل: I noun=نزول
      رجع: I noun=رجوع
      حضر: I noun=حضور
      جلس: I noun=جلوس
      شعر: I noun=شعور
      سقط: I noun=سقوط
      صدر: I noun=صدور
      بلغ: I noun=بلوغ
      ركب: I noun=ركوب
      عبر: I noun=عبور
      هبط: I noun=هبوط
      صعد: I noun=صعود
      خضع: I noun=خضوع
      شمل: I noun=شمول
      هرب: I noun=هروب
      رحل: I noun=رحيل
      عمل, علم, لعب, شرب, لبس, حكم, ملك, لزم, تبع, ربح, حسب, قصد, حلم, نسب, نتج, عقد, شغل, قدر, قسم, خلف, بعد, كبر, صلح, فرض, لحق, حرم: I
    second_form: |
      سجل, قدم, حدث, عدل, فعل, عطل, شغل, ثبت, نزل, حمل, صدر, خزن, نظف, نفذ, صحح, رتب, نظم, جهز, حضر, سلم, وقع, عين, خصص, بدل, حسن, طبق, ركب: II
      شكل, مثل, علم, عرف, عبر, ركز, كلف, قدر, صرح, فكر, فسر, فضل, ذكر, حذر, نبه, صمم, صنف, نسق, لخص, شفر, علق, جمد, سدد, قلص, وسع, وفر, وجه: II
      وزع, وضح, وحد, وثق, وقف, وصل, وظف, ولد, وكل, شجع, درب, درس, دمر, حرك, حرر, حقق, خفض, سرع, سهل, بسط, رشح, قسم, قرب, فرغ, صدق, بلغ, مكن: II
      أكد, أثر, أسس, ألف, أجل, أجر, أمن, أهل, أرخ, أشر, أدى, أدب: II
      سمى, غطى, ربى, لبى, صلى, غنى, قوى, غذى, سوى, صفى, نمى, رقى, خلى, ضحى, عزى, نقى, عبأ, هنأ, هيأ, خبأ, جزأ, برأ: II
      جرب: II noun=تجربة/تجريب
    hamzated: |
      أخذ: I command=خذ
      أكل: I command=كل
      أمر: I command=مر/اؤمر
      أمل, أمن, أذن, أسر, أسف, أثم, ألف, أفل: I
      أتى: I noun=إتيان
      أبى: I a noun=إباء
      سأل: I noun=سؤال
      رأس: I noun=رئاسة
      قرأ: I noun=قراءة
      بدأ: I noun=بدء
      ملأ: I noun=ملء
      نشأ: I noun=نشوء/نشأة
      لجأ: I noun=لجوء
      طرأ: I noun=طروء
      هدأ: I noun=هدوء
      رأى: I present=رى passive_present=رى command=none noun=رؤية patient=مرئي
      أرى: IV noun=إراءة
      آخذ, آزر, آخى: III
    assimilated: |
      وضع, وصف, وعد, وهب, وزن, وعظ, ودع, وخز, ورث, وثب, وسم: I
      وصل: I noun=وصول/وصل
      وجد: I noun=وجود
      وقع: I noun=وقوع
      وقف: I noun=وقوف/وقف
      ورد: I noun=ورود
      وجب: I noun=وجوب
      وثق: I noun=ثقة
      ولد: I noun=ولادة
      وسع: I noun=سعة
      وفى, وقى, وعى, وشى: I
      ولي: I present=لي
      وجل, وجع: I keeps_waw
    hollow: |
      قال, كان, فاز, مات, دار, ذاق, خاض, جاز, دام, راح, ساق, صام, طاف, عام, فات, فاق, لام, ناب, بات, ذاب, تاب, جاع, خان, حاز, عال, طال, ساء: u
      ثار, جال, حام, راق, شاب, صاغ, غاص, لاح, لاذ, هان, باح: u
      قام: u noun=قيام
      عاد: u noun=عودة
      زار: u noun=زيارة
      قاد: u noun=قيادة
      ساد: u noun=سيادة
      صان: u noun=صيانة
      حال: u noun=حيلولة
      زال: u noun=زوال
      باع, سار, عاش, صار, طار, مال, ضاع, ضاق, شاع, صاح, صاد, عاب, فاض, بان, تاه, خاب, حان, دان, لان, هاج, سال, طاب, حاك, خاط, بات, شاب: i
      زاد: i noun=زيادة
      غاب: i noun=غياب
      قاس: i noun=قياس
      جاء: i noun=مجيء
      نام, خاف, كاد, زال, حار, هاب, غار, خال, طال: a
      نال: a noun=نيل
      شاء: a noun=مشيئة
      ليس: I past_short=لس passive=none present=none passive_present=none past_two=ليسا noun=none agent=none patient=none
    defective: |
      رمى, مشى, جرى, حكى, مضى, نفى, كفى, عنى, جنى, طوى, روى, حوى, نوى, هدى, سقى, شفى, غلى, فدى, لوى, عصى, درى, سرى, طلى, حمى, بكى, جزى: I
      بنى: I noun=بناء
      قضى: I noun=قضاء
      سعى, رعى, نهى, طغى, نأى, نعى: I a
      دعا: I noun=دعوة/دعاء
      محا, بدا, نما, نجا, رجا, شكا, خلا, علا, غزا, عفا, دنا, سما, صحا, تلا, خطا, عدا, غدا, طفا: I
      بقي: I noun=بقاء
      نسي: I noun=نسيان
      لقي: I noun=لقاء
      رضي, خشي, حظي, فني, خفي, قوي: I
    doubled: |
      رد: I noun=رد
      مر: I noun=مرور
      تم: I noun=تمام
      ظن, ظل, حل, مد, عد, شد, سد, ضم, فك, دل, هز, قص, لف, جر, صب, بث, حث, خص, شك, شق, كف, دق, رن, مس, نص, هب, فر, قل, ود, سر, ضر, صح, شن: I
      اطمأن: VIII doubled present=طمئن past_short=اطمأنن noun=اطمئنان
      اقشعر, اضمحل: VIII doubled
    # These look like a doubled verb of form X, or like a hollow one.
    eighth_form: |
      استلم, استمع, استند, استتر, استعر, استبق, استلف, استاء, استلب: VIII
      اشترى: VIII noun=اشتراء/شراء
    four_radicals: |
      ترجم, برمج, جدول, سيطر, دردش, فلتر, برهن, زخرف, دحرج, بعثر, طمأن, هيمن, عرقل, هندس, بلور, رقمن, فهرس, دمدم, زلزل: four_radicals
      أرشف: four_radicals present=ؤرشف passive_present=ؤرشف
      أتمت: four_radicals present=ؤتمت passive_present=ؤتمت
    # Regular, and listed so that a match under <any> can name its lemma.
    derived: |
      أرسل, أنشأ, أضاف, أزال, ألغى, أغلق, أوقف, أطفأ, أعاد, أكمل, أنجز, أنهى, أصلح, أدخل, أخرج, أدرج, أرفق, أبلغ, أخبر, أعلن, أصدر, أجرى
      أطلق, أعطى, أظهر, أخفى, أصبح, أراد, أشار, أجاب, أفاد, أثار, أدار, أقام, أصاب, أتاح, أنتج, أثبت, أدرك, أسهم, أعرب, أوضح, ألقى, أمكن
      أنقذ, أنفق, أودع, أوصى, أقفل, أسقط, أبقى, أحضر, أحدث, أحرز, أخطأ, أخفق, أعد, أحب, أقر, أصر, أتم, أحس, أمضى, أجبر, أقنع, أشعل, آمن
      شارك, ساعد, حاول, واجه, تابع, شاهد, ناقش, غادر, سافر, راجع, عالج, وافق, قابل, قارن, حافظ, دافع, طالب, عارض, هاجم, ساهم, واصل, راقب
      عانى, نادى, لاحظ, مارس, ناسب, غير, طور, حول, كون, صور, مول, ميز, بين, قيم, زود, عوض, حدد, قرر, كرر, هدد, جدد, عزز, حلل, قلل, خطط, سبب
      تعلم, تكلم, تحدث, تمكن, تعذر, تحقق, تأكد, توقف, تغير, تطور, تحول, تقدم, تضمن, تطلب, توقع, تعرض, توصل, تذكر, تخيل, تمتع, توفر, تأثر
      تأخر, تسبب, تعلق, تعرف, تكون, تميز, تجنب, تلقى, تولى, تبنى, تمنى, تخطى, تبقى, تعامل, تناول, تبادل, تجاوز, تواصل, تعاون, تراجع, تجاهل
      انتقل, انتهى, انتظر, انتشر, انتخب, انخفض, انطلق, انضم, انقطع, انسحب, انفصل, انهار, اعتبر, اعتمد, اعتقد, اعترف, اعتذر, اكتشف, اكتمل
      اقترح, اقترب, ارتفع, ارتبط, اختار, احتاج, اختلف, اختفى, اختبر, احتوى, احتفظ, احتفل, احتل, امتد, امتلك, اهتم, اجتمع, اشترك, افتتح
      التقى, التزم, التقط, اتصل, اتخذ, اتفق, اتبع, اتهم, اتجه, ادعى, اطلع, اضطر, ازداد, استخدم, استعمل, استقبل, استغرق, استهدف, استبدل
      استخرج, استورد, استأنف, استثمر, استكمل, استطاع, استعاد, استفاد, استجاب, استضاف, استمر, استحق, استعد, استقر, استرد, استدعى
  deverbal: *verbs
