language: ko
about: The text reports that something failed, could not be done, was not found or is invalid.
use: [actions, context]

terms:
  fault:
    noun: [오류, 에러, 실패, 불가, 타임아웃]
    with:
      - Case=Bare,Nom,Ins
      - Copula=Yes Mood=Ind Speech=Formal,Polite
    without: Number=Plur Particle=From,Until,Only,Each,Even,Or,Topic,Also Polite=Elev
  failed:
    verbal_noun: [실패, 거부, 거절, 만료, 초과, 손상, 누락, 충돌, 잘못, 위반]
    verb: [못하다, 거절당하다, 거부당하다, 틀리다, 끊기다, 끊어지다, 깨지다]
    with:
      - Tense=Past Mood=Ind
      - Nominal=Eum Mood=Ind
    without: Aspect=Perf Compound=Yes Tense=Fut Polite=Elev Voice=Cau
  faulty:
    verbal_noun: [잘못, 만료, 손상]
    with: VerbForm=Part Tense=Past Voice=Pass
    without: Compound=Yes Polite=Elev Typo=Yes Mood=Qot,Pot Aspect=Imp Tense=Fut
  entered:
    verbal_noun: [입력]
    with: Tense=Past Mood=Ind Speech=Formal,Polite
    without: Aspect=Perf Compound=Yes Mood=Pot Voice=Cau
  lacking:
    adjective: [부족하다, 불가능하다, 불가하다]
    verb: [틀리다, 실패하다]
    with:
      - Mood=Ind Speech=Formal,Polite
      - Mood=Ind Nominal=Eum
    without: Polite=Elev Tense=Fut Aspect=Perf Mood=Pot Compound=Yes
  absent:
    adjective: [없다]
    with:
      - Mood=Ind
      - Serial=Yes
    without: Polite=Elev Tense=Fut Aspect=Perf Mood=Pot
  # The form in 지, which 않다 negates.
  workable:
    verbal_noun: [존재, 일치, 지원, 허용, 응답, 작동, 동작, 호환, 인식, 발견]
    verb: [맞다]
    adjective: [유효하다, 올바르다, 정확하다, 충분하다, 적합하다, 가능하다]
    with: Negated=Yes
    without: Polite=Elev Compound=Yes Voice=Cau
  carried-out:
    verbal_noun: [<deed>, 제공, 정의, 준비, 검색, 확인]
    with: Negated=Yes Voice=Pass
    without: Polite=Elev Compound=Yes Particle=Yes
  not:
    verb: [않다]
    with:
      - Mood=Ind
      - Serial=Yes
      - VerbForm=Part Tense=Past,Pres
      - VerbForm=Conv Mood=Pot
    without: Mood=Qot Polite=Elev Tense=Fut Aspect=Perf Compound=Yes Typo=Yes
  works:
    verb: [되다]
    with:
      - Mood=Ind Speech=Formal,Polite
      - Mood=Ind Nominal=Eum
    without: Polite=Elev Tense=Fut Aspect=Perf Mood=Pot Compound=Yes
  managed:
    verb: [하다, 찾다, 보내다, 받다, 열다, 읽다]
    with: Tense=Past Mood=Ind Speech=Formal,Polite
    without: Polite=Elev Aspect=Perf Mood=Pot Compound=Yes
  trouble:
    noun: [문제, 예외, 장애]
    with: Case=Nom,Bare
    without: Number=Plur Particle=From,Until,Only,Each,Even Polite=Elev
  arose:
    verb: [발생하다, 생기다]
    with: Tense=Past Mood=Ind
    without: Polite=Elev Aspect=Perf Mood=Pot Compound=Yes
  is-there:
    verb: [있다, 존재하다]
    with:
      - Mood=Ind Speech=Formal,Polite
      - Mood=Ind Nominal=Eum
    without: Polite=Elev Tense=Fut Aspect=Perf Mood=Pot Compound=Yes
  in-use:
    noun: [사용 중]
    with: Copula=Yes Mood=Ind Tense=Pres
    without: Number=Plur
  is-not:
    adjective: [아니다]
    with: Mood=Ind Tense=Pres
    without: Polite=Elev
  data-type:
    noun: [형식, 정수, 숫자, 문자열, 값, 날짜]
    with: Case=Nom
    without: Number=Plur Particle=From,Until,Only,Each,Even Polite=Elev
  excessive:
    adjective: [크다, 작다, 길다, 짧다, 많다]
    with:
      - Mood=Ind Speech=Formal,Polite
      - Mood=Ind Nominal=Eum
    without: Polite=Elev Tense=Fut,Past
  means:
    noun: [권한, 응답, 기능, 액세스]
    with: Case=Nom,Bare
    without: Number=Plur Particle=From,Until,Only,Each,Even Polite=Elev
  ended:
    verbal_noun: [종료, 중단, 중지]
    with:
      - Tense=Past Mood=Ind Speech=Formal,Polite
      - Nominal=Eum Mood=Ind
    without: Polite=Elev Tense=Fut Aspect=Perf Mood=Pot Compound=Yes Voice=Cau
  blocked:
    verbal_noun: [차단, 제한]
    with: Voice=Pass Tense=Past Mood=Ind Speech=Formal,Polite
    without: Polite=Elev Aspect=Perf Mood=Pot Compound=Yes
  sorry:
    adjective: [죄송하다, 미안하다]
    with: Mood=Ind Tense=Pres
    without: Polite=Elev
  mended:
    verbal_noun: [수정, 해결]
    with:
      - Tense=Past Mood=Ind Speech=Formal,Polite
      - Nominal=Eum Mood=Ind
    without: Polite=Elev Tense=Fut Aspect=Perf Mood=Pot Compound=Yes Voice=Cau
  # What is done about faults in general, in a manual or on a settings page.
  about-faults:
    noun: [처리, 로그, 보고, 보고서, 수정, 횟수, 비율, 알림, 상태, 표시, 가능성]
    with: Case=Bare,Acc,Nom
    without: Number=Plur Particle=From,Until,Only,Each,Even Polite=Elev

