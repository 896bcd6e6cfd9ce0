# Reads the values that users type, and keeps their text harmless, for both fronts.
arenascope_library(user_text PUBLIC arenascope::core PRIVATE arenascope::measure fmt::fmt utf8::cpp)
