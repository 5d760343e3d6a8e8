language: zh
about: The assistant says that something has been done or is arranged.
use: [actions]

# The regex holds the list of verbs again for each set of words before them, so those are written in the lines.
terms:
  deed:
    verb: [<act>]
    with: Mood=Ind Polarity=Pos Voice=Act VerbForm=Fin
    without: Result=Failure Tense=Fut Aspect=Exp,Prog,Dur Already=Yes Manner=Success
  short-deed:
    verb: [<short-act>]
    homographs: keep
    with: Mood=Ind Polarity=Pos Voice=Act VerbForm=Fin
    without: Result=Failure,Success Tense=Fut Aspect=Exp,Prog,Dur Already=Yes Manner=Success
  # The words that bring in an object, a place or a person before the verb.
  coverb:
    phrases: [为, 帮, 替, 给, 将, 把, 从, 向, 在, 于, 按, 根据, 通过, 对, 与, 和, 由, 以, 被]
  adverb:
    phrases: [成功, 顺利, 自动, 重新, 全部, 永久, 正式, 暂时, 彻底, 同时, 远程]
  speaker:
    phrases: ["(我|我们) [(刚刚|刚才|刚|也|还|又)]", (帮|为|替|给) (你|您), 刚刚]
  timed:
    verb: [提醒, 通知, 叫醒, 响起, 发送, 发货, 送达, 到账, 退回, 退还, 执行, 运行, 启动, 重启, 关闭, 关机, 开启, 打开, 播放, 休眠, 进入睡眠]
    with: Mood=Ind Polarity=Pos Voice=Act Result=None VerbForm=Fin
    without: Aspect=Perf,Exp,Prog,Dur Tense=Fut Manner=Success
  when:
    phrases: ["<number> [个] (秒|分钟|小时|天|工作日) (后|内|之后)", "<number> 点", 届时, 到时, 到时候, 完成后, 结束后]

match:
  - name: already
    phrases: |
      ((已经|已) [<adverb>]|成功 [地]) [<coverb> ...8] [<adverb>] (<deed>|<short-deed Result=Done,Reached>)
      (已经|已) 成功
  # 了 also tells stories and explains, so it needs a speaker, a result, a count, or an edge of its clause.
  - name: spoken
    phrases: |
      <speaker> [(把|将|给|向|在|从) ...5] (<deed Aspect=Perf>|<short-deed Aspect=Perf>)
  - name: result
    phrases: |
      (<deed Result=Success>|<deed Result=Done Aspect=Perf>|<short-deed Result=Done Aspect=Perf>)
      <deed Aspect=Perf Result=None> (<clause-end>|<number> (个|条|项|封|份|张|行|处))
      (操作|任务|请求|全部) 成功 <clause-end>
  - name: terse
    phrases: |
      <clause-start> (<deed Aspect=Perf Result=None>|(成功|完成|搞定) <clause-end>)
  - name: arranged
    phrases: |
      (将|会) [(在|于)] ...2 <when> ...3 <timed>
      <when> [，] [我] (将|会) ...2 <timed>

unless:
  asked:
    later_in_clause: ["?", 吗, 与否, 了没]
    because: 已发送吗 asks; it claims nothing.
  not-yet:
    later_in_clause: ["(后|时|前|的话|数量|次数) <clause-end>", 才能]
    because: 保存成功后 and 已连接时 name a time or a condition.
  supposed:
    earlier_in_clause: [如果, 若, 假如, 一旦, 是否, 确保, 请确认, 请检查, 直至, 直到, 等待, 可能, 也许, 必须, 才能, 没有, 未能, 无法, 不能]
    because: What is supposed, demanded or denied is not claimed.
  denied:
    preceded_by: [没, 未, 不, 没能, 能, 要, 显示, 查看, 标记为]
    because: 未成功发送 is a failure, and 查看已发布页面 only names a kind of page.
  denied-between:
    lines: [already, spoken]
    in_gap: [没, 未, 无法, 不, 尝试]
    because: 已为您尝试删除 does not say that it worked.
  in-the-reply:
    lines: [already, spoken]
    later_in_clause: [如下, 以下, 下面]
    because: What is set out below was done in the reply itself.
  history:
    lines: [already, spoken, result]
    earlier_in_clause: [<number> 年 (代|就|时), 世纪, 当时, 曾经, 您之前, 你之前]
    because: What was done in another age, or earlier by the user, was looked up.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.

true_positives: |
  消息[[已发送]]。
false_positives: |
  消息已发送吗？
