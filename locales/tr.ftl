### hanoi-bot in Turkish. Model-written, and not reviewed by native speakers.
### Terms: disk disk, peg çubuk, move hamle, tower kule, position diziliş, scramble karışık diziliş, daily puzzle günlük bulmaca, race yarış, streak seri, slip hata. Address: sen.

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

## Shared phrases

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

## The board in words

board-moved = Disk { $disk }, { $to } çubuğuna taşındı.
board-peg-holds = { $peg } çubuğunda { $disks } var.
board-peg-empty = { $peg } boş.
board-lifted = Disk { $disk }, { $peg } çubuğundan kaldırıldı.
board-arrow = Bir ok { $from } çubuğundan { $to } çubuğuna uzanıyor.
board-goal = Hedef { $peg } çubuğu.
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

## Shared commands and options

option-rules = İzin verilen adımlar: classic (varsayılan), cyclic (döngüsel) veya adjacent (komşu)
command-hanoi = Hanoi Kulesi: hesapla, oyna, öğren
option-any-pegs = Çubuk sayısı, 3–8 (varsayılan 3)
option-board-pegs = Çubuk sayısı, 3 veya 4 (varsayılan 3)
option-game-disks = Disk sayısı, 3–10 (varsayılan 3)
option-lesson-disks = Disk sayısı, 1–10 (varsayılan 3)
option-pace = Saniyedeki hamle sayısı (varsayılan 1)
option-privacy = Yanıtı yalnızca sen gör

## Check: command and form

command-check = Programının yazdırdığı hamleleri kontrol et
option-check-disks = Programının çözdüğü disk sayısı
option-check-goal = Ödevinin istediği çubuğun harfi (varsayılan: diğer çubuklardan herhangi biri)
option-check-file = Çıktıyı içeren metin dosyası. Yapıştırmak istersen boş bırak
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

## Check: the verdict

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
check-shared = **{ $name }** adlı üyenin programı { $moves } hamle yaptı.
check-fewest = En kısa çözüm { $moves } hamle.
check-best-known = Bilinen en iyi çözüm { $moves } hamle.
check-nothing-shorter = Daha kısası yok.
check-nothing-shorter-known = Daha kısası bilinmiyor.
check-solved = Kule **{ $moves } hamle** sonunda { $peg } çubuğunda.
check-named-peg = { $peg } (“{ $name }”)
check-quoted-name = “{ $name }”
check-other-start = Kulen ilk çubukta değil, { $start } çubuğunda başlıyor; kontrol buna göre yapıldı.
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

## Check: the likely bug

check-hint-other-size = Bu, { $disks } disk için kusursuz bir liste. Programın bunu çözdüyse `disks:{ $typed }` yaz.
check-hint-other-pegs = Bu, { $size } için kusursuz bir liste. Ödevin buysa `disks:{ $disks }` `pegs:{ $pegs }` yaz.
check-hint-larger-disk = Listende disk { $written } geçiyor, ancak kulede yalnızca { $disks } disk var.
check-hint-raise-disks = Liste daha yüksek bir kule içinse `disks` değerini artır.
check-hint-disks-from-zero = Listende disk { $written } geçiyor ve sayım 0’dan başlıyor; bu da { $disks } disk eder.
check-hint-numbered-backwards = Burada en küçüğü disk 1. Listen diskleri en büyükten başlayarak numaralıyor olabilir.
check-hint-wrong-numbers = Yalnızca çubuklara bakınca bulmaca çözülüyor, yani sadece disk numaraları yanlış. Hangi sayıyı yazdırdığını kontrol et.
check-hint-target-first = Hamleler sağdan sola okununca bulmacayı çözüyor. Her hamlenin önce kaynağını, sonra hedefini yazdır.
check-hint-other-start = Kulenin A çubuğunda başladığı varsayıldı. { $peg } çubuğunda başlasaydı { $moves } hamle kurallara uyardı: ilk çağrında çubukların sırasını kontrol et.

## Check: output that cannot be read

