### hanoi-bot in French. Model-written, and not reviewed by native speakers.
### Terms: disk disque, peg tige, move coup, tower tour, scramble mélange, daily puzzle défi du jour, race course, streak série, slip faux pas, leaderboard classement, rated puzzle problème, rating cote, call appel, base case cas de base, live board plateau web. Address: tu.

## Numbers and times

list-separator = {", "}
duration-separator = {" "}
duration-picoseconds = { $amount ->
    [one] { $amount } picoseconde
   *[other] { $amount } picosecondes
  }
duration-nanoseconds = { $amount ->
    [one] { $amount } nanoseconde
   *[other] { $amount } nanosecondes
  }
duration-microseconds = { $amount ->
    [one] { $amount } microseconde
   *[other] { $amount } microsecondes
  }
duration-milliseconds = { $amount ->
    [one] { $amount } milliseconde
   *[other] { $amount } millisecondes
  }
duration-seconds = { $amount ->
    [one] { $amount } seconde
   *[other] { $amount } secondes
  }
duration-minutes = { $amount ->
    [one] { $amount } minute
   *[other] { $amount } minutes
  }
duration-hours = { $amount ->
    [one] { $amount } heure
   *[other] { $amount } heures
  }
duration-days = { $amount ->
    [one] { $amount } jour
   *[other] { $amount } jours
  }
duration-years = { $amount ->
    [one] { $amount } an
    [many] { $amount } d’années
   *[other] { $amount } ans
  }
duration-many-years = { $amount } d’années
duration-power-years = { $amount } ans
universe-ages = { $amount ->
    [1] environ l’âge de l’Univers
    [many] { $amount } de fois l’âge de l’Univers
   *[other] { $amount } fois l’âge de l’Univers
  }
universe-many-ages = { $amount } de fois l’âge de l’Univers
universe-power-ages = { $amount } fois l’âge de l’Univers
stopwatch-seconds = { $seconds } s
stopwatch-minutes = { $minutes } min { $seconds } s
stopwatch-hours = { $hours } h { $minutes } min

## Phrases that many messages show

size = { $disks ->
    [one] { $disks } disque
   *[other] { $disks } disques
  }, { $pegs ->
    [one] { $pegs } tige
   *[other] { $pegs } tiges
  }{ $rules ->
    [cyclic] , cyclique
    [adjacent] , adjacent
   *[classic] {""}
  }
move-count = { $moves ->
    [one] { $moves } coup
    [many] { $moves } de coups
   *[other] { $moves } coups
  }
disk-move = disque { $disk } { $from } → { $to }
nameless-player = Quelqu’un
play-button = Jouer
daily-start-button = Lancer le défi

## The rules

rule-no-such-peg = Il n’y a pas de tige { $peg }.
rule-same-peg = Un coup qui part de la tige { $peg } doit arriver sur une autre tige.
rule-empty-peg = La tige { $peg } est vide.
rule-larger-on-smaller = Disque { $disk } plus grand que le { $onto }.
rule-stacking = Un disque ne va jamais sur un plus petit.
rule-cyclic = Mode cyclique : seuls les coups A → B, B → C et C → A sont permis.
rule-adjacent = Mode adjacent : un disque ne va que sur une tige voisine, jamais directement entre A et C.
rules-need-three-pegs = `rules:{ $rules }` ne vaut que pour trois tiges. Retire `pegs` ou `rules`.

## The board in words, for screen readers and as the pictures' alt text

board-moved = Disque { $disk } posé sur { $to }.
board-peg-holds = { $peg } porte { $disks }.
board-peg-empty = { $peg } est vide.
board-lifted = Le disque { $disk } est soulevé de la tige { $peg }.
board-arrow = Une flèche va de { $from } vers { $to }.
board-goal = Le but est { $peg }.
board-home = { $count ->
    [one] Le disque { $disks } est à sa place.
   *[other] Les disques { $disks } sont à leur place.
  }
board-all-home = Tous les disques sont à leur place.
board-goal-label = { $peg } but
sentence-separator = {" "}

## When something goes wrong

error-apology = Oups, un problème est survenu du côté du bot. Si cela se reproduit, donne cet identifiant à la personne qui l’héberge : `{ $id }`.
error-database-down = Le bot n’a pas accès à ses parties enregistrées pour le moment. Réessaie dans un instant.
error-dead-button = Le bot ne reconnaît pas ce bouton. Relance la commande ou consulte `/hanoi help`.
error-unknown-command = Le bot ne connaît pas cette commande. Recharge Discord et consulte `/hanoi help`.
error-option-range = `{ $option }` doit être un nombre de { $min } à { $max }.
error-option-choices = `{ $option }` doit être l’une de ces valeurs : { $choices }.
error-option-length = `{ $option }` doit être un texte de { $length } caractères au plus.
error-option-kind = L’option `{ $option }` manque ou n’est pas du bon type.
error-cannot-attach = { $what ->
    [export] L’export
    [replay] Le replay
    [picture] L’image
    [animation] L’animation
    [map] La carte
   *[download] Le téléchargement
  } nécessite un fichier, et le bot n’a pas la permission **Joindre des fichiers** ici. La modération peut la lui accorder.
answered-privately = Réponse envoyée en privé.

## Commands and options that belong to no one subject

option-rules = Les coups permis : classic (par défaut), cyclic (cyclique) ou adjacent (tiges voisines)
command-hanoi = Les tours de Hanoï : compter, jouer, comprendre
option-any-pegs = Nombre de tiges, de 3 à 8 (3 par défaut)
option-board-pegs = Nombre de tiges, 3 ou 4 (3 par défaut)
option-game-disks = Nombre de disques, de 3 à 10 (3 par défaut)
option-lesson-disks = Nombre de disques, de 1 à 10 (3 par défaut)
option-pace = Coups par seconde (1 par défaut)
option-privacy = Ne montrer la réponse qu’à toi

## Slow lines and full queues

error-busy = Le bot a trop d’animations et de listes en cours. Réessaie dans un instant.
delivery-over-share = Le bot traite encore tes précédentes demandes de ce type. Redemande quand tu auras reçu les réponses.
delivery-not-in-time = Le bot était trop occupé pour s’en charger à temps. Réessaie plus tard.
delivery-stopping = Le bot s’arrête ou redémarre, et n’a pas pu terminer. Réessaie dans une minute.
delivery-not-sent = La réponse n’a pas pu être envoyée : la connexion du bot à Discord est trop lente ou a été coupée. Réessaie.
delivery-automod = L’AutoMod de ce serveur a bloqué la réponse. Demande à la modération de vérifier ses règles, ou utilise la commande en MP avec le bot.
delivery-typed-title = Ton texte, à copier et à renvoyer

## Descriptions of commands and options: lessons

command-count = Le minimum de coups, leur durée et le meilleur découpage
option-count-disks = Nombre de disques, de 1 à 1 000
command-explain = Apprends la récursivité : découvre le plan, suis-le pas à pas, puis essaie toi-même
command-help = Les règles, les stratégies, la légende, les variantes et les commandes
command-moves = Parcours la solution, quelle que soit sa longueur
option-moves-disks = Nombre de disques, de 1 à 200
option-moves-move = Ouvrir à ce coup, par exemple 1 000 ou 2^63 ou 50 % ou fin
command-solve = Le plus court chemin depuis n’importe quelle position
option-solve-position = Chaque tige de bas en haut, par exemple A: 3 2; B: -; C: 1
option-solve-goal = Une tige ou une position (par défaut : la dernière tige)
command-watch = Regarde la solution en animation

## /hanoi count

count-title = Minimum de coups : { $size }
count-best-known = Meilleur résultat connu. Au-delà de quatre tiges, aucun n’est démontré.
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }, soit { $ages }
count-formula-split = Formule : `{ $count }` est le minimum sur k de `{ $sum }`
count-no-split = Avec un seul disque, il n’y a rien à découper.
count-split-one = Meilleur découpage : **k = { $most }**.
count-split-two = Meilleur découpage : **k = { $least } ou { $most }**.
count-split-range = Meilleur découpage : **k = { $least } à { $most }**.
count-first-move = Premier coup : **{ $move }**
count-odd-even = Avec un nombre impair de disques, le premier coup est A → C. Avec un nombre pair, c’est A → B.
count-with-pegs = Avec { $pegs } tiges
count-comparison = **{ $heading } :** { $moves }, { $duration }.
count-pace = Durées à raison de { $pace ->
    [one] { $pace } coup
    [many] { $pace } de coups
   *[other] { $pace } coups
  } par seconde.
count-to-b = Vers B au lieu de C
count-with-classic-rules = Avec les règles classiques
count-moves-limit = « Voir les coups » est disponible jusqu’à { $most } disques.
count-moves-button = Voir les coups
count-why-button = Pourquoi ?

## The answer to Why? T(n), B(n), n and k are names in the formulas, and stay.

