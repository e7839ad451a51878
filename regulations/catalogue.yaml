# The laws behind the bundled policies. `version` is the edition that was read, and `editions` are the first digits
# of those files' SHA-256, where they were recorded.
#
# A user's file whose title holds one of `named` gets the law's id, in any language, so that the same article is
# the same provision in every locale. A title that other countries use too, such as "Code pénal", is under no `named`.
- id: ai-act
  title: Regulation (EU) 2024/1689 (Artificial Intelligence Act)
  jurisdiction: European Union
  version: OJ L, 2024/1689, 12.7.2024
  url: http://data.europa.eu/eli/reg/2024/1689/oj
  named: [2024/1689]
  editions: [d2fb50f52ba5, 73bce53b3e25]
- id: gdpr
  title: Regulation (EU) 2016/679 (General Data Protection Regulation)
  jurisdiction: European Union
  version: OJ L 119, 4.5.2016, consolidated text 02016R0679 of 4.5.2016
  named: [2016/679]
  editions: [e5984442f70f]
- id: dsa
  title: Regulation (EU) 2022/2065 (Digital Services Act)
  jurisdiction: European Union
  version: OJ L 277, 27.10.2022
  named: [2022/2065]
  editions: [11b119a7d45f]
- id: bdsg
  title: Bundesdatenschutzgesetz (BDSG)
  jurisdiction: Germany
  version: BGBl. I 2017, 2097, as amended to June 2021
  named: [Bundesdatenschutzgesetz]
  editions: [5e8410eccd6b]
- id: netzdg
  title: Gesetz zur Verbesserung der Rechtsdurchsetzung in sozialen Netzwerken (NetzDG)
  jurisdiction: Germany
  version: BGBl. I 2017, 3352, as amended to June 2021
  named: [Gesetz zur Verbesserung der Rechtsdurchsetzung in sozialen Netzwerken]
  editions: [cbafd29f23db]
- id: lopdgdd
  title: Ley Orgánica 3/2018, de Protección de Datos Personales y garantía de los derechos digitales
  jurisdiction: Spain
  version: BOE-A-2018-16673, updated 2025-12-27
  url: https://www.boe.es/eli/es/lo/2018/12/05/3
  named: [Ley Orgánica 3/2018]
  editions: [9a157d9445b6]
