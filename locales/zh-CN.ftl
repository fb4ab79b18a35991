### hanoi-bot in Simplified Chinese. Model-written, and not reviewed by native speakers.
### Terms: disk 圆盘, peg 柱子 (peg A: A柱), move 步, tower 塔, scramble 随机局, daily puzzle 每日谜题, race 比赛, streak 连胜, slip 失误, position 局面, leaderboard 排行榜. Address: 您.
### Also: call 调用, base case 终止条件, recurrence 递推式, spare peg 辅助柱, home 就位, rating 等级分, miss 答错, live board 网页棋盘.

## Numbers and times

list-separator = 、
duration-separator = {""}
duration-picoseconds = { $amount }皮秒
duration-nanoseconds = { $amount }纳秒
duration-microseconds = { $amount }微秒
duration-milliseconds = { $amount }毫秒
duration-seconds = { $amount }秒
duration-minutes = { $amount }分钟
duration-hours = { $amount }小时
duration-days = { $amount }天
duration-years = { $amount }年
duration-many-years = { $amount }年
duration-power-years = { $amount }年
universe-ages = { $amount ->
    [1] 与宇宙的年龄相当
   *[other] 是宇宙年龄的{ $amount }倍
  }
universe-many-ages = 是宇宙年龄的{ $amount }倍
universe-power-ages = 是宇宙年龄的{ $amount }倍
stopwatch-seconds = { $seconds }秒
stopwatch-minutes = { $minutes }分{ $seconds }秒
stopwatch-hours = { $hours }小时{ $minutes }分

## Phrases that many messages show

size = { $disks }盘{ $pegs }柱{ $rules ->
    [cyclic] （循环规则）
    [adjacent] （相邻规则）
   *[classic] {""}
  }
move-count = { $moves }步
disk-move = 圆盘{ $disk } { $from } → { $to }
nameless-player = 某位玩家
play-button = 开始游戏
daily-start-button = 挑战每日谜题

## The rules

rule-no-such-peg = 没有{ $peg }柱。
rule-same-peg = 起点和终点都是{ $peg }，圆盘必须移到另一根柱子上。
rule-empty-peg = { $peg }柱是空的。
rule-larger-on-smaller = 圆盘{ $disk }比圆盘{ $onto }大。
rule-stacking = 大盘不能放在小盘上。
rule-cyclic = 循环规则：圆盘只能按 A → B、B → C 或 C → A 移动。
rule-adjacent = 相邻规则：圆盘只能移到相邻的柱子，不能在A、C之间直接移动。
rules-need-three-pegs = `rules:{ $rules }` 只适用于三根柱子。请去掉 `pegs` 或 `rules`。

## The board in words, for screen readers and as the pictures' alt text

board-moved = 已将圆盘{ $disk }移到{ $to }柱。
board-peg-holds = { $peg }柱上有圆盘{ $disks }。
board-peg-empty = { $peg }柱是空的。
board-lifted = 已从{ $peg }柱拿起圆盘{ $disk }。
board-arrow = 箭头从{ $from }柱指向{ $to }柱。
board-goal = 目标是{ $peg }柱。
board-home = { $count ->
    [1] 圆盘{ $disks }已就位。
   *[other] 圆盘{ $disks }均已就位。
  }
board-all-home = 所有圆盘都已就位。
board-goal-label = { $peg } 目标
sentence-separator = {""}

## When something goes wrong

error-apology = 抱歉，机器人出错了。如果再次发生，请把这个ID告诉机器人的运营者：`{ $id }`。
error-database-down = 机器人暂时无法读取已保存的游戏，请稍后再试。
error-dead-button = 机器人无法识别这个按钮。请重新运行命令，或查看 `/hanoi help`。
error-unknown-command = 机器人无法识别这个命令。请重新加载 Discord，并查看 `/hanoi help`。
error-option-range = `{ $option }` 必须是{ $min }到{ $max }之间的数。
error-option-choices = `{ $option }` 必须是 { $choices } 之一。
error-option-length = `{ $option }` 必须是不超过{ $length }个字符的文本。
error-option-kind = `{ $option }` 未填写或类型不对。
error-cannot-attach = { $what ->
    [export] 导出
    [replay] 回放
    [picture] 显示图片
    [animation] 播放动画
    [map] 显示地图
   *[download] 下载
  }需要发送文件，但机器人在这里没有**添加附件**权限。可以请管理员授予。
answered-privately = 已私下回复。

## Commands and options that belong to no one subject

option-rules = 移动规则：classic（经典，默认）、cyclic（循环）或 adjacent（相邻）
command-hanoi = 汉诺塔：算一算，玩一玩，学一学
option-any-pegs = 柱子数，3到8（默认3）
option-board-pegs = 柱子数，3或4（默认3）
option-game-disks = 圆盘数，3到10（默认3）
option-lesson-disks = 圆盘数，1到10（默认3）
option-pace = 每秒步数（默认1）
option-privacy = 回复仅自己可见

## Slow lines and full queues

error-busy = 机器人要处理的动画和步骤太多了，请稍后再试。
delivery-over-share = 机器人还在处理您之前的同类请求，请收到结果后再试。
delivery-not-in-time = 机器人太忙，没能及时处理。请稍后再试。
delivery-stopping = 机器人正在关闭或重启，没能完成这项请求。请一分钟后再试。
delivery-not-sent = 回复发送失败：机器人与 Discord 的连接太慢或已中断。请重试。
delivery-automod = 本服务器的 AutoMod 拦截了回复。请管理员检查其规则，或在与机器人的私信中使用该命令。
delivery-typed-title = 您输入的文本，可复制后重新发送

## Descriptions of commands and options: lessons

command-count = 最少步数、所需时间和最佳拆分
option-count-disks = 圆盘数，1到1,000
command-explain = 学习递归：先看思路，再逐步演示，最后自己试试
command-help = 规则、策略、传说、变体和命令
command-moves = 逐页查看解法，多长都行
option-moves-disks = 圆盘数，1到200
option-moves-move = 直接翻到这一步，如 1,000、2^63、50% 或 最后
command-solve = 从任意局面出发的最短解法
option-solve-position = 从下到上列出每根柱子上的圆盘，如 A: 3 2; B: -; C: 1
option-solve-goal = 一根柱子或一个局面（默认：最后一根柱子）
command-watch = 观看解法动画

## /hanoi count

count-title = 最少步数：{ $size }
count-best-known = 已知最优。超过四根柱子的情形尚未得到证明。
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }，{ $ages }
count-formula-split = 公式：`{ $count }` 是k取遍所有值时 `{ $sum }` 的最小值
count-no-split = 只有一个圆盘，无需拆分。
count-split-one = 最佳拆分：**k = { $most }**。
count-split-two = 最佳拆分：**k = { $least } 或 { $most }**。
count-split-range = 最佳拆分：**k = { $least } 到 { $most }**。
count-first-move = 第一步：**{ $move }**
count-odd-even = 圆盘数为奇数时，第一步是 A → C；为偶数时是 A → B。
count-with-pegs = 用{ $pegs }根柱子
count-comparison = **{ $heading }：**{ $moves }，{ $duration }。
count-pace = 时间按每秒{ $pace }步计算。
count-to-b = 移到B柱而非C柱
count-with-classic-rules = 按经典规则
count-moves-limit = “查看步骤”最多支持{ $most }个圆盘。
count-moves-button = 查看步骤
count-why-button = 为什么？

## The answer to Why? T(n), B(n), n and k are names in the formulas, and stay

why-title = 步数的由来：{ $size }
why-rules-classic = 把较小的圆盘移到B，最大的移到C，再把较小的叠回去。也就是搬两次小塔，再加一步。设n个圆盘需要T(n)步，则：
why-rules-cyclic = 设n个圆盘从A到C需要T(n)步，从A到B需要B(n)步。最大的圆盘到C要走两步，所以小塔要先到C，再到A，最后又到C。它到B只需一步，其间小塔在C上等候：
why-rules-adjacent = 设n个圆盘从A到C需要T(n)步，从A到B需要B(n)步。最大的圆盘到C要走两步，所以小塔要先到C，再回到A，最后又到C。它到B只需一步，其间小塔在C上等候：
why-growth-classic = 一个圆盘需要1步，所以T(n)等于 2^n − 1。每多一个圆盘，步数约翻一倍。
why-growth-cyclic = 没有圆盘就是0步。每多一个圆盘，步数约变为原来的2.73倍。
why-growth-adjacent = 没有圆盘就是0步，所以T(n)等于 3^n − 1，B(n)是它的一半。到C的路线会经过每一种局面。
why-split = 先用全部{ $pegs }根柱子，把上面k个圆盘暂存到一根辅助柱上；再用剩下的{ $fewerPegs }根柱子搬运其余圆盘；最后把这k个叠回去。步数最少的k就是最佳拆分。设p根柱子、n个圆盘需要T(p,n)步。
why-proved = 这就是 Frame–Stewart 算法。2014年，蒂埃里·布什（Bousch）证明了四根柱子时不存在更短的解法。
why-conjectured = 这就是 Frame–Stewart 算法。目前没有已知的更短解法，但超过四根柱子时，它是否最优尚未得到证明。
why-this-size = 当 n = { $disks } 时
why-splits-heading = 其他拆分的步数
why-split-best = **k = { $k }: { $sum } = { $moves }**（最佳）
why-split-worse = k = { $k }: { $sum } = { $moves }（多{ $extra }步）
why-splits-tie = k取{ $least }到{ $most }时步数都一样。
why-table-heading = 小塔的步数

