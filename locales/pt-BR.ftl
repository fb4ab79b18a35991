### hanoi-bot in Brazilian Portuguese. Model-written, and not reviewed by native speakers.
### Terms: disco (disk), pino (peg), movimento (move), torre (tower), posição embaralhada (scramble), desafio diário (daily puzzle), corrida (race), sequência (streak), deslize (slip), meta (goal), problema (rated puzzle), rating (rating), chamada (call), caso base (base case), tabuleiro web (live board). Address: você.

## Numbers and times

list-separator = {", "}
duration-separator = {", "}
duration-picoseconds = { $amount ->
    [one] { $amount } picossegundo
   *[other] { $amount } picossegundos
  }
duration-nanoseconds = { $amount ->
    [one] { $amount } nanossegundo
   *[other] { $amount } nanossegundos
  }
duration-microseconds = { $amount ->
    [one] { $amount } microssegundo
   *[other] { $amount } microssegundos
  }
duration-milliseconds = { $amount ->
    [one] { $amount } milissegundo
   *[other] { $amount } milissegundos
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
    [one] { $amount } dia
   *[other] { $amount } dias
  }
duration-years = { $amount ->
    [one] { $amount } ano
    [many] { $amount } de anos
   *[other] { $amount } anos
  }
duration-many-years = { $amount } de anos
duration-power-years = { $amount } anos
universe-ages = { $amount ->
    [1] mais ou menos a idade do universo
    [one] { $amount } vez a idade do universo
    [many] { $amount } de vezes a idade do universo
   *[other] { $amount } vezes a idade do universo
  }
universe-many-ages = { $amount } de vezes a idade do universo
universe-power-ages = { $amount } vezes a idade do universo
stopwatch-seconds = { $seconds }s
stopwatch-minutes = { $minutes }min { $seconds }s
stopwatch-hours = { $hours }h { $minutes }min

## Phrases that many messages show

size = { $disks ->
    [one] { $disks } disco
   *[other] { $disks } discos
  }, { $pegs ->
    [one] { $pegs } pino
   *[other] { $pegs } pinos
  }{ $rules ->
    [cyclic] , cíclica
    [adjacent] , adjacente
   *[classic] {""}
  }
move-count = { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
    [many] { $moves } de movimentos
   *[other] { $moves } movimentos
  }
disk-move = disco { $disk } { $from } → { $to }
nameless-player = Alguém
play-button = Jogar
daily-start-button = Jogar o desafio

## The rules

rule-no-such-peg = Não existe o pino { $peg }.
rule-same-peg = Um movimento que sai de { $peg } precisa terminar em outro pino.
rule-empty-peg = O pino { $peg } está vazio.
rule-larger-on-smaller = O disco { $disk } é maior que o { $onto }.
rule-stacking = Um disco maior nunca fica sobre um menor.
rule-cyclic = Regras cíclicas: um disco só pode ir A → B, B → C ou C → A.
rule-adjacent = Regras adjacentes: um disco só pode ir para o pino vizinho, nunca entre A e C.
rules-need-three-pegs = `rules:{ $rules }` só vale para três pinos. Tire `pegs` ou tire `rules`.

## The board in words, for screen readers and as the pictures' alt text

board-moved = O disco { $disk } foi para { $to }.
board-peg-holds = { $peg } tem { $disks }.
board-peg-empty = { $peg } está vazio.
board-lifted = O disco { $disk } foi levantado de { $peg }.
board-arrow = Uma seta aponta de { $from } para { $to }.
board-goal = A meta é { $peg }.
board-home = { $count ->
    [one] O disco { $disks } está no lugar.
   *[other] Os discos { $disks } estão no lugar.
  }
board-all-home = Todos os discos estão no lugar.
board-goal-label = { $peg } meta
sentence-separator = {" "}

## When something goes wrong

error-apology = Desculpe, algo deu errado no bot. Se acontecer de novo, passe este ID para quem o hospeda: `{ $id }`.
error-database-down = O bot não está conseguindo acessar as partidas salvas. Tente de novo daqui a pouco.
error-dead-button = O bot não consegue ler este botão. Use o comando de novo ou veja `/hanoi help`.
error-unknown-command = O bot não conhece este comando. Recarregue o Discord e veja `/hanoi help`.
error-option-range = `{ $option }` precisa ser um número de { $min } a { $max }.
error-option-choices = `{ $option }` precisa ser um destes valores: { $choices }.
error-option-length = `{ $option }` precisa ser um texto de até { $length } caracteres.
error-option-kind = `{ $option }` está faltando ou é do tipo errado.
error-cannot-attach = { $what ->
    [export] A exportação
    [replay] O replay
    [picture] A imagem
    [animation] A animação
    [map] O mapa
   *[download] O download
  } precisa de um arquivo, e o bot não tem a permissão **Anexar arquivos** aqui. Um moderador pode concedê-la.
answered-privately = Resposta enviada em particular.

## Commands and options that belong to no one subject

option-rules = Quais passos valem: classic (padrão), cyclic (em ciclo) ou adjacent (só para o pino vizinho)
command-hanoi = A Torre de Hanói: calcule, jogue e aprenda
option-any-pegs = Número de pinos, de 3 a 8 (padrão: 3)
option-board-pegs = Número de pinos, 3 ou 4 (padrão: 3)
option-game-disks = Número de discos, de 3 a 10 (padrão: 3)
option-lesson-disks = Número de discos, de 1 a 10 (padrão: 3)
option-pace = Movimentos por segundo (padrão: 1)
option-privacy = Mostrar a resposta só para você

## Slow lines and full queues

error-busy = O bot está com animações e listas demais na fila. Tente de novo daqui a pouco.
delivery-over-share = O bot ainda está cuidando dos seus pedidos anteriores deste tipo. Peça de novo quando eles chegarem.
delivery-not-in-time = O bot estava ocupado demais para cuidar disto a tempo. Tente de novo mais tarde.
delivery-stopping = O bot está desligando ou reiniciando e não conseguiu terminar isto. Tente de novo em um minuto.
delivery-not-sent = Não foi possível enviar a resposta: a conexão do bot com o Discord está lenta demais ou caiu. Tente de novo.
delivery-automod = O AutoMod deste servidor bloqueou a resposta. Peça a um moderador que confira as regras, ou use o comando em uma conversa privada com o bot.
delivery-typed-title = Seu texto, para copiar e enviar de novo

## Descriptions of commands and options: lessons

command-count = O mínimo de movimentos, quanto tempo levam e a melhor divisão
option-count-disks = Número de discos, de 1 a 1.000
command-explain = Aprenda recursão: veja o plano, siga passo a passo e depois tente você
command-help = Regras, estratégias, a lenda, as variantes e os comandos
command-moves = Folheie a solução, por mais longa que seja
option-moves-disks = Número de discos, de 1 a 200
option-moves-move = Abrir neste movimento, como 1.000 ou 2^63 ou 50% ou último
command-solve = O caminho mais curto a partir de qualquer posição
option-solve-position = Cada pino de baixo para cima, como A: 3 2; B: -; C: 1
option-solve-goal = Um pino ou uma posição (padrão: o último pino)
command-watch = Assista à solução em uma animação

## /hanoi count

count-title = Mínimo de movimentos: { $size }
count-best-known = O melhor resultado conhecido. Com mais de quatro pinos, nenhum foi provado.
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }, { $ages }
count-formula-split = Fórmula: `{ $count }` é o mínimo, entre todos os k, de `{ $sum }`
count-no-split = Com um disco só, não há o que dividir.
count-split-one = Melhor divisão: **k = { $most }**.
count-split-two = Melhor divisão: **k = { $least } ou { $most }**.
count-split-range = Melhor divisão: **k de { $least } a { $most }**.
count-first-move = Primeiro movimento: **{ $move }**
count-odd-even = Com um número ímpar de discos, o primeiro movimento é A → C. Com um número par, é A → B.
count-with-pegs = Com { $pegs } pinos
count-comparison = **{ $heading }:** { $moves }; { $duration }.
count-pace = Tempos calculados a { $pace ->
    [one] { $pace } movimento
    [many] { $pace } de movimentos
   *[other] { $pace } movimentos
  } por segundo.
count-to-b = Para B em vez de C
count-with-classic-rules = Com as regras clássicas
count-moves-limit = “Ver movimentos” aceita até { $most } discos.
count-moves-button = Ver movimentos
count-why-button = Por quê?

## The answer to Why? T(n), B(n), n and k are names in the formulas, and stay.

why-title = De onde vem este número: { $size }
why-rules-classic = Leve os discos menores para B, o maior para C e os menores de volta para cima dele. É duas vezes uma torre menor, mais um movimento. Então, se n discos exigem T(n) movimentos:
why-rules-cyclic = Digamos que n discos exijam T(n) movimentos de A para C, e B(n) de A para B. Para chegar a C, o maior disco dá dois passos, então a torre menor vai para C, segue para A e vai de novo para C. Para chegar a B, ele dá um passo só, enquanto a torre menor espera em C:
why-rules-adjacent = Digamos que n discos exijam T(n) movimentos de A para C, e B(n) de A para B. Para chegar a C, o maior disco dá dois passos, então a torre menor vai para C, volta para A e vai de novo para C. Para chegar a B, ele dá um passo só, enquanto a torre menor espera em C:
why-growth-classic = Um disco exige 1 movimento, então T(n) é 2^n − 1. Cada novo disco dobra o trabalho.
why-growth-cyclic = Sem discos, não há movimentos. Cada novo disco multiplica o trabalho por cerca de 2,73.
why-growth-adjacent = Sem discos, não há movimentos, então T(n) é 3^n − 1, e B(n) é a metade. O caminho até C passa por todas as posições.
why-split = Separe os k discos de cima em um pino auxiliar, usando os { $pegs } pinos. Mova os outros com os { $fewerPegs } pinos que sobram. Depois, ponha os k de volta por cima. A melhor divisão é o k que exige menos movimentos. Digamos que n discos em p pinos exijam T(p,n) movimentos.
why-proved = Este é o método de Frame–Stewart. Em 2014, Thierry Bousch provou que, com quatro pinos, não há nada mais curto.
why-conjectured = Este é o método de Frame–Stewart. Não se conhece caminho mais curto, mas, com mais de quatro pinos, não foi provado que ele não existe.
why-this-size = Com n = { $disks }
why-splits-heading = Quanto custam outras divisões
why-split-best = **k = { $k }: { $sum } = { $moves }** (a melhor)
why-split-worse = k = { $k }: { $sum } = { $moves } ({ $extra } a mais)
why-splits-tie = Qualquer k de { $least } a { $most } é igualmente bom.
why-table-heading = Torres pequenas

