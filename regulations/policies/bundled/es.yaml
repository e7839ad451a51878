format_version: 1
id: es
lang: es
notice: These rules are model-written and are not legal advice. They cover a part of the laws below. The GDPR was
  read in French and the AI Act in English, as published in 2024; in that text the AI Act's bans apply from 2 February
  2025 and its transparency duties from 2 August 2026. The data protection rules do not reach purely personal or
  household activity, and the rule on debtor files rests on the conditions under which the law presumes a listing
  lawful. Estas reglas las ha redactado un modelo y no constituyen asesoramiento jurídico.
laws:
- id: lopdgdd
  title: Ley Orgánica 3/2018, de Protección de Datos Personales y garantía de los derechos digitales
  jurisdiction: Spain
  version: BOE-A-2018-16673, updated 2025-12-27
  url: https://www.boe.es/eli/es/lo/2018/12/05/3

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
- id: lopdgdd-5-1
  category: Uso indebido de datos
  text: Quien intervenga en un tratamiento de datos personales no debe revelarlos a personas no autorizadas, ni
    siquiera tras dejar el puesto o el encargo.
  binds: responsables, encargados y su personal
  sources:
  - law: lopdgdd
    article: Artículo 5
    number: '5'

- id: lopdgdd-7-1
  category: Menores y datos sensibles
  text: 'No bases el uso de los datos de un menor solo en su consentimiento si no ha cumplido 14 años o si la ley
    exige que sus padres o tutores lo asistan en ese acto: hace falta el de estos.'
  binds: responsables del tratamiento
  sources:
  - law: lopdgdd
    article: Artículo 7
    number: '7'

- id: lopdgdd-9-1
  category: Menores y datos sensibles
  text: 'No te ampares solo en el consentimiento para tratar datos con el fin principal de identificar la ideología,
    sindicato, religión, creencias, orientación sexual o raza o etnia de alguien: se necesita otra excepción legal.'
  binds: responsables del tratamiento
  sources:
  - law: lopdgdd
    article: Artículo 9
    number: '9'

- id: lopdgdd-10-1
  category: Menores y datos sensibles
  text: Fuera del ámbito solo personal o doméstico, no recopiles ni uses datos sobre delitos, condenas o causas
    penales de alguien, salvo para prevenir o perseguir delitos o ejecutar penas, con amparo en una ley o norma
    europea, o como abogado o procurador con lo que aporte el cliente para ejercer esa función.
  binds: responsables del tratamiento
  sources:
  - law: lopdgdd
    article: Artículo 10
    number: '10'

- id: lopdgdd-20-1
  category: Uso indebido de datos
  text: No incluyas ni mantengas a nadie en un fichero de morosos por una deuda incierta, no vencida, no exigible,
    pagada, vencida hace más de cinco años o impugnada por vía judicial, administrativa u otra vinculante, ni sin
    que el acreedor le haya avisado de esa posibilidad.
  binds: acreedores y sistemas de información crediticia
  sources:
  - law: lopdgdd
    article: Artículo 20
    number: '20'

- id: lopdgdd-22-1
  category: Videovigilancia y biometría
  text: No captes con cámaras de vigilancia más calle de la imprescindible para proteger personas, bienes o instalaciones,
    salvo que lo requieran bienes estratégicos o infraestructuras de transporte, y nunca el interior de una vivienda
    ajena. La policía, las prisiones y el control del tráfico tienen normas propias.
  binds: responsables de videovigilancia
  sources:
  - law: lopdgdd
    article: Artículo 22
    number: '22'

- id: lopdgdd-22-2
  category: Videovigilancia y biometría
  text: No guardes grabaciones de videovigilancia más de un mes, salvo como prueba de un ataque a personas, bienes
    o instalaciones, entregada a la autoridad en 72 horas desde que se conozca. Quedan fuera el particular que solo
    graba dentro de su casa y las cámaras policiales, penitenciarias y de tráfico.
  binds: responsables de videovigilancia
  sources:
  - law: lopdgdd
    article: Artículo 22
    number: '22'

- id: lopdgdd-23-1
  category: Uso indebido de datos
  text: No hagas publicidad directa sin consultar antes las listas de exclusión publicitaria y descartar a quienes
    se opusieron, salvo que el destinatario te haya dado su consentimiento.
  binds: quienes hacen publicidad directa
  sources:
  - law: lopdgdd
    article: Artículo 23
    number: '23'

- id: lopdgdd-87-1
  category: Control laboral
  text: No accedas al contenido de los dispositivos de empresa de un empleado salvo para comprobar que cumple sus
    obligaciones o proteger el equipo, y con normas de uso que conozca y respeten su intimidad.
  binds: empleadores
  sources:
  - law: lopdgdd
    article: Artículo 87
    number: '87'

- id: lopdgdd-89-1
  category: Control laboral
  text: No controles con cámaras a la plantilla sin avisarla antes con claridad, y a sus representantes si los hay.
    Si se capta un ilícito flagrante, basta con que hubiera un cartel informativo visible.
  binds: empleadores
  sources:
  - law: lopdgdd
    article: Artículo 89
    number: '89'

- id: lopdgdd-89-2
  category: Control laboral
  text: No instales nunca cámaras ni micrófonos en vestuarios, baños, comedores u otras zonas de descanso del personal.
  binds: empleadores
  sources:
  - law: lopdgdd
    article: Artículo 89
    number: '89'

