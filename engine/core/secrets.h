#pragma once

#include <string>
#include <string_view>

namespace arenascope {

/// The text as it may be shown or stored. An address in it loses its password, and the value of
/// each parameter that is not known to be harmless. Every Message and Error passes through this.
std::string withoutSecrets(std::string_view text);

} // namespace arenascope
