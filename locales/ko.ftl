### hanoi-bot in Korean. Model-written, and not reviewed by native speakers.
### Terms: disk 원판, peg 기둥, move 이동 (counted in 회), tower 탑, position 배치, scramble 무작위 배치, daily puzzle 일일 퍼즐, race 레이스, streak 연속 기록, slip 실수. Address: 해요체.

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

## Shared phrases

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

## The board in words

board-moved = { $disk }번 원판을 { $to } 기둥으로 옮겼어요.
board-peg-holds = { $peg } 기둥에 { $disks }번 원판이 있어요.
board-peg-empty = { $peg } 기둥은 비어 있어요.
board-lifted = { $peg } 기둥에서 { $disk }번 원판을 들었어요.
board-arrow = 화살표가 { $from }에서 { $to } 쪽을 가리켜요.
board-goal = 목표는 { $peg } 기둥이에요.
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

## Shared commands and options

option-rules = 허용할 이동: classic(기본값), cyclic(순환), adjacent(인접)
command-hanoi = 하노이의 탑: 계산하고, 플레이하고, 배워 보세요
option-any-pegs = 기둥 수, 3–8개 (기본값 3)
option-board-pegs = 기둥 수, 3개 또는 4개 (기본값 3)
option-game-disks = 원판 수, 3–10개 (기본값 3)
option-lesson-disks = 원판 수, 1–10개 (기본값 3)
option-pace = 초당 이동 횟수 (기본값 1)
option-privacy = 답변을 나에게만 표시

## Check: command and form

command-check = 내 프로그램이 출력한 이동을 검사해요
option-check-disks = 프로그램이 푼 원판 수
option-check-goal = 과제에서 요구하는 목표 기둥의 알파벳 (기본값: 출발 기둥이 아닌 아무 기둥)
option-check-file = 출력을 담은 텍스트 파일. 직접 붙여 넣으려면 생략하세요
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

## Check: the verdict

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
check-shared = **{ $name }** 님의 프로그램은 { $moves }회 이동했어요.
check-fewest = 최소는 { $moves }회예요.
check-best-known = 알려진 최선은 { $moves }회예요.
check-nothing-shorter = 더 짧은 풀이는 없어요.
check-nothing-shorter-known = 더 짧은 풀이는 알려져 있지 않아요.
check-solved = **{ $moves }회 이동**으로 { $peg } 기둥에 탑을 완성했어요.
check-named-peg = { $peg }(“{ $name }”)
check-quoted-name = “{ $name }”
check-other-start = 탑이 첫 기둥이 아닌 { $start } 기둥에서 출발하므로 그에 맞춰 검사했어요.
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

## Check: the likely bug

check-hint-other-size = 원판이 { $disks }개라면 완벽한 목록이에요. 프로그램이 그 개수로 풀었다면 `disks:{ $typed }` 옵션을 지정해 주세요.
check-hint-other-pegs = 다른 퍼즐({ $size })이라면 완벽한 목록이에요. 그게 과제라면 `disks:{ $disks }` `pegs:{ $pegs }` 옵션을 지정해 주세요.
check-hint-larger-disk = 목록에 { $written }번 원판이 나오는데, 탑에는 원판이 { $disks }개뿐이에요.
check-hint-raise-disks = 더 높은 탑의 목록이라면 `disks` 값을 늘려 주세요.
check-hint-disks-from-zero = 목록에 { $written }번 원판이 나오고 번호가 0부터 시작하니, 원판이 { $disks }개인 셈이에요.
check-hint-numbered-backwards = 여기서는 1번 원판이 가장 작아요. 목록은 큰 원판부터 번호를 매긴 것일 수 있어요.
check-hint-wrong-numbers = 기둥만 보면 퍼즐이 풀리니 원판 번호만 틀렸어요. 어떤 숫자를 출력하는지 확인해 보세요.
check-hint-target-first = 이동을 오른쪽에서 왼쪽으로 읽으면 퍼즐이 풀려요. 출발 기둥을 먼저, 도착 기둥을 나중에 출력해 주세요.
check-hint-other-start = 탑이 A에서 출발한다고 보고 검사했어요. { $peg } 기둥에서 출발하면 { $moves }회 이동이 규칙에 맞으니, 첫 호출의 기둥 순서를 확인해 보세요.

