### hanoi-bot in English. Every other language is translated from this file: see docs/languages.md.

## Numbers and times

# Between the items of a list: 4, 3, 2
list-separator = {", "}
# Between the parts of a duration: 4 minutes 15 seconds
duration-separator = {" "}
duration-picoseconds = { $amount ->
    [one] { $amount } picosecond
   *[other] { $amount } picoseconds
  }
duration-nanoseconds = { $amount ->
    [one] { $amount } nanosecond
   *[other] { $amount } nanoseconds
  }
duration-microseconds = { $amount ->
    [one] { $amount } microsecond
   *[other] { $amount } microseconds
  }
duration-milliseconds = { $amount ->
    [one] { $amount } millisecond
   *[other] { $amount } milliseconds
  }
duration-seconds = { $amount ->
    [one] { $amount } second
   *[other] { $amount } seconds
  }
duration-minutes = { $amount ->
    [one] { $amount } minute
   *[other] { $amount } minutes
  }
duration-hours = { $amount ->
    [one] { $amount } hour
   *[other] { $amount } hours
  }
duration-days = { $amount ->
    [one] { $amount } day
   *[other] { $amount } days
  }
# $amount may have decimals: 34.02
duration-years = { $amount ->
    [one] { $amount } year
   *[other] { $amount } years
  }
# $amount is text, already in the language: "584.5 billion", and then "5.092 × 10^52"
duration-many-years = { $amount } years
duration-power-years = { $amount } years
# $amount may have decimals: 42.4
universe-ages = { $amount ->
    [1] about the age of the universe
   *[other] { $amount } times the age of the universe
  }
# $amount is text, as for the years.
universe-many-ages = { $amount } times the age of the universe
universe-power-ages = { $amount } times the age of the universe
# The time of a game, as short as can be.
stopwatch-seconds = { $seconds }s
stopwatch-minutes = { $minutes }m { $seconds }s
stopwatch-hours = { $hours }h { $minutes }m

## Phrases that many messages show

# A puzzle's size, in titles and menus. Other messages get it as $size.
size = { $disks ->
    [one] { $disks } disk
   *[other] { $disks } disks
  }, { $pegs ->
    [one] { $pegs } peg
   *[other] { $pegs } pegs
  }{ $rules ->
    [cyclic] , cyclic
    [adjacent] , adjacent
   *[classic] {""}
  }
# Standing alone, as in a table.
move-count = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  }
# A line of a move list. Keep it short, and keep the disk before the two pegs.
disk-move = disk { $disk } { $from } → { $to }
# Stands for a name that is unknown.
nameless-player = A player
play-button = Play
daily-start-button = Start the daily

## The rules

rule-no-such-peg = There is no peg { $peg }.
rule-same-peg = A move must end on another peg than { $peg }, where it starts.
# These two also stand on a game's board, where they must fit one line, like a status-… message.
rule-empty-peg = Peg { $peg } is empty.
rule-larger-on-smaller = Disk { $disk } is larger than disk { $onto }.
rule-stacking = A larger disk never goes on a smaller one.
rule-cyclic = Cyclic rules: a disk may go only A → B, B → C or C → A.
rule-adjacent = Adjacent rules: a disk may go only to the next peg, never between A and C.
rules-need-three-pegs = `rules:{ $rules }` is for three pegs only. Leave out `pegs`, or leave out `rules`.

## The board in words, for screen readers and as the pictures' alt text

board-moved = Moved disk { $disk } to { $to }.
# $disks is a list, from the bottom up: 4, 3, 2
board-peg-holds = { $peg } holds { $disks }.
board-peg-empty = { $peg } is empty.
board-lifted = Disk { $disk } is lifted from { $peg }.
board-arrow = An arrow points from { $from } to { $to }.
board-goal = The goal is { $peg }.
# A disk is home when it stands as in the goal. $disks is a list of $count numbers: 4, 2
board-home = { $count ->
    [one] Disk { $disks } is home.
   *[other] Disks { $disks } are home.
  }
board-all-home = Every disk is home.
# Under the goal peg of the text board. At most 7 characters, with the peg's letter.
board-goal-label = { $peg } goal
# Between sentences on one line.
sentence-separator = {" "}

## When something goes wrong

error-apology = Sorry, something went wrong on the bot’s side. If it happens again, give its host this id: `{ $id }`.
error-database-down = The bot cannot reach its saved games just now. Please try again in a moment.
error-dead-button = The bot cannot read this button. Run the command again, or see `/hanoi help`.
error-unknown-command = The bot does not know this command. Reload Discord, and see `/hanoi help`.
error-option-range = `{ $option }` must be a number from { $min } to { $max }.
error-option-choices = `{ $option }` must be one of { $choices }.
error-option-length = `{ $option }` must be text of up to { $length } characters.
error-option-kind = `{ $option }` is missing, or of the wrong kind.
error-cannot-attach = { $what ->
    [export] The export needs a file
    [replay] Replay needs a file
    [picture] The picture needs a file
    [animation] The animation needs a file
    [map] The map needs a file
   *[download] Download needs a file
  }, and the bot lacks the **Attach Files** permission here. A moderator can grant it.
# Takes the place of a public "thinking…" when the answer turns out to be private.
answered-privately = Answered privately.

## Commands and options that belong to no one subject. A description has at most 100 characters.

option-rules = Which steps are allowed: classic (default), cyclic or adjacent
command-hanoi = The Tower of Hanoi: count it, play it, learn it
option-any-pegs = Number of pegs, 3 to 8 (default 3)
option-board-pegs = Number of pegs, 3 or 4 (default 3)
option-game-disks = Number of disks, 3 to 10 (default 3)
option-lesson-disks = Number of disks, 1 to 10 (default 3)
option-pace = Moves a second (default 1)
option-privacy = Show the answer only to you

## Slow lines and full queues

# A queue for heavy work (animations, files, checks of move lists) has no place left.
error-busy = The bot has too many animations and lists in hand. Please try again in a moment.
# One member has asked for several animations, files or checks that are not finished yet.
delivery-over-share = The bot is still working on your earlier requests of this kind. Please ask again once they have arrived.
# The request waited in a queue for about ten minutes, and was given up.
delivery-not-in-time = The bot was too busy to get to this in time. Please try again later.
delivery-stopping = The bot is shutting down or restarting, and could not finish this. Please try again in a minute.
delivery-not-sent = The answer could not be sent: the bot’s connection to Discord is too slow or broke off. Please try again.
# AutoMod is the name of Discord's filter for messages, which a server's moderators set up.
delivery-automod = This server’s AutoMod blocked the answer. Ask a moderator to check its rules, or use the command in a DM with the bot.
# Title above the text that a member typed or pasted into a form, handed back after a failure. At most 256 characters.
delivery-typed-title = Your text, to copy and send again

## Descriptions of commands and options: lessons. At most 100 characters each.

command-count = The fewest moves, the time they take and the best split
option-count-disks = Number of disks, 1 to 1,000
command-explain = Learn the recursion: see the plan, step through it, then try it yourself
command-help = Rules, strategies, the legend, the variants and the commands
command-moves = Page through the solution, however long
option-moves-disks = Number of disks, 1 to 200
# Write 1,000 and 50% as your language does, and end with the first of jump-words-last.
option-moves-move = Open at this move, such as 1,000 or 2^63 or 50% or last
command-solve = The shortest way from any position
option-solve-position = Each peg from bottom to top, such as A: 3 2; B: -; C: 1
option-solve-goal = A peg or a position (default: the last peg)
command-watch = Watch the solution as an animation

## /hanoi count. Formulas between backticks stay as they are.

count-title = Fewest moves: { $size }
count-best-known = Best known. Beyond four pegs, no count is proved.
# $duration is text: "4 minutes 15 seconds"
count-time = ⏱️ { $duration }
# $ages is universe-ages: "42.4 times the age of the universe"
count-time-and-ages = ⏱️ { $duration }, { $ages }
# Formula: `T(4,n)` is the minimum over k of `2·T(4,k) + T(3,n−k)`
count-formula-split = Formula: `{ $count }` is the minimum over k of `{ $sum }`
count-no-split = One disk needs no split.
# The split k is how many of the top disks are parked on a spare peg while the others cross.
count-split-one = Best split: **k = { $most }**.
count-split-two = Best split: **k = { $least } or { $most }**.
count-split-range = Best split: **k = { $least } to { $most }**.
# $move is "A → C"
count-first-move = First move: **{ $move }**
count-odd-even = With an odd number of disks, the first move is A → C. With an even number, it is A → B.
# A heading. $pegs is 3 or 4.
count-with-pegs = With { $pegs } pegs
# $heading is count-with-pegs, count-to-b or count-with-classic-rules. $moves is text: "49 moves"
count-comparison = **{ $heading }:** { $moves }, { $duration }.
# $pace may have decimals: 0.5
count-pace = { $pace ->
    [one] Times are at { $pace } move a second.
   *[other] Times are at { $pace } moves a second.
  }
# Two headings: the count for a tower that ends on peg B, and the count without the variant.
count-to-b = To B instead of C
count-with-classic-rules = With the classic rules
# "Show moves" is the button below. $most is 200.
count-moves-limit = Show moves is for up to { $most } disks.
count-moves-button = Show moves
count-why-button = Why?

## The answer to Why? T(n), B(n), n and k are names in the formulas, and stay.

