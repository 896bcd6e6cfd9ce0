#include "app/python/extension/program.h"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <system_error>

namespace arenascope::extension {
namespace {

/// Paths and names need not be UTF-8, so they pass as bytes.
using ByteArguments = std::vector<std::pair<std::string, nb::bytes>>;

nb::str textOf(const std::string& text) {
    return nb::steal<nb::str>(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

/// Gives `job` the arguments and a Call, and then passes on its notices, even if it has failed.
template <class Job>
auto callWith(const ByteArguments& given, nb::list& notices, const Job& job) {
    python::Arguments arguments;
    for (const auto& [name, value] : given)
        arguments.emplace_back(name, std::string(value.c_str(), value.size()));
    python::Call call;
    const auto passOn = [&] {
        for (const std::string& notice : call.notices)
            notices.append(textOf(notice));
    };
    try {
        auto result = interruptibly([&](const std::stop_token& stop) {
            call.stop = stop;
            return job(arguments, call);
        });
        passOn();
        return result;
    } catch (...) {
        passOn();
        throw;
    }
}

std::string perform(const std::string& command, const ByteArguments& arguments, nb::list notices) {
    return callWith(arguments, notices, std::bind_front(python::performCommand, command));
}

Program compile(const ByteArguments& arguments, nb::list notices) {
    return Program(callWith(arguments, notices, [](const auto& fields, python::Call& call) {
        return std::make_shared<python::Runner>(fields, call);
    }));
}

nb::list describe(std::span<const python::PortFacts> ports) {
    nb::list described;
    for (const python::PortFacts& port : ports) {
        nb::list extents;
        for (const std::string& extent : port.extents)
            extents.append(textOf(extent));
        described.append(nb::make_tuple(textOf(port.name), port.typeName, extents, port.largest));
    }
    return described;
}

void translate(const std::exception_ptr& thrown, void* errors) {
    const auto raise = [errors](const char* exception, const std::string& text) {
        const nb::object type = nb::handle(static_cast<PyObject*>(errors)).attr(exception);
        PyErr_SetObject(type.ptr(), textOf(text).ptr());
    };
    try {
        std::rethrow_exception(thrown);
    } catch (const python::Fault& fault) {
        raise(fault.exception, fault.what());
    } catch (const std::bad_alloc&) {
        raise("OverLimitError", "out of memory");
    } catch (const std::system_error& error) {
        raise("SystemFailureError", error.what());
    }
}

} // namespace
} // namespace arenascope::extension

// NOLINTNEXTLINE(performance-unnecessary-value-param)
NB_MODULE(_engine, engine) {
    using namespace arenascope::extension;
    nb::set_leak_warnings(false); // A daemon thread's program is alive at exit.
    nb::register_exception_translator(translate,
                                      nb::module_::import_("arenascope.errors").release().ptr());
    engine.def("describe_forms", arenascope::python::describeForms);
    engine.def("perform", perform);
    engine.def("compile", compile);
    nb::class_<Program>(engine, "Program")
        .def("inputs", [](const Program& self) { return describe(self.runner()->inputs()); })
        .def("outputs", [](const Program& self) { return describe(self.runner()->outputs()); })
        .def("run", &Program::run, nb::arg(), nb::arg().none())
        .def("close", &Program::close);
}
