# Predictions as JSON, CSV and text, for both fronts.
arenascope_library(prediction_rows PUBLIC arenascope::measure arenascope::vision
    PRIVATE arenascope::user_text fmt::fmt)
