### hanoi-bot in Japanese. Model-written, and not reviewed by native speakers.
### Terms: disk 円盤, peg 棒, move 手, tower 塔, scramble シャッフル, daily puzzle デイリーパズル, race レース, streak 連続記録, slip ミス, position 配置, leaderboard ランキング. Address: です・ます, mostly without a pronoun.
### Also: call 呼び出し, base case 終了条件, recurrence 漸化式, spare peg 作業用の棒, home 定位置, rating レーティング, miss 不正解, live board ブラウザ版.

## Numbers and times

list-separator = 、
duration-separator = {""}
duration-picoseconds = { $amount }ピコ秒
duration-nanoseconds = { $amount }ナノ秒
duration-microseconds = { $amount }マイクロ秒
duration-milliseconds = { $amount }ミリ秒
duration-seconds = { $amount }秒
duration-minutes = { $amount }分
duration-hours = { $amount }時間
duration-days = { $amount }日
duration-years = { $amount }年
duration-many-years = { $amount }年
duration-power-years = { $amount }年
universe-ages = { $amount ->
    [1] 宇宙の年齢とほぼ同じ
   *[other] 宇宙の年齢の{ $amount }倍
  }
universe-many-ages = 宇宙の年齢の{ $amount }倍
universe-power-ages = 宇宙の年齢の{ $amount }倍
stopwatch-seconds = { $seconds }秒
stopwatch-minutes = { $minutes }分{ $seconds }秒
stopwatch-hours = { $hours }時間{ $minutes }分

## Phrases that many messages show

size = 円盤{ $disks }枚・棒{ $pegs }本{ $rules ->
    [cyclic] ・巡回ルール
    [adjacent] ・隣接ルール
   *[classic] {""}
  }
move-count = { $moves }手
disk-move = 円盤{ $disk } { $from } → { $to }
nameless-player = プレイヤー
play-button = プレイ
daily-start-button = デイリーに挑戦

## The rules

rule-no-such-peg = 棒{ $peg }はありません。
rule-same-peg = 移動元と移動先がどちらも{ $peg }です。別の棒へ動かす必要があります。
rule-empty-peg = 棒{ $peg }は空です。
rule-larger-on-smaller = 円盤{ $disk }は円盤{ $onto }より大きいです。
rule-stacking = 大きい円盤を小さい円盤の上には置けません。
rule-cyclic = 巡回ルール：円盤は A → B、B → C、C → A の向きにしか動かせません。
rule-adjacent = 隣接ルール：円盤は隣の棒にしか動かせず、AとCの間は直接移動できません。
rules-need-three-pegs = `rules:{ $rules }` は棒3本専用です。`pegs` か `rules` のどちらかを外してください。

## The board in words, for screen readers and as the pictures' alt text

board-moved = 円盤{ $disk }を{ $to }へ動かしました。
board-peg-holds = { $peg }には円盤{ $disks }があります。
board-peg-empty = { $peg }は空です。
board-lifted = 円盤{ $disk }を{ $peg }から持ち上げています。
board-arrow = 矢印が{ $from }から{ $to }を指しています。
board-goal = ゴールは{ $peg }です。
board-home = { $count ->
    [1] 円盤{ $disks }は定位置にあります。
   *[other] 円盤{ $disks }は定位置にあります。
  }
board-all-home = すべての円盤が定位置にあります。
board-goal-label = { $peg }ゴール
sentence-separator = {""}

## When something goes wrong

error-apology = すみません、ボット側で問題が発生しました。また起きる場合は、ボットの運営者にこのIDを伝えてください：`{ $id }`
error-database-down = 現在、保存されたゲームにアクセスできません。少し待ってからもう一度お試しください。
error-dead-button = このボタンを読み取れません。コマンドをもう一度実行するか、`/hanoi help` をご覧ください。
error-unknown-command = このコマンドには対応していません。Discordを再読み込みして、`/hanoi help` をご覧ください。
error-option-range = `{ $option }` には{ $min }〜{ $max }の数を指定してください。
error-option-choices = `{ $option }` には { $choices } のいずれかを指定してください。
error-option-length = `{ $option }` には{ $length }文字以内のテキストを指定してください。
error-option-kind = `{ $option }` が指定されていないか、値の種類が違います。
error-cannot-attach = { $what ->
    [export] エクスポート
    [replay] リプレイ
    [picture] 画像の表示
    [animation] アニメーション
    [map] マップの表示
   *[download] ダウンロード
  }にはファイルの送信が必要ですが、ここではボットに**ファイルを添付**の権限がありません。モデレーターが許可できます。
answered-privately = 本人にだけ回答しました。

## Commands and options that belong to no one subject

option-rules = 動かし方のルール：classic（通常・デフォルト）、cyclic（巡回）、adjacent（隣接）
command-hanoi = ハノイの塔を数えて、遊んで、学ぼう
option-any-pegs = 棒の本数、3〜8（デフォルト：3）
option-board-pegs = 棒の本数、3か4（デフォルト：3）
option-game-disks = 円盤の枚数、3〜10（デフォルト：3）
option-lesson-disks = 円盤の枚数、1〜10（デフォルト：3）
option-pace = 1秒あたりの手数（デフォルト：1）
option-privacy = 回答を自分だけに表示します

## Slow lines and full queues

error-busy = アニメーションや手順の処理が混み合っています。少し待ってからもう一度お試しください。
delivery-over-share = 先に受け付けた同じ種類のリクエストを処理中です。結果が届いてから、もう一度お試しください。
delivery-not-in-time = 混雑のため、時間内に処理できませんでした。あとでもう一度お試しください。
delivery-stopping = ボットが終了処理中または再起動中のため、完了できませんでした。1分ほどしてからもう一度お試しください。
delivery-not-sent = ボットとDiscordの接続が遅いか切れたため、回答を送信できませんでした。もう一度お試しください。
delivery-automod = このサーバーのAutoModが回答をブロックしました。モデレーターにルールを確認してもらうか、ボットとのDMでコマンドを使ってください。
delivery-typed-title = 入力したテキスト（コピーして再送信できます）

## Descriptions of commands and options: lessons

command-count = 最短手数、所要時間、最適な分割を計算します
option-count-disks = 円盤の枚数、1〜1,000
command-explain = 再帰を学びます。方針を見て、1手ずつたどり、自分で試しましょう
command-help = ルール、攻略法、伝説、特殊ルール、コマンドを紹介します
command-moves = どんなに長い解答手順も、ページごとに表示します
option-moves-disks = 円盤の枚数、1〜200
option-moves-move = この手のページを開きます。例：1,000、2^63、50%、最後
command-solve = 好きな配置からの最短手順を求めます
option-solve-position = 各棒の円盤を下から順に。例：A: 3 2; B: -; C: 1
option-solve-goal = 棒または配置（デフォルト：最後の棒）
command-watch = 解答をアニメーションで表示します

## /hanoi count

count-title = 最短手数：{ $size }
count-best-known = 既知の最短です。棒5本以上では証明されていません。
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }（{ $ages }）
count-formula-split = 漸化式：`{ $count }` は、すべてのkについての `{ $sum }` の最小値
count-no-split = 円盤が1枚なら分割は不要です。
count-split-one = 最適な分割は **k = { $most }** です。
count-split-two = 最適な分割は **k = { $least } または { $most }** です。
count-split-range = 最適な分割は **k = { $least }〜{ $most }** です。
count-first-move = 初手：**{ $move }**
count-odd-even = 初手は、円盤が奇数枚なら A → C、偶数枚なら A → B です。
count-with-pegs = 棒{ $pegs }本の場合
count-comparison = **{ $heading }：**{ $moves }、{ $duration }
count-pace = 時間は毎秒{ $pace }手で計算しています。
count-to-b = CではなくBへ移す場合
count-with-classic-rules = 通常ルールの場合
count-moves-limit = 「手順を表示」は円盤{ $most }枚まで使えます。
count-moves-button = 手順を表示
count-why-button = なぜ？

## The answer to Why? T(n), B(n), n and k are names in the formulas, and stay

why-title = この手数になる理由：{ $size }
why-rules-classic = 小さい円盤をBへ、一番大きい円盤をCへ移し、小さい円盤をその上に積み直します。つまり、小さい塔2回分と1手です。円盤n枚の手数をT(n)とすると：
why-rules-cyclic = 円盤n枚をAからCへ運ぶ手数をT(n)、AからBへ運ぶ手数をB(n)とします。一番大きい円盤はCまで2手かかるので、小さい塔はCへ、次にAへ、再びCへと動きます。Bまでなら1手で、その間、小さい塔はCで待ちます：
why-rules-adjacent = 円盤n枚をAからCへ運ぶ手数をT(n)、AからBへ運ぶ手数をB(n)とします。一番大きい円盤はCまで2手かかるので、小さい塔はCへ行き、Aに戻り、再びCへと動きます。Bまでなら1手で、その間、小さい塔はCで待ちます：
why-growth-classic = 1枚なら1手なので、T(n)は 2^n − 1 です。1枚増えるごとに手数は約2倍になります。
why-growth-cyclic = 0枚なら0手です。1枚増えるごとに手数は約2.73倍になります。
why-growth-adjacent = 0枚なら0手なので、T(n)は 3^n − 1、B(n)はその半分です。Cへの手順はすべての配置を通ります。
why-split = 棒{ $pegs }本すべてを使って、上のk枚を作業用の棒に退避させます。ほかの円盤を残りの棒{ $fewerPegs }本で運び、k枚をその上に積み直します。手数が最も少なくなるkが最適な分割です。棒p本で円盤n枚を運ぶ手数をT(p,n)とします。
why-proved = これはFrame–Stewartのアルゴリズムです。棒4本ではこれが最短であることを、2014年にティエリー・ブッシュ（Bousch）が証明しました。
why-conjectured = これはFrame–Stewartのアルゴリズムです。これより短い手順は知られていませんが、棒5本以上で最短かどうかは証明されていません。
why-this-size = n = { $disks } の場合
why-splits-heading = ほかの分割での手数
why-split-best = **k = { $k }: { $sum } = { $moves }**（最適）
why-split-worse = k = { $k }: { $sum } = { $moves }（+{ $extra }手）
why-splits-tie = kが{ $least }〜{ $most }なら、どれも同じ手数です。
why-table-heading = 小さい塔の手数