## Pages of moves: /hanoi moves and /hanoi solve

list-title = 解法：{ $size }
list-title-best-known = 解法：{ $size }（已知最优）
list-heading = 第{ $first }–{ $last }步，共{ $total }步
list-marked = 第{ $number }步已用 { $mark } 标出
list-sentence = 第{ $number }步：圆盘{ $disk }从{ $from }到{ $to }。
list-sentence-marked = 第{ $number }步（您指定的一步）：圆盘{ $disk }从{ $from }到{ $to }。
list-download-limit = 超过{ $most }步，无法下载。
list-download-button = 下载
list-file-title = 汉诺塔：{ $size }，共{ $moves }步
pager-first = 开头
pager-previous = 后退
pager-next = 前进
pager-last = 最后
pager-jump = 跳转
jump-title = 跳转到某一步
jump-label = 第几步
jump-words-first = 开头, 开始, 最前, 第一, 第一步, 首步
jump-words-last = 最后, 最后一步, 末尾, 结尾, 结束
jump-words-move = 第, 步, 步骤
jump-half = 50%
jump-description = 数字、乘方、百分比或“{ $last }”。
jump-placeholder = 如 { $number }、{ $power }、{ $percentage } 或 { $last }
jump-no-such-move = 这个解法中没有“{ $typed }”这一步。请输入1到{ $total }的数字、乘方（如 `{ $power }`）、百分比（如 `{ $percentage }`）或 `{ $last }`。

## /hanoi solve

solve-start = 起始：{ $position }
solve-goal = 目标：{ $position }
solve-fewest = 最少：{ $moves }步
solve-already = 这个局面已经是目标了。
solve-contested = 还有人在用这个局面比拼，因此仅您可见。
solve-open-button = 解法
solve-play-button = 从这里开始玩
position-unusable = **无法使用这个 `position`。** { $cause }
position-goal-unusable = **无法使用这个 `goal`。** { $cause }
position-how = 请从下到上列出每根柱子上的圆盘，如 `A: 3 2; B: -; C: 1`。
position-goal-how = 目标也可以只写一根柱子，如 `B`、`2` 或 `middle`。
position-no-disks = 其中没有任何圆盘。
position-unexpected = “{ $text }”在这里不是柱子、圆盘或分隔符。
position-pegs-unclear = 看不出三根或四根柱子上各有哪些圆盘。
position-too-many-pegs = 只能求解三根或四根柱子（A到D）的局面。
position-repeated-peg = { $peg }柱出现了两次。
position-no-such-disk = 不存在圆盘{ $text }（在{ $peg }柱上）：圆盘从1开始编号，最大为{ $most }。
position-disk-twice-on-peg = 圆盘{ $disk }在{ $peg }柱上出现了两次。
position-disk-on-two-pegs = 圆盘{ $disk }出现了两次：{ $peg }柱和{ $otherPeg }柱上都有。
position-missing-disk = { $peg }柱上有圆盘{ $largest }，却缺少圆盘{ $disk }。
position-larger-on-smaller = 在{ $peg }柱上，圆盘{ $disk }压在了更小的圆盘{ $onto }上。
position-too-many-disks = 其中有{ $disks }个圆盘，而{ $pegs }根柱子时最多支持{ $most }个。
position-extra-disk = { $peg }柱上有圆盘{ $disk }，但起始局面中没有这个圆盘。
position-absent-disk = 缺少起始局面中{ $peg }柱上的圆盘{ $disk }。
position-large-goal-not-tower = 四根柱子且圆盘超过{ $most }个时，目标必须是整座塔：所有圆盘都在同一根柱子上。
position-variant-goal-not-tower = 使用 `rules:{ $rules }` 时，目标必须是整座塔：所有圆盘都在同一根柱子上。
position-goal-no-such-peg = “{ $name }”不是这个局面中的柱子。柱子为A到{ $lastLetter }，或{ $firstNumber }到{ $lastNumber }。
position-needs-three-pegs = 其中有第四根柱子，而 `rules:{ $rules }` 只适用于三根柱子。

## /hanoi explain

explain-title = 递归过程：{ $size }
explain-plan-heading = 思路：把{ $count }个圆盘从{ $from }柱移到{ $to }柱
explain-plan-aside = { $count ->
    [1] 把圆盘{ $largest }挪到{ $to }柱。
   *[other] 把圆盘{ $smallest }–{ $largest }挪到{ $to }柱。
  }
explain-plan-larger = { $count ->
    [1] 把圆盘{ $largest }移到{ $to }柱。
   *[other] 把圆盘{ $smallest }–{ $largest }移到{ $to }柱。
  }
explain-plan-back = { $count ->
    [1] 把圆盘{ $largest }叠回去。
   *[other] 把圆盘{ $smallest }–{ $largest }叠回去。
  }
explain-idea-classic = 步骤1和3是少一个圆盘的同一个问题，用同样的思路就能解决。这就是**递归**。它到**终止条件**为止：只剩一个圆盘时，直接移动。写成函数：
explain-idea-one-disk = 只有一个圆盘时直接移动，这就是**终止条件**。圆盘更多时，函数会调用自身。
explain-idea-four-pegs = 步骤1和3是 `k` 个圆盘的同一个问题，所以函数调用自身，直到**终止条件**：只剩一个圆盘。步骤2只有三根柱子可用，所以调用普通的 `hanoi`。`split` 负责选出最佳的 `k` 和辅助柱。
explain-idea-adjacent = 圆盘必须在B柱停一下，所以最大的要走两步。较小的圆盘由函数调用自身来搬，直到**终止条件**：没有圆盘。
explain-idea-cyclic = 圆盘只能按 A → B → C → A 移动。`far` 把塔前移两根柱子，`near` 前移一根。它们相互调用来搬较小的圆盘，直到**终止条件**：没有圆盘。
explain-start-button = 逐步查看
explain-plan-button = 思路
explain-heading = 第{ $number }步（共{ $total }步）：{ $move }
explain-single-disk = 只有一个圆盘时无需递归，直接移到目标柱。
explain-steps-aside = { $count ->
    [1] 为了让圆盘{ $largest }到达{ $peg }柱，圆盘{ $disk }先挪到{ $to }柱。
   *[other] 为了让圆盘{ $smallest }–{ $largest }到达{ $peg }柱，圆盘{ $disk }先挪到{ $to }柱。
  }
explain-crosses = { $count ->
    [1] 圆盘{ $largest }已暂存在{ $peg }柱，圆盘{ $disk }可以去{ $to }柱了。
   *[other] 圆盘{ $smallest }–{ $largest }已暂存在{ $peg }柱，圆盘{ $disk }可以去{ $to }柱了。
  }
explain-goes-back = { $count ->
    [1] 圆盘{ $largest }已在{ $peg }柱就位，圆盘{ $disk }叠回到上面。
   *[other] 圆盘{ $smallest }–{ $largest }已在{ $peg }柱就位，圆盘{ $disk }叠回到上面。
  }
explain-first-step = 圆盘{ $disk }不能从{ $from }柱直达{ $goal }柱，先停在{ $to }柱。
explain-second-step = 圆盘{ $disk }正从{ $start }柱前往{ $to }柱，这一步走完后半程。
explain-binary = { $number }的二进制是 `{ $binary }`，最后一个1在右起第{ $disk }位，所以移动圆盘{ $disk }。
explain-binary-button = 二进制
explain-hide-binary-button = 隐藏二进制
explain-state-waits = 等待
explain-state-resumes = 继续
explain-state-returned = 已返回
explain-state-called = 刚调用
explain-state-base-case = 终止条件
explain-returned = 现在所有调用依次返回。
explain-skip-button = 跳过子塔
explain-map-button = 地图
explain-board-button = 棋盘
explain-too-tall = 使用 `rules:{ $rules }` 时，`explain` 最多支持{ $most }个圆盘。更高的塔可用 `/hanoi moves` 查看解法。
explain-heading-words = 这是第{ $number }步，共{ $total }步。
explain-trace-words = 到这里为止的调用，由外到内：
explain-state-words-waits = 这次调用在等待。
explain-state-words-resumes = 这次调用继续执行。
explain-state-words-returned = 这次调用已返回。
explain-state-words-called = 这次调用刚刚开始。
explain-state-words-base-case = 这是终止条件。
explain-empty-call-words = 没有圆盘的调用满足终止条件，会立即返回。
explain-line-words = 现在执行到函数的步骤{ $step }。
explain-function-classic =
    把n个圆盘移到目标柱：
    1. 如果n为1，移动这个圆盘并返回。这是终止条件。
    2. 调用本函数，把n减1个圆盘移到辅助柱。
    3. 把最大的圆盘移到目标柱。
    4. 调用本函数，把较小的圆盘移到目标柱。
