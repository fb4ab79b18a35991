### hanoi-bot in Turkish. Model-written, and not reviewed by native speakers.
### Terms: disk disk, peg çubuk, move hamle, tower kule, position diziliş, scramble karışık diziliş, daily puzzle günlük bulmaca, rated puzzle (reytingli) bulmaca, rating reyting, race yarış, streak seri, slip hata, home yerinde, live board canlı tahta, call çağrı, base case temel durum. Address: sen.

## Numbers and times

list-separator = {", "}
duration-separator = {" "}
duration-picoseconds = { $amount } pikosaniye
duration-nanoseconds = { $amount } nanosaniye
duration-microseconds = { $amount } mikrosaniye
duration-milliseconds = { $amount } milisaniye
duration-seconds = { $amount } saniye
duration-minutes = { $amount } dakika
duration-hours = { $amount } saat
duration-days = { $amount } gün
duration-years = { $amount } yıl
duration-many-years = { $amount } yıl
duration-power-years = { $amount } yıl
universe-ages = { $amount ->
    [1] yaklaşık evrenin yaşı kadar
   *[other] evrenin yaşının { $amount } katı
  }
universe-many-ages = evrenin yaşının { $amount } katı
universe-power-ages = evrenin yaşının { $amount } katı
stopwatch-seconds = { $seconds } sn
stopwatch-minutes = { $minutes } dk { $seconds } sn
stopwatch-hours = { $hours } sa { $minutes } dk

## Phrases that many messages show

size = { $disks } disk, { $pegs } çubuk{ $rules ->
    [cyclic] , döngüsel
    [adjacent] , komşu
   *[classic] {""}
  }
move-count = { $moves } hamle
disk-move = disk { $disk } { $from } → { $to }
nameless-player = Bir oyuncu
play-button = Oyna
daily-start-button = Günlük bulmacayı çöz

## The rules

rule-no-such-peg = { $peg } diye bir çubuk yok.
rule-same-peg = Hamle, başladığı { $peg } çubuğundan başka bir çubukta bitmeli.
rule-empty-peg = { $peg } çubuğu boş.
rule-larger-on-smaller = Disk { $onto }, disk { $disk } için çok küçük.
rule-stacking = Büyük disk asla küçüğün üstüne konmaz.
rule-cyclic = Döngüsel kurallar: disk yalnızca A → B, B → C veya C → A yönünde gidebilir.
rule-adjacent = Komşuluk kuralları: disk yalnızca yandaki çubuğa gidebilir, A ile C arasında doğrudan geçemez.
rules-need-three-pegs = `rules:{ $rules }` yalnızca üç çubukla kullanılır. `pegs` veya `rules` seçeneğini kaldır.

## The board in words, for screen readers and as the pictures' alt text

board-moved = Disk { $disk }, { $to } çubuğuna taşındı.
board-peg-holds = { $peg } çubuğunda { $disks } var.
board-peg-empty = { $peg } boş.
board-lifted = Disk { $disk }, { $peg } çubuğundan kaldırıldı.
board-arrow = Bir ok { $from } çubuğundan { $to } çubuğuna uzanıyor.
board-goal = Hedef { $peg } çubuğu.
board-home = { $count ->
    [1] Disk { $disks } yerinde.
   *[other] { $disks } numaralı diskler yerinde.
  }
board-all-home = Tüm diskler yerinde.
board-goal-label = { $peg } hedef
sentence-separator = {" "}

## When something goes wrong

error-apology = Üzgünüz, bot tarafında bir sorun çıktı. Tekrarlanırsa botu barındıran kişiye şu kimliği ilet: `{ $id }`.
error-database-down = Bot şu anda kayıtlı oyunlara ulaşamıyor. Lütfen birazdan tekrar dene.
error-dead-button = Bot bu düğmeyi okuyamıyor. Komutu yeniden çalıştır veya `/hanoi help` komutuna bak.
error-unknown-command = Bot bu komutu tanımıyor. Discord’u yenile ve `/hanoi help` komutuna bak.
error-option-range = `{ $option }`, { $min } ile { $max } arasında bir sayı olmalı.
error-option-choices = `{ $option }` şunlardan biri olmalı: { $choices }.
error-option-length = `{ $option }`, en fazla { $length } karakterlik bir metin olmalı.
error-option-kind = `{ $option }` eksik veya yanlış türde.
error-cannot-attach = { $what ->
    [export] Dışa aktarma
    [replay] Oyun tekrarı
    [picture] Resim
    [animation] Animasyon
    [map] Harita
   *[download] İndirme
  } için dosya gerekiyor, ancak botun burada **Dosya Ekle** izni yok. Bu izni bir moderatör verebilir.
answered-privately = Özel olarak yanıtlandı.

## Commands and options that belong to no one subject

option-rules = İzin verilen adımlar: classic (varsayılan), cyclic (döngüsel) veya adjacent (komşu)
command-hanoi = Hanoi Kulesi: hesapla, oyna, öğren
option-any-pegs = Çubuk sayısı, 3–8 (varsayılan 3)
option-board-pegs = Çubuk sayısı, 3 veya 4 (varsayılan 3)
option-game-disks = Disk sayısı, 3–10 (varsayılan 3)
option-lesson-disks = Disk sayısı, 1–10 (varsayılan 3)
option-pace = Saniyedeki hamle sayısı (varsayılan 1)
option-privacy = Yanıtı yalnızca sen gör

## Slow lines and full queues

error-busy = Botun elinde çok fazla animasyon ve liste var. Lütfen birazdan tekrar dene.
delivery-over-share = Bot hâlâ bu türdeki önceki isteklerin üzerinde çalışıyor. Lütfen onlar geldikten sonra tekrar iste.
delivery-not-in-time = Bot çok yoğun olduğu için buna yetişemedi. Lütfen daha sonra tekrar dene.
delivery-stopping = Bot kapandığı veya yeniden başladığı için bunu bitiremedi. Lütfen bir dakika sonra tekrar dene.
delivery-not-sent = Yanıt gönderilemedi: botun Discord bağlantısı çok yavaş veya koptu. Lütfen tekrar dene.
delivery-automod = Bu sunucunun AutoMod’u yanıtı engelledi. Bir moderatörden kurallarına bakmasını iste veya komutu botla DM’de kullan.
delivery-typed-title = Yazdığın metin: kopyalayıp yeniden gönderebilirsin

## Descriptions of commands and options: lessons

command-count = En az hamle sayısı, alacağı süre ve en iyi bölme
option-count-disks = Disk sayısı, 1–1.000
command-explain = Özyinelemeyi öğren: planı gör, adım adım izle, sonra kendin dene
command-help = Kurallar, stratejiler, efsane, varyantlar ve komutlar
command-moves = Ne kadar uzun olursa olsun çözümü sayfa sayfa gez
option-moves-disks = Disk sayısı, 1–200
option-moves-move = Bu hamleden aç, örneğin 1.000 veya 2^63 veya %50 veya son
command-solve = Herhangi bir dizilişten en kısa yol
option-solve-position = Her çubuk alttan üste, örneğin A: 3 2; B: -; C: 1
option-solve-goal = Bir çubuk veya diziliş (varsayılan: son çubuk)
command-watch = Çözümü animasyon olarak izle

## /hanoi count

count-title = En az hamle: { $size }
count-best-known = Bilinen en iyi sonuç. Dörtten fazla çubuk için kanıt yok.
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }, { $ages }
count-formula-split = Formül: `{ $count }`, `{ $sum }` ifadesinin tüm k değerleri için aldığı en küçük değerdir
count-no-split = Tek disk için bölme gerekmez.
count-split-one = En iyi bölme: **k = { $most }**.
count-split-two = En iyi bölme: **k = { $least } veya { $most }**.
count-split-range = En iyi bölme: **k = { $least }–{ $most }**.
count-first-move = İlk hamle: **{ $move }**
count-odd-even = İlk hamle, disk sayısı tekse A → C, çiftse A → B olur.
count-with-pegs = { $pegs } çubukla
count-comparison = **{ $heading }:** { $moves }, { $duration }.
count-pace = Süreler saniyede { $pace } hamleye göredir.
count-to-b = C yerine B çubuğuna
count-with-classic-rules = Klasik kurallarla
count-moves-limit = “Hamleleri göster” en fazla { $most } diskle kullanılabilir.
count-moves-button = Hamleleri göster
count-why-button = Neden?

## The answer to Why?

why-title = Neden bu sayı: { $size }
why-rules-classic = Küçük diskleri B’ye, en büyüğü C’ye, sonra küçükleri yeniden onun üstüne taşı. Yani iki kez küçük kule, artı bir hamle. n disk T(n) hamle sürüyorsa:
why-rules-cyclic = n disk A’dan C’ye T(n), A’dan B’ye B(n) hamle sürsün. En büyük disk C’ye iki adımda varır; bu yüzden küçük kule C’ye, oradan A’ya, sonra yine C’ye gider. B’ye ise küçük kule C’de beklerken tek adımda varır:
why-rules-adjacent = n disk A’dan C’ye T(n), A’dan B’ye B(n) hamle sürsün. En büyük disk C’ye iki adımda varır; bu yüzden küçük kule C’ye gider, A’ya döner, sonra yine C’ye gider. B’ye ise küçük kule C’de beklerken tek adımda varır:
why-growth-classic = Tek disk 1 hamle sürer, yani T(n) = 2^n − 1. Her yeni disk, işi ikiye katlar.
why-growth-cyclic = Disk yoksa hamle de yok. Her yeni disk, işi yaklaşık 2,73 katına çıkarır.
why-growth-adjacent = Disk yoksa hamle de yok; yani T(n) = 3^n − 1, B(n) de bunun yarısı. C’ye giden yol her dizilişten geçer.
why-split = Üstteki k diski { $pegs } çubuğun hepsini kullanarak bir ara çubuğa al. Diğerlerini kalan { $fewerPegs } çubukla taşı. Sonra k diski yeniden üste getir. En iyi bölme, en az hamle süren k değeridir. p çubukta n disk T(p,n) hamle sürsün.
why-proved = Bu, Frame–Stewart yöntemi. Thierry Bousch, dört çubukla daha kısa bir çözüm olmadığını 2014’te kanıtladı.
why-conjectured = Bu, Frame–Stewart yöntemi. Daha kısa bir yol bilinmiyor, ancak dörtten fazla çubuk için bunun en kısası olduğu kanıtlanmadı.
why-this-size = n = { $disks } için
why-splits-heading = Diğer bölmelerin maliyeti
why-split-best = **k = { $k }: { $sum } = { $moves }** (en iyi)
why-split-worse = k = { $k }: { $sum } = { $moves } ({ $extra } fazla)
why-splits-tie = { $least } ile { $most } arasındaki her k aynı sonucu verir.
why-table-heading = Küçük kuleler

