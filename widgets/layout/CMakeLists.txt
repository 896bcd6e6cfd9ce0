arenascope_library(layout)