## Check: output that cannot be read

check-at-line = **{ $line }행**:
check-print-moves = `A -> C`처럼 이동마다 출발 기둥과 도착 기둥을 출력해 주세요.
check-cause-empty = 내용이 비어 있어요.
check-cause-not-text = 일반 텍스트가 아니에요. 프로그램의 출력을 UTF-8로 저장해서 보내 주세요.
check-cause-no-moves = 출발 기둥과 도착 기둥이 적힌 줄이 없어요.
check-cause-source-code = 이건 소스 코드예요. 프로그램을 실행하고 그 출력을 보내 주세요.
check-cause-drawing = 기둥을 그린 그림일 뿐, 이동이 적혀 있지 않아요.
check-cause-states = 기둥의 상태는 나와 있지만, 이 형식으로는 이동을 알아낼 수 없어요.
check-cause-stray-line = 많은 줄 가운데 이 줄만 이동처럼 보여요.
check-cause-board-jump = 출력에 기둥의 상태가 나와 있는데, 이 배치는 직전 배치에서 한 번의 이동으로 만들 수 없어요. 이동할 때마다 모든 기둥을 항상 같은 순서로 출력해 주세요.
check-cause-contents-as-names = 기둥 이름이 올 자리에 두 기둥의 내용물이 나와 있어요. A, B, C처럼 기둥 이름을 출력해 주세요.
check-cause-large-pegs = 기둥이 9보다 큰 숫자로 적힌 것 같아 어느 기둥인지 알 수 없어요. 기둥 이름을 A, B, C나 1, 2, 3으로 하고, 두 번 출력되거나 공백이 빠진 값이 없는지 살펴보세요.
check-cause-broken-move = 이 줄은 이동과 형식이 같지만, 출발 기둥과 도착 기둥이 하나씩 적혀 있지 않아요.
check-cause-broken-disk = 이 줄은 이동과 형식이 같지만, 원판 번호가 올 자리에 다른 것이 있어요.
check-cause-cut-short = 내용이 이동 중간에서 끊겼어요.
check-cause-heading-or-move = 이 줄에는 기둥이 둘 나오지만 다른 이동과 형식이 달라서, 제목인지 이동인지 알 수 없어요. 지우거나 다른 줄과 같은 형식으로 출력해 주세요.
check-cause-ambiguous-columns = 숫자가 ‘원판, 출발, 도착’ 순인지 ‘출발, 도착, 원판’ 순인지 알 수 없어요. `1 -> 3`처럼 기둥 사이에 화살표를 출력해 주세요.
check-cause-unknown-peg = 기둥 자리에 있는 “{ $name }” 부분이 다른 기둥 이름과 맞지 않아요.
check-cause-ambiguous-pegs = 기둥 이름({ $names })의 순서를 여러 가지로 볼 수 있고, 그에 따라 판정이 달라져요. 기둥 이름을 A, B, C나 1, 2, 3으로 해 주세요.
check-cause-other-runs = 출력에 실행 결과가 여러 개 있지만 `disks` 값과 맞는 것이 없어요. 각 결과의 원판 수: { $sizes }.

