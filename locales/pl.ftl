### hanoi-bot in Polish. Model-written, and not reviewed by native speakers.
### Terms: disk krążek, peg słupek, move ruch, tower wieża, scramble losowy układ, daily puzzle zagadka dnia, rated puzzle łamigłówka, rating rating, race wyścig, streak seria, slip pomyłka, position układ, home na miejscu, leaderboard ranking, board plansza, live board plansza online, call wywołanie, base case przypadek bazowy. Address: ty.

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

## Phrases that many messages show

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

## The board in words, for screen readers and as the pictures' alt text

board-moved = Przeniesiono krążek { $disk } na { $to }.
board-peg-holds = Na { $peg }: { $disks }.
board-peg-empty = Na { $peg } pusto.
board-lifted = Krążek { $disk } jest podniesiony z { $peg }.
board-arrow = Strzałka prowadzi z { $from } do { $to }.
board-goal = Cel to { $peg }.
board-home = { $count ->
    [1] Krążek { $disks } jest na miejscu.
   *[other] Krążki { $disks } są na miejscu.
  }
board-all-home = Wszystkie krążki są na miejscu.
board-goal-label = { $peg } cel
sentence-separator = {" "}

## When something goes wrong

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

## Commands and options that belong to no one subject

option-rules = Dozwolone ruchy: classic (domyślnie), cyclic (cyklicznie) lub adjacent (sąsiednie słupki)
command-hanoi = Wieże Hanoi: licz, graj, ucz się
option-any-pegs = Liczba słupków, od 3 do 8 (domyślnie 3)
option-board-pegs = Liczba słupków, 3 lub 4 (domyślnie 3)
option-game-disks = Liczba krążków, od 3 do 10 (domyślnie 3)
option-lesson-disks = Liczba krążków, od 1 do 10 (domyślnie 3)
option-pace = Liczba ruchów na sekundę (domyślnie 1)
option-privacy = Odpowiedź widoczna tylko dla Ciebie

## Slow lines and full queues

error-busy = Bot ma teraz za dużo animacji i list do przygotowania. Spróbuj ponownie za chwilę.
delivery-over-share = Bot wciąż pracuje nad Twoimi wcześniejszymi prośbami tego typu. Spróbuj ponownie, gdy przyjdą odpowiedzi.
delivery-not-in-time = Bot był zbyt zajęty i nie zdążył. Spróbuj ponownie później.
delivery-stopping = Bot się wyłącza lub restartuje i nie zdążył tego dokończyć. Spróbuj ponownie za minutę.
delivery-not-sent = Nie udało się wysłać odpowiedzi: połączenie bota z Discordem jest za wolne lub zostało przerwane. Spróbuj ponownie.
delivery-automod = AutoMod tego serwera zablokował odpowiedź. Poproś moderatora o sprawdzenie reguł albo użyj polecenia w rozmowie prywatnej z botem.
delivery-typed-title = Twój tekst, do skopiowania i ponownego wysłania

## Descriptions of commands and options: lessons

command-count = Minimum ruchów, potrzebny na nie czas i najlepszy podział
option-count-disks = Liczba krążków, od 1 do 1000
command-explain = Poznaj rekurencję: zobacz plan, przejdź go krok po kroku i spróbuj samodzielnie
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
count-best-known = Najlepszy znany wynik. Powyżej czterech słupków brak dowodu.
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }, czyli { $ages }
count-formula-split = Wzór: `{ $count }` to minimum `{ $sum }` po wszystkich k
count-no-split = Jeden krążek nie wymaga podziału.
count-split-one = Najlepszy podział: **k = { $most }**.
count-split-two = Najlepszy podział: **k = { $least } lub { $most }**.
count-split-range = Najlepszy podział: **k od { $least } do { $most }**.
count-first-move = Pierwszy ruch: **{ $move }**
count-odd-even = Przy nieparzystej liczbie krążków pierwszy ruch to A → C, a przy parzystej A → B.
count-with-pegs = Na { $pegs } słupkach
count-comparison = **{ $heading }:** { $moves }, { $duration }.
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

## The answer to Why?

why-title = Dlaczego tyle: { $size }
why-rules-classic = Przenieś mniejsze krążki na B, największy na C, a potem mniejsze z powrotem na wierzch. To dwa przeniesienia mniejszej wieży i jeden ruch. Jeśli więc n krążków wymaga T(n) ruchów:
why-rules-cyclic = Niech n krążków wymaga T(n) ruchów z A na C i B(n) z A na B. W drodze na C największy krążek robi dwa kroki, więc mniejsza wieża idzie na C, dalej na A i znów na C. W drodze na B robi jeden krok, a mniejsza wieża czeka na C:
why-rules-adjacent = Niech n krążków wymaga T(n) ruchów z A na C i B(n) z A na B. W drodze na C największy krążek robi dwa kroki, więc mniejsza wieża idzie na C, z powrotem na A i znów na C. W drodze na B robi jeden krok, a mniejsza wieża czeka na C:
why-growth-classic = Jeden krążek to 1 ruch, więc T(n) wynosi 2^n − 1. Każdy kolejny krążek podwaja pracę.
why-growth-cyclic = Zero krążków to zero ruchów. Każdy kolejny krążek zwiększa pracę około 2,73 raza.
why-growth-adjacent = Zero krążków to zero ruchów, więc T(n) wynosi 3^n − 1, a B(n) połowę tego. Droga na C prowadzi przez każdy układ.
why-split = Odstaw k górnych krążków na słupek pomocniczy, używając wszystkich { $pegs } słupków. Przenieś resztę na pozostałych { $fewerPegs } słupkach. Potem połóż k krążków z powrotem na wierzchu. Najlepszy podział to takie k, które daje najmniej ruchów. Niech n krążków na p słupkach wymaga T(p,n) ruchów.
why-proved = To algorytm Frame’a–Stewarta. W 2014 roku Thierry Bousch udowodnił, że na czterech słupkach krócej się nie da.
why-conjectured = To algorytm Frame’a–Stewarta. Krótsza droga nie jest znana, ale powyżej czterech słupków nie udowodniono, że jej nie ma.
why-this-size = Dla n = { $disks }
why-splits-heading = Koszt innych podziałów
why-split-best = **k = { $k }: { $sum } = { $moves }** (najlepszy)
why-split-worse = k = { $k }: { $sum } = { $moves } (o { $extra } więcej)
why-splits-tie = Każde k od { $least } do { $most } jest równie dobre.
why-table-heading = Małe wieże

## Pages of moves: /hanoi moves and /hanoi solve

