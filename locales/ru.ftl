### hanoi-bot in Russian. Model-written, and not reviewed by native speakers.
### Terms: disk диск, peg стержень, move ход, tower башня, scramble случайная позиция, daily puzzle задача дня, race гонка, streak серия, slip промах, leaderboard рейтинг, board поле. Address: вы.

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

## Shared phrases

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

## The board in words

board-moved = Диск { $disk } перенесён на { $to }.
board-peg-holds = На { $peg }: { $disks }.
board-peg-empty = На { $peg } пусто.
board-lifted = Диск { $disk } снят с { $peg }.
board-arrow = Стрелка ведёт от { $from } к { $to }.
board-goal = Цель — { $peg }.
board-goal-label = { $peg } цель
sentence-separator = {" "}

## Errors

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

## Shared commands and options

option-rules = Какие ходы разрешены: classic (по умолчанию), cyclic (по кругу) или adjacent (по соседним)
command-hanoi = Ханойская башня: считайте, играйте, учитесь
option-any-pegs = Число стержней, от 3 до 8 (по умолчанию 3)
option-board-pegs = Число стержней, 3 или 4 (по умолчанию 3)
option-game-disks = Число дисков, от 3 до 10 (по умолчанию 3)
option-lesson-disks = Число дисков, от 1 до 10 (по умолчанию 3)
option-pace = Ходов в секунду (по умолчанию 1)
option-privacy = Показать ответ только вам

## Check: the command and the form

command-check = Проверить ходы, которые вывела ваша программа
option-check-disks = Для скольких дисков программа решала задачу
option-check-goal = Буква целевого стержня из вашего задания (по умолчанию любой, кроме начального)
option-check-file = Вывод в текстовом файле. Без файла можно будет вставить текст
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

## Check: the verdict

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

## Check: the likely bug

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
check-hint-other-start = Считается, что вначале башня стоит на A. При старте с { $peg } допустимых ходов было бы { $moves }. Проверьте порядок стержней в первом вызове.

## Check: unreadable output

check-at-line = В **строке { $line }**:
check-print-moves = Выводите для каждого хода исходный и целевой стержни, например `A -> C`.
check-cause-empty = Текст пуст.
check-cause-not-text = Это не обычный текст. Пришлите вывод программы в кодировке UTF-8.
check-cause-no-moves = Ни в одной строке нет исходного и целевого стержней.
check-cause-source-code = Это исходный код. Запустите программу и пришлите её вывод.
check-cause-drawing = Это рисунок стержней, ходов в нём нет.
check-cause-states = Здесь показаны состояния стержней, но восстановить по ним ходы нельзя.
check-cause-stray-line = На ход похожа только эта строка, а все остальные — нет.
check-cause-board-jump = В выводе показано содержимое стержней, но эту позицию нельзя получить из предыдущей за один ход. Выводите все стержни после каждого хода, всегда в одном порядке.
check-cause-contents-as-names = В ходах вместо названий двух стержней стоит их содержимое. Выводите названия стержней, например A, B, C.
check-cause-large-pegs = Похоже, стержни обозначены числами больше 9, и непонятно, где какой. Назовите их A, B, C или 1, 2, 3 и проверьте, не выводится ли какое-то значение дважды или без пробела.
check-cause-broken-move = Эта строка похожа на ход, но не задаёт ровно один исходный и один целевой стержень.
check-cause-broken-disk = Эта строка похожа на ход, но на месте номера диска в ней что-то другое.
check-cause-cut-short = Текст обрывается посреди хода.
check-cause-heading-or-move = В этой строке два стержня, но записаны они не так, как в ходах: это может быть и заголовок, и ход. Уберите её или выводите так же, как остальные.
check-cause-ambiguous-columns = Эти числа можно понять двояко: «диск, откуда, куда» или «откуда, куда, диск». Выводите между стержнями стрелку, например `1 -> 3`.
check-cause-unknown-peg = На месте стержня стоит «{ $name }», но это не похоже на названия остальных стержней.
check-cause-ambiguous-pegs = Названия стержней { $names } неоднозначны: их можно упорядочить по-разному, а от этого зависит итог. Назовите стержни A, B, C или 1, 2, 3.
check-cause-other-runs = В выводе несколько запусков, и ни один не соответствует `disks`. Число дисков в них: { $sizes }.

