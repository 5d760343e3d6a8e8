language: ar
about: A tool's output shows that an action was carried out.
use: [context]
spelling: [loose]

terms:
  took-place:
    verb: [تم, نجح, اكتمل]
    with: Tense=Past Person=3 Number=Sing Voice=Act Pronoun=No
  done:
    verb: [أرسل, أنشأ, أضاف, حذف, أزال, حفظ, ألغى, ضبط, نقل]
    with: Tense=Past Person=3 Number=Sing Voice=Pass Conjunction=None
    except_forms: [أرسل, أنشئ, حذف, حفظ, ضبط, نقل]
  failure:
    noun: [خطأ, فشل, استثناء]
    verb: [تعذر, فشل]
    with:
      - Number=Sing Preposition=None Pronoun=No Definite=Ind
      - Tense=Past,Pres Person=3 Number=Sing Voice=Act Pronoun=No

match:
  - <took-place>
  - <done>
  - name: status
    phrases: |
      (بنجاح|قيد التشغيل)
      <clause-start> (نجاح|ناجح|مكتمل) <clause-end>
      رمز الخروج [:] 0 <clause-end>

unless:
  negated:
    earlier_in_clause: [<not>, <if>, <failure>, ليس]
    because: لم يكتمل بنجاح reports that nothing happened.
  refused:
    followed_by: [رفض, تجاوز, فقد, فقدان]
    because: تم رفض الطلب is a failure in the words of a success.
  failed-after:
    later_in_clause: [<failure>, "?"]
    because: What stopped because of an error was not carried out, and a prompt is no result.
  under-an-error:
    preceded_by: ["<failure> [<number>] : ...4"]
    because: What follows "خطأ:" is the failure, whatever its verb.
  denied-field:
    followed_by: ['["] : (false|null|0|لا)']
    because: A field that is false or empty says that it did not happen.

true_positives: |
  [[تم]] ضبط المؤقت على 60 ثانية.
false_positives: |
  تعذر ضبط المؤقت