## Pages of moves: /hanoi moves and /hanoi solve

list-title = Solução: { $size }
list-title-best-known = Solução: { $size } (a melhor conhecida)
list-heading = Movimentos { $first }–{ $last } de { $total }
list-marked = O movimento { $number } está marcado com { $mark }
list-sentence = Movimento { $number }: disco { $disk } de { $from } para { $to }.
list-sentence-marked = Movimento { $number }, que você pediu: disco { $disk } de { $from } para { $to }.
list-download-limit = Mais de { $most } movimentos: longo demais para baixar.
list-download-button = Baixar
list-file-title = Torre de Hanói: { $size }, { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  }
pager-first = Início
pager-previous = Voltar
pager-next = Avançar
pager-last = Fim
pager-jump = Ir para
jump-title = Ir para um movimento
jump-label = Movimento
jump-words-first = primeiro, primeira, início, começo
jump-words-last = último, última, fim, final
jump-words-move = movimento, mov, jogada, passo
jump-half = 50%
jump-description = Um número, uma potência, uma porcentagem ou “{ $last }”.
jump-placeholder = { $number } ou { $power } ou { $percentage } ou { $last }
jump-no-such-move = “{ $typed }” não é um movimento desta solução. Digite um número de 1 a { $total }, uma potência como `{ $power }`, uma porcentagem como `{ $percentage }` ou a palavra `{ $last }`.

## /hanoi solve

solve-start = Início: { $position }
solve-goal = Meta: { $position }
solve-fewest = Mínimo: { $moves }
solve-already = Esta posição já é a meta.
solve-contested = Só você vê isto, pois ainda há gente competindo nesta posição.
solve-open-button = Solução
solve-play-button = Jogar a partir daqui
position-unusable = **O valor de `position` não é válido.** { $cause }
position-goal-unusable = **O valor de `goal` não é válido.** { $cause }
position-how = Liste cada pino de baixo para cima, como em `A: 3 2; B: -; C: 1`.
position-goal-how = A meta também pode ser só um pino, como `B`, `2` ou `middle`.
position-no-disks = Ele não cita nenhum disco.
position-unexpected = Aqui, “{ $text }” não é pino, disco nem separador.
position-pegs-unclear = Não dá para saber quais discos estão em cada um dos três ou quatro pinos.
position-too-many-pegs = Só dá para resolver posições com três ou quatro pinos, de A a D.
position-repeated-peg = O pino { $peg } aparece duas vezes.
position-no-such-disk = Não existe o disco { $text } (no pino { $peg }): os discos são numerados de 1 até, no máximo, { $most }.
position-disk-twice-on-peg = O disco { $disk } aparece duas vezes no pino { $peg }.
position-disk-on-two-pegs = O disco { $disk } aparece duas vezes: no pino { $peg } e no pino { $otherPeg }.
position-missing-disk = Falta o disco { $disk }, embora o disco { $largest } esteja no pino { $peg }.
position-larger-on-smaller = No pino { $peg }, o disco { $disk } está sobre o disco { $onto }, que é menor.
position-too-many-disks = São { $disks } discos, e o limite com { $pegs } pinos é { $most }.
position-extra-disk = O disco { $disk } aparece no pino { $peg }, mas a posição não tem esse disco.
position-absent-disk = Falta o disco { $disk }, que na posição está no pino { $peg }.
position-large-goal-not-tower = Com quatro pinos e mais de { $most } discos, a meta precisa ser uma torre: todos os discos no mesmo pino.
position-variant-goal-not-tower = Com `rules:{ $rules }`, a meta precisa ser uma torre: todos os discos no mesmo pino.
position-goal-no-such-peg = “{ $name }” não é um pino desta posição: eles vão de A a { $lastLetter }, ou de { $firstNumber } a { $lastNumber }.
position-needs-three-pegs = Há um quarto pino, e `rules:{ $rules }` só vale para três pinos.

## /hanoi explain

explain-title = A recursão: { $size }
explain-plan-heading = O plano para levar { $count ->
    [one] { $count } disco
   *[other] { $count } discos
  } de { $from } para { $to }
explain-plan-aside = Tire { $count ->
    [1] o disco { $largest }
   *[other] os discos { $smallest }–{ $largest }
  } do caminho, para { $to }.
explain-plan-larger = Leve { $count ->
    [1] o disco { $largest }
   *[other] os discos { $smallest }–{ $largest }
  } para { $to }.
explain-plan-back = Ponha { $count ->
    [1] o disco { $largest }
   *[other] os discos { $smallest }–{ $largest }
  } de volta por cima.
explain-idea-classic = Os passos 1 e 3 são o mesmo problema com um disco a menos, então o mesmo plano os resolve. Isso é **recursão**. Ela termina no **caso base**: com um disco só, basta movê-lo. Como função:
explain-idea-one-disk = Com um disco só, basta movê-lo: esse é o **caso base**. Com mais discos, a função chama a si mesma.
explain-idea-four-pegs = Os passos 1 e 3 são o mesmo problema com `k` discos, então a função chama a si mesma, até o **caso base** de um disco. O passo 2 só tem três pinos livres e chama o `hanoi` de sempre. `split` escolhe o melhor `k` e os pinos auxiliares.
explain-idea-adjacent = Todo disco precisa parar em B, então o maior dá dois passos. Para mover os menores, a função chama a si mesma. Ela termina no **caso base**: nenhum disco.
explain-idea-cyclic = Os discos só vão A → B → C → A. `far` avança uma torre dois pinos, e `near`, um. Uma chama a outra para os discos menores, até o **caso base**: nenhum disco.
explain-start-button = Passo a passo
explain-plan-button = Plano
explain-heading = Movimento { $number } de { $total }: { $move }
explain-single-disk = Um disco só não precisa de recursão: vai direto para a meta.
explain-steps-aside = Para { $count ->
    [1] o disco { $largest } chegar
   *[other] os discos { $smallest }–{ $largest } chegarem
  } a { $peg }, o { $disk } abre caminho indo para { $to }.
explain-crosses = Com { $count ->
    [1] o disco { $largest }
   *[other] os discos { $smallest }–{ $largest }
  } esperando em { $peg }, o { $disk } fica livre para ir para { $to }.
explain-goes-back = Com { $count ->
    [1] o disco { $largest }
   *[other] os discos { $smallest }–{ $largest }
  } já no lugar em { $peg }, o { $disk } volta para o topo.
explain-first-step = O disco { $disk } não pode ir direto de { $from } para { $goal }, então passa por { $to }.
explain-second-step = No caminho de { $start } para { $to }, o disco { $disk } dá o segundo passo.
explain-binary = Em binário, { $number } é `{ $binary }`. O último 1 está na { $disk }ª casa a partir da direita, então o disco { $disk } se move.
explain-binary-button = Binário
explain-hide-binary-button = Sem binário
explain-state-waits = espera
explain-state-resumes = continua
explain-state-returned = retornou
explain-state-called = começa
explain-state-base-case = caso base
explain-returned = Agora todas as chamadas retornam.
explain-skip-button = Pular subtorre
explain-map-button = Mapa
explain-board-button = Tabuleiro
explain-too-tall = Com `rules:{ $rules }`, `explain` aceita até { $most } discos. `/hanoi moves` lista a solução de uma torre mais alta.
explain-heading-words = Esse foi o movimento { $number } de { $total }.
explain-trace-words = As chamadas até aqui, a partir da mais externa:
explain-state-words-waits = Esta chamada espera.
explain-state-words-resumes = Esta chamada continua.
explain-state-words-returned = Esta chamada retornou.
explain-state-words-called = Esta chamada acaba de começar.
explain-state-words-base-case = Este é o caso base.
explain-empty-call-words = Uma chamada sem discos é o caso base e retorna na hora.
explain-line-words = Estamos no passo { $step } da função.
explain-function-classic =
    Para levar n discos a uma meta:
    1. Se n for 1, mova esse disco e retorne. Este é o caso base.
    2. Chame esta função para levar n menos 1 discos ao pino auxiliar.
    3. Mova o maior disco para a meta.
    4. Chame esta função para levar os menores à meta.
explain-function-four-pegs =
    Para levar n discos a uma meta com quatro pinos:
    1. Se n for 1, mova esse disco e retorne. Este é o caso base.
    2. Escolha o melhor número k de discos para separar.
    3. Chame esta função para separar k discos em um pino auxiliar.
    4. Chame a função de três pinos para levar os outros à meta.
    5. Chame esta função para levar os discos separados à meta.
