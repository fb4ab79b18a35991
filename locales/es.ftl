### hanoi-bot in Spanish. Model-written, and not reviewed by native speakers.
### Terms: disco (disk), poste (peg), movimiento (move), torre (tower), posición al azar (scramble), reto diario (daily puzzle), carrera (race), racha (streak), error (slip), meta (goal), problema (rated puzzle), rating (rating), llamada (call), caso base (base case), tablero web (live board). Address: tú. One file serves es-ES and es-419.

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

## Phrases that many messages show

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

## The board in words, for screen readers and as the pictures' alt text

board-moved = El disco { $disk } pasó a { $to }.
board-peg-holds = { $peg } tiene { $disks }.
board-peg-empty = { $peg } está vacío.
board-lifted = Disco { $disk } levantado del poste { $peg }.
board-arrow = Una flecha apunta de { $from } a { $to }.
board-goal = La meta es { $peg }.
board-home = { $count ->
    [one] El disco { $disks } está en su sitio.
   *[other] Los discos { $disks } están en su sitio.
  }
board-all-home = Todos los discos están en su sitio.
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

## Commands and options that belong to no one subject

option-rules = Qué pasos se permiten: classic (por defecto), cyclic (en ciclo) o adjacent (al poste de al lado)
command-hanoi = La Torre de Hanói: calcula, juega y aprende
option-any-pegs = Número de postes, de 3 a 8 (por defecto, 3)
option-board-pegs = Número de postes, 3 o 4 (por defecto, 3)
option-game-disks = Número de discos, de 3 a 10 (por defecto, 3)
option-lesson-disks = Número de discos, de 1 a 10 (por defecto, 3)
option-pace = Movimientos por segundo (por defecto, 1)
option-privacy = Mostrarte la respuesta solo a ti

## Slow lines and full queues

error-busy = El bot tiene demasiadas animaciones y listas pendientes. Vuelve a intentarlo en un momento.
delivery-over-share = El bot sigue trabajando en tus solicitudes anteriores de este tipo. Vuelve a pedirlo cuando hayan llegado.
delivery-not-in-time = El bot estaba demasiado ocupado para atender esto a tiempo. Vuelve a intentarlo más tarde.
delivery-stopping = El bot se está apagando o reiniciando y no pudo terminar esto. Vuelve a intentarlo en un minuto.
delivery-not-sent = No se pudo enviar la respuesta: la conexión del bot con Discord es demasiado lenta o se cortó. Vuelve a intentarlo.
delivery-automod = El AutoMod de este servidor bloqueó la respuesta. Pide a un moderador que revise sus reglas, o usa el comando en un MD con el bot.
delivery-typed-title = Tu texto, para copiarlo y enviarlo de nuevo

## Descriptions of commands and options: lessons

command-count = El mínimo de movimientos, cuánto tardan y la mejor división
option-count-disks = Número de discos, de 1 a { NUMBER(1000) }
command-explain = Aprende la recursión: mira el plan, síguelo paso a paso y pruébalo tú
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
count-best-known = El mejor resultado conocido. Con más de cuatro postes, ninguno está demostrado.
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }, { $ages }
count-formula-split = Fórmula: `{ $count }` es el mínimo, entre todos los k, de `{ $sum }`
count-no-split = Con un solo disco no hay nada que dividir.
count-split-one = Mejor división: **k = { $most }**.
count-split-two = Mejor división: **k = { $least } o { $most }**.
count-split-range = Mejor división: **k de { $least } a { $most }**.
count-first-move = Primer movimiento: **{ $move }**
count-odd-even = Con un número impar de discos, el primer movimiento es A → C. Con uno par, A → B.
count-with-pegs = Con { $pegs } postes
count-comparison = **{ $heading }:** { $moves }; { $duration }.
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

## The answer to Why? T(n), B(n), n and k are names in the formulas, and stay.

why-title = De dónde sale este número: { $size }
why-rules-classic = Lleva los discos más pequeños a B, el más grande a C, y los pequeños otra vez encima. Es dos veces una torre más pequeña, más un movimiento. Así que, si n discos requieren T(n) movimientos:
why-rules-cyclic = Digamos que n discos requieren T(n) movimientos de A a C, y B(n) de A a B. Para llegar a C, el disco más grande da dos pasos, así que la torre más pequeña va a C, sigue hasta A y va de nuevo a C. Para llegar a B da un solo paso, mientras la torre más pequeña espera en C:
why-rules-adjacent = Digamos que n discos requieren T(n) movimientos de A a C, y B(n) de A a B. Para llegar a C, el disco más grande da dos pasos, así que la torre más pequeña va a C, vuelve a A y va de nuevo a C. Para llegar a B da un solo paso, mientras la torre más pequeña espera en C:
why-growth-classic = Un disco requiere 1 movimiento, así que T(n) es 2^n − 1. Cada disco nuevo duplica el trabajo.
why-growth-cyclic = Sin discos no hay movimientos. Cada disco nuevo multiplica el trabajo por { NUMBER(2.73) }, más o menos.
why-growth-adjacent = Sin discos no hay movimientos, así que T(n) es 3^n − 1, y B(n), la mitad. El camino a C pasa por todas las posiciones.
why-split = Aparta los k discos de arriba en un poste auxiliar, usando los { $pegs } postes. Mueve los demás con los { $fewerPegs } postes que quedan. Luego vuelve a poner los k encima. La mejor división es el k que requiere menos movimientos. Digamos que n discos en p postes requieren T(p,n) movimientos.
why-proved = Es el método de Frame–Stewart. En 2014, Thierry Bousch demostró que con cuatro postes no hay nada más corto.
why-conjectured = Es el método de Frame–Stewart. No se conoce un camino más corto, pero con más de cuatro postes no está demostrado que no exista.
why-this-size = Con n = { $disks }
why-splits-heading = Cuánto cuestan otras divisiones
why-split-best = **k = { $k }: { $sum } = { $moves }** (la mejor)
why-split-worse = k = { $k }: { $sum } = { $moves } ({ $extra } más)
why-splits-tie = Cualquier k de { $least } a { $most } es igual de bueno.
why-table-heading = Torres pequeñas

