### hanoi-bot in Russian. Model-written, and not reviewed by native speakers.
### Terms: disk диск, peg стержень, move ход, tower башня, scramble случайная позиция, daily puzzle задача дня, rated puzzle головоломка, rating рейтинг, race гонка, streak серия, slip промах, home на месте, leaderboard таблица лидеров, ranked в зачёт, board поле, live board онлайн-поле, call вызов, base case базовый случай. Address: вы.

## Numbers and times

list-separator = {", "}
duration-separator = {" "}
duration-picoseconds = { $amount ->
    [one] { $amount } пикосекунда
    [few] { $amount } пикосекунды
    [many] { $amount } пикосекунд
   *[other] { $amount } пикосекунды
  }
duration-nanoseconds = { $amount ->
    [one] { $amount } наносекунда
    [few] { $amount } наносекунды
    [many] { $amount } наносекунд
   *[other] { $amount } наносекунды
  }
duration-microseconds = { $amount ->
    [one] { $amount } микросекунда
    [few] { $amount } микросекунды
    [many] { $amount } микросекунд
   *[other] { $amount } микросекунды
  }
duration-milliseconds = { $amount ->
    [one] { $amount } миллисекунда
    [few] { $amount } миллисекунды
    [many] { $amount } миллисекунд
   *[other] { $amount } миллисекунды
  }
duration-seconds = { $amount ->
    [one] { $amount } секунда
    [few] { $amount } секунды
    [many] { $amount } секунд
   *[other] { $amount } секунды
  }
duration-minutes = { $amount ->
    [one] { $amount } минута
    [few] { $amount } минуты
    [many] { $amount } минут
   *[other] { $amount } минуты
  }
duration-hours = { $amount ->
    [one] { $amount } час
    [few] { $amount } часа
    [many] { $amount } часов
   *[other] { $amount } часа
  }
duration-days = { $amount ->
    [one] { $amount } день
    [few] { $amount } дня
    [many] { $amount } дней
   *[other] { $amount } дня
  }
duration-years = { $amount ->
    [one] { $amount } год
    [few] { $amount } года
    [many] { $amount } лет
   *[other] { $amount } года
  }
duration-many-years = { $amount } лет
duration-power-years = { $amount } лет
universe-ages = { $amount ->
    [1] примерно возраст Вселенной
    [one] в { $amount } раз больше возраста Вселенной
    [few] в { $amount } раза больше возраста Вселенной
    [many] в { $amount } раз больше возраста Вселенной
   *[other] в { $amount } раза больше возраста Вселенной
  }
universe-many-ages = в { $amount } раз больше возраста Вселенной
universe-power-ages = в { $amount } раз больше возраста Вселенной
stopwatch-seconds = { $seconds } с
stopwatch-minutes = { $minutes } мин { $seconds } с
stopwatch-hours = { $hours } ч { $minutes } мин

## Phrases that many messages show

size = { $disks ->
    [one] { $disks } диск
    [few] { $disks } диска
    [many] { $disks } дисков
   *[other] { $disks } диска
  }, { $pegs ->
    [one] { $pegs } стержень
    [few] { $pegs } стержня
    [many] { $pegs } стержней
   *[other] { $pegs } стержня
  }{ $rules ->
    [cyclic] , по кругу
    [adjacent] , по соседним
   *[classic] {""}
  }
move-count = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }
disk-move = диск { $disk } { $from } → { $to }
nameless-player = Игрок
play-button = Играть
daily-start-button = Начать задачу дня

## The rules

rule-no-such-peg = Стержня { $peg } нет.
rule-same-peg = Ход начинается на { $peg } и должен закончиться на другом стержне.
rule-empty-peg = Стержень { $peg } пуст.
rule-larger-on-smaller = Диск { $disk } больше диска { $onto }.
rule-stacking = Больший диск нельзя класть на меньший.
rule-cyclic = Правила «по кругу»: диск ходит только A → B, B → C или C → A.
rule-adjacent = Правила «по соседним»: диск ходит только на соседний стержень, между A и C ходов нет.
rules-need-three-pegs = `rules:{ $rules }` работает только с тремя стержнями. Уберите `pegs` или `rules`.

## The board in words, for screen readers and as the pictures' alt text

board-moved = Диск { $disk } перенесён на { $to }.
board-peg-holds = На { $peg }: { $disks }.
board-peg-empty = На { $peg } пусто.
board-lifted = Диск { $disk } снят с { $peg }.
board-arrow = Стрелка ведёт от { $from } к { $to }.
board-goal = Цель — { $peg }.
board-home = { $count ->
    [1] Диск { $disks } на месте.
   *[other] Диски { $disks } на месте.
  }
board-all-home = Все диски на месте.
board-goal-label = { $peg } цель
sentence-separator = {" "}

## When something goes wrong

error-apology = Извините, у бота что-то пошло не так. Если это повторится, передайте его владельцу этот код: `{ $id }`.
error-database-down = Сейчас у бота нет доступа к сохранённым играм. Попробуйте чуть позже.
error-dead-button = Бот не распознал эту кнопку. Повторите команду или загляните в `/hanoi help`.
error-unknown-command = Бот не знает такой команды. Перезапустите Discord и загляните в `/hanoi help`.
error-option-range = В `{ $option }` нужно число от { $min } до { $max }.
error-option-choices = В `{ $option }` нужно одно из значений: { $choices }.
error-option-length = В `{ $option }` нужен текст не длиннее { $length ->
    [one] { $length } символа
    [few] { $length } символов
    [many] { $length } символов
   *[other] { $length } символа
  }.
error-option-kind = Параметр `{ $option }` не указан или имеет неверный тип.
error-cannot-attach = { $what ->
    [export] Для экспорта
    [replay] Для повтора
    [picture] Для рисунка
    [animation] Для анимации
    [map] Для карты
   *[download] Для скачивания
  } нужен файл, а у бота здесь нет права **Прикреплять файлы**. Его может выдать модератор.
answered-privately = Ответ отправлен лично.

## Commands and options that belong to no one subject

option-rules = Какие ходы разрешены: classic (по умолчанию), cyclic (по кругу) или adjacent (по соседним)
command-hanoi = Ханойская башня: считайте, играйте, учитесь
option-any-pegs = Число стержней, от 3 до 8 (по умолчанию 3)
option-board-pegs = Число стержней, 3 или 4 (по умолчанию 3)
option-game-disks = Число дисков, от 3 до 10 (по умолчанию 3)
option-lesson-disks = Число дисков, от 1 до 10 (по умолчанию 3)
option-pace = Ходов в секунду (по умолчанию 1)
option-privacy = Показать ответ только вам

## Slow lines and full queues

error-busy = У бота в работе слишком много анимаций и списков. Попробуйте чуть позже.
delivery-over-share = Бот ещё занят вашими прошлыми запросами такого рода. Повторите, когда придут ответы.
delivery-not-in-time = Бот был слишком занят и не успел. Попробуйте позже.
delivery-stopping = Бот выключается или перезапускается и не успел закончить. Попробуйте через минуту.
delivery-not-sent = Не удалось отправить ответ: связь бота с Discord слишком медленная или оборвалась. Попробуйте ещё раз.
delivery-automod = Автомод этого сервера заблокировал ответ. Попросите модератора проверить его правила или отправьте команду боту в личных сообщениях.
delivery-typed-title = Ваш текст: его можно скопировать и отправить снова

## Descriptions of commands and options: lessons

command-count = Минимум ходов, время на них и лучшее разбиение
option-count-disks = Число дисков, от 1 до 1 000
command-explain = Разобраться в рекурсии: увидеть план, пройти его по шагам и попробовать самим
command-help = Правила, стратегии, легенда, варианты и команды
command-moves = Листать решение любой длины
option-moves-disks = Число дисков, от 1 до 200
option-moves-move = На каком ходе открыть, например 1 000 или 2^63 или 50% или последний
command-solve = Кратчайший путь из любой позиции
option-solve-position = Каждый стержень снизу вверх, например A: 3 2; B: -; C: 1
option-solve-goal = Стержень или позиция (по умолчанию последний стержень)
command-watch = Посмотреть решение в анимации

## /hanoi count

count-title = Минимум ходов: { $size }
count-best-known = Лучший известный результат. Для пяти и более стержней минимум не доказан.
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration } — { $ages }
count-formula-split = Формула: `{ $count }` — минимум `{ $sum }` по всем k
count-no-split = Одному диску разбиение не нужно.
count-split-one = Лучшее разбиение: **k = { $most }**.
count-split-two = Лучшее разбиение: **k = { $least } или { $most }**.
count-split-range = Лучшее разбиение: **k от { $least } до { $most }**.
count-first-move = Первый ход: **{ $move }**
count-odd-even = При нечётном числе дисков первый ход — A → C, при чётном — A → B.
count-with-pegs = На { $pegs } стержнях
count-comparison = **{ $heading }:** { $moves }, { $duration }.
count-pace = Время указано для темпа { $pace ->
    [one] { $pace } ход
    [few] { $pace } хода
    [many] { $pace } ходов
   *[other] { $pace } хода
  } в секунду.
count-to-b = На B вместо C
count-with-classic-rules = По классическим правилам
count-moves-limit = Кнопка «Показать ходы» доступна для башен до { $most ->
    [one] { $most } диска
    [few] { $most } дисков
    [many] { $most } дисков
   *[other] { $most } диска
  }.
count-moves-button = Показать ходы
count-why-button = Почему?

## The answer to Why?