check-at-line = **{ $line }. satırda**:
check-print-moves = Her hamleyi `A -> C` gibi kaynağı ve hedefiyle yazdır.
check-cause-empty = Metin boş.
check-cause-not-text = Bu düz metin değil. Programının çıktısını UTF-8 olarak kaydedip gönder.
check-cause-no-moves = Hiçbir satırda kaynak ve hedef çubuk belirtilmemiş.
check-cause-source-code = Bu bir kaynak kodu. Programı çalıştır ve çıktısını gönder.
check-cause-drawing = Bu, çubukların bir çizimi; hamle içermiyor.
check-cause-states = Çubukların durumları gösterilmiş, ancak bu biçimden hamle çıkarılamıyor.
check-cause-stray-line = Onca satır içinde yalnızca bu satır hamleye benziyor.
check-cause-board-jump = Çıktı çubuklardaki diskleri gösteriyor, ancak bu dizilişe öncekinden tek hamleyle ulaşılamaz. Her hamleden sonra tüm çubukları hep aynı sırayla yazdır.
check-cause-contents-as-names = Hamlelerde iki çubuğun adı yerine üzerlerindeki diskler yazıyor. Her çubuk için A, B, C gibi bir ad yazdır.
check-cause-large-pegs = Çubuklar 9’dan büyük sayılar gibi görünüyor; hangisinin hangisi olduğu anlaşılmıyor. Çubukları A, B, C veya 1, 2, 3 diye adlandır ve iki kez yazdırılan ya da boşluğu eksik bir değer olup olmadığına bak.
check-cause-broken-move = Bu satır hamlelerle aynı biçimde, ancak tek bir kaynak ve tek bir hedef vermiyor.
check-cause-broken-disk = Bu satır hamlelerle aynı biçimde, ancak disk numarasının yerinde başka bir şey var.
check-cause-cut-short = Metin bir hamlenin ortasında bitiyor.
check-cause-heading-or-move = Bu satırda iki çubuk geçiyor, ancak biçimi hamlelerden farklı: başlık da olabilir, hamle de. Satırı kaldır veya diğerleri gibi yazdır.
check-cause-ambiguous-columns = Bu sayıların sırası belirsiz: “disk, kaynak, hedef” de olabilir, “kaynak, hedef, disk” de. Çubukların arasına `1 -> 3` gibi bir ok yazdır.
check-cause-unknown-peg = Çubuk adının yerinde “{ $name }” yazıyor, ancak bu, diğer çubuk adlarıyla uyuşmuyor.
check-cause-ambiguous-pegs = Çubuk adları ({ $names }) belirsiz: birden fazla sıraya uyuyorlar ve sonuç bu sıraya bağlı. Çubukları A, B, C veya 1, 2, 3 diye adlandır.
check-cause-other-runs = Çıktıda birkaç çalıştırma var ve hiçbiri `disks` değerine uymuyor. Çözdükleri kulelerin disk sayıları: { $sizes }.

## Community: commands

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
command-stats = Rekorlar, yıldızlar, galibiyetler ve günlük seri
option-stats-player = Kimin istatistikleri (varsayılan: seninkiler)

## Leaderboards