## Pages of moves: /hanoi moves and /hanoi solve

list-title = Çözüm: { $size }
list-title-best-known = Çözüm: { $size } (bilinen en iyi)
list-heading = Hamle { $first }–{ $last } (toplam { $total })
list-marked = Hamle { $number }, { $mark } ile işaretli
list-sentence = Hamle { $number }: disk { $disk }, { $from } çubuğundan { $to } çubuğuna.
list-sentence-marked = İstediğin hamle { $number }: disk { $disk }, { $from } çubuğundan { $to } çubuğuna.
list-download-limit = { $most } hamleden fazla: indirmek için çok uzun.
list-download-button = İndir
list-file-title = Hanoi Kulesi: { $size }, { $moves } hamle
pager-first = İlk
pager-previous = Önceki
pager-next = Sonraki
pager-last = Son
pager-jump = Git
jump-title = Bir hamleye git
jump-label = Hamle
jump-words-first = ilk, baş, başlangıç, birinci
jump-words-last = son, sonuncu, en son, bitiş
jump-words-move = hamle, adım
jump-half = %50
jump-description = Bir sayı, üslü sayı, yüzde veya “{ $last }”.
jump-placeholder = { $number } veya { $power } veya { $percentage } veya { $last }
jump-no-such-move = Bu çözümde “{ $typed }” diye bir hamle yok. 1 ile { $total } arasında bir sayı, `{ $power }` gibi bir üslü sayı, `{ $percentage }` gibi bir yüzde veya `{ $last }` yaz.

## /hanoi solve

solve-start = Başlangıç: { $position }
solve-goal = Hedef: { $position }
solve-fewest = En az: { $moves }
solve-already = Bu diziliş zaten hedefin kendisi.
solve-contested = Başkaları hâlâ bu dizilişte yarıştığı için bunu yalnızca sen görüyorsun.
solve-open-button = Çözüm
solve-play-button = Buradan oyna
position-unusable = **`position` değeri kullanılamıyor.** { $cause }
position-goal-unusable = **`goal` değeri kullanılamıyor.** { $cause }
position-how = Her çubuğu alttan üste yaz, örneğin `A: 3 2; B: -; C: 1`.
position-goal-how = Hedef, `B`, `2` veya `middle` gibi tek bir çubuk da olabilir.
position-no-disks = Hiç disk içermiyor.
position-unexpected = “{ $text }” burada çubuk, disk veya ayırıcı değil.
position-pegs-unclear = Hangi diskin üç veya dört çubuktan hangisinde olduğu anlaşılmıyor.
position-too-many-pegs = Dizilişler yalnızca üç veya dört çubukla (A–D) çözülebilir.
position-repeated-peg = { $peg } çubuğu iki kez yazılmış.
position-no-such-disk = Disk { $text } ({ $peg } çubuğunda) diye bir disk yok: numaralar 1’den başlar ve en fazla { $most } olur.
position-disk-twice-on-peg = Disk { $disk }, { $peg } çubuğunda iki kez geçiyor.
position-disk-on-two-pegs = Disk { $disk } iki kez geçiyor: hem { $peg } hem { $otherPeg } çubuğunda.
position-missing-disk = { $peg } çubuğunda disk { $largest } var, ancak disk { $disk } eksik.
position-larger-on-smaller = { $peg } çubuğunda disk { $disk }, daha küçük olan { $onto } numaralı diskin üstünde.
position-too-many-disks = { $disks } disk içeriyor, ancak { $pegs } çubukla sınır { $most } disk.
position-extra-disk = { $peg } çubuğunda disk { $disk } var, ancak başlangıç dizilişinde böyle bir disk yok.
position-absent-disk = Başlangıç dizilişinde { $peg } çubuğunda olan disk { $disk } eksik.
position-large-goal-not-tower = Dört çubuk ve { $most } diskten fazlası varsa hedef bir kule olmalı: tüm diskler tek çubukta.
position-variant-goal-not-tower = `rules:{ $rules }` ile hedef bir kule olmalı: tüm diskler tek çubukta.
position-goal-no-such-peg = Bu dizilişte “{ $name }” diye bir çubuk yok; çubuklar A–{ $lastLetter } veya { $firstNumber }–{ $lastNumber } arasında.
position-needs-three-pegs = Dördüncü bir çubuk içeriyor, ancak `rules:{ $rules }` yalnızca üç çubukla kullanılır.

## /hanoi explain

explain-title = Özyineleme: { $size }
explain-plan-heading = Plan: { $count } diski { $from } çubuğundan { $to } çubuğuna taşımak
explain-plan-aside = { $count ->
    [1] Disk { $largest }
   *[other] Disk { $smallest }–{ $largest }
  } kenara, { $to } çubuğuna çekilir.
explain-plan-larger = { $count ->
    [1] Disk { $largest }
   *[other] Disk { $smallest }–{ $largest }
  }, { $to } çubuğuna geçer.
explain-plan-back = { $count ->
    [1] Disk { $largest }
   *[other] Disk { $smallest }–{ $largest }
  } yeniden üste gelir.
explain-idea-classic = Birinci ve üçüncü adım, aynı bulmacanın bir disk eksiğidir; onları da aynı plan çözer. İşte bu **özyineleme**. **Temel durumda** durur: tek disk doğrudan taşınır. Fonksiyon olarak:
explain-idea-one-disk = Tek disk doğrudan taşınır: bu **temel durumdur**. Daha çok disk varsa fonksiyon kendini çağırır.
explain-idea-four-pegs = Birinci ve üçüncü adım, aynı bulmacanın `k` disklisidir; bu yüzden fonksiyon, tek disklik **temel duruma** kadar kendini çağırır. İkinci adımda yalnızca üç çubuk kullanılabildiği için bildiğimiz `hanoi` çağrılır. `split`, en iyi `k` değerini ve ara çubukları seçer.
explain-idea-adjacent = Her disk B’ye uğramak zorunda, bu yüzden en büyüğü iki adım atar. Fonksiyon, küçük diskleri taşımak için kendini çağırır. **Temel durumda**, yani disk kalmayınca durur.
explain-idea-cyclic = Diskler yalnızca A → B → C → A yönünde gider. `far` kuleyi iki, `near` bir çubuk ileri taşır. Küçük diskler için birbirlerini çağırır ve **temel durumda**, yani disk kalmayınca dururlar.
explain-start-button = Adım adım
explain-plan-button = Plan
explain-heading = Hamle { $number }/{ $total }: { $move }
explain-single-disk = Tek disk için özyineleme gerekmez: disk doğrudan hedefe gider.
explain-steps-aside = { $count ->
    [1] Disk { $largest }, { $peg } çubuğuna geçebilsin diye disk { $disk }, { $to } çubuğuna çekilir.
   *[other] Disk { $smallest }–{ $largest }, { $peg } çubuğuna geçebilsin diye disk { $disk }, { $to } çubuğuna çekilir.
  }
explain-crosses = { $count ->
    [1] Disk { $largest }, { $peg } çubuğunda beklerken disk { $disk }, { $to } çubuğuna geçebilir.
   *[other] Disk { $smallest }–{ $largest }, { $peg } çubuğunda beklerken disk { $disk }, { $to } çubuğuna geçebilir.
  }
explain-goes-back = { $count ->
    [1] Disk { $largest }, { $peg } çubuğuna yerleşince disk { $disk } yeniden üste gelir.
   *[other] Disk { $smallest }–{ $largest }, { $peg } çubuğuna yerleşince disk { $disk } yeniden üste gelir.
  }
explain-first-step = Disk { $disk } doğrudan { $from } → { $goal } yapamaz, bu yüzden { $to } çubuğuna uğrar.
explain-second-step = Disk { $disk }, { $start } çubuğundan { $to } çubuğuna giderken ikinci adımını atar.
explain-binary = İkilik tabanda { $number } = `{ $binary }`. Son 1, sağdan { $disk }. basamakta olduğu için disk { $disk } taşınır.
explain-binary-button = İkilik
explain-hide-binary-button = İkiliği gizle
explain-state-waits = bekliyor
explain-state-resumes = sürüyor
explain-state-returned = döndü
explain-state-called = çağrıldı
explain-state-base-case = temel
explain-returned = Şimdi tüm çağrılar geri döner.
explain-skip-button = Alt kuleyi atla
explain-map-button = Harita
explain-board-button = Tahta
explain-too-tall = `rules:{ $rules }` ile `explain` en fazla { $most } disk alır. Daha yüksek bir kulenin çözümünü `/hanoi moves` listeler.
explain-heading-words = Bu, toplam { $total } hamle içinde { $number }. hamleydi.
explain-trace-words = Buraya getiren çağrılar, dıştan içe:
explain-state-words-waits = Bu çağrı bekliyor.
explain-state-words-resumes = Bu çağrı kaldığı yerden sürüyor.
explain-state-words-returned = Bu çağrı geri döndü.
explain-state-words-called = Bu çağrı yeni başladı.
explain-state-words-base-case = Bu, temel durum.
explain-empty-call-words = Disksiz çağrı temel durumdur ve hemen geri döner.
explain-line-words = Fonksiyonun { $step }. adımındayız.
explain-function-classic =
    n diski hedefe taşımak için:
    1. n 1 ise o diski taşı ve geri dön. Bu, temel durum.
    2. Bu fonksiyonu çağırarak n eksi 1 diski ara çubuğa taşı.
    3. En büyük diski hedefe taşı.
    4. Bu fonksiyonu çağırarak küçük diskleri hedefe taşı.
