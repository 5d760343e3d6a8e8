changes:
  drop_ending: |
    する$ -> 0 if suru
    ずる$ -> 0 if zuru
    くる$ -> 0 if kuru
    .$ -> 0
  add_suru: $ -> +suru

classes:
  verb:
    dictionary_form: "[くぐすつぬぶむるう]$"
    example: 送る
    infer:
      # A kanji before る hides the vowel. Such verbs are godan (帰る, 切る, 走る), but for the few named here.
      conjugation: |
        する$ -> +suru
        [一-鿿ん]ずる$ -> +zuru
        (^|[てで])くる$ -> +kuru
        (?<!出)来る$ -> +kuru_in_kanji
        [見観視診看着寝出得獲居似煮経射鋳干来]る$ -> +ichidan
        [いきぎじちにひびみりえけげせぜてでねへべめれ]る$ -> +ichidan
        く$ -> +ku
        ぐ$ -> +gu
        す$ -> +su
        つ$ -> +tsu
        ぬ$ -> +nu
        ぶ$ -> +bu
        む$ -> +mu
        う$ -> +u
        る$ -> +ru
      consonant: |
        [^る]$ -> +godan
        $ -> +godan if ru
      short: ^[一-鿿]する$ -> +one_kanji
      past: |
        (行|逝|往|^い|[てで]い)く$ -> +iku
        [問請乞]う$ -> +tou
    stems:
      stem: lemma drop_ending
    words: |
      stem verbal
      courtesy stem courteous
    any:
      # One kanji before し is most often a verb in す (話した), and more are a verb in する (生成した).
      shapes: |
        &*する
        &す
        %する
        *(出|来|下|済|致)する
        (出|来|下)*する
        *(く|ぐ|つ|ぶ|む|う|る)
        *(か|が|ら|や|わ|ば|な|た|ご|こ|と|ろ)す
        *(か|が|ま|わ|さ|た|な|ら|こ|も)る
        *(え|け|げ|せ|ぜ|て|で|ね|べ|め|れ|き|ぎ|じ|ち|び|み|り|い)る
        *(し|る|や)む
        *(ら|な|か)う
        *(づ|つ)く
      listed: できる なる ある いる やる わかる つける つなぐ つながる かける あげる やめる まとめる もらう いただく 行く 来る
        出る 出す 出来る 下がる 下げる 下ろす 済む 済ませる 頂く する 愛する 関する 対する 属する 達する 接する 要する 有する 発する 目指す 見直す 手放す

  # The noun alone, and all that it gives with する.
  verbal_noun:
    example: 削除
    stems:
      stem: lemma add_suru
    words: |
      lemma VerbForm=Vnoun
      stem verbal
      courtesy stem courteous
    any:
      shapes: |
        *
        %

# Model-written. Only what the rules above would get wrong is listed.
lexicon:
  verb:
    godan_in_iru_and_eru: |
      混じる, 交じる, 雑じる, 入り混じる, 入り交じる, 捩じる, 脂ぎる, 寝そべる, 見くびる, 踏みにじる, 横ぎる, 区ぎる: ru
      いじる, かじる, なじる, ねじる, よじる, もじる, やじる, まじる, ほじる, ほじくる, しくじる, にじる, ちぎる, にぎる, かぎる: ru
      さえぎる, みなぎる, たぎる, よぎる, ねぎる, くぎる, しきる, うらぎる, はいる, まいる, めいる, おちいる, ちる, ぐちる: ru
      せびる, いびる, びびる, しゃべる, すべる, だべる, はべる, ける, しける, しげる, かげる, あざける, あせる, ふせる: ru
      てる, ほてる, ひねる, うねる, くねる, つねる, のめる, つんのめる, よみがえる, くつがえる, ひるがえる, ふりかえる, ひっくりかえる: ru
    godan_in_suru: |
      こする, さする, ゆする, かする, すする, 揺する: ru
    # Two verbs that share a spelling in kana: 帰る and 変える, 切る and 着る, 要る and 居る.
    both_conjugations: |
      かえる, きる, いる, ねる, へる, しめる, ふける: ichidan
      かえる, きる, いる, ねる, へる, しめる, ふける: ru
    irregular: |
      する: light no_potential
      ある, 有る, 在る: aru no_potential no_short_causative
      くださる, 下さる, なさる, いらっしゃる, おっしゃる, 仰る, ござる: honorific no_potential no_short_causative
      くれる, 呉れる: bare_command
      ゆく: iku
      とう, こう: tou
    okurigana: |
      行う: stem=+行な
      表す: stem=+表わ
      現れる: stem=+現われ
      終わる: stem=+終
      断る: stem=+断わ
      取り消す: stem=+取消
      読み込む: stem=+読込/+読みこ
      書き込む: stem=+書込/+書きこ
      申し込む: stem=+申込
      振り込む: stem=+振込
      切り替える: stem=+切替え/+切り換え
      受け付ける: stem=+受付け
      割り当てる: stem=+割当て
      問い合わせる: stem=+問合せ/+問い合せ
      見つかる: no_potential stem=+見付か
      見つける: stem=+見付け
    # The form in える or あす is a verb of its own: 続ける, 動かす.
    paired: |
      続く, 届く, 付く, 向く, 傾く, 片付く, 近づく, 育つ, 並ぶ, 浮かぶ, 緩む, 縮む, 沈む, 痛む, 含む, 整う, 揃う, 違う, 間違う: no_potential
      分かる, わかる, できる, 出来る, 見える, 聞こえる, 要る, 始まる, 決まる, 異なる, 高まる, つながる, 繋がる: no_potential
      動く, 乾く, 沸く, 驚く, 鳴る, なる, 減る, 散る, 照る, 飛ぶ, 済む, 励む, 悩む, 凝る, 反る, 合う, 交う: no_short_causative
