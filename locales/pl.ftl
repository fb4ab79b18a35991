### hanoi-bot in Polish. Model-written, and not reviewed by native speakers.
### Terms: disk krążek, peg słupek, move ruch, tower wieża, scramble losowy układ, daily puzzle zagadka dnia, race wyścig, streak seria, slip pomyłka, position układ, leaderboard ranking, board plansza. Address: ty.

## Numbers and times

list-separator = {", "}
duration-separator = {" "}
duration-picoseconds = { $amount ->
    [one] { $amount } pikosekunda
    [few] { $amount } pikosekundy
    [many] { $amount } pikosekund
   *[other] { $amount } pikosekundy
  }
duration-nanoseconds = { $amount ->
    [one] { $amount } nanosekunda
    [few] { $amount } nanosekundy
    [many] { $amount } nanosekund
   *[other] { $amount } nanosekundy
  }
duration-microseconds = { $amount ->
    [one] { $amount } mikrosekunda
    [few] { $amount } mikrosekundy
    [many] { $amount } mikrosekund
   *[other] { $amount } mikrosekundy
  }
duration-milliseconds = { $amount ->
    [one] { $amount } milisekunda
    [few] { $amount } milisekundy
    [many] { $amount } milisekund
   *[other] { $amount } milisekundy
  }
duration-seconds = { $amount ->
    [one] { $amount } sekunda
    [few] { $amount } sekundy
    [many] { $amount } sekund
   *[other] { $amount } sekundy
  }
duration-minutes = { $amount ->
    [one] { $amount } minuta
    [few] { $amount } minuty
    [many] { $amount } minut
   *[other] { $amount } minuty
  }
duration-hours = { $amount ->
    [one] { $amount } godzina
    [few] { $amount } godziny
    [many] { $amount } godzin
   *[other] { $amount } godziny
  }
duration-days = { $amount ->
    [one] { $amount } dzień
    [few] { $amount } dni
    [many] { $amount } dni
   *[other] { $amount } dnia
  }
duration-years = { $amount ->
    [one] { $amount } rok
    [few] { $amount } lata
    [many] { $amount } lat
   *[other] { $amount } roku
  }
duration-many-years = { $amount } lat
duration-power-years = { $amount } lat
universe-ages = { $amount ->
    [1] mniej więcej wiek Wszechświata
    [few] { $amount } razy dłużej, niż istnieje Wszechświat
    [many] { $amount } razy dłużej, niż istnieje Wszechświat
   *[other] { $amount } raza dłużej, niż istnieje Wszechświat
  }
universe-many-ages = { $amount } razy dłużej, niż istnieje Wszechświat
universe-power-ages = { $amount } razy dłużej, niż istnieje Wszechświat
stopwatch-seconds = { $seconds } s
stopwatch-minutes = { $minutes } min { $seconds } s
stopwatch-hours = { $hours } h { $minutes } min

## Shared phrases

size = { $disks ->
    [one] { $disks } krążek
    [few] { $disks } krążki
    [many] { $disks } krążków
   *[other] { $disks } krążka
  }, { $pegs ->
    [one] { $pegs } słupek
    [few] { $pegs } słupki
    [many] { $pegs } słupków
   *[other] { $pegs } słupka
  }{ $rules ->
    [cyclic] , cyklicznie
    [adjacent] , po sąsiedzku
   *[classic] {""}
  }
move-count = { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }
disk-move = krążek { $disk } { $from } → { $to }
nameless-player = Gracz
play-button = Graj
daily-start-button = Zacznij zagadkę dnia

## The rules

rule-no-such-peg = Nie ma słupka { $peg }.
rule-same-peg = Ruch zaczyna się na { $peg } i musi się skończyć na innym słupku.
rule-empty-peg = Słupek { $peg } jest pusty.
rule-larger-on-smaller = Krążek { $disk } jest większy niż { $onto }.
rule-stacking = Większego krążka nie wolno kłaść na mniejszym.
rule-cyclic = Zasady cykliczne: krążek może iść tylko A → B, B → C lub C → A.
rule-adjacent = Zasady sąsiednich słupków: krążek może iść tylko na słupek obok, nigdy między A i C.
rules-need-three-pegs = `rules:{ $rules }` działa tylko z trzema słupkami. Pomiń `pegs` albo `rules`.

## The board in words

board-moved = Przeniesiono krążek { $disk } na { $to }.
board-peg-holds = Na { $peg }: { $disks }.
board-peg-empty = Na { $peg } pusto.
board-lifted = Krążek { $disk } jest podniesiony z { $peg }.
board-arrow = Strzałka prowadzi z { $from } do { $to }.
board-goal = Cel to { $peg }.
board-goal-label = { $peg } cel
sentence-separator = {" "}

## Errors

error-apology = Przepraszamy, po stronie bota coś poszło nie tak. Jeśli to się powtórzy, podaj jego właścicielowi ten identyfikator: `{ $id }`.
error-database-down = Bot nie ma teraz dostępu do zapisanych gier. Spróbuj ponownie za chwilę.
error-dead-button = Bot nie rozpoznaje tego przycisku. Użyj polecenia jeszcze raz lub zajrzyj do `/hanoi help`.
error-unknown-command = Bot nie zna tego polecenia. Odśwież Discorda i zajrzyj do `/hanoi help`.
error-option-range = Opcja `{ $option }` musi być liczbą od { $min } do { $max }.
error-option-choices = Opcja `{ $option }` musi mieć jedną z wartości: { $choices }.
error-option-length = Opcja `{ $option }` musi być tekstem o długości do { $length ->
    [one] { $length } znaku
    [few] { $length } znaków
    [many] { $length } znaków
   *[other] { $length } znaku
  }.
error-option-kind = Brakuje opcji `{ $option }` albo ma ona zły typ.
error-cannot-attach = { $what ->
    [export] Eksport
    [replay] Powtórka
    [picture] Obraz
    [animation] Animacja
    [map] Mapa
   *[download] Pobieranie
  } wymaga pliku, a bot nie ma tu uprawnienia **Załączanie plików**. Może je nadać moderator.
answered-privately = Odpowiedź wysłano prywatnie.

## Shared commands and options

option-rules = Dozwolone ruchy: classic (domyślnie), cyclic (cyklicznie) lub adjacent (sąsiednie słupki)
command-hanoi = Wieże Hanoi: licz, graj, ucz się
option-any-pegs = Liczba słupków, od 3 do 8 (domyślnie 3)
option-board-pegs = Liczba słupków, 3 lub 4 (domyślnie 3)
option-game-disks = Liczba krążków, od 3 do 10 (domyślnie 3)
option-lesson-disks = Liczba krążków, od 1 do 10 (domyślnie 3)
option-pace = Liczba ruchów na sekundę (domyślnie 1)
option-privacy = Odpowiedź widoczna tylko dla Ciebie

## Check: the command and the form

command-check = Sprawdź ruchy wypisane przez Twój program
option-check-disks = Liczba krążków, dla której program rozwiązał zadanie
option-check-goal = Litera słupka docelowego z Twojego zadania (domyślnie dowolny poza początkowym)
option-check-file = Wynik programu w pliku tekstowym. Pomiń, aby go wkleić
check-modal-title = Sprawdź: { $size }
check-modal-label = Co wypisał Twój program
check-modal-description = Do { $length ->
    [one] { $length } znaku
    [few] { $length } znaków
    [many] { $length } znaków
   *[other] { $length } znaku
  }. Jeśli masz więcej, użyj opcji file.
