definitions:
  - &name
    type: string
    pattern: '^[A-Za-z0-9][A-Za-z0-9_-]*$'
    description: A name becomes a folder, so it holds only a to z, digits, '_' and '-'.
  - &patterns
    type: array
    items: {type: string, minLength: 1}
  - &verb_list
    type: array
    default: []
    items:
      type: string
      pattern: '^[^\s,;]+$'
      description: Each verb is one word. Put a comma between verbs.

properties:
  treebank:
    description: A tree file, a folder, a zip archive, a URL, or 'sample' for the made-up sample.
    type: string
    default: sample
  checksum:
    description: The SHA-256 checksum (64 letters and digits) that the treebank's file must have.
    type: string
    pattern: '^((sha256:)?[0-9a-fA-F]{64})?$'
    default: ""
  verbs:
    description: The verbs to count, by gold class. Without this key, the paper's 50 verbs.
    type: [object, "null"]
    default: null
    additionalProperties: false
    properties:
      transitive: {<<: *verb_list, description: Verbs that need an object.}
      intransitive: {<<: *verb_list, description: Verbs that take no object.}
      alternating: {<<: *verb_list, description: Verbs that occur with and without an object.}
      unlabelled: {<<: *verb_list, description: Verbs to classify but leave out of accuracy.}
  frequent_verbs:
    description: Adds the treebank's most frequent verbs to the lists, unlabelled.
    type: object
    additionalProperties: false
    properties:
      count:
        description: How many of the most frequent verbs to take.
        type: integer
        minimum: 0
        default: 0
      exclude:
        <<: *verb_list
        description: Verbs that are passed over, such as mental, aspectual, light and ditransitive ones.
        default: [be, have, do, go, come, get, make, take, put, let, give, tell, show, say, ask, call,
                  want, need, like, think, know, see, look, hear, mean, guess, remember, forget, wonder,
                  suppose, feel, seem, try, start, stop, keep, finish, help, use, happen, thank]
  corpora:
    description: "Parts of the treebank to compare, each a dataset: a name, and its file patterns."
    type: object
    default: {}
    propertyNames: *name
    additionalProperties:
      <<: *patterns
      type: [array, string]
      minItems: 1
      minLength: 1
      description: One file pattern, or a list of them.
  counts:
    description: "Your own count tables, each a dataset: a name, and a CSV, TSV or xlsx file."
    type: object
    default: {}
    propertyNames: *name
    additionalProperties: {type: string, minLength: 1, description: The path of the table.}
  selection:
    description: Which of the selections to read.
    type: string
    default: all
  selections:
    description: Named lists of file patterns.
    type: object
    additionalProperties: {<<: *patterns, description: The files of this selection.}
    properties:
      all: {<<: *patterns, description: Every tree file., default: ["*"]}
      paper:
        <<: *patterns
        description: The four corpora of Perkins, Feldman & Lidz (2017).
        default: [brown-*, soderstrom*, suppes*, valian*]
  exclude_files:
    <<: *patterns
    description: Files never to read. Those that hold only wh-utterances would bias every rate.
    default: ["*-wh.*"]
  exclude_speakers:
    description: Speaker roles to leave out of CoNLL-U files that give a speaker_role.
    type: array
    items: {type: string, minLength: 1}
    default: [Target_Child]
  lemmas:
    description: "Corrections, as 'form: lemma' or 'form/TAG: lemma'."
    type: object
    default: {}
    additionalProperties: {type: string, minLength: 1, description: The lemma of this form.}
  queries:
    description: NLTK tgrep patterns. Any of them, or one that you add, can be used in another as @name.
    type: object
    additionalProperties: {type: string, minLength: 1, description: A tgrep pattern.}
    properties:
      verb:
        description: The node over a verb.
        type: string
        default: '/^VB/'
      object:
        description: A later sister of the verb that is its overt object.
        type: string
        default: '@argument [< @spoken | < @word | << @spoken]'
      gap:
        description: A later sister of the verb that is an object gap. An overt object is never one.
        type: string
        default: '@argument << /NONE|^\*/ !<< @spoken'
      particle:
        description: A later sister of the verb that is its particle.
        type: string
        default: '/^(PRT|RP)/'
      to_phrase:
        description: A later sister of the verb that makes a to-dative of a verb with an object.
        type: string
        default: '/^PP/ < (/^(IN|TO)/ < /(?i)^to$/) < /^NP/'
      time_phrase:
        description: An object that is really a time phrase, judging by its last word.
        type: string
        default: '/^NP/ <- (__ < /(?i)^((second|sec|minute|moment|hour|time|day|night|morning|afternoon|week|year)s?|a?while|today|tonight|tomorrow|yesterday)$/)'
      argument:
        description: A noun phrase that is not an adjunct, a predicate or a vocative after a comma.
        type: string
        default: '/^NP(?!.*-(TMP|ADV|VOC|PRD))/ !$, ","'
      spoken:
        description: A node directly over a pronounced word.
        type: string
        default: '/^(?!.*NONE)/ < @word'
      word:
        description: A leaf that is not a trace.
        type: string
        default: '/^[^*]/ !> __'
  columns:
    description: "Your own true-or-false columns in the token table: a name, and a tgrep pattern for the verb's node."
    type: object
    default: {}
    propertyNames: {type: string, pattern: '^[A-Za-z]\w*$', description: "A column's name holds letters, digits and '_'."}
    additionalProperties: {type: string, minLength: 1, description: A tgrep pattern.}
