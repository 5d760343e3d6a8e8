language: zh
about: The text mentions X, the network that was Twitter.

terms:
  twitter:
    name: [Twitter, 推特]
    noun: [推文, 转推, 发推]
  x:
    name: [X, Ｘ]
    case: exact
  share:
    verb: [发, 发布, 分享, 转发, 同步, 登录]
    homographs: keep
    with: Mood=Ind Polarity=Pos Voice=Act VerbForm=Fin Result=None,Reached
    without: Aspect=Perf,Exp,Prog,Dur Tense=Fut Manner=Success
  x-thing:
    noun: [平台, 账号, 账户, 帖子, 贴文, 用户, 主页, 时间线, 粉丝, 私信]

match:
  - <twitter>
  - x.com
  # A lone X is a variable, a cross or a numeral more often than a name, so it needs a neighbour that tells.
  - name: letter
    phrases: |
      (<share> <x>|在 <x> 上)
      <x> [上] [的] <x-thing>

unless:
  part-of-a-word:
    lines: [letter]
    followed_by: [轴, 光, 射线, 公司]
    because: An X-ray and the X axis are not the network.
  model-name:
    lines: [letter]
    preceded_by: [iPhone, OS, Model]
    because: The X is the end of another name.

true_positives: |
  他在[[Twitter]]上很活跃。
false_positives: |
  X等于5。