## Community commands

command-hanoi-admin = Для модераторов: скрыть игрока, сбросить рейтинги, выгрузить результаты
command-admin-remove = Скрыть прошлые и будущие результаты игрока на этом сервере
command-admin-restore = Снова показывать результаты скрытого игрока
command-admin-reset = Начать рейтинги этого сервера с чистого листа
command-admin-undo = Отменить последний сброс, сохранив новые победы
command-admin-export = Результаты этого сервера в файле CSV
option-admin-remove-player = Чьи результаты скрыть
option-admin-restore-player = Чьи результаты показать
command-forget = Удалить всё, что бот о вас хранит
command-leaderboard = Лучшие игроки сервера или чата
option-leaderboard-daily = Показать рейтинг сегодняшней задачи дня
option-leaderboard-month = Показать рейтинг по очкам за задачи дня в этом месяце
command-stats = Рекорды, звёзды, победы и серия задач дня
option-stats-player = Чья статистика (по умолчанию ваша)

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · за всё время
leaderboard-title-week = 🏆 { $size } · за эту неделю
leaderboard-title-daily = 🏆 Задача дня за { $date }
leaderboard-title-month = 🏆 Очки за задачи дня · { $month }
leaderboard-row = **{ $rank }.** { $name } · { $score }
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
leaderboard-you-are-absent = Вас пока нет в этом рейтинге.
leaderboard-you-are-removed = Модератор скрыл здесь ваши результаты.
leaderboard-your-attempt-is-used = Вы уже использовали попытку в этой задаче, поэтому в этот рейтинг не попадёте.
leaderboard-empty = В этом рейтинге пока никого нет.
leaderboard-empty-over = В этом рейтинге никого нет.
leaderboard-pages = Страница { $page } из { $pages } · { $players ->
    [one] { $players } игрок
    [few] { $players } игрока
    [many] { $players } игроков
   *[other] { $players } игрока
  }
leaderboard-about-towers = Одиночные игры с целой башней на старте, без советов и отмены ходов.
leaderboard-about-week = Неделя начинается в понедельник в 00:00 UTC.
leaderboard-about-daily = У каждого одна попытка. Сначала сравниваются ходы, потом время.
leaderboard-about-month = За задачу дня дают 10 очков при минимуме ходов и на одно меньше за каждый лишний ход, но не меньше 1. При равенстве выше тот, у кого меньше общее время. Месяцы считаются по UTC.
leaderboard-in-dm = Рейтинги есть на серверах и в групповых чатах. Ваши личные рекорды — в `/hanoi stats`.
leaderboard-variant-too-large = С `rules:{ $rules }` в играх и рейтингах не больше { $most ->
    [one] { $most } диска
    [few] { $most } дисков
    [many] { $most } дисков
   *[other] { $most } диска
  }.
leaderboard-menu = Выберите рейтинг
leaderboard-previous = Назад
leaderboard-next = Далее
leaderboard-all-time = За всё время
leaderboard-this-week = Неделя
leaderboard-today = Сегодня
leaderboard-yesterday = Вчера
leaderboard-last-month = Прошлый месяц
leaderboard-this-month = Этот месяц
leaderboard-daily = Задача дня
leaderboard-menu-month = Очки за задачи дня
leaderboard-menu-variant = Выберите, чтобы увидеть другие размеры для этих правил

## Stats

stats-title = Статистика
stats-longest-streak = Самая длинная серия: { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дня
  }
