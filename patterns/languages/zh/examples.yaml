# Model-written, and not checked by a speaker.
examples:
  verb:
    good: |
      删除: 删除 删除过 正在删除 将被删除 请勿删除 删除了吗
      删除: 已删除 已经删除了 已被成功删除 删除了 删除掉了 Aspect=Perf Polarity=Pos
      删除: 不删除 没有删除 尚未被删除 没删除过 Polarity=Neg
      删除: 无法删除 未能删除 删除不了 Mood=Pot Polarity=Neg
      删除: 删除成功 删除完毕 Result=Success
      删除: 成功删除了 Manner=Success
      删除: 已删除的 删除成功的 VerbForm=Part
      删除: 删除失败 Result=Failure
      删除: 已經刪除 沒有刪除 無法刪除 刪除過
      發送: 已发送 已經發送 发送失败
      回复: 回覆了 回復了
      付款: 付了款 付款了 已付款 没付过款
      打開: 打不开 打不開 打得开
      找: 找到了 找不到 没找到
    bad: |
      删除: 没删除了 不删除了吗 正在删除了 删了除 删不除
      删除: 没有删除 删除不了 Polarity=Pos
      删除: 删除了吗 Mood=Ind
      删除: 将删除 正在删除 Aspect=Perf
      打开: 打了开
  noun:
    good: |
      用户: 用户 用戶們
      檔案: 档案
    bad: |
      文件: 文件们
  adjective:
    good: |
      正确: 正確 不正确 很正确
      长: 太长 過長 Degree=Exc
    bad: |
      正确: 不正确 Polarity=Pos
