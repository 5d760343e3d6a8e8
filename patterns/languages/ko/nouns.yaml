# A noun and its particles are one word. Most particles have one form after a vowel and another after a consonant.
slots:
  number:
    plural: -들 Number=Plur
  core_case:
    nominative: -가 after Vowel; -이 Case=Nom
    honoured: -께서 Case=Nom Polite=Elev
    accusative: -를 after Vowel; -을 Case=Acc
    genitive: -의 Case=Gen
  case:
    locative: -에 Case=Loc
    ablative: -에서 | -에게서 | -한테서 Case=Abl
    dative: -에게 | -한테 | -께 Case=Dat
    instrumental: -로 | -로서 | -로써 after Vowel ㄹ; -으로 | -으로서 | -으로써 Case=Ins
    comitative: -와 | -랑 | -하고 after Vowel; -과 | -이랑 | -하고 Case=Com
    comparative: -보다 | -처럼 | -만큼 | -같이 | -대로 Case=Cmp
  extent:
    from: -부터 Particle=From
    until: -까지 Particle=Until
    only: -만 | -밖에 | -뿐 Particle=Only
    each: -마다 Particle=Each
    even: -조차 | -마저 Particle=Even
  delimiter:
    topic: -는 after Vowel; -은 Particle=Topic
    also: -도 Particle=Also
    or: -나 | -라도 | -든지 after Vowel; -이나 | -이라도 | -이든지 Particle=Or
  contracted_topic:
    locative: -엔 | -에선 Case=Loc Particle=Topic
  copula:
    full: -이 Copula=Yes
    dropped: -0 after Vowel Copula=Yes
    past: -였 | -이었 after Vowel; -이었 Copula=Yes Tense=Past
  on_copula:
    plain: -다 VerbForm=Fin Speech=Plain Mood=Ind
    intimate: -야 | -지 VerbForm=Fin Speech=Intimate Mood=Ind
    polite: -죠 | -지요 | -네요 | -군요 VerbForm=Fin Speech=Polite Mood=Ind
    and: -고 | -며 | -지만 | -거나 | -므로 | -니까 | -라 | -라서 VerbForm=Conv
    if: -면 | -라면 VerbForm=Conv Mood=Cnd
    that: -라고 VerbForm=Conv Mood=Qot
    called: -라는 | -란 VerbForm=Part Mood=Qot
  # Here the copula cannot drop.
  whole_copula:
    formal: -입니다 VerbForm=Fin Speech=Formal Mood=Ind Copula=Yes
    formal_question: -입니까 VerbForm=Fin Speech=Formal Mood=Int Copula=Yes
    polite: -예요 after Vowel; -이에요 VerbForm=Fin Speech=Polite Mood=Ind Copula=Yes
    polite_question: -인가요 | -일까요 VerbForm=Fin Speech=Polite Mood=Int Copula=Yes
    adnominal: -인 | -일 VerbForm=Part Copula=Yes
    background: -인데 | -이어서 VerbForm=Conv Copula=Yes
    whether: -인지 | -인가 VerbForm=Conv Mood=Int Copula=Yes
    nominal: -임 | -이기 VerbForm=Vnoun Copula=Yes
  on_past_copula:
    plain: -다 VerbForm=Fin Speech=Plain Mood=Ind
    formal: -습니다 VerbForm=Fin Speech=Formal Mood=Ind
    polite: -어요 | -죠 VerbForm=Fin Speech=Polite Mood=Ind
    intimate: -어 VerbForm=Fin Speech=Intimate Mood=Ind
    and: -고 | -으며 | -지만 | -으나 | -는데 VerbForm=Conv
    if: -으면 | -다면 VerbForm=Conv Mood=Cnd
    adnominal: -던 VerbForm=Part
    nominal: -음 VerbForm=Vnoun

sequences:
  particles: |
    Case=Bare
    core_case
    case extent? delimiter?
    case extent? core_case[genitive]
    extent core_case
    extent delimiter?
    delimiter
    contracted_topic
    copula[full,dropped] on_copula
    copula[past] on_past_copula
    whole_copula

changes:
  any_pronunciation: ^.+$ -> 아 | 안 if lenient
  # Only the last sound counts, so one syllable stands for each kind: a vowel, ㄹ, and any other consonant.
  spoken: |
    ^.*[178]$ -> 알
    ^.*[036]$ -> 안
    ^.*([lLR]|[^aeiou]le)$ -> 알
    ^.*([mnMN]|ng|[aeiou](ck|k|p|b))$ -> 안
    ^.*[0-9A-Za-z]$ -> 아

classes:
  noun:
    example: 파일
    sounds_like: spoken
    words: |
      lemma number? particles
    any:
      shapes: |
        @ sounds_like=아/안
  name:
    example: 서울
    keeps_case: yes
    sounds_like: any_pronunciation spoken
    words: |
      lemma particles
    any:
      shapes: "@ lenient"

lexicon:
  name: |
    Gmail, Google, Apple: sounds_like=알
    GitHub, YouTube, Outlook: sounds_like=아/안
    Chrome, iPhone: sounds_like=안
