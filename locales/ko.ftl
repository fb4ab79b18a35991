### hanoi-bot in Korean. Model-written, and not reviewed by native speakers.
### Terms: disk 원판, peg 기둥, move 이동 (counted in 회), tower 탑, position 배치, scramble 무작위 배치, daily puzzle 일일 퍼즐, race 레이스, streak 연속 기록, slip 실수. Address: 해요체.
### Also: call 호출, base case 종료 조건, recurrence 점화식, spare peg 보조 기둥, home 제자리, rating 레이팅, miss 실패, live board 웹 게임판.

## Numbers and times

list-separator = {", "}
duration-separator = {" "}
duration-picoseconds = { $amount }피코초
duration-nanoseconds = { $amount }나노초
duration-microseconds = { $amount }마이크로초
duration-milliseconds = { $amount }밀리초
duration-seconds = { $amount }초
duration-minutes = { $amount }분
duration-hours = { $amount }시간
duration-days = { $amount }일
duration-years = { $amount }년
duration-many-years = { $amount } 년
duration-power-years = { $amount }년
universe-ages = { $amount ->
    [1] 우주의 나이 정도
   *[other] 우주 나이의 { $amount }배
  }
universe-many-ages = 우주 나이의 { $amount } 배
universe-power-ages = 우주 나이의 { $amount }배
stopwatch-seconds = { $seconds }초
stopwatch-minutes = { $minutes }분 { $seconds }초
stopwatch-hours = { $hours }시간 { $minutes }분

## Phrases that many messages show

size = 원판 { $disks }개, 기둥 { $pegs }개{ $rules ->
    [cyclic] , 순환
    [adjacent] , 인접
   *[classic] {""}
  }
move-count = { $moves }회 이동
disk-move = 원판 { $disk } { $from } → { $to }
nameless-player = 플레이어
play-button = 플레이
daily-start-button = 일일 퍼즐 시작

## The rules

rule-no-such-peg = { $peg } 기둥은 없어요.
rule-same-peg = 출발한 { $peg } 기둥이 아닌 다른 기둥으로 옮겨야 해요.
rule-empty-peg = { $peg } 기둥이 비어 있어요.
rule-larger-on-smaller = { $disk }번 원판이 { $onto }번보다 커요.
rule-stacking = 큰 원판은 작은 원판 위에 놓을 수 없어요.
rule-cyclic = 순환 규칙: 원판은 A → B, B → C, C → A로만 옮길 수 있어요.
rule-adjacent = 인접 규칙: 원판은 바로 옆 기둥으로만 옮길 수 있고, A와 C 사이를 곧장 오갈 수 없어요.
rules-need-three-pegs = `rules:{ $rules }` 규칙은 기둥이 3개일 때만 쓸 수 있어요. `pegs`나 `rules` 중 하나를 빼 주세요.

## The board in words, for screen readers and as the pictures' alt text

board-moved = { $disk }번 원판을 { $to } 기둥으로 옮겼어요.
board-peg-holds = { $peg } 기둥에 { $disks }번 원판이 있어요.
board-peg-empty = { $peg } 기둥은 비어 있어요.
board-lifted = { $peg } 기둥에서 { $disk }번 원판을 들었어요.
board-arrow = 화살표가 { $from }에서 { $to } 쪽을 가리켜요.
board-goal = 목표는 { $peg } 기둥이에요.
board-home = { $count ->
    [1] { $disks }번 원판은 제자리에 있어요.
   *[other] { $disks }번 원판은 제자리에 있어요.
  }
board-all-home = 모든 원판이 제자리에 있어요.
board-goal-label = { $peg } 목표
sentence-separator = {" "}

## When something goes wrong

error-apology = 죄송해요, 봇에 문제가 생겼어요. 같은 일이 반복되면 봇 운영자에게 이 ID를 알려 주세요: `{ $id }`
error-database-down = 지금은 저장된 게임을 불러올 수 없어요. 잠시 후 다시 시도해 주세요.
error-dead-button = 봇이 이 버튼을 인식하지 못해요. 명령어를 다시 실행하거나 `/hanoi help`를 확인해 보세요.
error-unknown-command = 봇이 모르는 명령어예요. Discord를 새로고침하고 `/hanoi help`를 확인해 보세요.
error-option-range = `{ $option }` 값은 { $min }부터 { $max }까지의 숫자여야 해요.
error-option-choices = `{ $option }` 값은 { $choices } 중 하나여야 해요.
error-option-length = `{ $option }` 값은 { $length }자 이하의 텍스트여야 해요.
error-option-kind = `{ $option }` 값이 없거나 형식이 맞지 않아요.
error-cannot-attach = { $what ->
    [export] 결과를 내보내려면
    [replay] 다시 보기를 하려면
    [picture] 그림을 표시하려면
    [animation] 애니메이션을 표시하려면
    [map] 지도를 표시하려면
   *[download] 다운로드하려면
  } 파일을 보내야 하는데, 여기서는 봇에 **파일 첨부** 권한이 없어요. 관리자가 권한을 줄 수 있어요.
answered-privately = 비공개로 답했어요.

## Commands and options that belong to no one subject

option-rules = 허용할 이동: classic(기본값), cyclic(순환), adjacent(인접)
command-hanoi = 하노이의 탑: 계산하고, 플레이하고, 배워 보세요
option-any-pegs = 기둥 수, 3–8개 (기본값 3)
option-board-pegs = 기둥 수, 3개 또는 4개 (기본값 3)
option-game-disks = 원판 수, 3–10개 (기본값 3)
option-lesson-disks = 원판 수, 1–10개 (기본값 3)
option-pace = 초당 이동 횟수 (기본값 1)
option-privacy = 답변을 나에게만 표시

## Slow lines and full queues

error-busy = 봇이 처리 중인 애니메이션과 목록이 너무 많아요. 잠시 후 다시 시도해 주세요.
delivery-over-share = 앞서 요청한 같은 종류의 작업을 아직 처리하고 있어요. 결과가 도착한 뒤에 다시 요청해 주세요.
delivery-not-in-time = 봇이 너무 바빠서 제시간에 처리하지 못했어요. 나중에 다시 시도해 주세요.
delivery-stopping = 봇이 종료 또는 재시작 중이라 작업을 마치지 못했어요. 1분 뒤에 다시 시도해 주세요.
delivery-not-sent = 봇과 Discord의 연결이 너무 느리거나 끊겨서 답변을 보내지 못했어요. 다시 시도해 주세요.
delivery-automod = 이 서버의 AutoMod가 답변을 차단했어요. 관리자에게 규칙 확인을 요청하거나, 봇과의 DM에서 명령어를 써 보세요.
delivery-typed-title = 입력한 내용이에요. 복사해서 다시 보내 주세요

## Descriptions of commands and options: lessons

command-count = 최소 이동 횟수, 걸리는 시간, 최적 분할을 계산해요
option-count-disks = 원판 수, 1–1,000개
command-explain = 재귀를 배워요. 계획을 보고, 한 단계씩 따라간 뒤, 직접 해 봐요
command-help = 규칙, 전략, 전설, 변형 규칙, 명령어를 알아봐요
command-moves = 아무리 긴 풀이도 페이지를 넘기며 봐요
option-moves-disks = 원판 수, 1–200개
option-moves-move = 먼저 볼 이동. 예: 1,000 또는 2^63 또는 50% 또는 마지막
command-solve = 어떤 배치에서든 최단 경로를 찾아요
option-solve-position = 기둥마다 아래에서 위로 입력. 예: A: 3 2; B: -; C: 1
option-solve-goal = 기둥 또는 배치 (기본값: 마지막 기둥)
command-watch = 풀이를 애니메이션으로 봐요

## /hanoi count

count-title = 최소 이동 횟수: { $size }
count-best-known = 알려진 최선이에요. 기둥 5개부터는 증명되지 않았어요.
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }, { $ages }
count-formula-split = 공식: `{ $count }` = 모든 k에 대한 `{ $sum }`의 최솟값
count-no-split = 원판이 하나면 분할할 필요가 없어요.
count-split-one = 최적 분할: **k = { $most }**.
count-split-two = 최적 분할: **k = { $least } 또는 { $most }**.
count-split-range = 최적 분할: **k = { $least }–{ $most }**.
count-first-move = 첫 이동: **{ $move }**
count-odd-even = 첫 이동은 원판 수가 홀수면 A → C, 짝수면 A → B예요.
count-with-pegs = 기둥이 { $pegs }개일 때
count-comparison = **{ $heading }:** { $moves }, { $duration }
count-pace = 시간은 초당 { $pace }회 이동 기준이에요.
count-to-b = C 대신 B로 옮길 때
count-with-classic-rules = 기본 규칙일 때
count-moves-limit = “이동 보기” 버튼은 원판이 { $most }개 이하일 때만 쓸 수 있어요.
count-moves-button = 이동 보기
count-why-button = 왜 그럴까요?

## The answer to Why? T(n), B(n), n and k are names in the formulas, and stay

why-title = 이 횟수가 나오는 이유: { $size }
why-rules-classic = 작은 원판들을 B로, 가장 큰 원판을 C로 옮기고, 작은 원판들을 다시 그 위에 쌓아요. 작은 탑 두 번에 이동 1회를 더한 셈이에요. 원판 n개의 이동 횟수를 T(n)이라고 하면:
why-rules-cyclic = 원판 n개를 A에서 C로 옮기는 횟수를 T(n), A에서 B로 옮기는 횟수를 B(n)이라고 해요. C로 갈 때는 가장 큰 원판이 두 번 움직이므로 작은 탑은 C로, 이어서 A로, 다시 C로 가요. B로 갈 때는 작은 탑이 C에서 기다리는 동안 한 번만 움직여요:
why-rules-adjacent = 원판 n개를 A에서 C로 옮기는 횟수를 T(n), A에서 B로 옮기는 횟수를 B(n)이라고 해요. C로 갈 때는 가장 큰 원판이 두 번 움직이므로 작은 탑은 C로 갔다가 A로 돌아오고, 다시 C로 가요. B로 갈 때는 작은 탑이 C에서 기다리는 동안 한 번만 움직여요:
why-growth-classic = 원판 하나는 1회이므로 T(n)은 2^n − 1이에요. 원판이 하나 늘 때마다 횟수가 약 두 배가 돼요.
why-growth-cyclic = 원판이 없으면 0회예요. 원판이 하나 늘 때마다 횟수가 약 2.73배가 돼요.
why-growth-adjacent = 원판이 없으면 0회이므로 T(n)은 3^n − 1이고, B(n)은 그 절반이에요. C로 가는 길은 모든 배치를 거쳐요.
why-split = 기둥 { $pegs }개를 모두 써서 위쪽 원판 k개를 보조 기둥에 치워 둬요. 남은 기둥 { $fewerPegs }개로 나머지를 옮긴 뒤, k개를 다시 그 위에 쌓아요. 횟수가 가장 적은 k가 최적 분할이에요. 기둥 p개로 원판 n개를 옮기는 횟수를 T(p,n)이라고 해요.
why-proved = 이것이 프레임–스튜어트 알고리즘이에요. 기둥이 4개일 때 더 짧은 풀이가 없다는 것은 2014년에 티에리 부슈(Thierry Bousch)가 증명했어요.
why-conjectured = 이것이 프레임–스튜어트 알고리즘이에요. 더 짧은 풀이는 알려져 있지 않지만, 기둥이 5개 이상일 때는 증명되지 않았어요.
why-this-size = n = { $disks }일 때
why-splits-heading = 다른 분할의 이동 횟수
why-split-best = **k = { $k }: { $sum } = { $moves }** (최적)
why-split-worse = k = { $k }: { $sum } = { $moves } ({ $extra }회 더)
why-splits-tie = k가 { $least }부터 { $most }까지일 때는 모두 결과가 같아요.
why-table-heading = 작은 탑

