# Where no auxiliary carries the claim (Temporizador cancelado), the verb has to: these are things that assistants and
# apps do. Verbs whose participle mostly describes (seleccionado, utilizado) or is mostly a noun (entrada) are left out.
terms:
  acted:
    verb: [abrir, acelerar, aceptar, activar, actualizar, adjuntar, agendar, agregar, ajustar, alternar, anotar, anular,
           añadir, apagar, aplazar, aplicar, aprobar, apuntar, archivar, armar, arreglar, asegurar, asignar, atenuar,
           aumentar, bajar, bloquear, borrar, cambiar, cancelar, cargar, cerrar, clonar, completar, concluir, conectar,
           configurar, confirmar, congelar, copiar, corregir, crear, desactivar, desarmar, desbloquear, descargar,
           descartar, desconectar, deshabilitar, deshacer, desinstalar, despublicar, desvincular, detener, disminuir,
           duplicar, editar, ejecutar, eliminar, emparejar, encender, entregar, enviar, establecer, exportar, fijar,
           finalizar, fusionar, generar, girar, guardar, habilitar, iluminar, importar, incrementar, inicializar,
           iniciar, instalar, levantar, limpiar, marcar, migrar, modificar, mover, pagar, pausar, poner, posponer,
           procesar, programar, publicar, quitar, ralentizar, realizar, reanudar, recargar, recibir, reducir,
           reembolsar, reemplazar, reenviar, registrar, reiniciar, renombrar, reparar, reprogramar, reservar,
           restablecer, restaurar, revertir, silenciar, sincronizar, subir, terminar, transferir, vaciar, verificar,
           vincular]
    with: VerbForm=Part
  successfully:
    phrases: [correctamente, con éxito, exitosamente, exitósamente, satisfactoriamente]