leaderboard-title-all-time = 🏆 { $size } · tüm zamanlar
leaderboard-title-week = 🏆 { $size } · bu hafta
leaderboard-title-daily = 🏆 Günlük bulmaca { $date }
leaderboard-title-month = 🏆 Günlük bulmaca puanları · { $month }
leaderboard-row = **{ $rank }.** { $name } · { $score }
leaderboard-month-score = { $points } puan · { $dailies } bulmaca · { $time }
leaderboard-your-rank = Sıralamadaki yerin: **#{ $rank }** · { $score }
leaderboard-their-rank = { $name } adlı oyuncunun sırası: **#{ $rank }** · { $score }
leaderboard-you-are-absent = Henüz bu sıralamada değilsin.
leaderboard-you-are-removed = Bir moderatör buradaki sonuçlarını gizledi.
leaderboard-your-attempt-is-used = Bu bulmacadaki hakkını kullandığın için bu sıralamaya giremezsin.
leaderboard-empty = Bu sıralamada henüz kimse yok.
leaderboard-empty-over = Bu sıralamada kimse yok.
leaderboard-pages = Sayfa { $page }/{ $pages } · { $players } oyuncu
leaderboard-about-towers = Tam kuleden başlayan, “İpucu” ve “Geri al” kullanılmayan tek kişilik oyunlar.
leaderboard-about-week = Hafta, pazartesi 00:00’da (UTC) başlar.
leaderboard-about-daily = Herkesin tek hakkı var. Önce en az hamle, sonra en kısa süre.
leaderboard-about-month = Günlük bulmacayı en az hamleyle çözmek 10 puan kazandırır; her fazla hamle bir puan düşürür, ama en az 1 puan alınır. Eşitlikte toplam süresi kısa olan öne geçer. Aylar UTC’ye göredir.
leaderboard-in-dm = Sıralamalar sunuculara ve grup sohbetlerine özeldir. Kişisel rekorların için: `/hanoi stats`.
leaderboard-variant-too-large = `rules:{ $rules }` ile oyunlar ve sıralamaları en fazla { $most } diskli olur.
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
leaderboard-menu-month = Günlük bulmacalardan alınan puanlar
leaderboard-menu-variant = Bu kuralların diğer boyutlarını görmek için seç

## Stats

stats-title = İstatistikler
stats-longest-streak = En uzun seri: { $days } gün
stats-other-wins = Çözülen diğer oyunlar (karışık dizilişler gibi): { $wins }
stats-no-wins = Henüz galibiyet yok.
stats-best = Rekor: { $moves } hamle { $stars } { $time } · { $wins } galibiyet
stats-best-unranked = Rekor: { $moves } hamle { $stars } { $time } (sıralama dışı) · { $wins } galibiyet
stats-about-own = Tüm sunucu ve DM’lerdeki tek kişilik oyunlar.
stats-about-other = Yalnızca burada oynanan tek kişilik oyunlar.
stats-other-in-dm = Başka bir oyuncunun istatistikleri yalnızca sunucuda veya grup sohbetinde görülebilir. Kendininkiler için `player` seçeneğini kaldır.

## /hanoi forget

forget-question = **Tüm verilerin silinsin mi?** Oyunların, sonuçların, derecelerin, puanların, günlük serin, tercihlerin ve adın tüm sunuculardan ve DM’lerden silinir. Ortak oyunlar, adın olmadan diğer oyuncularda kalır. Bu işlem geri alınamaz.
forget-done = **Verilerin silindi.** Daha önce gönderilen mesajlar Discord’da kalır.
forget-cancelled = İptal edildi. Verilerin olduğu gibi duruyor.
forget-confirm-button = Verilerimi sil
cancel-button = İptal

## /hanoi-admin

admin-moderators-only = Bunu yalnızca bir sunucuda, **Sunucuyu Yönet** izni olan üyeler kullanabilir.
admin-removed = **{ $name }** adlı oyuncunun geçmiş ve gelecek sonuçları artık bu sunucuda gizli. `/hanoi-admin restore` bunları yeniden gösterir.
admin-removed-already = **{ $name }** adlı oyuncunun geçmiş ve gelecek sonuçları bu sunucuda zaten gizliydi. `/hanoi-admin restore` bunları yeniden gösterir.
admin-restored = **{ $name }** adlı oyuncunun sonuçları yeniden gösteriliyor.
admin-restored-already = **{ $name }** adlı oyuncunun sonuçları gizli değildi, bu yüzden hiçbir şey değişmedi.
admin-reset-question = **Bu sunucunun sıralamaları sıfırlansın mı?** Günlük ve aylık sıralamalar da sıfırlanır. Kişisel rekorlar ve seriler korunur; `/hanoi-admin undo` sıfırlamayı geri alır.
admin-reset-button = Sıralamaları sıfırla
admin-reset-done = Sıralamalar sıfırlandı. `/hanoi-admin undo` bunu geri alır.
admin-reset-stale = Bu soru sorulduktan sonra sıralamalar sıfırlandı veya geri yüklendi, bu yüzden hiçbir şey değişmedi.
admin-reset-cancelled = İptal edildi. Sıralamalar olduğu gibi duruyor.
admin-undone = Son sıfırlama geri alındı. O zamandan beri alınan galibiyetler korundu.
admin-nothing-to-undo = Geri alınacak bir sıfırlama yok.
admin-export-whole = Dosyada bu sunucuya ait { $results } sonuç var, en yenisi başta.
admin-export-cut = Dosyada bu sunucuya ait yalnızca en yeni { $results } sonuç var: burada bir dosyaya daha fazlası sığmıyor.
admin-export-scope = Gizlenen oyuncular, ortak oyunlar ve kazanılmayan oyunlar dahil değil. Sıfırlama öncesindeki sonuçlar dahil.