explain-function-four-pegs =
    n diski dört çubukla hedefe taşımak için:
    1. n 1 ise o diski taşı ve geri dön. Bu, temel durum.
    2. Kenara alınacak en iyi disk sayısını, yani k değerini seç.
    3. Bu fonksiyonu çağırarak k diski bir ara çubuğa al.
    4. Üç çubuklu fonksiyonu çağırarak diğer diskleri hedefe taşı.
    5. Bu fonksiyonu çağırarak kenardaki diskleri hedefe taşı.
explain-function-adjacent =
    n diski bir uçtan diğerine taşımak için:
    1. n 0 ise geri dön. Bu, temel durum.
    2. Bu fonksiyonu çağırarak n eksi 1 diski hedefe taşı.
    3. En büyük diski ortadaki çubuğa taşı.
    4. Bu fonksiyonu çağırarak küçük diskleri başlangıca geri taşı.
    5. En büyük diski hedefe taşı.
    6. Bu fonksiyonu çağırarak küçük diskleri hedefe taşı.
explain-function-cyclic-far =
    far fonksiyonu n diski iki çubuk ileri taşır:
    1. n 0 ise geri dön. Bu, temel durum.
    2. far çağrısıyla n eksi 1 diski hedefe taşı.
    3. En büyük diski ara çubuğa taşı.
    4. near çağrısıyla küçük diskleri ileriye, başlangıca taşı.
    5. En büyük diski hedefe taşı.
    6. far çağrısıyla küçük diskleri hedefe taşı.
explain-function-cyclic-near =
    near fonksiyonu n diski bir çubuk ileri taşır:
    1. n 0 ise geri dön. Bu, temel durum.
    2. far çağrısıyla n eksi 1 diski ara çubuğa taşı.
    3. En büyük diski hedefe taşı.
    4. far çağrısıyla küçük diskleri hedefe taşı.
words-how-to-get-pictures = Cümleler yerine resim görmek için bir kez `/hanoi play board:picture` kullan.
explain-call-words = { $count ->
    [1] { $largest } numaralı diski { $from } çubuğundan { $to } çubuğuna, { $spares } üzerinden taşı.
   *[other] { $smallest } numaradan { $largest } numaraya kadar olan diskleri { $from } çubuğundan { $to } çubuğuna, { $spares } üzerinden taşı.
  }

## Your turn: the student plays the function, and chooses each of its steps

quiz-button = Sıra sende
quiz-title = Sıra sende: { $size }
quiz-intro = Fonksiyon sensin. Tek bir diski taşıyabilir veya daha küçük bir kuleyi başka bir çağrıya devredebilirsin.
quiz-what-first = { $count } diski { $from } çubuğundan { $to } çubuğuna taşımak için ilk adım ne?
quiz-what-next = { $count } diski { $from } çubuğundan { $to } çubuğuna taşımak için sıradaki adım ne?
quiz-answer = { $count ->
    [1] Disk { $largest } → { $to }
   *[other] Disk { $smallest }–{ $largest } → { $to }
  }
quiz-wrong = { $count ->
    [1] Disk { $largest }
   *[other] Disk { $smallest }–{ $largest }
  }, { $to } çubuğuna mı? Pek değil.
quiz-mistake-covered = { $count ->
    [1] Disk { $largest }
   *[other] Disk { $smallest }–{ $largest }
  }, { $from } çubuğundan çıkamaz: üstte daha küçük bir disk var.
quiz-mistake-forbidden = Bu kurallarda { $from } çubuğundan doğrudan { $to } çubuğuna hamle yok.
quiz-mistake-onto-smaller = Disk { $smallest }, daha küçük bir diskin üstüne gelirdi.
quiz-mistake-buries = Disk { $smallest }, { $from } çubuğundan { $to } çubuğuna gitmeli, ama artık üstü kapalı.
quiz-mistake-blocks = Disk { $smallest }, { $from } çubuğundan { $to } çubuğuna gitmeli, ama artık yolunda daha küçük bir disk var.
quiz-mistake-wrong-peg = Kurallara uygun, ama { $count ->
    [1] disk { $largest }
   *[other] disk { $smallest }–{ $largest }
  } sonunda { $from } değil, { $to } çubuğunda olmalı.
quiz-call-goes-anywhere = Bir çağrı birkaç hamle yapabilir, yani küçük diskleri her çubuğa götürebilir.
quiz-try-again-button = Tekrar dene
quiz-right-move = ✅ Doğru. Disk { $disk } doğrudan { $to } çubuğuna gider.
quiz-right-base-case = ✅ Doğru. Tek disk **temel durumdur**: disk { $disk } doğrudan { $to } çubuğuna gider.
quiz-right-call = ✅ Doğru. Bu, aynı bulmacanın { $count } disklisi; yani başka bir çağrının işi.
quiz-step-in-or-trust = O çağrıya girip kendin mi yapacaksın, yoksa çalışacağına güvenecek misin?
quiz-step-in-button = İçine gir
quiz-trust-button = Güven
quiz-stepped-in = Artık o çağrı sensin. Seni çağıran, dönmeni bekliyor.
quiz-trusted = Çağrı işini yaptı: { $count ->
    [1] disk { $largest }
   *[other] disk { $smallest }–{ $largest }
  } artık { $to } çubuğunda.
quiz-returned = { $calls ->
    [1] Çağrın geri döndü; yeniden onu çağıran sensin.
   *[other] Böylece { $calls } çağrı bitti. Bekleyen çağrıya döndün.
  }
quiz-count-intro = Kule hedefte, şimdi hamleleri say. { $count }, ilk çağrının hamle sayısı.
quiz-tally-words = { $count ->
    [1] Disk { $largest }
   *[other] Disk { $smallest }–{ $largest }
  }, { $from } çubuğundan { $to } çubuğuna: { $cost }.
quiz-count-question = Tüm hamlelerin sayısı olan { $count } hangi toplama eşit?
quiz-count-wrong = Bu { $sum } eder, ama toplam bu değil. Her adımı bir kez say.
quiz-count-right = ✅ Doğru: **{ $sum }**. Böyle bir toplam her disk sayısı için geçerlidir. Buna **yineleme bağıntısı** denir:
quiz-count-from-one = Temel durumdan başlar: tek disk 1 hamle sürer.
quiz-count-from-none = Temel durumdan başlar: disk yoksa hamle de yok.
quiz-end-function = Canlandırdığın kod bu:
quiz-end-check = Şimdi bunu istediğin programlama dilinde yaz ve n = { $disks } için her hamleyi yazdır. **Kontrol et** düğmesine basıp çıktıyı yapıştır veya `/hanoi check` kullan.
quiz-check-button = Kontrol et

## /hanoi watch, and the replay of a game

watch-title = İzle: { $size }
watch-pace = Saniyede { $pace } hamleyle toplam { $moves } hamle.
watch-nearest-pace = Saniyede { $pace } hamleyle toplam { $moves } hamle; GIF’te mümkün olan en yakın hız bu.
watch-play-button = Kendin oyna
watch-too-long = İzlemek için çok uzun ({ $size }): { $moves } hamle sürüyor, sınır ise { $mostMoves }. En fazla { $mostDisks } disk veya `pegs:4` seç.
watch-variant-too-long = İzlemek için çok uzun ({ $size }): { $moves } hamle sürüyor, sınır ise { $mostMoves }. En fazla { $mostDisks } disk seç.
watch-alt = { $moves } hamlelik bir animasyon.
watch-start = Başlangıçta: { $pegs }
watch-end = Sonunda: { $pegs }
watch-words-heading = { $moves } hamle, disk ve gittiği çubuk olarak:
watch-words-move = Disk { $disk }: { $to }.
watch-words-untold = Ardından { $moves } hamle daha var.
watch-replay = Oynandığı haliyle { $moves } hamle.
watch-replay-hurried = Oynandığı haliyle { $moves } hamle; her karede birkaç hamle var.

## /hanoi help

help-title = Hanoi Kulesi
help-rules-heading = Kurallar
help-rules =
    Kuleyi A çubuğundan son çubuğa taşı.
    - Her hamlede en üstten tek bir disk al.
    - Büyük diski asla küçüğün üstüne koyma.
help-stars-heading = Yıldızlar
help-stars =
    ⭐⭐⭐ en az hamle
    ⭐⭐ bunun 1,5 katına kadar
    ⭐ diğer tüm galibiyetler
help-recursive-heading = Özyinelemeli strateji
help-recursive =
    1. Küçük diskleri ara çubuğa taşı.
    2. En büyük diski hedefe taşı.
    3. Küçük diskleri yeniden üste getir.

    Birinci ve üçüncü adımı da aynı planla yap. Üç çubukla daha kısası yok.
help-alternating-heading = Dönüşümlü strateji
help-alternating =
    Üç çubukla şu iki hamleyi tekrarla:
    1. En küçük diski (disk 1) bir çubuk ileri taşı.
    2. Başka bir diskle yapılabilen tek hamleyi yap.

    Yön, disk sayısına bağlı:
    Tekse: A → C → B → A
    Çiftse: A → B → C → A