check-modal-placeholder = Przenieś krążek 1 z A na C
check-too-long = Rozwiązanie ({ $size }) ma { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }, a limit sprawdzania to { $limit }.
check-choose-smaller = Wybierz mniej krążków lub więcej słupków.
check-choose-fewer-disks = Wybierz mniej krążków.
check-bad-goal = Przy { $pegs } słupkach w `goal` podaj literę od B do { $last } albo `any`. Wieża stoi na początku na A.
check-leave-out-goal = Jeśli Twoja stoi gdzie indziej, pomiń `goal`.
check-file-too-large = Ten plik przekracza limit { $mebibytes } MiB. Wypisuj krótsze wiersze, np. `A C`, lub sprawdź mniej krążków.
check-file-failed = Nie udało się pobrać pliku z Discorda. Załącz go i spróbuj ponownie.
check-file-stalled = Pobieranie pliku z Discorda utknęło. Załącz go i spróbuj ponownie.
check-cut-off = Wklejony tekst osiągnął limit { $length ->
    [one] { $length } znaku
    [few] { $length } znaków
    [many] { $length } znaków
   *[other] { $length } znaku
  }, więc pewnie jest ucięty. Zapisz wynik w pliku i podaj go jako `file`.

## Check: the verdict

check-verdict-optimal = Optymalnie
check-verdict-best-known = Najlepsze znane
check-verdict-solved = Rozwiązane
check-verdict-wrong-peg = Zły słupek
check-verdict-unfinished = Niedokończone
check-verdict-illegal = Niedozwolony ruch
check-verdict-crashed = Awaria programu
check-verdict-unreadable = Nie da się odczytać listy
check-title = { $verdict }: { $size }
check-share-button = Udostępnij
check-shared = **{ $name }**: program wykonał { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }.
check-fewest = Minimum to { $moves }.
check-best-known = Najlepszy znany wynik to { $moves }.
check-nothing-shorter = Krócej się nie da.
check-nothing-shorter-known = Krótsze rozwiązanie nie jest znane.
check-solved = Po **{ $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchu
  }** wieża stoi na { $peg }.
check-named-peg = { $peg } („{ $name }”)
check-quoted-name = „{ $name }”
check-other-start = Twoja wieża stoi na początku na { $start }, a nie na pierwszym słupku, i tak ją sprawdzono.
check-complete-by-then = Wieża była już wtedy gotowa.
check-optimal-under = Ta lista jest optymalna przy innych zasadach. Jeśli to zasady z Twojego zadania, dodaj `rules:{ $rules }`.
check-shorter-from = Przy klasycznych zasadach od **wiersza { $line }** istnieje krótsza droga.
check-wrong-peg = Po **{ $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchu
  }** wieża stoi na **{ $peg }**, a nie na { $goal }.
check-on-spare-peg = Po **{ $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchu
  }** wieża stoi na **{ $peg }**, a sądząc po nazwie, nie jest to słupek docelowy.
check-meant-that-peg = Jeśli chodziło o ten słupek, dodaj `goal:{ $letter }`.
check-any-peg-will-do = Jeśli nazwy nie mają znaczenia, dodaj `goal:any`.
check-last-line = Ostatni odczytany ruch jest w **wierszu { $line }**:
check-renumbered = (Tutaj krążki są numerowane od 1, a na Twojej liście od 0.)
check-crashed = Program zakończył się błędem. Komunikat jest w **wierszu { $line }** wyniku:
check-moves-before-crash = { $moves ->
    [0] Wcześniej nie było żadnego ruchu.
    [one] Wcześniej był **{ $moves } dozwolony ruch**.
    [few] Wcześniej były **{ $moves } dozwolone ruchy**.
    [many] Wcześniej było **{ $moves } dozwolonych ruchów**.
   *[other] Wcześniej było **{ $moves } dozwolonych ruchów**.
  }
check-stack-overflow = Rekurencja się nie zakończyła. Sprawdź przypadek bazowy: czy istnieje, czy kończy funkcję i czy każde wywołanie ma o jeden krążek mniej.
check-segfault = Często oznacza to przepełnienie stosu, więc najpierw sprawdź przypadek bazowy. Potem poszukaj indeksu poza zakresem lub błędnego wskaźnika.
check-run = Wynik zawiera { $count ->
    [one] { $count } przebieg
    [few] { $count } przebiegi
    [many] { $count } przebiegów
   *[other] { $count } przebiegu
  }. Sprawdzono przebieg { $number }, od wiersza { $line }, bo pasuje do `disks`.
check-reading = Odczytano { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }, słupki { $pegs }{ $numbering ->
    [from-zero] , krążki od 0
   *[from-one] {""}
  }, pominięto { $skipped ->
    [one] { $skipped } wiersz
    [few] { $skipped } wiersze
    [many] { $skipped } wierszy
   *[other] { $skipped } wiersza
  }.
check-names-as-letters = { $names } jako { $letters }

## Check: the likely bug

check-hint-other-size = To idealna lista dla { $disks ->
    [one] { $disks } krążka
    [few] { $disks } krążków
    [many] { $disks } krążków
   *[other] { $disks } krążka
  }. Jeśli program rozwiązywał takie zadanie, podaj `disks:{ $typed }`.
check-hint-other-pegs = To idealna lista dla innego zadania: { $size }. Jeśli to Twoje zadanie, podaj `disks:{ $disks }` `pegs:{ $pegs }`.
check-hint-larger-disk = Na liście jest krążek { $written }, ale wieża ma tylko { $disks ->
    [one] { $disks } krążek
    [few] { $disks } krążki
    [many] { $disks } krążków
   *[other] { $disks } krążka
  }.
check-hint-raise-disks = Jeśli lista dotyczy wyższej wieży, zwiększ `disks`.
check-hint-disks-from-zero = Na liście jest krążek { $written }, a numeracja zaczyna się od 0, co daje { $disks ->
    [one] { $disks } krążek
    [few] { $disks } krążki
    [many] { $disks } krążków
   *[other] { $disks } krążka
  }.
check-hint-numbered-backwards = Tutaj krążek 1 jest najmniejszy. Być może Twoja lista numeruje je od największego.
check-hint-wrong-numbers = Same słupki dają poprawne rozwiązanie, więc błędne są tylko numery krążków. Sprawdź, którą liczbę wypisujesz.
check-hint-target-first = Ruchy czytane od prawej do lewej dają rozwiązanie. Wypisuj najpierw słupek źródłowy, a potem docelowy.
check-hint-other-start = Przyjęto, że wieża stoi na początku na A. Start z { $peg } dałby { $moves ->
    [one] { $moves } dozwolony ruch
    [few] { $moves } dozwolone ruchy
    [many] { $moves } dozwolonych ruchów
   *[other] { $moves } dozwolonego ruchu
  }: sprawdź kolejność słupków w pierwszym wywołaniu.

## Check: unreadable output

check-at-line = W **wierszu { $line }**:
check-print-moves = Wypisuj każdy ruch jako słupek źródłowy i docelowy, np. `A -> C`.
check-cause-empty = Tekst jest pusty.
check-cause-not-text = To nie jest zwykły tekst. Podaj wynik programu zapisany w UTF-8.
check-cause-no-moves = Żaden wiersz nie podaje słupka źródłowego i docelowego.
check-cause-source-code = To kod źródłowy. Uruchom program i podaj to, co wypisze.
check-cause-drawing = To rysunek słupków, bez żadnych ruchów.
check-cause-states = To stany słupków, z których nie da się odtworzyć ruchów.
check-cause-stray-line = Tylko ten wiersz wygląda jak ruch, a cała reszta nie.
check-cause-board-jump = Wynik pokazuje zawartość słupków, ale tego układu nie da się uzyskać z poprzedniego jednym ruchem. Po każdym ruchu wypisuj wszystkie słupki, zawsze w tej samej kolejności.
check-cause-contents-as-names = W ruchach zamiast nazw dwóch słupków widać ich zawartość. Wypisuj nazwy słupków, np. A, B, C.
check-cause-large-pegs = Słupki wyglądają na liczby większe od 9, więc nie wiadomo, który jest który. Nazwij je A, B, C lub 1, 2, 3 i poszukaj wartości wypisanej dwa razy albo bez spacji.
check-cause-broken-move = Ten wiersz wygląda jak ruch, ale nie podaje jednego słupka źródłowego i jednego docelowego.
check-cause-broken-disk = Ten wiersz wygląda jak ruch, ale w miejscu numeru krążka ma coś innego.
check-cause-cut-short = Tekst urywa się w środku ruchu.
check-cause-heading-or-move = Ten wiersz podaje dwa słupki, ale inaczej niż ruchy: może być nagłówkiem albo ruchem. Usuń go lub wypisuj tak jak pozostałe.
check-cause-ambiguous-columns = Te liczby są niejednoznaczne: mogą znaczyć „krążek, skąd, dokąd” albo „skąd, dokąd, krążek”. Wypisuj strzałkę między słupkami, np. `1 -> 3`.
check-cause-unknown-peg = „{ $name }” stoi w miejscu słupka, ale nie pasuje do nazw pozostałych słupków.
check-cause-ambiguous-pegs = Nazwy słupków { $names } są niejednoznaczne: pasują do różnych kolejności, a od tego zależy ocena. Nazwij słupki A, B, C lub 1, 2, 3.
check-cause-other-runs = Wynik zawiera kilka przebiegów i żaden nie pasuje do `disks`. Liczba krążków w nich to: { $sizes }.