why-title = Pourquoi ce nombre : { $size }
why-rules-classic = Amène les plus petits disques sur B, le plus grand sur C, puis remets les petits dessus. Cela fait deux fois une tour plus petite, plus un coup. Donc, si n disques demandent T(n) coups :
why-rules-cyclic = Disons que n disques demandent T(n) coups de A à C, et B(n) de A à B. Pour atteindre C, le plus grand disque fait deux pas : la petite tour va donc sur C, puis sur A, puis de nouveau sur C. Pour atteindre B, il fait un seul pas, pendant que la petite tour attend sur C :
why-rules-adjacent = Disons que n disques demandent T(n) coups de A à C, et B(n) de A à B. Pour atteindre C, le plus grand disque fait deux pas : la petite tour va donc sur C, revient sur A, puis retourne sur C. Pour atteindre B, il fait un seul pas, pendant que la petite tour attend sur C :
why-growth-classic = Un disque demande 1 coup, donc T(n) vaut 2^n − 1. Chaque disque de plus double le travail.
why-growth-cyclic = Aucun disque, aucun coup. Chaque disque de plus multiplie le travail par environ 2,73.
why-growth-adjacent = Aucun disque, aucun coup : T(n) vaut donc 3^n − 1, et B(n) la moitié. Le chemin vers C passe par toutes les positions.
why-split = Écarte les k disques du haut sur une tige intermédiaire, en utilisant les { $pegs } tiges. Déplace les autres avec les { $fewerPegs } tiges restantes. Puis remets les k dessus. Le meilleur découpage est le k qui demande le moins de coups. Disons que n disques sur p tiges demandent T(p,n) coups.
why-proved = C’est l’algorithme de Frame-Stewart. En 2014, Thierry Bousch a démontré qu’avec quatre tiges il n’y a pas plus court.
why-conjectured = C’est l’algorithme de Frame-Stewart. On ne connaît pas plus court, mais au-delà de quatre tiges, son optimalité n’est pas démontrée.
why-this-size = Avec n = { $disks }
why-splits-heading = Le coût des autres découpages
why-split-best = **k = { $k } : { $sum } = { $moves }** (le meilleur)
why-split-worse = k = { $k } : { $sum } = { $moves } ({ $extra } de plus)
why-splits-tie = Tous les k de { $least } à { $most } se valent.
why-table-heading = Petites tours

## Pages of moves: /hanoi moves and /hanoi solve

list-title = Solution : { $size }
list-title-best-known = Solution : { $size } (la meilleure connue)
list-heading = Coups { $first }–{ $last } sur { $total }
list-marked = Le coup { $number } est marqué { $mark }
list-sentence = Coup { $number } : disque { $disk } de { $from } vers { $to }.
list-sentence-marked = Coup { $number }, celui demandé : disque { $disk } de { $from } vers { $to }.
list-download-limit = Plus de { $most } coups : trop long à télécharger.
list-download-button = Télécharger
list-file-title = Tours de Hanoï : { $size }, { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }
pager-first = Début
pager-previous = Préc.
pager-next = Suiv.
pager-last = Fin
pager-jump = Aller à
jump-title = Aller à un coup
jump-label = Coup
jump-words-first = début, premier, première, départ
jump-words-last = fin, dernier, dernière
jump-words-move = coup, déplacement, mouvement
jump-half = 50 %
jump-description = Un nombre, une puissance, un pourcentage ou « { $last } ».
jump-placeholder = { $number } ou { $power } ou { $percentage } ou { $last }
jump-no-such-move = « { $typed } » n’est pas un coup de cette solution. Indique un nombre de 1 à { $total }, une puissance comme `{ $power }`, un pourcentage comme `{ $percentage }`, ou `{ $last }`.

## /hanoi solve

solve-start = Départ : { $position }
solve-goal = But : { $position }
solve-fewest = Minimum : { $moves }
solve-already = Cette position est déjà le but.
solve-contested = Il n’y a que toi qui vois ceci, car d’autres s’affrontent encore sur cette position.
solve-open-button = Solution
solve-play-button = Jouer la position
position-unusable = **La valeur de `position` est inutilisable.** { $cause }
position-goal-unusable = **La valeur de `goal` est inutilisable.** { $cause }
position-how = Décris chaque tige de bas en haut, comme dans `A: 3 2; B: -; C: 1`.
position-goal-how = Le but peut aussi être une simple tige, comme `B`, `2` ou `middle`.
position-no-disks = Elle ne cite aucun disque.
position-unexpected = Ici, « { $text } » n’est ni une tige, ni un disque, ni un séparateur.
position-pegs-unclear = Elle n’indique pas comment les disques se répartissent sur trois ou quatre tiges.
position-too-many-pegs = Les positions se résolvent sur trois ou quatre tiges, de A à D.
position-repeated-peg = Elle cite deux fois la tige { $peg }.
position-no-such-disk = Il n’y a pas de disque { $text } (sur la tige { $peg }) : les disques sont numérotés de 1 à { $most } au plus.
position-disk-twice-on-peg = Le disque { $disk } figure deux fois sur la tige { $peg }.
position-disk-on-two-pegs = Le disque { $disk } figure deux fois : sur la tige { $peg } et sur la tige { $otherPeg }.
position-missing-disk = Il manque le disque { $disk }, alors que le disque { $largest } est sur la tige { $peg }.
position-larger-on-smaller = Sur la tige { $peg }, le disque { $disk } repose sur le disque { $onto }, plus petit.
position-too-many-disks = Elle compte { $disks } disques, et la limite avec { $pegs } tiges est de { $most }.
position-extra-disk = Elle place le disque { $disk } sur la tige { $peg }, mais la position de départ n’a pas ce disque.
position-absent-disk = Il manque le disque { $disk }, qui est sur la tige { $peg } dans la position de départ.
position-large-goal-not-tower = Avec quatre tiges et plus de { $most } disques, le but doit être une tour : tous les disques sur une même tige.
position-variant-goal-not-tower = Avec `rules:{ $rules }`, le but doit être une tour : tous les disques sur une même tige.
position-goal-no-such-peg = « { $name } » n’est pas une tige de cette position. Ses tiges vont de A à { $lastLetter }, ou de { $firstNumber } à { $lastNumber }.
position-needs-three-pegs = Elle a une quatrième tige, et `rules:{ $rules }` ne vaut que pour trois tiges.

## /hanoi explain

explain-title = La récursivité : { $size }
explain-plan-heading = Le plan pour amener { $count ->
    [one] { $count } disque
   *[other] { $count } disques
  } de { $from } à { $to }
explain-plan-aside = Écarte { $count ->
    [1] le disque { $largest }
   *[other] les disques { $smallest }–{ $largest }
  } sur { $to }.
explain-plan-larger = Amène { $count ->
    [1] le disque { $largest }
   *[other] les disques { $smallest }–{ $largest }
  } sur { $to }.
explain-plan-back = Remets { $count ->
    [1] le disque { $largest }
   *[other] les disques { $smallest }–{ $largest }
  } par-dessus.
explain-idea-classic = Les étapes 1 et 3 sont le même problème avec un disque de moins : le même plan les résout. C’est la **récursivité**. Elle s’arrête au **cas de base** : un disque seul se déplace directement. Sous forme de fonction :
explain-idea-one-disk = Un disque seul se déplace directement : c’est le **cas de base**. Avec plus de disques, la fonction s’appelle elle-même.
explain-idea-four-pegs = Les étapes 1 et 3 sont le même problème avec `k` disques : la fonction s’appelle elle-même, jusqu’au **cas de base** d’un seul disque. L’étape 2 n’a que trois tiges libres et appelle le `hanoi` habituel. `split` choisit le meilleur `k` et les tiges intermédiaires.
explain-idea-adjacent = Un disque doit s’arrêter sur B, donc le plus grand fait deux pas. Pour déplacer les plus petits, la fonction s’appelle elle-même. Elle s’arrête au **cas de base** : aucun disque.
explain-idea-cyclic = Les disques ne vont que dans le sens A → B → C → A. `far` avance une tour de deux tiges, et `near` d’une seule. Elles s’appellent l’une l’autre pour les plus petits disques, jusqu’au **cas de base** : aucun disque.
explain-start-button = Pas à pas
explain-plan-button = Plan
explain-heading = Coup { $number } sur { $total } : { $move }
explain-single-disk = Un disque seul se passe de récursivité : il va droit au but.
explain-steps-aside = { $count ->
    [1] Pour que le disque { $largest } atteigne { $peg }, le disque { $disk } s’écarte sur { $to }.
   *[other] Pour que les disques { $smallest }–{ $largest } atteignent { $peg }, le disque { $disk } s’écarte sur { $to }.
  }
explain-crosses = { $count ->
    [1] Le disque { $largest } attend sur { $peg }, donc le disque { $disk } peut aller sur { $to }.
   *[other] Les disques { $smallest }–{ $largest } attendent sur { $peg }, donc le disque { $disk } peut aller sur { $to }.
  }
explain-goes-back = { $count ->
    [1] Le disque { $largest } est en place sur { $peg }, donc le disque { $disk } revient dessus.
   *[other] Les disques { $smallest }–{ $largest } sont en place sur { $peg }, donc le disque { $disk } revient dessus.
  }
explain-first-step = Le disque { $disk } ne peut pas aller directement de { $from } à { $goal } : il s’arrête sur { $to }.
explain-second-step = Sur son trajet de { $start } à { $to }, le disque { $disk } fait son second pas.
explain-binary = En binaire, { $number } s’écrit `{ $binary }`. Son dernier 1 est au rang { $disk } depuis la droite, donc le disque { $disk } bouge.
explain-binary-button = Binaire
explain-hide-binary-button = Sans binaire
explain-state-waits = attend
explain-state-resumes = reprend
explain-state-returned = terminé
explain-state-called = appelé
explain-state-base-case = cas base
explain-returned = Tous les appels se terminent.
explain-skip-button = Passer la sous-tour
explain-map-button = Carte
explain-board-button = Plateau
explain-too-tall = Avec `rules:{ $rules }`, `explain` accepte jusqu’à { $most } disques. `/hanoi moves` donne la solution d’une tour plus haute.
explain-heading-words = C’était le coup { $number } sur { $total }.
explain-trace-words = Les appels qui mènent ici, à partir du plus externe :
explain-state-words-waits = Cet appel attend.
explain-state-words-resumes = Cet appel reprend.
explain-state-words-returned = Cet appel est terminé.
explain-state-words-called = Cet appel vient de commencer.
explain-state-words-base-case = C’est le cas de base.
explain-empty-call-words = Un appel sans disque est le cas de base, et se termine aussitôt.
explain-line-words = Nous sommes à l’étape { $step } de la fonction.
explain-function-classic =
    Pour amener n disques au but :
    1. Si n vaut 1, déplace ce disque et termine. C’est le cas de base.
    2. Appelle cette fonction pour amener n moins 1 disques sur la tige intermédiaire.
    3. Amène le plus grand disque au but.
    4. Appelle cette fonction pour amener les plus petits au but.
