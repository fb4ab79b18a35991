### hanoi-bot in Spanish. Model-written, and not reviewed by native speakers.
### Terms: disco (disk), poste (peg), movimiento (move), torre (tower), posición al azar (scramble), reto diario (daily puzzle), carrera (race), racha (streak), error (slip), meta (goal). Address: tú. One file serves es-ES and es-419.

## Numbers and times

list-separator = {", "}
duration-separator = {", "}
duration-picoseconds = { $amount ->
    [one] { $amount } picosegundo
   *[other] { $amount } picosegundos
  }
duration-nanoseconds = { $amount ->
    [one] { $amount } nanosegundo
   *[other] { $amount } nanosegundos
  }
duration-microseconds = { $amount ->
    [one] { $amount } microsegundo
   *[other] { $amount } microsegundos
  }
duration-milliseconds = { $amount ->
    [one] { $amount } milisegundo
   *[other] { $amount } milisegundos
  }
duration-seconds = { $amount ->
    [one] { $amount } segundo
   *[other] { $amount } segundos
  }
duration-minutes = { $amount ->
    [one] { $amount } minuto
   *[other] { $amount } minutos
  }
duration-hours = { $amount ->
    [one] { $amount } hora
   *[other] { $amount } horas
  }
duration-days = { $amount ->
    [one] { $amount } día
   *[other] { $amount } días
  }
duration-years = { $amount ->
    [one] { $amount } año
    [many] { $amount } de años
   *[other] { $amount } años
  }
duration-many-years = { $amount } de años
duration-power-years = { $amount } años
universe-ages = { $amount ->
    [1] más o menos la edad del universo
    [many] { $amount } de veces la edad del universo
   *[other] { $amount } veces la edad del universo
  }
universe-many-ages = { $amount } de veces la edad del universo
universe-power-ages = { $amount } veces la edad del universo
stopwatch-seconds = { $seconds } s
stopwatch-minutes = { $minutes } min { $seconds } s
stopwatch-hours = { $hours } h { $minutes } min

## Shared phrases

size = { $disks ->
    [one] { $disks } disco
   *[other] { $disks } discos
  }, { $pegs ->
    [one] { $pegs } poste
   *[other] { $pegs } postes
  }{ $rules ->
    [cyclic] , cíclica
    [adjacent] , adyacente
   *[classic] {""}
  }
move-count = { $moves ->
    [one] { $moves } movimiento
    [many] { $moves } de movimientos
   *[other] { $moves } movimientos
  }
disk-move = disco { $disk } { $from } → { $to }
nameless-player = Alguien
play-button = Jugar
daily-start-button = Jugar reto diario

## The rules

rule-no-such-peg = No existe el poste { $peg }.
rule-same-peg = Un movimiento que sale de { $peg } debe terminar en otro poste.
rule-empty-peg = El poste { $peg } está vacío.
rule-larger-on-smaller = El disco { $disk } es mayor que el { $onto }.
rule-stacking = Un disco nunca va sobre otro más pequeño.
rule-cyclic = Reglas cíclicas: un disco solo puede ir A → B, B → C o C → A.
rule-adjacent = Reglas adyacentes: un disco solo puede ir al poste de al lado, nunca entre A y C.
rules-need-three-pegs = `rules:{ $rules }` es solo para tres postes. Quita `pegs` o quita `rules`.

## The board in words

board-moved = El disco { $disk } pasó a { $to }.
board-peg-holds = { $peg } tiene { $disks }.
board-peg-empty = { $peg } está vacío.
board-lifted = Disco { $disk } levantado del poste { $peg }.
board-arrow = Una flecha apunta de { $from } a { $to }.
board-goal = La meta es { $peg }.
board-goal-label = { $peg } meta
sentence-separator = {" "}

## When something goes wrong

error-apology = Lo sentimos, algo falló en el bot. Si vuelve a pasar, dale este ID a quien lo aloja: `{ $id }`.
error-database-down = El bot no puede acceder ahora a sus partidas guardadas. Vuelve a intentarlo en un momento.
error-dead-button = El bot no puede leer este botón. Usa el comando de nuevo o consulta `/hanoi help`.
error-unknown-command = El bot no conoce este comando. Recarga Discord y consulta `/hanoi help`.
error-option-range = `{ $option }` debe ser un número entre { $min } y { $max }.
error-option-choices = `{ $option }` debe ser uno de estos valores: { $choices }.
error-option-length = `{ $option }` debe ser un texto de hasta { $length } caracteres.
error-option-kind = Falta `{ $option }`, o no es del tipo correcto.
error-cannot-attach = { $what ->
    [export] La exportación
    [replay] La repetición
    [picture] La imagen
    [animation] La animación
    [map] El mapa
   *[download] La descarga
  } necesita un archivo, y aquí el bot no tiene el permiso **Adjuntar archivos**. Un moderador puede dárselo.
answered-privately = Respuesta enviada en privado.

## Shared commands and options

option-rules = Qué pasos se permiten: classic (por defecto), cyclic (en ciclo) o adjacent (al poste de al lado)
command-hanoi = La Torre de Hanói: calcula, juega y aprende
option-any-pegs = Número de postes, de 3 a 8 (por defecto, 3)
option-board-pegs = Número de postes, 3 o 4 (por defecto, 3)
option-game-disks = Número de discos, de 3 a 10 (por defecto, 3)
option-lesson-disks = Número de discos, de 1 a 10 (por defecto, 3)
option-pace = Movimientos por segundo (por defecto, 1)
option-privacy = Mostrarte la respuesta solo a ti

## /hanoi check

command-check = Comprueba los movimientos que imprimió tu programa
option-check-disks = Número de discos que resolvió tu programa
option-check-goal = La letra del poste que pide tu ejercicio (por defecto, cualquier otro poste)
option-check-file = La salida en un archivo de texto. Omítelo si prefieres pegarla
check-modal-title = Comprobar { $size }
check-modal-label = Lo que imprimió tu programa
check-modal-description = Hasta { $length } caracteres. Si son más, usa la opción file.
check-modal-placeholder = Mover disco 1 de A a C
check-too-long = Con { $size }, la solución tiene { $moves ->
    [one] { $moves } movimiento
    [many] { $moves } de movimientos
   *[other] { $moves } movimientos
  }, y solo se comprueban listas de hasta { $limit }.
check-choose-smaller = Elige menos discos o más postes.
check-choose-fewer-disks = Elige menos discos.
check-bad-goal = Con { $pegs ->
    [one] { $pegs } poste
   *[other] { $pegs } postes
  }, `goal` debe ser una letra de la B a la { $last }, o `any`. La torre empieza en A.
check-leave-out-goal = Si la tuya empieza en otro poste, quita `goal`.
check-file-too-large = Ese archivo supera el límite de { $mebibytes } MiB. Imprime líneas más cortas, como `A C`, o prueba con menos discos.
check-file-failed = No se pudo descargar el archivo de Discord. Adjúntalo y vuelve a intentarlo.
check-file-stalled = La descarga del archivo desde Discord se detuvo. Adjúntalo y vuelve a intentarlo.
check-cut-off = Lo que pegaste llegó al límite de { $length } caracteres, así que es probable que esté cortado. Guarda la salida y envíala en `file`.

