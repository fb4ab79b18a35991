### hanoi-bot in German. Model-written, and not reviewed by native speakers.
### Terms: disk Scheibe, peg Stab, move Zug, tower Turm, position Stellung, scramble Zufallsstellung, daily puzzle Tagesrätsel, race Rennen, streak Serie, slip Fehlzug, leaderboard Bestenliste, rated puzzle Puzzle, rating Rating, call Aufruf, base case Basisfall, live board Live-Brett. Address: du.

## Numbers and times

list-separator = {", "}
duration-separator = {" "}
duration-picoseconds = { $amount ->
    [one] { $amount } Pikosekunde
   *[other] { $amount } Pikosekunden
  }
duration-nanoseconds = { $amount ->
    [one] { $amount } Nanosekunde
   *[other] { $amount } Nanosekunden
  }
duration-microseconds = { $amount ->
    [one] { $amount } Mikrosekunde
   *[other] { $amount } Mikrosekunden
  }
duration-milliseconds = { $amount ->
    [one] { $amount } Millisekunde
   *[other] { $amount } Millisekunden
  }
duration-seconds = { $amount ->
    [one] { $amount } Sekunde
   *[other] { $amount } Sekunden
  }
duration-minutes = { $amount ->
    [one] { $amount } Minute
   *[other] { $amount } Minuten
  }
duration-hours = { $amount ->
    [one] { $amount } Stunde
   *[other] { $amount } Stunden
  }
duration-days = { $amount ->
    [one] { $amount } Tag
   *[other] { $amount } Tage
  }
duration-years = { $amount ->
    [one] { $amount } Jahr
   *[other] { $amount } Jahre
  }
duration-many-years = { $amount } Jahre
duration-power-years = { $amount } Jahre
universe-ages = { $amount ->
    [1] etwa das Alter des Universums
   *[other] { $amount }-mal das Alter des Universums
  }
universe-many-ages = { $amount } Mal das Alter des Universums
universe-power-ages = { $amount }-mal das Alter des Universums
stopwatch-seconds = { $seconds } s
stopwatch-minutes = { $minutes } min { $seconds } s
stopwatch-hours = { $hours } h { $minutes } min

## Phrases that many messages show

size = { $disks ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
  }, { $pegs ->
    [one] { $pegs } Stab
   *[other] { $pegs } Stäbe
  }{ $rules ->
    [cyclic] , zyklisch
    [adjacent] , benachbart
   *[classic] {""}
  }
move-count = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }
disk-move = Scheibe { $disk } { $from } → { $to }
nameless-player = Jemand
play-button = Spielen
daily-start-button = Tagesrätsel lösen

## The rules

rule-no-such-peg = Es gibt keinen Stab { $peg }.
rule-same-peg = Ein Zug, der auf Stab { $peg } beginnt, muss auf einem anderen Stab enden.
rule-empty-peg = Stab { $peg } ist leer.
rule-larger-on-smaller = Scheibe { $disk } ist größer als Nr. { $onto }.
rule-stacking = Eine größere Scheibe darf nie auf eine kleinere.
rule-cyclic = Zyklische Regeln: Erlaubt sind nur A → B, B → C und C → A.
rule-adjacent = Nachbarregeln: Eine Scheibe darf nur auf einen benachbarten Stab, nie direkt zwischen A und C wechseln.
rules-need-three-pegs = `rules:{ $rules }` gibt es nur mit drei Stäben. Lass `pegs` oder `rules` weg.

## The board in words, for screen readers and as the pictures' alt text

board-moved = Scheibe { $disk } auf { $to } gelegt.
board-peg-holds = { $peg } trägt { $disks }.
board-peg-empty = { $peg } ist leer.
board-lifted = Scheibe { $disk } ist von { $peg } abgehoben.
board-arrow = Ein Pfeil zeigt von { $from } nach { $to }.
board-goal = Das Ziel ist { $peg }.
board-home = { $count ->
    [one] Scheibe { $disks } liegt richtig.
   *[other] Die Scheiben { $disks } liegen richtig.
  }
board-all-home = Alle Scheiben liegen richtig.
board-goal-label = { $peg } Ziel
sentence-separator = {" "}

## When something goes wrong

error-apology = Entschuldige, beim Bot ist etwas schiefgelaufen. Falls es wieder passiert, gib diese ID an die Person weiter, die ihn betreibt: `{ $id }`.
error-database-down = Der Bot kommt gerade nicht an seine gespeicherten Spiele. Bitte versuch es gleich noch einmal.
error-dead-button = Der Bot kann diesen Button nicht lesen. Führe den Befehl erneut aus oder sieh dir `/hanoi help` an.
error-unknown-command = Der Bot kennt diesen Befehl nicht. Lade Discord neu und sieh dir `/hanoi help` an.
error-option-range = `{ $option }` muss eine Zahl von { $min } bis { $max } sein.
error-option-choices = `{ $option }` muss einer dieser Werte sein: { $choices }.
error-option-length = `{ $option }` muss ein Text mit höchstens { $length } Zeichen sein.
error-option-kind = `{ $option }` fehlt oder hat den falschen Typ.
error-cannot-attach = { $what ->
    [export] Der Export
    [replay] Das Replay
    [picture] Das Bild
    [animation] Die Animation
    [map] Die Karte
   *[download] Der Download
  } braucht eine Datei, aber dem Bot fehlt hier die Berechtigung **Dateien anhängen**. Das Moderationsteam kann sie erteilen.
answered-privately = Privat beantwortet.

## Commands and options that belong to no one subject

option-rules = Erlaubte Schritte: classic (Standard), cyclic (zyklisch) oder adjacent (benachbart)
command-hanoi = Die Türme von Hanoi: zählen, spielen, verstehen
option-any-pegs = Anzahl der Stäbe, 3 bis 8 (Standard: 3)
option-board-pegs = Anzahl der Stäbe, 3 oder 4 (Standard: 3)
option-game-disks = Anzahl der Scheiben, 3 bis 10 (Standard: 3)
option-lesson-disks = Anzahl der Scheiben, 1 bis 10 (Standard: 3)
option-pace = Züge pro Sekunde (Standard: 1)
option-privacy = Die Antwort nur dir anzeigen

## Slow lines and full queues

error-busy = Der Bot hat gerade zu viele Animationen und Listen in Arbeit. Bitte versuch es gleich noch einmal.
delivery-over-share = Der Bot arbeitet noch an deinen früheren Anfragen dieser Art. Bitte frag erneut, sobald die Antworten da sind.
delivery-not-in-time = Der Bot war zu beschäftigt, um das rechtzeitig zu erledigen. Bitte versuch es später noch einmal.
delivery-stopping = Der Bot fährt herunter oder startet neu und konnte das nicht abschließen. Bitte versuch es in einer Minute noch einmal.
delivery-not-sent = Die Antwort ließ sich nicht senden: Die Verbindung des Bots zu Discord ist zu langsam oder abgebrochen. Bitte versuch es noch einmal.
delivery-automod = AutoMod hat die Antwort auf diesem Server blockiert. Bitte das Moderationsteam, die Regeln zu prüfen, oder nutze den Befehl in einer DM mit dem Bot.
delivery-typed-title = Dein Text, zum Kopieren und erneuten Senden

## Descriptions of commands and options: lessons

command-count = Die wenigsten Züge, ihre Dauer und die beste Aufteilung
option-count-disks = Anzahl der Scheiben, 1 bis 1.000
command-explain = Lerne die Rekursion: Sieh dir den Plan an, geh ihn durch und probier es selbst
command-help = Regeln, Strategien, die Legende, Varianten und Befehle
command-moves = Blättere durch die Lösung, egal wie lang sie ist
option-moves-disks = Anzahl der Scheiben, 1 bis 200
option-moves-move = Bei diesem Zug öffnen, etwa 1.000 oder 2^63 oder 50 % oder Ende
command-solve = Der kürzeste Weg aus jeder Stellung
option-solve-position = Jeder Stab von unten nach oben, etwa A: 3 2; B: -; C: 1
option-solve-goal = Ein Stab oder eine Stellung (Standard: der letzte Stab)
command-watch = Sieh dir die Lösung als Animation an

## /hanoi count

count-title = Wenigste Züge: { $size }
count-best-known = Bester bekannter Wert. Für mehr als vier Stäbe ist keiner bewiesen.
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }, { $ages }
count-formula-split = Formel: `{ $count }` ist das Minimum von `{ $sum }` über alle k
count-no-split = Bei einer Scheibe gibt es nichts aufzuteilen.
count-split-one = Beste Aufteilung: **k = { $most }**.
count-split-two = Beste Aufteilung: **k = { $least } oder { $most }**.
count-split-range = Beste Aufteilung: **k = { $least } bis { $most }**.
count-first-move = Erster Zug: **{ $move }**
count-odd-even = Bei ungerader Scheibenzahl ist der erste Zug A → C, bei gerader A → B.
count-with-pegs = Mit { $pegs } Stäben
count-comparison = **{ $heading }:** { $moves }, { $duration }.
count-pace = Die Zeiten gelten für { $pace ->
    [one] { $pace } Zug
   *[other] { $pace } Züge
  } pro Sekunde.
count-to-b = Nach B statt nach C
count-with-classic-rules = Mit den klassischen Regeln
count-moves-limit = „Züge zeigen“ gibt es für bis zu { $most } Scheiben.
count-moves-button = Züge zeigen
count-why-button = Warum?

## The answer to Why? T(n), B(n), n and k are names in the formulas, and stay.

why-title = Warum so viele Züge: { $size }
why-rules-classic = Bring die kleineren Scheiben nach B, die größte nach C und die kleineren wieder darauf. Das ist zweimal ein kleinerer Turm plus ein Zug. Brauchen n Scheiben T(n) Züge, gilt also:
why-rules-cyclic = Sagen wir, n Scheiben brauchen T(n) Züge von A nach C und B(n) von A nach B. Bis C macht die größte Scheibe zwei Schritte, also wandert der kleinere Turm nach C, weiter nach A und wieder nach C. Bis B macht sie einen Schritt, während der kleinere Turm auf C wartet:
why-rules-adjacent = Sagen wir, n Scheiben brauchen T(n) Züge von A nach C und B(n) von A nach B. Bis C macht die größte Scheibe zwei Schritte, also wandert der kleinere Turm nach C, zurück nach A und wieder nach C. Bis B macht sie einen Schritt, während der kleinere Turm auf C wartet:
why-growth-classic = Eine Scheibe braucht 1 Zug, also ist T(n) gleich 2^n − 1. Jede weitere verdoppelt den Aufwand.
why-growth-cyclic = Keine Scheibe, kein Zug. Mit jeder weiteren wächst der Aufwand etwa um den Faktor 2,73.
why-growth-adjacent = Keine Scheibe, kein Zug: Also ist T(n) gleich 3^n − 1 und B(n) die Hälfte davon. Der Weg nach C durchläuft jede Stellung.
why-split = Parke die oberen k Scheiben auf einem Hilfsstab und nutze dafür alle { $pegs } Stäbe. Versetze die anderen mit den übrigen { $fewerPegs } Stäben. Leg dann die k wieder darauf. Die beste Aufteilung ist das k mit den wenigsten Zügen. Sagen wir, n Scheiben auf p Stäben brauchen T(p,n) Züge.
why-proved = Das ist der Frame-Stewart-Algorithmus. 2014 bewies Thierry Bousch, dass es mit vier Stäben nicht kürzer geht.
why-conjectured = Das ist der Frame-Stewart-Algorithmus. Ein kürzerer Weg ist nicht bekannt, aber für mehr als vier Stäbe fehlt der Beweis, dass es keinen gibt.
why-this-size = Mit n = { $disks }
why-splits-heading = Was andere Aufteilungen kosten
why-split-best = **k = { $k }: { $sum } = { $moves }** (am besten)
why-split-worse = k = { $k }: { $sum } = { $moves } ({ $extra } mehr)
why-splits-tie = Jedes k von { $least } bis { $most } ist gleich gut.
why-table-heading = Kleine Türme

