# Model-written. Forms of a verb that are nearly always another word, or a part of one.
homographs:
  verb: |
    # Stems of one letter.
    し い き み え で に ね へ 見 出 得 来 居 着 寝 似 煮 経 射 干 観 視 診 看 獲
    # Short commands and contracted forms, which also begin other words.
    しな しろ せよ せぬ いな いろ いよ いれ いり いぬ いず みな みろ みよ みず みれ きな きり きれ こい こぬ こず なれ なりな やれ やり あれ
    出な 見な 見ろ 見よ 来い 得な いて いた いって かけ つけ もち もて おき おけ いき いけ ねり
    # Stems that are nouns, or the first part of a compound.
    話し 思い 考え 動き 違い 作り 通り 通い 周り 回り 限り 終わり 始め 初め 始まり 集まり 決まり 代わり 流れ 調べ 答え 教え 願い 祝い 争い 戦い
    扱い 遊び 喜び 楽しみ 悲しみ 痛み 休み 読み 好み 試み 悩み 望み 歩み 働き 暮らし 暮し 眺め 務め 勤め 助け 感じ 疲れ 別れ 遅れ 晴れ 曇り
    祭り 怒り 誇り 残り 帰り 踊り 釣り 香り 便り 頼り 余り 当たり 辺り 向け 向き 付き 付け 入り 入れ 取り 引き 切り 振り 打ち 押し 立ち 差し 守り 語り
    行い 行き 行け 続き 届け 知らせ 問い 笑い 匂い 支払い 見込み 仕組み 取り組み 組み 並び 及び 例えば たとえば 極めて 初めて 改めて 従って
