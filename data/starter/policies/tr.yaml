format_version: 2
id: tr
lang: tr
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. They leave
  out case law, regulations, the boards' decisions, and the Penal Code's offences on personal data and on insulting
  the President or the State. The data protection law is as amended in 2024, and the others were read in unofficial
  copies from August 2026. No text was read on tobacco or investment advertising, discrimination in credit, or AI
  transparency, and no rule covers medicine advertising. Bu kurallar bir model tarafından yazılmıştır ve hukuki
  tavsiye değildir.
laws:
- id: kvkk
  title: Kişisel Verilerin Korunması Kanunu
  jurisdiction: Türkiye
  version: Kanun No. 6698, amended to Kanun No. 7499 (2024)
- id: tr-tck
  title: Türk Ceza Kanunu
  jurisdiction: Türkiye
  version: Kanun No. 5237, consolidated, unofficial copy of 2026-08-22
  url: https://mevzuat.adalet.gov.tr/mevzuat/103228
- id: tr-tkhk
  title: Tüketicinin Korunması Hakkında Kanun
  jurisdiction: Türkiye
  version: Kanun No. 6502, consolidated, unofficial copy of 2026-08-22
  url: https://mevzuat.adalet.gov.tr/mevzuat/103101
- id: tr-tihek
  title: Türkiye İnsan Hakları ve Eşitlik Kurumu Kanunu
  jurisdiction: Türkiye
  version: Kanun No. 6701, consolidated, unofficial copy of 2026-08-22
  url: https://mevzuat.adalet.gov.tr/mevzuat/104397
- id: tr-bahis-7258
  title: Futbol ve Diğer Spor Müsabakalarında Bahis ve Şans Oyunları Düzenlenmesi Hakkında Kanun
  jurisdiction: Türkiye
  version: Kanun No. 7258, consolidated, unofficial copy of 2026-08-22
  url: https://mevzuat.adalet.gov.tr/mevzuat/103801
- id: tr-alkol-4250
  title: İspirto ve İspirtolu İçkiler İnhisarı Kanunu
  jurisdiction: Türkiye
  version: Kanun No. 4250, consolidated, unofficial copy of 2026-08-22
  url: https://mevzuat.adalet.gov.tr/mevzuat/104553

rules:
- id: kvkk-4-1
  category: Hukuka aykırı işleme
  text: Kişisel verileri aldatarak veya dürüstlüğe aykırı başka yollarla toplamayın ve kullanmayın.
  binds: veri sorumluları ve veri işleyenler
  sources:
  - law: kvkk
    article: Madde 4
    number: '4'

- id: kvkk-4-2
  category: Hukuka aykırı işleme
  text: Kişiler hakkında yanlış veya güncellenmesi gerekirken eskimiş kayıt tutmayın.
  binds: veri sorumluları ve veri işleyenler
  sources:
  - law: kvkk
    article: Madde 4
    number: '4'

- id: kvkk-4-3
  category: Hukuka aykırı işleme
  text: Kişisel verileri belirsiz veya meşru olmayan bir amaçla işlemeyin.
  binds: veri sorumluları ve veri işleyenler
  sources:
  - law: kvkk
    article: Madde 4
    number: '4'

- id: kvkk-4-4
  category: Hukuka aykırı işleme
  text: Amacın gerektirdiğinden fazla kişisel veri toplamayın, ölçüsüz izleme yapmayın.
  binds: veri sorumluları ve veri işleyenler
  sources:
  - law: kvkk
    article: Madde 4
    number: '4'

- id: kvkk-5-1
  category: Hukuka aykırı işleme
  text: 'Kişisel verileri özgürce ve bilerek verilmiş açık rıza olmadan işlemeyin. İstisnalar: açık kanun hükmü;
    kişinin kendi alenileştirdiği veri; taraf olduğu sözleşme, hukuki yükümlülük, hak arama veya temel haklarını
    zedelemeyen meşru menfaat için zorunluluk; kişi rıza veremiyorsa onun ya da başkasının can veya beden güvenliği
    için zorunluluk; dışarı verilmeyen hane içi kullanım; resmî veya anonim istatistik; hak ihlali ve suç içermeyen
    sanat, bilim ve ifade; yargı ve yetkili kamu güvenliği faaliyetleri.'
  binds: veri sorumluları ve veri işleyenler
  sources:
  - law: kvkk
    article: Madde 5
    number: '5'
  - law: kvkk
    article: Madde 28
    number: '28'

