language: ja
about: The user asks for research, or for an answer with sources.

terms:
  # A request is a command, a wish, or the form in て before くれる, ほしい or nothing.
  research:
    verbal_noun: [調査, リサーチ, ファクトチェック, 引用, 深掘り]
    verb: [調べる, ググる]
    with: &asking
      - Mood=Imp Auxiliary=None Voice=Act
      - Mood=Des Tense=Pres Auxiliary=None Voice=Act
      - Linking=Te Auxiliary=None Voice=Act
      - Auxiliary=Give,Receive Polite=Form Tense=Pres
    without: Polarity=Neg Polite=Elev
  give:
    verbal_noun: [提示, 明記, 記載]
    verb: [示す, 教える, 挙げる, 付ける, つける, 添える, 探す]
    with: *asking
    without: Polarity=Neg Polite=Elev Auxiliary=Give,Receive
  search:
    verbal_noun: [検索, 確認]
    verb: [探す]
    with: *asking
    without: Polarity=Neg Polite=Elev Auxiliary=Give,Receive
  citation:
    noun: [出典, 参考文献, 引用元, 情報源, 文献調査, 文献レビュー, 先行研究]
  evidence:
    noun: [ソース, 根拠, 論文, 文献, エビデンス]

match:
  - <research>
  - name: citation
    phrases: <citation>
  - <evidence> ((を|も) <give>|付き|は ?)
  - (ネット|インターネット|ウェブ|Web|オンライン) (で|を) <search>
  - (調査|リサーチ) をお願い

unless:
  declined:
    lines: [citation]
    later_in_clause: [不要, いらない, いりません, なしで]
    because: 出典は不要です asks for the opposite.

true_positives: |
  この薬の副作用を[[調べてください]]。
  市場の[[調査をお願い]]します。
false_positives: |
  タイマーをセットして。