## Pages of moves: /hanoi moves and /hanoi solve

list-title = Lösung: { $size }
list-title-best-known = Lösung: { $size } (kürzeste bekannte)
list-heading = Züge { $first }–{ $last } von { $total }
list-marked = Zug { $number } ist mit { $mark } markiert
list-sentence = Zug { $number }: Scheibe { $disk } von { $from } nach { $to }.
list-sentence-marked = Zug { $number }, der gesuchte: Scheibe { $disk } von { $from } nach { $to }.
list-download-limit = Über { $most } Züge: zu lang zum Herunterladen.
list-download-button = Herunterladen
list-file-title = Türme von Hanoi: { $size }, { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }
pager-first = Start
pager-previous = Zurück
pager-next = Weiter
pager-last = Ende
pager-jump = Gehe zu
jump-title = Zu einem Zug springen
jump-label = Zug
jump-words-first = Anfang, erster, erste, erstes, ersten, Start, Beginn
jump-words-last = Ende, letzter, letzte, letztes, letzten, Schluss
jump-words-move = Zug, Schritt
jump-half = 50 %
jump-description = Eine Zahl, eine Potenz, eine Prozentangabe oder „{ $last }“.
jump-placeholder = { $number } oder { $power } oder { $percentage } oder { $last }
jump-no-such-move = „{ $typed }“ ist kein Zug dieser Lösung. Möglich sind eine Zahl von 1 bis { $total }, eine Potenz wie `{ $power }`, eine Prozentangabe wie `{ $percentage }` oder `{ $last }`.

## /hanoi solve

solve-start = Start: { $position }
solve-goal = Ziel: { $position }
solve-fewest = Minimum: { $moves }
solve-already = Diese Stellung ist schon das Ziel.
solve-contested = Das siehst nur du, denn andere treten mit dieser Stellung noch gegeneinander an.
solve-open-button = Lösung
solve-play-button = Ab hier spielen
position-unusable = **Die Angabe für `position` ist ungültig.** { $cause }
position-goal-unusable = **Die Angabe für `goal` ist ungültig.** { $cause }
position-how = Gib jeden Stab von unten nach oben an, etwa `A: 3 2; B: -; C: 1`.
position-goal-how = Das Ziel kann auch einfach ein Stab sein, etwa `B`, `2` oder `middle`.
position-no-disks = Sie nennt keine Scheibe.
position-unexpected = „{ $text }“ ist hier weder Stab noch Scheibe noch Trennzeichen.
position-pegs-unclear = Sie lässt nicht erkennen, welche Scheiben auf welchem von drei oder vier Stäben liegen.
position-too-many-pegs = Lösen lassen sich Stellungen mit drei oder vier Stäben, A bis D.
position-repeated-peg = Sie nennt Stab { $peg } zweimal.
position-no-such-disk = Es gibt keine Scheibe { $text } (auf Stab { $peg }): Die Scheiben sind von 1 bis höchstens { $most } nummeriert.
position-disk-twice-on-peg = Scheibe { $disk } liegt zweimal auf Stab { $peg }.
position-disk-on-two-pegs = Scheibe { $disk } kommt zweimal vor: auf Stab { $peg } und auf Stab { $otherPeg }.
position-missing-disk = Scheibe { $disk } fehlt, obwohl Scheibe { $largest } auf Stab { $peg } liegt.
position-larger-on-smaller = Auf Stab { $peg } liegt Scheibe { $disk } auf der kleineren Scheibe { $onto }.
position-too-many-disks = Sie enthält { $disks } Scheiben, mit { $pegs } Stäben sind aber höchstens { $most } möglich.
position-extra-disk = Sie nennt Scheibe { $disk } auf Stab { $peg }, aber in der Startstellung gibt es diese Scheibe nicht.
position-absent-disk = Es fehlt Scheibe { $disk }, die in der Startstellung auf Stab { $peg } liegt.
position-large-goal-not-tower = Bei vier Stäben und mehr als { $most } Scheiben muss das Ziel ein Turm sein: alle Scheiben auf einem Stab.
position-variant-goal-not-tower = Mit `rules:{ $rules }` muss das Ziel ein Turm sein: alle Scheiben auf einem Stab.
position-goal-no-such-peg = „{ $name }“ ist kein Stab dieser Stellung. Ihre Stäbe heißen A bis { $lastLetter } oder { $firstNumber } bis { $lastNumber }.
position-needs-three-pegs = Sie enthält einen vierten Stab, aber `rules:{ $rules }` gibt es nur mit drei Stäben.

## /hanoi explain

explain-title = Die Rekursion: { $size }
explain-plan-heading = Der Plan für { $count ->
    [one] { $count } Scheibe
   *[other] { $count } Scheiben
  } von { $from } nach { $to }
explain-plan-aside = Parke { $count ->
    [1] Scheibe { $largest }
   *[other] die Scheiben { $smallest }–{ $largest }
  } auf { $to }.
explain-plan-larger = Bring { $count ->
    [1] Scheibe { $largest }
   *[other] die Scheiben { $smallest }–{ $largest }
  } nach { $to }.
explain-plan-back = Leg { $count ->
    [1] Scheibe { $largest }
   *[other] die Scheiben { $smallest }–{ $largest }
  } wieder darauf.
explain-idea-classic = Schritt 1 und 3 sind dasselbe Problem mit einer Scheibe weniger, also löst sie derselbe Plan. Das ist **Rekursion**. Sie endet beim **Basisfall**: Eine einzelne Scheibe wird einfach umgelegt. Als Funktion:
explain-idea-one-disk = Eine einzelne Scheibe wird einfach umgelegt: Das ist der **Basisfall**. Bei mehr Scheiben ruft die Funktion sich selbst auf.
explain-idea-four-pegs = Schritt 1 und 3 sind dasselbe Problem mit `k` Scheiben, also ruft die Funktion sich selbst auf, bis zum **Basisfall** mit einer Scheibe. Schritt 2 hat nur drei freie Stäbe und ruft das übliche `hanoi` auf. `split` wählt das beste `k` und die Hilfsstäbe.
explain-idea-adjacent = Jede Scheibe muss auf B halten, also braucht die größte zwei Schritte. Für die kleineren ruft die Funktion sich selbst auf. Sie endet beim **Basisfall**: keine Scheibe.
explain-idea-cyclic = Scheiben ziehen nur A → B → C → A. `far` bringt einen Turm zwei Stäbe weiter, `near` einen. Für die kleineren Scheiben rufen sie einander auf, bis zum **Basisfall**: keine Scheibe.
explain-start-button = Zug um Zug
explain-plan-button = Plan
explain-heading = Zug { $number } von { $total }: { $move }
explain-single-disk = Eine einzelne Scheibe braucht keine Rekursion: Sie geht direkt ans Ziel.
explain-steps-aside = { $count ->
    [1] Damit Scheibe { $largest } nach { $peg } kann, weicht Scheibe { $disk } auf { $to } aus.
   *[other] Damit die Scheiben { $smallest }–{ $largest } nach { $peg } können, weicht Scheibe { $disk } auf { $to } aus.
  }
explain-crosses = { $count ->
    [1] Scheibe { $largest } ist auf { $peg } geparkt, also kann Scheibe { $disk } nach { $to }.
   *[other] Die Scheiben { $smallest }–{ $largest } sind auf { $peg } geparkt, also kann Scheibe { $disk } nach { $to }.
  }
explain-goes-back = { $count ->
    [1] Scheibe { $largest } liegt nun auf { $peg }, also kommt Scheibe { $disk } wieder darauf.
   *[other] Die Scheiben { $smallest }–{ $largest } liegen nun auf { $peg }, also kommt Scheibe { $disk } wieder darauf.
  }
explain-first-step = Scheibe { $disk } darf nicht direkt von { $from } nach { $goal } und macht auf { $to } halt.
explain-second-step = Auf dem Weg von { $start } nach { $to } macht Scheibe { $disk } ihren zweiten Schritt.
explain-binary = { $number } ist binär `{ $binary }`. Die letzte 1 steht an Stelle { $disk } von rechts, also zieht Scheibe { $disk }.
explain-binary-button = Binär
explain-hide-binary-button = Binär aus
explain-state-waits = wartet
explain-state-resumes = weiter
explain-state-returned = beendet
explain-state-called = beginnt
explain-state-base-case = Basisfall
explain-returned = Jetzt kehren alle Aufrufe zurück.
explain-skip-button = Teilturm überspringen
explain-map-button = Karte
explain-board-button = Brett
explain-too-tall = Mit `rules:{ $rules }` erklärt `explain` bis zu { $most } Scheiben. `/hanoi moves` zeigt die Lösung auch für höhere Türme.
explain-heading-words = Das war Zug { $number } von { $total }.
explain-trace-words = Die Aufrufe bis hierher, von außen nach innen:
explain-state-words-waits = Dieser Aufruf wartet.
explain-state-words-resumes = Dieser Aufruf läuft weiter.
explain-state-words-returned = Dieser Aufruf ist beendet.
explain-state-words-called = Dieser Aufruf hat gerade begonnen.
explain-state-words-base-case = Das ist der Basisfall.
explain-empty-call-words = Ein Aufruf ohne Scheiben ist der Basisfall und kehrt sofort zurück.
explain-line-words = Wir sind bei Schritt { $step } der Funktion.
explain-function-classic =
    So kommen n Scheiben ans Ziel:
    1. Ist n gleich 1, bewege diese Scheibe und kehre zurück. Das ist der Basisfall.
    2. Ruf diese Funktion auf, um n minus 1 Scheiben auf den Hilfsstab zu bringen.
    3. Leg die größte Scheibe aufs Ziel.
    4. Ruf diese Funktion auf, um die kleineren Scheiben ans Ziel zu bringen.