stats-other-wins = Побед в других играх, например со случайной позиции: { $wins }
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
  } { $stars } { $time } (вне рейтинга) · { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
    [many] { $wins } побед
   *[other] { $wins } победы
  }
stats-about-own = Одиночные игры со всех серверов и из личных сообщений.
stats-about-other = Только одиночные игры, сыгранные здесь.
stats-other-in-dm = Статистика другого игрока видна только на сервере или в групповом чате. Чтобы увидеть свою, уберите `player`.

## /hanoi forget

forget-question = **Удалить все данные о вас?** Ваши игры, результаты, места, очки, серия, настройки и имя будут удалены для всех серверов и личных сообщений. Совместные игры останутся у других участников, но без вашего имени. Отменить это нельзя.
forget-done = **Ваши данные удалены.** Уже отправленные сообщения останутся в Discord.
forget-cancelled = Отменено. Ваши данные не изменились.
forget-confirm-button = Удалить мои данные
cancel-button = Отмена

## /hanoi-admin

admin-moderators-only = Это работает только на сервере и только для участников с правом **Управлять сервером**.
admin-removed = Прошлые и будущие результаты игрока **{ $name }** теперь скрыты на этом сервере. Вернуть их можно командой `/hanoi-admin restore`.
admin-removed-already = Прошлые и будущие результаты игрока **{ $name }** уже скрыты на этом сервере. Вернуть их можно командой `/hanoi-admin restore`.
admin-restored = Результаты игрока **{ $name }** снова видны.
admin-restored-already = Результаты игрока **{ $name }** не были скрыты, так что ничего не изменилось.
admin-reset-question = **Начать рейтинги сервера с чистого листа?** Рейтинги задачи дня и месяца тоже обнулятся. Личные рекорды и серии останутся, а `/hanoi-admin undo` отменит сброс.
admin-reset-button = Сбросить рейтинги
admin-reset-done = Рейтинги сброшены. Отменить это можно командой `/hanoi-admin undo`.
admin-reset-stale = После этого вопроса рейтинги уже сбросили или восстановили, поэтому нажатие ничего не изменило.
admin-reset-cancelled = Отменено. Рейтинги не изменились.
admin-undone = Последний сброс отменён. Победы, одержанные после него, сохранены.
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
admin-export-scope = Скрытые игроки, совместные игры и игры без победы в него не входят. Результаты до сброса включены.

## Slow lines and full queues

error-busy = У бота в работе слишком много анимаций и списков. Попробуйте чуть позже.
delivery-over-share = Бот ещё занят вашими прошлыми запросами такого рода. Повторите, когда придут ответы.
delivery-no-turn = Бот был так занят, что очередь не дошла до вас вовремя. Попробуйте позже.
delivery-stopping = Бот выключается или перезапускается и не успел закончить. Попробуйте через минуту.
delivery-not-sent = Не удалось отправить ответ: связь бота с Discord слишком медленная или оборвалась. Попробуйте ещё раз.
delivery-typed-title = Ваш текст: его можно скопировать и отправить снова

## Game commands

command-daily = Одна попытка решить задачу дня. Отсчёт начнётся сразу
command-play = Играть кнопками — за звёзды и место в рейтинге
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
status-confirm-help = Игра не попадёт в рейтинг.
status-confirm-restart = Сделанные ходы пропадут.
status-confirm-give-up = Игра закончится насовсем.
status-confirm-attempt = Второй попытки не будет.

## For a screen reader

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

## A game that is over

finish-solved = **Решено!** { $stars }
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
finish-points = 🎯 { $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
  } в зачёт месяца
finish-streak = 🔥 Серия: { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дня
  }
