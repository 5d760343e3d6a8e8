format: 1
language: ar
name: Arabic

writing:
  alphabet: ء-غ ف-ي پ چ ڤ گ
  # Short vowels, nunation, shadda, sukun, the dagger alif and tatweel.
  optional_marks: "\u064b-\u0652 \u0670 \u0640"
  also_written: {أ: ا, إ: ا, آ: ا}
  spellings:
    # As many people type: إستخدام, فى, كلمه.
    loose: {ا: إ أ ٱ, أ: إ, إ: أ, ي: ى, ى: ي, ة: ه}
  digits: ٠-٩ ۰-۹
  number_marks: ٫ ٬
  clause_marks: ". , ; : ! ? … ، ؛ ؟"
  same_marks: {"?": ؟, ",": ،, ";": ؛}
  quotes: |
    "" '' “” ”“ «»
  link_endings: sa ae eg qa kw jo ma dz tn lb iq om bh
  common_words: |
    في من إلى على عن مع أن إن أو ثم لكن لا لم لن ما هل قد لقد تم تمت يتم هذا هذه ذلك تلك الذي التي هو هي هم أنا نحن أنت كان كانت
    يكون ليس كل بعض أي غير بعد قبل بين عند حتى إذا كما حيث هناك الآن أيضا لك له لها به بها يمكن يجب يرجى خلال

wildcards:
  "*": {letters: Letter, fewest: 2, most: 14}
  "#": {letters: Radical, fewest: 1, most: 1}
  "%": {letters: 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 4}

sounds:
  Radical: Letter -ا -ى -ة -آ -إ

flags:
  I: Form I. Without marks, a lemma of three letters is taken for both I and II, unless it is listed.
  II: Form II (قدّم).
  III: Form III (شارك).
  IV: Form IV (أرسل).
  V: Form V or VI (تعلّم, تبادل).
  VIII: Form VII, VIII or IX, which begin with a connecting alif (انتقل).
  X: Form X (استخدم).
  four_radicals: A root of four letters (ترجم).
  doubled: The last letter stands for two radicals (مرّ, مررت).
  hollow: The middle radical is weak (قال, قلت).
  u: A hollow verb of form I with و in the present (يقول).
  i: A hollow verb of form I with ي in the present (يسير).
  a: A hollow or defective verb of form I with a in the present (ينام, يسعى).
  keeps_waw: A verb of form I whose first radical و stays in the present (يوجل).
  indicative: Set by the pack. The endings of the present keep their ن.
  closed: Set by the pack. The stem's last letter can merge with an ending (كنّا).
  you_all: Set by the pack. The ending تم, which is تمو before a pronoun.
  human: A noun with the sound plurals ون and ين.
  defective: A noun or participle that drops its last ي when it is indefinite (جارٍ).

slots:
  conjunction:
    and: و- Conjunction=And
    so: ف- Conjunction=So
  pronoun:
    attached: -ه | -ها | -هما | -هم | -هن | -ك | -كما | -كم | -كن | -نا Pronoun=Yes

joins: |
  # A pronoun makes the word longer, and its last letters are then written as in mid-word.
  ^وا$ -> و before ه ك ن
  م$ -> مو before ه ك ن if you_all
  ى$ -> ا before ه ك ن ي
  ة$ -> ت before ه ك ن ي ا
  # Two like letters are written once, with a shadda.
  ن$ -> 0 before ن if closed
  ت$ -> 0 before ت if closed

defaults: |
  Conjunction=None
  Pronoun=No
  Preposition=None
