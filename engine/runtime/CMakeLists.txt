arenascope_library(runtime
    PUBLIC arenascope::backend
    PRIVATE arenascope::cpu arenascope::cuda arenascope::memory arenascope::mxnet arenascope::onnx
            arenascope::ort arenascope::passes
            arenascope::config arenascope::safetensors arenascope::samples)