## Community commands

command-hanoi-admin = Dla moderatorów: ukrywanie graczy, resetowanie rankingów i eksport wyników
command-admin-remove = Ukryj dotychczasowe i przyszłe wyniki gracza na tym serwerze
command-admin-restore = Pokaż ponownie wyniki ukrytego gracza
command-admin-reset = Zacznij rankingi tego serwera od nowa
command-admin-undo = Cofnij ostatni reset, zachowując późniejsze wygrane
command-admin-export = Wyniki z tego serwera w pliku CSV
option-admin-remove-player = Czyje wyniki ukryć
option-admin-restore-player = Czyje wyniki pokazać
command-forget = Usuń wszystko, co bot o Tobie przechowuje
command-leaderboard = Najlepsi gracze na tym serwerze lub czacie
option-leaderboard-daily = Pokaż ranking dzisiejszej zagadki dnia
option-leaderboard-month = Pokaż ranking punktów za zagadki dnia w tym miesiącu
command-stats = Rekordy, gwiazdki, wygrane i seria zagadek dnia
option-stats-player = Czyje statystyki (domyślnie Twoje)

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · ogółem
leaderboard-title-week = 🏆 { $size } · ten tydzień
leaderboard-title-daily = 🏆 Zagadka dnia { $date }
leaderboard-title-month = 🏆 Punkty za zagadki dnia · { $month }
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-month-score = { $points } pkt · { $dailies ->
    [one] { $dailies } zagadka
    [few] { $dailies } zagadki
    [many] { $dailies } zagadek
   *[other] { $dailies } zagadki
  } · { $time }
leaderboard-your-rank = Twoje miejsce: **{ $rank }** · { $score }
leaderboard-their-rank = { $name }: **{ $rank }. miejsce** · { $score }
leaderboard-you-are-absent = Nie ma Cię jeszcze w tym rankingu.
leaderboard-you-are-removed = Moderator ukrył tu Twoje wyniki.
leaderboard-your-attempt-is-used = Twoja próba w tej zagadce jest już wykorzystana, więc nie trafisz do tego rankingu.
leaderboard-empty = W tym rankingu nie ma jeszcze nikogo.
leaderboard-empty-over = W tym rankingu nie ma nikogo.
leaderboard-pages = Strona { $page } z { $pages } · { $players ->
    [one] { $players } osoba
    [few] { $players } osoby
    [many] { $players } osób
   *[other] { $players } osoby
  }
leaderboard-about-towers = Gry solo od pełnej wieży, bez przycisków „Rada” i „Cofnij”.
leaderboard-about-week = Tydzień zaczyna się w poniedziałek o 00:00 UTC.
leaderboard-about-daily = Każdy ma jedną próbę. Liczą się ruchy, potem czas.
leaderboard-about-month = Zagadka dnia daje 10 punktów za minimum ruchów i o jeden mniej za każdy dodatkowy ruch, ale co najmniej 1. Przy remisie wygrywa krótszy łączny czas. Miesiące liczą się według UTC.
leaderboard-in-dm = Rankingi są na serwerach i czatach grupowych. Swoje rekordy znajdziesz w `/hanoi stats`.
leaderboard-variant-too-large = Przy `rules:{ $rules }` gry i ich rankingi mają najwyżej { $most ->
    [one] { $most } krążek
    [few] { $most } krążki
    [many] { $most } krążków
   *[other] { $most } krążka
  }.
leaderboard-menu = Wybierz ranking
leaderboard-previous = Wstecz
leaderboard-next = Dalej
leaderboard-all-time = Ogółem
leaderboard-this-week = Tydzień
leaderboard-today = Dzisiaj
leaderboard-yesterday = Wczoraj
leaderboard-last-month = Zeszły miesiąc
leaderboard-this-month = Ten miesiąc
leaderboard-daily = Zagadka dnia
leaderboard-menu-month = Punkty za zagadki dnia
leaderboard-menu-variant = Wybierz, aby zobaczyć inne rozmiary dla tych zasad

## Stats

stats-title = Statystyki
stats-longest-streak = Najdłuższa seria: { $days ->
    [one] { $days } dzień
    [few] { $days } dni
    [many] { $days } dni
   *[other] { $days } dnia
  }
stats-other-wins = Inne wygrane, np. z losowych układów: { $wins }
stats-no-wins = Jeszcze bez wygranych.
stats-best = Rekord: { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  } { $stars } { $time } · { $wins ->
    [one] { $wins } wygrana
    [few] { $wins } wygrane
    [many] { $wins } wygranych
   *[other] { $wins } wygranej
  }
stats-best-unranked = Rekord: { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  } { $stars } { $time } (poza rankingiem) · { $wins ->
    [one] { $wins } wygrana
    [few] { $wins } wygrane
    [many] { $wins } wygranych
   *[other] { $wins } wygranej
  }
stats-about-own = Gry solo ze wszystkich serwerów i wiadomości prywatnych.
stats-about-other = Tylko gry solo rozegrane tutaj.
stats-other-in-dm = Statystyki innego gracza widać tylko na serwerze lub czacie grupowym. Pomiń `player`, aby zobaczyć swoje.

## /hanoi forget

forget-question = **Usunąć wszystkie Twoje dane?** Twoje gry, wyniki, miejsca, punkty, seria, ustawienia i nazwa znikną ze wszystkich serwerów i wiadomości prywatnych. Wspólne gry zostaną dla pozostałych, bez Twojej nazwy. Tego nie da się cofnąć.
forget-done = **Twoje dane zostały usunięte.** Wysłane już wiadomości zostają na Discordzie.
forget-cancelled = Anulowano. Twoje dane są bez zmian.
forget-confirm-button = Usuń moje dane
cancel-button = Anuluj

## /hanoi-admin

admin-moderators-only = To działa tylko na serwerze, dla członków z uprawnieniem **Zarządzanie serwerem**.
admin-removed = Dotychczasowe i przyszłe wyniki gracza **{ $name }** są teraz ukryte na tym serwerze. Przywróci je `/hanoi-admin restore`.
admin-removed-already = Dotychczasowe i przyszłe wyniki gracza **{ $name }** były już ukryte na tym serwerze. Przywróci je `/hanoi-admin restore`.
admin-restored = Wyniki gracza **{ $name }** są znów widoczne.
admin-restored-already = Wyniki gracza **{ $name }** nie były ukryte, więc nic się nie zmieniło.
admin-reset-question = **Zacząć rankingi tego serwera od nowa?** Dotyczy to też rankingów zagadki dnia i miesiąca. Rekordy osobiste i serie zostaną, a `/hanoi-admin undo` cofnie reset.
admin-reset-button = Zresetuj rankingi
admin-reset-done = Rankingi zaczynają się od nowa. Możesz to cofnąć poleceniem `/hanoi-admin undo`.
admin-reset-stale = Od czasu tego pytania rankingi zresetowano lub przywrócono, więc to naciśnięcie nic nie zmieniło.
admin-reset-cancelled = Anulowano. Rankingi są bez zmian.
admin-undone = Cofnięto ostatni reset. Późniejsze wygrane zostają.
admin-nothing-to-undo = Nie ma resetu do cofnięcia.
admin-export-whole = Plik zawiera { $results ->
    [one] { $results } wynik z tego serwera.
    [few] { $results } wyniki z tego serwera, od najnowszego.
    [many] { $results } wyników z tego serwera, od najnowszego.
   *[other] { $results } wyników z tego serwera, od najnowszego.
  }
