arenascope_library(runtime
    PUBLIC arenascope::backend
    PRIVATE arenascope::all_backends arenascope::all_formats arenascope::memory arenascope::passes)