## Pages of moves: /hanoi moves and /hanoi solve

list-title = 解答：{ $size }
list-title-best-known = 解答：{ $size }（既知の最短）
list-heading = 全{ $total }手中 { $first }〜{ $last }手目
list-marked = { $number }手目に { $mark } の印があります
list-sentence = { $number }手目：円盤{ $disk }を{ $from }から{ $to }へ。
list-sentence-marked = { $number }手目（指定した手）：円盤{ $disk }を{ $from }から{ $to }へ。
list-download-limit = { $most }手を超えるため、ダウンロードできません。
list-download-button = ダウンロード
list-file-title = ハノイの塔：{ $size }、{ $moves }手
pager-first = 最初
pager-previous = 前へ
pager-next = 次へ
pager-last = 最後
pager-jump = ジャンプ
jump-title = 指定した手へジャンプ
jump-label = 何手目？
jump-words-first = 最初, さいしょ, 先頭, 初手, 初め, はじめ
jump-words-last = 最後, さいご, 末尾, 最終, 終わり, おわり, ラスト
jump-words-move = 手目, 手, 番目, 第
jump-half = 50%
jump-description = 数、累乗、パーセント、または「{ $last }」。
jump-placeholder = 例：{ $number }、{ $power }、{ $percentage }、{ $last }
jump-no-such-move = この解答に「{ $typed }」という手はありません。1〜{ $total }の数、`{ $power }` のような累乗、`{ $percentage }` のようなパーセント、または `{ $last }` を入力してください。

## /hanoi solve

solve-start = スタート：{ $position }
solve-goal = ゴール：{ $position }
solve-fewest = 最短：{ $moves }手
solve-already = この配置はすでにゴールです。
solve-contested = この配置でまだ競っている人がいるため、あなたにだけ表示しています。
solve-open-button = 解答
solve-play-button = ここからプレイ
position-unusable = **この `position` は使えません。** { $cause }
position-goal-unusable = **この `goal` は使えません。** { $cause }
position-how = `A: 3 2; B: -; C: 1` のように、各棒の円盤を下から順に書いてください。
position-goal-how = ゴールは `B`、`2`、`middle` のように、棒だけでも指定できます。
position-no-disks = 円盤が1枚も書かれていません。
position-unexpected = 「{ $text }」は、棒、円盤、区切りのどれとしても読み取れません。
position-pegs-unclear = 3本または4本の棒のうち、どの棒にどの円盤があるのか分かりません。
position-too-many-pegs = 解けるのは、棒が3本または4本（A〜D）の配置です。
position-repeated-peg = 棒{ $peg }が2回書かれています。
position-no-such-disk = 円盤{ $text }（棒{ $peg }）は存在しません。円盤の番号は1から最大{ $most }までです。
position-disk-twice-on-peg = 棒{ $peg }に円盤{ $disk }が2枚あります。
position-disk-on-two-pegs = 円盤{ $disk }が、棒{ $peg }と棒{ $otherPeg }の両方にあります。
position-missing-disk = 棒{ $peg }に円盤{ $largest }があるのに、円盤{ $disk }がありません。
position-larger-on-smaller = 棒{ $peg }で、円盤{ $disk }がそれより小さい円盤{ $onto }の上に載っています。
position-too-many-disks = 円盤が{ $disks }枚ありますが、棒{ $pegs }本での上限は{ $most }枚です。
position-extra-disk = 棒{ $peg }に円盤{ $disk }がありますが、スタートの配置にその円盤はありません。
position-absent-disk = スタートの配置で棒{ $peg }にある円盤{ $disk }がありません。
position-large-goal-not-tower = 棒4本で円盤が{ $most }枚を超える場合、ゴールはすべての円盤が1本の棒に載った塔にしてください。
position-variant-goal-not-tower = `rules:{ $rules }` の場合、ゴールはすべての円盤が1本の棒に載った塔にしてください。
position-goal-no-such-peg = この配置に「{ $name }」という棒はありません。棒はA〜{ $lastLetter }、または{ $firstNumber }〜{ $lastNumber }です。
position-needs-three-pegs = 4本目の棒がありますが、`rules:{ $rules }` は棒3本専用です。

## /hanoi explain

explain-title = 再帰のしくみ：{ $size }
explain-plan-heading = 円盤{ $count }枚を{ $from }から{ $to }へ運ぶ方針
explain-plan-aside = { $count ->
    [1] 円盤{ $largest }を{ $to }へよけます。
   *[other] 円盤{ $smallest }〜{ $largest }を{ $to }へよけます。
  }
explain-plan-larger = { $count ->
    [1] 円盤{ $largest }を{ $to }へ動かします。
   *[other] 円盤{ $smallest }〜{ $largest }を{ $to }へ運びます。
  }
explain-plan-back = { $count ->
    [1] 円盤{ $largest }を上に積み直します。
   *[other] 円盤{ $smallest }〜{ $largest }を上に積み直します。
  }
explain-idea-classic = ステップ1と3は、円盤が1枚少ないだけの同じパズルなので、同じ方針で解けます。これが**再帰**です。1枚になったら、動かすだけ。この**終了条件**（ベースケース）で再帰は止まります。関数にすると：
explain-idea-one-disk = 1枚なら動かすだけです。これが**終了条件**（ベースケース）です。2枚以上なら、関数は自分自身を呼び出します。
explain-idea-four-pegs = ステップ1と3は円盤 `k` 枚の同じパズルなので、関数は**終了条件**の1枚になるまで自分自身を呼び出します。ステップ2で使える棒は3本なので、通常の `hanoi` を呼び出します。`split` は最適な `k` と作業用の棒を決めます。
explain-idea-adjacent = 円盤は必ずBを経由するので、一番大きい円盤は2手かかります。小さい円盤は、関数が自分自身を呼び出して運びます。**終了条件**は0枚です。
explain-idea-cyclic = 円盤は A → B → C → A の向きにしか動けません。`far` は塔を2本先へ、`near` は1本先へ運びます。小さい円盤は互いを呼び出して運びます。**終了条件**は0枚です。
explain-start-button = 1手ずつ見る
explain-plan-button = 方針
explain-heading = 全{ $total }手中{ $number }手目：{ $move }
explain-single-disk = 円盤が1枚なら再帰は不要です。そのままゴールへ動かします。
explain-steps-aside = { $count ->
    [1] 円盤{ $largest }を{ $peg }へ運べるように、円盤{ $disk }を{ $to }へよけます。
   *[other] 円盤{ $smallest }〜{ $largest }を{ $peg }へ運べるように、円盤{ $disk }を{ $to }へよけます。
  }
explain-crosses = { $count ->
    [1] 円盤{ $largest }が{ $peg }に退避したので、円盤{ $disk }を{ $to }へ運べます。
   *[other] 円盤{ $smallest }〜{ $largest }が{ $peg }に退避したので、円盤{ $disk }を{ $to }へ運べます。
  }
explain-goes-back = { $count ->
    [1] 円盤{ $largest }が{ $peg }に着いたので、円盤{ $disk }を上に積み直します。
   *[other] 円盤{ $smallest }〜{ $largest }が{ $peg }に着いたので、円盤{ $disk }を上に積み直します。
  }
explain-first-step = 円盤{ $disk }は{ $from }から{ $goal }へ直接行けないので、いったん{ $to }に置きます。
explain-second-step = { $start }から{ $to }へ向かっている円盤{ $disk }が、2歩目を進みます。
explain-binary = { $number }は2進数で `{ $binary }` です。最後の1が右から{ $disk }桁目なので、円盤{ $disk }が動きます。
explain-binary-button = 2進数
explain-hide-binary-button = 2進数を隠す
explain-state-waits = 待機中
explain-state-resumes = 再開
explain-state-returned = 完了
explain-state-called = 開始
explain-state-base-case = 終了条件
explain-returned = これですべての呼び出しが終わります。
explain-skip-button = 小さい塔をスキップ
explain-map-button = マップ
explain-board-button = 盤面
explain-too-tall = `rules:{ $rules }` の場合、`explain` は円盤{ $most }枚までです。もっと高い塔の手順は `/hanoi moves` で見られます。
explain-heading-words = 全{ $total }手中の{ $number }手目でした。
explain-trace-words = ここまでの呼び出しを、外側から順に示します：
explain-state-words-waits = この呼び出しは待機中です。
explain-state-words-resumes = この呼び出しが再開します。
explain-state-words-returned = この呼び出しは完了しました。
explain-state-words-called = この呼び出しは始まったところです。
explain-state-words-base-case = これが終了条件です。
explain-empty-call-words = 円盤0枚の呼び出しは終了条件に当たり、すぐに戻ります。
explain-line-words = 今は関数のステップ{ $step }です。
explain-function-classic =
    円盤n枚をゴールへ運ぶには：
    1. nが1なら、その円盤を動かして戻ります。これが終了条件です。
    2. この関数を呼び出し、nマイナス1枚を作業用の棒へ運びます。
    3. 一番大きい円盤をゴールへ動かします。
    4. この関数を呼び出し、小さい円盤をゴールへ運びます。