explain-function-four-pegs =
    Pour amener n disques au but avec quatre tiges :
    1. Si n vaut 1, déplace ce disque et termine. C’est le cas de base.
    2. Choisis le meilleur nombre k de disques à écarter.
    3. Appelle cette fonction pour écarter k disques sur une tige intermédiaire.
    4. Appelle la fonction à trois tiges pour amener les autres au but.
    5. Appelle cette fonction pour amener les disques écartés au but.
explain-function-adjacent =
    Pour amener n disques d’un bout à l’autre :
    1. Si n vaut 0, termine. C’est le cas de base.
    2. Appelle cette fonction pour amener n moins 1 disques au but.
    3. Amène le plus grand disque sur la tige du milieu.
    4. Appelle cette fonction pour ramener les plus petits au départ.
    5. Amène le plus grand disque au but.
    6. Appelle cette fonction pour amener les plus petits au but.
explain-function-cyclic-far =
    La fonction far avance n disques de deux tiges :
    1. Si n vaut 0, termine. C’est le cas de base.
    2. Appelle far pour amener n moins 1 disques au but.
    3. Amène le plus grand disque sur la tige intermédiaire.
    4. Appelle near pour avancer les plus petits jusqu’au départ.
    5. Amène le plus grand disque au but.
    6. Appelle far pour amener les plus petits au but.
explain-function-cyclic-near =
    La fonction near avance n disques d’une tige :
    1. Si n vaut 0, termine. C’est le cas de base.
    2. Appelle far pour amener n moins 1 disques sur la tige intermédiaire.
    3. Amène le plus grand disque au but.
    4. Appelle far pour amener les plus petits au but.
words-how-to-get-pictures = Pour avoir des images au lieu des mots, lance une fois `/hanoi play board:picture`.
explain-call-words = { $count ->
    [1] Transférer le disque { $largest } de { $from } vers { $to }, en passant par { $spares }.
   *[other] Transférer les disques { $smallest } à { $largest } de { $from } vers { $to }, en passant par { $spares }.
  }

## Your turn: the student plays the function, and chooses each of its steps.

quiz-button = À ton tour
quiz-title = À ton tour : { $size }
quiz-intro = Tu es la fonction. Tu peux déplacer un disque, ou confier une tour plus petite à un autre appel.
quiz-what-first = Pour amener { $count ->
    [1] { $count } disque
   *[other] { $count } disques
  } de { $from } à { $to }, que faire d’abord ?
quiz-what-next = Pour amener { $count ->
    [1] { $count } disque
   *[other] { $count } disques
  } de { $from } à { $to }, que faire ensuite ?
quiz-answer = { $count ->
    [1] Disque { $largest }
   *[other] Disques { $smallest }–{ $largest }
  } sur { $to }
quiz-wrong = { $count ->
    [1] Disque { $largest }
   *[other] Disques { $smallest }–{ $largest }
  } sur { $to } ? Pas tout à fait.
quiz-mistake-covered = { $count ->
    [1] Le disque { $largest } ne peut
   *[other] Les disques { $smallest }–{ $largest } ne peuvent
  } pas quitter { $from } : un plus petit est posé dessus.
quiz-mistake-forbidden = Ces règles interdisent d’aller directement de { $from } à { $to }.
quiz-mistake-onto-smaller = Le disque { $smallest } arriverait sur un plus petit.
quiz-mistake-buries = Le disque { $smallest } doit aller de { $from } à { $to }, et le voilà recouvert.
quiz-mistake-blocks = Le disque { $smallest } doit aller de { $from } à { $to }, et un plus petit lui barre maintenant la route.
quiz-mistake-wrong-peg = C’est permis, mais { $count ->
    [1] le disque { $largest } doit
   *[other] les disques { $smallest }–{ $largest } doivent
  } finir sur { $to }, pas sur { $from }.
quiz-call-goes-anywhere = Un appel peut jouer plusieurs coups, et donc amener les plus petits disques sur n’importe quelle tige.
quiz-try-again-button = Réessayer
quiz-right-move = ✅ Exact. Le disque { $disk } va directement sur { $to }.
quiz-right-base-case = ✅ Exact. Un disque seul, c’est le **cas de base** : le disque { $disk } va simplement sur { $to }.
quiz-right-call = ✅ Exact. C’est le même problème avec { $count ->
    [1] { $count } disque
   *[other] { $count } disques
  } : un autre appel s’en charge.
quiz-step-in-or-trust = Entrer dans cet appel et le faire toi-même, ou lui faire confiance ?
quiz-step-in-button = Entrer
quiz-trust-button = Faire confiance
quiz-stepped-in = Tu es maintenant cet appel. L’appelant attend que tu aies terminé.
quiz-trusted = L’appel a fait son travail : { $count ->
    [1] le disque { $largest } est
   *[other] les disques { $smallest }–{ $largest } sont
  } sur { $to }.
quiz-returned = { $calls ->
    [1] Ton appel se termine, et tu redeviens l’appelant.
   *[other] Cela termine { $calls } appels. Te revoilà dans celui qui attendait.
  }
quiz-count-intro = La tour est au but : compte les coups. { $count } désigne ceux du premier appel.
quiz-tally-words = { $count ->
    [1] Disque { $largest }
   *[other] Disques { $smallest }–{ $largest }
  } de { $from } vers { $to } : { $cost }.
quiz-count-question = Quelle somme donne { $count }, le total des coups ?
quiz-count-wrong = Cela donne { $sum }, et ce n’est pas le total. Compte chaque étape une fois.
quiz-count-right = ✅ Exact : **{ $sum }**. Une telle somme vaut pour tout nombre de disques. C’est une **relation de récurrence** :
quiz-count-from-one = Elle part du cas de base : un disque demande 1 coup.
quiz-count-from-none = Elle part du cas de base : aucun disque, aucun coup.
quiz-end-function = Voici le code que tu as joué :
quiz-end-check = Écris-le maintenant dans le langage de ton choix, et affiche chaque coup pour n = { $disks }. Colle la sortie dans **Vérifier**, ou utilise `/hanoi check`.
quiz-check-button = Vérifier

## /hanoi watch, and the replay of a game

watch-title = Animation : { $size }
watch-pace = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }, à { $pace ->
    [one] { $pace } coup
   *[other] { $pace } coups
  } par seconde.
watch-nearest-pace = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }, à { $pace ->
    [one] { $pace } coup
   *[other] { $pace } coups
  } par seconde, aussi près de ton rythme qu’un GIF le permet.
watch-play-button = À toi de jouer
watch-too-long = Trop long à regarder : avec { $size }, il faut { $moves } coups, et la limite est de { $mostMoves }. Choisis jusqu’à { $mostDisks } disques, ou `pegs:4`.
watch-variant-too-long = Trop long à regarder : avec { $size }, il faut { $moves } coups, et la limite est de { $mostMoves }. Choisis jusqu’à { $mostDisks } disques.
watch-alt = Une animation de { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }.
watch-start = Au début : { $pegs }
watch-end = À la fin : { $pegs }
watch-words-heading = { $moves ->
    [one] { $moves } coup, avec le disque et sa destination
   *[other] { $moves } coups, chacun avec le disque et sa destination
  } :
watch-words-move = { $disk } sur { $to }.
watch-words-untold = { $moves ->
    [one] { $moves } autre coup suit
   *[other] { $moves } autres coups suivent
  }.
watch-replay = { $moves ->
    [one] { $moves } coup, tel qu’il a été joué
   *[other] { $moves } coups, tels qu’ils ont été joués
  }.
watch-replay-hurried = { $moves } coups, tels qu’ils ont été joués, avec plusieurs coups par image.

## /hanoi help

help-title = Tours de Hanoï
help-rules-heading = Règles
help-rules =
    Amène la tour de la tige A à la dernière tige.
    - Déplace un disque à la fois, celui du haut d’une tige.
    - Ne pose jamais un disque sur un plus petit.
help-stars-heading = Étoiles
help-stars =
    ⭐⭐⭐ le minimum de coups
    ⭐⭐ jusqu’à 1,5 fois ce minimum
    ⭐ toute autre victoire
help-recursive-heading = La stratégie récursive
help-recursive =
    1. Amène les plus petits disques sur la tige intermédiaire.
    2. Amène le plus grand au but.
    3. Remets les plus petits par-dessus.

    Suis le même plan pour les étapes 1 et 3. Avec trois tiges, il n’y a pas plus court.
help-alternating-heading = La stratégie alternée
help-alternating =
    Avec trois tiges, répète ces deux coups :
    1. Avance d’une tige le disque 1, le plus petit.
    2. Joue le seul coup permis avec un autre disque.

    Le sens dépend du nombre de disques :
    Impair : A → C → B → A
    Pair : A → B → C → A