why-title = Why this count: { $size }
# Each of these three is followed by its formulas.
why-rules-classic = Move the smaller disks to B, the largest to C, and the smaller ones back on top. That is a smaller tower twice, plus one move. So if n disks take T(n) moves:
why-rules-cyclic = Say n disks take T(n) moves from A to C, and B(n) from A to B. On the way to C, the largest disk takes two steps, so the smaller tower goes to C, on to A, and to C again. On the way to B it takes one step, while the smaller tower waits on C:
why-rules-adjacent = Say n disks take T(n) moves from A to C, and B(n) from A to B. On the way to C, the largest disk takes two steps, so the smaller tower goes to C, back to A, and to C again. On the way to B it takes one step, while the smaller tower waits on C:
why-growth-classic = One disk takes 1 move, so T(n) is 2^n − 1. Each new disk doubles the work.
why-growth-cyclic = No disks take no moves. Each new disk multiplies the work by about 2.73.
why-growth-adjacent = No disks take no moves, so T(n) is 3^n − 1, and B(n) is half of that. The way to C visits every position.
# $pegs is 4 to 8, and $fewerPegs is one less.
why-split = Park the top k disks on a spare peg, using all { $pegs } pegs. Move the others with the { $fewerPegs } pegs that are left. Then bring the k back on top. The best split is the k that takes the fewest moves. Say n disks on p pegs take T(p,n) moves.
why-proved = This is the Frame–Stewart method. In 2014, Thierry Bousch proved that with four pegs nothing is shorter.
why-conjectured = This is the Frame–Stewart method. No shorter way is known, but beyond four pegs that is not proved.
# A heading over the formula with its numbers filled in.
why-this-size = With n = { $disks }
why-splits-heading = What other splits cost
# k = 6: 2·17 + 15 = 49 (best)
why-split-best = **k = { $k }: { $sum } = { $moves }** (best)
# $extra is how many moves more than the best.
why-split-worse = k = { $k }: { $sum } = { $moves } ({ $extra } more)
why-splits-tie = Every k from { $least } to { $most } is as good.
# A heading over a table of the counts for 1 to 10 disks.
why-table-heading = Small towers

## Pages of moves: /hanoi moves and /hanoi solve

list-title = Solution: { $size }
list-title-best-known = Solution: { $size } (best known)
list-heading = Moves { $first }–{ $last } of { $total }
# $mark is a sign at the end of that move's line.
list-marked = Move { $number } is marked { $mark }
# For screen readers, a line of the list. $number is the move's number.
list-sentence = Move { $number }: disk { $disk } from { $from } to { $to }.
list-sentence-marked = Move { $number }, which you asked for: disk { $disk } from { $from } to { $to }.
# "Download" is the button below. $most is 100,000.
list-download-limit = Over { $most } moves: too long to download.
list-download-button = Download
# The first line of a downloaded list. Keep the size before the number of moves.
list-file-title = { $moves ->
    [one] Tower of Hanoi: { $size }, { $moves } move
   *[other] Tower of Hanoi: { $size }, { $moves } moves
  }
# These five buttons share one row on a phone: one short word each.
pager-first = First
pager-previous = Previous
pager-next = Next
pager-last = Last
pager-jump = Jump
# At most 45 characters.
jump-title = Jump to a move
# The label of the box for the move's number. At most 45 characters.
jump-label = Move
# What members may type for a move, with commas between: each common form and gender, and the word on
# the button above. Case and accents do not matter. The first is shown in examples.
jump-words-first = first, start
jump-words-last = last, end
# Words that members may type before or after the number: "move 12", "12th move", "第12步".
jump-words-move = move
# Half of the list, as your language writes a percentage: 50%, 50 % or %50
jump-half = 50%
# $last is the first of jump-words-last. At most 100 characters.
jump-description = A number, a power, a percentage or "{ $last }".
# Four examples of what to type. At most 100 characters.
jump-placeholder = { $number } or { $power } or { $percentage } or { $last }
jump-no-such-move = “{ $typed }” is not a move of this solution. Give a number from 1 to { $total }, a power such as `{ $power }`, a percentage such as `{ $percentage }`, or `{ $last }`.

## /hanoi solve. A position says which disks are on which peg: `A: 3 2; B: -; C: 1`

# For screen readers, $position is whole sentences instead.
solve-start = Start: { $position }
solve-goal = Goal: { $position }
# The fewest moves from the start to the goal.
solve-fewest = Fewest: { $moves }
solve-already = This position is the goal already.
solve-contested = Only you see this, as others are still competing on this position.
# Opens the shortest way from a game's start.
solve-open-button = Solution
solve-play-button = Play from here
# `position` and `goal` are names of options, and stay. $cause is one of the sentences below.
position-unusable = **The `position` cannot be used.** { $cause }
position-goal-unusable = **The `goal` cannot be used.** { $cause }
position-how = List each peg from bottom to top, as in `A: 3 2; B: -; C: 1`.
# What stands between backticks is typed in English.
position-goal-how = A goal may also be just a peg, such as `B`, `2` or `middle`.
# In these causes, "it" is the text that was typed: a position or a goal.
position-no-disks = It names no disk.
position-unexpected = “{ $text }” is not a peg, a disk or a separator here.
position-pegs-unclear = It does not show which disks are on which of three or four pegs.
position-too-many-pegs = Positions can be solved on three or four pegs, A to D.
position-repeated-peg = It lists peg { $peg } twice.
position-no-such-disk = There is no disk { $text } (on peg { $peg }): disks are numbered from 1 to at most { $most }.
position-disk-twice-on-peg = It has disk { $disk } twice on peg { $peg }.
position-disk-on-two-pegs = It has disk { $disk } twice: on peg { $peg } and on peg { $otherPeg }.
position-missing-disk = It is missing disk { $disk }, although disk { $largest } is on peg { $peg }.
position-larger-on-smaller = On peg { $peg }, disk { $disk } lies on the smaller disk { $onto }.
# $disks is 11 or more. $pegs is 3 or 4.
position-too-many-disks = It has { $disks } disks, and the limit with { $pegs } pegs is { $most }.
position-extra-disk = It has disk { $disk } on peg { $peg }, and the position has no such disk.
position-absent-disk = It lacks disk { $disk }, which the position has on peg { $peg }.
position-large-goal-not-tower = With four pegs and more than { $most } disks, the goal must be a tower: every disk on one peg.
position-variant-goal-not-tower = With `rules:{ $rules }`, the goal must be a tower: every disk on one peg.
position-goal-no-such-peg = “{ $name }” is none of this position’s pegs, which are A to { $lastLetter }, or { $firstNumber } to { $lastNumber }.
position-needs-three-pegs = It has a fourth peg, and `rules:{ $rules }` is for three pegs only.

## /hanoi explain. A "call" is a call of the recursive function, and hanoi(…) is its name.
## Where $count disks are meant, they are those numbered $smallest to $largest.

explain-title = The recursion: { $size }
# The first page. This heading is followed by numbered steps, one of explain-idea-…, and the code.
explain-plan-heading = { $count ->
    [one] The plan, to move { $count } disk from { $from } to { $to }
   *[other] The plan, to move { $count } disks from { $from } to { $to }
  }
explain-plan-aside = { $count ->
    [1] Move disk { $largest } aside, to { $to }.
   *[other] Move disks { $smallest }–{ $largest } aside, to { $to }.
  }
explain-plan-larger = { $count ->
    [1] Move disk { $largest } to { $to }.
   *[other] Move disks { $smallest }–{ $largest } to { $to }.
  }
explain-plan-back = { $count ->
    [1] Move disk { $largest } back on top.
   *[other] Move disks { $smallest }–{ $largest } back on top.
  }
# Words between backticks are names in the code, and stay.
explain-idea-classic = Steps 1 and 3 are the same puzzle with one disk fewer, so the same plan solves them. That is **recursion**. It stops at the **base case**: one disk just moves. As a function:
explain-idea-one-disk = One disk just moves: that is the **base case**. With more disks, the function calls itself.
explain-idea-four-pegs = Steps 1 and 3 are the same puzzle with `k` disks, so the function calls itself, down to the **base case** of one disk. Step 2 has only three free pegs, so it calls the usual `hanoi`. `split` picks the best `k` and names the spare pegs.
explain-idea-adjacent = A disk must stop on B, so the largest takes two steps. To move the smaller disks, the function calls itself. It stops at the **base case**: no disks.
explain-idea-cyclic = Disks go only A → B → C → A. `far` moves a tower two pegs round, and `near` one. They call each other for the smaller disks, and stop at the **base case**: no disks.
# Starts the solution, one move at a time.
explain-start-button = Step through
# Back to the first page. It shares a row with Previous, Next, Last and Jump: one short word.
explain-plan-button = Plan
# $move is disk-move: "disk 1 A → C"
explain-heading = Move { $number } of { $total }: { $move }
# Why this move is made. One replaces another at each step, so keep them of about one length.
explain-single-disk = A single disk needs no recursion: it goes straight to the goal.
explain-steps-aside = { $count ->
    [1] To let disk { $largest } reach { $peg }, disk { $disk } steps aside to { $to }.
   *[other] To let disks { $smallest }–{ $largest } reach { $peg }, disk { $disk } steps aside to { $to }.
  }
explain-crosses = { $count ->
    [1] With disk { $largest } parked on { $peg }, disk { $disk } is free to go to { $to }.
   *[other] With disks { $smallest }–{ $largest } parked on { $peg }, disk { $disk } is free to go to { $to }.
  }
explain-goes-back = { $count ->
    [1] With disk { $largest } in place on { $peg }, disk { $disk } goes back on top.
   *[other] With disks { $smallest }–{ $largest } in place on { $peg }, disk { $disk } goes back on top.
  }
# Under a variant, a disk may need two steps to reach its peg.
explain-first-step = Disk { $disk } may not go from { $from } straight to { $goal }, so it stops on { $to }.
explain-second-step = On its way from { $start } to { $to }, disk { $disk } takes its second step.
# $binary is "0100". Digits are counted from 1, so the digit's number is the disk's too.
explain-binary = In binary, { $number } is `{ $binary }`. Its last 1 is digit { $disk } from the right, so disk { $disk } moves.
explain-binary-button = Binary
explain-hide-binary-button = No binary
# What became of a call, at the end of its line of code. At most 9 characters each.
explain-state-waits = waits
explain-state-resumes = resumes
explain-state-returned = returned
explain-state-called = called
explain-state-base-case = base case
# Follows the reason for the last move.
explain-returned = Now every call returns.
# A sub-tower is a smaller tower that one call carries.
explain-skip-button = Skip sub-tower
# One button, which switches between the map of all positions and the pegs with their disks.
explain-map-button = Map
explain-board-button = Board
# $most is 6.
explain-too-tall = With `rules:{ $rules }`, `explain` takes up to { $most } disks. `/hanoi moves` lists the solution of a taller tower.
# For screen readers, the same in sentences.
explain-heading-words = That was move { $number } of { $total }.
explain-trace-words = The calls that led here, outermost first:
# One of these follows each explain-call-words.
explain-state-words-waits = This call waits.
explain-state-words-resumes = This call resumes.
explain-state-words-returned = This call has returned.
explain-state-words-called = This call has just begun.
explain-state-words-base-case = This is the base case.
explain-empty-call-words = A call with no disks is the base case, and returns at once.
# $step is a number in the list that follows, which is one of explain-function-….
explain-line-words = We are at step { $step } of the function.
# The code in words. Keep the steps' numbers and order.
explain-function-classic =
    To move n disks to a goal:
    1. If n is 1, move that disk and return. This is the base case.
    2. Call this function to move n minus 1 disks to the spare peg.
    3. Move the largest disk to the goal.
    4. Call this function to move the smaller disks to the goal.