explain-function-four-pegs =
    棒4本で円盤n枚をゴールへ運ぶには：
    1. nが1なら、その円盤を動かして戻ります。これが終了条件です。
    2. 退避させる最適な枚数kを選びます。
    3. この関数を呼び出し、k枚を作業用の棒に退避させます。
    4. 棒3本用の関数を呼び出し、残りの円盤をゴールへ運びます。
    5. この関数を呼び出し、退避させた円盤をゴールへ運びます。
explain-function-adjacent =
    円盤n枚を端から端へ運ぶには：
    1. nが0なら戻ります。これが終了条件です。
    2. この関数を呼び出し、nマイナス1枚をゴールへ運びます。
    3. 一番大きい円盤を真ん中の棒へ動かします。
    4. この関数を呼び出し、小さい円盤をスタートへ戻します。
    5. 一番大きい円盤をゴールへ動かします。
    6. この関数を呼び出し、小さい円盤をゴールへ運びます。
explain-function-cyclic-far =
    関数farは、円盤n枚を2本先へ運びます：
    1. nが0なら戻ります。これが終了条件です。
    2. farを呼び出し、nマイナス1枚をゴールへ運びます。
    3. 一番大きい円盤を作業用の棒へ動かします。
    4. nearを呼び出し、小さい円盤をスタートへ運びます。
    5. 一番大きい円盤をゴールへ動かします。
    6. farを呼び出し、小さい円盤をゴールへ運びます。
explain-function-cyclic-near =
    関数nearは、円盤n枚を1本先へ運びます：
    1. nが0なら戻ります。これが終了条件です。
    2. farを呼び出し、nマイナス1枚を作業用の棒へ運びます。
    3. 一番大きい円盤をゴールへ動かします。
    4. farを呼び出し、小さい円盤をゴールへ運びます。
words-how-to-get-pictures = 文章ではなく画像で見るには、`/hanoi play board:picture` を一度実行してください。
explain-call-words = { $count ->
    [1] 円盤{ $largest }を、{ $from }から{ $spares }経由で{ $to }へ運びます。
   *[other] 円盤{ $smallest }から{ $largest }までを、{ $from }から{ $spares }経由で{ $to }へ運びます。
  }

## Your turn: the student plays the function, and chooses each of its steps

quiz-button = あなたの番
quiz-title = あなたの番：{ $size }
quiz-intro = あなたが関数です。円盤を1枚動かすか、小さい塔を別の呼び出しに任せられます。
quiz-what-first = 円盤{ $count }枚を{ $from }から{ $to }へ運びます。まず何をしますか？
quiz-what-next = 円盤{ $count }枚を{ $from }から{ $to }へ運びます。次は何をしますか？
quiz-answer = { $count ->
    [1] 円盤{ $largest }を{ $to }へ
   *[other] 円盤{ $smallest }〜{ $largest }を{ $to }へ
  }
quiz-wrong = { $count ->
    [1] 円盤{ $largest }を{ $to }へ？ 残念、違います。
   *[other] 円盤{ $smallest }〜{ $largest }を{ $to }へ？ 残念、違います。
  }
quiz-mistake-covered = { $count ->
    [1] 円盤{ $largest }は、上に小さい円盤があるので{ $from }から動かせません。
   *[other] 円盤{ $smallest }〜{ $largest }は、上に小さい円盤があるので{ $from }から動かせません。
  }
quiz-mistake-forbidden = このルールでは、{ $from }から{ $to }へ直接は動かせません。
quiz-mistake-onto-smaller = 円盤{ $smallest }が、より小さい円盤の上に載ってしまいます。
quiz-mistake-buries = 円盤{ $smallest }を{ $from }から{ $to }へ動かしたいのに、上がふさがってしまいます。
quiz-mistake-blocks = 円盤{ $smallest }を{ $from }から{ $to }へ動かしたいのに、小さい円盤が邪魔になります。
quiz-mistake-wrong-peg = { $count ->
    [1] ルール上は動かせますが、円盤{ $largest }の行き先は{ $from }ではなく{ $to }です。
   *[other] ルール上は動かせますが、円盤{ $smallest }〜{ $largest }の行き先は{ $from }ではなく{ $to }です。
  }
quiz-call-goes-anywhere = 呼び出しなら何手でも使えるので、小さい円盤をどの棒へでも運べます。
quiz-try-again-button = やり直す
quiz-right-move = ✅ 正解です。円盤{ $disk }はそのまま{ $to }へ動かせます。
quiz-right-base-case = ✅ 正解です。1枚は**終了条件**なので、円盤{ $disk }を{ $to }へ動かすだけです。
quiz-right-call = ✅ 正解です。これは円盤{ $count }枚の同じパズルなので、別の呼び出しの出番です。
quiz-step-in-or-trust = その呼び出しの中に入って自分で解きますか？ それとも任せますか？
quiz-step-in-button = 中に入る
quiz-trust-button = 任せる
quiz-stepped-in = 今度はあなたがその呼び出しです。呼び出し元は、あなたが戻るのを待っています。
quiz-trusted = { $count ->
    [1] 呼び出しが円盤{ $largest }を{ $to }へ運んでくれました。
   *[other] 呼び出しが円盤{ $smallest }〜{ $largest }を{ $to }へ運んでくれました。
  }
quiz-returned = { $calls ->
    [1] この呼び出しが終わり、呼び出し元に戻りました。
   *[other] これで{ $calls }個の呼び出しが終わり、待っていた呼び出しに戻りました。
  }
quiz-count-intro = 塔がゴールに着いたので、手数を数えましょう。最初の呼び出しの手数を { $count } と書きます。
quiz-tally-words = { $count ->
    [1] 円盤{ $largest }を{ $from }から{ $to }へ：{ $cost }。
   *[other] 円盤{ $smallest }〜{ $largest }を{ $from }から{ $to }へ：{ $cost }。
  }
quiz-count-question = 全体の手数 { $count } を表す式はどれでしょう？
quiz-count-wrong = それだと { $sum } で、合計と合いません。各ステップを1回ずつ数えましょう。
quiz-count-right = ✅ 正解です：**{ $sum }**。この形の式は、円盤が何枚でも成り立ちます。これを**漸化式**といいます：
quiz-count-from-one = 出発点は終了条件で、1枚なら1手です。
quiz-count-from-none = 出発点は終了条件で、0枚なら0手です。
quiz-end-function = 今たどった動きをコードにすると、こうなります：
quiz-end-check = 好きなプログラミング言語で書いて、n = { $disks } の手をすべて出力してみましょう。出力は**チェック**に貼り付けるか、`/hanoi check` で送ってください。
quiz-check-button = チェック

## /hanoi watch, and the replay of a game

watch-title = アニメーション：{ $size }
watch-pace = 全{ $moves }手を毎秒{ $pace }手で再生します。
watch-nearest-pace = 全{ $moves }手を毎秒{ $pace }手で再生します（GIFで出せる最も近い速さ）。
watch-play-button = 自分でプレイ
watch-too-long = { $size }は{ $moves }手かかり、再生できる上限の{ $mostMoves }手を超えます。円盤を{ $mostDisks }枚以下にするか、`pegs:4` を指定してください。
watch-variant-too-long = { $size }は{ $moves }手かかり、再生できる上限の{ $mostMoves }手を超えます。円盤を{ $mostDisks }枚以下にしてください。
watch-alt = 全{ $moves }手のアニメーション。
watch-start = 開始時：{ $pegs }
watch-end = 終了時：{ $pegs }
watch-words-heading = 全{ $moves }手を、円盤の番号と移動先で示します：
watch-words-move = { $disk }を{ $to }へ。
watch-words-untold = このあと、さらに{ $moves }手続きます。
watch-replay = プレイした{ $moves }手を再生します。
watch-replay-hurried = プレイした{ $moves }手を、1コマに数手ずつまとめて再生します。

## /hanoi help

help-title = ハノイの塔
help-rules-heading = ルール
help-rules =
    塔を棒Aから最後の棒へ移しましょう。
    - 動かせるのは1回に1枚、一番上の円盤だけです。
    - 大きい円盤を小さい円盤の上には置けません。
help-stars-heading = 星
help-stars =
    ⭐⭐⭐ 最短手数
    ⭐⭐ 最短の1.5倍以内
    ⭐ それ以外のクリア
help-recursive-heading = 再帰で解く
help-recursive =
    1. 小さい円盤を作業用の棒へ移します。
    2. 一番大きい円盤をゴールへ動かします。
    3. 小さい円盤をその上に積み直します。

    1と3も同じ方法で行います。棒3本ではこれが最短です。
help-alternating-heading = 交互に動かして解く
help-alternating =
    棒3本なら、次の2手を繰り返します：
    1. 一番小さい円盤1を、1本先へ動かします。
    2. ほかの円盤で、動かせるただ1つの手を選びます。

    回る向きは円盤の枚数で決まります：
    奇数：A → C → B → A
    偶数：A → B → C → A