## Community: commands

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
command-stats = 최고 기록, 별, 성공 횟수, 일일 퍼즐 연속 기록을 봐요
option-stats-player = 통계를 볼 플레이어 (기본값: 나)

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · 전체 기간
leaderboard-title-week = 🏆 { $size } · 이번 주
leaderboard-title-daily = 🏆 일일 퍼즐 { $date }
leaderboard-title-month = 🏆 일일 퍼즐 점수 · { $month }
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-month-score = { $points }점 · 퍼즐 { $dailies }개 · { $time }
leaderboard-your-rank = 내 순위: **{ $rank }위** · { $score }
leaderboard-their-rank = { $name } 님의 순위: **{ $rank }위** · { $score }
leaderboard-you-are-absent = 이 순위표에는 아직 내 기록이 없어요.
leaderboard-you-are-removed = 관리자가 이곳에서 내 결과를 숨겼어요.
leaderboard-your-attempt-is-used = 이 퍼즐의 도전 기회를 이미 써서 이 순위표에 오를 수 없어요.
leaderboard-empty = 이 순위표에는 아직 아무도 없어요.
leaderboard-empty-over = 이 순위표에는 아무도 없어요.
leaderboard-pages = { $page }/{ $pages } 페이지 · { $players }명
leaderboard-about-towers = 온전한 탑에서 시작해 힌트와 무르기 없이 혼자 푼 게임만 집계해요.
leaderboard-about-week = 한 주는 월요일 00:00 UTC에 시작해요.
leaderboard-about-daily = 도전은 한 번씩이에요. 순위는 이동이 적은 순, 같으면 빠른 순이에요.
leaderboard-about-month = 일일 퍼즐을 최소 횟수로 풀면 10점이고, 1회 초과할 때마다 1점씩 줄어요(최저 1점). 동점이면 총 시간이 짧은 쪽이 앞서요. 월 구분은 UTC 기준이에요.
leaderboard-in-dm = 순위표는 서버와 그룹 채팅에만 있어요. 개인 최고 기록은 `/hanoi stats`에서 볼 수 있어요.
leaderboard-variant-too-large = `rules:{ $rules }` 규칙의 게임과 순위표는 원판 { $most }개까지예요.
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
leaderboard-menu-month = 일일 퍼즐로 얻은 점수
leaderboard-menu-variant = 선택하면 이 규칙의 다른 크기도 볼 수 있어요

## Stats

stats-title = 통계
stats-longest-streak = 최장 연속 기록: { $days }일
stats-other-wins = 무작위 배치 등 그 밖의 게임 성공: { $wins }번
stats-no-wins = 아직 성공한 게임이 없어요.
stats-best = 최고: { $moves }회 { $stars } { $time } · { $wins }번 성공
stats-best-unranked = 최고: { $moves }회 { $stars } { $time } (순위 제외) · { $wins }번 성공
stats-about-own = 모든 서버와 DM에서 혼자 한 게임의 기록이에요.
stats-about-other = 이곳에서 혼자 한 게임만 집계해요.
stats-other-in-dm = 다른 플레이어의 통계는 서버나 그룹 채팅에서만 볼 수 있어요. 내 통계를 보려면 `player` 옵션을 빼 주세요.

## /hanoi forget

forget-question = **내 데이터를 모두 삭제할까요?** 게임, 결과, 순위, 점수, 연속 기록, 설정, 이름이 모든 서버와 DM에서 사라져요. 협동 게임은 내 이름만 지워진 채 다른 참가자에게 남아요. 삭제하면 되돌릴 수 없어요.
forget-done = **데이터를 삭제했어요.** 이미 게시된 메시지는 Discord에 남아요.
forget-cancelled = 취소했어요. 데이터는 그대로예요.
forget-confirm-button = 내 데이터 삭제
cancel-button = 취소

## /hanoi-admin

admin-moderators-only = 서버에서 **서버 관리하기** 권한이 있는 멤버만 쓸 수 있어요.
admin-removed = 이제 이 서버에서 **{ $name }** 님의 지난 결과와 앞으로의 결과를 숨겨요. `/hanoi-admin restore` 명령어로 다시 표시할 수 있어요.
admin-removed-already = **{ $name }** 님의 지난 결과와 앞으로의 결과는 이 서버에서 이미 숨겨져 있어요. `/hanoi-admin restore` 명령어로 다시 표시할 수 있어요.
admin-restored = **{ $name }** 님의 결과를 다시 표시해요.
admin-restored-already = **{ $name }** 님의 결과는 숨겨져 있지 않아서 바뀐 것이 없어요.
admin-reset-question = **이 서버의 순위표를 초기화할까요?** 일일 퍼즐과 월간 순위표도 초기화돼요. 개인 최고 기록과 연속 기록은 유지되고, `/hanoi-admin undo` 명령어로 되돌릴 수 있어요.
admin-reset-button = 순위표 초기화
admin-reset-done = 순위표를 초기화했어요. `/hanoi-admin undo` 명령어로 되돌릴 수 있어요.
admin-reset-stale = 그사이 순위표가 초기화되거나 복원되어서, 이번에는 아무것도 바꾸지 않았어요.
admin-reset-cancelled = 취소했어요. 순위표는 그대로예요.
admin-undone = 마지막 초기화를 되돌렸어요. 그 뒤의 성공 기록은 유지돼요.
admin-nothing-to-undo = 되돌릴 초기화가 없어요.
admin-export-whole = 파일에 이 서버의 결과 { $results }건이 최신순으로 들어 있어요.
admin-export-cut = 이곳의 파일 크기 제한 때문에 이 서버의 최신 결과 { $results }건만 담았어요.
admin-export-scope = 숨긴 플레이어, 협동 게임, 성공하지 못한 게임은 빠져 있어요. 초기화 이전의 결과는 포함돼요.