explain-function-four-pegs =
    To move n disks to a goal with four pegs:
    1. If n is 1, move that disk and return. This is the base case.
    2. Choose the best number k of disks to park.
    3. Call this function to park k disks on a spare peg.
    4. Call the three-peg function to move the other disks to the goal.
    5. Call this function to move the parked disks to the goal.
explain-function-adjacent =
    To move n disks from one end to the other:
    1. If n is 0, return. This is the base case.
    2. Call this function to move n minus 1 disks to the goal.
    3. Move the largest disk to the middle peg.
    4. Call this function to move the smaller disks back to the start.
    5. Move the largest disk to the goal.
    6. Call this function to move the smaller disks to the goal.
# "far" and "near" are the names of two functions, and stay.
explain-function-cyclic-far =
    The function far moves n disks two pegs round:
    1. If n is 0, return. This is the base case.
    2. Call far to move n minus 1 disks to the goal.
    3. Move the largest disk to the spare peg.
    4. Call near to move the smaller disks on to the start.
    5. Move the largest disk to the goal.
    6. Call far to move the smaller disks to the goal.
explain-function-cyclic-near =
    The function near moves n disks one peg round:
    1. If n is 0, return. This is the base case.
    2. Call far to move n minus 1 disks to the spare peg.
    3. Move the largest disk to the goal.
    4. Call far to move the smaller disks to the goal.
# The last line of a lesson in words.
words-how-to-get-pictures = To get pictures instead of words, run `/hanoi play board:picture` once.
# $spares is the spare peg, or two: "B, C"
explain-call-words = { $count ->
    [1] Carry disk { $largest } from { $from } to { $to }, by way of { $spares }.
   *[other] Carry disks { $smallest } to { $largest } from { $from } to { $to }, by way of { $spares }.
  }

## Your turn: the student plays the function, and chooses each of its steps.
## Where $count disks are meant, they are those numbered $smallest to $largest.

quiz-button = Your turn
quiz-title = Your turn: { $size }
quiz-intro = You are the function. You may move one disk, or hand a smaller stack to another call.
quiz-what-first = { $count ->
    [1] To move { $count } disk from { $from } to { $to }, what comes first?
   *[other] To move { $count } disks from { $from } to { $to }, what comes first?
  }
quiz-what-next = { $count ->
    [1] To move { $count } disk from { $from } to { $to }, what comes next?
   *[other] To move { $count } disks from { $from } to { $to }, what comes next?
  }
# A button. Two share a row on a phone.
quiz-answer = { $count ->
    [1] Disk { $largest } to { $to }
   *[other] Disks { $smallest }–{ $largest } to { $to }
  }
# A wrong answer, followed by one of the reasons below.
quiz-wrong = { $count ->
    [1] Disk { $largest } to { $to }? Not quite.
   *[other] Disks { $smallest }–{ $largest } to { $to }? Not quite.
  }
quiz-mistake-covered = { $count ->
    [1] Disk { $largest } cannot leave { $from }: a smaller disk lies on top.
   *[other] Disks { $smallest }–{ $largest } cannot leave { $from }: a smaller disk lies on top.
  }
quiz-mistake-forbidden = These rules allow no move from { $from } straight to { $to }.
quiz-mistake-onto-smaller = Disk { $smallest } would land on a smaller disk.
quiz-mistake-buries = Disk { $smallest } must go from { $from } to { $to }, and now it is covered.
quiz-mistake-blocks = Disk { $smallest } must go from { $from } to { $to }, and now a smaller disk is in its way.
quiz-mistake-wrong-peg = { $count ->
    [1] That is allowed, but disk { $largest } must end on { $to }, not on { $from }.
   *[other] That is allowed, but disks { $smallest }–{ $largest } must end on { $to }, not on { $from }.
  }
# Follows a wrong answer under a variant.
quiz-call-goes-anywhere = A call can make several moves, so it can take the smaller disks to any peg.
quiz-try-again-button = Try again
quiz-right-move = ✅ Right. Disk { $disk } goes straight to { $to }.
quiz-right-base-case = ✅ Right. One disk is the **base case**: disk { $disk } just moves to { $to }.
quiz-right-call = { $count ->
    [1] ✅ Right. That is the same puzzle with { $count } disk, so it is a job for another call.
   *[other] ✅ Right. That is the same puzzle with { $count } disks, so it is a job for another call.
  }
quiz-step-in-or-trust = Step in and do that call yourself, or trust it to work?
quiz-step-in-button = Step in
quiz-trust-button = Trust it
quiz-stepped-in = Now you are that call. Its caller waits until you return.
quiz-trusted = { $count ->
    [1] The call did its job: disk { $largest } is on { $to }.
   *[other] The call did its job: disks { $smallest }–{ $largest } are on { $to }.
  }
quiz-returned = { $calls ->
    [1] Your call returns, and you are its caller again.
    [one] That finishes { $calls } call. You are back in the one that was waiting.
   *[other] That finishes { $calls } calls. You are back in the one that was waiting.
  }
# Followed by each step of the function, with its moves. $count is the name of a number: T(2)
quiz-count-intro = The tower is on the goal, so count the moves. { $count } stands for those of the first call.
# For screen readers, one of those steps. $cost is "1" or "T(2)=3".
quiz-tally-words = { $count ->
    [1] Disk { $largest } from { $from } to { $to }: { $cost }.
   *[other] Disks { $smallest }–{ $largest } from { $from } to { $to }: { $cost }.
  }
# $count is the name of a number: T(3). The buttons are sums: 2·T(2) + 1
quiz-count-question = Which sum gives { $count }, the moves in all?
# $sum is "2·3 + 1 = 7"
quiz-count-wrong = That gives { $sum }, which is not the total. Count each step once.
# Followed by formulas, and then by one of the next two.
quiz-count-right = ✅ Right: **{ $sum }**. A sum like this works for any number of disks. It is called a **recurrence**:
quiz-count-from-one = It starts at the base case: one disk takes 1 move.
quiz-count-from-none = It starts at the base case: no disks take no moves.
quiz-end-function = This is the code that you played:
# "Check" is the button below. $disks is 3 to 10.
quiz-end-check = Now write it in any programming language, and print each move for n = { $disks }. Paste the output into **Check**, or use `/hanoi check`.
quiz-check-button = Check

## /hanoi watch, and the replay of a game

watch-title = Watch: { $size }
# $pace may have decimals: 0.5
watch-pace = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  } at { $pace ->
    [one] { $pace } move
   *[other] { $pace } moves
  } a second.
watch-nearest-pace = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  } at { $pace ->
    [one] { $pace } move
   *[other] { $pace } moves
  } a second, the nearest pace a GIF allows.
watch-play-button = Play it yourself
# $moves is over 255. $mostMoves is 255, and $mostDisks is 8.
watch-too-long = Too long to watch: { $size } takes { $moves } moves, and the limit is { $mostMoves }. Choose up to { $mostDisks } disks, or `pegs:4`.
# As above, and $mostDisks is 5.
watch-variant-too-long = Too long to watch: { $size } takes { $moves } moves, and the limit is { $mostMoves }. Choose up to { $mostDisks } disks.
# Alt text, followed by watch-start and watch-end.
watch-alt = { $moves ->
    [one] An animation of { $moves } move.
   *[other] An animation of { $moves } moves.
  }
# $pegs is whole sentences: "A holds 3, 2, 1. B is empty. C is empty."
watch-start = At the start: { $pegs }
watch-end = At the end: { $pegs }
# For screen readers, the moves are told in place of the animation.
watch-words-heading = { $moves ->
    [one] { $moves } move, as the disk and where it goes:
   *[other] { $moves } moves, each as the disk and where it goes:
  }
# Disk 1 goes to C. 255 of these must fit a message: at most 11 characters with disk 1.
watch-words-move = { $disk } to { $to }.
watch-words-untold = { $moves ->
    [one] { $moves } more move follows.
   *[other] { $moves } more moves follow.
  }
watch-replay = { $moves ->
    [one] { $moves } move, as played.
   *[other] { $moves } moves, as played.
  }
# $moves is over 255.
watch-replay-hurried = { $moves } moves, as played, with several in each frame.

## /hanoi help

help-title = Tower of Hanoi
help-rules-heading = Rules
help-rules =
    Move the tower from peg A to the last peg.
    - Move one disk at a time, from the top of a peg.
    - Never put a larger disk on a smaller one.
help-stars-heading = Stars
help-stars =
    ⭐⭐⭐ the fewest moves
    ⭐⭐ up to 1.5 times as many
    ⭐ any other win
help-recursive-heading = The recursive strategy
help-recursive =
    1. Move the smaller disks to the spare peg.
    2. Move the largest disk to the goal.
    3. Move the smaller disks back on top.

    Do steps 1 and 3 with the same plan. With three pegs, nothing is shorter.
help-alternating-heading = The alternating strategy
help-alternating =
    With three pegs, repeat these two moves:
    1. Move disk 1, the smallest, one peg round.
    2. Make the only legal move with another disk.

    Which way round depends on the disks:
    Odd number: A → C → B → A
    Even number: A → B → C → A
