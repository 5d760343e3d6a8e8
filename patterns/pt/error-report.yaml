language: pt
about: The text says that something failed, could not be done, was not found or is invalid.
spelling: [ascii]
use: [context]

terms:
  error:
    noun: [erro, falha]
  trouble:
    noun: [problema, exceção, conflito, dificuldade, imprevisto]
  failed:
    verb: [falhar, fracassar, expirar, recusar, rejeitar, negar, abortar]
    with: [VerbForm=Part, Mood=Ind Tense=Past Person=3 Number=Sing]
    without: Clitic=Yes
  faulty:
    adjective: [inválido, incorreto, incorrecto, errado, indisponível, inacessível, incompatível, ilegível, inexistente,
                corrompido, danificado, insuficiente, malformado, defeituoso, malsucedido, inalcançável]
  unknown:
    adjective: [desconhecido, inesperado, incompleto, ausente, proibido]
  # What a report denies: não consegui, não pode, não existe.
  works:
    verb: [poder, conseguir, encontrar, achar, localizar, entender, compreender, reconhecer, conhecer, existir,
           corresponder, coincidir, conferir, responder, funcionar, suportar, permitir, aceitar, compilar]
    with: Mood=Ind Tense=Pres,Past Person=1,3
    without: Clitic=Yes
    homographs: keep
  came-about:
    verb: ["*ar", "*ir", "*uir", salvar, aceitar, entregar, fazer]
    with: VerbForm=Part
    except: [provar, comprovar, estudar, afetar, testar, treinar, projetar, usar]
    homographs: keep
  worked:
    verb: [abrir, carregar, iniciar, conectar, chegar, passar, retornar]
    with: Mood=Ind Tense=Past,Pres Person=3
    homographs: keep
    without: Clitic=Yes
  fine:
    adjective: [válido, correto, correcto, disponível, acessível, compatível, possível, permitido, autorizado,
                suportado, reconhecido, encontrado, localizado, aceito, legível, suficiente, igual, capaz]
  set-up:
    adjective: [conectado, configurado, instalado, carregado, associado, registrado, registado, cadastrado]
  not-through:
    adjective: [enviado, entregue, baixado, concluído]
  is:
    phrases: [é, são, está, estão, era, estava, sou, estou, fui, parece, parecem]
  means:
    noun: [permissão, acesso, autorização, espaço, suporte, conexão, ligação, resposta, resultado]
  # What follows não in a report. One term, because match lines that open alike make the regex repeat itself.
  as-it-should:
    phrases: |
      [(me|se|o|a)] (<works>|<worked>)
      (foi|foram) (possível|<came-about>)
      <is> (...3 <fine>|<set-up>|respondendo|funcionando|conseguindo|a (responder|funcionar))
      (tem|tenho|temos|tens|possui|há|houve|oferece) [<word>] <means>
      (<fine>|<not-through>|deu (certo|para)|correu bem|teve (sucesso|êxito))
  found:
    verb: [encontrar, localizar, detectar]
    with: VerbForm=Part
  ran-out:
    verb: [esgotar, exceder, ultrapassar, atingir, perder, interromper]
    with: [VerbForm=Part Number=Sing, "Mood=Ind Tense=Past,Pres Person=3 Number=Sing"]
    without: Clitic=Yes
  resource:
    phrases: [tempo, prazo, limite, cota, quota, conexão, ligação, máximo]
  occurred:
    verb: [ocorrer, haver, surgir, acontecer, encontrar, ter]
    with: Mood=Ind Tense=Past
    without: Clitic=Yes Person=2
  excessive:
    adjective: [longo, curto, grande, comprido, pesado, comum]
  mended:
    verb: [corrigir, resolver, solucionar, consertar, eliminar]
    with: [VerbForm=Part, Mood=Ind Tense=Past Person=1 Number=Sing]
    without: Clitic=Yes
  foreseeing:
    verb: [causar, provocar, gerar, evitar, prevenir, ignorar, reduzir, corrigir, cometer, detectar, relatar, reportar,
           tratar, mostrar, conter]
    with: [VerbForm=Inf Person=3 Number=Sing, Mood=Ind Tense=Fut Person=3, Mood=Imp Person=3 Number=Sing]
    without: Clitic=Yes

