# What can be learnt about a model as it is written, for the Graph page and for `diff`.
arenascope_library(insight PUBLIC arenascope::compile)