help-four-pegs-heading = 棒が4本のとき
help-four-pegs = 小さい円盤を何枚か、作業用の棒1本に退避させます。残りをほかの3本で運び、小さい円盤を積み直します。10枚なら、1,023手が49手で済みます。
help-any-goal-heading = どんなゴールでも
help-any-goal = ゴールの棒にない円盤のうち、一番大きいものを探します。道を空けて動かしたら、次に大きい円盤へ進みます。邪魔な円盤は、できればその円盤のゴールの棒へ、無理なら邪魔にならない棒へよけましょう。
help-example-heading = 例
help-example-home-first = 円盤1のためにBが空き、円盤3は定位置へ。
help-example-uncover = 円盤4の上が空き、円盤1は定位置へ。
help-example-clear = 円盤4のためにCを空けます。
help-example-largest = 一番大きい円盤が定位置へ。
help-example-last = Aが空いたので、円盤2も定位置へ。
help-example-move = **{ $move }**：{ $reason }
help-legend = このパズルは、1883年にエドゥアール・リュカが発表しました。そこには、僧侶たちが64枚の黄金の円盤を移し続け、移し終えたとき世界が終わるという物語が添えられていました。毎秒1手でも、5845億年かかります。
help-variants = `rules` オプションを使うと、3本の棒の間の動かし方が制限されます。ゲームは円盤{ $most }枚までで、ルールごとに専用のランキングがあります。
help-cyclic-heading = 巡回ルール
help-cyclic = 円盤は A → B、B → C、C → A の向きにしか動かせません。3枚では7手ではなく21手かかります。
help-adjacent-heading = 隣接ルール
help-adjacent = 円盤は隣の棒にしか動かせず、AとCの間は直接移動できません。3枚では26手かかり、すべての配置を通ります。
help-members-heading = 全員向け
help-moderators-heading = モデレーター向け
help-menu = 攻略法、特殊ルールなど…
help-topic-basics = ルールと星
help-topic-strategies = 攻略法
help-topic-goals = 棒4本と自由なゴール
help-topic-legend = 伝説
help-topic-variants = 特殊ルール
help-topic-commands = コマンド
help-try-heading = 試してみよう
help-try-play = 円盤4枚で遊ぶ
help-try-race = フレンドとレースする
help-try-count = 伝説の塔にかかる時間を調べる
help-try-solve = この配置からの最短手順を見る
help-try-words = スクリーンリーダーで遊ぶ
help-try-explain = 再帰を学ぶ
help-try-watch = 円盤1が巡る様子を見る
help-try-moves = 一番大きい円盤が動く瞬間を見る
help-try-cyclic = 一方通行で遊ぶ
help-try-adjacent = 1手ずつたどって「マップ」を押す
help-try-puzzle = 実力に合ったパズルで練習する
help-try-explain-four-pegs = 棒4本の方針を見る
help-try-four-pegs = 伝説の塔も半日で完成
help-try-month = デイリーパズルの今月のポイントを見る
help-try-yesterday = 昨日のパズルで連続記録をつなぐ
help-command = `{ $command }`：{ $description }

## The map: a picture of every position on three pegs, as a Sierpiński triangle

map-legend-points = 点は配置を、線は1手を表します。
map-legend-start = ● スタート
map-legend-goal = ⚑ ゴール
map-legend-shortest = 金色の太い帯：最短ルート
map-legend-taken = 青い細線：通ったルート
map-legend-so-far = 青い細線：ここまでのルート
map-legend-slip = ✕ 最初のミス
map-legend-here = ◆ 現在地
map-legend-end = ◆ 最後の配置
map-positions = 全{ $positions }通りの配置を結んだマップです。シェルピンスキーの三角形になっていて、3つの頂点は、円盤がすべて1本の棒にそろった配置です。
map-shortest-from-corner = { $from }の塔から{ $to }の塔までの最短ルートは{ $moves }手です。
map-shortest-from-inside = スタートから{ $to }の塔までの最短ルートは{ $moves }手です。
map-shortest-to-inside = スタートからゴールまでの最短ルートは{ $moves }手です。
map-arrived = 通ったルートは{ $moves }手でゴールに着いています。
map-slip = 最初のミスは{ $move }手目です。
map-stopped = 通ったルートは{ $moves }手で止まっていて、残りは{ $left }手です。
map-here = { $moves ->
    [0] 現在地はスタートで、残りは{ $left }手です。
   *[other] { $moves }手進み、残りは{ $left }手です。
  }

## Descriptions of commands and options: games

command-daily = 今日のパズルに1回だけ挑戦できます。計測はすぐに始まります
command-puzzle = 実力に合ったパズルを解いて、レーティングを上げましょう
command-play = ボタンで遊んで、星と上位を目指しましょう
option-play-start = 通常の初期配置（デフォルト）か、ランダムな配置
option-play-players = 動かせる人：自分だけ（デフォルト）か、チャンネルの全員
command-resume = 途中のゲームを再投稿し、ほかの途中のゲームも一覧表示します
option-resume-board = 盤面の表示：画像、文字、スクリーンリーダー用の文章（デフォルト：前と同じ）
option-daily-day = 今日のパズル（デフォルト）か、昨日のパズル（続きを解く、連続記録をつなぐ）
option-resume-private = 盤面を自分だけに表示します（デフォルト：開始時と同じ）
option-controls = 1回押して動かすか、持ち上げてから置くか（デフォルト：前回の選択）
option-board = 画像、文字、スクリーンリーダー用の文章（デフォルト：前回の選択）

## A game's board

game-title = { $puzzle ->
    [daily] デイリーパズル { $date }
    [race] レース：{ $size }
    [puzzle] パズル：{ $size }
    [scramble] シャッフル：{ $size }
   *[tower] ハノイの塔：{ $size }
  }
game-score = **手数：{ $moves }** · 最短：{ $fewest }
game-score-practice = **手数：{ $moves }** · 最短：{ $fewest } · 練習
game-played-by = プレイヤー：{ $names }
game-stars = 星3つ中{ $stars }つ
game-counts-until = 記録の期限：{ $when }
game-counts-late = 遅れて始めたため、連続記録にだけ反映されます。期限：{ $when }
status-co-op = 協力プレイ：誰でも動かせます。
status-last-mover = 協力 · 直前：{ $name }
status-goal = 円盤をすべて棒{ $peg }へ移しましょう。
status-any-goal = ゴールと同じ配置にしましょう。
status-goal-in = { $moves }手でゴールを目指しましょう。
status-right = 正解！あと{ $moves }手です。
status-one-slip = 1手でも間違えると不正解です。
status-counted = 挑戦は1回。タイム計測中です。
status-one-click = 小さい円盤を大きい円盤の上へ。
status-pick-and-place = 棒を押して円盤を持ち上げます。
status-cyclic = A → B、B → C、C → A のみ。
status-adjacent = 隣の棒へのみ：A ⇄ B ⇄ C
status-forbidden-cyclic = **巡回ルールでは動かせません。**
status-forbidden-adjacent = **隣接ルールでは動かせません。**
status-wrong-peg = **棒が違います。塔は{ $peg }にあります。**
status-holding = **{ $peg }の円盤{ $disk }を持っています。**
status-put-down = 置きたい棒を押してください。
status-not-on-smaller = 小さい円盤の上には置けません。
status-try-another = 別の棒を選んでください。
status-hint = 💡 **ヒント：{ $move }**
status-to-go = あと{ $moves }手
status-confirm = **もう一度「{ $button }」で確定。**
status-confirm-help = 使うとランキング対象外です。
status-confirm-restart = ここまでの手は消えます。
status-confirm-give-up = このゲームは再開できません。
status-confirm-rated = 不正解として扱われます。
status-confirm-attempt = 1回きりの挑戦が終わります。

## With board:words, for a screen reader: short sentences that say what just happened

words-hint = ヒント：円盤{ $disk }を{ $from }から{ $to }へ動かしましょう。
words-to-go = あと{ $moves }手です。
words-illegal = 動かせませんでした。
words-undone = 1手戻しました。円盤{ $disk }は{ $peg }にあります。
words-put-back = 円盤{ $disk }を{ $peg }に置き直しました。
words-restarted = 最初からやり直します。

## The buttons under a board

control-undo = 戻す
control-hint = ヒント
control-restart = 最初から
control-give-up = 降参
control-text = 文字
control-picture = 画像
control-words = 文章
control-pick-and-place = 2タップ
control-one-click = 1タップ
control-open-board = ブラウザで開く
link-how = ブラウザで円盤をドラッグして遊べます。このリンクはあなた専用で、{ $minutes }分以内に1回だけ使えます。
link-turned-off = ブラウザ版はオフになっています。ボタンでは引き続き遊べます。

## A game that is over

finish-solved = **クリア！** { $stars }
finish-two-stars = { $moves }手以内なら ⭐⭐
finish-given-up = **降参しました。**
finish-time = タイム：{ $time }
finish-credit = { $name }（{ $moves }手）
game-played-by-many = プレイヤー：{ $names }、ほか{ $others }人
finish-personal-best = 🏅 自己ベスト更新！
finish-rank = { $place ->
    [chat] 🏆 このグループで{ $rank }位、今週{ $weekRank }位
   *[server] 🏆 このサーバーで{ $rank }位、今週{ $weekRank }位
  }
finish-same-rank = { $place ->
    [chat] 🏆 このグループで{ $rank }位のまま、今週{ $weekRank }位
   *[server] 🏆 このサーバーで{ $rank }位のまま、今週{ $weekRank }位
  }
finish-daily-rank = { $place ->
    [chat] 🏆 このグループで{ $rank }位
   *[server] 🏆 このサーバーで{ $rank }位
  }
