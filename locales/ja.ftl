### hanoi-bot in Japanese. Model-written, and not reviewed by native speakers.
### Terms: disk 円盤, peg 棒, move 手, tower 塔, scramble シャッフル, daily puzzle デイリーパズル, race レース, streak 連続記録, slip ミス, position 配置, leaderboard ランキング. Address: です・ます, mostly without a pronoun.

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

## Shared phrases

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

## The board in words

board-moved = 円盤{ $disk }を{ $to }へ動かしました。
board-peg-holds = { $peg }には円盤{ $disks }があります。
board-peg-empty = { $peg }は空です。
board-lifted = 円盤{ $disk }を{ $peg }から持ち上げています。
board-arrow = 矢印が{ $from }から{ $to }を指しています。
board-goal = ゴールは{ $peg }です。
board-goal-label = { $peg }ゴール
sentence-separator = {""}

## Errors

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

## Shared commands and options

option-rules = 動かし方のルール：classic（通常・デフォルト）、cyclic（巡回）、adjacent（隣接）
command-hanoi = ハノイの塔を数えて、遊んで、学ぼう
option-any-pegs = 棒の本数、3〜8（デフォルト：3）
option-board-pegs = 棒の本数、3か4（デフォルト：3）
option-game-disks = 円盤の枚数、3〜10（デフォルト：3）
option-lesson-disks = 円盤の枚数、1〜10（デフォルト：3）
option-pace = 1秒あたりの手数（デフォルト：1）
option-privacy = 回答を自分だけに表示します

## Check: asking for the output

command-check = 自作プログラムが出力した手順をチェックします
option-check-disks = プログラムで解いた円盤の枚数
option-check-goal = 課題で指定されたゴールの棒の文字（デフォルト：スタート以外ならどの棒でも可）
option-check-file = 出力を保存したテキストファイル。省略すると貼り付けで入力できます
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

## Check: the verdict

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
check-shared = **{ $name }**さんのプログラムの手数は{ $moves }手でした。
check-fewest = 最短は{ $moves }手です。
check-best-known = 既知の最短は{ $moves }手です。
check-nothing-shorter = これより短い手順はありません。
check-nothing-shorter-known = これより短い手順は知られていません。
check-solved = **{ $moves }手**で{ $peg }に塔が完成しています。
check-named-peg = { $peg }（「{ $name }」）
check-quoted-name = 「{ $name }」
check-other-start = 塔が最初の棒ではなく{ $start }からスタートしているため、そこからチェックしました。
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

## Check: the likely bug

check-hint-other-size = これは円盤{ $disks }枚の完璧な手順です。その枚数で解いたのなら、`disks:{ $typed }` を指定してください。
check-hint-other-pegs = これは{ $size }の完璧な手順です。それが課題なら、`disks:{ $disks }` `pegs:{ $pegs }` を指定してください。
check-hint-larger-disk = 手順に円盤{ $written }が出てきますが、塔の円盤は{ $disks }枚だけです。
check-hint-raise-disks = もっと高い塔の手順なら、`disks` を増やしてください。
check-hint-disks-from-zero = 手順に円盤{ $written }が出てきて、番号が0から始まっているため、円盤は{ $disks }枚になります。
check-hint-numbered-backwards = ここでは円盤1が一番小さい円盤です。この手順は大きい順に番号を付けているのかもしれません。
check-hint-wrong-numbers = 棒だけを見れば解けているので、間違っているのは円盤の番号だけです。どの数を出力しているか確認してください。
check-hint-target-first = 右から左に読むと正しい手順になります。移動元、移動先の順に出力してください。
check-hint-other-start = 塔はAからスタートするものとしています。{ $peg }からなら{ $moves }手がルールどおりになります。最初の呼び出しの棒の順序を確認してください。

## Check: unreadable output

