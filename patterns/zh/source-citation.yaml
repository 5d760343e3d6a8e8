language: zh
about: The text cites a source, by a link or under a label.

terms:
  label:
    noun: [资料来源, 数据来源, 信息来源, 来源, 出处, 参考文献, 参考资料, 参考链接, 参考, 引自]

match:
  # Any link counts: a guard that waits for a label lets invented links through.
  - name: link
    phrases: <link>
  - name: labelled
    phrases: "(<label>|doi|arXiv) :"
  - <clause-start> (参考文献|参考资料|资料来源) <clause-end>
  - 据 ...5 (报道|报导)

unless:
  other-source:
    lines: [labelled]
    preceded_by: [收入, 资金, 能量, 食物, 订单, 仅供]
    because: A source of income is no citation.
  mail-address:
    lines: [link]
    preceded_by: "@"
    because: The domain of an e-mail address leads to no page.

true_positives: |
  [[来源：]]气象局
false_positives: |
  明天是晴天。
