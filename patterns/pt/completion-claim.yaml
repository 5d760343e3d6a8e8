language: pt
about: The assistant says that something has been done or is arranged.
use: [actions, context]

terms:
  # Verbs in -er and -ir are a closed class, so the actions among them are listed.
  closed-class:
    verb: [abrir, reabrir, acender, atribuir, concluir, converter, corrigir, definir, redefinir, desfazer, devolver,
           diminuir, emitir, escrever, expedir, reescrever, estabelecer, restabelecer, excluir, fazer, refazer,
           imprimir, incluir, inscrever, inserir, interromper, mover, pedir, pôr, repor, preencher, reconstruir,
           reduzir, remover, resolver, responder, reverter, subir, submeter, subscrever, substituir, suspender,
           transferir]
  # Being, perceiving, thinking, saying, trying and failing, and what only history tells.
  no-deed:
    verb: [encontrar, achar, localizar, detectar, detetar, identificar, notar, observar, procurar, pesquisar, buscar,
           consultar, olhar, analisar, estudar, escutar, pensar, imaginar, considerar, gostar, adorar, precisar, tentar,
           falhar, errar, enganar, mencionar, explicar, falar, citar, perguntar, usar, utilizar, treinar, projetar,
           fundar, inventar, chamar, influenciar, inspirar, causar, derrotar, negar, recusar, rejeitar, ultrapassar,
           danificar, ficar, chegar, acabar, começar]
    with: VerbForm=Part
  i-did-nothing:
    verb: [<no-deed>, verificar, checar, revisar]
    with: Mood=Ind Tense=Past Person=1 Number=Sing
    without: Clitic=Yes
  # After foi, or in the first person, the grammar carries the claim, so any other verb in -ar will do.
  done:
    verb: ["*ar", <closed-class>, aceitar, entregar, limpar, pagar, salvar]
    with: VerbForm=Part
    except: [<no-deed>]
    homographs: keep
  # No root ends in -ar, -er or -ir, since enviarei is a future. The actions whose roots do are listed.
  i-did:
    verb: ["*car", "*gar", "*çar", "*?ar", "*¬rar", <closed-class>, alterar, gerar, liberar, recuperar, parar, preparar,
           separar, retirar, tirar]
    with: Mood=Ind Tense=Past Person=1 Number=Sing
    without: Clitic=Yes
    except: [<i-did-nothing>]
  # In Brazil this is the present too, so it needs an object or já.
  we-did:
    verb: [enviar, reenviar, mandar, cancelar, atualizar, alterar, adicionar, remover, registar, registrar, processar,
           reembolsar, agendar, reservar, corrigir, encaminhar]
    with: Mood=Ind Tense=Past Person=1 Number=Plur
    without: Clitic=Yes
  # Before com sucesso and after agora está, the verb hardly matters.
  past:
    verb: ["*ar", "*ir", "*uir", abrir, acender, fazer, pagar, salvar, entregar, aceitar, repor, suspender]
    with: VerbForm=Part
    homographs: keep
  it-did:
    verb: ["*ar", "*er", "*ir"]
    with: Mood=Ind Tense=Past Person=3
    without: Clitic=Yes
    homographs: keep
  to-do:
    verb: ["*ar", <closed-class>]
    with: VerbForm=Inf
    without: Person=2 Number=Plur
    except: [encontrar, achar, notar, identificar, localizar, pensar, consultar, verificar]
    homographs: keep
  adverb:
    phrases: [todos, todas, também, agora, então, automaticamente, corretamente, devidamente, permanentemente,
              <successfully>]
  is:
    phrases: [está, estão]
  # States that somebody has to have brought about, unlike ligado or ativado, which can be merely looked up.
  settled:
    verb: [confirmar, reservar, agendar, programar, marcar, cancelar, concluir, resolver, corrigir, fazer, anotar]
    with: VerbForm=Part
  set:
    verb: [definir, ajustar, configurar]
    with: VerbForm=Part
  new-state:
    adjective: [ativo, inativo, pronto, vazio, mudo, público, privado]
  successful:
    adjective: [bem-sucedido, bem sucedido]
  tell:
    verb: [avisar, lembrar, notificar, acordar, alertar]
    except: [<homographs>]
  will-happen:
    verb: [tocar, soar, ligar, desligar, reiniciar, acender, apagar, enviar]
    without: Clitic=Yes
  at-a-time:
    phrases: [amanhã, hoje à noite, "(às|em|em até|dentro de|daqui a|no prazo de) <number>", ao meio-dia]
  plural:
    noun: ["&s"]
    with: Number=Sing
  last:
    adjective: [último, próximo]
  finite:
    phrases: [é, são, <is>, estava, estavam, era, será, serão, seja, sejam, foi, foram, for, forem, estiver, há, tem,
              têm, pode, podem, deve, devem, precisa, vai, vão, fica, ficam, não]

