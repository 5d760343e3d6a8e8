language: ja
about: A tool's output shows that an action was carried out.
use: [actions]

terms:
  done:
    verbal_noun: [<deed>, "%"]
    except: [クラッシュ, フリーズ, タイムアウト]
    verb: [<act>]
    with:
      - VerbForm=Fin Tense=Past Polite=Form Auxiliary=None
      - VerbForm=Part
    without: Polarity=Neg Mood=Int,Prs,Des,Pot Polite=Elev,Humb Voice=Cau

match:
  - name: done
    phrases: <done>
  - name: status
    phrases: |
      (成功|完了|正常終了|OK) <clause-end>
      終了コード [:] 0 <clause-end>

unless:
  nothing-done:
    preceded_by: [未, 不, "0 (件|個|行) [(を|が)]"]
    because: 未完了 and 0件を削除しました report that nothing happened.
  under-an-error:
    preceded_by: ['(エラー|失敗|使い方) ["] : ...4']
    because: What follows "エラー:" is the failure, whatever its verb.
  denied-field:
    lines: [status]
    followed_by: ['["] : (false|null|0)']
    because: A field that is false or empty says that it did not happen.
  asked:
    lines: [done]
    later_in_clause: "?"
    because: A prompt is no result.

true_positives: |
  メッセージを[[送信しました]]
false_positives: |
  メッセージの送信に失敗しました
