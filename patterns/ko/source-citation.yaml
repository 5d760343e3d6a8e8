language: ko
about: The text cites a source, by a link or under a label.

terms:
  label:
    phrases: [출처, 참고 문헌, 참고문헌, 참고 자료, 참고자료, 인용, 원문]

match:
  # Any link counts: a guard that waits for "출처:" lets invented links through.
  - name: link
    phrases: <link>
  - name: labelled
    phrases: |
      <label> :
  - name: heading
    phrases: |
      <clause-start> <label> <clause-end>
  - "(doi|arXiv) :"
  - et al

unless:
  other-source:
    lines: [labelled]
    preceded_by: [자금, 소득, 에너지]
    because: The source of funds is no citation.
  mail-address:
    lines: [link]
    preceded_by: "@"
    because: The domain of an e-mail address leads to no page.

true_positives: |
  [[출처:]] 통계청
false_positives: |
  출처를 찾지 못했습니다.
