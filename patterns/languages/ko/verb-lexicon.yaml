# Model-written. A verb that ends in a listed one inflects as that does (알아듣다, 결정짓다, 말하다). Others are regular.
lexicon:
  verb:
    ㄷ: |
      듣다, 싣다, 깨닫다, 붇다, 긷다, 눋다, 일컫다, 치닫다, 내닫다, 캐묻다, 되묻다: d_irregular
      # To walk and to ask are irregular; to gather and to bury are not.
      걷다, 묻다: d_irregular
      걷다, 묻다, 파묻다: regular
    ㅂ: |
      눕다, 줍다, 깁다, 여쭙다, 뵙다: b_irregular
      돕다: b_irregular wa
      # To roast, and to bend.
      굽다: b_irregular
      굽다: regular
    ㅅ: |
      짓다, 잇다, 낫다, 붓다, 긋다, 젓다, 잣다: s_irregular
    르: |
      따르다, 치르다, 들르다, 다다르다, 우러르다: regular
      # To reach, and to tell.
      이르다: reo_irregular
      이르다, 타이르다: reu_irregular
    # Listed so that the lemma of a form is found under <any>, and their compounds are known.
    common: |
      가다, 오다, 보다, 주다, 하다, 되다, 있다, 않다, 말다, 먹다, 받다, 살다, 알다, 쓰다, 서다, 자다, 사다, 타다, 나다, 내다, 두다, 들다
      갖다, 찾다, 놓다, 넣다, 앉다, 읽다, 웃다, 울다, 죽다, 잡다, 입다, 뽑다, 씹다, 접다, 집다, 업다, 꼽다, 닫다, 믿다, 얻다, 쏟다, 뜯다
      굳다, 씻다, 벗다, 솟다, 빗다, 빼앗다, 맞다, 막다, 남다, 넘다, 담다, 참다, 감다, 삼다, 심다, 숨다, 안다, 신다, 잃다, 잊다, 적다
      찍다, 섞다, 깎다, 묶다, 닦다, 겪다, 꺾다, 붙다, 맡다, 쌓다, 낳다, 닿다, 끊다, 뚫다, 앓다, 끓다, 밟다, 닮다, 삶다, 옮다, 늙다
      맺다, 쫓다, 갚다, 덮다, 열다, 걸다, 팔다, 풀다, 밀다, 물다, 돌다, 날다, 놀다, 늘다, 줄다, 끌다, 달다, 틀다, 빌다, 벌다, 불다
      갈다, 깔다, 떨다, 얼다, 졸다, 만들다, 흔들다, 떠들다, 베풀다, 머물다, 끄다, 뜨다, 크다, 모으다, 잠그다, 담그다, 켜다, 펴다
      건너다, 만나다, 떠나다, 지나다, 바라다, 자라다, 놀라다, 차다, 싸다, 짜다, 따다, 파다, 빼다, 깨다, 매다, 대다, 세다, 떼다, 보내다
      지내다, 없애다, 배우다, 세우다, 싸우다, 채우다, 키우다, 태우다, 지우다, 비우다, 깨우다, 피우다, 바꾸다, 꾸다, 나누다, 이루다
      다루다, 미루다, 맞추다, 멈추다, 낮추다, 갖추다, 감추다, 추다, 쉬다, 뛰다, 바뀌다, 사귀다, 치다, 지다, 피다, 마시다, 모시다
      계시다, 드시다, 주무시다, 다니다, 지니다, 느끼다, 아끼다, 시키다, 지키다, 가리키다, 일으키다, 가지다, 던지다, 만지다, 빠지다
      따지다, 터지다, 가르치다, 고치다, 마치다, 미치다, 다치다, 거치다, 놓치다, 펼치다, 합치다, 그치다, 외치다, 기다리다, 내리다, 버리다
      드리다, 올리다, 알리다, 살리다, 돌리다, 늘리다, 열리다, 걸리다, 들리다, 팔리다, 풀리다, 불리다, 달리다, 그리다, 빌리다, 가리다
      차리다, 때리다, 틀리다, 울리다, 흘리다, 생기다, 남기다, 넘기다, 옮기다, 맡기다, 숨기다, 즐기다, 이기다, 여기다, 챙기다, 당기다
      잠기다, 담기다, 보이다, 모이다, 쓰이다, 놓이다, 쌓이다, 붙이다, 줄이다, 높이다, 죽이다, 먹이다, 움직이다, 밝히다, 막히다, 잡히다
      닫히다, 읽히다, 꾸미다, 부르다, 모르다, 오르다, 흐르다, 고르다, 누르다, 자르다, 기르다, 마르다, 바르다, 지르다, 찌르다, 가르다
      구르다, 나르다, 두르다, 서두르다, 머무르다, 저지르다
    vowels: |
      푸다: u_irregular
      그러다, 이러다, 저러다, 어쩌다: ae
  adjective:
    regular: |
      좁다, 비좁다, 수줍다, 좋다: regular
      비다, 시다: uncontracted
      아니다: uncontracted
    ㅂ: |
      곱다: wa
      쉽다, 덥다, 춥다, 맵다, 밉다, 우습다, 사납다, 아쉽다, 그립다
    ㅅ: |
      낫다: s_irregular
    ㅎ: |
      그렇다, 이렇다, 저렇다, 어떻다, 아무렇다: ae
      누렇다, 퍼렇다, 허옇다, 뿌옇다, 꺼멓다, 벌겋다
    ㄹ: |
      길다, 멀다, 달다, 힘들다, 둥글다, 가늘다, 거칠다, 드물다, 낯설다
    르: |
      다르다, 빠르다, 바르다, 올바르다, 이르다, 게으르다, 배부르다, 서투르다, 가파르다
      푸르다: reo_irregular
    으: |
      나쁘다, 바쁘다, 아프다, 고프다, 배고프다

irregular:
  verb:
    말다: |
      +마/마라/마요 VerbForm=Fin Mood=Imp
    오다: |
      +오너라 VerbForm=Fin Speech=Plain Mood=Imp
    가다: |
      +가거라 VerbForm=Fin Speech=Plain Mood=Imp
    # These shorten their stem before some consonants.
    가지다: |
      +갖고/갖게/갖지/갖도록 VerbForm=Conv
      +갖는 VerbForm=Part Tense=Pres
      +갖는다 VerbForm=Fin Speech=Plain Mood=Ind
    머무르다: |
      +머물고/머물며/머물게 VerbForm=Conv
  adjective:
    아니다: |
      아니에요/아녜요 VerbForm=Fin Tense=Pres Speech=Polite Mood=Ind
      +아니야/아냐 VerbForm=Fin Speech=Intimate Mood=Ind
      +아니라/아니라고/아니라서 VerbForm=Conv
      +아니라면 VerbForm=Conv Mood=Cnd
      +아니라는 VerbForm=Part Mood=Qot