check-at-line = **{ $line }行目**：
check-print-moves = `A -> C` のように、各手の移動元と移動先を出力してください。
check-cause-empty = テキストが空です。
check-cause-not-text = プレーンテキストではありません。プログラムの出力をUTF-8で保存して送ってください。
check-cause-no-moves = 移動元と移動先の棒が書かれた行がありません。
check-cause-source-code = これはソースコードです。プログラムを実行して、その出力を送ってください。
check-cause-drawing = これは棒の図で、手が書かれていません。
check-cause-states = 棒の状態が出力されていますが、この形式からは手を読み取れません。
check-cause-stray-line = 手に見えるのはこの行だけで、ほかの多くの行は手に見えません。
check-cause-board-jump = 各棒の状態が出力されていますが、直前の盤面から1手ではこの盤面になりません。1手ごとに、すべての棒を毎回同じ順序で出力してください。
check-cause-contents-as-names = 棒の名前が入るはずの場所に、2本の棒の中身が出力されています。A、B、Cのような棒の名前を出力してください。
check-cause-large-pegs = 棒が9より大きい数になっているようで、どれがどの棒か分かりません。棒の名前をA、B、Cか1、2、3にして、値の二重出力やスペースの抜けがないか確認してください。
check-cause-broken-move = この行はほかの手と同じ形ですが、移動元と移動先が1つずつ書かれていません。
check-cause-broken-disk = この行はほかの手と同じ形ですが、円盤の番号の位置に別のものがあります。
check-cause-cut-short = テキストが手の途中で終わっています。
check-cause-heading-or-move = この行には棒の名前が2つありますが、ほかの手と形が違い、見出しか手か判断できません。削除するか、ほかの手と同じ形で出力してください。
check-cause-ambiguous-columns = 数の並びが「円盤、移動元、移動先」とも「移動元、移動先、円盤」とも読めます。`1 -> 3` のように、棒の間に矢印を出力してください。
check-cause-unknown-peg = 棒の名前が入る場所に「{ $name }」がありますが、ほかの棒の名前と合いません。
check-cause-ambiguous-pegs = 棒の名前（{ $names }）の並び順が1つに決まらず、順序によって判定が変わります。棒の名前をA、B、Cか1、2、3にしてください。
check-cause-other-runs = 出力に複数回分の実行結果がありますが、どれも `disks` に合いません。それぞれの円盤の枚数は{ $sizes }です。

## Community: commands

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
command-stats = 自己ベスト、星、クリア回数、デイリーの連続記録を表示します
option-stats-player = 成績を見るプレイヤー（デフォルト：自分）

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · 全期間
leaderboard-title-week = 🏆 { $size } · 今週
leaderboard-title-daily = 🏆 デイリーパズル { $date }
leaderboard-title-month = 🏆 デイリーの月間ポイント · { $month }
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-month-score = { $points }点 · { $dailies }問 · { $time }
leaderboard-your-rank = あなたの順位：**{ $rank }位** · { $score }
leaderboard-their-rank = { $name }さんの順位：**{ $rank }位** · { $score }
leaderboard-you-are-absent = あなたはまだこのランキングに載っていません。
leaderboard-you-are-removed = ここでのあなたの記録は、モデレーターが非表示にしています。
leaderboard-your-attempt-is-used = このパズルには挑戦済みのため、このランキングには参加できません。
leaderboard-empty = このランキングにはまだ誰もいません。
leaderboard-empty-over = このランキングには誰もいません。
leaderboard-pages = { $page }/{ $pages }ページ · { $players }人
leaderboard-about-towers = 通常の初期配置から始め、「ヒント」と「戻す」を使わなかったソロプレイが対象です。
leaderboard-about-week = 週の始まりは月曜日の00:00 UTCです。
leaderboard-about-daily = 挑戦は1人1回。手数が少ない順、同じならタイム順です。
leaderboard-about-month = デイリーは最短なら10点、1手増えるごとに1点減ります（最低1点）。同点なら合計タイムの短いほうが上位です。月の区切りはUTCです。
leaderboard-in-dm = ランキングはサーバーとグループDMで使えます。自己ベストは `/hanoi stats` で確認できます。
leaderboard-variant-too-large = `rules:{ $rules }` のゲームとランキングは、円盤{ $most }枚までです。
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
leaderboard-menu-month = デイリーパズルのポイント
leaderboard-menu-variant = 選ぶと、このルールのほかの枚数も表示されます