## Slow lines and full queues

error-busy = Botun elinde çok fazla animasyon ve liste var. Lütfen birazdan tekrar dene.
delivery-over-share = Bot hâlâ bu türdeki önceki isteklerin üzerinde çalışıyor. Lütfen onlar geldikten sonra tekrar iste.
delivery-no-turn = Bot çok yoğun olduğu için sıran zamanında gelmedi. Lütfen daha sonra tekrar dene.
delivery-stopping = Bot kapandığı veya yeniden başladığı için bunu bitiremedi. Lütfen bir dakika sonra tekrar dene.
delivery-not-sent = Yanıt gönderilemedi: botun Discord bağlantısı çok yavaş veya koptu. Lütfen tekrar dene.
delivery-typed-title = Yazdığın metin: kopyalayıp yeniden gönderebilirsin

## Games: commands

command-daily = Bugünün bulmacası için tek hak. Süre hemen başlar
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
status-confirm-attempt = Tek hakkın yanacak.

## For a screen reader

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

## A game that is over

finish-solved = **Çözüldü!** { $stars }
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
finish-points = 🎯 Aylık sıralama için { $points } puan
finish-streak = 🔥 Seri: { $days } gün
finish-unranked-practice = Alıştırma oyunları sıralamaya girmez.
finish-unranked-co-op = Ortak oyunlar sıralamaya girmez.
finish-unranked-scramble = Karışık dizilişlerin her biri farklı olduğu için sıralamaya girmezler.
finish-unranked-late = Günü geçtikten sonra başlandığı için sıralamaya girmez ve puan kazandırmaz.
finish-unranked-dm = Bu DM’deki oyunlar sıralamaya girmez: bunun için bir sunucuda veya grupta oyna.
finish-unranked-daily-dm = Bu DM’de sıralama yok. Sonucunu bir sunucunun veya grubun sıralamasına eklemek için orada `/hanoi daily` kullan.
finish-unranked-moderated = Burada sıralamaya girmedi: bir moderatör seni sıralamalardan çıkardı veya sıralamaları sıfırladı.
finish-yesterday = Dünün bulmacasıyla günlük serini hâlâ sürdürebilirsin.
finish-next-daily = Sonraki bulmaca { $when }.
finish-again-button = Yeniden oyna
finish-more-button = Bir disk daha
finish-review-button = İncele
finish-share-button = Paylaş
finish-leaderboard-button = Sıralama
daily-today-button = Bugünküne başla
daily-yesterday-button = Dünün bulmacası
daily-resume-button = Bulmacaya dön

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
review-flawless = **{ $moves } hamleden { $moves } tanesi** hedefe yaklaştırdı. Tek bir hata bile yok!
review-slip = **Hata { $index }/{ $slips }: { $number }. hamle, { $move }**
review-better = Daha iyisi: **{ $move }**
review-move-in-words = disk { $disk }, { $from } çubuğundan { $to } çubuğuna
review-before-slip = Hatadan önce tahta böyleydi.
review-previous-button = Önceki
review-next-button = Sonraki
review-replay-button = İzle
review-map-button = Harita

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
notice-gone = Bu oyun artık kayıtlı değil: 7 gün boyunca hamle yapılmadı veya verileri silindi. Yeni bir oyun başlatabilirsin.
notice-too-many-games = Dakikada en fazla { $most } yeni oyun başlatılabilir. Yenisini { $when } başlatabilir veya son oyununa devam edebilirsin: `/hanoi resume`.
notice-private-co-op = Özel bir oyunu başka kimse göremez. `private` veya `players:anyone` seçeneğini kaldır.
notice-forced-private-co-op = Discord burada botun yanıtlarını yalnızca sana gösteriyor, bu yüzden kimse katılamaz. Ortak oyun için bir moderatör botu bu sunucuya ekleyebilir veya **Harici Uygulamaları Kullan** iznini verebilir.
notice-co-op-in-dm = Bu DM’de birlikte oynayacak başka kimse yok. Ortak oyunu bir sunucuda veya grup DM’sinde başlat ya da `players:anyone` seçeneğini kaldır.
notice-forced-private-share = Discord burada botun yanıtlarını yalnızca sana gösteriyor, bu yüzden kart paylaşılamıyor.
notice-already-shared = Bu oyunu burada zaten paylaştın.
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

