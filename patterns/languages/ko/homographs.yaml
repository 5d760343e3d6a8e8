# Model-written. Forms of a verb that are nearly always another word.
homographs:
  verb: |
    # Conjunctions, adverbs, determiners and numerals.
    그리고 그러나 그러면 그러므로 그러니까 그런 이런 저런 하지만 따라서 안 한 하나 하자 온 다시 미처 마침
    나 난 날 내 나는 나도 나를 내게 저 전 이를 새 매 단 살 열 쉰 둘 셀
    # Particles, when they are typed apart.
    가 와 보다
    # Nouns, with the particles that a verbal noun takes too.
    이름 이름이 이름을 이름은 이름으로 이름과 이름에 이름도 이름의 이름만
    그림 그림이 그림을 그림은 그림으로 그림과 그림에 그림도 그림의
    남 남이 남을 남의 남과 감 감이 감을 봄 봄이 봄을 봄에 봄의 짐 짐을 잠 잠이 잠을 꿈 꿈이 꿈을 꿈은 춤 춤을
    삶 삶이 삶을 삶은 삶의 삶에 느낌 느낌이 느낌을 느낌은 모임 모임이 모임을 모임에 모음 모음은 도움 도움이 도움을 죽음 죽음을
    잠금 잠금이 잠금을 웃음 웃음을 믿음 믿음을 싸움 싸움을 기름 기름이 기름을 구름 흐름 흐름을 흐름이 바람 바람이 바람을 바람에 걸음 얼음 물음
    가게 가게가 가게를 가게는 가게도 가지 가구 가수 간 산 잔 찬 물 불 달 길 알 팔 돌 줄 말 절 적자 사자
    사고 사기 사진 사지 사면 지구 지면 지진 지도 지수 자기 자게 자수 치자 차기 차도 나라 나기 보도 보수 주기
    주도 해수 대기 대구 대게 대신 내기 내수 내면 내신 가신 자신 추진 추수 하수 한때 세기 세게