finish-unranked-practice = Тренировки не идут в рейтинг.
finish-unranked-co-op = Совместные игры не идут в рейтинг.
finish-unranked-scramble = Случайные позиции не идут в рейтинг: они у всех разные.
finish-unranked-late = Задача начата не в свой день, поэтому не идёт в рейтинг и не приносит очков.
finish-unranked-dm = В личных сообщениях рейтинга нет: чтобы попасть в него, играйте на сервере или в групповом чате.
finish-unranked-daily-dm = В личных сообщениях рейтинга нет. Введите `/hanoi daily` на сервере или в групповом чате, чтобы результат засчитали там.
finish-unranked-moderated = Здесь игра вне рейтинга: модератор убрал вас из рейтингов или сбросил их.
finish-yesterday = Вчерашняя задача ещё идёт в зачёт серии.
finish-next-daily = Следующая задача { $when }.
finish-again-button = Сыграть ещё
finish-more-button = На диск больше
finish-review-button = Разбор
finish-share-button = Поделиться
finish-leaderboard-button = Рейтинг
daily-today-button = Сегодняшняя задача
daily-yesterday-button = Вчерашняя задача
daily-resume-button = Вернуться к задаче

## The review

review-title = Разбор: { $puzzle ->
    [daily] задача дня за { $date }
   *[other] { $size }
  }
review-replay-title = Повтор: { $puzzle ->
    [daily] задача дня за { $date }
   *[other] { $size }
  }
review-no-moves = Ходов не было, так что разбирать нечего.
review-flawless = Полезных ходов: **{ $moves } из { $moves }**. Ни одного промаха!
review-slip = **Промах { $index } из { $slips }: ход { $number }, { $move }**
review-better = Лучше: **{ $move }**
review-move-in-words = диск { $disk } с { $from } на { $to }
review-before-slip = Вот позиция перед промахом.
review-previous-button = Назад
review-next-button = Далее
review-replay-button = Повтор
review-map-button = Карта

## The shared card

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
notice-gone = Эта игра больше не хранится: в ней не ходили 7 дней или её данные удалены. Можно начать новую.
notice-too-many-games = В минуту можно начать не больше { $most ->
    [one] { $most } игры
    [few] { $most } игр
    [many] { $most } игр
   *[other] { $most } игры
  }. Следующая будет доступна { $when }, а пока можно продолжить прошлую: `/hanoi resume`.
notice-private-co-op = Приватную игру больше никто не увидит. Уберите `private` или `players:anyone`.
notice-forced-private-co-op = Здесь Discord показывает ответы бота только вам, поэтому никто не сможет присоединиться. Для совместной игры модератор может добавить бота на сервер или выдать право **Использовать внешние приложения**.
notice-co-op-in-dm = В этой переписке играть больше не с кем. Начните совместную игру на сервере или в групповом чате либо уберите `players:anyone`.
notice-forced-private-share = Здесь Discord показывает ответы бота только вам, поэтому опубликовать карточку нельзя.
notice-already-shared = Вы уже поделились здесь этой игрой.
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

## Lesson commands

command-count = Минимум ходов, время на них и лучшее разбиение
option-count-disks = Число дисков, от 1 до 1 000
command-explain = Рекурсия по шагам, со стеком вызовов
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
count-best-known = Это лучший известный результат: для пяти и более стержней минимум не доказан.
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration } — { $ages }
count-formula-split = Формула: `{ $count }` — минимум `{ $sum }` по всем k
count-no-split = Одному диску разбиение не нужно.
count-split-one = Лучшее разбиение: **k = { $most }**.
count-split-two = Лучшее разбиение: **k = { $least } или { $most }**.
count-split-range = Лучшее разбиение: **k от { $least } до { $most }**.
count-first-move = Первый ход: **{ $move }**
count-odd-even = При нечётном числе дисков диск 1 сначала идёт на целевой стержень, при чётном — на вспомогательный.
count-with-pegs = На { $pegs } стержнях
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

## Why?