help-four-pegs-heading = Dört çubuk
help-four-pegs = Birkaç küçük diski bir ara çubuğa al. Kalanları diğer üç çubukla taşı, sonra küçükleri geri getir. On disk 1.023 yerine 49 hamle sürer.
help-any-goal-heading = Herhangi bir hedefe ulaşmak
help-any-goal = Hedef çubuğunda olmayan en büyük diski bul. Yolunu aç, onu taşı ve sıradaki en büyüğe geç. Yolu kapatan diski mümkünse kendi hedef çubuğuna, değilse engel olmayacağı bir yere koy.
help-example-heading = Bir örnek
help-example-home-first = B, disk 1 için boşalır; 3 de yerine oturur.
help-example-uncover = Disk 4’ün üstü açılır; 1 de yerine oturur.
help-example-clear = C, disk 4 için boşalır.
help-example-largest = En büyük disk yerinde.
help-example-last = A artık boş, 2 de yerine gider.
help-example-move = **{ $move }**. { $reason }
help-legend = Édouard Lucas bulmacayı 1883’te, 64 altın diski taşıyan rahiplerin öyküsüyle birlikte yayımladı. Rahipler işi bitirdiğinde dünyanın sonu gelecek. Saniyede bir hamleyle bu 584,5 milyar yıl sürer.
help-variants = `rules` seçeneği üç çubuk arasındaki bazı adımları yasaklar. Oyunlar en fazla { $most } diskli olur ve her varyantın kendi sıralamaları vardır.
help-cyclic-heading = Döngüsel
help-cyclic = Disk yalnızca A → B, B → C veya C → A yönünde gidebilir. Üç disk 7 yerine 21 hamle sürer.
help-adjacent-heading = Komşu
help-adjacent = Disk yalnızca yandaki çubuğa gidebilir, A ile C arasında doğrudan geçemez. Üç disk 26 hamle sürer ve her dizilişten geçer.
help-members-heading = Herkes için
help-moderators-heading = Moderatörler için
help-menu = Stratejiler, varyantlar…
help-topic-basics = Kurallar ve yıldızlar
help-topic-strategies = Stratejiler
help-topic-goals = Dört çubuk ve farklı hedefler
help-topic-legend = Efsane
help-topic-variants = Varyantlar
help-topic-commands = Komutlar
help-try-heading = Dene
help-try-play = Dört diskle oyna
help-try-race = Arkadaşlarınla yarış
help-try-count = Efsanedeki kule ne kadar sürer?
help-try-solve = Bu dizilişten en kısa yol
help-try-words = Ekran okuyucuyla oyna
help-try-explain = Özyinelemeyi öğren
help-try-watch = En küçük diskin tur atışını izle
help-try-moves = En büyük diskin taşındığı an
help-try-cyclic = Tek yönde dönerek oyna
help-try-adjacent = Adım adım ilerle, sonra Harita düğmesine bas
help-try-puzzle = Seviyene göre alıştırma yap
help-try-explain-four-pegs = Dört çubuk için plan
help-try-four-pegs = Efsanedeki kule birkaç saatte biter
help-try-month = Bu ayın günlük bulmaca puanları
help-try-yesterday = Dünün bulmacasıyla serini kurtar
help-command = `{ $command }` – { $description }

## The map: a picture of every position on three pegs, as a Sierpiński triangle

map-legend-points = Her nokta bir diziliş, her çizgi bir hamle.
map-legend-start = ● başlangıç
map-legend-goal = ⚑ hedef
map-legend-shortest = geniş altın şerit: en kısa yol
map-legend-taken = ince mavi çizgi: izlenen yol
map-legend-so-far = ince mavi çizgi: şimdiye kadarki yol
map-legend-slip = ✕ ilk hata
map-legend-here = ◆ buradayız
map-legend-end = ◆ son diziliş
map-positions = Harita, { $positions } dizilişin tümünü her köşesinde tam bir kule olan bir Sierpiński üçgeninde birleştirir.
map-shortest-from-corner = { $from } çubuğundaki kuleden { $to } çubuğundaki kuleye en kısa yol { $moves } hamle sürer.
map-shortest-from-inside = Başlangıçtan { $to } çubuğundaki kuleye en kısa yol { $moves } hamle sürer.
map-shortest-to-inside = Başlangıçtan hedefe en kısa yol { $moves } hamle sürer.
map-arrived = İzlenen yol hedefe { $moves } hamlede ulaşıyor.
map-slip = İlk hata { $move }. hamlede.
map-stopped = İzlenen yol { $moves } hamle sonra, hedefe { $left } hamle kala duruyor.
map-here = { $moves ->
    [0] Başlangıçtayız, { $left } hamle kaldı.
   *[other] { $moves } hamle yaptık, { $left } hamle kaldı.
  }

## Descriptions of commands and options: games

command-daily = Bugünün bulmacası için tek hak. Süre hemen başlar
command-puzzle = Seviyene göre bulmacalar çöz, reytingini yükselt
command-play = Düğmelerle oyna, yıldız kazan, sıralamaya gir
option-play-start = Tam kule (varsayılan) veya rastgele bir diziliş
option-play-players = Kim hamle yapabilir: sen (varsayılan) veya kanaldaki herkes
command-resume = Yarım kalan bir oyunu yeniden aç ve diğerlerini listele
option-resume-board = Tahtayı resim, metin veya ekran okuyucu için cümlelerle göster (varsayılan: önceki gibi)
option-daily-day = Bugünün bulmacası (varsayılan) ya da bitirmek veya serini kurtarmak için dünkü
option-resume-private = Tahtayı yalnızca sen gör (varsayılan: başladığı gibi)
option-controls = Her hamleye tek basış ya da kaldırıp bırakma (varsayılan: son seçimin)
option-board = Resim, metin veya ekran okuyucu için cümleler (varsayılan: son seçimin)

## A game's board

game-title = { $puzzle ->
    [daily] Günlük bulmaca { $date }
    [race] Yarış: { $size }
    [puzzle] Bulmaca: { $size }
    [scramble] Karışık diziliş: { $size }
   *[tower] Hanoi Kulesi: { $size }
  }
game-score = **Hamle: { $moves }** · En az: { $fewest }
game-score-practice = **Hamle: { $moves }** · En az: { $fewest } · Alıştırma
game-played-by = Oynayan: { $names }
game-stars = 3 üzerinden { $stars } yıldız
game-counts-until = Bitiş: { $when }
game-counts-late = Geç başladığın için yalnızca günlük serini sürdürür. Bitiş: { $when }
status-co-op = Ortak oyun: herkes oynayabilir.
status-last-mover = Ortak. Son hamle: { $name }
status-goal = Tüm diskleri { $peg } çubuğuna taşı.
status-any-goal = Diskleri hedefteki gibi diz.
status-goal-in = Hedefe { $moves } hamlede ulaş.
status-right = Doğru! { $moves } hamle kaldı.
status-one-slip = Tek yanlış hamle kaybettirir.
status-counted = Tek hakkın var. Süre işliyor.
status-one-click = Küçük disk büyüğün üstüne konur.
status-pick-and-place = Diski kaldırmak için çubuğa bas.
status-cyclic = Yalnızca A → B, B → C ve C → A.
status-adjacent = Yalnızca yan çubuğa: A ⇄ B ⇄ C.
status-forbidden-cyclic = **Döngüsel kurallarda bu yasak.**
status-forbidden-adjacent = **Komşuluk kurallarında bu yasak.**
status-wrong-peg = **Yanlış çubuk: kule { $peg } çubuğunda.**
status-holding = **Disk { $disk } elinde ({ $peg } çubuğundan).**
status-put-down = Bırakmak için bir çubuğa bas.
status-not-on-smaller = Küçük diskin üstüne konamaz.
status-try-another = Başka bir çubuk dene.
status-hint = 💡 **İpucu: { $move }**
status-to-go = { $moves } hamle kaldı
status-confirm = **Onay için yine bas: { $button }**
status-confirm-help = Yardımlı oyun sıralamaya girmez.
status-confirm-restart = Yaptığın hamleler silinecek.
status-confirm-give-up = Bu oyun tamamen bitecek.
status-confirm-rated = Kaybetmiş sayılırsın.
status-confirm-attempt = Tek hakkın yanacak.

## With board:words, for a screen reader: short sentences that say what just happened

words-hint = İpucu: { $disk } numaralı diski { $from } çubuğundan { $to } çubuğuna taşı.
words-to-go = { $moves } hamle kaldı.
words-illegal = Hiçbir disk taşınmadı.
words-undone = Geri alındı: disk { $disk } yeniden { $peg } çubuğunda.
words-put-back = Disk { $disk }, { $peg } çubuğuna geri kondu.
words-restarted = Baştan başlandı.

## The buttons under a board

control-undo = Geri al
control-hint = İpucu
control-restart = Baştan
control-give-up = Pes et
control-text = Metin
control-picture = Resim
control-words = Cümleler
control-pick-and-place = İki basış
control-one-click = Tek basış
control-open-board = Tahtayı aç
link-how = Diskleri tarayıcında sürükle. Bu bağlantı sana özel ve { $minutes } dakika içinde bir kez kullanılabilir.
link-turned-off = Canlı tahta kapalı. Düğmeler çalışmaya devam ediyor.

## A game that is over

finish-solved = **Çözüldü!** { $stars }
finish-two-stars = ⭐⭐ için en fazla { $moves } hamle
finish-given-up = **Pes edildi.**
finish-time = Süre: { $time }
finish-credit = { $name } ({ $moves } hamle)
game-played-by-many = Oynayan: { $names } ve { $others } kişi daha
finish-personal-best = 🏅 Yeni kişisel rekor!
finish-rank = { $place ->
    [chat] 🏆 Bu sohbette { $rank }. sırada, bu hafta { $weekRank }. sırada
   *[server] 🏆 Bu sunucuda { $rank }. sırada, bu hafta { $weekRank }. sırada
  }
finish-same-rank = { $place ->
    [chat] 🏆 Bu sohbette hâlâ { $rank }. sırada, bu hafta { $weekRank }. sırada
   *[server] 🏆 Bu sunucuda hâlâ { $rank }. sırada, bu hafta { $weekRank }. sırada
  }
finish-daily-rank = { $place ->
    [chat] 🏆 Bu sohbette { $rank }. sırada
   *[server] 🏆 Bu sunucuda { $rank }. sırada
  }
finish-points = 🎯 +{ $points } puan
finish-month-points = 🎯 +{ $points } puan · bu ay { $total }
finish-streak = 🔥 Seri: { $days } gün
finish-unranked-practice = Alıştırma oyunları sıralamaya girmez.
finish-unranked-co-op = Ortak oyunlar sıralamaya girmez.
finish-unranked-scramble = Karışık dizilişlerin her biri farklı olduğu için sıralamaya girmezler.
finish-unranked-late = Burada günü bittikten sonra başlandığı için sıralamaya girmez ve puan kazandırmaz.
finish-unranked-dm = Bu DM’deki oyunlar sıralamaya girmez: bunun için bir sunucuda veya grupta oyna.
finish-unranked-daily-dm = Bu DM’de sıralama yok. Sonucunu bir sunucunun veya grubun sıralamasına eklemek için orada `/hanoi daily` kullan.
finish-unranked-moderated = Burada sıralamaya girmedi: bir moderatör seni sıralamalardan çıkardı veya sıralamaları sıfırladı.
finish-yesterday = Dünün bulmacasıyla günlük serini hâlâ sürdürebilirsin.
finish-next-daily = Sonraki günlük bulmaca { $when }.
finish-again-button = Yeniden oyna
finish-more-button = Bir disk daha
finish-review-button = İncele
finish-share-button = Paylaş
finish-leaderboard-button = Sıralama
daily-difficulty = Zorluk: { $level }/{ $most }
daily-today-button = Bugünküne başla
daily-yesterday-button = Dünün bulmacası
daily-resume-button = Günlük oyuna dön

