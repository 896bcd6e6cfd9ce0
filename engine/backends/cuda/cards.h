#pragma once

#include "engine/backends/cuda/driver.h"

#include <map>

namespace arenascope::cuda {

/// The module's, which is loaded at the first call and never unloaded. ARENASCOPE_CUDA_MODULE
/// names another file than `lib/libarenascope-cuda.so`.
Result<Driver*> loadDriver();

/// For tests: every later `loadDriver` gives this one, which must outlive its use.
void replaceDriver(Driver* driver);

/// Fails with what the user can act on: no module, driver or card, a driver or a card that is too
/// old, or a context that an earlier error has spoiled.
Result<Card> usableCard(int number);

/// The driver's, the libraries' and the first card's names and versions. Empty with no usable card.
std::map<std::string, std::string> libraries();

} // namespace arenascope::cuda