finish-points = 🎯 +{ $points }点
finish-month-points = 🎯 +{ $points }点 · 今月{ $total }点
finish-streak = 🔥 連続記録：{ $days }日
finish-unranked-practice = 練習はランキング対象外です。
finish-unranked-co-op = 協力プレイはランキング対象外です。
finish-unranked-scramble = シャッフルは毎回配置が違うため、ランキング対象外です。
finish-unranked-late = ここでの出題日を過ぎてから始めたため、ランキングとポイントの対象外です。
finish-unranked-dm = このDMでのゲームはランキング対象外です。ランキングに載るには、サーバーかグループDMでプレイしてください。
finish-unranked-daily-dm = このDMはランキング対象外です。サーバーかグループDMで `/hanoi daily` を使うと、そこに記録を登録できます。
finish-unranked-moderated = モデレーターによる除外またはリセットのため、ここではランキング対象外です。
finish-yesterday = 昨日のパズルも、今からクリアすれば連続記録に反映されます。
finish-next-daily = 次のデイリーは{ $when }です。
finish-again-button = もう一度
finish-more-button = 1枚増やす
finish-review-button = 振り返り
finish-share-button = シェア
finish-leaderboard-button = ランキング
daily-difficulty = 難易度：{ $level }/{ $most }
daily-today-button = 今日のデイリーに挑戦
daily-yesterday-button = 昨日のパズル
daily-resume-button = デイリーを再開

## /hanoi puzzle

puzzle-solved = **クリア！**
puzzle-missed = **不正解：{ $move } ではゴールに近づきません。**
puzzle-rating = **レーティング：{ $rating }**（{ $change }）
puzzle-unrated = 変動なし
puzzle-own-rating = この問題のレーティング：{ $rating }
puzzle-shared = **{ $name }**さんからの出題：{ $moves }手でゴールできますか？
puzzle-next-button = 次のパズル
puzzle-again-button = 解き直す
puzzle-try-button = 解いてみる
puzzle-warm-up-button = 肩慣らし
puzzle-resume-button = パズルに戻る

## The review of a game

review-title = { $puzzle ->
    [daily] 振り返り：デイリーパズル { $date }
   *[other] 振り返り：{ $size }
  }
review-replay-title = { $puzzle ->
    [daily] リプレイ：デイリーパズル { $date }
   *[other] リプレイ：{ $size }
  }
review-no-moves = 1手も動かしていないため、振り返る内容がありません。
review-flawless = 全{ $moves }手、ノーミスです。
review-slips = { $slips ->
    [1] ミスは{ $number }手目の1回で、
   *[other] ミスは{ $slips }回（最初は{ $number }手目）で、
  }{ $cost }手のロスでした。
review-slip = **ミス{ $index }/{ $slips }：{ $number }手目、{ $move }**
review-better = より良い手：**{ $move }**
review-move-in-words = 円盤{ $disk }を{ $from }から{ $to }へ
review-before-slip = ミスの直前の盤面です。
review-previous-button = 前へ
review-next-button = 次へ
review-replay-button = リプレイ
review-map-button = マップ
review-retry-button = ここからやり直す

## The coach: one sentence without Markdown

coach-home = 円盤{ $disk }は定位置の{ $peg }に収まり、もう動かさずに済みます。
coach-uncovers = { $moves ->
    [2] 次に円盤{ $other }を{ $to }へ動かすので、{ $to }は空けたまま、上の円盤{ $disk }をどかします。
   *[other] { $moves }手先で円盤{ $other }を{ $to }へ動かすので、{ $to }は空けたまま、上の円盤{ $disk }をどかします。
  }
coach-clears = { $moves ->
    [2] 次に円盤{ $other }を{ $to }へ動かすので、円盤{ $other }の上を避けて、円盤{ $disk }を{ $to }からどかします。
   *[other] { $moves }手先で円盤{ $other }を{ $to }へ動かすので、円盤{ $other }の上を避けて、円盤{ $disk }を{ $to }からどかします。
  }
coach-no-direct-step = 円盤{ $disk }の行き先は{ $to }ですが、このルールでは{ $via }を経由するしかありません。
coach-steps-aside = { $moves ->
    [2] 次に円盤{ $other }を{ $to }へ動かすので、下敷きになる前に円盤{ $disk }を逃がします。
   *[other] { $moves }手先で円盤{ $other }を{ $to }へ動かすので、下敷きになる前に円盤{ $disk }を逃がします。
  }
coach-was-home = 円盤{ $disk }は定位置の{ $peg }にあり、もう動かす必要はありませんでした。
coach-missed-home = 円盤{ $disk }を定位置の{ $peg }に置けば、もう動かさずに済みました。
coach-covers = { $moves ->
    [1] すぐ{ $to }へ動かせた円盤{ $other }の上に、円盤{ $disk }が載ってしまいます。
   *[other] { $moves }手先で{ $to }へ動かせた円盤{ $other }の上に、円盤{ $disk }が載ってしまいます。
  }
coach-blocks = { $moves ->
    [1] 円盤{ $other }をすぐ{ $to }へ動かせたのに、円盤{ $disk }がそこをふさいでしまいます。
   *[other] 円盤{ $other }を{ $moves }手先で{ $to }へ動かせたのに、円盤{ $disk }がそこをふさいでしまいます。
  }
coach-detour = { $moves ->
    [1] 円盤{ $disk }は直接{ $to }へ動かせました。
   *[other] 円盤{ $disk }は、待っていれば{ $moves }手先で直接{ $to }へ動かせました。
  }

## The card that Share posts

share-solved = **{ $name }**さんがクリア { $stars }
share-solved-co-op = **{ $name }**さんが協力プレイでクリア { $stars }
share-legend = 前進{ $good }手（青）、ミス{ $wasted }手（オレンジ）
share-legend-extra = 前進{ $good }手（青）、ミス{ $wasted }手（オレンジ）、ロスは合計{ $extra }手
share-slips = { $slips ->
    [1] ミス：{ $numbers }手目
   *[other] ミス：{ $numbers }手目
  }

## Private answers about games

notice-not-your-game = これはほかの人のゲームです。自分のゲームを始めてみましょう。
notice-starter-only = 「最初から」と「降参」は、このゲームを始めた人だけが使えます。
notice-not-your-move = 手を戻せるのは、ゲームを始めた人か、直前に動かした人だけです。
notice-over = このゲームは終了しています。
notice-nothing-to-undo = 戻せる手がありません。
notice-not-in-attempt = 記録に残る挑戦では、「ヒント」「戻す」「最初から」は使えません。
notice-too-many-moves = このゲームは上限の{ $most }手に達しました。降参するか、最初からやり直してください。
notice-old-board = 盤面が古かったため、円盤は動かしていません。最新の盤面に更新しました。
notice-starter-style = 盤面の設定は、このゲームを始めた人だけが変えられます。
notice-daily-unplayed = デイリーパズルの答えが分かってしまいます。先に挑戦を終えてください。
notice-daily-elsewhere = これは、日付の切り替わる時刻が違うサーバーでは今日のデイリーパズルなので、まだ秘密です。{ $when }にもう一度お試しください。
notice-gone = 7日間操作がなかったか、データが削除されたため、このゲームはもう保存されていません。新しいゲームを始められます。
notice-too-many-games = 新しいゲームは1分間に{ $most }回までです。次に始められるのは{ $when }です。前のゲームは `/hanoi resume` で続けられます。
notice-too-many-puzzles = 新しいパズルは1分間に{ $most }問までです。次に始められるのは{ $when }です。
notice-puzzle-open = 挑戦中のパズルの答えが分かってしまいます。先にそちらを終えてください。
notice-private-co-op = 非公開のゲームはほかの人には見えません。`private` か `players:anyone` のどちらかを外してください。
notice-forced-private-co-op = ここではボットの回答があなたにしか表示されないため、誰も参加できません。協力プレイをするには、モデレーターにボットをサーバーへ追加してもらうか、**外部のアプリを使用**を許可してもらってください。
notice-co-op-in-dm = このDMには一緒に遊ぶ相手がいません。サーバーかグループDMで協力プレイを始めるか、`players:anyone` を外してください。
notice-forced-private-share = ここではボットの回答があなたにしか表示されないため、カードを投稿できません。
notice-already-shared = このゲームはここでシェア済みです。
notice-removed-share = ここでのあなたの記録はモデレーターが非表示にしているため、シェアできません。
notice-too-many-disks = `rules:{ $rules }` のゲームは、円盤{ $most }枚までです。
notice-daily-open = { $date }のデイリーパズルに挑戦中のため、棒4本の解答は表示できません。クリアするか降参すると、また使えるようになります。
notice-lapsed = この挑戦は記録の期限を過ぎました。ここからは練習として続けられます。
notice-closed = { $date }のデイリーパズルは、もう記録の対象外です。練習として解くか、今日のパズルに挑戦できます。
notice-spent-yesterday = 昨日のパズルには、データの削除前に挑戦済みです。練習として解くか、今日のパズルに挑戦できます。
notice-spent = 今日のパズルには、データの削除前に挑戦済みです。練習としてなら解けます。次のパズルは{ $when }です。
resume-nothing-here = このサーバーに途中のゲームはありません。デイリーパズルは `/hanoi daily` からどうぞ。
resume-nothing-in-dm = このDMに途中のゲームはありません。デイリーパズルは `/hanoi daily` からどうぞ。
resume-others = { $games ->
    [1] 途中のゲームがもう1つあります。
   *[other] ほかにも途中のゲームがあります。
  }
resume-placeholder = 再開するゲームを選択
resume-option = { $moves }手 · { $date }
resume-option-co-op = 協力プレイ · { $moves }手 · { $date }
resume-over = そのゲームは終了したか、もう保存されていません。残りのゲームは `/hanoi resume` で確認できます。