admin-export-cut = Plik zawiera tylko { $results ->
    [one] { $results } najnowszy wynik
    [few] { $results } najnowsze wyniki
    [many] { $results } najnowszych wyników
   *[other] { $results } najnowszych wyników
  } z tego serwera: więcej się tu w pliku nie zmieści.
admin-export-scope = Pomija ukrytych graczy, wspólne gry i gry bez wygranej. Obejmuje wyniki sprzed resetu.

## Slow lines and full queues

error-busy = Bot ma teraz za dużo animacji i list do przygotowania. Spróbuj ponownie za chwilę.
delivery-over-share = Bot wciąż pracuje nad Twoimi wcześniejszymi prośbami tego typu. Spróbuj ponownie, gdy przyjdą odpowiedzi.
delivery-no-turn = Bot był tak zajęty, że Twoja kolej nie nadeszła na czas. Spróbuj ponownie później.
delivery-stopping = Bot się wyłącza lub restartuje i nie zdążył tego dokończyć. Spróbuj ponownie za minutę.
delivery-not-sent = Nie udało się wysłać odpowiedzi: połączenie bota z Discordem jest za wolne lub zostało przerwane. Spróbuj ponownie.
delivery-typed-title = Twój tekst, do skopiowania i ponownego wysłania

## Game commands

command-daily = Jedna próba w dzisiejszej zagadce. Czas rusza od razu
command-play = Graj przyciskami o gwiazdki i miejsce w rankingu
option-play-start = Pełna wieża (domyślnie) lub losowy układ
option-play-players = Kto może wykonywać ruchy: Ty (domyślnie) lub każdy na kanale
command-resume = Pokaż ponownie niedokończoną grę i listę pozostałych
option-resume-board = Plansza jako obraz, tekst lub opis dla czytnika ekranu (domyślnie bez zmian)
option-daily-day = Dzisiejsza zagadka (domyślnie) lub wczorajsza, aby ją dokończyć albo uratować serię
option-resume-private = Plansza widoczna tylko dla Ciebie (domyślnie jak na początku gry)
option-controls = Jedno naciśnięcie na ruch albo „podnieś i odłóż” (domyślnie jak ostatnio)
option-board = Obraz, tekst lub opis dla czytnika ekranu (domyślnie jak ostatnio)

## A game's board

game-title = { $puzzle ->
    [daily] Zagadka dnia { $date }
    [race] Wyścig: { $size }
    [scramble] Losowy układ: { $size }
   *[tower] Wieże Hanoi: { $size }
  }
game-score = **Ruchy: { $moves }** · Minimum: { $fewest }
game-score-practice = **Ruchy: { $moves }** · Min.: { $fewest } · Trening
game-played-by = W grze: { $names }
game-stars = { $stars } z 3 gwiazdek
game-counts-until = Termin: { $when }
game-counts-late = Zaczęta po czasie, więc liczy się tylko do serii. Termin: { $when }
status-co-op = Wspólna gra: dołączyć może każdy.
status-last-mover = Ostatni ruch: { $name }
status-goal = Przenieś wszystkie krążki na { $peg }.
status-counted = Jedna próba. Czas już biegnie.
status-one-click = Kładź mniejsze krążki na większe.
status-pick-and-place = Naciśnij słupek, by wziąć krążek.
status-cyclic = Tylko A → B, B → C i C → A.
status-adjacent = Tylko na słupek obok: A ⇄ B ⇄ C.
status-forbidden-cyclic = **Zasady cykliczne tego zabraniają.**
status-forbidden-adjacent = **Nie wolno przeskakiwać słupka.**
status-wrong-peg = **Zły słupek: wieża stoi na { $peg }.**
status-holding = **Trzymasz krążek { $disk } ze słupka { $peg }.**
status-put-down = Naciśnij słupek i odłóż krążek.
status-not-on-smaller = Nie może leżeć na mniejszym.
status-try-another = Wybierz inny słupek.
status-hint = 💡 **Rada: { $move }**
status-to-go = Jeszcze { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }
status-confirm = **Naciśnij „{ $button }” jeszcze raz.**
status-confirm-help = Gra z pomocą jest poza rankingiem.
status-confirm-restart = Dotychczasowe ruchy przepadną.
status-confirm-give-up = To zakończy tę grę na dobre.
status-confirm-attempt = Stracisz swoją jedyną próbę.

## For a screen reader

words-hint = Rada: przenieś krążek { $disk } z { $from } na { $to }.
words-to-go = Jeszcze { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }.
words-illegal = Nie wykonano ruchu.
words-undone = Cofnięto: krążek { $disk } jest znów na { $peg }.
words-put-back = Odłożono krążek { $disk } z powrotem na { $peg }.
words-restarted = Gra zaczyna się od nowa.

## The buttons under a board

control-undo = Cofnij
control-hint = Rada
control-restart = Od nowa
control-give-up = Poddaj
control-text = Tekst
control-picture = Obraz

## A game that is over

finish-solved = **Rozwiązane!** { $stars }
finish-given-up = **Gra poddana.**
finish-time = Czas: { $time }
finish-credit = { $name } ({ $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  })
game-played-by-many = W grze: { $names } i jeszcze { $others ->
    [one] { $others } osoba
    [few] { $others } osoby
    [many] { $others } osób
   *[other] { $others } osoby
  }
finish-personal-best = 🏅 Nowy rekord osobisty!
finish-rank = 🏆 { $rank }. miejsce na tym { $place ->
    [chat] czacie
   *[server] serwerze
  }, { $weekRank }. w tym tygodniu
finish-same-rank = 🏆 Nadal { $rank }. miejsce na tym { $place ->
    [chat] czacie
   *[server] serwerze
  }, { $weekRank }. w tym tygodniu
finish-daily-rank = 🏆 { $rank }. miejsce na tym { $place ->
    [chat] czacie
   *[server] serwerze
  }
finish-points = 🎯 { $points ->
    [one] { $points } punkt
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktu
  } do rankingu miesiąca
finish-streak = 🔥 Seria: { $days ->
    [one] { $days } dzień
    [few] { $days } dni
    [many] { $days } dni
   *[other] { $days } dnia
  }
finish-unranked-practice = Treningi nie liczą się do rankingu.
finish-unranked-co-op = Wspólne gry nie liczą się do rankingu.
finish-unranked-scramble = Losowe układy nie liczą się do rankingu, bo każdy jest inny.
finish-unranked-late = Zagadkę zaczęto po terminie, więc nie liczy się do rankingu i nie daje punktów.
finish-unranked-dm = W tej rozmowie prywatnej nie ma rankingu: aby do niego trafić, zagraj na serwerze lub czacie grupowym.
finish-unranked-daily-dm = W tej rozmowie prywatnej nie ma rankingu. Użyj `/hanoi daily` na serwerze lub czacie grupowym, aby zgłosić tam swój wynik.
finish-unranked-moderated = Tutaj poza rankingiem: moderator usunął Cię z rankingów albo je zresetował.
finish-yesterday = Wczorajsza zagadka wciąż liczy się do serii.
finish-next-daily = Następna zagadka { $when }.
finish-again-button = Zagraj ponownie
finish-more-button = O krążek więcej
finish-review-button = Analiza
finish-share-button = Udostępnij
finish-leaderboard-button = Ranking
daily-today-button = Dzisiejsza zagadka
daily-yesterday-button = Wczorajsza zagadka
daily-resume-button = Wznów zagadkę dnia