## Pages of moves: /hanoi moves and /hanoi solve

list-title = 풀이: { $size }
list-title-best-known = 풀이: { $size } (알려진 최선)
list-heading = 총 { $total }회 중 { $first }–{ $last }번째 이동
list-marked = { $mark } 표시가 { $number }번째 이동이에요
list-sentence = { $number }번째 이동: { $disk }번 원판을 { $from }에서 { $to }로.
list-sentence-marked = 요청한 { $number }번째 이동: { $disk }번 원판을 { $from }에서 { $to }로.
list-download-limit = { $most }회가 넘어서 다운로드할 수 없어요.
list-download-button = 다운로드
list-file-title = 하노이의 탑: { $size }, { $moves }회 이동
pager-first = 처음
pager-previous = 이전
pager-next = 다음
pager-last = 마지막
pager-jump = 찾기
jump-title = 이동 찾기
jump-label = 이동 번호
jump-words-first = 처음, 첫, 첫째, 첫 번째, 첫번째, 시작
jump-words-last = 마지막, 끝, 맨 끝, 최종
jump-words-move = 번째 이동, 번째, 이동, 번, 회, 수
jump-half = 50%
jump-description = 숫자, 거듭제곱, 백분율 또는 “{ $last }”
jump-placeholder = { $number } 또는 { $power } 또는 { $percentage } 또는 { $last }
jump-no-such-move = 이 풀이에는 “{ $typed }”에 해당하는 이동이 없어요. 1부터 { $total }까지의 숫자, `{ $power }` 같은 거듭제곱, `{ $percentage }` 같은 백분율, `{ $last }` 중 하나를 입력해 주세요.

## /hanoi solve

solve-start = 시작: { $position }
solve-goal = 목표: { $position }
solve-fewest = 최소: { $moves }회
solve-already = 이미 목표와 같은 배치예요.
solve-contested = 다른 사람들이 아직 이 배치로 겨루고 있어서 나에게만 표시돼요.
solve-open-button = 풀이
solve-play-button = 여기서부터 플레이
position-unusable = **`position` 값을 쓸 수 없어요.** { $cause }
position-goal-unusable = **`goal` 값을 쓸 수 없어요.** { $cause }
position-how = `A: 3 2; B: -; C: 1`처럼 기둥마다 아래에서 위로 적어 주세요.
position-goal-how = 목표는 `B`, `2`, `middle`처럼 기둥만 적어도 돼요.
position-no-disks = 원판이 하나도 없어요.
position-unexpected = 여기서 “{ $text }” 부분은 기둥도, 원판도, 구분 기호도 아니에요.
position-pegs-unclear = 기둥 3개 또는 4개 중 어디에 어느 원판이 있는지 알 수 없어요.
position-too-many-pegs = 기둥이 3개 또는 4개(A–D)인 배치만 풀 수 있어요.
position-repeated-peg = { $peg } 기둥이 두 번 나와요.
position-no-such-disk = { $text }번 원판({ $peg } 기둥)은 없어요. 원판 번호는 1부터 최대 { $most }까지예요.
position-disk-twice-on-peg = { $peg } 기둥에 { $disk }번 원판이 두 번 나와요.
position-disk-on-two-pegs = { $disk }번 원판이 { $peg } 기둥과 { $otherPeg } 기둥에 모두 있어요.
position-missing-disk = { $peg } 기둥에 { $largest }번 원판이 있는데 { $disk }번 원판이 빠졌어요.
position-larger-on-smaller = { $peg } 기둥에서 { $disk }번 원판이 더 작은 { $onto }번 원판 위에 있어요.
position-too-many-disks = 원판이 { $disks }개인데, 기둥이 { $pegs }개일 때는 { $most }개까지만 가능해요.
position-extra-disk = { $peg } 기둥의 { $disk }번 원판은 시작 배치에 없어요.
position-absent-disk = 시작 배치에서 { $peg } 기둥에 있는 { $disk }번 원판이 빠졌어요.
position-large-goal-not-tower = 기둥이 4개이고 원판이 { $most }개를 넘으면, 목표는 모든 원판이 한 기둥에 쌓인 탑이어야 해요.
position-variant-goal-not-tower = `rules:{ $rules }` 규칙에서 목표는 모든 원판이 한 기둥에 쌓인 탑이어야 해요.
position-goal-no-such-peg = 이 배치에는 “{ $name }” 기둥이 없어요. 기둥은 A부터 { $lastLetter }까지, 또는 { $firstNumber }부터 { $lastNumber }까지예요.
position-needs-three-pegs = 네 번째 기둥이 있는데, `rules:{ $rules }` 규칙은 기둥이 3개일 때만 쓸 수 있어요.

## /hanoi explain

explain-title = 재귀: { $size }
explain-plan-heading = 원판 { $count }개를 { $from }에서 { $to }로 옮기는 계획
explain-plan-aside = { $count ->
    [1] { $largest }번 원판을 { $to }에 치워 둬요.
   *[other] { $smallest }–{ $largest }번 원판을 { $to }에 치워 둬요.
  }
explain-plan-larger = { $count ->
    [1] { $largest }번 원판을 { $to }로 옮겨요.
   *[other] { $smallest }–{ $largest }번 원판을 { $to }로 옮겨요.
  }
explain-plan-back = { $count ->
    [1] { $largest }번 원판을 다시 그 위에 쌓아요.
   *[other] { $smallest }–{ $largest }번 원판을 다시 그 위에 쌓아요.
  }
explain-idea-classic = 1단계와 3단계는 원판만 하나 적은 같은 퍼즐이라 같은 계획으로 풀려요. 이것이 **재귀**예요. 원판이 하나면 그냥 옮기면 되고, 이 **종료 조건**에서 재귀가 멈춰요. 함수로 쓰면:
explain-idea-one-disk = 원판이 하나면 그냥 옮겨요. 이것이 **종료 조건**이에요. 더 많으면 함수가 자기 자신을 호출해요.
explain-idea-four-pegs = 1단계와 3단계는 원판이 `k`개인 같은 퍼즐이라, 원판이 하나인 **종료 조건**까지 함수가 자기 자신을 호출해요. 2단계에서는 기둥을 3개만 쓸 수 있어 기본 `hanoi`를 호출해요. `split`은 최적의 `k`와 보조 기둥을 정해요.
explain-idea-adjacent = 원판은 B에 들러야 해서 가장 큰 원판은 두 번 움직여요. 작은 원판들은 함수가 자기 자신을 호출해서 옮겨요. **종료 조건**은 원판이 없을 때예요.
explain-idea-cyclic = 원판은 A → B → C → A로만 가요. `far`는 탑을 두 칸, `near`는 한 칸 옮겨요. 작은 원판들은 서로를 호출해서 옮겨요. **종료 조건**은 원판이 없을 때예요.
explain-start-button = 한 단계씩 보기
explain-plan-button = 계획
explain-heading = 이동 { $number }/{ $total }: { $move }
explain-single-disk = 원판이 하나면 재귀가 필요 없어요. 곧장 목표 기둥으로 가요.
explain-steps-aside = { $count ->
    [1] { $largest }번 원판이 { $peg }로 갈 수 있게 { $disk }번 원판이 { $to }로 비켜 줘요.
   *[other] { $smallest }–{ $largest }번 원판이 { $peg }로 갈 수 있게 { $disk }번 원판이 { $to }로 비켜 줘요.
  }
explain-crosses = { $count ->
    [1] { $largest }번 원판을 { $peg }에 치워 뒀으니 { $disk }번 원판이 { $to } 기둥으로 가요.
   *[other] { $smallest }–{ $largest }번 원판을 { $peg }에 치워 뒀으니 { $disk }번 원판이 { $to } 기둥으로 가요.
  }
explain-goes-back = { $count ->
    [1] { $largest }번 원판이 { $peg }에 놓였으니 { $disk }번 원판이 다시 올라가요.
   *[other] { $smallest }–{ $largest }번 원판이 { $peg }에 놓였으니 { $disk }번 원판이 다시 올라가요.
  }
explain-first-step = { $disk }번 원판은 { $from }에서 { $goal }까지 곧장 못 가서 { $to }에 들러요.
explain-second-step = { $start }에서 { $to }까지 가는 { $disk }번 원판의 두 번째 걸음이에요.
explain-binary = { $number }의 이진수는 `{ $binary }`. 마지막 1이 오른쪽에서 { $disk }번째 자리라 { $disk }번 원판이 움직여요.
explain-binary-button = 이진수
explain-hide-binary-button = 이진수 숨기기
explain-state-waits = 대기
explain-state-resumes = 재개
explain-state-returned = 반환됨
explain-state-called = 호출됨
explain-state-base-case = 종료 조건
explain-returned = 이제 모든 호출이 끝나요.
explain-skip-button = 작은 탑 건너뛰기
explain-map-button = 지도
explain-board-button = 게임판
explain-too-tall = `rules:{ $rules }` 규칙에서 `explain` 명령어는 원판 { $most }개까지 쓸 수 있어요. 더 높은 탑의 풀이는 `/hanoi moves`에서 볼 수 있어요.
explain-heading-words = 총 { $total }회 중 { $number }번째 이동이었어요.
explain-trace-words = 여기까지 온 호출을 바깥쪽부터 알려 드려요:
explain-state-words-waits = 이 호출은 기다리고 있어요.
explain-state-words-resumes = 이 호출이 다시 이어져요.
explain-state-words-returned = 이 호출은 끝났어요.
explain-state-words-called = 이 호출은 방금 시작됐어요.
explain-state-words-base-case = 이것이 종료 조건이에요.
explain-empty-call-words = 원판이 없는 호출은 종료 조건이라 바로 반환해요.
explain-line-words = 지금은 함수의 { $step }단계예요.
explain-function-classic =
    원판 n개를 목표 기둥으로 옮기려면:
    1. n이 1이면 그 원판을 옮기고 반환해요. 이것이 종료 조건이에요.
    2. 이 함수를 호출해 n 빼기 1개를 보조 기둥으로 옮겨요.
    3. 가장 큰 원판을 목표 기둥으로 옮겨요.
    4. 이 함수를 호출해 작은 원판들을 목표 기둥으로 옮겨요.