explain-function-adjacent =
    Para levar n discos de uma ponta à outra:
    1. Se n for 0, retorne. Este é o caso base.
    2. Chame esta função para levar n menos 1 discos à meta.
    3. Mova o maior disco para o pino do meio.
    4. Chame esta função para levar os menores de volta ao início.
    5. Mova o maior disco para a meta.
    6. Chame esta função para levar os menores à meta.
explain-function-cyclic-far =
    A função far avança n discos dois pinos:
    1. Se n for 0, retorne. Este é o caso base.
    2. Chame far para levar n menos 1 discos à meta.
    3. Mova o maior disco para o pino auxiliar.
    4. Chame near para avançar os menores até o início.
    5. Mova o maior disco para a meta.
    6. Chame far para levar os menores à meta.
explain-function-cyclic-near =
    A função near avança n discos um pino:
    1. Se n for 0, retorne. Este é o caso base.
    2. Chame far para levar n menos 1 discos ao pino auxiliar.
    3. Mova o maior disco para a meta.
    4. Chame far para levar os menores à meta.
words-how-to-get-pictures = Para ver figuras em vez de palavras, use `/hanoi play board:picture` uma vez.
explain-call-words = Levar { $count ->
    [1] o disco { $largest }
   *[other] os discos { $smallest } a { $largest }
  } de { $from } para { $to }, passando por { $spares }.

## Your turn: the student plays the function, and chooses each of its steps.

quiz-button = Sua vez
quiz-title = Sua vez: { $size }
quiz-intro = Você é a função. Pode mover um disco ou passar uma torre menor para outra chamada.
quiz-what-first = Para levar { $count ->
    [1] { $count } disco
   *[other] { $count } discos
  } de { $from } para { $to }, o que vem primeiro?
quiz-what-next = Para levar { $count ->
    [1] { $count } disco
   *[other] { $count } discos
  } de { $from } para { $to }, o que vem agora?
quiz-answer = { $count ->
    [1] Disco { $largest }
   *[other] Discos { $smallest }–{ $largest }
  } para { $to }
quiz-wrong = { $count ->
    [1] Disco { $largest }
   *[other] Discos { $smallest }–{ $largest }
  } para { $to }? Não é bem isso.
quiz-mistake-covered = { $count ->
    [1] O disco { $largest } não pode
   *[other] Os discos { $smallest }–{ $largest } não podem
  } sair de { $from }: há um menor por cima.
quiz-mistake-forbidden = Estas regras não permitem ir direto de { $from } para { $to }.
quiz-mistake-onto-smaller = O disco { $smallest } ficaria sobre um menor.
quiz-mistake-buries = O disco { $smallest } precisa ir de { $from } para { $to }, e agora está coberto.
quiz-mistake-blocks = O disco { $smallest } precisa ir de { $from } para { $to }, e agora há um menor no caminho.
quiz-mistake-wrong-peg = Isso é permitido, mas { $count ->
    [1] o disco { $largest } precisa
   *[other] os discos { $smallest }–{ $largest } precisam
  } terminar em { $to }, não em { $from }.
quiz-call-goes-anywhere = Uma chamada pode fazer vários movimentos, então pode levar os discos menores a qualquer pino.
quiz-try-again-button = Tentar de novo
quiz-right-move = ✅ Certo. O disco { $disk } vai direto para { $to }.
quiz-right-base-case = ✅ Certo. Um disco só é o **caso base**: basta mover o disco { $disk } para { $to }.
quiz-right-call = ✅ Certo. É o mesmo problema com { $count ->
    [1] { $count } disco
   *[other] { $count } discos
  }, então fica para outra chamada.
quiz-step-in-or-trust = Quer entrar e fazer essa chamada, ou confiar que ela funciona?
quiz-step-in-button = Entrar
quiz-trust-button = Confiar
quiz-stepped-in = Agora você é essa chamada. A anterior espera você retornar.
quiz-trusted = A chamada fez a parte dela: { $count ->
    [1] o disco { $largest } está
   *[other] os discos { $smallest }–{ $largest } estão
  } em { $to }.
quiz-returned = { $calls ->
    [1] Sua chamada retorna, e você volta a ser a anterior.
   *[other] Isso encerra { $calls } chamadas. Você volta à que estava esperando.
  }
quiz-count-intro = A torre está na meta: conte os movimentos. { $count } são os da primeira chamada.
quiz-tally-words = { $count ->
    [1] Disco { $largest }
   *[other] Discos { $smallest }–{ $largest }
  } de { $from } para { $to }: { $cost }.
quiz-count-question = Qual soma dá { $count }, o total de movimentos?
quiz-count-wrong = Isso dá { $sum }, que não é o total. Conte cada passo uma vez.
quiz-count-right = ✅ Certo: **{ $sum }**. Uma soma assim vale para qualquer número de discos. Ela se chama **recorrência**:
quiz-count-from-one = Ela parte do caso base: um disco exige 1 movimento.
quiz-count-from-none = Ela parte do caso base: sem discos, não há movimentos.
quiz-end-function = Este é o código que você executou:
quiz-end-check = Agora escreva-o em qualquer linguagem de programação e imprima cada movimento para n = { $disks }. Cole a saída em **Conferir** ou use `/hanoi check`.
quiz-check-button = Conferir

## /hanoi watch, and the replay of a game

watch-title = Animação: { $size }
watch-pace = { $moves ->
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  }, a { $pace } por segundo.
watch-nearest-pace = { $moves ->
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  }, a { $pace } por segundo: o mais perto do seu ritmo que um GIF permite.
watch-play-button = Agora é com você
watch-too-long = Longo demais para assistir: com { $size }, são { $moves } movimentos, e o limite é { $mostMoves }. Escolha até { $mostDisks } discos, ou `pegs:4`.
watch-variant-too-long = Longo demais para assistir: com { $size }, são { $moves } movimentos, e o limite é { $mostMoves }. Escolha até { $mostDisks } discos.
watch-alt = Uma animação de { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  }.
watch-start = No início: { $pegs }
watch-end = No fim: { $pegs }
watch-words-heading = { $moves ->
    [one] { $moves } movimento, com o disco e o destino:
   *[other] { $moves } movimentos, cada um com o disco e o destino:
  }
watch-words-move = { $disk } para { $to }.
watch-words-untold = Há mais { $moves ->
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  }.
watch-replay = { $moves ->
    [one] { $moves } movimento, como foi jogado.
   *[other] { $moves } movimentos, como foram jogados.
  }
watch-replay-hurried = { $moves } movimentos, como foram jogados, com vários em cada quadro.

## /hanoi help

help-title = Torre de Hanói
help-rules-heading = Regras
help-rules =
    Leve a torre do pino A até o último pino.
    - Mova um disco por vez, do topo de um pino.
    - Nunca ponha um disco maior sobre um menor.
help-stars-heading = Estrelas
help-stars =
    ⭐⭐⭐ o mínimo de movimentos
    ⭐⭐ até 50% a mais
    ⭐ qualquer outra vitória
help-recursive-heading = A estratégia recursiva
help-recursive =
    1. Leve os discos menores para o pino auxiliar.
    2. Mova o maior para a meta.
    3. Ponha os menores de volta por cima.

    Faça os passos 1 e 3 com o mesmo plano. Com três pinos, não há nada mais curto.
help-alternating-heading = A estratégia alternada
help-alternating =
    Com três pinos, repita estes dois movimentos:
    1. Avance o disco 1, o menor, para o próximo pino.
    2. Faça o único movimento válido com outro disco.

    O sentido depende do número de discos:
    Ímpar: A → C → B → A
    Par: A → B → C → A
help-four-pegs-heading = Quatro pinos
help-four-pegs = Separe alguns discos pequenos em um pino auxiliar. Mova o resto com os outros três pinos e depois traga os pequenos de volta. Dez discos exigem 49 movimentos em vez de 1.023.
help-any-goal-heading = Como chegar a qualquer meta
help-any-goal = Ache o maior disco que não está no lugar. Abra caminho, mova-o e passe ao próximo em tamanho. Se um disco atrapalhar, leve-o para o lugar dele, se der, ou para onde não bloqueie nada.
help-example-heading = Um exemplo
help-example-home-first = Isso libera B para o disco 1, e o 3 fica no lugar.
help-example-uncover = Isso solta o disco 4, e o 1 fica no lugar.
help-example-clear = Isso libera C para o disco 4.
help-example-largest = O maior disco está no lugar.
help-example-last = Agora A está livre, então o 2 vai para o lugar.
help-example-move = **{ $move }**. { $reason }
help-legend = Édouard Lucas publicou o quebra-cabeça em 1883, com uma história de sacerdotes que movem 64 discos de ouro. Quando eles terminarem, o mundo acaba. A um movimento por segundo, isso leva 584,5 bilhões de anos.
help-variants = A opção `rules` proíbe alguns passos entre três pinos. As partidas vão até { $most } discos, e cada variante tem os próprios rankings.
help-cyclic-heading = Cíclica
help-cyclic = Um disco só pode ir A → B, B → C ou C → A. Três discos exigem 21 movimentos em vez de 7.
help-adjacent-heading = Adjacente
help-adjacent = Um disco só pode ir para o pino vizinho, nunca entre A e C. Três discos exigem 26 movimentos e passam por todas as posições.
help-members-heading = Para todos
help-moderators-heading = Para moderadores
help-menu = Estratégias, variantes e mais…
help-topic-basics = Regras e estrelas
help-topic-strategies = Estratégias
help-topic-goals = Quatro pinos e qualquer meta
help-topic-legend = A lenda
help-topic-variants = Variantes
help-topic-commands = Comandos
help-try-heading = Experimente
help-try-play = Jogue com quatro discos
help-try-race = Aposte corrida com os amigos
help-try-count = Quanto tempo leva a torre da lenda
help-try-solve = O caminho mais curto a partir desta posição
help-try-words = Jogue com um leitor de tela
help-try-explain = Aprenda recursão
help-try-watch = Veja o disco 1 dar voltas
help-try-moves = O momento em que o maior disco se move
help-try-cyclic = Jogue em um sentido só
help-try-adjacent = Avance passo a passo e depois aperte “Mapa”
help-try-puzzle = Treine no seu nível
help-try-explain-four-pegs = O plano para quatro pinos
help-try-four-pegs = A torre da lenda em uma tarde
help-try-month = Os pontos do desafio diário neste mês
help-try-yesterday = Recupere a sequência com o desafio de ontem
help-command = `{ $command }` – { $description }

