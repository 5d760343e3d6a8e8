language: ar
about: The text mentions a version or a release.
spelling: [loose]

terms:
  release:
    noun: [إصدار]
    without: Number=Dual Preposition=Ka
  # نسخة is also a copy, and تحديث any change, so each needs a number or "latest".
  copy:
    noun: [نسخة, تحديث]
    with: Number=Sing
    without: Preposition=Ka
  latest:
    adjective: [أحدث, أخير, جديد, تجريبي, مستقر, حالي]
    with: Number=Sing Conjunction=None Preposition=None
  # v2; % stands for digits.
  numbered:
    noun: ["v%"]
    with: Number=Sing Definite=Ind Conjunction=None Preposition=None
    without: Case=Acc

match:
  - <release>
  - <copy> [رقم] (<number>|<latest>)
  - (أحدث|آخر) <copy Definite=Ind>
  - <numbered> [. <number>]
  - سجل التغييرات

unless:
  issuing:
    followed_by: [فاتورة, الفاتورة, تذكرة, التذكرة, بطاقة, البطاقة, قرار, حكم, تأشيرة, جواز, صوت]
    because: إصدار is also the issuing of a document.

true_positives: |
  أحدث ما لدينا هو [[الإصدار]] 3.2.
false_positives: |
  يبدأ الاجتماع في الساعة 3.
