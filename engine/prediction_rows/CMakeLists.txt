# Predictions as JSON, CSV and text.
arenascope_library(prediction_rows PUBLIC arenascope::results arenascope::vision
    PRIVATE fmt::fmt)
