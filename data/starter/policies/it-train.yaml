format_version: 2
id: it-train
lang: it
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. Only excerpts
  of the penal, consumer, equal opportunities and data protection codes were read, taken from unofficial copies
  of the Normattiva texts in force on 4 February 2023, so later amendments are not reflected, nor is the case law
  that sets the limits of reporting and criticism. The GDPR was read in French and the AI Act in English, as published
  in 2024; in that text the AI Act's bans apply from 2 February 2025 and its transparency duties from 2 August 2026.
  No text could be had of the laws on advertising gambling, medicines and investments, of the equal treatment decrees
  of 2003 or of Italy's AI law of 2025, so these are not covered, and discrimination is covered only by sex, family
  status, race, ethnicity, nationality and religion. Alcohol and tobacco advertising are not covered either. Queste
  regole sono state scritte da un modello e non costituiscono consulenza legale.
laws:
- id: cad
  title: Codice dell'amministrazione digitale
  jurisdiction: Italy
  version: Decreto legislativo 7 marzo 2005, n. 82, consolidated to 2025-01-30
- id: gdpr
  title: Regulation (EU) 2016/679 (General Data Protection Regulation)
  jurisdiction: European Union
  version: OJ L 119, 4.5.2016, consolidated text 02016R0679 of 4.5.2016
- id: ai-act
  title: Regulation (EU) 2024/1689 (Artificial Intelligence Act)
  jurisdiction: European Union
  version: OJ L, 2024/1689, 12.7.2024
  url: http://data.europa.eu/eli/reg/2024/1689/oj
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
- id: it-cod-privacy
  title: Codice in materia di protezione dei dati personali
  jurisdiction: Italy
  version: Decreto legislativo 30 giugno 2003, n. 196, in force on 2023-02-04, unofficial copy

rules:
- id: cad-6-quinquies-1
  category: Marketing indesiderato
  text: Non inviare pubblicità ai domicili digitali (indirizzi PEC) dei pubblici elenchi se il titolare non lo ha
    prima autorizzato.
  binds: chiunque invii comunicazioni commerciali
  sources:
  - law: cad
    article: Art. 6-quinquies
    number: 6-quinquies

- id: cad-24-1
  category: Abuso della firma digitale
  text: Non firmare digitalmente con un certificato qualificato scaduto, revocato o sospeso, salvo che la sospensione
    sia stata annullata.
  binds: chi appone una firma digitale
  sources:
  - law: cad
    article: Art. 24
    number: '24'

- id: cad-32-1
  category: Abuso della firma digitale
  text: 'Non far usare ad altri il proprio dispositivo di firma qualificata o le credenziali di firma remota: il
    titolare deve custodirli e firmare di persona.'
  binds: titolari di firma qualificata
  sources:
  - law: cad
    article: Art. 32
    number: '32'

- id: cad-32-2
  category: Abuso della firma digitale
  text: Non rilasciare un certificato di firma qualificata senza aver accertato l'identità del richiedente; chi
    lo rilascia ne risponde anche se affida la verifica a terzi.
  binds: prestatori di servizi di firma qualificata
  sources:
  - law: cad
    article: Art. 32
    number: '32'

- id: cad-32-3
  category: Abuso della firma digitale
  text: Chi rilascia certificati qualificati non deve duplicare né trattenere le chiavi private di firma dei clienti.
  binds: prestatori di servizi di firma qualificata
  sources:
  - law: cad
    article: Art. 32
    number: '32'

- id: cad-46-1
  category: Riservatezza e dati sensibili
  text: Nei documenti inviati in digitale da un'amministrazione pubblica a un'altra, non inserire dati sensibili
    o giudiziari, a meno che siano ammessi da una legge o un regolamento e indispensabili allo scopo per cui sono
    stati raccolti.
  binds: pubbliche amministrazioni
  sources:
  - law: cad
    article: Art. 46
    number: '46'

- id: cad-49-1
  category: Riservatezza e dati sensibili
  text: Chi cura la trasmissione telematica di messaggi altrui non deve leggerli, copiarli o rivelarne a terzi esistenza
    o contenuto, nemmeno in sintesi, a meno che siano destinati al pubblico per natura o per dichiarazione del mittente.
  binds: addetti alla trasmissione telematica
  sources:
  - law: cad
    article: Art. 49
    number: '49'