help-four-pegs-heading = Four pegs
help-four-pegs = Park some small disks on one spare peg. Move the rest with the other three pegs, then bring the small ones back. Ten disks take 49 moves instead of 1,023.
help-any-goal-heading = Reaching any goal
help-any-goal = Find the largest disk that is not on its goal peg. Clear its way, move it, and go on to the next largest. Move a disk that is in the way to its own goal peg if you can, or where it blocks nothing.
help-example-heading = An example
# Each follows a move of the example, and says why it is made.
help-example-home-first = This frees B for disk 1, and 3 is home.
help-example-uncover = This uncovers disk 4, and 1 is home.
help-example-clear = This clears C for disk 4.
help-example-largest = The largest disk is home.
help-example-last = A is free now, so 2 goes home.
# $move is "disk 3 B → D", and $reason is one of the five above.
help-example-move = **{ $move }**. { $reason }
help-legend = Édouard Lucas published the puzzle in 1883, with a tale of priests who move 64 golden disks. When they finish, the world ends. At one move a second, that takes 584.5 billion years.
# $most is 6.
help-variants = The `rules` option forbids some steps between three pegs. Games go up to { $most } disks, and each variant has its own leaderboards.
help-cyclic-heading = Cyclic
help-cyclic = A disk may go only A → B, B → C or C → A. Three disks take 21 moves instead of 7.
help-adjacent-heading = Adjacent
help-adjacent = A disk may go only to the next peg, never between A and C. Three disks take 26 moves, and pass through every position.
help-members-heading = For everyone
help-moderators-heading = For moderators
# The menu before anything is chosen, and then its choices, which are titles too. At most 32 characters.
help-menu = Strategies, variants and more…
help-topic-basics = Rules and stars
help-topic-strategies = Strategies
help-topic-goals = Four pegs and any goal
# The tale, not a map's key.
help-topic-legend = The legend
help-topic-variants = Variants
help-topic-commands = Commands
# A heading over examples. Each of the lines below says what one does.
help-try-heading = Try it
help-try-play = Play with four disks
help-try-race = Race your friends
help-try-count = How long the legend’s tower takes
help-try-solve = The shortest way from this position
help-try-words = Play with a screen reader
help-try-explain = Learn the recursion
help-try-watch = See disk 1 go round
help-try-moves = The moment when the largest disk moves
help-try-cyclic = Play one way round
help-try-adjacent = Step through it, then press Map
help-try-puzzle = Practise at your level
help-try-explain-four-pegs = The plan for four pegs
help-try-four-pegs = The legend’s tower in an afternoon
help-try-month = This month’s points from the daily puzzle
help-try-yesterday = Mend a streak with yesterday’s puzzle
# A line of a list: a command as it is typed, and what it does.
help-command = `{ $command }` – { $description }

## The map: a picture of every position on three pegs, as a Sierpiński triangle

# The legend above the picture: this sentence, then the entries below on one line.
# Keep each entry to a few words, and keep its sign, which is also in the picture, and the
# no-break space after it.
map-legend-points = Each point is a position, and each line a move.
map-legend-start = ● start
map-legend-goal = ⚑ goal
map-legend-shortest = wide gold band: shortest way
map-legend-taken = thin blue line: way taken
map-legend-so-far = thin blue line: way so far
# A slip is a legal move that does not bring the goal nearer.
map-legend-slip = ✕ first slip
map-legend-here = ◆ we are here
map-legend-end = ◆ last position

# The map in words: its alt text, and all that a member without pictures gets.
map-positions = { $positions ->
    [one] The map joins { $positions } position in a Sierpiński triangle, with a full tower at each corner.
   *[other] The map joins all { $positions } positions in a Sierpiński triangle, with a full tower at each corner.
  }
# $from and $to are peg letters.
map-shortest-from-corner = { $moves ->
    [one] The shortest way from the tower on { $from } to the tower on { $to } takes { $moves } move.
   *[other] The shortest way from the tower on { $from } to the tower on { $to } takes { $moves } moves.
  }
# The start is not a tower. $to is a peg letter.
map-shortest-from-inside = { $moves ->
    [one] The shortest way from the start to the tower on { $to } takes { $moves } move.
   *[other] The shortest way from the start to the tower on { $to } takes { $moves } moves.
  }
# The goal is not a tower.
map-shortest-to-inside = { $moves ->
    [one] The shortest way from the start to the goal takes { $moves } move.
   *[other] The shortest way from the start to the goal takes { $moves } moves.
  }
map-arrived = { $moves ->
    [one] The way taken reaches the goal in { $moves } move.
   *[other] The way taken reaches the goal in { $moves } moves.
  }
# $move is the number of a move.
map-slip = The first slip is move { $move }.
# $left is the number of moves still needed. What each peg holds follows these two.
map-stopped = { $moves ->
    [one] The way taken stops after { $moves } move, with { $left } to go.
   *[other] The way taken stops after { $moves } moves, with { $left } to go.
  }
map-here = { $moves ->
    [0] We are at the start, with { $left } to go.
    [one] We have made { $moves } move, with { $left } to go.
   *[other] We have made { $moves } moves, with { $left } to go.
  }

## Descriptions of commands and options: games. At most 100 characters each.

command-daily = One attempt at today’s puzzle. The clock starts at once
command-puzzle = Solve puzzles at your level, for a rating
command-play = Play with buttons, for stars and a rank
option-play-start = A full tower (default) or a random position
option-play-players = Who may move: you (default) or anyone in the channel
command-resume = Post an unfinished game again, and list your others
option-resume-board = Show the board as a picture, as text, or in words for a screen reader (default: as it was)
option-daily-day = Today’s puzzle (default), or yesterday’s, to finish it or to mend your streak
option-resume-private = Show the board only to you (default: as it began)
option-controls = One press for each move, or lift and drop (default: your last choice)
option-board = A picture, text, or words for a screen reader (default: your last choice)

## A game's board. So that its buttons never move, each status-… message must fit one line of a
## phone: at most 34 Latin or 30 Cyrillic characters, or 17 Chinese, Japanese or Korean ones.

game-title = { $puzzle ->
    [daily] Daily puzzle { $date }
    [race] Race: { $size }
    [puzzle] Puzzle: { $size }
    [scramble] Scramble: { $size }
   *[tower] Tower of Hanoi: { $size }
  }
# These two must fit one line as well, with three digits in each number. Abbreviate if need be.
game-score = **Moves: { $moves }** · Fewest: { $fewest }
game-score-practice = **Moves: { $moves }** · Fewest: { $fewest } · Practice
# $names is one name, or a list of finish-credit.
game-played-by = Played by { $names }
# Follows ⭐⭐⭐ or stands alone. $stars is 1, 2 or 3.
game-stars = { $stars } of 3 stars
# $when is a date and time in the reader's language: "14 March 2031 01:00". These two may wrap.
game-counts-until = Counts until { $when }
game-counts-late = Begun late, so it counts only for your streak, until { $when }
status-co-op = Co-op: anyone may move.
# $name has up to 16 characters.
status-last-mover = Co-op. Last move: { $name }
status-goal = Bring every disk to peg { $peg }.
# The goal is a position, which the board shows too.
status-any-goal = Arrange the disks as in the goal.
status-goal-in = { $moves ->
    [one] Reach the goal in { $moves } move.
   *[other] Reach the goal in { $moves } moves.
  }
# After a good move in a rated puzzle.
status-right = { $moves ->
    [one] Right! { $moves } move to go.
   *[other] Right! { $moves } moves to go.
  }
# Before the first move of a rated puzzle.
status-one-slip = One wrong move is a miss.
status-counted = One try. The clock is running.
status-one-click = Small disks go on large ones.
status-pick-and-place = Press a peg to lift its disk.
# What each variant allows.
status-cyclic = Only A → B, B → C and C → A.
status-adjacent = Only to the next peg: A ⇄ B ⇄ C.
status-forbidden-cyclic = **The cyclic rules forbid that.**
status-forbidden-adjacent = **The adjacent rules forbid that.**
# Followed by status-goal.
status-wrong-peg = **Wrong peg: the tower is on { $peg }.**
status-holding = **Holding disk { $disk } from { $peg }.**
status-put-down = Press a peg to put it down.
# Follows rule-larger-on-smaller.
status-not-on-smaller = It cannot go on a smaller disk.
status-try-another = Try another peg.
# $move is like A → C.
status-hint = 💡 **Hint: { $move }**
status-to-go = { $moves ->
    [one] { $moves } move to go
   *[other] { $moves } moves to go
  }
# $button is one of the labels below.
status-confirm = **Press { $button } again to confirm.**
status-confirm-help = Assisted games are not ranked.
status-confirm-restart = Your moves so far will be lost.
status-confirm-give-up = That ends this game for good.
status-confirm-rated = It counts as a miss.
status-confirm-attempt = That spends your only attempt.

## With board:words, for a screen reader: short sentences that say what just happened.

words-hint = Hint: move disk { $disk } from { $from } to { $to }.
words-to-go = { $moves ->
    [one] { $moves } move to go.
   *[other] { $moves } moves to go.
  }
# Followed by the rule that forbids the move.
words-illegal = Nothing moved.
words-undone = Undone: disk { $disk } is back on { $peg }.
words-put-back = Put disk { $disk } back on { $peg }.
words-restarted = Restarted.

## The buttons under a board. The first four and one of the last two share a row, which must not
## wrap on a phone: together at most 31 Latin or 27 Cyrillic characters, counting each label as at
## least 5, or 14 Chinese, Japanese or Korean ones. Take a shorter word, or abbreviate, if need be.

control-undo = Undo
control-hint = Hint
control-restart = Restart
control-give-up = Give up
# Switches to a board drawn in characters. Keep it about as wide as control-picture, its other face.
control-text = Text
control-picture = Picture
# These three stand on a row of their own, or beside three moves: at most 10 letters each.
# Switches to a board told in sentences, for a screen reader.
control-words = Words
# Switches to lifting a disk with one press and dropping it with another.
control-pick-and-place = Two taps
# Switches to a button for each move.
control-one-click = One tap
# Leads to the live board, a web page on which the disks are dragged. At most 14 letters.
control-open-board = Open board
# Above the link to that page.
link-how = Drag the disks in your browser. This link is yours, and works once within { $minutes } minutes.
link-turned-off = The live board is turned off. The buttons still work.

## A game that is over. A button's label has at most 18 letters.

# $stars is game-stars, with its emoji.
finish-solved = **Solved!** { $stars }
# Under a win with one star.
finish-two-stars = ⭐⭐ up to { $moves } moves
finish-given-up = **Given up.**
finish-time = Time: { $time }
# One player of a co-op game.
finish-credit = { $name } ({ $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  })
game-played-by-many = Played by { $names }, and { $others } more
finish-personal-best = 🏅 A new personal best!
# A "chat" is a group DM.
finish-rank = { $place ->
    [chat] 🏆 Rank #{ $rank } in this chat, #{ $weekRank } this week
   *[server] 🏆 Rank #{ $rank } in this server, #{ $weekRank } this week
  }