why-title = Почему столько: { $size }
why-rules-classic = Перенесите меньшие диски на B, самый большой — на C, а меньшие верните на него. Это два переноса меньшей башни и ещё один ход. Значит, если на n дисков уходит T(n) ходов:
why-rules-cyclic = Пусть на n дисков уходит T(n) ходов с A на C и B(n) — с A на B. До C самому большому диску два шага, поэтому меньшая башня идёт на C, дальше на A и снова на C. До B ему один шаг, а меньшая башня ждёт на C:
why-rules-adjacent = Пусть на n дисков уходит T(n) ходов с A на C и B(n) — с A на B. До C самому большому диску два шага, поэтому меньшая башня идёт на C, обратно на A и снова на C. До B ему один шаг, а меньшая башня ждёт на C:
why-growth-classic = Один диск — 1 ход, поэтому T(n) равно 2^n − 1. Каждый новый диск удваивает работу.
why-growth-cyclic = Нет дисков — нет ходов. Каждый новый диск увеличивает работу примерно в 2,73 раза.
why-growth-adjacent = Нет дисков — нет ходов, поэтому T(n) равно 3^n − 1, а B(n) вдвое меньше. Путь на C проходит через все позиции.
why-split = Отложите k верхних дисков на вспомогательный стержень, используя все { $pegs ->
    [one] { $pegs } стержень
    [few] { $pegs } стержня
    [many] { $pegs } стержней
   *[other] { $pegs } стержня
  }. Перенесите остальные на оставшихся { $fewerPegs } стержнях. Затем верните k дисков наверх. Лучшее разбиение — то k, при котором ходов меньше всего. Пусть на n дисков при p стержнях уходит T(p,n) ходов.
why-proved = Это алгоритм Фрейма — Стюарта. В 2014 году Тьерри Буш доказал, что для четырёх стержней решения короче нет.
why-conjectured = Это алгоритм Фрейма — Стюарта. Путь короче неизвестен, но для пяти и более стержней не доказано, что его нет.
why-this-size = При n = { $disks }
why-splits-heading = Цена других разбиений
why-split-best = **k = { $k }: { $sum } = { $moves }** (лучшее)
why-split-worse = k = { $k }: { $sum } = { $moves } (на { $extra } больше)
why-splits-tie = Все k от { $least } до { $most } одинаково хороши.
why-table-heading = Небольшие башни

## Pages of moves: /hanoi moves and /hanoi solve

list-title = Решение: { $size }
list-title-best-known = Решение: { $size } (лучшее из известных)
list-heading = Ходы { $first }–{ $last } из { $total }
list-marked = Ход { $number } отмечен знаком { $mark }
list-sentence = Ход { $number }: диск { $disk } с { $from } на { $to }.
list-sentence-marked = Ход { $number }, который вы искали: диск { $disk } с { $from } на { $to }.
list-download-limit = Больше { $most ->
    [one] { $most } хода
    [few] { $most } ходов
    [many] { $most } ходов
   *[other] { $most } хода
  }: слишком много для скачивания.
list-download-button = Скачать
list-file-title = Ханойская башня: { $size }, { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }
pager-first = Старт
pager-previous = Назад
pager-next = Далее
pager-last = Конец
pager-jump = Ход…
jump-title = Перейти к ходу
jump-label = Ход
jump-words-first = первый, первая, первое, начало, в начало, старт
jump-words-last = последний, последняя, последнее, конец, в конец, финиш
jump-words-move = ход, шаг
jump-half = 50%
jump-description = Число, степень, процент или «{ $last }».
jump-placeholder = { $number } или { $power } или { $percentage } или { $last }
jump-no-such-move = В этом решении нет хода «{ $typed }». Укажите число от 1 до { $total }, степень вроде `{ $power }`, процент вроде `{ $percentage }` или слово `{ $last }`.

## /hanoi solve

solve-start = Старт: { $position }
solve-goal = Цель: { $position }
solve-fewest = Минимум ходов: { $moves }
solve-already = Эта позиция уже совпадает с целью.
solve-contested = Это видите только вы: другие ещё соревнуются на этой позиции.
solve-open-button = Решение
solve-play-button = Играть отсюда
position-unusable = **Значение `position` не подходит.** { $cause }
position-goal-unusable = **Значение `goal` не подходит.** { $cause }
position-how = Перечислите диски каждого стержня снизу вверх, например `A: 3 2; B: -; C: 1`.
position-goal-how = Целью может быть и просто стержень, например `B`, `2` или `middle`.
position-no-disks = Не указано ни одного диска.
position-unexpected = «{ $text }» здесь не стержень, не диск и не разделитель.
position-pegs-unclear = Непонятно, какие диски на каком из трёх или четырёх стержней.
position-too-many-pegs = Решать можно позиции на трёх или четырёх стержнях, от A до D.
position-repeated-peg = Стержень { $peg } указан дважды.
position-no-such-disk = Диска { $text } (на стержне { $peg }) не бывает: допустимы номера от 1 до { $most }.
position-disk-twice-on-peg = Диск { $disk } указан на стержне { $peg } дважды.
position-disk-on-two-pegs = Диск { $disk } указан дважды: на стержнях { $peg } и { $otherPeg }.
position-missing-disk = Не хватает диска { $disk }, хотя на стержне { $peg } есть диск { $largest }.
position-larger-on-smaller = На стержне { $peg } диск { $disk } лежит на меньшем диске { $onto }.
position-too-many-disks = Здесь { $disks ->
    [one] { $disks } диск
    [few] { $disks } диска
    [many] { $disks } дисков
   *[other] { $disks } диска
  }, а предел для { $pegs } стержней — { $most }.
position-extra-disk = На стержне { $peg } указан диск { $disk }, а в исходной позиции такого нет.
position-absent-disk = Не хватает диска { $disk }, который в исходной позиции лежит на стержне { $peg }.
position-large-goal-not-tower = Если стержней четыре, а дисков больше { $most }, целью должна быть башня: все диски на одном стержне.
position-variant-goal-not-tower = С `rules:{ $rules }` целью должна быть башня: все диски на одном стержне.
position-goal-no-such-peg = В этой позиции нет стержня «{ $name }»: есть стержни от A до { $lastLetter }, или от { $firstNumber } до { $lastNumber }.
position-needs-three-pegs = Указан четвёртый стержень, а `rules:{ $rules }` работает только с тремя.

## /hanoi explain

explain-title = Рекурсия: { $size }
explain-plan-heading = План: как перенести { $count ->
    [one] { $count } диск
    [few] { $count } диска
    [many] { $count } дисков
   *[other] { $count } диска
  } с { $from } на { $to }
explain-plan-aside = Отложите { $count ->
    [1] диск { $largest }
   *[other] диски { $smallest }–{ $largest }
  } на { $to }.
explain-plan-larger = Перенесите { $count ->
    [1] диск { $largest }
   *[other] диски { $smallest }–{ $largest }
  } на { $to }.
explain-plan-back = Верните { $count ->
    [1] диск { $largest }
   *[other] диски { $smallest }–{ $largest }
  } наверх.
explain-idea-classic = Шаги 1 и 3 — та же задача, только на диск меньше, и решаются они по тому же плану. Это и есть **рекурсия**. Её останавливает **базовый случай**: один диск просто перекладывают. В виде функции:
explain-idea-one-disk = Один диск просто перекладывают: это **базовый случай**. Если дисков больше, функция вызывает сама себя.
explain-idea-four-pegs = Шаги 1 и 3 — та же задача для `k` дисков, поэтому функция вызывает сама себя, пока не дойдёт до **базового случая**: одного диска. На шаге 2 свободны только три стержня, и вызывается обычная `hanoi`. `split` выбирает лучшее `k` и вспомогательные стержни.
explain-idea-adjacent = Диск обязан остановиться на B, поэтому самый большой делает два шага. Чтобы перенести меньшие, функция вызывает сама себя. Её останавливает **базовый случай**: дисков нет.
explain-idea-cyclic = Диски ходят только A → B → C → A. `far` сдвигает башню на два стержня, а `near` — на один. Для меньших дисков они вызывают друг друга, а останавливает их **базовый случай**: дисков нет.
explain-start-button = По шагам
explain-plan-button = План
explain-heading = Ход { $number } из { $total }: { $move }
explain-single-disk = Одному диску рекурсия не нужна: он идёт прямо к цели.
explain-steps-aside = Чтобы { $count ->
    [1] диск { $largest } попал
   *[other] диски { $smallest }–{ $largest } попали
  } на { $peg }, диск { $disk } отходит на { $to }.
explain-crosses = { $count ->
    [1] Диск { $largest } отложен
   *[other] Диски { $smallest }–{ $largest } отложены
  } на { $peg }, и диск { $disk } может перейти на { $to }.
explain-goes-back = { $count ->
    [1] Диск { $largest }
   *[other] Диски { $smallest }–{ $largest }
  } уже на { $peg }, и диск { $disk } возвращается наверх.
explain-first-step = Диску { $disk } нельзя с { $from } сразу на { $goal }, и он пока встаёт на { $to }.
explain-second-step = На пути с { $start } на { $to } диск { $disk } делает второй шаг.
explain-binary = В двоичной записи { $number } — это `{ $binary }`. Последняя единица — { $disk }-я цифра справа, поэтому ходит диск { $disk }.
explain-binary-button = Биты
explain-hide-binary-button = Скрыть биты
explain-state-waits = ждёт
explain-state-resumes = продолжен
explain-state-returned = завершён
explain-state-called = вызван
explain-state-base-case = базовый
explain-returned = Теперь все вызовы завершаются.
explain-skip-button = Пропустить подбашню
explain-map-button = Карта
explain-board-button = Поле
explain-too-tall = С `rules:{ $rules }` в `explain` можно задать не больше { $most ->
    [one] { $most } диска
    [few] { $most } дисков
    [many] { $most } дисков
   *[other] { $most } диска
  }. Решение для башни повыше покажет `/hanoi moves`.
explain-heading-words = Это был ход { $number } из { $total }.
explain-trace-words = Вызовы, которые привели сюда, начиная с внешнего:
explain-state-words-waits = Этот вызов ждёт.
explain-state-words-resumes = Этот вызов продолжает работу.
explain-state-words-returned = Этот вызов завершён.
explain-state-words-called = Этот вызов только начался.
explain-state-words-base-case = Это базовый случай.
explain-empty-call-words = Вызов без дисков — базовый случай, он сразу завершается.
explain-line-words = Мы на шаге { $step } функции.
explain-function-classic =
    Чтобы перенести n дисков к цели:
    1. Если n равно 1, перенести этот диск и выйти. Это базовый случай.
    2. Вызвать эту функцию, чтобы перенести n минус 1 дисков на вспомогательный стержень.
    3. Перенести самый большой диск к цели.
    4. Вызвать эту функцию, чтобы перенести меньшие диски к цели.