explain-function-four-pegs =
    用四根柱子把n个圆盘移到目标柱：
    1. 如果n为1，移动这个圆盘并返回。这是终止条件。
    2. 选出最佳的暂存个数k。
    3. 调用本函数，把k个圆盘暂存到一根辅助柱上。
    4. 调用三柱函数，把其余圆盘移到目标柱。
    5. 调用本函数，把暂存的圆盘移到目标柱。
explain-function-adjacent =
    把n个圆盘从一端移到另一端：
    1. 如果n为0，直接返回。这是终止条件。
    2. 调用本函数，把n减1个圆盘移到目标柱。
    3. 把最大的圆盘移到中间的柱子。
    4. 调用本函数，把较小的圆盘移回起始柱。
    5. 把最大的圆盘移到目标柱。
    6. 调用本函数，把较小的圆盘移到目标柱。
explain-function-cyclic-far =
    函数 far 把n个圆盘前移两根柱子：
    1. 如果n为0，直接返回。这是终止条件。
    2. 调用 far，把n减1个圆盘移到目标柱。
    3. 把最大的圆盘移到辅助柱。
    4. 调用 near，把较小的圆盘移到起始柱。
    5. 把最大的圆盘移到目标柱。
    6. 调用 far，把较小的圆盘移到目标柱。
explain-function-cyclic-near =
    函数 near 把n个圆盘前移一根柱子：
    1. 如果n为0，直接返回。这是终止条件。
    2. 调用 far，把n减1个圆盘移到辅助柱。
    3. 把最大的圆盘移到目标柱。
    4. 调用 far，把较小的圆盘移到目标柱。
words-how-to-get-pictures = 想把描述换成图片，运行一次 `/hanoi play board:picture` 即可。
explain-call-words = { $count ->
    [1] 借助{ $spares }柱，把圆盘{ $largest }从{ $from }柱移到{ $to }柱。
   *[other] 借助{ $spares }柱，把圆盘{ $smallest }至{ $largest }从{ $from }柱移到{ $to }柱。
  }

## Your turn: the student plays the function, and chooses each of its steps

quiz-button = 轮到您了
quiz-title = 轮到您了：{ $size }
quiz-intro = 现在您就是函数：可以移动一个圆盘，也可以把一座小塔交给另一次调用。
quiz-what-first = 要把{ $count }个圆盘从{ $from }柱移到{ $to }柱，先做什么？
quiz-what-next = 要把{ $count }个圆盘从{ $from }柱移到{ $to }柱，接下来做什么？
quiz-answer = { $count ->
    [1] 圆盘{ $largest }到{ $to }
   *[other] 圆盘{ $smallest }–{ $largest }到{ $to }
  }
quiz-wrong = { $count ->
    [1] 圆盘{ $largest }到{ $to }？不太对。
   *[other] 圆盘{ $smallest }–{ $largest }到{ $to }？不太对。
  }
quiz-mistake-covered = { $count ->
    [1] 圆盘{ $largest }上面压着更小的圆盘，离不开{ $from }柱。
   *[other] 圆盘{ $smallest }–{ $largest }上面压着更小的圆盘，离不开{ $from }柱。
  }
quiz-mistake-forbidden = 这种规则不允许从{ $from }柱直接移到{ $to }柱。
quiz-mistake-onto-smaller = 圆盘{ $smallest }会压在更小的圆盘上。
quiz-mistake-buries = 圆盘{ $smallest }要从{ $from }柱去{ $to }柱，这下却被压住了。
quiz-mistake-blocks = 圆盘{ $smallest }要从{ $from }柱去{ $to }柱，这下却被更小的圆盘挡住了。
quiz-mistake-wrong-peg = { $count ->
    [1] 这样走不违规，但圆盘{ $largest }最终要到{ $to }柱，而不是{ $from }柱。
   *[other] 这样走不违规，但圆盘{ $smallest }–{ $largest }最终要到{ $to }柱，而不是{ $from }柱。
  }
quiz-call-goes-anywhere = 一次调用可以走多步，所以能把较小的圆盘搬到任何一根柱子。
quiz-try-again-button = 再试一次
quiz-right-move = ✅ 正确。圆盘{ $disk }直接移到{ $to }柱。
quiz-right-base-case = ✅ 正确。只有一个圆盘就是**终止条件**：圆盘{ $disk }直接移到{ $to }柱。
quiz-right-call = ✅ 正确。这是{ $count }个圆盘的同一个问题，该由另一次调用来完成。
quiz-step-in-or-trust = 是进入这次调用自己来做，还是放心交给它？
quiz-step-in-button = 进入调用
quiz-trust-button = 交给它
quiz-stepped-in = 现在您就是这次调用。调用方会等您返回。
quiz-trusted = { $count ->
    [1] 调用完成：圆盘{ $largest }已在{ $to }柱上。
   *[other] 调用完成：圆盘{ $smallest }–{ $largest }已在{ $to }柱上。
  }
quiz-returned = { $calls ->
    [1] 这次调用返回，您回到了调用方。
   *[other] { $calls }层调用就此结束，您回到了正在等待的那一层。
  }
quiz-count-intro = 塔已到达目标柱，来数数步数吧。{ $count } 表示第一次调用的步数。
quiz-tally-words = { $count ->
    [1] 圆盘{ $largest }从{ $from }柱到{ $to }柱：{ $cost }。
   *[other] 圆盘{ $smallest }至{ $largest }从{ $from }柱到{ $to }柱：{ $cost }。
  }
quiz-count-question = 哪个算式等于总步数 { $count }？
quiz-count-wrong = 这样算是 { $sum }，与总数不符。每个步骤各算一次。
quiz-count-right = ✅ 正确：**{ $sum }**。这样的算式对任意圆盘数都成立，叫作**递推式**：
quiz-count-from-one = 它从终止条件算起：一个圆盘需要1步。
quiz-count-from-none = 它从终止条件算起：没有圆盘就是0步。
quiz-end-function = 您刚才执行的就是这段代码：
quiz-end-check = 现在用任意编程语言把它写出来，输出 n = { $disks } 时的每一步。点击**检查**粘贴输出，或使用 `/hanoi check`。
quiz-check-button = 检查

## /hanoi watch, and the replay of a game

watch-title = 动画演示：{ $size }
watch-pace = 共{ $moves }步，每秒{ $pace }步。
watch-nearest-pace = 共{ $moves }步，每秒{ $pace }步，这是 GIF 能做到的最接近的速度。
watch-play-button = 自己试试
watch-too-long = { $size }需要{ $moves }步，超过了动画{ $mostMoves }步的上限。请选择不超过{ $mostDisks }个圆盘，或使用 `pegs:4`。
watch-variant-too-long = { $size }需要{ $moves }步，超过了动画{ $mostMoves }步的上限。请选择不超过{ $mostDisks }个圆盘。
watch-alt = 共{ $moves }步的动画。
watch-start = 开始时：{ $pegs }
watch-end = 结束时：{ $pegs }
watch-words-heading = 共{ $moves }步，依次列出圆盘和它的去向：
watch-words-move = { $disk }到{ $to }。
watch-words-untold = 后面还有{ $moves }步。
watch-replay = 按实际走法回放，共{ $moves }步。
watch-replay-hurried = 按实际走法回放，共{ $moves }步，每帧包含多步。

## /hanoi help

help-title = 汉诺塔
help-rules-heading = 规则
help-rules =
    把整座塔从A柱移到最后一根柱子。
    - 每次只能移动最上面的一个圆盘。
    - 大盘不能放在小盘上。
help-stars-heading = 星级
help-stars =
    ⭐⭐⭐ 最少步数
    ⭐⭐ 不超过其1.5倍
    ⭐ 其他通关
help-recursive-heading = 递归策略
help-recursive =
    1. 把较小的圆盘移到辅助柱。
    2. 把最大的圆盘移到目标柱。
    3. 把较小的圆盘叠回去。

    步骤1和3也照此完成。三根柱子时，没有更短的解法。
help-alternating-heading = 交替策略
help-alternating =
    三根柱子时，重复这两步：
    1. 把最小的圆盘1前移一根柱子。
    2. 用其他圆盘走唯一符合规则的一步。

    绕圈的方向取决于圆盘数：
    奇数：A → C → B → A
    偶数：A → B → C → A