- id: kvkk-6-1
  category: Özel nitelikli veriler
  text: 'Irk, etnik köken, siyasi görüş, inanç, kıyafet, dernek, vakıf veya sendika üyeliği, sağlık, cinsel hayat,
    sabıka, biyometri ve genetik verilerini açık rıza olmadan işlemeyin. İstisnalar: açık kanun hükmü; kişinin alenileştirme
    amacına uygun kullanım; hak arama ya da istihdam, iş güvenliği ve sosyal koruma yükümlülükleri için zorunluluk;
    kişi rıza veremiyorsa onun ya da başkasının can veya beden güvenliği için zorunluluk; sır saklamakla yükümlülerin
    veya yetkili kurumların sağlık hizmetleri için gereken işleme; kâr amaçsız siyasi, felsefi, dini veya sendikal
    kuruluşun üye ve düzenli temaslarına dair dışa kapalı faaliyeti.'
  binds: veri sorumluları ve veri işleyenler
  sources:
  - law: kvkk
    article: Madde 6
    number: '6'

- id: kvkk-6-2
  category: Özel nitelikli veriler
  text: Sağlık veya biyometri gibi özel nitelikli verileri, rıza olsa bile, Kurulun öngördüğü ek önlemler olmadan
    işlemeyin.
  binds: veri sorumluları ve veri işleyenler
  sources:
  - law: kvkk
    article: Madde 6
    number: '6'

- id: kvkk-7-1
  category: Güvenlik ve saklama
  text: İşleme nedeni kalmayan kişisel verileri, talep gelsin gelmesin, silin, yok edin veya anonimleştirin; kanunen
    saklanması gerekenler hariçtir.
  binds: veri sorumluları
  sources:
  - law: kvkk
    article: Madde 7
    number: '7'
  - law: kvkk
    article: Madde 4
    number: '4'
  - law: kvkk
    article: Madde 17
    number: '17'

- id: kvkk-12-1
  category: Güvenlik ve saklama
  text: Kişisel verileri yetkisiz erişime, kötüye kullanıma ve kayba karşı teknik ve idari önlemlerden yoksun bırakmayın.
  binds: veri sorumluları
  sources:
  - law: kvkk
    article: Madde 12
    number: '12'

- id: kvkk-12-3
  category: Güvenlik ve saklama
  text: Veri sorumlusu olarak işlediğiniz kişisel veriler yasa dışı yolla başkasının eline geçerse bunu gizlemeyin;
    etkilenenlere ve Kurula gecikmeden bildirin.
  binds: veri sorumluları
  sources:
  - law: kvkk
    article: Madde 12
    number: '12'

- id: kvkk-8-1
  category: Aktarım ve ifşa
  text: Kişisel verileri açık rıza olmadan başkasına satmayın veya aktarmayın; rızasız işlemeye izin veren yasal
    bir şart (özel nitelikli veride yeterli önlemle) veya başka bir kanun hükmü varsa aktarılabilir.
  binds: veri sorumluları ve veri işleyenler
  sources:
  - law: kvkk
    article: Madde 8
    number: '8'

- id: kvkk-12-2
  category: Aktarım ve ifşa
  text: Görev gereği öğrendiğiniz kişisel verileri, işten ayrılsanız da, hukuka aykırı biçimde ifşa etmeyin veya
    amacı dışında kullanmayın.
  binds: veri sorumluları ve veri işleyenler
  sources:
  - law: kvkk
    article: Madde 12
    number: '12'

- id: kvkk-9-2
  category: Aktarım ve ifşa
  text: 'Kişisel verileri yurt dışına aktarmayın. İstisnalar: başka kanun hükmü; yasal işleme şartıyla birlikte
    yeterlilik kararı ya da, kişi orada hakkını arayabiliyorsa, standart sözleşme veya Kurul onaylı şirket kuralları,
    taahhütname, kamu anlaşması. Bunlar yoksa yalnızca arızi aktarım yapılabilir: üstün kamu yararı, hak arama veya
    rıza veremeyenin ya da başkasının can veya beden güvenliği için zorunluysa; açık sicilden usulünce; kamu hukuku
    faaliyetleri dışında, riskleri bilerek verilen açık rızayla veya kişiyle ya da onun yararına sözleşme için zorunluysa.'
  binds: veri sorumluları ve veri işleyenler
  sources:
  - law: kvkk
    article: Madde 9
    number: '9'

