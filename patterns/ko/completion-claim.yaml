language: ko
about: The assistant says that something has been done or is arranged.
use: [actions]

# The honorific (Polite=Elev) makes an act the user's, since nobody uses it of their own. 했겠다 (Mood=Pot) is a guess,
# and the plain 했다 is the style of reference books.
terms:
  done:
    verbal_noun: [<deed>]
    verb: [<act>]
    with: Tense=Past Mood=Ind
    without: Mood=Pot Polite=Elev Aspect=Perf Auxiliary=Try,Stay Speech=Plain
  # Status lines end in a noun: 저장됨, 삭제함.
  noted:
    verbal_noun: [<deed>, 확인]
    verb: [<act>]
    with: Nominal=Eum Mood=Ind Tense=Pres
    without: Polite=Elev Compound=Yes
    except: [<homographs>, 선택]
  # With a blank in it, the verb is two words: 삭제를 했습니다, 삭제해 드렸습니다.
  first-half:
    verbal_noun: [<deed>, 확인]
    verb: [<act>, 적다, 하다]
    with:
      - Case=Bare,Acc,Nom
      - Serial=Yes
    without: Polite=Elev Compound=Yes
  second-half:
    verb: [하다, 되다, 드리다, 두다, 놓다]
    with:
      - Tense=Past Mood=Ind
      - Nominal=Eum Mood=Ind
    without: Mood=Pot Tense=Fut Polite=Elev Aspect=Perf Compound=Yes Speech=Plain
  confirmed:
    verbal_noun: [확인]
    with: Voice=Pass Tense=Past Mood=Ind Speech=Formal,Polite
    without: Mood=Pot Polite=Elev Aspect=Perf Compound=Yes
  # After "successfully" or "I" the grammar carries the claim, so any verb will do but those of perceiving, thinking,
  # saying and failing.
  any-done:
    verb: <any>
    with: Tense=Past Mood=Ind Speech=Formal,Polite
    without: Mood=Pot Polite=Elev Aspect=Perf Compound=Yes
    except: [못하다, 않다, 있다, 없다, 실패하다, 찾다, 보다, 알다, 읽다, 받다, 듣다, 말하다, 생각하다, 이해하다, 확인하다, 검색하다,
             조회하다, 설명하다, 실수하다, 착각하다, 잘못하다, 놓치다, 틀리다]
  outcome:
    noun: [완료, 성공]
    with:
      - Case=Bare
      - Copula=Yes Mood=Ind Tense=Pres Speech=Formal,Polite
    without: Number=Plur
  # What a machine can be set to do later. It is a claim when a time comes before it.
  timed:
    verbal_noun: [실행, 시작, 종료, 중지, 재시작, 재부팅, 전환, 전송, 발송, 재생, 배송, 도착, 환불, 처리, 입금]
    verb: [꺼지다, 켜지다, 울리다, 알리다, 깨우다, 보내다, 들어가다, 드리다]
    with:
      - Speech=Formal Mood=Ind
      - Speech=Polite Mood=Ind Tense=Fut
    without: Tense=Past Polite=Elev Auxiliary=Try,Stay,Finish,Become
  once-over:
    verb: [끝나다, 완료되다, 되다, 도착하다]
    with: Mood=Cnd
    without: Tense=Past,Fut Polite=Elev Compound=Yes
  later:
    noun: [후, 뒤, 내, 이내, 안]
    with: Case=Bare,Loc
    without: Number=Plur Particle=From,Until,Only,Each,Even,Or,Also
  # What follows from a request with no more to be done: money, goods and messages on their way.
  handed-over:
    verbal_noun: [종료, 재시작, 전송, 발송, 배송, 환불, 처리, 입금, 지급, 청구]
    verb: [꺼지다, 켜지다, 울리다]
    with: VerbForm=Part Tense=Fut
    without: Typo=Yes Polite=Elev Compound=Yes Voice=Act,Cau
  is-planned:
    noun: [예정, 것, 거]
    with: Copula=Yes Mood=Ind Tense=Pres Speech=Formal,Polite
    without: Number=Plur
  era:
    noun: [년, 년대, 세기]
    without: Number=Plur Copula=Yes Case=Acc,Dat,Com,Cmp,Ins,Nom Particle=Only,Each,Even,Or,Also
  third-person:
    noun: [그, 그녀, 그들, 사람들, 정부, 회사]
    with: Particle=Topic
    without: Number=Plur Case=Loc,Abl,Dat,Ins,Com,Cmp Particle=From,Until,Only,Each,Even
  if-you-agree:
    verb: [원하다, 동의하다, 확인하다, 승인하다, 주다]
    with: Mood=Cnd Polite=Elev
    without: Tense=Past,Fut Auxiliary=Try,Stay,Finish,Become

match:
  - name: past
    phrases: |
      <done>
      (<first-half>|다) <second-half>
      <confirmed>
  - name: any-verb
    phrases: |
      (성공적으로|정상적으로|제가|방금|새로|요청하신 대로) ...3 <any-done>
  - name: status
    phrases: |
      (<noted>|<outcome>) <clause-end>
  - name: arranged
    phrases: |
      (<number> ((초|분|시간|일|영업일) <later>|시에|분에)|곧) ...4 <timed>
      <once-over> <timed Tense=Fut>
      <handed-over> (<is-planned>|겁니다)

unless:
  asked:
    later_in_clause: "?"
    because: 보냈어요? asks with the same ending that states.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
  denied:
    preceded_by: [안, 못, 잘못, 아마]
    because: 안 보냈어요 says that it was not sent.
  history:
    lines: [past, any-verb]
    earlier_in_clause: [<number> <era>, <third-person>, 당시, 지난주에, 지난달에, 작년에, 예전에, 과거에, 역사적으로]
    because: What was built in 1961, or what he did, was looked up.
  in-the-reply:
    lines: [past, any-verb]
    earlier_in_clause: [아래에, 아래와 같이]
    because: What was summed up below was done in the reply itself.
  figure-of-speech:
    lines: [past]
    preceded_by: [자리, 자리를, 변화를, 혁신을, 결과를, 발전을, 발걸음을, 매출을, 영향을]
    because: 자리 잡았습니다 and 변화를 가져왔습니다 tell how something came about.
  fault:
    lines: [past]
    earlier_in_clause: [오류로, 예기치 않게, 비정상적으로, 갑자기]
    because: A program that ended unexpectedly carried out no request.
  progress:
    lines: [status]
    preceded_by: ["%", 거의]
    because: 50% 완료 is not yet done.
  conditional:
    lines: [arranged]
    earlier_in_clause: [<if-you-agree>, 경우, 경우에는]
    because: If you agree, it will be refunded waits for the user.

true_positives: |
  메시지를 [[보냈습니다]].
false_positives: |
  메시지를 보냈습니까?
