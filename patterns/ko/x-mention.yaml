language: ko
about: The text mentions X, the network that was Twitter.

terms:
  twitter:
    name: [트위터, Twitter]
  tweet:
    noun: [트윗, 리트윗]
  tweeted:
    verbal_noun: [트윗, 리트윗]
    without: Voice=Cau Polite=Elev
  x:
    name: [X, 엑스]
    with: Case=Bare,Gen,Loc,Abl
    case: exact
  on-x:
    name: [X, 엑스]
    with: Case=Loc,Abl
    case: exact
  share:
    verbal_noun: [게시, 공유, 업로드, 검색, 로그인, 포스팅]
    verb: [올리다, 찾다, 올라오다]
    without: Voice=Cau Polite=Elev
  x-thing:
    noun: [게시물, 게시글, 계정, 스레드, 사용자, 프로필, 피드, 타임라인, 팔로워, 앱]

match:
  - <twitter>
  - <tweet>
  - <tweeted>
  - x.com
  # A lone X is a variable, a cross or a numeral more often than a name, so it needs a neighbour that tells.
  - name: letter
    phrases: |
      <on-x> ...3 <share>
      <x> <x-thing>

unless:
  model-name:
    lines: [letter]
    preceded_by: [iPhone, 아이폰, OS, 모델, 시리즈]
    because: The X is the end of another name.

true_positives: |
  [[트위터에서]] 봤어요.
false_positives: |
  X축의 값을 구하세요.
