arenascope_library(runtime
    PUBLIC arenascope::backend
    PRIVATE arenascope::cpu arenascope::memory arenascope::onnx arenascope::ort arenascope::passes
            arenascope::samples)