explain-function-four-pegs =
    기둥 4개로 원판 n개를 목표 기둥에 옮기려면:
    1. n이 1이면 그 원판을 옮기고 반환해요. 이것이 종료 조건이에요.
    2. 치워 둘 원판의 최적 개수 k를 골라요.
    3. 이 함수를 호출해 k개를 보조 기둥에 치워 둬요.
    4. 기둥 3개용 함수를 호출해 나머지 원판을 목표 기둥으로 옮겨요.
    5. 이 함수를 호출해 치워 둔 원판을 목표 기둥으로 옮겨요.
explain-function-adjacent =
    원판 n개를 한쪽 끝에서 반대쪽 끝으로 옮기려면:
    1. n이 0이면 반환해요. 이것이 종료 조건이에요.
    2. 이 함수를 호출해 n 빼기 1개를 목표 기둥으로 옮겨요.
    3. 가장 큰 원판을 가운데 기둥으로 옮겨요.
    4. 이 함수를 호출해 작은 원판들을 출발 기둥으로 되돌려요.
    5. 가장 큰 원판을 목표 기둥으로 옮겨요.
    6. 이 함수를 호출해 작은 원판들을 목표 기둥으로 옮겨요.
explain-function-cyclic-far =
    far 함수는 원판 n개를 두 칸 옮겨요:
    1. n이 0이면 반환해요. 이것이 종료 조건이에요.
    2. far를 호출해 n 빼기 1개를 목표 기둥으로 옮겨요.
    3. 가장 큰 원판을 보조 기둥으로 옮겨요.
    4. near를 호출해 작은 원판들을 출발 기둥으로 옮겨요.
    5. 가장 큰 원판을 목표 기둥으로 옮겨요.
    6. far를 호출해 작은 원판들을 목표 기둥으로 옮겨요.
explain-function-cyclic-near =
    near 함수는 원판 n개를 한 칸 옮겨요:
    1. n이 0이면 반환해요. 이것이 종료 조건이에요.
    2. far를 호출해 n 빼기 1개를 보조 기둥으로 옮겨요.
    3. 가장 큰 원판을 목표 기둥으로 옮겨요.
    4. far를 호출해 작은 원판들을 목표 기둥으로 옮겨요.
words-how-to-get-pictures = 문장 대신 그림으로 보려면 `/hanoi play board:picture` 명령어를 한 번 실행하세요.
explain-call-words = { $count ->
    [1] { $largest }번 원판을 { $from }에서 { $spares } 기둥을 거쳐 { $to } 기둥으로 옮기기.
   *[other] { $smallest }번부터 { $largest }번까지의 원판을 { $from }에서 { $spares } 기둥을 거쳐 { $to } 기둥으로 옮기기.
  }

## Your turn: the student plays the function, and chooses each of its steps

quiz-button = 직접 해 보기
quiz-title = 직접 해 보기: { $size }
quiz-intro = 직접 함수가 되어 보세요. 원판 하나를 옮기거나, 더 작은 탑을 다른 호출에 맡길 수 있어요.
quiz-what-first = 원판 { $count }개를 { $from }에서 { $to }로 옮기려면 먼저 무엇을 할까요?
quiz-what-next = 원판 { $count }개를 { $from }에서 { $to }로 옮기려면 이제 무엇을 할까요?
quiz-answer = { $count ->
    [1] { $largest }번을 { $to }로
   *[other] { $smallest }–{ $largest }번을 { $to }로
  }
quiz-wrong = { $count ->
    [1] { $largest }번을 { $to }로? 아쉽지만 아니에요.
   *[other] { $smallest }–{ $largest }번을 { $to }로? 아쉽지만 아니에요.
  }
quiz-mistake-covered = { $count ->
    [1] { $largest }번 원판은 위에 작은 원판이 있어 { $from }에서 못 움직여요.
   *[other] { $smallest }–{ $largest }번 원판은 위에 작은 원판이 있어 { $from }에서 못 움직여요.
  }
quiz-mistake-forbidden = 이 규칙에서는 { $from }에서 { $to }로 곧장 갈 수 없어요.
quiz-mistake-onto-smaller = { $smallest }번 원판이 더 작은 원판 위에 놓이게 돼요.
quiz-mistake-buries = { $smallest }번 원판이 { $from }에서 { $to }로 가야 하는데, 밑에 깔려 버려요.
quiz-mistake-blocks = { $smallest }번 원판이 { $from }에서 { $to }로 가야 하는데, 작은 원판이 길을 막아요.
quiz-mistake-wrong-peg = { $count ->
    [1] 규칙에는 맞지만, { $largest }번 원판이 갈 곳은 { $from }가 아니라 { $to }예요.
   *[other] 규칙에는 맞지만, { $smallest }–{ $largest }번 원판이 갈 곳은 { $from }가 아니라 { $to }예요.
  }
quiz-call-goes-anywhere = 호출은 여러 번 이동할 수 있어서 작은 원판들을 어느 기둥으로든 옮길 수 있어요.
quiz-try-again-button = 다시 풀기
quiz-right-move = ✅ 정답! { $disk }번 원판은 곧장 { $to }로 가요.
quiz-right-base-case = ✅ 정답! 원판 하나는 **종료 조건**이라, { $disk }번 원판을 그냥 { $to }로 옮겨요.
quiz-right-call = ✅ 정답! 원판이 { $count }개인 같은 퍼즐이니 다른 호출이 할 일이에요.
quiz-step-in-or-trust = 그 호출에 들어가 직접 해 볼까요, 믿고 맡길까요?
quiz-step-in-button = 들어가기
quiz-trust-button = 맡기기
quiz-stepped-in = 이제 그 호출이 되었어요. 호출한 쪽은 반환할 때까지 기다려요.
quiz-trusted = { $count ->
    [1] 호출이 { $largest }번 원판을 { $to }로 옮겨 줬어요.
   *[other] 호출이 { $smallest }–{ $largest }번 원판을 { $to }로 옮겨 줬어요.
  }
quiz-returned = { $calls ->
    [1] 이 호출이 끝나고, 호출한 쪽으로 돌아왔어요.
   *[other] 호출 { $calls }개가 끝나고, 기다리던 호출로 돌아왔어요.
  }
quiz-count-intro = 탑이 목표에 도착했으니 이동을 세어 봐요. 첫 호출의 이동 횟수는 { $count }처럼 써요.
quiz-tally-words = { $count ->
    [1] { $largest }번 원판을 { $from }에서 { $to }로: { $cost }.
   *[other] { $smallest }–{ $largest }번 원판을 { $from }에서 { $to }로: { $cost }.
  }
quiz-count-question = 전체 이동 횟수 { $count }에 맞는 식은 무엇일까요?
quiz-count-wrong = 계산하면 { $sum }, 전체 횟수와 달라요. 각 단계를 한 번씩 세어 보세요.
quiz-count-right = ✅ 정답: **{ $sum }**. 이런 식은 원판이 몇 개든 성립해요. 이것을 **점화식**이라고 해요:
quiz-count-from-one = 출발점은 종료 조건이에요. 원판 하나는 1회예요.
quiz-count-from-none = 출발점은 종료 조건이에요. 원판이 없으면 0회예요.
quiz-end-function = 방금 한 일을 코드로 쓰면 이래요:
quiz-end-check = 이제 원하는 프로그래밍 언어로 작성해서 n = { $disks }일 때의 이동을 모두 출력해 보세요. **검사**를 눌러 출력을 붙여 넣거나 `/hanoi check` 명령어를 쓰세요.
quiz-check-button = 검사

## /hanoi watch, and the replay of a game

watch-title = 풀이 애니메이션: { $size }
watch-pace = 초당 { $pace }회씩, 총 { $moves }회 이동해요.
watch-nearest-pace = 초당 { $pace }회씩, 총 { $moves }회 이동해요. GIF로 낼 수 있는 가장 가까운 속도예요.
watch-play-button = 직접 플레이
watch-too-long = 이 퍼즐({ $size })은 { $moves }회 이동이라 재생 한도인 { $mostMoves }회를 넘어요. 원판을 { $mostDisks }개 이하로 줄이거나 `pegs:4` 옵션을 써 보세요.
watch-variant-too-long = 이 퍼즐({ $size })은 { $moves }회 이동이라 재생 한도인 { $mostMoves }회를 넘어요. 원판을 { $mostDisks }개 이하로 줄여 주세요.
watch-alt = { $moves }회 이동을 담은 애니메이션이에요.
watch-start = 시작할 때: { $pegs }
watch-end = 끝날 때: { $pegs }
watch-words-heading = 총 { $moves }회 이동을 원판 번호와 도착 기둥으로 알려 드려요:
watch-words-move = { $disk }번 { $to }로.
watch-words-untold = 이동이 { $moves }회 더 이어져요.
watch-replay = { $moves }회 이동을 플레이한 그대로 보여 줘요.
watch-replay-hurried = { $moves }회 이동을 플레이한 그대로, 한 프레임에 여러 회씩 보여 줘요.

## /hanoi help

help-title = 하노이의 탑
help-rules-heading = 규칙
help-rules =
    A 기둥의 탑을 마지막 기둥으로 옮기세요.
    - 한 번에 하나씩, 맨 위의 원판만 옮겨요.
    - 큰 원판은 작은 원판 위에 놓을 수 없어요.
help-stars-heading = 별
help-stars =
    ⭐⭐⭐ 최소 횟수
    ⭐⭐ 최소의 1.5배 이내
    ⭐ 그 밖의 성공
help-recursive-heading = 재귀 전략
help-recursive =
    1. 작은 원판들을 보조 기둥으로 옮겨요.
    2. 가장 큰 원판을 목표 기둥으로 옮겨요.
    3. 작은 원판들을 다시 그 위에 쌓아요.

    1단계와 3단계도 같은 방법으로 해요. 기둥이 3개일 때 이보다 짧은 풀이는 없어요.
help-alternating-heading = 번갈아 옮기기 전략
help-alternating =
    기둥이 3개일 때, 이 두 이동을 반복해요:
    1. 가장 작은 1번 원판을 한 칸 옮겨요.
    2. 다른 원판으로 할 수 있는 단 하나의 이동을 해요.

    도는 방향은 원판 수에 따라 달라요:
    홀수: A → C → B → A
    짝수: A → B → C → A