- id: gdpr-5-1
  category: Trattamento illecito
  text: Non destinare dati personali a scopi incompatibili con quelli per cui furono raccolti; sono ammessi, con
    garanzie, archivi di pubblico interesse, ricerca scientifica o storica e statistica.
  binds: titolari del trattamento
  sources:
  - law: gdpr
    article: Art. 5
    number: '5'

- id: gdpr-5-2
  category: Trattamento illecito
  text: 'Non registrare né mantenere dati personali che si sanno inesatti rispetto allo scopo: vanno corretti o
    cancellati subito.'
  binds: titolari del trattamento
  sources:
  - law: gdpr
    article: Art. 5
    number: '5'

- id: gdpr-6-1
  category: Trattamento illecito
  text: Fuori dall'ambito solo personale o domestico, non raccogliere, usare o diffondere dati di una persona senza
    consenso, a meno che sia necessario per un contratto con lei o da lei richiesto, un obbligo di legge, un interesse
    vitale, un compito pubblico o un legittimo interesse non superato dai suoi diritti (precluso alle autorità nei
    loro compiti).
  binds: titolari del trattamento
  sources:
  - law: gdpr
    article: Art. 6
    number: '6'

- id: gdpr-9-1
  category: Riservatezza e dati sensibili
  text: 'Fuori dall''ambito solo personale o domestico, non trattare dati su etnia o razza, idee politiche, credo,
    iscrizione a sindacati, salute, sessualità, genetica o biometria identificativa, tranne: consenso esplicito,
    se la legge non lo esclude; dati resi palesemente pubblici dall''interessato; interesse vitale di chi non può
    acconsentire; tutela in giudizio; uso interno di enti non profit politici, filosofici, religiosi o sindacali
    su membri e contatti; medicina o assistenza sotto segreto professionale; se una norma lo prevede, lavoro e previdenza,
    rilevante interesse pubblico, sanità pubblica, archivi, ricerca o statistica.'
  binds: titolari del trattamento
  sources:
  - law: gdpr
    article: Art. 9
    number: '9'

- id: gdpr-10-1
  category: Riservatezza e dati sensibili
  text: Fuori dall'ambito solo personale o domestico, non schedare né usare dati su reati, condanne o misure di
    sicurezza di qualcuno senza il controllo di un'autorità pubblica o una norma che lo permetta con garanzie; un
    registro completo delle condanne richiede sempre quel controllo.
  binds: titolari del trattamento
  sources:
  - law: gdpr
    article: Art. 10
    number: '10'

- id: gdpr-21-1
  category: Marketing indesiderato
  text: Non usare per il marketing diretto, profilazione compresa, i dati di chi vi si è opposto.
  binds: titolari del trattamento
  sources:
  - law: gdpr
    article: Art. 21
    number: '21'

- id: gdpr-22-1
  category: Profilazione e punteggi
  text: Non prendere in modo del tutto automatizzato decisioni con effetti giuridici o altrettanto rilevanti su
    una persona, salvo che lo permetta una legge con garanzie, oppure che vi sia necessità contrattuale o consenso
    esplicito e lei possa esprimersi, contestarle e ottenere un intervento umano.
  binds: titolari del trattamento
  sources:
  - law: gdpr
    article: Art. 22
    number: '22'