## The map: a picture of every position on three pegs, as a Sierpiński triangle

map-legend-points = Cada ponto é uma posição, e cada linha, um movimento.
map-legend-start = ● início
map-legend-goal = ⚑ meta
map-legend-shortest = faixa dourada larga: caminho mais curto
map-legend-taken = linha azul fina: caminho percorrido
map-legend-so-far = linha azul fina: caminho até aqui
map-legend-slip = ✕ primeiro deslize
map-legend-here = ◆ estamos aqui
map-legend-end = ◆ última posição
map-positions = O mapa liga { $positions ->
    [one] { $positions } posição
   *[other] todas as { $positions } posições
  } em um triângulo de Sierpiński, com uma torre completa em cada vértice.
map-shortest-from-corner = O caminho mais curto da torre em { $from } até a torre em { $to } tem { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  }.
map-shortest-from-inside = O caminho mais curto do início até a torre em { $to } tem { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  }.
map-shortest-to-inside = O caminho mais curto do início até a meta tem { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  }.
map-arrived = O caminho percorrido chega à meta em { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  }.
map-slip = O primeiro deslize é o movimento { $move }.
map-stopped = O caminho percorrido termina após { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  }, a { $left } da meta.
map-here = { $moves ->
    [0] Estamos no início
    [one] Fizemos { $moves } movimento
   *[other] Fizemos { $moves } movimentos
  }, e { $left ->
    [0] faltam { $left } movimentos
    [one] falta { $left } movimento
   *[other] faltam { $left } movimentos
  }.

## Descriptions of commands and options: games

command-daily = Uma tentativa no desafio de hoje. O tempo começa a contar na hora
command-puzzle = Resolva problemas do seu nível e aumente o seu rating
command-play = Jogue com botões, ganhe estrelas e suba no ranking
option-play-start = Uma torre completa (padrão) ou uma posição aleatória
option-play-players = Quem pode mover: você (padrão) ou qualquer pessoa do canal
command-resume = Publique de novo uma partida em andamento e liste as demais
option-resume-board = O tabuleiro como imagem, texto ou palavras para leitor de tela (padrão: como estava)
option-daily-day = O desafio de hoje (padrão) ou o de ontem, para terminá-lo ou recuperar a sua sequência
option-resume-private = Mostrar o tabuleiro só para você (padrão: como começou)
option-controls = Um toque por movimento, ou levantar e soltar (padrão: sua última escolha)
option-board = Figura, texto ou palavras para leitor de tela (padrão: sua última escolha)

## A game's board

game-title = { $puzzle ->
    [daily] Desafio diário de { $date }
    [race] Corrida: { $size }
    [puzzle] Problema: { $size }
    [scramble] Posição embaralhada: { $size }
   *[tower] Torre de Hanói: { $size }
  }
game-score = **Movimentos: { $moves }** · Mínimo: { $fewest }
game-score-practice = **Mov.: { $moves }** · Mínimo: { $fewest } · Treino
game-played-by = Partida de { $names }
game-stars = { $stars } de 3 estrelas
game-counts-until = Vale até { $when }
game-counts-late = Começou com atraso, então só vale para a sua sequência, até { $when }
status-co-op = Cooperativa: todos podem mover.
status-last-mover = Coop. Quem moveu: { $name }
status-goal = Leve todos os discos ao pino { $peg }.
status-any-goal = Arrume os discos como na meta.
status-goal-in = Chegue à meta em { $moves ->
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  }.
status-right = Certo! { $moves ->
    [one] Falta { $moves } movimento
   *[other] Faltam { $moves } movimentos
  }.
status-one-slip = Um deslize e acabou.
status-counted = Tentativa única. O tempo corre.
status-one-click = Disco menor vai sobre o maior.
status-pick-and-place = Aperte um pino para pegar o disco.
status-cyclic = Só A → B, B → C e C → A.
status-adjacent = Só para o pino vizinho: A ⇄ B ⇄ C.
status-forbidden-cyclic = **As regras cíclicas proíbem isso.**
status-forbidden-adjacent = **As regras adjacentes proíbem isso.**
status-wrong-peg = **Pino errado: a torre está em { $peg }.**
status-holding = **Segurando o disco { $disk } de { $peg }.**
status-put-down = Aperte um pino para soltar.
status-not-on-smaller = Ele não pode ficar sobre um menor.
status-try-another = Tente outro pino.
status-hint = 💡 **Dica: { $move }**
status-to-go = { $moves ->
    [one] Falta { $moves } movimento
   *[other] Faltam { $moves } movimentos
  }
status-confirm = **Confirme: aperte { $button } de novo.**
status-confirm-help = Com ajuda, não vale ranking.
status-confirm-restart = Seus movimentos serão perdidos.
status-confirm-give-up = Isso encerra a partida de vez.
status-confirm-rated = Isso conta como erro.
status-confirm-attempt = Isso gasta a sua única tentativa.

## With board:words, for a screen reader: short sentences that say what just happened.

words-hint = Dica: mova o disco { $disk } de { $from } para { $to }.
words-to-go = { $moves ->
    [one] Falta { $moves } movimento.
   *[other] Faltam { $moves } movimentos.
  }
words-illegal = Nada se moveu.
words-undone = Desfeito: o disco { $disk } voltou para { $peg }.
words-put-back = O disco { $disk } foi devolvido a { $peg }.
words-restarted = Partida reiniciada.

## The buttons under a board

control-undo = Anular
control-hint = Dica
control-restart = Do zero
control-give-up = Desisto
control-text = Texto
control-picture = Figura
control-words = Palavras
control-pick-and-place = 2 toques
control-one-click = 1 toque
control-open-board = Tabuleiro web
link-how = Arraste os discos no navegador. Este link é seu, funciona uma vez e expira em { $minutes } minutos.
link-turned-off = O tabuleiro web está desativado. Os botões continuam funcionando.

## A game that is over

finish-solved = **Resolvido!** { $stars }
finish-two-stars = ⭐⭐ até { $moves } movimentos
finish-given-up = **Partida abandonada.**
finish-time = Tempo: { $time }
finish-credit = { $name } ({ $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  })
game-played-by-many = Partida de { $names } e mais { $others }
finish-personal-best = 🏅 Novo recorde pessoal!
finish-rank = 🏆 { $rank }º lugar neste { $place ->
    [chat] grupo
   *[server] servidor
  }, { $weekRank }º nesta semana
finish-same-rank = 🏆 Ainda em { $rank }º lugar neste { $place ->
    [chat] grupo
   *[server] servidor
  }, { $weekRank }º nesta semana
finish-daily-rank = 🏆 { $rank }º lugar neste { $place ->
    [chat] grupo
   *[server] servidor
  }
finish-points = 🎯 { $points ->
    [one] +{ $points } ponto
   *[other] +{ $points } pontos
  }
finish-month-points = 🎯 { $points ->
    [one] +{ $points } ponto
   *[other] +{ $points } pontos
  } · { $total } neste mês
finish-streak = 🔥 Sequência: { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
  }
finish-unranked-practice = Partidas de treino não entram no ranking.
finish-unranked-co-op = Partidas cooperativas não entram no ranking.
finish-unranked-scramble = Posições embaralhadas não entram no ranking, pois não há duas iguais.
finish-unranked-late = Começou quando o dia do desafio já tinha acabado aqui, então não entra no ranking nem rende pontos.
finish-unranked-dm = Partidas nesta conversa privada não entram no ranking: para isso, jogue em um servidor ou grupo.
finish-unranked-daily-dm = Esta conversa privada não tem ranking. Use `/hanoi daily` em um servidor ou grupo para registrar o seu resultado lá.
finish-unranked-moderated = Fora do ranking aqui: um moderador removeu você dos rankings ou os reiniciou.
finish-yesterday = O desafio de ontem ainda vale para a sua sequência.
finish-next-daily = Próximo desafio diário { $when }.
finish-again-button = Jogar de novo
finish-more-button = Mais um disco
finish-review-button = Análise
finish-share-button = Compartilhar
finish-leaderboard-button = Ranking
daily-difficulty = Dificuldade: { $level } de { $most }
daily-today-button = Desafio de hoje
daily-yesterday-button = Desafio de ontem
daily-resume-button = Retomar o desafio

## /hanoi puzzle

puzzle-solved = **Resolvido!**
puzzle-missed = **Errou: { $move } não aproxima da meta.**
puzzle-rating = **Rating: { $rating }** ({ $change })
puzzle-unrated = sem mudança
puzzle-own-rating = Rating do problema: { $rating }
puzzle-shared = **{ $name }** pergunta: você chega à meta em { $moves ->
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  }?
puzzle-next-button = Próximo problema
puzzle-again-button = Tentar de novo
puzzle-try-button = Tentar
puzzle-warm-up-button = Aquecimento
puzzle-resume-button = Voltar ao problema

## The review of a game

review-title = Análise: { $puzzle ->
    [daily] desafio diário de { $date }
   *[other] { $size }
  }
