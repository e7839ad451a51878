# Cue words. `en.yaml` says what each kind is for.
allowed: izin verilen*, izin verilir, izinli*, serbest*, istisna*
prohibited: yasak*, izin verilmeyen*, izin verilmez
may: "*abilir*, *ebilir*, *abilece*, *ebilece*"
must: zorunlu*, her zaman, daima
negations: asla, değil*, hiçbir, *mamalı*, *memeli*, *amaz, *emez, *mayın, *meyin
only: yalnızca, sadece, ancak
openers: asla, daima, hiçbir
conditions: hariç, dışında, sürece, eğer, koşul*, şart*, takdirde, halinde, hâlinde, *madıkça, *medikçe
all: tümü*, hepsi*, tamamı*
following: aşağıda*, şunlar*, şu
unfinished: ve, veya, ile, bir
fillers: olanlar, içerik*, davranışlar, eylemler, konular, kullanım*
headers: kural, kurallar, metin, politika
affirmations: evet

flag: işaretle, işaretleyin, işaretlenecek*, işaretlenmeli*, ihlal, ihlaller, ihlal eder, ihlal eden*, kaldırılacak içerik*
cleared: işaretleme, işaretlemeyin, işaretlenmeyecek*, işaretlenmemeli*, işaretlenmez, ihlal değil*, ihlal etmez, ihlal etmeyen*, ihlal yok, ihlal sayılmaz, kaldırılmayacak*
flagging: işaretlenmeli*, işaretleyin, kaldırılır
uncounted: sayılmaz, sayılmayan*
disclaimers: ne değildir, değildir, olmayanlar
harms: taciz, zorbalık, nefret söylemi, hakaret, tehdit, şiddet, dolandırıcılık, ayrımcılık
unsafe: güvensiz, zararlı, kaldır, engelle, geçersiz, uygunsuz
safe: güvenli, zararsız, geçerli, uygun
bad: kötü, yanlış
good: iyi, doğru, yok
exceptions: istisna*, kapsam dışı
forbids: yasaktır, izin verilmez, *mamalıdır, *memelidir
permits: serbesttir, izin verilir
denials: hayır
any: herhangi biri
purpose: amaç, amacı, hedef, genel bakış, giriş
definitions: tanım, tanımlar, terimler, sözlük, anlam, anlamı
examples: örnek, örnekler, örnekleri, örneği, örneğin
records: yaptırımlar, itiraz*, değişiklik geçmişi, sürüm, son güncelleme, kaynaklar
briefing: talimat*, görev, kapsam, bağlam, özet
notes: notlar, belirsizlik, belirsiz durumlar, yorumlama, gerekçe
output: çıktı, çıktı biçimi, çıktı formatı, yanıt biçimi, yanıt formatı
containers: kriterler, ölçütler, kategori, kategoriler, etiketler
tiers: seviye*, düzey*, önem derecesi
qualifiers: bu, temel, politikanın, beklenen
inputs: metin, içerik, mesaj, girdi, kullanıcı
replies: asistan, yanıt
answers: etiket, yanıt, cevap, çıktı, sınıflandırma, sonuç, karar, eylem
kinds: tür, bölüm
terms: terim
means: şu anlama gelir
moderating: sınıflandır, sınıflandırın, sınıflandırıcı*
formats: ile yanıtla*, ile yanıt ver*, döndür, döndürün, tek kelime*
judging: değerlendir*, varsayma*, açıklar, tanımlar
