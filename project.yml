title: spacy-singleton
description: Train your own detector, or repeat the papers' experiments. docs/training.md explains the workflows.

vars:
  # A file in configs/, less its extension. The pipeline goes to training/<config>/pipeline.
  config: rae_mlp
  # Each corpus is a checkout or an archive.
  gum: assets/gum
  ontonotes: assets/ontonotes
  narc: assets/narc.tar.gz
  # The pipeline that tags and parses.
  host: en_core_web_sm
  # A spaCy pipeline or a GloVe text file.
  vectors: en_core_web_lg
  # Only for the sweep over vectors.
  glove: assets/glove.6B.50d.txt
  # For the autoencoder. The optimizer is adam, or sgd as in the paper.
  pretrain_epochs: 8
  pretrain_optimizer: adam
  # Shorthands.
  step: python -m spacy_singleton step
  experiment: python -m scripts.experiments

directories: [assets, configs, corpus, metrics, packages, training]

assets:
  - dest: assets/gum
    description: GUM and OntoGUM
    git: {repo: "https://github.com/amir-zeldes/gum", branch: V11.1.0, path: ""}
  - dest: assets/narc.tar.gz
    description: The Norwegian Anaphora Resolution Corpus
    extra: true
    url: https://codeload.github.com/tollefj/UD-NARC/tar.gz/d2779f9759a544be328a22bd8f2ab6d882013fb6

workflows:
  all: [check, convert, vectors, pretrain, train, calibrate, assemble, evaluate]
  ontonotes: [ontonotes-convert, vectors, ontonotes-train, assemble, ontonotes-evaluate]
  norwegian: [narc-convert, narc-train, narc-evaluate]
  experiments: [check, convert, systems, sweeps]