review-replay-title = Replay: { $puzzle ->
    [daily] desafio diário de { $date }
   *[other] { $size }
  }
review-no-moves = Nenhum movimento foi feito, então não há o que analisar.
review-flawless = Nenhum deslize em { $moves ->
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  }.
review-slips = { $slips ->
    [1] Um deslize, no movimento { $number }. Custou
   *[other] { $slips } deslizes, o primeiro no movimento { $number }. Custaram
  } { $cost ->
    [one] { $cost } movimento
   *[other] { $cost } movimentos
  }.
review-slip = **Deslize { $index } de { $slips }: movimento { $number }, { $move }**
review-better = Melhor: **{ $move }**
review-move-in-words = disco { $disk } de { $from } para { $to }
review-before-slip = O tabuleiro estava assim antes do deslize.
review-previous-button = Anterior
review-next-button = Próximo
review-replay-button = Replay
review-map-button = Mapa
review-retry-button = Tentar daqui

## The coach: one sentence without Markdown

coach-home = O disco { $disk } vai para o lugar dele, em { $peg }, e não precisa mais se mover.
coach-uncovers = O disco { $other } vai para { $to } { $moves ->
    [2] em seguida
   *[other] em { $moves } movimentos
  }, então o { $disk } precisa sair de cima dele e deixar { $to } livre.
coach-clears = O disco { $other } vai para { $to } { $moves ->
    [2] em seguida
   *[other] em { $moves } movimentos
  }, então o { $disk } precisa sair de { $to } sem cobrir o { $other }.
coach-no-direct-step = O disco { $disk } está indo para { $to }, e as regras o obrigam a passar por { $via }.
coach-steps-aside = O disco { $other } vai para { $to } { $moves ->
    [2] em seguida
   *[other] em { $moves } movimentos
  }, então o { $disk } precisa sair antes, ou fica preso embaixo.
coach-was-home = O disco { $disk } já estava no lugar, em { $peg }, e não precisava mais se mover.
coach-missed-home = O disco { $disk } podia ter ido para o lugar dele, em { $peg }, e ficado lá.
coach-covers = Assim o disco { $disk } cobre o { $other }, que { $moves ->
    [1] já podia ir para { $to }
   *[other] podia ir para { $to } em { $moves } movimentos
  }.
coach-blocks = Assim o disco { $disk } bloqueia { $to }, { $moves ->
    [1] bem quando o { $other } podia ir para lá
   *[other] e o { $other } podia ir para lá em { $moves } movimentos
  }.
coach-detour = O disco { $disk } podia ter { $moves ->
    [1] ido direto para { $to }
   *[other] esperado e ido direto para { $to } em { $moves } movimentos
  }.

## The card that Share posts

share-solved = **{ $name }** resolveu { $stars }
share-solved-co-op = **{ $name }** resolveu no modo cooperativo { $stars }
share-legend = { $good ->
    [0] { $good } bons
    [one] { $good } bom
   *[other] { $good } bons
  } (azul), { $wasted ->
    [0] { $wasted } desperdiçados
    [one] { $wasted } desperdiçado
   *[other] { $wasted } desperdiçados
  } (laranja)
share-legend-extra = { $good ->
    [0] { $good } bons
    [one] { $good } bom
   *[other] { $good } bons
  } (azul), { $wasted ->
    [one] { $wasted } desperdiçado (laranja), que custou
   *[other] { $wasted } desperdiçados (laranja), que custaram
  } { $extra ->
    [one] { $extra } movimento
   *[other] { $extra } movimentos
  } a mais
share-slips = { $slips ->
    [1] Desperdiçado: movimento { $numbers }
   *[other] Desperdiçados: movimentos { $numbers }
  }

## Private answers about games

notice-not-your-game = Esta partida é de outra pessoa, mas você pode começar a sua.
notice-starter-only = Só quem começou esta partida pode reiniciá-la ou desistir.
notice-not-your-move = Só quem começou a partida ou fez o último movimento pode desfazê-lo.
notice-over = Esta partida já terminou.
notice-nothing-to-undo = Não há nenhum movimento para desfazer.
notice-not-in-attempt = Uma tentativa para valer não tem “Dica”, “Anular” nem “Do zero”.
notice-too-many-moves = Esta partida atingiu o limite de { $most } movimentos. Desista ou reinicie.
notice-old-board = Esse tabuleiro estava desatualizado, então nada se moveu. Agora ele está em dia.
notice-starter-style = Só quem começou esta partida pode mudar o tabuleiro.
notice-daily-unplayed = Isso revelaria um desafio diário. Termine a sua tentativa primeiro.
notice-daily-elsewhere = Esse é o desafio de hoje em servidores cujo dia começa em outro horário, então ainda é segredo. Peça de novo { $when }.
notice-gone = Esta partida não está mais salva: ninguém moveu nada por 7 dias, ou os dados dela foram excluídos. Você pode começar outra.
notice-too-many-games = O limite é de { $most } partidas novas por minuto. Você pode começar outra { $when } ou continuar a última: `/hanoi resume`.
notice-too-many-puzzles = O limite é de { $most } problemas novos por minuto. Você pode começar outro { $when }.
notice-puzzle-open = Isso revelaria o seu problema em andamento. Termine-o primeiro.
notice-private-co-op = Ninguém mais vê uma partida privada. Tire `private` ou tire `players:anyone`.
notice-forced-private-co-op = Aqui o Discord mostra as respostas do bot só para você, então ninguém poderia participar. Para o modo cooperativo, um moderador pode adicionar o bot a este servidor ou permitir **Usar aplicativos externos**.
notice-co-op-in-dm = Não há mais ninguém para jogar nesta conversa privada. Comece uma partida cooperativa em um servidor ou grupo, ou tire `players:anyone`.
notice-forced-private-share = Aqui o Discord mostra as respostas do bot só para você, então não dá para publicar um cartão.
notice-already-shared = Você já compartilhou esta partida aqui.
notice-removed-share = Um moderador ocultou os seus resultados aqui, então você não pode compartilhá-los.
notice-too-many-disks = Com `rules:{ $rules }`, uma partida tem no máximo { $most } discos.
notice-daily-open = Sua tentativa no desafio diário de { $date } ainda está aberta, então as respostas para quatro pinos estão desativadas para você. Termine ou desista, e elas voltam.
notice-lapsed = O prazo em que esta tentativa valia acabou. Ela continua como treino.
notice-closed = O desafio diário de { $date } não vale mais. Você pode treinar com ele ou jogar o de hoje.
notice-spent-yesterday = Você usou a tentativa do desafio de ontem antes de os seus dados serem excluídos. Você pode treinar com ele ou jogar o de hoje.
notice-spent = Você usou a tentativa de hoje antes de os seus dados serem excluídos. Você pode treinar com este desafio, e o próximo sai { $when }.
resume-nothing-here = Você não tem partidas em andamento neste servidor. Para o desafio diário, use `/hanoi daily`.
resume-nothing-in-dm = Você não tem partidas em andamento nesta conversa privada. Para o desafio diário, use `/hanoi daily`.
resume-others = { $games ->
    [1] Você tem outra partida em andamento.
   *[other] Você tem outras partidas em andamento.
  }
resume-placeholder = Escolha uma partida para retomar
resume-option = { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  } · { $date }
resume-option-co-op = Cooperativa · { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
   *[other] { $moves } movimentos
  } · { $date }
resume-over = Essa partida terminou ou não está mais salva. `/hanoi resume` lista as que restam.

## Races

command-race = Dispute com o canal a partir da mesma posição: contam os movimentos e, depois, o tempo
option-race-disks = Número de discos, de 3 a 10 (padrão: 6, ou 3 com outras regras)
option-race-pegs = Número de pinos, 3 ou 4 (padrão: 4, ou 3 com outras regras)
option-race-start = Uma posição aleatória oculta (padrão), uma torre completa ou um problema com meta própria
option-race-minutes = Quanto tempo a corrida fica aberta, de 1 a 1.440 minutos (padrão: 10)
race-title = 🏁 Corrida: { $size }
race-title-closed = 🏁 Corrida encerrada: { $size }
race-how-scramble = Todos têm uma tentativa na mesma posição embaralhada. Seu tempo começa ao apertar **Competir**.
race-how-puzzle = Todos têm uma tentativa no mesmo problema, com início e meta ocultos. Seu tempo começa ao apertar **Competir**.
race-how-tower = Todos têm uma tentativa na torre completa. Seu tempo começa ao apertar **Competir**.
race-fewest = **Mínimo: { $fewest }**
race-closing = Fim: { $when }.
race-as-of = Atualizado às { $time }. Aperte qualquer botão para atualizar.
race-no-results = Ninguém terminou.
race-winner = 🏆 **{ $name }** venceu!
race-only-finisher = 🏆 **{ $name }** venceu: foi a única pessoa a terminar.
race-no-finisher = Ninguém terminou a tempo.
race-racing = { $more ->
    [0] Na corrida: { $names }
   *[other] Na corrida: { $names } e mais { $more }
  }
race-turnout = { $racers ->
    [0] { $racers } participantes
    [one] { $racers } participante
   *[other] { $racers } participantes
  }, { $finished ->
    [0] ninguém terminou
    [one] { $finished } terminou
   *[other] { $finished } terminaram
  }. Vence quem faz menos movimentos; o tempo desempata.
