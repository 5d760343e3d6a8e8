language: tr
about: The text mentions X, the network that was Twitter.

terms:
  # X'te, X'teki, X'in. Any allomorph passes, since people also write X'de.
  x-with-ending:
    name: [X]
    without: Number=Plur Person[psor]=1,2,3 Tense=Past Mood=Cnd
    except_forms: [X]
  x:
    phrases: [X]
    case: exact
  twitter:
    name: [Twitter]
    without: Number=Plur Person=1,2,3 Person[psor]=1,2,3
  tweet:
    noun: [tweet, tivit]
    without: Person=1,2,3
  x-thing:
    noun: [hesap, platform, gönderi, paylaşım, kullanıcı, profil, uygulama]
    with: Person[psor]=1,2,3
    without: Person=1,2,3
  quantity:
    noun: [değer, kare, türev, katsayı]
    with: Person[psor]=3 Number=Sing
    without: Person=1,2,3

lexicon:
  noun:
    tweet: stays_hard sounds_like=tivit
    tivit: stays_hard
    kullanıcı: stays_hard
    uygulama: stays_hard

match:
  - <twitter>
  - <tweet>
  - x.com
  # A bare X is a variable, a cross or a numeral more often than a name, so it needs an ending or a neighbour that tells.
  - name: letter
    phrases: |
      <x-with-ending>
      <x> (<x-thing>|üzerinde|üzerinden|üzerindeki)

unless:
  model-name:
    lines: [letter]
    preceded_by: [iPhone, Model, Series, OS, Malcolm]
    because: iPhone X'te is a telephone.
  variable:
    lines: [letter]
    followed_by: [<quantity>, eşit, "[<word>] (Y'ye|Y'nin)"]
    because: x'in karesi is algebra.