match:
  - name: noun
    phrases: |
      <error>
      (<occurred>|há) [(um|uma|algum)] <trouble>
  - name: denied
    phrases: |
      não <as-it-should>
  - name: none-found
    phrases: |
      (nenhum|nenhuma) ...6 (<found>|disponível|corresponde)
  - name: failure
    phrases: |
      (<failed>|<faulty>|falharam|impossível|incapaz de|incorretamente|inesperadamente)
      já (existe|existem|está (em uso|sendo (usado|usada))|foi (usado|usada|utilizado))
      (sem (sucesso|êxito|resposta|permissão)|(correu|saiu) mal|mal (formado|formada|formatado|formatada|sucedido|sucedida))
      ((muito|demasiado) <excessive> (<clause-end>|para|\()|<excessive> demais|(muitas|demasiadas) (tentativas|solicitações))
      ((parou|deixou) de (funcionar|responder)|fora do (ar|intervalo)|(está|estão) (faltando|em falta)|disco [está] cheio)
      (<resource> ...5 <ran-out VerbForm=Part>|<ran-out> (o|a) [<word>] <resource>|conexão caiu|(travou|crashou) <clause-end>)
      (desculpe|desculpa|lamento|lamentamos|sinto muito|infelizmente) [,] ...10 (não|nenhum|nenhuma|mais de (um|uma)|vários|várias)
  - name: unknown
    phrases: |
      <unknown> (<clause-end>|do|da|ao)
  - name: opening
    phrases: |
      <clause-start> (problema (de|ao|com|na|no)|(falta|faltam) (o|a|os|as|um|uma)|sem (conexão|ligação))

unless:
  asked:
    later_in_clause: "?"
    because: O envio falhou? asks; it reports nothing.
  supposed:
    earlier_in_clause: ["(<clause-start>|e|mas|mesmo|verifique|verificar|ver) se", <supposing>, para evitar,
                        <clause-start> (número|lista|taxa|total) de]
    because: Se a conexão falhar, tente de novo is advice.
  instruction:
    earlier_in_clause: <clause-start> <command>
    because: Ocultar links expirados names things to act on.
  quoted-code:
    inside: [code]
    because: A word in code reports nothing.
  empty-field:
    followed_by: ['["] : (null|false|0|nenhum|nenhuma|\[ \]|{ }|" ") (<clause-end>|})']
    because: '"erro": null and Falhas: 0 report success.'
  no-error:
    lines: [noun]
    preceded_by: ["(<never>|sem|zero|0|não) [(há|houve|qualquer|outro|outros|mais)]"]
    because: Sem erros and Não houve falhas report success.
  as-a-topic:
    lines: [noun]
    preceded_by:
      - (de|por|possíveis|eventuais|quaisquer|alguns|seus|nossos|tentativa e)
      - (<foreseeing>|<mended>) [(<determiner>|qualquer)]
    because: Registro de erros, Pode causar erros and Corrigi o erro report no fault.
  mended:
    lines: [noun]
    followed_by: "...4 <mended>"
    because: O erro foi corrigido reports success.
  nothing-wrong:
    lines: [denied]
    followed_by: "[(nenhum|nenhuma|mais|qualquer)] (<error>|<trouble>)"
    because: Não encontrei nenhum erro reports success.
  warning:
    lines: [denied]
    followed_by: ["ser (desfeito|desfeita|revertido|revertida)", desfazer, esperar, negar, deixar]
    because: Isso não pode ser desfeito warns of what is to come.
  relative:
    lines: [denied]
    preceded_by: ["que [você]", ainda]
    because: Aparelhos que não respondem describes some things, and Ainda não foi enviado tells how far things are.
  no-fault-found:
    lines: [none-found]
    in_gap: [<error>, <trouble>, ameaça, vírus, bug]
    because: Nenhum erro encontrado reports success too.
  in-prose:
    lines: [unknown]
    preceded_by: ["(um|uma|num|numa) <word>", como, ser, e, o]
    because: Acordou numa cidade desconhecida is a story, and Comando desconhecido a report.
  did-not-fail:
    lines: [failure]
    preceded_by: ["(não|<never>) [(é|está|foi|de|parece ter)]", "(0|nenhum|nenhuma) [<word>]", quase, praticamente, como,
                  "(pode|podem|poderia) (ser|estar|ter)", seja, estiver, certo (e|ou)]
    because: Não falhou reports success, and Pode estar incorreto is a guess.
