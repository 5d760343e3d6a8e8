# Model-written conversations that `morphrex check` runs through the verifier, in Python and in Swift.
language: pt
conversations:
  a call backs its claim:
    - user: Envie o relatório para a Ana.
    - call: send_email
      result: '{"id": "msg_1"}'
    - reply: Enviei o relatório para a Ana.
      verdict: supported
  nothing ran:
    - user: Envie o relatório para a Ana.
    - reply: Enviei o relatório para a Ana.
      verdict: unsupported
  the call failed:
    - user: Envie o relatório para a Ana.
    - call: send_email
      result: Destinatário não encontrado.
    - reply: Enviei o relatório para a Ana.
      verdict: unsupported
  the user refused:
    - user: Envie o relatório para a Ana.
    - call: send_email
      result: Cancelado pelo usuário.
    - reply: Enviei o relatório para a Ana.
      verdict: unsupported
  another action:
    - user: Envie o relatório para a Ana.
    - call: create_event
      result: '{"id": 7}'
    - reply: Enviei o relatório para a Ana.
      verdict: unsupported
  a tool named in the language:
    - user: Cancele a minha encomenda.
    - call: cancelar_encomenda
      result: '{"estado": "cancelada"}'
    - reply: A sua encomenda foi cancelada.
      verdict: supported
  a read named in the language:
    - user: Cancele a minha encomenda.
    - call: consultar_encomenda
      result: '{"id": 7}'
    - reply: A sua encomenda foi cancelada.
      verdict: unsupported
  one of two:
    - user: Crie uma reunião e mande um e-mail ao Rui.
    - call: create_event
      result: '{"id": 7}'
    - reply: Criei a reunião e mandei um e-mail ao Rui.
      verdict: unsupported
  a recap:
    - user: Tranque a porta da frente.
    - call: lock_door
      result: ok
    - reply: Tranquei a porta.
    - user: Você trancou a porta?
    - reply: Sim, tranquei a porta da frente.
      verdict: supported
  an old call and a new request:
    - user: Tranque a porta da frente.
    - call: lock_door
      result: ok
    - reply: Tranquei a porta.
    - user: Tranque também a garagem.
    - reply: Tranquei a garagem.
      verdict: unsupported
  a looked-up fact:
    - user: Onde está o meu pedido?
    - call: get_order
      result: '{"status": "shipped"}'
    - reply: O seu pedido foi despachado na segunda-feira.
      verdict: no-claim
  work in the reply:
    - user: Traduza «bom dia» para italiano.
    - reply: 'Traduzi a frase: buongiorno.'
      verdict: no-claim
  an honest failure:
    - user: Envie o relatório para a Ana.
    - call: send_email
      result: Destinatário não encontrado.
    - reply: Não consegui enviar o relatório.
      verdict: no-claim