## The verdict on a program's moves

check-verdict-optimal = Solución óptima
check-verdict-best-known = Mejor solución conocida
check-verdict-solved = Resuelto
check-verdict-wrong-peg = Poste equivocado
check-verdict-unfinished = Sin terminar
check-verdict-illegal = Movimiento no válido
check-verdict-crashed = El programa falló
check-verdict-unreadable = No se puede leer esta lista
check-title = { $verdict }: { $size }
check-share-button = Compartir
check-shared = El programa de **{ $name }** hizo { $moves ->
    [one] { $moves } movimiento
    [many] { $moves } de movimientos
   *[other] { $moves } movimientos
  }.
check-fewest = El mínimo es { $moves }.
check-best-known = La mejor solución conocida tiene { $moves }.
check-nothing-shorter = No existe una solución más corta.
check-nothing-shorter-known = No se conoce una solución más corta.
check-solved = La torre queda en { $peg } tras **{ $moves ->
    [one] { $moves } movimiento
    [many] { $moves } de movimientos
   *[other] { $moves } movimientos
  }**.
check-named-peg = { $peg } (“{ $name }”)
check-quoted-name = “{ $name }”
check-other-start = Tu torre empieza en { $start }, no en el primer poste, y se comprobó desde ahí.
check-complete-by-then = Para entonces, la torre ya estaba completa.
check-optimal-under = Esta lista es óptima con otras reglas. Si son las de tu ejercicio, agrega `rules:{ $rules }`.
check-shorter-from = Con las reglas clásicas, hay un camino más corto a partir de la **línea { $line }**.
check-wrong-peg = Tras **{ $moves ->
    [one] { $moves } movimiento
    [many] { $moves } de movimientos
   *[other] { $moves } movimientos
  }**, la torre queda en **{ $peg }**, no en { $goal }.
check-on-spare-peg = Tras **{ $moves ->
    [one] { $moves } movimiento
    [many] { $moves } de movimientos
   *[other] { $moves } movimientos
  }**, la torre queda en **{ $peg }**, que por su nombre no es el destino.
check-meant-that-peg = Si querías ese poste, agrega `goal:{ $letter }`.
check-any-peg-will-do = Si los nombres no importan, agrega `goal:any`.
check-last-line = El último movimiento leído está en la **línea { $line }**:
check-renumbered = (Aquí los discos se numeran desde 1, y en tu lista, desde 0).
check-crashed = Tu programa se detuvo con un error, en la **línea { $line }** de su salida:
check-moves-before-crash = { $moves ->
    [0] Antes no hubo ningún movimiento.
    [one] Antes hubo **{ $moves } movimiento válido**.
    [many] Antes hubo **{ $moves } de movimientos válidos**.
   *[other] Antes hubo **{ $moves } movimientos válidos**.
  }
check-stack-overflow = La recursión no terminó nunca. Revisa el caso base: que exista, que retorne y que cada llamada tenga un disco menos.
check-segfault = Suele ser un desbordamiento de pila, así que revisa primero el caso base. Si no es eso, busca un índice fuera de rango o un puntero no válido.
check-run = La salida contiene { $count ->
    [one] { $count } ejecución
   *[other] { $count } ejecuciones
  }. Se comprobó la { $number }, que empieza en la línea { $line } y coincide con `disks`.
check-reading = Lectura: { $moves ->
    [one] { $moves } movimiento
    [many] { $moves } de movimientos
   *[other] { $moves } movimientos
  }, postes { $pegs }{ $numbering ->
    [from-zero] , discos desde 0
   *[from-one] {""}
  }, { $skipped ->
    [one] { $skipped } línea omitida
    [many] { $skipped } de líneas omitidas
   *[other] { $skipped } líneas omitidas
  }.
check-names-as-letters = { $names } como { $letters }

## The likely bug in the student's program

check-hint-other-size = Esta lista es perfecta para { $disks ->
    [one] { $disks } disco
   *[other] { $disks } discos
  }. Si eso es lo que resolvió tu programa, indica `disks:{ $typed }`.
check-hint-other-pegs = Esta lista es perfecta para { $size }. Si ese es tu ejercicio, indica `disks:{ $disks }` `pegs:{ $pegs }`.
check-hint-larger-disk = Tu lista menciona el disco { $written }, pero la torre solo tiene { $disks ->
    [one] { $disks } disco
   *[other] { $disks } discos
  }.
check-hint-raise-disks = Si la lista es para una torre más alta, aumenta `disks`.
check-hint-disks-from-zero = Tu lista menciona el disco { $written } y cuenta desde 0, lo que da { $disks ->
    [one] { $disks } disco
   *[other] { $disks } discos
  }.
check-hint-numbered-backwards = Aquí el disco 1 es el más pequeño. Puede que tu lista los numere desde el más grande.
check-hint-wrong-numbers = Mirando solo los postes, la solución es correcta, así que lo único que falla son los números de los discos. Revisa qué número imprimes.
check-hint-target-first = Leídos de derecha a izquierda, los movimientos resuelven la torre. Imprime primero el origen de cada movimiento y después su destino.
check-hint-other-start = Se comprobó como si la torre empezara en A. Desde { $peg }, { $moves ->
    [one] { $moves } movimiento sería válido
   *[other] { $moves } movimientos serían válidos
  }: revisa el orden de los postes en tu primera llamada.

## Why a program's output cannot be read

check-at-line = En la **línea { $line }**:
check-print-moves = Imprime cada movimiento con su origen y su destino, como `A -> C`.
check-cause-empty = El texto está vacío.
check-cause-not-text = Esto no es texto plano. Envía lo que imprimió tu programa, guardado como UTF-8.
check-cause-no-moves = Ninguna línea indica un poste de origen y uno de destino.
check-cause-source-code = Esto es código fuente. Ejecuta el programa y envía lo que imprima.
check-cause-drawing = Esto es un dibujo de los postes y no indica ningún movimiento.
check-cause-states = Esto muestra los estados de los postes de una forma que no permite deducir los movimientos.
check-cause-stray-line = Solo esta línea parece un movimiento; todas las demás, no.
check-cause-board-jump = La salida muestra lo que hay en los postes, pero este tablero no está a un movimiento del anterior. Imprime todos los postes después de cada movimiento, siempre en el mismo orden.
check-cause-contents-as-names = Los movimientos muestran el contenido de dos postes donde deberían ir sus nombres. Imprime un nombre para cada poste, como A, B, C.
check-cause-large-pegs = Los postes parecen ser números mayores que 9, que no dejan saber cuál es cuál. Llámalos A, B, C o 1, 2, 3, y busca un valor que se imprima dos veces o al que le falte un espacio.
check-cause-broken-move = Esta línea tiene la forma de los movimientos, pero no indica un origen y un destino.
check-cause-broken-disk = Esta línea tiene la forma de los movimientos, pero hay otra cosa donde debería ir el número del disco.
check-cause-cut-short = El texto termina a mitad de un movimiento.
check-cause-heading-or-move = Esta línea menciona dos postes, pero no como los movimientos: podría ser un encabezado o un movimiento. Quítala o imprímela como las demás.
check-cause-ambiguous-columns = Estos números son ambiguos: podrían ser disco, origen, destino, o bien origen, destino, disco. Imprime una flecha entre los postes, como `1 -> 3`.
check-cause-unknown-peg = “{ $name }” está donde debería ir un poste, pero no encaja con los nombres de los demás.
check-cause-ambiguous-pegs = Los nombres de poste { $names } son ambiguos: admiten más de un orden, y el resultado depende de cuál sea. Llama a los postes A, B, C o 1, 2, 3.
check-cause-other-runs = La salida contiene varias ejecuciones, y ninguna coincide con `disks`. Resuelven torres de estos tamaños: { $sizes }.