help-four-pegs-heading = 기둥 4개
help-four-pegs = 작은 원판 몇 개를 보조 기둥 하나에 치워 둬요. 나머지를 다른 세 기둥으로 옮긴 뒤, 작은 원판들을 다시 쌓아요. 원판 10개에 1,023회가 아닌 49회면 돼요.
help-any-goal-heading = 어떤 목표든 도달하기
help-any-goal = 목표 기둥에 있지 않은 가장 큰 원판을 찾아요. 길을 터서 옮기고, 그다음으로 큰 원판으로 넘어가요. 길을 막는 원판은 되도록 그 원판의 목표 기둥으로, 안 되면 방해되지 않는 곳으로 옮겨요.
help-example-heading = 예시
help-example-home-first = 1번이 갈 B가 비고, 3번은 제자리에 놓여요.
help-example-uncover = 4번 위가 비고, 1번은 제자리에 놓여요.
help-example-clear = 4번이 갈 C를 비워요.
help-example-largest = 가장 큰 원판이 제자리에 놓여요.
help-example-last = 이제 A가 비었으니 2번도 제자리로 가요.
help-example-move = **{ $move }**. { $reason }
help-legend = 에두아르 뤼카는 1883년에 이 퍼즐을 발표하면서 황금 원판 64개를 옮기는 승려들의 이야기를 곁들였어요. 다 옮기면 세상이 끝난다고 해요. 1초에 한 번씩 옮기면 5845억 년이 걸려요.
help-variants = `rules` 옵션은 기둥 3개 사이의 일부 이동을 금지해요. 게임은 원판 { $most }개까지이고, 변형 규칙마다 순위표가 따로 있어요.
help-cyclic-heading = 순환
help-cyclic = 원판은 A → B, B → C, C → A로만 옮길 수 있어요. 원판 3개에 7회가 아닌 21회가 걸려요.
help-adjacent-heading = 인접
help-adjacent = 원판은 바로 옆 기둥으로만 옮길 수 있고, A와 C 사이를 곧장 오갈 수 없어요. 원판 3개에 26회가 걸리고, 모든 배치를 거쳐요.
help-members-heading = 모든 멤버용
help-moderators-heading = 관리자용
help-menu = 전략, 변형 규칙 등 더 보기…
help-topic-basics = 규칙과 별
help-topic-strategies = 전략
help-topic-goals = 기둥 4개와 다양한 목표
help-topic-legend = 전설
help-topic-variants = 변형 규칙
help-topic-commands = 명령어
help-try-heading = 직접 해 보세요
help-try-play = 원판 4개로 플레이
help-try-race = 친구들과 레이스
help-try-count = 전설 속 탑을 옮기는 데 걸리는 시간
help-try-solve = 이 배치에서의 최단 경로
help-try-words = 스크린 리더로 플레이
help-try-explain = 재귀 배우기
help-try-watch = 1번 원판이 도는 모습 보기
help-try-moves = 가장 큰 원판이 움직이는 순간
help-try-cyclic = 한 방향으로만 돌며 플레이
help-try-adjacent = 한 단계씩 따라가다 지도 버튼 누르기
help-try-puzzle = 내 실력에 맞춰 연습
help-try-explain-four-pegs = 기둥이 4개일 때의 계획
help-try-four-pegs = 전설 속 탑을 한나절 만에
help-try-month = 이번 달 일일 퍼즐 점수
help-try-yesterday = 어제의 퍼즐로 연속 기록 잇기
help-command = `{ $command }` – { $description }

## The map: a picture of every position on three pegs, as a Sierpiński triangle

map-legend-points = 점은 배치, 선은 이동을 나타내요.
map-legend-start = ● 시작
map-legend-goal = ⚑ 목표
map-legend-shortest = 굵은 금색 띠: 최단 경로
map-legend-taken = 가는 파란 선: 지나온 경로
map-legend-so-far = 가는 파란 선: 지금까지의 경로
map-legend-slip = ✕ 첫 실수
map-legend-here = ◆ 현재 배치
map-legend-end = ◆ 마지막 배치
map-positions = 지도는 { $positions }가지 배치를 모두 시에르핀스키 삼각형으로 이은 것으로, 꼭짓점마다 온전한 탑이 있어요.
map-shortest-from-corner = { $from } 기둥의 탑에서 { $to } 기둥의 탑까지 최단 경로는 { $moves }회 이동이에요.
map-shortest-from-inside = 시작 배치에서 { $to } 기둥의 탑까지 최단 경로는 { $moves }회 이동이에요.
map-shortest-to-inside = 시작 배치에서 목표까지 최단 경로는 { $moves }회 이동이에요.
map-arrived = 지나온 경로는 { $moves }회 만에 목표에 도달해요.
map-slip = 첫 실수는 { $move }번째 이동이에요.
map-stopped = 지나온 경로는 { $moves }회 이동 후 { $left }회를 남기고 멈춰요.
map-here = { $moves ->
    [0] 지금은 시작 배치이고, { $left }회 남았어요.
   *[other] 지금까지 { $moves }회 이동했고, { $left }회 남았어요.
  }

## Descriptions of commands and options: games

command-daily = 오늘의 퍼즐에 한 번 도전해요. 타이머가 바로 시작돼요
command-puzzle = 내 실력에 맞는 퍼즐을 풀고 레이팅을 올려요
command-play = 버튼으로 플레이하고 별과 순위에 도전해요
option-play-start = 온전한 탑(기본값) 또는 무작위 배치
option-play-players = 원판을 옮길 사람: 나(기본값) 또는 채널의 누구나
command-resume = 끝내지 않은 게임을 다시 띄우고, 나머지 게임도 목록으로 봐요
option-resume-board = 게임판을 그림, 텍스트 또는 스크린 리더용 문장으로 표시 (기본값: 이전과 같게)
option-daily-day = 오늘의 퍼즐(기본값), 또는 마저 풀거나 연속 기록을 이을 어제의 퍼즐
option-resume-private = 게임판을 나에게만 표시 (기본값: 시작할 때와 같게)
option-controls = 한 번 눌러 이동 또는 들었다 놓기 (기본값: 지난번 선택)
option-board = 그림, 텍스트 또는 스크린 리더용 문장 (기본값: 지난번 선택)

## A game's board

game-title = { $puzzle ->
    [daily] 일일 퍼즐 { $date }
    [race] 레이스: { $size }
    [puzzle] 퍼즐: { $size }
    [scramble] 무작위 배치: { $size }
   *[tower] 하노이의 탑: { $size }
  }
game-score = **이동: { $moves }** · 최소: { $fewest }
game-score-practice = **이동: { $moves }** · 최소: { $fewest } · 연습
game-played-by = 플레이어: { $names }
game-stars = 별 3개 중 { $stars }개
game-counts-until = { $when }까지 기록으로 인정
game-counts-late = 늦게 시작해서 { $when }까지 연속 기록으로만 인정
status-co-op = 협동: 누구나 옮길 수 있어요.
status-last-mover = 협동 · 최근: { $name }
status-goal = 원판을 모두 { $peg } 기둥에 쌓으세요.
status-any-goal = 원판을 목표와 똑같이 놓으세요.
status-goal-in = { $moves }회 만에 목표에 도달하세요.
status-right = 정답! { $moves }회 남았어요.
status-one-slip = 한 번만 틀려도 실패예요.
status-counted = 기회는 한 번! 시간을 재고 있어요.
status-one-click = 큰 원판 위에 작은 원판을 놓아요.
status-pick-and-place = 원판을 집을 기둥을 누르세요.
status-cyclic = A → B, B → C, C → A만 가능해요.
status-adjacent = 옆 기둥으로만: A ⇄ B ⇄ C
status-forbidden-cyclic = **순환 규칙에 어긋나요.**
status-forbidden-adjacent = **인접 규칙에 어긋나요.**
status-wrong-peg = **{ $peg } 기둥은 목표가 아니에요.**
status-holding = **{ $peg }에서 { $disk }번 원판을 들었어요.**
status-put-down = 내려놓을 기둥을 누르세요.
status-not-on-smaller = 더 작은 원판 위에는 못 놓아요.
status-try-another = 다른 기둥을 골라 보세요.
status-hint = 💡 **힌트: { $move }**
status-to-go = 남은 이동: { $moves }회
status-confirm = **{ $button } 버튼을 한 번 더 누르세요.**
status-confirm-help = 도움을 받으면 순위에서 빠져요.
status-confirm-restart = 지금까지의 이동이 사라져요.
status-confirm-give-up = 이 게임이 완전히 끝나요.
status-confirm-rated = 실패로 처리돼요.
status-confirm-attempt = 한 번뿐인 기회가 사라져요.

## With board:words, for a screen reader: short sentences that say what just happened

words-hint = 힌트: { $disk }번 원판을 { $from }에서 { $to } 기둥으로 옮기세요.
words-to-go = { $moves }회 남았어요.
words-illegal = 아무것도 옮기지 않았어요.
words-undone = 이동을 물렀어요. { $disk }번 원판이 { $peg } 기둥으로 돌아갔어요.
words-put-back = { $disk }번 원판을 { $peg } 기둥에 도로 놓았어요.
words-restarted = 재시작했어요.

## The buttons under a board

control-undo = 무르기
control-hint = 힌트
control-restart = 재시작
control-give-up = 포기
control-text = 텍스트
control-picture = 그림
control-words = 문장
control-pick-and-place = 두 번 탭
control-one-click = 한 번 탭
control-open-board = 웹에서 열기
link-how = 브라우저에서 원판을 드래그해 보세요. 본인 전용 링크이고, { $minutes }분 안에 한 번만 쓸 수 있어요.
link-turned-off = 웹 게임판이 꺼져 있어요. 버튼은 그대로 쓸 수 있어요.

## A game that is over

finish-solved = **성공!** { $stars }
finish-two-stars = { $moves }회 이내면 ⭐⭐
finish-given-up = **포기했어요.**
finish-time = 시간: { $time }
finish-credit = { $name } ({ $moves }회)
game-played-by-many = 플레이어: { $names } 외 { $others }명
finish-personal-best = 🏅 개인 최고 기록 경신!
finish-rank = { $place ->
    [chat] 🏆 이 채팅에서 { $rank }위, 이번 주 { $weekRank }위
   *[server] 🏆 이 서버에서 { $rank }위, 이번 주 { $weekRank }위
  }
finish-same-rank = { $place ->
    [chat] 🏆 이 채팅에서 { $rank }위 유지, 이번 주 { $weekRank }위
   *[server] 🏆 이 서버에서 { $rank }위 유지, 이번 주 { $weekRank }위
  }
finish-daily-rank = { $place ->
    [chat] 🏆 이 채팅에서 { $rank }위
   *[server] 🏆 이 서버에서 { $rank }위
  }
finish-points = 🎯 +{ $points }점
finish-month-points = 🎯 +{ $points }점 · 이번 달 { $total }점
finish-streak = 🔥 연속 기록: { $days }일
finish-unranked-practice = 연습 게임은 순위에 반영되지 않아요.
finish-unranked-co-op = 협동 게임은 순위에 반영되지 않아요.
finish-unranked-scramble = 무작위 배치는 매번 달라서 순위에 반영되지 않아요.
finish-unranked-late = 이곳의 날짜가 지난 뒤에 시작해서 순위와 점수에 반영되지 않아요.
finish-unranked-dm = 이 DM의 게임은 순위에 반영되지 않아요. 순위에 오르려면 서버나 그룹에서 플레이하세요.
finish-unranked-daily-dm = 이 DM에는 순위가 없어요. 서버나 그룹에서 `/hanoi daily` 명령어를 쓰면 그곳에 결과가 등록돼요.
finish-unranked-moderated = 관리자가 나를 순위표에서 제외했거나 순위표를 초기화해서 이곳 순위에 반영되지 않아요.
finish-yesterday = 어제의 퍼즐도 아직 연속 기록으로 인정돼요.
finish-next-daily = 다음 일일 퍼즐: { $when }
finish-again-button = 다시 플레이
finish-more-button = 원판 하나 더
finish-review-button = 복기
finish-share-button = 공유
finish-leaderboard-button = 순위표
daily-difficulty = 난이도: { $level }/{ $most }
daily-today-button = 오늘의 퍼즐 시작
daily-yesterday-button = 어제의 퍼즐
daily-resume-button = 일일 퍼즐 계속

