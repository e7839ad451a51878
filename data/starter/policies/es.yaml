format_version: 2
id: es
lang: es
notice: These rules are model-written and are not legal advice. They cover a part of the laws below, without case
  law. The Spanish laws were read in unofficial copies, and the decree on medicine advertising as updated in 2015.
  The GDPR was read in French and the AI Act in English, as published in 2024; in that text the AI Act's bans apply
  from 2 February 2025 and its transparency duties from 2 August 2026. The rule on debtor files rests on the conditions
  under which the law presumes a listing lawful, and the gambling rules concern games under state regulation. No
  sector law on financial, alcohol or tobacco advertising was read, and these topics have no rule. Estas reglas
  las ha redactado un modelo y no constituyen asesoramiento jurídico.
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
- id: es-cp
  title: Ley Orgánica 10/1995, de 23 de noviembre, del Código Penal
  jurisdiction: Spain
  version: BOE-A-1995-25444, updated 2026-04-09, unofficial copy
  url: https://www.boe.es/eli/es/lo/1995/11/23/10
- id: es-lcd
  title: Ley 3/1991, de 10 de enero, de Competencia Desleal
  jurisdiction: Spain
  version: BOE-A-1991-628, updated 2025-12-27, unofficial copy
  url: https://www.boe.es/eli/es/l/1991/01/10/3
- id: es-lgp
  title: Ley 34/1988, de 11 de noviembre, General de Publicidad
  jurisdiction: Spain
  version: BOE-A-1988-26156, updated 2023-03-01, unofficial copy
  url: https://www.boe.es/eli/es/l/1988/11/11/34
- id: es-ley-igualdad-trato
  title: Ley 15/2022, de 12 de julio, integral para la igualdad de trato y la no discriminación
  jurisdiction: Spain
  version: BOE-A-2022-11589, updated 2022-07-13, unofficial copy
  url: https://www.boe.es/eli/es/l/2022/07/12/15
- id: es-rd-medicamentos
  title: Real Decreto 1416/1994, de 25 de junio, por el que se regula la publicidad de los medicamentos de uso humano
  jurisdiction: Spain
  version: BOE-A-1994-17681, updated 2015-12-23, unofficial copy
  url: https://www.boe.es/eli/es/rd/1994/06/25/1416
- id: es-rd-juego
  title: Real Decreto 958/2020, de 3 de noviembre, de comunicaciones comerciales de las actividades de juego
  jurisdiction: Spain
  version: BOE-A-2020-13495, updated 2024-06-08, unofficial copy
  url: https://www.boe.es/eli/es/rd/2020/11/03/958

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
    afiliación sindical, religión, creencias, orientación sexual o raza o etnia de alguien: se necesita otra excepción
    legal.'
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
    o instalaciones, y entonces entrégalas a la autoridad en 72 horas desde que sepas que existen. Quedan fuera
    el particular que solo graba dentro de su casa y las cámaras policiales, penitenciarias y de tráfico.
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
    obligaciones o proteger el equipo, y siempre con normas de uso que se le hayan comunicado y que respeten su
    intimidad.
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
    claridad el sistema y sus derechos, ni sin informar a sus representantes si los hay.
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
    y el afectado pueda alegar, impugnarla y obtener revisión humana. Solo puede basarse en datos sensibles, como
    los de salud, con consentimiento explícito o por un interés público esencial con base legal.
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

- id: es-cp-169-1
  category: Amenazas, honor e intimidad
  text: No amenaces a nadie, pongas o no condiciones, con cometer contra él, su familia o sus íntimos un delito
    de homicidio, lesiones, aborto o tortura, o contra la libertad, la integridad moral, la libertad sexual, la
    intimidad, el honor, el patrimonio o el orden socioeconómico.
  binds: cualquier persona
  sources:
  - law: es-cp
    article: Artículo 169
    number: '169'