list-title = Rozwiązanie: { $size }
list-title-best-known = Rozwiązanie: { $size } (najlepsze znane)
list-heading = Ruchy { $first }–{ $last } z { $total }
list-marked = Ruch { $number } oznaczono znakiem { $mark }
list-sentence = Ruch { $number }: krążek { $disk } z { $from } na { $to }.
list-sentence-marked = Ruch { $number }, którego szukasz: krążek { $disk } z { $from } na { $to }.
list-download-limit = Ponad { $most ->
    [one] { $most } ruch
    [few] { $most } ruchy
    [many] { $most } ruchów
   *[other] { $most } ruchu
  }: za dużo do pobrania.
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
position-large-goal-not-tower = Przy czterech słupkach i ponad { $most } krążkach celem musi być wieża: wszystkie krążki na jednym słupku.
position-variant-goal-not-tower = Przy `rules:{ $rules }` celem musi być wieża: wszystkie krążki na jednym słupku.
position-goal-no-such-peg = W tym układzie nie ma słupka „{ $name }”: są słupki od A do { $lastLetter }, czyli od { $firstNumber } do { $lastNumber }.
position-needs-three-pegs = Podano czwarty słupek, a `rules:{ $rules }` działa tylko z trzema.

## /hanoi explain

explain-title = Rekurencja: { $size }
explain-plan-heading = Plan: jak przenieść { $count ->
    [one] { $count } krążek
    [few] { $count } krążki
    [many] { $count } krążków
   *[other] { $count } krążków
  } z { $from } na { $to }
explain-plan-aside = Odstaw { $count ->
    [1] krążek { $largest }
   *[other] krążki { $smallest }–{ $largest }
  } na { $to }.
explain-plan-larger = Przenieś { $count ->
    [1] krążek { $largest }
   *[other] krążki { $smallest }–{ $largest }
  } na { $to }.
explain-plan-back = Połóż { $count ->
    [1] krążek { $largest }
   *[other] krążki { $smallest }–{ $largest }
  } z powrotem na wierzchu.
explain-idea-classic = Kroki 1 i 3 są tym samym zadaniem, tylko o krążek mniejszym, więc rozwiązuje je ten sam plan. To właśnie **rekurencja**. Kończy ją **przypadek bazowy**: jeden krążek po prostu się przenosi. Jako funkcja:
explain-idea-one-disk = Jeden krążek po prostu się przenosi: to **przypadek bazowy**. Gdy krążków jest więcej, funkcja wywołuje samą siebie.
explain-idea-four-pegs = Kroki 1 i 3 są tym samym zadaniem dla `k` krążków, więc funkcja wywołuje samą siebie, aż do **przypadku bazowego**: jednego krążka. W kroku 2 wolne są tylko trzy słupki, więc wywołuje zwykłe `hanoi`. `split` wybiera najlepsze `k` i słupki pomocnicze.
explain-idea-adjacent = Krążek musi się zatrzymać na B, więc największy robi dwa kroki. Aby przenieść mniejsze, funkcja wywołuje samą siebie. Kończy na **przypadku bazowym**: zero krążków.
explain-idea-cyclic = Krążki idą tylko A → B → C → A. `far` przenosi wieżę o dwa słupki, a `near` o jeden. Dla mniejszych krążków wywołują się nawzajem i kończą na **przypadku bazowym**: zero krążków.
explain-start-button = Krok po kroku
explain-plan-button = Plan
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
explain-binary = Dwójkowo { $number } to `{ $binary }`. Ostatnia jedynka to { $disk }. cyfra od prawej, więc rusza się krążek { $disk }.
explain-binary-button = Dwójkowo
explain-hide-binary-button = Ukryj bity
explain-state-waits = czeka
explain-state-resumes = wznowione
explain-state-returned = gotowe
explain-state-called = wywołane
explain-state-base-case = p. bazowy
explain-returned = Teraz kończą się wszystkie wywołania.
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
explain-trace-words = Wywołania, które tu doprowadziły, od zewnętrznego:
explain-state-words-waits = To wywołanie czeka.
explain-state-words-resumes = To wywołanie wznawia pracę.
explain-state-words-returned = To wywołanie się zakończyło.
explain-state-words-called = To wywołanie właśnie się zaczęło.
explain-state-words-base-case = To przypadek bazowy.
explain-empty-call-words = Wywołanie bez krążków to przypadek bazowy, więc od razu się kończy.
explain-line-words = Jesteśmy w kroku { $step } funkcji.
explain-function-classic =
    Aby przenieść n krążków do celu:
    1. Jeśli n to 1, przenieś ten krążek i zakończ. To przypadek bazowy.
    2. Wywołaj tę funkcję, by przenieść n minus 1 krążków na słupek pomocniczy.
    3. Przenieś największy krążek do celu.
    4. Wywołaj tę funkcję, by przenieść mniejsze krążki do celu.
explain-function-four-pegs =
    Aby przenieść n krążków do celu na czterech słupkach:
    1. Jeśli n to 1, przenieś ten krążek i zakończ. To przypadek bazowy.
    2. Wybierz najlepszą liczbę k krążków do odstawienia.
    3. Wywołaj tę funkcję, by odstawić k krążków na słupek pomocniczy.
    4. Wywołaj funkcję dla trzech słupków, by przenieść resztę do celu.
    5. Wywołaj tę funkcję, by przenieść odstawione krążki do celu.
explain-function-adjacent =
    Aby przenieść n krążków z jednego końca na drugi:
    1. Jeśli n to 0, zakończ. To przypadek bazowy.
    2. Wywołaj tę funkcję, by przenieść n minus 1 krążków do celu.
    3. Przenieś największy krążek na środkowy słupek.
    4. Wywołaj tę funkcję, by przenieść mniejsze krążki z powrotem na start.
    5. Przenieś największy krążek do celu.
    6. Wywołaj tę funkcję, by przenieść mniejsze krążki do celu.
explain-function-cyclic-far =
    Funkcja far przenosi n krążków o dwa słupki dalej:
    1. Jeśli n to 0, zakończ. To przypadek bazowy.
    2. Wywołaj far, by przenieść n minus 1 krążków do celu.
    3. Przenieś największy krążek na słupek pomocniczy.
    4. Wywołaj near, by przenieść mniejsze krążki dalej, na start.
    5. Przenieś największy krążek do celu.
    6. Wywołaj far, by przenieść mniejsze krążki do celu.
explain-function-cyclic-near =
    Funkcja near przenosi n krążków o jeden słupek dalej:
    1. Jeśli n to 0, zakończ. To przypadek bazowy.
    2. Wywołaj far, by przenieść n minus 1 krążków na słupek pomocniczy.
    3. Przenieś największy krążek do celu.
    4. Wywołaj far, by przenieść mniejsze krążki do celu.
words-how-to-get-pictures = Aby zamiast opisów dostawać obrazy, użyj raz `/hanoi play board:picture`.
explain-call-words = Przenieś { $count ->
    [1] krążek { $largest }
   *[other] krążki od { $smallest } do { $largest }
  } z { $from } na { $to } przez { $spares }.