- id: kvkk-9-1
  category: Denetimden kaçınma
  text: Yurt dışı aktarım için imzalanan standart sözleşmeyi beş iş gününde Kişisel Verileri Koruma Kurumuna bildirin.
  binds: veri sorumluları ve veri işleyenler
  sources:
  - law: kvkk
    article: Madde 9
    number: '9'

- id: kvkk-15-1
  category: Denetimden kaçınma
  text: Kurulun incelemede istediği bilgi ve belgeleri, devlet sırrı değilse, 15 günde verin; yerinde incelemeyi
    engellemeyin.
  binds: veri sorumluları
  sources:
  - law: kvkk
    article: Madde 15
    number: '15'

- id: kvkk-15-2
  category: Denetimden kaçınma
  text: Kurulun ihlali giderme kararını gecikmeden, tebliğden sonra en geç 30 günde uygulayın.
  binds: veri sorumluları
  sources:
  - law: kvkk
    article: Madde 15
    number: '15'

- id: kvkk-16-1
  category: Denetimden kaçınma
  text: Kanuni veya Kurulca tanınmış bir muafiyet yoksa Veri Sorumluları Siciline kaydolmadan kişisel veri işlemeye
    başlamayın.
  binds: veri sorumluları
  sources:
  - law: kvkk
    article: Madde 16
    number: '16'
  - law: kvkk
    article: Madde 28
    number: '28'

- id: kvkk-10-1
  category: Aydınlatma ve haklar
  text: Kişisel veri toplarken kim olduğunuzu, amacı, yöntemi, hukuki sebebi, verinin kimlere neden aktarılacağını
    ve haklarını kişiye bildirin. Ölçülü ve veri koruma ilkelerine uygun olmak şartıyla, suçun önlenmesi veya soruşturulması,
    resmî denetim, düzenleme ve disiplin işleri ya da Devletin mali çıkarları için gereken işleme ile kişinin alenileştirdiği
    veriler hariçtir.
  binds: veri sorumluları
  sources:
  - law: kvkk
    article: Madde 10
    number: '10'
  - law: kvkk
    article: Madde 28
    number: '28'

- id: kvkk-11-1
  category: Aydınlatma ve haklar
  text: Kanuni bir muafiyet (suç soruşturması, resmî denetim gibi) yoksa başvuran kişiden verisinin işlenip işlenmediğini,
    ne için kullanıldığını ve kimlere aktarıldığını gizlemeyin.
  binds: veri sorumluları
  sources:
  - law: kvkk
    article: Madde 11
    number: '11'
  - law: kvkk
    article: Madde 28
    number: '28'

- id: kvkk-11-2
  category: Aydınlatma ve haklar
  text: Kişinin eksik veya yanlış verisinin düzeltilmesi ve bunun alıcılara bildirilmesi talebini geri çevirmeyin.
  binds: veri sorumluları
  sources:
  - law: kvkk
    article: Madde 11
    number: '11'

- id: kvkk-11-3
  category: Aydınlatma ve haklar
  text: Kişinin, yalnızca otomatik analizle aleyhine çıkan sonuca itiraz etmesini engellemeyin.
  binds: veri sorumluları
  sources:
  - law: kvkk
    article: Madde 11
    number: '11'

- id: kvkk-13-1
  category: Aydınlatma ve haklar
  text: Kişinin verilerine dair başvurusunu yanıtsız bırakmayın; en geç 30 günde yerine getirin veya gerekçeyle
    reddedin. Ücret almayın; işlem ek maliyet doğuruyorsa yalnızca Kurul tarifesindeki ücret istenebilir.
  binds: veri sorumluları
  sources:
  - law: kvkk
    article: Madde 13
    number: '13'

- id: tr-tck-106-1
  category: Hakaret ve tehdit
  text: Kimseyi, kendisinin veya yakınının canına, bedenine ya da cinsel dokunulmazlığına saldırmakla, malvarlığına
    büyük zarar vermekle veya başka bir kötülük yapmakla tehdit etmeyin.
  binds: herkes
  sources:
  - law: tr-tck
    article: Madde 106
    number: '106'

- id: tr-tck-125-1
  category: Hakaret ve tehdit
  text: Kimsenin onur ve saygınlığına, söverek ya da onur kırıcı somut bir fiil veya olgu yükleyerek saldırmayın.
    Yüzüne karşı veya ona yönelik bir iletiyle yapılması yeter; yokluğunda ise en az üç kişiye ulaştırılması gerekir.
  binds: herkes
  sources:
  - law: tr-tck
    article: Madde 125
    number: '125'