## The review

review-title = Analiza: { $puzzle ->
    [daily] zagadka dnia { $date }
   *[other] { $size }
  }
review-replay-title = Powtórka: { $puzzle ->
    [daily] zagadka dnia { $date }
   *[other] { $size }
  }
review-no-moves = Nie było żadnego ruchu, więc nie ma czego analizować.
review-flawless = Ruchy przybliżające do celu: **{ $moves } z { $moves }**. Ani jednej pomyłki!
review-slip = **Pomyłka { $index } z { $slips }: ruch { $number }, { $move }**
review-better = Lepiej: **{ $move }**
review-move-in-words = krążek { $disk } z { $from } na { $to }
review-before-slip = Oto układ przed pomyłką.
review-previous-button = Wstecz
review-next-button = Dalej
review-replay-button = Powtórka
review-map-button = Mapa

## The shared card

share-solved = **{ $name }**: rozwiązane { $stars }
share-solved-co-op = **{ $name }**: rozwiązane we wspólnej grze { $stars }
share-legend = Dobre ruchy: { $good } (niebieskie), zmarnowane: { $wasted } (pomarańczowe)
share-legend-extra = Dobre ruchy: { $good } (niebieskie), zmarnowane: { $wasted } (pomarańczowe), co kosztowało { $extra ->
    [one] { $extra } dodatkowy ruch
    [few] { $extra } dodatkowe ruchy
    [many] { $extra } dodatkowych ruchów
   *[other] { $extra } dodatkowego ruchu
  }
share-slips = { $slips ->
    [1] Zmarnowany ruch: nr { $numbers }
   *[other] Zmarnowane ruchy: nr { $numbers }
  }

## Private answers about games

notice-not-your-game = To gra innej osoby, ale możesz zacząć własną.
notice-starter-only = Tylko osoba, która rozpoczęła tę grę, może zacząć ją od nowa lub poddać.
notice-not-your-move = Ruch może cofnąć tylko osoba, która go wykonała lub rozpoczęła grę.
notice-over = Ta gra już się skończyła.
notice-nothing-to-undo = Nie ma ruchu do cofnięcia.
notice-not-in-attempt = W próbie liczonej do wyników nie ma przycisków „Rada”, „Cofnij” ani „Od nowa”.
notice-too-many-moves = Ta gra osiągnęła limit { $most ->
    [one] { $most } ruchu
    [few] { $most } ruchów
    [many] { $most } ruchów
   *[other] { $most } ruchu
  }. Poddaj ją lub zacznij od nowa.
notice-gone = Tej gry już nie ma: nikt nie wykonał w niej ruchu przez 7 dni albo usunięto jej dane. Możesz zacząć nową.
notice-too-many-games = Limit to { $most ->
    [one] { $most } nowa gra
    [few] { $most } nowe gry
    [many] { $most } nowych gier
   *[other] { $most } nowych gier
  } na minutę. Kolejną możesz zacząć { $when }, a na razie możesz wrócić do ostatniej: `/hanoi resume`.
notice-private-co-op = Prywatnej gry nie zobaczy nikt inny. Pomiń `private` albo `players:anyone`.
notice-forced-private-co-op = Discord pokazuje tu odpowiedzi bota tylko Tobie, więc nikt nie mógłby dołączyć. Aby umożliwić wspólną grę, moderator może dodać bota do serwera lub nadać uprawnienie **Używanie aplikacji zewnętrznych**.
notice-co-op-in-dm = W tej rozmowie prywatnej nie ma z kim grać. Zacznij wspólną grę na serwerze lub czacie grupowym albo pomiń `players:anyone`.
notice-forced-private-share = Discord pokazuje tu odpowiedzi bota tylko Tobie, więc nie można opublikować karty.
notice-already-shared = Ta gra została tu już przez Ciebie udostępniona.
notice-too-many-disks = Przy `rules:{ $rules }` gra ma najwyżej { $most ->
    [one] { $most } krążek
    [few] { $most } krążki
    [many] { $most } krążków
   *[other] { $most } krążka
  }.
notice-daily-open = Twoja próba w zagadce dnia { $date } wciąż trwa, więc odpowiedzi dla czterech słupków są dla Ciebie wyłączone. Dokończ ją lub poddaj, a wrócą.
notice-lapsed = Czas na tę próbę minął. Gra toczy się dalej jako trening.
notice-closed = Zagadka dnia { $date } już się nie liczy. Możesz na niej potrenować lub zagrać w dzisiejszą.
notice-spent-yesterday = Twoja próba we wczorajszej zagadce została wykorzystana przed usunięciem danych. Możesz na niej potrenować lub zagrać w dzisiejszą.
notice-spent = Twoja dzisiejsza próba została wykorzystana przed usunięciem danych. Możesz potrenować na tej zagadce, a następna pojawi się { $when }.
resume-nothing-here = Nie masz niedokończonej gry na tym serwerze. Zagadkę dnia otworzysz przez `/hanoi daily`.
resume-nothing-in-dm = Nie masz niedokończonej gry w tej rozmowie. Zagadkę dnia otworzysz przez `/hanoi daily`.
resume-others = { $games ->
    [1] Masz jeszcze jedną niedokończoną grę.
   *[other] Masz też inne niedokończone gry.
  }
resume-placeholder = Wybierz grę do wznowienia
resume-option = { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  } · { $date }
resume-option-co-op = Wspólna gra · { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  } · { $date }
resume-over = Ta gra się skończyła lub nie jest już zapisana. Pozostałe pokaże `/hanoi resume`.

## Lesson commands

command-count = Minimum ruchów, potrzebny na nie czas i najlepszy podział
option-count-disks = Liczba krążków, od 1 do 1000
command-explain = Rekurencja krok po kroku, ze stosem wywołań
command-help = Zasady, strategie, legenda, warianty i polecenia
command-moves = Przeglądaj rozwiązanie dowolnej długości
option-moves-disks = Liczba krążków, od 1 do 200
option-moves-move = Otwórz na tym ruchu, np. 1000 lub 2^63 lub 50% lub ostatni
command-solve = Najkrótsza droga z dowolnego układu
option-solve-position = Każdy słupek od dołu do góry, np. A: 3 2; B: -; C: 1
option-solve-goal = Słupek lub układ (domyślnie ostatni słupek)
command-watch = Obejrzyj rozwiązanie jako animację

## /hanoi count

count-title = Minimum ruchów: { $size }
count-best-known = To najlepszy znany wynik: powyżej czterech słupków niczego nie udowodniono.
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }, czyli { $ages }
count-formula-split = Wzór: `{ $count }` to minimum `{ $sum }` po wszystkich k
count-no-split = Jeden krążek nie wymaga podziału.
count-split-one = Najlepszy podział: **k = { $most }**.
count-split-two = Najlepszy podział: **k = { $least } lub { $most }**.
count-split-range = Najlepszy podział: **k od { $least } do { $most }**.
count-first-move = Pierwszy ruch: **{ $move }**
count-odd-even = Przy nieparzystej liczbie krążków krążek 1 idzie najpierw na słupek docelowy, a przy parzystej na pomocniczy.
count-with-pegs = Na { $pegs } słupkach
count-pace = Czasy podano dla tempa { $pace ->
    [one] { $pace } ruch
    [few] { $pace } ruchy
    [many] { $pace } ruchów
   *[other] { $pace } ruchu
  } na sekundę.
count-to-b = Na B zamiast na C
count-with-classic-rules = Przy klasycznych zasadach
count-moves-limit = Przycisk „Pokaż ruchy” działa dla wież liczących do { $most ->
    [one] { $most } krążka
    [few] { $most } krążków
    [many] { $most } krążków
   *[other] { $most } krążka
  }.
count-moves-button = Pokaż ruchy
count-why-button = Dlaczego?

## Why?