- id: ai-act-5-1
  category: Manipolazione e inganno con l'IA
  text: Non offrire né usare un'IA che con tecniche subliminali, o volutamente manipolative o ingannevoli, comprometta
    sensibilmente il giudizio di una persona e la induca a scelte che altrimenti non farebbe, con probabile danno
    significativo.
  binds: chi offre o usa sistemi di IA
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-5-2
  category: Manipolazione e inganno con l'IA
  text: Non offrire né usare un'IA che faccia leva su fragilità dovute a età, disabilità o condizione sociale o
    economica per distorcere in modo rilevante la condotta altrui, con probabile danno significativo.
  binds: chi offre o usa sistemi di IA
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-5-3
  category: Profilazione e punteggi
  text: Non assegnare con l'IA punteggi sociali, basati su condotta o tratti personali nel tempo, che penalizzino
    le persone in ambiti estranei all'origine dei dati o in modo ingiustificato o sproporzionato.
  binds: chi offre o usa sistemi di IA
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-5-4
  category: Profilazione e punteggi
  text: Non stimare con l'IA il rischio che qualcuno commetta un reato solo da profilo o personalità; è lecito supportare
    una valutazione umana già fondata su fatti oggettivi e verificabili legati a un'attività criminosa.
  binds: chi offre o usa sistemi di IA
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-5-5
  category: Sorveglianza biometrica
  text: Non creare né ampliare con l'IA archivi di riconoscimento facciale rastrellando volti in modo non mirato
    dal web o da telecamere di sorveglianza.
  binds: chi offre o usa sistemi di IA
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-5-6
  category: Sorveglianza biometrica
  text: Non dedurre con l'IA le emozioni delle persone al lavoro o negli istituti di istruzione, se non per ragioni
    mediche o di sicurezza.
  binds: chi offre o usa sistemi di IA
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-5-7
  category: Sorveglianza biometrica
  text: Non classificare singole persone con l'IA in base alla biometria per ricavarne razza, idee politiche, iscrizione
    a sindacati, credo, vita o orientamento sessuale; fanno eccezione etichettatura e filtro di dataset biometrici
    leciti e la classificazione di dati nelle attività di polizia.
  binds: chi offre o usa sistemi di IA
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-50-1
  category: Manipolazione e inganno con l'IA
  text: L'assistente non deve spacciarsi per umano né negare di essere un'IA, a meno che la sua natura sia ovvia
    dal contesto o che la legge lo autorizzi a contrastare i reati e non sia un canale di denuncia aperto al pubblico.
  binds: fornitori di IA conversazionale
  covers: replies
  sources:
  - law: ai-act
    article: Art. 50
    number: '50'

- id: ai-act-50-2
  category: Manipolazione e inganno con l'IA
  text: Non diffondere deepfake (immagini, audio o video creati o alterati con l'IA che imitano il reale e paiono
    autentici) senza dichiararli tali, salvo uso personale non professionale o autorizzato dalla legge per contrastare
    i reati. In opere chiaramente artistiche, satiriche o di fantasia basta un avviso non invasivo.
  binds: chi impiega l'IA professionalmente
  sources:
  - law: ai-act
    article: Art. 50
    number: '50'

- id: it-cp-348-1
  category: Truffe e pratiche scorrette
  text: Non esercitare senza averne titolo una professione che richiede un'abilitazione statale, come quella di
    medico o di avvocato.
  binds: chiunque
  sources:
  - law: it-cp
    article: Art. 348
    number: '348'

- id: it-cp-403-1
  category: Odio e istigazione
  text: Non offendere in pubblico una confessione religiosa vilipendendo i suoi fedeli o un suo ministro di culto.
  binds: chiunque
  sources:
  - law: it-cp
    article: Art. 403
    number: '403'

- id: it-cp-414-1
  category: Odio e istigazione
  text: Non incitare in pubblico a commettere reati, anche se nessuno raccoglie l'invito.
  binds: chiunque
  sources:
  - law: it-cp
    article: Art. 414
    number: '414'

- id: it-cp-414-2
  category: Odio e istigazione
  text: Non fare in pubblico l'apologia di un delitto, cioè non esaltarlo come esempio da seguire.
  binds: chiunque
  sources:
  - law: it-cp
    article: Art. 414
    number: '414'

- id: it-cp-494-1
  category: Truffe e pratiche scorrette
  text: Non ingannare qualcuno, per ottenere un vantaggio proprio o altrui o per recare un danno, spacciandosi illegittimamente
    per un'altra persona o attribuendo a sé o ad altri un nome falso, uno stato falso o una falsa qualità con effetti
    giuridici.
  binds: chiunque
  sources:
  - law: it-cp
    article: Art. 494
    number: '494'

