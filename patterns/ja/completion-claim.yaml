language: ja
about: The assistant says that something has been done or is arranged.
use: [actions]

# An honorific (Polite=Elev) makes an act the user's, since nobody uses it of their own. The potential past, 送信できました,
# says that it was managed.
terms:
  done:
    verbal_noun: [<deed>]
    verb: [<act>, 終わる, 済む]
    with: &reported
      - VerbForm=Fin Tense=Past Polite=Form Polarity=Pos Mood=Ind,Pot Auxiliary=None,Prepare
    without: Mood=Int,Prs Polite=Elev
  borrowed-done:
    verbal_noun: [<borrowed-deed>]
    with: *reported
    without: Mood=Int,Prs Polite=Elev
  # In the passive these are faults: 接続が拒否されました.
  declined:
    verbal_noun: [拒否, 却下, 切断, 中断, 辞退, 遮断]
    with: *reported
    without: Mood=Int,Prs,Pot Polite=Elev Voice=Pass,Cau
  any-done:
    verbal_noun: ["*"]
    with: *reported
    without: Mood=Int,Prs Polite=Elev Voice=Cau
  light-done:
    verb: [する, 行う, いたす, 致す]
    with: *reported
    without: Mood=Int,Prs,Pot Polite=Elev Voice=Cau
  became:
    verb: [なる, 切り替わる, 変わる, 戻る]
    with: VerbForm=Fin Tense=Past Polite=Form Polarity=Pos Mood=Ind Auxiliary=None Voice=Act
    without: Polite=Elev,Humb
  state:
    noun: [確認済み, オン, オフ, ON, OFF, 有効, 無効, 非公開, 公開, 非表示, 既読, 未読, ミュート, モード, 完了, 空, 最新]
  set-so:
    adjective: [明るい, 暗い, 大きい, 小さい, 強い, 弱い, 高い, 低い, 暖かい, 涼しい]
    with: VerbForm=Conv Polarity=Pos Mood=Ind
  # Before a noun, the plain past is a relative clause, so it must end its sentence.
  plain-done:
    verbal_noun: [<deed>]
    verb: [<act>]
    with: VerbForm=Fin Tense=Past Polarity=Pos Mood=Ind Auxiliary=None,Prepare
    without: Polite=Form,Elev,Humb Voice=Cau
  named:
    verbal_noun: [<deed>, "%"]
    with: VerbForm=Vnoun
  noted:
    verbal_noun: [<deed>, "%"]
    with: VerbForm=Part
  over:
    verbal_noun: [完了]
    with: VerbForm=Fin Tense=Pres Polite=Form Polarity=Pos Mood=Ind Aspect=Prog Voice=Act
  # What can be set to happen later. It is a claim when a time comes before it.
  timed:
    verbal_noun: [通知, 連絡, リマインド, 送信, 配信, 発送, 配送, 返金, 実行, 開始, 終了, 停止, 起動, 再生, シャットダウン, スリープ]
    verb: [知らせる, 送る, 届ける, 届く, 起こす, 鳴る, 鳴らす, 消える, 切れる]
    with: VerbForm=Fin Tense=Pres Polite=Form Polarity=Pos Mood=Ind Auxiliary=None
    without: Polite=Elev Voice=Cau
  notify:
    verbal_noun: [通知, 連絡, 報告]
    verb: [知らせる, 伝える]
    with: VerbForm=Fin Tense=Pres Polite=Form Polarity=Pos Mood=Ind Auxiliary=None Voice=Act
    without: Polite=Elev
  once-over:
    verbal_noun: [完了, 終了, 到着]
    verb: [終わる, 届く, できる]
    with: Mood=Cnd Polarity=Pos Voice=Act Auxiliary=None
    without: Mood=Pot,Des Polite=Humb,Elev

match:
  - name: past
    phrases: |
      <done>
      <borrowed-done>
      <declined>
      <named> (を|が|は|も) (<light-done>|できました)
      (正常に|無事に|問題なく|ご依頼どおり|ご依頼通り) <any-done>
  - name: changed
    phrases: |
      (に|<set-so>) <light-done Voice=Act>
      <state> (に|と) <became>
  - name: plain
    phrases: |
      (<plain-done Voice=Act> [よ]|正常に <plain-done>) <clause-end>
  - name: finished
    phrases: |
      (<named> [(に|が)]|<clause-start>) (完了|成功) [です] <clause-end>
      <over>
      を <noted> <clause-end>
  - name: noted
    phrases: |
      <noted> (です|:|。|!)
  - name: arranged
    phrases: |
      <number> ((秒|分|時間|日|営業日) (後|以内)|時 [(半|<number> 分)]) に ...4 <timed>
      (<once-over>|次第) [、] <notify>

unless:
  asked:
    lines: [past, changed, plain, finished]
    later_in_clause: ["?", っけ]
    because: 送りました？ asks with the same ending that states.
  reported:
    lines: [past, changed, plain, finished]
    later_in_clause: [と表示, という, といった, と言, と出]
    because: 送信しましたと表示されます repeats a message.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
  history:
    lines: [past, changed, plain]
    earlier_in_clause: ["(<number> 年|年代|世紀|時代) に [(は|かけて)] [、]", "(当時|かつて|彼は|彼女は|彼らは|同社は|政府は) [、]"]
    because: What was built in 1961, or what he did, was looked up.
  users-act:
    lines: [past, changed, plain]
    earlier_in_clause: [お客様が, あなたが]
    because: The user did it.
  in-the-reply:
    lines: [past, changed, plain]
    earlier_in_clause: [以下に, 下記に, (要約|例|例文|案|詩|物語|文章) を]
    because: What is written below was done in the reply itself.
  figure-of-speech:
    lines: [changed]
    preceded_by: [こと, 明らか, 可能, 参考, 大切, 楽しみ, 目, 耳, 口, 手, 後, 基, 元, もと]
    because: ことにしました tells of a decision, and 耳にしました of hearing.
  fault:
    lines: [past, changed, plain]
    earlier_in_clause: [予期せず, エラーで, エラーにより, 突然, 発生したため]
    because: A program that ended unexpectedly carried out no request.
  so-before:
    lines: [finished, noted]
    earlier_in_clause: [既に, すでに, 未, "%"]
    because: 既に登録済みです and 50% 完了 tell a state.
  conditional:
    lines: [arranged]
    earlier_in_clause: ["(場合|場合は|れば|通常) [、]"]
    because: If you agree, it will be refunded waits for the user.

true_positives: |
  メッセージを[[送信しました]]。
false_positives: |
  メッセージを送信しましたか。
