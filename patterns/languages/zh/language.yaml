format: 1
language: zh
name: Chinese

writing:
  # The main block of characters keeps the regex short. A rarer one still works in a lemma or a phrase.
  alphabet: 一-鿿
  unspaced: {letters: 一-鿿, longest_word: 4, gap_word: 2}
  digits: ０-９
  # The traditional characters of the affixes; traditional.yaml has those of stems and phrases.
  also_written: {经: 經, 没: 沒, 还: 還, 并: 並, 从: 從, 别: 別, 请: 請, 无: 無, 将: 將, 会: 會, 够: 夠, 过: 過, 着: 著, 开: 開,
                 毕: 畢, 败: 敗, 来: 來, 吗: 嗎, 们: 們, 于: 於}
  # 、 parts the items of a list, and so ends no clause.
  clause_marks: ". , ; : ! ? 。 …"
  quotes: |
    "" “” ‘’ 「」 『』
  link_endings: cn tw hk
  common_words: |
    的 了 是 在 我 你 您 他 她 它 们 們 这 這 那 个 個 和 与 與 或 也 都 就 还 還 又 很 不 没 沒 有 已 被 把 将 將 给 給 为 為
    对 對 从 從 到 请 請 吗 嗎 呢 吧 啊 么 麼 能 可以 要 会 會 无法 無法 如果 因为 因為 所以 但是 并 並 于 於 好 帮 幫 该 該 此

flags:
  separable: A verb and its object, which 了 or 过 can part (付款, 付了款).
  resultative: A verb and its result, which 不 or 得 can part (打开, 打不开).
  person: A noun for people, which takes 们.

sounds:
  InAffix: 已 经 經 正 在 被 成 功 地 不 没 沒 有 未 尚 还 還 并 並 从 從 别 別 要 请 請 勿 无 無 法 能 够 夠 可 以 将 將 即 会 會
    的 了 过 過 着 著 得 好 完 掉 到 上 下 出 开 開 住 起 来 來 毕 畢 失 败 敗 吗 嗎 们 們 很 非 常 太 于 於 更 最

wildcards:
  "*": {letters: Letter -InAffix, fewest: 1, most: 2}
  "#": {letters: 0 1 2 3 4 5 6 7 8 9, fewest: 1, most: 6}

terms:
  negation:
    phrases: [不, 不会, 不能, 不要, 没, 没有, 没能, 没法, 未, 未能, 无法, 请勿]