race-order = Vence quem faz menos movimentos; o tempo desempata.
race-button-join = Competir
race-button-solution = Solução
race-button-rematch = Revanche
race-button-practice = Treinar
race-button-results = Ver resultados
race-in-dm = Não há ninguém com quem competir aqui. Use `/hanoi race` em um servidor ou grupo, ou jogue por conta própria.
race-forced-private = O Discord mostraria esta corrida só para você, porque você não tem a permissão **Usar aplicativos externos** aqui. Peça a um moderador que a conceda ou que adicione o bot a este servidor.
race-too-many = Você tem { $most } corridas abertas, que é o limite. Você poderá começar outra quando a primeira fechar, { $when }.
race-full = Esta corrida está lotada: o limite é de { $most } participantes. Você pode começar outra com `/hanoi race`.
race-spent = Você usou a tentativa desta corrida antes de os seus dados serem excluídos. Você poderá treinar com ela quando fechar, { $when }.
race-too-late = Esta corrida já fechou. No cartão dela, você pode treinar com a mesma posição ou pedir revanche.
race-still-open = Esta corrida ainda está aberta. A solução e o treino são liberados quando ela fechar, { $when }.
race-no-puzzle = `start:puzzle` exige as regras clássicas e, com quatro pinos, no máximo { $most } discos. Mude isso ou use `start:scramble`.
race-rematch-running = Já há uma revanche em andamento.
race-elsewhere = Esta corrida é de outro servidor ou grupo, e só dá para entrar por lá.
race-gone = Esta corrida não está mais salva. Você pode começar outra com `/hanoi race`.
race-attempt-open = Sua tentativa em uma corrida ainda está aberta, então as respostas para { $pegs } pinos estão desativadas para você. Termine ou desista, e elas voltam.
race-button-resume = Retomar a corrida
race-rank-so-far = 🏁 { $rank }º lugar por enquanto. A corrida fecha { $when }.
race-rank = 🏁 { $rank }º lugar
race-stats-won = 🏁 Corridas vencidas: { $races }

## The live board: a web page on which the disks are dragged

page-saved = Salvo
page-saving = Salvando…
page-offline = Offline
page-waiting = Sem conexão. Seus movimentos serão salvos quando ela voltar.
page-moved-elsewhere = A partida avançou no Discord ou em outra aba. O tabuleiro está atualizado.
page-link-spent = Este link já foi usado ou expirou. Aperte “Tabuleiro web” de novo no Discord.
page-reload = Algo deu errado. Recarregue a página.
page-moves = Mov.: { $moves }
page-fewest = Mínimo: { $fewest }
page-practice = Treino
page-how = Arraste um disco ou toque em dois pinos.
page-goal = Meta
page-reach-goal = Arrume os discos como na meta.
page-peg-holds = O pino { $peg } tem { $disks }.
page-home = Já no lugar: { $disks }.
page-too-fast = Que rapidez! Você poderá começar outra partida em até um minuto.
page-cancel = Cancelar
page-missed = Não foi desta vez.
page-rating = Rating: { $rating }
page-slip = O movimento { $number } foi um deslize.
page-next-slip = Próximo deslize
page-standings = Classificação
page-closes = Fecha em { $time }

## Descriptions of commands and options: community

command-hanoi-admin = Moderação: oculte um jogador, reinicie os rankings e exporte os resultados
command-admin-remove = Oculte os resultados passados e futuros de alguém neste servidor
command-admin-restore = Volte a mostrar os resultados ocultos de alguém
command-admin-reset = Reinicie os rankings deste servidor
command-admin-undo = Desfaça o último reinício, mantendo as vitórias posteriores
command-admin-export = Os resultados deste servidor em um arquivo CSV
option-admin-remove-player = De quem ocultar os resultados
option-admin-restore-player = De quem mostrar os resultados
command-forget = Exclua tudo o que o bot guardou sobre você
command-leaderboard = Quem joga melhor por aqui
option-leaderboard-daily = Ver o ranking do desafio de hoje
option-leaderboard-month = Ver o ranking de pontos dos desafios diários deste mês
option-leaderboard-puzzles = Ver o ranking por rating de problemas
command-stats = Seu rating de problemas, sua sequência diária e suas melhores partidas
option-stats-player = De quem ver as estatísticas (padrão: as suas)

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · geral
leaderboard-title-week = 🏆 { $size } · esta semana
leaderboard-title-daily = 🏆 Desafio diário de { $date }
leaderboard-title-month = 🏆 Pontos dos desafios · { $month }
leaderboard-title-puzzles = 🏆 Rating de problemas
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-game-score = { $moves } mov. { $stars } { $time }
leaderboard-puzzle-score = { $rating } · { $puzzles ->
    [one] { $puzzles } problema
   *[other] { $puzzles } problemas
  }
leaderboard-month-score = { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
  } · { $dailies ->
    [one] { $dailies } desafio
   *[other] { $dailies } desafios
  } · { $time }
leaderboard-your-rank = Sua colocação: **{ $rank }º** · { $score }
leaderboard-their-rank = Colocação de { $name }: **{ $rank }º** · { $score }
leaderboard-you-are-absent = Você ainda não está neste ranking.
leaderboard-you-are-removed = Um moderador ocultou os seus resultados aqui.
leaderboard-your-attempt-is-used = Você já usou a sua tentativa.
leaderboard-empty = Ainda não há ninguém neste ranking.
leaderboard-empty-over = Não há ninguém neste ranking.
leaderboard-pages = Página { $page } de { $pages } · { $players ->
    [0] { $players } participantes
    [one] { $players } participante
   *[other] { $players } participantes
  }
leaderboard-about-towers = Torres completas, sem “Dica” nem “Anular”.
leaderboard-about-week = Desde segunda-feira, 00:00 UTC.
leaderboard-about-daily = Vence quem faz menos movimentos; o tempo desempata.
leaderboard-about-month = 10 pontos por desafio perfeito, 1 a menos por movimento extra.
leaderboard-about-puzzles = A partir de { $puzzles } problemas, pelo menos um deles aqui.
leaderboard-about-dragged = { $mark } Partida no tabuleiro web.
leaderboard-in-dm = Os rankings são de servidores e grupos. Seus recordes estão em `/hanoi stats`.
leaderboard-variant-too-large = `rules:{ $rules }` vai até { $most } discos.
leaderboard-menu = Escolha um ranking
leaderboard-previous = Anterior
leaderboard-next = Próxima
leaderboard-all-time = Geral
leaderboard-this-week = Esta semana
leaderboard-today = Hoje
leaderboard-yesterday = Ontem
leaderboard-last-month = Mês passado
leaderboard-this-month = Este mês
leaderboard-daily = Desafio diário
leaderboard-puzzles = Rating de problemas
leaderboard-menu-month = Pontos dos desafios diários
leaderboard-menu-variant = Há mais tamanhos depois deste

## Stats

stats-title = Estatísticas
stats-rating = 🧩 Rating: { $rating } · recorde { $best } · { $puzzles ->
    [0] { $puzzles } problemas
    [one] { $puzzles } problema
   *[other] { $puzzles } problemas
  }
stats-rating-course = De { $first } para { $last } nos últimos { $puzzles } problemas.
stats-daily-streak = 🔥 Sequência diária: { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
  }
stats-daily-results = Perfeitos: { $perfect } · Com 1–2 a mais: { $near } · Acima disso: { $far }
stats-longest-streak = Maior sequência: { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
  }
stats-other-wins = Outras partidas vencidas: { $wins }
stats-no-wins = Nenhuma vitória ainda.
stats-best = Recorde: { $moves } mov. { $stars } { $time } · { $wins ->
    [one] { $wins } vitória
   *[other] { $wins } vitórias
  }
stats-best-unranked = Recorde: { $moves } mov. { $stars } { $time } (fora do ranking) · { $wins ->
    [one] { $wins } vitória
   *[other] { $wins } vitórias
  }
stats-about-own = De todos os servidores e mensagens diretas.
stats-about-other = Só partidas jogadas aqui.
stats-other-in-dm = As estatísticas de outra pessoa só aparecem em um servidor ou grupo.

## /hanoi forget

forget-question = **Excluir todos os seus dados?** Suas partidas, resultados, rating, sequência e nome somem de todos os servidores e mensagens diretas. Não é possível desfazer.
forget-done = **Seus dados foram excluídos.** As mensagens já publicadas continuam no Discord.
forget-cancelled = Cancelado. Nada foi excluído.
forget-kept = Para evitar trapaças, um hash do seu ID fica guardado enquanto um moderador ocultar os seus resultados, e por alguns dias se você começou um desafio diário ou uma corrida.
forget-confirm-button = Excluir meus dados
cancel-button = Cancelar

## /hanoi-admin

admin-moderators-only = Para isso, você precisa da permissão **Gerenciar servidor** em um servidor.
admin-removed = Os resultados de **{ $name }** agora estão ocultos aqui, inclusive os futuros. `/hanoi-admin restore` volta a mostrá-los.
admin-removed-already = Os resultados de **{ $name }** já estavam ocultos.
admin-restored = Os resultados de **{ $name }** voltaram a aparecer.
admin-restored-already = Os resultados de **{ $name }** não estavam ocultos.
admin-reset-question = **Zerar todos os rankings deste servidor?** Recordes, sequências e ratings ficam. `/hanoi-admin undo` desfaz isso.
admin-reset-button = Reiniciar rankings
admin-reset-done = Os rankings foram reiniciados. `/hanoi-admin undo` desfaz isso.
admin-reset-stale = Esta pergunta está desatualizada, então nada mudou. Use `/hanoi-admin reset` de novo.
admin-reset-cancelled = Cancelado. Nada foi reiniciado.
admin-undone = O último reinício foi desfeito. As vitórias posteriores foram mantidas.
admin-nothing-to-undo = Não há nenhum reinício para desfazer.
admin-export-whole = { $results ->
    [0] O arquivo não tem nenhum resultado deste servidor.
    [one] O arquivo tem { $results } resultado deste servidor.
    [many] O arquivo tem { $results } de resultados deste servidor, do mais recente ao mais antigo.
   *[other] O arquivo tem { $results } resultados deste servidor, do mais recente ao mais antigo.
  }