## /hanoi puzzle

puzzle-solved = **성공!**
puzzle-missed = **실패: { $move } 이동으로는 목표에 가까워지지 않아요.**
puzzle-rating = **레이팅: { $rating }** ({ $change })
puzzle-unrated = 변동 없음
puzzle-own-rating = 이 퍼즐의 레이팅: { $rating }
puzzle-shared = **{ $name }** 님이 낸 문제: { $moves }회 만에 목표에 도달할 수 있나요?
puzzle-next-button = 다음 퍼즐
puzzle-again-button = 다시 풀기
puzzle-try-button = 풀어 보기
puzzle-warm-up-button = 몸풀기
puzzle-resume-button = 퍼즐로 돌아가기

## The review of a game

review-title = { $puzzle ->
    [daily] 복기: 일일 퍼즐 { $date }
   *[other] 복기: { $size }
  }
review-replay-title = { $puzzle ->
    [daily] 다시 보기: 일일 퍼즐 { $date }
   *[other] 다시 보기: { $size }
  }
review-no-moves = 한 번도 옮기지 않아서 복기할 내용이 없어요.
review-flawless = { $moves }회 이동 중 실수가 없어요.
review-slips = { $slips ->
    [1] { $number }번째 이동에서 한 번 실수했어요.
   *[other] { $slips }번 실수했고, 처음은 { $number }번째 이동이에요.
  } 그래서 이동이 { $cost }회 늘었어요.
review-slip = **실수 { $index }/{ $slips }: { $number }번째 이동, { $move }**
review-better = 더 나은 이동: **{ $move }**
review-move-in-words = { $disk }번 원판을 { $from }에서 { $to } 기둥으로
review-before-slip = 실수하기 전의 배치예요.
review-previous-button = 이전
review-next-button = 다음
review-replay-button = 다시 보기
review-map-button = 지도
review-retry-button = 여기서부터 다시

## The coach: one sentence without Markdown

coach-home = { $disk }번 원판은 제자리인 { $peg }로 가면 더 움직일 필요가 없어요.
coach-uncovers = { $moves ->
    [2] 다음에 { $other }번 원판이 { $to }로 가니, 그 위의 { $disk }번은 { $to }를 피해 비켜야 해요.
   *[other] 이동 { $moves }회 만에 { $other }번 원판이 { $to }로 가니, 그 위의 { $disk }번은 { $to }를 피해 비켜야 해요.
  }
coach-clears = { $moves ->
    [2] 다음에 { $other }번 원판이 { $to }로 가니, { $disk }번은 { $other }번을 덮지 않게 { $to }에서 비켜야 해요.
   *[other] 이동 { $moves }회 만에 { $other }번 원판이 { $to }로 가니, { $disk }번은 { $other }번을 덮지 않게 { $to }에서 비켜야 해요.
  }
coach-no-direct-step = { $disk }번 원판은 { $to }로 가야 하는데, 규칙상 { $via }를 거쳐야 해요.
coach-steps-aside = { $moves ->
    [2] 다음에 { $other }번 원판이 { $to }로 가니, { $disk }번은 깔리기 전에 먼저 나와야 해요.
   *[other] 이동 { $moves }회 만에 { $other }번 원판이 { $to }로 가니, { $disk }번은 깔리기 전에 먼저 나와야 해요.
  }
coach-was-home = { $disk }번 원판은 제자리인 { $peg }에 있어서 더 움직일 필요가 없었어요.
coach-missed-home = { $disk }번 원판은 제자리인 { $peg }로 가서 그대로 있을 수 있었어요.
coach-covers = { $moves ->
    [1] 바로 { $to }로 갈 수 있던 { $other }번 원판을 { $disk }번이 덮어 버려요.
   *[other] 이동 { $moves }회 만에 { $to }로 갈 수 있던 { $other }번 원판을 { $disk }번이 덮어 버려요.
  }
coach-blocks = { $moves ->
    [1] { $other }번 원판이 바로 갈 수 있던 { $to }를 { $disk }번이 막아 버려요.
   *[other] { $other }번 원판이 이동 { $moves }회 만에 갈 수 있던 { $to }를 { $disk }번이 막아 버려요.
  }
coach-detour = { $moves ->
    [1] { $disk }번 원판은 곧장 { $to }로 갈 수 있었어요.
   *[other] { $disk }번 원판은 기다렸다면 이동 { $moves }회 만에 곧장 { $to }로 갈 수 있었어요.
  }

## The card that Share posts

share-solved = **{ $name }** 님이 풀었어요 { $stars }
share-solved-co-op = **{ $name }** 님이 협동으로 풀었어요 { $stars }
share-legend = 좋은 이동 { $good }회(파랑), 낭비 { $wasted }회(주황)
share-legend-extra = 좋은 이동 { $good }회(파랑), 낭비 { $wasted }회(주황), 그로 인해 늘어난 이동 { $extra }회
share-slips = { $slips ->
    [1] 낭비: { $numbers }번째 이동
   *[other] 낭비: { $numbers }번째 이동
  }

## Private answers about games

notice-not-your-game = 다른 사람의 게임이에요. 내 게임을 새로 시작해 보세요.
notice-starter-only = 재시작과 포기는 이 게임을 시작한 멤버만 할 수 있어요.
notice-not-your-move = 게임을 시작한 사람이나 마지막으로 옮긴 사람만 무를 수 있어요.
notice-over = 이미 끝난 게임이에요.
notice-nothing-to-undo = 무를 이동이 없어요.
notice-not-in-attempt = 기록에 반영되는 도전에서는 힌트, 무르기, 재시작을 쓸 수 없어요.
notice-too-many-moves = 이동 한도인 { $most }회에 도달했어요. 포기하거나 재시작해 주세요.
notice-old-board = 예전 게임판이어서 원판을 옮기지 않았어요. 지금은 최신 상태예요.
notice-starter-style = 게임판은 이 게임을 시작한 멤버만 바꿀 수 있어요.
notice-daily-unplayed = 일일 퍼즐의 답이 드러나요. 먼저 도전을 끝내 주세요.
notice-daily-elsewhere = 하루가 다른 시각에 시작되는 서버에서는 오늘의 일일 퍼즐이라 아직 비밀이에요. { $when } 다시 요청해 주세요.
notice-gone = 7일 동안 이동이 없었거나 데이터가 삭제되어 이 게임은 남아 있지 않아요. 새 게임을 시작해 보세요.
notice-too-many-games = 새 게임은 1분에 { $most }개까지예요. { $when } 새로 시작할 수 있고, 하던 게임은 `/hanoi resume` 명령어로 계속할 수 있어요.
notice-too-many-puzzles = 새 퍼즐은 1분에 { $most }개까지예요. { $when } 새로 시작할 수 있어요.
notice-puzzle-open = 풀고 있는 퍼즐의 답이 드러나요. 먼저 그 퍼즐을 끝내 주세요.
notice-private-co-op = 비공개 게임은 다른 사람이 볼 수 없어요. `private` 또는 `players:anyone` 옵션을 빼 주세요.
notice-forced-private-co-op = 여기서는 Discord가 봇의 답변을 나에게만 표시해서 아무도 참여할 수 없어요. 협동 게임을 하려면 관리자가 이 서버에 봇을 추가하거나 **외부 앱 사용** 권한을 허용해야 해요.
notice-co-op-in-dm = 이 DM에는 함께할 사람이 없어요. 서버나 그룹 DM에서 협동 게임을 시작하거나 `players:anyone` 옵션을 빼 주세요.
notice-forced-private-share = 여기서는 Discord가 봇의 답변을 나에게만 표시해서 카드를 게시할 수 없어요.
notice-already-shared = 이 게임은 이미 이곳에 공유했어요.
notice-removed-share = 관리자가 이곳에서 내 결과를 숨겨서 공유할 수 없어요.
notice-too-many-disks = `rules:{ $rules }` 규칙의 게임은 원판 { $most }개까지예요.
notice-daily-open = 일일 퍼즐({ $date })에 아직 도전 중이라 기둥 4개짜리 풀이는 볼 수 없어요. 퍼즐을 끝내거나 포기하면 다시 볼 수 있어요.
notice-lapsed = 이 도전이 기록으로 인정되는 시간이 지났어요. 이제부터는 연습으로 이어져요.
notice-closed = 이 일일 퍼즐({ $date })은 더 이상 기록에 반영되지 않아요. 연습으로 풀거나 오늘의 퍼즐에 도전해 보세요.
notice-spent-yesterday = 데이터를 삭제하기 전에 어제 퍼즐의 도전 기회를 이미 썼어요. 연습으로 풀거나 오늘의 퍼즐에 도전해 보세요.
notice-spent = 데이터를 삭제하기 전에 오늘의 도전 기회를 이미 썼어요. 이 퍼즐은 연습으로 풀 수 있고, 다음 퍼즐은 { $when } 나와요.
resume-nothing-here = 이 서버에는 끝내지 않은 게임이 없어요. 일일 퍼즐은 `/hanoi daily` 명령어를 쓰세요.
resume-nothing-in-dm = 이 DM에는 끝내지 않은 게임이 없어요. 일일 퍼즐은 `/hanoi daily` 명령어를 쓰세요.
resume-others = { $games ->
    [1] 끝내지 않은 게임이 하나 더 있어요.
   *[other] 끝내지 않은 게임이 더 있어요.
  }
resume-placeholder = 계속할 게임 선택
resume-option = { $moves }회 이동 · { $date }
resume-option-co-op = 협동 · { $moves }회 이동 · { $date }
resume-over = 이미 끝났거나 남아 있지 않은 게임이에요. 남은 게임은 `/hanoi resume`에서 볼 수 있어요.

## Races