## Pages of moves: /hanoi moves and /hanoi solve

list-title = Solución: { $size }
list-title-best-known = Solución: { $size } (la mejor conocida)
list-heading = Movimientos { $first }–{ $last } de { $total }
list-marked = El movimiento { $number } lleva la marca { $mark }
list-sentence = Movimiento { $number }: disco { $disk } de { $from } a { $to }.
list-sentence-marked = Movimiento { $number }, el que pediste: disco { $disk } de { $from } a { $to }.
list-download-limit = Más de { $most } movimientos: demasiados para descargar.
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
position-large-goal-not-tower = Con cuatro postes y más de { $most } discos, la meta debe ser una torre: todos los discos en un mismo poste.
position-variant-goal-not-tower = Con `rules:{ $rules }`, la meta debe ser una torre: todos los discos en un mismo poste.
position-goal-no-such-peg = “{ $name }” no es un poste de esta posición: van de A a { $lastLetter }, o de { $firstNumber } a { $lastNumber }.
position-needs-three-pegs = Tiene un cuarto poste, y `rules:{ $rules }` es solo para tres postes.

## /hanoi explain

explain-title = La recursión: { $size }
explain-plan-heading = El plan para llevar { $count ->
    [one] { $count } disco
   *[other] { $count } discos
  } de { $from } a { $to }
explain-plan-aside = Aparta { $count ->
    [1] el disco { $largest }
   *[other] los discos { $smallest }–{ $largest }
  } a { $to }.
explain-plan-larger = Lleva { $count ->
    [1] el disco { $largest }
   *[other] los discos { $smallest }–{ $largest }
  } a { $to }.
explain-plan-back = Vuelve a poner encima { $count ->
    [1] el disco { $largest }
   *[other] los discos { $smallest }–{ $largest }
  }.
explain-idea-classic = Los pasos 1 y 3 son el mismo problema con un disco menos, así que los resuelve el mismo plan. Eso es la **recursión**. Termina en el **caso base**: un solo disco se mueve sin más. Como función:
explain-idea-one-disk = Un solo disco se mueve sin más: ese es el **caso base**. Con más discos, la función se llama a sí misma.
explain-idea-four-pegs = Los pasos 1 y 3 son el mismo problema con `k` discos, así que la función se llama a sí misma hasta el **caso base** de un disco. El paso 2 solo tiene tres postes libres, y llama al `hanoi` de siempre. `split` elige el mejor `k` y los postes auxiliares.
explain-idea-adjacent = Todo disco debe parar en B, así que el más grande da dos pasos. Para mover los más pequeños, la función se llama a sí misma. Termina en el **caso base**: ningún disco.
explain-idea-cyclic = Los discos solo van A → B → C → A. `far` hace avanzar una torre dos postes, y `near`, uno. Se llaman entre sí para los discos más pequeños y terminan en el **caso base**: ningún disco.
explain-start-button = Paso a paso
explain-plan-button = Plan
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
explain-binary-button = Binario
explain-hide-binary-button = Sin binario
explain-state-waits = espera
explain-state-resumes = continúa
explain-state-returned = retornó
explain-state-called = empieza
explain-state-base-case = caso base
explain-returned = Ahora retornan todas las llamadas.
explain-skip-button = Saltar subtorre
explain-map-button = Mapa
explain-board-button = Tablero
explain-too-tall = Con `rules:{ $rules }`, `explain` admite hasta { $most } discos. `/hanoi moves` muestra la solución de una torre más alta.
explain-heading-words = Ese fue el movimiento { $number } de { $total }.
explain-trace-words = Las llamadas que llevan hasta aquí, desde la más externa:
explain-state-words-waits = Esta llamada espera.
explain-state-words-resumes = Esta llamada continúa.
explain-state-words-returned = Esta llamada ya retornó.
explain-state-words-called = Esta llamada acaba de empezar.
explain-state-words-base-case = Este es el caso base.
explain-empty-call-words = Una llamada sin discos es el caso base y retorna de inmediato.
explain-line-words = Estamos en el paso { $step } de la función.
explain-function-classic =
    Para llevar n discos a una meta:
    1. Si n es 1, mueve ese disco y retorna. Este es el caso base.
    2. Llama a esta función para llevar n menos 1 discos al poste auxiliar.
    3. Mueve el disco más grande a la meta.
    4. Llama a esta función para llevar los más pequeños a la meta.
explain-function-four-pegs =
    Para llevar n discos a una meta con cuatro postes:
    1. Si n es 1, mueve ese disco y retorna. Este es el caso base.
    2. Elige el mejor número k de discos para apartar.
    3. Llama a esta función para apartar k discos en un poste auxiliar.
    4. Llama a la función de tres postes para llevar los demás a la meta.
    5. Llama a esta función para llevar los discos apartados a la meta.
explain-function-adjacent =
    Para llevar n discos de un extremo al otro:
    1. Si n es 0, retorna. Este es el caso base.
    2. Llama a esta función para llevar n menos 1 discos a la meta.
    3. Mueve el disco más grande al poste central.
    4. Llama a esta función para devolver los más pequeños al inicio.
    5. Mueve el disco más grande a la meta.
    6. Llama a esta función para llevar los más pequeños a la meta.
explain-function-cyclic-far =
    La función far hace avanzar n discos dos postes:
    1. Si n es 0, retorna. Este es el caso base.
    2. Llama a far para llevar n menos 1 discos a la meta.
    3. Mueve el disco más grande al poste auxiliar.
    4. Llama a near para llevar los más pequeños hasta el inicio.
    5. Mueve el disco más grande a la meta.
    6. Llama a far para llevar los más pequeños a la meta.