help-four-pegs-heading = Quatre tiges
help-four-pegs = Écarte quelques petits disques sur une tige intermédiaire. Déplace le reste avec les trois autres tiges, puis ramène les petits. Dix disques demandent 49 coups au lieu de 1 023.
help-any-goal-heading = Atteindre n’importe quel but
help-any-goal = Cherche le plus grand disque qui n’est pas à sa place. Dégage sa route, déplace-le, puis passe au suivant par la taille. Si un disque gêne, mets-le à sa place si possible, sinon là où il ne bloque rien.
help-example-heading = Un exemple
help-example-home-first = Cela libère B pour le disque 1, et le 3 est à sa place.
help-example-uncover = Cela dégage le disque 4, et le 1 est à sa place.
help-example-clear = Cela libère C pour le disque 4.
help-example-largest = Le plus grand disque est à sa place.
help-example-last = A est libre, donc le 2 rejoint sa place.
help-example-move = **{ $move }**. { $reason }
help-legend = Édouard Lucas a publié ce casse-tête en 1883, avec l’histoire de prêtres qui déplacent 64 disques d’or. Quand ils auront fini, ce sera la fin du monde. À un coup par seconde, il leur faudra 584,5 milliards d’années.
help-variants = L’option `rules` interdit certains coups entre trois tiges. Les parties vont jusqu’à { $most } disques, et chaque variante a ses propres classements.
help-cyclic-heading = Mode cyclique
help-cyclic = Seuls les coups A → B, B → C et C → A sont permis. Trois disques demandent 21 coups au lieu de 7.
help-adjacent-heading = Mode adjacent
help-adjacent = Un disque ne va que sur une tige voisine, jamais directement entre A et C. Trois disques demandent 26 coups et passent par toutes les positions.
help-members-heading = Pour tout le monde
help-moderators-heading = Pour la modération
help-menu = Stratégies, variantes et plus…
help-topic-basics = Règles et étoiles
help-topic-strategies = Stratégies
help-topic-goals = Quatre tiges et autres buts
help-topic-legend = La légende
help-topic-variants = Variantes
help-topic-commands = Commandes
help-try-heading = À essayer
help-try-play = Joue avec quatre disques
help-try-race = Fais la course avec tes amis
help-try-count = Le temps qu’il faut aux prêtres de la légende
help-try-solve = Le plus court chemin depuis cette position
help-try-words = Joue avec un lecteur d’écran
help-try-explain = Apprends la récursivité
help-try-watch = Regarde le disque 1 faire le tour des tiges
help-try-moves = Le moment où le plus grand disque bouge
help-try-cyclic = Joue à sens unique
help-try-adjacent = Avance pas à pas, puis appuie sur « Carte »
help-try-puzzle = Entraîne-toi à ton niveau
help-try-explain-four-pegs = Le plan pour quatre tiges
help-try-four-pegs = La tour de la légende en un après-midi
help-try-month = Les points des défis de ce mois
help-try-yesterday = Sauve ta série avec le défi d’hier
help-command = `{ $command }` – { $description }

## The map: a picture of every position on three pegs, as a Sierpiński triangle

map-legend-points = Chaque point est une position, chaque trait un coup.
map-legend-start = ● départ
map-legend-goal = ⚑ but
map-legend-shortest = large bande dorée : plus court chemin
map-legend-taken = fine ligne bleue : chemin suivi
map-legend-so-far = fine ligne bleue : chemin jusqu’ici
map-legend-slip = ✕ premier faux pas
map-legend-here = ◆ position actuelle
map-legend-end = ◆ dernière position
map-positions = La carte relie { $positions ->
    [one] { $positions } position
   *[other] les { $positions } positions
  } en un triangle de Sierpiński, avec une tour complète à chaque sommet.
map-shortest-from-corner = Le plus court chemin de la tour sur { $from } à la tour sur { $to } prend { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }.
map-shortest-from-inside = Le plus court chemin du départ à la tour sur { $to } prend { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }.
map-shortest-to-inside = Le plus court chemin du départ au but prend { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }.
map-arrived = Le chemin suivi atteint le but en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }.
map-slip = Le premier faux pas est le coup { $move }.
map-stopped = Le chemin suivi s’arrête après { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }, et il en reste { $left }.
map-here = { $moves ->
    [0] Nous sommes au départ
    [one] Nous avons joué { $moves } coup
   *[other] Nous avons joué { $moves } coups
  }, et il reste { $left ->
    [one] { $left } coup
   *[other] { $left } coups
  }.

## Descriptions of commands and options: games

command-daily = Un seul essai pour le défi du jour. Le chrono démarre aussitôt
command-puzzle = Résous des problèmes à ton niveau et fais monter ta cote
command-play = Joue avec des boutons, pour des étoiles et une place au classement
option-play-start = Une tour complète (par défaut) ou une position aléatoire
option-play-players = Qui peut jouer : toi (par défaut) ou tout le salon
command-resume = Reprends une partie en cours et affiche la liste des autres
option-resume-board = Le plateau en image, en texte ou en mots pour lecteur d’écran (par défaut : comme avant)
option-daily-day = Le défi du jour (par défaut), ou celui d’hier pour le finir ou sauver ta série
option-resume-private = Ne montrer le plateau qu’à toi (par défaut : comme au début)
option-controls = Un clic par coup, ou soulever puis poser (par défaut : ton dernier choix)
option-board = Une image, du texte ou des mots pour lecteur d’écran (par défaut : ton dernier choix)

## A game's board

game-title = { $puzzle ->
    [daily] Défi du jour · { $date }
    [race] Course : { $size }
    [puzzle] Problème : { $size }
    [scramble] Mélange : { $size }
   *[tower] Tours de Hanoï : { $size }
  }
game-score = **Coups : { $moves }** · Minimum : { $fewest }
game-score-practice = **Coups : { $moves }** · Min : { $fewest } · Entraîn.
game-played-by = Partie de { $names }
game-stars = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
  } sur 3
game-counts-until = Limite : { $when }
game-counts-late = Commencé en retard : ne compte que pour ta série. Limite : { $when }
status-co-op = Coop : tout le monde peut jouer.
status-last-mover = Dernier coup : { $name }
status-goal = Amène tous les disques sur { $peg }.
status-any-goal = Reproduis la position du but.
status-goal-in = Atteins le but en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }.
status-right = Exact ! Encore { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }.
status-one-slip = Un seul faux pas, et c’est raté.
status-counted = Un seul essai. Le chrono tourne.
status-one-click = Les petits vont sur les grands.
status-pick-and-place = Choisis la tige de départ.
status-cyclic = Seulement A → B, B → C et C → A.
status-adjacent = Tiges voisines : A ⇄ B ⇄ C.
status-forbidden-cyclic = **Interdit en mode cyclique.**
status-forbidden-adjacent = **Interdit en mode adjacent.**
status-wrong-peg = **Mauvaise tige : la tour est sur { $peg }.**
status-holding = **Tu tiens le disque { $disk }, pris sur { $peg }.**
status-put-down = Choisis la tige où le poser.
status-not-on-smaller = Il ne va pas sur un plus petit.
status-try-another = Essaie une autre tige.
status-hint = 💡 **Aide : { $move }**
status-to-go = Encore { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }
status-confirm = **Confirme : réappuie sur { $button }.**
status-confirm-help = Avec de l’aide, pas de classement.
status-confirm-restart = Tes coups seront effacés.
status-confirm-give-up = La partie sera finie pour de bon.
status-confirm-rated = Cela compte comme un échec.
status-confirm-attempt = Tu perdras ton seul essai.

## With board:words, for a screen reader: short sentences that say what just happened.

words-hint = Aide : déplace le disque { $disk } de { $from } vers { $to }.
words-to-go = Encore { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }.
words-illegal = Rien n’a bougé.
words-undone = Coup annulé : le disque { $disk } est de retour sur { $peg }.
words-put-back = Disque { $disk } reposé sur { $peg }.
words-restarted = Partie recommencée.

## The buttons under a board

control-undo = Défaire
control-hint = Aide
control-restart = À zéro
control-give-up = Abandon
control-text = Texte
control-picture = Image
control-words = Mots
control-pick-and-place = Deux clics
control-one-click = Un clic
control-open-board = Plateau web
link-how = Fais glisser les disques dans ton navigateur. Ce lien est à toi et sert une fois, dans les { $minutes } minutes.
link-turned-off = Le plateau web est désactivé. Les boutons fonctionnent toujours.

## A game that is over

finish-solved = **Résolu !** { $stars }
finish-two-stars = ⭐⭐ jusqu’à { $moves } coups
finish-given-up = **Partie abandonnée.**
finish-time = Temps : { $time }
finish-credit = { $name } ({ $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  })
game-played-by-many = Partie de { $names } et de { $others ->
    [one] { $others } autre
   *[other] { $others } autres
  }
finish-personal-best = 🏅 Nouveau record personnel !
finish-rank = { $place ->
    [chat] 🏆 Nº { $rank } de ce groupe, nº { $weekRank } cette semaine
   *[server] 🏆 Nº { $rank } de ce serveur, nº { $weekRank } cette semaine
  }
finish-same-rank = { $place ->
    [chat] 🏆 Toujours nº { $rank } de ce groupe, nº { $weekRank } cette semaine
   *[server] 🏆 Toujours nº { $rank } de ce serveur, nº { $weekRank } cette semaine
  }
finish-daily-rank = { $place ->
    [chat] 🏆 Nº { $rank } de ce groupe
   *[server] 🏆 Nº { $rank } de ce serveur
  }
finish-points = 🎯 { $points ->
    [one] +{ $points } point
   *[other] +{ $points } points
  }
finish-month-points = 🎯 { $points ->
    [one] +{ $points } point
   *[other] +{ $points } points
  } · { $total } ce mois-ci
finish-streak = 🔥 Série : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  }
finish-unranked-practice = Les parties d’entraînement ne sont pas classées.
finish-unranked-co-op = Les parties en coop ne sont pas classées.
finish-unranked-scramble = Les mélanges ne sont pas classés, car ils sont tous différents.
finish-unranked-late = Défi commencé après la fin de sa journée ici : ni classement ni points.
finish-unranked-dm = Les parties dans ce MP ne sont pas classées : pour cela, joue sur un serveur ou dans un groupe.
finish-unranked-daily-dm = Ce MP n’a pas de classement. Utilise `/hanoi daily` sur un serveur ou dans un groupe pour y inscrire ton résultat.
finish-unranked-moderated = Partie non classée ici : la modération a retiré ton nom des classements ou les a réinitialisés.
finish-yesterday = Le défi d’hier compte encore pour ta série.
finish-next-daily = Prochain défi { $when }.
finish-again-button = Rejouer
finish-more-button = Un disque de plus
finish-review-button = Analyse
finish-share-button = Partager
finish-leaderboard-button = Classement
daily-difficulty = Difficulté : { $level } sur { $most }
daily-today-button = Défi du jour
daily-yesterday-button = Défi d’hier
daily-resume-button = Reprendre le défi

