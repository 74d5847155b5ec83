"""The steps of the workflows: preparation, pretraining, distillation, experiments."""