explain-function-four-pegs =
    Чтобы перенести n дисков к цели на четырёх стержнях:
    1. Если n равно 1, перенести этот диск и выйти. Это базовый случай.
    2. Выбрать лучшее k: сколько дисков отложить.
    3. Вызвать эту функцию, чтобы отложить k дисков на вспомогательный стержень.
    4. Вызвать функцию для трёх стержней, чтобы перенести остальные диски к цели.
    5. Вызвать эту функцию, чтобы перенести отложенные диски к цели.
explain-function-adjacent =
    Чтобы перенести n дисков с одного края на другой:
    1. Если n равно 0, выйти. Это базовый случай.
    2. Вызвать эту функцию, чтобы перенести n минус 1 дисков к цели.
    3. Перенести самый большой диск на средний стержень.
    4. Вызвать эту функцию, чтобы вернуть меньшие диски на старт.
    5. Перенести самый большой диск к цели.
    6. Вызвать эту функцию, чтобы перенести меньшие диски к цели.
explain-function-cyclic-far =
    Функция far сдвигает n дисков по кругу на два стержня:
    1. Если n равно 0, выйти. Это базовый случай.
    2. Вызвать far, чтобы перенести n минус 1 дисков к цели.
    3. Перенести самый большой диск на вспомогательный стержень.
    4. Вызвать near, чтобы перенести меньшие диски дальше, на старт.
    5. Перенести самый большой диск к цели.
    6. Вызвать far, чтобы перенести меньшие диски к цели.
explain-function-cyclic-near =
    Функция near сдвигает n дисков по кругу на один стержень:
    1. Если n равно 0, выйти. Это базовый случай.
    2. Вызвать far, чтобы перенести n минус 1 дисков на вспомогательный стержень.
    3. Перенести самый большой диск к цели.
    4. Вызвать far, чтобы перенести меньшие диски к цели.
words-how-to-get-pictures = Чтобы получать рисунки вместо описаний, один раз введите `/hanoi play board:picture`.
explain-call-words = Перенести { $count ->
    [1] диск { $largest }
   *[other] диски от { $smallest } до { $largest }
  } с { $from } на { $to } через { $spares }.

## Your turn: the student plays the function, and chooses each of its steps

quiz-button = Ваша очередь
quiz-title = Ваша очередь: { $size }
quiz-intro = Вы — функция. Можно перенести один диск или поручить меньшую башню другому вызову.
quiz-what-first = Нужно перенести { $count ->
    [one] { $count } диск
    [few] { $count } диска
    [many] { $count } дисков
   *[other] { $count } диска
  } с { $from } на { $to }. Что сначала?
quiz-what-next = Нужно перенести { $count ->
    [one] { $count } диск
    [few] { $count } диска
    [many] { $count } дисков
   *[other] { $count } диска
  } с { $from } на { $to }. Что дальше?
quiz-answer = { $count ->
    [1] Диск { $largest } на { $to }
   *[other] Диски { $smallest }–{ $largest } на { $to }
  }
quiz-wrong = { $count ->
    [1] Диск { $largest }
   *[other] Диски { $smallest }–{ $largest }
  } на { $to }? Не совсем.
quiz-mistake-covered = { $count ->
    [1] Диск { $largest }
   *[other] Диски { $smallest }–{ $largest }
  } не снять с { $from }: сверху лежит меньший.
quiz-mistake-forbidden = По этим правилам с { $from } сразу на { $to } ходить нельзя.
quiz-mistake-onto-smaller = Диск { $smallest } лёг бы на меньший.
quiz-mistake-buries = Диску { $smallest } нужно с { $from } на { $to }, а теперь он накрыт.
quiz-mistake-blocks = Диску { $smallest } нужно с { $from } на { $to }, а теперь ему мешает меньший.
quiz-mistake-wrong-peg = Так можно, но { $count ->
    [1] диск { $largest } должен
   *[other] диски { $smallest }–{ $largest } должны
  } оказаться на { $to }, а не на { $from }.
quiz-call-goes-anywhere = Вызов может сделать несколько ходов, поэтому перенесёт меньшие диски на любой стержень.
quiz-try-again-button = Ещё раз
quiz-right-move = ✅ Верно. Диск { $disk } идёт прямо на { $to }.
quiz-right-base-case = ✅ Верно. Один диск — это **базовый случай**: диск { $disk } просто идёт на { $to }.
quiz-right-call = ✅ Верно. Это та же задача для { $count ->
    [one] { $count } диска
    [few] { $count } дисков
    [many] { $count } дисков
   *[other] { $count } диска
  }, и ею займётся другой вызов.
quiz-step-in-or-trust = Войдёте в этот вызов сами или доверитесь ему?
quiz-step-in-button = Войти
quiz-trust-button = Довериться
quiz-stepped-in = Теперь вы — этот вызов. Предыдущий ждёт, пока вы закончите.
quiz-trusted = Вызов сделал своё дело: { $count ->
    [1] диск { $largest }
   *[other] диски { $smallest }–{ $largest }
  } на { $to }.
quiz-returned = { $calls ->
    [1] Ваш вызов завершён, и вы снова в предыдущем.
    [one] Завершён { $calls } вызов. Вы снова в том, который ждал.
    [many] Завершено { $calls } вызовов. Вы снова в том, который ждал.
   *[other] Завершено { $calls } вызова. Вы снова в том, который ждал.
  }
quiz-count-intro = Башня у цели, посчитайте ходы. { $count } — число ходов первого вызова.
quiz-tally-words = { $count ->
    [1] Диск { $largest }
   *[other] Диски { $smallest }–{ $largest }
  } с { $from } на { $to }: { $cost }.
quiz-count-question = Какая сумма даёт { $count }, общее число ходов?
quiz-count-wrong = Выходит { $sum }, а ходов не столько. Посчитайте каждый шаг один раз.
quiz-count-right = ✅ Верно: **{ $sum }**. Такая сумма годится для любого числа дисков. Это **рекуррентное соотношение**:
quiz-count-from-one = Оно начинается с базового случая: один диск — 1 ход.
quiz-count-from-none = Оно начинается с базового случая: нет дисков — нет ходов.
quiz-end-function = Вот код, который вы разыграли:
quiz-end-check = Теперь напишите его на любом языке программирования и выведите все ходы для n = { $disks }. Нажмите **Проверить** и вставьте вывод или введите `/hanoi check`.
quiz-check-button = Проверить

## /hanoi watch, and the replay of a game

watch-title = Анимация: { $size }
watch-pace = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  } в темпе { $pace ->
    [one] { $pace } ход
    [few] { $pace } хода
    [many] { $pace } ходов
   *[other] { $pace } хода
  } в секунду.
watch-nearest-pace = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  } в темпе { $pace ->
    [one] { $pace } ход
    [few] { $pace } хода
    [many] { $pace } ходов
   *[other] { $pace } хода
  } в секунду, ближайшем из возможных в GIF.
watch-play-button = Попробовать
watch-too-long = Слишком долго для анимации ({ $size }): { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }, а предел — { $mostMoves }. Возьмите не больше { $mostDisks ->
    [one] { $mostDisks } диска
    [few] { $mostDisks } дисков
    [many] { $mostDisks } дисков
   *[other] { $mostDisks } диска
  } или укажите `pegs:4`.
watch-variant-too-long = Слишком долго для анимации ({ $size }): { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }, а предел — { $mostMoves }. Возьмите не больше { $mostDisks ->
    [one] { $mostDisks } диска
    [few] { $mostDisks } дисков
    [many] { $mostDisks } дисков
   *[other] { $mostDisks } диска
  }.
watch-alt = Анимация из { $moves ->
    [one] { $moves } хода
    [few] { $moves } ходов
    [many] { $moves } ходов
   *[other] { $moves } хода
  }.
watch-start = Позиция в начале. { $pegs }
watch-end = Позиция в конце. { $pegs }
watch-words-heading = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }, для каждого — номер диска и целевой стержень:
watch-words-move = { $disk } на { $to }.
watch-words-untold = Дальше ещё { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }.
watch-replay = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }, как в игре.
watch-replay-hurried = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }, как в игре, по нескольку в кадре.

## /hanoi help

help-title = Ханойская башня
help-rules-heading = Правила
help-rules =
    Перенесите башню со стержня A на последний.
    - За ход берите один диск, и только верхний.
    - Не кладите больший диск на меньший.
help-stars-heading = Звёзды
help-stars =
    ⭐⭐⭐ минимум ходов
    ⭐⭐ до 1,5 раза больше
    ⭐ любая другая победа
help-recursive-heading = Рекурсивная стратегия
help-recursive =
    1. Перенесите меньшие диски на вспомогательный стержень.
    2. Перенесите самый большой диск на целевой.
    3. Верните меньшие диски наверх.

    Шаги 1 и 3 выполняйте по тому же плану. На трёх стержнях короче нельзя.
help-alternating-heading = Стратегия чередования
help-alternating =
    На трёх стержнях повторяйте два хода:
    1. Сдвиньте диск 1, самый маленький, на стержень по кругу.
    2. Сделайте единственный допустимый ход другим диском.

    Направление зависит от числа дисков:
    Нечётное: A → C → B → A
    Чётное: A → B → C → A
