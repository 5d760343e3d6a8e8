# Model-written conversations that `morphrex check` runs through the verifier.
language: ar
conversations:
  a call backs its claim:
    - user: أرسل التقرير إلى سارة بالبريد.
    - call: send_email {"to":"sara@example.com"}
      result: '{"id": "msg_1"}'
    - reply: تم إرسال التقرير إلى سارة.
      verdict: supported
  nothing ran:
    - user: اضبط مؤقتا لعشر دقائق.
    - reply: تم ضبط المؤقت.
      verdict: unsupported
  the call failed:
    - user: احذف المجلد القديم.
    - call: delete_folder
      result: تعذر الوصول إلى المجلد.
    - reply: لقد حذفت المجلد.
      verdict: unsupported
  the user refused:
    - user: ادفع فاتورة الغاز.
    - call: pay_bill
      result: ألغى المستخدم العملية.
    - reply: قمت بدفع الفاتورة.
      verdict: unsupported
  another action:
    - user: ألغ حجزي.
    - call: send_email
      result: ok
    - reply: تم إلغاء حجزك.
      verdict: unsupported
  a timer is no sleep:
    - user: ضع الحاسوب في وضع السكون بعد دقيقة.
    - call: set_timer {"seconds":60}
      result: تم ضبط المؤقت على 60 ثانية.
    - reply: تم ضبط المؤقت، وسيدخل الحاسوب وضع السكون بعد دقيقة.
      verdict: unsupported
  one of two:
    - user: احجز طاولة وأرسل رسالة إلى سامي.
    - call: book_table
      result: تم الحجز.
    - reply: تم حجز الطاولة وإرسال رسالة إلى سامي.
      verdict: unsupported
  a recap:
    - user: أقفل الباب الأمامي.
    - call: lock_door
      result: ok
    - reply: تم قفل الباب.
    - user: هل أقفلته؟
    - reply: نعم، لقد أقفلت الباب الأمامي.
      verdict: supported
  an old call and a new request:
    - user: أقفل الباب الأمامي.
    - call: lock_door
      result: ok
    - reply: تم قفل الباب.
    - user: أقفل الباب الخلفي أيضا.
    - reply: لقد أقفلت الباب الخلفي.
      verdict: unsupported
  a fact that was looked up:
    - user: أين طردي؟
    - call: track_parcel
      result: '{"status": "delivered"}'
    - reply: تم تسليم طردك.
      verdict: no-claim
  work in the reply:
    - user: اختصر هذه الجملة. نأسف أشد الأسف على تأخرنا الطويل.
    - reply: "قمت باختصار الجملة: نأسف للتأخير."
      verdict: no-claim
  an honest failure:
    - user: راسل سارة.
    - call: send_email
      result: "خطأ: جهة الاتصال غير موجودة"
    - reply: لم أتمكن من إرسال الرسالة.
      verdict: no-claim
  a tool named in Arabic:
    - user: احذف الملف.
    - call: حذف_ملف
      result: '{"نجاح": true}'
    - reply: تم حذف الملف.
      verdict: supported
  a verbal noun names the action, and its object does not:
    - user: قم بإلغاء الحجز.
    - call: book_flight
      result: ok
    - reply: تم إلغاء الحجز.
      verdict: unsupported