# The player has done better before.
finish-same-rank = { $place ->
    [chat] 🏆 Still rank #{ $rank } in this chat, #{ $weekRank } this week
   *[server] 🏆 Still rank #{ $rank } in this server, #{ $weekRank } this week
  }
finish-daily-rank = { $place ->
    [chat] 🏆 Rank #{ $rank } in this chat
   *[server] 🏆 Rank #{ $rank } in this server
  }
# What a daily puzzle adds to the month's leaderboard: 1 to 10.
finish-points = 🎯 { $points ->
    [one] +{ $points } point
   *[other] +{ $points } points
  }
# $total is the player's sum for the month.
finish-month-points = 🎯 { $points ->
    [one] +{ $points } point
   *[other] +{ $points } points
  } · { $total } this month
finish-streak = 🔥 Streak: { $days ->
    [one] { $days } day
   *[other] { $days } days
  }
finish-unranked-practice = Practice games are not ranked.
finish-unranked-co-op = Co-op games are not ranked.
finish-unranked-scramble = Scrambles are not ranked, since no two are alike.
finish-unranked-late = Begun after its day had ended here, so it is not ranked and earns no points.
finish-unranked-dm = Games in this DM are not ranked: play in a server or a group for that.
finish-unranked-daily-dm = This DM is not ranked. Use `/hanoi daily` in a server or a group to enter your result there.
finish-unranked-moderated = Not ranked here: a moderator removed you from the leaderboards, or reset them.
finish-yesterday = Yesterday’s puzzle still counts for your streak.
# $when is like "in 3 hours", in the reader's language.
finish-next-daily = Next daily { $when }.
finish-again-button = Play again
finish-more-button = One more disk
finish-review-button = Review
finish-share-button = Share
finish-leaderboard-button = Leaderboard
# $level rises through the week, from 1 on Monday to $most, which is 7, on Sunday.
daily-difficulty = Difficulty: { $level } of { $most }
daily-today-button = Start today’s daily
daily-yesterday-button = Yesterday’s puzzle
daily-resume-button = Resume the daily

## /hanoi puzzle. A rating is a number for a player's strength, or a puzzle's difficulty, as in chess.

puzzle-solved = **Solved!**
# $move is like A → C. A coach-… sentence follows.
puzzle-missed = **Missed: { $move } brings the goal no nearer.**
# $change is like +12 or −9, or else puzzle-unrated.
puzzle-rating = **Rating: { $rating }** ({ $change })
puzzle-unrated = unchanged
puzzle-own-rating = Puzzle rating: { $rating }
puzzle-shared = { $moves ->
    [one] **{ $name }** asks: can you reach the goal in { $moves } move?
   *[other] **{ $name }** asks: can you reach the goal in { $moves } moves?
  }
# A button's label has at most 18 letters.
puzzle-next-button = Next puzzle
puzzle-again-button = Try again
# Under a shared puzzle.
puzzle-try-button = Try it
# Opens a rated puzzle, as practice for the daily.
puzzle-warm-up-button = Warm up
puzzle-resume-button = Back to the puzzle

## The review of a game. A slip is a move that did not bring the goal nearer.

review-title = { $puzzle ->
    [daily] Review: daily puzzle { $date }
   *[other] Review: { $size }
  }
review-replay-title = { $puzzle ->
    [daily] Replay: daily puzzle { $date }
   *[other] Replay: { $size }
  }
review-no-moves = No move was made, so there is nothing to review.
review-flawless = { $moves ->
    [one] No slips in { $moves } move.
   *[other] No slips in { $moves } moves.
  }
# A slip costs its own move, and also the moves that make up for it.
review-slips = { $slips ->
    [1] One slip, on move { $number }. It cost
   *[other] { $slips } slips, the first on move { $number }. They cost
  } { $cost ->
    [one] { $cost } move.
   *[other] { $cost } moves.
  }
# $move, here and in review-better, is like A → C, or else review-move-in-words.
review-slip = **Slip { $index } of { $slips }: move { $number }, { $move }**
review-better = Better: **{ $move }**
review-move-in-words = disk { $disk } from { $from } to { $to }
# Followed by what each peg holds.
review-before-slip = This was the board before the slip.
# These four share a row: at most 10 letters each.
review-previous-button = Previous
review-next-button = Next
review-replay-button = Replay
# A picture of all positions.
review-map-button = Map
# Begins a practice game at the position before the slip.
review-retry-button = Retry from here

## The coach: one sentence without Markdown. $disk is the disk that moves and $other is another
## one. $peg, $to and $via are peg letters. $moves says when a move of the shortest way comes.

# Why a hint is the best move. The hint itself is move 1, so 2 is the move after it.
coach-home = Disk { $disk } goes home to { $peg }, and never has to move again.
coach-uncovers = { $moves ->
    [2] Disk { $other } goes to { $to } next, so disk { $disk } must get off it and keep { $to } free.
   *[other] Disk { $other } goes to { $to } in { $moves } moves, so disk { $disk } must get off it and keep { $to } free.
  }
coach-clears = { $moves ->
    [2] Disk { $other } goes to { $to } next, so disk { $disk } must leave { $to } and not cover disk { $other }.
   *[other] Disk { $other } goes to { $to } in { $moves } moves, so disk { $disk } must leave { $to } and not cover disk { $other }.
  }
coach-no-direct-step = Disk { $disk } is heading for { $to }, and the rules only let it get there by way of { $via }.
coach-steps-aside = { $moves ->
    [2] Disk { $other } goes to { $to } next, so disk { $disk } must get out first, or be trapped under it.
   *[other] Disk { $other } goes to { $to } in { $moves } moves, so disk { $disk } must get out first, or be trapped under it.
  }
# Why a move was a slip. The move that should have been made instead is move 1.
coach-was-home = Disk { $disk } was home on { $peg }, and did not have to move again.
coach-missed-home = Disk { $disk } could have gone home to { $peg } and stayed there.
coach-covers = { $moves ->
    [1] That puts disk { $disk } on top of disk { $other }, which was ready to go to { $to }.
   *[other] That puts disk { $disk } on top of disk { $other }, which could have gone to { $to } in { $moves } moves.
  }
coach-blocks = { $moves ->
    [1] That blocks { $to } with disk { $disk }, just when disk { $other } was ready to go there.
   *[other] That blocks { $to } with disk { $disk }, and disk { $other } could have gone there in { $moves } moves.
  }
coach-detour = { $moves ->
    [1] Disk { $disk } could have gone straight to { $to }.
   *[other] Disk { $disk } could have waited, and gone straight to { $to } in { $moves } moves.
  }

## The card that Share posts

share-solved = **{ $name }** solved it { $stars }
share-solved-co-op = **{ $name }** solved it in co-op { $stars }
# Explains a row of squares, one for each move.
share-legend = { $good } good (blue), { $wasted } wasted (orange)
share-legend-extra = { $good } good (blue), { $wasted } wasted (orange), which cost { $extra ->
    [one] { $extra } extra move
   *[other] { $extra } extra moves
  }
# $numbers is a list of move numbers: 3, 8, 9
share-slips = { $slips ->
    [1] Wasted: move { $numbers }
   *[other] Wasted: moves { $numbers }
  }

## A message must not begin with $date: Discord reads "2031. 3. 12." as a numbered list.
## Private answers about games. $when is like "in 3 hours", in the reader's language.

notice-not-your-game = This is someone else’s game, but you can have your own.
notice-starter-only = Only the member who started this game may restart it or give up.
notice-not-your-move = Only the starter, or whoever made the last move, may undo it.
notice-over = This game is over.
notice-nothing-to-undo = There is no move to undo.
notice-not-in-attempt = A counted attempt has no Hint, Undo or Restart.
notice-too-many-moves = This game has reached the limit of { $most } moves. Give up, or restart it.
notice-old-board = That board was out of date, so your press made no move. It is up to date now.
notice-starter-style = Only the member who started this game may change its board.
notice-daily-unplayed = That would give away a daily puzzle. Finish your attempt at it first.
# $when is like "in 3 hours".
notice-daily-elsewhere = That is today’s daily puzzle in servers whose day begins at another hour, so it is still secret. Ask again { $when }.
notice-gone = This game is no longer stored: nobody moved in it for 7 days, or its data was deleted. You can start a new one.
notice-too-many-games = The limit is { $most } new games a minute. You can start another { $when }, or go on with your last: `/hanoi resume`.
notice-too-many-puzzles = The limit is { $most } new puzzles a minute. You can start another { $when }.
notice-puzzle-open = That would give away your open puzzle. Finish it first.
notice-private-co-op = Nobody else can see a private game. Leave out `private`, or leave out `players:anyone`.
notice-forced-private-co-op = Discord shows the bot’s answers only to you here, so nobody could join. For co-op, a moderator can add the bot to this server or allow **Use External Apps**.
notice-co-op-in-dm = There is nobody else in this DM to play with. Start a co-op game in a server or a group DM, or leave out `players:anyone`.
notice-forced-private-share = Discord shows the bot’s answers only to you here, so a card cannot be posted.
notice-already-shared = You have already shared this game here.
notice-removed-share = A moderator has hidden your results here, so you cannot share one.
notice-too-many-disks = With `rules:{ $rules }`, a game has at most { $most } disks.
notice-daily-open = Your attempt at the { $date } daily puzzle is still open, so four-peg answers are off for you. Finish it or give up, and they are back.
notice-lapsed = The time in which this attempt counted has run out. It plays on as practice.
notice-closed = The daily puzzle of { $date } no longer counts. You can practise it, or play today’s.
notice-spent-yesterday = You used your attempt at yesterday’s puzzle before your data was deleted. You can practise it, or play today’s.
notice-spent = You used today’s attempt before your data was deleted. You can practise this puzzle, and the next comes { $when }.
resume-nothing-here = You have no unfinished game in this server. For the daily puzzle, use `/hanoi daily`.
resume-nothing-in-dm = You have no unfinished game in this DM. For the daily puzzle, use `/hanoi daily`.
resume-others = { $games ->
    [1] You have another unfinished game.
   *[other] You have other unfinished games.
  }
resume-placeholder = Choose a game to resume
# Under a game's title in that menu, with the date of its last move. At most 100 characters.
resume-option = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  } · { $date }
resume-option-co-op = Co-op · { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  } · { $date }
resume-over = That game is over or no longer stored. `/hanoi resume` lists those that are left.