explain-function-four-pegs =
    So kommen n Scheiben mit vier Stäben ans Ziel:
    1. Ist n gleich 1, bewege diese Scheibe und kehre zurück. Das ist der Basisfall.
    2. Wähle die beste Anzahl k von Scheiben zum Parken.
    3. Ruf diese Funktion auf, um k Scheiben auf einem Hilfsstab zu parken.
    4. Ruf die Funktion für drei Stäbe auf, um die übrigen ans Ziel zu bringen.
    5. Ruf diese Funktion auf, um die geparkten Scheiben ans Ziel zu bringen.
explain-function-adjacent =
    So kommen n Scheiben von einem Ende zum anderen:
    1. Ist n gleich 0, kehre zurück. Das ist der Basisfall.
    2. Ruf diese Funktion auf, um n minus 1 Scheiben ans Ziel zu bringen.
    3. Leg die größte Scheibe auf den mittleren Stab.
    4. Ruf diese Funktion auf, um die kleineren zum Start zurückzubringen.
    5. Leg die größte Scheibe aufs Ziel.
    6. Ruf diese Funktion auf, um die kleineren ans Ziel zu bringen.
explain-function-cyclic-far =
    Die Funktion far bringt n Scheiben zwei Stäbe weiter:
    1. Ist n gleich 0, kehre zurück. Das ist der Basisfall.
    2. Ruf far auf, um n minus 1 Scheiben ans Ziel zu bringen.
    3. Leg die größte Scheibe auf den Hilfsstab.
    4. Ruf near auf, um die kleineren weiter zum Start zu bringen.
    5. Leg die größte Scheibe aufs Ziel.
    6. Ruf far auf, um die kleineren ans Ziel zu bringen.
explain-function-cyclic-near =
    Die Funktion near bringt n Scheiben einen Stab weiter:
    1. Ist n gleich 0, kehre zurück. Das ist der Basisfall.
    2. Ruf far auf, um n minus 1 Scheiben auf den Hilfsstab zu bringen.
    3. Leg die größte Scheibe aufs Ziel.
    4. Ruf far auf, um die kleineren ans Ziel zu bringen.
words-how-to-get-pictures = Für Bilder statt Worte führe einmal `/hanoi play board:picture` aus.
explain-call-words = { $count ->
    [1] Bring Scheibe { $largest } von { $from } nach { $to }, über { $spares }.
   *[other] Bring die Scheiben { $smallest } bis { $largest } von { $from } nach { $to }, über { $spares }.
  }

## Your turn: the student plays the function, and chooses each of its steps.

quiz-button = Jetzt du
quiz-title = Jetzt du: { $size }
quiz-intro = Du bist die Funktion. Du darfst eine Scheibe bewegen oder einen kleineren Stapel einem weiteren Aufruf überlassen.
quiz-what-first = { $count ->
    [1] { $count } Scheibe soll
   *[other] { $count } Scheiben sollen
  } von { $from } nach { $to }. Was kommt zuerst?
quiz-what-next = { $count ->
    [1] { $count } Scheibe soll
   *[other] { $count } Scheiben sollen
  } von { $from } nach { $to }. Was kommt jetzt?
quiz-answer = { $count ->
    [1] Scheibe { $largest }
   *[other] Scheiben { $smallest }–{ $largest }
  } auf { $to }
quiz-wrong = { $count ->
    [1] Scheibe { $largest }
   *[other] Scheiben { $smallest }–{ $largest }
  } auf { $to }? Nicht ganz.
quiz-mistake-covered = { $count ->
    [1] Scheibe { $largest } kann
   *[other] Die Scheiben { $smallest }–{ $largest } können
  } nicht von { $from } weg: Eine kleinere liegt darauf.
quiz-mistake-forbidden = Diese Regeln erlauben keinen Zug direkt von { $from } nach { $to }.
quiz-mistake-onto-smaller = Scheibe { $smallest } käme auf eine kleinere.
quiz-mistake-buries = Scheibe { $smallest } muss von { $from } nach { $to } und ist jetzt verdeckt.
quiz-mistake-blocks = Scheibe { $smallest } muss von { $from } nach { $to }, und jetzt ist eine kleinere im Weg.
quiz-mistake-wrong-peg = Das ist erlaubt, aber { $count ->
    [1] Scheibe { $largest } muss
   *[other] die Scheiben { $smallest }–{ $largest } müssen
  } am Ende auf { $to } liegen, nicht auf { $from }.
quiz-call-goes-anywhere = Ein Aufruf darf mehrere Züge machen, kann die kleineren Scheiben also auf jeden Stab bringen.
quiz-try-again-button = Neuer Versuch
quiz-right-move = ✅ Richtig. Scheibe { $disk } geht direkt nach { $to }.
quiz-right-base-case = ✅ Richtig. Eine Scheibe ist der **Basisfall**: Scheibe { $disk } zieht einfach nach { $to }.
quiz-right-call = ✅ Richtig. Das ist dasselbe Problem mit { $count ->
    [1] { $count } Scheibe
   *[other] { $count } Scheiben
  }, das übernimmt also ein weiterer Aufruf.
quiz-step-in-or-trust = Einsteigen und den Aufruf selbst ausführen, oder ihm vertrauen?
quiz-step-in-button = Einsteigen
quiz-trust-button = Vertrauen
quiz-stepped-in = Jetzt bist du dieser Aufruf. Sein Aufrufer wartet, bis du zurückkehrst.
quiz-trusted = Der Aufruf ist erledigt: { $count ->
    [1] Scheibe { $largest } liegt
   *[other] Die Scheiben { $smallest }–{ $largest } liegen
  } auf { $to }.
quiz-returned = { $calls ->
    [1] Dein Aufruf kehrt zurück, und du bist wieder sein Aufrufer.
   *[other] Damit enden { $calls } Aufrufe. Du bist zurück in dem, der gewartet hat.
  }
quiz-count-intro = Der Turm steht am Ziel, zähl nun die Züge. { $count } steht für die des ersten Aufrufs.
quiz-tally-words = { $count ->
    [1] Scheibe { $largest }
   *[other] Scheiben { $smallest }–{ $largest }
  } von { $from } nach { $to }: { $cost }.
quiz-count-question = Welche Summe ergibt { $count }, also alle Züge?
quiz-count-wrong = Das ergibt { $sum }, nicht die Gesamtzahl. Zähl jeden Schritt einmal.
quiz-count-right = ✅ Richtig: **{ $sum }**. So eine Summe gilt für jede Scheibenzahl. Sie heißt **Rekursionsgleichung**:
quiz-count-from-one = Sie beginnt beim Basisfall: Eine Scheibe braucht 1 Zug.
quiz-count-from-none = Sie beginnt beim Basisfall: keine Scheibe, kein Zug.
quiz-end-function = Diesen Code hast du gespielt:
quiz-end-check = Schreib ihn nun in einer beliebigen Programmiersprache und gib jeden Zug für n = { $disks } aus. Füge die Ausgabe unter **Prüfen** ein oder nutze `/hanoi check`.
quiz-check-button = Prüfen

## /hanoi watch, and the replay of a game

watch-title = Animation: { $size }
watch-pace = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }, mit { $pace ->
    [one] { $pace } Zug
   *[other] { $pace } Zügen
  } pro Sekunde.
watch-nearest-pace = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }, mit { $pace ->
    [one] { $pace } Zug
   *[other] { $pace } Zügen
  } pro Sekunde. Näher kommt ein GIF nicht an dein Tempo.
watch-play-button = Selbst spielen
watch-too-long = Zu lang zum Ansehen: Die Lösung ({ $size }) hat { $moves } Züge, das Limit ist { $mostMoves }. Wähle höchstens { $mostDisks } Scheiben oder `pegs:4`.
watch-variant-too-long = Zu lang zum Ansehen: Die Lösung ({ $size }) hat { $moves } Züge, das Limit ist { $mostMoves }. Wähle höchstens { $mostDisks } Scheiben.
watch-alt = Eine Animation mit { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
  }.
watch-start = Am Anfang: { $pegs }
watch-end = Am Ende: { $pegs }
watch-words-heading = { $moves ->
    [one] { $moves } Zug, als Scheibe und ihr Zielstab:
   *[other] { $moves } Züge, jeweils als Scheibe und ihr Zielstab:
  }
watch-words-move = { $disk } auf { $to }.
watch-words-untold = { $moves ->
    [one] Es folgt noch { $moves } Zug.
   *[other] Es folgen noch { $moves } Züge.
  }
watch-replay = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }, wie gespielt.
watch-replay-hurried = { $moves } Züge, wie gespielt, mehrere pro Bild.

## /hanoi help

help-title = Türme von Hanoi
help-rules-heading = Regeln
help-rules =
    Bring den Turm von Stab A auf den letzten Stab.
    - Bewege immer nur die oberste Scheibe eines Stabs.
    - Leg nie eine größere Scheibe auf eine kleinere.
help-stars-heading = Sterne
help-stars =
    ⭐⭐⭐ die wenigsten Züge
    ⭐⭐ bis zu 1,5-mal so viele
    ⭐ jeder andere Sieg
help-recursive-heading = Die rekursive Strategie
help-recursive =
    1. Bring die kleineren Scheiben auf den Hilfsstab.
    2. Leg die größte Scheibe aufs Ziel.
    3. Bring die kleineren wieder darauf.

    Schritt 1 und 3 folgen demselben Plan. Mit drei Stäben geht es nicht kürzer.
help-alternating-heading = Die alternierende Strategie
help-alternating =
    Wiederhole bei drei Stäben diese zwei Züge:
    1. Zieh Scheibe 1, die kleinste, im Kreis einen Stab weiter.
    2. Mach den einzigen erlaubten Zug mit einer anderen Scheibe.

    Die Richtung hängt von der Scheibenzahl ab:
    Ungerade: A → C → B → A
    Gerade: A → B → C → A