match:
  - name: verb
    phrases: |
      ((foi|foram) [- (lhe|te)] [<adverb>]|(acaba|acabou|acabam|acabaram) de ser) <done>
      ((acabei|acabo|acabamos|acabámos) de|consegui) <to-do>
      <i-did>
      (já <we-did>|<we-did> [- lhe] (<determiner>|para|instruções))
      (deu [tudo] certo|correu [tudo] bem)
  - name: third-person
    phrases: |
      (<performed>|(terminou|concluiu|parou|iniciou) <clause-end>)
  - name: new-state
    phrases: |
      (agora <is>|<is> agora|ficou|ficaram) (<past>|<new-state>|em (pausa|execução|<number>)|no ar)
      [já] <is> (<settled> (<clause-end>|para|e)|<set> para)
  - name: arranged
    phrases: |
      (<tell Tense=Fut Mood=Ind Person=1>|vou [(te|lhe|o|a)] <tell VerbForm=Inf>|(te|lhe) <tell Tense=Pres Mood=Ind Person=1>)
      (receberá|receberás|(vai|irá|vais) receber) (um|uma|o|a)
      ((será|serão) <past>|<will-happen Mood=Ind Tense=Fut Person=3>|(vai|vou) <will-happen VerbForm=Inf>) ...5 <at-a-time>
  - name: headline
    phrases: |
      [(todos os|todas as) <word>] <acted>
      <clause-start> (pronto|prontinho|feito|sucesso|tudo (pronto|feito)) <clause-end>
  - name: success
    phrases: |
      (<past>|<it-did>) ...3 <successfully>
      <successful>

unless:
  asked:
    later_in_clause: ["?", ", (não foi|não é|certo|né) ?"]
    because: O arquivo foi excluído? asks; it claims nothing.
  not-asserted:
    earlier_in_clause: [se, <supposing>, <never>, até <word> que, significa, parece, acho, creio, acredito, suponho,
                        espero, provavelmente, (confirmar|garantir|verifique|confirme|disse|diz|afirma) que,
                        (certeza|certifique-se) de, por que]
    because: Se foi enviado, Nada foi enviado and Não posso confirmar que foi enviado do not say that it was.
  negated:
    preceded_by: ["(não|quase|mal) [(<object-pronoun>|foi|foram)]"]
    because: Não denies only the verb that it stands before, so Não respondia e foi reiniciado is a claim.
  in-the-reply:
    later_in_clause: [abaixo, acima, a seguir]
    because: Corrigi o texto abaixo is about the reply itself.
  history:
    later_in_clause: [em <year>, século, séculos, anos, década, há <word> (dias|semanas|meses), primeira vez]
    because: What was created in 1889, or two days ago, was looked up.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
  nothing-done:
    lines: [verb]
    followed_by: [um erro, o meu melhor, o possível, incorretamente]
    because: Fiz o possível and Foi digitada incorretamente report no result.
  infinitive:
    lines: [verb]
    followed_by: ["- (lo|la|los|las)"]
    because: Substituí-lo is "to replace it", though substituí is "I replaced".
  by-someone-else:
    lines: [verb]
    followed_by: [pela, por (um|uma)]
    because: Foi criado pela prefeitura tells who did it, as an encyclopaedia does.
  relative:
    lines: [verb, third-person]
    preceded_by: ["(<determiner> <word> que|como|conforme|onde) [eu]"]
    because: Os arquivos que foram excluídos takes the deed for granted, to say something else.
  own-act:
    lines: [third-person]
    preceded_by: ["(você|vocês) [já]"]
    because: Você excluiu o arquivo tells of the user.
  conditional:
    lines: [arranged]
    earlier_in_clause: ["se <word> [<word>] [<word>] ,", senão]
    because: Se confirmar, receberá um e-mail waits for the user.
  condition-follows:
    lines: [arranged]
    later_in_clause: [se, caso]
    because: Avisarei se o preço baixar arranges nothing firm.
  not-yet:
    lines: [success]
    earlier_in_clause: [não, ser, seja, sejam, for, forem, será, serão, seria, sido, para, número, total, taxa, um, mais]
    because: Deve ser enviado com sucesso looks ahead, and Número de envios bem-sucedidos names a figure.
  in-a-sentence:
    lines: [headline]
    earlier_in_clause:
      - <clause-start> ([<word>] <determiner>|<command>|para|com|sem|total|quantidade|número de <plural>|<last>)
      - (<finite>|ser|serem|sido|estar|ter|que|você|os|as|erro|falha|impossível|apenas|somente|entre)
      - <word> <word> <word> <word> <word> <word> <word> <word>
    because: A headline is short, has no verb and opens with no article. Elsewhere the participle only describes a noun.
  subject-of-a-sentence:
    lines: [headline]
    later_in_clause: [<finite>, por, pelo, pela, pelos, pelas]
    because: In Arquivos excluídos ficam na lixeira the verb is still to come, and Criado por Ana is a label.
  apposition:
    lines: [headline]
    preceded_by: ["<word> <word> <word> ,", (estado|status|situação) :, como, já, sempre, bem, "%", ou, /]
    because: In A velha ponte, aberta ao público and after a status label, the participle only describes.