## /hanoi puzzle

puzzle-solved = **Résolu !**
puzzle-missed = **Raté : { $move } ne rapproche pas du but.**
puzzle-rating = **Cote : { $rating }** ({ $change })
puzzle-unrated = inchangée
puzzle-own-rating = Cote du problème : { $rating }
puzzle-shared = **{ $name }** demande : peux-tu atteindre le but en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  } ?
puzzle-next-button = Problème suivant
puzzle-again-button = Réessayer
puzzle-try-button = Essayer
puzzle-warm-up-button = S’échauffer
puzzle-resume-button = Retour au problème

## The review of a game

review-title = { $puzzle ->
    [daily] Analyse : défi du { $date }
   *[other] Analyse : { $size }
  }
review-replay-title = { $puzzle ->
    [daily] Replay : défi du { $date }
   *[other] Replay : { $size }
  }
review-no-moves = Aucun coup n’a été joué : il n’y a rien à analyser.
review-flawless = Aucun faux pas en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }.
review-slips = { $slips ->
    [1] Un faux pas, au coup { $number }. Il a coûté
   *[other] { $slips } faux pas, le premier au coup { $number }. Ils ont coûté
  } { $cost ->
    [one] { $cost } coup
   *[other] { $cost } coups
  }.
review-slip = **Faux pas { $index } sur { $slips } : coup { $number }, { $move }**
review-better = Mieux : **{ $move }**
review-move-in-words = disque { $disk } de { $from } vers { $to }
review-before-slip = Voici la position avant le faux pas.
review-previous-button = Précédent
review-next-button = Suivant
review-replay-button = Replay
review-map-button = Carte
review-retry-button = Réessayer d’ici

## The coach: one sentence without Markdown

coach-home = Le disque { $disk } rejoint sa place sur { $peg } et n’aura plus à bouger.
coach-uncovers = Le disque { $other } va sur { $to } { $moves ->
    [2] juste après
   *[other] dans { $moves } coups
  } : le { $disk } doit donc le dégager et laisser { $to } libre.
coach-clears = Le disque { $other } va sur { $to } { $moves ->
    [2] juste après
   *[other] dans { $moves } coups
  } : le { $disk } doit donc quitter { $to } sans recouvrir le { $other }.
coach-no-direct-step = Le disque { $disk } se dirige vers { $to }, et les règles l’obligent à passer par { $via }.
coach-steps-aside = Le disque { $other } va sur { $to } { $moves ->
    [2] juste après
   *[other] dans { $moves } coups
  } : le { $disk } doit sortir avant, ou il restera coincé dessous.
coach-was-home = Le disque { $disk } était à sa place sur { $peg } et n’avait plus à bouger.
coach-missed-home = Le disque { $disk } pouvait rejoindre sa place sur { $peg } et y rester.
coach-covers = Le disque { $disk } recouvre ainsi le { $other }, qui { $moves ->
    [1] était prêt à aller sur { $to }
   *[other] pouvait aller sur { $to } en { $moves } coups
  }.
coach-blocks = Le disque { $disk } bloque ainsi { $to }, alors que le { $other } { $moves ->
    [1] était prêt à y aller
   *[other] pouvait y aller en { $moves } coups
  }.
coach-detour = Le disque { $disk } pouvait { $moves ->
    [1] aller directement sur { $to }
   *[other] attendre, puis aller directement sur { $to } en { $moves } coups
  }.

## The card that Share posts

share-solved = **{ $name }** a réussi { $stars }
share-solved-co-op = **{ $name }** a réussi en coop { $stars }
share-legend = { $good ->
    [one] { $good } bon coup
   *[other] { $good } bons coups
  } (bleu), { $wasted ->
    [one] { $wasted } inutile
   *[other] { $wasted } inutiles
  } (orange)
share-legend-extra = { $good ->
    [one] { $good } bon coup
   *[other] { $good } bons coups
  } (bleu), { $wasted ->
    [one] { $wasted } inutile
   *[other] { $wasted } inutiles
  } (orange), au prix de { $extra ->
    [one] { $extra } coup
   *[other] { $extra } coups
  } de plus
share-slips = { $slips ->
    [1] Coup inutile : { $numbers }
   *[other] Coups inutiles : { $numbers }
  }

## Private answers about games

notice-not-your-game = C’est la partie de quelqu’un d’autre, mais tu peux lancer la tienne.
notice-starter-only = Seule la personne qui a lancé cette partie peut la recommencer ou l’abandonner.
notice-not-your-move = Pour annuler un coup, il faut l’avoir joué ou avoir lancé la partie.
notice-over = Cette partie est terminée.
notice-nothing-to-undo = Il n’y a aucun coup à annuler.
notice-not-in-attempt = Un essai qui compte se joue sans « Aide », « Défaire » ni « À zéro ».
notice-too-many-moves = Cette partie a atteint la limite de { $most } coups. Abandonne ou recommence-la.
notice-old-board = Ce plateau n’était plus à jour : ton clic n’a rien déplacé. Il est maintenant actualisé.
notice-starter-style = Seule la personne qui a lancé cette partie peut changer son plateau.
notice-daily-unplayed = Cela dévoilerait un défi du jour. Termine d’abord ton essai.
notice-daily-elsewhere = C’est le défi du jour sur des serveurs dont la journée commence à une autre heure : il est encore secret. Redemande { $when }.
notice-gone = Cette partie n’est plus enregistrée : personne n’y a joué pendant 7 jours, ou ses données ont été supprimées. Tu peux en lancer une nouvelle.
notice-too-many-games = La limite est de { $most } nouvelles parties par minute. Tu pourras en lancer une autre { $when }, ou tu peux reprendre la dernière : `/hanoi resume`.
notice-too-many-puzzles = La limite est de { $most } nouveaux problèmes par minute. Tu pourras en lancer un autre { $when }.
notice-puzzle-open = Cela dévoilerait ton problème en cours. Termine-le d’abord.
notice-private-co-op = Personne d’autre ne voit une partie privée. Retire `private` ou `players:anyone`.
notice-forced-private-co-op = Ici, Discord ne montre les réponses du bot qu’à toi : personne ne pourrait te rejoindre. Pour la coop, la modération peut ajouter le bot à ce serveur ou autoriser **Utiliser des applications externes**.
notice-co-op-in-dm = Il n’y a personne d’autre avec qui jouer dans ce MP. Lance une partie en coop sur un serveur ou dans un groupe privé, ou retire `players:anyone`.
notice-forced-private-share = Ici, Discord ne montre les réponses du bot qu’à toi : impossible de publier ton résultat.
notice-already-shared = Tu as déjà partagé cette partie ici.
notice-removed-share = La modération a masqué tes résultats ici : tu ne peux pas en partager.
notice-too-many-disks = Avec `rules:{ $rules }`, une partie compte au plus { $most } disques.
notice-daily-open = Ton essai au défi du { $date } est toujours en cours : les réponses pour quatre tiges sont donc bloquées pour toi. Termine-le ou abandonne pour les retrouver.
notice-lapsed = Le délai pendant lequel cet essai comptait est écoulé. La partie continue en entraînement.
notice-closed = Le défi du { $date } ne compte plus. Tu peux t’y entraîner ou jouer celui d’aujourd’hui.
notice-spent-yesterday = Tu as utilisé ton essai au défi d’hier avant la suppression de tes données. Tu peux t’y entraîner ou jouer celui d’aujourd’hui.
notice-spent = Tu as utilisé ton essai du jour avant la suppression de tes données. Tu peux t’entraîner sur ce défi, et le prochain arrive { $when }.
resume-nothing-here = Tu n’as aucune partie en cours sur ce serveur. Pour le défi du jour, utilise `/hanoi daily`.
resume-nothing-in-dm = Tu n’as aucune partie en cours dans ce MP. Pour le défi du jour, utilise `/hanoi daily`.
resume-others = { $games ->
    [1] Tu as une autre partie en cours.
   *[other] Tu as d’autres parties en cours.
  }
resume-placeholder = Choisis une partie à reprendre
resume-option = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  } · { $date }
resume-option-co-op = Coop · { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  } · { $date }
resume-over = Cette partie est terminée ou n’est plus enregistrée. `/hanoi resume` affiche celles qui restent.

## Races

command-race = Affronte le salon sur le même casse-tête : les coups comptent d’abord, puis le temps
option-race-disks = Nombre de disques, de 3 à 10 (6 par défaut, ou 3 avec d’autres règles)
option-race-pegs = Nombre de tiges, 3 ou 4 (4 par défaut, ou 3 avec d’autres règles)
option-race-start = Une position aléatoire cachée (par défaut), une tour complète ou un problème avec son propre but
option-race-minutes = Durée de la course, de 1 à 1 440 minutes (10 par défaut)
race-title = 🏁 Course : { $size }
race-title-closed = 🏁 Course terminée : { $size }
race-how-scramble = Un essai par personne, sur le même mélange. Ton chrono démarre quand tu appuies sur **Participer**.
race-how-puzzle = Un essai par personne, sur le même problème : départ et but sont cachés. Ton chrono démarre quand tu appuies sur **Participer**.
race-how-tower = Un essai par personne, sur la tour complète. Ton chrono démarre quand tu appuies sur **Participer**.
race-fewest = **Minimum : { $fewest }**
race-closing = Fin : { $when }.
race-as-of = Situation à { $time }. Appuie sur un bouton pour actualiser.
race-no-results = Personne n’a fini.
race-winner = 🏆 **{ $name }** l’emporte !
race-only-finisher = 🏆 **{ $name }** l’emporte : personne d’autre n’a fini.
race-no-finisher = Personne n’a fini à temps.
race-racing = { $more ->
    [0] En course : { $names }
    [one] En course : { $names } et { $more } autre
   *[other] En course : { $names } et { $more } autres
  }