## Your turn: the student plays the function, and chooses each of its steps

quiz-button = Twoja kolej
quiz-title = Twoja kolej: { $size }
quiz-intro = Jesteś funkcją. Możesz przenieść jeden krążek albo zlecić mniejszą wieżę kolejnemu wywołaniu.
quiz-what-first = Masz przenieść { $count ->
    [one] { $count } krążek
    [few] { $count } krążki
    [many] { $count } krążków
   *[other] { $count } krążków
  } z { $from } na { $to }. Co najpierw?
quiz-what-next = Masz przenieść { $count ->
    [one] { $count } krążek
    [few] { $count } krążki
    [many] { $count } krążków
   *[other] { $count } krążków
  } z { $from } na { $to }. Co dalej?
quiz-answer = { $count ->
    [1] Krążek { $largest } na { $to }
   *[other] Krążki { $smallest }–{ $largest } na { $to }
  }
quiz-wrong = { $count ->
    [1] Krążek { $largest }
   *[other] Krążki { $smallest }–{ $largest }
  } na { $to }? Niezupełnie.
quiz-mistake-covered = { $count ->
    [1] Krążka { $largest }
   *[other] Krążków { $smallest }–{ $largest }
  } nie da się zdjąć z { $from }: na wierzchu leży mniejszy.
quiz-mistake-forbidden = Te zasady nie pozwalają iść z { $from } prosto na { $to }.
quiz-mistake-onto-smaller = Krążek { $smallest } trafiłby na mniejszy.
quiz-mistake-buries = Krążek { $smallest } musi przejść z { $from } na { $to }, a teraz jest przykryty.
quiz-mistake-blocks = Krążek { $smallest } musi przejść z { $from } na { $to }, a teraz blokuje go mniejszy.
quiz-mistake-wrong-peg = Tak wolno, ale { $count ->
    [1] krążek { $largest } ma
   *[other] krążki { $smallest }–{ $largest } mają
  } trafić na { $to }, a nie na { $from }.
quiz-call-goes-anywhere = Wywołanie może zrobić kilka ruchów, więc przeniesie mniejsze krążki na dowolny słupek.
quiz-try-again-button = Spróbuj ponownie
quiz-right-move = ✅ Dobrze. Krążek { $disk } idzie prosto na { $to }.
quiz-right-base-case = ✅ Dobrze. Jeden krążek to **przypadek bazowy**: krążek { $disk } po prostu idzie na { $to }.
quiz-right-call = ✅ Dobrze. To jest to samo zadanie dla { $count ->
    [one] { $count } krążka
    [few] { $count } krążków
    [many] { $count } krążków
   *[other] { $count } krążka
  }, więc zajmie się nim kolejne wywołanie.
quiz-step-in-or-trust = Wejdziesz w to wywołanie czy zaufasz, że zadziała?
quiz-step-in-button = Wejdź
quiz-trust-button = Zaufaj
quiz-stepped-in = Teraz jesteś tym wywołaniem. Poprzednie czeka, aż skończysz.
quiz-trusted = Wywołanie zrobiło swoje: { $count ->
    [1] krążek { $largest } jest
   *[other] krążki { $smallest }–{ $largest } są
  } na { $to }.
quiz-returned = { $calls ->
    [1] Twoje wywołanie się kończy i wracasz do poprzedniego.
    [few] To kończy { $calls } wywołania. Wracasz do tego, które czekało.
   *[other] To kończy { $calls } wywołań. Wracasz do tego, które czekało.
  }
quiz-count-intro = Wieża jest u celu, więc policz ruchy. { $count } to liczba ruchów pierwszego wywołania.
quiz-tally-words = { $count ->
    [1] Krążek { $largest }
   *[other] Krążki { $smallest }–{ $largest }
  } z { $from } na { $to }: { $cost }.
quiz-count-question = Która suma daje { $count }, czyli wszystkie ruchy?
quiz-count-wrong = Wychodzi { $sum }, a to nie ta liczba. Policz każdy krok raz.
quiz-count-right = ✅ Dobrze: **{ $sum }**. Taka suma działa dla dowolnej liczby krążków. To **równanie rekurencyjne**:
quiz-count-from-one = Zaczyna się od przypadku bazowego: jeden krążek to 1 ruch.
quiz-count-from-none = Zaczyna się od przypadku bazowego: zero krążków to zero ruchów.
quiz-end-function = Oto kod właśnie odegranej funkcji:
quiz-end-check = Teraz napisz go w dowolnym języku programowania i wypisz każdy ruch dla n = { $disks }. Naciśnij **Sprawdź** i wklej wynik albo użyj `/hanoi check`.
quiz-check-button = Sprawdź

## /hanoi watch, and the replay of a game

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
  } na sekundę, najbliższym możliwym w GIF-ie.
watch-play-button = Zagraj samodzielnie
watch-too-long = Za długie na animację ({ $size }): { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }, a limit to { $mostMoves }. Wybierz do { $mostDisks ->
    [one] { $mostDisks } krążka
    [few] { $mostDisks } krążków
    [many] { $mostDisks } krążków
   *[other] { $mostDisks } krążka
  } albo `pegs:4`.