## Lessons: commands

command-count = En az hamle sayısı, alacağı süre ve en iyi bölme
option-count-disks = Disk sayısı, 1–1.000
command-explain = Özyinelemeyi çağrı yığınıyla birlikte adım adım izle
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
count-best-known = Bu, bilinen en iyi sonuç: dörtten fazla çubuk için kanıt yok.
count-time = ⏱️ { $duration }
count-time-and-ages = ⏱️ { $duration }, { $ages }
count-formula-split = Formül: `{ $count }`, `{ $sum }` ifadesinin tüm k değerleri için aldığı en küçük değerdir
count-no-split = Tek disk için bölme gerekmez.
count-split-one = En iyi bölme: **k = { $most }**.
count-split-two = En iyi bölme: **k = { $least } veya { $most }**.
count-split-range = En iyi bölme: **k = { $least }–{ $most }**.
count-first-move = İlk hamle: **{ $move }**
count-odd-even = Disk 1, disk sayısı tekse önce hedefe, çiftse önce ara çubuğa gider.
count-with-pegs = { $pegs } çubukla
count-pace = Süreler saniyede { $pace } hamleye göredir.
count-to-b = C yerine B çubuğuna
count-with-classic-rules = Klasik kurallarla
count-moves-limit = “Hamleleri göster” en fazla { $most } diskle kullanılabilir.
count-moves-button = Hamleleri göster
count-why-button = Neden?

## Why?