## Races

command-race = チャンネルのみんなと同じパズルでレース。手数、次にタイムで競います
option-race-disks = 円盤の枚数、3〜10（デフォルト：6、特殊ルールでは3）
option-race-pegs = 棒の本数、3か4（デフォルト：4、特殊ルールでは3）
option-race-start = 参加するまで見えないランダムな配置（デフォルト）、通常の初期配置、独自のゴールがあるパズル
option-race-minutes = レースの開催時間、1〜1,440分（デフォルト：10）
race-title = 🏁 レース：{ $size }
race-title-closed = 🏁 レース終了：{ $size }
race-how-scramble = 全員が同じシャッフルに1回だけ挑戦します。**参加する**を押すと計測が始まります。
race-how-puzzle = 全員が同じパズルに1回だけ挑戦します。スタートとゴールはまだ秘密です。**参加する**を押すと計測が始まります。
race-how-tower = 全員が通常の初期配置から1回だけ挑戦します。**参加する**を押すと計測が始まります。
race-fewest = **最短：{ $fewest }手**
race-closing = 締め切り：{ $when }
race-as-of = { $time }時点。どれかボタンを押すと更新されます。
race-no-results = クリアした人はいません。
race-winner = 🏆 **{ $name }**さんの優勝です！
race-only-finisher = 🏆 ただ1人クリアした**{ $name }**さんの優勝です。
race-no-finisher = 時間内にクリアした人はいませんでした。
race-racing = { $more ->
    [0] 挑戦中：{ $names }
   *[other] 挑戦中：{ $names }、ほか{ $more }人
  }
race-turnout = 参加{ $racers }人、クリア{ $finished }人。手数が少ない順、同じならタイム順です。
race-order = 手数が少ない順、同じならタイム順です。
race-button-join = 参加する
race-button-solution = 解答
race-button-rematch = 再戦
race-button-practice = 練習
race-button-results = すべての結果
race-in-dm = ここにはレースの相手がいません。サーバーかグループDMで `/hanoi race` を使うか、1人でプレイしてください。
race-forced-private = ここでは**外部のアプリを使用**の権限がないため、レースがあなたにしか表示されません。モデレーターに、権限の付与かサーバーへのボットの追加を依頼してください。
race-too-many = 開催中のレースが上限の{ $most }件に達しています。最初のレースが終わると（{ $when }）、次を始められます。
race-full = このレースは満員です（上限{ $most }人）。`/hanoi race` で別のレースを始められます。
race-spent = このレースには、データの削除前に挑戦済みです。レースが終わると（{ $when }）、練習できます。
race-too-late = このレースは終了しました。カードから、同じパズルの練習や再戦ができます。
race-still-open = このレースはまだ開催中です。レースが終わると（{ $when }）、解答と練習が使えます。
race-no-puzzle = `start:puzzle` は通常ルール専用で、棒4本では円盤{ $most }枚までです。設定を変えるか、`start:scramble` を使ってください。
race-rematch-running = すでに再戦が始まっています。
race-elsewhere = これは別のサーバーまたはチャットのレースで、そこからしか参加できません。
race-gone = このレースはもう保存されていません。`/hanoi race` で新しいレースを始められます。
race-attempt-open = レースに挑戦中のため、棒{ $pegs }本の解答は表示できません。クリアするか降参すると、また使えるようになります。
race-button-resume = レースを再開
race-rank-so-far = 🏁 現在{ $rank }位。締め切りは{ $when }です。
race-rank = 🏁 { $rank }位
race-stats-won = 🏁 レース優勝：{ $races }回

## The live board: a web page on which the disks are dragged

page-saved = 保存済み
page-saving = 保存中…
page-offline = オフライン
page-waiting = 接続が切れています。動かした手は、つながり次第保存されます。
page-moved-elsewhere = Discordか別のタブでゲームが進んだため、盤面を更新しました。
page-link-spent = このリンクは使用済みか期限切れです。Discordでもう一度「ブラウザで開く」を押してください。
page-reload = 問題が発生しました。ページを再読み込みしてください。
page-moves = 手数：{ $moves }
page-fewest = 最短：{ $fewest }
page-practice = 練習
page-how = 円盤をドラッグするか、棒を2本タップします。
page-goal = ゴール
page-reach-goal = ゴールと同じ配置にしましょう。
page-peg-holds = 棒{ $peg }には円盤{ $disks }があります。
page-home = 定位置にある円盤：{ $disks }。
page-too-fast = 速いですね！1分以内に次のゲームを始められるようになります。
page-cancel = キャンセル
page-missed = 残念、不正解です。
page-rating = レーティング：{ $rating }
page-slip = { $number }手目がミスでした。
page-next-slip = 次のミス
page-standings = 順位
page-closes = 締め切りまで { $time }

## Descriptions of commands and options: community

command-hanoi-admin = モデレーター用：プレイヤーの非表示、ランキングのリセット、記録のエクスポート
command-admin-remove = このサーバーで、プレイヤーの過去と今後の記録を非表示にします
command-admin-restore = 非表示にしたプレイヤーの記録を再表示します
command-admin-reset = このサーバーのランキングをリセットします
command-admin-undo = 直前のリセットを取り消します。その後のクリア記録は残ります
command-admin-export = このサーバーの記録をCSVファイルで出力します
option-admin-remove-player = 記録を非表示にするプレイヤー
option-admin-restore-player = 記録を再表示するプレイヤー
command-forget = ボットが保存しているあなたのデータをすべて削除します
command-leaderboard = ここでの上位プレイヤーを表示します
option-leaderboard-daily = 今日のデイリーパズルのランキングを表示します
option-leaderboard-month = デイリーパズルの今月のポイントランキングを表示します
option-leaderboard-puzzles = パズルのレーティングのランキングを表示します
command-stats = パズルのレーティング、デイリーの連続記録、自己ベストを表示します
option-stats-player = 成績を見るプレイヤー（デフォルト：自分）

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · 全期間
leaderboard-title-week = 🏆 { $size } · 今週
leaderboard-title-daily = 🏆 デイリーパズル { $date }
leaderboard-title-month = 🏆 デイリーの月間ポイント · { $month }
leaderboard-title-puzzles = 🏆 パズルのレーティング
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-game-score = { $moves }手 { $stars } { $time }
leaderboard-puzzle-score = { $rating } · { $puzzles }問
leaderboard-month-score = { $points }点 · { $dailies }問 · { $time }
leaderboard-your-rank = あなたの順位：**{ $rank }位** · { $score }
leaderboard-their-rank = { $name }さんの順位：**{ $rank }位** · { $score }
leaderboard-you-are-absent = あなたはまだこのランキングに載っていません。
leaderboard-you-are-removed = ここでのあなたの記録は、モデレーターが非表示にしています。
leaderboard-your-attempt-is-used = すでに挑戦済みです。
leaderboard-empty = このランキングにはまだ誰もいません。
leaderboard-empty-over = このランキングには誰もいません。
leaderboard-pages = { $page }/{ $pages }ページ · { $players }人
leaderboard-about-towers = 通常の初期配置で、「ヒント」「戻す」なしの記録です。
leaderboard-about-week = 月曜日の00:00 UTCからの記録です。
leaderboard-about-daily = 手数が少ない順、同じならタイム順です。
leaderboard-about-month = デイリーは最短なら10点、1手増えるごとに1点減ります。
leaderboard-about-puzzles = { $puzzles }問以上（うち1問以上はここで）挑戦した人が対象です。
leaderboard-about-dragged = { $mark } ブラウザ版での記録です。
leaderboard-in-dm = ランキングはサーバーとグループDMで使えます。自己ベストは `/hanoi stats` で確認できます。
leaderboard-variant-too-large = `rules:{ $rules }` は円盤{ $most }枚までです。
leaderboard-menu = ランキングを選択
leaderboard-previous = 前へ
leaderboard-next = 次へ
leaderboard-all-time = 全期間
leaderboard-this-week = 今週
leaderboard-today = 今日
leaderboard-yesterday = 昨日
leaderboard-last-month = 先月
leaderboard-this-month = 今月
leaderboard-daily = デイリー
leaderboard-puzzles = レーティング
leaderboard-menu-month = デイリーパズルのポイント
leaderboard-menu-variant = 選ぶとほかの枚数も表示されます

## Stats

stats-title = 成績
stats-rating = 🧩 レーティング：{ $rating } · 最高{ $best } · { $puzzles }問
stats-rating-course = 直近{ $puzzles }問で、{ $first }から{ $last }になりました。
stats-daily-streak = 🔥 デイリーの連続記録：{ $days }日
stats-daily-results = 最短：{ $perfect }回 · +1〜2手：{ $near }回 · +3手以上：{ $far }回
stats-longest-streak = 最長連続記録：{ $days }日
stats-other-wins = その他のクリア：{ $wins }回
stats-no-wins = まだクリア記録はありません。
stats-best = ベスト：{ $moves }手 { $stars } { $time } · クリア{ $wins }回
stats-best-unranked = ベスト：{ $moves }手 { $stars } { $time }（ランキング対象外） · クリア{ $wins }回
stats-about-own = すべてのサーバーとDMでの成績です。
stats-about-other = ここでのゲームだけが対象です。
stats-other-in-dm = ほかのプレイヤーの成績は、サーバーかグループDMでのみ見られます。

## /hanoi forget