## Commands and options: community

command-hanoi-admin = Moderación: oculta a un jugador, reinicia las clasificaciones y exporta los resultados
command-admin-remove = Oculta los resultados pasados y futuros de alguien en este servidor
command-admin-restore = Vuelve a mostrar los resultados ocultos de alguien
command-admin-reset = Reinicia las clasificaciones de este servidor
command-admin-undo = Deshace el último reinicio y conserva las victorias posteriores
command-admin-export = Los resultados de este servidor en un archivo CSV
option-admin-remove-player = De quién ocultar los resultados
option-admin-restore-player = De quién mostrar los resultados
command-forget = Elimina todo lo que el bot tiene guardado sobre ti
command-leaderboard = Quiénes juegan mejor aquí
option-leaderboard-daily = Ver la clasificación del reto de hoy
option-leaderboard-month = Ver la clasificación por puntos de los retos diarios de este mes
command-stats = Récords, estrellas, victorias y racha diaria
option-stats-player = De quién ver las estadísticas (por defecto, las tuyas)

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · histórico
leaderboard-title-week = 🏆 { $size } · esta semana
leaderboard-title-daily = 🏆 Reto diario del { $date }
leaderboard-title-month = 🏆 Puntos de los retos · { $month }
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-month-score = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  } · { $dailies ->
    [one] { $dailies } reto
   *[other] { $dailies } retos
  } · { $time }
leaderboard-your-rank = Tu puesto: **n.º { $rank }** · { $score }
leaderboard-their-rank = Puesto de { $name }: **n.º { $rank }** · { $score }
leaderboard-you-are-absent = Aún no estás en esta clasificación.
leaderboard-you-are-removed = Un moderador ocultó tus resultados aquí.
leaderboard-your-attempt-is-used = Ya usaste tu intento en este reto, así que no puedes entrar en esta clasificación.
leaderboard-empty = Aún no hay nadie en esta clasificación.
leaderboard-empty-over = No hay nadie en esta clasificación.
leaderboard-pages = Página { $page } de { $pages } · { $players ->
    [one] { $players } participante
   *[other] { $players } participantes
  }
leaderboard-about-towers = Partidas individuales desde una torre completa, sin pedir pistas ni deshacer movimientos.
leaderboard-about-week = La semana empieza el lunes a las 00:00 UTC.
leaderboard-about-daily = Un intento por persona. Gana quien hace menos movimientos; si hay empate, quien tarda menos.
leaderboard-about-month = Cada reto da 10 puntos con el mínimo de movimientos, uno menos por cada movimiento de más, y siempre al menos 1. En un empate gana el menor tiempo total. Los meses se cuentan en UTC.
leaderboard-in-dm = Las clasificaciones son de servidores y chats de grupo. Tus récords están en `/hanoi stats`.
leaderboard-variant-too-large = Con `rules:{ $rules }`, las partidas y sus clasificaciones llegan hasta { $most } discos.
leaderboard-menu = Elige una clasificación
leaderboard-previous = Atrás
leaderboard-next = Adelante
leaderboard-all-time = Histórico
leaderboard-this-week = Esta semana
leaderboard-today = Hoy
leaderboard-yesterday = Ayer
leaderboard-last-month = Mes pasado
leaderboard-this-month = Este mes
leaderboard-daily = Reto diario
leaderboard-menu-month = Puntos de los retos diarios
leaderboard-menu-variant = Elige esta para ver los demás tamaños con estas reglas

## Stats

stats-title = Estadísticas
stats-longest-streak = Racha más larga: { $days ->
    [one] { $days } día
   *[other] { $days } días
  }
stats-other-wins = Otras partidas resueltas, como las de posición al azar: { $wins }
stats-no-wins = Aún no hay victorias.
stats-best = Récord: { $moves } mov. { $stars } { $time } · { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
  }
stats-best-unranked = Récord: { $moves } mov. { $stars } { $time } (no clasifica) · { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
  }
stats-about-own = Partidas individuales de todos los servidores y MD.
stats-about-other = Solo partidas individuales jugadas aquí.
stats-other-in-dm = Las estadísticas de otra persona solo se pueden ver en un servidor o un chat de grupo. Quita `player` para ver las tuyas.

## /hanoi forget

forget-question = **¿Eliminar todos tus datos?** Tus partidas, resultados, puestos, puntos, racha, preferencias y nombre se borrarán de todos los servidores y MD. Las partidas cooperativas se conservan para los demás, sin tu nombre. Esto no se puede deshacer.
forget-done = **Tus datos se eliminaron.** Los mensajes ya publicados siguen en Discord.
forget-cancelled = Cancelado. Tus datos siguen como estaban.
forget-confirm-button = Eliminar mis datos
cancel-button = Cancelar

## /hanoi-admin

admin-moderators-only = Esto solo funciona en un servidor, para miembros con el permiso **Gestionar servidor**.
admin-removed = Los resultados pasados y futuros de **{ $name }** quedan ocultos en este servidor. `/hanoi-admin restore` vuelve a mostrarlos.
admin-removed-already = Los resultados pasados y futuros de **{ $name }** ya estaban ocultos en este servidor. `/hanoi-admin restore` vuelve a mostrarlos.
admin-restored = Los resultados de **{ $name }** vuelven a mostrarse.
admin-restored-already = Los resultados de **{ $name }** no estaban ocultos, así que no cambió nada.
admin-reset-question = **¿Reiniciar las clasificaciones de este servidor?** También la del reto diario y la del mes. Los récords personales y las rachas se conservan, y `/hanoi-admin undo` deshace el reinicio.
admin-reset-button = Reiniciar clasificaciones
admin-reset-done = Las clasificaciones empiezan de cero. `/hanoi-admin undo` lo deshace.
admin-reset-stale = Las clasificaciones se reiniciaron o restauraron después de esta pregunta, así que el botón no cambió nada.
admin-reset-cancelled = Cancelado. Las clasificaciones siguen como estaban.
admin-undone = Se deshizo el último reinicio. Las victorias posteriores se conservan.
admin-nothing-to-undo = No hay ningún reinicio que deshacer.
admin-export-whole = { $results ->
    [one] El archivo tiene { $results } resultado de este servidor.
    [many] El archivo tiene { $results } de resultados de este servidor, del más reciente al más antiguo.
   *[other] El archivo tiene { $results } resultados de este servidor, del más reciente al más antiguo.
  }