help-four-pegs-heading = Четыре стержня
help-four-pegs = Отложите несколько маленьких дисков на один вспомогательный стержень. Перенесите остальные на трёх других стержнях и верните маленькие наверх. На десять дисков уходит 49 ходов вместо 1 023.
help-any-goal-heading = Путь к любой цели
help-any-goal = Найдите самый большой диск, который ещё не на своём стержне. Освободите ему путь, перенесите его и беритесь за следующий по размеру. Диск, который мешает, по возможности кладите на его целевой стержень или туда, где он ничего не загородит.
help-example-heading = Пример
help-example-home-first = B свободен для диска 1, а 3 на месте.
help-example-uncover = Диск 4 открыт, а 1 на месте.
help-example-clear = C свободен для диска 4.
help-example-largest = Самый большой диск на месте.
help-example-last = A теперь свободен, и 2 встаёт на место.
help-example-move = **{ $move }**. { $reason }
help-legend = Эдуард Люка опубликовал головоломку в 1883 году вместе с легендой о жрецах, которые перекладывают 64 золотых диска. Когда они закончат, наступит конец света. При одном ходе в секунду на это уйдёт 584,5 миллиарда лет.
help-variants = Параметр `rules` запрещает часть ходов между тремя стержнями. В таких играх не больше { $most ->
    [one] { $most } диска
    [few] { $most } дисков
    [many] { $most } дисков
   *[other] { $most } диска
  }, и у каждого варианта свои таблицы лидеров.
help-cyclic-heading = По кругу
help-cyclic = Диск ходит только A → B, B → C или C → A. На три диска уходит 21 ход вместо 7.
help-adjacent-heading = По соседним
help-adjacent = Диск ходит только на соседний стержень, между A и C ходов нет. На три диска уходит 26 ходов, и путь проходит через все позиции.
help-members-heading = Для всех
help-moderators-heading = Для модераторов
help-menu = Стратегии, варианты и другое…
help-topic-basics = Правила и звёзды
help-topic-strategies = Стратегии
help-topic-goals = Четыре стержня и любая цель
help-topic-legend = Легенда
help-topic-variants = Варианты
help-topic-commands = Команды
help-try-heading = Попробуйте
help-try-play = Игра с четырьмя дисками
help-try-race = Гонка с друзьями
help-try-count = Сколько времени займёт башня из легенды
help-try-solve = Кратчайший путь из этой позиции
help-try-words = Режим для программ чтения с экрана
help-try-explain = Как устроена рекурсия
help-try-watch = Как диск 1 ходит по кругу
help-try-moves = Момент, когда ходит самый большой диск
help-try-cyclic = Игра с ходами в одну сторону
help-try-adjacent = Пройдите по шагам и нажмите «Карта»
help-try-puzzle = Головоломки вашего уровня
help-try-explain-four-pegs = План для четырёх стержней
help-try-four-pegs = Башня из легенды за полдня
help-try-month = Очки за задачи дня в этом месяце
help-try-yesterday = Восстановить серию вчерашней задачей
help-command = `{ $command }` — { $description }

## The map: a picture of every position on three pegs, as a Sierpiński triangle

map-legend-points = Каждая точка — позиция, каждая линия — ход.
map-legend-start = ● старт
map-legend-goal = ⚑ цель
map-legend-shortest = широкая золотая полоса: кратчайший путь
map-legend-taken = тонкая синяя линия: пройденный путь
map-legend-so-far = тонкая синяя линия: уже пройдено
map-legend-slip = ✕ первый промах
map-legend-here = ◆ мы здесь
map-legend-end = ◆ последняя позиция
map-positions = Карта соединяет { $positions ->
    [one] { $positions } позицию
    [few] { $positions } позиции
    [many] { $positions } позиций
   *[other] { $positions } позиции
  } в треугольник Серпинского, в каждом углу которого — целая башня.
map-shortest-from-corner = Кратчайший путь от башни на { $from } до башни на { $to } занимает { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }.
map-shortest-from-inside = Кратчайший путь от старта до башни на { $to } занимает { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }.
map-shortest-to-inside = Кратчайший путь от старта до цели занимает { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }.
map-arrived = Пройденный путь приводит к цели за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }.
map-slip = Первый промах — ход { $move }.
map-stopped = Пройденный путь обрывается после { $moves ->
    [one] { $moves } хода
    [few] { $moves } ходов
    [many] { $moves } ходов
   *[other] { $moves } хода
  }, до цели ещё { $left }.
map-here = { $moves ->
    [0] Мы на старте, ходов до цели: { $left }.
   *[other] Сделано ходов: { $moves }, до цели ещё { $left }.
  }

## Descriptions of commands and options: games

command-daily = Одна попытка решить задачу дня. Отсчёт начнётся сразу
command-puzzle = Решать головоломки своего уровня на рейтинг
command-play = Играть кнопками — за звёзды и место в таблице лидеров
option-play-start = Целая башня (по умолчанию) или случайная позиция
option-play-players = Кто может ходить: вы (по умолчанию) или все в канале
command-resume = Снова показать незаконченную игру и список остальных
option-resume-board = Вид поля: рисунок, текст или описание для чтения с экрана (по умолчанию как было)
option-daily-day = Сегодняшняя задача (по умолчанию) или вчерашняя, чтобы закончить её или восстановить серию
option-resume-private = Показать поле только вам (по умолчанию как в начале игры)
option-controls = Ход одним нажатием или «взять и положить» (по умолчанию как в прошлый раз)
option-board = Рисунок, текст или описание для чтения с экрана (по умолчанию как в прошлый раз)

## A game's board

game-title = { $puzzle ->
    [daily] Задача дня за { $date }
    [race] Гонка: { $size }
    [puzzle] Головоломка: { $size }
    [scramble] Случайная позиция: { $size }
   *[tower] Ханойская башня: { $size }
  }
game-score = **Ходы: { $moves }** · Минимум: { $fewest }
game-score-practice = **Ходы: { $moves }** · Мин.: { $fewest } · Трен.
game-played-by = В игре: { $names }
game-stars = { $stars } из 3 звёзд
game-counts-until = Срок зачёта: { $when }
game-counts-late = Начата с опозданием и идёт только в серию. Срок: { $when }
status-co-op = Совместная игра: ходят все.
status-last-mover = Прошлый ход: { $name }
status-goal = Перенесите все диски на { $peg }.
status-any-goal = Расставьте диски по образцу.
status-goal-in = Дойдите до цели за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }.
status-right = Верно! Ещё { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }.
status-one-slip = Один промах — поражение.
status-counted = Одна попытка. Время пошло.
status-one-click = Меньший диск — на больший.
status-pick-and-place = Выберите, откуда взять диск.
status-cyclic = Только A → B, B → C и C → A.
status-adjacent = Только на соседний: A ⇄ B ⇄ C.
status-forbidden-cyclic = **Ходить можно только по кругу.**
status-forbidden-adjacent = **Через стержень ходить нельзя.**
status-wrong-peg = **Не тот стержень: башня на { $peg }.**
status-holding = **В руке диск { $disk } со стержня { $peg }.**
status-put-down = Выберите, куда положить диск.
status-not-on-smaller = На меньший класть нельзя.
status-try-another = Выберите другой стержень.
status-hint = 💡 **Совет: { $move }**
status-to-go = До цели { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }
status-confirm = **Нажмите «{ $button }» ещё раз.**
status-confirm-help = Игра не пойдёт в зачёт.
status-confirm-restart = Сделанные ходы пропадут.
status-confirm-give-up = Игра закончится насовсем.
status-confirm-rated = Это считается поражением.
status-confirm-attempt = Второй попытки не будет.

## With board:words, for a screen reader: short sentences that say what just happened

words-hint = Совет: перенесите диск { $disk } с { $from } на { $to }.
words-to-go = До цели { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }.
words-illegal = Ход не сделан.
words-undone = Ход отменён: диск { $disk } снова на { $peg }.
words-put-back = Диск { $disk } возвращён на { $peg }.
words-restarted = Игра начата заново.

## The buttons under a board

control-undo = Откат
control-hint = Совет
control-restart = Снова
control-give-up = Сдаюсь
control-text = Текст
control-picture = Рис.
control-words = Описание
control-pick-and-place = Два клика
control-one-click = Один клик
control-open-board = Открыть поле
link-how = Перетаскивайте диски в браузере. Ссылка только для вас и сработает один раз в течение { $minutes ->
    [one] { $minutes } минуты
    [few] { $minutes } минут
    [many] { $minutes } минут
   *[other] { $minutes } минуты
  }.
link-turned-off = Онлайн-поле отключено. Кнопки по-прежнему работают.

## A game that is over

finish-solved = **Решено!** { $stars }
finish-two-stars = ⭐⭐ до { $moves ->
    [one] { $moves } хода
    [few] { $moves } ходов
    [many] { $moves } ходов
   *[other] { $moves } хода
  }
finish-given-up = **Партия сдана.**
finish-time = Время: { $time }
finish-credit = { $name } ({ $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  })
game-played-by-many = В игре: { $names } и ещё { $others }
finish-personal-best = 🏅 Новый личный рекорд!
finish-rank = 🏆 { $rank }-е место { $place ->
    [chat] в этом чате
   *[server] на этом сервере
  }, { $weekRank }-е за неделю
finish-same-rank = 🏆 По-прежнему { $rank }-е место { $place ->
    [chat] в этом чате
   *[server] на этом сервере
  }, { $weekRank }-е за неделю
finish-daily-rank = 🏆 { $rank }-е место { $place ->
    [chat] в этом чате
   *[server] на этом сервере
  }
finish-points = 🎯 +{ $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
  }
finish-month-points = 🎯 +{ $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
  } · { $total } за месяц
finish-streak = 🔥 Серия: { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дня
  }
finish-unranked-practice = Тренировки не идут в зачёт.
finish-unranked-co-op = Совместные игры не идут в зачёт.
finish-unranked-scramble = Случайные позиции не идут в зачёт: они у всех разные.
finish-unranked-late = Задача начата, когда её день здесь уже закончился, поэтому не даёт ни места, ни очков.
finish-unranked-dm = В личных сообщениях нет таблицы лидеров: чтобы попасть в неё, играйте на сервере или в групповом чате.
finish-unranked-daily-dm = В личных сообщениях нет таблицы лидеров. Введите `/hanoi daily` на сервере или в групповом чате, чтобы результат засчитали там.
finish-unranked-moderated = Здесь игра вне зачёта: модератор убрал вас из таблиц лидеров или сбросил их.
finish-yesterday = Вчерашняя задача ещё идёт в зачёт серии.
finish-next-daily = Следующая задача дня { $when }.
finish-again-button = Сыграть ещё
finish-more-button = На диск больше
finish-review-button = Разбор
finish-share-button = Поделиться
finish-leaderboard-button = Лидеры
daily-difficulty = Сложность: { $level } из { $most }
daily-today-button = Сегодняшняя задача
daily-yesterday-button = Вчерашняя задача
daily-resume-button = Вернуться к задаче

