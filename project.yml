title: spacy-singleton
description: Train, evaluate and ship singleton detectors. docs/training.md explains the workflows.

vars:
  # A file in configs/, less its extension. The pipeline goes to training/<config>/pipeline.
  config: rae_mlp
  # Each corpus is a checkout or an archive.
  gum: assets/gum
  ontonotes: assets/ontonotes
  narc: assets/narc/output/narc/UD_ALIGNED_bokmaal
  litbank: assets/litbank
  masc: assets/masc_tagged.zip
  speeches: assets/state_union.zip
  wikipedia: assets/enwiki-sample.xml.bz2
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
  model: --components.singleton_detector.model
  rate: --training.optimizer.learn_rate

directories: [assets, configs, corpus, metrics, packages, training]

assets:
  - dest: assets/gum
    description: GUM and OntoGUM
    git: {repo: "https://github.com/amir-zeldes/gum", branch: V11.1.0, path: ""}
  - dest: assets/litbank
    description: LitBank's books
    extra: true
    git: {repo: "https://github.com/dbamman/litbank", branch: master, path: ""}
  - dest: assets/narc
    description: The Norwegian Anaphora Resolution Corpus
    extra: true
    git: {repo: "https://github.com/tollefj/UD-NARC", branch: main, path: ""}
  - dest: assets/masc_tagged.zip
    description: MASC, from NLTK's data
    extra: true
    url: https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/masc_tagged.zip
  - dest: assets/state_union.zip
    description: State of the Union addresses, from NLTK's data
    extra: true
    url: https://raw.githubusercontent.com/nltk/nltk_data/gh-pages/packages/corpora/state_union.zip
  - dest: assets/enwiki-sample.xml.bz2
    description: The first articles of English Wikipedia, from Gensim's test data
    extra: true
    url: https://raw.githubusercontent.com/piskvorky/gensim/4.4.0/gensim/test/test_data/enwiki-latest-pages-articles1.xml-p000000010p000030302-shortened.bz2

