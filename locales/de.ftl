### hanoi-bot in German. Model-written, and not reviewed by native speakers.
### Terms: disk Scheibe, peg Stab, move Zug, tower Turm, position Stellung, scramble Zufallsstellung, daily puzzle Tagesrätsel, race Rennen, streak Serie, slip Fehlzug, leaderboard Bestenliste. Address: du.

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

## The board in words

board-moved = Scheibe { $disk } auf { $to } gelegt.
board-peg-holds = { $peg } trägt { $disks }.
board-peg-empty = { $peg } ist leer.
board-lifted = Scheibe { $disk } ist von { $peg } abgehoben.
board-arrow = Ein Pfeil zeigt von { $from } nach { $to }.
board-goal = Das Ziel ist { $peg }.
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

## Shared commands and options

option-rules = Erlaubte Schritte: classic (Standard), cyclic (zyklisch) oder adjacent (benachbart)
command-hanoi = Die Türme von Hanoi: zählen, spielen, verstehen
option-any-pegs = Anzahl der Stäbe, 3 bis 8 (Standard: 3)
option-board-pegs = Anzahl der Stäbe, 3 oder 4 (Standard: 3)
option-game-disks = Anzahl der Scheiben, 3 bis 10 (Standard: 3)
option-lesson-disks = Anzahl der Scheiben, 1 bis 10 (Standard: 3)
option-pace = Züge pro Sekunde (Standard: 1)
option-privacy = Die Antwort nur dir anzeigen

## Commands and options: check

command-check = Prüfe die Züge, die dein Programm ausgegeben hat
option-check-disks = Anzahl der Scheiben, für die dein Programm gelaufen ist
option-check-goal = Buchstabe des Zielstabs laut deiner Aufgabe (Standard: jeder außer dem Startstab)
option-check-file = Die Ausgabe als Textdatei. Lass sie weg, um den Text stattdessen einzufügen

## Asking for a program's output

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

## The likely bug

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
  } erlaubt: Prüfe die Reihenfolge der Stäbe im ersten Aufruf.

## Why an output cannot be read

check-at-line = In **Zeile { $line }**:
check-print-moves = Gib jeden Zug mit Start- und Zielstab aus, etwa `A -> C`.
check-cause-empty = Der Text ist leer.
check-cause-not-text = Das ist kein reiner Text. Schick die Ausgabe deines Programms, gespeichert als UTF-8.
check-cause-no-moves = Keine Zeile nennt einen Start- und einen Zielstab.
check-cause-source-code = Das ist Quellcode. Führe das Programm aus und schick seine Ausgabe.
check-cause-drawing = Das ist eine Zeichnung der Stäbe, in der keine Züge stehen.
check-cause-states = Hier stehen Zustände der Stäbe, aus denen sich keine Züge ablesen lassen.
check-cause-stray-line = Nur diese Zeile sieht wie ein Zug aus, die vielen anderen nicht.
check-cause-board-jump = Die Ausgabe zeigt, was auf den Stäben liegt, aber diese Stellung folgt nicht mit einem Zug aus der vorigen. Gib nach jedem Zug alle Stäbe aus, immer in derselben Reihenfolge.
check-cause-contents-as-names = Die Züge zeigen den Inhalt zweier Stäbe, wo deren Namen stehen sollten. Gib für jeden Stab einen Namen aus, etwa A, B, C.
check-cause-large-pegs = Die Stäbe sind offenbar Zahlen über 9 und lassen sich so nicht zuordnen. Nenne sie A, B, C oder 1, 2, 3 und such nach einem Wert, der doppelt oder ohne Leerzeichen ausgegeben wird.
check-cause-broken-move = Diese Zeile ist wie die Züge aufgebaut, nennt aber nicht genau einen Start- und einen Zielstab.
check-cause-broken-disk = Diese Zeile ist wie die Züge aufgebaut, hat aber etwas anderes dort, wo die Nummer der Scheibe hingehört.
check-cause-cut-short = Der Text endet mitten in einem Zug.
check-cause-heading-or-move = Diese Zeile nennt zwei Stäbe, aber anders als die Züge: Sie könnte eine Überschrift oder ein Zug sein. Entferne sie oder gib sie wie die anderen aus.
check-cause-ambiguous-columns = Diese Zahlen sind mehrdeutig: Sie könnten Scheibe, Start, Ziel oder Start, Ziel, Scheibe bedeuten. Gib zwischen den Stäben einen Pfeil aus, etwa `1 -> 3`.
check-cause-unknown-peg = „{ $name }“ steht an der Stelle eines Stabs, passt aber nicht zu den Namen der anderen Stäbe.
check-cause-ambiguous-pegs = Die Stabnamen { $names } sind mehrdeutig: Sie passen zu mehreren Reihenfolgen, und davon hängt das Ergebnis ab. Nenne die Stäbe A, B, C oder 1, 2, 3.
check-cause-other-runs = Die Ausgabe enthält mehrere Durchläufe, und keiner passt zu `disks`. Sie lösen Türme dieser Größen: { $sizes }.

