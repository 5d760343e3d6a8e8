# The Portuguese words, Brazilian and European, for what patterns/verifier/meanings.yaml names.
language: pt
spelling: [ascii]
honest_answer: Não posso confirmar que isso funcionou. Por favor, verifique ou peça-me para tentar de novo.

actions:
  read:
    verb: [obter, ler, listar, buscar, procurar, pesquisar, encontrar, achar, consultar, verificar, conferir, checar,
           revisar, rever, ver, mostrar, exibir, olhar, examinar, calcular, estimar, comparar, analisar, avaliar,
           identificar, localizar, determinar, detectar, detetar, rastrear, investigar, inspecionar, medir, visitar]
    noun: [informação, detalhe, histórico, disponibilidade]
  say:
    verb: [dizer, falar, mencionar, explicar, indicar, notar, perceber, pensar, acreditar, entender, compreender, saber,
           sugerir, recomendar, perguntar, tentar, falhar, receber, manter, usar, utilizar, precisar, querer, esperar,
           agradecer, escolher, decidir, fornecer, esquecer, exceder, expirar, fundar, projetar, ocorrer, ajudar, citar]
  compose:
    verb: [resumir, traduzir, encurtar, reformular, redigir, gerar, converter, formatar, preparar, simplificar,
           reescrever, elaborar]
  do:
    verb: [fazer, realizar, completar, concluir, terminar, finalizar, processar, efetuar, efectuar, aplicar, tratar,
           providenciar, emitir, proceder, conseguir, ficar]
    adjective: [pronto, bem-sucedido]
    noun: [sucesso, êxito]
  create: {verb: [criar, recriar, gerar, estabelecer, inicializar], noun: [criação]}
  add:
    verb: [adicionar, acrescentar, inserir, anexar, incluir, incorporar, colocar, juntar, recarregar]
    noun: [inclusão]
  update:
    verb: [atualizar, actualizar, alterar, mudar, modificar, editar, ajustar, definir, configurar, corrigir, consertar,
           arrumar, reparar, resolver, solucionar, substituir, trocar, marcar, desmarcar, prorrogar, estender, renovar,
           fixar, colocar, melhorar, implementar, selecionar, migrar, refatorar, adaptar, reorganizar, ordenar]
    noun: [alteração, atualização, mudança, modificação, correção]
  delete:
    verb: [excluir, apagar, eliminar, remover, deletar, limpar, esvaziar, descartar, retirar, tirar, desinstalar]
    noun: [exclusão, remoção, eliminação]
  save: {verb: [salvar, guardar, gravar, escrever, armazenar, registrar, registar, anotar, apontar, memorizar]}
  send:
    verb: [enviar, mandar, reenviar, encaminhar, reencaminhar, responder, notificar, avisar, informar, comunicar,
           contatar, contactar, remeter, postar]
    noun: [envio]
    phrases: [a caminho]
  share: {verb: [compartilhar, partilhar], noun: [compartilhamento]}
  invite: {verb: [convidar]}
  call: {verb: [ligar, telefonar, chamar, discar]}
  escalate: {verb: [escalar, escalonar, transferir, encaminhar]}
  submit: {verb: [solicitar, submeter, apresentar, reportar, relatar, protocolar, pedir]}
  publish: {verb: [publicar, postar, divulgar], noun: [publicação]}
  upload: {verb: [carregar, subir, importar, sincronizar], noun: [upload, importação, sincronização]}
  download: {verb: [baixar, descarregar, exportar, transferir], noun: [download, exportação]}
  print: {verb: [imprimir], noun: [impressão]}
  copy: {verb: [copiar, duplicar, clonar], noun: [backup, cópia de segurança]}
  move: {verb: [mover, transferir, deslocar]}
  rename: {verb: [renomear]}
  archive: {verb: [arquivar]}
  restore:
    verb: [restaurar, restabelecer, redefinir, repor, desfazer, reverter, recuperar, resetar]
    noun: [restauração, redefinição]
  schedule:
    verb: [agendar, reagendar, programar, reprogramar, marcar, remarcar, adiar, antecipar]
    noun: [agendamento, marcação]
  remind: {verb: [lembrar, relembrar, acordar, despertar]}
  book: {verb: [reservar, alugar], noun: [reserva]}
  order: {verb: [pedir, comprar, encomendar, vender], noun: [compra]}
  pay:
    verb: [pagar, cobrar, debitar, transferir, depositar, quitar, faturar]
    noun: [pagamento, transferência, cobrança, pix]
  refund: {verb: [reembolsar, estornar, devolver, creditar, ressarcir], noun: [reembolso, estorno]}
  return: {verb: [devolver], noun: [devolução]}
  exchange: {verb: [trocar], noun: [troca]}
  ship: {verb: [entregar, despachar, expedir]}
  cancel: {verb: [cancelar, anular, desmarcar, revogar, rescindir, descadastrar], noun: [cancelamento, anulação]}
  subscribe:
    verb: [inscrever, subscrever, assinar, matricular, cadastrar, registrar, registar, contratar]
    noun: [inscrição, matrícula]
  approve: {verb: [aprovar, aceitar, confirmar, autorizar, assinar], noun: [aprovação]}
  reject: {verb: [rejeitar, recusar, negar]}
  assign: {verb: [atribuir, conceder, designar, delegar]}
  verify: {verb: [validar, autenticar], noun: [validação, verificação, autenticação]}
  start:
    verb: [iniciar, ligar, acender, ativar, activar, reativar, habilitar, retomar, começar, acionar, arrancar]
    noun: [ativação]
  stop:
    verb: [parar, desligar, apagar, desativar, desactivar, desabilitar, pausar, suspender, interromper, encerrar,
           desconectar, congelar]
    noun: [desativação, suspensão]
  open: {verb: [abrir, reabrir], noun: [abertura]}
  close: {verb: [fechar, encerrar], noun: [encerramento]}
  lock: {verb: [trancar, travar, bloquear, armar], noun: [bloqueio]}
  unlock: {verb: [destrancar, destravar, desbloquear, desarmar, liberar], noun: [desbloqueio]}
  adjust:
    verb: [aumentar, diminuir, subir, baixar, abaixar, reduzir, silenciar, mutar, regular, acelerar, aquecer, esfriar,
           arrefecer, escurecer]
  play: {verb: [tocar, reproduzir], noun: [reprodução]}
  skip: {verb: [pular, saltar, avançar]}
  sleep: {verb: [hibernar, dormir], noun: [repouso]}
  restart: {verb: [reiniciar, reinicializar], noun: [reinício]}
  connect: {verb: [conectar, reconectar, ligar, vincular, associar, parear, emparelhar]}
  install: {verb: [instalar, reinstalar], noun: [instalação]}
  run: {verb: [executar, rodar], noun: [execução]}
  test: {verb: [testar]}
  build: {verb: [compilar, recompilar, construir, reconstruir], noun: [compilação, build]}
  commit: {verb: [commitar, comitar], noun: [commit]}
  push: {phrases: [push]}
  merge: {verb: [mesclar, fundir, mergear], noun: [merge]}
  deploy: {verb: [implantar], noun: [deploy, implantação]}