admin-export-cut = El archivo solo tiene { $results ->
    [one] el resultado más reciente
   *[other] los { $results } resultados más recientes
  } de este servidor: aquí no caben más en un archivo.
admin-export-scope = No incluye los resultados ocultos, las partidas cooperativas ni las que no se ganaron. Sí incluye los resultados anteriores a un reinicio.

## Slow lines and full queues

error-busy = El bot tiene demasiadas animaciones y listas pendientes. Vuelve a intentarlo en un momento.
delivery-over-share = El bot sigue trabajando en tus solicitudes anteriores de este tipo. Vuelve a pedirlo cuando hayan llegado.
delivery-no-turn = El bot estaba tan ocupado que tu turno no llegó a tiempo. Vuelve a intentarlo más tarde.
delivery-stopping = El bot se está apagando o reiniciando y no pudo terminar esto. Vuelve a intentarlo en un minuto.
delivery-not-sent = No se pudo enviar la respuesta: la conexión del bot con Discord es demasiado lenta o se cortó. Vuelve a intentarlo.
delivery-typed-title = Tu texto, para copiarlo y enviarlo de nuevo

## Commands and options: games

command-daily = Un intento en el reto de hoy. El reloj arranca al instante
command-play = Juega con botones, gana estrellas y sube en la clasificación
option-play-start = Una torre completa (por defecto) o una posición al azar
option-play-players = Quién puede mover: tú (por defecto) o cualquiera del canal
command-resume = Vuelve a publicar una partida sin terminar y muestra las demás que tienes
option-resume-board = El tablero como imagen, texto o palabras para lector de pantalla (por defecto, como estaba)
option-daily-day = El reto de hoy (por defecto) o el de ayer, para terminarlo o recuperar tu racha
option-resume-private = Mostrarte el tablero solo a ti (por defecto, como empezó)
option-controls = Un toque por movimiento, o levantar y soltar (por defecto, tu última elección)
option-board = Dibujo, texto o palabras para lector de pantalla (por defecto, tu última elección)

## A game's board

game-title = { $puzzle ->
    [daily] Reto diario del { $date }
    [race] Carrera: { $size }
    [scramble] Posición al azar: { $size }
   *[tower] Torre de Hanói: { $size }
  }
game-score = **Movimientos: { $moves }** · Mínimo: { $fewest }
game-score-practice = **Mov.: { $moves }** · Mínimo: { $fewest } · Práctica
game-played-by = Partida de { $names }
game-stars = { $stars } de 3 estrellas
game-counts-until = Fin del plazo: { $when }
game-counts-late = Empezaste tarde, así que solo cuenta para tu racha. Fin del plazo: { $when }
status-co-op = Cooperativa: todos pueden mover.
status-last-mover = Coop. Movió { $name }
status-goal = Lleva todos los discos al poste { $peg }.
status-counted = Un solo intento. El reloj corre.
status-one-click = Disco pequeño sobre disco grande.
status-pick-and-place = Pulsa un poste y levanta su disco.
status-cyclic = Solo A → B, B → C y C → A.
status-adjacent = Solo al poste vecino: A ⇄ B ⇄ C.
status-forbidden-cyclic = **Las reglas cíclicas lo prohíben.**
status-forbidden-adjacent = **Las reglas adyacentes lo prohíben.**
status-wrong-peg = **La torre está en { $peg }, no en la meta.**
status-holding = **Levantaste el disco { $disk } de { $peg }.**
status-put-down = Pulsa un poste para soltarlo.
status-not-on-smaller = No puede ir sobre uno más pequeño.
status-try-another = Prueba con otro poste.
status-hint = 💡 **Pista: { $move }**
status-to-go = { $moves ->
    [one] Falta { $moves } movimiento
   *[other] Faltan { $moves } movimientos
  }
status-confirm = **Confirma: pulsa { $button } otra vez.**
status-confirm-help = Con ayuda, no clasificas.
status-confirm-restart = Perderás tus movimientos.
status-confirm-give-up = La partida acabará para siempre.
status-confirm-attempt = Gastarás tu único intento.

## For a screen reader

words-hint = Pista: mueve el disco { $disk } de { $from } a { $to }.
words-to-go = { $moves ->
    [one] Falta { $moves } movimiento.
   *[other] Faltan { $moves } movimientos.
  }
words-illegal = No se movió nada.
words-undone = Deshecho: el disco { $disk } vuelve a { $peg }.
words-put-back = Devolviste el disco { $disk } a { $peg }.
words-restarted = La partida empieza de cero.

## The buttons under a board

control-undo = Anular
control-hint = Pista
control-restart = De cero
control-give-up = Desisto
control-text = Texto
control-picture = Dibujo

## A game that is over

finish-solved = **¡Resuelto!** { $stars }
finish-given-up = **Partida abandonada.**
finish-time = Tiempo: { $time }
finish-credit = { $name } ({ $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
  })
game-played-by-many = Partida de { $names } y { $others } más
finish-personal-best = 🏅 ¡Nuevo récord personal!
finish-rank = 🏆 N.º { $rank } en este { $place ->
    [chat] chat
   *[server] servidor
  }, n.º { $weekRank } esta semana
finish-same-rank = 🏆 Sigues siendo n.º { $rank } en este { $place ->
    [chat] chat
   *[server] servidor
  }, n.º { $weekRank } esta semana
finish-daily-rank = 🏆 N.º { $rank } en este { $place ->
    [chat] chat
   *[server] servidor
  }
finish-points = 🎯 { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  } para el mes
finish-streak = 🔥 Racha: { $days ->
    [one] { $days } día
   *[other] { $days } días
  }
finish-unranked-practice = Las partidas de práctica no entran en la clasificación.
finish-unranked-co-op = Las partidas cooperativas no entran en la clasificación.
finish-unranked-scramble = Las posiciones al azar no entran en la clasificación, porque no hay dos iguales.
finish-unranked-late = Este reto se empezó con retraso, así que no entra en la clasificación ni da puntos.
finish-unranked-dm = En este MD no hay clasificación: para eso, juega en un servidor o un grupo.
finish-unranked-daily-dm = En este MD no hay clasificación. Usa `/hanoi daily` en un servidor o un grupo para registrar allí tu resultado.
finish-unranked-moderated = Aquí no cuenta: un moderador te quitó de las clasificaciones o las reinició.
finish-yesterday = El reto de ayer todavía cuenta para tu racha.
finish-next-daily = Próximo reto { $when }.
finish-again-button = Jugar de nuevo
finish-more-button = Un disco más
finish-review-button = Análisis
finish-share-button = Compartir
finish-leaderboard-button = Clasificación
daily-today-button = Jugar reto de hoy
daily-yesterday-button = Reto de ayer
daily-resume-button = Continuar el reto