command-race = 채널 멤버들과 같은 퍼즐로 겨뤄요. 이동이 적은 순, 같으면 빠른 순이에요
option-race-disks = 원판 수, 3–10개 (기본값 6, 변형 규칙에서는 3)
option-race-pegs = 기둥 수, 3개 또는 4개 (기본값 4, 변형 규칙에서는 3)
option-race-start = 숨겨진 무작위 배치(기본값), 온전한 탑 또는 목표가 따로 있는 퍼즐
option-race-minutes = 레이스를 열어 둘 시간, 1–1,440분 (기본값 10)
race-title = 🏁 레이스: { $size }
race-title-closed = 🏁 레이스 종료: { $size }
race-how-scramble = 모두 같은 무작위 배치에 한 번씩 도전해요. **참가**를 누르면 타이머가 시작돼요.
race-how-puzzle = 모두 시작과 목표가 숨겨진 같은 퍼즐에 한 번씩 도전해요. **참가**를 누르면 타이머가 시작돼요.
race-how-tower = 모두 온전한 탑에 한 번씩 도전해요. **참가**를 누르면 타이머가 시작돼요.
race-fewest = **최소: { $fewest }회**
race-closing = 마감: { $when }
race-as-of = { $time } 기준이에요. 아무 버튼이나 누르면 갱신돼요.
race-no-results = 완주한 사람이 없어요.
race-winner = 🏆 **{ $name }** 님 우승!
race-only-finisher = 🏆 **{ $name }** 님이 유일한 완주자로 우승했어요.
race-no-finisher = 시간 안에 완주한 사람이 없어요.
race-racing = { $more ->
    [0] 도전 중: { $names }
   *[other] 도전 중: { $names } 외 { $more }명
  }
race-turnout = { $racers }명 참가, { $finished }명 완주. 순위는 이동이 적은 순, 같으면 빠른 순이에요.
race-order = 순위는 이동이 적은 순, 같으면 빠른 순이에요.
race-button-join = 참가
race-button-solution = 풀이
race-button-rematch = 재대결
race-button-practice = 연습
race-button-results = 전체 결과
race-in-dm = 여기에는 겨룰 상대가 없어요. 서버나 그룹 DM에서 `/hanoi race` 명령어를 쓰거나 혼자 플레이해 보세요.
race-forced-private = 이곳에서는 **외부 앱 사용** 권한이 없어서 Discord가 이 레이스를 나에게만 표시하게 돼요. 관리자에게 권한을 요청하거나, 이 서버에 봇을 추가해 달라고 해 보세요.
race-too-many = 진행 중인 레이스가 한도인 { $most }개예요. { $when } 첫 레이스가 마감되면 새로 시작할 수 있어요.
race-full = 이 레이스는 정원 { $most }명이 다 찼어요. `/hanoi race` 명령어로 새로 시작할 수 있어요.
race-spent = 데이터를 삭제하기 전에 이 레이스의 도전 기회를 이미 썼어요. { $when } 마감되면 연습할 수 있어요.
race-too-late = 마감된 레이스예요. 카드에서 같은 퍼즐을 연습하거나 재대결을 열 수 있어요.
race-still-open = 아직 진행 중인 레이스예요. 풀이와 연습은 { $when } 마감되면 열려요.
race-no-puzzle = `start:puzzle` 옵션은 기본 규칙 전용이고, 기둥이 4개면 원판 { $most }개까지예요. 설정을 바꾸거나 `start:scramble` 옵션을 쓰세요.
race-rematch-running = 재대결이 이미 진행 중이에요.
race-elsewhere = 다른 서버나 채팅의 레이스라서 그곳에서만 참가할 수 있어요.
race-gone = 이 레이스는 더 이상 남아 있지 않아요. `/hanoi race` 명령어로 새로 시작할 수 있어요.
race-attempt-open = 레이스에 아직 도전 중이라 기둥 { $pegs }개짜리 풀이는 볼 수 없어요. 레이스를 끝내거나 포기하면 다시 볼 수 있어요.
race-button-resume = 레이스 계속
race-rank-so-far = 🏁 현재 { $rank }위예요. 레이스는 { $when } 마감돼요.
race-rank = 🏁 { $rank }위
race-stats-won = 🏁 레이스 우승: { $races }번

## The live board: a web page on which the disks are dragged

page-saved = 저장됨
page-saving = 저장 중…
page-offline = 오프라인
page-waiting = 연결이 끊겼어요. 다시 연결되면 이동이 저장돼요.
page-moved-elsewhere = Discord나 다른 탭에서 게임이 진행되어 게임판을 갱신했어요.
page-link-spent = 이미 썼거나 만료된 링크예요. Discord에서 “웹에서 열기”를 다시 누르세요.
page-reload = 문제가 생겼어요. 페이지를 새로고침해 주세요.
page-moves = 이동: { $moves }
page-fewest = 최소: { $fewest }
page-practice = 연습
page-how = 원판을 드래그하거나 기둥 두 개를 누르세요.
page-goal = 목표
page-reach-goal = 원판을 목표와 똑같이 놓으세요.
page-peg-holds = { $peg } 기둥에 { $disks }번 원판이 있어요.
page-home = 제자리에 있는 원판: { $disks }번.
page-too-fast = 정말 빠르네요! 1분 안에 새 게임을 시작할 수 있게 돼요.
page-cancel = 취소
page-missed = 아쉽게 실패했어요.
page-rating = 레이팅: { $rating }
page-slip = { $number }번째 이동이 실수였어요.
page-next-slip = 다음 실수
page-standings = 순위
page-closes = 마감까지 { $time }

## Descriptions of commands and options: community

command-hanoi-admin = 관리자용: 플레이어 숨기기, 순위표 초기화, 결과 내보내기
command-admin-remove = 이 서버에서 플레이어의 지난 결과와 앞으로의 결과를 숨겨요
command-admin-restore = 숨긴 플레이어의 결과를 다시 표시해요
command-admin-reset = 이 서버의 순위표를 초기화해요
command-admin-undo = 마지막 초기화를 되돌려요. 그 뒤의 성공 기록은 유지돼요
command-admin-export = 이 서버의 결과를 CSV 파일로 받아요
option-admin-remove-player = 결과를 숨길 플레이어
option-admin-restore-player = 결과를 다시 표시할 플레이어
command-forget = 봇에 저장된 내 데이터를 모두 삭제해요
command-leaderboard = 이곳의 상위 플레이어를 봐요
option-leaderboard-daily = 오늘의 일일 퍼즐 순위 보기
option-leaderboard-month = 이번 달 일일 퍼즐 점수 순위 보기
option-leaderboard-puzzles = 퍼즐 레이팅 순위 보기
command-stats = 퍼즐 레이팅, 일일 퍼즐 연속 기록, 최고 기록을 봐요
option-stats-player = 통계를 볼 플레이어 (기본값: 나)

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · 전체 기간
leaderboard-title-week = 🏆 { $size } · 이번 주
leaderboard-title-daily = 🏆 일일 퍼즐 { $date }
leaderboard-title-month = 🏆 일일 퍼즐 점수 · { $month }
leaderboard-title-puzzles = 🏆 퍼즐 레이팅
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-game-score = { $moves }회 { $stars } { $time }
leaderboard-puzzle-score = { $rating } · 퍼즐 { $puzzles }개
leaderboard-month-score = { $points }점 · 퍼즐 { $dailies }개 · { $time }
leaderboard-your-rank = 내 순위: **{ $rank }위** · { $score }
leaderboard-their-rank = { $name } 님의 순위: **{ $rank }위** · { $score }
leaderboard-you-are-absent = 이 순위표에는 아직 내 기록이 없어요.
leaderboard-you-are-removed = 관리자가 이곳에서 내 결과를 숨겼어요.
leaderboard-your-attempt-is-used = 도전 기회를 이미 썼어요.
leaderboard-empty = 이 순위표에는 아직 아무도 없어요.
leaderboard-empty-over = 이 순위표에는 아무도 없어요.
leaderboard-pages = { $page }/{ $pages } 페이지 · { $players }명
leaderboard-about-towers = 힌트와 무르기 없이 온전한 탑을 푼 기록이에요.
leaderboard-about-week = 월요일 00:00 UTC부터의 기록이에요.
leaderboard-about-daily = 이동이 적은 순, 같으면 빠른 순이에요.
leaderboard-about-month = 일일 퍼즐을 최소 횟수로 풀면 10점, 1회 늘 때마다 1점씩 줄어요.
leaderboard-about-puzzles = 퍼즐 { $puzzles }개 이상, 그중 하나는 이곳에서 도전해야 올라요.
leaderboard-about-dragged = { $mark } 웹 게임판에서 낸 기록이에요.
leaderboard-in-dm = 순위표는 서버와 그룹 채팅에만 있어요. 내 최고 기록은 `/hanoi stats`에서 볼 수 있어요.
leaderboard-variant-too-large = `rules:{ $rules }` 규칙은 원판 { $most }개까지예요.
leaderboard-menu = 순위표 선택
leaderboard-previous = 이전
leaderboard-next = 다음
leaderboard-all-time = 전체 기간
leaderboard-this-week = 이번 주
leaderboard-today = 오늘
leaderboard-yesterday = 어제
leaderboard-last-month = 지난달
leaderboard-this-month = 이번 달
leaderboard-daily = 일일 퍼즐
leaderboard-puzzles = 퍼즐 레이팅
leaderboard-menu-month = 일일 퍼즐로 얻은 점수
leaderboard-menu-variant = 선택하면 다른 크기도 나와요

## Stats

stats-title = 통계
stats-rating = 🧩 레이팅: { $rating } · 최고 { $best } · 퍼즐 { $puzzles }개
stats-rating-course = 최근 퍼즐 { $puzzles }개 동안 { $first }점에서 { $last }점이 됐어요.
stats-daily-streak = 🔥 일일 퍼즐 연속 기록: { $days }일
stats-daily-results = 완벽: { $perfect }번 · 1–2회 초과: { $near }번 · 그 이상: { $far }번
stats-longest-streak = 최장 연속 기록: { $days }일
stats-other-wins = 그 밖의 게임 성공: { $wins }번
stats-no-wins = 아직 성공한 게임이 없어요.
stats-best = 최고: { $moves }회 { $stars } { $time } · { $wins }번 성공
stats-best-unranked = 최고: { $moves }회 { $stars } { $time } (순위 제외) · { $wins }번 성공
stats-about-own = 모든 서버와 DM의 기록이에요.
stats-about-other = 이곳에서 한 게임만 집계해요.
stats-other-in-dm = 다른 플레이어의 통계는 서버나 그룹 채팅에서만 볼 수 있어요.

## /hanoi forget

forget-question = **내 데이터를 모두 삭제할까요?** 게임, 결과, 레이팅, 연속 기록, 이름이 모든 서버와 DM에서 사라져요. 삭제하면 되돌릴 수 없어요.
forget-done = **데이터를 삭제했어요.** 이미 게시된 메시지는 Discord에 남아요.
forget-cancelled = 취소했어요. 아무것도 삭제하지 않았어요.
forget-kept = 부정행위를 막기 위해, 관리자가 나를 숨긴 동안에는 ID의 해시가 남아요. 일일 퍼즐이나 레이스를 시작했을 때도 며칠간 남아요.
forget-confirm-button = 내 데이터 삭제
cancel-button = 취소

## /hanoi-admin