explain-function-cyclic-near =
    La función near hace avanzar n discos un poste:
    1. Si n es 0, retorna. Este es el caso base.
    2. Llama a far para llevar n menos 1 discos al poste auxiliar.
    3. Mueve el disco más grande a la meta.
    4. Llama a far para llevar los más pequeños a la meta.
words-how-to-get-pictures = Para ver dibujos en vez de palabras, usa `/hanoi play board:picture` una vez.
explain-call-words = Llevar { $count ->
    [1] el disco { $largest }
   *[other] los discos del { $smallest } al { $largest }
  } de { $from } a { $to }, pasando por { $spares }.

## Your turn: the student plays the function, and chooses each of its steps.

quiz-button = Te toca
quiz-title = Te toca: { $size }
quiz-intro = Tú eres la función. Puedes mover un disco o encargarle una torre más pequeña a otra llamada.
quiz-what-first = Para llevar { $count ->
    [1] { $count } disco
   *[other] { $count } discos
  } de { $from } a { $to }, ¿qué va primero?
quiz-what-next = Para llevar { $count ->
    [1] { $count } disco
   *[other] { $count } discos
  } de { $from } a { $to }, ¿qué sigue?
quiz-answer = { $count ->
    [1] Disco { $largest }
   *[other] Discos { $smallest }–{ $largest }
  } a { $to }
quiz-wrong = { $count ->
    [1] ¿Disco { $largest }
   *[other] ¿Discos { $smallest }–{ $largest }
  } a { $to }? No exactamente.
quiz-mistake-covered = { $count ->
    [1] El disco { $largest } no puede
   *[other] Los discos { $smallest }–{ $largest } no pueden
  } salir de { $from }: hay uno más pequeño encima.
quiz-mistake-forbidden = Estas reglas no permiten ir directo de { $from } a { $to }.
quiz-mistake-onto-smaller = El disco { $smallest } quedaría sobre uno más pequeño.
quiz-mistake-buries = El disco { $smallest } debe ir de { $from } a { $to }, y ahora está tapado.
quiz-mistake-blocks = El disco { $smallest } debe ir de { $from } a { $to }, y ahora le estorba uno más pequeño.
quiz-mistake-wrong-peg = Está permitido, pero { $count ->
    [1] el disco { $largest } debe
   *[other] los discos { $smallest }–{ $largest } deben
  } terminar en { $to }, no en { $from }.
quiz-call-goes-anywhere = Una llamada puede hacer varios movimientos, así que puede llevar los discos más pequeños a cualquier poste.
quiz-try-again-button = Reintentar
quiz-right-move = ✅ Correcto. El disco { $disk } va directo a { $to }.
quiz-right-base-case = ✅ Correcto. Un solo disco es el **caso base**: el disco { $disk } pasa a { $to } sin más.
quiz-right-call = ✅ Correcto. Es el mismo problema con { $count ->
    [1] { $count } disco
   *[other] { $count } discos
  }, así que se encarga otra llamada.
quiz-step-in-or-trust = ¿Entras y haces tú esa llamada, o confías en que funcione?
quiz-step-in-button = Entrar
quiz-trust-button = Confiar
quiz-stepped-in = Ahora eres esa llamada. La anterior espera a que retornes.
quiz-trusted = La llamada cumplió: { $count ->
    [1] el disco { $largest } está
   *[other] los discos { $smallest }–{ $largest } están
  } en { $to }.
quiz-returned = { $calls ->
    [1] Tu llamada retorna, y vuelves a ser la anterior.
   *[other] Así terminan { $calls } llamadas. Vuelves a la que estaba esperando.
  }
quiz-count-intro = La torre está en la meta: cuenta los movimientos. { $count } son los de la primera llamada.
quiz-tally-words = { $count ->
    [1] Disco { $largest }
   *[other] Discos { $smallest }–{ $largest }
  } de { $from } a { $to }: { $cost }.
quiz-count-question = ¿Qué suma da { $count }, el total de movimientos?
quiz-count-wrong = Eso da { $sum }, que no es el total. Cuenta cada paso una vez.
quiz-count-right = ✅ Correcto: **{ $sum }**. Una suma así vale para cualquier número de discos. Se llama **recurrencia**:
quiz-count-from-one = Parte del caso base: un disco requiere 1 movimiento.
quiz-count-from-none = Parte del caso base: sin discos no hay movimientos.
quiz-end-function = Este es el código que ejecutaste:
quiz-end-check = Ahora escríbelo en cualquier lenguaje de programación e imprime cada movimiento para n = { $disks }. Pega la salida en **Comprobar** o usa `/hanoi check`.
quiz-check-button = Comprobar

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
watch-too-long = Demasiado largo para verlo: con { $size }, son { $moves } movimientos, y el límite es { $mostMoves }. Elige hasta { $mostDisks } discos, o `pegs:4`.
watch-variant-too-long = Demasiado largo para verlo: con { $size }, son { $moves } movimientos, y el límite es { $mostMoves }. Elige hasta { $mostDisks } discos.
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
help-rules =
    Lleva la torre del poste A al último poste.
    - Mueve un disco cada vez, el de arriba de un poste.
    - Nunca pongas un disco sobre otro más pequeño.
help-stars-heading = Estrellas
help-stars =
    ⭐⭐⭐ el mínimo de movimientos
    ⭐⭐ hasta un 50 % más
    ⭐ cualquier otra victoria
help-recursive-heading = La estrategia recursiva
help-recursive =
    1. Lleva los discos más pequeños al poste auxiliar.
    2. Mueve el más grande a la meta.
    3. Vuelve a poner encima los más pequeños.

    Haz los pasos 1 y 3 con el mismo plan. Con tres postes no hay nada más corto.
help-alternating-heading = La estrategia alternada
help-alternating =
    Con tres postes, repite estos dos movimientos:
    1. Avanza un poste el disco 1, el más pequeño.
    2. Haz el único movimiento válido con otro disco.

    El sentido depende del número de discos:
    Impar: A → C → B → A
    Par: A → B → C → A