help-four-pegs-heading = 四根柱子
help-four-pegs = 把几个小圆盘暂存到一根辅助柱上，用另外三根柱子搬运其余圆盘，再把小圆盘叠回去。十个圆盘只需49步，而不是1,023步。
help-any-goal-heading = 到达任意目标
help-any-goal = 找出还不在目标柱上的最大圆盘，为它让路并移过去，再处理次大的。挡路的圆盘尽量移到它自己的目标柱，否则移到不碍事的地方。
help-example-heading = 示例
help-example-home-first = 为圆盘1腾出B柱，圆盘3就位。
help-example-uncover = 露出圆盘4，圆盘1就位。
help-example-clear = 为圆盘4腾出C柱。
help-example-largest = 最大的圆盘就位。
help-example-last = A柱空了，圆盘2就位。
help-example-move = **{ $move }**：{ $reason }
help-legend = 爱德华·卢卡斯在1883年发表了这个谜题，还附上一个传说：僧侣们在搬动64个金盘，搬完之日便是世界末日。即使每秒一步，也需要5845亿年。
help-variants = `rules` 选项会禁止三根柱子之间的某些走法。游戏最多{ $most }个圆盘，每种变体都有各自的排行榜。
help-cyclic-heading = 循环规则
help-cyclic = 圆盘只能按 A → B、B → C 或 C → A 移动。三个圆盘需要21步，而不是7步。
help-adjacent-heading = 相邻规则
help-adjacent = 圆盘只能移到相邻的柱子，不能在A、C之间直接移动。三个圆盘需要26步，会经过每一种局面。
help-members-heading = 所有人可用
help-moderators-heading = 管理员专用
help-menu = 策略、变体及更多…
help-topic-basics = 规则与星级
help-topic-strategies = 策略
help-topic-goals = 四根柱子与任意目标
help-topic-legend = 传说
help-topic-variants = 变体
help-topic-commands = 命令
help-try-heading = 试一试
help-try-play = 用四个圆盘玩一局
help-try-race = 和好友比赛
help-try-count = 传说中的塔要搬多久
help-try-solve = 从这个局面出发的最短解法
help-try-words = 用屏幕阅读器玩
help-try-explain = 学习递归
help-try-watch = 看圆盘1怎样绕圈
help-try-moves = 最大的圆盘移动的那一刻
help-try-cyclic = 只朝一个方向绕圈玩
help-try-adjacent = 逐步查看，再点击“地图”
help-try-puzzle = 按自己的水平练习
help-try-explain-four-pegs = 四根柱子的思路
help-try-four-pegs = 一个下午搬完传说中的塔
help-try-month = 本月的每日谜题积分
help-try-yesterday = 用昨日谜题补上连胜
help-command = `{ $command }`：{ $description }

## The map: a picture of every position on three pegs, as a Sierpiński triangle

map-legend-points = 每个点是一个局面，每条线是一步。
map-legend-start = ● 起点
map-legend-goal = ⚑ 目标
map-legend-shortest = 金色粗线：最短路线
map-legend-taken = 蓝色细线：实际路线
map-legend-so-far = 蓝色细线：已走路线
map-legend-slip = ✕ 首次失误
map-legend-here = ◆ 当前局面
map-legend-end = ◆ 最终局面
map-positions = 地图把全部{ $positions }种局面连成一个谢尔宾斯基三角形，三个顶点各是一座完整的塔。
map-shortest-from-corner = 把塔从{ $from }柱移到{ $to }柱，最短路线为{ $moves }步。
map-shortest-from-inside = 从起点出发，把所有圆盘移到{ $to }柱，最短路线为{ $moves }步。
map-shortest-to-inside = 从起点到目标，最短路线为{ $moves }步。
map-arrived = 实际路线用{ $moves }步到达目标。
map-slip = 首次失误在第{ $move }步。
map-stopped = 实际路线在{ $moves }步后停止，还差{ $left }步。
map-here = { $moves ->
    [0] 目前在起点，还需{ $left }步。
   *[other] 已走{ $moves }步，还需{ $left }步。
  }

## Descriptions of commands and options: games

command-daily = 挑战今日谜题，只有一次机会，立即开始计时
command-puzzle = 解适合自己水平的谜题，提升等级分
command-play = 点按钮来玩，赢取星星和排名
option-play-start = 从整座塔（默认）还是随机局面开始
option-play-players = 谁可以移动：自己（默认）或频道里的任何人
command-resume = 重新发出一局未完成的游戏，并列出其余几局
option-resume-board = 用图片、字符或适合屏幕阅读器的描述显示棋盘（默认：保持原样）
option-daily-day = 今日谜题（默认），或昨日谜题（继续完成或补上连胜）
option-resume-private = 棋盘仅自己可见（默认：与开局时相同）
option-controls = 点一下走一步，或先拿起再放下（默认：上次的选择）
option-board = 图片、字符或适合屏幕阅读器的描述（默认：上次的选择）

## A game's board

game-title = { $puzzle ->
    [daily] 每日谜题 { $date }
    [race] 比赛：{ $size }
    [puzzle] 谜题：{ $size }
    [scramble] 随机局：{ $size }
   *[tower] 汉诺塔：{ $size }
  }
game-score = **步数：{ $moves }** · 最少：{ $fewest }
game-score-practice = **步数：{ $moves }** · 最少：{ $fewest } · 练习
game-played-by = 玩家：{ $names }
game-stars = { $stars }星（满分3星）
game-counts-until = 成绩截止：{ $when }
game-counts-late = 过了当天才开始，只计入连胜。截止：{ $when }
status-co-op = 合作：人人都可以移动。
status-last-mover = 合作 · 上一步：{ $name }
status-goal = 把所有圆盘移到{ $peg }柱。
status-any-goal = 把圆盘摆成目标局面。
status-goal-in = 用{ $moves }步到达目标。
status-right = 正确！还需{ $moves }步。
status-one-slip = 走错一步就算答错。
status-counted = 只有一次机会，正在计时。
status-one-click = 大盘在下，小盘在上。
status-pick-and-place = 点击柱子，拿起圆盘。
status-cyclic = 只能 A → B、B → C、C → A。
status-adjacent = 只能移到相邻柱：A ⇄ B ⇄ C。
status-forbidden-cyclic = **循环规则不允许这样走。**
status-forbidden-adjacent = **相邻规则不允许这样走。**
status-wrong-peg = **柱子不对：塔在{ $peg }柱上。**
status-holding = **已从{ $peg }柱拿起圆盘{ $disk }。**
status-put-down = 点击柱子，放下圆盘。
status-not-on-smaller = 不能放在更小的圆盘上。
status-try-another = 换一根柱子试试。
status-hint = 💡 **提示：{ $move }**
status-to-go = 还需{ $moves }步
status-confirm = **再点一次“{ $button }”以确认。**
status-confirm-help = 使用辅助后不计排名。
status-confirm-restart = 已走的步骤将被清除。
status-confirm-give-up = 本局将就此结束。
status-confirm-rated = 本题将记为答错。
status-confirm-attempt = 这会用掉您唯一的机会。

## With board:words, for a screen reader: short sentences that say what just happened

words-hint = 提示：把圆盘{ $disk }从{ $from }柱移到{ $to }柱。
words-to-go = 还需{ $moves }步。
words-illegal = 未能移动。
words-undone = 已撤销：圆盘{ $disk }回到了{ $peg }柱。
words-put-back = 已将圆盘{ $disk }放回{ $peg }柱。
words-restarted = 已重新开始。

## The buttons under a board

control-undo = 撤销
control-hint = 提示
control-restart = 重来
control-give-up = 放弃
control-text = 字符
control-picture = 图片
control-words = 描述
control-pick-and-place = 点两下
control-one-click = 点一下
control-open-board = 网页棋盘
link-how = 在浏览器中拖动圆盘。此链接仅供您使用，{ $minutes }分钟内有效，限用一次。
link-turned-off = 网页棋盘已关闭，按钮仍可使用。

## A game that is over

finish-solved = **通关！** { $stars }
finish-two-stars = { $moves }步以内可得 ⭐⭐
finish-given-up = **已放弃。**
finish-time = 用时：{ $time }
finish-credit = { $name }（{ $moves }步）
game-played-by-many = 玩家：{ $names }，另有{ $others }人
finish-personal-best = 🏅 刷新个人最佳！
finish-rank = { $place ->
    [chat] 🏆 本群第{ $rank }名，本周第{ $weekRank }名
   *[server] 🏆 本服务器第{ $rank }名，本周第{ $weekRank }名
  }
finish-same-rank = { $place ->
    [chat] 🏆 仍是本群第{ $rank }名，本周第{ $weekRank }名
   *[server] 🏆 仍是本服务器第{ $rank }名，本周第{ $weekRank }名
  }
finish-daily-rank = { $place ->
    [chat] 🏆 本群第{ $rank }名
   *[server] 🏆 本服务器第{ $rank }名
  }