## Commands and options: community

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
command-stats = Bestleistungen, Sterne, Siege und die Tagesrätsel-Serie
option-stats-player = Wessen Statistik (Standard: deine)

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · gesamt
leaderboard-title-week = 🏆 { $size } · diese Woche
leaderboard-title-daily = 🏆 Tagesrätsel { $date }
leaderboard-title-month = 🏆 Tagesrätsel-Punkte · { $month }
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-month-score = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
  } · { $dailies } Rätsel · { $time }
leaderboard-your-rank = Dein Platz: **{ $rank }** · { $score }
leaderboard-their-rank = Platz von { $name }: **{ $rank }** · { $score }
leaderboard-you-are-absent = Du stehst noch nicht auf dieser Liste.
leaderboard-you-are-removed = Das Moderationsteam hat deine Ergebnisse hier ausgeblendet.
leaderboard-your-attempt-is-used = Du hast deinen Versuch bei diesem Rätsel verbraucht und kommst deshalb nicht mehr auf diese Liste.
leaderboard-empty = Auf dieser Liste steht noch niemand.
leaderboard-empty-over = Auf dieser Liste steht niemand.
leaderboard-pages = Seite { $page } von { $pages } · { $players ->
    [one] { $players } Person
   *[other] { $players } Personen
  }
leaderboard-about-towers = Solospiele ab dem vollen Turm, ohne Tipps und ohne zurückgenommene Züge.
leaderboard-about-week = Die Woche beginnt montags um 00:00 UTC.
leaderboard-about-daily = Ein Versuch pro Person. Erst zählen die Züge, dann die Zeit.
leaderboard-about-month = Ein perfekt gelöstes Tagesrätsel bringt 10 Punkte. Jeder zusätzliche Zug kostet einen, 1 Punkt bleibt aber immer. Bei Gleichstand gewinnt die kürzere Gesamtzeit. Die Monate richten sich nach UTC.
leaderboard-in-dm = Bestenlisten gibt es auf Servern und in Gruppenchats. Deine Bestleistungen findest du unter `/hanoi stats`.
leaderboard-variant-too-large = Mit `rules:{ $rules }` gibt es Spiele und Bestenlisten für bis zu { $most } Scheiben.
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
leaderboard-menu-month = Punkte aus den Tagesrätseln
leaderboard-menu-variant = Auswählen, um weitere Größen mit diesen Regeln zu sehen

## Stats

stats-title = Statistik
stats-longest-streak = Längste Serie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  }
stats-other-wins = Weitere gelöste Spiele, etwa Zufallsstellungen: { $wins }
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
stats-about-own = Solospiele von allen Servern und aus allen DMs.
stats-about-other = Nur hier gespielte Solospiele.
stats-other-in-dm = Die Statistik anderer siehst du nur auf einem Server oder in einem Gruppenchat. Lass `player` weg, um deine zu sehen.

## /hanoi forget

forget-question = **Alles über dich löschen?** Deine Spiele, Ergebnisse, Plätze und Punkte, deine Serie, deine Einstellungen und dein Name verschwinden von allen Servern und aus allen DMs. Koop-Spiele bleiben den anderen erhalten, ohne deinen Namen. Das lässt sich nicht rückgängig machen.
forget-done = **Deine Daten sind gelöscht.** Bereits gesendete Nachrichten bleiben in Discord.
forget-cancelled = Abgebrochen. Deine Daten sind unverändert.
forget-confirm-button = Meine Daten löschen
cancel-button = Abbrechen