## /hanoi puzzle

puzzle-solved = **Çözüldü!**
puzzle-missed = **Olmadı: { $move } hedefe yaklaştırmıyor.**
puzzle-rating = **Reyting: { $rating }** ({ $change })
puzzle-unrated = değişmedi
puzzle-own-rating = Bulmacanın reytingi: { $rating }
puzzle-shared = **{ $name }** soruyor: hedefe { $moves } hamlede ulaşabilir misin?
puzzle-next-button = Sonraki bulmaca
puzzle-again-button = Tekrar dene
puzzle-try-button = Sen de dene
puzzle-warm-up-button = Isınma turu
puzzle-resume-button = Bulmacaya dön

## The review of a game

review-title = { $puzzle ->
    [daily] İnceleme: günlük bulmaca { $date }
   *[other] İnceleme: { $size }
  }
review-replay-title = { $puzzle ->
    [daily] Oyun tekrarı: günlük bulmaca { $date }
   *[other] Oyun tekrarı: { $size }
  }
review-no-moves = Hiç hamle yapılmadığı için incelenecek bir şey yok.
review-flawless = { $moves } hamlede hiç hata yok.
review-slips = { $slips ->
    [1] Tek hata, { $number }. hamlede.
   *[other] { $slips } hata, ilki { $number }. hamlede.
  } Bedeli { $cost } hamle.
review-slip = **Hata { $index }/{ $slips }: { $number }. hamle, { $move }**
review-better = Daha iyisi: **{ $move }**
review-move-in-words = disk { $disk }, { $from } çubuğundan { $to } çubuğuna
review-before-slip = Hatadan önce tahta böyleydi.
review-previous-button = Önceki
review-next-button = Sonraki
review-replay-button = İzle
review-map-button = Harita
review-retry-button = Buradan dene

## The coach: one sentence without Markdown

coach-home = Disk { $disk }, { $peg } çubuğundaki yerine gider ve bir daha taşınması gerekmez.
coach-uncovers = Disk { $other } { $moves ->
    [2] hemen ardından
   *[other] { $moves } hamle sonra
  } { $to } çubuğuna gidecek; bu yüzden disk { $disk } onun üstünden inmeli ve { $to } çubuğunu kapatmamalı.
coach-clears = Disk { $other } { $moves ->
    [2] hemen ardından
   *[other] { $moves } hamle sonra
  } { $to } çubuğuna gidecek; bu yüzden disk { $disk } oradan çıkmalı ve { $other } numaralı diskin üstüne gelmemeli.
coach-no-direct-step = Disk { $disk }, { $to } çubuğuna gidiyor; kurallar gereği oraya ancak { $via } üzerinden varabilir.
coach-steps-aside = Disk { $other } { $moves ->
    [2] hemen ardından
   *[other] { $moves } hamle sonra
  } { $to } çubuğuna gidecek; bu yüzden disk { $disk } önce çıkmalı, yoksa altında kalır.
coach-was-home = Disk { $disk }, { $peg } çubuğunda zaten yerindeydi; taşınması gerekmiyordu.
coach-missed-home = Disk { $disk }, { $peg } çubuğundaki yerine gidip orada kalabilirdi.
coach-covers = Disk { $disk }, { $moves ->
    [1] { $to } çubuğuna gitmeye hazır olan
   *[other] { $moves } hamle sonra { $to } çubuğuna gidebilecek
  } { $other } numaralı diskin üstünü kapattı.
coach-blocks = Disk { $disk }, { $to } çubuğunu kapattı; oysa disk { $other } oraya { $moves ->
    [1] gitmeye hazırdı
   *[other] { $moves } hamle sonra gidebilirdi
  }.
coach-detour = Disk { $disk } { $moves ->
    [1] doğrudan
   *[other] bekleyip { $moves } hamle sonra doğrudan
  } { $to } çubuğuna gidebilirdi.

## The card that Share posts

share-solved = **{ $name }** çözdü { $stars }
share-solved-co-op = **{ $name }** ortak oyunda çözdü { $stars }
share-legend = { $good } iyi (mavi), { $wasted } boşa giden (turuncu)
share-legend-extra = { $good } iyi (mavi), { $wasted } boşa giden (turuncu); bedeli { $extra } fazla hamle
share-slips = { $slips ->
    [1] Boşa giden hamle: { $numbers }
   *[other] Boşa giden hamleler: { $numbers }
  }

## Private answers about games

notice-not-your-game = Bu başkasının oyunu, ama sen de kendi oyununu başlatabilirsin.
notice-starter-only = Yalnızca bu oyunu başlatan üye baştan başlayabilir veya pes edebilir.
notice-not-your-move = Son hamleyi yalnızca oyunu başlatan veya o hamleyi yapan geri alabilir.
notice-over = Bu oyun bitti.
notice-nothing-to-undo = Geri alınacak hamle yok.
notice-not-in-attempt = Sonucu sayılan bir denemede İpucu, Geri al ve Baştan düğmeleri kullanılamaz.
notice-too-many-moves = Bu oyun { $most } hamle sınırına ulaştı. Pes et veya baştan başla.
notice-old-board = O tahta güncel olmadığı için hamle yapılmadı. Artık güncel.
notice-starter-style = Tahtanın görünümünü yalnızca bu oyunu başlatan üye değiştirebilir.
notice-daily-unplayed = Bu, günlük bulmacayı ele verir. Önce denemeni bitir.
notice-daily-elsewhere = Bu, günü başka saatte başlayan sunucularda bugünün bulmacası; o yüzden hâlâ gizli. Tekrar sor: { $when }.
notice-gone = Bu oyun artık kayıtlı değil: 7 gün boyunca hamle yapılmadı veya verileri silindi. Yeni bir oyun başlatabilirsin.
notice-too-many-games = Dakikada en fazla { $most } yeni oyun başlatılabilir. Yenisini { $when } başlatabilir veya son oyununa devam edebilirsin: `/hanoi resume`.
notice-too-many-puzzles = Dakikada en fazla { $most } yeni bulmaca başlatılabilir. Yenisini { $when } başlatabilirsin.
notice-puzzle-open = Bu, çözmekte olduğun bulmacayı ele verir. Önce onu bitir.
notice-private-co-op = Özel bir oyunu başka kimse göremez. `private` veya `players:anyone` seçeneğini kaldır.
notice-forced-private-co-op = Discord burada botun yanıtlarını yalnızca sana gösteriyor, bu yüzden kimse katılamaz. Ortak oyun için bir moderatör botu bu sunucuya ekleyebilir veya **Harici Uygulamaları Kullan** iznini verebilir.
notice-co-op-in-dm = Bu DM’de birlikte oynayacak başka kimse yok. Ortak oyunu bir sunucuda veya grup DM’sinde başlat ya da `players:anyone` seçeneğini kaldır.
notice-forced-private-share = Discord burada botun yanıtlarını yalnızca sana gösteriyor, bu yüzden kart paylaşılamıyor.
notice-already-shared = Bu oyunu burada zaten paylaştın.
notice-removed-share = Bir moderatör buradaki sonuçlarını gizlediği için paylaşamazsın.
notice-too-many-disks = `rules:{ $rules }` ile bir oyunda en fazla { $most } disk olabilir.
notice-daily-open = { $date } tarihli günlük bulmacadaki denemen sürdüğü için dört çubuklu çözümler sana kapalı. Bulmacayı bitirince veya pes edince yeniden açılır.
notice-lapsed = Bu denemenin sayıldığı süre doldu. Oyun alıştırma olarak devam ediyor.
notice-closed = { $date } tarihli günlük bulmaca artık sayılmıyor. Alıştırma olarak çözebilir veya bugünkünü oynayabilirsin.
notice-spent-yesterday = Dünün bulmacasındaki hakkını verilerin silinmeden önce kullandın. Alıştırma olarak çözebilir veya bugünkünü oynayabilirsin.
notice-spent = Bugünkü hakkını verilerin silinmeden önce kullandın. Bu bulmacayı alıştırma olarak çözebilirsin; sonraki { $when } geliyor.
resume-nothing-here = Bu sunucuda yarım kalan oyunun yok. Günlük bulmaca için `/hanoi daily` kullan.
resume-nothing-in-dm = Bu DM’de yarım kalan oyunun yok. Günlük bulmaca için `/hanoi daily` kullan.
resume-others = { $games ->
    [1] Yarım kalan bir oyunun daha var.
   *[other] Yarım kalan başka oyunların da var.
  }
resume-placeholder = Devam edeceğin oyunu seç
resume-option = { $moves } hamle · { $date }
resume-option-co-op = Ortak oyun · { $moves } hamle · { $date }
resume-over = O oyun bitti veya artık kayıtlı değil. `/hanoi resume` kalanları listeler.

## Races

command-race = Kanaldakilerle aynı bulmacada yarış: önce en az hamle, sonra en kısa süre
option-race-disks = Disk sayısı, 3–10 (varsayılan 6, diğer kurallarda 3)
option-race-pegs = Çubuk sayısı, 3 veya 4 (varsayılan 4, diğer kurallarda 3)
option-race-start = Gizli, rastgele bir diziliş (varsayılan), tam kule veya kendi hedefi olan bir bulmaca
option-race-minutes = Yarışın açık kalacağı süre, 1–1.440 dakika (varsayılan 10)
race-title = 🏁 Yarış: { $size }
race-title-closed = 🏁 Yarış bitti: { $size }
race-how-scramble = Aynı karışık dizilişte herkesin tek hakkı var. Süren **Katıl** düğmesine basınca başlar.
race-how-puzzle = Başlangıcı ve hedefi gizli olan aynı bulmacada herkesin tek hakkı var. Süren **Katıl** düğmesine basınca başlar.
race-how-tower = Tam kulede herkesin tek hakkı var. Süren **Katıl** düğmesine basınca başlar.
race-fewest = **En az: { $fewest }**
race-closing = Kapanış: { $when }.
race-as-of = Saat { $time } itibarıyla. Güncellemek için bir düğmeye bas.
race-no-results = Bitiren yok.
race-winner = 🏆 **{ $name }** kazandı!
race-only-finisher = 🏆 **{ $name }**, bitiren tek kişi olarak kazandı.
race-no-finisher = Zamanında bitiren olmadı.
race-racing = { $more ->
    [0] Yarışta: { $names }
   *[other] Yarışta: { $names } ve { $more } kişi daha
  }