finish-points = 🎯 积分 +{ $points }
finish-month-points = 🎯 积分 +{ $points } · 本月{ $total }分
finish-streak = 🔥 连胜：{ $days }天
finish-unranked-practice = 练习不计排名。
finish-unranked-co-op = 合作游戏不计排名。
finish-unranked-scramble = 随机局每局都不同，因此不计排名。
finish-unranked-late = 开始时这里已过了当天，因此不计排名，也没有积分。
finish-unranked-dm = 私信中的游戏不计排名。想上榜，请到服务器或群聊里玩。
finish-unranked-daily-dm = 私信中不计排名。在服务器或群聊里使用 `/hanoi daily`，即可把成绩计入那里的排行榜。
finish-unranked-moderated = 在这里不计排名：管理员已将您移出排行榜，或重置了排行榜。
finish-yesterday = 昨日谜题仍可计入连胜。
finish-next-daily = 下一道每日谜题：{ $when }。
finish-again-button = 再来一局
finish-more-button = 加一个圆盘
finish-review-button = 复盘
finish-share-button = 分享
finish-leaderboard-button = 排行榜
daily-difficulty = 难度：{ $level }/{ $most }
daily-today-button = 挑战今日谜题
daily-yesterday-button = 昨日谜题
daily-resume-button = 继续每日谜题

## /hanoi puzzle

puzzle-solved = **通关！**
puzzle-missed = **答错了：{ $move } 没有更接近目标。**
puzzle-rating = **等级分：{ $rating }**（{ $change }）
puzzle-unrated = 不变
puzzle-own-rating = 本题等级分：{ $rating }
puzzle-shared = **{ $name }** 出了道题：您能用{ $moves }步到达目标吗？
puzzle-next-button = 下一题
puzzle-again-button = 再试一次
puzzle-try-button = 试一试
puzzle-warm-up-button = 热身
puzzle-resume-button = 回到谜题

## The review of a game

review-title = { $puzzle ->
    [daily] 复盘：每日谜题 { $date }
   *[other] 复盘：{ $size }
  }
review-replay-title = { $puzzle ->
    [daily] 回放：每日谜题 { $date }
   *[other] 回放：{ $size }
  }
review-no-moves = 一步都没有走，没有可复盘的内容。
review-flawless = 共{ $moves }步，零失误。
review-slips = { $slips ->
    [1] 失误1次，在第{ $number }步，
   *[other] 失误{ $slips }次，首次在第{ $number }步，
  }因此多走了{ $cost }步。
review-slip = **失误 { $index }/{ $slips }：第{ $number }步，{ $move }**
review-better = 更好的走法：**{ $move }**
review-move-in-words = 圆盘{ $disk }从{ $from }柱到{ $to }柱
review-before-slip = 这是失误前的局面。
review-previous-button = 上一处
review-next-button = 下一处
review-replay-button = 回放
review-map-button = 地图
review-retry-button = 从这里重试

## The coach: one sentence without Markdown

coach-home = 圆盘{ $disk }到{ $peg }柱就位，之后不用再动。
coach-uncovers = { $moves ->
    [2] 圆盘{ $other }下一步要去{ $to }柱，所以上面的圆盘{ $disk }得让开，且不能占{ $to }柱。
   *[other] 圆盘{ $other }在{ $moves }步后要到{ $to }柱，所以上面的圆盘{ $disk }得让开，且不能占{ $to }柱。
  }
coach-clears = { $moves ->
    [2] 圆盘{ $other }下一步要去{ $to }柱，所以圆盘{ $disk }得离开{ $to }柱，且不能压住圆盘{ $other }。
   *[other] 圆盘{ $other }在{ $moves }步后要到{ $to }柱，所以圆盘{ $disk }得离开{ $to }柱，且不能压住圆盘{ $other }。
  }
coach-no-direct-step = 圆盘{ $disk }要去{ $to }柱，按规则只能经过{ $via }柱。
coach-steps-aside = { $moves ->
    [2] 圆盘{ $other }下一步要去{ $to }柱，所以圆盘{ $disk }得先离开，否则会被压住。
   *[other] 圆盘{ $other }在{ $moves }步后要到{ $to }柱，所以圆盘{ $disk }得先离开，否则会被压住。
  }
coach-was-home = 圆盘{ $disk }已在{ $peg }柱就位，本来不用再动。
coach-missed-home = 圆盘{ $disk }本可以到{ $peg }柱就位，不用再动。
coach-covers = { $moves ->
    [1] 圆盘{ $other }本可以马上去{ $to }柱，却被圆盘{ $disk }压住了。
   *[other] 圆盘{ $other }本可以在{ $moves }步后到{ $to }柱，却被圆盘{ $disk }压住了。
  }
coach-blocks = { $moves ->
    [1] 圆盘{ $other }本可以马上去{ $to }柱，那里却被圆盘{ $disk }占了。
   *[other] 圆盘{ $other }本可以在{ $moves }步后到{ $to }柱，那里却被圆盘{ $disk }占了。
  }
coach-detour = { $moves ->
    [1] 圆盘{ $disk }本可以直接去{ $to }柱。
   *[other] 圆盘{ $disk }本可以先等一等，{ $moves }步后直达{ $to }柱。
  }

## The card that Share posts

share-solved = **{ $name }** 通关了 { $stars }
share-solved-co-op = **{ $name }** 合作通关了 { $stars }
share-legend = { $good }步正确（蓝色），{ $wasted }步失误（橙色）
share-legend-extra = { $good }步正确（蓝色），{ $wasted }步失误（橙色），因此多走了{ $extra }步
share-slips = { $slips ->
    [1] 失误：第{ $numbers }步
   *[other] 失误：第{ $numbers }步
  }

## Private answers about games

notice-not-your-game = 这是别人的游戏，不过您可以自己开一局。
notice-starter-only = 只有发起这局游戏的成员才能重来或放弃。
notice-not-your-move = 只有发起者或刚走完这一步的人才能撤销。
notice-over = 这局游戏已结束。
notice-nothing-to-undo = 没有可撤销的步骤。
notice-not-in-attempt = 正式挑战中不能使用“提示”“撤销”和“重来”。
notice-too-many-moves = 这局游戏已达到{ $most }步的上限。请放弃或重来。
notice-old-board = 刚才的棋盘已过时，这次点击没有移动圆盘。现已更新。
notice-starter-style = 只有发起这局游戏的成员才能更改棋盘。
notice-daily-unplayed = 这会泄露每日谜题的答案。请先完成挑战。
notice-daily-elsewhere = 在换题时间不同的服务器里，这正是今天的每日谜题，所以暂时保密。请稍后（{ $when }）再试。
notice-gone = 这局游戏已不再保存：7天内无人移动，或数据已被删除。您可以新开一局。
notice-too-many-games = 每分钟最多新开{ $most }局。请稍后（{ $when }）再开，或用 `/hanoi resume` 继续上一局。
notice-too-many-puzzles = 每分钟最多新开{ $most }道谜题。请稍后（{ $when }）再开。
notice-puzzle-open = 这会泄露您正在解的谜题的答案。请先完成它。
notice-private-co-op = 别人看不到仅自己可见的游戏。请去掉 `private` 或 `players:anyone`。
notice-forced-private-co-op = 在这里，Discord 只向您显示机器人的回复，别人无法加入。想玩合作游戏，可以请管理员把机器人添加到本服务器，或允许**使用外部APP**。
notice-co-op-in-dm = 这个私信里没有其他人可以一起玩。请在服务器或群聊中发起合作游戏，或去掉 `players:anyone`。
notice-forced-private-share = 在这里，Discord 只向您显示机器人的回复，因此无法发出卡片。
notice-already-shared = 您已经在这里分享过这局游戏了。
notice-removed-share = 管理员隐藏了您在这里的成绩，因此无法分享。
notice-too-many-disks = 使用 `rules:{ $rules }` 时，一局游戏最多{ $most }个圆盘。
notice-daily-open = 您还在挑战{ $date }的每日谜题，因此暂时不能查看四根柱子的解法。通关或放弃后即可恢复。
notice-lapsed = 本次挑战已过截止时间，接下来算作练习。
notice-closed = { $date }的每日谜题已不再计成绩。您可以用它练习，或挑战今日谜题。
notice-spent-yesterday = 您在删除数据前已用掉昨日谜题的挑战机会。您可以用它练习，或挑战今日谜题。
notice-spent = 您在删除数据前已用掉今天的挑战机会，但仍可练习这道题。下一题：{ $when }。
resume-nothing-here = 您在本服务器没有未完成的游戏。每日谜题请用 `/hanoi daily`。
resume-nothing-in-dm = 您在这个私信里没有未完成的游戏。每日谜题请用 `/hanoi daily`。
resume-others = { $games ->
    [1] 您还有一局未完成的游戏。
   *[other] 您还有几局未完成的游戏。
  }