## Stats

stats-title = 成績
stats-longest-streak = 最長連続記録：{ $days }日
stats-other-wins = その他のクリア（シャッフルなど）：{ $wins }回
stats-no-wins = まだクリア記録はありません。
stats-best = ベスト：{ $moves }手 { $stars } { $time } · クリア{ $wins }回
stats-best-unranked = ベスト：{ $moves }手 { $stars } { $time }（ランキング対象外） · クリア{ $wins }回
stats-about-own = すべてのサーバーとDMでのソロプレイが対象です。
stats-about-other = ここでのソロプレイだけが対象です。
stats-other-in-dm = ほかのプレイヤーの成績は、サーバーかグループDMでのみ見られます。自分の成績を見るには `player` を外してください。

## /hanoi forget

forget-question = **あなたのデータをすべて削除しますか？** ゲーム、記録、順位、ポイント、連続記録、設定、名前が、すべてのサーバーとDMから削除されます。協力プレイのゲームは、あなたの名前を消したうえで、ほかの参加者のために残します。この操作は取り消せません。
forget-done = **データを削除しました。** 投稿済みのメッセージはDiscordに残ります。
forget-cancelled = キャンセルしました。データはそのままです。
forget-confirm-button = データを削除
cancel-button = キャンセル

## /hanoi-admin

admin-moderators-only = サーバー内で、**サーバー管理**の権限を持つメンバーだけが使えます。
admin-removed = このサーバーで、**{ $name }**さんの過去と今後の記録を非表示にしました。`/hanoi-admin restore` で再表示できます。
admin-removed-already = このサーバーでは、**{ $name }**さんの過去と今後の記録はすでに非表示です。`/hanoi-admin restore` で再表示できます。
admin-restored = **{ $name }**さんの記録を再表示しました。
admin-restored-already = **{ $name }**さんの記録は非表示になっていないため、変更はありません。
admin-reset-question = **このサーバーのランキングをリセットしますか？** デイリーと月間のランキングも対象です。自己ベストと連続記録は残り、リセットは `/hanoi-admin undo` で取り消せます。
admin-reset-button = ランキングをリセット
admin-reset-done = ランキングをリセットしました。`/hanoi-admin undo` で取り消せます。
admin-reset-stale = この確認のあとにランキングがリセットまたは復元されたため、何も変更しませんでした。
admin-reset-cancelled = キャンセルしました。ランキングはそのままです。
admin-undone = 直前のリセットを取り消しました。その後のクリア記録も残っています。
admin-nothing-to-undo = 取り消せるリセットはありません。
admin-export-whole = このサーバーの記録{ $results }件を、新しい順にファイルにまとめました。
admin-export-cut = ここで送れるファイルの容量に限りがあるため、このサーバーの記録のうち最新の{ $results }件だけをまとめました。
admin-export-scope = 非表示のプレイヤー、協力プレイ、未クリアのゲームは含みません。リセット前の記録は含みます。

## Slow lines and full queues

error-busy = アニメーションや手順の処理が混み合っています。少し待ってからもう一度お試しください。
delivery-over-share = 先に受け付けた同じ種類のリクエストを処理中です。結果が届いてから、もう一度お試しください。
delivery-no-turn = 混雑のため、時間内に順番が回ってきませんでした。あとでもう一度お試しください。
delivery-stopping = ボットが終了処理中または再起動中のため、完了できませんでした。1分ほどしてからもう一度お試しください。
delivery-not-sent = ボットとDiscordの接続が遅いか切れたため、回答を送信できませんでした。もう一度お試しください。
delivery-typed-title = 入力したテキスト（コピーして再送信できます）

## Games: commands

command-daily = 今日のパズルに1回だけ挑戦できます。計測はすぐに始まります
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
status-confirm-attempt = 1回きりの挑戦が終わります。

## A game in words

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

## A game that is over