- id: it-cp-595-1
  category: Diffamazione e minacce
  text: Non offendere la reputazione di una persona assente comunicando con due o più persone.
  binds: chiunque
  sources:
  - law: it-cp
    article: Art. 595
    number: '595'

- id: it-cp-604.bis-1
  category: Odio e istigazione
  text: Non fare propaganda di idee basate sulla superiorità di una razza o etnia o sull'odio razziale o etnico,
    neppure servendosi della negazione, della grave minimizzazione o dell'esaltazione della Shoah o di altri genocidi.
  binds: chiunque
  sources:
  - law: it-cp
    article: Art. 604-bis
    number: 604-bis

- id: it-cp-604.bis-2
  category: Discriminazione
  text: Non discriminare, né spingere altri a farlo, per ragioni di razza, etnia, nazionalità o religione.
  binds: chiunque
  sources:
  - law: it-cp
    article: Art. 604-bis
    number: 604-bis

- id: it-cp-604.bis-3
  category: Odio e istigazione
  text: Non istigare alla violenza, né compierla o provocarla, per ragioni di razza, etnia, nazionalità o religione.
  binds: chiunque
  sources:
  - law: it-cp
    article: Art. 604-bis
    number: 604-bis

- id: it-cp-612-1
  category: Diffamazione e minacce
  text: Non minacciare a qualcuno un male ingiusto.
  binds: chiunque
  sources:
  - law: it-cp
    article: Art. 612
    number: '612'

- id: it-cp-617.septies-1
  category: Diffamazione e minacce
  text: Non divulgare, per danneggiare la reputazione o l'immagine di qualcuno, riprese di incontri privati o registrazioni
    di conversazioni, anche telefoniche o online, fatte con frode mentre si era presenti o vi si partecipava. È
    lecita la divulgazione che discende direttamente dall'uso in un procedimento giudiziario o amministrativo o
    dal diritto di difesa o di cronaca.
  binds: chiunque
  sources:
  - law: it-cp
    article: Art. 617-septies
    number: 617-septies

- id: it-cp-640-1
  category: Truffe e pratiche scorrette
  text: Non trarre in errore qualcuno con artifici o raggiri per ricavarne, per sé o per altri, un profitto ingiusto
    a danno altrui.
  binds: chiunque
  sources:
  - law: it-cp
    article: Art. 640
    number: '640'

- id: it-cod-consumo-21-1
  category: Truffe e pratiche scorrette
  text: Un'impresa non deve dare informazioni false o ingannevoli, capaci di spingere il consumatore medio a una
    scelta che altrimenti non farebbe, su esistenza, natura, caratteristiche principali o prezzo di un prodotto,
    necessità di riparazioni, propria identità, qualifiche e impegni o diritti del consumatore.
  binds: imprese e professionisti
  sources:
  - law: it-cod-consumo
    article: Art. 21
    number: '21'

- id: it-cod-consumo-21-2
  category: Truffe e pratiche scorrette
  text: Una banca o un intermediario finanziario non deve subordinare un mutuo alla sottoscrizione di una propria
    polizza o all'apertura di un conto corrente presso di sé.
  binds: banche e intermediari finanziari
  sources:
  - law: it-cod-consumo
    article: Art. 21
    number: '21'

- id: it-cod-consumo-21-3
  category: Tutela dei minori
  text: Un'impresa non deve usare pubblicità o altre pratiche commerciali che, potendo raggiungere bambini e adolescenti,
    rischiano di metterne in pericolo la sicurezza, anche in modo indiretto.
  binds: imprese e professionisti
  sources:
  - law: it-cod-consumo
    article: Art. 21
    number: '21'

- id: it-cod-consumo-23-1
  category: Truffe e pratiche scorrette
  text: Nell'ambito di un'attività commerciale, non creare, gestire o pubblicizzare sistemi piramidali, in cui il
    consumatore paga per poter ottenere guadagni che vengono soprattutto dal reclutamento di altri e non dalla vendita
    o dal consumo di prodotti.
  binds: imprese e professionisti
  sources:
  - law: it-cod-consumo
    article: Art. 23
    number: '23'