help-four-pegs-heading = Cuatro postes
help-four-pegs = Aparta algunos discos pequeños en un poste auxiliar. Mueve el resto con los otros tres postes y luego pon los pequeños encima. Diez discos requieren 49 movimientos en vez de { NUMBER(1023) }.
help-any-goal-heading = Cómo llegar a cualquier meta
help-any-goal = Busca el disco más grande que no esté en su sitio. Despéjale el camino, muévelo y sigue con el siguiente en tamaño. Si un disco estorba, llévalo a su propio sitio si puedes, o adonde no bloquee nada.
help-example-heading = Un ejemplo
help-example-home-first = B queda libre para el disco 1, y el 3 está en su sitio.
help-example-uncover = Destapa el disco 4, y el 1 está en su sitio.
help-example-clear = C queda libre para el disco 4.
help-example-largest = El disco más grande está en su sitio.
help-example-last = A ya está libre, así que el 2 va a su sitio.
help-example-move = **{ $move }**. { $reason }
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
help-topic-goals = Cuatro postes y cualquier meta
help-topic-legend = La leyenda
help-topic-variants = Variantes
help-topic-commands = Comandos
help-try-heading = Pruébalo
help-try-play = Juega con cuatro discos
help-try-race = Compite con tus amigos
help-try-count = Cuánto tarda la torre de la leyenda
help-try-solve = El camino más corto desde esta posición
help-try-words = Juega con un lector de pantalla
help-try-explain = Aprende la recursión
help-try-watch = Mira cómo da vueltas el disco 1
help-try-moves = El momento en que se mueve el disco más grande
help-try-cyclic = Juega en un solo sentido
help-try-adjacent = Avanza paso a paso y luego pulsa “Mapa”
help-try-puzzle = Practica a tu nivel
help-try-explain-four-pegs = El plan para cuatro postes
help-try-four-pegs = La torre de la leyenda en una tarde
help-try-month = Los puntos del reto diario de este mes
help-try-yesterday = Recupera tu racha con el reto de ayer
help-command = `{ $command }` – { $description }

## The map: a picture of every position on three pegs, as a Sierpiński triangle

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
map-shortest-to-inside = El camino más corto del inicio a la meta tiene { $moves ->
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

## Descriptions of commands and options: games

command-daily = Un intento en el reto de hoy. El reloj arranca al instante
command-puzzle = Resuelve problemas de tu nivel y sube tu rating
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
    [puzzle] Problema: { $size }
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
status-any-goal = Coloca los discos como en la meta.
status-goal-in = Resuélvelo en { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
  }.
status-right = ¡Bien! { $moves ->
    [one] Falta { $moves } movimiento
   *[other] Faltan { $moves } movimientos
  }.
status-one-slip = Un solo error y lo fallas.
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
status-confirm-rated = Cuenta como fallo.
status-confirm-attempt = Gastarás tu único intento.

## With board:words, for a screen reader: short sentences that say what just happened.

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
control-words = Palabras
control-pick-and-place = Dos toques
control-one-click = Un toque
control-open-board = Abrir tablero
link-how = Arrastra los discos en tu navegador. Este enlace es tuyo, sirve una vez y vence en { $minutes } minutos.
link-turned-off = El tablero web está desactivado. Los botones siguen funcionando.

## A game that is over

finish-solved = **¡Resuelto!** { $stars }
finish-two-stars = ⭐⭐ hasta { $moves } movimientos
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
    [one] +{ $points } punto
   *[other] +{ $points } puntos
  }
finish-month-points = 🎯 { $points ->
    [one] +{ $points } punto
   *[other] +{ $points } puntos
  } · { $total } este mes
finish-streak = 🔥 Racha: { $days ->
    [one] { $days } día
   *[other] { $days } días
  }
finish-unranked-practice = Las partidas de práctica no entran en la clasificación.
finish-unranked-co-op = Las partidas cooperativas no entran en la clasificación.
finish-unranked-scramble = Las posiciones al azar no entran en la clasificación, porque no hay dos iguales.
finish-unranked-late = Se empezó cuando su día ya había terminado aquí, así que no clasifica ni da puntos.
finish-unranked-dm = En este MD no hay clasificación: para eso, juega en un servidor o un grupo.
finish-unranked-daily-dm = En este MD no hay clasificación. Usa `/hanoi daily` en un servidor o un grupo para registrar allí tu resultado.
finish-unranked-moderated = Aquí no cuenta: un moderador te quitó de las clasificaciones o las reinició.
finish-yesterday = El reto de ayer todavía cuenta para tu racha.
finish-next-daily = Próximo reto diario { $when }.
finish-again-button = Jugar de nuevo
finish-more-button = Un disco más
finish-review-button = Análisis
finish-share-button = Compartir
finish-leaderboard-button = Clasificación
daily-difficulty = Dificultad: { $level } de { $most }
daily-today-button = Jugar reto de hoy
daily-yesterday-button = Reto de ayer
daily-resume-button = Continuar el reto

## /hanoi puzzle

puzzle-solved = **¡Resuelto!**
puzzle-missed = **Fallaste: { $move } no acerca a la meta.**
puzzle-rating = **Rating: { $rating }** ({ $change })
puzzle-unrated = sin cambios
puzzle-own-rating = Rating del problema: { $rating }
puzzle-shared = **{ $name }** pregunta: ¿puedes llegar a la meta en { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
  }?
puzzle-next-button = Otro problema
puzzle-again-button = Reintentar
puzzle-try-button = Inténtalo
puzzle-warm-up-button = Calentamiento
puzzle-resume-button = Volver al problema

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
review-flawless = Ningún error en { $moves ->
    [one] { $moves } movimiento
   *[other] { $moves } movimientos
  }.
review-slips = { $slips ->
    [1] Un error, en el movimiento { $number }. Costó
   *[other] { $slips } errores, el primero en el movimiento { $number }. Costaron
  } { $cost ->
    [one] { $cost } movimiento
   *[other] { $cost } movimientos
  }.