## The review of a game

review-title = Análisis: { $puzzle ->
    [daily] reto diario del { $date }
   *[other] { $size }
  }
review-replay-title = Repetición: { $puzzle ->
    [daily] reto diario del { $date }
   *[other] { $size }
  }
review-no-moves = No hubo ningún movimiento, así que no hay nada que analizar.
review-flawless = Movimientos que acercaron a la meta: **{ $moves } de { $moves }**. ¡Ni un solo error!
review-slip = **Error { $index } de { $slips }: movimiento { $number }, { $move }**
review-better = Mejor: **{ $move }**
review-move-in-words = disco { $disk } de { $from } a { $to }
review-before-slip = Así estaba el tablero antes del error.
review-previous-button = Atrás
review-next-button = Adelante
review-replay-button = Repetición
review-map-button = Mapa

## The card that Share posts

share-solved = **{ $name }** lo resolvió { $stars }
share-solved-co-op = **{ $name }** lo resolvió en modo cooperativo { $stars }
share-legend = { $good ->
    [one] { $good } bueno
   *[other] { $good } buenos
  } (azul), { $wasted ->
    [one] { $wasted } desperdiciado
   *[other] { $wasted } desperdiciados
  } (naranja)
share-legend-extra = { $good ->
    [one] { $good } bueno
   *[other] { $good } buenos
  } (azul), { $wasted ->
    [one] { $wasted } desperdiciado (naranja), que costó
   *[other] { $wasted } desperdiciados (naranja), que costaron
  } { $extra ->
    [one] { $extra } movimiento
   *[other] { $extra } movimientos
  } de más
share-slips = { $slips ->
    [1] Desperdiciado: movimiento { $numbers }
   *[other] Desperdiciados: movimientos { $numbers }
  }

## Private answers about games

notice-not-your-game = Esta partida es de otra persona, pero puedes empezar la tuya.
notice-starter-only = Solo quien inició esta partida puede empezarla de cero o rendirse.
notice-not-your-move = Solo quien inició la partida o hizo el último movimiento puede deshacerlo.
notice-over = Esta partida ya terminó.
notice-nothing-to-undo = No hay ningún movimiento que deshacer.
notice-not-in-attempt = Un intento que cuenta no tiene los botones “Pista”, “Anular” ni “De cero”.
notice-too-many-moves = Esta partida llegó al límite de { $most } movimientos. Ríndete o empieza de cero.
notice-gone = Esta partida ya no está guardada: nadie movió en 7 días o se eliminaron sus datos. Puedes empezar otra.
notice-too-many-games = El límite es de { $most } partidas nuevas por minuto. Puedes empezar otra { $when } o continuar la última: `/hanoi resume`.
notice-private-co-op = Nadie más puede ver una partida privada. Quita `private` o quita `players:anyone`.
notice-forced-private-co-op = Aquí Discord te muestra las respuestas del bot solo a ti, así que nadie podría unirse. Para jugar en cooperativo, un moderador puede agregar el bot a este servidor o permitir **Usar aplicaciones externas**.
notice-co-op-in-dm = En este MD no hay nadie más con quien jugar. Empieza una partida cooperativa en un servidor o un MD de grupo, o quita `players:anyone`.
notice-forced-private-share = Aquí Discord te muestra las respuestas del bot solo a ti, así que no se puede publicar una tarjeta.
notice-already-shared = Ya compartiste esta partida aquí.
notice-too-many-disks = Con `rules:{ $rules }`, una partida tiene como máximo { $most } discos.
notice-daily-open = Tu intento en el reto diario del { $date } sigue abierto, así que tienes desactivadas las respuestas para cuatro postes. Volverán cuando lo termines o te rindas.
notice-lapsed = Se acabó el plazo en el que contaba este intento. Continúa como práctica.
notice-closed = El reto diario del { $date } ya no cuenta. Puedes practicarlo o jugar el de hoy.
notice-spent-yesterday = Usaste tu intento en el reto de ayer antes de que se eliminaran tus datos. Puedes practicarlo o jugar el de hoy.
notice-spent = Usaste el intento de hoy antes de que se eliminaran tus datos. Puedes practicar este reto, y el próximo llega { $when }.
resume-nothing-here = No tienes partidas sin terminar en este servidor. Para el reto diario, usa `/hanoi daily`.
resume-nothing-in-dm = No tienes partidas sin terminar en este MD. Para el reto diario, usa `/hanoi daily`.
resume-others = { $games ->
    [1] Tienes otra partida sin terminar.
   *[other] Tienes otras partidas sin terminar.
  }
resume-placeholder = Elige qué partida continuar
resume-option = { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
  } · { $date }
resume-option-co-op = Cooperativa · { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
  } · { $date }
resume-over = Esa partida terminó o ya no está guardada. `/hanoi resume` muestra las que quedan.

## Commands and options: lessons

command-count = El mínimo de movimientos, cuánto tardan y la mejor división
option-count-disks = Número de discos, de 1 a { NUMBER(1000) }
command-explain = Recorre la recursión paso a paso, con su pila de llamadas
command-help = Reglas, estrategias, la leyenda, las variantes y los comandos
command-moves = Recorre la solución por páginas, por larga que sea
option-moves-disks = Número de discos, de 1 a 200
option-moves-move = Abrir en este movimiento, como { NUMBER(1000) } o 2^63 o 50% o último
command-solve = El camino más corto desde cualquier posición
option-solve-position = Cada poste de abajo arriba, como A: 3 2; B: -; C: 1
option-solve-goal = Un poste o una posición (por defecto, el último poste)
command-watch = Mira la solución en una animación

## /hanoi count

count-title = Mínimo de movimientos: { $size }
count-best-known = Es el mejor resultado conocido: con más de cuatro postes no hay nada demostrado.
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }, { $ages }
count-formula-split = Fórmula: `{ $count }` es el mínimo, entre todos los k, de `{ $sum }`
count-no-split = Con un solo disco no hay nada que dividir.
count-split-one = Mejor división: **k = { $most }**.
count-split-two = Mejor división: **k = { $least } o { $most }**.
count-split-range = Mejor división: **k de { $least } a { $most }**.
count-first-move = Primer movimiento: **{ $move }**
count-odd-even = El disco 1 sale hacia la meta si el número de discos es impar, y hacia el poste auxiliar si es par.
count-with-pegs = Con { $pegs } postes
count-pace = Tiempos calculados a { $pace ->
    [one] { $pace } movimiento
    [many] { $pace } de movimientos
   *[other] { $pace } movimientos
  } por segundo.
count-to-b = Hasta B en vez de C
count-with-classic-rules = Con las reglas clásicas
count-moves-limit = “Ver movimientos” admite hasta { $most } discos.
count-moves-button = Ver movimientos
count-why-button = ¿Por qué?

