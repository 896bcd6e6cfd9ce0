# What can be learnt about a model as it is written, without running it.
arenascope_library(insight PUBLIC arenascope::compile)