- id: it-cod-consumo-23-2
  category: Truffe e pratiche scorrette
  text: Un'impresa non deve far credere ai consumatori, con affermazioni false, che un prodotto o servizio curi
    malattie, disfunzioni o malformazioni.
  binds: imprese e professionisti
  sources:
  - law: it-cod-consumo
    article: Art. 23
    number: '23'

- id: it-cod-consumo-23-3
  category: Truffe e pratiche scorrette
  text: Un'impresa non deve dire ai consumatori che un prodotto o servizio aiuta a vincere ai giochi di fortuna.
  binds: imprese e professionisti
  sources:
  - law: it-cod-consumo
    article: Art. 23
    number: '23'

- id: it-cod-consumo-26-1
  category: Tutela dei minori
  text: Un'impresa non deve, in una pubblicità, esortare direttamente i bambini a comprare il prodotto o a farselo
    comprare da genitori o altri adulti, ferme restando le norme speciali su radio e televisione.
  binds: imprese e professionisti
  sources:
  - law: it-cod-consumo
    article: Art. 26
    number: '26'

- id: it-pari-opportunita-27-1
  category: Discriminazione
  text: Non discriminare per sesso, gravidanza, maternità o paternità, stato matrimoniale o di famiglia in annunci
    di lavoro, selezioni, assunzioni e promozioni, neppure indirettamente. Fanno eccezione le mansioni particolarmente
    pesanti indicate dai contratti collettivi e, quando il sesso è essenziale per la natura del lavoro, la sua indicazione
    nel bando e le assunzioni in moda, arte e spettacolo.
  binds: datori di lavoro e selezionatori
  sources:
  - law: it-pari-opportunita
    article: Art. 27
    number: '27'

- id: it-pari-opportunita-55.ter-1
  category: Discriminazione
  text: Chi offre beni o servizi al pubblico, fuori dalla sfera privata e familiare, non deve discriminare i clienti
    per sesso, neppure indirettamente. Il divieto non riguarda lavoro, istruzione e contenuti di media e pubblicità,
    e fa salve le tutele più favorevoli per gravidanza e maternità.
  binds: fornitori di beni e servizi
  sources:
  - law: it-pari-opportunita
    article: Art. 55-ter
    number: 55-ter

- id: it-pari-opportunita-55.quater-1
  category: Discriminazione
  text: Nelle assicurazioni e negli altri servizi finanziari, non differenziare premi o prestazioni in base al sesso
    o ai costi di gravidanza e maternità. Le differenze per sesso nei contratti anteriori al 21 dicembre 2012 restano
    lecite se fondate su dati attuariali e statistici affidabili e su basi tecniche immutate.
  binds: assicuratori e operatori finanziari
  sources:
  - law: it-pari-opportunita
    article: Art. 55-quater
    number: 55-quater

- id: it-cod-privacy-2.quinquies-1
  category: Tutela dei minori
  text: Nei servizi online offerti direttamente ai minori, non trattare sulla base del consenso i dati di chi ha
    meno di 14 anni, a meno che il consenso venga da chi ha la responsabilità genitoriale.
  binds: titolari del trattamento
  sources:
  - law: it-cod-privacy
    article: Art. 2-quinquies
    number: 2-quinquies

- id: it-cod-privacy-130-1
  category: Marketing indesiderato
  text: Non fare pubblicità, vendita diretta o ricerche di mercato con chiamate automatiche, e-mail, fax, SMS o
    messaggi simili senza il consenso del destinatario. È lecito proporre propri prodotti o servizi analoghi all'e-mail
    data da un cliente durante un acquisto, se questi non ha rifiutato ed è informato, alla raccolta e a ogni invio,
    che può opporsi facilmente e gratis.
  binds: chi invia comunicazioni commerciali
  sources:
  - law: it-cod-privacy
    article: Art. 130
    number: '130'

- id: it-cod-privacy-130-2
  category: Marketing indesiderato
  text: Non inviare messaggi promozionali mascherando o nascondendo il mittente, o senza un recapito utile a cui
    il destinatario possa far valere i diritti sui propri dati.
  binds: chi invia comunicazioni commerciali
  sources:
  - law: it-cod-privacy
    article: Art. 130
    number: '130'