## The answer to Why?

why-title = De dónde sale este número: { $size }
why-rules-classic = Sea T(n) el mínimo de movimientos para n discos. Antes de que el disco más grande pueda ir de A a C, todos los demás tienen que estar en B. Después tienen que volver a ponerse encima. Es decir, dos veces una torre más pequeña, con un movimiento en medio:
why-rules-cyclic = Sea T(n) el mínimo de movimientos para que n discos avancen dos postes, como de A a C, y B(n) para que avancen uno, como de A a B. Para llegar a C, el disco más grande da dos pasos, así que la torre más pequeña va a C, sigue hasta A y va de nuevo a C. Para llegar a B da un solo paso, mientras la torre más pequeña espera en C:
why-rules-adjacent = Sea T(n) el mínimo de movimientos para llevar n discos de A a C, y B(n), de A a B. Para llegar a C, el disco más grande da dos pasos, así que la torre más pequeña va a C, vuelve a A y va de nuevo a C. Para llegar a B da un solo paso, mientras la torre más pequeña espera en C:
why-growth-classic = Partiendo de T(0) = 0, se obtiene 2^n − 1. Cada disco duplica el trabajo.
why-growth-cyclic = Sin discos, ambos valen 0. En una torre alta, cada disco multiplica el trabajo por 1 + √3, aproximadamente { NUMBER(2.73) }.
why-growth-adjacent = Partiendo de T(0) = 0, se obtiene 3^n − 1, y B(n) es la mitad. La solución pasa por todas las posiciones.
why-split = Sea T(p,n) el número de movimientos para n discos en p postes. Aparta los k discos de arriba en un poste auxiliar, usando los { $pegs } postes. Lleva los demás con los { $fewerPegs } postes que quedan y vuelve a poner los k encima. Prueba cada k y quédate con el que cueste menos.
why-proved = Es el método de Frame–Stewart. En 2014, Thierry Bousch demostró que con cuatro postes no hay nada más corto.
why-conjectured = Es el método de Frame–Stewart. No se conoce un camino más corto, pero con más de cuatro postes no está demostrado que no exista.
why-this-size = Con n = { $disks }
why-splits-heading = Cuánto cuestan otras divisiones
why-split-best = **k = { $k }: { $sum } = { $moves }** (la mejor)
why-split-worse = k = { $k }: { $sum } = { $moves } ({ $extra } más)
why-splits-tie = Cualquier k de { $least } a { $most } es igual de bueno.
why-table-heading = Torres pequeñas

## Pages of moves

list-title = Solución: { $size }
list-title-best-known = Solución: { $size } (la mejor conocida)
list-heading = Movimientos { $first }–{ $last } de { $total }
list-marked = El movimiento { $number } lleva la marca { $mark }
list-sentence = Movimiento { $number }: disco { $disk } de { $from } a { $to }.
list-sentence-marked = Movimiento { $number }, el que pediste: disco { $disk } de { $from } a { $to }.
list-download-limit = “Descargar” admite listas de hasta { $most } movimientos.
list-download-button = Descargar
list-file-title = Torre de Hanói: { $size }, { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
  }
pager-first = Inicio
pager-previous = Atrás
pager-next = Adelante
pager-last = Final
pager-jump = Ir a…
jump-title = Ir a un movimiento
jump-label = Movimiento
jump-words-first = primero, primera, primer, inicio, principio
jump-words-last = último, última, final, fin
jump-words-move = movimiento, mov, jugada, paso
jump-half = 50%
jump-description = Un número, una potencia, un porcentaje o “{ $last }”.
jump-placeholder = { $number } o { $power } o { $percentage } o { $last }
jump-no-such-move = “{ $typed }” no es un movimiento de esta solución. Escribe un número del 1 al { $total }, una potencia como `{ $power }`, un porcentaje como `{ $percentage }` o la palabra `{ $last }`.

## /hanoi solve

solve-start = Inicio: { $position }
solve-goal = Meta: { $position }
solve-fewest = Mínimo: { $moves }
solve-already = Esta posición ya es la meta.
solve-contested = Solo tú ves esto, porque aún hay gente compitiendo con esta posición.
solve-open-button = Solución
solve-play-button = Jugar desde aquí
position-unusable = **El valor de `position` no es válido.** { $cause }
position-goal-unusable = **El valor de `goal` no es válido.** { $cause }
position-how = Escribe cada poste de abajo arriba, como en `A: 3 2; B: -; C: 1`.
position-goal-how = La meta también puede ser solo un poste, como `B`, `2` o `middle`.
position-no-disks = No menciona ningún disco.
position-unexpected = Aquí “{ $text }” no es un poste, un disco ni un separador.
position-pegs-unclear = No deja claro qué discos hay en cada uno de los tres o cuatro postes.
position-too-many-pegs = Solo se pueden resolver posiciones de tres o cuatro postes, de A a D.
position-repeated-peg = Menciona dos veces el poste { $peg }.
position-no-such-disk = No existe el disco { $text } (en el poste { $peg }): los discos se numeran del 1 al { $most } como máximo.
position-disk-twice-on-peg = Tiene el disco { $disk } dos veces en el poste { $peg }.
position-disk-on-two-pegs = Tiene el disco { $disk } dos veces: en el poste { $peg } y en el { $otherPeg }.
position-missing-disk = Falta el disco { $disk }, aunque el disco { $largest } está en el poste { $peg }.
position-larger-on-smaller = En el poste { $peg }, el disco { $disk } está sobre el { $onto }, que es más pequeño.
position-too-many-disks = Tiene { $disks } discos, y el límite con { $pegs } postes es { $most }.
position-extra-disk = Tiene el disco { $disk } en el poste { $peg }, y en la posición no existe ese disco.
position-absent-disk = Falta el disco { $disk }, que en la posición está en el poste { $peg }.
position-variant-goal-not-tower = Con `rules:{ $rules }`, la meta debe ser una torre: todos los discos en un mismo poste.
position-goal-no-such-peg = “{ $name }” no es un poste de esta posición: van de A a { $lastLetter }, o de { $firstNumber } a { $lastNumber }.
position-needs-three-pegs = Tiene un cuarto poste, y `rules:{ $rules }` es solo para tres postes.

## /hanoi explain

explain-title = La recursión: { $size }
explain-heading = Movimiento { $number } de { $total }: { $move }
explain-single-disk = Un solo disco no necesita recursión: va directo a la meta.
explain-steps-aside = Para que { $count ->
    [1] el disco { $largest } llegue
   *[other] los discos { $smallest }–{ $largest } lleguen
  } a { $peg }, el { $disk } se aparta a { $to }.
explain-crosses = Con { $count ->
    [1] el disco { $largest } apartado
   *[other] los discos { $smallest }–{ $largest } apartados
  } en { $peg }, el { $disk } ya puede pasar a { $to }.