## Slow lines and full queues

error-busy = 봇이 처리 중인 애니메이션과 목록이 너무 많아요. 잠시 후 다시 시도해 주세요.
delivery-over-share = 앞서 요청한 같은 종류의 작업을 아직 처리하고 있어요. 결과가 도착한 뒤에 다시 요청해 주세요.
delivery-no-turn = 봇이 너무 바빠서 제시간에 차례가 오지 않았어요. 나중에 다시 시도해 주세요.
delivery-stopping = 봇이 종료 또는 재시작 중이라 작업을 마치지 못했어요. 1분 뒤에 다시 시도해 주세요.
delivery-not-sent = 봇과 Discord의 연결이 너무 느리거나 끊겨서 답변을 보내지 못했어요. 다시 시도해 주세요.
delivery-typed-title = 입력한 내용이에요. 복사해서 다시 보내 주세요

## Games: commands

command-daily = 오늘의 퍼즐에 한 번 도전해요. 타이머가 바로 시작돼요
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
status-confirm-attempt = 한 번뿐인 기회가 사라져요.

## For a screen reader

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

## A game that is over

finish-solved = **성공!** { $stars }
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
finish-points = 🎯 월간 점수 { $points }점 획득
finish-streak = 🔥 연속 기록: { $days }일
finish-unranked-practice = 연습 게임은 순위에 반영되지 않아요.
finish-unranked-co-op = 협동 게임은 순위에 반영되지 않아요.
finish-unranked-scramble = 무작위 배치는 매번 달라서 순위에 반영되지 않아요.
finish-unranked-late = 날짜가 지난 뒤에 시작해서 순위와 점수에 반영되지 않아요.
finish-unranked-dm = 이 DM의 게임은 순위에 반영되지 않아요. 순위에 오르려면 서버나 그룹에서 플레이하세요.
finish-unranked-daily-dm = 이 DM에는 순위가 없어요. 서버나 그룹에서 `/hanoi daily` 명령어를 쓰면 그곳에 결과가 등록돼요.
finish-unranked-moderated = 관리자가 나를 순위표에서 제외했거나 순위표를 초기화해서 이곳 순위에 반영되지 않아요.
finish-yesterday = 어제의 퍼즐도 아직 연속 기록으로 인정돼요.
finish-next-daily = 다음 퍼즐: { $when }
finish-again-button = 다시 플레이
finish-more-button = 원판 하나 더
finish-review-button = 복기
finish-share-button = 공유
finish-leaderboard-button = 순위표
daily-today-button = 오늘의 퍼즐 시작
daily-yesterday-button = 어제의 퍼즐
daily-resume-button = 일일 퍼즐 계속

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
review-flawless = **{ $moves }회 중 { $moves }회** 모두 목표에 다가갔어요. 실수가 하나도 없네요!
review-slip = **실수 { $index }/{ $slips }: { $number }번째 이동, { $move }**
review-better = 더 나은 이동: **{ $move }**
review-move-in-words = { $disk }번 원판을 { $from }에서 { $to } 기둥으로
review-before-slip = 실수하기 전의 배치예요.
review-previous-button = 이전
review-next-button = 다음
review-replay-button = 다시 보기
review-map-button = 지도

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
notice-gone = 7일 동안 이동이 없었거나 데이터가 삭제되어 이 게임은 남아 있지 않아요. 새 게임을 시작해 보세요.
notice-too-many-games = 새 게임은 1분에 { $most }개까지예요. { $when } 새로 시작할 수 있고, 하던 게임은 `/hanoi resume` 명령어로 계속할 수 있어요.
notice-private-co-op = 비공개 게임은 다른 사람이 볼 수 없어요. `private` 또는 `players:anyone` 옵션을 빼 주세요.
notice-forced-private-co-op = 여기서는 Discord가 봇의 답변을 나에게만 표시해서 아무도 참여할 수 없어요. 협동 게임을 하려면 관리자가 이 서버에 봇을 추가하거나 **외부 앱 사용** 권한을 허용해야 해요.
notice-co-op-in-dm = 이 DM에는 함께할 사람이 없어요. 서버나 그룹 DM에서 협동 게임을 시작하거나 `players:anyone` 옵션을 빼 주세요.
notice-forced-private-share = 여기서는 Discord가 봇의 답변을 나에게만 표시해서 카드를 게시할 수 없어요.
notice-already-shared = 이 게임은 이미 이곳에 공유했어요.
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