match:
  - name: named
    phrases: <fault>
  - name: described
    phrases: |
      (<failed>|<faulty>|<lacking>|잘못 <entered>)
  - name: impossible
    phrases: |
      (수|수가|수는|할수) <absent>
  - name: negated
    phrases: |
      <workable> <not>
      <carried-out> (<not Tense=Past Mood=Ind>|<not Nominal=Eum>)
      ((올바른|유효한) ...3|<data-type>) <is-not>
      해당 ...4 <absent Speech=Formal,Polite>
      <means> <absent>
      (안 <works>|안됨|못 <managed>)
  - name: went-wrong
    phrases: |
      <trouble> (<arose>|<is-there>|발생)
      ((시간|한도|용량|제한) 초과|(공간|메모리|잔액|용량|권한) 부족|(연결|접근|액세스|승인|권한) 거부)
      이미 ...1 (<is-there>|<in-use>)
      너무 <excessive>
      (접근이|액세스가|요청이) <blocked>
      (예상치 못한|예기치 않은|알 수 없는) (응답|값|입력|형식|명령|키|토큰|문제)
      (예기치 않게|비정상적으로) <ended>
      <sorry> [,] ...8 (<absent>|<not Mood=Ind>)

unless:
  supposed:
    followed_by: ["[<word>] (<if-it-happens>|<occasion>)"]
    because: 오류가 발생하면 and 실패 시 say what to do if it fails. Nobody says that it did.
  asked:
    later_in_clause: "?"
    because: 오류가 있나요? asks.
  in-code:
    inside: code
    because: Code that names an error reports none.
  no-fault:
    lines: [named]
    followed_by: [<absent>, 없이, 없는, "[더 이상] (발생하지|발견되지|나지)", '["] [:] (0|null|false|\[ \]|<absent>)', <mended>]
    because: 오류가 없습니다 and 오류가 해결되었습니다 are good news.
  compound:
    lines: [named]
    followed_by: [<about-faults>, 메시지를]
    because: Error handling and an error log are things, and no events.
  in-general:
    lines: [named, described]
    later_in_clause: [수 <is-there>, 수도, 방지]
    because: What can cause errors is a topic and not an event.
  guarded-against:
    lines: [described]
    followed_by: <word> (막도록|막기|방지하도록|걸러내도록|처리하도록)
    because: Invalid input that the code now stops is no event.
  warning:
    lines: [impossible]
    preceded_by: [되돌릴, 돌이킬, "작업은 [실행] 취소할", 빼놓을, 잊을, 어쩔, 피할, 않을, 없을, 셀]
    because: That this cannot be undone is a warning, and 어쩔 수 없다 is a figure of speech.

true_positives: |
  업로드에 [[실패했습니다]].
false_positives: |
  빌드가 오류 없이 끝났습니다.