resume-placeholder = 选择要继续的游戏
resume-option = { $moves }步 · { $date }
resume-option-co-op = 合作 · { $moves }步 · { $date }
resume-over = 那局游戏已结束或不再保存。用 `/hanoi resume` 可查看剩下的游戏。

## Races

command-race = 和频道里的人比赛解同一道题：先比步数，再比用时
option-race-disks = 圆盘数，3到10（默认6，变体规则下为3）
option-race-pegs = 柱子数，3或4（默认4，变体规则下为3）
option-race-start = 参赛后才可见的随机局面（默认）、整座塔，或另有目标的谜题
option-race-minutes = 比赛持续多久，1到1,440分钟（默认10）
race-title = 🏁 比赛：{ $size }
race-title-closed = 🏁 比赛结束：{ $size }
race-how-scramble = 同一个随机局，每人一次机会。点击**参赛**后开始计时。
race-how-puzzle = 同一道谜题，起点和目标暂时保密，每人一次机会。点击**参赛**后开始计时。
race-how-tower = 从整座塔开始，每人一次机会。点击**参赛**后开始计时。
race-fewest = **最少：{ $fewest }步**
race-closing = 截止：{ $when }。
race-as-of = 截至{ $time }。点击任意按钮可刷新。
race-no-results = 无人完赛。
race-winner = 🏆 **{ $name }** 获胜！
race-only-finisher = 🏆 **{ $name }** 是唯一的完赛者，赢得比赛。
race-no-finisher = 没有人按时完赛。
race-racing = { $more ->
    [0] 比赛中：{ $names }
   *[other] 比赛中：{ $names }，另有{ $more }人
  }
race-turnout = { $racers }人参赛，{ $finished }人完赛。先比步数，再比用时。
race-order = 先比步数，再比用时。
race-button-join = 参赛
race-button-solution = 解法
race-button-rematch = 再赛一场
race-button-practice = 练习
race-button-results = 全部成绩
race-in-dm = 这里没有对手。请在服务器或群聊中使用 `/hanoi race`，或者自己玩一局。
race-forced-private = 您在这里没有**使用外部APP**权限，Discord 只会向您显示这场比赛。可以请管理员授予该权限，或把机器人添加到本服务器。
race-too-many = 您已有{ $most }场比赛正在进行，达到了上限。最早的一场截止后（{ $when }）即可再发起。
race-full = 这场比赛已满员，上限为{ $most }人。您可以用 `/hanoi race` 另开一场。
race-spent = 您在删除数据前已用掉这场比赛的机会。比赛截止后（{ $when }）可以练习。
race-too-late = 这场比赛已截止。您可以通过比赛卡片练习同一道题，或再赛一场。
race-still-open = 这场比赛还在进行。截止后（{ $when }）才能查看解法和练习。
race-no-puzzle = `start:puzzle` 只适用于经典规则，四根柱子时最多{ $most }个圆盘。请调整设置，或改用 `start:scramble`。
race-rematch-running = 新的一场已经开始了。
race-elsewhere = 这场比赛属于另一个服务器或聊天，只能在那里参加。
race-gone = 这场比赛已不再保存。您可以用 `/hanoi race` 另开一场。
race-attempt-open = 您还有比赛没有完成，因此暂时不能查看{ $pegs }根柱子的解法。完赛或放弃后即可恢复。
race-button-resume = 继续比赛
race-rank-so-far = 🏁 暂列第{ $rank }名。比赛截止：{ $when }。
race-rank = 🏁 第{ $rank }名
race-stats-won = 🏁 比赛获胜：{ $races }场

## The live board: a web page on which the disks are dragged

page-saved = 已保存
page-saving = 保存中…
page-offline = 离线
page-waiting = 连接已断开。恢复后会保存您走的步骤。
page-moved-elsewhere = 这局游戏在 Discord 或其他标签页中有了进展，棋盘已更新。
page-link-spent = 此链接已使用或已过期。请在 Discord 中再次点击“网页棋盘”。
page-reload = 出错了，请刷新页面。
page-moves = 步数：{ $moves }
page-fewest = 最少：{ $fewest }
page-practice = 练习
page-how = 拖动圆盘，或依次点击两根柱子。
page-goal = 目标
page-reach-goal = 把圆盘摆成目标局面。
page-peg-holds = { $peg }柱上有圆盘{ $disks }。
page-home = 已就位的圆盘：{ $disks }。
page-too-fast = 真快！最多再等一分钟就能开新的一局。
page-cancel = 取消
page-missed = 这次没答对。
page-rating = 等级分：{ $rating }
page-slip = 第{ $number }步是失误。
page-next-slip = 下一处失误
page-standings = 排名
page-closes = 距截止 { $time }

## Descriptions of commands and options: community

command-hanoi-admin = 管理员可以隐藏玩家、重置排行榜和导出成绩
command-admin-remove = 隐藏某位玩家在本服务器过去和今后的成绩
command-admin-restore = 重新显示被隐藏玩家的成绩
command-admin-reset = 重置本服务器的排行榜
command-admin-undo = 撤销上一次重置，保留此后的通关成绩
command-admin-export = 把本服务器的成绩导出为 CSV 文件
option-admin-remove-player = 要隐藏谁的成绩
option-admin-restore-player = 要显示谁的成绩
command-forget = 删除机器人保存的关于您的所有数据
command-leaderboard = 看看这里的高手
option-leaderboard-daily = 改为查看今日谜题的排名
option-leaderboard-month = 改为查看本月每日谜题的积分排名
option-leaderboard-puzzles = 改为查看谜题等级分排名
command-stats = 您的谜题等级分、每日连胜和最佳成绩
option-stats-player = 查看谁的战绩（默认：自己）

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · 总榜
leaderboard-title-week = 🏆 { $size } · 本周
leaderboard-title-daily = 🏆 每日谜题 { $date }
leaderboard-title-month = 🏆 每日谜题积分 · { $month }
leaderboard-title-puzzles = 🏆 谜题等级分
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-game-score = { $moves }步 { $stars } { $time }
leaderboard-puzzle-score = { $rating } · { $puzzles }题
leaderboard-month-score = { $points }积分 · { $dailies }题 · { $time }
leaderboard-your-rank = 您的排名：**第{ $rank }名** · { $score }
leaderboard-their-rank = { $name } 的排名：**第{ $rank }名** · { $score }
leaderboard-you-are-absent = 您还没有上榜。
leaderboard-you-are-removed = 管理员隐藏了您在这里的成绩。
leaderboard-your-attempt-is-used = 您已用掉挑战机会。
leaderboard-empty = 还没有人上榜。
leaderboard-empty-over = 无人上榜。
leaderboard-pages = 第{ $page }/{ $pages }页 · { $players }位玩家
leaderboard-about-towers = 从整座塔开始，未使用“提示”或“撤销”。
leaderboard-about-week = 自周一 00:00 UTC 起。
leaderboard-about-daily = 先比步数，再比用时。
leaderboard-about-month = 以最少步数解开每日谜题得10分，每多一步扣1分。
leaderboard-about-puzzles = 做满{ $puzzles }题后上榜，其中至少一题须在这里做。
leaderboard-about-dragged = { $mark } 在网页棋盘上完成。
leaderboard-in-dm = 只有服务器和群聊才有排行榜。您的最佳成绩请看 `/hanoi stats`。
leaderboard-variant-too-large = `rules:{ $rules }` 最多支持{ $most }个圆盘。
leaderboard-menu = 选择排行榜
leaderboard-previous = 上一页
leaderboard-next = 下一页
leaderboard-all-time = 总榜
leaderboard-this-week = 本周
leaderboard-today = 今天
leaderboard-yesterday = 昨天
leaderboard-last-month = 上月
leaderboard-this-month = 本月
leaderboard-daily = 每日谜题
leaderboard-puzzles = 谜题等级分
leaderboard-menu-month = 每日谜题的积分
leaderboard-menu-variant = 选择后可查看其他圆盘数

## Stats

stats-title = 战绩
stats-rating = 🧩 等级分：{ $rating } · 最高{ $best } · { $puzzles }题
stats-rating-course = 最近{ $puzzles }题，从{ $first }变为{ $last }。
stats-daily-streak = 🔥 每日连胜：{ $days }天
stats-daily-results = 完美：{ $perfect }次 · 多1–2步：{ $near }次 · 更多：{ $far }次
stats-longest-streak = 最长连胜：{ $days }天
stats-other-wins = 其他通关：{ $wins }次
stats-no-wins = 还没有通关记录。
stats-best = 最佳：{ $moves }步 { $stars } { $time } · 通关{ $wins }次
stats-best-unranked = 最佳：{ $moves }步 { $stars } { $time }（不计排名） · 通关{ $wins }次
stats-about-own = 统计所有服务器和私信。
stats-about-other = 只统计在这里玩的游戏。
stats-other-in-dm = 只能在服务器或群聊中查看其他玩家的战绩。

