terms:
  # Words that make a clause a condition, a wish or a thing to check.
  if:
    particle: [إذا, لو, إن لم, عندما, حين, متى, كلما, مهما, حالما, بمجرد, ريثما, سواء, في حال, في حالة, تأكد, تحقق]
    without: Pronoun=Yes
  whether:
    particle: [هل]
    without: Pronoun=Yes
  which:
    particle: [الذي, التي, الذين]
    without: Pronoun=Yes Conjunction=So
  not:
    particle: [لا, لم, لن]
    without: Pronoun=Yes