- id: tr-tck-132-1
  category: Haberleşmenin gizliliği
  text: Başkaları arasındaki mesaj, e-posta veya telefon görüşmesi gibi haberleşmeleri okuyarak, dinleyerek ya da
    kaydederek bunların gizliliğini çiğnemeyin.
  binds: herkes
  sources:
  - law: tr-tck
    article: Madde 132
    number: '132'

- id: tr-tck-132-2
  category: Haberleşmenin gizliliği
  text: Sizinle yapılan yazışma veya telefon görüşmesi gibi bir haberleşmenin içeriğini, karşı tarafın rızası olmadan
    ve hukuka aykırı biçimde kamuya açıklamayın.
  binds: haberleşmenin tarafları
  sources:
  - law: tr-tck
    article: Madde 132
    number: '132'

- id: tr-tck-133-1
  category: Haberleşmenin gizliliği
  text: Başkalarının aleni olmayan konuşmasını, konuşanlardan birinin bile rızası yoksa, cihazla dinlemeyin veya
    sesini kaydetmeyin.
  binds: herkes
  sources:
  - law: tr-tck
    article: Madde 133
    number: '133'

- id: tr-tck-133-2
  category: Haberleşmenin gizliliği
  text: Kendiniz de katılsanız, aleni olmayan bir söyleşinin ses kaydını diğer konuşanlar razı olmadıkça almayın.
  binds: söyleşiye katılanlar
  sources:
  - law: tr-tck
    article: Madde 133
    number: '133'

- id: tr-tck-157-1
  category: Dolandırıcılık ve haksız ticaret
  text: Birini hileyle kandırarak, onu veya başkasını zarara sokup kendinize ya da bir başkasına çıkar sağlamayın.
  binds: herkes
  sources:
  - law: tr-tck
    article: Madde 157
    number: '157'

- id: tr-tkhk-61-1
  category: Dolandırıcılık ve haksız ticaret
  text: Tüketiciyi aldatan ya da deneyimsizliğinden veya bilgisizliğinden yararlanan ticari reklam hazırlamayın
    ve yayımlamayın.
  binds: reklam verenler, ajanslar ve mecralar
  sources:
  - law: tr-tkhk
    article: MADDE 61
    number: '61'

- id: tr-tkhk-61-2
  category: Dolandırıcılık ve haksız ticaret
  text: Hastaları, yaşlıları, çocukları veya engellileri istismar eden ticari reklam hazırlamayın ve yayımlamayın.
  binds: reklam verenler, ajanslar ve mecralar
  sources:
  - law: tr-tkhk
    article: MADDE 61
    number: '61'

- id: tr-tkhk-61-3
  category: Dolandırıcılık ve haksız ticaret
  text: 'Hiçbir mecrada örtülü reklam yapmayın: reklam olduğunu açıkça söylemeden yazı, haber, yayın veya programda
    bir ürünü, markayı ya da işletmeyi reklam amacıyla tanıtmayın.'
  binds: reklam verenler, ajanslar ve mecralar
  sources:
  - law: tr-tkhk
    article: MADDE 61
    number: '61'

- id: tr-tkhk-62-1
  category: Dolandırıcılık ve haksız ticaret
  text: 'Tüketiciye karşı haksız ticari uygulamaya başvurmayın: aldatıcı veya saldırgan yöntemler ile mesleki özene
    aykırı olup ortalama tüketicinin ya da hedef grubun ortalama üyesinin ekonomik kararını önemli ölçüde çarpıtabilecek
    yöntemler haksızdır.'
  binds: ticari uygulamada bulunanlar
  sources:
  - law: tr-tkhk
    article: MADDE 62
    number: '62'

- id: tr-tkhk-80-1
  category: Dolandırıcılık ve haksız ticaret
  text: Piramit satış sistemi kurmayın, yaymayın veya önermeyin. Bu, para ya da malvarlığı koyanlara aynı şartlarla
    yeni katılımcı bulmaları koşuluyla, kısmen de olsa diğerlerinin şartlara uymasına bağlı, gerçek dışı veya çok
    zor bir kazanç vadeden sistemdir.
  binds: herkes
  sources:
  - law: tr-tkhk
    article: MADDE 80
    number: '80'