help-four-pegs-heading = Vier Stäbe
help-four-pegs = Parke ein paar kleine Scheiben auf einem Hilfsstab. Versetze den Rest mit den anderen drei Stäben und hol dann die kleinen nach. Zehn Scheiben brauchen 49 Züge statt 1.023.
help-any-goal-heading = Jedes Ziel erreichen
help-any-goal = Such die größte Scheibe, die nicht auf ihrem Zielstab liegt. Räum ihr den Weg frei, zieh sie und nimm dir die nächstkleinere vor. Was im Weg liegt, kommt möglichst auf den eigenen Zielstab, sonst dorthin, wo es nicht stört.
help-example-heading = Ein Beispiel
help-example-home-first = So wird B frei für Scheibe 1, und 3 liegt richtig.
help-example-uncover = So wird Scheibe 4 frei, und 1 liegt richtig.
help-example-clear = So wird C frei für Scheibe 4.
help-example-largest = Die größte Scheibe liegt richtig.
help-example-last = A ist jetzt frei, also kommt 2 an ihren Platz.
help-example-move = **{ $move }**. { $reason }
help-legend = Édouard Lucas veröffentlichte das Rätsel 1883, zusammen mit einer Geschichte von Priestern, die 64 goldene Scheiben versetzen. Sind sie fertig, geht die Welt unter. Bei einem Zug pro Sekunde dauert das 584,5 Milliarden Jahre.
help-variants = Die Option `rules` verbietet manche Schritte zwischen drei Stäben. Spiele haben bis zu { $most } Scheiben, und jede Variante hat eigene Bestenlisten.
help-cyclic-heading = Zyklisch
help-cyclic = Erlaubt sind nur A → B, B → C und C → A. Drei Scheiben brauchen 21 Züge statt 7.
help-adjacent-heading = Benachbart
help-adjacent = Eine Scheibe darf nur auf einen benachbarten Stab, nie direkt zwischen A und C wechseln. Drei Scheiben brauchen 26 Züge und durchlaufen jede Stellung.
help-members-heading = Für alle
help-moderators-heading = Für die Moderation
help-menu = Strategien, Varianten und mehr …
help-topic-basics = Regeln und Sterne
help-topic-strategies = Strategien
help-topic-goals = Vier Stäbe und jedes Ziel
help-topic-legend = Die Legende
help-topic-variants = Varianten
help-topic-commands = Befehle
help-try-heading = Probier es aus
help-try-play = Spiele mit vier Scheiben
help-try-race = Tritt gegen andere an
help-try-count = Wie lange die Priester der Legende brauchen
help-try-solve = Der kürzeste Weg aus dieser Stellung
help-try-words = Spiele mit einem Screenreader
help-try-explain = Lerne die Rekursion
help-try-watch = Sieh zu, wie Scheibe 1 im Kreis wandert
help-try-moves = Der Moment, in dem die größte Scheibe zieht
help-try-cyclic = Spiele nur in eine Richtung
help-try-adjacent = Geh die Züge durch und drück dann „Karte“
help-try-puzzle = Übe auf deinem Niveau
help-try-explain-four-pegs = Der Plan für vier Stäbe
help-try-four-pegs = Der Turm der Legende an einem Nachmittag
help-try-month = Die Tagesrätsel-Punkte dieses Monats
help-try-yesterday = Rette deine Serie mit dem Rätsel von gestern
help-command = `{ $command }` – { $description }

## The map: a picture of every position on three pegs, as a Sierpiński triangle

map-legend-points = Jeder Punkt ist eine Stellung, jede Linie ein Zug.
map-legend-start = ● Start
map-legend-goal = ⚑ Ziel
map-legend-shortest = breites goldenes Band: kürzester Weg
map-legend-taken = dünne blaue Linie: gespielter Weg
map-legend-so-far = dünne blaue Linie: bisheriger Weg
map-legend-slip = ✕ erster Fehlzug
map-legend-here = ◆ hier sind wir
map-legend-end = ◆ letzte Stellung
map-positions = Die Karte verbindet { $positions ->
    [one] { $positions } Stellung
   *[other] alle { $positions } Stellungen
  } zu einem Sierpiński-Dreieck mit einem vollen Turm an jeder Ecke.
map-shortest-from-corner = Der kürzeste Weg vom Turm auf { $from } zum Turm auf { $to } braucht { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }.
map-shortest-from-inside = Der kürzeste Weg vom Start zum Turm auf { $to } braucht { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }.
map-shortest-to-inside = Der kürzeste Weg vom Start zum Ziel braucht { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }.
map-arrived = Der gespielte Weg erreicht das Ziel in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
  }.
map-slip = Der erste Fehlzug ist Zug { $move }.
map-stopped = Der gespielte Weg endet nach { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
  }, bis zum Ziel { $left ->
    [one] fehlt
   *[other] fehlen
  } noch { $left }.
map-here = { $moves ->
    [0] Wir stehen am Start
    [one] Wir haben { $moves } Zug gemacht
   *[other] Wir haben { $moves } Züge gemacht
  }, bis zum Ziel { $left ->
    [one] fehlt noch { $left } Zug
   *[other] fehlen noch { $left } Züge
  }.

## Descriptions of commands and options: games

command-daily = Ein Versuch beim heutigen Tagesrätsel. Die Zeit läuft sofort
command-puzzle = Löse Puzzles auf deinem Niveau und steigere dein Rating
command-play = Spiele mit Buttons um Sterne und einen Platz auf der Bestenliste
option-play-start = Ein voller Turm (Standard) oder eine Zufallsstellung
option-play-players = Wer ziehen darf: du (Standard) oder alle im Kanal
command-resume = Setze ein offenes Spiel fort und sieh, welche du sonst noch hast
option-resume-board = Das Brett als Bild, als Text oder in Worten für Screenreader (Standard: wie zuvor)
option-daily-day = Das Rätsel von heute (Standard) oder von gestern, um es zu beenden oder deine Serie zu retten
option-resume-private = Das Brett nur dir anzeigen (Standard: wie zu Beginn)
option-controls = Ein Klick pro Zug oder abheben und ablegen (Standard: deine letzte Wahl)
option-board = Bild, Text oder Worte für Screenreader (Standard: deine letzte Wahl)

## A game's board

game-title = { $puzzle ->
    [daily] Tagesrätsel { $date }
    [race] Rennen: { $size }
    [puzzle] Puzzle: { $size }
    [scramble] Zufallsstellung: { $size }
   *[tower] Türme von Hanoi: { $size }
  }
game-score = **Züge: { $moves }** · Minimum: { $fewest }
game-score-practice = **Züge: { $moves }** · Minimum: { $fewest } · Übung
game-played-by = Gespielt von { $names }
game-stars = { $stars } von 3 Sternen
game-counts-until = Zählt bis { $when }
game-counts-late = Verspätet begonnen, zählt daher nur für deine Serie, bis { $when }
status-co-op = Koop: Alle dürfen ziehen.
status-last-mover = Koop. Zuletzt: { $name }
status-goal = Bring alle Scheiben auf Stab { $peg }.
status-any-goal = Ordne die Scheiben wie im Ziel.
status-goal-in = Erreiche das Ziel in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
  }.
status-right = Richtig! Noch { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }.
status-one-slip = Ein Fehlzug, und es ist vorbei.
status-counted = Ein Versuch. Die Zeit läuft.
status-one-click = Kleine Scheiben kommen auf große.
status-pick-and-place = Wähle einen Stab zum Abheben.
status-cyclic = Nur A → B, B → C und C → A.
status-adjacent = Nur zum Nachbarstab: A ⇄ B ⇄ C.
status-forbidden-cyclic = **Zyklische Regeln verbieten das.**
status-forbidden-adjacent = **Die Nachbarregeln verbieten das.**
status-wrong-peg = **Falscher Stab: Turm steht auf { $peg }.**
status-holding = **Du hältst Scheibe { $disk } von { $peg }.**
status-put-down = Wähle einen Stab zum Ablegen.
status-not-on-smaller = Sie darf auf keine kleinere.
status-try-another = Versuch einen anderen Stab.
status-hint = 💡 **Tipp: { $move }**
status-to-go = Noch { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }
status-confirm = **Sicher? Drück erneut „{ $button }“.**
status-confirm-help = Mit Hilfe gibt es keine Wertung.
status-confirm-restart = Deine Züge gehen verloren.
status-confirm-give-up = Das beendet das Spiel endgültig.
status-confirm-rated = Das zählt als nicht gelöst.
status-confirm-attempt = Dein einziger Versuch verfällt.

## With board:words, for a screen reader: short sentences that say what just happened.

words-hint = Tipp: Lege Scheibe { $disk } von { $from } auf { $to }.
words-to-go = Noch { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }.
words-illegal = Nichts wurde bewegt.
words-undone = Zurückgenommen: Scheibe { $disk } liegt wieder auf { $peg }.
words-put-back = Scheibe { $disk } auf { $peg } zurückgelegt.
words-restarted = Neu gestartet.

## The buttons under a board

control-undo = Rückg.
control-hint = Tipp
control-restart = Erneut
control-give-up = Aufgeben
control-text = Text
control-picture = Bild
control-words = Worte
control-pick-and-place = 2 Klicks
control-one-click = 1 Klick
control-open-board = Brett öffnen
link-how = Zieh die Scheiben im Browser. Der Link ist nur für dich und gilt einmal, { $minutes } Minuten lang.
link-turned-off = Das Live-Brett ist abgeschaltet. Die Buttons funktionieren weiter.

## A game that is over

finish-solved = **Gelöst!** { $stars }
finish-two-stars = ⭐⭐ bis { $moves } Züge
finish-given-up = **Aufgegeben.**
finish-time = Zeit: { $time }
finish-credit = { $name } ({ $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  })
game-played-by-many = Gespielt von { $names } und { $others ->
    [one] { $others } weiteren Person
   *[other] { $others } weiteren
  }
finish-personal-best = 🏅 Neue persönliche Bestleistung!
finish-rank = { $place ->
    [chat] 🏆 Platz { $rank } in diesem Chat, Platz { $weekRank } diese Woche
   *[server] 🏆 Platz { $rank } auf diesem Server, Platz { $weekRank } diese Woche
  }
finish-same-rank = { $place ->
    [chat] 🏆 Weiterhin Platz { $rank } in diesem Chat, Platz { $weekRank } diese Woche
   *[server] 🏆 Weiterhin Platz { $rank } auf diesem Server, Platz { $weekRank } diese Woche
  }
finish-daily-rank = { $place ->
    [chat] 🏆 Platz { $rank } in diesem Chat
   *[server] 🏆 Platz { $rank } auf diesem Server
  }
finish-points = 🎯 { $points ->
    [one] +{ $points } Punkt
   *[other] +{ $points } Punkte
  }
finish-month-points = 🎯 { $points ->
    [one] +{ $points } Punkt
   *[other] +{ $points } Punkte
  } · { $total } in diesem Monat