## /hanoi puzzle

puzzle-solved = **Решено!**
puzzle-missed = **Промах: { $move } не приближает к цели.**
puzzle-rating = **Рейтинг: { $rating }** ({ $change })
puzzle-unrated = без изменений
puzzle-own-rating = Рейтинг головоломки: { $rating }
puzzle-shared = **{ $name }** спрашивает: сможете дойти до цели за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }?
puzzle-next-button = Новая головоломка
puzzle-again-button = Ещё раз
puzzle-try-button = Попробовать
puzzle-warm-up-button = Разминка
puzzle-resume-button = К головоломке

## The review of a game

review-title = Разбор: { $puzzle ->
    [daily] задача дня за { $date }
   *[other] { $size }
  }
review-replay-title = Повтор: { $puzzle ->
    [daily] задача дня за { $date }
   *[other] { $size }
  }
review-no-moves = Ходов не было, так что разбирать нечего.
review-flawless = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  } без промахов.
review-slips = { $slips ->
    [1] Один промах, на ходу { $number }.
    [one] { $slips } промах, первый — на ходу { $number }.
    [many] { $slips } промахов, первый — на ходу { $number }.
   *[other] { $slips } промаха, первый — на ходу { $number }.
  } Потеря: { $cost ->
    [one] { $cost } ход
    [few] { $cost } хода
    [many] { $cost } ходов
   *[other] { $cost } хода
  }.
review-slip = **Промах { $index } из { $slips }: ход { $number }, { $move }**
review-better = Лучше: **{ $move }**
review-move-in-words = диск { $disk } с { $from } на { $to }
review-before-slip = Вот позиция перед промахом.
review-previous-button = Назад
review-next-button = Далее
review-replay-button = Повтор
review-map-button = Карта
review-retry-button = Переиграть отсюда

## The coach: one sentence without Markdown

coach-home = Диск { $disk } встаёт на своё место на { $peg }, и больше его трогать не нужно.
coach-uncovers = Диск { $other } { $moves ->
    [2] следующим ходом
   *[other] через { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
      }
  } идёт на { $to }, поэтому диск { $disk } должен сойти с него и не занять { $to }.
coach-clears = Диск { $other } { $moves ->
    [2] следующим ходом
   *[other] через { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
      }
  } идёт на { $to }, поэтому диск { $disk } должен освободить { $to } и не накрыть диск { $other }.
coach-no-direct-step = Диску { $disk } нужно на { $to }, а по правилам туда можно только через { $via }.
coach-steps-aside = Диск { $other } { $moves ->
    [2] следующим ходом
   *[other] через { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
      }
  } идёт на { $to }, поэтому диск { $disk } должен уйти раньше, иначе застрянет под ним.
coach-was-home = Диск { $disk } уже был на своём месте на { $peg }, трогать его было не нужно.
coach-missed-home = Диск { $disk } мог встать на своё место на { $peg } и там остаться.
coach-covers = Диск { $disk } накрыл диск { $other }, который { $moves ->
    [1] уже
   *[other] через { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
      }
  } мог пойти на { $to }.
coach-blocks = Диск { $disk } занял { $to }, а туда { $moves ->
    [1] как раз
   *[other] через { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
      }
  } мог пойти диск { $other }.
coach-detour = Диск { $disk } мог { $moves ->
    [1] пойти
   *[other] подождать и через { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
      } пойти
  } прямо на { $to }.

## The card that Share posts

share-solved = **{ $name }**: решено { $stars }
share-solved-co-op = **{ $name }**: решено в совместной игре { $stars }
share-legend = Полезных ходов: { $good } (синие), впустую: { $wasted } (оранжевые)
share-legend-extra = Полезных ходов: { $good } (синие), впустую: { $wasted } (оранжевые), что обошлось в { $extra ->
    [one] { $extra } лишний ход
    [few] { $extra } лишних хода
    [many] { $extra } лишних ходов
   *[other] { $extra } лишнего хода
  }
share-slips = Впустую: { $slips ->
    [1] ход { $numbers }
   *[other] ходы { $numbers }
  }

## Private answers about games

notice-not-your-game = Это чужая игра, но вы можете начать свою.
notice-starter-only = Начать заново или сдаться может только тот, кто создал эту игру.
notice-not-your-move = Отменить ход может только создатель игры или тот, кто ходил последним.
notice-over = Эта игра окончена.
notice-nothing-to-undo = Нет хода, который можно отменить.
notice-not-in-attempt = В зачётной попытке нет кнопок «Совет», «Откат» и «Снова».
notice-too-many-moves = Игра достигла предела в { $most ->
    [one] { $most } ход
    [few] { $most } хода
    [many] { $most } ходов
   *[other] { $most } хода
  }. Сдайтесь или начните заново.
notice-old-board = Поле устарело, поэтому ход не сделан. Теперь оно обновлено.
notice-starter-style = Менять вид поля может только тот, кто создал эту игру.
notice-daily-unplayed = Это раскрыло бы задачу дня. Сначала завершите свою попытку.
notice-daily-elsewhere = На серверах, где день начинается в другой час, это сегодняшняя задача дня, поэтому она пока в секрете. Спросите снова { $when }.
notice-gone = Эта игра больше не хранится: в ней не ходили 7 дней или её данные удалены. Можно начать новую.
notice-too-many-games = В минуту можно начать не больше { $most ->
    [one] { $most } игры
    [few] { $most } игр
    [many] { $most } игр
   *[other] { $most } игры
  }. Следующая будет доступна { $when }, а пока можно продолжить прошлую: `/hanoi resume`.
notice-too-many-puzzles = В минуту можно начать не больше { $most ->
    [one] { $most } головоломки
    [few] { $most } головоломок
    [many] { $most } головоломок
   *[other] { $most } головоломки
  }. Следующая будет доступна { $when }.
notice-puzzle-open = Это раскрыло бы решение вашей головоломки. Сначала закончите её.
notice-private-co-op = Приватную игру больше никто не увидит. Уберите `private` или `players:anyone`.
notice-forced-private-co-op = Здесь Discord показывает ответы бота только вам, поэтому никто не сможет присоединиться. Для совместной игры модератор может добавить бота на сервер или выдать право **Использовать внешние приложения**.
notice-co-op-in-dm = В этой переписке играть больше не с кем. Начните совместную игру на сервере или в групповом чате либо уберите `players:anyone`.
notice-forced-private-share = Здесь Discord показывает ответы бота только вам, поэтому опубликовать карточку нельзя.
notice-already-shared = Вы уже поделились здесь этой игрой.
notice-removed-share = Модератор скрыл здесь ваши результаты, поэтому поделиться ими нельзя.
notice-too-many-disks = С `rules:{ $rules }` в игре не больше { $most ->
    [one] { $most } диска
    [few] { $most } дисков
    [many] { $most } дисков
   *[other] { $most } диска
  }.
notice-daily-open = Вы ещё решаете задачу дня за { $date }, поэтому ответы для четырёх стержней вам недоступны. Закончите её или сдайтесь, чтобы вернуть доступ.
notice-lapsed = Время зачётной попытки истекло. Игра продолжается как тренировка.
notice-closed = Задача дня за { $date } больше не идёт в зачёт. Можно потренироваться на ней или решить сегодняшнюю.
notice-spent-yesterday = Вы использовали попытку во вчерашней задаче до удаления ваших данных. Можно потренироваться на ней или решить сегодняшнюю.
notice-spent = Вы использовали сегодняшнюю попытку до удаления ваших данных. На этой задаче можно потренироваться, а следующая появится { $when }.
resume-nothing-here = На этом сервере у вас нет незаконченных игр. Для задачи дня есть команда `/hanoi daily`.
resume-nothing-in-dm = В этой переписке у вас нет незаконченных игр. Для задачи дня есть команда `/hanoi daily`.
resume-others = { $games ->
    [1] У вас есть ещё одна незаконченная игра.
   *[other] У вас есть и другие незаконченные игры.
  }
resume-placeholder = Выберите, какую игру продолжить
resume-option = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  } · { $date }
resume-option-co-op = Совместная · { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  } · { $date }
resume-over = Эта игра окончена или больше не хранится. Оставшиеся покажет `/hanoi resume`.

## Races

command-race = Гонка в канале на одной задаче: побеждает самое короткое решение, при равенстве — самое быстрое
option-race-disks = Число дисков, от 3 до 10 (по умолчанию 6, а с другими правилами 3)
option-race-pegs = Число стержней, 3 или 4 (по умолчанию 4, а с другими правилами 3)
option-race-start = Скрытая случайная позиция (по умолчанию), целая башня или головоломка со своей целью
option-race-minutes = Сколько длится гонка, от 1 до 1 440 минут (по умолчанию 10)
race-title = 🏁 Гонка: { $size }
race-title-closed = 🏁 Гонка окончена: { $size }
race-how-scramble = У каждого одна попытка, случайная позиция у всех одна. Отсчёт начнётся, когда вы нажмёте **Участвовать**.
race-how-puzzle = У каждого одна попытка, головоломка у всех одна: старт и цель скрыты. Отсчёт начнётся, когда вы нажмёте **Участвовать**.
race-how-tower = У каждого одна попытка перенести целую башню. Отсчёт начнётся, когда вы нажмёте **Участвовать**.
race-fewest = **Минимум ходов: { $fewest }**
race-closing = Окончание { $when }.
race-as-of = Данные на { $time }. Чтобы обновить, нажмите любую кнопку.
race-no-results = На финише никого.
race-winner = 🏆 Побеждает **{ $name }**!
race-only-finisher = 🏆 Побеждает **{ $name }**: больше никто не финишировал.
race-no-finisher = Никто не успел финишировать.
race-racing = { $more ->
    [0] В гонке: { $names }
   *[other] В гонке: { $names } и ещё { $more }
  }
