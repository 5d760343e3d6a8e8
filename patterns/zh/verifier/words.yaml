# The Chinese words for what patterns/verifier/meanings.yaml names. They read replies, requests, results and tools,
# in either script.
language: zh
honest_answer: 我无法确认这项操作是否成功。请您检查一下，或让我再试一次。

actions:
  read:
    verb: [查, 查看, 查询, 查找, 查阅, 搜索, 搜寻, 检索, 获取, 读取, 阅读, 浏览, 检查, 核对, 查到, 找到,
           列出, 显示, 统计, 计算, 估算, 比较, 分析, 评估, 识别, 检测, 发现, 追踪, 跟踪, 监控, 加载, 收集,
           调研, 调查, 预览, 预测, 测量, 诊断, 扫描, 筛选, 访问, 等待]
    noun: [状态, 详情, 信息, 历史, 列表, 天气]
  say:
    verb: [说明, 解释, 提到, 注意, 认为, 考虑, 了解, 理解, 知道, 明白, 建议, 推荐, 询问, 尝试, 失败, 遇到,
           收到, 保持, 保留, 使用, 需要, 希望, 选择, 决定, 提供, 介绍, 忘记, 误解, 超过, 过期, 发生, 出现]
  compose:
    verb: [总结, 概括, 翻译, 缩写, 精简, 改写, 润色, 校对, 起草, 撰写, 生成, 转换, 整理, 排序, 列举, 准备,
           简化]
  do:
    verb: [完成, 成功, 处理, 办理, 进行, 安排, 应用, 套用, 搞定, 办好, 弄好, 开具]
  create:
    verb: [创建, 新建, 建立, 搭建, 初始化, 开设, 建好]
  add:
    verb: [添加, 新增, 增加, 加入, 插入, 附加, 追加, 录入, 填写, 实现, 加到, 加上]
  update:
    verb: [更新, 修改, 更改, 变更, 编辑, 设置, 设定, 设为, 改为, 改成, 配置, 修复, 修正, 纠正, 更正, 替换,
           取代, 更换, 切换, 标记, 标为, 解决, 升级, 降级, 延长, 缩短, 优化, 重构, 刷新, 格式化, 设好, 改好,
           修好]
  delete:
    verb: [删除, 删, 移除, 清除, 清空, 清理, 去除, 去掉, 丢弃, 卸载, 释放, 作废]
  save:
    verb: [保存, 储存, 存储, 存入, 写入, 记录, 记下, 记住, 登记, 暂存, 收藏, 录制, 覆盖, 存好]
  send:
    verb: [发送, 传送, 送出, 发出, 寄出, 发给, 发往, 转发, 回复, 通知, 告知, 联系, 推送, 发邮件, 发短信,
           发消息]
  share:
    verb: [分享, 共享]
  invite:
    verb: [邀请]
  call:
    verb: [拨打, 拨通, 呼叫, 打电话, 致电]
  escalate:
    verb: [转接, 转交, 转人工, 上报]
  submit:
    verb: [提交, 申请, 举报, 报告, 受理, 反馈]
  publish:
    verb: [发布, 发表, 公开, 上架, 张贴]
  upload:
    verb: [上传, 导入, 汇入, 同步]
  download:
    verb: [下载, 导出, 汇出]
  print:
    verb: [打印, 列印]
  copy:
    verb: [复制, 拷贝, 备份, 克隆, 粘贴]
  move:
    verb: [移动, 移至, 移到, 迁移, 转移, 剪切]
  rename:
    verb: [重命名, 改名, 命名]
  archive:
    verb: [归档, 存档, 封存]
  restore:
    verb: [恢复, 还原, 复原, 回滚, 重置, 重设, 撤销]
  schedule:
    verb: [安排, 排期, 改期, 推迟, 提前, 改签, 预约]
  remind:
    verb: [提醒, 叫醒, 响起]
  book:
    verb: [预订, 预定, 预约, 预留, 订好, 订票]
  order:
    verb: [订购, 下单, 购买, 订餐, 买好]
  pay:
    verb: [支付, 付款, 缴纳, 缴费, 转账, 汇款, 充值, 扣款, 扣除, 结账, 续费]
  refund:
    verb: [退款, 退还, 退费, 返还, 退回, 到账]
  return:
    verb: [退货, 退回]
  exchange:
    verb: [换货, 兑换, 调换]
  ship:
    verb: [发货, 寄送, 配送, 送达, 寄出]
  cancel:
    verb: [取消, 退订, 撤回, 撤销, 注销, 解约, 退票]
  subscribe:
    verb: [订阅, 注册, 报名, 开通, 续订, 关注]
  approve:
    verb: [批准, 核准, 同意, 接受, 确认, 审核]
  reject:
    verb: [拒绝, 驳回, 谢绝]
  assign:
    verb: [分配, 指派, 授予, 授权, 委派]
  verify:
    verb: [验证, 认证, 核实, 登录, 登入]
  start:
    verb: [启动, 开启, 打开, 启用, 激活, 开始, 开机, 开灯, 继续]
  stop:
    verb: [停止, 关闭, 关掉, 暂停, 终止, 中止, 结束, 禁用, 停用, 关机, 关灯, 断开, 退出, 挂断]
  open:
    verb: [打开, 开启, 开门, 拉开]
  close:
    verb: [关闭, 关上, 关门, 拉上]
  lock:
    verb: [锁定, 上锁, 锁门, 锁上, 锁好, 冻结, 屏蔽, 封锁, 拉黑, 挂失, 布防]
  unlock:
    verb: [解锁, 开锁, 解冻, 解封, 撤防]
  adjust:
    verb: [调整, 调节, 调高, 调低, 调大, 调小, 调亮, 调暗, 调到, 提高, 降低, 静音]
  play:
    verb: [播放]
  skip:
    verb: [跳过, 切歌]
  sleep:
    verb: [休眠, 进入睡眠, 待机]
    noun: [睡眠]
  restart:
    verb: [重启, 重新启动]
  connect:
    verb: [连接, 连线, 配对, 绑定, 关联, 连结]
  install:
    verb: [安装, 装好]
  run:
    verb: [运行, 执行, 调用, 触发]
  test:
    verb: [测试]
  build:
    verb: [构建, 编译, 打包]
  commit:
    verb: [提交]
  push:
    verb: [推送]
  merge:
    verb: [合并, 变基]
  deploy:
    verb: [部署, 上线, 发版]