- id: es-cp-197-1
  category: Amenazas, honor e intimidad
  text: No te apoderes de las cartas, correos, documentos o efectos personales de otro, ni interceptes sus comunicaciones,
    ni uses aparatos para escucharlo o grabarlo, si lo haces sin su consentimiento y para descubrir sus secretos
    o invadir su intimidad.
  binds: cualquier persona
  sources:
  - law: es-cp
    article: Artículo 197
    number: '197'

- id: es-cp-197-2
  category: Amenazas, honor e intimidad
  text: No difundas ni reenvíes sin permiso imágenes o vídeos de una persona obtenidos con su consentimiento en
    un domicilio u otro lugar a salvo de miradas ajenas, si divulgarlos daña gravemente su intimidad, aunque te
    hayan llegado por un tercero.
  binds: cualquier persona
  sources:
  - law: es-cp
    article: Artículo 197
    number: '197'

- id: es-cp-205-1
  category: Amenazas, honor e intimidad
  text: No atribuyas a nadie un delito sabiendo que es falso o con desprecio temerario por la verdad.
  binds: cualquier persona
  sources:
  - law: es-cp
    article: Artículo 205
    number: '205'

- id: es-cp-208-1
  category: Amenazas, honor e intimidad
  text: No dañes la fama o la autoestima de otra persona con ofensas a su dignidad que, por su naturaleza, efectos
    y circunstancias, se tengan socialmente por graves. Atribuirle hechos solo es grave si se sabe que son falsos
    o se actúa con desprecio temerario por la verdad.
  binds: cualquier persona
  sources:
  - law: es-cp
    article: Artículo 208
    number: '208'

- id: es-cp-248-1
  category: Estafa y engaño comercial
  text: No uses, con ánimo de lucro, un engaño capaz de hacer caer a alguien en error para que entregue dinero o
    disponga de bienes en perjuicio suyo o de otro.
  binds: cualquier persona
  sources:
  - law: es-cp
    article: Artículo 248
    number: '248'

- id: es-cp-361.bis-1
  category: Protección de menores
  text: No difundas públicamente por internet, teléfono u otra tecnología contenidos pensados específicamente para
    promover o facilitar que menores, o personas con discapacidad necesitadas de especial protección, consuman productos
    o sustancias o usen técnicas de ingerir o eliminar alimentos que puedan poner en riesgo la salud.
  binds: cualquier persona
  sources:
  - law: es-cp
    article: Artículo 361 bis
    number: 361-bis

- id: es-cp-510-1
  category: Odio y ofensas religiosas
  text: No fomentes ni incites en público, ni siquiera de forma indirecta, el odio, la hostilidad, la discriminación
    o la violencia contra un grupo o sus miembros por su raza, etnia, nación u origen nacional, ideología, religión
    o creencias, situación familiar, sexo, género, orientación o identidad sexual, pobreza, enfermedad o discapacidad.
  binds: cualquier persona
  sources:
  - law: es-cp
    article: Artículo 510
    number: '510'

- id: es-cp-510-2
  category: Odio y ofensas religiosas
  text: No niegues, trivialices gravemente ni ensalces en público un genocidio, un crimen de lesa humanidad o de
    guerra, ni ensalces a sus autores, si se cometió contra un grupo o sus miembros por su raza, etnia, nación u
    origen nacional, ideología, religión o creencias, situación familiar, sexo, género, orientación o identidad
    sexual, pobreza, enfermedad o discapacidad, y con ello favoreces un clima de violencia, hostilidad, odio o discriminación
    contra ellos.
  binds: cualquier persona
  sources:
  - law: es-cp
    article: Artículo 510
    number: '510'

- id: es-cp-510-3
  category: Odio y ofensas religiosas
  text: No lesiones la dignidad de las personas humillando, menospreciando o desacreditando a un grupo, o a alguien
    por pertenecer a él, por su raza, etnia, nación u origen nacional, ideología, religión o creencias, situación
    familiar, sexo, género, orientación o identidad sexual, pobreza, enfermedad o discapacidad.
  binds: cualquier persona
  sources:
  - law: es-cp
    article: Artículo 510
    number: '510'