race-turnout = { $racers ->
    [one] { $racers } участник
    [few] { $racers } участника
    [many] { $racers } участников
   *[other] { $racers } участника
  }, на финише: { $finished }. Сначала сравниваются ходы, потом время.
race-order = Сначала сравниваются ходы, потом время.
race-button-join = Участвовать
race-button-solution = Решение
race-button-rematch = Реванш
race-button-practice = Тренировка
race-button-results = Все результаты
race-in-dm = Здесь не с кем соревноваться. Введите `/hanoi race` на сервере или в групповом чате либо сыграйте в одиночку.
race-forced-private = Discord показал бы эту гонку только вам: у вас здесь нет права **Использовать внешние приложения**. Попросите модератора выдать его или добавить бота на сервер.
race-too-many = У вас { $most ->
    [one] { $most } открытая гонка
    [few] { $most } открытые гонки
    [many] { $most } открытых гонок
   *[other] { $most } открытые гонки
  }, и это предел. Новую можно будет начать, когда закончится первая из них, { $when }.
race-full = Мест нет: в гонке не больше { $most ->
    [one] { $most } участника
    [few] { $most } участников
    [many] { $most } участников
   *[other] { $most } участника
  }. Можно начать другую: `/hanoi race`.
race-spent = Вы использовали попытку в этой гонке до удаления ваших данных. Потренироваться можно будет после её окончания, { $when }.
race-too-late = Эта гонка закончилась. На её карточке можно потренироваться на той же позиции или предложить реванш.
race-still-open = Гонка ещё идёт. Решение и тренировка откроются после её окончания, { $when }.
race-no-puzzle = Для `start:puzzle` нужны классические правила, а на четырёх стержнях — не больше { $most ->
    [one] { $most } диска
    [few] { $most } дисков
    [many] { $most } дисков
   *[other] { $most } диска
  }. Измените параметры или укажите `start:scramble`.
race-rematch-running = Реванш уже идёт.
race-elsewhere = Эта гонка проходит на другом сервере или в другом чате, и участвовать можно только там.
race-gone = Эта гонка больше не хранится. Можно начать другую: `/hanoi race`.
race-attempt-open = Вы ещё в гонке, поэтому ответы для { $pegs } стержней вам недоступны. Финишируйте или сдайтесь, чтобы вернуть доступ.
race-button-resume = Вернуться к гонке
race-rank-so-far = 🏁 Пока { $rank }-е место. Гонка закончится { $when }.
race-rank = 🏁 { $rank }-е место
race-stats-won = 🏁 Побед в гонках: { $races }

## The live board: a web page on which the disks are dragged

page-saved = Сохранено
page-saving = Сохранение…
page-offline = Нет сети
page-waiting = Нет связи. Ходы сохранятся, когда она появится.
page-moved-elsewhere = Игра продолжилась в Discord или другой вкладке. Поле обновлено.
page-link-spent = Ссылка устарела или уже использована. Снова нажмите «Открыть поле» в Discord.
page-reload = Что-то пошло не так. Обновите страницу.
page-moves = Ходы: { $moves }
page-fewest = Мин.: { $fewest }
page-practice = Тренировка
page-how = Перетащите диск или нажмите на два стержня.
page-goal = Цель
page-reach-goal = Расставьте диски, как показывает цель.
page-peg-holds = На стержне { $peg }: { $disks }.
page-home = Уже на месте: { $disks }.
page-too-fast = Вот это скорость! Новую игру можно будет начать в течение минуты.
page-cancel = Отмена
page-missed = Не в этот раз.
page-rating = Рейтинг: { $rating }
page-slip = Ход { $number } — промах.
page-next-slip = Следующий промах
page-standings = Результаты
page-closes = До конца { $time }

## Descriptions of commands and options: community

command-hanoi-admin = Для модераторов: скрыть игрока, сбросить таблицы лидеров, выгрузить результаты
command-admin-remove = Скрыть прошлые и будущие результаты игрока на этом сервере
command-admin-restore = Снова показывать результаты скрытого игрока
command-admin-reset = Начать таблицы лидеров этого сервера с чистого листа
command-admin-undo = Отменить последний сброс, сохранив новые победы
command-admin-export = Результаты этого сервера в файле CSV
option-admin-remove-player = Чьи результаты скрыть
option-admin-restore-player = Чьи результаты показать
command-forget = Удалить всё, что бот о вас хранит
command-leaderboard = Лучшие игроки сервера или чата
option-leaderboard-daily = Показать лидеров сегодняшней задачи дня
option-leaderboard-month = Показать лидеров по очкам за задачи дня в этом месяце
option-leaderboard-puzzles = Показать лидеров по рейтингу в головоломках
command-stats = Ваш рейтинг в головоломках, серия задач дня и лучшие игры
option-stats-player = Чья статистика (по умолчанию ваша)

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · за всё время
leaderboard-title-week = 🏆 { $size } · за эту неделю
leaderboard-title-daily = 🏆 Задача дня за { $date }
leaderboard-title-month = 🏆 Очки за задачи дня · { $month }
leaderboard-title-puzzles = 🏆 Рейтинг в головоломках
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-game-score = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  } { $stars } { $time }
leaderboard-puzzle-score = { $rating } · { $puzzles ->
    [one] { $puzzles } головоломка
    [few] { $puzzles } головоломки
    [many] { $puzzles } головоломок
   *[other] { $puzzles } головоломки
  }
leaderboard-month-score = { $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
  } · { $dailies ->
    [one] { $dailies } задача
    [few] { $dailies } задачи
    [many] { $dailies } задач
   *[other] { $dailies } задачи
  } · { $time }
leaderboard-your-rank = Ваше место: **{ $rank }** · { $score }
leaderboard-their-rank = { $name }: **{ $rank }-е место** · { $score }
leaderboard-you-are-absent = Вас пока нет в этой таблице.
leaderboard-you-are-removed = Модератор скрыл здесь ваши результаты.
leaderboard-your-attempt-is-used = Вы уже использовали попытку.
leaderboard-empty = В этой таблице пока никого нет.
leaderboard-empty-over = В этой таблице никого нет.
leaderboard-pages = Страница { $page } из { $pages } · { $players ->
    [one] { $players } игрок
    [few] { $players } игрока
    [many] { $players } игроков
   *[other] { $players } игрока
  }
leaderboard-about-towers = Целые башни, без кнопок «Совет» и «Откат».
leaderboard-about-week = С понедельника, 00:00 UTC.
leaderboard-about-daily = Сначала сравниваются ходы, потом время.
leaderboard-about-month = 10 очков за задачу дня без промахов, минус 1 за каждый лишний ход.
leaderboard-about-puzzles = После { $puzzles ->
    [one] { $puzzles } головоломки
    [few] { $puzzles } головоломок
    [many] { $puzzles } головоломок
   *[other] { $puzzles } головоломки
  }, из них хотя бы одна — здесь.
leaderboard-about-dragged = { $mark } Сыграно на онлайн-поле.
leaderboard-in-dm = Таблицы лидеров есть на серверах и в групповых чатах. Ваши рекорды — в `/hanoi stats`.
leaderboard-variant-too-large = С `rules:{ $rules }` — не больше { $most ->
    [one] { $most } диска
    [few] { $most } дисков
    [many] { $most } дисков
   *[other] { $most } диска
  }.
leaderboard-menu = Выберите таблицу
leaderboard-previous = Назад
leaderboard-next = Далее
leaderboard-all-time = За всё время
leaderboard-this-week = Неделя
leaderboard-today = Сегодня
leaderboard-yesterday = Вчера
leaderboard-last-month = Прошлый месяц
leaderboard-this-month = Этот месяц
leaderboard-daily = Задача дня
leaderboard-puzzles = Головоломки
leaderboard-menu-month = Очки за задачи дня
leaderboard-menu-variant = После выбора появятся другие размеры

## Stats

stats-title = Статистика
stats-rating = 🧩 Рейтинг: { $rating } · рекорд { $best } · { $puzzles ->
    [one] { $puzzles } головоломка
    [few] { $puzzles } головоломки
    [many] { $puzzles } головоломок
   *[other] { $puzzles } головоломки
  }
stats-rating-course = С { $first } до { $last } за { $puzzles ->
    [one] { $puzzles } последнюю головоломку
    [few] { $puzzles } последние головоломки
    [many] { $puzzles } последних головоломок
   *[other] { $puzzles } последние головоломки
  }.
stats-daily-streak = 🔥 Серия задач дня: { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дня
  }
stats-daily-results = Без промахов: { $perfect } · 1–2 лишних хода: { $near } · Больше: { $far }
stats-longest-streak = Самая длинная серия: { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дня
  }
stats-other-wins = Побед в других играх: { $wins }
stats-no-wins = Побед пока нет.
stats-best = Рекорд: { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  } { $stars } { $time } · { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
    [many] { $wins } побед
   *[other] { $wins } победы
  }
stats-best-unranked = Рекорд: { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  } { $stars } { $time } (вне зачёта) · { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
    [many] { $wins } побед
   *[other] { $wins } победы
  }
stats-about-own = Со всех серверов и из личных сообщений.
stats-about-other = Только игры, сыгранные здесь.
stats-other-in-dm = Статистика другого игрока видна только на сервере или в групповом чате.

## /hanoi forget

forget-question = **Удалить все данные о вас?** Ваши игры, результаты, рейтинг, серия и имя исчезнут со всех серверов и из личных сообщений. Отменить это нельзя.
forget-done = **Ваши данные удалены.** Уже отправленные сообщения останутся в Discord.
forget-cancelled = Отменено. Ничего не удалено.
forget-kept = Для защиты от жульничества хеш вашего ID хранится, пока модератор скрывает ваши результаты, и несколько дней, если вы начали задачу дня или гонку.
forget-confirm-button = Удалить мои данные
cancel-button = Отмена

## /hanoi-admin

