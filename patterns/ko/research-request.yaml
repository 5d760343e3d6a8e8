language: ko
about: The user asks for research, or for an answer with sources.

terms:
  # A request is a command, or the infinitive before 주다.
  research:
    verbal_noun: [조사, 리서치, 인용, 팩트체크]
    verb: [알아보다]
    with:
      - Mood=Imp
      - Serial=Yes
      - Auxiliary=Give,Try Mood=Ind,Int Speech=Intimate,Polite,Formal
    without: Tense=Past Voice=Pass,Cau Auxiliary=Stay,Finish,Become
  citation:
    noun: [출처, 참고문헌, 참고 문헌, 참고 자료, 참고자료, 레퍼런스, 논문, 근거]
    without: Copula=Yes Number=Plur Case=Dat,Cmp,Abl Particle=From,Only,Each,Even
  give:
    verbal_noun: [제공, 포함, 제시, 첨부, 표시, 명시, 추가, 정리]
    verb: [주다, 알리다, 찾다, 밝히다, 달다, 보이다, 대다]
    with:
      - Mood=Imp
      - Serial=Yes
      - Auxiliary=Give,Try Mood=Ind,Int Speech=Intimate,Polite,Formal
    without: Tense=Past Voice=Pass,Cau Auxiliary=Stay,Finish,Become
  search:
    verbal_noun: [검색, 확인]
    verb: [찾다]
    with:
      - Mood=Imp
      - Serial=Yes
      - Auxiliary=Give,Try Mood=Ind,Int Speech=Intimate,Polite,Formal
    without: Tense=Past Voice=Pass,Cau Auxiliary=Stay,Finish,Become
  wanted:
    verb: [필요하다, 부탁하다, 부탁드리다]
    with: Mood=Ind Tense=Pres VerbForm=Fin
    without: Compound=Yes Polite=Elev
  web:
    noun: [웹, 인터넷, 온라인, 구글, 네이버]
    with: Case=Bare,Acc,Abl,Ins,Loc

match:
  - <research>
  - name: sourced
    phrases: |
      <citation> ...2 <give>
      <citation> (함께|포함|<wanted>|[<word>] ?)
  - name: searched
    phrases: |
      <web> ...3 <search>
      (웹 검색|웹검색|구글링|자료 조사|문헌 조사|팩트 체크)

unless:
  declined:
    followed_by: ["[하지|주지] (마|마세요|말고)", 없이, 필요 없어, 필요 없습니다]
    because: 웹 검색 없이 asks for the opposite.

true_positives: |
  최신 배터리 기술을 [[조사해줘]].
false_positives: |
  타이머를 맞춰 줘.
