format_version: 1
id: tr
lang: tr
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. They follow
  the law as amended in 2024 and leave out the Board's decisions and the Penal Code's offences. The exemptions of
  Article 28, such as household use, free expression and the work of courts, apply although not every rule repeats
  them. Bu kurallar bir model tarafından yazılmıştır ve hukuki tavsiye değildir.
laws:
- id: kvkk
  title: Kişisel Verilerin Korunması Kanunu
  jurisdiction: Türkiye
  version: Kanun No. 6698, amended to Kanun No. 7499 (2024)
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
    zedelemeyen meşru menfaat için zorunluluk; rıza veremeyenin ya da başkasının can veya beden güvenliği; dışarı
    verilmeyen hane içi kullanım; resmî veya anonim istatistik; hak ihlali ve suç içermeyen sanat, bilim ve ifade;
    yargı ve yetkili kamu güvenliği faaliyetleri.'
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
    rıza veremeyenin ya da başkasının can veya beden güvenliği; sır saklamakla yükümlülerin veya yetkili kurumların
    sağlık hizmetleri; kâr amaçsız siyasi, felsefi, dini veya sendikal kuruluşun üye ve düzenli temaslarına dair
    dışa kapalı faaliyeti.'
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
  text: Kişisel veriler yasa dışı yolla başkasının eline geçerse bunu gizlemeyin; etkilenenlere ve Kurula gecikmeden
    bildirin.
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
    ve haklarını kişiye bildirin; suçun önlenmesi veya soruşturulması, resmî denetim, Devletin mali çıkarları için
    gereken işleme ve kişinin alenileştirdiği veriler hariçtir.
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
  text: 'Kişinin verilerine dair başvurusunu yanıtsız bırakmayın: en geç 30 günde yerine getirin veya gerekçeyle
    reddedin; ek maliyet için Kurul tarifesi dışında ücret almayın.'
  binds: veri sorumluları
  sources:
  - law: kvkk
    article: Madde 13
    number: '13'