workflows:
  all: [check, convert, vectors, pretrain, train, calibrate, assemble, evaluate]
  ontonotes: [ontonotes-convert, vectors, ontonotes-train, assemble, ontonotes-evaluate]
  norwegian: [narc-convert, narc-train, narc-evaluate]
  shipped: [check, convert, text, rules, en-accurate, distil, en-fast, held-out, en-ranker]
  experiments: [check, convert, systems, sweeps, text, rules, ablation]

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
      - spacy_singleton/training/gum.py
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
      - ${vars.step} convert-corpus splits '${vars.narc}' corpus/narc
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

  - name: text
    help: Gather unlabelled text, without any that quotes dev, test or GENTLE
    script:
      - >-
        ${vars.step} text '${vars.litbank}' '${vars.masc}' '${vars.speeches}'
        '${vars.wikipedia}' corpus/gum corpus/text
    deps:
      - spacy_singleton/training/texts.py
    outputs:
      - corpus/text

  - name: rules
    help: Teach the mention finder from the parse rules
    script:
      - ${vars.step} label-by-rules corpus/text corpus/rules '${vars.host}'
      - >-
        ${vars.step} vectors '${vars.vectors}' configs/fast.cfg
        training/shipped/vectors.npz --words 50000
      - >-
        python -m spacy train configs/fast.cfg --output training/shipped/rules
        --paths.train corpus/rules --paths.dev corpus/gum/dev.spacy
        --paths.start_from training/shipped/vectors.npz
        --training.max_steps 2000 ${vars.rate}.total_steps 2000 ${vars.rate}.initial_rate 0.003
        --training.dropout 0.1 --training.eval_frequency 1000
    deps:
      - corpus/text
      - configs/fast.cfg
    outputs:
      - training/shipped/rules/model-last

  - name: en-accurate
    help: Train and ship the transformer model
    script:
      - ${vars.step} litbank '${vars.litbank}' corpus/litbank.spacy
      - >-
        python -m spacy train configs/fast.cfg --output training/shipped/accurate
        --paths.train corpus/gum/open.spacy --paths.dev corpus/gum/dev.spacy
        --paths.start_from training/shipped/rules/model-last
        --training.max_steps 2400 ${vars.rate}.total_steps 2400 ${vars.rate}.initial_rate 0.0015
        --training.dropout 0.3 --training.eval_frequency 400 --corpora.train.lowercase 0.0
        ${vars.model}.transformer FacebookAI/roberta-base ${vars.model}.transformer_layers [9]
        ${vars.model}.pair_width 144 ${vars.model}.mention_width 320
        --paths.extra corpus/litbank.spacy
        --initialize.components.singleton_detector.cache training/cache
      - >-
        ${vars.step} calibrate training/shipped/accurate/model-last corpus/gum/dev.spacy
        training/shipped/en_accurate
      - ${vars.step} ship training/shipped/en_accurate singleton_detector en_accurate
    deps:
      - training/shipped/rules/model-last
    outputs:
      - training/shipped/en_accurate

  - name: distil
    help: Label the text with the transformer model, and teach the fast one from it
    script:
      - >-
        ${vars.step} label-by-teacher corpus/text corpus/taught training/shipped/en_accurate
        --cache training/cache
      - >-
        python -m spacy train configs/fast.cfg --output training/shipped/distilled
        --paths.train corpus/taught --paths.dev corpus/gum/dev.spacy
        --paths.start_from training/shipped/rules/model-last
        --training.max_steps 8000 ${vars.rate}.total_steps 8000 ${vars.rate}.initial_rate 0.003
        --training.dropout 0.1 --training.eval_frequency 1000
    deps:
      - training/shipped/en_accurate
    outputs:
      - training/shipped/distilled/model-last

  - name: en-fast
    help: Go on with gold mixed in, and ship the fast model
    script:
      - >-
        python -m spacy train configs/fast.cfg --output training/shipped/fast
        --paths.train corpus/gum/open.spacy --paths.dev corpus/gum/dev.spacy
        --paths.start_from training/shipped/distilled/model-last
        --training.max_steps 4500 ${vars.rate}.total_steps 4500 ${vars.rate}.initial_rate 0.0015
        --training.dropout 0.1 --training.eval_frequency 1500
        --paths.extra corpus/taught --corpora.train.repeat 3
      - >-
        ${vars.step} calibrate training/shipped/fast/model-last corpus/gum/dev.spacy
        training/shipped/en_fast
      - ${vars.step} ship training/shipped/en_fast singleton_detector en_fast
    deps:
      - training/shipped/distilled/model-last
    outputs:
      - training/shipped/en_fast

  - name: held-out
    help: Give the ranker's corpus mentions from detectors that never saw it
    script:
      - >-
        python -m spacy train configs/fast.cfg --output training/shipped/fold0
        --paths.train corpus/gum/open.spacy --paths.dev corpus/gum/dev.spacy
        --paths.start_from training/shipped/distilled/model-last
        --training.max_steps 300 ${vars.rate}.total_steps 300 ${vars.rate}.initial_rate 0.0003
        --training.eval_frequency 300 --corpora.train.hold_out [0,2]
      - >-
        ${vars.step} calibrate training/shipped/fold0/model-last corpus/gum/dev.spacy
        training/shipped/fold0/calibrated
      - >-
        python -m spacy train configs/fast.cfg --output training/shipped/fold1
        --paths.train corpus/gum/open.spacy --paths.dev corpus/gum/dev.spacy
        --paths.start_from training/shipped/distilled/model-last
        --training.max_steps 300 ${vars.rate}.total_steps 300 ${vars.rate}.initial_rate 0.0003
        --training.eval_frequency 300 --corpora.train.hold_out [1,2]
      - >-
        ${vars.step} calibrate training/shipped/fold1/model-last corpus/gum/dev.spacy
        training/shipped/fold1/calibrated
      - >-
        ${vars.step} add-mentions corpus/gum/open.spacy corpus/ranker/train.spacy
        training/shipped/fold0/calibrated training/shipped/fold1/calibrated
      - ${vars.step} add-mentions corpus/gum/dev.spacy corpus/ranker/dev.spacy en_fast
      - ${vars.step} add-mentions corpus/gum/test.spacy corpus/ranker/test.spacy en_fast
    deps:
      - training/shipped/en_fast
    outputs:
      - corpus/ranker

  - name: en-ranker
    help: Train and ship the ranker
    script:
      - >-
        python -m spacy train configs/ranker.cfg --output training/shipped/ranker
        --paths.train corpus/ranker/train.spacy --paths.dev corpus/ranker/dev.spacy
      - ${vars.step} ship training/shipped/ranker/model-best coref_ranker en_ranker
    deps:
      - corpus/ranker
      - configs/ranker.cfg
    outputs:
      - training/shipped/ranker/model-best

  - name: systems
    help: Compare all the systems on the same candidates
    script:
      - ${vars.step} systems corpus/gum '${vars.vectors}'
    deps:
      - corpus/gum
    no_skip: true

  - name: sweeps
    help: Run Haagsma's sweeps and open questions
    script:
      - ${vars.step} sweeps corpus/gum '${vars.vectors}' '${vars.glove}' en_core_web_md
    deps:
      - corpus/gum
    no_skip: true

  - name: ablation
    help: Measure what each part of en_fast is worth (after `rules`)
    script:
      - ${vars.step} ablation corpus/gum training/shipped/rules/model-last
    deps:
      - training/shipped/rules/model-last
    no_skip: true

  - name: resolvers
    help: Compare the sieve and the ranker with and without the detector (after `held-out`)
    script:
      - ${vars.step} resolvers corpus/ranker
    deps:
      - corpus/ranker
    no_skip: true