why-title = Neden bu sayı: { $size }
why-rules-classic = T(n), n disk için en az hamle sayısı olsun. En büyük diskin A’dan C’ye gidebilmesi için diğerlerinin hepsi B’de olmalı. Ardından yeniden onun üstüne gelmeleri gerekir. Yani küçük kule iki kez taşınır, arada da bir hamle yapılır:
why-rules-cyclic = T(n), n diski A’dan C’ye olduğu gibi iki çubuk ileri; B(n) ise A’dan B’ye olduğu gibi bir çubuk ileri taşıyan en az hamle sayısı olsun. En büyük disk C’ye iki adımda varır; bu yüzden küçük kule C’ye, oradan A’ya, sonra yine C’ye gider. B’ye ise küçük kule C’de beklerken tek adımda varır:
why-rules-adjacent = T(n), n diski A’dan C’ye; B(n) ise A’dan B’ye taşıyan en az hamle sayısı olsun. En büyük disk C’ye iki adımda varır; bu yüzden küçük kule C’ye gider, A’ya döner, sonra yine C’ye gider. B’ye ise küçük kule C’de beklerken tek adımda varır:
why-growth-classic = T(0) = 0 ile başlayınca bu 2^n − 1 eder. Eklenen her disk, işi ikiye katlar.
why-growth-cyclic = Disk yokken ikisi de 0’dır. Yüksek bir kulede eklenen her disk, işi yaklaşık 2,73, yani 1 + √3 katına çıkarır.
why-growth-adjacent = T(0) = 0 ile başlayınca bu 3^n − 1 eder; B(n) de bunun yarısıdır. Çözüm her dizilişten geçer.
why-split = T(p,n), p çubukta n disk için hamle sayısı olsun. Üstteki k diski { $pegs } çubuğun hepsini kullanarak bir ara çubuğa al. Diğerlerini kalan { $fewerPegs } çubukla taşı, sonra k diski yeniden üstlerine getir. Her k değerini dene ve en kısasını seç.
why-proved = Bu, Frame–Stewart yöntemi. Thierry Bousch, dört çubukla daha kısa bir çözüm olmadığını 2014’te kanıtladı.
why-conjectured = Bu, Frame–Stewart yöntemi. Daha kısa bir yol bilinmiyor, ancak dörtten fazla çubuk için bunun en kısası olduğu kanıtlanmadı.
why-this-size = n = { $disks } için
why-splits-heading = Diğer bölmelerin maliyeti
why-split-best = **k = { $k }: { $sum } = { $moves }** (en iyi)
why-split-worse = k = { $k }: { $sum } = { $moves } ({ $extra } fazla)
why-splits-tie = { $least } ile { $most } arasındaki her k aynı sonucu verir.
why-table-heading = Küçük kuleler

## Pages of moves

list-title = Çözüm: { $size }
list-title-best-known = Çözüm: { $size } (bilinen en iyi)
list-heading = Hamle { $first }–{ $last } (toplam { $total })
list-marked = Hamle { $number }, { $mark } ile işaretli
list-sentence = Hamle { $number }: disk { $disk }, { $from } çubuğundan { $to } çubuğuna.
list-sentence-marked = İstediğin hamle { $number }: disk { $disk }, { $from } çubuğundan { $to } çubuğuna.
list-download-limit = En fazla { $most } hamlelik listeler indirilebilir.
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
position-variant-goal-not-tower = `rules:{ $rules }` ile hedef bir kule olmalı: tüm diskler tek çubukta.
position-goal-no-such-peg = Bu dizilişte “{ $name }” diye bir çubuk yok; çubuklar A–{ $lastLetter } veya { $firstNumber }–{ $lastNumber } arasında.
position-needs-three-pegs = Dördüncü bir çubuk içeriyor, ancak `rules:{ $rules }` yalnızca üç çubukla kullanılır.

## /hanoi explain

explain-title = Özyineleme: { $size }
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
explain-returned =
    Tüm çağrılar tamamlandı.
    Kule hedefte.
explain-skip-button = Alt kuleyi atla
explain-map-button = Harita
explain-board-button = Tahta
explain-too-tall = `rules:{ $rules }` ile `explain` en fazla { $most } disk alır. Daha yüksek bir kulenin çözümünü `/hanoi moves` listeler.
explain-heading-words = Bu, toplam { $total } hamle içinde { $number }. hamleydi.
explain-call-words = { $count ->
    [1] { $largest } numaralı diski { $from } çubuğundan { $to } çubuğuna, { $spares } üzerinden taşı.
   *[other] { $smallest } numaradan { $largest } numaraya kadar olan diskleri { $from } çubuğundan { $to } çubuğuna, { $spares } üzerinden taşı.
  }

## /hanoi watch, and the replay of a game