why-title = Dlaczego tyle: { $size }
why-rules-classic = Niech T(n) oznacza minimum ruchów dla n krążków. Zanim największy krążek przejdzie z A na C, wszystkie pozostałe muszą stanąć na B. Potem muszą na niego wrócić. To dwa przeniesienia mniejszej wieży i jeden ruch między nimi:
why-rules-cyclic = Niech T(n) oznacza minimum ruchów, by przenieść n krążków o dwa słupki dalej, jak z A na C, a B(n) o jeden, jak z A na B. Aby dotrzeć na C, największy krążek robi dwa kroki, więc mniejsza wieża idzie na C, dalej na A i znów na C. Aby dotrzeć na B, robi jeden krok, a mniejsza wieża czeka wtedy na C:
why-rules-adjacent = Niech T(n) oznacza minimum ruchów, by przenieść n krążków z A na C, a B(n) z A na B. Aby dotrzeć na C, największy krążek robi dwa kroki, więc mniejsza wieża idzie na C, z powrotem na A i znów na C. Aby dotrzeć na B, robi jeden krok, a mniejsza wieża czeka wtedy na C:
why-growth-classic = Przy T(0) = 0 daje to 2^n − 1. Każdy krążek podwaja pracę.
why-growth-cyclic = Bez krążków obie wartości to 0. W wysokiej wieży każdy krążek mnoży pracę przez około 2,73, czyli 1 + √3.
why-growth-adjacent = Przy T(0) = 0 daje to 3^n − 1, a B(n) to połowa tego. Rozwiązanie przechodzi przez każdy układ.
why-split = Niech T(p,n) oznacza liczbę ruchów dla n krążków na p słupkach. Odstaw k górnych krążków na słupek pomocniczy, używając wszystkich { $pegs } słupków. Przenieś resztę, używając pozostałych { $fewerPegs } słupków, i połóż k krążków z powrotem na wierzchu. Sprawdź każde k i wybierz najlepsze.
why-proved = To algorytm Frame’a–Stewarta. W 2014 roku Thierry Bousch udowodnił, że na czterech słupkach krócej się nie da.
why-conjectured = To algorytm Frame’a–Stewarta. Krótsza droga nie jest znana, ale powyżej czterech słupków nie udowodniono, że jej nie ma.
why-this-size = Dla n = { $disks }
why-splits-heading = Koszt innych podziałów
why-split-best = **k = { $k }: { $sum } = { $moves }** (najlepszy)
why-split-worse = k = { $k }: { $sum } = { $moves } (o { $extra } więcej)
why-splits-tie = Każde k od { $least } do { $most } jest równie dobre.
why-table-heading = Małe wieże

## Pages of moves

list-title = Rozwiązanie: { $size }
list-title-best-known = Rozwiązanie: { $size } (najlepsze znane)
list-heading = Ruchy { $first }–{ $last } z { $total }
list-marked = Ruch { $number } oznaczono znakiem { $mark }
list-sentence = Ruch { $number }: krążek { $disk } z { $from } na { $to }.
list-sentence-marked = Ruch { $number }, którego szukasz: krążek { $disk } z { $from } na { $to }.
list-download-limit = Przycisk „Pobierz” działa dla list do { $most ->
    [one] { $most } ruchu
    [few] { $most } ruchów
    [many] { $most } ruchów
   *[other] { $most } ruchu
  }.
list-download-button = Pobierz
list-file-title = Wieże Hanoi: { $size }, { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }
pager-first = Start
pager-previous = Wstecz
pager-next = Dalej
pager-last = Koniec
pager-jump = Skocz
jump-title = Skocz do ruchu
jump-label = Ruch
jump-words-first = pierwszy, pierwsza, pierwsze, początek, start
jump-words-last = ostatni, ostatnia, ostatnie, koniec
jump-words-move = ruch, krok, nr
jump-half = 50%
jump-description = Liczba, potęga, procent lub „{ $last }”.
jump-placeholder = { $number } lub { $power } lub { $percentage } lub { $last }
jump-no-such-move = „{ $typed }” nie jest ruchem tego rozwiązania. Podaj liczbę od 1 do { $total }, potęgę, np. `{ $power }`, procent, np. `{ $percentage }`, albo słowo `{ $last }`.

## /hanoi solve

solve-start = Start: { $position }
solve-goal = Cel: { $position }
solve-fewest = Minimum ruchów: { $moves }
solve-already = Ten układ już jest celem.
solve-contested = Widzisz to tylko Ty, bo inni wciąż rywalizują na tym układzie.
solve-open-button = Rozwiązanie
solve-play-button = Graj stąd
position-unusable = **Nie można użyć wartości `position`.** { $cause }
position-goal-unusable = **Nie można użyć wartości `goal`.** { $cause }
position-how = Wypisz każdy słupek od dołu do góry, np. `A: 3 2; B: -; C: 1`.
position-goal-how = Celem może też być sam słupek, np. `B`, `2` lub `middle`.
position-no-disks = Nie podano żadnego krążka.
position-unexpected = „{ $text }” nie jest tu słupkiem, krążkiem ani separatorem.
position-pegs-unclear = Nie wiadomo, które krążki są na którym z trzech lub czterech słupków.
position-too-many-pegs = Układy można rozwiązywać na trzech lub czterech słupkach, od A do D.
position-repeated-peg = Słupek { $peg } podano dwa razy.
position-no-such-disk = Nie ma krążka { $text } (na słupku { $peg }): krążki mają numery od 1 do najwyżej { $most }.
position-disk-twice-on-peg = Krążek { $disk } występuje dwa razy na słupku { $peg }.
position-disk-on-two-pegs = Krążek { $disk } występuje dwa razy: na słupkach { $peg } i { $otherPeg }.
position-missing-disk = Brakuje krążka { $disk }, choć na słupku { $peg } jest krążek { $largest }.
position-larger-on-smaller = Na słupku { $peg } krążek { $disk } leży na mniejszym krążku { $onto }.
position-too-many-disks = Podano { $disks ->
    [one] { $disks } krążek
    [few] { $disks } krążki
    [many] { $disks } krążków
   *[other] { $disks } krążka
  }, a limit przy { $pegs } słupkach to { $most }.
position-extra-disk = Na słupku { $peg } podano krążek { $disk }, którego nie ma w układzie początkowym.
position-absent-disk = Brakuje krążka { $disk }, który w układzie początkowym jest na słupku { $peg }.
position-variant-goal-not-tower = Przy `rules:{ $rules }` celem musi być wieża: wszystkie krążki na jednym słupku.
position-goal-no-such-peg = W tym układzie nie ma słupka „{ $name }”: są słupki od A do { $lastLetter }, czyli od { $firstNumber } do { $lastNumber }.
position-needs-three-pegs = Podano czwarty słupek, a `rules:{ $rules }` działa tylko z trzema.

## /hanoi explain

explain-title = Rekurencja: { $size }
explain-heading = Ruch { $number } z { $total }: { $move }
explain-single-disk = Jeden krążek nie wymaga rekurencji: idzie prosto do celu.
explain-steps-aside = Aby { $count ->
    [1] krążek { $largest } trafił
   *[other] krążki { $smallest }–{ $largest } trafiły
  } na { $peg }, krążek { $disk } ustępuje na { $to }.
explain-crosses = { $count ->
    [1] Krążek { $largest } czeka
   *[other] Krążki { $smallest }–{ $largest } czekają
  } na { $peg }, więc krążek { $disk } może przejść na { $to }.
explain-goes-back = { $count ->
    [1] Krążek { $largest } jest
   *[other] Krążki { $smallest }–{ $largest } są
  } już na { $peg }, więc krążek { $disk } wraca na wierzch.
explain-first-step = Krążek { $disk } nie może iść z { $from } prosto na { $goal }, więc staje na { $to }.
explain-second-step = W drodze z { $start } na { $to } krążek { $disk } robi drugi krok.
explain-binary = Dwójkowo { $number } to `{ $binary }`. Ostatnia jedynka jest na { $disk }. miejscu od prawej, więc rusza się krążek { $disk }.
explain-returned =
    Wszystkie wywołania się zakończyły.
    Wieża jest u celu.
