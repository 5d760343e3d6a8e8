language: pt
about: A tool's output shows that an action was carried out.
spelling: [ascii]
use: [actions, context]

terms:
  failure:
    phrases: [erro, erros, falha, falhou, impossível, recusado, recusada, negado]

match:
  - <acted>
  - <performed>
  - name: status
    phrases: |
      (<successfully>|(sucesso|feito|pronto|ok) <clause-end>)

unless:
  negated:
    earlier_in_clause: [não, <never>, sem, "0", <failure>]
    because: Não foi enviado and 0 arquivos excluídos report that nothing happened.
  not-yet:
    earlier_in_clause: [se, <supposing>, ser, será, serão, sendo, seja, for]
    because: What will be sent has not been.
  failed-after:
    later_in_clause: [falhou, com (erro|erros|falha), ": (false|não|0)"]
    because: Concluído com erros is no success.
  asked:
    later_in_clause: "?"
    because: A prompt is no result.