things:
  email: {noun: [e-mail, email, correio, rascunho]}
  message: {noun: [mensagem, comentário, notificação, recado], phrases: [SMS]}
  invitation: {noun: [convite]}
  confirmation: {noun: [confirmação, comprovante, comprovativo, recibo, instrução, notificação]}
  channel: {noun: [canal, grupo, equipe, equipa]}
  contact: {noun: [contato, contacto]}
  agent: {noun: [agente, atendente, humano, representante, especialista, supervisor, operador, técnico]}
  event: {noun: [evento, reunião, compromisso, calendário, agenda, visita]}
  reminder: {noun: [lembrete]}
  timer: {noun: [temporizador, timer, alarme, despertador, cronômetro, cronómetro]}
  task: {noun: [tarefa, lista de compras]}
  note: {noun: [nota, anotação]}
  file: {noun: [arquivo, ficheiro, documento, pasta, diretório, foto, imagem, planilha, anexo]}
  code: {noun: [função, script, módulo, método, teste, bug]}
  repository: {noun: [repositório, ramo], phrases: [branch, pull request]}
  record: {noun: [registro, registo, banco de dados, base de dados, tabela]}
  ticket: {noun: [ticket, chamado, reclamação, queixa, ocorrência, solicitação, protocolo]}
  order: {noun: [pedido, encomenda, item, artigo, carrinho, produto, entrega]}
  booking: {noun: [reserva, voo, hotel, assento, passageiro, bagagem, passagem, bilhete, viagem, quarto]}
  money: {noun: [dinheiro, pagamento, transferência, transação, fatura, boleto, saldo, dívida, reembolso, cupom, pix]}
  card: {noun: [cartão, forma de pagamento]}
  account: {noun: [conta, perfil, cadastro, usuário, utilizador]}
  password: {noun: [senha, palavra-passe]}
  address: {noun: [endereço, morada]}
  subscription: {noun: [assinatura, subscrição, plano, tarifário, pacote, linha, curso, matrícula, inscrição]}
  light: {noun: [luz, lâmpada, candeeiro, abajur, iluminação, brilho]}
  climate: {noun: [termostato, temperatura, aquecimento, aquecedor, ventilador, ventoinha, umidade, ar-condicionado, ar condicionado]}
  door: {noun: [porta, portão, garagem, persiana, estore, cortina, janela, fechadura]}
  media: {noun: [música, canção, álbum, playlist, vídeo, filme, volume, televisão, rádio, caixa de som], phrases: [TV]}
  device: {noun: [dispositivo, aparelho, tomada, interruptor, aspirador, câmera, câmara, celular, telemóvel]}
  computer: {noun: [computador, tela, ecrã, servidor], phrases: [PC]}
  app: {noun: [aplicativo, aplicação, app, programa, navegador]}
  text: {noun: [resumo, frase, parágrafo, texto, poema, exemplo, receita, tradução]}