## /hanoi-admin

admin-moderators-only = Das geht nur auf einem Server und nur mit der Berechtigung **Server verwalten**.
admin-removed = Bisherige und künftige Ergebnisse von **{ $name }** sind auf diesem Server jetzt ausgeblendet. `/hanoi-admin restore` zeigt sie wieder an.
admin-removed-already = Bisherige und künftige Ergebnisse von **{ $name }** waren auf diesem Server schon ausgeblendet. `/hanoi-admin restore` zeigt sie wieder an.
admin-restored = Die Ergebnisse von **{ $name }** werden wieder angezeigt.
admin-restored-already = Die Ergebnisse von **{ $name }** waren nicht ausgeblendet, also hat sich nichts geändert.
admin-reset-question = **Die Bestenlisten dieses Servers zurücksetzen?** Das betrifft auch die des Tagesrätsels und des Monats. Persönliche Bestleistungen und Serien bleiben, und `/hanoi-admin undo` macht es rückgängig.
admin-reset-button = Listen zurücksetzen
admin-reset-done = Die Bestenlisten beginnen von vorn. `/hanoi-admin undo` macht das rückgängig.
admin-reset-stale = Die Bestenlisten wurden seit dieser Frage zurückgesetzt oder wiederhergestellt, daher hat dieser Klick nichts geändert.
admin-reset-cancelled = Abgebrochen. Die Bestenlisten sind unverändert.
admin-undone = Das letzte Zurücksetzen wurde rückgängig gemacht. Siege aus der Zwischenzeit bleiben erhalten.
admin-nothing-to-undo = Es gibt kein Zurücksetzen, das sich rückgängig machen ließe.
admin-export-whole = { $results ->
    [one] Die Datei enthält { $results } Ergebnis dieses Servers.
   *[other] Die Datei enthält { $results } Ergebnisse dieses Servers, die neuesten zuerst.
  }
admin-export-cut = Die Datei enthält nur { $results ->
    [one] das neueste Ergebnis
   *[other] die neuesten { $results } Ergebnisse
  } dieses Servers: Mehr passt hier nicht in eine Datei.
admin-export-scope = Ausgeblendete Mitglieder, Koop-Spiele und nicht gewonnene Spiele fehlen. Ergebnisse aus der Zeit vor dem Zurücksetzen sind enthalten.

## Slow lines and full queues

error-busy = Der Bot hat gerade zu viele Animationen und Listen in Arbeit. Bitte versuch es gleich noch einmal.
delivery-over-share = Der Bot arbeitet noch an deinen früheren Anfragen dieser Art. Bitte frag erneut, sobald die Antworten da sind.
delivery-no-turn = Der Bot war so beschäftigt, dass du nicht rechtzeitig an die Reihe gekommen bist. Bitte versuch es später noch einmal.
delivery-stopping = Der Bot fährt herunter oder startet neu und konnte das nicht abschließen. Bitte versuch es in einer Minute noch einmal.
delivery-not-sent = Die Antwort ließ sich nicht senden: Die Verbindung des Bots zu Discord ist zu langsam oder abgebrochen. Bitte versuch es noch einmal.
delivery-typed-title = Dein Text, zum Kopieren und erneuten Senden

## Commands and options: games

command-daily = Ein Versuch beim heutigen Tagesrätsel. Die Zeit läuft sofort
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
status-confirm-attempt = Dein einziger Versuch verfällt.

## For a screen reader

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

## A game that is over

finish-solved = **Gelöst!** { $stars }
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
    [one] { $points } Punkt
   *[other] { $points } Punkte
  } für den Monat