finish-streak = 🔥 Serie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  }
finish-unranked-practice = Übungsspiele werden nicht gewertet.
finish-unranked-co-op = Koop-Spiele werden nicht gewertet.
finish-unranked-scramble = Zufallsstellungen werden nicht gewertet, denn keine gleicht der anderen.
finish-unranked-late = Erst begonnen, als sein Tag hier vorbei war, daher ohne Wertung und ohne Punkte.
finish-unranked-dm = Spiele in dieser DM werden nicht gewertet. Spiel dafür auf einem Server oder in einer Gruppe.
finish-unranked-daily-dm = In dieser DM gibt es keine Wertung. Nutze `/hanoi daily` auf einem Server oder in einer Gruppe, um dein Ergebnis dort einzutragen.
finish-unranked-moderated = Hier nicht gewertet: Das Moderationsteam hat dich aus den Bestenlisten entfernt oder sie zurückgesetzt.
finish-yesterday = Das Rätsel von gestern zählt noch für deine Serie.
finish-next-daily = Nächstes Tagesrätsel { $when }.
finish-again-button = Nochmal spielen
finish-more-button = Eine Scheibe mehr
finish-review-button = Analyse
finish-share-button = Teilen
finish-leaderboard-button = Bestenliste
daily-difficulty = Schwierigkeit: { $level } von { $most }
daily-today-button = Rätsel von heute
daily-yesterday-button = Rätsel von gestern
daily-resume-button = Rätsel fortsetzen

## /hanoi puzzle

puzzle-solved = **Gelöst!**
puzzle-missed = **Daneben: { $move } führt nicht näher ans Ziel.**
puzzle-rating = **Rating: { $rating }** ({ $change })
puzzle-unrated = unverändert
puzzle-own-rating = Rating des Puzzles: { $rating }
puzzle-shared = **{ $name }** fragt: Schaffst du es in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
  } ans Ziel?
puzzle-next-button = Nächstes Puzzle
puzzle-again-button = Neuer Versuch
puzzle-try-button = Ausprobieren
puzzle-warm-up-button = Aufwärmen
puzzle-resume-button = Zurück zum Puzzle

## The review of a game

review-title = { $puzzle ->
    [daily] Analyse: Tagesrätsel { $date }
   *[other] Analyse: { $size }
  }
review-replay-title = { $puzzle ->
    [daily] Replay: Tagesrätsel { $date }
   *[other] Replay: { $size }
  }
review-no-moves = Es wurde kein Zug gemacht, also gibt es nichts zu analysieren.
review-flawless = Kein Fehlzug in { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
  }.
review-slips = { $slips ->
    [1] Ein Fehlzug, in Zug { $number }. Er kostete
   *[other] { $slips } Fehlzüge, der erste in Zug { $number }. Sie kosteten
  } { $cost ->
    [one] { $cost } Zug
   *[other] { $cost } Züge
  }.
review-slip = **Fehlzug { $index } von { $slips }: Zug { $number }, { $move }**
review-better = Besser: **{ $move }**
review-move-in-words = Scheibe { $disk } von { $from } nach { $to }
review-before-slip = Das war die Stellung vor dem Fehlzug.
review-previous-button = Zurück
review-next-button = Weiter
review-replay-button = Replay
review-map-button = Karte
review-retry-button = Ab hier üben

## The coach: one sentence without Markdown

coach-home = Scheibe { $disk } kommt an ihren Platz auf { $peg } und muss nie wieder ziehen.
coach-uncovers = Scheibe { $other } zieht { $moves ->
    [2] danach
   *[other] in { $moves } Zügen
  } nach { $to }, also muss Scheibe { $disk } von ihr herunter und { $to } frei lassen.
coach-clears = Scheibe { $other } zieht { $moves ->
    [2] danach
   *[other] in { $moves } Zügen
  } nach { $to }, also muss Scheibe { $disk } von { $to } weg, ohne Scheibe { $other } zu verdecken.
coach-no-direct-step = Scheibe { $disk } soll nach { $to }, und die Regeln erlauben das nur über { $via }.
coach-steps-aside = Scheibe { $other } zieht { $moves ->
    [2] danach
   *[other] in { $moves } Zügen
  } nach { $to }, also muss Scheibe { $disk } vorher weg, sonst sitzt sie darunter fest.
coach-was-home = Scheibe { $disk } lag auf { $peg } schon richtig und musste nicht mehr ziehen.
coach-missed-home = Scheibe { $disk } hätte an ihren Platz auf { $peg } ziehen und dort bleiben können.
coach-covers = Damit liegt Scheibe { $disk } auf Scheibe { $other }, die { $moves ->
    [1] sofort
   *[other] in { $moves } Zügen
  } nach { $to } hätte ziehen können.
coach-blocks = Damit versperrt Scheibe { $disk } den Stab { $to }, auf den Scheibe { $other } { $moves ->
    [1] sofort
   *[other] in { $moves } Zügen
  } hätte ziehen können.
coach-detour = { $moves ->
    [1] Scheibe { $disk } hätte direkt nach { $to } ziehen können.
   *[other] Scheibe { $disk } hätte warten und in { $moves } Zügen direkt nach { $to } ziehen können.
  }

## The card that Share posts

share-solved = **{ $name }** hat es gelöst { $stars }
share-solved-co-op = **{ $name }** hat es im Koop gelöst { $stars }
share-legend = { $good } gut (blau), { $wasted } verschenkt (orange)
share-legend-extra = { $good } gut (blau), { $wasted } verschenkt (orange), das kostete { $extra ->
    [one] { $extra } zusätzlichen Zug
   *[other] { $extra } zusätzliche Züge
  }
share-slips = { $slips ->
    [1] Verschenkt: Zug { $numbers }
   *[other] Verschenkt: Züge { $numbers }
  }

## Private answers about games

notice-not-your-game = Dieses Spiel gehört jemand anderem, aber du kannst ein eigenes starten.
notice-starter-only = Nur wer dieses Spiel gestartet hat, darf es neu starten oder aufgeben.
notice-not-your-move = Den letzten Zug darf nur zurücknehmen, wer ihn gemacht oder das Spiel gestartet hat.
notice-over = Dieses Spiel ist vorbei.
notice-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
notice-not-in-attempt = In einem gewerteten Versuch gibt es weder Tipps noch Rückgängigmachen noch einen Neustart.
notice-too-many-moves = Dieses Spiel hat das Limit von { $most } Zügen erreicht. Gib auf oder starte es neu.
notice-old-board = Das Brett war veraltet, daher hat dein Klick nichts bewegt. Jetzt ist es aktuell.
notice-starter-style = Nur wer dieses Spiel gestartet hat, darf das Brett umstellen.
notice-daily-unplayed = Das würde ein Tagesrätsel verraten. Beende erst deinen Versuch.
notice-daily-elsewhere = Auf Servern, deren Tag zu einer anderen Uhrzeit beginnt, ist das das heutige Tagesrätsel, also bleibt es noch geheim. Frag { $when } noch einmal.
notice-gone = Dieses Spiel ist nicht mehr gespeichert: 7 Tage lang hat niemand gezogen, oder seine Daten wurden gelöscht. Du kannst ein neues starten.
notice-too-many-games = Das Limit liegt bei { $most } neuen Spielen pro Minute. Du kannst { $when } ein weiteres starten oder dein letztes fortsetzen: `/hanoi resume`.
notice-too-many-puzzles = Das Limit liegt bei { $most } neuen Puzzles pro Minute. Du kannst { $when } ein weiteres starten.
notice-puzzle-open = Das würde dein offenes Puzzle verraten. Beende es zuerst.
notice-private-co-op = Ein privates Spiel sieht sonst niemand. Lass `private` oder `players:anyone` weg.
notice-forced-private-co-op = Discord zeigt die Antworten des Bots hier nur dir, also könnte niemand mitspielen. Für Koop kann das Moderationsteam den Bot zum Server hinzufügen oder **Externe Apps verwenden** erlauben.
notice-co-op-in-dm = In dieser DM ist sonst niemand zum Mitspielen. Starte ein Koop-Spiel auf einem Server oder in einem Gruppenchat oder lass `players:anyone` weg.
notice-forced-private-share = Discord zeigt die Antworten des Bots hier nur dir, daher lässt sich das Ergebnis nicht teilen.
notice-already-shared = Du hast dieses Spiel hier schon geteilt.
notice-removed-share = Das Moderationsteam hat deine Ergebnisse hier ausgeblendet, daher kannst du keins teilen.
notice-too-many-disks = Mit `rules:{ $rules }` hat ein Spiel höchstens { $most } Scheiben.
notice-daily-open = Dein Versuch beim Tagesrätsel vom { $date } läuft noch, daher sind Antworten zu vier Stäben für dich gesperrt. Spiel zu Ende oder gib auf, dann sind sie wieder da.
notice-lapsed = Die Zeit, in der dieser Versuch zählte, ist abgelaufen. Er geht als Übung weiter.
notice-closed = Das Tagesrätsel vom { $date } zählt nicht mehr. Du kannst es üben oder das heutige spielen.
notice-spent-yesterday = Du hast deinen Versuch beim gestrigen Rätsel verbraucht, bevor deine Daten gelöscht wurden. Du kannst es üben oder das heutige spielen.
notice-spent = Du hast den heutigen Versuch verbraucht, bevor deine Daten gelöscht wurden. Du kannst dieses Rätsel üben, und das nächste kommt { $when }.
resume-nothing-here = Du hast auf diesem Server kein offenes Spiel. Zum Tagesrätsel geht es mit `/hanoi daily`.
resume-nothing-in-dm = Du hast in dieser DM kein offenes Spiel. Zum Tagesrätsel geht es mit `/hanoi daily`.
resume-others = { $games ->
    [1] Du hast noch ein offenes Spiel.
   *[other] Du hast noch weitere offene Spiele.
  }
resume-placeholder = Wähle ein Spiel zum Fortsetzen
resume-option = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  } · { $date }
resume-option-co-op = Koop · { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  } · { $date }
resume-over = Dieses Spiel ist vorbei oder nicht mehr gespeichert. `/hanoi resume` zeigt die übrigen.

## Races

command-race = Ein Rennen im Kanal um dasselbe Rätsel: Erst zählen die Züge, dann die Zeit
option-race-disks = Anzahl der Scheiben, 3 bis 10 (Standard: 6, mit anderen Regeln 3)
option-race-pegs = Anzahl der Stäbe, 3 oder 4 (Standard: 4, mit anderen Regeln 3)
option-race-start = Eine verdeckte Zufallsstellung (Standard), ein voller Turm oder ein Puzzle mit eigenem Ziel
option-race-minutes = Wie lange das Rennen läuft, 1 bis 1.440 Minuten (Standard: 10)
race-title = 🏁 Rennen: { $size }
race-title-closed = 🏁 Rennen beendet: { $size }
race-how-scramble = Alle haben einen Versuch mit derselben Zufallsstellung. Deine Zeit läuft, sobald du **Mitmachen** drückst.
race-how-puzzle = Alle haben einen Versuch mit demselben Puzzle: Start und Ziel sind verdeckt. Deine Zeit läuft, sobald du **Mitmachen** drückst.
race-how-tower = Alle haben einen Versuch mit dem vollen Turm. Deine Zeit läuft, sobald du **Mitmachen** drückst.
race-fewest = **Minimum: { $fewest }**
race-closing = Ende: { $when }.
race-as-of = Stand: { $time }. Jeder Button aktualisiert ihn.
race-no-results = Niemand ist im Ziel.
race-winner = 🏆 **{ $name }** gewinnt!
race-only-finisher = 🏆 **{ $name }** gewinnt, sonst kam niemand ins Ziel.
race-no-finisher = Niemand kam rechtzeitig ins Ziel.
race-racing = { $more ->
    [0] Im Rennen: { $names }
    [one] Im Rennen: { $names } und { $more } weitere Person
   *[other] Im Rennen: { $names } und { $more } weitere
  }