race-turnout = Yarışan: { $racers }, bitiren: { $finished }. Önce en az hamle, sonra en kısa süre.
race-order = Önce en az hamle, sonra en kısa süre.
race-button-join = Katıl
race-button-solution = Çözüm
race-button-rematch = Rövanş
race-button-practice = Alıştırma
race-button-results = Tüm sonuçlar
race-in-dm = Burada yarışacak kimse yok. `/hanoi race` komutunu bir sunucuda veya grup DM’sinde kullan ya da tek başına oyna.
race-forced-private = Burada **Harici Uygulamaları Kullan** iznin olmadığı için Discord bu yarışı yalnızca sana gösterirdi. Bir moderatörden bu izni vermesini veya botu bu sunucuya eklemesini iste.
race-too-many = { $most } açık yarışınla sınıra ulaştın. İlki { $when } kapanınca yenisini başlatabilirsin.
race-full = Bu yarış dolu: sınır { $most } yarışmacı. `/hanoi race` ile yenisini başlatabilirsin.
race-spent = Bu yarıştaki hakkını verilerin silinmeden önce kullandın. Yarış { $when } kapanınca alıştırma yapabilirsin.
race-too-late = Bu yarış kapandı. Kartından aynı bulmacayla alıştırma yapabilir veya rövanş isteyebilirsin.
race-still-open = Bu yarış hâlâ açık. Çözüm ve alıştırma, yarış { $when } kapanınca açılır.
race-no-puzzle = `start:puzzle` için kurallar klasik olmalı, dört çubukta da en fazla { $most } disk olabilir. Bunları değiştir veya `start:scramble` kullan.
race-rematch-running = Zaten süren bir rövanş var.
race-elsewhere = Bu yarış başka bir sunucuya veya sohbete ait; yalnızca oradan katılabilirsin.
race-gone = Bu yarış artık kayıtlı değil. `/hanoi race` ile yenisini başlatabilirsin.
race-attempt-open = Bir yarıştaki denemen sürdüğü için { $pegs } çubuklu çözümler sana kapalı. Bitirince veya pes edince yeniden açılır.
race-button-resume = Yarışa dön
race-rank-so-far = 🏁 Şimdilik { $rank }. sırada. Yarış { $when } kapanıyor.
race-rank = 🏁 { $rank }. sırada
race-stats-won = 🏁 Kazanılan yarış: { $races }

## The live board: a web page on which the disks are dragged

page-saved = Kaydedildi
page-saving = Kaydediyor…
page-offline = Çevrimdışı
page-waiting = Bağlantı yok. Hamlelerin, bağlantı gelince kaydedilecek.
page-moved-elsewhere = Bu oyun Discord’da veya başka bir sekmede ilerledi. Tahta güncellendi.
page-link-spent = Bu bağlantı kullanılmış veya süresi dolmuş. Discord’da yeniden “Tahtayı aç” düğmesine bas.
page-reload = Bir sorun çıktı. Lütfen sayfayı yenile.
page-moves = Hamle: { $moves }
page-fewest = En az: { $fewest }
page-practice = Alıştırma
page-how = Bir diski sürükle veya iki çubuğa dokun.
page-goal = Hedef
page-reach-goal = Diskleri hedefteki gibi diz.
page-peg-holds = { $peg } çubuğunda { $disks } var.
page-home = Yerinde olanlar: { $disks }.
page-too-fast = Çok hızlısın! Bir dakika içinde yeni bir oyuna başlayabilirsin.
page-cancel = İptal
page-missed = Bu sefer olmadı.
page-rating = Reyting: { $rating }
page-slip = { $number }. hamle hataydı.
page-next-slip = Sonraki hata
page-standings = Sıralama
page-closes = Kapanışa { $time }

## Descriptions of commands and options: community

command-hanoi-admin = Moderatörler oyuncu gizleyebilir, sıralamaları sıfırlayabilir ve sonuçları dışa aktarabilir
command-admin-remove = Bir oyuncunun bu sunucudaki geçmiş ve gelecek sonuçlarını gizle
command-admin-restore = Gizlenen bir oyuncunun sonuçlarını yeniden göster
command-admin-reset = Bu sunucunun sıralamalarını sıfırla
command-admin-undo = Son sıfırlamayı geri al; sonraki galibiyetler korunur
command-admin-export = Bu sunucunun sonuçlarını CSV dosyası olarak al
option-admin-remove-player = Sonuçları gizlenecek oyuncu
option-admin-restore-player = Sonuçları gösterilecek oyuncu
command-forget = Botun senin hakkında sakladığı her şeyi sil
command-leaderboard = Buranın en iyi oyuncuları
option-leaderboard-daily = Bugünkü bulmacanın sıralamasını göster
option-leaderboard-month = Bu ayın günlük bulmaca puanlarının sıralamasını göster
option-leaderboard-puzzles = Bulmaca reytingine göre sıralamayı göster
command-stats = Bulmaca reytingin, günlük serin ve en iyi oyunların
option-stats-player = Kimin istatistikleri (varsayılan: seninkiler)

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · tüm zamanlar
leaderboard-title-week = 🏆 { $size } · bu hafta
leaderboard-title-daily = 🏆 Günlük bulmaca { $date }
leaderboard-title-month = 🏆 Günlük bulmaca puanları · { $month }
leaderboard-title-puzzles = 🏆 Bulmaca reytingleri
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-game-score = { $moves } hamle { $stars } { $time }
leaderboard-puzzle-score = { $rating } · { $puzzles } bulmaca
leaderboard-month-score = { $points } puan · { $dailies } bulmaca · { $time }
leaderboard-your-rank = Sıralamadaki yerin: **#{ $rank }** · { $score }
leaderboard-their-rank = { $name } adlı oyuncunun sırası: **#{ $rank }** · { $score }
leaderboard-you-are-absent = Henüz bu sıralamada değilsin.
leaderboard-you-are-removed = Bir moderatör buradaki sonuçlarını gizledi.
leaderboard-your-attempt-is-used = Hakkını kullandın.
leaderboard-empty = Bu sıralamada henüz kimse yok.
leaderboard-empty-over = Bu sıralamada kimse yok.
leaderboard-pages = Sayfa { $page }/{ $pages } · { $players } oyuncu
leaderboard-about-towers = Tam kuleler, “İpucu” ve “Geri al” olmadan.
leaderboard-about-week = Pazartesi 00:00’dan (UTC) beri.
leaderboard-about-daily = Önce en az hamle, sonra en kısa süre.
leaderboard-about-month = Hatasız günlük bulmaca 10 puan; her fazla hamle 1 puan düşürür.
leaderboard-about-puzzles = En az biri burada olmak üzere { $puzzles } bulmacadan sonra.
leaderboard-about-dragged = { $mark } Canlı tahtada oynandı.
leaderboard-in-dm = Sıralamalar sunuculara ve grup sohbetlerine özeldir. Rekorların için: `/hanoi stats`.
leaderboard-variant-too-large = `rules:{ $rules }` ile en fazla { $most } disk olur.
leaderboard-menu = Bir sıralama seç
leaderboard-previous = Önceki
leaderboard-next = Sonraki
leaderboard-all-time = Tüm zamanlar
leaderboard-this-week = Bu hafta
leaderboard-today = Bugün
leaderboard-yesterday = Dün
leaderboard-last-month = Geçen ay
leaderboard-this-month = Bu ay
leaderboard-daily = Günlük bulmaca
leaderboard-puzzles = Reytingler
leaderboard-menu-month = Günlük bulmacalardan alınan puanlar
leaderboard-menu-variant = Seçince diğer boyutlar da görünür

## Stats

stats-title = İstatistikler
stats-rating = 🧩 Reyting: { $rating } · rekor { $best } · { $puzzles } bulmaca
stats-rating-course = Son { $puzzles } bulmacada { $first } değerinden { $last } değerine.
stats-daily-streak = 🔥 Günlük seri: { $days } gün
stats-daily-results = Hatasız: { $perfect } · 1–2 hamle fazla: { $near } · Daha fazla: { $far }
stats-longest-streak = En uzun seri: { $days } gün
stats-other-wins = Kazanılan diğer oyunlar: { $wins }
stats-no-wins = Henüz galibiyet yok.
stats-best = Rekor: { $moves } hamle { $stars } { $time } · { $wins } galibiyet
stats-best-unranked = Rekor: { $moves } hamle { $stars } { $time } (sıralama dışı) · { $wins } galibiyet
stats-about-own = Tüm sunucu ve DM’lerden.
stats-about-other = Yalnızca burada oynanan oyunlar.
stats-other-in-dm = Başka bir oyuncunun istatistikleri yalnızca sunucuda veya grup sohbetinde görülebilir.

## /hanoi forget

forget-question = **Tüm verilerin silinsin mi?** Oyunların, sonuçların, reytingin, günlük serin ve adın tüm sunuculardan ve DM’lerden silinir. Bu işlem geri alınamaz.
forget-done = **Verilerin silindi.** Daha önce gönderilen mesajlar Discord’da kalır.
forget-cancelled = İptal edildi. Hiçbir şey silinmedi.
forget-kept = Hileyi önlemek için kimliğinin bir özeti (hash), bir moderatör sonuçlarını gizlediği sürece, günlük bulmacaya veya yarışa başladıysan da birkaç gün saklanır.
forget-confirm-button = Verilerimi sil
cancel-button = İptal

## /hanoi-admin

