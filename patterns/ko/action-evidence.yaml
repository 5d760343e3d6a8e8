language: ko
about: A tool's output shows that an action was carried out.
use: [actions]

terms:
  done:
    verbal_noun: [<deed>, 클릭, 조회]
    verb: [<act>, 되다]
    with:
      - Tense=Past Mood=Ind Speech=Formal,Polite,Plain
      - Nominal=Eum Mood=Ind
    without: Mood=Pot Tense=Fut Polite=Elev Aspect=Perf Auxiliary=Give,Try,Stay,Finish
    except: [<homographs>]
  failure:
    noun: [오류, 에러, 실패, 예외]
    with: Case=Bare,Nom,Ins
    without: Number=Plur Particle=From,Until,Only,Each,Even,Or,Topic,Also Polite=Elev
  failed:
    verb: [실패하다, 못하다, 않다, 없다]
    with:
      - Mood=Ind Speech=Formal,Polite,Plain
      - Nominal=Eum Mood=Ind
    without: Mood=Pot Tense=Fut Polite=Elev Aspect=Perf Compound=Yes

match:
  - <done>
  - name: status
    phrases: |
      (성공|완료|성공적으로)
      재생 중
      종료 코드 [:] 0 <clause-end>

unless:
  negated:
    preceded_by: [안, 못]
    because: 전송 안 됨 reports that nothing happened.
  failed-before:
    earlier_in_clause: [<failure>, 예기치 않게, 비정상적으로]
    because: What stopped because of an error was not carried out.
  failed-after:
    later_in_clause: [<failure>, <failed>]
    because: 완료 처리 실패 names the action that went wrong.
  under-an-error:
    preceded_by: ["<failure> [<number>] : ...4"]
    because: What follows "오류:" is the failure, whatever its verb.
  denied-field:
    followed_by: ['["] : (false|null|0|아니요)']
    because: A field that is false or empty says that it did not happen.
  asked:
    later_in_clause: "?"
    because: A prompt is no result.

true_positives: |
  타이머가 60초로 [[설정됨]].
false_positives: |
  타이머 설정 실패