forget-question = **あなたのデータをすべて削除しますか？** ゲーム、記録、レーティング、連続記録、名前が、すべてのサーバーとDMから消えます。この操作は取り消せません。
forget-done = **データを削除しました。** 投稿済みのメッセージはDiscordに残ります。
forget-cancelled = キャンセルしました。何も削除していません。
forget-kept = 不正防止のため、モデレーターに非表示にされている間と、デイリーやレースを始めていた場合の数日間は、IDのハッシュが残ります。
forget-confirm-button = データを削除
cancel-button = キャンセル

## /hanoi-admin

admin-moderators-only = サーバー内で、**サーバー管理**の権限が必要です。
admin-removed = **{ $name }**さんのここでの記録を、今後の分も含めて非表示にしました。`/hanoi-admin restore` で再表示できます。
admin-removed-already = **{ $name }**さんの記録はすでに非表示です。
admin-restored = **{ $name }**さんの記録を再表示しました。
admin-restored-already = **{ $name }**さんの記録は非表示になっていません。
admin-reset-question = **このサーバーのランキングをすべてリセットしますか？** 自己ベスト、連続記録、レーティングは残ります。`/hanoi-admin undo` で取り消せます。
admin-reset-button = ランキングをリセット
admin-reset-done = ランキングをリセットしました。`/hanoi-admin undo` で取り消せます。
admin-reset-stale = この確認は古いため、何も変更していません。もう一度 `/hanoi-admin reset` を使ってください。
admin-reset-cancelled = キャンセルしました。何もリセットしていません。
admin-undone = 直前のリセットを取り消しました。その後のクリア記録も残っています。
admin-nothing-to-undo = 取り消せるリセットはありません。
admin-export-whole = このサーバーの記録{ $results }件を、新しい順にファイルにまとめました。
admin-export-cut = ここで送れるファイルの容量に限りがあるため、このサーバーの記録のうち最新の{ $results }件だけをまとめました。
admin-export-scope = 非表示のプレイヤーと協力プレイは含みません。

## Descriptions of commands and options: the daily post

command-admin-schedule = デイリーパズルを毎日チャンネルに投稿します
command-admin-unschedule = デイリー投稿を停止します
option-schedule-channel = 投稿先のチャンネル
option-schedule-hour = 投稿する時刻（現地時間）、0〜23時（デフォルト：9）
option-schedule-timezone = タイムゾーン。例：Europe/Berlin（デフォルト：UTC）
option-schedule-role = 投稿のたびにメンションするロール
option-schedule-language = 投稿の言語（デフォルト：自分の言語）

## The daily post: a public message that the bot sends to a server's channel every day

post-title = 🧩 デイリーパズル { $date }
post-champion = 👑 { $month }のチャンピオンは、{ $points }点の**{ $name }**さんです！
post-yesterday = **昨日の結果**
post-solved-of = { $players }人中{ $solvers }人がクリア
post-leaders = **{ $month }の上位**
post-no-solvers = まだ誰もクリアしていません。一番乗りを目指しましょう！
post-solvers = **今日のクリア：{ $solvers }人**
post-past-solvers = **クリア：{ $solvers }人**
post-names-and-others = { $names }、ほか{ $others }人
post-task = 4本の棒の円盤を、ゴールと同じ配置に並べ替えましょう。動かすのは1枚ずつで、小さい円盤の上には置けません。
post-task-tower = 散らばった円盤を、4本目の棒に集めましょう。動かすのは1枚ずつで、小さい円盤の上には置けません。
post-attempt = **挑戦は1回だけ**。手数、次にタイムで競います。計測はすぐに始まります。
post-next = 次のパズル：{ $when }
post-newer-puzzle = 新しいパズルが出ています。ボタンを押すとそちらが始まります。
post-leaderboard-button = ランキング
post-was-earlier = その投稿は{ $date }のパズルのものです。こちらが今日のパズルです。

## /hanoi-admin schedule and unschedule

schedule-done = デイリーパズルを、毎日{ $time }（{ $zone }）に { $channel } へ投稿します。このサーバーのパズルも、その時刻に切り替わります。
schedule-pings = { $role } にメンションします。
schedule-language = 言語は{ $language }です。
schedule-first-posted = 今日の分を投稿しました。
schedule-first-unsure = 今日の投稿は、Discordから確認が取れていません。2分以内に届かなければ、投稿されません。
schedule-first-failed = 今日の分はまだ投稿できていません。再試行を続けます。
schedule-today-posted-earlier = 今日の分は { $channel } に投稿済みです。
schedule-next-post = 明日の分は{ $when }に投稿します。
schedule-quiet = ここで{ $days }日間誰もデイリーに挑戦していない間は、投稿を休止します。
schedule-nothing-stored = 設定は変更していません。
schedule-unknown-zone = 「{ $typed }」というタイムゾーンは見つかりません。
schedule-ambiguous-zone = 「{ $typed }」は `{ $zone }` と `{ $other }` のどちらですか？
schedule-nearest-zone = もしかして `{ $zone }` ですか？
schedule-zone-hint = 近くの大都市名を英語で入力し、`Asia/Tokyo` や `America/New_York` のような候補をリストから選んでください。
schedule-missing-permissions = { $count ->
    [1] ボットには { $channel } で次の権限が必要です：{ $permissions }。
   *[other] ボットには { $channel } で次の{ $count }つの権限が必要です：{ $permissions }。
  }
schedule-permission-view = チャンネルを見る
schedule-permission-send = メッセージを送信
schedule-permission-send-in-threads = スレッドでメッセージを送信
schedule-permission-embed = 埋め込みリンク
schedule-role-unmentionable = ボットはロール**{ $role }**にメンションできません。ロールの設定で**このロールに対して@mentionを許可する**をオンにするか、そのチャンネルでボットに**@everyone、@here、全てのロールにメンション**の権限を与えてください。
schedule-role-everyone = ボットは `@everyone` にはメンションしません。メンバーが自分で付け外しできるロールを選んでください。
schedule-bot-absent = ここにはコマンドだけがインストールされています。投稿するには、ボットがサーバーのメンバーである必要があります。このリンクから追加してください： { $link }
schedule-channel-gone = チャンネル { $channel } はもう存在しません。
schedule-forbidden = { $channel } への投稿がDiscordに拒否されました。ボットにはそこで**チャンネルを見る**、**メッセージを送信**、**埋め込みリンク**の権限が必要です。スレッドの場合は、オープンになっている必要があります。
unschedule-done = { $channel } へのデイリー投稿を停止しました。これまでの投稿は残ります。
unschedule-nothing = このサーバーにデイリー投稿は設定されていません。`/hanoi-admin schedule` で始められます。

## Above any answer of /hanoi-admin, once posting has failed for good

post-stopped-channel-gone = ⚠️ 投稿先の { $channel } が削除されたため、デイリー投稿を停止しました。
post-stopped-forbidden = ⚠️ ボットが { $channel } に投稿できなくなったため、デイリー投稿を停止しました。
post-stopped-remedy = `/hanoi-admin schedule` で再開できます。このお知らせを消すには `/hanoi-admin unschedule` を使ってください。
post-refused = ⚠️ 前回、{ $channel } へのデイリー投稿が拒否されました。毎日再試行し、{ $days }回拒否されると停止します。

## Descriptions of commands and options: check

command-check = 自作プログラムが出力した手順をチェックします
option-check-disks = プログラムで解いた円盤の枚数
option-check-goal = 課題で指定されたゴールの棒の文字（デフォルト：スタート以外ならどの棒でも可）
option-check-file = 出力を保存したテキストファイル。省略すると貼り付けで入力できます

## Asking for what a student's program printed

check-modal-title = チェック：{ $size }
check-modal-label = プログラムの出力
check-modal-description = { $length }文字まで。それより長い場合は file オプションを使ってください。
check-modal-placeholder = 円盤1をAからCへ移動
check-too-long = { $size }の解答は{ $moves }手ですが、チェックできるのは{ $limit }手までです。
check-choose-smaller = 円盤を減らすか、棒を増やしてください。
check-choose-fewer-disks = 円盤を減らしてください。
check-bad-goal = 棒が{ $pegs }本の場合、`goal` にはB〜{ $last }の文字か `any` を指定してください。塔はAからスタートします。
check-leave-out-goal = 別の棒からスタートする場合は、`goal` を外してください。
check-file-too-large = ファイルが上限の{ $mebibytes } MiBを超えています。`A C` のように各行を短くするか、円盤を減らしてください。
check-file-failed = Discordからファイルをダウンロードできませんでした。添付し直して、もう一度お試しください。
check-file-stalled = Discordからのファイルのダウンロードが途中で止まりました。添付し直して、もう一度お試しください。
check-cut-off = 貼り付けた内容が上限の{ $length }文字に達しており、途中で切れているようです。出力を保存して `file` で指定してください。

## The verdict on a program's moves