admin-moderators-only = Bunun için bir sunucuda **Sunucuyu Yönet** iznin olmalı.
admin-removed = **{ $name }** adlı oyuncunun sonuçları, gelecektekiler dahil, artık burada gizli. `/hanoi-admin restore` bunları yeniden gösterir.
admin-removed-already = **{ $name }** adlı oyuncunun sonuçları zaten gizliydi.
admin-restored = **{ $name }** adlı oyuncunun sonuçları yeniden gösteriliyor.
admin-restored-already = **{ $name }** adlı oyuncunun sonuçları gizli değildi.
admin-reset-question = **Bu sunucunun tüm sıralamaları sıfırlansın mı?** Rekorlar, seriler ve reytingler korunur. `/hanoi-admin undo` bunu geri alır.
admin-reset-button = Sıralamaları sıfırla
admin-reset-done = Sıralamalar sıfırlandı. `/hanoi-admin undo` bunu geri alır.
admin-reset-stale = Bu soru artık geçerli değil, hiçbir şey değişmedi. Yeniden `/hanoi-admin reset` kullan.
admin-reset-cancelled = İptal edildi. Hiçbir şey sıfırlanmadı.
admin-undone = Son sıfırlama geri alındı. Sonraki galibiyetler korundu.
admin-nothing-to-undo = Geri alınacak bir sıfırlama yok.
admin-export-whole = Dosyada bu sunucuya ait { $results } sonuç var, en yenisi başta.
admin-export-cut = Dosyada bu sunucuya ait yalnızca en yeni { $results } sonuç var: burada bir dosyaya daha fazlası sığmıyor.
admin-export-scope = Gizlenen oyuncular ve ortak oyunlar dahil değil.

## Descriptions of commands and options: the daily post

command-admin-schedule = Günlük bulmacayı her gün bir kanalda paylaş
command-admin-unschedule = Günlük gönderiyi durdur
option-schedule-channel = Paylaşılacağı kanal
option-schedule-hour = Gönderinin yerel saati, 0–23 (varsayılan: 9)
option-schedule-timezone = Saat dilimi, örneğin Europe/Berlin (varsayılan: UTC)
option-schedule-role = Her gönderide bahsedilecek rol
option-schedule-language = Gönderinin dili (varsayılan: senin dilin)

## The daily post: a public message that the bot sends to a server's channel every day

post-title = 🧩 Günlük bulmaca { $date }
post-champion = 👑 **{ $name }**, { $points } puanla { $month } şampiyonu!
post-yesterday = **Dün**
post-solved-of = { $players } kişiden { $solvers } kişi çözdü
post-leaders = **{ $month } liderleri**
post-no-solvers = Henüz çözen yok. İlk sen ol!
post-solvers = **Bugün { $solvers } oyuncu çözdü**
post-past-solvers = **{ $solvers } oyuncu çözdü**
post-names-and-others = { $names } ve { $others } kişi daha
post-task = Dört çubuktaki diskleri hedefteki gibi diz. Tek tek taşı, büyüğü küçüğün üstüne koyma.
post-task-tower = Dağınık diskleri dört çubuğun sonuncusunda topla. Tek tek taşı, büyüğü küçüğün üstüne koyma.
post-attempt = **Tek hakkın var**: en az hamle yapan, eşitlikte en hızlı olan kazanır. Süren hemen başlar.
post-next = Sonraki bulmaca: { $when }.
post-newer-puzzle = Daha yeni bir bulmaca çıktı; düğme onu başlatır.
post-leaderboard-button = Sıralama
post-was-earlier = O gönderi { $date } tarihli bulmacaya aitti. Bu, bugünkü.

## /hanoi-admin schedule and unschedule

schedule-done = Günlük gönderi her gün { $channel } kanalında paylaşılacak: saat { $time } ({ $zone }). Bu sunucunun bulmacası da o saatte değişir.
schedule-pings = Gönderide { $role } rolünden bahsedilecek.
schedule-language = Dil: { $language }.
schedule-first-posted = Bugünün gönderisi paylaşıldı.
schedule-first-unsure = Discord bugünün gönderisini onaylamadı. Ya iki dakika içinde gelir ya da hiç gelmez.
schedule-first-failed = Bugünün gönderisi henüz paylaşılamadı. Bot denemeye devam ediyor.
schedule-today-posted-earlier = Bugünün gönderisi zaten { $channel } kanalında.
schedule-next-post = Yarınki { $when } geliyor.
schedule-quiet = Burada { $days } gün boyunca günlük bulmacayı oynayan olmazsa gönderilere ara verilir.
schedule-nothing-stored = Hiçbir şey değiştirilmedi.
schedule-unknown-zone = Bot “{ $typed }” diye bir saat dilimi tanımıyor.
schedule-ambiguous-zone = “{ $typed }” ile hangisini kastettin: `{ $zone }` veya `{ $other }`?
schedule-nearest-zone = Şunu mu demek istedin: `{ $zone }`?
schedule-zone-hint = Yakınındaki büyük bir şehrin İngilizce adını yazıp listeden seç, örneğin `Europe/Berlin` veya `America/New_York`.
schedule-missing-permissions = { $count ->
    [one] Botun { $channel } kanalında şu izne ihtiyacı var: { $permissions }.
   *[other] Botun { $channel } kanalında şu izinlere ihtiyacı var: { $permissions }.
  }
schedule-permission-view = Kanalı Görüntüle
schedule-permission-send = Mesaj Gönder
schedule-permission-send-in-threads = Alt Başlıklarda Mesaj Gönder
schedule-permission-embed = Bağlantı Yerleştir
schedule-role-unmentionable = Bot **{ $role }** rolünden bahsedemiyor. Rolün ayarlarında **Herkesin bu rolden @bahsetmesine izin ver** seçeneğini aç veya bota o kanalda **@everyone, @here ve Tüm Rollerden Bahset** iznini ver.
schedule-role-everyone = Bot asla `@everyone` kullanmaz. Üyelerin alıp bırakabileceği bir rol seç.
schedule-bot-absent = Burada yalnızca komutlar yüklü; gönderi paylaşabilmesi için botun sunucuya üye olması gerekir. Şu bağlantıyla ekle: { $link }
schedule-channel-gone = { $channel } kanalı artık yok.
schedule-forbidden = Discord, botun { $channel } kanalında paylaşım yapmasına izin vermedi. Botun orada **Kanalı Görüntüle**, **Mesaj Gönder** ve **Bağlantı Yerleştir** izinleri olmalı; kanal bir alt başlıksa açık olmalı.
unschedule-done = { $channel } kanalındaki günlük gönderi durduruldu. Önceki gönderiler yerinde kalır.
unschedule-nothing = Bu sunucuda günlük gönderi yok. `/hanoi-admin schedule` ile başlatabilirsin.

## Above any answer of /hanoi-admin, once posting has failed for good

post-stopped-channel-gone = ⚠️ { $channel } kanalı silindiği için günlük gönderi durdu.
post-stopped-forbidden = ⚠️ Botun artık { $channel } kanalında paylaşım izni olmadığı için günlük gönderi durdu.
post-stopped-remedy = `/hanoi-admin schedule` gönderiyi yeniden başlatır, `/hanoi-admin unschedule` bu hatırlatmayı kapatır.
post-refused = ⚠️ Botun son günlük gönderiyi { $channel } kanalında paylaşmasına izin verilmedi. Her gün yeniden dener, { $days } kez reddedilince durur.

## Descriptions of commands and options: check

command-check = Programının yazdırdığı hamleleri kontrol et
option-check-disks = Programının çözdüğü disk sayısı
option-check-goal = Ödevinin istediği çubuğun harfi (varsayılan: diğer çubuklardan herhangi biri)
option-check-file = Çıktıyı içeren metin dosyası. Yapıştırmak istersen boş bırak

## Asking for what a student's program printed

check-modal-title = Kontrol: { $size }
check-modal-label = Programının çıktısı
check-modal-description = En fazla { $length } karakter. Daha uzunsa file seçeneğini kullan.
check-modal-placeholder = 1. diski A çubuğundan C çubuğuna taşı
check-too-long = Bu bulmacanın ({ $size }) çözümü { $moves } hamle, ancak en fazla { $limit } hamlelik listeler kontrol edilir.
check-choose-smaller = Daha az disk veya daha çok çubuk seç.
check-choose-fewer-disks = Daha az disk seç.
check-bad-goal = { $pegs } çubukla `goal`, B ile { $last } arasında bir harf veya `any` olmalı. Kule A çubuğunda başlar.
check-leave-out-goal = Seninki başka yerde başlıyorsa `goal` seçeneğini kaldır.
check-file-too-large = Bu dosya { $mebibytes } MiB sınırını aşıyor. `A C` gibi daha kısa satırlar yazdır veya daha az diskle dene.
check-file-failed = Dosya Discord’dan indirilemedi. Yeniden ekleyip tekrar dene.
check-file-stalled = Dosya Discord’dan indirilirken takıldı. Yeniden ekleyip tekrar dene.
check-cut-off = Yapıştırdığın metin { $length } karakter sınırını doldurdu, yani büyük olasılıkla kesildi. Çıktıyı kaydedip `file` seçeneğiyle gönder.

## The verdict on a program's moves

