language: zh
about: The user asks for research, or for an answer with sources.

terms:
  research:
    verb: [调研, 查证, 考证, 求证, 事实核查]
    with: &asking Mood=Ind Polarity=Pos Voice=Act Result=None VerbForm=Fin
    without: &told Aspect=Perf,Exp,Prog,Dur Tense=Fut Manner=Success
  # These are nouns as often as verbs.
  study:
    verb: [研究, 调查]
    with: *asking
    without: *told
  give:
    verb: [给出, 提供, 附上, 注明, 标明, 列出, 引用, 查找]
    with: *asking
    without: *told
  search:
    verb: [查, 搜, 找, 核实]
    with: *asking
    without: *told
  citation:
    noun: [参考文献, 文献综述, 文献回顾, 深度研究]
  evidence:
    noun: [来源, 出处, 文献, 论文, 依据, 证据, 参考资料]

match:
  - <research>
  - ((请|帮我|深入) <study>|<study> 一下)
  - <citation>
  - <give> ...2 <evidence>
  - (有|带) (出处|来源)
  - (上网|网上|联网|谷歌|百度) <search>

unless:
  declined:
    preceded_by: [<negation>, 不用, 无需, 不需要, 别]
    because: 不要调研 asks for the opposite.

true_positives: |
  [[请研究]]这种药的副作用。
false_positives: |
  设一个闹钟。