finish-streak = 🔥 Serie: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  }
finish-unranked-practice = Übungsspiele werden nicht gewertet.
finish-unranked-co-op = Koop-Spiele werden nicht gewertet.
finish-unranked-scramble = Zufallsstellungen werden nicht gewertet, denn keine gleicht der anderen.
finish-unranked-late = Nachträglich begonnen, daher ohne Wertung und ohne Punkte.
finish-unranked-dm = Spiele in dieser DM werden nicht gewertet. Spiel dafür auf einem Server oder in einer Gruppe.
finish-unranked-daily-dm = In dieser DM gibt es keine Wertung. Nutze `/hanoi daily` auf einem Server oder in einer Gruppe, um dein Ergebnis dort einzutragen.
finish-unranked-moderated = Hier nicht gewertet: Das Moderationsteam hat dich aus den Bestenlisten entfernt oder sie zurückgesetzt.
finish-yesterday = Das Rätsel von gestern zählt noch für deine Serie.
finish-next-daily = Nächstes Rätsel { $when }.
finish-again-button = Nochmal spielen
finish-more-button = Eine Scheibe mehr
finish-review-button = Analyse
finish-share-button = Teilen
finish-leaderboard-button = Bestenliste
daily-today-button = Rätsel von heute
daily-yesterday-button = Rätsel von gestern
daily-resume-button = Rätsel fortsetzen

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
review-flawless = { $moves ->
    [one] **{ $moves } von { $moves } Zug** führte
   *[other] **{ $moves } von { $moves } Zügen** führten
  } näher ans Ziel. Kein einziger Fehlzug!
review-slip = **Fehlzug { $index } von { $slips }: Zug { $number }, { $move }**
review-better = Besser: **{ $move }**
review-move-in-words = Scheibe { $disk } von { $from } nach { $to }
review-before-slip = Das war die Stellung vor dem Fehlzug.
review-previous-button = Zurück
review-next-button = Weiter
review-replay-button = Replay
review-map-button = Karte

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
notice-gone = Dieses Spiel ist nicht mehr gespeichert: 7 Tage lang hat niemand gezogen, oder seine Daten wurden gelöscht. Du kannst ein neues starten.
notice-too-many-games = Das Limit liegt bei { $most } neuen Spielen pro Minute. Du kannst { $when } ein weiteres starten oder dein letztes fortsetzen: `/hanoi resume`.
notice-private-co-op = Ein privates Spiel sieht sonst niemand. Lass `private` oder `players:anyone` weg.
notice-forced-private-co-op = Discord zeigt die Antworten des Bots hier nur dir, also könnte niemand mitspielen. Für Koop kann das Moderationsteam den Bot zum Server hinzufügen oder **Externe Apps verwenden** erlauben.
notice-co-op-in-dm = In dieser DM ist sonst niemand zum Mitspielen. Starte ein Koop-Spiel auf einem Server oder in einem Gruppenchat oder lass `players:anyone` weg.
notice-forced-private-share = Discord zeigt die Antworten des Bots hier nur dir, daher lässt sich das Ergebnis nicht teilen.
notice-already-shared = Du hast dieses Spiel hier schon geteilt.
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

## The map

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

## Commands and options: the daily post

command-admin-schedule = Poste das Tagesrätsel jeden Tag in einem Kanal
command-admin-unschedule = Beende den täglichen Post
option-schedule-channel = Wo gepostet wird
option-schedule-hour = Die Stunde des Posts in Ortszeit, 0 bis 23 (Standard: 9)
option-schedule-timezone = Die Zeitzone, etwa Europe/Berlin (Standard: UTC)
option-schedule-role = Eine Rolle, die bei jedem Post erwähnt wird

## The daily post

post-title = 🧩 Tagesrätsel { $date }
post-champion = 👑 **{ $name }** ist Champion im { $month }, mit { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkten
  }!
post-yesterday = **Gestern**
post-leaders = **Die Besten im { $month }**
post-no-solvers = Noch hat es niemand gelöst. Mach den Anfang!
post-solvers = { $solvers ->
    [one] **Heute von { $solvers } Person gelöst**
   *[other] **Heute von { $solvers } Personen gelöst**
  }
post-names-and-others = { $names } und { $others ->
    [one] { $others } weitere Person
   *[other] { $others } weitere
  }
post-attempt = Alle bekommen dasselbe Rätsel. Du hast **einen Versuch**, ohne Tipps, Rückgängigmachen und Neustart. Erst zählen die Züge, dann die Zeit. **Deine Zeit läuft sofort.**
post-newer-puzzle = Es gibt schon ein neueres Rätsel, und der Button startet dieses.
post-leaderboard-button = Bestenliste
post-was-earlier = In diesem Post ging es um das Rätsel vom { $date }. Die Rätsel wechseln um 00:00 UTC, und der Button öffnet immer das heutige.