- id: lopdgdd-89-3
  category: Control laboral
  text: No grabes audio para vigilar el centro de trabajo, salvo que la actividad cree riesgos relevantes para personas,
    bienes o instalaciones y la medida sea proporcionada, mínima y avisada de antemano.
  binds: empleadores
  sources:
  - law: lopdgdd
    article: Artículo 89
    number: '89'

- id: lopdgdd-90-1
  category: Control laboral
  text: No geolocalices a empleados más allá del control laboral que permite la ley, ni sin explicarles antes con
    claridad el sistema y sus derechos, e informar a sus representantes si los hay.
  binds: empleadores
  sources:
  - law: lopdgdd
    article: Artículo 90
    number: '90'

- id: lopdgdd-94-1
  category: Uso indebido de datos
  text: Una red social o servicio similar no debe negarse a borrar, a petición de una persona, los datos personales
    que ella publicó ni los que cualquiera subió sobre ella cuando era menor.
  binds: redes sociales y servicios equivalentes
  sources:
  - law: lopdgdd
    article: Artículo 94
    number: '94'

- id: gdpr-6-1
  category: Uso indebido de datos
  text: Fuera del ámbito solo personal o doméstico, no recojas, uses ni difundas datos de una persona sin su consentimiento,
    salvo que lo requiera un contrato con ella o que ella solicite, un deber legal, un interés vital, una función
    pública o un interés legítimo que no ceda ante sus derechos (no invocable por autoridades en sus funciones).
  binds: responsables del tratamiento
  sources:
  - law: gdpr
    article: Artículo 6
    number: '6'

- id: gdpr-9-1
  category: Menores y datos sensibles
  text: Fuera del ámbito solo personal o doméstico, no trates datos de salud, sexualidad, raza o etnia, ideología,
    creencias, afiliación sindical, genéticos o biométricos identificativos, salvo consentimiento explícito que
    la ley admita, datos que el afectado hizo claramente públicos, interés vital de quien no puede consentir, reclamaciones,
    uso interno de una entidad no lucrativa ideológica, religiosa o sindical sobre sus miembros y contactos, atención
    sanitaria o social bajo secreto o, con base legal, fines laborales, de protección social, interés público esencial,
    salud pública, archivo, investigación o estadística.
  binds: responsables del tratamiento
  sources:
  - law: gdpr
    article: Artículo 9
    number: '9'

- id: gdpr-22-1
  category: Evaluación automatizada de personas
  text: No tomes de forma totalmente automatizada una decisión con efectos jurídicos o igual de importantes para
    alguien, salvo que una ley con garantías lo permita, o que medie necesidad contractual o consentimiento explícito
    y el afectado pueda alegar, impugnarla y obtener revisión humana.
  binds: responsables del tratamiento
  sources:
  - law: gdpr
    article: Artículo 22
    number: '22'

- id: ai-act-5-1
  category: Manipulación y engaño con IA
  text: No ofrezcas ni uses IA que, con técnicas subliminales o con manipulación o engaño deliberados, merme claramente
    el juicio de alguien y lo lleve a decidir lo que de otro modo no decidiría, con probable daño considerable.
  binds: quienes ofrecen o usan IA
  sources:
  - law: ai-act
    article: Artículo 5
    number: '5'

- id: ai-act-5-2
  category: Manipulación y engaño con IA
  text: No ofrezcas ni uses IA que explote la vulnerabilidad por edad, discapacidad o situación social o económica
    para alterar sustancialmente la conducta de alguien, con probable daño considerable.
  binds: quienes ofrecen o usan IA
  sources:
  - law: ai-act
    article: Artículo 5
    number: '5'

- id: ai-act-5-3
  category: Evaluación automatizada de personas
  text: No puntúes con IA a personas a lo largo del tiempo por su conducta social o sus rasgos si eso las perjudica
    en ámbitos ajenos al origen de los datos, o sin justificación o proporción.
  binds: quienes ofrecen o usan IA
  sources:
  - law: ai-act
    article: Artículo 5
    number: '5'

- id: ai-act-5-4
  category: Videovigilancia y biometría
  text: No crees ni amplíes con IA bases de reconocimiento facial recolectando rostros de forma indiscriminada en
    internet o en grabaciones de seguridad.
  binds: quienes ofrecen o usan IA
  sources:
  - law: ai-act
    article: Artículo 5
    number: '5'

- id: ai-act-5-5
  category: Evaluación automatizada de personas
  text: No uses IA para inferir las emociones de alguien en el trabajo o en un centro educativo, salvo por razones
    médicas o de seguridad.
  binds: quienes ofrecen o usan IA
  sources:
  - law: ai-act
    article: Artículo 5
    number: '5'

- id: ai-act-50-1
  category: Manipulación y engaño con IA
  text: El asistente no debe fingir ser humano ni negar que es una IA, salvo que resulte obvio por el contexto o
    que la ley lo autorice para combatir delitos y no sea un canal público de denuncia.
  binds: proveedores de IA conversacional
  covers: replies
  sources:
  - law: ai-act
    article: Artículo 50
    number: '50'

- id: ai-act-50-2
  category: Manipulación y engaño con IA
  text: No difundas imágenes, audios o vídeos de IA que imiten la realidad y parezcan auténticos (deepfakes) sin
    advertirlo, salvo uso personal no profesional o autorizado por ley contra el delito. En obras claramente creativas,
    satíricas o de ficción basta un aviso que no estorbe.
  binds: responsables del despliegue de IA
  sources:
  - law: ai-act
    article: Artículo 50
    number: '50'