## Races. A race is one puzzle that several members solve, each on a private board.

command-race = Race the channel on the same puzzle: fewest moves, then fastest
option-race-disks = Number of disks, 3 to 10 (default 6, or 3 with other rules)
option-race-pegs = Number of pegs, 3 or 4 (default 4, or 3 with other rules)
option-race-start = A hidden random position (default), a full tower, or a puzzle with a goal of its own
option-race-minutes = How long the race stays open, 1 to 1,440 minutes (default 10)

# The public card. $size is "6 disks, 4 pegs".
race-title = 🏁 Race: { $size }
race-title-closed = 🏁 Race over: { $size }
# **Race** is the button race-button-join.
race-how-scramble = Everyone gets one attempt at the same scramble. Your clock starts when you press **Race**.
race-how-puzzle = Everyone gets one attempt at the same puzzle: a hidden start and goal. Your clock starts when you press **Race**.
race-how-tower = Everyone gets one attempt at the full tower. Your clock starts when you press **Race**.
race-fewest = **Fewest: { $fewest }**
# Discord shows $when as "in 10 minutes", and later as "2 hours ago".
race-closing = Closes { $when }.
# On a card that the bot cannot update by itself. $time is "14:30".
race-as-of = As of { $time }. Press any button to update.
race-no-results = Nobody has finished.
race-winner = 🏆 **{ $name }** wins!
race-only-finisher = 🏆 **{ $name }** wins as the only finisher.
race-no-finisher = Nobody finished in time.
# $names is a list of members who are still playing, and $more the number of further ones.
race-racing = { $more ->
    [0] Racing: { $names }
   *[other] Racing: { $names } and { $more } more
  }
race-turnout = { $racers ->
    [one] { $racers } racer, { $finished } finished. Fewest moves first, then fastest.
   *[other] { $racers } racers, { $finished } finished. Fewest moves first, then fastest.
  }
race-order = Fewest moves first, then fastest.
# Buttons. This one is a verb: join the race.
race-button-join = Race
race-button-solution = Solution
race-button-rematch = Rematch
race-button-practice = Practice
race-button-results = All results

# Said privately.
race-in-dm = There is nobody to race here. Use `/hanoi race` in a server or a group DM, or play alone.
race-forced-private = Discord would show this race only to you, because you lack the **Use External Apps** permission here. Ask a moderator for it, or to add the bot to this server.
race-too-many = You have { $most } open races, which is the limit. You can start another when the first of them closes, { $when }.
race-full = This race is full: the limit is { $most } racers. You can start another with `/hanoi race`.
race-spent = You used your attempt at this race before your data was deleted. You can practise it once it has closed, { $when }.
race-too-late = This race has closed. On its card you can practise the same puzzle, or call a rematch.
race-still-open = This race is still open. Its solution and practice come when it closes, { $when }.
# Do not translate what is in backticks. $most is 8.
race-no-puzzle = `start:puzzle` needs the classic rules, and on four pegs at most { $most } disks. Change those, or use `start:scramble`.
race-rematch-running = A rematch is already under way.
race-elsewhere = This race belongs to another server or chat, and can be joined only there.
race-gone = This race is no longer stored. You can start another with `/hanoi race`.
# $pegs is 3 or 4.
race-attempt-open = Your attempt at a race is still open, so answers for { $pegs } pegs are off for you. Finish it or give up, and they are back.
race-button-resume = Resume the race
# On a racer's finish, while others may still do better, and then after the close.
race-rank-so-far = 🏁 Rank #{ $rank } so far. The race closes { $when }.
race-rank = 🏁 Rank #{ $rank }
race-stats-won = 🏁 Races won: { $races }

## The live board: a web page on which the disks are dragged. Its messages cannot choose a plural.

# Whether the server has the moves. At most 12 characters each.
page-saved = Saved
page-saving = Saving…
page-offline = Offline
page-waiting = No connection. Your moves will be saved when it is back.
page-moved-elsewhere = This game has moved on in Discord or another tab. The board is up to date.
# "Open board" is a button in Discord.
page-link-spent = This link is used or too old. Press Open board in Discord again.
page-reload = Something went wrong. Please reload the page.
# These three share a line with the clock: keep them short.
page-moves = Moves: { $moves }
page-fewest = Fewest: { $fewest }
page-practice = Practice
page-how = Drag a disk, or tap two pegs.
# Over a small picture of the position to reach.
page-goal = Goal
page-reach-goal = Make the board match the goal.
# For screen readers. $disks is a list: 4, 3, 2
page-peg-holds = Peg { $peg } holds { $disks }.
page-home = Already home: { $disks }.
page-too-fast = That was quick! You can begin another game within a minute.
page-cancel = Cancel
# The heading when a puzzle ends with a wrong move.
page-missed = Not this time.
page-rating = Rating: { $rating }
page-slip = Move { $number } was a slip.
page-next-slip = Next slip
page-standings = Standings
# $time counts down: 9:41
page-closes = Closes in { $time }

## Descriptions of commands and options: community. At most 100 characters each.

command-hanoi-admin = Moderators can hide a player, reset the boards and export the results
command-admin-remove = Hide a player’s past and future results in this server
command-admin-restore = Show a removed player’s results again
command-admin-reset = Start this server’s leaderboards afresh
command-admin-undo = Take back the last reset, keeping later wins
command-admin-export = This server’s results as a CSV file
option-admin-remove-player = Whose results to hide
option-admin-restore-player = Whose results to show
command-forget = Delete everything the bot has stored about you
command-leaderboard = The best players here
option-leaderboard-daily = Rank today’s daily puzzle instead
option-leaderboard-month = Rank this month’s points from the daily puzzles instead
option-leaderboard-puzzles = Rank by puzzle rating instead
command-stats = Your puzzle rating, daily streak and best games
option-stats-player = Whose stats (default: yours)

## Leaderboards. "Here" is a server or a group chat. In English, "board" is short for leaderboard.

leaderboard-title-all-time = 🏆 { $size } · all time
leaderboard-title-week = 🏆 { $size } · this week
leaderboard-title-daily = 🏆 Daily puzzle { $date }
# $month is a month with its year: March 2031
leaderboard-title-month = 🏆 Daily points · { $month }
leaderboard-title-puzzles = 🏆 Puzzle ratings
# $score is one of the next three.
leaderboard-row = **{ $rank }.** { $name } · { $score }
# Keep it short. $stars is one to three star emoji.
leaderboard-game-score = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  } { $stars } { $time }
leaderboard-puzzle-score = { $rating } · { $puzzles ->
    [one] { $puzzles } puzzle
   *[other] { $puzzles } puzzles
  }
# Keep it short. $dailies counts solved daily puzzles, and $time is their total.
leaderboard-month-score = { $points ->
    [one] { $points } point
   *[other] { $points } points
  } · { $dailies ->
    [one] { $dailies } daily
   *[other] { $dailies } dailies
  } · { $time }
leaderboard-your-rank = Your rank: **#{ $rank }** · { $score }
# A public leaderboard names the member who asked for it.
leaderboard-their-rank = Rank of { $name }: **#{ $rank }** · { $score }
leaderboard-you-are-absent = You are not on this board yet.
leaderboard-you-are-removed = A moderator has hidden your results here.
leaderboard-your-attempt-is-used = You have used your attempt.
leaderboard-empty = Nobody is on this board yet.
leaderboard-empty-over = Nobody is on this board.
leaderboard-pages = Page { $page } of { $pages } · { $players ->
    [one] { $players } player
   *[other] { $players } players
  }
# "Hint" and "Undo" are a game's buttons.
leaderboard-about-towers = Full towers, without Hint or Undo.
leaderboard-about-week = Since Monday, 00:00 UTC.
leaderboard-about-daily = Fewest moves first, then fastest.
leaderboard-about-month = 10 points for a perfect daily, 1 less for each extra move.
# $puzzles is 10. "Here" is this server or group chat.
leaderboard-about-puzzles = After { $puzzles } puzzles, at least one of them here.
# $mark is an emoji. On the live board, a web page, disks are dragged.
leaderboard-about-dragged = { $mark } Played on the live board.
leaderboard-in-dm = Leaderboards belong to servers and group chats. Your bests are in `/hanoi stats`.
leaderboard-variant-too-large = `rules:{ $rules }` goes up to { $most } disks.
# The menu's placeholder.
leaderboard-menu = Choose a board
# Buttons, four in a row on a phone: keep them short. The last three are also in the menu.
leaderboard-previous = Previous
leaderboard-next = Next
leaderboard-all-time = All time
leaderboard-this-week = This week
leaderboard-today = Today
leaderboard-yesterday = Yesterday
leaderboard-last-month = Last month
leaderboard-this-month = This month
leaderboard-daily = Daily puzzle
leaderboard-puzzles = Puzzle ratings
# Under "This month" in the menu. At most 100 characters, as is the next.
leaderboard-menu-month = Points from the daily puzzles
# Under the smallest size of the cyclic or the adjacent rules.
leaderboard-menu-variant = More sizes after this one

## Stats

stats-title = Stats
stats-rating = 🧩 Rating: { $rating } · best { $best } · { $puzzles ->
    [one] { $puzzles } puzzle
   *[other] { $puzzles } puzzles
  }
# What the picture of the rating shows. $puzzles is at least 2.
stats-rating-course = From { $first } to { $last } over the last { $puzzles } puzzles.
stats-daily-streak = 🔥 Daily streak: { $days ->
    [one] { $days } day
   *[other] { $days } days
  }
# How many dailies were solved in the fewest moves, in 1 or 2 moves more, and in more still.
stats-daily-results = Perfect: { $perfect } · Over by 1–2: { $near } · By more: { $far }
stats-longest-streak = Longest streak: { $days ->
    [one] { $days } day
   *[other] { $days } days
  }
stats-other-wins = Other games won: { $wins }
stats-no-wins = No wins yet.
# Shown for up to 24 sizes at once: keep this and the next short. $stars is one to three star emoji.
stats-best = Best: { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  } { $stars } { $time } · { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
  }
stats-best-unranked = Best: { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  } { $stars } { $time } (unranked) · { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
  }
stats-about-own = From every server and DM.
stats-about-other = Only games played here.
stats-other-in-dm = Another player’s stats are shown only in a server or a group chat.

## /hanoi forget