## /hanoi forget

forget-question = **要删除您的所有数据吗？** 您在所有服务器和私信中的游戏、成绩、等级分、连胜和名字都会被删除。此操作无法撤销。
forget-done = **您的数据已删除。** 已发出的消息仍会留在 Discord 中。
forget-cancelled = 已取消，未删除任何数据。
forget-kept = 为防止作弊，在您被管理员隐藏期间，会保留您ID的哈希值；如果您开始过每日谜题或比赛，也会保留几天。
forget-confirm-button = 删除我的数据
cancel-button = 取消

## /hanoi-admin

admin-moderators-only = 需要在服务器中拥有**管理服务器**权限。
admin-removed = 已隐藏 **{ $name }** 在这里的成绩，包括今后的。用 `/hanoi-admin restore` 可重新显示。
admin-removed-already = **{ $name }** 的成绩此前已被隐藏。
admin-restored = 已重新显示 **{ $name }** 的成绩。
admin-restored-already = **{ $name }** 的成绩并未隐藏。
admin-reset-question = **要清空本服务器的所有排行榜吗？** 最佳成绩、连胜和等级分会保留。用 `/hanoi-admin undo` 可撤销。
admin-reset-button = 重置排行榜
admin-reset-done = 排行榜已重置。用 `/hanoi-admin undo` 可撤销。
admin-reset-stale = 这条确认消息已过时，未做任何更改。请重新使用 `/hanoi-admin reset`。
admin-reset-cancelled = 已取消，未重置任何内容。
admin-undone = 已撤销上一次重置，此后的通关成绩也已保留。
admin-nothing-to-undo = 没有可撤销的重置。
admin-export-whole = 文件包含本服务器的{ $results }条成绩，从新到旧排列。
admin-export-cut = 受这里的文件大小限制，文件只包含本服务器最新的{ $results }条成绩。
admin-export-scope = 不含被隐藏的玩家和合作游戏。

## Descriptions of commands and options: the daily post

command-admin-schedule = 每天在频道中推送每日谜题
command-admin-unschedule = 停止每日推送
option-schedule-channel = 推送到哪个频道
option-schedule-hour = 在当地时间几点推送，0到23（默认：9）
option-schedule-timezone = 时区，如 Europe/Berlin（默认：UTC）
option-schedule-role = 每次推送时要提及的身份组
option-schedule-language = 推送的语言（默认：您的语言）

## The daily post: a public message that the bot sends to a server's channel every day

post-title = 🧩 每日谜题 { $date }
post-champion = 👑 **{ $name }** 以{ $points }分夺得{ $month }的冠军！
post-yesterday = **昨天**
post-solved-of = { $players }人中有{ $solvers }人通关
post-leaders = **{ $month }领先玩家**
post-no-solvers = 还没有人通关，快来抢第一！
post-solvers = **今天已有{ $solvers }人通关**
post-past-solvers = **共{ $solvers }人通关**
post-names-and-others = { $names }，另有{ $others }人
post-task = 把四根柱子上的圆盘摆成目标局面。每次移动一个，大盘不能放在小盘上。
post-task-tower = 把散落的圆盘全部移到第四根柱子。每次移动一个，大盘不能放在小盘上。
post-attempt = **只有一次机会**：先比步数，再比用时。点击后立即开始计时。
post-next = 下一题：{ $when }。
post-newer-puzzle = 新的谜题已发布，点击按钮将开始新题。
post-leaderboard-button = 排行榜
post-was-earlier = 那条推送是{ $date }的谜题，这是今天的。

## /hanoi-admin schedule and unschedule

schedule-done = 每日谜题将于每天{ $time }（{ $zone } 时间）推送到 { $channel }。本服务器也在此时换题。
schedule-pings = 推送时会提及 { $role }。
schedule-language = 语言：{ $language }。
schedule-first-posted = 今天的推送已发出。
schedule-first-unsure = Discord 尚未确认今天的推送。两分钟内没出现，就不会再发了。
schedule-first-failed = 今天的推送暂时没能发出，机器人会继续尝试。
schedule-today-posted-earlier = 今天的推送此前已发到 { $channel }。
schedule-next-post = 明天的推送：{ $when }。
schedule-quiet = 这里连续{ $days }天无人挑战每日谜题时，推送会暂停。
schedule-nothing-stored = 未做任何更改。
schedule-unknown-zone = 机器人无法识别时区“{ $typed }”。
schedule-ambiguous-zone = “{ $typed }”是指 `{ $zone }` 还是 `{ $other }`？
schedule-nearest-zone = 您是指 `{ $zone }` 吗？
schedule-zone-hint = 请输入附近大城市的英文名，再从列表中选择，如 `Asia/Shanghai` 或 `America/New_York`。
schedule-missing-permissions = 机器人在 { $channel } 需要以下{ $count }项权限：{ $permissions }。
schedule-permission-view = 查看频道
schedule-permission-send = 发送消息
schedule-permission-send-in-threads = 在子区内发送消息
schedule-permission-embed = 嵌入链接
schedule-role-unmentionable = 机器人无法提及身份组 **{ $role }**。请在该身份组的设置中开启**允许任何人@提及此身份组**，或在该频道授予机器人**提及 @everyone、@here 和所有身份组**权限。
schedule-role-everyone = 机器人不会提及 `@everyone`。请选择一个成员可以自行加入或退出的身份组。
schedule-bot-absent = 这里只安装了命令，而机器人必须是服务器成员才能推送。请用这个链接添加： { $link }
schedule-channel-gone = 频道 { $channel } 已不存在。
schedule-forbidden = Discord 不允许机器人在 { $channel } 推送。机器人在那里需要**查看频道**、**发送消息**和**嵌入链接**权限；如果是子区，还必须处于开启状态。
unschedule-done = 已停止 { $channel } 的每日推送，之前的推送会保留。
unschedule-nothing = 本服务器没有设置每日推送。用 `/hanoi-admin schedule` 可以开启。

## Above any answer of /hanoi-admin, once posting has failed for good

post-stopped-channel-gone = ⚠️ 频道 { $channel } 已被删除，每日推送已停止。
post-stopped-forbidden = ⚠️ 机器人已无权在 { $channel } 发消息，每日推送已停止。
post-stopped-remedy = 用 `/hanoi-admin schedule` 可重新开启，用 `/hanoi-admin unschedule` 可关闭此提醒。
post-refused = ⚠️ 上一次向 { $channel } 的每日推送被拒绝。机器人会每天重试，被拒绝{ $days }次后停止。

## Descriptions of commands and options: check

command-check = 检查您的程序输出的移动步骤
option-check-disks = 您的程序求解的圆盘数
option-check-goal = 题目要求的目标柱字母（默认：起始柱以外的任意一根）
option-check-file = 存有输出的文本文件。不填则改为粘贴

## Asking for what a student's program printed

check-modal-title = 检查：{ $size }
check-modal-label = 您的程序的输出
check-modal-description = 最多{ $length }个字符。更长的内容请用 file 选项。
check-modal-placeholder = 将圆盘1从A移到C
check-too-long = { $size }的解法有{ $moves }步，而最多只能检查{ $limit }步。
check-choose-smaller = 请减少圆盘或增加柱子。
check-choose-fewer-disks = 请减少圆盘。
check-bad-goal = 有{ $pegs }根柱子时，`goal` 必须是B到{ $last }的字母或 `any`。塔从A柱出发。
check-leave-out-goal = 如果您的塔从别的柱子出发，请去掉 `goal`。
check-file-too-large = 文件超过了{ $mebibytes } MiB的上限。请缩短每行输出（如 `A C`），或减少圆盘。
check-file-failed = 无法从 Discord 下载该文件。请重新添加附件再试。
check-file-stalled = 从 Discord 下载文件时卡住了。请重新添加附件再试。
check-cut-off = 粘贴的内容达到了{ $length }个字符的上限，很可能已被截断。请把输出存为文件，通过 `file` 提交。

## The verdict on a program's moves