watch-title = İzle: { $size }
watch-pace = Saniyede { $pace } hamleyle toplam { $moves } hamle.
watch-nearest-pace = Saniyede { $pace } hamleyle toplam { $moves } hamle; bir GIF, istediğin hıza ancak bu kadar yaklaşabiliyor.
watch-play-button = Kendin oyna
watch-too-long = Bu bulmacanın ({ $size }) çözümü { $moves } hamle, ancak bir animasyona { $mostMoves } hamle sığar. En fazla { $mostDisks } disk veya `pegs:4` seç.
watch-variant-too-long = Bu bulmacanın ({ $size }) çözümü { $moves } hamle, ancak bir animasyona { $mostMoves } hamle sığar. En fazla { $mostDisks } disk seç.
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
help-rules = Kuleyi A çubuğundan son çubuğa taşı. Her hamlede yalnızca bir çubuğun en üstündeki diski taşıyabilirsin. Büyük disk asla küçüğün üstüne konmaz. En küçük diskin numarası 1’dir.
help-stars-heading = Yıldızlar
help-stars = ⭐⭐⭐ En az hamleyle çözersen üç, bunun 1,5 katını aşmazsan iki, aşarsan bir yıldız alırsın.
help-recursive-heading = Özyinelemeli strateji
help-recursive = n diski taşımak için üstteki n − 1 diski ara çubuğa, n numaralı diski hedefe, sonra n − 1 diski yeniden onun üstüne taşı. Her küçük kule de aynı şekilde taşınır. Bu 2^n − 1 hamle sürer ve üç çubukla daha kısası yoktur.
help-alternating-heading = Dönüşümlü strateji
help-alternating = Üç çubukla, her iki hamleden birinde 1 numaralı diski hep aynı yönde taşı: disk sayısı tekse A → C → B → A, çiftse A → B → C → A. Aralarda, bu diske dokunmayan tek geçerli hamleyi yap.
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
help-topic-legend = Efsane
help-topic-variants = Varyantlar
help-topic-commands = Komutlar
help-try-heading = Dene
help-try-play = Dört diskle oyna
help-try-race = Arkadaşlarınla yarış
help-try-count = Efsanedeki kule ne kadar sürer?
help-try-solve = Bu dizilişten en kısa yol
help-try-words = Ekran okuyucuyla oyna
help-try-explain = Adım adım özyineleme
help-try-watch = En küçük diskin tur atışını izle
help-try-moves = En büyük diskin taşındığı an
help-try-cyclic = Tek yönde dönerek oyna
help-try-adjacent = Adım adım ilerle, sonra Harita düğmesine bas
help-try-four-pegs = Efsanedeki kule birkaç saatte biter
help-try-month = Bu ayın günlük bulmaca puanları
help-try-yesterday = Dünün bulmacasıyla serini kurtar
help-command = `{ $command }` – { $description }

## The map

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
map-arrived = İzlenen yol hedefe { $moves } hamlede ulaşıyor.
map-slip = İlk hata { $move }. hamlede.
map-stopped = İzlenen yol { $moves } hamle sonra, hedefe { $left } hamle kala duruyor.
map-here = { $moves ->
    [0] Başlangıçtayız, { $left } hamle kaldı.
   *[other] { $moves } hamle yaptık, { $left } hamle kaldı.
  }

## The daily post: commands

command-admin-schedule = Günlük bulmacayı her gün bir kanalda paylaş
command-admin-unschedule = Günlük gönderiyi durdur
option-schedule-channel = Paylaşılacağı kanal
option-schedule-hour = Gönderinin yerel saati, 0–23 (varsayılan: 9)
option-schedule-timezone = Saat dilimi, örneğin Europe/Berlin (varsayılan: UTC)
option-schedule-role = Her gönderide bahsedilecek rol

## The daily post

post-title = 🧩 Günlük bulmaca { $date }
post-champion = 👑 **{ $name }**, { $points } puanla { $month } şampiyonu!
post-yesterday = **Dün**
post-leaders = **{ $month } liderleri**
post-no-solvers = Henüz çözen yok. İlk sen ol!
post-solvers = **Bugün { $solvers } oyuncu çözdü**
post-names-and-others = { $names } ve { $others } kişi daha
post-attempt = Bulmaca herkes için aynı ve **tek hakkın** var; İpucu, Geri al ve Baştan düğmeleri yok. En az hamle yapan, eşitlikte en hızlı olan kazanır. **Süren hemen başlar.**
post-newer-puzzle = Daha yeni bir bulmaca çıktı; düğme onu başlatır.
post-leaderboard-button = Sıralama
post-was-earlier = O gönderi { $date } tarihli bulmacaya aitti. Bulmacalar 00:00’da (UTC) değişir ve düğme hep bugünkünü açar.