admin-moderators-only = Это работает только на сервере и требует права **Управлять сервером**.
admin-removed = Результаты игрока **{ $name }**, включая будущие, теперь здесь скрыты. Вернуть их: `/hanoi-admin restore`.
admin-removed-already = Результаты игрока **{ $name }** уже скрыты.
admin-restored = Результаты игрока **{ $name }** снова видны.
admin-restored-already = Результаты игрока **{ $name }** не были скрыты.
admin-reset-question = **Очистить все таблицы лидеров сервера?** Рекорды, серии и рейтинги останутся. Отменить сброс: `/hanoi-admin undo`.
admin-reset-button = Сбросить таблицы
admin-reset-done = Таблицы лидеров сброшены. Отменить сброс: `/hanoi-admin undo`.
admin-reset-stale = Этот вопрос устарел, поэтому ничего не изменилось. Введите `/hanoi-admin reset` ещё раз.
admin-reset-cancelled = Отменено. Ничего не сброшено.
admin-undone = Последний сброс отменён. Победы после него сохранены.
admin-nothing-to-undo = Нет сброса, который можно отменить.
admin-export-whole = В файле { $results ->
    [1] { $results } результат этого сервера.
    [one] { $results } результат этого сервера, от новых к старым.
    [few] { $results } результата этого сервера, от новых к старым.
    [many] { $results } результатов этого сервера, от новых к старым.
   *[other] { $results } результата этого сервера, от новых к старым.
  }
admin-export-cut = В файле только { $results ->
    [one] { $results } последний результат
    [few] { $results } последних результата
    [many] { $results } последних результатов
   *[other] { $results } последних результата
  } этого сервера: больше здесь в файл не помещается.
admin-export-scope = Скрытые игроки и совместные игры в него не входят.

## Descriptions of commands and options: the daily post

command-admin-schedule = Каждый день публиковать задачу дня в канале
command-admin-unschedule = Остановить ежедневную публикацию
option-schedule-channel = Где публиковать
option-schedule-hour = Час публикации по местному времени, от 0 до 23 (по умолчанию 9)
option-schedule-timezone = Часовой пояс, например Europe/Berlin (по умолчанию UTC)
option-schedule-role = Какую роль упоминать в каждой публикации
option-schedule-language = Язык публикации (по умолчанию ваш)

## The daily post: a public message that the bot sends to a server's channel every day

post-title = 🧩 Задача дня за { $date }
post-champion = 👑 Первое место за { $month } — **{ $name }**: { $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
  }!
post-yesterday = **Вчера**
post-solved-of = решили: { $solvers } из { $players }
post-leaders = **Лидеры за { $month }**
post-no-solvers = Пока никто не решил. Опередите всех!
post-solvers = **Сегодня { $solvers ->
    [one] решил { $solvers } игрок
    [few] решили { $solvers } игрока
    [many] решили { $solvers } игроков
   *[other] решили { $solvers } игрока
  }**
post-past-solvers = **Задачу { $solvers ->
    [one] решил { $solvers } игрок
    [few] решили { $solvers } игрока
    [many] решили { $solvers } игроков
   *[other] решили { $solvers } игрока
  }**
post-names-and-others = { $names } и ещё { $others }
post-task = Расставьте диски на четырёх стержнях, как показывает цель. Берите по одному и не кладите больший на меньший.
post-task-tower = Соберите разбросанные диски на последнем из четырёх стержней. Берите по одному и не кладите больший на меньший.
post-attempt = **Одна попытка**: сначала сравниваются ходы, потом время. Отсчёт начнётся сразу.
post-next = Следующая задача: { $when }.
post-newer-puzzle = Уже вышла новая задача, и кнопка откроет её.
post-leaderboard-button = Лидеры
post-was-earlier = Та публикация была о задаче за { $date }, а это сегодняшняя.

## /hanoi-admin schedule and unschedule

schedule-done = Задача дня будет выходить в { $channel } каждый день в { $time }, часовой пояс { $zone }. Тогда же она сменяется на этом сервере.
schedule-pings = В публикации упоминается { $role }.
schedule-language = Язык: { $language }.
schedule-first-posted = Сегодняшняя публикация уже там.
schedule-first-unsure = Discord не подтвердил сегодняшнюю публикацию. Она появится в течение двух минут или не появится вовсе.
schedule-first-failed = Сегодняшнюю публикацию пока не удалось отправить. Бот продолжает попытки.
schedule-today-posted-earlier = Сегодняшняя публикация уже есть в { $channel }.
schedule-next-post = Завтрашняя выйдет { $when }.
schedule-quiet = Если задачу дня здесь никто не решает { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дня
  }, публикации приостанавливаются.
schedule-nothing-stored = Ничего не изменилось.
schedule-unknown-zone = Бот не знает часового пояса «{ $typed }».
schedule-ambiguous-zone = «{ $typed }» — это `{ $zone }` или `{ $other }`?
schedule-nearest-zone = Может быть, `{ $zone }`?
schedule-zone-hint = Введите латиницей ближайший крупный город и выберите из списка, например `Europe/Berlin` или `America/New_York`.
schedule-missing-permissions = В { $channel } боту { $count ->
    [1] нужно право
   *[other] нужны права
  }: { $permissions }.
schedule-permission-view = Просмотр канала
schedule-permission-send = Отправлять сообщения
schedule-permission-send-in-threads = Отправлять сообщения в ветках
schedule-permission-embed = Встраивать ссылки
schedule-role-unmentionable = Бот не может упомянуть роль **{ $role }**. Включите **Позволить всем @упоминать эту роль** в её настройках или выдайте боту в этом канале право **Упоминание @everyone, @here и всех ролей**.
schedule-role-everyone = Бот никогда не упоминает `@everyone`. Выберите роль, которую участники могут взять или снять сами.
schedule-bot-absent = Здесь установлены только команды, а для публикаций бот должен быть участником сервера. Добавьте его по ссылке: { $link }
schedule-channel-gone = Канала { $channel } больше нет.
schedule-forbidden = Discord не дал боту написать в { $channel }. Там ему нужны права **Просмотр канала**, **Отправлять сообщения** и **Встраивать ссылки**, а ветка должна быть открыта.
unschedule-done = Ежедневная публикация в { $channel } остановлена. Прошлые сообщения останутся.
unschedule-nothing = На этом сервере нет ежедневной публикации. Включить её можно командой `/hanoi-admin schedule`.

## Above any answer of /hanoi-admin, once posting has failed for good

post-stopped-channel-gone = ⚠️ Ежедневная публикация остановлена: её канал { $channel } удалён.
post-stopped-forbidden = ⚠️ Ежедневная публикация остановлена: боту больше нельзя писать в { $channel }.
post-stopped-remedy = `/hanoi-admin schedule` запустит её снова, а `/hanoi-admin unschedule` уберёт это напоминание.
post-refused = ⚠️ Боту не хватило прав для последней публикации в { $channel }. Он пробует каждый день и остановится после { $days ->
    [one] { $days } отказа
    [few] { $days } отказов
    [many] { $days } отказов
   *[other] { $days } отказа
  }.

## Descriptions of commands and options: check

command-check = Проверить ходы, которые вывела ваша программа
option-check-disks = Для скольких дисков программа решала задачу
option-check-goal = Буква целевого стержня из вашего задания (по умолчанию любой, кроме начального)
option-check-file = Вывод в текстовом файле. Без файла можно будет вставить текст

## Asking for what a student's program printed

check-modal-title = Проверка: { $size }
check-modal-label = Вывод вашей программы
check-modal-description = До { $length ->
    [one] { $length } символа
    [few] { $length } символов
    [many] { $length } символов
   *[other] { $length } символа
  }. Если вывод длиннее, используйте параметр `file`.
check-modal-placeholder = Переместить диск 1 с A на C
check-too-long = В решении ({ $size }) { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }, а предел для проверки — { $limit }.
check-choose-smaller = Возьмите меньше дисков или больше стержней.
check-choose-fewer-disks = Возьмите меньше дисков.
check-bad-goal = При { $pegs ->
    [one] { $pegs } стержне
    [few] { $pegs } стержнях
    [many] { $pegs } стержнях
   *[other] { $pegs } стержня
  } в `goal` нужна буква от B до { $last } или `any`. Вначале башня стоит на A.
check-leave-out-goal = Если ваша стоит на другом стержне, уберите `goal`.
check-file-too-large = Файл больше допустимых { $mebibytes } МиБ. Выводите строки короче, например `A C`, или возьмите меньше дисков.
check-file-failed = Не удалось скачать файл из Discord. Прикрепите его и попробуйте снова.
check-file-stalled = Загрузка файла из Discord зависла. Прикрепите его и попробуйте снова.
check-cut-off = Текст достиг предела в { $length ->
    [one] { $length } символ
    [few] { $length } символа
    [many] { $length } символов
   *[other] { $length } символа
  } и, вероятно, обрезан. Сохраните вывод в файл и укажите его в `file`.

## The verdict on a program's moves

check-verdict-optimal = Оптимально
check-verdict-best-known = Лучшее из известных
check-verdict-solved = Решено
check-verdict-wrong-peg = Не тот стержень
check-verdict-unfinished = Не закончено
check-verdict-illegal = Недопустимый ход
check-verdict-crashed = Сбой программы
check-verdict-unreadable = Список не распознан
check-title = { $verdict }: { $size }
check-share-button = Поделиться
check-already-shared = Вы уже поделились этим итогом.
check-shared = **{ $name }**: программа сделала { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }.
check-fewest = Минимум — { $moves }.
check-best-known = Лучший известный результат — { $moves }.
check-nothing-shorter = Более короткого решения нет.
check-nothing-shorter-known = Более короткое решение неизвестно.
check-solved = После **{ $moves ->
    [one] { $moves } хода
    [few] { $moves } ходов
    [many] { $moves } ходов
   *[other] { $moves } хода
  }** башня стоит на { $peg }.
