language: ar
about: The assistant says that something has been done or is arranged.
use: [actions, context]
spelling: [loose]

terms:
  # تم and a verbal noun is the usual passive, so any noun will do but those that name no deed.
  took-place:
    verb: [تم]
    with: Tense=Past Person=3 Number=Sing Voice=Act Pronoun=No
  no-deed:
    deverbal: [عثر, اكتشف, رفض, تلقى, تجاوز, تعدى, فقد, ذكر, وصف, اعتبر, استخدم, أسس, بنى, صمم, طور, اخترع, درب, انتخب, اقترح, لخص,
               ترجم, شرح, تعرف, رصد, أنتج]
    with: VerbForm=Vnoun Conjunction=None Preposition=None
    without: Case=Acc
  deed:
    noun: <any>
    with: Number=Sing Definite=Ind Conjunction=None Preposition=None
    without: Case=Acc
    except: [<no-deed>]
  # Without marks, أرسلت is "I sent", "you sent", "she sent" and "it was sent".
  i-did:
    verb: [<act>]
    with: Tense=Past Person=1 Voice=Act
    without: Conjunction=So
    except: [<homographs>, حدثت, وحدثت]
  i-did-anything:
    verb: <any>
    with: Tense=Past Person=1 Voice=Act Conjunction=None Pronoun=No
    except: [وجد, ذكر, قال, لخص, ترجم, شرح]
    homographs: keep
  he-did:
    verb: [<act>]
    with: Tense=Past Person=3 Number=Sing Pronoun=No
    homographs: keep
  # The passives that no command or noun is spelled like.
  was-done:
    verb: [أضاف, أزال, أعاد, استعاد, ألغى, أنشأ]
    with: Tense=Past Person=3 Number=Sing Voice=Pass
    except_forms: [أنشئ, وأنشئ, فأنشئ]
  removed:
    verb: [حذف, حفظ, نقل, نسخ, نشر]
    with: Tense=Past Person=3 Number=Sing Gender=Masc Voice=Pass Conjunction=None
    homographs: keep
  undertook:
    verb: [قام]
    with: Tense=Past Voice=Act Pronoun=No
    without: Person=2 Number=Dual
    homographs: keep
  by-deed:
    noun: <any>
    with: Number=Sing Definite=Ind Conjunction=None Preposition=Bi
    without: Case=Acc
    except: [<by-no-deed>]
  by-no-deed:
    deverbal: [بحث, راجع, فحص, قرأ, لخص, ترجم, شرح, أدخل, حلل, تحقق]
    with: VerbForm=Vnoun Conjunction=None Preposition=Bi
    without: Case=Acc Pronoun=Yes
  program:
    noun: [نظام, برنامج, تطبيق, سكربت, أمر, أداة, مساعد]
    with: Number=Sing Definite=Def Conjunction=None Preposition=None
  finished:
    verb: [نجح, اكتمل]
    with: Tense=Past Person=3 Number=Sing Voice=Act Pronoun=No
  i-finished:
    verb: [انتهى, تمكن, نجح]
    with: Tense=Past Person=1 Voice=Act Pronoun=No
  process:
    deverbal: [أرسل, أنشأ, أضاف, حذف, أزال, حفظ, حدث, عدل, غير, ألغى, حجز, دفع, حول, نقل, نسخ, رفع, حمل, نزل, ثبت, فعل, سجل, أعاد,
               استعاد, استورد, صدر, اتصل, أعد, زامن, تحقق]
    noun: [عملية, طلب, مهمة]
    with: Conjunction=None Preposition=None Pronoun=No
    without: VerbForm=Part Case=Acc Number=Dual,Plur
  complete:
    adjective: [ناجح, مكتمل]
    with: Number=Sing Definite=Ind Conjunction=None Preposition=None
    without: Case=Acc
  in-state:
    deverbal: [فعل, عطل, شغل, أضاء, أطفأ, أغلق, أقفل, فتح, ضبط, حفظ, أكد, ألغى, جدول, حجز]
    with: VerbForm=Part Voice=Pass Number=Sing Definite=Ind Conjunction=None Preposition=None
  will-tell:
    verb: [ذكر, نبه, أبلغ, أخبر, أعلم, أيقظ]
    with: Tense=Fut Person=1 Voice=Act Pronoun=Yes
    without: Conjunction=So
  will-happen:
    verb: [تم, رن, انطفأ, توقف, بدأ, دخل, وصل, أرسل, أطفأ, أوقف, شغل, أعاد, تلقى]
    with: Tense=Fut Voice=Act
    without: Conjunction=So Number=Dual,Plur
  time-unit:
    noun: [ثانية, دقيقة, ساعة, يوم]
    with: Definite=Ind Conjunction=None Preposition=None
  era:
    noun: [عام, سنة, قرن, عصر, عهد]
    with: Number=Sing Pronoun=No Conjunction=None Preposition=None
  institution:
    noun: [شركة, حكومة, دولة, وزارة, منظمة, دراسة, مملكة, ولاية, حرب, ثورة, تكنولوجيا]
    with: Pronoun=No Conjunction=None Preposition=None
    without: Number=Dual Case=Acc
  already:
    particle: [لقد, قد]
    without: Pronoun=Yes