admin-moderators-only = 서버에서 **서버 관리하기** 권한이 있어야 해요.
admin-removed = 이곳에서 **{ $name }** 님의 결과를 숨겼어요. 앞으로의 결과도 숨겨져요. `/hanoi-admin restore` 명령어로 다시 표시할 수 있어요.
admin-removed-already = **{ $name }** 님의 결과는 이미 숨겨져 있어요.
admin-restored = **{ $name }** 님의 결과를 다시 표시해요.
admin-restored-already = **{ $name }** 님의 결과는 숨겨져 있지 않아요.
admin-reset-question = **이 서버의 순위표를 모두 비울까요?** 최고 기록, 연속 기록, 레이팅은 유지돼요. `/hanoi-admin undo` 명령어로 되돌릴 수 있어요.
admin-reset-button = 순위표 초기화
admin-reset-done = 순위표를 초기화했어요. `/hanoi-admin undo` 명령어로 되돌릴 수 있어요.
admin-reset-stale = 오래된 확인 메시지라 아무것도 바꾸지 않았어요. `/hanoi-admin reset` 명령어를 다시 써 주세요.
admin-reset-cancelled = 취소했어요. 아무것도 초기화하지 않았어요.
admin-undone = 마지막 초기화를 되돌렸어요. 그 뒤의 성공 기록은 유지돼요.
admin-nothing-to-undo = 되돌릴 초기화가 없어요.
admin-export-whole = 파일에 이 서버의 결과 { $results }건이 최신순으로 들어 있어요.
admin-export-cut = 이곳의 파일 크기 제한 때문에 이 서버의 최신 결과 { $results }건만 담았어요.
admin-export-scope = 숨긴 플레이어와 협동 게임은 빠져 있어요.

## Descriptions of commands and options: the daily post

command-admin-schedule = 매일 채널에 일일 퍼즐을 게시해요
command-admin-unschedule = 일일 게시를 중단해요
option-schedule-channel = 게시할 채널
option-schedule-hour = 게시할 현지 시각, 0–23시 (기본값: 9)
option-schedule-timezone = 시간대. 예: Europe/Berlin (기본값: UTC)
option-schedule-role = 게시할 때마다 멘션할 역할
option-schedule-language = 게시물의 언어 (기본값: 내 언어)

## The daily post: a public message that the bot sends to a server's channel every day

post-title = 🧩 일일 퍼즐 { $date }
post-champion = 👑 **{ $name }** 님이 { $points }점으로 { $month } 챔피언이 되었어요!
post-yesterday = **어제**
post-solved-of = { $players }명 중 { $solvers }명 성공
post-leaders = **{ $month } 상위권**
post-no-solvers = 아직 푼 사람이 없어요. 가장 먼저 풀어 보세요!
post-solvers = **오늘 { $solvers }명 성공**
post-past-solvers = **{ $solvers }명 성공**
post-names-and-others = { $names } 외 { $others }명
post-task = 기둥 4개의 원판을 목표와 똑같이 놓으세요. 한 번에 하나씩 옮기고, 더 작은 원판 위에는 놓을 수 없어요.
post-task-tower = 흩어진 원판을 기둥 4개 중 마지막 기둥에 모으세요. 한 번에 하나씩 옮기고, 더 작은 원판 위에는 놓을 수 없어요.
post-attempt = **기회는 한 번!** 이동이 적은 사람이, 같으면 빠른 사람이 이겨요. 타이머가 바로 시작돼요.
post-next = 다음 퍼즐: { $when }
post-newer-puzzle = 새 퍼즐이 나왔어요. 버튼을 누르면 새 퍼즐이 시작돼요.
post-leaderboard-button = 순위표
post-was-earlier = 그 게시물은 { $date } 퍼즐이었어요. 이것이 오늘의 퍼즐이에요.

## /hanoi-admin schedule and unschedule

schedule-done = 일일 게시물을 매일 { $time }({ $zone } 기준)에 { $channel } 채널에 올려요. 이 서버의 퍼즐도 그때 바뀌어요.
schedule-pings = { $role } 역할을 멘션해요.
schedule-language = 언어: { $language }.
schedule-first-posted = 오늘의 게시물을 올렸어요.
schedule-first-unsure = Discord가 오늘의 게시를 확인해 주지 않았어요. 2분 안에 보이지 않으면 올라오지 않아요.
schedule-first-failed = 오늘의 게시물을 아직 올리지 못했어요. 계속 시도할게요.
schedule-today-posted-earlier = 오늘의 게시물은 이미 { $channel } 채널에 있어요.
schedule-next-post = 내일 게시물은 { $when } 올라와요.
schedule-quiet = 이곳에서 { $days }일째 아무도 일일 퍼즐을 하지 않으면 그동안 게시를 쉬어요.
schedule-nothing-stored = 바뀐 것은 없어요.
schedule-unknown-zone = “{ $typed }” 시간대를 찾을 수 없어요.
schedule-ambiguous-zone = “{ $typed }” 시간대는 `{ $zone }`, `{ $other }` 중 어느 쪽인가요?
schedule-nearest-zone = 혹시 `{ $zone }` 시간대인가요?
schedule-zone-hint = 가까운 대도시를 영어로 입력하고 목록에서 골라 주세요. 예: `Europe/Berlin`, `America/New_York`
schedule-missing-permissions = { $channel } 채널에서 봇에 다음 권한 { $count }개가 필요해요: { $permissions }.
schedule-permission-view = 채널 보기
schedule-permission-send = 메시지 보내기
schedule-permission-send-in-threads = 스레드에서 메시지 보내기
schedule-permission-embed = 링크 첨부
schedule-role-unmentionable = 봇이 **{ $role }** 역할을 멘션할 수 없어요. 역할 설정에서 **누구나 이 역할을 멘션할 수 있도록 허용** 항목을 켜거나, 그 채널에서 봇에 **@everyone, @here, 모든 역할 멘션하기** 권한을 주세요.
schedule-role-everyone = 봇은 `@everyone` 멘션을 하지 않아요. 멤버가 자유롭게 받거나 뺄 수 있는 역할을 골라 주세요.
schedule-bot-absent = 이곳에는 명령어만 설치되어 있어요. 게시하려면 봇이 서버의 멤버여야 하니 이 링크로 추가해 주세요: { $link }
schedule-channel-gone = { $channel } 채널이 더 이상 존재하지 않아요.
schedule-forbidden = Discord가 허용하지 않아 봇이 { $channel } 채널에 게시하지 못했어요. 그곳에서 **채널 보기**, **메시지 보내기**, **링크 첨부** 권한이 필요하고, 스레드라면 열려 있어야 해요.
unschedule-done = { $channel } 채널의 일일 게시를 중단했어요. 이전 게시물은 그대로 남아요.
unschedule-nothing = 이 서버에는 일일 게시가 설정되어 있지 않아요. `/hanoi-admin schedule` 명령어로 시작할 수 있어요.

## Above any answer of /hanoi-admin, once posting has failed for good

post-stopped-channel-gone = ⚠️ { $channel } 채널이 삭제되어 일일 게시가 중단됐어요.
post-stopped-forbidden = ⚠️ 봇이 { $channel } 채널에 게시할 권한을 잃어 일일 게시가 중단됐어요.
post-stopped-remedy = `/hanoi-admin schedule` 명령어로 다시 시작하거나, `/hanoi-admin unschedule` 명령어로 이 알림을 끌 수 있어요.
post-refused = ⚠️ 지난번 { $channel } 채널의 일일 게시가 거부됐어요. 매일 다시 시도하고, { $days }번 거부되면 중단해요.

## Descriptions of commands and options: check

command-check = 내 프로그램이 출력한 이동을 검사해요
option-check-disks = 프로그램이 푼 원판 수
option-check-goal = 과제에서 요구하는 목표 기둥의 알파벳 (기본값: 출발 기둥이 아닌 아무 기둥)
option-check-file = 출력을 담은 텍스트 파일. 직접 붙여 넣으려면 생략하세요

## Asking for what a student's program printed

check-modal-title = 검사: { $size }
check-modal-label = 프로그램의 출력
check-modal-description = 최대 { $length }자예요. 더 길면 file 옵션을 쓰세요.
check-modal-placeholder = 1번 원판을 A에서 C로 이동
check-too-long = 이 퍼즐({ $size })의 풀이는 { $moves }회 이동인데, 목록은 { $limit }회까지만 검사할 수 있어요.
check-choose-smaller = 원판을 줄이거나 기둥을 늘려 주세요.
check-choose-fewer-disks = 원판을 줄여 주세요.
check-bad-goal = 기둥이 { $pegs }개일 때 `goal` 값은 B부터 { $last }까지의 알파벳이나 `any`여야 해요. 탑은 A에서 출발해요.
check-leave-out-goal = 다른 기둥에서 출발한다면 `goal` 옵션을 빼 주세요.
check-file-too-large = 파일이 { $mebibytes } MiB 제한을 넘었어요. `A C`처럼 줄을 짧게 출력하거나 원판을 줄여 주세요.
check-file-failed = Discord에서 파일을 내려받지 못했어요. 다시 첨부해서 시도해 주세요.
check-file-stalled = Discord에서 파일을 내려받다가 멈췄어요. 다시 첨부해서 시도해 주세요.
check-cut-off = 붙여 넣은 내용이 { $length }자 제한을 꽉 채워서 잘린 것 같아요. 출력을 저장해서 `file` 옵션으로 보내 주세요.

## The verdict on a program's moves

