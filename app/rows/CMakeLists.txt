# Predictions as JSON, CSV and text, for both fronts.
arenascope_library(rows PUBLIC arenascope::measure arenascope::vision
                        PRIVATE arenascope::values fmt::fmt)