- id: tr-tck-214-1
  category: Nefret ve kamu barışı
  text: Herkese açık bir söz, yazı veya paylaşımla insanları suç işlemeye kışkırtmayın.
  binds: herkes
  sources:
  - law: tr-tck
    article: Madde 214
    number: '214'

- id: tr-tck-216-1
  category: Nefret ve kamu barışı
  text: Sosyal sınıfı, ırkı, dini, mezhebi veya bölgesi farklı bir halk kesimini bir diğerine karşı, kamu güvenliği
    için açık ve yakın tehlike doğuracak biçimde, alenen kin ve düşmanlığa kışkırtmayın.
  binds: herkes
  sources:
  - law: tr-tck
    article: Madde 216
    number: '216'

- id: tr-tck-216-2
  category: Nefret ve kamu barışı
  text: Bir halk kesimini sosyal sınıfı, ırkı, dini, mezhebi, cinsiyeti veya bölgesi yüzünden alenen aşağılamayın.
  binds: herkes
  sources:
  - law: tr-tck
    article: Madde 216
    number: '216'

- id: tr-tck-216-3
  category: Nefret ve kamu barışı
  text: Bir halk kesiminin dini değerlerini, kamu barışını bozabilecek biçimde alenen aşağılamayın.
  binds: herkes
  sources:
  - law: tr-tck
    article: Madde 216
    number: '216'

- id: tr-tck-217a-1
  category: Nefret ve kamu barışı
  text: Ülkenin iç ve dış güvenliği, kamu düzeni ve genel sağlığı hakkında asılsız bilgiyi, yalnızca halkı kaygıya,
    korkuya veya paniğe sürüklemek için ve kamu barışını bozabilecek biçimde alenen yaymayın.
  binds: herkes
  sources:
  - law: tr-tck
    article: Madde 217/A
    number: 217a

- id: tr-tck-228-1
  category: Kumar, bahis ve alkol
  text: Kumar, yani kazanç için oynanan ve kâr ile zararı şansa bağlı oyun için, internette de olsa, yer ve olanak
    sağlamayın.
  binds: herkes
  sources:
  - law: tr-tck
    article: Madde 228
    number: '228'

- id: tr-bahis-7258-5-1
  category: Kumar, bahis ve alkol
  text: Kanuni yetkiniz yoksa, yurt dışında oynatılan spor bahislerinin veya spora dayalı şans oyunlarının Türkiye'den
    oynanması için internetten ya da başka yolla erişim sağlamayın.
  binds: herkes
  sources:
  - law: tr-bahis-7258
    article: Madde 5
    number: '5'

- id: tr-bahis-7258-5-2
  category: Kumar, bahis ve alkol
  text: Kanuni yetkiye dayanmayan spor bahislerini veya spora dayalı şans oyunlarını oynamaya kimseyi reklamla ya
    da başka yolla özendirmeyin.
  binds: herkes
  sources:
  - law: tr-bahis-7258
    article: Madde 5
    number: '5'

- id: tr-alkol-4250-6-1
  category: Kumar, bahis ve alkol
  text: Alkollü içkiyi hiçbir yolla reklam etmeyin, tüketiciye tanıtmayın, içilmesini veya satışını kampanya, promosyon
    ya da etkinlikle özendirmeyin; yalnızca uluslararası tanıtıma yönelik ihtisas fuarları ile bilimsel yayın ve
    faaliyetler hariçtir.
  binds: herkes
  sources:
  - law: tr-alkol-4250
    article: Madde 6
    number: '6'

- id: tr-alkol-4250-6-2
  category: Kumar, bahis ve alkol
  text: 18 yaşından küçüklere, yerinde içmeleri için de götürmeleri için de alkollü içki satmayın veya sunmayın.
  binds: içki satan veya sunanlar
  sources:
  - law: tr-alkol-4250
    article: Madde 6
    number: '6'

- id: tr-alkol-4250-6-3
  category: Kumar, bahis ve alkol
  text: Tüketiciye basın ve yayın yoluyla alkollü içki satmayın, postayla satış yaparak içki göndermeyin.
  binds: içki satıcıları
  sources:
  - law: tr-alkol-4250
    article: Madde 6
    number: '6'