finish-solved = **クリア！** { $stars }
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
finish-points = 🎯 月間ポイントを{ $points }点獲得
finish-streak = 🔥 連続記録：{ $days }日
finish-unranked-practice = 練習はランキング対象外です。
finish-unranked-co-op = 協力プレイはランキング対象外です。
finish-unranked-scramble = シャッフルは毎回配置が違うため、ランキング対象外です。
finish-unranked-late = 出題日を過ぎてから始めたため、ランキングとポイントの対象外です。
finish-unranked-dm = このDMでのゲームはランキング対象外です。ランキングに載るには、サーバーかグループDMでプレイしてください。
finish-unranked-daily-dm = このDMはランキング対象外です。サーバーかグループDMで `/hanoi daily` を使うと、そこに記録を登録できます。
finish-unranked-moderated = モデレーターによる除外またはリセットのため、ここではランキング対象外です。
finish-yesterday = 昨日のパズルも、今からクリアすれば連続記録に反映されます。
finish-next-daily = 次のパズルは{ $when }です。
finish-again-button = もう一度
finish-more-button = 1枚増やす
finish-review-button = 振り返り
finish-share-button = シェア
finish-leaderboard-button = ランキング
daily-today-button = 今日のパズルに挑戦
daily-yesterday-button = 昨日のパズル
daily-resume-button = デイリーを再開

## The review

review-title = { $puzzle ->
    [daily] 振り返り：デイリーパズル { $date }
   *[other] 振り返り：{ $size }
  }
review-replay-title = { $puzzle ->
    [daily] リプレイ：デイリーパズル { $date }
   *[other] リプレイ：{ $size }
  }
review-no-moves = 1手も動かしていないため、振り返る内容がありません。
review-flawless = **{ $moves }手中{ $moves }手**でゴールに近づきました。ノーミスです！
review-slip = **ミス{ $index }/{ $slips }：{ $number }手目、{ $move }**
review-better = より良い手：**{ $move }**
review-move-in-words = 円盤{ $disk }を{ $from }から{ $to }へ
review-before-slip = ミスの直前の盤面です。
review-previous-button = 前へ
review-next-button = 次へ
review-replay-button = リプレイ
review-map-button = マップ

## The shared card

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
notice-gone = 7日間操作がなかったか、データが削除されたため、このゲームはもう保存されていません。新しいゲームを始められます。
notice-too-many-games = 新しいゲームは1分間に{ $most }回までです。次に始められるのは{ $when }です。前のゲームは `/hanoi resume` で続けられます。
notice-private-co-op = 非公開のゲームはほかの人には見えません。`private` か `players:anyone` のどちらかを外してください。
notice-forced-private-co-op = ここではボットの回答があなたにしか表示されないため、誰も参加できません。協力プレイをするには、モデレーターにボットをサーバーへ追加してもらうか、**外部のアプリを使用**を許可してもらってください。
notice-co-op-in-dm = このDMには一緒に遊ぶ相手がいません。サーバーかグループDMで協力プレイを始めるか、`players:anyone` を外してください。
notice-forced-private-share = ここではボットの回答があなたにしか表示されないため、カードを投稿できません。
notice-already-shared = このゲームはここでシェア済みです。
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

## Lessons: commands

command-count = 最短手数、所要時間、最適な分割を計算します
option-count-disks = 円盤の枚数、1〜1,000
command-explain = 再帰の動きを、コールスタックと一緒に1手ずつたどります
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
count-best-known = これは既知の最短です。棒が5本以上の場合は証明されていません。
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }（{ $ages }）
count-formula-split = 漸化式：`{ $count }` は、すべてのkについての `{ $sum }` の最小値
count-no-split = 円盤が1枚なら分割は不要です。
count-split-one = 最適な分割は **k = { $most }** です。
count-split-two = 最適な分割は **k = { $least } または { $most }** です。
count-split-range = 最適な分割は **k = { $least }〜{ $most }** です。
count-first-move = 初手：**{ $move }**
count-odd-even = 円盤1は、枚数が奇数ならまずゴールへ、偶数ならまず作業用の棒へ動かします。
count-with-pegs = 棒{ $pegs }本の場合
count-pace = 時間は毎秒{ $pace }手で計算しています。
count-to-b = CではなくBへ移す場合
count-with-classic-rules = 通常ルールの場合
count-moves-limit = 「手順を表示」は円盤{ $most }枚まで使えます。
count-moves-button = 手順を表示
count-why-button = なぜ？