explain-skip-button = Pomiń podwieżę
explain-map-button = Mapa
explain-board-button = Plansza
explain-too-tall = Przy `rules:{ $rules }` polecenie `explain` przyjmuje do { $most ->
    [one] { $most } krążka
    [few] { $most } krążków
    [many] { $most } krążków
   *[other] { $most } krążka
  }. Rozwiązanie dla wyższej wieży pokaże `/hanoi moves`.
explain-heading-words = To był ruch { $number } z { $total }.
explain-call-words = Przenieś { $count ->
    [1] krążek { $largest }
   *[other] krążki od { $smallest } do { $largest }
  } z { $from } na { $to } przez { $spares }.

## /hanoi watch, and replays

watch-title = Animacja: { $size }
watch-pace = { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  } w tempie { $pace ->
    [one] { $pace } ruch
    [few] { $pace } ruchy
    [many] { $pace } ruchów
   *[other] { $pace } ruchu
  } na sekundę.
watch-nearest-pace = { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  } w tempie { $pace ->
    [one] { $pace } ruch
    [few] { $pace } ruchy
    [many] { $pace } ruchów
   *[other] { $pace } ruchu
  } na sekundę. To tempo najbliższe wybranemu, na jakie pozwala GIF.
watch-play-button = Zagraj samodzielnie
watch-too-long = Rozwiązanie ({ $size }) ma { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }, a animacja mieści { $mostMoves }. Wybierz do { $mostDisks ->
    [one] { $mostDisks } krążka
    [few] { $mostDisks } krążków
    [many] { $mostDisks } krążków
   *[other] { $mostDisks } krążka
  } albo `pegs:4`.
watch-variant-too-long = Rozwiązanie ({ $size }) ma { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }, a animacja mieści { $mostMoves }. Wybierz do { $mostDisks ->
    [one] { $mostDisks } krążka
    [few] { $mostDisks } krążków
    [many] { $mostDisks } krążków
   *[other] { $mostDisks } krążka
  }.
watch-alt = Animacja { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchów
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }.
watch-start = Układ na początku. { $pegs }
watch-end = Układ na końcu. { $pegs }
watch-words-heading = { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }, w postaci „który krążek i dokąd”:
watch-words-move = { $disk } na { $to }.
watch-words-untold = Dalej jeszcze { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }.
watch-replay = { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }, tak jak w grze.
watch-replay-hurried = { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }, tak jak w grze, po kilka w każdej klatce.

## /hanoi help

help-title = Wieże Hanoi
help-rules-heading = Zasady
help-rules = Przenieś wieżę ze słupka A na ostatni słupek. Przekładaj po jednym krążku, zawsze z wierzchu. Większego krążka nie wolno kłaść na mniejszym. Krążek 1 jest najmniejszy.
help-stars-heading = Gwiazdki
help-stars = ⭐⭐⭐ Trzy za minimum ruchów, dwie za przekroczenie go najwyżej o połowę, jedna za każdą inną wygraną.
help-recursive-heading = Strategia rekurencyjna
help-recursive = Aby przenieść n krążków, przenieś n − 1 górnych na słupek pomocniczy, krążek n na docelowy, a potem połóż n − 1 z powrotem na wierzchu. Każdą mniejszą wieżę przenosi się tak samo. To 2^n − 1 ruchów i na trzech słupkach krócej się nie da.
help-alternating-heading = Strategia naprzemienna
help-alternating = Na trzech słupkach co drugi ruch przenoś krążek 1, zawsze w tę samą stronę: A → C → B → A przy nieparzystej liczbie krążków, A → B → C → A przy parzystej. Na przemian z tym wykonuj jedyny dozwolony ruch innym krążkiem.
help-legend = Édouard Lucas opublikował tę łamigłówkę w 1883 roku wraz z opowieścią o kapłanach, którzy przekładają 64 złote krążki. Gdy skończą, nastąpi koniec świata. Przy jednym ruchu na sekundę zajmie to 584,5 miliarda lat.
help-variants = Opcja `rules` zabrania niektórych ruchów między trzema słupkami. Gry mają do { $most ->
    [one] { $most } krążka
    [few] { $most } krążków
    [many] { $most } krążków
   *[other] { $most } krążka
  }, a każdy wariant ma własne rankingi.
help-cyclic-heading = Cyklicznie
help-cyclic = Krążek może iść tylko A → B, B → C lub C → A. Trzy krążki wymagają 21 ruchów zamiast 7.
help-adjacent-heading = Sąsiednie słupki
help-adjacent = Krążek może iść tylko na słupek obok, nigdy między A i C. Trzy krążki wymagają 26 ruchów i przechodzą przez każdy układ.
help-members-heading = Dla wszystkich
help-moderators-heading = Dla moderatorów
help-menu = Strategie, warianty i więcej…
help-topic-basics = Zasady i gwiazdki
help-topic-strategies = Strategie
help-topic-legend = Legenda
help-topic-variants = Warianty
help-topic-commands = Polecenia
help-try-heading = Wypróbuj
help-try-play = Zagraj z czterema krążkami
help-try-race = Ścigaj się ze znajomymi
help-try-count = Ile czasu zajmie wieża z legendy
help-try-solve = Najkrótsza droga z tego układu
help-try-words = Zagraj z czytnikiem ekranu
help-try-explain = Rekurencja krok po kroku
help-try-watch = Zobacz, jak krążek 1 chodzi w kółko
help-try-moves = Chwila, w której rusza się największy krążek
help-try-cyclic = Zagraj z ruchami w jedną stronę
help-try-adjacent = Przejdź krok po kroku, a potem naciśnij „Mapa”
help-try-four-pegs = Wieża z legendy w jedno popołudnie
help-try-month = Punkty za zagadki dnia w tym miesiącu
help-try-yesterday = Uratuj serię wczorajszą zagadką
help-command = `{ $command }` – { $description }

## The map

map-legend-points = Każdy punkt to układ, a każda linia to ruch.
map-legend-start = ● start
map-legend-goal = ⚑ cel
map-legend-shortest = szeroki złoty pas: najkrótsza droga
map-legend-taken = cienka niebieska linia: przebyta droga
map-legend-so-far = cienka niebieska linia: dotychczasowa droga
map-legend-slip = ✕ pierwsza pomyłka
map-legend-here = ◆ tu jesteśmy
map-legend-end = ◆ ostatni układ
map-positions = Mapa łączy { $positions ->
    [one] { $positions } układ
    [few] { $positions } układy
    [many] { $positions } układów
   *[other] { $positions } układu
  } w trójkąt Sierpińskiego, z pełną wieżą w każdym rogu.
map-shortest-from-corner = Najkrótsza droga od wieży na { $from } do wieży na { $to } to { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }.
map-shortest-from-inside = Najkrótsza droga od startu do wieży na { $to } to { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }.
map-arrived = Przebyta droga dociera do celu w { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchu
  }.
map-slip = Pierwsza pomyłka to ruch { $move }.
map-stopped = Przebyta droga urywa się po { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchu
  }, do celu jeszcze { $left }.
map-here = { $moves ->
    [0] Jesteśmy na starcie, ruchów do celu: { $left }.
    [one] Za nami { $moves } ruch, do celu jeszcze { $left }.
    [few] Za nami { $moves } ruchy, do celu jeszcze { $left }.
   *[other] Za nami { $moves } ruchów, do celu jeszcze { $left }.
  }

## The daily post

command-admin-schedule = Codziennie publikuj zagadkę dnia na kanale
command-admin-unschedule = Wyłącz codzienny post
option-schedule-channel = Gdzie publikować
option-schedule-hour = Godzina posta w czasie lokalnym, od 0 do 23 (domyślnie 9)
option-schedule-timezone = Strefa czasowa, np. Europe/Berlin (domyślnie UTC)
option-schedule-role = Rola oznaczana w każdym poście
post-title = 🧩 Zagadka dnia { $date }
post-champion = 👑 Pierwsze miejsce za { $month } zajmuje **{ $name }**: { $points ->
    [one] { $points } punkt
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktu
  }!