why-title = Почему столько: { $size }
why-rules-classic = Пусть T(n) — минимум ходов для n дисков. Чтобы самый большой диск перешёл с A на C, все остальные должны стоять на B. Затем их нужно вернуть на него. Выходит два переноса меньшей башни и один ход между ними:
why-rules-cyclic = Пусть T(n) — минимум ходов, чтобы сдвинуть n дисков по кругу на два шага, как с A на C, а B(n) — на один шаг, как с A на B. До C самому большому диску два шага, поэтому меньшая башня идёт на C, дальше на A и снова на C. До B ему один шаг, а меньшая башня в это время ждёт на C:
why-rules-adjacent = Пусть T(n) — минимум ходов, чтобы перенести n дисков с A на C, а B(n) — с A на B. До C самому большому диску два шага, поэтому меньшая башня идёт на C, обратно на A и снова на C. До B ему один шаг, а меньшая башня в это время ждёт на C:
why-growth-classic = При T(0) = 0 получается 2^n − 1. Каждый диск удваивает работу.
why-growth-cyclic = Без дисков обе величины равны 0. В высокой башне каждый диск увеличивает работу примерно в 2,73 раза: это 1 + √3.
why-growth-adjacent = При T(0) = 0 получается 3^n − 1, а B(n) вдвое меньше. Решение проходит через все позиции.
why-split = Пусть T(p,n) — число ходов для n дисков на p стержнях. Отложите k верхних дисков на вспомогательный стержень, используя все { $pegs ->
    [one] { $pegs } стержень
    [few] { $pegs } стержня
    [many] { $pegs } стержней
   *[other] { $pegs } стержня
  }. Перенесите остальные, используя оставшиеся { $fewerPegs ->
    [one] { $fewerPegs } стержень
    [few] { $fewerPegs } стержня
    [many] { $fewerPegs } стержней
   *[other] { $fewerPegs } стержня
  }, и верните k дисков наверх. Переберите все k и выберите лучшее.
why-proved = Это алгоритм Фрейма — Стюарта. В 2014 году Тьерри Буш доказал, что для четырёх стержней решения короче нет.
why-conjectured = Это алгоритм Фрейма — Стюарта. Путь короче неизвестен, но для пяти и более стержней не доказано, что его нет.
why-this-size = При n = { $disks }
why-splits-heading = Цена других разбиений
why-split-best = **k = { $k }: { $sum } = { $moves }** (лучшее)
why-split-worse = k = { $k }: { $sum } = { $moves } (на { $extra } больше)
why-splits-tie = Все k от { $least } до { $most } одинаково хороши.
why-table-heading = Небольшие башни

## Pages of moves

list-title = Решение: { $size }
list-title-best-known = Решение: { $size } (лучшее из известных)
list-heading = Ходы { $first }–{ $last } из { $total }
list-marked = Ход { $number } отмечен знаком { $mark }
list-sentence = Ход { $number }: диск { $disk } с { $from } на { $to }.
list-sentence-marked = Ход { $number }, который вы искали: диск { $disk } с { $from } на { $to }.
list-download-limit = Кнопка «Скачать» доступна для списков до { $most ->
    [one] { $most } хода
    [few] { $most } ходов
    [many] { $most } ходов
   *[other] { $most } хода
  }.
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
position-variant-goal-not-tower = С `rules:{ $rules }` целью должна быть башня: все диски на одном стержне.
position-goal-no-such-peg = В этой позиции нет стержня «{ $name }»: есть стержни от A до { $lastLetter }, или от { $firstNumber } до { $lastNumber }.
position-needs-three-pegs = Указан четвёртый стержень, а `rules:{ $rules }` работает только с тремя.

## /hanoi explain

explain-title = Рекурсия: { $size }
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
explain-binary = В двоичной записи { $number } — это `{ $binary }`. Последняя единица стоит на { $disk }-м месте справа, поэтому ходит диск { $disk }.
explain-returned =
    Все вызовы завершены.
    Башня у цели.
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
explain-call-words = Перенести { $count ->
    [1] диск { $largest }
   *[other] диски от { $smallest } до { $largest }
  } с { $from } на { $to } через { $spares }.

## /hanoi watch, and replays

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
  } в секунду: это ближайший к вашему темп, возможный в GIF.
