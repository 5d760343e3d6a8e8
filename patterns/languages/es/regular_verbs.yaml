# Model-written. A participle or a preterite does not tell -ir from -er (emitido, vendido).
# Under <any>, the guess prefers these lemmas.
lexicon:
  verb:
    common_in_ir: |
      admitir, asistir, asumir, atribuir, combatir, compartir, construir, consumir, contribuir, cumplir, definir, destruir
      difundir, dirigir, distribuir, emitir, excluir, exhibir, exigir, fundir, incluir, influir, instruir, interrumpir
      omitir, partir, percibir, permitir, persuadir, pulir, reconstruir, redefinir, redirigir, remitir, repartir, restituir
      restringir, resumir, suprimir, surtir, sustituir, transmitir, unir
      despedir, expedir, impedir, medir, pedir, repetir, servir
