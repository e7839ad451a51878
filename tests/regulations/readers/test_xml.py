"""The official XML formats, each read by its structure."""

from law_samples import KITE_ACT, numbers, read_sample, summary

KITE_LINES = [line for article in KITE_ACT for line in article]


def texts(law):
    return [article.text for article in law.articles]


def repealed(law):
    return [article.number for article in law.articles if article.repealed]


def test_akoma_ntoso(tmp_path):
    content = """<akomaNtoso xmlns="urn:akn"><act><meta><p>Art. 9.</p></meta>
      <preface><p><docTitle>Codice degli aquiloni.</docTitle></p></preface><body><chapter><num>I</num>
      <article><num>Art. 1-bis.</num><heading>((Colori))</heading>
        <paragraph><num>1.</num><list><intro><p>Sono <ins>((ammessi))</ins>:</p></intro>
          <point><num>a)</num><content><p>i <ref>rossi</ref>. (29)</p></content></point></list></paragraph>
        <paragraph><content><p>-----</p><p>AGGIORNAMENTO (29)</p><p>Una nota.</p></content></paragraph></article>
      <article><num>Art. 2.</num><content><p>((ARTICOLO ABROGATO DAL D.LGS. N. 1))</p></content></article>
      </chapter></body></act></akomaNtoso>"""
    law = read_sample(tmp_path, content, "de")
    assert law.title == "Codice degli aquiloni"
    assert summary(law)[0] == ("Art. 1-bis.", "Colori", "1. Sono ammessi:\na) i rossi.")
    assert [(article.number, article.repealed) for article in law.articles] == [("1-bis", False), ("2", True)]


def test_e_gov_japan(tmp_path):
    content = """<DataRoot><Law><LawBody><LawTitle>凧法</LawTitle><MainProvision><Chapter>
      <Article><ArticleCaption>（色）</ArticleCaption><ArticleTitle>第一条の二</ArticleTitle>
        <Paragraph><ParagraphNum/><ParagraphSentence>
            <Sentence><Ruby>凧<Rt>たこ</Rt></Ruby>は赤い。</Sentence>
            <Sentence>ただし、次を除く。</Sentence></ParagraphSentence>
          <Item><ItemTitle>一</ItemTitle><ItemSentence><Sentence>連凧</Sentence></ItemSentence></Item></Paragraph>
      </Article></Chapter></MainProvision>
      <SupplProvision><Article><ArticleTitle>第一条</ArticleTitle></Article></SupplProvision>
      <AppdxTable><AppdxTableTitle>別表第二</AppdxTableTitle><TableRow>
        <TableColumn><Sentence>赤</Sentence></TableColumn><TableColumn><Sentence>可</Sentence></TableColumn>
      </TableRow></AppdxTable></LawBody></Law></DataRoot>"""
    law = read_sample(tmp_path, content, "ja", annexes=True)
    assert summary(law) == [("第一条の二", "色", "凧は赤い。ただし、次を除く。\n一 連凧"), ("別表第二", "", "赤 | 可")]
    assert numbers(law) == ["1-2", "annex-2"]


def test_justice_canada(tmp_path):
    content = """<Statute><Body><Heading><Label>PARTIE 1</Label></Heading>
      <Section><MarginalNote>Couleur</MarginalNote><Label><FootnoteRef>*</FootnoteRef>4.01</Label>
        <Subsection><MarginalNote>Rouge</MarginalNote><Label>(1)</Label><Text>Il est rouge.</Text>
          <Footnote><Text>Note.</Text></Footnote></Subsection><HistoricalNote>2031, ch. 1</HistoricalNote></Section>
      <Section><Label>5 à 7</Label><Text><Repealed>[Abrogés, 2031, ch. 2]</Repealed></Text></Section></Body>
      <Schedule><BillPiece><Section><Label>389</Label><Text>Pas en vigueur.</Text></Section></BillPiece></Schedule>
      </Statute>"""
    law = read_sample(tmp_path, content, "fr-CA", annexes=True)
    assert summary(law)[0] == ("4.01", "Couleur", "(1) Il est rouge.")
    assert [(article.number, article.repealed) for article in law.articles] == [("4.01", False), ("5-7", True)]


def test_udhr_in_xml(tmp_path):
    content = "<udhr><note>भूमिका</note><article><title>अनुच्छेद ५.</title><para>पतंग।</para></article></udhr>"
    assert summary(read_sample(tmp_path, content, "hi")) == [("अनुच्छेद ५.", "", "पतंग।")]


def test_other_xml_is_read_as_the_text_that_it_holds(tmp_path):
    content = "<gazette>" + "".join(f"<line>{line}</line>" for line in KITE_LINES) + "</gazette>"
    assert summary(read_sample(tmp_path, content)) == KITE_ACT


def test_xml_entities_are_never_resolved(tmp_path, caplog):
    (tmp_path / "private.txt").write_text("PRIVATE")
    entities = f'<!DOCTYPE udhr [<!ENTITY file SYSTEM "{(tmp_path / "private.txt").as_uri()}"><!ENTITY word "INNER">]>'
    content = f"{entities}<udhr><article><title>Article 1</title><para>Kites &file; &word; fly.</para></article></udhr>"
    assert texts(read_sample(tmp_path, content)) == ["Kites fly."]
    assert "never resolved" in caplog.text