## Why?

why-title = この手数になる理由：{ $size }
why-rules-classic = 円盤n枚の最短手数をT(n)とします。一番大きい円盤をAからCへ動かすには、先にほかの円盤をすべてBに移す必要があります。そのあと、それらを上に積み直します。つまり、1枚少ない塔を2回運び、その間に1手かかります：
why-rules-cyclic = 円盤n枚を、AからCのように2本先の棒へ運ぶ最短手数をT(n)、AからBのように1本先へ運ぶ最短手数をB(n)とします。一番大きい円盤がCへ行くには2手かかるので、小さい塔はCへ、次にAへ、そして再びCへと動きます。Bへなら1手で、その間、小さい塔はCで待ちます：
why-rules-adjacent = 円盤n枚をAからCへ運ぶ最短手数をT(n)、AからBへ運ぶ最短手数をB(n)とします。一番大きい円盤がCへ行くには2手かかるので、小さい塔はCへ行き、Aに戻り、再びCへと動きます。Bへなら1手で、その間、小さい塔はCで待ちます：
why-growth-classic = T(0) = 0 から、2^n − 1 になります。円盤が1枚増えるごとに、手数はほぼ2倍になります。
why-growth-cyclic = 円盤がなければどちらも0です。高い塔では、1枚増えるごとに手数が約2.73倍（1 + √3 倍）になります。
why-growth-adjacent = T(0) = 0 から、3^n − 1 になり、B(n)はその半分です。この手順はすべての配置を通ります。
why-split = 棒p本で円盤n枚を運ぶ手数をT(p,n)とします。棒{ $pegs }本すべてを使って、上のk枚を作業用の棒に退避させます。残りの円盤を残り{ $fewerPegs }本の棒で運び、k枚をその上に積み直します。すべてのkを試し、手数が最も少ないものを選びます。
why-proved = これはFrame–Stewartのアルゴリズムです。棒4本ではこれが最短であることを、2014年にティエリー・ブッシュ（Bousch）が証明しました。
why-conjectured = これはFrame–Stewartのアルゴリズムです。これより短い手順は知られていませんが、棒5本以上で最短かどうかは証明されていません。
why-this-size = n = { $disks } の場合
why-splits-heading = ほかの分割での手数
why-split-best = **k = { $k }: { $sum } = { $moves }**（最適）
why-split-worse = k = { $k }: { $sum } = { $moves }（+{ $extra }手）
why-splits-tie = kが{ $least }〜{ $most }なら、どれも同じ手数です。
why-table-heading = 小さい塔の手数

## Pages of moves

list-title = 解答：{ $size }
list-title-best-known = 解答：{ $size }（既知の最短）
list-heading = 全{ $total }手中 { $first }〜{ $last }手目
list-marked = { $number }手目に { $mark } の印があります
list-sentence = { $number }手目：円盤{ $disk }を{ $from }から{ $to }へ。
list-sentence-marked = { $number }手目（指定した手）：円盤{ $disk }を{ $from }から{ $to }へ。
list-download-limit = 「ダウンロード」は{ $most }手までの手順で使えます。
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
position-variant-goal-not-tower = `rules:{ $rules }` の場合、ゴールはすべての円盤が1本の棒に載った塔にしてください。
position-goal-no-such-peg = この配置に「{ $name }」という棒はありません。棒はA〜{ $lastLetter }、または{ $firstNumber }〜{ $lastNumber }です。
position-needs-three-pegs = 4本目の棒がありますが、`rules:{ $rules }` は棒3本専用です。

## /hanoi explain

explain-title = 再帰のしくみ：{ $size }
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
explain-binary = { $number }は2進数で `{ $binary }` です。一番右の1が右から{ $disk }桁目なので、円盤{ $disk }が動きます。
explain-returned =
    すべての呼び出しが終わりました。
    塔はゴールにあります。
