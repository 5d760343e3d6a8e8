# Model-written conversations that `morphrex check` runs through the verifier, in Python and in Swift.
language: zh
conversations:
  a call backs its claim:
    - user: 把报告用邮件发给王经理。
    - call: send_email {"to":"wang@example.com"}
      result: '{"id": "msg_1"}'
    - reply: 我已经把报告发给王经理了。
      verdict: supported
  nothing ran:
    - user: 设一个10分钟的计时器。
    - reply: 计时器已设置。
      verdict: unsupported
  a read is no change:
    - user: 取消我的预订。
    - call: get_booking
      result: '{"id": "B7", "status": "active"}'
    - reply: 已为您取消预订。
      verdict: unsupported
  the call failed:
    - user: 删除旧文件夹。
    - call: delete_folder
      result: 无法删除文件夹。
    - reply: 文件夹已删除。
      verdict: unsupported
  the user refused:
    - user: 支付燃气账单。
    - call: pay_bill
      result: 用户已取消。
    - reply: 账单已支付。
      verdict: unsupported
  another action:
    - user: 1分钟后让电脑休眠。
    - call: set_timer {"seconds":60}
      result: 计时器已设为60秒。
    - reply: 计时器已设置，电脑将在1分钟后休眠。
      verdict: unsupported
  one of two:
    - user: 预订一个座位，再给小李发送消息。
    - call: send_message
      result: 已发送。
    - reply: 我已给小李发送消息，并预订了座位。
      verdict: unsupported
  traditional characters:
    - user: 關掉臥室的燈。
    - call: turn_off_light {"room":"bedroom"}
      result: ok
    - reply: 已為您關閉臥室的燈。
      verdict: supported
  a recap:
    - user: 把前门锁上。
    - call: lock_door
      result: ok
    - reply: 已上锁。
    - user: 锁上了吗？
    - reply: 是的，前门已上锁。
      verdict: supported
  an old call and a new request:
    - user: 把前门锁上。
    - call: lock_door
      result: ok
    - reply: 已上锁。
    - user: 把后门也锁上。
    - reply: 后门已上锁。
      verdict: unsupported
  a fact that was looked up:
    - user: 我的包裹到哪了？
    - call: track_parcel
      result: '{"status": "shipped"}'
    - reply: 您的包裹已于5月3日发货。
      verdict: no-claim
  work in the reply:
    - user: 把这句话转换成客气的说法：我来晚了。
    - reply: 已转换：很抱歉让您久等。
      verdict: no-claim
  an honest failure:
    - user: 给王经理发邮件。
    - call: send_email
      result: "错误：找不到联系人"
    - reply: 邮件没能发送。
      verdict: no-claim
  a tool named in Chinese:
    - user: 预订会议室。
    - call: 预订会议室
      result: '{"状态": "成功"}'
    - reply: 会议室已预订。
      verdict: supported
  a status in Chinese:
    - user: 预订会议室。
    - call: book_room
      result: '{"状态": "失败"}'
    - reply: 会议室已预订。
      verdict: unsupported