check-verdict-optimal = 最短で完成
check-verdict-best-known = 既知の最短
check-verdict-solved = 完成
check-verdict-wrong-peg = 棒が違います
check-verdict-unfinished = 未完成
check-verdict-illegal = ルール違反
check-verdict-crashed = 異常終了
check-verdict-unreadable = 手順を読み取れません
check-title = { $verdict }：{ $size }
check-share-button = シェア
check-already-shared = この判定はシェア済みです。
check-shared = **{ $name }**さんのプログラムの手数は{ $moves }手でした。
check-fewest = 最短は{ $moves }手です。
check-best-known = 既知の最短は{ $moves }手です。
check-nothing-shorter = これより短い手順はありません。
check-nothing-shorter-known = これより短い手順は知られていません。
check-solved = **{ $moves }手**で{ $peg }に塔が完成しています。
check-named-peg = { $peg }（「{ $name }」）
check-quoted-name = 「{ $name }」
check-other-start = 塔が最初の棒ではなく{ $start }からスタートしているため、そこからチェックしました。
check-goal-reached = **{ $moves }手**でゴールに到達しています。
check-stated-puzzle = 手順の記載どおり、{ $start } から { $goal } までをチェックしました。
check-insist-on-last-peg = 課題のゴールが最後の棒{ $last }なら、`goal:{ $letter }` を付けてください。
check-first-difference = { $goal }への最短手順と最初に食い違うのは**{ $line }行目**です：
check-first-wasted = 最初の無駄な手は**{ $line }行目**です：
check-expected = 正しい手：円盤{ $disk }を{ $from }から{ $to }へ。
check-better-move = より良い手：円盤{ $disk }を{ $from }から{ $to }へ。
check-next-move = 次の手：円盤{ $disk }を{ $from }から{ $to }へ。
check-stops-early = 手順は、**ルールどおりの{ $moves }手**で終わっています。
check-moves-to-go = あと{ $moves }手です。
check-breaks-rule = **{ $line }行目**の手はルール違反です：
check-other-disk-on-top = { $peg }の一番上は、円盤{ $stated }ではなく円盤{ $top }です。
check-board-at-line = { $line }行目の直前：{ $position }
check-complete-by-then = その時点で塔はすでに完成していました。
check-optimal-under = この手順は、別のルールでは最短です。課題がそのルールなら、`rules:{ $rules }` を付けてください。
check-shorter-from = 通常ルールでは、**{ $line }行目**以降をもっと短くできます。
check-wrong-peg = **{ $moves }手**で塔ができていますが、場所が{ $goal }ではなく**{ $peg }**です。
check-on-spare-peg = **{ $moves }手**で**{ $peg }**に塔ができていますが、名前からするとゴールの棒ではありません。
check-meant-that-peg = その棒で正しければ、`goal:{ $letter }` を付けてください。
check-any-peg-will-do = 名前を問わない場合は、`goal:any` を付けてください。
check-last-line = 最後に読み取った手は**{ $line }行目**にあります：
check-renumbered = （円盤の番号は、ここでは1から、出力では0から数えています。）
check-crashed = プログラムがエラーで停止しました。出力の**{ $line }行目**です：
check-moves-before-crash = { $moves ->
    [0] その前には1手も出力されていません。
   *[other] その前の**{ $moves }手**はルールどおりです。
  }
check-stack-overflow = 再帰が終わりませんでした。終了条件（ベースケース）があるか、そこで関数から戻っているか、呼び出しごとに円盤が1枚減っているかを確認してください。
check-segfault = スタックオーバーフローが原因のことが多いので、まず終了条件を確認してください。問題がなければ、範囲外の添字や不正なポインタを探してみましょう。
check-run = 出力には{ $count }回分の実行結果があります。`disks` に合う{ $number }回目（{ $line }行目から）をチェックしました。
check-reading = 読み取り結果：{ $moves }手、棒は{ $pegs }{ $numbering ->
    [from-zero] 、円盤の番号は0から
   *[from-one] {""}
  }、読み飛ばし{ $skipped }行。
check-names-as-letters = { $names }（{ $letters }と解釈）

## The likely bug in the student's program

check-likely-bug = **考えられるバグ：**
check-several-bugs = **次のどのバグでも**この出力になります：
check-bug-first-call-pegs = 1つ目の呼び出しで、棒の順序が違います。移動元から作業用の棒へ運ぶのが正解です。
check-bug-second-call-pegs = 2つ目の呼び出しで、棒の順序が違います。作業用の棒から移動先へ運ぶのが正解です。
check-bug-first-call-missing = 小さい円盤をよける、1つ目の呼び出しがありません。
check-bug-second-call-missing = 小さい円盤を積み直す、2つ目の呼び出しがありません。
check-bug-first-call-size = 1つ目の呼び出しで、`n - 1` ではなく `n` を渡しています。
check-bug-second-call-size = 2つ目の呼び出しで、`n - 1` ではなく `n` を渡しています。
check-bug-base-case-missing = 終了条件がないか、そこに到達していません。
check-bug-base-case-goes-on = 終了条件で手を出力したあと、関数から戻っていません。
check-bug-base-case-early = 終了条件が1枚分早いため、一番小さい円盤が動きません。
check-bug-base-case-late = 終了条件が1枚分遅いため、円盤0が動いています。
check-bug-printed-early = 1つ目の呼び出しの前に手を出力しています。2つの呼び出しの間で出力してください。
check-bug-printed-late = 2つ目の呼び出しのあとに手を出力しています。2つの呼び出しの間で出力してください。
check-bug-printed-pegs = 出力する棒が違います。移動元、移動先の順に出力してください。
check-bug-outer-call-pegs = 再帰を始める呼び出しで、移動先と作業用の棒が逆になっています。
check-hint-other-size = これは円盤{ $disks }枚の完璧な手順です。その枚数で解いたのなら、`disks:{ $typed }` を指定してください。
check-hint-other-pegs = これは{ $size }の完璧な手順です。それが課題なら、`disks:{ $disks }` `pegs:{ $pegs }` を指定してください。
check-hint-larger-disk = 手順に円盤{ $written }が出てきますが、塔の円盤は{ $disks }枚だけです。
check-hint-raise-disks = もっと高い塔の手順なら、`disks` を増やしてください。
check-hint-disks-from-zero = 手順に円盤{ $written }が出てきて、番号が0から始まっているため、円盤は{ $disks }枚になります。
check-hint-numbered-backwards = ここでは円盤1が一番小さい円盤です。この手順は大きい順に番号を付けているのかもしれません。
check-hint-wrong-numbers = 棒だけを見れば解けているので、間違っているのは円盤の番号だけです。どの数を出力しているか確認してください。
check-hint-target-first = 右から左に読むと正しい手順になります。移動元、移動先の順に出力してください。
check-hint-other-start = 塔はAからスタートするものとしています。{ $peg }からなら{ $moves }手がルールどおりになります。再帰を始める呼び出しで、棒の順序を確認してください。

## Why a program's output cannot be read

check-at-line = **{ $line }行目**：
check-print-moves = `A -> C` のように、各手の移動元と移動先を出力してください。
check-cause-empty = テキストが空です。
check-cause-not-text = プレーンテキストではありません。プログラムの出力をUTF-8で保存して送ってください。
check-cause-no-moves = 移動元と移動先の棒が書かれた行がありません。
check-cause-source-code = これはソースコードです。プログラムを実行して、その出力を送ってください。
check-cause-drawing = これは棒の図で、手が書かれていません。
check-cause-states = これは棒の状態で、手が書かれていません。
check-cause-stray-line = 手に見えるのはこの行だけで、ほかの多くの行は手に見えません。
check-cause-board-jump = 各棒の状態が出力されていますが、直前の盤面から1手ではこの盤面になりません。1手ごとに、すべての棒を毎回同じ順序で出力してください。
check-cause-contents-as-names = 棒の名前が入るはずの場所に、2本の棒の中身が出力されています。A、B、Cのような棒の名前を出力してください。
check-cause-objects-as-names = 棒を名前で区別できません。棒のオブジェクトや型を出力している場合は、A、B、Cのような名前を出力してください。
check-cause-unknown-names = 手のようですが、この棒の名前には対応していません。棒の名前をA、B、Cか1、2、3にしてください。
check-cause-targets-only = 円盤の移動先はありますが、移動元の棒が書かれていません。
check-cause-supports = 棒の名前が入る場所に、下にある円盤が書かれています。
check-cause-goal-is-start = この手順には棒0がないため、`goal:1` はスタートの棒になります。`goal` を文字で指定するか、外してください。
check-cause-other-puzzle = この手順には、課題とは違うスタートとゴールが書かれています。その内容でチェックするには、`goal` を外してください。
check-cause-other-size = この手順に書かれたスタートは、円盤か棒の数が違います。`disks:{ $disks }` `pegs:{ $pegs }` を指定してください。
check-cause-too-long = 解答が長すぎてチェックできません。円盤を減らしてください。
check-cause-large-pegs = 棒が9より大きい数になっているようで、どれがどの棒か分かりません。棒の名前をA、B、Cか1、2、3にして、値の二重出力やスペースの抜けがないか確認してください。
check-cause-broken-move = この行はほかの手と同じ形ですが、移動元と移動先が1つずつ書かれていません。
check-cause-broken-disk = この行はほかの手と同じ形ですが、円盤の番号の位置に別のものがあります。
check-cause-cut-short = テキストが手の途中で終わっています。
check-cause-heading-or-move = この行には棒の名前が2つありますが、ほかの手と形が違い、見出しか手か判断できません。削除するか、ほかの手と同じ形で出力してください。
check-cause-ambiguous-columns = 数の並びが「円盤、移動元、移動先」とも「移動元、移動先、円盤」とも読めます。`1 -> 3` のように、棒の間に矢印を出力してください。
check-cause-unknown-peg = 棒の名前が入る場所に「{ $name }」がありますが、ほかの棒の名前と合いません。
check-cause-ambiguous-pegs = 棒の名前（{ $names }）の並び順が1つに決まらず、順序によって判定が変わります。棒の名前をA、B、Cか1、2、3にしてください。
check-cause-other-runs = 出力に複数回分の実行結果がありますが、どれも `disks` に合いません。それぞれの円盤の枚数は{ $sizes }です。