## /hanoi-admin schedule and unschedule

schedule-done = Der Post erscheint jeden Tag um { $time } Uhr (Zeitzone { $zone }) in { $channel }.
schedule-pings = Er erwähnt { $role }.
schedule-today-posted-earlier = Der heutige Post steht schon in { $channel }, und es gibt nur einen pro Tag.
schedule-quiet = Wenn { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
  } lang niemand spielt, pausiert der Post, bis hier wieder jemand das Tagesrätsel spielt.
schedule-nothing-stored = Es wurde nichts geändert.
schedule-unknown-zone = Die Zeitzone „{ $typed }“ kennt der Bot nicht.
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

## Once posting has failed for good

post-stopped-channel-gone = ⚠️ Der tägliche Post wurde beendet, weil sein Kanal { $channel } gelöscht wurde.
post-stopped-forbidden = ⚠️ Der tägliche Post wurde beendet, weil der Bot nicht mehr in { $channel } posten durfte.
post-stopped-remedy = `/hanoi-admin schedule` startet ihn wieder, und `/hanoi-admin unschedule` schaltet diesen Hinweis ab.

## Races

command-race = Ein Rennen im Kanal um dasselbe Rätsel: Erst zählen die Züge, dann die Zeit
option-race-disks = Anzahl der Scheiben, 3 bis 10 (Standard: 6, mit anderen Regeln 3)
option-race-pegs = Anzahl der Stäbe, 3 oder 4 (Standard: 4, mit anderen Regeln 3)
option-race-start = Eine verdeckte Zufallsstellung (Standard) oder ein voller Turm
option-race-minutes = Wie lange das Rennen läuft, 1 bis 1.440 Minuten (Standard: 10)
race-title = 🏁 Rennen: { $size }
race-title-closed = 🏁 Rennen beendet: { $size }
race-fewest = **Minimum: { $fewest }**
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
race-in-dm = Hier ist niemand für ein Rennen. Nutze `/hanoi race` auf einem Server oder in einem Gruppenchat oder spiel allein.
race-forced-private = Discord würde dieses Rennen nur dir zeigen, weil dir hier die Berechtigung **Externe Apps verwenden** fehlt. Bitte das Moderationsteam, sie dir zu geben oder den Bot zum Server hinzuzufügen.
race-too-many = Du hast { $most } laufende Rennen, mehr geht nicht. Ein weiteres kannst du starten, wenn das erste davon endet, also { $when }.
race-full = Dieses Rennen ist voll: Höchstens { $most } Personen können mitmachen. Mit `/hanoi race` kannst du ein neues starten.
race-spent = Du hast deinen Versuch in diesem Rennen verbraucht, bevor deine Daten gelöscht wurden. Du kannst es üben, sobald es beendet ist, also { $when }.
race-too-late = Dieses Rennen ist beendet. Über seine Nachricht kannst du dieselbe Startstellung üben oder eine Revanche fordern.
race-still-open = Dieses Rennen läuft noch. Lösung und Übung gibt es, wenn es endet, also { $when }.
race-rematch-running = Eine Revanche läuft schon.
race-elsewhere = Dieses Rennen gehört zu einem anderen Server oder Chat. Mitmachen kannst du nur dort.
race-gone = Dieses Rennen ist nicht mehr gespeichert. Mit `/hanoi race` kannst du ein neues starten.
race-attempt-open = Dein Versuch in einem Rennen läuft noch, daher sind Antworten zu { $pegs } Stäben für dich gesperrt. Spiel zu Ende oder gib auf, dann sind sie wieder da.
race-button-resume = Rennen fortsetzen
race-rank-so-far = 🏁 Bisher Platz { $rank }. Das Rennen endet { $when }.
race-rank = 🏁 Platz { $rank }
race-stats-won = 🏁 Gewonnene Rennen: { $races }

## Commands and options: lessons