check-verdict-optimal = 最优解
check-verdict-best-known = 已知最优
check-verdict-solved = 已解出
check-verdict-wrong-peg = 柱子不对
check-verdict-unfinished = 未完成
check-verdict-illegal = 违规移动
check-verdict-crashed = 程序崩溃
check-verdict-unreadable = 无法识别这些步骤
check-title = { $verdict }：{ $size }
check-share-button = 分享
check-already-shared = 您已经分享过这个结果了。
check-shared = **{ $name }** 的程序走了{ $moves }步。
check-fewest = 最少需要{ $moves }步。
check-best-known = 已知最少为{ $moves }步。
check-nothing-shorter = 不存在更短的解法。
check-nothing-shorter-known = 目前没有已知的更短解法。
check-solved = **{ $moves }步**后整座塔移到了{ $peg }。
check-named-peg = { $peg }（“{ $name }”）
check-quoted-name = “{ $name }”
check-other-start = 您的塔从{ $start }出发，而不是第一根柱子，已按此检查。
check-goal-reached = **{ $moves }步**后到达目标。
check-stated-puzzle = 已按输出中写明的起始局面 { $start } 和目标 { $goal } 检查。
check-insist-on-last-peg = 如果题目要求移到最后一根柱子{ $last }，请加上 `goal:{ $letter }`。
check-first-difference = 与移到{ $goal }的最短解法相比，第一处不同在**第{ $line }行**：
check-first-wasted = 第一处多余的移动在**第{ $line }行**：
check-expected = 应为：圆盘{ $disk }从{ $from }到{ $to }。
check-better-move = 更好的走法：圆盘{ $disk }从{ $from }到{ $to }。
check-next-move = 下一步：圆盘{ $disk }从{ $from }到{ $to }。
check-stops-early = 输出在**符合规则的{ $moves }步**之后就结束了。
check-moves-to-go = 还需{ $moves }步。
check-breaks-rule = **第{ $line }行**的移动违反了规则：
check-other-disk-on-top = { $peg }柱最上面是圆盘{ $top }，而不是圆盘{ $stated }。
check-board-at-line = 第{ $line }行之前：{ $position }
check-complete-by-then = 那时塔已经完成了。
check-optimal-under = 这些步骤在另一种规则下是最优解。如果题目用的是该规则，请加上 `rules:{ $rules }`。
check-shorter-from = 按经典规则，从**第{ $line }行**起有更短的走法。
check-wrong-peg = **{ $moves }步**后塔移到了**{ $peg }**，而不是{ $goal }。
check-on-spare-peg = **{ $moves }步**后塔移到了**{ $peg }**，但从名字看，它不是目标柱。
check-meant-that-peg = 如果本来就要移到这根柱子，请加上 `goal:{ $letter }`。
check-any-peg-will-do = 如果名字无关紧要，请加上 `goal:any`。
check-last-line = 读到的最后一步在**第{ $line }行**：
check-renumbered = （这里的圆盘从1开始编号，您的输出则从0开始。）
check-crashed = 您的程序因出错而停止，见输出的**第{ $line }行**：
check-moves-before-crash = { $moves ->
    [0] 此前没有输出任何一步。
   *[other] 此前的**{ $moves }步**符合规则。
  }
check-stack-overflow = 递归没有结束。请检查终止条件：是否写了，是否会返回，以及每次调用是否少一个圆盘。
check-segfault = 这通常是栈溢出，请先检查终止条件。如果没问题，再看看是否有下标越界或无效指针。
check-run = 输出包含{ $count }次运行的结果。第{ $number }次（从第{ $line }行起）与 `disks` 相符，检查的就是这一次。
check-reading = 识别出{ $moves }步，柱子为{ $pegs }{ $numbering ->
    [from-zero] ，圆盘从0开始编号
   *[from-one] {""}
  }，跳过{ $skipped }行。
check-names-as-letters = { $names }（视为{ $letters }）

## The likely bug in the student's program

check-likely-bug = **可能的错误：**
check-several-bugs = **以下任何一个错误**都会产生这样的输出：
check-bug-first-call-pegs = 第一次调用的柱子顺序不对，应从起始柱移到辅助柱。
check-bug-second-call-pegs = 第二次调用的柱子顺序不对，应从辅助柱移到目标柱。
check-bug-first-call-missing = 缺少第一次调用，它负责把较小的圆盘挪开。
check-bug-second-call-missing = 缺少第二次调用，它负责把较小的圆盘叠回去。
check-bug-first-call-size = 第一次调用传入的是 `n`，而不是 `n - 1`。
check-bug-second-call-size = 第二次调用传入的是 `n`，而不是 `n - 1`。
check-bug-base-case-missing = 缺少终止条件，或它永远不会满足。
check-bug-base-case-goes-on = 满足终止条件时输出了移动，却没有返回。
check-bug-base-case-early = 终止条件早了一个圆盘，所以最小的圆盘从未移动。
check-bug-base-case-late = 终止条件晚了一个圆盘，所以移动了圆盘0。
check-bug-printed-early = 移动在第一次调用之前就输出了，应放在两次调用之间。
check-bug-printed-late = 移动在第二次调用之后才输出，应放在两次调用之间。
check-bug-printed-pegs = 输出的柱子不对。请先输出起点，再输出终点。
check-bug-outer-call-pegs = 在启动递归的调用中，目标柱和辅助柱写反了。
check-hint-other-size = 这是{ $disks }个圆盘的完美解法。如果您的程序解的就是这个数量，请指定 `disks:{ $typed }`。
check-hint-other-pegs = 这是{ $size }的完美解法。如果题目正是如此，请指定 `disks:{ $disks }` `pegs:{ $pegs }`。
check-hint-larger-disk = 输出中出现了圆盘{ $written }，但这座塔只有{ $disks }个圆盘。
check-hint-raise-disks = 如果解的是更高的塔，请调大 `disks`。
check-hint-disks-from-zero = 输出中出现了圆盘{ $written }，且从0开始编号，也就是共有{ $disks }个圆盘。
check-hint-numbered-backwards = 这里圆盘1是最小的。您的输出可能是从最大的开始编号。
check-hint-wrong-numbers = 只看柱子的话解法是对的，错的只是圆盘编号。请检查输出的是哪个数。
check-hint-target-first = 从右往左读，这些步骤就是正确的解法。每一步请先输出起点，再输出终点。
check-hint-other-start = 这里假定塔从A柱出发。如果从{ $peg }出发，则有{ $moves }步符合规则：请检查启动递归的调用中柱子的顺序。

## Why a program's output cannot be read

check-at-line = **第{ $line }行**：
check-print-moves = 每一步请输出起点和终点，如 `A -> C`。
check-cause-empty = 文本是空的。
check-cause-not-text = 这不是纯文本。请把程序的输出以 UTF-8 编码保存后提交。
check-cause-no-moves = 没有任何一行写明起点和终点。
check-cause-source-code = 这是源代码。请运行程序，再提交它的输出。
check-cause-drawing = 这是柱子的示意图，没有写出步骤。
check-cause-states = 这是柱子的状态，没有写出步骤。
check-cause-stray-line = 只有这一行像是一步移动，其余许多行都不像。
check-cause-board-jump = 输出显示了各柱上的圆盘，但从上一个局面走一步得不到这个局面。请在每一步之后，按固定顺序输出所有柱子。
check-cause-contents-as-names = 本该是柱子名字的地方，输出的却是两根柱子上的圆盘。请输出柱子的名字，如A、B、C。
check-cause-objects-as-names = 无法按名字区分柱子。如果输出的是柱子的对象或类型，请改为输出名字，如A、B、C。
check-cause-unknown-names = 这些像是步骤，但无法识别其中的柱子名字。请把柱子命名为A、B、C或1、2、3。
check-cause-targets-only = 这些步骤只写了圆盘的去向，没有写起点。
check-cause-supports = 本该是柱子的地方，写的却是垫在下面的圆盘。
check-cause-goal-is-start = 您的输出中没有0号柱，所以 `goal:1` 是起始柱。请用字母指定 `goal`，或去掉它。
check-cause-other-puzzle = 输出中写明的起始局面和目标与题目不同。去掉 `goal` 即可按它写明的检查。
check-cause-other-size = 输出中写明的起始局面规模不同。请指定 `disks:{ $disks }` `pegs:{ $pegs }`。
check-cause-too-long = 解法太长，无法检查。请减少圆盘。
check-cause-large-pegs = 柱子似乎是大于9的数字，分不清哪根是哪根。请把柱子命名为A、B、C或1、2、3，并检查是否有值重复输出或漏了空格。
check-cause-broken-move = 这一行的格式与其他步骤相同，但没有恰好给出一个起点和一个终点。
check-cause-broken-disk = 这一行的格式与其他步骤相同，但圆盘编号的位置上是别的内容。
check-cause-cut-short = 文本在某一步的中间就结束了。
check-cause-heading-or-move = 这一行提到了两根柱子，但格式与其他步骤不同，分不清是标题还是步骤。请删掉它，或改成相同的格式。
check-cause-ambiguous-columns = 这些数字有歧义：可能是“圆盘、起点、终点”，也可能是“起点、终点、圆盘”。请在柱子之间输出箭头，如 `1 -> 3`。
check-cause-unknown-peg = “{ $name }”出现在柱子的位置上，但与其他柱子的名字对不上。
check-cause-ambiguous-pegs = 柱子的名字（{ $names }）有歧义：可以排出不止一种顺序，而结果取决于顺序。请把柱子命名为A、B、C或1、2、3。
check-cause-other-runs = 输出包含多次运行的结果，但都与 `disks` 不符。它们的圆盘数分别是：{ $sizes }。