review-slip = **Error { $index } de { $slips }: movimiento { $number }, { $move }**
review-better = Mejor: **{ $move }**
review-move-in-words = disco { $disk } de { $from } a { $to }
review-before-slip = Así estaba el tablero antes del error.
review-previous-button = Atrás
review-next-button = Adelante
review-replay-button = Repetición
review-map-button = Mapa
review-retry-button = Probar desde aquí

## The coach: one sentence without Markdown

coach-home = El disco { $disk } llega a su sitio en { $peg } y ya no tiene que moverse más.
coach-uncovers = El disco { $other } va a { $to } { $moves ->
    [2] justo después
   *[other] en { $moves } movimientos
  }, así que el { $disk } debe destaparlo y dejar libre { $to }.
coach-clears = El disco { $other } va a { $to } { $moves ->
    [2] justo después
   *[other] en { $moves } movimientos
  }, así que el { $disk } debe salir de { $to } sin tapar el { $other }.
coach-no-direct-step = El disco { $disk } se dirige a { $to }, y las reglas lo obligan a pasar por { $via }.
coach-steps-aside = El disco { $other } va a { $to } { $moves ->
    [2] justo después
   *[other] en { $moves } movimientos
  }, así que el { $disk } debe salir antes o quedará atrapado debajo.
coach-was-home = El disco { $disk } ya estaba en su sitio en { $peg } y no tenía que moverse más.
coach-missed-home = El disco { $disk } podía ir a su sitio en { $peg } y quedarse ahí.
coach-covers = Así el disco { $disk } tapa el { $other }, que { $moves ->
    [1] ya podía ir a { $to }
   *[other] podía ir a { $to } en { $moves } movimientos
  }.
coach-blocks = Así el disco { $disk } bloquea { $to }, { $moves ->
    [1] justo cuando el { $other } podía ir ahí
   *[other] y el { $other } podía ir ahí en { $moves } movimientos
  }.
coach-detour = El disco { $disk } podía { $moves ->
    [1] ir directo a { $to }
   *[other] esperar e ir directo a { $to } en { $moves } movimientos
  }.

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
notice-old-board = Ese tablero estaba desactualizado, así que no se movió nada. Ya está al día.
notice-starter-style = Solo quien inició esta partida puede cambiar su tablero.
notice-daily-unplayed = Eso revelaría un reto diario. Termina primero tu intento.
notice-daily-elsewhere = Ese es el reto de hoy en servidores cuyo día empieza a otra hora, así que aún es secreto. Vuelve a pedirlo { $when }.
notice-gone = Esta partida ya no está guardada: nadie movió en 7 días o se eliminaron sus datos. Puedes empezar otra.
notice-too-many-games = El límite es de { $most } partidas nuevas por minuto. Puedes empezar otra { $when } o continuar la última: `/hanoi resume`.
notice-too-many-puzzles = El límite es de { $most } problemas nuevos por minuto. Puedes empezar otro { $when }.
notice-puzzle-open = Eso revelaría el problema que tienes abierto. Termínalo primero.
notice-private-co-op = Nadie más puede ver una partida privada. Quita `private` o quita `players:anyone`.
notice-forced-private-co-op = Aquí Discord te muestra las respuestas del bot solo a ti, así que nadie podría unirse. Para jugar en cooperativo, un moderador puede agregar el bot a este servidor o permitir **Usar aplicaciones externas**.
notice-co-op-in-dm = En este MD no hay nadie más con quien jugar. Empieza una partida cooperativa en un servidor o un MD de grupo, o quita `players:anyone`.
notice-forced-private-share = Aquí Discord te muestra las respuestas del bot solo a ti, así que no se puede publicar una tarjeta.
notice-already-shared = Ya compartiste esta partida aquí.
notice-removed-share = Un moderador ocultó tus resultados aquí, así que no puedes compartirlos.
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

## Races

command-race = Compite con el canal desde la misma posición: cuentan los movimientos y, después, el tiempo
option-race-disks = Número de discos, de 3 a 10 (por defecto, 6, o 3 con otras reglas)
option-race-pegs = Número de postes, 3 o 4 (por defecto, 4, o 3 con otras reglas)
option-race-start = Una posición oculta al azar (por defecto), una torre completa o un problema con su propia meta
option-race-minutes = Cuánto tiempo sigue abierta la carrera, de 1 a { NUMBER(1440) } minutos (por defecto, 10)
race-title = 🏁 Carrera: { $size }
race-title-closed = 🏁 Carrera terminada: { $size }
race-how-scramble = Todos tienen un intento con la misma posición al azar. Tu reloj arranca al pulsar **Competir**.
race-how-puzzle = Todos tienen un intento con el mismo problema, de inicio y meta ocultos. Tu reloj arranca al pulsar **Competir**.
race-how-tower = Todos tienen un intento con la torre completa. Tu reloj arranca al pulsar **Competir**.
race-fewest = **Mínimo: { $fewest }**
race-closing = Cierre: { $when }.
race-as-of = Actualizado: { $time }. Pulsa cualquier botón para actualizar.
race-no-results = Nadie ha terminado.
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
race-button-results = Ver resultados
race-in-dm = Aquí no hay nadie con quien competir. Usa `/hanoi race` en un servidor o un MD de grupo, o juega por tu cuenta.
race-forced-private = Discord te mostraría esta carrera solo a ti, porque aquí no tienes el permiso **Usar aplicaciones externas**. Pídele a un moderador que te lo dé o que agregue el bot a este servidor.
race-too-many = Tienes { $most } carreras abiertas, que es el límite. Podrás empezar otra cuando cierre la primera, { $when }.
race-full = Esta carrera está llena: el límite es de { $most } participantes. Puedes empezar otra con `/hanoi race`.
race-spent = Usaste tu intento en esta carrera antes de que se eliminaran tus datos. Podrás practicarla cuando cierre, { $when }.
race-too-late = Esta carrera ya cerró. Desde su tarjeta puedes practicar la misma posición o pedir la revancha.
race-still-open = Esta carrera sigue abierta. La solución y la práctica estarán disponibles cuando cierre, { $when }.
race-no-puzzle = `start:puzzle` requiere las reglas clásicas y, con cuatro postes, { $most } discos como máximo. Cambia eso o usa `start:scramble`.
race-rematch-running = Ya hay una revancha en marcha.
race-elsewhere = Esta carrera es de otro servidor o chat, y solo puedes unirte desde allí.
race-gone = Esta carrera ya no está guardada. Puedes empezar otra con `/hanoi race`.
race-attempt-open = Tu intento en una carrera sigue abierto, así que tienes desactivadas las respuestas para { $pegs } postes. Volverán cuando lo termines o te rindas.
race-button-resume = Volver a la carrera
race-rank-so-far = 🏁 Puesto n.º { $rank } por ahora. La carrera cierra { $when }.
race-rank = 🏁 Puesto n.º { $rank }
race-stats-won = 🏁 Carreras ganadas: { $races }