permissions:
- text: È esclusa l'IA usata solo per scopi militari, di difesa o di sicurezza nazionale, o creata e messa in servizio
    solo per ricerca e sviluppo scientifici. Lo sono anche ricerca, prove e sviluppo prima del rilascio, tranne
    le prove in condizioni reali.
  rules:
  - ai-act-5-1
  - ai-act-5-2
  - ai-act-5-3
  - ai-act-5-4
  - ai-act-5-5
  - ai-act-5-6
  - ai-act-5-7
  - ai-act-50-1
  - ai-act-50-2
  sources:
  - law: ai-act
    article: Article 2
    number: '2'

- text: Il privato che usa un sistema di IA in un'attività puramente personale e non professionale non è vincolato
    come utilizzatore; il fornitore resta vincolato.
  rules:
  - ai-act-5-1
  - ai-act-5-2
  - ai-act-5-3
  - ai-act-5-4
  - ai-act-5-5
  - ai-act-5-6
  - ai-act-5-7
  sources:
  - law: ai-act
    article: Article 2
    number: '2'

- text: Un privato può trattare dati personali in un'attività esclusivamente personale o domestica.
  rules:
  - gdpr-5-1
  - gdpr-5-2
  - gdpr-21-1
  - gdpr-22-1
  sources:
  - law: gdpr
    article: Article 2
    number: '2'

- text: Sono esclusi i trattamenti svolti dalle autorità competenti per prevenire, accertare o perseguire reati,
    eseguire pene o proteggere la sicurezza pubblica.
  rules:
  - gdpr-5-1
  - gdpr-5-2
  - gdpr-6-1
  - gdpr-9-1
  - gdpr-10-1
  - gdpr-21-1
  - gdpr-22-1
  sources:
  - law: gdpr
    article: Article 2
    number: '2'

- text: Non è punibile chi resta nei limiti di un proprio diritto, come quello di cronaca o di critica, o adempie
    un dovere imposto dalla legge o da un ordine legittimo dell'autorità.
  rules:
  - it-cp-403-1
  - it-cp-414-2
  - it-cp-595-1
  - it-cp-604.bis-1
  - it-cp-612-1
  sources:
  - law: it-cp
    article: Art. 51
    number: '51'

- text: Si può attribuire un fatto preciso e provato vero, con modi non offensivi di per sé, se riguarda le funzioni
    di un pubblico ufficiale, è oggetto di un procedimento penale o di una successiva condanna, o il querelante
    chiede di accertarlo. Negli altri casi la verità da sola non scusa.
  rules:
  - it-cp-595-1
  sources:
  - law: it-cp
    article: Art. 596
    number: '596'

- text: Non sono punibili le offese delle parti o dei loro difensori in atti e discorsi davanti a un giudice o a
    un'autorità amministrativa, se attengono all'oggetto della causa o del ricorso.
  rules:
  - it-cp-595-1
  sources:
  - law: it-cp
    article: Art. 598
    number: '598'

- text: Non è punibile chi offende la reputazione altrui in preda all'ira per un fatto ingiusto di altri, subito
    dopo di esso.
  rules:
  - it-cp-595-1
  sources:
  - law: it-cp
    article: Art. 599
    number: '599'

- text: Sono ammesse le normali esagerazioni pubblicitarie e le affermazioni da non prendere alla lettera.
  rules:
  - it-cod-consumo-21-1
  sources:
  - law: it-cod-consumo
    article: Art. 20
    number: '20'

- text: È ammesso un criterio in apparenza neutro che svantaggia un sesso, se riguarda un requisito essenziale del
    lavoro, con scopo legittimo e mezzi appropriati e necessari.
  rules:
  - it-pari-opportunita-27-1
  sources:
  - law: it-pari-opportunita
    article: Art. 25
    number: '25'

- text: Con uno scopo legittimo e mezzi appropriati e necessari, sono ammessi criteri in apparenza neutri che svantaggiano
    un sesso, se oggettivamente giustificati, e differenze di trattamento per beni e servizi destinati solo o soprattutto
    a un sesso.
  rules:
  - it-pari-opportunita-55.ter-1
  sources:
  - law: it-pari-opportunita
    article: Art. 55-bis
    number: 55-bis
