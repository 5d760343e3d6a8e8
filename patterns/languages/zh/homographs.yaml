# Model-written. Verbs of one character that, with no word for aspect or negation, are nearly always a part of a longer word.
homographs:
  verb: |
    生 立 作 成 出 行 发 动 定 理 会 学 工 分 合 同 相 对 制 计 教 治 政 产 业 通 经 度 化 代 表 现 实 集 结 解 建 设 运 转 交
    导 领 列 视 属 除 加 关 起 进 过 回 保 护 记 传 收 支 务 选 应 报 提 求 论 言 议 演 试 验 战 备 装 息 服 存 登 显 示 复 联