race-turnout = { $racers } am Start, { $finished } im Ziel. Erst zählen die Züge, dann die Zeit.
race-order = Erst zählen die Züge, dann die Zeit.
race-button-join = Mitmachen
race-button-solution = Lösung
race-button-rematch = Revanche
race-button-practice = Üben
race-button-results = Alle Ergebnisse
race-in-dm = Hier ist niemand für ein Rennen. Nutze `/hanoi race` auf einem Server oder in einem Gruppenchat oder spiel allein.
race-forced-private = Discord würde dieses Rennen nur dir zeigen, weil dir hier die Berechtigung **Externe Apps verwenden** fehlt. Bitte das Moderationsteam, sie dir zu geben oder den Bot zum Server hinzuzufügen.
race-too-many = Du hast { $most } laufende Rennen, mehr geht nicht. Ein weiteres kannst du starten, wenn das erste davon endet, also { $when }.
race-full = Dieses Rennen ist voll: Höchstens { $most } Personen können mitmachen. Mit `/hanoi race` kannst du ein neues starten.
race-spent = Du hast deinen Versuch in diesem Rennen verbraucht, bevor deine Daten gelöscht wurden. Du kannst es üben, sobald es beendet ist, also { $when }.
race-too-late = Dieses Rennen ist beendet. Über seine Nachricht kannst du dieselbe Aufgabe üben oder eine Revanche fordern.
race-still-open = Dieses Rennen läuft noch. Lösung und Übung gibt es, wenn es endet, also { $when }.
race-no-puzzle = `start:puzzle` braucht die klassischen Regeln und bei vier Stäben höchstens { $most } Scheiben. Ändere das oder nimm `start:scramble`.
race-rematch-running = Eine Revanche läuft schon.
race-elsewhere = Dieses Rennen gehört zu einem anderen Server oder Chat. Mitmachen kannst du nur dort.
race-gone = Dieses Rennen ist nicht mehr gespeichert. Mit `/hanoi race` kannst du ein neues starten.
race-attempt-open = Dein Versuch in einem Rennen läuft noch, daher sind Antworten zu { $pegs } Stäben für dich gesperrt. Spiel zu Ende oder gib auf, dann sind sie wieder da.
race-button-resume = Rennen fortsetzen
race-rank-so-far = 🏁 Bisher Platz { $rank }. Das Rennen endet { $when }.
race-rank = 🏁 Platz { $rank }
race-stats-won = 🏁 Gewonnene Rennen: { $races }

## The live board: a web page on which the disks are dragged

page-saved = Gespeichert
page-saving = Speichert …
page-offline = Offline
page-waiting = Keine Verbindung. Deine Züge werden gespeichert, sobald sie wieder steht.
page-moved-elsewhere = Das Spiel ging in Discord oder einem anderen Tab weiter. Das Brett ist aktuell.
page-link-spent = Dieser Link ist verbraucht oder zu alt. Drück in Discord noch einmal „Brett öffnen“.
page-reload = Etwas ist schiefgelaufen. Bitte lade die Seite neu.
page-moves = Züge: { $moves }
page-fewest = Minimum: { $fewest }
page-practice = Übung
page-how = Zieh eine Scheibe oder tippe zwei Stäbe an.
page-goal = Ziel
page-reach-goal = Ordne die Scheiben wie im Ziel.
page-peg-holds = Stab { $peg } trägt { $disks }.
page-home = Schon richtig: { $disks }.
page-too-fast = Das ging schnell! In spätestens einer Minute kannst du ein neues Spiel starten.
page-cancel = Abbrechen
page-missed = Diesmal nicht.
page-rating = Rating: { $rating }
page-slip = Zug { $number } war ein Fehlzug.
page-next-slip = Nächster Fehlzug
page-standings = Rangliste
page-closes = Endet in { $time }

## Descriptions of commands and options: community

command-hanoi-admin = Für die Moderation: Mitglieder ausblenden, Bestenlisten zurücksetzen, Ergebnisse exportieren
command-admin-remove = Blende bisherige und künftige Ergebnisse eines Mitglieds auf diesem Server aus
command-admin-restore = Zeige die Ergebnisse eines ausgeblendeten Mitglieds wieder an
command-admin-reset = Setze die Bestenlisten dieses Servers zurück
command-admin-undo = Mach das letzte Zurücksetzen rückgängig. Spätere Siege bleiben
command-admin-export = Die Ergebnisse dieses Servers als CSV-Datei
option-admin-remove-player = Wessen Ergebnisse ausgeblendet werden
option-admin-restore-player = Wessen Ergebnisse wieder angezeigt werden
command-forget = Lösche alles, was der Bot über dich gespeichert hat
command-leaderboard = Wer hier am besten spielt
option-leaderboard-daily = Stattdessen die Bestenliste des heutigen Tagesrätsels
option-leaderboard-month = Stattdessen die Tagesrätsel-Punkte dieses Monats
option-leaderboard-puzzles = Stattdessen die Bestenliste nach Puzzle-Rating
command-stats = Dein Puzzle-Rating, deine Tagesrätsel-Serie und deine besten Spiele
option-stats-player = Wessen Statistik (Standard: deine)

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · gesamt
leaderboard-title-week = 🏆 { $size } · diese Woche
leaderboard-title-daily = 🏆 Tagesrätsel { $date }
leaderboard-title-month = 🏆 Tagesrätsel-Punkte · { $month }
leaderboard-title-puzzles = 🏆 Puzzle-Ratings
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-game-score = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  } { $stars } { $time }
leaderboard-puzzle-score = { $rating } · { $puzzles ->
    [one] { $puzzles } Puzzle
   *[other] { $puzzles } Puzzles
  }
leaderboard-month-score = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
  } · { $dailies } Rätsel · { $time }
leaderboard-your-rank = Dein Platz: **{ $rank }** · { $score }
leaderboard-their-rank = Platz von { $name }: **{ $rank }** · { $score }
leaderboard-you-are-absent = Du stehst noch nicht auf dieser Liste.
leaderboard-you-are-removed = Das Moderationsteam hat deine Ergebnisse hier ausgeblendet.
leaderboard-your-attempt-is-used = Du hast deinen Versuch verbraucht.
leaderboard-empty = Auf dieser Liste steht noch niemand.
leaderboard-empty-over = Auf dieser Liste steht niemand.
leaderboard-pages = Seite { $page } von { $pages } · { $players ->
    [one] { $players } Person
   *[other] { $players } Personen
  }
leaderboard-about-towers = Volle Türme, ohne „Tipp“ und „Rückg.“
leaderboard-about-week = Seit Montag, 00:00 UTC.
leaderboard-about-daily = Erst zählen die Züge, dann die Zeit.
leaderboard-about-month = 10 Punkte für ein perfektes Tagesrätsel, 1 weniger pro Extrazug.
leaderboard-about-puzzles = Ab { $puzzles } Puzzles, mindestens eins davon hier.
leaderboard-about-dragged = { $mark } Auf dem Live-Brett gespielt.
leaderboard-in-dm = Bestenlisten gibt es auf Servern und in Gruppenchats. Deine Bestleistungen findest du unter `/hanoi stats`.
leaderboard-variant-too-large = `rules:{ $rules }` geht bis { $most } Scheiben.
leaderboard-menu = Wähle eine Bestenliste
leaderboard-previous = Zurück
leaderboard-next = Weiter
leaderboard-all-time = Gesamt
leaderboard-this-week = Diese Woche
leaderboard-today = Heute
leaderboard-yesterday = Gestern
leaderboard-last-month = Vormonat
leaderboard-this-month = Dieser Monat
leaderboard-daily = Tagesrätsel
leaderboard-puzzles = Puzzle-Ratings
leaderboard-menu-month = Punkte aus den Tagesrätseln
leaderboard-menu-variant = Danach folgen weitere Größen

## Stats

stats-title = Statistik
stats-rating = 🧩 Rating: { $rating } · Rekord { $best } · { $puzzles ->
    [one] { $puzzles } Puzzle
   *[other] { $puzzles } Puzzles
  }
stats-rating-course = Von { $first } auf { $last } in den letzten { $puzzles } Puzzles.
stats-daily-streak = 🔥 Tagesrätsel-Serie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  }
stats-daily-results = Perfekt: { $perfect } · 1–2 Züge mehr: { $near } · Darüber: { $far }
stats-longest-streak = Längste Serie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  }
stats-other-wins = Weitere Siege: { $wins }
stats-no-wins = Noch keine Siege.
stats-best = Rekord: { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  } { $stars } { $time } · { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
  }
stats-best-unranked = Rekord: { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  } { $stars } { $time } (ungewertet) · { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
  }
stats-about-own = Von allen Servern und aus allen DMs.
stats-about-other = Nur Spiele von hier.
stats-other-in-dm = Die Statistik anderer siehst du nur auf einem Server oder in einem Gruppenchat.

## /hanoi forget

forget-question = **Alles über dich löschen?** Deine Spiele und Ergebnisse, dein Rating, deine Serie und dein Name verschwinden von allen Servern und aus allen DMs. Das lässt sich nicht rückgängig machen.
forget-done = **Deine Daten sind gelöscht.** Bereits gesendete Nachrichten bleiben in Discord.
forget-cancelled = Abgebrochen. Nichts wurde gelöscht.
forget-kept = Gegen Schummeln bleibt ein Hash deiner ID gespeichert: solange die Moderation dich ausgeblendet hat, und einige Tage, wenn du ein Tagesrätsel oder Rennen begonnen hast.
forget-confirm-button = Meine Daten löschen
cancel-button = Abbrechen

## /hanoi-admin

