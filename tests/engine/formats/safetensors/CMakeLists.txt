arenascope_gtest(safetensors arenascope::compile arenascope::safetensors arenascope::samples
    nlohmann_json::nlohmann_json)
