language: ar
about: The text mentions X, the network that was Twitter.

terms:
  twitter:
    name: [تويتر, Twitter]
  tweet:
    noun: [تغريدة, ريتويت]
  x:
    name: [X, إكس]
    with: Conjunction=None Preposition=None
    case: exact
  x-thing:
    noun: [منصة, موقع, تطبيق, شبكة, حساب, منشور, متابع]
    without: Number=Dual
  share:
    verb: [نشر, شارك, غرد, تابع, كتب]
    without: Number=Dual Mood=Jus
    homographs: keep

match:
  - <twitter>
  - <tweet>
  - x.com
  # A lone X is a variable or a cross more often than a name, so it needs a neighbour that tells.
  - name: letter
    phrases: |
      <x-thing> [(على|في)] <x>
      <share> ...3 (على|عبر) <x>

unless:
  other-name:
    lines: [letter]
    followed_by: [بوكس, راي]
    because: إكس بوكس is another name.

true_positives: |
  رأيت الخبر على [[تويتر]].
false_positives: |
  أوجد قيمة X في المعادلة.