## The live board: a web page on which the disks are dragged

page-saved = Guardado
page-saving = Guardando…
page-offline = Sin conexión
page-waiting = No hay conexión. Tus movimientos se guardarán cuando vuelva.
page-moved-elsewhere = La partida avanzó en Discord o en otra pestaña. El tablero está al día.
page-link-spent = Este enlace ya se usó o venció. Vuelve a pulsar “Abrir tablero” en Discord.
page-reload = Algo falló. Recarga la página.
page-moves = Mov.: { $moves }
page-fewest = Mínimo: { $fewest }
page-practice = Práctica
page-how = Arrastra un disco o toca dos postes.
page-goal = Meta
page-reach-goal = Coloca los discos como en la meta.
page-peg-holds = El poste { $peg } tiene { $disks }.
page-home = Ya en su sitio: { $disks }.
page-too-fast = ¡Qué rapidez! Podrás empezar otra partida en menos de un minuto.
page-cancel = Cancelar
page-missed = Esta vez no.
page-rating = Rating: { $rating }
page-slip = El movimiento { $number } fue un error.
page-next-slip = Siguiente error
page-standings = Clasificación
page-closes = Cierra en { $time }

## Descriptions of commands and options: community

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
option-leaderboard-puzzles = Ver la clasificación por rating de problemas
command-stats = Tu rating de problemas, tu racha diaria y tus mejores partidas
option-stats-player = De quién ver las estadísticas (por defecto, las tuyas)

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · histórico
leaderboard-title-week = 🏆 { $size } · esta semana
leaderboard-title-daily = 🏆 Reto diario del { $date }
leaderboard-title-month = 🏆 Puntos de los retos · { $month }
leaderboard-title-puzzles = 🏆 Rating de problemas
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-game-score = { $moves } mov. { $stars } { $time }
leaderboard-puzzle-score = { $rating } · { $puzzles ->
    [one] { $puzzles } problema
   *[other] { $puzzles } problemas
  }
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
leaderboard-your-attempt-is-used = Ya usaste tu intento.
leaderboard-empty = Aún no hay nadie en esta clasificación.
leaderboard-empty-over = No hay nadie en esta clasificación.
leaderboard-pages = Página { $page } de { $pages } · { $players ->
    [one] { $players } participante
   *[other] { $players } participantes
  }
leaderboard-about-towers = Torres completas, sin “Pista” ni “Anular”.
leaderboard-about-week = Desde el lunes a las 00:00 UTC.
leaderboard-about-daily = Cuentan los movimientos y, después, el tiempo.
leaderboard-about-month = 10 puntos por reto perfecto, 1 menos por cada movimiento de más.
leaderboard-about-puzzles = A partir de { $puzzles } problemas, al menos uno de ellos aquí.
leaderboard-about-dragged = { $mark } Partida en el tablero web.
leaderboard-in-dm = Las clasificaciones son de servidores y chats de grupo. Tus récords están en `/hanoi stats`.
leaderboard-variant-too-large = `rules:{ $rules }` llega hasta { $most } discos.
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
leaderboard-puzzles = Rating de problemas
leaderboard-menu-month = Puntos de los retos diarios
leaderboard-menu-variant = Después de este hay más tamaños

## Stats

stats-title = Estadísticas
stats-rating = 🧩 Rating: { $rating } · récord { $best } · { $puzzles ->
    [one] { $puzzles } problema
   *[other] { $puzzles } problemas
  }
stats-rating-course = De { $first } a { $last } en los últimos { $puzzles } problemas.
stats-daily-streak = 🔥 Racha diaria: { $days ->
    [one] { $days } día
   *[other] { $days } días
  }
stats-daily-results = Perfectos: { $perfect } · Con 1–2 de más: { $near } · El resto: { $far }
stats-longest-streak = Racha más larga: { $days ->
    [one] { $days } día
   *[other] { $days } días
  }
stats-other-wins = Otras partidas ganadas: { $wins }
stats-no-wins = Aún no hay victorias.
stats-best = Récord: { $moves } mov. { $stars } { $time } · { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
  }
stats-best-unranked = Récord: { $moves } mov. { $stars } { $time } (no clasifica) · { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
  }
stats-about-own = De todos los servidores y MD.
stats-about-other = Solo partidas jugadas aquí.
stats-other-in-dm = Las estadísticas de otra persona solo se ven en un servidor o un chat de grupo.

## /hanoi forget

forget-question = **¿Eliminar todos tus datos?** Tus partidas, resultados, rating, racha y nombre se borrarán de todos los servidores y MD. Esto no se puede deshacer.
forget-done = **Tus datos se eliminaron.** Los mensajes ya publicados siguen en Discord.
forget-cancelled = Cancelado. No se eliminó nada.
forget-kept = Para evitar trampas, se conserva un hash de tu ID mientras un moderador oculte tus resultados, y unos días si empezaste un reto diario o una carrera.
forget-confirm-button = Eliminar mis datos
cancel-button = Cancelar