check-verdict-optimal = En kısa çözüm
check-verdict-best-known = Bilinen en iyi
check-verdict-solved = Çözüldü
check-verdict-wrong-peg = Yanlış çubuk
check-verdict-unfinished = Tamamlanmadı
check-verdict-illegal = Kural dışı hamle
check-verdict-crashed = Program çöktü
check-verdict-unreadable = Bu liste okunamıyor
check-title = { $verdict }: { $size }
check-share-button = Paylaş
check-already-shared = Bu sonucu zaten paylaştın.
check-shared = **{ $name }** adlı üyenin programı { $moves } hamle yaptı.
check-fewest = En kısa çözüm { $moves } hamle.
check-best-known = Bilinen en iyi çözüm { $moves } hamle.
check-nothing-shorter = Daha kısası yok.
check-nothing-shorter-known = Daha kısası bilinmiyor.
check-solved = Kule **{ $moves } hamle** sonunda { $peg } çubuğunda.
check-named-peg = { $peg } (“{ $name }”)
check-quoted-name = “{ $name }”
check-other-start = Kulen ilk çubukta değil, { $start } çubuğunda başlıyor; kontrol buna göre yapıldı.
check-goal-reached = Hedefe **{ $moves } hamlede** ulaşıldı.
check-stated-puzzle = Listede belirtildiği gibi { $start } dizilişinden { $goal } dizilişine kontrol edildi.
check-insist-on-last-peg = Ödevin son çubuğu, yani { $last } çubuğunu istiyorsa `goal:{ $letter }` ekle.
check-first-difference = { $goal } çubuğuna giden en kısa yoldan ilk sapma **{ $line }. satırda**:
check-first-wasted = Boşa giden ilk hamle **{ $line }. satırda**:
check-expected = Beklenen: disk { $disk }, { $from } çubuğundan { $to } çubuğuna.
check-better-move = Daha iyisi: disk { $disk }, { $from } çubuğundan { $to } çubuğuna.
check-next-move = Sıradaki: disk { $disk }, { $from } çubuğundan { $to } çubuğuna.
check-stops-early = Liste, **kurallara uygun { $moves } hamleden** sonra bitiyor.
check-moves-to-go = { $moves } hamle kaldı.
check-breaks-rule = **{ $line }. satırdaki** hamle kurallara aykırı:
check-other-disk-on-top = { $peg } çubuğunun en üstünde disk { $stated } değil, disk { $top } var.
check-board-at-line = Satır { $line } öncesinde: { $position }
check-complete-by-then = Kule o sırada zaten tamamlanmıştı.
check-optimal-under = Bu liste başka kurallara göre en kısa çözüm. Ödevinin kuralları bunlarsa `rules:{ $rules }` ekle.
check-shorter-from = Klasik kurallarda **{ $line }. satırdan** itibaren daha kısa bir yol var.
check-wrong-peg = Kule **{ $moves } hamle** sonunda { $goal } yerine **{ $peg }** çubuğunda.
check-on-spare-peg = Kule **{ $moves } hamle** sonunda **{ $peg }** çubuğunda; adına bakılırsa hedef bu değil.
check-meant-that-peg = İstediğin çubuk buysa `goal:{ $letter }` ekle.
check-any-peg-will-do = Adlar önemli değilse `goal:any` ekle.
check-last-line = Okunan son hamle **{ $line }. satırda**:
check-renumbered = (Disk numaraları burada 1’den, senin listende 0’dan başlıyor.)
check-crashed = Programın hata vererek durdu (çıktının **{ $line }. satırı**):
check-moves-before-crash = { $moves ->
    [0] Öncesinde hiç hamle yok.
   *[other] Öncesinde **kurallara uygun { $moves } hamle** var.
  }
check-stack-overflow = Özyineleme hiç bitmedi. Temel durumu kontrol et: var mı, fonksiyondan dönüyor mu, her çağrıda disk sayısı bir azalıyor mu?
check-segfault = Bunun nedeni çoğu zaman yığın taşmasıdır, bu yüzden önce temel durumu kontrol et. Değilse sınır dışı bir indis veya hatalı bir işaretçi ara.
check-run = Çıktıda { $count } çalıştırma var. `disks` değerine uyduğu için { $line }. satırda başlayan { $number }. çalıştırma kontrol edildi.
check-reading = Okunan: { $moves } hamle, çubuklar { $pegs }{ $numbering ->
    [from-zero] , diskler 0’dan başlıyor
   *[from-one] {""}
  }, { $skipped } satır atlandı.
check-names-as-letters = { $names } = { $letters }

## The likely bug in the student's program

check-likely-bug = **Olası hata:**
check-several-bugs = **Şu hataların her biri** bu çıktıyı verir:
check-bug-first-call-pegs = İlk çağrıda çubukların sırası yanlış. Kaynaktan ara çubuğa taşımalı.
check-bug-second-call-pegs = İkinci çağrıda çubukların sırası yanlış. Ara çubuktan hedefe taşımalı.
check-bug-first-call-missing = İlk çağrı eksik. Küçük diskleri kenara o alır.
check-bug-second-call-missing = İkinci çağrı eksik. Küçük diskleri yeniden üste o getirir.
check-bug-first-call-size = İlk çağrıya `n - 1` yerine `n` veriliyor.
check-bug-second-call-size = İkinci çağrıya `n - 1` yerine `n` veriliyor.
check-bug-base-case-missing = Temel durum yok veya ona hiç ulaşılmıyor.
check-bug-base-case-goes-on = Temel durum hamlesini yazdırıyor, ancak fonksiyondan dönmüyor.
check-bug-base-case-early = Temel durum bir disk erken duruyor, bu yüzden en küçük disk hiç taşınmıyor.
check-bug-base-case-late = Temel durum bir disk geç duruyor, bu yüzden 0 numaralı bir disk taşınıyor.
check-bug-printed-early = Hamle ilk çağrıdan önce yazdırılıyor. Yeri iki çağrının arası.
check-bug-printed-late = Hamle ikinci çağrıdan sonra yazdırılıyor. Yeri iki çağrının arası.
check-bug-printed-pegs = Yazdırılan hamledeki çubuklar yanlış. Önce kaynağı, sonra hedefi yazdır.
check-bug-outer-call-pegs = Özyinelemeyi başlattığın yerde hedef ile ara çubuk yer değiştirmiş.
check-hint-other-size = Bu, { $disks } disk için kusursuz bir liste. Programın bunu çözdüyse `disks:{ $typed }` yaz.
check-hint-other-pegs = Bu, { $size } için kusursuz bir liste. Ödevin buysa `disks:{ $disks }` `pegs:{ $pegs }` yaz.
check-hint-larger-disk = Listende disk { $written } geçiyor, ancak kulede yalnızca { $disks } disk var.
check-hint-raise-disks = Liste daha yüksek bir kule içinse `disks` değerini artır.
check-hint-disks-from-zero = Listende disk { $written } geçiyor ve sayım 0’dan başlıyor; bu da { $disks } disk eder.
check-hint-numbered-backwards = Burada en küçüğü disk 1. Listen diskleri en büyükten başlayarak numaralıyor olabilir.
check-hint-wrong-numbers = Yalnızca çubuklara bakınca bulmaca çözülüyor, yani sadece disk numaraları yanlış. Hangi sayıyı yazdırdığını kontrol et.
check-hint-target-first = Hamleler sağdan sola okununca bulmacayı çözüyor. Her hamlenin önce kaynağını, sonra hedefini yazdır.
check-hint-other-start = Kulenin A çubuğunda başladığı varsayıldı. { $peg } çubuğunda başlasaydı { $moves } hamle kurallara uyardı: özyinelemeyi başlatan çağrıda çubukların sırasını kontrol et.

## Why a program's output cannot be read

check-at-line = **{ $line }. satırda**:
check-print-moves = Her hamleyi `A -> C` gibi kaynağı ve hedefiyle yazdır.
check-cause-empty = Metin boş.
check-cause-not-text = Bu düz metin değil. Programının çıktısını UTF-8 olarak kaydedip gönder.
check-cause-no-moves = Hiçbir satırda kaynak ve hedef çubuk belirtilmemiş.
check-cause-source-code = Bu bir kaynak kodu. Programı çalıştır ve çıktısını gönder.
check-cause-drawing = Bu, çubukların bir çizimi; hamle içermiyor.
check-cause-states = Bu, çubuklardaki diskleri gösteriyor; hamle içermiyor.
check-cause-stray-line = Onca satır içinde yalnızca bu satır hamleye benziyor.
check-cause-board-jump = Çıktı çubuklardaki diskleri gösteriyor, ancak bu dizilişe öncekinden tek hamleyle ulaşılamaz. Her hamleden sonra tüm çubukları hep aynı sırayla yazdır.
check-cause-contents-as-names = Hamlelerde iki çubuğun adı yerine üzerlerindeki diskler yazıyor. Her çubuk için A, B, C gibi bir ad yazdır.
check-cause-objects-as-names = Hamlelerde çubuklar adlarından ayırt edilemiyor. Çubuğun nesnesini veya türünü yazdırıyorsan onun yerine A, B, C gibi bir ad yazdır.
check-cause-unknown-names = Bunlar hamleye benziyor, ancak bot bu çubuk adlarını tanımıyor. Çubukları A, B, C veya 1, 2, 3 diye adlandır.
check-cause-targets-only = Hamleler diskin nereye gittiğini söylüyor, ancak kaynak çubuğu belirtmiyor.
check-cause-supports = Hamlelerde çubukların yerine, diskin üstünde durduğu diskler yazıyor.
check-cause-goal-is-start = Listende 0 numaralı çubuk yok, yani `goal:1` kulenin başladığı yer. `goal` için bir harf yaz veya bu seçeneği kaldır.
check-cause-other-puzzle = Bu liste, ödevdekinden farklı bir başlangıç ve hedef belirtiyor. Bunlara göre kontrol için `goal` seçeneğini kaldır.
check-cause-other-size = Bu liste başka boyutta bir başlangıç belirtiyor. `disks:{ $disks }` `pegs:{ $pegs }` yaz.
check-cause-too-long = Çözüm, kontrol için çok uzun. Daha az disk seç.
check-cause-large-pegs = Çubuklar 9’dan büyük sayılar gibi görünüyor; hangisinin hangisi olduğu anlaşılmıyor. Çubukları A, B, C veya 1, 2, 3 diye adlandır ve iki kez yazdırılan ya da boşluğu eksik bir değer olup olmadığına bak.
check-cause-broken-move = Bu satır hamlelerle aynı biçimde, ancak tek bir kaynak ve tek bir hedef vermiyor.
check-cause-broken-disk = Bu satır hamlelerle aynı biçimde, ancak disk numarasının yerinde başka bir şey var.
check-cause-cut-short = Metin bir hamlenin ortasında bitiyor.
check-cause-heading-or-move = Bu satırda iki çubuk geçiyor, ancak biçimi hamlelerden farklı: başlık da olabilir, hamle de. Satırı kaldır veya diğerleri gibi yazdır.
check-cause-ambiguous-columns = Bu sayıların sırası belirsiz: “disk, kaynak, hedef” de olabilir, “kaynak, hedef, disk” de. Çubukların arasına `1 -> 3` gibi bir ok yazdır.
check-cause-unknown-peg = Çubuk adının yerinde “{ $name }” yazıyor, ancak bu, diğer çubuk adlarıyla uyuşmuyor.
check-cause-ambiguous-pegs = Çubuk adları ({ $names }) belirsiz: birden fazla sıraya uyuyorlar ve sonuç bu sıraya bağlı. Çubukları A, B, C veya 1, 2, 3 diye adlandır.
check-cause-other-runs = Çıktıda birkaç çalıştırma var ve hiçbiri `disks` değerine uymuyor. Çözdükleri kulelerin disk sayıları: { $sizes }.