## Lessons: commands

command-count = 최소 이동 횟수, 걸리는 시간, 최적 분할을 계산해요
option-count-disks = 원판 수, 1–1,000개
command-explain = 호출 스택을 보며 재귀를 한 단계씩 따라가요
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
count-best-known = 알려진 최선의 값이에요. 기둥이 5개 이상일 때는 증명되지 않았어요.
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }, { $ages }
count-formula-split = 공식: `{ $count }` = 모든 k에 대한 `{ $sum }`의 최솟값
count-no-split = 원판이 하나면 분할할 필요가 없어요.
count-split-one = 최적 분할: **k = { $most }**.
count-split-two = 최적 분할: **k = { $least } 또는 { $most }**.
count-split-range = 최적 분할: **k = { $least }–{ $most }**.
count-first-move = 첫 이동: **{ $move }**
count-odd-even = 1번 원판은 원판 수가 홀수면 목표 기둥으로, 짝수면 보조 기둥으로 먼저 가요.
count-with-pegs = 기둥이 { $pegs }개일 때
count-pace = 시간은 초당 { $pace }회 이동 기준이에요.
count-to-b = C 대신 B로 옮길 때
count-with-classic-rules = 기본 규칙일 때
count-moves-limit = “이동 보기” 버튼은 원판이 { $most }개 이하일 때만 쓸 수 있어요.
count-moves-button = 이동 보기
count-why-button = 왜 그럴까요?

## Why?

why-title = 이 횟수가 나오는 이유: { $size }
why-rules-classic = 원판 n개의 최소 이동 횟수를 T(n)이라고 해요. 가장 큰 원판이 A에서 C로 가려면 나머지가 모두 B에 있어야 하고, 그 뒤에는 다시 그 위로 올라가야 해요. 즉, 작은 탑을 두 번 옮기고 그 사이에 한 번 이동해요:
why-rules-cyclic = 원판 n개를 A에서 C처럼 두 칸 옮기는 최소 이동 횟수를 T(n), A에서 B처럼 한 칸 옮기는 최소 이동 횟수를 B(n)이라고 해요. C로 갈 때는 가장 큰 원판이 두 번 움직이므로 작은 탑은 C로, 이어서 A로, 다시 C로 가요. B로 갈 때는 작은 탑이 C에서 기다리는 동안 한 번만 움직여요:
why-rules-adjacent = 원판 n개를 A에서 C로 옮기는 최소 이동 횟수를 T(n), A에서 B로 옮기는 최소 이동 횟수를 B(n)이라고 해요. C로 갈 때는 가장 큰 원판이 두 번 움직이므로 작은 탑은 C로 갔다가 A로 돌아오고, 다시 C로 가요. B로 갈 때는 작은 탑이 C에서 기다리는 동안 한 번만 움직여요:
why-growth-classic = T(0) = 0에서 시작하면 2^n − 1이 돼요. 원판이 하나 늘 때마다 이동 횟수가 약 두 배가 돼요.
why-growth-cyclic = 원판이 없으면 둘 다 0이에요. 높은 탑에서는 원판이 하나 늘 때마다 이동 횟수가 약 2.73배(1 + √3)가 돼요.
why-growth-adjacent = T(0) = 0에서 시작하면 3^n − 1이 되고, B(n)은 그 절반이에요. 이 풀이는 모든 배치를 거쳐요.
why-split = 기둥 p개로 원판 n개를 옮기는 횟수를 T(p,n)이라고 해요. 기둥 { $pegs }개를 모두 써서 위쪽 원판 k개를 보조 기둥에 치워 둬요. 남은 기둥 { $fewerPegs }개로 나머지를 옮긴 뒤, k개를 다시 그 위에 쌓아요. 모든 k를 시도해 보고 횟수가 가장 적은 것을 골라요.
why-proved = 이것이 프레임–스튜어트 알고리즘이에요. 기둥이 4개일 때 더 짧은 풀이가 없다는 것은 2014년에 티에리 부슈(Thierry Bousch)가 증명했어요.
why-conjectured = 이것이 프레임–스튜어트 알고리즘이에요. 더 짧은 풀이는 알려져 있지 않지만, 기둥이 5개 이상일 때는 증명되지 않았어요.
why-this-size = n = { $disks }일 때
why-splits-heading = 다른 분할의 이동 횟수
why-split-best = **k = { $k }: { $sum } = { $moves }** (최적)
why-split-worse = k = { $k }: { $sum } = { $moves } ({ $extra }회 더)
why-splits-tie = k가 { $least }부터 { $most }까지일 때는 모두 결과가 같아요.
why-table-heading = 작은 탑