watch-variant-too-long = Za długie na animację ({ $size }): { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }, a limit to { $mostMoves }. Wybierz do { $mostDisks ->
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
help-rules =
    Przenieś wieżę ze słupka A na ostatni słupek.
    - Przekładaj po jednym krążku, zawsze z wierzchu.
    - Nigdy nie kładź większego na mniejszym.
help-stars-heading = Gwiazdki
help-stars =
    ⭐⭐⭐ minimum ruchów
    ⭐⭐ najwyżej o połowę więcej
    ⭐ każda inna wygrana
help-recursive-heading = Strategia rekurencyjna
help-recursive =
    1. Przenieś mniejsze krążki na słupek pomocniczy.
    2. Przenieś największy krążek do celu.
    3. Połóż mniejsze z powrotem na wierzchu.

    Kroki 1 i 3 wykonaj według tego samego planu. Na trzech słupkach krócej się nie da.
help-alternating-heading = Strategia naprzemienna
help-alternating =
    Na trzech słupkach powtarzaj te dwa ruchy:
    1. Przenieś krążek 1, najmniejszy, o słupek dalej.
    2. Wykonaj jedyny dozwolony ruch innym krążkiem.

    Kierunek zależy od liczby krążków:
    Nieparzysta: A → C → B → A
    Parzysta: A → B → C → A
help-four-pegs-heading = Cztery słupki
help-four-pegs = Odstaw kilka małych krążków na jeden słupek pomocniczy. Przenieś resztę, używając pozostałych trzech, a potem połóż małe na wierzchu. Dziesięć krążków wymaga 49 ruchów zamiast 1023.
help-any-goal-heading = Droga do dowolnego celu
help-any-goal = Znajdź największy krążek, który nie leży na swoim słupku docelowym. Zwolnij mu drogę, przenieś go i zajmij się następnym co do wielkości. Krążek, który zawadza, odłóż w miarę możliwości na jego słupek docelowy albo tam, gdzie niczego nie blokuje.
help-example-heading = Przykład
help-example-home-first = To zwalnia B dla krążka 1, a 3 jest na miejscu.
help-example-uncover = To odkrywa krążek 4, a 1 jest na miejscu.
help-example-clear = To zwalnia C dla krążka 4.
help-example-largest = Największy krążek jest na miejscu.
help-example-last = Słupek A jest już wolny, więc 2 idzie na miejsce.
help-example-move = **{ $move }**. { $reason }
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
help-topic-goals = Cztery słupki i dowolny cel
help-topic-legend = Legenda
help-topic-variants = Warianty
help-topic-commands = Polecenia
help-try-heading = Wypróbuj
help-try-play = Zagraj z czterema krążkami
help-try-race = Ścigaj się ze znajomymi
help-try-count = Ile czasu zajmie wieża z legendy
help-try-solve = Najkrótsza droga z tego układu
help-try-words = Zagraj z czytnikiem ekranu
help-try-explain = Poznaj rekurencję
help-try-watch = Zobacz, jak krążek 1 chodzi w kółko
help-try-moves = Chwila, w której rusza się największy krążek
help-try-cyclic = Zagraj z ruchami w jedną stronę
help-try-adjacent = Przejdź krok po kroku, a potem naciśnij „Mapa”
help-try-puzzle = Ćwicz na swoim poziomie
help-try-explain-four-pegs = Plan dla czterech słupków
help-try-four-pegs = Wieża z legendy w jedno popołudnie
help-try-month = Punkty za zagadki dnia w tym miesiącu
help-try-yesterday = Uratuj serię wczorajszą zagadką
help-command = `{ $command }` – { $description }

## The map: a picture of every position on three pegs, as a Sierpiński triangle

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
map-shortest-to-inside = Najkrótsza droga od startu do celu to { $moves ->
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

## Descriptions of commands and options: games

command-daily = Jedna próba w dzisiejszej zagadce. Czas rusza od razu
command-puzzle = Rozwiązuj łamigłówki na swoim poziomie i podnoś rating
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
    [puzzle] Łamigłówka: { $size }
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
status-any-goal = Ułóż krążki tak, jak pokazuje cel.
status-goal-in = Osiągnij cel w { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchu
  }.
status-right = Dobrze! Jeszcze { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }.
status-one-slip = Jeden zły ruch to porażka.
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
status-confirm-rated = To liczy się jako porażka.
status-confirm-attempt = Stracisz swoją jedyną próbę.

## With board:words, for a screen reader: short sentences that say what just happened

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
control-words = Opis
control-pick-and-place = Dwa kliki
control-one-click = Jeden klik
control-open-board = Otwórz planszę
link-how = Przeciągaj krążki w przeglądarce. Ten link jest tylko dla Ciebie i zadziała raz, w ciągu { $minutes ->
    [one] { $minutes } minuty
    [few] { $minutes } minut
    [many] { $minutes } minut
   *[other] { $minutes } minuty
  }.
link-turned-off = Plansza online jest wyłączona. Przyciski nadal działają.

## A game that is over

finish-solved = **Rozwiązane!** { $stars }
finish-two-stars = ⭐⭐ do { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchów
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }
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
finish-points = 🎯 +{ $points ->
    [one] { $points } punkt
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktów
  }
finish-month-points = 🎯 +{ $points ->
    [one] { $points } punkt
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktów
  } · w tym miesiącu { $total }
finish-streak = 🔥 Seria: { $days ->
    [one] { $days } dzień
    [few] { $days } dni
    [many] { $days } dni
   *[other] { $days } dnia
  }
finish-unranked-practice = Treningi nie liczą się do rankingu.
finish-unranked-co-op = Wspólne gry nie liczą się do rankingu.
finish-unranked-scramble = Losowe układy nie liczą się do rankingu, bo każdy jest inny.
finish-unranked-late = Zaczęta, gdy jej dzień już tu minął, więc nie liczy się do rankingu i nie daje punktów.
finish-unranked-dm = W tej rozmowie prywatnej nie ma rankingu: aby do niego trafić, zagraj na serwerze lub czacie grupowym.
finish-unranked-daily-dm = W tej rozmowie prywatnej nie ma rankingu. Użyj `/hanoi daily` na serwerze lub czacie grupowym, aby zgłosić tam swój wynik.
finish-unranked-moderated = Tutaj poza rankingiem: moderator usunął Cię z rankingów albo je zresetował.
finish-yesterday = Wczorajsza zagadka wciąż liczy się do serii.
finish-next-daily = Następna zagadka dnia { $when }.
finish-again-button = Zagraj ponownie
finish-more-button = O krążek więcej
finish-review-button = Analiza
finish-share-button = Udostępnij
finish-leaderboard-button = Ranking
daily-difficulty = Trudność: { $level } z { $most }
daily-today-button = Dzisiejsza zagadka
daily-yesterday-button = Wczorajsza zagadka
daily-resume-button = Wznów zagadkę dnia

## /hanoi puzzle

puzzle-solved = **Rozwiązane!**
puzzle-missed = **Pudło: { $move } nie przybliża do celu.**
puzzle-rating = **Rating: { $rating }** ({ $change })
puzzle-unrated = bez zmian
puzzle-own-rating = Rating łamigłówki: { $rating }
puzzle-shared = **{ $name }** pyta: dasz radę osiągnąć cel w { $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchu
  }?
puzzle-next-button = Nowa łamigłówka
puzzle-again-button = Spróbuj ponownie
puzzle-try-button = Spróbuj
puzzle-warm-up-button = Rozgrzewka
puzzle-resume-button = Wróć do łamigłówki

## The review of a game

review-title = Analiza: { $puzzle ->
    [daily] zagadka dnia { $date }
   *[other] { $size }
  }
review-replay-title = Powtórka: { $puzzle ->
    [daily] zagadka dnia { $date }
   *[other] { $size }
  }
review-no-moves = Nie było żadnego ruchu, więc nie ma czego analizować.
review-flawless = { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  } bez pomyłki.
review-slips = { $slips ->
    [1] Jedna pomyłka, w ruchu { $number }.
    [few] { $slips } pomyłki, pierwsza w ruchu { $number }.
   *[other] { $slips } pomyłek, pierwsza w ruchu { $number }.
  } Strata: { $cost ->
    [one] { $cost } ruch
    [few] { $cost } ruchy
    [many] { $cost } ruchów
   *[other] { $cost } ruchu
  }.
review-slip = **Pomyłka { $index } z { $slips }: ruch { $number }, { $move }**
review-better = Lepiej: **{ $move }**
review-move-in-words = krążek { $disk } z { $from } na { $to }
review-before-slip = Oto układ przed pomyłką.
review-previous-button = Wstecz
review-next-button = Dalej
review-replay-button = Powtórka
review-map-button = Mapa
review-retry-button = Spróbuj stąd

## The coach: one sentence without Markdown

coach-home = Krążek { $disk } idzie na swoje miejsce na { $peg } i już nie musi się ruszać.
coach-uncovers = Krążek { $other } { $moves ->
    [2] zaraz
   *[other] za { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
        [many] { $moves } ruchów
       *[other] { $moves } ruchu
      }
  } idzie na { $to }, więc krążek { $disk } musi z niego zejść i nie zająć { $to }.
coach-clears = Krążek { $other } { $moves ->
    [2] zaraz
   *[other] za { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
        [many] { $moves } ruchów
       *[other] { $moves } ruchu
      }
  } idzie na { $to }, więc krążek { $disk } musi zwolnić { $to } i nie przykryć krążka { $other }.
coach-no-direct-step = Krążek { $disk } zmierza na { $to }, a zasady pozwalają mu tam dotrzeć tylko przez { $via }.
coach-steps-aside = Krążek { $other } { $moves ->
    [2] zaraz
   *[other] za { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
        [many] { $moves } ruchów
       *[other] { $moves } ruchu
      }
  } idzie na { $to }, więc krążek { $disk } musi najpierw odejść, bo inaczej pod nim utknie.
coach-was-home = Krążek { $disk } był już na swoim miejscu na { $peg } i nie musiał się ruszać.
coach-missed-home = Krążek { $disk } mógł pójść na swoje miejsce na { $peg } i już tam zostać.
coach-covers = Krążek { $disk } przykrywa krążek { $other }, który mógł { $moves ->
    [1] już
   *[other] za { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
        [many] { $moves } ruchów
       *[other] { $moves } ruchu
      }
  } pójść na { $to }.
coach-blocks = Krążek { $disk } blokuje { $to }, a krążek { $other } mógł tam pójść { $moves ->
    [1] już teraz
   *[other] za { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
        [many] { $moves } ruchów
       *[other] { $moves } ruchu
      }
  }.
coach-detour = Krążek { $disk } mógł { $moves ->
    [1] pójść
   *[other] poczekać i za { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
        [many] { $moves } ruchów
       *[other] { $moves } ruchu
      } pójść
  } prosto na { $to }.

## The card that Share posts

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
notice-old-board = Ta plansza była nieaktualna, więc ruch nie został wykonany. Teraz jest już aktualna.
notice-starter-style = Wygląd planszy może zmienić tylko osoba, która rozpoczęła tę grę.
notice-daily-unplayed = To zdradziłoby zagadkę dnia. Najpierw dokończ swoją próbę.
notice-daily-elsewhere = To dzisiejsza zagadka dnia na serwerach, gdzie dzień zaczyna się o innej godzinie, więc wciąż jest tajna. Zapytaj ponownie { $when }.
notice-gone = Tej gry już nie ma: nikt nie wykonał w niej ruchu przez 7 dni albo usunięto jej dane. Możesz zacząć nową.
notice-too-many-games = Limit to { $most ->
    [one] { $most } nowa gra
    [few] { $most } nowe gry
    [many] { $most } nowych gier
   *[other] { $most } nowych gier
  } na minutę. Kolejną możesz zacząć { $when }, a na razie możesz wrócić do ostatniej: `/hanoi resume`.
notice-too-many-puzzles = Limit to { $most ->
    [one] { $most } nowa łamigłówka
    [few] { $most } nowe łamigłówki
    [many] { $most } nowych łamigłówek
   *[other] { $most } nowych łamigłówek
  } na minutę. Kolejną możesz zacząć { $when }.
notice-puzzle-open = To zdradziłoby rozwiązanie Twojej łamigłówki. Najpierw ją dokończ.
notice-private-co-op = Prywatnej gry nie zobaczy nikt inny. Pomiń `private` albo `players:anyone`.
notice-forced-private-co-op = Discord pokazuje tu odpowiedzi bota tylko Tobie, więc nikt nie mógłby dołączyć. Aby umożliwić wspólną grę, moderator może dodać bota do serwera lub nadać uprawnienie **Używanie aplikacji zewnętrznych**.
notice-co-op-in-dm = W tej rozmowie prywatnej nie ma z kim grać. Zacznij wspólną grę na serwerze lub czacie grupowym albo pomiń `players:anyone`.
notice-forced-private-share = Discord pokazuje tu odpowiedzi bota tylko Tobie, więc nie można opublikować karty.
notice-already-shared = Ta gra została tu już przez Ciebie udostępniona.
notice-removed-share = Moderator ukrył tu Twoje wyniki, więc nie możesz ich udostępniać.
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

## Races

command-race = Wyścig na kanale z tą samą zagadką dla wszystkich: liczą się ruchy, potem czas
option-race-disks = Liczba krążków, od 3 do 10 (domyślnie 6, a przy innych zasadach 3)
option-race-pegs = Liczba słupków, 3 lub 4 (domyślnie 4, a przy innych zasadach 3)
option-race-start = Ukryty losowy układ (domyślnie), pełna wieża lub łamigłówka z własnym celem
option-race-minutes = Ile trwa wyścig, od 1 do 1440 minut (domyślnie 10)
race-title = 🏁 Wyścig: { $size }
race-title-closed = 🏁 Koniec wyścigu: { $size }
race-how-scramble = Każdy ma jedną próbę na tym samym losowym układzie. Twój czas rusza, gdy naciśniesz **Dołącz**.
race-how-puzzle = Każdy ma jedną próbę w tej samej łamigłówce, z ukrytym startem i celem. Twój czas rusza, gdy naciśniesz **Dołącz**.
race-how-tower = Każdy ma jedną próbę z pełną wieżą. Twój czas rusza, gdy naciśniesz **Dołącz**.
race-fewest = **Minimum ruchów: { $fewest }**
race-closing = Koniec { $when }.
race-as-of = Stan na { $time }. Naciśnij dowolny przycisk, aby odświeżyć.
race-no-results = Nikogo nie ma na mecie.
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
race-button-results = Wszystkie wyniki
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
race-too-late = Ten wyścig się zakończył. Na jego karcie możesz potrenować na tym samym układzie lub zaproponować rewanż.
race-still-open = Ten wyścig wciąż trwa. Rozwiązanie i trening będą dostępne po jego zakończeniu, { $when }.
race-no-puzzle = `start:puzzle` wymaga klasycznych zasad, a na czterech słupkach najwyżej { $most ->
    [one] { $most } krążka
    [few] { $most } krążków
    [many] { $most } krążków
   *[other] { $most } krążka
  }. Zmień to albo użyj `start:scramble`.
race-rematch-running = Rewanż już trwa.
race-elsewhere = Ten wyścig toczy się na innym serwerze lub czacie i tylko tam można do niego dołączyć.
race-gone = Ten wyścig nie jest już zapisany. Możesz zacząć inny przez `/hanoi race`.
race-attempt-open = Twoja próba w wyścigu wciąż trwa, więc odpowiedzi dla { $pegs } słupków są dla Ciebie wyłączone. Dokończ ją lub poddaj, a wrócą.
race-button-resume = Wróć do wyścigu
race-rank-so-far = 🏁 Na razie { $rank }. miejsce. Wyścig kończy się { $when }.
race-rank = 🏁 { $rank }. miejsce
race-stats-won = 🏁 Wygrane wyścigi: { $races }

## The live board: a web page on which the disks are dragged

page-saved = Zapisano
page-saving = Zapisywanie…
page-offline = Offline
page-waiting = Brak połączenia. Ruchy zapiszą się, gdy wróci.
page-moved-elsewhere = Gra potoczyła się dalej na Discordzie lub w innej karcie. Plansza jest już aktualna.
page-link-spent = Ten link wygasł lub został użyty. Naciśnij ponownie „Otwórz planszę” na Discordzie.
page-reload = Coś poszło nie tak. Odśwież stronę.
page-moves = Ruchy: { $moves }
page-fewest = Min.: { $fewest }
page-practice = Trening
page-how = Przeciągnij krążek lub dotknij dwóch słupków.
page-goal = Cel
page-reach-goal = Ułóż krążki tak, jak pokazuje cel.
page-peg-holds = Na słupku { $peg }: { $disks }.
page-home = Już na miejscu: { $disks }.
page-too-fast = Ale tempo! Kolejną grę zaczniesz najpóźniej za minutę.
page-cancel = Anuluj
page-missed = Nie tym razem.
page-rating = Rating: { $rating }
page-slip = Ruch { $number } był pomyłką.
page-next-slip = Następna pomyłka
page-standings = Wyniki
page-closes = Koniec za { $time }

## Descriptions of commands and options: community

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
option-leaderboard-puzzles = Pokaż ranking według ratingu w łamigłówkach
command-stats = Twój rating w łamigłówkach, seria zagadek dnia i najlepsze gry
option-stats-player = Czyje statystyki (domyślnie Twoje)

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · ogółem
leaderboard-title-week = 🏆 { $size } · ten tydzień
leaderboard-title-daily = 🏆 Zagadka dnia { $date }
leaderboard-title-month = 🏆 Punkty za zagadki dnia · { $month }
leaderboard-title-puzzles = 🏆 Rating w łamigłówkach
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-game-score = { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  } { $stars } { $time }
leaderboard-puzzle-score = { $rating } · { $puzzles ->
    [one] { $puzzles } łamigłówka
    [few] { $puzzles } łamigłówki
    [many] { $puzzles } łamigłówek
   *[other] { $puzzles } łamigłówek
  }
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
leaderboard-your-attempt-is-used = Twoja próba jest już wykorzystana.
leaderboard-empty = W tym rankingu nie ma jeszcze nikogo.
leaderboard-empty-over = W tym rankingu nie ma nikogo.
leaderboard-pages = Strona { $page } z { $pages } · { $players ->
    [one] { $players } osoba
    [few] { $players } osoby
    [many] { $players } osób
   *[other] { $players } osoby
  }
leaderboard-about-towers = Pełne wieże, bez przycisków „Rada” i „Cofnij”.
leaderboard-about-week = Od poniedziałku, 00:00 UTC.
leaderboard-about-daily = Liczą się ruchy, potem czas.
leaderboard-about-month = 10 punktów za bezbłędną zagadkę dnia, o 1 mniej za każdy dodatkowy ruch.
leaderboard-about-puzzles = Po { $puzzles ->
    [one] { $puzzles } łamigłówce
    [few] { $puzzles } łamigłówkach
    [many] { $puzzles } łamigłówkach
   *[other] { $puzzles } łamigłówce
  }, w tym co najmniej jednej tutaj.
leaderboard-about-dragged = { $mark } Gra na planszy online.
leaderboard-in-dm = Rankingi są na serwerach i czatach grupowych. Twoje rekordy są w `/hanoi stats`.
leaderboard-variant-too-large = Przy `rules:{ $rules }` limit to { $most ->
    [one] { $most } krążek
    [few] { $most } krążki
    [many] { $most } krążków
   *[other] { $most } krążków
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
leaderboard-puzzles = Łamigłówki
leaderboard-menu-month = Punkty za zagadki dnia
leaderboard-menu-variant = Po wybraniu pojawią się kolejne rozmiary

## Stats

stats-title = Statystyki
stats-rating = 🧩 Rating: { $rating } · rekord { $best } · { $puzzles ->
    [one] { $puzzles } łamigłówka
    [few] { $puzzles } łamigłówki
    [many] { $puzzles } łamigłówek
   *[other] { $puzzles } łamigłówek
  }
stats-rating-course = Od { $first } do { $last } w ostatnich { $puzzles } łamigłówkach.
stats-daily-streak = 🔥 Seria zagadek dnia: { $days ->
    [one] { $days } dzień
    [few] { $days } dni
    [many] { $days } dni
   *[other] { $days } dni
  }
stats-daily-results = Bezbłędnie: { $perfect } · 1–2 ruchy więcej: { $near } · Jeszcze więcej: { $far }
stats-longest-streak = Najdłuższa seria: { $days ->
    [one] { $days } dzień
    [few] { $days } dni
    [many] { $days } dni
   *[other] { $days } dnia
  }
stats-other-wins = Inne wygrane: { $wins }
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
stats-about-own = Ze wszystkich serwerów i rozmów prywatnych.
stats-about-other = Tylko gry rozegrane tutaj.
stats-other-in-dm = Statystyki innego gracza widać tylko na serwerze lub czacie grupowym.

## /hanoi forget

forget-question = **Usunąć wszystkie Twoje dane?** Twoje gry, wyniki, rating, seria i nazwa znikną ze wszystkich serwerów i rozmów prywatnych. Tego nie da się cofnąć.
forget-done = **Twoje dane zostały usunięte.** Wysłane już wiadomości zostają na Discordzie.
forget-cancelled = Anulowano. Niczego nie usunięto.
forget-kept = Aby zapobiec oszustwom, skrót (hash) Twojego identyfikatora zostaje, dopóki moderator ukrywa Twoje wyniki, oraz przez kilka dni po rozpoczęciu zagadki dnia lub wyścigu.
forget-confirm-button = Usuń moje dane
cancel-button = Anuluj

## /hanoi-admin

admin-moderators-only = To działa tylko na serwerze i wymaga uprawnienia **Zarządzanie serwerem**.
admin-removed = Wyniki gracza **{ $name }**, także przyszłe, są tu teraz ukryte. Przywróci je `/hanoi-admin restore`.
admin-removed-already = Wyniki gracza **{ $name }** były już ukryte.
admin-restored = Wyniki gracza **{ $name }** są znów widoczne.
admin-restored-already = Wyniki gracza **{ $name }** nie były ukryte.
admin-reset-question = **Wyczyścić wszystkie rankingi tego serwera?** Rekordy, serie i ratingi zostaną. Cofnie to `/hanoi-admin undo`.
admin-reset-button = Zresetuj rankingi
admin-reset-done = Rankingi zresetowano. Cofnie to `/hanoi-admin undo`.
admin-reset-stale = To pytanie jest nieaktualne, więc nic się nie zmieniło. Użyj ponownie `/hanoi-admin reset`.
admin-reset-cancelled = Anulowano. Niczego nie zresetowano.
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
admin-export-scope = Pomija ukrytych graczy i wspólne gry.

## Descriptions of commands and options: the daily post

command-admin-schedule = Codziennie publikuj zagadkę dnia na kanale
command-admin-unschedule = Wyłącz codzienny post
option-schedule-channel = Gdzie publikować
option-schedule-hour = Godzina posta w czasie lokalnym, od 0 do 23 (domyślnie 9)
option-schedule-timezone = Strefa czasowa, np. Europe/Berlin (domyślnie UTC)
option-schedule-role = Rola oznaczana w każdym poście
option-schedule-language = Język posta (domyślnie Twój)

## The daily post: a public message that the bot sends to a server's channel every day

post-title = 🧩 Zagadka dnia { $date }
post-champion = 👑 Pierwsze miejsce za { $month } zajmuje **{ $name }**: { $points ->
    [one] { $points } punkt
    [few] { $points } punkty
    [many] { $points } punktów
   *[other] { $points } punktu
  }!
post-yesterday = **Wczoraj**
post-solved-of = rozwiązania: { $solvers } z { $players }
post-leaders = **Czołówka miesiąca: { $month }**
post-no-solvers = Nikt jeszcze nie rozwiązał dzisiejszej zagadki. Wyprzedź wszystkich!
post-solvers = **Dzisiejszą zagadkę { $solvers ->
    [one] rozwiązała { $solvers } osoba
    [few] rozwiązały { $solvers } osoby
    [many] rozwiązało { $solvers } osób
   *[other] rozwiązało { $solvers } osób
  }**
post-past-solvers = **Zagadkę { $solvers ->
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
post-task = Ułóż krążki na czterech słupkach tak, jak pokazuje cel: po jednym, nigdy większy na mniejszym.
post-task-tower = Zbierz rozrzucone krążki na ostatnim z czterech słupków: po jednym, nigdy większy na mniejszym.
post-attempt = **Jedna próba**: liczą się ruchy, potem czas. Twój czas rusza od razu.
post-next = Następna zagadka: { $when }.
post-newer-puzzle = Jest już nowsza zagadka i to ją otwiera przycisk.
post-leaderboard-button = Ranking
post-was-earlier = Tamten post dotyczył zagadki z { $date }. Oto dzisiejsza.

## /hanoi-admin schedule and unschedule

schedule-done = Codzienny post będzie trafiać na { $channel } o { $time } w strefie { $zone }. Wtedy też zmienia się zagadka dnia na tym serwerze.
schedule-pings = Każdy post oznaczy rolę { $role }.
schedule-language = Język: { $language }.
schedule-first-posted = Dzisiejszy post już tam jest.
schedule-first-unsure = Discord nie potwierdził dzisiejszego posta. Pojawi się w ciągu dwóch minut albo wcale.
schedule-first-failed = Nie udało się jeszcze wysłać dzisiejszego posta. Bot próbuje dalej.
schedule-today-posted-earlier = Dzisiejszy post jest już na { $channel }.
schedule-next-post = Jutrzejszy pojawi się { $when }.
schedule-quiet = Posty są wstrzymane, gdy od { $days ->
    [one] { $days } dnia
    [few] { $days } dni
    [many] { $days } dni
   *[other] { $days } dnia
  } nikt tu nie gra w zagadkę dnia.
schedule-nothing-stored = Niczego nie zmieniono.
schedule-unknown-zone = Bot nie zna strefy czasowej „{ $typed }”.
schedule-ambiguous-zone = Czy „{ $typed }” to `{ $zone }`, czy `{ $other }`?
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

## Above any answer of /hanoi-admin, once posting has failed for good

post-stopped-channel-gone = ⚠️ Codzienny post został wyłączony, bo usunięto jego kanał, { $channel }.
post-stopped-forbidden = ⚠️ Codzienny post został wyłączony, bo bot nie mógł już pisać na { $channel }.
post-stopped-remedy = `/hanoi-admin schedule` włączy go ponownie, a `/hanoi-admin unschedule` usunie to przypomnienie.
post-refused = ⚠️ Bot nie mógł opublikować ostatniego codziennego posta na { $channel }: brak uprawnień. Próbuje codziennie i przestanie po { $days ->
    [one] { $days } odmowie
    [few] { $days } odmowach
    [many] { $days } odmowach
   *[other] { $days } odmowie
  }.

## Descriptions of commands and options: check

command-check = Sprawdź ruchy wypisane przez Twój program
option-check-disks = Liczba krążków, dla której program rozwiązał zadanie
option-check-goal = Litera słupka docelowego z Twojego zadania (domyślnie dowolny poza początkowym)
option-check-file = Wynik programu w pliku tekstowym. Pomiń, aby go wkleić

## Asking for what a student's program printed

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

## The verdict on a program's moves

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
check-already-shared = Ta ocena została już przez Ciebie udostępniona.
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
check-goal-reached = Cel osiągnięto po **{ $moves ->
    [one] { $moves } ruchu
    [few] { $moves } ruchach
    [many] { $moves } ruchach
   *[other] { $moves } ruchu
  }**.
check-stated-puzzle = Sprawdzono od { $start } do { $goal }, tak jak podaje sama lista.
check-insist-on-last-peg = Jeśli zadanie wymaga ostatniego słupka, { $last }, dodaj `goal:{ $letter }`.
check-first-difference = Pierwsza różnica względem najkrótszej drogi na { $goal } jest w **wierszu { $line }**:
check-first-wasted = Pierwszy zmarnowany ruch jest w **wierszu { $line }**:
check-expected = Powinno być: krążek { $disk } z { $from } na { $to }.
check-better-move = Lepiej: krążek { $disk } z { $from } na { $to }.
check-next-move = Dalej: krążek { $disk } z { $from } na { $to }.
check-stops-early = Lista kończy się po **{ $moves ->
    [one] { $moves } dozwolonym ruchu
    [few] { $moves } dozwolonych ruchach
    [many] { $moves } dozwolonych ruchach
   *[other] { $moves } dozwolonym ruchu
  }**.
check-moves-to-go = Do celu jeszcze { $moves ->
    [one] { $moves } ruch
    [few] { $moves } ruchy
    [many] { $moves } ruchów
   *[other] { $moves } ruchu
  }.
check-breaks-rule = Ruch w **wierszu { $line }** łamie zasady:
check-other-disk-on-top = Na wierzchu { $peg } leży krążek { $top }, a nie { $stated }.
check-board-at-line = Przed wierszem { $line }: { $position }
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

## The likely bug in the student's program

check-likely-bug = **Prawdopodobny błąd:**
check-several-bugs = **Każdy z tych błędów** daje taki wynik:
check-bug-first-call-pegs = Pierwsze wywołanie ma słupki w złej kolejności. Powinno przenosić ze źródłowego na pomocniczy.
check-bug-second-call-pegs = Drugie wywołanie ma słupki w złej kolejności. Powinno przenosić z pomocniczego na docelowy.
check-bug-first-call-missing = Brakuje pierwszego wywołania. To ono odstawia mniejsze krążki.
check-bug-second-call-missing = Brakuje drugiego wywołania. To ono kładzie mniejsze krążki z powrotem na wierzchu.
check-bug-first-call-size = Pierwsze wywołanie dostaje `n` zamiast `n - 1`.
check-bug-second-call-size = Drugie wywołanie dostaje `n` zamiast `n - 1`.
check-bug-base-case-missing = Brakuje przypadku bazowego albo program nigdy do niego nie dochodzi.
check-bug-base-case-goes-on = Przypadek bazowy wypisuje ruch, ale nie kończy funkcji.
check-bug-base-case-early = Przypadek bazowy kończy o krążek za wcześnie, więc najmniejszy nigdy się nie rusza.
check-bug-base-case-late = Przypadek bazowy kończy o krążek za późno, więc rusza się krążek 0.
check-bug-printed-early = Ruch jest wypisywany przed pierwszym wywołaniem. Jego miejsce jest między wywołaniami.
check-bug-printed-late = Ruch jest wypisywany po drugim wywołaniu. Jego miejsce jest między wywołaniami.
check-bug-printed-pegs = Wypisywany ruch podaje złe słupki. Wypisuj źródłowy, a potem docelowy.
check-bug-outer-call-pegs = Tam, gdzie zaczynasz rekurencję, słupek docelowy jest zamieniony z pomocniczym.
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
   *[other] { $moves } dozwolonych ruchów
  }: sprawdź kolejność słupków w wywołaniu, które zaczyna rekurencję.

## Why a program's output cannot be read

check-at-line = W **wierszu { $line }**:
check-print-moves = Wypisuj każdy ruch jako słupek źródłowy i docelowy, np. `A -> C`.
check-cause-empty = Tekst jest pusty.
check-cause-not-text = To nie jest zwykły tekst. Podaj wynik programu zapisany w UTF-8.
check-cause-no-moves = Żaden wiersz nie podaje słupka źródłowego i docelowego.
check-cause-source-code = To kod źródłowy. Uruchom program i podaj to, co wypisze.
check-cause-drawing = To rysunek słupków, bez żadnych ruchów.
check-cause-states = To zawartość słupków, bez żadnych ruchów.
check-cause-stray-line = Tylko ten wiersz wygląda jak ruch, a cała reszta nie.
check-cause-board-jump = Wynik pokazuje zawartość słupków, ale tego układu nie da się uzyskać z poprzedniego jednym ruchem. Po każdym ruchu wypisuj wszystkie słupki, zawsze w tej samej kolejności.
check-cause-contents-as-names = W ruchach zamiast nazw dwóch słupków widać ich zawartość. Wypisuj nazwy słupków, np. A, B, C.
check-cause-objects-as-names = W ruchach nie da się odróżnić słupków po nazwie. Jeśli wypisujesz obiekt lub typ słupka, wypisuj zamiast tego nazwę, np. A, B, C.
check-cause-unknown-names = To wygląda na ruchy, ale bot nie zna takich nazw słupków. Nazwij je A, B, C lub 1, 2, 3.
check-cause-targets-only = Ruchy mówią, dokąd idzie krążek, ale nie podają słupka źródłowego.
check-cause-supports = Zamiast słupków ruchy podają krążki, na których leży dany krążek.
check-cause-goal-is-start = Na Twojej liście nie ma słupka 0, więc `goal:1` to słupek początkowy. Podaj `goal` jako literę albo pomiń tę opcję.
check-cause-other-puzzle = Ta lista podaje własny start i cel, inne niż w zadaniu. Pomiń `goal`, aby sprawdzić ją według nich.
check-cause-other-size = Ta lista podaje układ początkowy innego rozmiaru. Podaj `disks:{ $disks }` `pegs:{ $pegs }`.
check-cause-too-long = Rozwiązanie jest za długie do sprawdzenia. Wybierz mniej krążków.
check-cause-large-pegs = Słupki wyglądają na liczby większe od 9, więc nie wiadomo, który jest który. Nazwij je A, B, C lub 1, 2, 3 i poszukaj wartości wypisanej dwa razy albo bez spacji.
check-cause-broken-move = Ten wiersz wygląda jak ruch, ale nie podaje jednego słupka źródłowego i jednego docelowego.
check-cause-broken-disk = Ten wiersz wygląda jak ruch, ale w miejscu numeru krążka ma coś innego.
check-cause-cut-short = Tekst urywa się w środku ruchu.
check-cause-heading-or-move = Ten wiersz podaje dwa słupki, ale inaczej niż ruchy: może być nagłówkiem albo ruchem. Usuń go lub wypisuj tak jak pozostałe.
check-cause-ambiguous-columns = Te liczby są niejednoznaczne: mogą znaczyć „krążek, skąd, dokąd” albo „skąd, dokąd, krążek”. Wypisuj strzałkę między słupkami, np. `1 -> 3`.
check-cause-unknown-peg = „{ $name }” stoi w miejscu słupka, ale nie pasuje do nazw pozostałych słupków.
check-cause-ambiguous-pegs = Nazwy słupków { $names } są niejednoznaczne: pasują do różnych kolejności, a od tego zależy ocena. Nazwij słupki A, B, C lub 1, 2, 3.
check-cause-other-runs = Wynik zawiera kilka przebiegów i żaden nie pasuje do `disks`. Liczba krążków w nich to: { $sizes }.