def test_akoma_ntoso_schedules_hold_no_sections_of_the_act(tmp_path):
    section = "<section><num>1.</num><heading>{}</heading><content><p>{}</p></content></section>"
    content = f"""<akomaNtoso><act><body>{section.format("Kites.—", "Kites are red.")}
      <hcontainer name="schedule"><num>SCHEDULE 1</num>{section.format("Beaches", "All.")}</hcontainer></body></act>
      <components><component><doc name="Forms"><mainBody><p>Sign here.</p></mainBody></doc></component></components>
      </akomaNtoso>"""
    assert summary(read_sample(tmp_path, content, annexes=True)) == [
        ("1.", "Kites", "Kites are red."),
        ("SCHEDULE 1", "", "1. Beaches\nAll."),
        ("Forms", "", "Sign here."),
    ]


def test_clml(tmp_path, caplog):
    content = """<Legislation xmlns="urn:clml" xmlns:m="urn:meta">
      <m:Metadata><m:title>Kite Act 2031</m:title></m:Metadata>
      <Primary><Body><Part><Number>Part 1</Number><Title>Flying</Title>
      <P1group><Title>Height</Title><P1><Pnumber><CommentaryRef/>1</Pnumber><P1para>
        <P2><Pnumber>1</Pnumber><P2para><Text><Addition>No kite</Addition> may fly—</Text>
          <P3><Pnumber>a</Pnumber><P3para><Text>high, or</Text></P3para></P3>
          <OrderedList Type="roman"><ListItem><Para><Text>far.</Text></Para></ListItem></OrderedList>
          <BlockAmendment><P1><Pnumber>9</Pnumber><P1para><Text>Quoted.</Text></P1para></P1></BlockAmendment>
        </P2para></P2></P1para></P1></P1group>
      <P1group><Title>Bells</Title><P1><Pnumber>1A</Pnumber><P1para><Text>. . . . . .</Text></P1para></P1></P1group>
      <P1group Status="Prospective"><Title>Lamps</Title><P1><Pnumber>2</Pnumber><Text>Carry one.</Text></P1></P1group>
      </Part></Body><Schedules><Schedule><Number>SCHEDULE 1</Number><TitleBlock><Title>Treaty</Title></TitleBlock>
        <Reference>Section 1</Reference><ScheduleBody><P1><Pnumber>1</Pnumber><Text>Wind is free.</Text></P1>
      </ScheduleBody></Schedule></Schedules></Primary>
      <Commentaries><Commentary><Text>Words inserted in 2032.</Text></Commentary></Commentaries></Legislation>"""
    law = read_sample(tmp_path, content, annexes=True)
    assert (law.title, numbers(law), repealed(law)) == ("Kite Act 2031", ["1", "1a", "2", "annex-1"], ["1a"])
    assert summary(law)[0] == ("1", "Height", "(1) No kite may fly—\n(a) high, or\n(i) far.\n9 Quoted.")
    assert summary(law)[3] == ("SCHEDULE 1", "Treaty", "1 Wind is free.")
    assert "marks 2 as not yet in force" in caplog.text


def test_uslm(tmp_path):
    content = """<uscDoc xmlns="urn:uslm"><meta><title>Title 99</title></meta><main><title><chapter>
      <section><num>§ 7b–1.</num><heading> Kites</heading>
        <subsection><num>(a)</num><heading>In general</heading><content>No kite may fly
          <ref class="footnoteRef">1</ref><note type="footnote">So in original.</note> high.</content></subsection>
        <sourceCredit>(Pub. L. 1.)</sourceCredit>
        <notes><note><quotedContent><section><num>Sec. 2.</num><content>Old.</content></section></quotedContent></note>
        </notes></section>
      <section status="repealed"><num>[§ 8.</num><heading>Repealed. Pub. L. 2]</heading></section>
      </chapter></title></main></uscDoc>"""
    law = read_sample(tmp_path, content)
    assert summary(law)[0] == ("§ 7b–1.", "Kites", "(a) In general\nNo kite may fly high.")
    assert (law.title, numbers(law), repealed(law)) == ("Title 99", ["7b-1", "8"], ["8"])


