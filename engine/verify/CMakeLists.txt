# Looks inside a run, and holds one back end or model to another.
arenascope_library(verify PUBLIC arenascope::compile arenascope::edit PRIVATE fmt::fmt)