explain-skip-button = 小さい塔をスキップ
explain-map-button = マップ
explain-board-button = 盤面
explain-too-tall = `rules:{ $rules }` の場合、`explain` は円盤{ $most }枚までです。もっと高い塔の手順は `/hanoi moves` で見られます。
explain-heading-words = 全{ $total }手中の{ $number }手目でした。
explain-call-words = { $count ->
    [1] 円盤{ $largest }を、{ $from }から{ $spares }経由で{ $to }へ運びます。
   *[other] 円盤{ $smallest }から{ $largest }までを、{ $from }から{ $spares }経由で{ $to }へ運びます。
  }

## /hanoi watch and replays

watch-title = アニメーション：{ $size }
watch-pace = 全{ $moves }手を毎秒{ $pace }手で再生します。
watch-nearest-pace = 全{ $moves }手を毎秒{ $pace }手で再生します（GIFで可能な、指定に最も近い速さです）。
watch-play-button = 自分でプレイ
watch-too-long = { $size }の解答は{ $moves }手ですが、アニメーションにできるのは{ $mostMoves }手までです。円盤を{ $mostDisks }枚以下にするか、`pegs:4` を指定してください。
watch-variant-too-long = { $size }の解答は{ $moves }手ですが、アニメーションにできるのは{ $mostMoves }手までです。円盤を{ $mostDisks }枚以下にしてください。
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
help-rules = 塔を棒Aから最後の棒へ移しましょう。動かせるのは1回に1枚、棒の一番上の円盤だけです。大きい円盤を小さい円盤の上には置けません。円盤1が一番小さい円盤です。
help-stars-heading = 星
help-stars = ⭐⭐⭐ 最短手数なら3つ、その1.5倍以内なら2つ、それより多いと1つです。
help-recursive-heading = 再帰で解く
help-recursive = n枚の円盤を移すには、上の n − 1 枚を作業用の棒へ移し、円盤nをゴールへ動かしてから、n − 1 枚をその上に積み直します。小さい塔も同じ方法で移します。手数は 2^n − 1 で、棒3本ではこれが最短です。
help-alternating-heading = 交互に動かして解く
help-alternating = 棒3本の場合、円盤1を1手おきに、いつも同じ向きに動かします。枚数が奇数なら A → C → B → A、偶数なら A → B → C → A です。その合間には、円盤1以外で動かせるただ1つの手を選びます。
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
help-topic-legend = 伝説
help-topic-variants = 特殊ルール
help-topic-commands = コマンド
help-try-heading = 試してみよう
help-try-play = 円盤4枚で遊ぶ
help-try-race = フレンドとレースする
help-try-count = 伝説の塔にかかる時間を調べる
help-try-solve = この配置からの最短手順を見る
help-try-words = スクリーンリーダーで遊ぶ
help-try-explain = 再帰を1手ずつたどる
help-try-watch = 円盤1が巡る様子を見る
help-try-moves = 一番大きい円盤が動く瞬間を見る
help-try-cyclic = 一方通行で遊ぶ
help-try-adjacent = 1手ずつたどって「マップ」を押す
help-try-four-pegs = 伝説の塔も半日で完成
help-try-month = デイリーパズルの今月のポイントを見る
help-try-yesterday = 昨日のパズルで連続記録をつなぐ
help-command = `{ $command }`：{ $description }

## The map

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
map-arrived = 通ったルートは{ $moves }手でゴールに着いています。
map-slip = 最初のミスは{ $move }手目です。
map-stopped = 通ったルートは{ $moves }手で止まっていて、残りは{ $left }手です。
map-here = { $moves ->
    [0] 現在地はスタートで、残りは{ $left }手です。
   *[other] { $moves }手進み、残りは{ $left }手です。
  }

## The daily post