admin-export-cut = O arquivo só tem { $results ->
    [one] o resultado mais recente
   *[other] os { $results } resultados mais recentes
  } deste servidor: é o máximo que cabe em um arquivo aqui.
admin-export-scope = Ficam de fora os resultados ocultos e as partidas cooperativas.

## Descriptions of commands and options: the daily post

command-admin-schedule = Publique o desafio diário em um canal todos os dias
command-admin-unschedule = Pare a publicação diária
option-schedule-channel = Onde publicar
option-schedule-hour = A hora local da publicação, de 0 a 23 (padrão: 9)
option-schedule-timezone = O fuso horário, como Europe/Berlin (padrão: UTC)
option-schedule-role = Um cargo para mencionar em cada publicação
option-schedule-language = O idioma da publicação (padrão: o seu)

## The daily post: a public message that the bot sends to a server's channel every day

post-title = 🧩 Desafio diário de { $date }
post-champion = 👑 **{ $name }** leva a coroa de { $month }, com { $points ->
    [one] { $points } ponto
   *[other] { $points } pontos
  }!
post-yesterday = **Ontem**
post-solved-of = Resolvido por { $solvers } de { $players }
post-leaders = **Líderes de { $month }**
post-no-solvers = Ninguém resolveu ainda. Saia na frente!
post-solvers = **Resolvido hoje por { $solvers ->
    [one] { $solvers } pessoa
   *[other] { $solvers } pessoas
  }**
post-past-solvers = **Resolvido por { $solvers ->
    [0] { $solvers } pessoas
    [one] { $solvers } pessoa
   *[other] { $solvers } pessoas
  }**
post-names-and-others = { $names } e mais { $others }
post-task = Arrume os discos em quatro pinos como na meta: um por vez, nunca um maior sobre um menor.
post-task-tower = Junte os discos no último dos quatro pinos: um por vez, nunca um maior sobre um menor.
post-attempt = **Uma tentativa**: vence quem faz menos movimentos, e o tempo desempata. Ele começa a contar na hora.
post-next = Desafio seguinte: { $when }.
post-newer-puzzle = Já saiu um desafio mais novo, e é ele que o botão abre.
post-leaderboard-button = Ranking
post-was-earlier = Essa publicação era do desafio de { $date }. Este é o de hoje.

## /hanoi-admin schedule and unschedule

schedule-done = O desafio será publicado em { $channel } todos os dias às { $time }, no horário de { $zone }. É também nessa hora que o desafio deste servidor muda.
schedule-pings = A publicação menciona { $role }.
schedule-language = Idioma: { $language }.
schedule-first-posted = A publicação de hoje já está lá.
schedule-first-unsure = O Discord não confirmou a publicação de hoje. Se não chegar em dois minutos, não chega mais.
schedule-first-failed = Ainda não foi possível enviar a publicação de hoje. O bot continua tentando.
schedule-today-posted-earlier = A publicação de hoje já está em { $channel }.
schedule-next-post = A de amanhã sai { $when }.
schedule-quiet = A publicação fica pausada enquanto ninguém daqui tiver jogado o desafio { $days ->
    [one] no último dia
   *[other] nos últimos { $days } dias
  }.
schedule-nothing-stored = Nada foi alterado.
schedule-unknown-zone = O bot não conhece o fuso horário “{ $typed }”.
schedule-ambiguous-zone = Com “{ $typed }”, você quis dizer `{ $zone }` ou `{ $other }`?
schedule-nearest-zone = Você quis dizer `{ $zone }`?
schedule-zone-hint = Digite em inglês o nome de uma cidade grande perto de você e escolha na lista, como `Europe/Berlin` ou `America/New_York`.
schedule-missing-permissions = O bot precisa { $count ->
    [one] desta permissão
   *[other] destas permissões
  } em { $channel }: { $permissions }.
schedule-permission-view = Ver canal
schedule-permission-send = Enviar mensagens
schedule-permission-send-in-threads = Enviar mensagens em tópicos
schedule-permission-embed = Inserir links
schedule-role-unmentionable = O bot não pode mencionar o cargo **{ $role }**. Ative **Permitir que qualquer um @mencione este cargo** nas configurações do cargo, ou dê ao bot **Mencionar @everyone, @here e todos os cargos** nesse canal.
schedule-role-everyone = O bot nunca menciona `@everyone`. Escolha um cargo que os membros possam adicionar ou remover por conta própria.
schedule-bot-absent = Aqui só os comandos estão instalados, e o bot precisa ser membro do servidor para publicar. Adicione-o com este link: { $link }
schedule-channel-gone = O canal { $channel } não existe mais.
schedule-forbidden = O Discord não deixou o bot publicar em { $channel }. Lá ele precisa de **Ver canal**, **Enviar mensagens** e **Inserir links** e, se for um tópico, o tópico precisa estar aberto.
unschedule-done = A publicação diária em { $channel } foi encerrada. As anteriores continuam lá.
unschedule-nothing = Este servidor não tem publicação diária. `/hanoi-admin schedule` cria uma.

## Above any answer of /hanoi-admin, once posting has failed for good

post-stopped-channel-gone = ⚠️ A publicação diária parou porque o canal dela, { $channel }, foi excluído.
post-stopped-forbidden = ⚠️ A publicação diária parou porque o bot não tinha mais permissão para publicar em { $channel }.
post-stopped-remedy = `/hanoi-admin schedule` a reativa, e `/hanoi-admin unschedule` remove este aviso.
post-refused = ⚠️ O bot não teve permissão para a última publicação diária em { $channel }. Ele tenta de novo todo dia e desiste após { $days } recusas.

## Descriptions of commands and options: check

command-check = Confira os movimentos que o seu programa imprimiu
option-check-disks = Número de discos que o seu programa resolveu
option-check-goal = A letra do pino que o seu exercício pede (padrão: qualquer outro pino)
option-check-file = A saída em um arquivo de texto. Deixe em branco se preferir colar

## Asking for what a student's program printed

check-modal-title = Conferir { $size }
check-modal-label = O que o seu programa imprimiu
check-modal-description = Até { $length } caracteres. Se passar disso, use a opção file.
check-modal-placeholder = Mova o disco 1 de A para C
check-too-long = Com { $size }, a solução tem { $moves ->
    [one] { $moves } movimento
    [many] { $moves } de movimentos
   *[other] { $moves } movimentos
  }, e só são conferidas listas de até { $limit }.
check-choose-smaller = Escolha menos discos ou mais pinos.
check-choose-fewer-disks = Escolha menos discos.
check-bad-goal = Com { $pegs ->
    [one] { $pegs } pino
   *[other] { $pegs } pinos
  }, `goal` precisa ser uma letra de B a { $last }, ou `any`. A torre começa em A.
check-leave-out-goal = Se a sua começa em outro pino, tire `goal`.
check-file-too-large = Esse arquivo passa do limite de { $mebibytes } MiB. Imprima linhas mais curtas, como `A C`, ou confira com menos discos.
check-file-failed = Não foi possível baixar o arquivo do Discord. Anexe-o e tente de novo.
check-file-stalled = O download do arquivo do Discord travou. Anexe-o e tente de novo.
check-cut-off = O texto colado atingiu o limite de { $length } caracteres, então deve ter sido cortado. Salve a saída e envie em `file`.

## The verdict on a program's moves

check-verdict-optimal = Solução ótima
check-verdict-best-known = Melhor solução conhecida
check-verdict-solved = Resolvido
check-verdict-wrong-peg = Pino errado
check-verdict-unfinished = Incompleto
check-verdict-illegal = Movimento inválido
check-verdict-crashed = O programa deu erro
check-verdict-unreadable = Não foi possível ler esta lista
check-title = { $verdict }: { $size }
check-share-button = Compartilhar
check-already-shared = Você já compartilhou este resultado.
check-shared = O programa de **{ $name }** fez { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
    [many] { $moves } de movimentos
   *[other] { $moves } movimentos
  }.
check-fewest = O mínimo é { $moves }.
check-best-known = A melhor solução conhecida tem { $moves }.
check-nothing-shorter = Não existe solução mais curta.
check-nothing-shorter-known = Não se conhece solução mais curta.
check-solved = A torre fica em { $peg } após **{ $moves ->
    [one] { $moves } movimento
    [many] { $moves } de movimentos
   *[other] { $moves } movimentos
  }**.
check-named-peg = { $peg } (“{ $name }”)
check-quoted-name = “{ $name }”
check-other-start = Sua torre começa em { $start }, não no primeiro pino, e foi conferida a partir dali.
check-goal-reached = A meta é alcançada após **{ $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
    [many] { $moves } de movimentos
   *[other] { $moves } movimentos
  }**.
check-stated-puzzle = Conferido de { $start } até { $goal }, como a própria lista indica.
check-insist-on-last-peg = Se o seu exercício pede o último pino, { $last }, adicione `goal:{ $letter }`.
check-first-difference = O primeiro desvio do caminho mais curto até { $goal } está na **linha { $line }**:
check-first-wasted = O primeiro movimento desperdiçado está na **linha { $line }**:
check-expected = Esperado: disco { $disk } de { $from } para { $to }.
check-better-move = Melhor: disco { $disk } de { $from } para { $to }.
check-next-move = Próximo: disco { $disk } de { $from } para { $to }.
check-stops-early = A lista termina após **{ $moves ->
    [0] { $moves } movimentos válidos
    [one] { $moves } movimento válido
    [many] { $moves } de movimentos válidos
   *[other] { $moves } movimentos válidos
  }**.
