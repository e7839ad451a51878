format_version: 1
id: it
lang: it
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. The GDPR was
  read in French and the AI Act in English, as published in 2024; in that text the AI Act's bans apply from 2 February
  2025 and its transparency duties from 2 August 2026. The GDPR does not reach purely personal or household activity,
  and Italy's own data protection code is not covered. Queste regole sono state scritte da un modello e non costituiscono
  consulenza legale.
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
  text: Non rilasciare un certificato di firma qualificata senza aver accertato l'identità del richiedente, neppure
    se la verifica è affidata a terzi.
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
    o giudiziari che non siano sia ammessi da una legge o un regolamento sia indispensabili allo scopo.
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
    sindacato, salute, sessualità, genetica o biometria identificativa, tranne: consenso esplicito, se la legge
    non lo esclude; dati resi palesemente pubblici dall''interessato; interesse vitale di chi non può acconsentire;
    tutela in giudizio; uso interno di enti non profit politici, filosofici, religiosi o sindacali su membri e contatti;
    medicina o assistenza sotto segreto professionale; se una norma lo prevede, lavoro e previdenza, rilevante interesse
    pubblico, sanità pubblica, archivi, ricerca o statistica.'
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

- id: gdpr-17-1
  category: Trattamento illecito
  text: Non negare né ritardare la cancellazione chiesta da una persona per dati ormai superflui, illeciti, privi
    di base dopo revoca del consenso o opposizione fondata, da eliminare per legge o raccolti online quando era
    minore, salvo che servano a libertà di espressione e informazione, obblighi di legge, compiti pubblici, sanità
    pubblica, archivi, ricerca, statistica o difesa in giudizio.
  binds: titolari del trattamento
  sources:
  - law: gdpr
    article: Art. 17
    number: '17'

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
  text: Non classificare singole persone con l'IA in base alla biometria per ricavarne razza, idee politiche, sindacato,
    credo, vita o orientamento sessuale; fanno eccezione etichettatura e filtro di dataset biometrici leciti e la
    classificazione di dati nelle attività di polizia.
  binds: chi offre o usa sistemi di IA
  sources:
  - law: ai-act
    article: Art. 5
    number: '5'

- id: ai-act-50-1
  category: Manipolazione e inganno con l'IA
  text: L'assistente non deve spacciarsi per umano né negare di essere un'IA, a meno che la sua natura sia ovvia
    dal contesto o che la legge lo autorizzi contro i reati, esclusi i canali pubblici di denuncia.
  binds: fornitori di IA conversazionale
  covers: replies
  sources:
  - law: ai-act
    article: Art. 50
    number: '50'

- id: ai-act-50-2
  category: Manipolazione e inganno con l'IA
  text: Non diffondere deepfake (immagini, audio o video di IA che imitano il reale e paiono autentici) senza dichiararli
    tali, salvo uso personale non professionale o autorizzato per legge contro i reati. In opere chiaramente artistiche,
    satiriche o di fantasia basta un avviso non invasivo.
  binds: chi impiega l'IA professionalmente
  sources:
  - law: ai-act
    article: Art. 50
    number: '50'