forget-question = **Delete everything about you?** Your games, results, rating, streak and name go from every server and DM. This cannot be undone.
forget-done = **Your data is deleted.** Messages already posted stay in Discord.
forget-cancelled = Cancelled. Nothing was deleted.
forget-kept = To prevent cheating, a hash of your id stays while a moderator has removed you, and for a few days if you began a daily or a race.
forget-confirm-button = Delete my data
cancel-button = Cancel

## /hanoi-admin

# "Manage Server" is one of Discord's permissions: use Discord's own words for it.
admin-moderators-only = You need the **Manage Server** permission in a server for this.
admin-removed = The results of **{ $name }** are now hidden here, future ones too. `/hanoi-admin restore` shows them again.
admin-removed-already = The results of **{ $name }** were already hidden.
admin-restored = The results of **{ $name }** are shown again.
admin-restored-already = The results of **{ $name }** were not hidden.
admin-reset-question = **Empty all of this server’s leaderboards?** Bests, streaks and ratings stay. `/hanoi-admin undo` takes it back.
admin-reset-button = Reset the boards
admin-reset-done = The leaderboards are reset. `/hanoi-admin undo` takes it back.
admin-reset-stale = This question is out of date, so nothing changed. Use `/hanoi-admin reset` again.
admin-reset-cancelled = Cancelled. Nothing was reset.
admin-undone = The last reset is undone. Wins since then are kept.
admin-nothing-to-undo = There is no reset to undo.
admin-export-whole = { $results ->
    [one] The file has { $results } result of this server.
   *[other] The file has { $results } results of this server, newest first.
  }
admin-export-cut = { $results ->
    [one] The file has only the newest result of this server: a file here cannot hold more.
   *[other] The file has only the newest { $results } results of this server: a file here cannot hold more.
  }
admin-export-scope = It leaves out removed players and co-op games.

## Descriptions of commands and options: the daily post. At most 100 characters each.

command-admin-schedule = Post the daily puzzle in a channel every day
command-admin-unschedule = Stop the daily post
option-schedule-channel = Where to post
option-schedule-hour = The local hour of the post, 0 to 23 (default: 9)
# Leave the zone's name as it is.
option-schedule-timezone = The time zone, such as Europe/Berlin (default: UTC)
option-schedule-role = A role to ping with each post
option-schedule-language = The language of the post (default: yours)

## The daily post: a public message that the bot sends to a server's channel every day

post-title = 🧩 Daily puzzle { $date }
# $month is a month with its year: March 2031
post-champion = { $points ->
    [one] 👑 **{ $name }** is the champion of { $month }, with { $points } point!
   *[other] 👑 **{ $name }** is the champion of { $month }, with { $points } points!
  }
# A heading, above yesterday's best three and post-turnout.
post-yesterday = **Yesterday**
# Follows post-yesterday or a date, on the same line. $solvers may be 0.
post-solved-of = { $solvers } of { $players } solved it
# A heading, above the three with the most points. $month is a month with its year: March 2031
post-leaders = **Leaders of { $month }**
post-no-solvers = Nobody has solved it yet. Be the first!
# A heading, above the players' names.
post-solvers = { $solvers ->
    [one] **Solved today by { $solvers } player**
   *[other] **Solved today by { $solvers } players**
  }
# In place of post-solvers, once the post's day is over.
post-past-solvers = { $solvers ->
    [one] **Solved by { $solvers } player**
   *[other] **Solved by { $solvers } players**
  }
# $names is a list of 30 names.
post-names-and-others = { $others ->
    [one] { $names } and { $others } other
   *[other] { $names } and { $others } others
  }
post-task = Rearrange the disks on four pegs to match a goal, one at a time, never a larger on a smaller.
# In place of post-task, on a day whose goal is a tower.
post-task-tower = Bring the scattered disks to the last of four pegs, one at a time, never a larger on a smaller.
post-attempt = **One attempt**: fewest moves win, then the fastest. Your clock starts at once.
# Discord shows $when as "in 3 hours", and later as "3 hours ago", so use no tense.
post-next = Next puzzle: { $when }.
post-newer-puzzle = A newer puzzle is out, and the button starts that one.
# A button, beside daily-start-button.
post-leaderboard-button = Leaderboard
# Told privately to whoever presses the button of an old post.
post-was-earlier = That post was about the puzzle of { $date }. This is today’s.

## /hanoi-admin schedule and unschedule. Discord shows $channel as "#news".

# $time is "09:00", and $zone "Europe/Berlin".
schedule-done = The daily post goes to { $channel } every day at { $time }, { $zone } time. That is also when this server’s puzzle changes.
# Discord shows $role as "@Puzzlers".
schedule-pings = It pings { $role }.
# $language is a language's own name for itself: Deutsch
schedule-language = Language: { $language }.
schedule-first-posted = Today’s post is there now.
schedule-first-unsure = Discord has not confirmed today’s post. It comes within two minutes, or not at all.
schedule-first-failed = Today’s post could not be sent yet. The bot keeps trying.
schedule-today-posted-earlier = Today’s post is already in { $channel }.
# Discord shows $when as "in 3 hours".
schedule-next-post = Tomorrow’s comes { $when }.
schedule-quiet = { $days ->
    [one] It pauses while nobody here has played the daily for { $days } day.
   *[other] It pauses while nobody here has played the daily for { $days } days.
  }
# The last line under any of the refusals that follow.
schedule-nothing-stored = Nothing was changed.
schedule-unknown-zone = “{ $typed }” is not a time zone that the bot knows.
schedule-ambiguous-zone = By “{ $typed }”, did you mean `{ $zone }` or `{ $other }`?
schedule-nearest-zone = Did you mean `{ $zone }`?
schedule-zone-hint = Type a large city near you and pick from the list, as in `Europe/Berlin` or `America/New_York`.
# $permissions is a list of $count of the four names below.
schedule-missing-permissions = { $count ->
    [one] The bot needs this permission in { $channel }: { $permissions }.
   *[other] The bot needs these permissions in { $channel }: { $permissions }.
  }
# The next four are Discord's permissions: use Discord's own words for them.
schedule-permission-view = View Channel
schedule-permission-send = Send Messages
schedule-permission-send-in-threads = Send Messages in Threads
schedule-permission-embed = Embed Links
# $role is a role's name. The two later phrases in bold are a setting and a permission of Discord's: use its own words.
schedule-role-unmentionable = The bot cannot ping the role **{ $role }**. Turn on **Allow anyone to @mention this role** in the role’s settings, or give the bot **Mention @everyone, @here, and All Roles** in that channel.
schedule-role-everyone = The bot never pings `@everyone`. Choose a role that members can take or leave.
schedule-bot-absent = Only the commands are installed here, and the bot must be a member of the server to post. Add it with this link: { $link }
schedule-channel-gone = The channel { $channel } no longer exists.
# The words in bold are the permissions above.
schedule-forbidden = Discord did not let the bot post in { $channel }. It needs **View Channel**, **Send Messages** and **Embed Links** there, and a thread must be open.
unschedule-done = The daily post in { $channel } is stopped. Its earlier posts stay.
unschedule-nothing = This server has no daily post. `/hanoi-admin schedule` starts one.

## Above any answer of /hanoi-admin, once posting has failed for good

post-stopped-channel-gone = ⚠️ The daily post stopped because its channel, { $channel }, was deleted.
post-stopped-forbidden = ⚠️ The daily post stopped because the bot was no longer allowed to post in { $channel }.
post-stopped-remedy = `/hanoi-admin schedule` starts it again, and `/hanoi-admin unschedule` ends this reminder.
# $days is 7.
post-refused = ⚠️ The bot was not allowed to make the last daily post in { $channel }. It tries again each day, and stops after { $days } refusals.

## Descriptions of commands and options: check. At most 100 characters each.

command-check = Check the moves that your program printed
option-check-disks = Number of disks that your program solved
option-check-goal = The peg letter that your task asks for (default: any other peg)
option-check-file = The output as a text file. Leave it out to paste instead

## Asking for what a student's program printed. Whatever stands in `backticks` is typed, and stays as it is.

# The title of a form, at most 45 characters with $size ("10 disks, 3 pegs, adjacent").
check-modal-title = Check { $size }
# At most 45 characters.
check-modal-label = What your program printed
# At most 100 characters. "file" is the name of an option.
check-modal-description = Up to { $length } characters. For more, use the file option.
# An example of a program's line. Keep A before C.
check-modal-placeholder = Move disk 1 from A to C
check-too-long = { $moves ->
    [one] With { $size }, the solution has { $moves } move, and lists are checked up to { $limit }.
   *[other] With { $size }, the solution has { $moves } moves, and lists are checked up to { $limit }.
  }
check-choose-smaller = Choose fewer disks or more pegs.
check-choose-fewer-disks = Choose fewer disks.
# $pegs is 3 to 8, and $last a peg's letter.
check-bad-goal = { $pegs ->
    [one] With { $pegs } peg, `goal` must be a letter from B to { $last }, or `any`. The tower starts on A.
   *[other] With { $pegs } pegs, `goal` must be a letter from B to { $last }, or `any`. The tower starts on A.
  }
check-leave-out-goal = If yours starts elsewhere, leave out `goal`.
check-file-too-large = That file is over the limit of { $mebibytes } MiB. Print shorter lines, such as `A C`, or check fewer disks.
check-file-failed = The file could not be downloaded from Discord. Attach it and try again.
check-file-stalled = The download of the file from Discord stalled. Attach it and try again.
check-cut-off = Your paste filled the limit of { $length } characters, so it was probably cut off. Save the output and give it as `file`.

## The verdict on a program's moves

check-verdict-optimal = Optimal
# As short as anybody knows how, with 5 or more pegs.
check-verdict-best-known = Best known
check-verdict-solved = Solved
check-verdict-wrong-peg = Wrong peg
check-verdict-unfinished = Unfinished
check-verdict-illegal = Illegal move
# The student's program ended with an error.
check-verdict-crashed = Crashed
check-verdict-unreadable = Cannot read this list
# $verdict is one of the above.
check-title = { $verdict }: { $size }
check-share-button = Share
check-already-shared = You have already shared this verdict.
# $name is a member's name.
check-shared = { $moves ->
    [one] **{ $name }**’s program made { $moves } move.
   *[other] **{ $name }**’s program made { $moves } moves.
  }
