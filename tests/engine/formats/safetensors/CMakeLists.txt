arenascope_gtest(safetensors arenascope::runtime arenascope::safetensors arenascope::samples
    nlohmann_json::nlohmann_json)