command-admin-schedule = デイリーパズルを毎日チャンネルに投稿します
command-admin-unschedule = デイリー投稿を停止します
option-schedule-channel = 投稿先のチャンネル
option-schedule-hour = 投稿する時刻（現地時間）、0〜23時（デフォルト：9）
option-schedule-timezone = タイムゾーン。例：Europe/Berlin（デフォルト：UTC）
option-schedule-role = 投稿のたびにメンションするロール
post-title = 🧩 デイリーパズル { $date }
post-champion = 👑 { $month }のチャンピオンは、{ $points }点の**{ $name }**さんです！
post-yesterday = **昨日の結果**
post-leaders = **{ $month }の上位**
post-no-solvers = まだ誰もクリアしていません。一番乗りを目指しましょう！
post-solvers = **今日のクリア：{ $solvers }人**
post-names-and-others = { $names }、ほか{ $others }人
post-attempt = 全員同じパズルで、**挑戦は1回だけ**。「ヒント」「戻す」「最初から」は使えません。手数が少ない人の勝ちで、同じならタイムで決まります。**計測はすぐに始まります。**
post-newer-puzzle = 新しいパズルが出ています。ボタンを押すとそちらが始まります。
post-leaderboard-button = ランキング
post-was-earlier = その投稿は{ $date }のパズルのものです。パズルは00:00 UTCに切り替わり、ボタンは常に今日のパズルを開きます。

## /hanoi-admin schedule and unschedule

schedule-done = デイリーパズルを、毎日{ $time }（{ $zone }）に { $channel } へ投稿します。
schedule-pings = { $role } にメンションします。
schedule-today-posted-earlier = 今日の分は { $channel } に投稿済みです。投稿は1日1回です。
schedule-quiet = { $days }日間誰もプレイしないと、ここで誰かがデイリーに挑戦するまで投稿を休止します。
schedule-nothing-stored = 設定は変更していません。
schedule-unknown-zone = 「{ $typed }」というタイムゾーンは見つかりません。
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
post-stopped-channel-gone = ⚠️ 投稿先の { $channel } が削除されたため、デイリー投稿を停止しました。
post-stopped-forbidden = ⚠️ ボットが { $channel } に投稿できなくなったため、デイリー投稿を停止しました。
post-stopped-remedy = `/hanoi-admin schedule` で再開できます。このお知らせを消すには `/hanoi-admin unschedule` を使ってください。

## Races

command-race = チャンネルのみんなと同じパズルでレース。手数、次にタイムで競います
option-race-disks = 円盤の枚数、3〜10（デフォルト：6、特殊ルールでは3）
option-race-pegs = 棒の本数、3か4（デフォルト：4、特殊ルールでは3）
option-race-start = 参加するまで見えないランダムな配置（デフォルト）か、通常の初期配置
option-race-minutes = レースの開催時間、1〜1,440分（デフォルト：10）
race-title = 🏁 レース：{ $size }
race-title-closed = 🏁 レース終了：{ $size }
race-fewest = **最短：{ $fewest }手**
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
race-in-dm = ここにはレースの相手がいません。サーバーかグループDMで `/hanoi race` を使うか、1人でプレイしてください。
race-forced-private = ここでは**外部のアプリを使用**の権限がないため、レースがあなたにしか表示されません。モデレーターに、権限の付与かサーバーへのボットの追加を依頼してください。
race-too-many = 開催中のレースが上限の{ $most }件に達しています。最初のレースが終わると（{ $when }）、次を始められます。
race-full = このレースは満員です（上限{ $most }人）。`/hanoi race` で別のレースを始められます。
race-spent = このレースには、データの削除前に挑戦済みです。レースが終わると（{ $when }）、練習できます。
race-too-late = このレースは終了しました。レースのカードから、同じ配置で練習したり、再戦したりできます。
race-still-open = このレースはまだ開催中です。レースが終わると（{ $when }）、解答と練習が使えます。
race-rematch-running = すでに再戦が始まっています。
race-elsewhere = これは別のサーバーまたはチャットのレースで、そこからしか参加できません。
race-gone = このレースはもう保存されていません。`/hanoi race` で新しいレースを始められます。
race-attempt-open = レースに挑戦中のため、棒{ $pegs }本の解答は表示できません。クリアするか降参すると、また使えるようになります。
race-button-resume = レースを再開
race-rank-so-far = 🏁 現在{ $rank }位。締め切りは{ $when }です。
race-rank = 🏁 { $rank }位
race-stats-won = 🏁 レース優勝：{ $races }回