# $moves is the least number of moves that solves the puzzle.
check-fewest = The fewest is { $moves }.
check-best-known = The best known is { $moves }.

check-nothing-shorter = Nothing shorter exists.
check-nothing-shorter-known = Nothing shorter is known.
check-solved = { $moves ->
    [one] The tower stands on { $peg } after **{ $moves } move**.
   *[other] The tower stands on { $peg } after **{ $moves } moves**.
  }
# A peg's letter, and what the program calls it: B (“2”)
check-named-peg = { $peg } (“{ $name }”)
# The program's name for a peg.
check-quoted-name = “{ $name }”
check-other-start = Your tower starts on { $start }, not on the first peg, and was checked from there.
check-goal-reached = { $moves ->
    [one] The goal is reached after **{ $moves } move**.
   *[other] The goal is reached after **{ $moves } moves**.
  }
check-stated-puzzle = Checked from { $start } to { $goal }, as the list itself states.
check-insist-on-last-peg = If your task asks for the last peg, { $last }, add `goal:{ $letter }`.
check-first-difference = The first difference from the shortest way to { $goal } is on **line { $line }**:
check-first-wasted = The first wasted move is on **line { $line }**:
check-expected = Expected: disk { $disk } from { $from } to { $to }.
check-better-move = Better: disk { $disk } from { $from } to { $to }.
check-next-move = Next: disk { $disk } from { $from } to { $to }.
check-stops-early = { $moves ->
    [one] The list ends after **{ $moves } legal move**.
   *[other] The list ends after **{ $moves } legal moves**.
  }
check-moves-to-go = { $moves ->
    [one] { $moves } move to go.
   *[other] { $moves } moves to go.
  }
check-breaks-rule = The move on **line { $line }** breaks a rule:
check-other-disk-on-top = Disk { $top } is on top of { $peg }, not disk { $stated }.
check-board-at-line = Before line { $line }: { $position }
check-complete-by-then = The tower was complete by then.
# $rules is "cyclic" or "adjacent", as typed. The rule itself is stated in the next sentence.
check-optimal-under = This list is optimal under other rules. If they are your task’s, add `rules:{ $rules }`.
check-shorter-from = Under classic rules, there is a shorter way from **line { $line }** on.
check-wrong-peg = { $moves ->
    [one] After **{ $moves } move** the tower stands on **{ $peg }**, not on { $goal }.
   *[other] After **{ $moves } moves** the tower stands on **{ $peg }**, not on { $goal }.
  }
# $peg is a name such as “auxiliary”.
check-on-spare-peg = { $moves ->
    [one] After **{ $moves } move** the tower stands on **{ $peg }**, which by its name is not the target.
   *[other] After **{ $moves } moves** the tower stands on **{ $peg }**, which by its name is not the target.
  }
check-meant-that-peg = If you meant that peg, add `goal:{ $letter }`.
check-any-peg-will-do = If the names do not matter, add `goal:any`.
# The line is quoted below.
check-last-line = The last move read is on **line { $line }**:
check-renumbered = (Disks are numbered from 1 here, and from 0 in your list.)
# The error is quoted below.
check-crashed = Your program stopped with an error, on **line { $line }** of its output:
check-moves-before-crash = { $moves ->
    [0] No move came before it.
    [one] **{ $moves } legal move** came first.
   *[other] **{ $moves } legal moves** came first.
  }
# The base case is the case in which a recursive function stops calling itself.
check-stack-overflow = The recursion never ended. Check the base case: that there is one, that it returns, and that each call has one disk fewer.
check-segfault = Often that is a stack overflow, so check the base case first. Otherwise look for an index out of range or a bad pointer.
# A run is one execution of the program, as for 2 disks and then for 3. $count is at least 2.
check-run = { $count ->
    [one] The output holds { $count } run. Run { $number }, from line { $line }, fits `disks` and is the one checked.
   *[other] The output holds { $count } runs. Run { $number }, from line { $line }, fits `disks` and is the one checked.
  }

# How the text was understood. $pegs is like "A/B/C", or the next message.
check-reading = Read as { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  }, pegs { $pegs }{ $numbering ->
    [from-zero] , disks from 0
   *[from-one] {""}
  }, { $skipped ->
    [one] { $skipped } line skipped
   *[other] { $skipped } lines skipped
  }.
# The program's names, and the letters that they were taken for: 1/2/3 as A/B/C
check-names-as-letters = { $names } as { $letters }

## The likely bug in the student's program

# $typed is the same number as $disks.
# The function makes a first call, prints a move, and makes a second call. Each check-bug-… is one mistake in it.
check-likely-bug = **Likely bug:**
check-several-bugs = **Any one of these bugs** gives this output:
check-bug-first-call-pegs = The first call has its pegs in the wrong order. It should move from source to spare.
check-bug-second-call-pegs = The second call has its pegs in the wrong order. It should move from spare to target.
check-bug-first-call-missing = The first call is missing. It moves the smaller disks aside.
check-bug-second-call-missing = The second call is missing. It moves the smaller disks back on top.
check-bug-first-call-size = The first call passes `n` instead of `n - 1`.
check-bug-second-call-size = The second call passes `n` instead of `n - 1`.
check-bug-base-case-missing = The base case is missing, or is never reached.
check-bug-base-case-goes-on = The base case prints its move, but does not return.
check-bug-base-case-early = The base case stops one disk too early, so the smallest disk never moves.
check-bug-base-case-late = The base case stops one disk too late, so a disk 0 moves.
check-bug-printed-early = The move is printed before the first call. It belongs between the two calls.
check-bug-printed-late = The move is printed after the second call. It belongs between the two calls.
check-bug-printed-pegs = The printed move names the wrong pegs. Print the source, then the target.
check-bug-outer-call-pegs = Target and spare are swapped where you start the recursion.

check-hint-other-size = { $disks ->
    [one] This is a perfect list for { $disks } disk. If your program solved that, give `disks:{ $typed }`.
   *[other] This is a perfect list for { $disks } disks. If your program solved that many, give `disks:{ $typed }`.
  }
# $size is like "5 disks, 4 pegs".
check-hint-other-pegs = This is a perfect list for { $size }. If that is your task, give `disks:{ $disks }` `pegs:{ $pegs }`.
# $written is a disk's number.
check-hint-larger-disk = { $disks ->
    [one] Your list names disk { $written }, but the tower has only { $disks } disk.
   *[other] Your list names disk { $written }, but the tower has only { $disks } disks.
  }
check-hint-raise-disks = If the list is for a taller one, raise `disks`.
check-hint-disks-from-zero = { $disks ->
    [one] Your list names disk { $written } and counts from 0, which makes { $disks } disk.
   *[other] Your list names disk { $written } and counts from 0, which makes { $disks } disks.
  }
check-hint-numbered-backwards = Disk 1 is the smallest here. Your list may number them from the largest.
check-hint-wrong-numbers = The pegs alone solve the puzzle, so only the disks’ numbers are wrong. Check which number you print.
check-hint-target-first = Read from right to left, the moves solve the puzzle. Print each move’s source first, then its target.
check-hint-other-start = { $moves ->
    [one] The tower is taken to start on A. From { $peg }, { $moves } move would be legal: check the order of the pegs in the call that starts the recursion.
   *[other] The tower is taken to start on A. From { $peg }, { $moves } moves would be legal: check the order of the pegs in the call that starts the recursion.
  }

## Why a program's output cannot be read. A move's source is the peg it leaves, and its target the peg it reaches.

# The line is quoted below, and then comes the cause.
check-at-line = At **line { $line }**:
check-print-moves = Print each move as its source and its target, such as `A -> C`.
check-cause-empty = The text is empty.
check-cause-not-text = This is not plain text. Give what your program printed, saved as UTF-8.
check-cause-no-moves = No line names a source peg and a target peg.
check-cause-source-code = This is source code. Run the program, and give what it printed.
check-cause-drawing = This is a drawing of the pegs, and names no moves.
check-cause-states = This shows what is on the pegs, and names no moves.
check-cause-stray-line = Only this line looks like a move, and the many others do not.
# A board is what is on all the pegs at one time.
check-cause-board-jump = The output shows what is on the pegs, but this board is not one move away from the board before it. Print all the pegs after every move, always in the same order.
check-cause-contents-as-names = The moves show what is on two pegs where their names belong. Print a name for each peg, such as A, B, C.
check-cause-objects-as-names = The moves do not tell the pegs apart by name. If you print a peg’s object or type, print a name instead, such as A, B, C.
check-cause-unknown-names = These look like moves, but the checker does not know these names for pegs. Name the pegs A, B, C or 1, 2, 3.
check-cause-targets-only = The moves say where each disk goes, but name no source peg.
check-cause-supports = The moves name the disks that a disk lies on, where the pegs belong.
check-cause-goal-is-start = Your list has no peg 0, so `goal:1` is where the tower starts. Give `goal` as a letter, or leave it out.
check-cause-other-puzzle = This list states its own start and goal, which are not the task’s. Leave out `goal` to check it against its own.
check-cause-other-size = This list states a start of another size. Give `disks:{ $disks }` `pegs:{ $pegs }`.
check-cause-too-long = The solution is too long to check. Choose fewer disks.
check-cause-large-pegs = The pegs seem to be numbers above 9, which do not tell which peg is which. Name the pegs A, B, C or 1, 2, 3, and look for a value that is printed twice or lacks its space.
check-cause-broken-move = This line is shaped like the moves, but does not give one source and one target.
check-cause-broken-disk = This line is shaped like the moves, but has something else where the disk’s number belongs.
check-cause-cut-short = The text ends in the middle of a move.
check-cause-heading-or-move = This line names two pegs, but not as the moves do: it could be a heading or a move. Remove it, or print it like the others.
check-cause-ambiguous-columns = These numbers are ambiguous: they could be disk, source, target or source, target, disk. Print an arrow between the pegs, such as `1 -> 3`.
check-cause-unknown-peg = “{ $name }” stands where a peg should, but does not belong with the other peg names.
# $names is a list: red, green, blue
check-cause-ambiguous-pegs = The peg names { $names } are ambiguous: they fit more than one order, and the verdict depends on it. Name the pegs A, B, C or 1, 2, 3.
# $sizes is a list of numbers: 2, 4
check-cause-other-runs = The output holds several runs, and none fits `disks`. They solve towers of these sizes: { $sizes }.