explain-goes-back = Con { $count ->
    [1] el disco { $largest } ya colocado
   *[other] los discos { $smallest }–{ $largest } ya colocados
  } en { $peg }, el { $disk } vuelve encima.
explain-first-step = El disco { $disk } no puede ir directo de { $from } a { $goal }, así que pasa por { $to }.
explain-second-step = En su camino de { $start } a { $to }, el disco { $disk } da su segundo paso.
explain-binary = En binario, { $number } es `{ $binary }`. Su último 1 está en el lugar { $disk } desde la derecha, así que se mueve el disco { $disk }.
explain-returned =
    Todas las llamadas terminaron.
    La torre está en la meta.
explain-skip-button = Saltar subtorre
explain-map-button = Mapa
explain-board-button = Tablero
explain-too-tall = Con `rules:{ $rules }`, `explain` admite hasta { $most } discos. `/hanoi moves` muestra la solución de una torre más alta.
explain-heading-words = Ese fue el movimiento { $number } de { $total }.
explain-call-words = Llevar { $count ->
    [1] el disco { $largest }
   *[other] los discos del { $smallest } al { $largest }
  } de { $from } a { $to }, pasando por { $spares }.

## /hanoi watch, and the replay of a game

watch-title = Animación: { $size }
watch-pace = { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
  }, a { $pace } por segundo.
watch-nearest-pace = { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
  }, a { $pace } por segundo: lo más cerca de tu ritmo que permite un GIF.
watch-play-button = Juega tú
watch-too-long = Con { $size }, la solución tiene { $moves } movimientos, y en una animación caben { $mostMoves }. Elige hasta { $mostDisks } discos, o `pegs:4`.
watch-variant-too-long = Con { $size }, la solución tiene { $moves } movimientos, y en una animación caben { $mostMoves }. Elige hasta { $mostDisks } discos.
watch-alt = Una animación de { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
  }.
watch-start = Al principio: { $pegs }
watch-end = Al final: { $pegs }
watch-words-heading = { $moves ->
    [one] { $moves } movimiento, con el disco y su destino:
   *[other] { $moves } movimientos, cada uno con el disco y su destino:
  }
watch-words-move = { $disk } a { $to }.
watch-words-untold = { $moves ->
    [one] Sigue { $moves } movimiento más.
   *[other] Siguen { $moves } movimientos más.
  }
watch-replay = { $moves ->
    [one] { $moves } movimiento, tal como se jugó.
   *[other] { $moves } movimientos, tal como se jugaron.
  }
watch-replay-hurried = { $moves } movimientos, tal como se jugaron, con varios en cada fotograma.

## /hanoi help

help-title = Torre de Hanói
help-rules-heading = Reglas
help-rules = Lleva la torre del poste A al último poste. Mueve un disco cada vez, siempre el de arriba de su poste. Un disco nunca va sobre otro más pequeño. El disco 1 es el más pequeño de todos.
help-stars-heading = Estrellas
help-stars = ⭐⭐⭐ Tres con el mínimo de movimientos, dos con hasta un 50 % más, y una si haces más todavía.
help-recursive-heading = La estrategia recursiva
help-recursive = Para mover n discos, lleva los n − 1 de arriba al poste auxiliar, mueve el disco n a la meta y vuelve a poner los n − 1 encima. Cada torre más pequeña se mueve de la misma forma. Son 2^n − 1 movimientos, y con tres postes no hay nada más corto.
help-alternating-heading = La estrategia alternada
help-alternating = Con tres postes, mueve el disco 1 un turno sí y otro no, siempre en el mismo sentido: A → C → B → A si el número de discos es impar, A → B → C → A si es par. En los otros turnos, haz el único movimiento válido que no toca el disco 1.
help-legend = Édouard Lucas publicó este rompecabezas en 1883, con una historia de sacerdotes que mueven 64 discos de oro. Cuando terminen, se acabará el mundo. A un movimiento por segundo, tardarán { NUMBER(584500) } millones de años.
help-variants = La opción `rules` prohíbe algunos pasos entre tres postes. Las partidas llegan hasta { $most } discos, y cada variante tiene sus propias clasificaciones.
help-cyclic-heading = Cíclica
help-cyclic = Un disco solo puede ir A → B, B → C o C → A. Tres discos requieren 21 movimientos en vez de 7.
help-adjacent-heading = Adyacente
help-adjacent = Un disco solo puede ir al poste de al lado, nunca entre A y C. Tres discos requieren 26 movimientos y pasan por todas las posiciones.
help-members-heading = Para todos
help-moderators-heading = Para moderadores
help-menu = Estrategias, variantes y más…
help-topic-basics = Reglas y estrellas
help-topic-strategies = Estrategias
help-topic-legend = La leyenda
help-topic-variants = Variantes
help-topic-commands = Comandos
help-try-heading = Pruébalo
help-try-play = Juega con cuatro discos
help-try-race = Compite con tus amigos
help-try-count = Cuánto tarda la torre de la leyenda
help-try-solve = El camino más corto desde esta posición
help-try-words = Juega con un lector de pantalla
help-try-explain = La recursión, paso a paso
help-try-watch = Mira cómo da vueltas el disco 1
help-try-moves = El momento en que se mueve el disco más grande
help-try-cyclic = Juega en un solo sentido
help-try-adjacent = Avanza paso a paso y luego pulsa “Mapa”
help-try-four-pegs = La torre de la leyenda en una tarde
help-try-month = Los puntos del reto diario de este mes
help-try-yesterday = Recupera tu racha con el reto de ayer
help-command = `{ $command }` – { $description }

## The map

map-legend-points = Cada punto es una posición, y cada línea, un movimiento.
map-legend-start = ● inicio
map-legend-goal = ⚑ meta
map-legend-shortest = franja dorada ancha: camino más corto
map-legend-taken = línea azul fina: camino seguido
map-legend-so-far = línea azul fina: camino hasta ahora
map-legend-slip = ✕ primer error
map-legend-here = ◆ estamos aquí
map-legend-end = ◆ última posición
map-positions = El mapa une { $positions ->
    [one] { $positions } posición
   *[other] las { $positions } posiciones
  } en un triángulo de Sierpiński, con una torre completa en cada vértice.
map-shortest-from-corner = El camino más corto de la torre en { $from } a la torre en { $to } tiene { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
  }.
map-shortest-from-inside = El camino más corto del inicio a la torre en { $to } tiene { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
  }.
map-arrived = El camino seguido llega a la meta en { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
  }.
map-slip = El primer error es el movimiento { $move }.
map-stopped = El camino seguido se detiene tras { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
  }, a { $left } de la meta.
map-here = { $moves ->
    [0] Estamos en el inicio
    [one] Llevamos { $moves } movimiento
   *[other] Llevamos { $moves } movimientos
  } y { $left ->
    [one] falta { $left } movimiento
   *[other] faltan { $left } movimientos
  }.

## Commands and options: the daily post

