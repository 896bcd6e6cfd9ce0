#pragma once

#include "engine/backends/openvino/c_api.h"

namespace arenascope::openvino {

/// One of the C API's objects, with the function that frees it.
template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// OpenVINO, loaded at run time and never unloaded.
struct Library : CApi {
    /// The file that ARENASCOPE_OPENVINO names; else pip's; else the system's. It is looked for
    /// once.
    static Result<const Library*> instance();

    /// Turns a failure into our error.
    Status checked(Code code) const;

    /// Calls a function whose last parameter receives a new object.
    template <class T, class Create, class... Arguments>
    Result<Owned<T>> create(void (*release)(T*), Create function, Arguments... arguments) const {
        T* made = nullptr;
        TRY(checked(function(arguments..., &made)));
        return Owned<T>(made, release);
    }

    /// The same for one that gives a text.
    template <class Get, class... Arguments>
    Result<std::string> textOf(Get function, Arguments... arguments) const {
        char* text = nullptr;
        TRY(checked(function(arguments..., &text)));
        return std::string(Owned<const char>(text, ov_free).get());
    }

    std::string version; ///< "2025.3.0".
    Core* core = nullptr;
};

} // namespace arenascope::openvino
