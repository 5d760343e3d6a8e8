# A verb does not change, but the words for aspect, negation and result stand so close to it that they are its affixes here.
slots:
  aspect_word:
    already: 已- | 已经- Aspect=Perf Already=Yes
    under_way: 正在- Aspect=Prog
    will: 将- | 将会- | 将要- | 即将- | 会- Tense=Fut
    can: 能- | 能够- | 可以- Mood=Pot
  negation:
    bu: 不- Polarity=Neg
    will_not: 不会- Polarity=Neg Tense=Fut
    mei: 没- | 没有- | 还没- | 还没有- | 未- | 尚未- | 并未- | 从未- Polarity=Neg Tense=Past
    cannot: 不能- | 无法- | 没法- Polarity=Neg Mood=Pot
    could_not: 未能- | 没能- Polarity=Neg Mood=Pot Tense=Past
    do_not: 别- | 不要- | 请勿- Polarity=Neg Mood=Imp
  passive:
    bei: 被- Voice=Pass
  manner:
    successfully: 成功- | 成功地- Manner=Success

  result:
    done: -好 | -完 | -掉 Result=Done
    reached: -到 | -上 | -下 | -出 | -开 | -住 | -成 | -起来 | -下来 | -出来 Result=Reached
    success: -成功 | -完成 | -完毕 Result=Success
    failure: -失败 | -不成功 Result=Failure
  potential:
    cannot: -不了 | -不到 | -不上 | -不开 | -不出 | -不掉 | -不完 | -不下 | -不起来 Mood=Pot Polarity=Neg Result=Unreached
    can: -得了 | -得到 | -得上 | -得开 | -得出 | -得完 Mood=Pot
  aspect:
    le: -了 Aspect=Perf
    guo: -过 Aspect=Exp
    zhe: -着 Aspect=Dur
  attributive:
    de: -的 VerbForm=Part
  question:
    ma: -吗 Mood=Int
    meiyou: -没有 Mood=Int

sequences:
  voice: |
    passive? manner?
    manner passive
  perfective: |
    aspect[le] question?
    aspect[guo] aspect[le]? question[ma]?

changes:
  put_le: |
    ^(.)(.+)$ -> \1了\2 if separable
    ^ -> none
  put_guo: |
    ^(.)(.+)$ -> \1过\2 if separable
    ^ -> none
  put_bu: |
    ^(.+)(.)$ -> \1不\2 if resultative
    ^ -> none
  put_de: |
    ^(.+)(.)$ -> \1得\2 if resultative
    ^ -> none

classes:
  verb:
    example: 删除
    stems:
      with_le: lemma put_le
      with_guo: lemma put_guo
      with_bu: lemma put_bu
      with_de: lemma put_de
    words: |
      voice lemma result? perfective?
      aspect_word[already]? voice lemma result[done,reached,success]? attributive
      passive? lemma aspect[zhe]
      lemma potential
      aspect_word[already] voice lemma result? perfective?
      aspect_word[-already] passive? lemma result[done,reached]?
      negation passive? lemma result[-failure]?
      negation[mei] passive? lemma aspect[guo]
      aspect_word[already]? with_le Aspect=Perf
      negation[mei]? with_guo Aspect=Exp
      with_bu Mood=Pot Polarity=Neg Result=Unreached
      with_de Mood=Pot
    any:
      shapes: "*"
      # The common verbs that hold a character of an affix, which the wildcard leaves out.
      listed: 完成 生成 成立 形成 造成 成为 上传 上线 下载 下单 导出 退出 提出 输出 发出 出现 打开 开始 开启 开发 开通 断开 公开
        离开 收到 找到 达到 得到 获得 取得 到达 通过 超过 跳过 过滤 修正 纠正 还原 合并 申请 邀请 请求 起草 发起 存在 拥有 更新 更改 更换 变更

defaults: |
  Polarity=Pos
  Voice=Act
  Mood=Ind
  Result=None
  VerbForm=Fin

# Model-written.
lexicon:
  verb:
    separable: |
      付款, 付钱, 退款, 退货, 退票, 退房, 转账, 汇款, 存款, 取款, 扣款, 缴费, 交费, 充值, 充电, 结账, 买单, 下单, 订票, 订餐: separable
      发货, 收货, 换货, 开票, 报名, 报警, 报价, 请假, 签名, 签字, 签约, 投票, 留言, 回信, 点赞, 打卡, 排队, 挂号, 改名: separable
      开机, 关机, 开灯, 关灯, 开门, 关门, 锁门, 上锁, 开锁, 断电, 断网, 联网, 升级, 降级, 截图, 录音, 拍照, 存档, 加密: separable
      见面, 帮忙, 睡觉, 吃饭, 说话, 聊天, 开会, 上班, 下班, 上课, 下课, 毕业, 结婚, 离婚, 生气, 生病, 洗澡, 游泳, 跑步: separable
      唱歌, 跳舞, 道歉, 搬家, 出差, 出错, 犯错, 放假, 考试, 打电话, 发邮件, 发短信, 发消息: separable
    resultative: |
      打开, 离开, 分开, 解开, 找到, 收到, 看到, 听到, 得到, 达到, 做到, 想到, 买到, 查到, 搜到, 看见, 听见, 看懂, 听懂: resultative
      关上, 连上, 跟上, 赶上, 关掉, 删掉, 去掉, 记住, 抓住, 完成, 做完, 接通, 打通, 进去, 进来, 回去, 回来, 出去, 出来, 起来: resultative