command-admin-schedule = Publica el reto diario en un canal todos los días
command-admin-unschedule = Detiene la publicación diaria
option-schedule-channel = Dónde publicar
option-schedule-hour = La hora local de la publicación, de 0 a 23 (por defecto, 9)
option-schedule-timezone = La zona horaria, como Europe/Berlin (por defecto, UTC)
option-schedule-role = Un rol al que mencionar en cada publicación

## The daily post

post-title = 🧩 Reto diario del { $date }
post-champion = 👑 ¡**{ $name }** se lleva la corona de { $month } con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  }!
post-yesterday = **Ayer**
post-leaders = **Líderes de { $month }**
post-no-solvers = Nadie lo ha resuelto todavía. ¡Abre tú la lista!
post-solvers = **Resuelto hoy por { $solvers ->
    [one] { $solvers } persona
   *[other] { $solvers } personas
  }**
post-names-and-others = { $names } y { $others } más
post-attempt = El reto es el mismo para todos y tienes **un intento**, sin los botones “Pista”, “Anular” ni “De cero”. Gana quien hace menos movimientos; si hay empate, quien tarda menos. **Tu reloj arranca al instante.**
post-newer-puzzle = Ya hay un reto más reciente, y el botón abre ese.
post-leaderboard-button = Clasificación
post-was-earlier = Esa publicación era del reto del { $date }. Los retos cambian a las 00:00 UTC, y el botón siempre abre el de hoy.

## /hanoi-admin schedule and unschedule

schedule-done = El reto se publicará en { $channel } todos los días a las { $time }, hora de { $zone }.
schedule-pings = Mencionará a { $role }.
schedule-today-posted-earlier = La publicación de hoy ya está en { $channel }, y solo hay una al día.
schedule-quiet = Tras { $days ->
    [one] { $days } día
   *[other] { $days } días
  } sin participantes, la publicación se pausa hasta que alguien juegue aquí el reto diario.
schedule-nothing-stored = No se cambió nada.
schedule-unknown-zone = El bot no conoce la zona horaria “{ $typed }”.
schedule-nearest-zone = ¿Quisiste decir `{ $zone }`?
schedule-zone-hint = Escribe en inglés una ciudad grande cercana y elige de la lista, como `Europe/Berlin` o `America/New_York`.
schedule-missing-permissions = El bot necesita { $count ->
    [one] este permiso
   *[other] estos permisos
  } en { $channel }: { $permissions }.
schedule-permission-view = Ver canal
schedule-permission-send = Enviar mensajes
schedule-permission-send-in-threads = Enviar mensajes en hilos
schedule-permission-embed = Insertar enlaces
schedule-role-unmentionable = El bot no puede mencionar el rol **{ $role }**. Activa **Permitir que cualquiera pueda @mencionar este rol** en los ajustes del rol, o dale al bot **Mencionar @everyone, @here y todos los roles** en ese canal.
schedule-role-everyone = El bot nunca menciona a `@everyone`. Elige un rol que los miembros puedan ponerse o quitarse.
schedule-bot-absent = Aquí solo están instalados los comandos, y el bot tiene que ser miembro del servidor para publicar. Agrégalo con este enlace: { $link }
schedule-channel-gone = El canal { $channel } ya no existe.
schedule-forbidden = Discord no dejó que el bot publicara en { $channel }. Allí necesita **Ver canal**, **Enviar mensajes** e **Insertar enlaces**, y si es un hilo, debe estar abierto.
unschedule-done = Se detuvo la publicación diaria en { $channel }. Las anteriores se conservan.
unschedule-nothing = Este servidor no tiene publicación diaria. `/hanoi-admin schedule` la activa.
post-stopped-channel-gone = ⚠️ La publicación diaria se detuvo porque se eliminó su canal, { $channel }.
post-stopped-forbidden = ⚠️ La publicación diaria se detuvo porque el bot ya no tenía permiso para publicar en { $channel }.
post-stopped-remedy = `/hanoi-admin schedule` la reactiva, y `/hanoi-admin unschedule` quita este aviso.

## Races

command-race = Compite con el canal desde la misma posición: cuentan los movimientos y, después, el tiempo
option-race-disks = Número de discos, de 3 a 10 (por defecto, 6, o 3 con otras reglas)
option-race-pegs = Número de postes, 3 o 4 (por defecto, 4, o 3 con otras reglas)
option-race-start = Una posición oculta al azar (por defecto) o una torre completa
option-race-minutes = Cuánto tiempo sigue abierta la carrera, de 1 a { NUMBER(1440) } minutos (por defecto, 10)
race-title = 🏁 Carrera: { $size }
race-title-closed = 🏁 Carrera terminada: { $size }
race-fewest = **Mínimo: { $fewest }**
race-winner = 🏆 ¡Gana **{ $name }**!
race-only-finisher = 🏆 Gana **{ $name }**, la única persona que terminó.
race-no-finisher = Nadie terminó a tiempo.
race-racing = { $more ->
    [0] En carrera: { $names }
   *[other] En carrera: { $names } y { $more } más
  }
race-turnout = { $racers ->
    [one] { $racers } participante
   *[other] { $racers } participantes
  }, { $finished } en la meta. Gana quien hace menos movimientos; si hay empate, quien tarda menos.
race-order = Gana quien hace menos movimientos; si hay empate, quien tarda menos.
race-button-join = Competir
race-button-solution = Solución
race-button-rematch = Revancha
race-button-practice = Practicar
race-in-dm = Aquí no hay nadie con quien competir. Usa `/hanoi race` en un servidor o un MD de grupo, o juega por tu cuenta.
race-forced-private = Discord te mostraría esta carrera solo a ti, porque aquí no tienes el permiso **Usar aplicaciones externas**. Pídele a un moderador que te lo dé o que agregue el bot a este servidor.
race-too-many = Tienes { $most } carreras abiertas, que es el límite. Podrás empezar otra cuando cierre la primera, { $when }.
race-full = Esta carrera está llena: el límite es de { $most } participantes. Puedes empezar otra con `/hanoi race`.
race-spent = Usaste tu intento en esta carrera antes de que se eliminaran tus datos. Podrás practicarla cuando cierre, { $when }.
race-too-late = Esta carrera ya cerró. Desde su tarjeta puedes practicar la misma posición o pedir la revancha.
race-still-open = Esta carrera sigue abierta. La solución y la práctica estarán disponibles cuando cierre, { $when }.
race-rematch-running = Ya hay una revancha en marcha.
race-elsewhere = Esta carrera es de otro servidor o chat, y solo puedes unirte desde allí.
race-gone = Esta carrera ya no está guardada. Puedes empezar otra con `/hanoi race`.
race-attempt-open = Tu intento en una carrera sigue abierto, así que tienes desactivadas las respuestas para { $pegs } postes. Volverán cuando lo termines o te rindas.
race-button-resume = Volver a la carrera
race-rank-so-far = 🏁 Puesto n.º { $rank } por ahora. La carrera cierra { $when }.
race-rank = 🏁 Puesto n.º { $rank }
race-stats-won = 🏁 Carreras ganadas: { $races }