command-count = Die wenigsten Züge, ihre Dauer und die beste Aufteilung
option-count-disks = Anzahl der Scheiben, 1 bis 1.000
command-explain = Geh die Rekursion Schritt für Schritt durch, mit Aufrufstapel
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
count-best-known = Das ist der beste bekannte Wert: Für mehr als vier Stäbe ist nichts bewiesen.
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }, { $ages }
count-formula-split = Formel: `{ $count }` ist das Minimum von `{ $sum }` über alle k
count-no-split = Bei einer Scheibe gibt es nichts aufzuteilen.
count-split-one = Beste Aufteilung: **k = { $most }**.
count-split-two = Beste Aufteilung: **k = { $least } oder { $most }**.
count-split-range = Beste Aufteilung: **k = { $least } bis { $most }**.
count-first-move = Erster Zug: **{ $move }**
count-odd-even = Bei ungerader Scheibenzahl geht Scheibe 1 zuerst aufs Ziel, bei gerader auf den Hilfsstab.
count-with-pegs = Mit { $pegs } Stäben
count-pace = Die Zeiten gelten für { $pace ->
    [one] { $pace } Zug
   *[other] { $pace } Züge
  } pro Sekunde.
count-to-b = Nach B statt nach C
count-with-classic-rules = Mit den klassischen Regeln
count-moves-limit = „Züge zeigen“ gibt es für bis zu { $most } Scheiben.
count-moves-button = Züge zeigen
count-why-button = Warum?

## The answer to Why?

why-title = Warum so viele Züge: { $size }
why-rules-classic = Sei T(n) die kleinste Zugzahl für n Scheiben. Bevor die größte Scheibe von A nach C kann, müssen alle anderen auf B liegen. Danach müssen sie wieder auf die größte. Das ist zweimal ein kleinerer Turm und dazwischen ein Zug:
why-rules-cyclic = Sei T(n) die kleinste Zugzahl, um n Scheiben im Kreis zwei Stäbe weiterzubringen, etwa von A nach C, und B(n) die für einen Stab, etwa von A nach B. Bis C braucht die größte Scheibe zwei Schritte, also wandert der kleinere Turm nach C, weiter nach A und wieder nach C. Bis B braucht sie einen Schritt, während der kleinere Turm auf C wartet:
why-rules-adjacent = Sei T(n) die kleinste Zugzahl, um n Scheiben von A nach C zu bringen, und B(n) die von A nach B. Bis C braucht die größte Scheibe zwei Schritte, also wandert der kleinere Turm nach C, zurück nach A und wieder nach C. Bis B braucht sie einen Schritt, während der kleinere Turm auf C wartet:
why-growth-classic = Mit T(0) = 0 ergibt das 2^n − 1. Jede Scheibe verdoppelt den Aufwand.
why-growth-cyclic = Ohne Scheiben sind beide 0. Bei einem hohen Turm wächst der Aufwand mit jeder Scheibe etwa um den Faktor 2,73, also 1 + √3.
why-growth-adjacent = Mit T(0) = 0 ergibt das 3^n − 1, und B(n) ist die Hälfte davon. Die Lösung durchläuft jede Stellung.
why-split = Sei T(p,n) die Zugzahl für n Scheiben auf p Stäben. Parke die oberen k Scheiben auf einem Hilfsstab und nutze dafür alle { $pegs } Stäbe. Bring die anderen mit den übrigen { $fewerPegs } Stäben ans Ziel und staple dann die k wieder darauf. Probiere jedes k und nimm das günstigste.
why-proved = Das ist der Frame-Stewart-Algorithmus. 2014 bewies Thierry Bousch, dass es mit vier Stäben nicht kürzer geht.
why-conjectured = Das ist der Frame-Stewart-Algorithmus. Ein kürzerer Weg ist nicht bekannt, aber für mehr als vier Stäbe fehlt der Beweis, dass es keinen gibt.
why-this-size = Mit n = { $disks }
why-splits-heading = Was andere Aufteilungen kosten
why-split-best = **k = { $k }: { $sum } = { $moves }** (am besten)
why-split-worse = k = { $k }: { $sum } = { $moves } ({ $extra } mehr)
why-splits-tie = Jedes k von { $least } bis { $most } ist gleich gut.
why-table-heading = Kleine Türme

## Pages of moves