admin-moderators-only = Dafür brauchst du auf einem Server die Berechtigung **Server verwalten**.
admin-removed = Die Ergebnisse von **{ $name }** sind hier jetzt ausgeblendet, auch künftige. `/hanoi-admin restore` zeigt sie wieder an.
admin-removed-already = Die Ergebnisse von **{ $name }** waren schon ausgeblendet.
admin-restored = Die Ergebnisse von **{ $name }** werden wieder angezeigt.
admin-restored-already = Die Ergebnisse von **{ $name }** waren nicht ausgeblendet.
admin-reset-question = **Alle Bestenlisten dieses Servers leeren?** Bestleistungen, Serien und Ratings bleiben. `/hanoi-admin undo` macht es rückgängig.
admin-reset-button = Listen zurücksetzen
admin-reset-done = Die Bestenlisten sind zurückgesetzt. `/hanoi-admin undo` macht das rückgängig.
admin-reset-stale = Diese Frage ist veraltet, daher hat sich nichts geändert. Nutze `/hanoi-admin reset` noch einmal.
admin-reset-cancelled = Abgebrochen. Nichts wurde zurückgesetzt.
admin-undone = Das letzte Zurücksetzen ist aufgehoben. Spätere Siege bleiben.
admin-nothing-to-undo = Es gibt kein Zurücksetzen, das sich rückgängig machen ließe.
admin-export-whole = { $results ->
    [one] Die Datei enthält { $results } Ergebnis dieses Servers.
   *[other] Die Datei enthält { $results } Ergebnisse dieses Servers, die neuesten zuerst.
  }
admin-export-cut = Die Datei enthält nur { $results ->
    [one] das neueste Ergebnis
   *[other] die neuesten { $results } Ergebnisse
  } dieses Servers: Mehr passt hier nicht in eine Datei.
admin-export-scope = Ausgeblendete Mitglieder und Koop-Spiele fehlen darin.

## Descriptions of commands and options: the daily post

command-admin-schedule = Poste das Tagesrätsel jeden Tag in einem Kanal
command-admin-unschedule = Beende den täglichen Post
option-schedule-channel = Wo gepostet wird
option-schedule-hour = Die Stunde des Posts in Ortszeit, 0 bis 23 (Standard: 9)
option-schedule-timezone = Die Zeitzone, etwa Europe/Berlin (Standard: UTC)
option-schedule-role = Eine Rolle, die bei jedem Post erwähnt wird
option-schedule-language = Die Sprache des Posts (Standard: deine)

## The daily post: a public message that the bot sends to a server's channel every day

post-title = 🧩 Tagesrätsel { $date }
post-champion = 👑 **{ $name }** ist Champion im { $month }, mit { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
  }!
post-yesterday = **Gestern**
post-solved-of = Gelöst: { $solvers } von { $players }
post-leaders = **Die Besten im { $month }**
post-no-solvers = Noch hat es niemand gelöst. Mach den Anfang!
post-solvers = { $solvers ->
    [one] **Heute von { $solvers } Person gelöst**
   *[other] **Heute von { $solvers } Personen gelöst**
  }
post-past-solvers = **Von { $solvers ->
    [one] { $solvers } Person
   *[other] { $solvers } Personen
  } gelöst**
post-names-and-others = { $names } und { $others ->
    [one] { $others } weitere Person
   *[other] { $others } weitere
  }
post-task = Ordne die Scheiben auf vier Stäben wie im Ziel: einzeln, und nie eine größere auf eine kleinere.
post-task-tower = Bring die verstreuten Scheiben auf den letzten von vier Stäben: einzeln, und nie eine größere auf eine kleinere.
post-attempt = **Ein Versuch**: Erst zählen die Züge, dann die Zeit. Deine Zeit läuft sofort.
post-next = Nächstes Rätsel: { $when }.
post-newer-puzzle = Es gibt schon ein neueres Rätsel, und der Button startet dieses.
post-leaderboard-button = Bestenliste
post-was-earlier = In dem Post ging es um das Rätsel vom { $date }. Hier ist das heutige.

## /hanoi-admin schedule and unschedule

schedule-done = Der Post erscheint jeden Tag um { $time } Uhr (Zeitzone { $zone }) in { $channel }. Dann wechselt auch das Tagesrätsel dieses Servers.
schedule-pings = Er erwähnt { $role }.
schedule-language = Sprache: { $language }.
schedule-first-posted = Der heutige Post steht jetzt dort.
schedule-first-unsure = Discord hat den heutigen Post nicht bestätigt. Er kommt innerhalb von zwei Minuten oder gar nicht.
schedule-first-failed = Der heutige Post ließ sich noch nicht senden. Der Bot versucht es weiter.
schedule-today-posted-earlier = Der heutige Post steht schon in { $channel }.
schedule-next-post = Der von morgen kommt { $when }.
schedule-quiet = Er pausiert, solange hier seit { $days ->
    [one] { $days } Tag
   *[other] { $days } Tagen
  } niemand das Tagesrätsel gespielt hat.
schedule-nothing-stored = Es wurde nichts geändert.
schedule-unknown-zone = Die Zeitzone „{ $typed }“ kennt der Bot nicht.
schedule-ambiguous-zone = Meintest du mit „{ $typed }“ `{ $zone }` oder `{ $other }`?
schedule-nearest-zone = Meintest du `{ $zone }`?
schedule-zone-hint = Tippe eine Großstadt in deiner Nähe ein und wähle aus der Liste, etwa `Europe/Berlin` oder `America/New_York`.
schedule-missing-permissions = Der Bot braucht in { $channel } diese { $count ->
    [one] Berechtigung
   *[other] Berechtigungen
  }: { $permissions }.
schedule-permission-view = Kanal anzeigen
schedule-permission-send = Nachrichten senden
schedule-permission-send-in-threads = Nachrichten in Threads senden
schedule-permission-embed = Links einbetten
schedule-role-unmentionable = Der Bot kann die Rolle **{ $role }** nicht erwähnen. Aktiviere in den Einstellungen der Rolle **Erlaube jedem, diese Rolle zu @erwähnen** oder gib dem Bot in diesem Kanal die Berechtigung **Erwähne @everyone, @here und „Alle Rollen“**.
schedule-role-everyone = Der Bot erwähnt nie `@everyone`. Wähle eine Rolle, die Mitglieder selbst annehmen und ablegen können.
schedule-bot-absent = Hier sind nur die Befehle installiert. Zum Posten muss der Bot Mitglied des Servers sein. Füge ihn über diesen Link hinzu: { $link }
schedule-channel-gone = Den Kanal { $channel } gibt es nicht mehr.
schedule-forbidden = Discord hat den Bot nicht in { $channel } posten lassen. Er braucht dort **Kanal anzeigen**, **Nachrichten senden** und **Links einbetten**, und ein Thread muss offen sein.
unschedule-done = Der tägliche Post in { $channel } ist beendet. Die bisherigen Posts bleiben.
unschedule-nothing = Dieser Server hat keinen täglichen Post. `/hanoi-admin schedule` richtet einen ein.

## Above any answer of /hanoi-admin, once posting has failed for good

post-stopped-channel-gone = ⚠️ Der tägliche Post wurde beendet, weil sein Kanal { $channel } gelöscht wurde.
post-stopped-forbidden = ⚠️ Der tägliche Post wurde beendet, weil der Bot nicht mehr in { $channel } posten durfte.
post-stopped-remedy = `/hanoi-admin schedule` startet ihn wieder, und `/hanoi-admin unschedule` schaltet diesen Hinweis ab.
post-refused = ⚠️ Der Bot durfte den letzten täglichen Post nicht in { $channel } senden. Er versucht es jeden Tag und hört nach { $days } Fehlschlägen auf.

## Descriptions of commands and options: check

command-check = Prüfe die Züge, die dein Programm ausgegeben hat
option-check-disks = Anzahl der Scheiben, für die dein Programm gelaufen ist
option-check-goal = Buchstabe des Zielstabs laut deiner Aufgabe (Standard: jeder außer dem Startstab)
option-check-file = Die Ausgabe als Textdatei. Lass sie weg, um den Text stattdessen einzufügen

## Asking for what a student's program printed

check-modal-title = Prüfen: { $size }
check-modal-label = Die Ausgabe deines Programms
check-modal-description = Bis zu { $length } Zeichen. Für mehr gibt es die Option file.
check-modal-placeholder = Bewege Scheibe 1 von A nach C
check-too-long = Die Lösung ({ $size }) hat { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }, geprüft werden aber höchstens { $limit }.
check-choose-smaller = Wähle weniger Scheiben oder mehr Stäbe.
check-choose-fewer-disks = Wähle weniger Scheiben.
check-bad-goal = Bei { $pegs ->
    [one] { $pegs } Stab
   *[other] { $pegs } Stäben
  } muss `goal` ein Buchstabe von B bis { $last } oder `any` sein. Der Turm startet auf A.
check-leave-out-goal = Wenn deiner woanders startet, lass `goal` weg.
check-file-too-large = Die Datei überschreitet das Limit von { $mebibytes } MiB. Gib kürzere Zeilen aus, etwa `A C`, oder prüfe weniger Scheiben.
check-file-failed = Die Datei ließ sich nicht von Discord herunterladen. Häng sie an und versuch es noch einmal.
check-file-stalled = Der Download der Datei von Discord ist hängen geblieben. Häng sie an und versuch es noch einmal.
check-cut-off = Dein Text erreicht das Limit von { $length } Zeichen und wurde vermutlich abgeschnitten. Speichere die Ausgabe und gib sie als `file` an.

## The verdict on a program's moves

check-verdict-optimal = Optimal
check-verdict-best-known = Kürzeste bekannte Lösung
check-verdict-solved = Gelöst
check-verdict-wrong-peg = Falscher Stab
check-verdict-unfinished = Unvollständig
check-verdict-illegal = Unerlaubter Zug
check-verdict-crashed = Abgestürzt
check-verdict-unreadable = Liste nicht lesbar
check-title = { $verdict }: { $size }
check-share-button = Teilen
check-already-shared = Du hast dieses Ergebnis schon geteilt.
check-shared = Das Programm von **{ $name }** hat { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  } gemacht.
check-fewest = Das Minimum ist { $moves }.
check-best-known = Der beste bekannte Wert ist { $moves }.
check-nothing-shorter = Kürzer geht es nicht.
check-nothing-shorter-known = Ein kürzerer Weg ist nicht bekannt.
check-solved = Der Turm steht nach { $moves ->
    [one] **{ $moves } Zug**
   *[other] **{ $moves } Zügen**
  } auf { $peg }.
check-named-peg = { $peg } („{ $name }“)
check-quoted-name = „{ $name }“
check-other-start = Dein Turm startet auf { $start } statt auf dem ersten Stab und wurde von dort aus geprüft.
check-goal-reached = Das Ziel ist nach **{ $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
  }** erreicht.
check-stated-puzzle = Geprüft von { $start } bis { $goal }, wie es die Liste selbst angibt.
check-insist-on-last-peg = Wenn deine Aufgabe den letzten Stab verlangt, also { $last }, ergänze `goal:{ $letter }`.
check-first-difference = Die erste Abweichung vom kürzesten Weg nach { $goal } steht in **Zeile { $line }**:
check-first-wasted = Der erste verschenkte Zug steht in **Zeile { $line }**:
check-expected = Erwartet: Scheibe { $disk } von { $from } nach { $to }.
check-better-move = Besser: Scheibe { $disk } von { $from } nach { $to }.
check-next-move = Als Nächstes: Scheibe { $disk } von { $from } nach { $to }.
check-stops-early = Die Liste endet nach **{ $moves ->
    [one] { $moves } erlaubten Zug
   *[other] { $moves } erlaubten Zügen
  }**.