## /hanoi-admin

admin-moderators-only = Para esto necesitas el permiso **Gestionar servidor** en un servidor.
admin-removed = Los resultados de **{ $name }** quedan ocultos aquí, también los futuros. `/hanoi-admin restore` vuelve a mostrarlos.
admin-removed-already = Los resultados de **{ $name }** ya estaban ocultos.
admin-restored = Los resultados de **{ $name }** vuelven a mostrarse.
admin-restored-already = Los resultados de **{ $name }** no estaban ocultos.
admin-reset-question = **¿Vaciar todas las clasificaciones de este servidor?** Los récords, las rachas y los ratings se conservan. `/hanoi-admin undo` lo deshace.
admin-reset-button = Reiniciar clasificaciones
admin-reset-done = Las clasificaciones se reiniciaron. `/hanoi-admin undo` lo deshace.
admin-reset-stale = Esta pregunta ya no está vigente, así que no cambió nada. Usa `/hanoi-admin reset` de nuevo.
admin-reset-cancelled = Cancelado. No se reinició nada.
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
admin-export-scope = No incluye los resultados ocultos ni las partidas cooperativas.

## Descriptions of commands and options: the daily post

command-admin-schedule = Publica el reto diario en un canal todos los días
command-admin-unschedule = Detiene la publicación diaria
option-schedule-channel = Dónde publicar
option-schedule-hour = La hora local de la publicación, de 0 a 23 (por defecto, 9)
option-schedule-timezone = La zona horaria, como Europe/Berlin (por defecto, UTC)
option-schedule-role = Un rol al que mencionar en cada publicación
option-schedule-language = El idioma de la publicación (por defecto, el tuyo)

## The daily post: a public message that the bot sends to a server's channel every day

post-title = 🧩 Reto diario del { $date }
post-champion = 👑 ¡**{ $name }** se lleva la corona de { $month } con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
  }!
post-yesterday = **Ayer**
post-solved-of = Resuelto por { $solvers } de { $players }
post-leaders = **Líderes de { $month }**
post-no-solvers = Nadie lo ha resuelto todavía. ¡Abre tú la lista!
post-solvers = **Resuelto hoy por { $solvers ->
    [one] { $solvers } persona
   *[other] { $solvers } personas
  }**
post-past-solvers = **Resuelto por { $solvers ->
    [one] { $solvers } persona
   *[other] { $solvers } personas
  }**
post-names-and-others = { $names } y { $others } más
post-task = Coloca los discos en cuatro postes como en la meta: de uno en uno, y nunca uno sobre otro más pequeño.
post-task-tower = Reúne los discos en el último de cuatro postes: de uno en uno, y nunca uno sobre otro más pequeño.
post-attempt = **Un intento**: cuentan los movimientos y, después, el tiempo. Tu reloj arranca al instante.
post-next = Siguiente reto: { $when }.
post-newer-puzzle = Ya hay un reto más reciente, y el botón abre ese.
post-leaderboard-button = Clasificación
post-was-earlier = Esa publicación era del reto del { $date }. Este es el de hoy.

## /hanoi-admin schedule and unschedule

schedule-done = El reto se publicará en { $channel } todos los días a las { $time }, hora de { $zone }. A esa hora cambia también el reto de este servidor.
schedule-pings = Mencionará a { $role }.
schedule-language = Idioma: { $language }.
schedule-first-posted = La publicación de hoy ya está ahí.
schedule-first-unsure = Discord no confirmó la publicación de hoy. Si no llega en dos minutos, ya no llegará.
schedule-first-failed = Aún no se pudo enviar la publicación de hoy. El bot sigue intentándolo.
schedule-today-posted-earlier = La publicación de hoy ya está en { $channel }.
schedule-next-post = La de mañana llega { $when }.
schedule-quiet = Se pausa mientras nadie de aquí haya jugado el reto diario en { $days ->
    [one] { $days } día
   *[other] { $days } días
  }.
schedule-nothing-stored = No se cambió nada.
schedule-unknown-zone = El bot no conoce la zona horaria “{ $typed }”.
schedule-ambiguous-zone = Con “{ $typed }”, ¿quisiste decir `{ $zone }` o `{ $other }`?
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

## Above any answer of /hanoi-admin, once posting has failed for good

post-stopped-channel-gone = ⚠️ La publicación diaria se detuvo porque se eliminó su canal, { $channel }.
post-stopped-forbidden = ⚠️ La publicación diaria se detuvo porque el bot ya no tenía permiso para publicar en { $channel }.
post-stopped-remedy = `/hanoi-admin schedule` la reactiva, y `/hanoi-admin unschedule` quita este aviso.
post-refused = ⚠️ El bot no tuvo permiso para la última publicación diaria en { $channel }. Lo reintenta cada día y se detiene tras { $days } rechazos.

## Descriptions of commands and options: check

command-check = Comprueba los movimientos que imprimió tu programa
option-check-disks = Número de discos que resolvió tu programa
option-check-goal = La letra del poste que pide tu ejercicio (por defecto, cualquier otro poste)
option-check-file = La salida en un archivo de texto. Omítelo si prefieres pegarla

## Asking for what a student's program printed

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
check-already-shared = Ya compartiste este resultado.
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
check-goal-reached = Se llega a la meta tras **{ $moves ->
    [one] { $moves } movimiento
    [many] { $moves } de movimientos
   *[other] { $moves } movimientos
  }**.
check-stated-puzzle = Se comprobó de { $start } a { $goal }, como indica la propia lista.
check-insist-on-last-peg = Si tu ejercicio pide el último poste, { $last }, agrega `goal:{ $letter }`.
check-first-difference = La primera diferencia con el camino más corto a { $goal } está en la **línea { $line }**:
check-first-wasted = El primer movimiento desperdiciado está en la **línea { $line }**:
check-expected = Se esperaba: disco { $disk } de { $from } a { $to }.
check-better-move = Mejor: disco { $disk } de { $from } a { $to }.
check-next-move = Siguiente: disco { $disk } de { $from } a { $to }.
check-stops-early = La lista termina tras **{ $moves ->
    [one] { $moves } movimiento válido
    [many] { $moves } de movimientos válidos
   *[other] { $moves } movimientos válidos
  }**.