list-title = Lösung: { $size }
list-title-best-known = Lösung: { $size } (kürzeste bekannte)
list-heading = Züge { $first }–{ $last } von { $total }
list-marked = Zug { $number } ist mit { $mark } markiert
list-sentence = Zug { $number }: Scheibe { $disk } von { $from } nach { $to }.
list-sentence-marked = Zug { $number }, der gesuchte: Scheibe { $disk } von { $from } nach { $to }.
list-download-limit = „Herunterladen“ gibt es für Listen mit bis zu { $most } Zügen.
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
position-variant-goal-not-tower = Mit `rules:{ $rules }` muss das Ziel ein Turm sein: alle Scheiben auf einem Stab.
position-goal-no-such-peg = „{ $name }“ ist kein Stab dieser Stellung. Ihre Stäbe heißen A bis { $lastLetter } oder { $firstNumber } bis { $lastNumber }.
position-needs-three-pegs = Sie enthält einen vierten Stab, aber `rules:{ $rules }` gibt es nur mit drei Stäben.

## /hanoi explain

explain-title = Die Rekursion: { $size }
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
explain-returned =
    Alle Aufrufe sind beendet.
    Der Turm steht am Ziel.
explain-skip-button = Teilturm überspringen
explain-map-button = Karte
explain-board-button = Brett
explain-too-tall = Mit `rules:{ $rules }` erklärt `explain` bis zu { $most } Scheiben. `/hanoi moves` zeigt die Lösung auch für höhere Türme.
explain-heading-words = Das war Zug { $number } von { $total }.
explain-call-words = { $count ->
    [1] Bring Scheibe { $largest } von { $from } nach { $to }, über { $spares }.
   *[other] Bring die Scheiben { $smallest } bis { $largest } von { $from } nach { $to }, über { $spares }.
  }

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
watch-too-long = Die Lösung ({ $size }) hat { $moves } Züge, in eine Animation passen aber nur { $mostMoves }. Wähle höchstens { $mostDisks } Scheiben oder `pegs:4`.
watch-variant-too-long = Die Lösung ({ $size }) hat { $moves } Züge, in eine Animation passen aber nur { $mostMoves }. Wähle höchstens { $mostDisks } Scheiben.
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
help-rules = Bring den Turm von Stab A auf den letzten Stab. Bewege immer nur eine Scheibe, und zwar die oberste eines Stabs. Eine größere Scheibe darf nie auf eine kleinere. Scheibe 1 ist die kleinste.
help-stars-heading = Sterne
help-stars = ⭐⭐⭐ Drei für die wenigsten Züge, zwei für bis zu 1,5-mal so viele und einer für mehr.
help-recursive-heading = Die rekursive Strategie
help-recursive = Um n Scheiben zu versetzen, bring die oberen n − 1 auf den Hilfsstab, Scheibe n ans Ziel und die n − 1 wieder darauf. Jeder kleinere Turm wandert genauso. Das braucht 2^n − 1 Züge, und mit drei Stäben geht es nicht kürzer.
help-alternating-heading = Die alternierende Strategie
help-alternating = Bewege bei drei Stäben in jedem zweiten Zug Scheibe 1, immer in derselben Richtung: A → C → B → A bei ungerader Scheibenzahl, A → B → C → A bei gerader. Mach dazwischen den einzigen erlaubten Zug ohne Scheibe 1.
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
help-topic-legend = Die Legende
help-topic-variants = Varianten
help-topic-commands = Befehle
help-try-heading = Probier es aus
help-try-play = Spiele mit vier Scheiben
help-try-race = Tritt gegen andere an
help-try-count = Wie lange die Priester der Legende brauchen
help-try-solve = Der kürzeste Weg aus dieser Stellung
help-try-words = Spiele mit einem Screenreader
help-try-explain = Die Rekursion, Schritt für Schritt
help-try-watch = Sieh zu, wie Scheibe 1 im Kreis wandert
help-try-moves = Der Moment, in dem die größte Scheibe zieht
help-try-cyclic = Spiele nur in eine Richtung
help-try-adjacent = Geh die Züge durch und drück dann „Karte“
help-try-four-pegs = Der Turm der Legende an einem Nachmittag
help-try-month = Die Tagesrätsel-Punkte dieses Monats
help-try-yesterday = Rette deine Serie mit dem Rätsel von gestern
help-command = `{ $command }` – { $description }
