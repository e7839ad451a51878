# Cue words. `en.yaml` says what each kind is for.
allowed: consentit*, permess*, ammess*, accettabil*, eccezione, eccezioni
prohibited: vietat*, proibit*, divieto, divieti
may: può, puoi, possono
must: deve, devi, devono, sempre, obbligatori*
negations: non, mai, nessun*
only: soltanto, esclusivamente
openers: non, mai, nessun*
conditions: a meno che, tranne, eccetto, quando, qualora, purché, solo se, condizioni
all: tutte queste, tutti questi, tutte le seguenti, tutti i seguenti
following: seguent*, segue, di seguito
unfinished: il, gli, di, della, dei, delle, che, senza
fillers: è, sono, cosa, contenuti, usi, comportamenti, attività
headers: regola, regole, testo
affirmations: sì

flag: segnalare, segnala, violazione, violazioni, cosa rimuoviamo
cleared: non segnalare, non va segnalat*, non vanno segnalat*, non viola, nessuna violazione, non è una violazione, non rimuoviamo
flagging: va segnalat*, vanno segnalat*, sarà rimoss*, saranno rimoss*, rimuoviamo
uncounted: non è considerat*, non sono considerat*, non costituisce
disclaimers: cosa non è, che cosa non è, non è, non sono
harms: molestia, molestie, bullismo, insulti, minacce, violenza, truffa, truffe, discriminazione, disinformazione
unsafe: rimuovere, bloccare, dannos*, pericolos*
safe: sicuro, sicuri, innocu*, valido, lecit*
bad: sbagliato, errato
good: buono, corretto, nessuna
exceptions: eccezione, eccezioni, esclude, esclusioni
forbids: è vietat*, sono vietat*, è proibit*, non è consentit*, non sono consentit*, non è ammess*, non deve, non devono
permits: è consentit*, sono consentit*, è permess*, è ammess*, sono ammess*
denials: "no"
any: una delle seguenti, uno dei seguenti, una qualsiasi
purpose: scopo, obiettivo, obiettivi, finalità, panoramica, introduzione, premessa
definitions: definizione, definizioni, glossario, significato
examples: esempio, esempi, ad esempio, per esempio
records: sanzioni, conseguenze, ricorsi, cronologia delle modifiche, versione, ultimo aggiornamento, riferimenti
briefing: istruzioni, compito, ambito, contesto
notes: ambiguità, casi limite, casi dubbi, interpretazione, motivazione
output: formato di risposta, formato della risposta
containers: criteri, categoria, categorie, etichette
tiers: livello, livelli, gravità
qualifiers: questa, e, attesa, atteso
inputs: testo, contenuto, messaggio, utente
replies: assistente, risposta
answers: etichetta, risposta, classificazione, risultato, esito, decisione, azione
kinds: sezione, ruolo
terms: termine, termini
means: indica, si intende
moderating: classifica ogni, classifica il, moderatore di contenuti, classificatore
formats: rispondi con, rispondi solo, restituisci, una sola parola
judging: valuta*, presumere, spiega, descrive, definisce
