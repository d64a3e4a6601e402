# A life from birth to death, in Spanish. Its events are in sucesos.csv, as a Spanish Excel saves them.
id: una-vida
title: Una vida
tagline: Se nace en Villamojada. Lo demás está por ver.
author: Odd Jobs
language: es
emphasis: true
intro: >-
  Vas a nacer en Villamojada, que tiene un río, dos bares y una opinión sobre todo el mundo.
  Cuando mueras, algo de ti quedará para la próxima vez.
startingStage: infancia
theme: { style: crayon }
words:
  turn: Capítulo
  turns: '# capítulo|# capítulos'
  card: Recuerdo
  retire: Hacer memoria
  begin: Nacer
  player: Cruz

stages:
  - { id: infancia, name: Infancia }
  - {
      id: juventud,
      name: Juventud,
      description: 'Nadie te entiende, y has trabajado mucho para ello.',
    }
  - {
      id: madurez,
      name: Madurez,
      description: Tienes un cajón entero de cables y una sartén favorita.,
    }
  - {
      id: vejez,
      name: Vejez,
      description: Por fin hay tiempo. Las obras de la plaza no se van a mirar solas.,
    }

state:
  edad: { initial: 0, min: 0, label: Edad, format: '# año|# años', icon: clock, better: neither }
  salud: { initial: 10, min: 0, max: 15, label: Salud, icon: heart }
  ahorros: { initial: 0, label: Ahorros, format: '# duro|# duros', icon: coins }
  alegria: { initial: 5, min: 0, max: 20, label: Alegría, icon: sun }
  saber: { initial: 0, min: 0, max: 20, label: Saber, icon: book }
  talentos: { initial: [], label: Talentos, icon: star }
  oficio: { initial: ninguno }
  hijos: { initial: 0, min: 0, hidden: true }
  pareja: { initial: false }
  # These two outlive the player.
  poso:
    {
      initial: 0,
      min: 0,
      label: Poso,
      description: Lo que queda de otras vidas.,
      icon: moon,
      carry: true,
    }
  nogal: { initial: 0, min: 0, hidden: true, carry: true }

relationshipStats:
  afecto: { initial: 0, min: -10, max: 10, label: Afecto, feeling: warm }

characters:
  - id: abuela
    name: La abuela Remedios
    description: Ha enterrado a dos maridos y a tres médicos.
    initial: { afecto: 3 }
    portrait: { hair: grayBun, hairColor: '#d9d9d9', glasses: glasses3 }
  - id: nico
    name: Nico
    description: Nació dos días antes que tú y no deja que lo olvides.
    portrait: { hair: short2 }
  - id: alba
    name: Alba
    description: Llegó con la feria y perdió el camión de vuelta.
    portrait: { hair: longCurly }

derived:
  te_quiere: relationships.@.afecto >= 3
  sueldo: 'oficio == ninguno ? 0 : 2 + floor(saber / 4)'

# Weights by age, and numbers as words.
tables:
  cuna: { 0..3: 30 }
  escuela: { 4..13: 20 }
  verbenas: { 14..19: 10, 20..29: 25, 30..39: 4 }
  crianza: { 24..34: 30, 35..43: 10 }
  achaques: { ..39: 0, 40..59: 4, 60..74: 12, 75..: 25 }
  desgaste: { ..54: 0, 55..69: 1, 70..84: 2, 85..: 4 }
  en_letra: { 0: ningún, 1: un, 2: dos, 3: tres, else: muchos }

passages:
  prole: '{{en_letra(hijos)}} {{if hijos <= 1}}hijo{{else}}hijos{{end}}'

opening:
  - antes_de_nacer
  - { event: lo_que_queda, requires: [past.careers > 0] }

upkeep:
  - { label: Pasa el tiempo, effects: ['edad add edad < 30 ? 2 : 3'] }
  - { label: La paga, stage: [juventud, madurez], effects: [ahorros add sueldo - hijos] }
  - { label: Los años, effects: [salud add -desgaste(edad)] }

dangers:
  - {
      stat: salud,
      requires: [salud <= 3],
      text: El médico ha empezado a tratarte con mucha amabilidad.,
    }

actions:
  - id: balneario
    label: Tomar las aguas
    stage: [madurez, vejez]
    cost: { ahorros: 10 + floor(edad / 10) }
    cooldown: 3
    icon: rain
    effects: [salud add 1d3]
    outcome: Huelen a huevo. Algo harán.

achievements:
  - {
      id: noventa,
      title: Mala hierba,
      text: Cumpliste los noventa.,
      requires: [edad >= 90],
      icon: leaf,
    }
  - {
      id: mar,
      title: Era verdad,
      text: Viste el mar.,
      requires: [chose.el_mar == ir or chose.el_mar_por_fin == ir],
      icon: sun,
    }
  - {
      id: sombra,
      title: A la sombra,
      text: Dormiste bajo un nogal que plantaste en otra vida.,
      requires: [chose.nogal_crecido == siesta],
      secret: true,
    }

retrospective:
  charts: [salud, alegria, ahorros]
  passages:
    - { text: 'Viviste {{edad}} y dejaste {{prole}}.', requires: [hijos > 0] }
    - {
        text: 'Dejaste a deber {{-ahorros}}. En el bar aún lo tienen apuntado.',
        requires: [ahorros < 0],
      }
  bonds:
    - {
        character: alba,
        label: Tu casa,
        text: Nunca volvió a preguntar por el camión.,
        requires: [pareja],
      }
    - { label: De los tuyos, requires: [te_quiere] }
  epitaphs:
    - {
        id: pronto,
        title: Se fue sin merendar,
        text: Quedó todo a medias.,
        requires: [edad < 50 and salud <= 0],
      }
    - {
        id: fiesta,
        title: Que le quiten lo bailado,
        text: Lo intentaron. No salía.,
        requires: [alegria >= 17],
      }
    - {
        id: dinero,
        title: La mejor lápida del cementerio,
        text: La pagó al contado.,
        requires: [ahorros >= 60],
      }
    - {
        id: libros,
        title: Lo había leído en alguna parte,
        text: Y era verdad.,
        requires: [saber >= 14],
      }
    - { id: vecino, title: De Villamojada, text: De toda la vida. }
