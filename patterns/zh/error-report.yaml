language: zh
about: Something failed, could not be done, was not found or is invalid.

terms:
  arose:
    verb: [发生, 出现, 遇到, 返回, 抛出, 检测到, 出]
    homographs: keep
    with: Mood=Ind Polarity=Pos Voice=Act Result=None
    without: Tense=Fut Aspect=Exp,Dur,Prog
  went-wrong:
    verb: [失败, 出错, 报错, 超时, 逾时, 崩溃]
    with: Mood=Ind Polarity=Pos Voice=Act Result=None
    without: Tense=Fut Aspect=Exp,Dur,Prog
  spoiled:
    verb: [过期, 失效, 损坏, 丢失, 超出, 超过, 用完, 占用, 存在]
    with: Already=Yes Mood=Ind Result=None
    without: Aspect=Exp
  not-reached:
    verb: [找, 查, 搜, 搜索, 查询, 连, 连接, 检测, 收, 获取]
    with: Polarity=Neg Result=Reached Voice=Act Tense=Past Mood=Ind
  out-of-reach:
    verb: [找, 查, 搜, 连, 连接, 打开, 发, 删, 用, 登录, 访问, 加载, 保存, 发送, 启动, 识别, 获取, 读取]
    homographs: keep
    with: Result=Unreached
  wrong:
    adjective: [正确, 合法, 匹配, 一致, 可用, 存在, 兼容, 受支持, 成功, 完整]
    with: Polarity=Neg
  excessive:
    adjective: [长, 短, 大, 多, 频繁]
    with: Degree=Exc

match:
  - name: failed
    phrases: |
      <arose> [(一个|一些|了一个|点)] [(未知|意外|内部|严重|网络|以下)] [的] (错误|异常|故障)
      (出现|遇到|出) [了] [(一些|点|一点)] 问题 <clause-end>
      (被|遭|遭到) 拒绝 <clause-end>
      <spoiled> <clause-end>
  - name: not-done
    phrases: |
      (<not-reached>|<out-of-reach>)
      (无法|未能|没能|没法)
      不支持
      <clause-start> (不能|不允许)
      (没有|无|缺少) ...3 权限
      ((权限|余额|内存) 不足|(未|没有) 成功)
  - name: invalid
    phrases: |
      (<wrong>|无效|非法|有误|无响应|没有响应|未响应|<excessive>|不能为空) [的] <clause-end>
      (无效或|(返回|收到|包含) [了] (无效|非法)|错误的 [(日期|时间)] 格式)
      不是 [一个] (有效|合法|正确)
      <clause-start> (无效|(非法|不正确|不可用|不合法) 的)
  - name: went-wrong
    phrases: |
      <went-wrong> (<clause-end>|\(|<number>)
  - name: heading
    phrases: |
      (错误|异常|错误代码|错误码) (<clause-end>|:|\(|<number>)

unless:
  asked:
    lines: [failed, not-done, invalid, went-wrong]
    later_in_clause: ["?", 吗]
    because: 失败了吗 asks; it reports nothing.
  supposed:
    earlier_in_clause: [如果, 如在, 如遇, 若, 假如, 一旦, 是否, 可能, 否则, 避免, 防止, 以免, 即使, 会导致]
    because: A fault that may come has not come.
  foreseen:
    preceded_by: [将, 会, 就, 容易]
    because: 将无法登录 foretells a fault.
  denied:
    lines: [failed, went-wrong, heading]
    preceded_by: ["(没有|没|未|无|不|零) [(发现|发生|出现|检测到|找到)] [任何]", 修复了, 解决了, 常见, 任何, 所有, 这个]
    because: 未发现错误 is good news, and 修复了错误 is talk about one.
  no-fault:
    lines: [not-done]
    later_in_clause: [错误 <clause-end>, 问题 <clause-end>, 异常 <clause-end>]
    because: That no error was found is good news.
  warning:
    lines: [not-done]
    followed_by: [撤销, 撤消, 复原, 想象, 想像, 否认, 避免, 替代, 保证, 预测, 比拟, 忘记]
    because: 无法撤销 warns of what is to come, and 无法否认 is a figure of speech.
  empty-field:
    lines: [went-wrong, heading]
    followed_by: ['["] [:] (0|null|false|无|\[ \])']
    because: '"错误": null says that nothing went wrong.'

true_positives: |
  文件保存[[失败]]。
false_positives: |
  如果保存失败，请重试。