commands:
  - name: check
    help: Check that the corpus, the config and the spaCy pipelines are there
    script:
      - >-
        ${vars.step} check configs/${vars.config}.cfg '${vars.gum}'
        '${vars.host}' '${vars.vectors}'
    no_skip: true

  - name: convert
    help: Convert OntoGUM to DocBin, and parse it
    script:
      - ${vars.step} convert-corpus gum '${vars.gum}' corpus/gum --host '${vars.host}'
    deps:
      - ${vars.gum}
      - spacy_singleton/training/steps/gum.py
    outputs:
      - corpus/gum

  - name: vectors
    help: Make the table of word vectors
    script:
      - >-
        ${vars.step} vectors '${vars.vectors}' configs/${vars.config}.cfg
        training/${vars.config}/vectors.npz
    deps:
      - configs/${vars.config}.cfg
    outputs:
      - training/${vars.config}/vectors.npz

  - name: pretrain
    help: Pretrain the recursive autoencoder, if the config has one
    script:
      - >-
        ${vars.step} pretrain configs/${vars.config}.cfg training/${vars.config}/vectors.npz
        corpus/gum training/${vars.config}/start.npz
        --epochs ${vars.pretrain_epochs} --optimizer ${vars.pretrain_optimizer}
    deps:
      - training/${vars.config}/vectors.npz
      - corpus/gum
    outputs:
      - training/${vars.config}/start.npz

  - name: train
    help: Train the detector alone
    script:
      - >-
        python -m spacy train configs/${vars.config}.cfg --output training/${vars.config}/trained
        --paths.train corpus/gum/train.spacy --paths.dev corpus/gum/dev.spacy
        --paths.start_from training/${vars.config}/start.npz
    deps:
      - configs/${vars.config}.cfg
      - training/${vars.config}/start.npz
      - corpus/gum
    outputs:
      - training/${vars.config}/trained/model-best

  - name: calibrate
    help: Fit the probabilities and the pruning curve on dev
    script:
      - >-
        ${vars.step} calibrate training/${vars.config}/trained/model-best
        corpus/gum/dev.spacy training/${vars.config}/calibrated
    deps:
      - training/${vars.config}/trained/model-best
    outputs:
      - training/${vars.config}/calibrated

  - name: assemble
    help: Make a pipeline that takes plain text
    script:
      - >-
        ${vars.step} assemble training/${vars.config}/calibrated '${vars.host}'
        ${vars.config} training/${vars.config}/pipeline
    deps:
      - training/${vars.config}/calibrated
    outputs:
      - training/${vars.config}/pipeline

  - name: evaluate
    help: Score the pipeline on test
    script:
      - >-
        python -m spacy_singleton evaluate corpus/gum/test.spacy --pipeline training/${vars.config}/pipeline
        --output metrics/${vars.config}.json --report metrics/${vars.config}.html
    deps:
      - training/${vars.config}/pipeline
    no_skip: true

  - name: package
    help: Build a wheel of the pipeline
    script:
      - >-
        python -m spacy package training/${vars.config}/pipeline packages
        --name singleton_${vars.config} --build wheel --force
    deps:
      - training/${vars.config}/pipeline
    no_skip: true

  - name: ontonotes-convert
    help: Convert your own *_conll files to DocBin, and parse them
    script:
      - >-
        ${vars.step} check configs/${vars.config}.cfg '${vars.ontonotes}'
        '${vars.host}' '${vars.vectors}'
      - >-
        ${vars.step} convert-corpus splits '${vars.ontonotes}' corpus/ontonotes
        --host '${vars.host}'
    deps:
      - ${vars.ontonotes}
    outputs:
      - corpus/ontonotes

  - name: ontonotes-train
    help: Pretrain, train and calibrate on them
    script:
      - >-
        ${vars.step} pretrain configs/${vars.config}.cfg training/${vars.config}/vectors.npz
        corpus/ontonotes training/${vars.config}/start.npz
        --epochs ${vars.pretrain_epochs} --optimizer ${vars.pretrain_optimizer}
      - >-
        python -m spacy train configs/${vars.config}.cfg --output training/${vars.config}/trained
        --paths.train corpus/ontonotes/train.spacy --paths.dev corpus/ontonotes/dev.spacy
        --paths.start_from training/${vars.config}/start.npz
      - >-
        ${vars.step} calibrate training/${vars.config}/trained/model-best
        corpus/ontonotes/dev.spacy training/${vars.config}/calibrated
    deps:
      - configs/${vars.config}.cfg
      - training/${vars.config}/vectors.npz
      - corpus/ontonotes
    outputs:
      - training/${vars.config}/calibrated

  - name: ontonotes-evaluate
    help: Score the pipeline on their test split
    script:
      - >-
        python -m spacy_singleton evaluate corpus/ontonotes/test.spacy --pipeline training/${vars.config}/pipeline
        --output metrics/ontonotes-${vars.config}.json --report metrics/ontonotes-${vars.config}.html
    deps:
      - training/${vars.config}/pipeline
    no_skip: true

  - name: narc-convert
    help: Convert NARC to DocBin
    script:
      - ${vars.step} convert-corpus splits '${vars.narc}' corpus/narc --within UD_ALIGNED_bokmaal
    deps:
      - ${vars.narc}
    outputs:
      - corpus/narc

  - name: narc-train
    help: Train and calibrate the Norwegian model
    script:
      - >-
        python -m spacy train configs/narc.cfg --output training/narc/trained
        --paths.train corpus/narc/train.spacy --paths.dev corpus/narc/dev.spacy
      - >-
        ${vars.step} calibrate training/narc/trained/model-best corpus/narc/dev.spacy
        training/narc/pipeline
    deps:
      - configs/narc.cfg
      - corpus/narc
    outputs:
      - training/narc/pipeline

  - name: narc-evaluate
    help: Score it on test
    script:
      - >-
        python -m spacy_singleton evaluate corpus/narc/test.spacy --pipeline training/narc/pipeline
        --output metrics/narc.json --report metrics/narc.html
    deps:
      - training/narc/pipeline
    no_skip: true

  - name: held-out
    help: Give the resolvers' corpus mentions from a detector that never saw it
    script:
      - ${vars.experiment} add-mentions corpus/gum/train.spacy corpus/ranker/train.spacy en_fast --unseen
      - ${vars.experiment} add-mentions corpus/gum/dev.spacy corpus/ranker/dev.spacy en_fast
      - ${vars.experiment} add-mentions corpus/gum/test.spacy corpus/ranker/test.spacy en_fast
    deps:
      - corpus/gum
    no_skip: true

  - name: systems
    help: Compare all the systems on the same candidates
    script:
      - ${vars.experiment} systems corpus/gum '${vars.vectors}'
    deps:
      - corpus/gum
    no_skip: true

  - name: sweeps
    help: Run Haagsma's sweeps and open questions
    script:
      - ${vars.experiment} sweeps corpus/gum '${vars.vectors}' '${vars.glove}' en_core_web_md
    deps:
      - corpus/gum
    no_skip: true

  - name: resolvers
    help: Compare the sieve and the ranker with and without the detector (after `held-out`)
    script:
      - ${vars.experiment} resolvers corpus/ranker
    deps:
      - corpus/ranker
    no_skip: true