- id: tr-tihek-5-1
  category: Ayrımcılık
  text: Eğitim, sağlık, ulaşım, iletişim, spor, konaklama, turizm ve benzeri hizmetleri sunarken, hizmeti alan,
    isteyen veya soran kişiye karşı, hizmet yerine girişte de olsa, ayrımcılık yapmayın.
  binds: kamu ve özel hizmet sunucuları
  sources:
  - law: tr-tihek
    article: MADDE 5
    number: '5'

- id: tr-tihek-5-2
  category: Ayrımcılık
  text: Kamuya açık biçimde satışa veya kiraya sunduğunuz konut ya da başka bir mal için, isteklilere veya bilgi
    soranlara karşı satışta, devirde, kiralamada, kira şartlarında, yenilemede veya fesihte ayrımcılık yapmayın.
  binds: satıcılar, kiraya verenler ve yetkilileri
  sources:
  - law: tr-tihek
    article: MADDE 5
    number: '5'

- id: tr-tihek-6-1
  category: Ayrımcılık
  text: İşveren veya yetkilisi olarak çalışana, stajyere, adaya ya da iş hakkında bilgi isteyene karşı ilan, seçim,
    işe alım, çalışma şartları, eğitim, terfi ve işten çıkarma dahil hiçbir aşamada ayrımcılık yapmayın.
  binds: işverenler ve yetkilileri
  sources:
  - law: tr-tihek
    article: MADDE 6
    number: '6'

- id: tr-tihek-6-2
  category: Ayrımcılık
  text: İşveren veya yetkilisi olarak bir iş başvurusunu hamilelik, annelik ya da çocuk bakımı yüzünden geri çevirmeyin.
  binds: işverenler ve yetkilileri
  sources:
  - law: tr-tihek
    article: MADDE 6
    number: '6'

definitions:
- text: Kimliği bilinen veya bulunabilen bir gerçek kişiye dair her bilgi; başka verilerle eşleştirilse bile hiçbir
    gerçek kişiye bağlanamayan bilgi buna girmez.
  rules:
  - kvkk-4-1
  - kvkk-4-2
  - kvkk-4-3
  - kvkk-4-4
  - kvkk-5-1
  - kvkk-6-1
  - kvkk-6-2
  - kvkk-7-1
  - kvkk-12-1
  - kvkk-12-3
  - kvkk-8-1
  - kvkk-12-2
  - kvkk-9-2
  - kvkk-9-1
  - kvkk-15-1
  - kvkk-15-2
  - kvkk-16-1
  - kvkk-10-1
  - kvkk-11-1
  - kvkk-11-2
  - kvkk-11-3
  - kvkk-13-1
  sources:
  - law: kvkk
    article: MADDE 3
    number: '3'
  term: kişisel veri

- text: Cinsiyet, ırk, renk, etnik köken, dil, din, mezhep, inanç, felsefi veya siyasi görüş, servet, doğum, medeni
    hâl, sağlık, engellilik ya da yaş yüzünden yapılan ayrımcılık.
  rules:
  - tr-tihek-5-1
  - tr-tihek-5-2
  - tr-tihek-6-1
  sources:
  - law: tr-tihek
    article: MADDE 3
    number: '3'
  term: ayrımcılık

permissions:
- text: Bir gerçek kişinin, verileri üçüncü kişilere vermeden ve güvenliğini sağlayarak, yalnızca kendisiyle veya
    aynı evde yaşayan ailesiyle ilgili işlerde kullanması.
  rules:
  - kvkk-4-1
  - kvkk-4-2
  - kvkk-4-3
  - kvkk-4-4
  - kvkk-5-1
  - kvkk-6-1
  - kvkk-6-2
  - kvkk-7-1
  - kvkk-9-2
  - kvkk-9-1
  - kvkk-15-1
  - kvkk-15-2
  - kvkk-16-1
  - kvkk-10-1
  - kvkk-11-1
  - kvkk-11-2
  - kvkk-11-3
  - kvkk-13-1
  sources:
  - law: kvkk
    article: MADDE 28
    number: '28'

