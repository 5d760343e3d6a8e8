# Words that tell whether a clause asserts anything.
terms:
  never:
    phrases: [nem, nunca, jamais, nada, ninguém, nenhum, nenhuma]
  # Se is also a pronoun, so each guard says where it means "if".
  supposing:
    phrases: [quando, caso, (assim|logo|até|sempre|depois|antes|desde|a menos) que, uma vez, enquanto, talvez]
  object-pronoun:
    phrases: [me, te, se, lhe, lhes, nos, o, a, os, as]
  determiner:
    phrases: [o, a, os, as, um, uma, este, esta, estes, estas, esse, essa, esses, essas, seu, sua, seus, suas]
  # How buttons, instructions and descriptions of settings open.
  command:
    verb: [adicionar, apagar, alterar, ativar, cancelar, comparar, copiar, criar, definir, eliminar, enviar, escolher,
           excluir, exibir, exportar, gerenciar, gerir, ignorar, importar, incluir, limpar, manter, marcar, mostrar,
           ocultar, permanecer, permitir, publicar, recarregar, remover, restaurar, selecionar, usar, utilizar, ver]
    with: [VerbForm=Inf Person=3 Number=Sing, Mood=Imp Number=Sing]
    without: Clitic=Yes
    except: [<homographs>]
