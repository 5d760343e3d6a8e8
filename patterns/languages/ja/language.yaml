format: 1
language: ja
name: Japanese

writing:
  # The main block of kanji keeps the regex short. A rarer one still works in a lemma or a phrase.
  alphabet: ぁ-ゖ ァ-ヺ ー 一-鿿 々
  unspaced: {letters: ぁ-ゖ 一-鿿 々, longest_word: 6, gap_word: 3}
  word_runs: ァ-ヺ ー
  digits: ０-９
  clause_marks: ". , ; : ! ? 、 。 …"
  firm_marks: 、
  quotes: |
    "" “” 「」 『』
  link_endings: jp
  common_words: |
    の に は を が と で も へ や から まで より など ので けど です でした ます ました ません ください する した して され
    ある あり いる いま なる なり ない なかっ でき この その あの これ それ どの どう なに こと もの ため よう また そして しかし
    について として という お願い はい いいえ ありがとう って たい だ た て

flags:
  godan: The stem ends in a consonant. One of the next nine says which; the pack sets it.
  ku: A godan verb in く (書く).
  gu: A godan verb in ぐ (泳ぐ).
  su: A godan verb in す (話す).
  tsu: A godan verb in つ (待つ).
  nu: A godan verb in ぬ (死ぬ).
  bu: A godan verb in ぶ (遊ぶ).
  mu: A godan verb in む (読む).
  ru: A godan verb in る (取る, しゃべる).
  u: A godan verb in う (買う).
  ichidan: The stem ends in a vowel (食べる, 見る).
  suru: する and its compounds.
  one_kanji: One kanji and する, which also has godan forms (愛さない).
  zuru: する is voiced (信ずる, 信じた).
  kuru: くる, written in kana.
  kuru_in_kanji: 来る, whose kanji hides the changes of its vowel.
  iku: The past is in った (行った).
  tou: The past is in うた (問うた).
  aru: There is no form in らない.
  honorific: The form before ます, and the command, end in い (くださいます).
  bare_command: The command is the bare stem (くれ).
  no_potential: There is no potential form, or it is another verb (続く, 続ける).
  no_short_causative: The causative in す is another verb (動く, 動かす).
  light: する alone, which takes no お or ご.
  i_adjective: It inflects in く and かった (高い).
  na_adjective: It takes the copula (静か, きれい).

# No letter of an affix is in a wildcard, so that a stem cannot swallow one.
sounds:
  StemKanji: 一-鿿 々 -御 -出 -来 -下 -済 -致 -頂
wildcards:
  "*": {letters: StemKanji, fewest: 1, most: 4}
  "&": {letters: StemKanji, fewest: 1, most: 1}
  "%": {letters: ァ-ヺ ー, fewest: 1, most: 20}
  "#": {letters: 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 6}
