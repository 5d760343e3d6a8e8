language: tr
about: The text mentions a version or a release.
spelling: [ascii]

terms:
  version:
    noun: [sürüm, versiyon]

match:
  - <version>

unless:
  idiom:
    followed_by: [kazanmak, kazanıyor, kazanır]
    because: Sürümden kazanmak is to profit from turnover.