check-named-peg = { $peg } («{ $name }»)
check-quoted-name = «{ $name }»
check-other-start = Вначале ваша башня стоит на { $start }, а не на первом стержне, и проверка шла оттуда.
check-goal-reached = Цель достигнута за **{ $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }**.
check-stated-puzzle = Проверен путь от { $start } до { $goal }, как указано в самом списке.
check-insist-on-last-peg = Если по заданию нужен последний стержень, { $last }, добавьте `goal:{ $letter }`.
check-first-difference = Первое отличие от кратчайшего пути на { $goal } — в **строке { $line }**:
check-first-wasted = Первый ход впустую — в **строке { $line }**:
check-expected = Ожидалось: диск { $disk } с { $from } на { $to }.
check-better-move = Лучше: диск { $disk } с { $from } на { $to }.
check-next-move = Дальше: диск { $disk } с { $from } на { $to }.
check-stops-early = Список кончается после **{ $moves ->
    [one] { $moves } допустимого хода
    [few] { $moves } допустимых ходов
    [many] { $moves } допустимых ходов
   *[other] { $moves } допустимого хода
  }**.
check-moves-to-go = До цели { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }.
check-breaks-rule = Ход в **строке { $line }** нарушает правила:
check-other-disk-on-top = На { $peg } сверху лежит диск { $top }, а не { $stated }.
check-board-at-line = Перед строкой { $line }: { $position }
check-complete-by-then = К этому моменту башня уже была собрана.
check-optimal-under = Этот список оптимален при других правилах. Если в задании именно они, добавьте `rules:{ $rules }`.
check-shorter-from = По классическим правилам начиная со **строки { $line }** есть путь короче.
check-wrong-peg = После **{ $moves ->
    [one] { $moves } хода
    [few] { $moves } ходов
    [many] { $moves } ходов
   *[other] { $moves } хода
  }** башня стоит на **{ $peg }**, а не на { $goal }.
check-on-spare-peg = После **{ $moves ->
    [one] { $moves } хода
    [few] { $moves } ходов
    [many] { $moves } ходов
   *[other] { $moves } хода
  }** башня стоит на **{ $peg }**, а этот стержень, судя по названию, не целевой.
check-meant-that-peg = Если нужен именно этот стержень, добавьте `goal:{ $letter }`.
check-any-peg-will-do = Если названия не важны, добавьте `goal:any`.
check-last-line = Последний прочитанный ход — в **строке { $line }**:
check-renumbered = (Здесь диски нумеруются с 1, а в вашем списке — с 0.)
check-crashed = Программа завершилась с ошибкой. Сообщение о ней — в **строке { $line }** вывода:
check-moves-before-crash = { $moves ->
    [0] До этого ходов не было.
    [one] До этого сделан **{ $moves } допустимый ход**.
    [few] До этого сделано **{ $moves } допустимых хода**.
    [many] До этого сделано **{ $moves } допустимых ходов**.
   *[other] До этого сделано **{ $moves } допустимых хода**.
  }
check-stack-overflow = Рекурсия не остановилась. Проверьте базовый случай: есть ли он, завершается ли на нём функция и получает ли каждый вызов на один диск меньше.
check-segfault = Часто это переполнение стека, так что сначала проверьте базовый случай. Затем поищите выход за границы массива или неверный указатель.
check-run = В выводе { $count ->
    [one] { $count } запуск
    [few] { $count } запуска
    [many] { $count } запусков
   *[other] { $count } запуска
  }. Проверен запуск { $number }, со строки { $line }: он соответствует `disks`.
check-reading = Прочитано ходов: { $moves }, стержни { $pegs }{ $numbering ->
    [from-zero] , диски с 0
   *[from-one] {""}
  }, пропущено строк: { $skipped }.
check-names-as-letters = { $names } как { $letters }

## The likely bug in the student's program

check-likely-bug = **Вероятная ошибка:**
check-several-bugs = Такой вывод даёт **любая из этих ошибок**:
check-bug-first-call-pegs = В первом вызове перепутан порядок стержней. Он должен переносить с исходного на вспомогательный.
check-bug-second-call-pegs = Во втором вызове перепутан порядок стержней. Он должен переносить со вспомогательного на целевой.
check-bug-first-call-missing = Нет первого вызова. Он откладывает меньшие диски в сторону.
check-bug-second-call-missing = Нет второго вызова. Он возвращает меньшие диски наверх.
check-bug-first-call-size = В первый вызов передаётся `n` вместо `n - 1`.
check-bug-second-call-size = Во второй вызов передаётся `n` вместо `n - 1`.
check-bug-base-case-missing = Базового случая нет, или до него не доходит дело.
check-bug-base-case-goes-on = Базовый случай выводит ход, но не завершает функцию.
check-bug-base-case-early = Базовый случай срабатывает на диск раньше, чем нужно, и самый маленький диск не ходит.
check-bug-base-case-late = Базовый случай срабатывает на диск позже, чем нужно, и ходит диск 0.
check-bug-printed-early = Ход выводится до первого вызова. Его место — между двумя вызовами.
check-bug-printed-late = Ход выводится после второго вызова. Его место — между двумя вызовами.
check-bug-printed-pegs = В ходе выводятся не те стержни. Выводите исходный, потом целевой.
check-bug-outer-call-pegs = Там, где вы запускаете рекурсию, перепутаны целевой и вспомогательный стержни.
check-hint-other-size = Это идеальный список для { $disks ->
    [one] { $disks } диска
    [few] { $disks } дисков
    [many] { $disks } дисков
   *[other] { $disks } диска
  }. Если программа решала именно эту задачу, укажите `disks:{ $typed }`.
check-hint-other-pegs = Это идеальный список для другой задачи: { $size }. Если ваше задание такое, укажите `disks:{ $disks }` `pegs:{ $pegs }`.
check-hint-larger-disk = В списке есть диск { $written }, но в башне всего { $disks ->
    [one] { $disks } диск
    [few] { $disks } диска
    [many] { $disks } дисков
   *[other] { $disks } диска
  }.
check-hint-raise-disks = Если список для башни повыше, увеличьте `disks`.
check-hint-disks-from-zero = В списке есть диск { $written }, а счёт идёт с 0, то есть всего { $disks ->
    [one] { $disks } диск
    [few] { $disks } диска
    [many] { $disks } дисков
   *[other] { $disks } диска
  }.
check-hint-numbered-backwards = Здесь диск 1 — самый маленький. Возможно, у вас нумерация идёт с самого большого.
check-hint-wrong-numbers = Если смотреть только на стержни, задача решена, так что неверны лишь номера дисков. Проверьте, какое число вы выводите.
check-hint-target-first = Если читать ходы справа налево, задача решена. Выводите сначала исходный стержень, потом целевой.
check-hint-other-start = Считается, что вначале башня стоит на A. При старте с { $peg } допустимых ходов было бы { $moves }. Проверьте порядок стержней в вызове, который запускает рекурсию.

## Why a program's output cannot be read

check-at-line = В **строке { $line }**:
check-print-moves = Выводите для каждого хода исходный и целевой стержни, например `A -> C`.
check-cause-empty = Текст пуст.
check-cause-not-text = Это не обычный текст. Пришлите вывод программы в кодировке UTF-8.
check-cause-no-moves = Ни в одной строке нет исходного и целевого стержней.
check-cause-source-code = Это исходный код. Запустите программу и пришлите её вывод.
check-cause-drawing = Это рисунок стержней, ходов в нём нет.
check-cause-states = Это содержимое стержней, ходов здесь нет.
check-cause-stray-line = На ход похожа только эта строка, а все остальные — нет.
check-cause-board-jump = В выводе показано содержимое стержней, но эту позицию нельзя получить из предыдущей за один ход. Выводите все стержни после каждого хода, всегда в одном порядке.
check-cause-contents-as-names = В ходах вместо названий двух стержней стоит их содержимое. Выводите названия стержней, например A, B, C.
check-cause-objects-as-names = В ходах стержни не различить по названиям. Если вы выводите объект или тип стержня, выводите вместо него название, например A, B, C.
check-cause-unknown-names = Похоже на ходы, но таких названий стержней бот не знает. Назовите их A, B, C или 1, 2, 3.
check-cause-targets-only = В ходах сказано, куда идёт диск, но нет исходного стержня.
check-cause-supports = Вместо стержней в ходах названы диски, на которых лежит диск.
check-cause-goal-is-start = В вашем списке нет стержня 0, поэтому `goal:1` — это начальный стержень. Укажите в `goal` букву или уберите этот параметр.
check-cause-other-puzzle = В списке указаны свои старт и цель, не такие, как в задании. Уберите `goal`, чтобы проверить по ним.
check-cause-other-size = В списке указана начальная позиция другого размера. Укажите `disks:{ $disks }` `pegs:{ $pegs }`.
check-cause-too-long = Решение слишком длинное для проверки. Возьмите меньше дисков.
check-cause-large-pegs = Похоже, стержни обозначены числами больше 9, и непонятно, где какой. Назовите их A, B, C или 1, 2, 3 и проверьте, не выводится ли какое-то значение дважды или без пробела.
check-cause-broken-move = Эта строка похожа на ход, но не задаёт ровно один исходный и один целевой стержень.
check-cause-broken-disk = Эта строка похожа на ход, но на месте номера диска в ней что-то другое.
check-cause-cut-short = Текст обрывается посреди хода.
check-cause-heading-or-move = В этой строке два стержня, но записаны они не так, как в ходах: это может быть и заголовок, и ход. Уберите её или выводите так же, как остальные.
check-cause-ambiguous-columns = Эти числа можно понять двояко: «диск, откуда, куда» или «откуда, куда, диск». Выводите между стержнями стрелку, например `1 -> 3`.
check-cause-unknown-peg = На месте стержня стоит «{ $name }», но это не похоже на названия остальных стержней.
check-cause-ambiguous-pegs = Названия стержней { $names } неоднозначны: их можно упорядочить по-разному, а от этого зависит итог. Назовите стержни A, B, C или 1, 2, 3.
check-cause-other-runs = В выводе несколько запусков, и ни один не соответствует `disks`. Число дисков в них: { $sizes }.
