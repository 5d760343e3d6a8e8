language: tr
about: The text mentions a version or a release.
spelling: [ascii]

terms:
  version:
    noun: [sürüm, versiyon]
  profit:
    verb: [kazanmak]
    with: [Voice=Act VerbForm=Inf, Voice=Act VerbForm=Fin Tense=Pres]
    without: Polarity=Neg Mood=Pot Aspect=Rapid

match:
  - <version>

unless:
  idiom:
    followed_by: <profit>
    because: Sürümden kazanmak is to profit from turnover.