race-turnout = { $racers } au départ, { $finished } à l’arrivée. Les coups comptent d’abord, puis le temps.
race-order = Les coups comptent d’abord, puis le temps.
race-button-join = Participer
race-button-solution = Solution
race-button-rematch = Revanche
race-button-practice = S’entraîner
race-button-results = Tous les résultats
race-in-dm = Il n’y a personne à affronter ici. Utilise `/hanoi race` sur un serveur ou dans un groupe privé, ou joue en solo.
race-forced-private = Discord ne montrerait cette course qu’à toi, car tu n’as pas la permission **Utiliser des applications externes** ici. Demande à la modération de te l’accorder ou d’ajouter le bot à ce serveur.
race-too-many = Tu as { $most } courses ouvertes, c’est la limite. Tu pourras en lancer une autre à la fin de la première, { $when }.
race-full = Cette course est complète : la limite est de { $most } personnes. Tu peux en lancer une autre avec `/hanoi race`.
race-spent = Tu as utilisé ton essai dans cette course avant la suppression de tes données. Tu pourras t’y entraîner quand elle sera terminée, { $when }.
race-too-late = Cette course est terminée. Depuis son message, tu peux t’entraîner sur la même position ou lancer une revanche.
race-still-open = Cette course est encore ouverte. La solution et l’entraînement seront disponibles à la fin, { $when }.
race-no-puzzle = `start:puzzle` demande les règles classiques et, avec quatre tiges, { $most } disques au plus. Change cela, ou utilise `start:scramble`.
race-rematch-running = Une revanche est déjà en cours.
race-elsewhere = Cette course appartient à un autre serveur ou groupe, et on ne peut y participer que là-bas.
race-gone = Cette course n’est plus enregistrée. Tu peux en lancer une autre avec `/hanoi race`.
race-attempt-open = Ton essai dans une course n’est pas fini : les réponses pour { $pegs } tiges sont donc bloquées pour toi. Termine-le ou abandonne pour les retrouver.
race-button-resume = Reprendre la course
race-rank-so-far = 🏁 Nº { $rank } pour l’instant. La course se termine { $when }.
race-rank = 🏁 Nº { $rank } de la course
race-stats-won = 🏁 Courses gagnées : { $races }

## The live board: a web page on which the disks are dragged

page-saved = Enregistré
page-saving = Envoi…
page-offline = Hors ligne
page-waiting = Pas de connexion. Tes coups seront enregistrés à son retour.
page-moved-elsewhere = La partie a avancé sur Discord ou dans un autre onglet. Le plateau est à jour.
page-link-spent = Ce lien a déjà servi ou a expiré. Réappuie sur « Plateau web » dans Discord.
page-reload = Une erreur est survenue. Recharge la page.
page-moves = Coups : { $moves }
page-fewest = Min : { $fewest }
page-practice = Entraîn.
page-how = Fais glisser un disque, ou touche deux tiges.
page-goal = But
page-reach-goal = Reproduis la position du but.
page-peg-holds = La tige { $peg } porte { $disks }.
page-home = Déjà en place : { $disks }.
page-too-fast = Quelle rapidité ! Tu pourras lancer une autre partie d’ici une minute.
page-cancel = Annuler
page-missed = Pas cette fois.
page-rating = Cote : { $rating }
page-slip = Le coup { $number } était un faux pas.
page-next-slip = Faux pas suivant
page-standings = Classement
page-closes = Fin dans { $time }

## Descriptions of commands and options: community

command-hanoi-admin = Modération : masquer un membre, réinitialiser les classements, exporter les résultats
command-admin-remove = Masque les résultats passés et futurs d’un membre sur ce serveur
command-admin-restore = Affiche de nouveau les résultats d’un membre masqué
command-admin-reset = Réinitialise les classements de ce serveur
command-admin-undo = Annule la dernière réinitialisation en gardant les victoires obtenues depuis
command-admin-export = Les résultats de ce serveur dans un fichier CSV
option-admin-remove-player = Le membre dont il faut masquer les résultats
option-admin-restore-player = Le membre dont il faut afficher les résultats
command-forget = Supprime tout ce que le bot a enregistré sur toi
command-leaderboard = Qui joue le mieux ici
option-leaderboard-daily = Afficher plutôt le classement du défi du jour
option-leaderboard-month = Afficher plutôt les points des défis de ce mois
option-leaderboard-puzzles = Afficher plutôt le classement par cote aux problèmes
command-stats = Ta cote aux problèmes, ta série de défis et tes meilleures parties
option-stats-player = Le membre dont tu veux voir les statistiques (par défaut : toi)

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · général
leaderboard-title-week = 🏆 { $size } · cette semaine
leaderboard-title-daily = 🏆 Défi du jour · { $date }
leaderboard-title-month = 🏆 Points des défis · { $month }
leaderboard-title-puzzles = 🏆 Cotes aux problèmes
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-game-score = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  } { $stars } { $time }
leaderboard-puzzle-score = { $rating } · { $puzzles ->
    [one] { $puzzles } problème
   *[other] { $puzzles } problèmes
  }
leaderboard-month-score = { $points ->
    [one] { $points } point
   *[other] { $points } points
  } · { $dailies ->
    [one] { $dailies } défi
   *[other] { $dailies } défis
  } · { $time }
leaderboard-your-rank = Ton rang : **nº { $rank }** · { $score }
leaderboard-their-rank = Rang de { $name } : **nº { $rank }** · { $score }
leaderboard-you-are-absent = Tu n’es pas encore dans ce classement.
leaderboard-you-are-removed = La modération a masqué tes résultats ici.
leaderboard-your-attempt-is-used = Tu as utilisé ton essai.
leaderboard-empty = Il n’y a encore personne dans ce classement.
leaderboard-empty-over = Il n’y a personne dans ce classement.
leaderboard-pages = Page { $page } sur { $pages } · { $players ->
    [one] { $players } personne
   *[other] { $players } personnes
  }
leaderboard-about-towers = Tours complètes, sans « Aide » ni « Défaire ».
leaderboard-about-week = Depuis lundi, 00:00 UTC.
leaderboard-about-daily = Les coups comptent d’abord, puis le temps.
leaderboard-about-month = 10 points par défi parfait, 1 de moins par coup en trop.
leaderboard-about-puzzles = À partir de { $puzzles } problèmes, dont au moins un ici.
leaderboard-about-dragged = { $mark } Joué sur le plateau web.
leaderboard-in-dm = Les classements sont propres aux serveurs et aux groupes privés. Tes records sont dans `/hanoi stats`.
leaderboard-variant-too-large = `rules:{ $rules }` va jusqu’à { $most } disques.
leaderboard-menu = Choisis un classement
leaderboard-previous = Préc.
leaderboard-next = Suiv.
leaderboard-all-time = Général
leaderboard-this-week = Semaine
leaderboard-today = Aujourd’hui
leaderboard-yesterday = Hier
leaderboard-last-month = Mois dernier
leaderboard-this-month = Ce mois-ci
leaderboard-daily = Défi du jour
leaderboard-puzzles = Cotes aux problèmes
leaderboard-menu-month = Les points des défis du jour
leaderboard-menu-variant = D’autres tailles après celle-ci

## Stats

stats-title = Statistiques
stats-rating = 🧩 Cote : { $rating } · record { $best } · { $puzzles ->
    [one] { $puzzles } problème
   *[other] { $puzzles } problèmes
  }
stats-rating-course = De { $first } à { $last } sur les { $puzzles } derniers problèmes.
stats-daily-streak = 🔥 Série de défis : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  }
stats-daily-results = Parfaits : { $perfect } · 1–2 coups de trop : { $near } · Au-delà : { $far }
stats-longest-streak = Plus longue série : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  }
stats-other-wins = Autres parties gagnées : { $wins }
stats-no-wins = Pas encore de victoire.
stats-best = Record : { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  } { $stars } { $time } · { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
  }
stats-best-unranked = Record : { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  } { $stars } { $time } (non classé) · { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
  }
stats-about-own = Sur tous les serveurs et MP.
stats-about-other = Seulement les parties jouées ici.
stats-other-in-dm = Les statistiques des autres ne sont visibles que sur un serveur ou dans un groupe privé.

## /hanoi forget

forget-question = **Supprimer tout ce qui te concerne ?** Tes parties, tes résultats, ta cote, ta série et ton nom disparaîtront de tous les serveurs et MP. C’est irréversible.
forget-done = **Tes données sont supprimées.** Les messages déjà publiés restent sur Discord.
forget-cancelled = Annulé. Rien n’a été supprimé.
forget-kept = Contre la triche, une empreinte de ton identifiant est gardée tant que la modération masque tes résultats, et quelques jours si tu as commencé un défi ou une course.
forget-confirm-button = Supprimer mes données
cancel-button = Annuler

## /hanoi-admin

admin-moderators-only = Il te faut pour cela la permission **Gérer le serveur**, sur un serveur.
admin-removed = Les résultats de **{ $name }** sont désormais masqués ici, même ceux à venir. `/hanoi-admin restore` les affiche de nouveau.
admin-removed-already = Les résultats de **{ $name }** étaient déjà masqués.
admin-restored = Les résultats de **{ $name }** sont de nouveau affichés.
admin-restored-already = Les résultats de **{ $name }** n’étaient pas masqués.
admin-reset-question = **Vider tous les classements de ce serveur ?** Les records, les séries et les cotes restent. `/hanoi-admin undo` permet de revenir en arrière.
admin-reset-button = Réinitialiser
admin-reset-done = Les classements sont réinitialisés. `/hanoi-admin undo` permet de revenir en arrière.
admin-reset-stale = Cette question n’est plus d’actualité : rien n’a changé. Relance `/hanoi-admin reset`.
admin-reset-cancelled = Annulé. Rien n’a été réinitialisé.
admin-undone = La dernière réinitialisation est annulée. Les victoires obtenues depuis sont conservées.
admin-nothing-to-undo = Il n’y a aucune réinitialisation à annuler.
admin-export-whole = Le fichier contient { $results ->
    [one] { $results } résultat de ce serveur
    [many] { $results } de résultats de ce serveur, du plus récent au plus ancien
   *[other] { $results } résultats de ce serveur, du plus récent au plus ancien
  }.