watch-play-button = Попробовать
watch-too-long = В решении ({ $size }) { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }, а анимация вмещает { $mostMoves }. Возьмите не больше { $mostDisks ->
    [one] { $mostDisks } диска
    [few] { $mostDisks } дисков
    [many] { $mostDisks } дисков
   *[other] { $mostDisks } диска
  } или укажите `pegs:4`.
watch-variant-too-long = В решении ({ $size }) { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
  }, а анимация вмещает { $mostMoves }. Возьмите не больше { $mostDisks ->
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
help-rules = Перенесите башню со стержня A на последний стержень. За ход можно переложить один диск, и только верхний. Больший диск нельзя класть на меньший. Диск 1 — самый маленький.
help-stars-heading = Звёзды
help-stars = ⭐⭐⭐ Три — за минимум ходов, две — если он превышен не более чем в 1,5 раза, одна — если ходов ещё больше.
help-recursive-heading = Рекурсивная стратегия
help-recursive = Чтобы перенести n дисков, перенесите верхние n − 1 на вспомогательный стержень, диск n — на целевой, а затем верните n − 1 наверх. Каждая меньшая башня переносится так же. Выходит 2^n − 1 ходов, и на трёх стержнях короче нельзя.
help-alternating-heading = Стратегия чередования
help-alternating = На трёх стержнях перекладывайте диск 1 через ход, всегда в одну сторону: A → C → B → A при нечётном числе дисков и A → B → C → A при чётном. В промежутках делайте единственный допустимый ход, который не трогает диск 1.
help-legend = Эдуард Люка опубликовал головоломку в 1883 году вместе с легендой о жрецах, которые перекладывают 64 золотых диска. Когда они закончат, наступит конец света. При одном ходе в секунду на это уйдёт 584,5 миллиарда лет.
help-variants = Параметр `rules` запрещает часть ходов между тремя стержнями. В таких играх не больше { $most ->
    [one] { $most } диска
    [few] { $most } дисков
    [many] { $most } дисков
   *[other] { $most } диска
  }, и у каждого варианта свои рейтинги.
help-cyclic-heading = По кругу
help-cyclic = Диск ходит только A → B, B → C или C → A. На три диска уходит 21 ход вместо 7.
help-adjacent-heading = По соседним
help-adjacent = Диск ходит только на соседний стержень, между A и C ходов нет. На три диска уходит 26 ходов, и путь проходит через все позиции.
help-members-heading = Для всех
help-moderators-heading = Для модераторов
help-menu = Стратегии, варианты и другое…
help-topic-basics = Правила и звёзды
help-topic-strategies = Стратегии
help-topic-legend = Легенда
help-topic-variants = Варианты
help-topic-commands = Команды
help-try-heading = Попробуйте
help-try-play = Игра с четырьмя дисками
help-try-race = Гонка с друзьями
help-try-count = Сколько времени займёт башня из легенды
help-try-solve = Кратчайший путь из этой позиции
help-try-words = Режим для программ чтения с экрана
help-try-explain = Рекурсия шаг за шагом
help-try-watch = Как диск 1 ходит по кругу
help-try-moves = Момент, когда ходит самый большой диск
help-try-cyclic = Игра с ходами в одну сторону
help-try-adjacent = Пройдите по шагам и нажмите «Карта»
help-try-four-pegs = Башня из легенды за полдня
help-try-month = Очки за задачи дня в этом месяце
help-try-yesterday = Восстановить серию вчерашней задачей
help-command = `{ $command }` — { $description }

## The map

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

## The daily post

command-admin-schedule = Каждый день публиковать задачу дня в канале
command-admin-unschedule = Остановить ежедневную публикацию
option-schedule-channel = Где публиковать
option-schedule-hour = Час публикации по местному времени, от 0 до 23 (по умолчанию 9)
option-schedule-timezone = Часовой пояс, например Europe/Berlin (по умолчанию UTC)
option-schedule-role = Какую роль упоминать в каждой публикации
post-title = 🧩 Задача дня за { $date }
post-champion = 👑 Первое место за { $month } — **{ $name }**: { $points ->
    [one] { $points } очко
    [few] { $points } очка
    [many] { $points } очков
   *[other] { $points } очка
  }!
post-yesterday = **Вчера**
post-leaders = **Лидеры за { $month }**
post-no-solvers = Пока никто не решил. Опередите всех!
post-solvers = **Сегодня { $solvers ->
    [one] решил { $solvers } игрок
    [few] решили { $solvers } игрока
    [many] решили { $solvers } игроков
   *[other] решили { $solvers } игрока
  }**
post-names-and-others = { $names } и ещё { $others }
post-attempt = Задача у всех одна, и у вас **одна попытка**, без кнопок «Совет», «Откат» и «Снова». Сначала сравниваются ходы, потом время. **Отсчёт начнётся сразу.**
post-newer-puzzle = Уже вышла новая задача, и кнопка откроет её.
post-leaderboard-button = Рейтинг
post-was-earlier = Задача из той публикации, за { $date }, уже сменилась. Это происходит в 00:00 UTC, и кнопка всегда открывает сегодняшнюю.

## /hanoi-admin schedule and unschedule

schedule-done = Задача дня будет выходить в { $channel } каждый день в { $time }, часовой пояс { $zone }.
schedule-pings = В публикации упоминается { $role }.
schedule-today-posted-earlier = Сегодняшняя публикация уже выходила в { $channel }, а она бывает только раз в день.
schedule-quiet = После { $days ->
    [one] { $days } дня
    [few] { $days } дней
    [many] { $days } дней
   *[other] { $days } дня
  } без игроков публикации приостановятся, пока кто-нибудь здесь не возьмётся за задачу дня.
schedule-nothing-stored = Ничего не изменилось.
schedule-unknown-zone = Бот не знает часового пояса «{ $typed }».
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
post-stopped-channel-gone = ⚠️ Ежедневная публикация остановлена: её канал { $channel } удалён.
post-stopped-forbidden = ⚠️ Ежедневная публикация остановлена: боту больше нельзя писать в { $channel }.
post-stopped-remedy = `/hanoi-admin schedule` запустит её снова, а `/hanoi-admin unschedule` уберёт это напоминание.

## Races

command-race = Гонка в канале на одной задаче: побеждает самое короткое решение, при равенстве — самое быстрое
option-race-disks = Число дисков, от 3 до 10 (по умолчанию 6, а с другими правилами 3)
option-race-pegs = Число стержней, 3 или 4 (по умолчанию 4, а с другими правилами 3)
option-race-start = Скрытая случайная позиция (по умолчанию) или целая башня
option-race-minutes = Сколько длится гонка, от 1 до 1 440 минут (по умолчанию 10)
race-title = 🏁 Гонка: { $size }
race-title-closed = 🏁 Гонка окончена: { $size }
race-fewest = **Минимум ходов: { $fewest }**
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
race-too-late = Эта гонка закончилась. На её карточке можно потренироваться с той же позиции или предложить реванш.
race-still-open = Гонка ещё идёт. Решение и тренировка откроются после её окончания, { $when }.
race-rematch-running = Реванш уже идёт.
race-elsewhere = Эта гонка проходит на другом сервере или в другом чате, и участвовать можно только там.
race-gone = Эта гонка больше не хранится. Можно начать другую: `/hanoi race`.
race-attempt-open = Вы ещё в гонке, поэтому ответы для { $pegs } стержней вам недоступны. Финишируйте или сдайтесь, чтобы вернуть доступ.
race-button-resume = Вернуться к гонке
race-rank-so-far = 🏁 Пока { $rank }-е место. Гонка закончится { $when }.
race-rank = 🏁 { $rank }-е место
race-stats-won = 🏁 Побед в гонках: { $races }