check-moves-to-go = { $moves ->
    [one] Es fehlt noch { $moves } Zug.
   *[other] Es fehlen noch { $moves } Züge.
  }
check-breaks-rule = Der Zug in **Zeile { $line }** verstößt gegen eine Regel:
check-other-disk-on-top = Oben auf { $peg } liegt Scheibe { $top }, nicht Scheibe { $stated }.
check-board-at-line = Vor Zeile { $line }: { $position }
check-complete-by-then = Da war der Turm schon fertig.
check-optimal-under = Nach anderen Regeln ist diese Liste optimal. Wenn sie für deine Aufgabe gelten, ergänze `rules:{ $rules }`.
check-shorter-from = Nach den klassischen Regeln gibt es ab **Zeile { $line }** einen kürzeren Weg.
check-wrong-peg = Nach { $moves ->
    [one] **{ $moves } Zug**
   *[other] **{ $moves } Zügen**
  } steht der Turm auf **{ $peg }**, nicht auf { $goal }.
check-on-spare-peg = Nach { $moves ->
    [one] **{ $moves } Zug**
   *[other] **{ $moves } Zügen**
  } steht der Turm auf **{ $peg }**, und das ist dem Namen nach nicht das Ziel.
check-meant-that-peg = Wenn du diesen Stab gemeint hast, ergänze `goal:{ $letter }`.
check-any-peg-will-do = Wenn die Namen keine Rolle spielen, ergänze `goal:any`.
check-last-line = Der letzte gelesene Zug steht in **Zeile { $line }**:
check-renumbered = (Die Scheiben werden hier ab 1 gezählt, in deiner Liste ab 0.)
check-crashed = Dein Programm brach mit einem Fehler ab, in **Zeile { $line }** seiner Ausgabe:
check-moves-before-crash = { $moves ->
    [0] Davor kam kein Zug.
    [one] Davor kam **{ $moves } erlaubter Zug**.
   *[other] Davor kamen **{ $moves } erlaubte Züge**.
  }
check-stack-overflow = Die Rekursion bricht nie ab. Prüfe, ob es einen Basisfall gibt, ob die Funktion dort zurückkehrt und ob jeder Aufruf eine Scheibe weniger bekommt.
check-segfault = Oft steckt ein Stapelüberlauf dahinter, prüfe also zuerst den Basisfall. Such sonst nach einem ungültigen Index oder Zeiger.
check-run = Die Ausgabe enthält { $count ->
    [one] { $count } Durchlauf
   *[other] { $count } Durchläufe
  }. Durchlauf { $number } ab Zeile { $line } passt zu `disks` und wurde geprüft.
check-reading = Gelesen: { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
  }, Stäbe { $pegs }{ $numbering ->
    [from-zero] , Scheiben ab 0
   *[from-one] {""}
  }, { $skipped ->
    [one] { $skipped } Zeile
   *[other] { $skipped } Zeilen
  } übersprungen.
check-names-as-letters = { $names } als { $letters }

## The likely bug in the student's program

check-likely-bug = **Vermutlicher Fehler:**
check-several-bugs = **Jeder dieser Fehler** führt zu dieser Ausgabe:
check-bug-first-call-pegs = Im ersten Aufruf sind die Stäbe vertauscht. Er muss vom Start auf den Hilfsstab führen.
check-bug-second-call-pegs = Im zweiten Aufruf sind die Stäbe vertauscht. Er muss vom Hilfsstab zum Ziel führen.
check-bug-first-call-missing = Der erste Aufruf fehlt. Er räumt die kleineren Scheiben beiseite.
check-bug-second-call-missing = Der zweite Aufruf fehlt. Er legt die kleineren Scheiben wieder obenauf.
check-bug-first-call-size = Der erste Aufruf übergibt `n` statt `n - 1`.
check-bug-second-call-size = Der zweite Aufruf übergibt `n` statt `n - 1`.
check-bug-base-case-missing = Der Basisfall fehlt oder wird nie erreicht.
check-bug-base-case-goes-on = Der Basisfall gibt seinen Zug aus, kehrt aber nicht zurück.
check-bug-base-case-early = Der Basisfall greift eine Scheibe zu früh, daher zieht die kleinste nie.
check-bug-base-case-late = Der Basisfall greift eine Scheibe zu spät, daher zieht eine Scheibe 0.
check-bug-printed-early = Der Zug wird vor dem ersten Aufruf ausgegeben. Er gehört zwischen die beiden Aufrufe.
check-bug-printed-late = Der Zug wird nach dem zweiten Aufruf ausgegeben. Er gehört zwischen die beiden Aufrufe.
check-bug-printed-pegs = Der ausgegebene Zug nennt die falschen Stäbe. Gib erst den Start aus, dann das Ziel.
check-bug-outer-call-pegs = Wo du die Rekursion startest, sind Ziel und Hilfsstab vertauscht.
check-hint-other-size = Das ist eine perfekte Liste für { $disks ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
  }. Wenn dein Programm dafür gelaufen ist, gib `disks:{ $typed }` an.
check-hint-other-pegs = Das ist eine perfekte Liste für { $size }. Wenn das deine Aufgabe ist, gib `disks:{ $disks }` `pegs:{ $pegs }` an.
check-hint-larger-disk = Deine Liste nennt Scheibe { $written }, aber der Turm hat nur { $disks ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
  }.
check-hint-raise-disks = Wenn die Liste für einen höheren Turm ist, erhöhe `disks`.
check-hint-disks-from-zero = Deine Liste nennt Scheibe { $written } und zählt ab 0, das ergibt { $disks ->
    [one] { $disks } Scheibe
   *[other] { $disks } Scheiben
  }.
check-hint-numbered-backwards = Scheibe 1 ist hier die kleinste. Vielleicht zählt deine Liste ab der größten.
check-hint-wrong-numbers = Die Stäbe allein ergeben eine Lösung, falsch sind also nur die Nummern der Scheiben. Prüfe, welche Zahl du ausgibst.
check-hint-target-first = Von rechts nach links gelesen lösen die Züge das Rätsel. Gib bei jedem Zug erst den Startstab aus, dann den Zielstab.
check-hint-other-start = Als Start des Turms gilt A. Von { $peg } aus { $moves ->
    [one] wäre { $moves } Zug
   *[other] wären { $moves } Züge
  } erlaubt: Prüfe die Reihenfolge der Stäbe in dem Aufruf, der die Rekursion startet.

## Why a program's output cannot be read

check-at-line = In **Zeile { $line }**:
check-print-moves = Gib jeden Zug mit Start- und Zielstab aus, etwa `A -> C`.
check-cause-empty = Der Text ist leer.
check-cause-not-text = Das ist kein reiner Text. Schick die Ausgabe deines Programms, gespeichert als UTF-8.
check-cause-no-moves = Keine Zeile nennt einen Start- und einen Zielstab.
check-cause-source-code = Das ist Quellcode. Führe das Programm aus und schick seine Ausgabe.
check-cause-drawing = Das ist eine Zeichnung der Stäbe, in der keine Züge stehen.
check-cause-states = Hier steht, was auf den Stäben liegt, aber kein Zug.
check-cause-stray-line = Nur diese Zeile sieht wie ein Zug aus, die vielen anderen nicht.
check-cause-board-jump = Die Ausgabe zeigt, was auf den Stäben liegt, aber diese Stellung folgt nicht mit einem Zug aus der vorigen. Gib nach jedem Zug alle Stäbe aus, immer in derselben Reihenfolge.
check-cause-contents-as-names = Die Züge zeigen den Inhalt zweier Stäbe, wo deren Namen stehen sollten. Gib für jeden Stab einen Namen aus, etwa A, B, C.
check-cause-objects-as-names = Die Züge unterscheiden die Stäbe nicht mit Namen. Gib statt des Objekts oder Typs eines Stabs einen Namen aus, etwa A, B, C.
check-cause-unknown-names = Das sieht nach Zügen aus, aber diese Stabnamen kennt der Bot nicht. Nenne die Stäbe A, B, C oder 1, 2, 3.
check-cause-targets-only = Die Züge sagen, wohin jede Scheibe geht, nennen aber keinen Startstab.
check-cause-supports = Die Züge nennen statt der Stäbe die Scheiben, auf denen eine Scheibe liegt.
check-cause-goal-is-start = Deine Liste hat keinen Stab 0, also ist `goal:1` der Start des Turms. Gib `goal` als Buchstaben an oder lass es weg.
check-cause-other-puzzle = Diese Liste nennt einen eigenen Start und ein eigenes Ziel, die nicht zur Aufgabe passen. Lass `goal` weg, um sie danach zu prüfen.
check-cause-other-size = Diese Liste nennt einen Start anderer Größe. Gib `disks:{ $disks }` `pegs:{ $pegs }` an.
check-cause-too-long = Die Lösung ist zu lang zum Prüfen. Wähle weniger Scheiben.
check-cause-large-pegs = Die Stäbe sind offenbar Zahlen über 9 und lassen sich so nicht zuordnen. Nenne sie A, B, C oder 1, 2, 3 und such nach einem Wert, der doppelt oder ohne Leerzeichen ausgegeben wird.
check-cause-broken-move = Diese Zeile ist wie die Züge aufgebaut, nennt aber nicht genau einen Start- und einen Zielstab.
check-cause-broken-disk = Diese Zeile ist wie die Züge aufgebaut, hat aber etwas anderes dort, wo die Nummer der Scheibe hingehört.
check-cause-cut-short = Der Text endet mitten in einem Zug.
check-cause-heading-or-move = Diese Zeile nennt zwei Stäbe, aber anders als die Züge: Sie könnte eine Überschrift oder ein Zug sein. Entferne sie oder gib sie wie die anderen aus.
check-cause-ambiguous-columns = Diese Zahlen sind mehrdeutig: Sie könnten Scheibe, Start, Ziel oder Start, Ziel, Scheibe bedeuten. Gib zwischen den Stäben einen Pfeil aus, etwa `1 -> 3`.
check-cause-unknown-peg = „{ $name }“ steht an der Stelle eines Stabs, passt aber nicht zu den Namen der anderen Stäbe.
check-cause-ambiguous-pegs = Die Stabnamen { $names } sind mehrdeutig: Sie passen zu mehreren Reihenfolgen, und davon hängt das Ergebnis ab. Nenne die Stäbe A, B, C oder 1, 2, 3.
check-cause-other-runs = Die Ausgabe enthält mehrere Durchläufe, und keiner passt zu `disks`. Sie lösen Türme dieser Größen: { $sizes }.
