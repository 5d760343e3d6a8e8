language: ar
about: The user asks for research, or for an answer with sources.
spelling: [loose]

terms:
  # A request is a command, or follows "can you" and "I want you to".
  search:
    verb: [بحث, فتش, تحقق, استقصى]
    with:
      - Mood=Imp Number=Sing Pronoun=No
      - Mood=Sub Person=2 Number=Sing Voice=Act Pronoun=No Conjunction=None
  give:
    verb: [ذكر, أعطى, قدم, أرفق, أضاف, زود, أورد, وثق, دعم, استشهد]
    with:
      - Mood=Imp Number=Sing
      - Mood=Sub Person=2 Number=Sing Voice=Act Conjunction=None
    homographs: keep
  conduct:
    verb: [أجرى, قام, عمل]
    with: Mood=Imp Number=Sing Pronoun=No
    homographs: keep
  inquiry:
    noun: [بحث, استقصاء]
    with: Number=Sing Pronoun=No Conjunction=None
    without: Preposition=Ka,Li
  sources:
    noun: [مصدر, مرجع, استشهاد]
    without: Preposition=Ka,Li Number=Dual
  web:
    noun: [إنترنت, ويب, شبكة, جوجل, غوغل]
    with: Number=Sing Pronoun=No Conjunction=None
    without: Preposition=Ka,Li Case=Acc
  dont:
    particle: [لا, دون, بدون, بلا]
    without: Pronoun=Yes

match:
  - name: research
    phrases: |
      <search> ...5 <web>
      <search> [لي] عن [(أحدث|آخر)] (معلومات|المعلومات|أخبار|الأخبار|دراسات|الدراسات|أبحاث|الأبحاث|<sources>)
      (<conduct>|أريد|أحتاج [إلى]|يمكنك|يرجى|الرجاء) [(إجراء|بإجراء|لي)] <inquiry>
  - name: sourced
    phrases: |
      (<give>|مع [ذكر]|أريد|أحتاج) ...2 <sources Number=Plur>
      (<give>|مع [ذكر]) <sources Definite=Def>
      ما [(هي|هو)] <sources Pronoun=Yes>

unless:
  declined:
    preceded_by: ["<dont> [(داعي|حاجة)]"]
    because: لا تبحث في الإنترنت asks for the opposite.
  other-source:
    lines: [sourced]
    followed_by: [الطاقة, الدخل, المياه, البروتين, التمويل]
    because: Sources of energy are no citations.

true_positives: |
  [[ابحث في الإنترنت]] عن أسعار البطاريات.
false_positives: |
  اضبط المؤقت على عشر دقائق.
