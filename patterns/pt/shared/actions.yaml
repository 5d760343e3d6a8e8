# Where no auxiliary carries the claim (Alarme cancelado), the verb has to: these are things that assistants and apps do.
# Verbs whose participle mostly describes (selecionado, utilizado) or is mostly a noun (chamada) are left out.
lexicon:
  # People often leave out the accent of these two.
  verb:
    concluir: participle=+concluido
    excluir: participle=+excluido
terms:
  # In "o script excluiu", an action of these is seldom history or fiction.
  performed:
    verb: [apagar, arquivar, ativar, atualizar, cancelar, compilar, configurar, copiar, corrigir, desativar,
           desconectar, desinstalar, enviar, excluir, executar, exportar, importar, instalar, mesclar, modificar,
           redefinir, reembolsar, reiniciar, remover, renomear, restaurar, sincronizar]
    with: Mood=Ind Tense=Past Person=3
    without: Clitic=Yes
  acted:
    verb: [<performed>, abaixar, abrir, aceitar, acender, acionar, acrescentar, activar, actualizar, adiar, adicionar,
           agendar, ajustar, alterar, anexar, anotar, anular, aplicar, aprovar, associar, atribuir, aumentar,
           autenticar, baixar, bloquear, carregar, clonar, colar, commitar, compartilhar, completar, concluir, conectar,
           confirmar, converter, criar, definir, deletar, desabilitar, desafixar, desarmar, desarquivar, desassociar,
           desbloquear, descarregar, descartar, desfazer, desligar, desmarcar, despublicar, destrancar, destravar,
           desvincular, diminuir, duplicar, editar, efetuar, eliminar, emparelhar, encaminhar, encerrar, entregar,
           estabelecer, estornar, esvaziar, fechar, finalizar, fixar, gerar, gravar, guardar, habilitar, implantar,
           imprimir, iniciar, inserir, interromper, ligar, limpar, marcar, migrar, mover, mudar, pagar, parar, parear,
           partilhar, pausar, processar, programar, publicar, reagendar, realizar, reativar, recarregar, reconstruir,
           recortar, reduzir, reenviar, registar, registrar, remarcar, renovar, reordenar, repor, reservar, resolver,
           restabelecer, retomar, reverter, revogar, salvar, silenciar, submeter, substituir, suspender, terminar,
           trancar, transferir, travar, validar, verificar, vincular]
    with: VerbForm=Part
    # These are mostly a command and a noun.
    except_forms: [aceite, aceites, parada, paradas]
  successfully:
    phrases: [com (sucesso|êxito)]