post-yesterday = **Wczoraj**
post-leaders = **Czołówka miesiąca: { $month }**
post-no-solvers = Nikt jeszcze nie rozwiązał dzisiejszej zagadki. Wyprzedź wszystkich!
post-solvers = **Dzisiejszą zagadkę { $solvers ->
    [one] rozwiązała { $solvers } osoba
    [few] rozwiązały { $solvers } osoby
    [many] rozwiązało { $solvers } osób
   *[other] rozwiązało { $solvers } osób
  }**
post-names-and-others = { $names } i jeszcze { $others ->
    [one] { $others } osoba
    [few] { $others } osoby
    [many] { $others } osób
   *[other] { $others } osoby
  }
post-attempt = Wszyscy dostają tę samą zagadkę. Masz **jedną próbę**, bez przycisków „Rada”, „Cofnij” i „Od nowa”. Liczą się ruchy, potem czas. **Twój czas rusza od razu.**
post-newer-puzzle = Jest już nowsza zagadka i to ją otwiera przycisk.
post-leaderboard-button = Ranking
post-was-earlier = Ten post dotyczył zagadki z { $date }. Zagadki zmieniają się o 00:00 UTC, a przycisk zawsze otwiera dzisiejszą.

## /hanoi-admin schedule and unschedule

schedule-done = Codzienny post będzie trafiać na { $channel } o { $time } w strefie { $zone }.
schedule-pings = Każdy post oznaczy rolę { $role }.
schedule-today-posted-earlier = Dzisiejszy post jest już na { $channel }, a pojawia się tylko raz dziennie.
schedule-quiet = Po { $days ->
    [one] { $days } dniu
    [few] { $days } dniach
    [many] { $days } dniach
   *[other] { $days } dnia
  } bez graczy posty zostaną wstrzymane, dopóki ktoś tu nie zagra w zagadkę dnia.
schedule-nothing-stored = Niczego nie zmieniono.
schedule-unknown-zone = Bot nie zna strefy czasowej „{ $typed }”.
schedule-nearest-zone = Czy chodziło o `{ $zone }`?
schedule-zone-hint = Wpisz po angielsku duże miasto w pobliżu i wybierz z listy, np. `Europe/Berlin` lub `America/New_York`.
schedule-missing-permissions = Na { $channel } bot potrzebuje { $count ->
    [1] tego uprawnienia
   *[other] tych uprawnień
  }: { $permissions }.
schedule-permission-view = Wyświetlanie kanału
schedule-permission-send = Wysyłanie wiadomości
schedule-permission-send-in-threads = Wysyłanie wiadomości w wątkach
schedule-permission-embed = Zamieszczanie linków
schedule-role-unmentionable = Bot nie może oznaczyć roli **{ $role }**. Włącz **Zezwól wszystkim na @wzmianki o tej roli** w jej ustawieniach albo nadaj botowi na tym kanale uprawnienie **Zamieszczanie wzmianek @everyone, @here oraz wszystkich ról**.
schedule-role-everyone = Bot nigdy nie oznacza `@everyone`. Wybierz rolę, którą członkowie mogą sami wziąć lub oddać.
schedule-bot-absent = Zainstalowano tu tylko polecenia, a żeby publikować, bot musi być członkiem serwera. Dodaj go przez ten link: { $link }
schedule-channel-gone = Kanał { $channel } już nie istnieje.
schedule-forbidden = Discord nie pozwolił botowi pisać na { $channel }. Bot potrzebuje tam uprawnień **Wyświetlanie kanału**, **Wysyłanie wiadomości** i **Zamieszczanie linków**, a wątek musi być otwarty.
unschedule-done = Wyłączono codzienny post na { $channel }. Wcześniejsze posty zostają.
unschedule-nothing = Ten serwer nie ma codziennego posta. Włączy go `/hanoi-admin schedule`.
post-stopped-channel-gone = ⚠️ Codzienny post został wyłączony, bo usunięto jego kanał, { $channel }.
post-stopped-forbidden = ⚠️ Codzienny post został wyłączony, bo bot nie mógł już pisać na { $channel }.
post-stopped-remedy = `/hanoi-admin schedule` włączy go ponownie, a `/hanoi-admin unschedule` usunie to przypomnienie.

## Races

command-race = Wyścig na kanale z tą samą zagadką dla wszystkich: liczą się ruchy, potem czas
option-race-disks = Liczba krążków, od 3 do 10 (domyślnie 6, a przy innych zasadach 3)
option-race-pegs = Liczba słupków, 3 lub 4 (domyślnie 4, a przy innych zasadach 3)
option-race-start = Ukryty losowy układ (domyślnie) lub pełna wieża
option-race-minutes = Ile trwa wyścig, od 1 do 1440 minut (domyślnie 10)
race-title = 🏁 Wyścig: { $size }
race-title-closed = 🏁 Koniec wyścigu: { $size }
race-fewest = **Minimum ruchów: { $fewest }**
race-winner = 🏆 Wygrywa **{ $name }**!
race-only-finisher = 🏆 Wygrywa **{ $name }**, jedyna osoba na mecie.
race-no-finisher = Nikt nie dotarł do mety na czas.
race-racing = { $more ->
    [0] W wyścigu: { $names }
   *[other] W wyścigu: { $names } i jeszcze { $more }
  }
race-turnout = Na starcie: { $racers }, na mecie: { $finished }. Liczą się ruchy, potem czas.
race-order = Liczą się ruchy, potem czas.
race-button-join = Dołącz
race-button-solution = Rozwiązanie
race-button-rematch = Rewanż
race-button-practice = Trening
race-in-dm = Nie ma się tu z kim ścigać. Użyj `/hanoi race` na serwerze lub czacie grupowym albo zagraj solo.
race-forced-private = Discord pokazałby ten wyścig tylko Tobie, bo nie masz tu uprawnienia **Używanie aplikacji zewnętrznych**. Poproś moderatora o nie albo o dodanie bota do serwera.
race-too-many = Masz { $most ->
    [one] { $most } otwarty wyścig
    [few] { $most } otwarte wyścigi
    [many] { $most } otwartych wyścigów
   *[other] { $most } otwartych wyścigów
  }, a to limit. Kolejny zaczniesz, gdy skończy się pierwszy z nich, { $when }.
race-full = Brak miejsc: limit w wyścigu to { $most ->
    [one] { $most } osoba
    [few] { $most } osoby
    [many] { $most } osób
   *[other] { $most } osoby
  }. Możesz zacząć inny przez `/hanoi race`.
race-spent = Twoja próba w tym wyścigu została wykorzystana przed usunięciem danych. Potrenujesz po jego zakończeniu, { $when }.
race-too-late = Ten wyścig się zakończył. Na jego karcie możesz potrenować od tego samego układu lub zaproponować rewanż.
race-still-open = Ten wyścig wciąż trwa. Rozwiązanie i trening będą dostępne po jego zakończeniu, { $when }.
race-rematch-running = Rewanż już trwa.
race-elsewhere = Ten wyścig toczy się na innym serwerze lub czacie i tylko tam można do niego dołączyć.
race-gone = Ten wyścig nie jest już zapisany. Możesz zacząć inny przez `/hanoi race`.
race-attempt-open = Twoja próba w wyścigu wciąż trwa, więc odpowiedzi dla { $pegs } słupków są dla Ciebie wyłączone. Dokończ ją lub poddaj, a wrócą.
race-button-resume = Wróć do wyścigu
race-rank-so-far = 🏁 Na razie { $rank }. miejsce. Wyścig kończy się { $when }.
race-rank = 🏁 { $rank }. miejsce
race-stats-won = 🏁 Wygrane wyścigi: { $races }