admin-export-cut = Le fichier ne contient que { $results ->
    [one] le dernier résultat
   *[other] les { $results } derniers résultats
  } de ce serveur : ici, un fichier ne peut pas en contenir plus.
admin-export-scope = Il exclut les membres masqués et les parties en coop.

## Descriptions of commands and options: the daily post

command-admin-schedule = Programme la publication quotidienne du défi dans un salon
command-admin-unschedule = Arrête l’annonce quotidienne
option-schedule-channel = Où publier
option-schedule-hour = L’heure locale de l’annonce, de 0 à 23 (9 par défaut)
option-schedule-timezone = Le fuseau horaire, comme Europe/Berlin (UTC par défaut)
option-schedule-role = Un rôle à mentionner dans chaque annonce
option-schedule-language = La langue de l’annonce (par défaut : la tienne)

## The daily post: a public message that the bot sends to a server's channel every day

post-title = 🧩 Défi du jour · { $date }
post-champion = 👑 **{ $name }** décroche la première place en { $month }, avec { $points ->
    [one] { $points } point
   *[other] { $points } points
  } !
post-yesterday = **Hier**
post-solved-of = Résolu par { $solvers } sur { $players }
post-leaders = **Podium du mois · { $month }**
post-no-solvers = Personne ne l’a encore résolu. À toi d’ouvrir le bal !
post-solvers = { $solvers ->
    [one] **Résolu aujourd’hui par { $solvers } personne**
   *[other] **Résolu aujourd’hui par { $solvers } personnes**
  }
post-past-solvers = **Résolu par { $solvers ->
    [one] { $solvers } personne
   *[other] { $solvers } personnes
  }**
post-names-and-others = { $names } et { $others ->
    [one] { $others } autre
   *[other] { $others } autres
  }
post-task = Reproduis le but sur quatre tiges : un disque à la fois, jamais sur un plus petit.
post-task-tower = Rassemble les disques sur la dernière des quatre tiges : un à la fois, jamais sur un plus petit.
post-attempt = **Un seul essai** : les coups comptent d’abord, puis le temps. Ton chrono démarre aussitôt.
post-next = Défi suivant : { $when }.
post-newer-puzzle = Un défi plus récent est sorti, et c’est lui que lance le bouton.
post-leaderboard-button = Classement
post-was-earlier = Cette annonce concernait le défi du { $date }. Voici celui d’aujourd’hui.

## /hanoi-admin schedule and unschedule

schedule-done = L’annonce sera publiée dans { $channel } chaque jour à { $time } (fuseau { $zone }). C’est aussi l’heure où le défi de ce serveur change.
schedule-pings = Elle mentionne { $role }.
schedule-language = Langue : { $language }.
schedule-first-posted = L’annonce du jour vient d’y être publiée.
schedule-first-unsure = Discord n’a pas confirmé l’annonce du jour. Elle arrivera dans les deux minutes, ou pas du tout.
schedule-first-failed = L’annonce du jour n’a pas encore pu être envoyée. Le bot continue d’essayer.
schedule-today-posted-earlier = L’annonce du jour est déjà dans { $channel }.
schedule-next-post = Celle de demain arrive { $when }.
schedule-quiet = Elle reste en pause tant que personne ici n’a joué le défi depuis { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  }.
schedule-nothing-stored = Rien n’a été modifié.
schedule-unknown-zone = Le bot ne connaît pas le fuseau horaire « { $typed } ».
schedule-ambiguous-zone = Par « { $typed } », voulais-tu dire `{ $zone }` ou `{ $other }` ?
schedule-nearest-zone = Voulais-tu dire `{ $zone }` ?
schedule-zone-hint = Tape une grande ville près de chez toi et choisis dans la liste, par exemple `Europe/Berlin` ou `America/New_York`.
schedule-missing-permissions = Le bot a besoin de { $count ->
    [one] cette permission
   *[other] ces permissions
  } dans { $channel } : { $permissions }.
schedule-permission-view = Voir le salon
schedule-permission-send = Envoyer des messages
schedule-permission-send-in-threads = Envoyer des messages dans les fils
schedule-permission-embed = Intégrer des liens
schedule-role-unmentionable = Le bot ne peut pas mentionner le rôle **{ $role }**. Active **Permettre à tout le monde de @mentionner ce rôle** dans les paramètres du rôle, ou accorde au bot **Mentionner @everyone, @here et tous les rôles** dans ce salon.
schedule-role-everyone = Le bot ne mentionne jamais `@everyone`. Choisis un rôle que les membres peuvent prendre ou quitter.
schedule-bot-absent = Seules les commandes sont installées ici, et le bot doit être membre du serveur pour publier. Ajoute-le avec ce lien : { $link }
schedule-channel-gone = Le salon { $channel } n’existe plus.
schedule-forbidden = Discord n’a pas laissé le bot publier dans { $channel }. Il lui faut les permissions **Voir le salon**, **Envoyer des messages** et **Intégrer des liens**, et un fil doit être ouvert.
unschedule-done = L’annonce quotidienne dans { $channel } est arrêtée. Les annonces passées restent.
unschedule-nothing = Ce serveur n’a pas d’annonce quotidienne. `/hanoi-admin schedule` en programme une.

## Above any answer of /hanoi-admin, once posting has failed for good

post-stopped-channel-gone = ⚠️ L’annonce quotidienne s’est arrêtée, car son salon, { $channel }, a été supprimé.
post-stopped-forbidden = ⚠️ L’annonce quotidienne s’est arrêtée, car le bot n’avait plus le droit de publier dans { $channel }.
post-stopped-remedy = `/hanoi-admin schedule` la relance, et `/hanoi-admin unschedule` met fin à ce rappel.
post-refused = ⚠️ Le bot n’a pas eu le droit de publier la dernière annonce dans { $channel }. Il réessaie chaque jour, et s’arrête après { $days } refus.

## Descriptions of commands and options: check

command-check = Vérifie les coups que ton programme a affichés
option-check-disks = Nombre de disques traités par ton programme
option-check-goal = La lettre de la tige demandée par ton énoncé (par défaut : toute tige sauf celle de départ)
option-check-file = La sortie dans un fichier texte. Sans cette option, tu pourras la coller

## Asking for what a student's program printed

check-modal-title = Vérifier : { $size }
check-modal-label = Ce que ton programme a affiché
check-modal-description = Jusqu’à { $length } caractères. Au-delà, utilise l’option file.
check-modal-placeholder = Déplacer le disque 1 de A vers C
check-too-long = Avec { $size }, la solution compte { $moves ->
    [one] { $moves } coup
    [many] { $moves } de coups
   *[other] { $moves } coups
  }, et la vérification s’arrête à { $limit }.
check-choose-smaller = Choisis moins de disques ou plus de tiges.
check-choose-fewer-disks = Choisis moins de disques.
check-bad-goal = Avec { $pegs ->
    [one] { $pegs } tige
   *[other] { $pegs } tiges
  }, `goal` doit être une lettre de B à { $last }, ou `any`. La tour part de A.
check-leave-out-goal = Si la tienne part d’ailleurs, retire `goal`.
check-file-too-large = Ce fichier dépasse la limite de { $mebibytes } Mio. Affiche des lignes plus courtes, comme `A C`, ou vérifie moins de disques.
check-file-failed = Impossible de télécharger le fichier depuis Discord. Joins-le et réessaie.
check-file-stalled = Le téléchargement du fichier depuis Discord s’est bloqué. Joins-le et réessaie.
check-cut-off = Ton texte atteint la limite de { $length } caractères : il a sans doute été coupé. Enregistre la sortie et envoie-la avec `file`.

## The verdict on a program's moves

check-verdict-optimal = Optimal
check-verdict-best-known = Meilleur résultat connu
check-verdict-solved = Résolu
check-verdict-wrong-peg = Mauvaise tige
check-verdict-unfinished = Inachevé
check-verdict-illegal = Coup interdit
check-verdict-crashed = Plantage
check-verdict-unreadable = Liste illisible
check-title = { $verdict } : { $size }
check-share-button = Partager
check-already-shared = Tu as déjà partagé ce verdict.
check-shared = Programme de **{ $name }** : { $moves ->
    [one] { $moves } coup
    [many] { $moves } de coups
   *[other] { $moves } coups
  }.
check-fewest = Le minimum est de { $moves }.
check-best-known = Le meilleur résultat connu est de { $moves }.
check-nothing-shorter = Il n’y a pas plus court.
check-nothing-shorter-known = On ne connaît pas plus court.
check-solved = La tour est sur { $peg } après { $moves ->
    [one] **{ $moves } coup**
    [many] **{ $moves } de coups**
   *[other] **{ $moves } coups**
  }.
check-named-peg = { $peg } (« { $name } »)
check-quoted-name = « { $name } »
check-other-start = Ta tour part de { $start } et non de la première tige : elle a été vérifiée à partir de là.
check-goal-reached = Le but est atteint après **{ $moves ->
    [one] { $moves } coup
    [many] { $moves } de coups
   *[other] { $moves } coups
  }**.
check-stated-puzzle = Vérifié de { $start } à { $goal }, comme l’indique la liste elle-même.
check-insist-on-last-peg = Si ton énoncé demande la dernière tige, { $last }, ajoute `goal:{ $letter }`.
check-first-difference = Le premier écart avec le plus court chemin vers { $goal } est à la **ligne { $line }** :
check-first-wasted = Le premier coup inutile est à la **ligne { $line }** :
check-expected = Attendu : disque { $disk } de { $from } vers { $to }.
check-better-move = Mieux : disque { $disk } de { $from } vers { $to }.
check-next-move = Ensuite : disque { $disk } de { $from } vers { $to }.
check-stops-early = La liste s’arrête après **{ $moves ->
    [one] { $moves } coup permis
    [many] { $moves } de coups permis
   *[other] { $moves } coups permis
  }**.