## Pages of moves

list-title = 풀이: { $size }
list-title-best-known = 풀이: { $size } (알려진 최선)
list-heading = 총 { $total }회 중 { $first }–{ $last }번째 이동
list-marked = { $mark } 표시가 { $number }번째 이동이에요
list-sentence = { $number }번째 이동: { $disk }번 원판을 { $from }에서 { $to }로.
list-sentence-marked = 요청한 { $number }번째 이동: { $disk }번 원판을 { $from }에서 { $to }로.
list-download-limit = 이동이 { $most }회 이하인 목록만 다운로드할 수 있어요.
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
position-variant-goal-not-tower = `rules:{ $rules }` 규칙에서 목표는 모든 원판이 한 기둥에 쌓인 탑이어야 해요.
position-goal-no-such-peg = 이 배치에는 “{ $name }” 기둥이 없어요. 기둥은 A부터 { $lastLetter }까지, 또는 { $firstNumber }부터 { $lastNumber }까지예요.
position-needs-three-pegs = 네 번째 기둥이 있는데, `rules:{ $rules }` 규칙은 기둥이 3개일 때만 쓸 수 있어요.

## /hanoi explain

explain-title = 재귀: { $size }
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
explain-binary = { $number }의 이진수 표기 `{ $binary }`에서 마지막 1이 오른쪽부터 { $disk }번째 자리에 있으니 { $disk }번 원판이 움직여요.
explain-returned =
    모든 호출이 끝났어요.
    탑이 목표 기둥에 있어요.
explain-skip-button = 작은 탑 건너뛰기
explain-map-button = 지도
explain-board-button = 게임판
explain-too-tall = `rules:{ $rules }` 규칙에서 `explain` 명령어는 원판 { $most }개까지 쓸 수 있어요. 더 높은 탑의 풀이는 `/hanoi moves`에서 볼 수 있어요.
explain-heading-words = 총 { $total }회 중 { $number }번째 이동이었어요.
explain-call-words = { $count ->
    [1] { $largest }번 원판을 { $from }에서 { $spares } 기둥을 거쳐 { $to } 기둥으로 옮기기.
   *[other] { $smallest }번부터 { $largest }번까지의 원판을 { $from }에서 { $spares } 기둥을 거쳐 { $to } 기둥으로 옮기기.
  }

## /hanoi watch, and the replay of a game