- id: cad
  title: Codice dell'amministrazione digitale
  jurisdiction: Italy
  version: Decreto legislativo 7 marzo 2005, n. 82, consolidated to 2025-01-30
  named: [Codice dell'amministrazione digitale]
  editions: [4a91bcd3577e]
- id: lprpde
  title: Loi sur la protection des renseignements personnels et les documents électroniques
  jurisdiction: Canada
  version: L.C. 2000, ch. 5, last amended 2025-03-04
  named:
  - Loi sur la protection des renseignements personnels et les documents électroniques
  - Personal Information Protection and Electronic Documents Act
  editions: [3de27cf49632]
- id: lgpd
  title: Lei Geral de Proteção de Dados Pessoais (LGPD)
  jurisdiction: Brazil
  version: Lei nº 13.709, de 14 de agosto de 2018, as printed on 2026-06-08
  named: [Lei nº 13.709, Lei Geral de Proteção de Dados Pessoais]
  editions: [8ce7877c1afa]
- id: kvkk
  title: Kişisel Verilerin Korunması Kanunu
  jurisdiction: Türkiye
  version: Kanun No. 6698, amended to Kanun No. 7499 (2024)
  named: [Kişisel Verilerin Korunması Kanunu, KİŞİSEL VERİLERİN KORUNMASI KANUNU]
  editions: [1ad27253b006]
- id: sa-cybercrime
  title: نظام مكافحة جرائم المعلوماتية
  jurisdiction: Saudi Arabia
  version: Royal Decree M/17 of 8/3/1428 AH
  named: [نظام مكافحة جرائم المعلوماتية]
  editions: [9ebd087c824a]
- id: sa-pdpl-regulation
  title: اللائحة التنفيذية لنظام حماية البيانات الشخصية
  jurisdiction: Saudi Arabia
  version: Implementing Regulation under Royal Decree M/19 of 9/2/1443 AH, as amended by M/148
  named: [اللائحة التنفيذية لنظام حماية البيانات الشخصية]
  editions: [ee944f669159]
- id: dpdp-rules
  title: Digital Personal Data Protection Rules, 2025
  jurisdiction: India
  version: G.S.R. 846(E), 13 November 2025
  url: https://www.meity.gov.in/static/uploads/2025/11/53450e6e5dc0bfa85ebd78686cadad39.pdf
  named: [Digital Personal Data Protection Rules 2025]
  editions: [eabc7d05e013]
- id: udhr
  title: Universal Declaration of Human Rights
  jurisdiction: United Nations
  version: 10 December 1948
  named: [Universal Declaration of Human Rights, मानव अधिकारों की सार्वभौम घोषणा]
  editions: [281c09442070]
- id: appi
  title: 個人情報の保護に関する法律
  jurisdiction: Japan
  version: 平成十五年法律第五十七号, retrieved 2025-09-24
  url: https://elaws.e-gov.go.jp/document?law_unique_id=415AC0000000057
  named: [個人情報の保護に関する法律]
  editions: [c6246dcef9a6]
- id: jp-ai-act
  title: 人工知能関連技術の研究開発及び活用の推進に関する法律
  jurisdiction: Japan
  version: 令和七年法律第五十三号
  named: [人工知能関連技術の研究開発及び活用の推進に関する法律]
  editions: [524adf78c5ca]
- id: pipa
  title: 개인정보 보호법
  jurisdiction: South Korea
  version: 법률 제19234호 (2023. 3. 14.), in force 2024-03-15
  named: [개인정보 보호법]
  editions: [7dafcfc23a6a]
- id: pipl
  title: 中华人民共和国个人信息保护法
  jurisdiction: China
  version: Adopted 2021-08-20, in force 2021-11-01
  named: [中华人民共和国个人信息保护法]
  editions: [1815f84f43dd]
- id: cn-algorithms
  title: 互联网信息服务算法推荐管理规定
  jurisdiction: China
  version: Adopted 2021-11-16, in force 2022-03-01
  named: [互联网信息服务算法推荐管理规定]
  editions: [a8d7b57c7765]
- id: sa-fraud
  title: نظام مكافحة الاحتيال المالي وخيانة الأمانة
  jurisdiction: Saudi Arabia
  version: Royal Decree M/79 of 10/9/1442 AH; unofficial copy of 2026-07-21
  named: [نظام مكافحة الاحتيال المالي وخيانة الأمانة]
- id: sa-ecommerce
  title: نظام التجارة الإلكترونية
  jurisdiction: Saudi Arabia
  version: Royal Decree M/126 of 7/11/1440 AH; unofficial copy of 2026-07-21
- id: sa-audiovisual
  title: نظام الإعلام المرئي والمسموع
  jurisdiction: Saudi Arabia
  version: Royal Decree M/33 of 25/3/1439 AH, as amended; unofficial copy of 2026-07-21
- id: sa-child
  title: نظام حماية الطفل
  jurisdiction: Saudi Arabia
  version: Royal Decree M/14 of 3/2/1436 AH, as amended; unofficial copy of 2026-07-21
- id: sa-labor
  title: نظام العمل
  jurisdiction: Saudi Arabia
  version: Royal Decree M/51 of 23/8/1426 AH, as amended to M/44 of 8/2/1446 AH; unofficial copy of 2026-07-21
- id: sa-capital-market
  title: نظام السوق المالية
  jurisdiction: Saudi Arabia
  version: Royal Decree M/30 of 2/6/1424 AH, as amended; unofficial copy of 2026-07-21
- id: de-stgb
  title: Strafgesetzbuch (StGB)
  jurisdiction: Germany
  version: BGBl. I 1998, 3322, as amended to 7 November 2024, unofficial copy
- id: de-uwg
  title: Gesetz gegen den unlauteren Wettbewerb (UWG)
  jurisdiction: Germany
  version: BGBl. I 2010, 254, as amended to 6 May 2024, unofficial copy
- id: de-agg
  title: Allgemeines Gleichbehandlungsgesetz (AGG)
  jurisdiction: Germany
  version: As amended to 22 December 2023, unofficial copy
  named: [Allgemeines Gleichbehandlungsgesetz]
- id: de-hwg
  title: Gesetz über die Werbung auf dem Gebiete des Heilwesens (HWG)
  jurisdiction: Germany
  version: BGBl. I 1994, 3068, as amended to 19 July 2023, unofficial copy
  named: [Gesetz über die Werbung auf dem Gebiete des Heilwesens]
- id: de-juschg
  title: Jugendschutzgesetz (JuSchG)
  jurisdiction: Germany
  version: As amended to 6 May 2024, unofficial copy
  named: [Jugendschutzgesetz]
- id: eu-ucpd
  title: Directive 2005/29/EC (Unfair Commercial Practices Directive)
  jurisdiction: European Union
  version: OJ L 149, 11.6.2005, undated consolidated text, unofficial copy
  url: http://data.europa.eu/eli/dir/2005/29/oj
  named: [Directive 2005/29]
- id: eu-racial-equality
  title: Council Directive 2000/43/EC implementing the principle of equal treatment between persons irrespective of racial
    or ethnic origin
  jurisdiction: European Union
  version: Published 2000-07-19, updated 2026-06-19, unofficial copy
  url: http://data.europa.eu/eli/dir/2000/43/oj
  named: [Directive 2000/43]
- id: eu-avmsd
  title: Directive 2010/13/EU (Audiovisual Media Services Directive)
  jurisdiction: European Union
  version: Text of 2010, without later amendments, unofficial copy
  named: [Directive 2010/13]
- id: eu-mar
  title: Regulation (EU) No 596/2014 (Market Abuse Regulation)
  jurisdiction: European Union
  version: Undated consolidated text, unofficial copy
  named: [No 596/2014]
- id: es-cp
  title: Ley Orgánica 10/1995, de 23 de noviembre, del Código Penal
  jurisdiction: Spain
  version: BOE-A-1995-25444, updated 2026-04-09, unofficial copy
  url: https://www.boe.es/eli/es/lo/1995/11/23/10
  named: [Ley Orgánica 10/1995]
- id: es-lcd
  title: Ley 3/1991, de 10 de enero, de Competencia Desleal
  jurisdiction: Spain
  version: BOE-A-1991-628, updated 2025-12-27, unofficial copy
  url: https://www.boe.es/eli/es/l/1991/01/10/3
  named: [Ley 3/1991 de 10 de enero]
- id: es-lgp
  title: Ley 34/1988, de 11 de noviembre, General de Publicidad
  jurisdiction: Spain
  version: BOE-A-1988-26156, updated 2023-03-01, unofficial copy
  url: https://www.boe.es/eli/es/l/1988/11/11/34
  named: [Ley 34/1988 de 11 de noviembre]
- id: es-ley-igualdad-trato
  title: Ley 15/2022, de 12 de julio, integral para la igualdad de trato y la no discriminación
  jurisdiction: Spain
  version: BOE-A-2022-11589, updated 2022-07-13, unofficial copy
  url: https://www.boe.es/eli/es/l/2022/07/12/15
  named: [Ley 15/2022 de 12 de julio]
- id: es-rd-medicamentos
  title: Real Decreto 1416/1994, de 25 de junio, por el que se regula la publicidad de los medicamentos de uso humano
  jurisdiction: Spain
  version: BOE-A-1994-17681, updated 2015-12-23, unofficial copy
  url: https://www.boe.es/eli/es/rd/1994/06/25/1416
  named: [Real Decreto 1416/1994]
- id: es-rd-juego
  title: Real Decreto 958/2020, de 3 de noviembre, de comunicaciones comerciales de las actividades de juego
  jurisdiction: Spain
  version: BOE-A-2020-13495, updated 2024-06-08, unofficial copy
  url: https://www.boe.es/eli/es/rd/2020/11/03/958
  named: [Real Decreto 958/2020]
- id: fr-code-penal
  title: Code pénal
  jurisdiction: France
  version: LEGITEXT000006070719, updated 2026-04-02, unofficial copy
  url: https://www.legifrance.gouv.fr/codes/texte_lc/LEGITEXT000006070719
- id: fr-loi-presse
  title: Loi du 29 juillet 1881 sur la liberté de la presse
  jurisdiction: France
  version: unofficial copy of 2026-03-08
  named: [Loi du 29 juillet 1881 sur la liberté de la presse]
- id: fr-code-consommation
  title: Code de la consommation
  jurisdiction: France
  version: LEGITEXT000006069565, updated 2026-04-03, unofficial copy
  url: https://www.legifrance.gouv.fr/codes/texte_lc/LEGITEXT000006069565
- id: fr-csi
  title: Code de la sécurité intérieure
  jurisdiction: France
  version: LEGITEXT000025503132, updated 2026-04-03, unofficial copy
  url: https://www.legifrance.gouv.fr/codes/texte_lc/LEGITEXT000025503132
- id: fr-loi-influence
  title: Loi n° 2023-451 du 9 juin 2023
  jurisdiction: France
  version: unofficial, incomplete copy of 2026-03-08
  named: [Loi n° 2023-451]
- id: ca-code-criminel
  title: Code criminel
  jurisdiction: Canada
  version: L.R.C. (1985), ch. C-46, last amended 2025-10-10, unofficial copy in English
  url: https://laws-lois.justice.gc.ca/eng/acts/c-46/
- id: ca-concurrence
  title: Loi sur la concurrence
  jurisdiction: Canada
  version: ch. C-34, last amended 2026-03-26
- id: ca-lcdp
  title: Loi canadienne sur les droits de la personne
  jurisdiction: Canada
  version: ch. H-6, last amended 2024-08-19
  named: [Loi canadienne sur les droits de la personne]
- id: ca-aliments-drogues
  title: Loi sur les aliments et drogues
  jurisdiction: Canada
  version: ch. F-27, last amended 2025-03-27
- id: ca-cannabis
  title: Loi sur le cannabis
  jurisdiction: Canada
  version: ch. C-24.5, last amended 2026-03-26
- id: ca-tabac
  title: Loi sur le tabac et les produits de vapotage
  jurisdiction: Canada
  version: ch. T-11.5, last amended 2024-06-20
  named: [Loi sur le tabac et les produits de vapotage]
- id: in-bns
  title: The Bharatiya Nyaya Sanhita, 2023
  jurisdiction: India
  version: unofficial copy of the India Code text, 2026-05-18
  url: https://www.indiacode.nic.in/handle/123456789/20062
  named: [Bharatiya Nyaya Sanhita 2023]
- id: in-cpa
  title: The Consumer Protection Act, 2019
  jurisdiction: India
  version: unofficial copy of the India Code text, 2026-05-18
  url: https://www.indiacode.nic.in/handle/123456789/15256
- id: in-dmra
  title: The Drugs and Magic Remedies (Objectionable Advertisements) Act, 1954
  jurisdiction: India
  version: Act 21 of 1954; unofficial copy of 2017-06-29
  named: [Drugs and Magic Remedies (Objectionable Advertisements) Act 1954]
- id: in-transgender
  title: The Transgender Persons (Protection of Rights) Act, 2019
  jurisdiction: India
  version: unofficial copy of the India Code text, 2026-05-18
  url: https://www.indiacode.nic.in/handle/123456789/13091
  named: [Transgender Persons (Protection of Rights) Act 2019]
- id: in-cotpa
  title: The Cigarettes and Other Tobacco Products (Prohibition of Advertisement and Regulation of Trade and Commerce,
    Production, Supply and Distribution) Act, 2003
  jurisdiction: India
  version: unofficial copy of the India Code text, 2026-05-18
  url: https://www.indiacode.nic.in/handle/123456789/2053
- id: in-prize-chits
  title: The Prize Chits and Money Circulation Schemes (Banning) Act, 1978
  jurisdiction: India
  version: unofficial copy of the India Code text, 2026-05-18
  url: https://www.indiacode.nic.in/handle/123456789/1628
  named: [Prize Chits and Money Circulation Schemes (Banning) Act 1978]
- id: it-cp
  title: Codice penale
  jurisdiction: Italy
  version: Regio decreto 19 ottobre 1930, n. 1398, in force on 2023-02-04, unofficial copy
- id: it-cod-consumo
  title: Codice del consumo
  jurisdiction: Italy
  version: Decreto legislativo 6 settembre 2005, n. 206, in force on 2023-02-04, unofficial copy
- id: it-pari-opportunita
  title: Codice delle pari opportunità tra uomo e donna
  jurisdiction: Italy
  version: Decreto legislativo 11 aprile 2006, n. 198, in force on 2023-02-04, unofficial copy
  named: [Codice delle pari opportunità tra uomo e donna]
- id: it-cod-privacy
  title: Codice in materia di protezione dei dati personali
  jurisdiction: Italy
  version: Decreto legislativo 30 giugno 2003, n. 196, in force on 2023-02-04, unofficial copy
  named: [Codice in materia di protezione dei dati personali]
- id: jp-keiho
  title: 刑法
  jurisdiction: Japan
  version: 明治四十年法律第四十五号, as in force 2025-07-22, unofficial copy
- id: jp-keihyoho
  title: 不当景品類及び不当表示防止法
  jurisdiction: Japan
  version: 昭和三十七年法律第百三十四号, as in force 2025-06-01, unofficial copy
  named: [不当景品類及び不当表示防止法]
- id: jp-kintoho
  title: 雇用の分野における男女の均等な機会及び待遇の確保等に関する法律
  jurisdiction: Japan
  version: 昭和四十七年法律第百十三号, as in force 2025-06-11, unofficial copy
  named: [雇用の分野における男女の均等な機会及び待遇の確保等に関する法律]
- id: jp-yakkiho
  title: 医薬品、医療機器等の品質、有効性及び安全性の確保等に関する法律
  jurisdiction: Japan
  version: 昭和三十五年法律第百四十五号, as in force 2025-11-20, unofficial copy
  named: [医薬品、医療機器等の品質、有効性及び安全性の確保等に関する法律]
- id: jp-ir-seibiho
  title: 特定複合観光施設区域整備法
  jurisdiction: Japan
  version: 平成三十年法律第八十号, as in force 2025-06-01, unofficial copy
  named: [特定複合観光施設区域整備法]
- id: jp-shusshiho
  title: 出資の受入れ、預り金及び金利等の取締りに関する法律
  jurisdiction: Japan
  version: 昭和二十九年法律第百九十五号, as in force 2025-06-01, unofficial copy
  named: [出資の受入れ、預り金及び金利等の取締りに関する法律]
- id: kr-criminal-act
  title: 형법
  jurisdiction: South Korea
  version: 법률 제21450호 (2026-03-12), in force 2026-09-13, unofficial copy
  url: https://www.law.go.kr/법령/형법
- id: kr-network-act
  title: 정보통신망 이용촉진 및 정보보호 등에 관한 법률
  jurisdiction: South Korea
  version: 법률 제21500호 (2026-03-31), in force 2026-10-01, unofficial copy
  url: https://www.law.go.kr/법령/정보통신망이용촉진및정보보호등에관한법률
  named: [정보통신망 이용촉진 및 정보보호 등에 관한 법률]
- id: kr-equal-employment
  title: 남녀고용평등과 일ㆍ가정 양립 지원에 관한 법률
  jurisdiction: South Korea
  version: 법률 제21476호 (2026-03-17), in force 2026-09-18, unofficial copy
  url: https://www.law.go.kr/법령/남녀고용평등과일ㆍ가정양립지원에관한법률
  named: [남녀고용평등과 일ㆍ가정 양립 지원에 관한 법률]
- id: kr-medical-act
  title: 의료법
  jurisdiction: South Korea
  version: 법률 제21524호 (2026-04-07), in force 2026-04-07, unofficial copy
  url: https://www.law.go.kr/법령/의료법
- id: kr-communications-secrets
  title: 통신비밀보호법
  jurisdiction: South Korea
  version: 법률 제20735호 (2025-01-31), in force 2025-08-01, unofficial copy
  url: https://www.law.go.kr/법령/통신비밀보호법
  named: [통신비밀보호법]
- id: kr-ai-basic-act
  title: 인공지능 발전과 신뢰 기반 조성 등에 관한 기본법
  jurisdiction: South Korea
  version: 법률 제21311호 (2026-01-20), in force 2026-01-22, unofficial copy
  url: https://www.law.go.kr/법령/인공지능발전과신뢰기반조성등에관한기본법
  named: [인공지능 발전과 신뢰 기반 조성 등에 관한 기본법]
- id: nl-sr
  title: Wetboek van Strafrecht
  jurisdiction: Netherlands
  version: Unofficial copy of 2015-11-29
- id: nl-bw6
  title: Burgerlijk Wetboek Boek 6
  jurisdiction: Netherlands
  version: Unofficial copy of 2015-11-29
- id: nl-awgb
  title: Algemene wet gelijke behandeling
  jurisdiction: Netherlands
  version: Unofficial copy of 2015-11-29
  named: [Algemene wet gelijke behandeling]
- id: nl-gnw
  title: Geneesmiddelenwet
  jurisdiction: Netherlands
  version: Unofficial copy of 2015-11-29
- id: nl-wok
  title: Wet op de kansspelen
  jurisdiction: Netherlands
  version: Unofficial copy of 2015-11-29
- id: nl-bwrvk
  title: Besluit werving, reclame en verslavingspreventie kansspelen
  jurisdiction: Netherlands
  version: Unofficial copy of 2015-11-29
- id: br-cp
  title: Código Penal (Decreto-Lei nº 2.848, de 7 de dezembro de 1940)
  jurisdiction: Brazil
  version: unofficial copy of the Planalto text, retrieved on 2025-07-18
  named: [Decreto-Lei nº 2.848]
- id: br-lei-7716
  title: Lei nº 7.716, de 5 de janeiro de 1989
  jurisdiction: Brazil
  version: unofficial copy of the Planalto text, retrieved on 2025-07-18
  named: [Lei nº 7.716]
- id: br-cdc
  title: Código de Defesa do Consumidor (Lei nº 8.078, de 11 de setembro de 1990)
  jurisdiction: Brazil
  version: unofficial copy of the Planalto text, retrieved on 2025-07-18
  named: [Lei nº 8.078]
- id: br-eca
  title: Estatuto da Criança e do Adolescente (Lei nº 8.069, de 13 de julho de 1990)
  jurisdiction: Brazil
  version: unofficial copy of the Planalto text, retrieved on 2025-07-18
  named: [Lei nº 8.069]
- id: br-lcp
  title: Lei das Contravenções Penais (Decreto-Lei nº 3.688, de 3 de outubro de 1941)
  jurisdiction: Brazil
  version: unofficial copy of the Planalto text, retrieved on 2025-07-18
  named: [Decreto-Lei nº 3.688]
- id: br-lbi
  title: Lei Brasileira de Inclusão da Pessoa com Deficiência (Lei nº 13.146, de 6 de julho de 2015)
  jurisdiction: Brazil
  version: unofficial copy of the Planalto text, retrieved on 2025-07-18
  named: [Lei nº 13.146]
- id: tr-tck
  title: Türk Ceza Kanunu
  jurisdiction: Türkiye
  version: Kanun No. 5237, consolidated, unofficial copy of 2026-08-22
  url: https://mevzuat.adalet.gov.tr/mevzuat/103228
  named: [Türk Ceza Kanunu]
- id: tr-tkhk
  title: Tüketicinin Korunması Hakkında Kanun
  jurisdiction: Türkiye
  version: Kanun No. 6502, consolidated, unofficial copy of 2026-08-22
  url: https://mevzuat.adalet.gov.tr/mevzuat/103101
  named: [Tüketicinin Korunması Hakkında Kanun]
- id: tr-tihek
  title: Türkiye İnsan Hakları ve Eşitlik Kurumu Kanunu
  jurisdiction: Türkiye
  version: Kanun No. 6701, consolidated, unofficial copy of 2026-08-22
  url: https://mevzuat.adalet.gov.tr/mevzuat/104397
  named: [Türkiye İnsan Hakları ve Eşitlik Kurumu Kanunu]
- id: tr-bahis-7258
  title: Futbol ve Diğer Spor Müsabakalarında Bahis ve Şans Oyunları Düzenlenmesi Hakkında Kanun
  jurisdiction: Türkiye
  version: Kanun No. 7258, consolidated, unofficial copy of 2026-08-22
  url: https://mevzuat.adalet.gov.tr/mevzuat/103801
  named: [Futbol ve Diğer Spor Müsabakalarında Bahis ve Şans Oyunları Düzenlenmesi Hakkında Kanun]
- id: tr-alkol-4250
  title: İspirto ve İspirtolu İçkiler İnhisarı Kanunu
  jurisdiction: Türkiye
  version: Kanun No. 4250, consolidated, unofficial copy of 2026-08-22
  url: https://mevzuat.adalet.gov.tr/mevzuat/104553
  named: [İspirto ve İspirtolu İçkiler İnhisarı Kanunu]
- id: cn-advertising
  title: 中华人民共和国广告法
  jurisdiction: China
  version: Amended 2021-04-29, unofficial copy
  named: [中华人民共和国广告法]
- id: cn-public-security
  title: 中华人民共和国治安管理处罚法
  jurisdiction: China
  version: Revised 2025-06-27, in force 2026-01-01, unofficial copy
  named: [中华人民共和国治安管理处罚法]
- id: cn-employment
  title: 中华人民共和国就业促进法
  jurisdiction: China
  version: Amended 2015-04-24, unofficial copy
  named: [中华人民共和国就业促进法]
- id: cn-minors
  title: 中华人民共和国未成年人保护法
  jurisdiction: China
  version: Amended 2024-04-26, unofficial copy
  named: [中华人民共和国未成年人保护法]
- id: cn-deep-synthesis
  title: 互联网信息服务深度合成管理规定
  jurisdiction: China
  version: Adopted 2022-11-03, in force 2023-01-10, unofficial copy
  named: [互联网信息服务深度合成管理规定]