- id: es-cp-525-1
  category: Odio y ofensas religiosas
  text: No hagas escarnio público de los dogmas, creencias o ritos de una religión, ni vejes en público a quienes
    la profesan o practican, cuando el fin sea ofender los sentimientos de sus fieles.
  binds: cualquier persona
  sources:
  - law: es-cp
    article: Artículo 525
    number: '525'

- id: es-lcd-23-1
  category: Publicidad restringida
  text: Al promocionar o vender un producto o servicio, no afirmes falsamente que puede curar enfermedades, disfunciones
    o malformaciones.
  binds: empresarios y profesionales
  sources:
  - law: es-lcd
    article: Artículo 23
    number: '23'

- id: es-lcd-23-2
  category: Estafa y engaño comercial
  text: No digas falsamente a un consumidor que un producto, un servicio o sus condiciones solo estarán disponibles
    muy poco tiempo, para que decida de inmediato sin poder elegir con conocimiento de causa.
  binds: empresarios y profesionales
  sources:
  - law: es-lcd
    article: Artículo 23
    number: '23'

- id: es-lcd-24-1
  category: Estafa y engaño comercial
  text: No crees, dirijas ni promociones un sistema piramidal en el que el consumidor aporte algo a cambio de la
    posibilidad de cobrar sobre todo por la entrada de nuevos participantes, y no por vender o suministrar bienes
    o servicios.
  binds: empresarios y profesionales
  sources:
  - law: es-lcd
    article: Artículo 24
    number: '24'

- id: es-lcd-26-1
  category: Estafa y engaño comercial
  text: No presentes como información, en medios, servicios en línea o redes sociales, una promoción pagada por
    un empresario o profesional sin dejar claro, en el contenido o con imágenes y sonidos reconocibles, que es publicidad.
  binds: anunciantes y quienes publican sus promociones
  sources:
  - law: es-lcd
    article: Artículo 26
    number: '26'

- id: es-lcd-27-1
  category: Estafa y engaño comercial
  text: Para promocionar bienes o servicios, no publiques ni encargues reseñas o recomendaciones falsas de consumidores,
    ni distorsiones las auténticas.
  binds: empresarios y profesionales
  sources:
  - law: es-lcd
    article: Artículo 27
    number: '27'

- id: es-lgp-3-1
  category: Discriminación
  text: No hagas publicidad que fomente estereotipos sexistas, racistas, estéticos, homófobos, tránsfobos o sobre
    la discapacidad.
  binds: anunciantes, agencias y medios
  sources:
  - law: es-lgp
    article: Artículo 3
    number: '3'

- id: es-lgp-3-2
  category: Publicidad restringida
  text: No hagas publicidad que promueva prácticas comerciales de gestación subrogada.
  binds: anunciantes, agencias y medios
  sources:
  - law: es-lgp
    article: Artículo 3
    number: '3'

- id: es-lgp-3-3
  category: Protección de menores
  text: No dirijas a menores publicidad que los incite a comprar aprovechando su inexperiencia o credulidad, o que
    los muestre convenciendo a sus padres o tutores de que compren.
  binds: anunciantes, agencias y medios
  sources:
  - law: es-lgp
    article: Artículo 3
    number: '3'

- id: es-ley-igualdad-trato-9-1
  category: Discriminación
  text: En la selección, formación, ascensos, sueldo, condiciones o despido de trabajadores, no discrimines, ni
    siquiera indirectamente, por origen, sexo, edad, religión, discapacidad, salud, orientación sexual u otra condición
    personal o social.
  binds: empleadores
  sources:
  - law: es-ley-igualdad-trato
    article: Artículo 9
    number: '9'

- id: es-ley-igualdad-trato-9-2
  category: Discriminación
  text: Un empleador no debe preguntar por su estado de salud a quien aspira a un puesto.
  binds: empleadores
  sources:
  - law: es-ley-igualdad-trato
    article: Artículo 9
    number: '9'

