# What can be learnt about a model as it is written, without running it.
arenascope_library(insight FOLDERS comparing outline PUBLIC arenascope::compile arenascope::edit)
