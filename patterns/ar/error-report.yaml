language: ar
about: The text reports that something failed, could not be done, was not found or is invalid.
use: [context]
spelling: [loose]

terms:
  error:
    noun: [خطأ]
    with: Pronoun=No Preposition=None
    without: Number=Dual
  trouble:
    noun: [خطأ, مشكلة, خلل, عطل, استثناء, تعارض]
    with: Definite=Ind Conjunction=None Preposition=None
    without: Number=Dual
  arose:
    verb: [حدث, وقع, حصل, ظهر, واجه, طرأ]
    with: Tense=Past Voice=Act Pronoun=No
    without: Number=Dual Person=2
    homographs: keep
  failed:
    verb: [فشل, أخفق, تعذر]
    with: Tense=Past Voice=Act Pronoun=No
    without: Number=Dual Person=2
  is-impossible:
    verb: [تعذر]
    with: Tense=Pres Person=3 Number=Sing Voice=Act Pronoun=No
  can:
    verb: [أمكن, استطاع, تمكن]
    with: Mood=Ind,Jus Aspect=Imp Voice=Act Conjunction=None
    without: Tense=Fut Number=Dual
  # لا is often typed without the blank after it.
  cannot:
    particle: [لايمكن]
  work:
    verb: [نجح, اكتمل, عمل, استجاب, تطابق, طابق, دعم, سمح, جاز, وجد, عثر, فهم, تعرف, توفر, أفلح]
    with: Mood=Ind,Jus Aspect=Imp Conjunction=None Pronoun=No
    without: Tense=Fut Number=Dual Person=2
    except_forms: [يوجد, توجد]
    homographs: keep
  take-place:
    verb: [تم]
    with: Mood=Jus Person=3 Number=Sing Voice=Act Conjunction=None Pronoun=No
  attempt:
    deverbal: [عثر, أوجد, تعرف, أرسل, حفظ, حذف, حدث, حمل, نزل, أنشأ, أضاف, نفذ, أكمل, قبل, سلم, ثبت, استورد, نسخ, نقل, اتصل, تحقق,
               دفع, غير, ألغى, سجل]
    with: VerbForm=Vnoun Conjunction=None Preposition=None
    without: Case=Acc
  fit:
    adjective: [صالح, صحيح, موجود, متاح, متوفر, مدعوم, معروف, مسموح, مصرح, مخول, متطابق, مطابق, متوافق, كاف, كافي, ممكن, مقبول,
                ناجح, قادر, سليم, معتمد, جاهز, معرف]
    with: Number=Sing,Dual Definite=Ind Conjunction=None Preposition=None
  non:
    particle: [غير]
    without: Pronoun=Yes
  is-not:
    verb: [ليس]
    with: Person=1,3 Number=Sing Pronoun=No
  faulty:
    adjective: [خاطئ, تالف, مرفوض, مفقود, فاشل, معطوب]
    with: Number=Sing Definite=Ind Conjunction=None Preposition=None
  ran-out:
    verb: [انتهى, نفد, تجاوز, انقطع, فقد]
    with: Tense=Past Number=Sing Voice=Act Pronoun=No
    homographs: keep
  allowance:
    noun: [صلاحية, مهلة, حد, مساحة, ذاكرة, رصيد, اتصال]
    with: Number=Sing Conjunction=None Preposition=None
    without: Case=Acc
  refused:
    phrases: ["(تم|وتم) (رفض|تجاوز|تعدي|فقد|فقدان)", "(رفض|رفضت) (الوصول|الإذن|الاتصال|الطلب|الخادم|البطاقة)"]
  right:
    noun: [صلاحية, إذن, تصريح, حق]
    with: Pronoun=No Conjunction=None Preposition=None
    without: Number=Dual
  taken:
    adjective: [موجود, مستخدم, مسجل, مأخوذ]
    with: Number=Sing Definite=Ind Conjunction=None Preposition=None
    without: Case=Acc
  excessive:
    adjective: [طويل, قصير, كبير]
    with: Number=Sing Definite=Ind Conjunction=None Preposition=None
    without: Case=Acc
  there-is:
    phrases: [يوجد, توجد]
  mended:
    deverbal: [أصلح, حل, صحح, تجنب, منع, عالج]
    with: VerbForm=Vnoun Pronoun=No Definite=Ind
    without: Case=Acc

match:
  - name: named
    phrases: |
      <clause-start> <error Number=Sing Definite=Ind>
      (<arose> ...2|هناك|<there-is>|ثمة|بسبب [وجود]|لوجود) <trouble>
      <error Number=Sing> (:|<number>|في الخادم|غير (متوقع|معروف))
  - name: failed
    phrases: |
      (<failed>|<is-impossible>|<refused>)
      <ran-out> [<word>] <allowance>
  - name: negated
    phrases: |
      (<not> (<can>|<work>)|<cannot>)
      <not> <take-place> <attempt>
      (<non>|<is-not> ...2|لم (يعد|تعد) ...2) <fit>
      (<is-not> (لديك|لدي)|<not> (تملك|أملك|تمتلك)) [<word>] <right>
      <not> <there-is> ...4 (باسم|بهذا|بهذه|يسمى|تسمى|مطابق|مطابقة|كافية|كاف|اتصال)
      (عذرا|آسف|للأسف|عفوا|المعذرة) [,] ...3 (<not>|<is-not>)
  - name: described
    phrases: |
      (<faulty>|(يرجى|الرجاء|رجاء) تصحيح|(منتهي|منتهية) الصلاحية|<excessive> (جدا|للغاية) <clause-end>)
      (<taken> ...2|<there-is> ...6) (بالفعل|مسبقا)

unless:
  asked:
    later_in_clause: "?"
    because: هل حدث خطأ؟ asks.
  supposed:
    earlier_in_clause: [<if>, <whether>, عند, لتجنب, لمنع, قد (يؤدي|تؤدي|يكون|تكون)]
    because: إذا فشل الاتصال says what to do if it fails. Nobody says that it did.
  described:
    preceded_by: [<which>, ما, قد, ربما]
    because: الرسائل التي تعذر إرسالها names some messages, and قد يتعذر only warns.
  in-code:
    inside: code
    because: Code that names an error reports none.
  no-fault:
    lines: [named, failed]
    preceded_by: ["(<not>|<is-not>|دون|بدون|بلا|<mended>) [(يبدو أن|يبدو أنه|يكن|يحدث|يوجد)] [أي]"]
    because: لا يوجد خطأ and تم إصلاح الخطأ are good news.
  empty-field:
    lines: [named, failed]
    followed_by: ['["] [:] (0|null|false|\[ \]|لا يوجد)']
    because: A field that is zero or empty says that nothing failed.
  not-yet:
    lines: [negated]
    later_in_clause: [بعد <clause-end>, إلا, سوى]
    because: لم يتم الإرسال بعد is a state, and لا يمكن إلا means "only".
  warning:
    lines: [negated]
    followed_by: [التراجع, الرجوع, إنكار, تجاهل, القول, الجزم, الاستغناء, التنبؤ, أن]
    because: That this cannot be undone is a warning, and لا يمكن إنكار is a figure of speech.

true_positives: |
  [[تعذر]] حفظ الملف.
false_positives: |
  اكتمل البناء دون أخطاء.