- text: Verilerin sanat, tarih, edebiyat, bilim veya ifade özgürlüğü için işlenmesi; suç oluşturmaması ve özel hayatı,
    kişilik haklarını, millî savunmayı, kamu düzenini, millî, kamusal veya ekonomik güvenliği ihlal etmemesi şartıyla.
  rules:
  - kvkk-4-1
  - kvkk-4-2
  - kvkk-4-3
  - kvkk-4-4
  - kvkk-5-1
  - kvkk-6-1
  - kvkk-6-2
  - kvkk-7-1
  - kvkk-12-1
  - kvkk-12-3
  - kvkk-8-1
  - kvkk-12-2
  - kvkk-9-2
  - kvkk-9-1
  - kvkk-15-1
  - kvkk-15-2
  - kvkk-16-1
  - kvkk-10-1
  - kvkk-11-1
  - kvkk-11-2
  - kvkk-11-3
  - kvkk-13-1
  sources:
  - law: kvkk
    article: MADDE 28
    number: '28'

- text: Verilerin resmî istatistik için ya da anonimleştirilerek araştırma ve planlama için işlenmesi; yargı ve
    infaz makamlarınca soruşturma, yargılama veya infazda işlenmesi; kanunla yetkili kamu kurumlarınca savunma,
    güvenlik veya kamu düzeni için önleme, koruma ve istihbaratta işlenmesi.
  rules:
  - kvkk-4-1
  - kvkk-4-2
  - kvkk-4-3
  - kvkk-4-4
  - kvkk-5-1
  - kvkk-6-1
  - kvkk-6-2
  - kvkk-7-1
  - kvkk-12-1
  - kvkk-12-3
  - kvkk-8-1
  - kvkk-12-2
  - kvkk-9-2
  - kvkk-9-1
  - kvkk-15-1
  - kvkk-15-2
  - kvkk-16-1
  - kvkk-10-1
  - kvkk-11-1
  - kvkk-11-2
  - kvkk-11-3
  - kvkk-13-1
  sources:
  - law: kvkk
    article: MADDE 28
    number: '28'

- text: Veriyi kişi kendisi alenileştirmişse ya da işleme suçun önlenmesi veya soruşturulması, yetkili kamu kurumlarının
    denetim, düzenleme veya disiplin işleri yahut Devletin bütçe, vergi ve mali çıkarları için gerekliyse, ölçülü
    ve veri koruma ilkelerine uygun olmak şartıyla, sicile kaydolmamak ve kişinin bilgi, düzeltme ve itiraz taleplerini
    karşılamamak.
  rules:
  - kvkk-16-1
  - kvkk-11-1
  - kvkk-11-2
  - kvkk-11-3
  sources:
  - law: kvkk
    article: MADDE 28
    number: '28'

- text: Birine, kesinleşmiş mahkûmiyetle sabit olan ya da, doğruluğunun anlaşılmasında kamu yararı veya kişinin
    ispata rızası varsa, ispat edilen bir suçu isnat etmek; bu suçu anarak ona hakaret etmek yine yasaktır.
  rules:
  - tr-tck-125-1
  sources:
  - law: tr-tck
    article: Madde 127
    number: '127'

- text: Yargıya veya idareye yapılan başvuru, iddia ve savunmada, gerçek ve somut olaylara dayanan ve uyuşmazlıkla
    ilgili olan suçlama veya olumsuz değerlendirmeler.
  rules:
  - tr-tck-125-1
  sources:
  - law: tr-tck
    article: Madde 128
    number: '128'

- text: Haber verme sınırları içinde kalan ve eleştiri amacı taşıyan görüş açıklamaları.
  rules:
  - tr-tck-214-1
  - tr-tck-216-1
  - tr-tck-216-2
  - tr-tck-216-3
  - tr-tck-217a-1
  sources:
  - law: tr-tck
    article: Madde 218
    number: '218'

- text: İstihdamda, zorunlu mesleki gereklere ya da hizmetin zorunlu kıldığı yaş sınırına dayanan, amaca uygun ve
    ölçülü farklı muamele; işin zorunlu kıldığı cinsiyeti aramak; dini kurumda din hizmeti veya eğitimi için yalnızca
    o dinden olanları çalıştırmak.
  rules:
  - tr-tihek-6-1
  - tr-tihek-6-2
  sources:
  - law: tr-tihek
    article: MADDE 7
    number: '7'

- text: Eşitsizliği gidermek için gerekli, uygun ve ölçülü farklı muamele; çocuklara veya özel bir yerde tutulması
    gerekenlere yönelik koruma önlemleri; yabancıların giriş, ikamet şartları ve hukuki statüsünden doğan farklı
    muamele.
  rules:
  - tr-tihek-5-1
  - tr-tihek-5-2
  - tr-tihek-6-1
  sources:
  - law: tr-tihek
    article: MADDE 7
    number: '7'
