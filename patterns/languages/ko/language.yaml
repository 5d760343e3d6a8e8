format: 1
language: ko
name: Korean

writing:
  alphabet: 가-힣
  word_runs: Hangul
  clause_marks: ". , ; : ! ? …"
  quotes: |
    "" '' “” ‘’ 「」 『』
  link_endings: kr
  common_words: |
    이 그 저 수 것 및 등 또는 그리고 하지만 그러나 또한 더 안 못 잘 다시 이미 모든 모두 아직 지금 현재 새 다음 이제 먼저
    위해 대한 대해 통해 경우 때 중 후 전 네 예 아니요 제가 저는 있습니다 없습니다 합니다 입니다 했습니다 됩니다 되었습니다
    않습니다 있는 없는 하는 할 한 된 있어요 주세요 줘 좀

# The rules see jamo. A consonant typed as on a keyboard is a syllable's last; its first is the conjoining jamo (ᄂ).
decomposed: {
  ㄴ: ᆫ, ㄷ: ᆮ, ㄹ: ᆯ, ㄻ: ᆱ, ㅁ: ᆷ, ㅂ: ᆸ, ㅅ: ᆺ, ㅆ: ᆻ, ㅎ: ᇂ,
  ㅏ: ᅡ, ㅐ: ᅢ, ㅑ: ᅣ, ㅒ: ᅤ, ㅓ: ᅥ, ㅔ: ᅦ, ㅕ: ᅧ, ㅖ: ᅨ, ㅗ: ᅩ, ㅘ: ᅪ, ㅙ: ᅫ, ㅚ: ᅬ, ㅜ: ᅮ, ㅝ: ᅯ, ㅡ: ᅳ, ㅣ: ᅵ}

sounds:
  Initial: ᄀ-ᄒ
  Vowel: ᅡ-ᅵ
  Final: ᆨ-ᇂ
  Bright: ㅏ ㅑ ㅗ

flags:
  regular: The stem looks irregular, but is not (입다, 따르다).
  d_irregular: ㄷ is ㄹ before a vowel (듣다, 들어).
  b_irregular: ㅂ is 우 before a vowel (눕다, 누워).
  wa: That 우 and 어 give 와 (돕다, 도와).
  s_irregular: ㅅ drops before a vowel (짓다, 지어).
  h_irregular: ㅎ drops before a vowel (파랗다, 파란, 파래).
  reu_irregular: 르 and 어 give ㄹ러 (부르다, 불러).
  reo_irregular: 르 and 어 give 르러 (이르다, 이르러).
  u_irregular: ㅜ drops before 어 (푸다, 퍼).
  ae: The stem and 어 give ㅐ (그러다, 그래).
  uncontracted: The stem's last vowel and 어 stay two syllables (비다, 비어).
  l_stem: Set by the pack. The stem ends in ㄹ, which drops before ㄴ, ㅂ and ㅅ (살다, 삽니다).
  light: Set by the pack. The verb is a noun with 하다 or 되다, so 오다 and 가다 after it are auxiliaries (해왔다).
  bright: The wildcard at the end of a shape takes 아.
  stative: Set by the pack. The word is an adjective, which has no 는다, no command and no proposal.
  existential: Set by the pack. 있다, 없다 and their compounds, which take 는 but no 는다.

lasting_flags: stative existential

wildcards:
  "*": {letters: Letter, fewest: 0, most: 16}
  "%": {letters: Letter, like: "{Bright}(?![ㄹㅆ]){Final}$", fewest: 1, most: 1}
  "&": {letters: Letter, like: "(?<!{Bright})(?![ㄹㅆ]){Final}$", fewest: 1, most: 1}
  "@": {letters: Letter, fewest: 1, most: 24}
  "#": {letters: 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 6}