watch-title = 풀이 애니메이션: { $size }
watch-pace = 초당 { $pace }회씩, 총 { $moves }회 이동해요.
watch-nearest-pace = 초당 { $pace }회씩, 총 { $moves }회 이동해요. GIF로 낼 수 있는 가장 가까운 속도예요.
watch-play-button = 직접 플레이
watch-too-long = 이 퍼즐({ $size })의 풀이는 { $moves }회 이동인데, 애니메이션에는 { $mostMoves }회까지만 담을 수 있어요. 원판을 { $mostDisks }개 이하로 줄이거나 `pegs:4` 옵션을 써 보세요.
watch-variant-too-long = 이 퍼즐({ $size })의 풀이는 { $moves }회 이동인데, 애니메이션에는 { $mostMoves }회까지만 담을 수 있어요. 원판을 { $mostDisks }개 이하로 줄여 주세요.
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
help-rules = A 기둥의 탑을 마지막 기둥으로 옮기세요. 원판은 한 번에 하나씩, 기둥의 맨 위에 있는 것만 옮길 수 있어요. 큰 원판은 작은 원판 위에 놓을 수 없어요. 1번 원판이 가장 작아요.
help-stars-heading = 별
help-stars = ⭐⭐⭐ 최소 횟수로 풀면 3개, 그 1.5배 이내면 2개, 그보다 많으면 1개예요.
help-recursive-heading = 재귀 전략
help-recursive = 원판 n개를 옮기려면 위쪽 n − 1개를 보조 기둥으로 옮기고, n번 원판을 목표 기둥으로 옮긴 뒤, n − 1개를 다시 그 위에 쌓아요. 작은 탑도 모두 같은 방법으로 옮겨요. 그러면 2^n − 1회가 걸리고, 기둥이 3개일 때 이보다 짧은 풀이는 없어요.
help-alternating-heading = 번갈아 옮기기 전략
help-alternating = 기둥이 3개일 때, 1번 원판을 한 차례 걸러 한 번씩 늘 같은 방향으로 옮겨요. 원판 수가 홀수면 A → C → B → A, 짝수면 A → B → C → A예요. 그 사이 차례에는 1번 원판을 건드리지 않고 할 수 있는 단 하나의 이동을 하면 돼요.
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
help-topic-legend = 전설
help-topic-variants = 변형 규칙
help-topic-commands = 명령어
help-try-heading = 직접 해 보세요
help-try-play = 원판 4개로 플레이
help-try-race = 친구들과 레이스
help-try-count = 전설 속 탑을 옮기는 데 걸리는 시간
help-try-solve = 이 배치에서의 최단 경로
help-try-words = 스크린 리더로 플레이
help-try-explain = 재귀를 한 단계씩 보기
help-try-watch = 1번 원판이 도는 모습 보기
help-try-moves = 가장 큰 원판이 움직이는 순간
help-try-cyclic = 한 방향으로만 돌며 플레이
help-try-adjacent = 한 단계씩 따라가다 지도 버튼 누르기
help-try-four-pegs = 전설 속 탑을 한나절 만에
help-try-month = 이번 달 일일 퍼즐 점수
help-try-yesterday = 어제의 퍼즐로 연속 기록 잇기
help-command = `{ $command }` – { $description }

## The map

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
map-arrived = 지나온 경로는 { $moves }회 만에 목표에 도달해요.
map-slip = 첫 실수는 { $move }번째 이동이에요.
map-stopped = 지나온 경로는 { $moves }회 이동 후 { $left }회를 남기고 멈춰요.
map-here = { $moves ->
    [0] 지금은 시작 배치이고, { $left }회 남았어요.
   *[other] 지금까지 { $moves }회 이동했고, { $left }회 남았어요.
  }

## The daily post: commands

command-admin-schedule = 매일 채널에 일일 퍼즐을 게시해요
command-admin-unschedule = 일일 게시를 중단해요
option-schedule-channel = 게시할 채널
option-schedule-hour = 게시할 현지 시각, 0–23시 (기본값: 9)
option-schedule-timezone = 시간대. 예: Europe/Berlin (기본값: UTC)
option-schedule-role = 게시할 때마다 멘션할 역할

## The daily post

post-title = 🧩 일일 퍼즐 { $date }
post-champion = 👑 **{ $name }** 님이 { $points }점으로 { $month } 챔피언이 되었어요!
post-yesterday = **어제**
post-leaders = **{ $month } 상위권**
post-no-solvers = 아직 푼 사람이 없어요. 가장 먼저 풀어 보세요!
post-solvers = **오늘 { $solvers }명 성공**
post-names-and-others = { $names } 외 { $others }명
post-attempt = 모두가 같은 퍼즐에 힌트, 무르기, 재시작 없이 **단 한 번** 도전해요. 이동이 적은 사람이, 같으면 빠른 사람이 이겨요. **타이머가 바로 시작돼요.**
post-newer-puzzle = 새 퍼즐이 나왔어요. 버튼을 누르면 새 퍼즐이 시작돼요.
post-leaderboard-button = 순위표
post-was-earlier = 그 게시물은 { $date } 퍼즐에 관한 것이에요. 퍼즐은 00:00 UTC에 바뀌고, 버튼은 항상 오늘의 퍼즐을 열어요.

