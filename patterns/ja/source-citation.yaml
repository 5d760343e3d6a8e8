language: ja
about: The text cites a source, by a link or under a label.

terms:
  label:
    noun: [出典, 出所, 参考文献, 参考資料, 参考, 参照, 引用元, 情報源, ソース]
  study:
    noun: [調査, 研究, 報告, 報告書, 論文, 記事, 統計, 白書]

match:
  # Any link counts: a guard that waits for a label lets invented links through.
  - name: link
    phrases: <link>
  - "(<label>|doi|arXiv) :"
  - <clause-start> (出典|参考文献|参考資料) <clause-end>
  - <study> (によると|によれば)

unless:
  mail-address:
    lines: [link]
    preceded_by: "@"
    because: The domain of an e-mail address leads to no page.

true_positives: |
  [[参考:]] 気象庁
false_positives: |
  明日は晴れるでしょう。
