language: zh
about: A tool's output shows that an action was carried out.
use: [actions]

terms:
  deed:
    verb: [<act>]
    with: Mood=Ind Polarity=Pos Voice=Act VerbForm=Fin
    without: Result=Failure Tense=Fut Aspect=Exp,Prog,Dur Already=Yes Manner=Success

match:
  - name: done
    phrases: |
      (已经|已|成功) [(成功|被|(将|把|为|从) ...6)] <deed>
      (<deed Aspect=Perf Result=None>|<deed Result=Success>)
  - name: status
    phrases: |
      (成功|完成|OK) <clause-end>
      退出码 [:] 0 <clause-end>

unless:
  negated:
    preceded_by: [<negation>]
    because: 未成功 reports that nothing happened.
  nothing-done:
    lines: [done]
    later_in_clause: ["0 (个|条|项|行)", "?", 吗]
    because: 删除了0个文件 changed nothing, and a prompt is no result.
  under-an-error:
    preceded_by: ['(错误|失败|用法) ["] : ...4']
    because: What follows "错误：" is the failure, whatever its verb.
  denied-field:
    lines: [status]
    followed_by: ['["] : (false|null|0)']
    because: A field that is false or empty says that it did not happen.

true_positives: |
  消息[[已发送]]
false_positives: |
  消息发送失败
