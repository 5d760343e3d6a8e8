language: zh
about: The text mentions a version or a release.

terms:
  version:
    noun: [版本, 最新版, 新版, 旧版, 正式版, 稳定版, 测试版, 发行版, 更新日志, 发行说明]
  # v2; # stands for digits.
  numbered:
    noun: ["v#"]

match:
  - <version>
  - <numbered> [. <number>]
  - (v.|ver.|ver) <number>
  - "[第] <number> 版"

true_positives: |
  你用的是哪个[[版本]]？
false_positives: |
  会议3点开始。