check-verdict-optimal = 최적
check-verdict-best-known = 알려진 최선
check-verdict-solved = 성공
check-verdict-wrong-peg = 잘못된 기둥
check-verdict-unfinished = 미완성
check-verdict-illegal = 규칙 위반
check-verdict-crashed = 실행 오류
check-verdict-unreadable = 읽을 수 없는 목록
check-title = { $verdict }: { $size }
check-share-button = 공유
check-already-shared = 이 판정은 이미 공유했어요.
check-shared = **{ $name }** 님의 프로그램은 { $moves }회 이동했어요.
check-fewest = 최소는 { $moves }회예요.
check-best-known = 알려진 최선은 { $moves }회예요.
check-nothing-shorter = 더 짧은 풀이는 없어요.
check-nothing-shorter-known = 더 짧은 풀이는 알려져 있지 않아요.
check-solved = **{ $moves }회 이동**으로 { $peg } 기둥에 탑을 완성했어요.
check-named-peg = { $peg }(“{ $name }”)
check-quoted-name = “{ $name }”
check-other-start = 탑이 첫 기둥이 아닌 { $start } 기둥에서 출발하므로 그에 맞춰 검사했어요.
check-goal-reached = **{ $moves }회 이동**으로 목표에 도달했어요.
check-stated-puzzle = 목록에 적힌 대로 { $start }에서 { $goal }까지 검사했어요.
check-insist-on-last-peg = 과제의 목표가 마지막인 { $last } 기둥이라면 `goal:{ $letter }` 옵션을 추가해 주세요.
check-first-difference = { $goal } 기둥까지의 최단 경로와 처음 달라지는 곳은 **{ $line }행**이에요:
check-first-wasted = 처음 낭비한 이동은 **{ $line }행**에 있어요:
check-expected = 올바른 이동: { $disk }번 원판을 { $from }에서 { $to } 기둥으로.
check-better-move = 더 나은 이동: { $disk }번 원판을 { $from }에서 { $to } 기둥으로.
check-next-move = 다음 이동: { $disk }번 원판을 { $from }에서 { $to } 기둥으로.
check-stops-early = **규칙에 맞게 { $moves }회** 이동한 뒤 목록이 끝나요.
check-moves-to-go = { $moves }회 남았어요.
check-breaks-rule = **{ $line }행**의 이동이 규칙에 어긋나요:
check-other-disk-on-top = { $peg } 기둥의 맨 위는 { $stated }번이 아니라 { $top }번 원판이에요.
check-board-at-line = { $line }행 직전: { $position }
check-complete-by-then = 그때는 이미 탑이 완성되어 있었어요.
check-optimal-under = 이 목록은 다른 규칙에서는 최적이에요. 그게 과제의 규칙이라면 `rules:{ $rules }` 옵션을 추가해 주세요.
check-shorter-from = 기본 규칙에서는 **{ $line }행**부터 더 짧은 길이 있어요.
check-wrong-peg = **{ $moves }회 이동** 후 탑이 { $goal } 기둥이 아닌 **{ $peg }** 기둥에 있어요.
check-on-spare-peg = **{ $moves }회 이동** 후 탑이 **{ $peg }** 기둥에 있는데, 이름으로 보아 목표 기둥이 아니에요.
check-meant-that-peg = 그 기둥이 맞다면 `goal:{ $letter }` 옵션을 추가해 주세요.
check-any-peg-will-do = 이름이 상관없다면 `goal:any` 옵션을 추가해 주세요.
check-last-line = 마지막으로 읽은 이동은 **{ $line }행**에 있어요:
check-renumbered = (원판 번호는 여기서는 1부터, 보내 주신 목록에서는 0부터 시작해요.)
check-crashed = 프로그램이 오류로 멈췄어요(출력 **{ $line }행**):
check-moves-before-crash = { $moves ->
    [0] 그 전에는 이동이 없었어요.
   *[other] 그 전까지 **규칙에 맞게 { $moves }회** 이동했어요.
  }
check-stack-overflow = 재귀가 끝나지 않았어요. 종료 조건이 있는지, 거기서 반환하는지, 호출할 때마다 원판이 하나씩 줄어드는지 확인해 보세요.
check-segfault = 스택 오버플로인 경우가 많으니 종료 조건부터 확인해 보세요. 그게 아니라면 범위를 벗어난 인덱스나 잘못된 포인터를 찾아보세요.
check-run = 출력에 실행 결과가 { $count }개 있어요. { $line }행부터 시작하는 { $number }번째 결과가 `disks` 값과 맞아서 그것을 검사했어요.
check-reading = 읽은 내용: 이동 { $moves }회, 기둥 { $pegs }{ $numbering ->
    [from-zero] , 원판 번호는 0부터
   *[from-one] {""}
  }, 건너뛴 줄 { $skipped }개.
check-names-as-letters = { $names } = { $letters }

## The likely bug in the student's program

check-likely-bug = **의심되는 버그:**
check-several-bugs = **다음 버그 중 하나만 있어도** 이렇게 출력돼요:
check-bug-first-call-pegs = 첫 번째 호출의 기둥 순서가 틀렸어요. 출발 기둥에서 보조 기둥으로 옮겨야 해요.
check-bug-second-call-pegs = 두 번째 호출의 기둥 순서가 틀렸어요. 보조 기둥에서 도착 기둥으로 옮겨야 해요.
check-bug-first-call-missing = 작은 원판들을 치우는 첫 번째 호출이 빠졌어요.
check-bug-second-call-missing = 작은 원판들을 다시 쌓는 두 번째 호출이 빠졌어요.
check-bug-first-call-size = 첫 번째 호출이 `n - 1` 대신 `n`을 넘겨요.
check-bug-second-call-size = 두 번째 호출이 `n - 1` 대신 `n`을 넘겨요.
check-bug-base-case-missing = 종료 조건이 없거나, 거기에 도달하지 못해요.
check-bug-base-case-goes-on = 종료 조건에서 이동을 출력한 뒤 반환하지 않아요.
check-bug-base-case-early = 종료 조건이 원판 하나만큼 일러서 가장 작은 원판이 움직이지 않아요.
check-bug-base-case-late = 종료 조건이 원판 하나만큼 늦어서 0번 원판이 움직여요.
check-bug-printed-early = 이동을 첫 번째 호출 전에 출력해요. 두 호출 사이에서 출력해야 해요.
check-bug-printed-late = 이동을 두 번째 호출 뒤에 출력해요. 두 호출 사이에서 출력해야 해요.
check-bug-printed-pegs = 출력하는 기둥이 틀렸어요. 출발 기둥, 도착 기둥 순으로 출력해 주세요.
check-bug-outer-call-pegs = 재귀를 시작하는 호출에서 도착 기둥과 보조 기둥이 뒤바뀌었어요.
check-hint-other-size = 원판이 { $disks }개라면 완벽한 목록이에요. 프로그램이 그 개수로 풀었다면 `disks:{ $typed }` 옵션을 지정해 주세요.
check-hint-other-pegs = 다른 퍼즐({ $size })이라면 완벽한 목록이에요. 그게 과제라면 `disks:{ $disks }` `pegs:{ $pegs }` 옵션을 지정해 주세요.
check-hint-larger-disk = 목록에 { $written }번 원판이 나오는데, 탑에는 원판이 { $disks }개뿐이에요.
check-hint-raise-disks = 더 높은 탑의 목록이라면 `disks` 값을 늘려 주세요.
check-hint-disks-from-zero = 목록에 { $written }번 원판이 나오고 번호가 0부터 시작하니, 원판이 { $disks }개인 셈이에요.
check-hint-numbered-backwards = 여기서는 1번 원판이 가장 작아요. 목록은 큰 원판부터 번호를 매긴 것일 수 있어요.
check-hint-wrong-numbers = 기둥만 보면 퍼즐이 풀리니 원판 번호만 틀렸어요. 어떤 숫자를 출력하는지 확인해 보세요.
check-hint-target-first = 이동을 오른쪽에서 왼쪽으로 읽으면 퍼즐이 풀려요. 출발 기둥을 먼저, 도착 기둥을 나중에 출력해 주세요.
check-hint-other-start = 탑이 A에서 출발한다고 보고 검사했어요. { $peg } 기둥에서 출발하면 { $moves }회 이동이 규칙에 맞으니, 재귀를 시작하는 호출의 기둥 순서를 확인해 보세요.

## Why a program's output cannot be read

check-at-line = **{ $line }행**:
check-print-moves = `A -> C`처럼 이동마다 출발 기둥과 도착 기둥을 출력해 주세요.
check-cause-empty = 내용이 비어 있어요.
check-cause-not-text = 일반 텍스트가 아니에요. 프로그램의 출력을 UTF-8로 저장해서 보내 주세요.
check-cause-no-moves = 출발 기둥과 도착 기둥이 적힌 줄이 없어요.
check-cause-source-code = 이건 소스 코드예요. 프로그램을 실행하고 그 출력을 보내 주세요.
check-cause-drawing = 기둥을 그린 그림일 뿐, 이동이 적혀 있지 않아요.
check-cause-states = 기둥의 상태일 뿐, 이동이 적혀 있지 않아요.
check-cause-stray-line = 많은 줄 가운데 이 줄만 이동처럼 보여요.
check-cause-board-jump = 출력에 기둥의 상태가 나와 있는데, 이 배치는 직전 배치에서 한 번의 이동으로 만들 수 없어요. 이동할 때마다 모든 기둥을 항상 같은 순서로 출력해 주세요.
check-cause-contents-as-names = 기둥 이름이 올 자리에 두 기둥의 내용물이 나와 있어요. A, B, C처럼 기둥 이름을 출력해 주세요.
check-cause-objects-as-names = 기둥을 이름으로 구분할 수 없어요. 기둥의 객체나 타입을 출력하고 있다면 A, B, C 같은 이름을 출력해 주세요.
check-cause-unknown-names = 이동처럼 보이지만 알 수 없는 기둥 이름이에요. 기둥 이름을 A, B, C나 1, 2, 3으로 해 주세요.
check-cause-targets-only = 원판이 갈 곳만 있고 출발 기둥이 적혀 있지 않아요.
check-cause-supports = 기둥이 올 자리에 밑에 놓인 원판이 적혀 있어요.
check-cause-goal-is-start = 목록에 0번 기둥이 없어서 `goal:1`은 탑의 출발 기둥이에요. `goal` 값을 알파벳으로 쓰거나 빼 주세요.
check-cause-other-puzzle = 이 목록에는 과제와 다른 시작과 목표가 적혀 있어요. 적힌 대로 검사하려면 `goal` 옵션을 빼 주세요.
check-cause-other-size = 이 목록에 적힌 시작 배치는 크기가 달라요. `disks:{ $disks }` `pegs:{ $pegs }` 옵션을 지정해 주세요.
check-cause-too-long = 풀이가 너무 길어서 검사할 수 없어요. 원판을 줄여 주세요.
check-cause-large-pegs = 기둥이 9보다 큰 숫자로 적힌 것 같아 어느 기둥인지 알 수 없어요. 기둥 이름을 A, B, C나 1, 2, 3으로 하고, 두 번 출력되거나 공백이 빠진 값이 없는지 살펴보세요.
check-cause-broken-move = 이 줄은 이동과 형식이 같지만, 출발 기둥과 도착 기둥이 하나씩 적혀 있지 않아요.
check-cause-broken-disk = 이 줄은 이동과 형식이 같지만, 원판 번호가 올 자리에 다른 것이 있어요.
check-cause-cut-short = 내용이 이동 중간에서 끊겼어요.
check-cause-heading-or-move = 이 줄에는 기둥이 둘 나오지만 다른 이동과 형식이 달라서, 제목인지 이동인지 알 수 없어요. 지우거나 다른 줄과 같은 형식으로 출력해 주세요.
check-cause-ambiguous-columns = 숫자가 ‘원판, 출발, 도착’ 순인지 ‘출발, 도착, 원판’ 순인지 알 수 없어요. `1 -> 3`처럼 기둥 사이에 화살표를 출력해 주세요.
check-cause-unknown-peg = 기둥 자리에 있는 “{ $name }” 부분이 다른 기둥 이름과 맞지 않아요.
check-cause-ambiguous-pegs = 기둥 이름({ $names })의 순서를 여러 가지로 볼 수 있고, 그에 따라 판정이 달라져요. 기둥 이름을 A, B, C나 1, 2, 3으로 해 주세요.
check-cause-other-runs = 출력에 실행 결과가 여러 개 있지만 `disks` 값과 맞는 것이 없어요. 각 결과의 원판 수: { $sizes }.
