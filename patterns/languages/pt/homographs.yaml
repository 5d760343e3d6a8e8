# Model-written. Real verb forms that running text nearly always uses as another word. Those that are often the verb
# too (conta, leva, visto, feito) are not here.
homographs:
  verb: >-
    como para entre sobre cerca segundo nada pelo pela pelas uma una unas cedo tarde fora logo sede vão via vias
    estado estados estada sentido sentidos resultado resultados partido partidos partida partidas pedido pedidos
    mercado dados entrada entradas saída saídas chegada medida medidas comida bebida corrida tomada ida idas vinda
    vista vistas revista revistas posto postos proposta propostas imposto impostos deputado deputados empregados
    passado significado cuidado jornada parada morada ditos
    parte partes casa casas caso casos forma formas causa causas conto contas volta voltas falta faltas mostras
    prova provas marca marcas troca compra compras venda vendas procura busca ajuda pergunta perguntas
    lista listas nota notas taxa taxas luta reforma reformas pesquisa pesquisas visita visitas entrevista amostra
    trabalho jogo uso acordo processo governo começo encontro estudo apoio aumento desejo custo gosto erro
    emprego contrato projeto projecto centro programa programas controle controlo registro registo
    comando ensino peso preço respeito interesse interesses base bases debate combate ataque transporte corte
    livre livro livros presente presentes firme limite limites nome filme filmes regresso retorno atraso avanço
    esforço almoço espera perda demora dúvida cobra prego cumprimento termo termos meta metas rio verão
    pena penas passo passe passos modelo fumo fundo canto campo toque sonho seguro segura certo
    preciso completo completa junto juntas baixo baixa largo vivo viva vivas morto mortos
    deste destes desse desses poderes deveres seres olho olhos sobra escolha tema temas leste levante