## /hanoi-admin schedule and unschedule

schedule-done = Günlük gönderi her gün { $channel } kanalında paylaşılacak: saat { $time } ({ $zone }).
schedule-pings = Gönderide { $role } rolünden bahsedilecek.
schedule-today-posted-earlier = Bugünün gönderisi zaten { $channel } kanalında; günde yalnızca bir gönderi paylaşılır.
schedule-quiet = { $days } gün boyunca oynayan olmazsa, burada biri günlük bulmacayı oynayana kadar gönderilere ara verilir.
schedule-nothing-stored = Hiçbir şey değiştirilmedi.
schedule-unknown-zone = Bot “{ $typed }” diye bir saat dilimi tanımıyor.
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
post-stopped-channel-gone = ⚠️ { $channel } kanalı silindiği için günlük gönderi durdu.
post-stopped-forbidden = ⚠️ Botun artık { $channel } kanalında paylaşım izni olmadığı için günlük gönderi durdu.
post-stopped-remedy = `/hanoi-admin schedule` gönderiyi yeniden başlatır, `/hanoi-admin unschedule` bu hatırlatmayı kapatır.

## Races

command-race = Kanaldakilerle aynı bulmacada yarış: önce en az hamle, sonra en kısa süre
option-race-disks = Disk sayısı, 3–10 (varsayılan 6, diğer kurallarda 3)
option-race-pegs = Çubuk sayısı, 3 veya 4 (varsayılan 4, diğer kurallarda 3)
option-race-start = Gizli, rastgele bir diziliş (varsayılan) veya tam kule
option-race-minutes = Yarışın açık kalacağı süre, 1–1.440 dakika (varsayılan 10)
race-title = 🏁 Yarış: { $size }
race-title-closed = 🏁 Yarış bitti: { $size }
race-fewest = **En az: { $fewest }**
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
race-in-dm = Burada yarışacak kimse yok. `/hanoi race` komutunu bir sunucuda veya grup DM’sinde kullan ya da tek başına oyna.
race-forced-private = Burada **Harici Uygulamaları Kullan** iznin olmadığı için Discord bu yarışı yalnızca sana gösterirdi. Bir moderatörden bu izni vermesini veya botu bu sunucuya eklemesini iste.
race-too-many = { $most } açık yarışınla sınıra ulaştın. İlki { $when } kapanınca yenisini başlatabilirsin.
race-full = Bu yarış dolu: sınır { $most } yarışmacı. `/hanoi race` ile yenisini başlatabilirsin.
race-spent = Bu yarıştaki hakkını verilerin silinmeden önce kullandın. Yarış { $when } kapanınca alıştırma yapabilirsin.
race-too-late = Bu yarış kapandı. Kartından aynı başlangıçla alıştırma yapabilir veya rövanş isteyebilirsin.
race-still-open = Bu yarış hâlâ açık. Çözüm ve alıştırma, yarış { $when } kapanınca açılır.
race-rematch-running = Zaten süren bir rövanş var.
race-elsewhere = Bu yarış başka bir sunucuya veya sohbete ait; yalnızca oradan katılabilirsin.
race-gone = Bu yarış artık kayıtlı değil. `/hanoi race` ile yenisini başlatabilirsin.
race-attempt-open = Bir yarıştaki denemen sürdüğü için { $pegs } çubuklu çözümler sana kapalı. Bitirince veya pes edince yeniden açılır.
race-button-resume = Yarışa dön
race-rank-so-far = 🏁 Şimdilik { $rank }. sırada. Yarış { $when } kapanıyor.
race-rank = 🏁 Derece: #{ $rank }
race-stats-won = 🏁 Kazanılan yarış: { $races }