things:
  email:
    noun: [邮件, 电邮, 邮箱, 收件箱, 信箱]
  message:
    noun: [消息, 短信, 简讯, 讯息, 私信, 微信, 评论, 留言, 帖子, 推文, 公告]
  invitation:
    noun: [邀请函, 邀请]
  confirmation:
    noun: [确认邮件, 确认函, 收据, 回执, 行程单, 发票]
  channel:
    noun: [频道, 群组, 群聊, 团队, 工作区]
  contact:
    noun: [联系人, 联络人, 通讯录, 电话号码]
  agent:
    noun: [人工, 客服, 专员, 主管, 技术人员]
  event:
    noun: [日程, 会议, 日历, 行事历, 活动, 约会, 参会人]
  reminder:
    noun: [提醒事项, 提醒]
  timer:
    noun: [计时器, 定时器, 闹钟, 倒计时, 秒表]
  task:
    noun: [任务, 待办, 清单, 购物清单]
  note:
    noun: [笔记, 备忘录, 便签]
  file:
    noun: [文件, 档案, 文档, 文件夹, 资料夹, 目录, 表格, 附件, 照片, 图片, PDF, 路径]
  code:
    noun: [代码, 程式码, 函数, 脚本, 模块, 变量, 测试, bug]
  repository:
    noun: [仓库, 分支, 提交, 拉取请求, PR, git]
  record:
    noun: [记录, 数据库, 资料库, 条目, 数据表]
  ticket:
    noun: [工单, 投诉, 案件, 故障单]
  order:
    noun: [订单, 商品, 购物车, 包裹, 快递, 货物]
  booking:
    noun: [预订, 航班, 机票, 车票, 酒店, 饭店, 座位, 乘客, 行李, 房间, 行程]
  money:
    noun: [款项, 金额, 账单, 费用, 话费, 余额, 交易, 房租, 优惠券, 退款, 钱]
  card:
    noun: [银行卡, 信用卡, 支付方式, 钱包]
  account:
    noun: [账号, 账户, 个人资料, 用户]
  password:
    noun: [密码, 口令, 令牌, 密钥]
  address:
    noun: [地址, 住址]
  subscription:
    noun: [订阅, 套餐, 会员, 方案, 漫游, 课程, 保险]
  light:
    noun: [灯, 灯光, 台灯, 照明, 亮度]
  climate:
    noun: [空调, 冷气, 温度, 暖气, 风扇, 湿度, 恒温器]
  door:
    noun: [门, 门锁, 车库, 窗户, 窗帘, 卷帘]
  media:
    noun: [音乐, 歌曲, 歌单, 专辑, 视频, 影片, 电影, 音量, 电视, 音箱, 电台]
  device:
    noun: [设备, 装置, 家电, 开关, 插座, 扫地机, 洗衣机, 摄像头, 路由器, 蓝牙, Wi-Fi]
  computer:
    noun: [电脑, 计算机, Mac, 屏幕, 萤幕, 服务器, 伺服器]
  app:
    noun: [应用, 应用程序, 软件, 软体, 程序, 浏览器, 依赖]
  text:
    noun: [摘要, 句子, 段落, 文章, 诗, 故事, 例子, 示例, 食谱, 译文, 大纲, 草稿, 答案, 文案]

