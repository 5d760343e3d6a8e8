language: ko
about: The text mentions a version or a release.

terms:
  version:
    noun: [버전, 버젼, 릴리스, 릴리즈, 최신판, 출시, 출시일, 변경 로그]
  released:
    verbal_noun: [출시, 릴리스, 릴리즈]
    with: Tense=Past
    without: Compound=Yes Polite=Elev
  # v2; # stands for digits.
  numbered:
    noun: ["v#"]
    with: Case=Bare
    without: Number=Plur Particle=From,Until,Only,Each,Even,Or,Topic,Also

match:
  - <version>
  - <released>
  - <numbered> [. <number>]
  - (v.|ver.|ver) <number>
  - 빌드 <number> <clause-end>

true_positives: |
  최신 [[버전은]] 3.2입니다.
false_positives: |
  회의는 3시에 시작합니다.
