// What the real provider would load: NVIDIA's driver and TensorRT, as far as they describe a card.

#include "settings.h"

#include <cstdio>

using arenascope::mock::setting;

// NOLINTBEGIN(readability-identifier-naming): these are NVIDIA's names.
extern "C" {

int getInferLibVersion() {
    return std::stoi(setting("MOCK_TENSORRT", "101302"));
}

int cuInit(unsigned /*flags*/) {
    return 0;
}

int cuDeviceGet(int* device, int number) {
    constexpr int kInvalidDevice = 101;
    *device = number;
    return number < 2 ? 0 : kInvalidDevice;
}

int cuDeviceGetName(char* name, int size, int /*device*/) {
    return std::snprintf(name, size, "%s", setting("MOCK_CARD", "Mock card").c_str()) < 0 ? 1 : 0;
}

int cuDeviceGetAttribute(int* value, int /*attribute*/, int /*device*/) {
    *value = 8;
    return 0;
}

int cuDeviceTotalMem_v2(std::size_t* bytes, int /*device*/) {
    *bytes = std::size_t{8} << 30;
    return 0;
}

int cuDriverGetVersion(int* version) {
    *version = 13'000;
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