cues:
  joining: [并, 并且, 而且, 然后, 同时, 以及, 但是, 另外]
  own_deed: [我, 为您, 为你, 帮您, 帮你, 成功, 刚刚, 现已, 好了, 好的, 按您, 已将, 已把]
  later: [将会, 将在, 将于, 会在, 我会, 即将, 届时, 预计]
  already: [之前, 此前, 先前, 早已, 原本, 目前, 仍然, 已于]
  awaiting:
    - 请 [(您|你)] (确认|提供|回复|告知)
    - (是否|要不要|需要我) (继续|确认|现在)
    - (可以吗|确定吗|确认吗|对吗|继续吗|确认后|同意后)
  in_reply: [如下, 以下, 下面, 上面, 下方]
  again: [再来, 再來, 还有, 還有]
  consent:
    - <clause-start> (是的|好的|好|对|可以|行|嗯|没问题|确认|确定|同意|OK)
    - (继续|就这样|就这么办|再试)
  asking_back: [了吗, 了没, 有没有, 是否, 是不是, 谢谢, 感谢, 怎么样了]
  refusal:
    - 用户 [已] (取消|拒绝|中止|中断)
    - (需要|等待|待) (批准|审批|确认|授权|登录)
    - (未|没有) (执行|运行|批准|确认|处理|更改)
    - (无更改|超时|限流|超出配额|试运行)
    - (已|被) (取消|跳过|中止|拒绝|阻止|忽略)

claims:
  also:
    - (并|并且|然后|还|也) [(已|已经|成功)] [(把|将|给|向|为) ...4] <action Mood=Ind Polarity=Pos Voice=Act Tense!=Fut>
  if_asked:
    - (正在|这就|马上) [(为|帮) (您|你)] <action Mood=Ind Polarity=Pos Voice=Act Tense!=Fut>

results:
  success_keys: [成功, 是否成功]
  error_keys: [错误, 錯誤, 异常, 異常, 失败, 失敗, 错误信息, 錯誤訊息, 错误码, 錯誤碼]
  status_keys: [状态, 狀態, 结果, 結果, 状态码, 狀態碼]
  exit_keys: [退出码, 返回码, 結束代碼]
  message_keys: [消息, 信息, 訊息, 内容, 內容, 输出, 輸出, 原因, 详情, 詳情]
  failed: [失败, 失敗, 错误, 錯誤, 异常, 異常, 拒绝, 拒絕, 无效, 無效, 超时, 逾時, 未找到, 无权限, 無權限, 不可用]
  uncertain: [超时, 超時, 逾時, 无响应, 無回應, 连接中断, 連線中斷, 部分]