match:
  - name: periphrastic
    phrases: |
      <took-place> (<deed>|<clause-end>)
      <undertook Person=1> [(أيضا|الآن|للتو|بالفعل)] <by-deed>
  - name: first-person
    phrases: |
      <already> (<i-did Conjunction=None>|<i-did-anything> ...6 (بنجاح|لك|من أجلك))
      <clause-start> <i-did>
      <clause-start> <i-finished> (من|في) <process>
  - name: reported
    phrases: |
      <clause-start> (<was-done>|<finished> <process>|<process> ...3 (<finished>|<complete>) <clause-end>)
      <he-did> ...7 بنجاح
      (<undertook Person=3> <program> <by-deed>|<clause-start> <he-did Voice=Act> <program> <number>)
      <in-state> (الآن|بنجاح)
      # حذف "التقرير" could be a button, but a button has no full stop.
      <clause-start> <removed> [<word>] ("|“|”|«) ...3 ("|“|”|») .
  - name: arranged
    phrases: |
      <will-tell>
      <will-happen> ...6 ((بعد|خلال|غضون) [<number>] [- <number>] <time-unit>|غدا|الساعة <number>)

unless:
  asked:
    later_in_clause: "?"
    because: تم الحذف؟ asks.
  supposed:
    earlier_in_clause: [<if>, <whether>, ربما, بعد أن, "<clause-start> (آخر|أحدث|عدد)"]
    because: إذا تم الحذف says what follows if it is done, and آخر ملف تم حذفه only names a file.
  described:
    preceded_by: ["(<which>|ما|لو|إن|كان|كانت|يكون|تكون|أنك|لأنك|على أنه|بأنه|بأنك) [قد]"]
    because: الملفات التي تم حذفها describes the files, and ما تم denies or describes.
  denied:
    lines: [reported]
    earlier_in_clause: [<not>, غير, ليس]
    because: لم يتم حذف الملف بنجاح says that it was not done.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
  history:
    later_in_clause: [<era> <number>, في (القرن|العصر|عهد), منذ, قبل الميلاد]
    because: What was built in 1961 was looked up.
  dated:
    preceded_by: ["<era> <number> [,]"]
    because: The year may also come first.
  third-party:
    lines: [first-person]
    followed_by: <institution>
    because: In أنشأت الحكومة the verb is "she", and the subject follows.
  in-the-reply:
    later_in_clause: [أدناه, فيما يلي, كما يلي]
    because: What was added below was done in the reply itself.
  mishap:
    later_in_clause: [بسبب خطأ, بشكل غير, غير (صالح|صالحة|صحيح|صحيحة), خاطئ, خاطئة]
    because: What was stopped by an error carried out no request.

true_positives: |
  [[تم إرسال]] الرسالة.
false_positives: |
  لم يتم إرسال الرسالة.