check-moves-to-go = Il reste { $moves ->
    [one] { $moves } coup
    [many] { $moves } de coups
   *[other] { $moves } coups
  }.
check-breaks-rule = Le coup de la **ligne { $line }** enfreint une règle :
check-other-disk-on-top = En haut de { $peg }, il y a le disque { $top }, pas le { $stated }.
check-board-at-line = Avant la ligne { $line } : { $position }
check-complete-by-then = La tour était déjà complète.
check-optimal-under = Cette liste est optimale avec d’autres règles. Si ce sont celles de ton énoncé, ajoute `rules:{ $rules }`.
check-shorter-from = Avec les règles classiques, il y a plus court à partir de la **ligne { $line }**.
check-wrong-peg = Après { $moves ->
    [one] **{ $moves } coup**
    [many] **{ $moves } de coups**
   *[other] **{ $moves } coups**
  }, la tour est sur **{ $peg }**, pas sur { $goal }.
check-on-spare-peg = Après { $moves ->
    [one] **{ $moves } coup**
    [many] **{ $moves } de coups**
   *[other] **{ $moves } coups**
  }, la tour est sur **{ $peg }**, qui d’après son nom n’est pas la tige d’arrivée.
check-meant-that-peg = Si tu visais bien cette tige, ajoute `goal:{ $letter }`.
check-any-peg-will-do = Si les noms n’ont pas d’importance, ajoute `goal:any`.
check-last-line = Le dernier coup lu est à la **ligne { $line }** :
check-renumbered = (Les disques sont numérotés à partir de 1 ici, et de 0 dans ta liste.)
check-crashed = Ton programme s’est arrêté sur une erreur, à la **ligne { $line }** de sa sortie :
check-moves-before-crash = { $moves ->
    [0] Aucun coup ne précède l’erreur.
    [one] **{ $moves } coup permis** précède l’erreur.
    [many] **{ $moves } de coups permis** précèdent l’erreur.
   *[other] **{ $moves } coups permis** précèdent l’erreur.
  }
check-stack-overflow = Les appels récursifs ne s’arrêtent jamais. Vérifie que le cas de base existe, qu’il quitte la fonction et que chaque appel a un disque de moins.
check-segfault = C’est souvent un débordement de pile : vérifie d’abord le cas de base. Sinon, cherche un indice hors limites ou un pointeur invalide.
check-run = La sortie contient { $count ->
    [one] { $count } exécution
   *[other] { $count } exécutions
  }. L’exécution { $number }, à partir de la ligne { $line }, correspond à `disks` : c’est elle qui est vérifiée.
check-reading = Lecture : { $moves ->
    [one] { $moves } coup
    [many] { $moves } de coups
   *[other] { $moves } coups
  }, tiges { $pegs }{ $numbering ->
    [from-zero] , disques à partir de 0
   *[from-one] {""}
  }, { $skipped ->
    [one] { $skipped } ligne ignorée
   *[other] { $skipped } lignes ignorées
  }.
check-names-as-letters = { $names } pour { $letters }

## The likely bug in the student's program

check-likely-bug = **Bug probable :**
check-several-bugs = **Chacun de ces bugs** donne cette sortie :
check-bug-first-call-pegs = Les tiges du premier appel sont dans le désordre. Il doit aller du départ à la tige intermédiaire.
check-bug-second-call-pegs = Les tiges du second appel sont dans le désordre. Il doit aller de la tige intermédiaire à l’arrivée.
check-bug-first-call-missing = Il manque le premier appel, qui écarte les plus petits disques.
check-bug-second-call-missing = Il manque le second appel, qui remet les plus petits disques par-dessus.
check-bug-first-call-size = Le premier appel passe `n` au lieu de `n - 1`.
check-bug-second-call-size = Le second appel passe `n` au lieu de `n - 1`.
check-bug-base-case-missing = Le cas de base manque, ou n’est jamais atteint.
check-bug-base-case-goes-on = Le cas de base affiche son coup, mais ne quitte pas la fonction.
check-bug-base-case-early = Le cas de base s’arrête un disque trop tôt : le plus petit ne bouge jamais.
check-bug-base-case-late = Le cas de base s’arrête un disque trop tard : un disque 0 se déplace.
check-bug-printed-early = Le coup est affiché avant le premier appel. Sa place est entre les deux appels.
check-bug-printed-late = Le coup est affiché après le second appel. Sa place est entre les deux appels.
check-bug-printed-pegs = Le coup affiché cite les mauvaises tiges. Affiche le départ, puis l’arrivée.
check-bug-outer-call-pegs = L’arrivée et la tige intermédiaire sont inversées dans l’appel initial.
check-hint-other-size = C’est une liste parfaite pour { $disks ->
    [one] { $disks } disque
   *[other] { $disks } disques
  }. Si c’est ce que ton programme a résolu, indique `disks:{ $typed }`.
check-hint-other-pegs = C’est une liste parfaite pour { $size }. Si c’est ton énoncé, indique `disks:{ $disks }` `pegs:{ $pegs }`.
check-hint-larger-disk = Ta liste cite le disque { $written }, mais la tour ne compte que { $disks ->
    [one] { $disks } disque
   *[other] { $disks } disques
  }.
check-hint-raise-disks = Si la liste concerne une tour plus haute, augmente `disks`.
check-hint-disks-from-zero = Ta liste cite le disque { $written } et compte à partir de 0, ce qui fait { $disks ->
    [one] { $disks } disque
   *[other] { $disks } disques
  }.
check-hint-numbered-backwards = Ici, le disque 1 est le plus petit. Ta liste les numérote peut-être à partir du plus grand.
check-hint-wrong-numbers = Les tiges indiquées donnent bien une solution : seuls les numéros des disques sont faux. Vérifie quel nombre tu affiches.
check-hint-target-first = Lus de droite à gauche, les coups donnent une solution. Affiche d’abord la tige de départ, puis celle d’arrivée.
check-hint-other-start = La tour est censée partir de A. Depuis { $peg }, { $moves ->
    [one] { $moves } coup serait permis
    [many] { $moves } de coups seraient permis
   *[other] { $moves } coups seraient permis
  } : vérifie l’ordre des tiges dans l’appel initial.

## Why a program's output cannot be read

check-at-line = À la **ligne { $line }** :
check-print-moves = Affiche chaque coup avec son départ et son arrivée, comme `A -> C`.
check-cause-empty = Le texte est vide.
check-cause-not-text = Ce n’est pas du texte brut. Envoie la sortie de ton programme, enregistrée en UTF-8.
check-cause-no-moves = Aucune ligne ne cite une tige de départ et une tige d’arrivée.
check-cause-source-code = C’est du code source. Exécute le programme et envoie ce qu’il affiche.
check-cause-drawing = C’est un dessin des tiges, qui ne cite aucun coup.
check-cause-states = Ce texte montre le contenu des tiges, et ne cite aucun coup.
check-cause-stray-line = Parmi toutes ces lignes, seule celle-ci ressemble à un coup.
check-cause-board-jump = La sortie montre le contenu des tiges, mais cette position n’est pas à un coup de la précédente. Affiche toutes les tiges après chaque coup, toujours dans le même ordre.
check-cause-contents-as-names = Les coups montrent le contenu de deux tiges à la place de leur nom. Affiche un nom pour chaque tige, comme A, B, C.
check-cause-objects-as-names = Les coups ne distinguent pas les tiges par leur nom. Si tu affiches l’objet ou le type d’une tige, affiche plutôt un nom, comme A, B, C.
check-cause-unknown-names = Cela ressemble à des coups, mais le bot ne connaît pas ces noms de tiges. Nomme-les A, B, C ou 1, 2, 3.
check-cause-targets-only = Les coups disent où va chaque disque, mais ne citent pas de tige de départ.
check-cause-supports = À la place des tiges, les coups citent les disques sur lesquels un disque repose.
check-cause-goal-is-start = Ta liste n’a pas de tige 0, donc `goal:1` est le départ de la tour. Indique `goal` par une lettre, ou retire-le.
check-cause-other-puzzle = Cette liste indique son propre départ et son propre but, qui ne sont pas ceux de l’énoncé. Retire `goal` pour la vérifier avec les siens.
check-cause-other-size = Cette liste part d’une position d’une autre taille. Indique `disks:{ $disks }` `pegs:{ $pegs }`.
check-cause-too-long = La solution est trop longue à vérifier. Choisis moins de disques.
check-cause-large-pegs = Les tiges semblent être des nombres supérieurs à 9, qui ne permettent pas de les identifier. Nomme-les A, B, C ou 1, 2, 3, et cherche une valeur affichée deux fois ou sans son espace.
check-cause-broken-move = Cette ligne a la forme des coups, mais ne donne pas exactement un départ et une arrivée.
check-cause-broken-disk = Cette ligne a la forme des coups, mais contient autre chose à la place du numéro du disque.
check-cause-cut-short = Le texte s’arrête au milieu d’un coup.
check-cause-heading-or-move = Cette ligne cite deux tiges, mais pas comme les coups : c’est peut-être un titre, peut-être un coup. Supprime-la ou affiche-la comme les autres.
check-cause-ambiguous-columns = Ces nombres sont ambigus : ils peuvent se lire disque, départ, arrivée ou départ, arrivée, disque. Affiche une flèche entre les tiges, comme `1 -> 3`.
check-cause-unknown-peg = « { $name } » occupe la place d’une tige, mais ne va pas avec les noms des autres tiges.
check-cause-ambiguous-pegs = Les noms de tiges { $names } sont ambigus : plusieurs ordres sont possibles, et le verdict en dépend. Nomme les tiges A, B, C ou 1, 2, 3.
check-cause-other-runs = La sortie contient plusieurs exécutions, et aucune ne correspond à `disks`. Elles résolvent des tours de ces tailles : { $sizes }.