check-moves-to-go = { $moves ->
    [one] Falta { $moves } movimiento.
    [many] Faltan { $moves } de movimientos.
   *[other] Faltan { $moves } movimientos.
  }
check-breaks-rule = El movimiento de la **línea { $line }** rompe una regla:
check-other-disk-on-top = El disco de arriba en { $peg } es el { $top }, no el { $stated }.
check-board-at-line = Antes de la línea { $line }: { $position }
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

check-likely-bug = **Error probable:**
check-several-bugs = **Cualquiera de estos errores** produce esta salida:
check-bug-first-call-pegs = La primera llamada tiene los postes en mal orden. Debe ir del origen al auxiliar.
check-bug-second-call-pegs = La segunda llamada tiene los postes en mal orden. Debe ir del auxiliar al destino.
check-bug-first-call-missing = Falta la primera llamada, la que aparta los discos más pequeños.
check-bug-second-call-missing = Falta la segunda llamada, la que vuelve a poner encima los discos más pequeños.
check-bug-first-call-size = La primera llamada pasa `n` en vez de `n - 1`.
check-bug-second-call-size = La segunda llamada pasa `n` en vez de `n - 1`.
check-bug-base-case-missing = Falta el caso base, o nunca se alcanza.
check-bug-base-case-goes-on = El caso base imprime su movimiento, pero no retorna.
check-bug-base-case-early = El caso base se detiene un disco antes de tiempo, así que el más pequeño nunca se mueve.
check-bug-base-case-late = El caso base se detiene un disco tarde, así que se mueve un disco 0.
check-bug-printed-early = El movimiento se imprime antes de la primera llamada. Debe ir entre las dos.
check-bug-printed-late = El movimiento se imprime después de la segunda llamada. Debe ir entre las dos.
check-bug-printed-pegs = El movimiento impreso indica postes equivocados. Imprime el origen y luego el destino.
check-bug-outer-call-pegs = El destino y el auxiliar están intercambiados donde inicias la recursión.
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
  }: revisa el orden de los postes en la llamada que inicia la recursión.

## Why a program's output cannot be read

check-at-line = En la **línea { $line }**:
check-print-moves = Imprime cada movimiento con su origen y su destino, como `A -> C`.
check-cause-empty = El texto está vacío.
check-cause-not-text = Esto no es texto plano. Envía lo que imprimió tu programa, guardado como UTF-8.
check-cause-no-moves = Ninguna línea indica un poste de origen y uno de destino.
check-cause-source-code = Esto es código fuente. Ejecuta el programa y envía lo que imprima.
check-cause-drawing = Esto es un dibujo de los postes y no indica ningún movimiento.
check-cause-states = Esto muestra lo que hay en los postes y no indica ningún movimiento.
check-cause-stray-line = Solo esta línea parece un movimiento; todas las demás, no.
check-cause-board-jump = La salida muestra lo que hay en los postes, pero este tablero no está a un movimiento del anterior. Imprime todos los postes después de cada movimiento, siempre en el mismo orden.
check-cause-contents-as-names = Los movimientos muestran el contenido de dos postes donde deberían ir sus nombres. Imprime un nombre para cada poste, como A, B, C.
check-cause-objects-as-names = Los movimientos no distinguen los postes por nombre. Si imprimes el objeto o el tipo de un poste, imprime mejor un nombre, como A, B, C.
check-cause-unknown-names = Parecen movimientos, pero el bot no conoce esos nombres de poste. Llámalos A, B, C o 1, 2, 3.
check-cause-targets-only = Los movimientos dicen adónde va cada disco, pero no indican el poste de origen.
check-cause-supports = En lugar de los postes, los movimientos indican los discos que quedan debajo.
check-cause-goal-is-start = Tu lista no tiene poste 0, así que `goal:1` es donde empieza la torre. Indica `goal` con una letra, o quítalo.
check-cause-other-puzzle = Esta lista indica su propio inicio y su propia meta, que no son los del ejercicio. Quita `goal` para comprobarla con los suyos.
check-cause-other-size = Esta lista parte de una posición de otro tamaño. Indica `disks:{ $disks }` `pegs:{ $pegs }`.
check-cause-too-long = La solución es demasiado larga para comprobarla. Elige menos discos.
check-cause-large-pegs = Los postes parecen ser números mayores que 9, que no dejan saber cuál es cuál. Llámalos A, B, C o 1, 2, 3, y busca un valor que se imprima dos veces o al que le falte un espacio.
check-cause-broken-move = Esta línea tiene la forma de los movimientos, pero no indica un origen y un destino.
check-cause-broken-disk = Esta línea tiene la forma de los movimientos, pero hay otra cosa donde debería ir el número del disco.
check-cause-cut-short = El texto termina a mitad de un movimiento.
check-cause-heading-or-move = Esta línea menciona dos postes, pero no como los movimientos: podría ser un encabezado o un movimiento. Quítala o imprímela como las demás.
check-cause-ambiguous-columns = Estos números son ambiguos: podrían ser disco, origen, destino, o bien origen, destino, disco. Imprime una flecha entre los postes, como `1 -> 3`.
check-cause-unknown-peg = “{ $name }” está donde debería ir un poste, pero no encaja con los nombres de los demás.
check-cause-ambiguous-pegs = Los nombres de poste { $names } son ambiguos: admiten más de un orden, y el resultado depende de cuál sea. Llama a los postes A, B, C o 1, 2, 3.
check-cause-other-runs = La salida contiene varias ejecuciones, y ninguna coincide con `disks`. Resuelven torres de estos tamaños: { $sizes }.