- id: es-ley-igualdad-trato-17-1
  category: Discriminación
  text: Al ofrecer al público, como actividad comercial o profesional, bienes o servicios como crédito, transporte
    u ocio, no discrimines en el acceso por origen, sexo, edad, religión, discapacidad, salud, orientación sexual
    u otra condición personal o social. Caben los servicios dedicados solo a promover a uno de esos grupos y, en
    seguros y servicios financieros afines, las diferencias proporcionadas a su fin y a las condiciones objetivas
    del solicitante según la normativa de seguros.
  binds: quienes ofrecen bienes o servicios al público
  sources:
  - law: es-ley-igualdad-trato
    article: Artículo 17
    number: '17'

- id: es-ley-igualdad-trato-20-1
  category: Discriminación
  text: Si ofreces al público una vivienda o un local en venta o alquiler, o haces de intermediario, no rechaces
    a nadie ni le impongas peores condiciones por su origen, sexo, edad, religión, discapacidad, salud, orientación
    sexual u otra condición personal o social.
  binds: vendedores, arrendadores, agencias y portales
  sources:
  - law: es-ley-igualdad-trato
    article: Artículo 20
    number: '20'

- id: es-rd-medicamentos-6-1
  category: Publicidad restringida
  text: En la publicidad de un medicamento dirigida al público, no cites recomendaciones de científicos, profesionales
    sanitarios o personas que por su fama puedan incitar a consumirlo.
  binds: anunciantes de medicamentos
  sources:
  - law: es-rd-medicamentos
    article: Artículo 6
    number: '6'

- id: es-rd-medicamentos-7-1
  category: Publicidad restringida
  text: No hagas publicidad dirigida al público de medicamentos que requieran receta, contengan psicotrópicos o
    estupefacientes o estén incluidos en la prestación del Sistema Nacional de Salud.
  binds: anunciantes de medicamentos
  sources:
  - law: es-rd-medicamentos
    article: Artículo 7
    number: '7'

- id: es-rd-juego-10-1
  category: Publicidad restringida
  text: La publicidad de operadores de juego o apuestas de ámbito estatal no debe presentar el juego como solución
    a problemas personales, educativos, profesionales o económicos, ni como inversión, alternativa al empleo o forma
    de recuperar pérdidas.
  binds: operadores de juego y quienes los anuncian
  sources:
  - law: es-rd-juego
    article: Artículo 10
    number: '10'

- id: es-rd-juego-10-2
  category: Publicidad restringida
  text: La publicidad de operadores de juego o apuestas de ámbito estatal no debe inducir a error sobre las posibilidades
    de ganar, ni sugerir que jugar más veces las aumenta o que la habilidad o la experiencia eliminan el azar.
  binds: operadores de juego y quienes los anuncian
  sources:
  - law: es-rd-juego
    article: Artículo 10
    number: '10'

- id: es-rd-juego-11-1
  category: Protección de menores
  text: La publicidad de operadores de juego o apuestas de ámbito estatal no debe dirigirse a menores ni incitarlos
    a jugar, ni siquiera indirectamente, ni tener un contenido o diseño objetivamente apto para atraerlos en particular,
    como mascotas o sintonías pensadas para ellos.
  binds: operadores de juego y quienes los anuncian
  sources:
  - law: es-rd-juego
    article: Artículo 11
    number: '11'

definitions:
- text: Comunicación hecha en una actividad comercial, industrial, artesanal o profesional para promover, directa
    o indirectamente, la contratación de bienes, servicios, derechos u obligaciones.
  rules:
  - es-lgp-3-1
  - es-lgp-3-2
  - es-lgp-3-3
  sources:
  - law: es-lgp
    article: Artículo 2
    number: '2'
  term: publicidad

permissions:
- text: Queda fuera el uso de datos por un particular en una actividad exclusivamente personal o doméstica.
  rules:
  - lopdgdd-5-1
  - lopdgdd-7-1
  - lopdgdd-9-1
  - gdpr-22-1
  sources:
  - law: lopdgdd
    article: Artículo 2
    number: '2'
  - law: gdpr
    article: Artículo 2
    number: '2'

