language: ja
about: Something failed, could not be done, was not found or is invalid.

# A polite form ends its clause. A plain one may also describe the next noun (失敗した場合), so it needs <asserted> after it.
terms:
  asserted:
    phrases: [<clause-end>, ため, ので, ようです, みたい, けど]
  went-wrong:
    verbal_noun: [失敗, 異常終了, 強制終了, タイムアウト, クラッシュ, フリーズ, 破損, 故障, 不足, 欠落, 重複, 競合, 超過]
    verb: [壊れる, 間違う, 誤る, 欠ける]
    with:
      - VerbForm=Fin Tense=Past Auxiliary=None,Finish
      - VerbForm=Fin Auxiliary=Be
    without: Polarity=Neg Mood=Int,Prs,Pot,Vol,Des Voice=Pass,Cau Polite=Elev
  refused:
    verbal_noun: [拒否, 切断, 中断, 禁止]
    verb: [失う]
    with: VerbForm=Fin Voice=Pass Tense=Past Polite=Form Auxiliary=None,Finish
    without: Polarity=Neg Mood=Int,Prs Voice=Cau
  fault:
    noun: [エラー, "%エラー", 例外, 障害, 不具合, 問題, トラブル, タイムアウト, 異常, 競合]
  arose:
    verbal_noun: [発生, 検出]
    verb: [起きる, 起こる, 生じる, 出る, 返す, 見つかる]
    with:
      - VerbForm=Fin Tense=Past Auxiliary=None,Finish
      - VerbForm=Fin Auxiliary=Be
    without: Polarity=Neg Mood=Int,Prs,Pot,Vol,Des Voice=Cau Polite=Elev,Humb
  label:
    noun: [エラー, "%エラー", 失敗, タイムアウト, 不可, 不一致, 期限切れ]
  cannot:
    verb: [開く, 込む, 取る, 使う, 行う, 送る, 消す, 出す, 作る, 読む, 書く, 入る, つなぐ, 繋ぐ, 見つける, 閉じる, 続ける, 付ける, 替える, 当てる,
           受ける, かける, いただく]
    with: VerbForm=Fin Mood=Pot Polarity=Neg Auxiliary=None
    without: Mood=Int,Prs Polite=Elev
  # できません, and しませんでした below, end every verb in する.
  does-not:
    verbal_noun: [存在, 一致, 応答, 動作]
    verb: [できる, 出来る, 見つかる, 見当たる, 足りる, つながる, 繋がる]
    with: VerbForm=Fin Polarity=Neg Mood=Ind Voice=Act Auxiliary=None,Be
    without: Polite=Elev,Humb
  did-not:
    verb: [する, いく, 届く, 通る, 動く, 得る, 行う, 読み込む, 受け付ける]
    with: VerbForm=Fin Polarity=Neg Tense=Past Polite=Form Mood=Ind Auxiliary=None
    without: Polite=Elev,Humb Voice=Cau
  unmet:
    verbal_noun: [サポート, 対応, 許可, 認識, 定義, 指定, インストール, 認証, 送信, 接続]
    verb: [満たす]
    with: VerbForm=Fin Polarity=Neg Polite=Form Mood=Ind Auxiliary=Be
    without: Voice=Cau
  needed:
    noun: [権限, パーミッション, 許可, アクセス権, 応答, 空き, 容量, 接続]
  is-absent:
    verb: [ある]
    with: VerbForm=Fin Polarity=Neg Mood=Ind Voice=Act Auxiliary=None
    without: Polite=Elev,Humb
  invalid:
    adjective: [無効, 不正, 不正確, 不適切, 不明, 期限切れ, エラー, 失敗]
  thing:
    noun: <any>
  valid:
    adjective: [正しい, 有効, 適切]
    with: VerbForm=Fin Polarity=Neg Mood=Ind
  ran-out:
    verb: [切れる, 超える, 過ぎる, 達する]
    with:
      - VerbForm=Fin Polite=Form Tense=Past Auxiliary=None
      - VerbForm=Fin Polite=Form Auxiliary=Be
    without: Polarity=Neg Mood=Int,Prs,Pot,Vol,Des Voice=Pass,Cau Polite=Elev,Humb
  taken:
    verbal_noun: [存在, 使用, 登録]
    verb: [使う]
    with: VerbForm=Fin Polite=Form Tense=Pres Polarity=Pos Mood=Ind Auxiliary=None,Be
    without: Voice=Cau Polite=Elev,Humb

match:
  - name: failed
    phrases: |
      (<went-wrong Polite=Form>|<went-wrong Polite!=Form> <asserted>|失敗し <clause-end>)
      <refused>
      <fault> [<number>] (が|も|を) (<arose Polite=Form>|<arose Polite!=Form> <asserted>)
      (エラー|誤り|間違い|に問題) が (あります|ありました)
      (エラー|タイムアウト|期限切れ) (に|と) なりました
  - name: not-done
    phrases: |
      (<cannot Polite=Form>|<does-not Polite=Form>)
      (<cannot Polite!=Form>|<does-not Polite!=Form>) <asserted>
      <did-not>
      <unmet>
      <needed> (が|は) (<is-absent>|ないため)
  - name: invalid
    phrases: |
      <invalid VerbForm=Fin Polite=Form Polarity=Pos Mood=Ind>
      (<valid Polite=Form>|<valid Polite!=Form> <asserted>)
      (期限|上限|制限|セッション|数|最大値) (が|を|に) <ran-out>
      (長|短|大き|小さ|多) (すぎます|過ぎます)
      (既に|すでに) ...3 <taken>
      (無効な|不正な|期限切れの) ...6 (です|が含まれています|がありました)
      (有効|正しい|適切) ...4 ではありません
      (できなく|使えなく) なりました
  - name: named-fault
    phrases: |
      <clause-start> (無効|不正) な <thing> [<thing>] <clause-end>
  - name: heading
    phrases: |
      <label> (<clause-end>|:|<number>|\(|により|のため|が発生 <clause-end>)

unless:
  asked:
    lines: [failed, not-done, invalid]
    later_in_clause: "?"
    because: 失敗しました？ asks with the same ending that states.
  no-fault:
    lines: [not-done]
    preceded_by: ["(エラー|問題|異常|不具合|競合|脆弱性|間違い|誤り) (は|が|も) [(特に|何も)] [(発生|検出|確認|報告)]", 失敗, 変更]
    because: That no error was found, or that nothing failed, is good news.
  warning:
    lines: [not-done]
    preceded_by: ["(戻す|取り消す|やり直す) こと (は|が)", 否定, 無視, 保証, 断言, 予測, 想像, 我慢, "操作は (取り消し|取消)"]
    because: 元に戻すことはできません warns of what is to come, and 否定できません is a figure of speech.
  empty-field:
    lines: [heading]
    followed_by: ['["] [:] (0|null|false|なし|\[ \])']
    because: '"エラー": null and 失敗: 0 say that nothing went wrong.'

true_positives: |
  ファイルの保存に[[失敗しました]]。
false_positives: |
  保存に失敗した場合は、もう一度お試しください。