## /hanoi-admin schedule and unschedule

schedule-done = 일일 게시물을 매일 { $time }({ $zone } 기준)에 { $channel } 채널에 올려요.
schedule-pings = { $role } 역할을 멘션해요.
schedule-today-posted-earlier = 오늘의 게시물은 이미 { $channel } 채널에 있어요. 게시는 하루에 한 번만 해요.
schedule-quiet = { $days }일 동안 참여자가 없으면 이곳에서 누군가 일일 퍼즐을 플레이할 때까지 게시를 쉬어요.
schedule-nothing-stored = 바뀐 것은 없어요.
schedule-unknown-zone = “{ $typed }” 시간대를 찾을 수 없어요.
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
post-stopped-channel-gone = ⚠️ { $channel } 채널이 삭제되어 일일 게시가 중단됐어요.
post-stopped-forbidden = ⚠️ 봇이 { $channel } 채널에 게시할 권한을 잃어 일일 게시가 중단됐어요.
post-stopped-remedy = `/hanoi-admin schedule` 명령어로 다시 시작하거나, `/hanoi-admin unschedule` 명령어로 이 알림을 끌 수 있어요.

## Races

command-race = 채널 멤버들과 같은 퍼즐로 겨뤄요. 이동이 적은 순, 같으면 빠른 순이에요
option-race-disks = 원판 수, 3–10개 (기본값 6, 변형 규칙에서는 3)
option-race-pegs = 기둥 수, 3개 또는 4개 (기본값 4, 변형 규칙에서는 3)
option-race-start = 숨겨진 무작위 배치(기본값) 또는 온전한 탑
option-race-minutes = 레이스를 열어 둘 시간, 1–1,440분 (기본값 10)
race-title = 🏁 레이스: { $size }
race-title-closed = 🏁 레이스 종료: { $size }
race-fewest = **최소: { $fewest }회**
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
race-in-dm = 여기에는 겨룰 상대가 없어요. 서버나 그룹 DM에서 `/hanoi race` 명령어를 쓰거나 혼자 플레이해 보세요.
race-forced-private = 이곳에서는 **외부 앱 사용** 권한이 없어서 Discord가 이 레이스를 나에게만 표시하게 돼요. 관리자에게 권한을 요청하거나, 이 서버에 봇을 추가해 달라고 해 보세요.
race-too-many = 진행 중인 레이스가 한도인 { $most }개예요. { $when } 첫 레이스가 마감되면 새로 시작할 수 있어요.
race-full = 이 레이스는 정원 { $most }명이 다 찼어요. `/hanoi race` 명령어로 새로 시작할 수 있어요.
race-spent = 데이터를 삭제하기 전에 이 레이스의 도전 기회를 이미 썼어요. { $when } 마감되면 연습할 수 있어요.
race-too-late = 마감된 레이스예요. 레이스 카드에서 같은 배치로 연습하거나 재대결을 열 수 있어요.
race-still-open = 아직 진행 중인 레이스예요. 풀이와 연습은 { $when } 마감되면 열려요.
race-rematch-running = 재대결이 이미 진행 중이에요.
race-elsewhere = 다른 서버나 채팅의 레이스라서 그곳에서만 참가할 수 있어요.
race-gone = 이 레이스는 더 이상 남아 있지 않아요. `/hanoi race` 명령어로 새로 시작할 수 있어요.
race-attempt-open = 레이스에 아직 도전 중이라 기둥 { $pegs }개짜리 풀이는 볼 수 없어요. 레이스를 끝내거나 포기하면 다시 볼 수 있어요.
race-button-resume = 레이스 계속
race-rank-so-far = 🏁 현재 { $rank }위예요. 레이스는 { $when } 마감돼요.
race-rank = 🏁 { $rank }위
race-stats-won = 🏁 레이스 우승: { $races }번