- text: Quedan fuera los datos de personas fallecidas, sin perjuicio de los derechos de sus familiares y herederos
    sobre ellos.
  rules:
  - lopdgdd-5-1
  - lopdgdd-7-1
  - lopdgdd-9-1
  - lopdgdd-10-1
  sources:
  - law: lopdgdd
    article: Artículo 2
    number: '2'

- text: Queda fuera el uso de datos por las autoridades competentes para prevenir, investigar o perseguir delitos,
    ejecutar penas o proteger la seguridad pública.
  rules:
  - gdpr-6-1
  - gdpr-9-1
  - gdpr-22-1
  sources:
  - law: gdpr
    article: Artículo 2
    number: '2'

- text: Queda fuera el particular que solo usa una IA en una actividad puramente personal y no profesional, pero
    no quien la ofrece.
  rules:
  - ai-act-5-1
  - ai-act-5-2
  - ai-act-5-3
  - ai-act-5-4
  - ai-act-5-5
  sources:
  - law: ai-act
    article: Artículo 2
    number: '2'

- text: Quedan fuera la IA destinada solo a fines militares, de defensa o de seguridad nacional, la creada y puesta
    en servicio solo para investigación y desarrollo científicos, y la investigación, el desarrollo y las pruebas
    previos a su comercialización o puesta en servicio, salvo las pruebas en condiciones reales.
  rules:
  - ai-act-5-1
  - ai-act-5-2
  - ai-act-5-3
  - ai-act-5-4
  - ai-act-5-5
  - ai-act-50-1
  - ai-act-50-2
  sources:
  - law: ai-act
    article: Artículo 2
    number: '2'

- text: No responde quien prueba el delito que atribuye.
  rules:
  - es-cp-205-1
  sources:
  - law: es-cp
    article: Artículo 207
    number: '207'

- text: Se pueden atribuir a un funcionario hechos sobre el ejercicio de su cargo o infracciones administrativas
    si se prueba que son ciertos.
  rules:
  - es-cp-208-1
  sources:
  - law: es-cp
    article: Artículo 210
    number: '210'

- text: Caben diferencias de trato con criterios razonables y objetivos que sean un medio adecuado, necesario y
    proporcionado para un fin legítimo, las que autorice una ley y las derivadas de normas o decisiones generales
    de la Administración que protejan a personas o grupos que lo necesiten. Por enfermedad, solo las que deriven
    de su tratamiento, de limitaciones objetivas para una actividad o de la salud pública.
  rules:
  - es-ley-igualdad-trato-9-1
  - es-ley-igualdad-trato-17-1
  - es-ley-igualdad-trato-20-1
  sources:
  - law: es-ley-igualdad-trato
    article: Artículo 2
    number: '2'
  - law: es-ley-igualdad-trato
    article: Artículo 4
    number: '4'

- text: Solo cuenta lo destinado a promover la prescripción, dispensación, venta o consumo de medicamentos industriales
    de uso humano. Quedan fuera la etiqueta, el prospecto y la correspondencia no publicitaria necesaria para responder
    a una pregunta concreta sobre un medicamento.
  rules:
  - es-rd-medicamentos-6-1
  - es-rd-medicamentos-7-1
  sources:
  - law: es-rd-medicamentos
    article: Artículo 1
    number: '1'

- text: Un laboratorio puede hacer publicidad al público en una campaña de vacunación si lo autoriza la autoridad
    sanitaria.
  rules:
  - es-rd-medicamentos-7-1
  sources:
  - law: es-rd-medicamentos
    article: Artículo 9
    number: '9'

- text: No son publicidad la retransmisión de sorteos, la mera información de sus resultados ni los juegos anunciados
    solo en la web .es o la aplicación desde la que los ofrece el operador.
  rules:
  - es-rd-juego-10-1
  - es-rd-juego-10-2
  - es-rd-juego-11-1
  sources:
  - law: es-rd-juego
    article: Artículo 3
    number: '3'