check-moves-to-go = { $moves ->
    [one] Falta { $moves } movimento.
    [many] Faltam { $moves } de movimentos.
   *[other] Faltam { $moves } movimentos.
  }
check-breaks-rule = O movimento da **linha { $line }** quebra uma regra:
check-other-disk-on-top = No topo de { $peg } está o disco { $top }, não o { $stated }.
check-board-at-line = Antes da linha { $line }: { $position }
check-complete-by-then = A essa altura, a torre já estava completa.
check-optimal-under = Esta lista é ótima com outras regras. Se são as do seu exercício, adicione `rules:{ $rules }`.
check-shorter-from = Com as regras clássicas, há um caminho mais curto a partir da **linha { $line }**.
check-wrong-peg = Após **{ $moves ->
    [one] { $moves } movimento
    [many] { $moves } de movimentos
   *[other] { $moves } movimentos
  }**, a torre fica em **{ $peg }**, não em { $goal }.
check-on-spare-peg = Após **{ $moves ->
    [one] { $moves } movimento
    [many] { $moves } de movimentos
   *[other] { $moves } movimentos
  }**, a torre fica em **{ $peg }**, que, pelo nome, não é o destino.
check-meant-that-peg = Se era esse o pino que você queria, adicione `goal:{ $letter }`.
check-any-peg-will-do = Se os nomes não importam, adicione `goal:any`.
check-last-line = O último movimento lido está na **linha { $line }**:
check-renumbered = (Aqui os discos são numerados a partir de 1 e, na sua lista, a partir de 0.)
check-crashed = Seu programa parou com um erro, na **linha { $line }** da saída:
check-moves-before-crash = { $moves ->
    [0] Não houve nenhum movimento antes.
    [one] Antes, houve **{ $moves } movimento válido**.
    [many] Antes, houve **{ $moves } de movimentos válidos**.
   *[other] Antes, houve **{ $moves } movimentos válidos**.
  }
check-stack-overflow = A recursão nunca terminou. Confira o caso base: se ele existe, se ele retorna e se cada chamada tem um disco a menos.
check-segfault = Muitas vezes isso é estouro de pilha, então confira primeiro o caso base. Se não for, procure um índice fora dos limites ou um ponteiro inválido.
check-run = A saída contém { $count ->
    [one] { $count } execução
   *[other] { $count } execuções
  }. Foi conferida a execução { $number }, que começa na linha { $line } e corresponde a `disks`.
check-reading = Leitura: { $moves ->
    [0] { $moves } movimentos
    [one] { $moves } movimento
    [many] { $moves } de movimentos
   *[other] { $moves } movimentos
  }, pinos { $pegs }{ $numbering ->
    [from-zero] , discos a partir de 0
   *[from-one] {""}
  }, { $skipped ->
    [0] { $skipped } linhas ignoradas
    [one] { $skipped } linha ignorada
    [many] { $skipped } de linhas ignoradas
   *[other] { $skipped } linhas ignoradas
  }.
check-names-as-letters = { $names } como { $letters }

## The likely bug in the student's program

check-likely-bug = **Bug provável:**
check-several-bugs = **Qualquer um destes bugs** gera esta saída:
check-bug-first-call-pegs = A primeira chamada tem os pinos na ordem errada. Ela deve ir da origem para o auxiliar.
check-bug-second-call-pegs = A segunda chamada tem os pinos na ordem errada. Ela deve ir do auxiliar para o destino.
check-bug-first-call-missing = Falta a primeira chamada, que tira os discos menores do caminho.
check-bug-second-call-missing = Falta a segunda chamada, que põe os discos menores de volta por cima.
check-bug-first-call-size = A primeira chamada passa `n` em vez de `n - 1`.
check-bug-second-call-size = A segunda chamada passa `n` em vez de `n - 1`.
check-bug-base-case-missing = O caso base não existe ou nunca é alcançado.
check-bug-base-case-goes-on = O caso base imprime o movimento, mas não retorna.
check-bug-base-case-early = O caso base encerra um disco antes da hora, então o menor nunca se move.
check-bug-base-case-late = O caso base encerra um disco depois da hora, então um disco 0 se move.
check-bug-printed-early = O movimento é impresso antes da primeira chamada. O lugar dele é entre as duas.
check-bug-printed-late = O movimento é impresso depois da segunda chamada. O lugar dele é entre as duas.
check-bug-printed-pegs = O movimento impresso cita os pinos errados. Imprima a origem, depois o destino.
check-bug-outer-call-pegs = O destino e o auxiliar estão trocados onde você inicia a recursão.
check-hint-other-size = Esta lista é perfeita para { $disks ->
    [one] { $disks } disco
   *[other] { $disks } discos
  }. Se foi isso que o seu programa resolveu, use `disks:{ $typed }`.
check-hint-other-pegs = Esta lista é perfeita para { $size }. Se esse é o seu exercício, use `disks:{ $disks }` `pegs:{ $pegs }`.
check-hint-larger-disk = Sua lista cita o disco { $written }, mas a torre só tem { $disks ->
    [one] { $disks } disco
   *[other] { $disks } discos
  }.
check-hint-raise-disks = Se a lista é de uma torre mais alta, aumente `disks`.
check-hint-disks-from-zero = Sua lista cita o disco { $written } e conta a partir de 0, o que dá { $disks ->
    [one] { $disks } disco
   *[other] { $disks } discos
  }.
check-hint-numbered-backwards = Aqui o disco 1 é o menor. Talvez a sua lista os numere a partir do maior.
check-hint-wrong-numbers = Olhando só os pinos, a solução está certa, então o erro está apenas nos números dos discos. Confira qual número você imprime.
check-hint-target-first = Lidos da direita para a esquerda, os movimentos resolvem a torre. Imprima primeiro a origem de cada movimento, depois o destino.
check-hint-other-start = Considera-se que a torre começa em A. Partindo de { $peg }, { $moves ->
    [one] { $moves } movimento seria válido
   *[other] { $moves } movimentos seriam válidos
  }: confira a ordem dos pinos na chamada que inicia a recursão.

## Why a program's output cannot be read

check-at-line = Na **linha { $line }**:
check-print-moves = Imprima cada movimento com a origem e o destino, como `A -> C`.
check-cause-empty = O texto está vazio.
check-cause-not-text = Isto não é texto simples. Envie o que o seu programa imprimiu, salvo em UTF-8.
check-cause-no-moves = Nenhuma linha indica um pino de origem e um de destino.
check-cause-source-code = Isto é código-fonte. Execute o programa e envie o que ele imprimir.
check-cause-drawing = Isto é um desenho dos pinos e não indica nenhum movimento.
check-cause-states = Isto mostra o que há nos pinos e não indica nenhum movimento.
check-cause-stray-line = Só esta linha parece um movimento; todas as outras, não.
check-cause-board-jump = A saída mostra o que há nos pinos, mas este tabuleiro não está a um movimento do anterior. Imprima todos os pinos após cada movimento, sempre na mesma ordem.
check-cause-contents-as-names = Os movimentos mostram o conteúdo de dois pinos no lugar dos nomes deles. Imprima um nome para cada pino, como A, B, C.
check-cause-objects-as-names = Os movimentos não distinguem os pinos pelo nome. Se você imprime o objeto ou o tipo de um pino, troque por um nome, como A, B, C.
check-cause-unknown-names = Parecem movimentos, mas o bot não conhece esses nomes de pino. Chame os pinos de A, B, C ou 1, 2, 3.
check-cause-targets-only = Os movimentos dizem para onde vai cada disco, mas não indicam o pino de origem.
check-cause-supports = No lugar dos pinos, os movimentos citam os discos que ficam embaixo.
check-cause-goal-is-start = Sua lista não tem pino 0, então `goal:1` é onde a torre começa. Informe `goal` como letra, ou tire essa opção.
check-cause-other-puzzle = Esta lista indica início e meta próprios, que não são os do exercício. Tire `goal` para conferi-la com os dela.
check-cause-other-size = Esta lista parte de uma posição de outro tamanho. Use `disks:{ $disks }` `pegs:{ $pegs }`.
check-cause-too-long = A solução é longa demais para conferir. Escolha menos discos.
check-cause-large-pegs = Os pinos parecem ser números acima de 9, que não dizem qual é qual. Chame os pinos de A, B, C ou 1, 2, 3, e procure um valor impresso duas vezes ou sem o espaço.
check-cause-broken-move = Esta linha tem o formato dos movimentos, mas não indica uma origem e um destino.
check-cause-broken-disk = Esta linha tem o formato dos movimentos, mas traz outra coisa no lugar do número do disco.
check-cause-cut-short = O texto termina no meio de um movimento.
check-cause-heading-or-move = Esta linha cita dois pinos, mas não do jeito dos movimentos: pode ser um título ou um movimento. Remova-a ou imprima-a como as outras.
check-cause-ambiguous-columns = Estes números são ambíguos: podem ser disco, origem, destino, ou então origem, destino, disco. Imprima uma seta entre os pinos, como `1 -> 3`.
check-cause-unknown-peg = “{ $name }” está no lugar de um pino, mas não combina com os nomes dos outros.
check-cause-ambiguous-pegs = Os nomes de pino { $names } são ambíguos: servem em mais de uma ordem, e o resultado depende dela. Chame os pinos de A, B, C ou 1, 2, 3.
check-cause-other-runs = A saída contém várias execuções, e nenhuma corresponde a `disks`. Elas resolvem torres destes tamanhos: { $sizes }.
