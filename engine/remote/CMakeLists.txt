# Carries a request and its files to another machine over ssh, and the answers back.
arenascope_library(remote PUBLIC arenascope::tables)
target_compile_definitions(arenascope_remote PRIVATE ARENASCOPE_VERSION="${PROJECT_VERSION}")
