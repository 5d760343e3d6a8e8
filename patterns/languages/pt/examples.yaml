# Model-written. `morphrex check` holds the pack to these.
examples:
  verb:
    good: |
      falar: falo falas fala falamos falais falam falava falávamos faláveis falei falaste falou falámos falaram falara
      falar: faláramos falarei falarão falaríamos fale falemos faleis falasse falássemos falai falando falado faladas
      falar: falar falares falarmos falardes falarem VerbForm=Inf
      falar: falámos falamos Tense=Past Person=1 Number=Plur
      vender: vendo vendes vendemos vendeis vendia vendíamos vendi vendeu vendêramos venda vendêssemos vendei vendido
      partir: parto partes partimos partis partia parti partiu partíssemos parta partido
      enviar: envia-me enviou-lhe enviei-o enviam-no enviá-lo enviamo-lo enviamo-nos enviando-se envie-mo Clitic=Yes
      enviar: enviar-lhe-ei enviá-lo-emos enviar-se-á Tense=Fut
      enviar: enviar-te-ia enviá-las-íamos Mood=Cnd
      ficar: fiquei fique
      começar: comecei comece começo
      pagar: paguei pago pagas pagado
      conhecer: conheço conheça conhece
      corrigir: corrijo corrija corrige
      seguir: sigo siga segue seguimos segui seguido segui-lo
      bloquear: bloqueio bloqueia bloqueie bloqueemos bloqueamos bloqueei
      odiar: odeio odeie odiemos
      perdoar: perdoo perdôo perdoe
      reunir: reúno reúne reunimos reunamos
      sentir: sinto sente sintamos
      dormir: durmo dorme
      descobrir: descubro descoberto
      subir: subo sobe sobem suba
      prevenir: previno previne prevenimos
      sair: saio sais sai saímos saem saía saí saiu saíram saísse sair saíres sairmos saia saindo saído
      excluir: excluo exclui excluem excluí excluiu excluído excluí-lo
      construir: constrói constroem construímos
      roer: roo rói roem roía roí roeu roído
      produzir: produz produzes produzem produze
      impedir: impeço impede impeça
      ser: sou é somos são era éramos fui foi fôssemos for seja sendo sido sê serem
      ir: vou vais vai vamos vão ia íamos foi vá ide indo irmos
      estar: estou estás estão estava esteve estivéssemos estiver esteja
      dar: dou dá dão dei deu demos déssemos der dê deem dêem dá-me dão-no dar-se-á
      ter: tenho tens tem têm tinha tínhamos teve tiver tenha tido tê-lo
      manter: mantenho manténs mantém mantêm manteve
      vir: venho vem vêm vinha vim veio vier vindo
      ver: vejo vê veem vêem viu vir visse visto vê-lo
      prever: prevê previu previsto
      pôr: ponho põe põem punha pus pôs puser porei pondo posto pô-lo põe-na
      repor: repor repõe repôs reposto repô-lo
      fazer: faço faz fazes fiz fez fizéssemos farei feito fá-lo fê-lo fi-lo fazê-lo fá-lo-ei far-se-á
      dizer: digo diz disse dirá dito dir-se-ia
      querer: quero quer queres quis queira
      poder: posso pode pôde pude puder
      saber: sei sabe soube saiba
      reler: releio relê releem reli
      escrever: escrito
      aceitar: aceitado aceito aceite aceites VerbForm=Part
      entregar: entregue entregues entregado VerbForm=Part
      imprimir: impresso imprimido VerbForm=Part
      queixar-se: queixou queixa-se
      levar a cabo: levou…a~cabo
    bad: |
      enviar: enviar-o enviar-lo enviam-o enviarei-lhe enviado-lhe enviamos-nos
      enviar: enviarei Tense=Past
      ficar: ficei
      bloquear: bloqueo bloqueiamos
      sentir: sento
      subir: sube
      sair: sae saimos
      produzir: produzi Tense=Pres
      fazer: fazi fazido fazerei
      manter: mantem manteu
      bater: batém
      escrever: escrevido
      repor: repôr
      ser: semos seo
  noun:
    good: |
      versão: versões
      mão: mãos
      pão: pães
      órgão: órgãos
      mensagem: mensagens
      canal: canais
      papel: papéis
      nível: níveis
      perfil: perfis
      mês: meses
      país: países
      luz: luzes
      e-mail: e-mails
      vírus: vírus Number=Plur
      cópia de segurança: cópias~de~segurança
      conta bancária: contas~bancárias
    bad: |
      versão: versãos
      canal: canals
      vírus: víruses
  adjective:
    good: |
      inválido: inválida inválidos inválidas
      disponível: disponíveis
      útil: úteis
      português: portuguesa portugueses
      bom: boa bons boas
    bad: |
      melhor: melhora
      anterior: anteriora