def test_gesetze_im_internet(tmp_path):
    def norm(metadata, text=""):
        return f"""<norm><metadaten><jurabk>DrG</jurabk>{metadata}</metadaten><textdaten><text><Content>{text}</Content>
          </text><fussnoten><Content><P>Kursivdruck: überholt.</P></Content></fussnoten></textdaten></norm>"""

    norms = [
        norm("<langue>Drachengesetz</langue>"),
        norm("<enbez>Inhaltsübersicht</enbez>", "<P>§ 1 Höhe</P>"),
        norm("<gliederungseinheit><gliederungsbez>Abschnitt 1</gliederungsbez></gliederungseinheit>"),
        norm(
            "<enbez>§ 1</enbez><titel>Höhe</titel>",
            "<P>Wer <DL><DT>1.</DT><DD><LA>hoch fliegt,</LA></DD></DL>zahlt.</P>",
        ),
        norm("<enbez>(XXXX) §§ 2 bis 4</enbez><titel>(weggefallen)</titel>"),
        norm("<enbez>§ 5</enbez>", "<P>-</P>"),
        norm("<enbez>Anlage (zu § 1)</enbez>", "<P><kommentar>(Fundstelle: BGBl.)</kommentar></P><P>Zehn Meter.</P>"),
    ]
    law = read_sample(tmp_path, f"<dokumente>{''.join(norms)}</dokumente>", "de", annexes=True)
    assert summary(law) == [
        ("§ 1", "Höhe", "Wer\n1. hoch fliegt,\nzahlt."),
        ("§§ 2 bis 4", "", "(weggefallen)"),
        ("§ 5", "", "-"),
        ("Anlage (zu § 1)", "", "Zehn Meter."),
    ]
    assert (law.title, repealed(law), law.gaps) == ("Drachengesetz", ["2-4", "5"], ())


def test_bwb(tmp_path):
    content = """<toestand><wetgeving><citeertitel>Vliegerwet<meta-data>2031</meta-data></citeertitel><wettekst>
      <artikel><kop><label>Artikel</label><nr>1</nr><titel>Hoogte</titel></kop>
        <lid><lidnr>1</lidnr><al>De boete is € 5 <redactie>Per 2032: € 6.</redactie> voor:</al>
          <lijst><li><li.nr>a.</li.nr><al><nadruk>hoge</nadruk> vliegers.</al></li></lijst></lid>
        <meta-data><brondata>Stb. 1</brondata></meta-data></artikel>
      <artikel status="vervallen"><kop><label>Artikel</label><nr>2</nr></kop></artikel>
      <artikel><kop><label>Artikel</label><nr>3</nr></kop><al><redactie type="vervanging">Vervallen.</redactie></al>
      </artikel></wettekst>
      <bijlage><kop><label>Bijlage</label><nr>I</nr></kop><artikel><al>Stranden.</al></artikel></bijlage>
      </wetgeving></toestand>"""
    law = read_sample(tmp_path, content, "nl", annexes=True)
    assert summary(law)[0] == ("Artikel 1", "Hoogte", "1 De boete is € 5 voor:\na. hoge vliegers.")
    assert (law.title, numbers(law), repealed(law)) == ("Vliegerwet", ["1", "2", "3", "annex-1"], ["2", "3"])


def test_fedlex_repeals_by_a_footnote_and_keeps_provisos_apart(tmp_path, caplog):
    content = """<akomaNtoso><act><body>
    <article><num>Art. 1</num><content><p>Gärten sind zu pflegen.</p></content></article>
    <article><num>Art. 2–4<authorialNote><p>Aufgehoben im Mai.</p></authorialNote></num></article>
    <article><num>Art. 5<authorialNote><p>Angenommen im Juni.</p></authorialNote></num></article>
    <proviso><heading>Übergang</heading><p>Alte Hecken bleiben.</p></proviso></body></act></akomaNtoso>"""
    law = read_sample(tmp_path, content, "de")
    assert [article.repealed for article in law.articles] == [False, True, False]
    assert [annex.text for annex in law.annexes] == ["Alte Hecken bleiben."]
    assert not law.gaps
    assert "no text under Art. 5" in caplog.text


def test_irish_statute_book(tmp_path):
    content = """<act><metadata><title>Kite Act</title></metadata><body>
    <sect><number>1.</number><title><p><b>Amendment</b></p></title>
    <p><b>1. </b>The D<afada/>il inserts<emdash/></p><p><odq/>2. Kites fly.<cdq/></p></sect></body>
    <backmatter><schedule><title><p>SCHEDULE 1</p><p>Parks</p></title><p>Any green.</p></schedule></backmatter></act>"""
    law = read_sample(tmp_path, content, annexes=True)
    assert summary(law) == [
        ("1.", "Amendment", "The Dáil inserts—\n“2. Kites fly.”"),
        ("SCHEDULE 1", "Parks", "Any green."),
    ]


def test_ley_chile(tmp_path):
    parts = "".join(
        f"<EstructuraFuncional><Texto>Artículo {number}.- Nadie talará\nun olmo.</Texto>"
        f"<Metadatos><NombreParte>{number}</NombreParte></Metadatos></EstructuraFuncional>"
        for number in (1, 2)
    )
    title = "<Metadatos><TituloNorma>LEY DE OLMOS</TituloNorma></Metadatos>"
    law = read_sample(tmp_path, f"<Norma>{title}<EstructurasFuncionales>{parts}</EstructurasFuncionales></Norma>", "es")
    assert (law.title, [article.text for article in law.articles]) == ("LEY DE OLMOS", ["Nadie talará un olmo."] * 2)


def test_xml_of_an_unknown_kind_is_reported(tmp_path, caplog):
    read_sample(tmp_path, "<statute><t>Article 1</t><t>Kites may fly.</t></statute>")
    assert "XML of an unknown kind" in caplog.text