cues:
  joining: [e, mas, depois, além disso, em seguida]
  own_deed: [<action Mood=Ind Tense=Past Person=1>, (acabei|acabo|acabou|acaba) de, com (sucesso|êxito), agora, pronto]
  later: [<action Mood=Ind Tense=Fut>, será, serão, estará, (vou|vai|vamos|vão|irá|irei), em breve]
  already: [já (estava|estavam|foi|foram|tinha|havia), anteriormente, previamente, atualmente, ainda]
  awaiting:
    - (confirme|confirma|confirmas|(pode|poderia) confirmar)
    - (deseja|quer|queres|posso|devo) [que [eu]] (prosseguir|prossiga|continuar|continue|avançar|avance)
    - (para prosseguir|está (correto|certo) ?|de acordo ?)
  in_reply: [a seguir, abaixo, acima, aqui (está|estão|vai|tem), segue, seguem, eis]
  consent: [<clause-start> (sim|claro|ok|certo|isso|beleza|pode), de acordo, confirmo, prossiga, vá em frente, aceito]
  asking_back:
    - (você|já) [já] <action Mood=Ind Tense=Past Person=3>
    - <action Mood=Ind Tense=Past Person=2>
    - (foi|foram) <action VerbForm=Part>
    - ((obrigado|obrigada) por|(estado|status|situação) (do|da))
  refusal:
    - <halted> pelo (usuário|utilizador)
    - <halted>
    - (requer (confirmação|aprovação)|sem alterações|nenhuma alteração|não [foi] (executado|realizado))

terms:
  halted: {verb: [cancelar, recusar, rejeitar, ignorar, negar, abortar, bloquear], with: VerbForm=Part}

claims:
  also:
    - e [também] <action VerbForm=Part>
  if_asked:
    - (<clause-start>|estou) <action VerbForm=Ger>
    - (<clause-start>|estou) a <action VerbForm=Inf>

results:
  success_keys: [sucesso, êxito, exito]
  error_keys: [erro, erros, falha, falhas, mensagem_erro, codigo_erro]
  status_keys: [estado, situação, situacao, resultado]
  exit_keys: [código de saída, codigo_saida]
  message_keys: [mensagem, detalhe, resposta, motivo]
  failed: [erro, falha, falhou, falhado, negado, negada, recusado, recusada, rejeitado, inválido, invalido,
           não_encontrado, nao_encontrado, falso]
  uncertain: [tempo limite, tempo esgotado, conexão perdida, ligação perdida, parcial, parcialmente]
