# The forms that a sweep's results take: a table, charts, a results file and an HTML report.
arenascope_library(results
    PUBLIC arenascope::measure arenascope::tables
    PRIVATE arenascope::requests fmt::fmt)
