# Cue words. `en.yaml` says what each kind is for.
allowed: toegestaan, toegestane, toegelaten, geoorloofd*, uitzondering*
prohibited: verboden, ongeoorloofd*
may: mag, mogen, kan, kunt, kunnen
must: moet, moeten, altijd, verplicht
negations: niet, nooit, geen
only: alleen, uitsluitend
openers: geen, nooit, altijd
conditions: tenzij, behalve, mits, indien, wanneer, alleen als, voorwaarden
all: al deze, alle volgende, al het volgende, tegelijk*
following: volgende, onderstaande, hieronder
unfinished: het, een, van, en, zonder
fillers: wat, zijn, inhoud, gebruik, gedrag, onderwerpen, wel
headers: regels, tekst, beleid
affirmations: waar

flag: markeren, markeer, overtreding*, schendt, schending*, wat we verwijderen
cleared: niet markeren, markeer niet, markeer geen, niet gemarkeerd, niet melden, geen overtreding*, geen schending*, schendt niet, we niet verwijderen
flagging: moet worden gemarkeerd, wordt verwijderd, worden verwijderd, we verwijderen
uncounted: geldt niet als, niet als * geldt, niet beschouwd als
disclaimers: wat geen, wat niet, wat is geen, is geen, zijn geen
harms: intimidatie, pesten, haatzaaien, belediging*, bedreiging*, geweld, oplichting, discriminatie
unsafe: onveilig*, verwijderen, blokkeren, schadelijk*, ongeldig
safe: veilig, veilige, onschuldig*, geldig
bad: slecht*, fout
good: goed, goede, geen actie
exceptions: uitzondering*, uitgezonderd, uitgesloten
forbids: is verboden, zijn verboden, niet toegestaan, mag niet, mogen niet, mag geen, mogen geen
permits: is toegestaan, zijn toegestaan, is prima
denials: nee, onwaar
any: een van de volgende
purpose: doel, doelstelling, overzicht, inleiding
definitions: definitie, definities, begrippen*, woordenlijst, betekenis
examples: voorbeeld, voorbeelden, bijvoorbeeld, bijv
records: handhaving, sancties, bezwaar, wijzigingsgeschiedenis, versie, laatst bijgewerkt, bronnen
briefing: instructies, taak, reikwijdte, toepassingsgebied, achtergrond, samenvatting
notes: opmerking*, twijfelgevallen, grensgevallen, interpretatie, toelichting, reden
output: uitvoer, uitvoerformaat, antwoordformaat
containers: categorieën, omvat
tiers: niveaus, ernst
qualifiers: te, dit, belangrijke, verwacht*
inputs: tekst, inhoud, bericht, invoer, gebruiker
replies: antwoord
answers: antwoord, uitvoer, oordeel, classificatie, resultaat, actie
kinds: soort, sectie
terms: begrip
means: betekent
moderating: classificeer
formats: antwoord met, antwoord alleen, geef alleen, één woord
judging: beoordeel, beschrijft, legt uit
