#include "engine/backends/openvino/session.h"

#include "engine/backends/openvino/profiler.h"
#include "engine/backends/sessions/opaque_ports.h"

#include <mutex>

namespace arenascope::openvino {
namespace {

class RequestSession final : public sessions::Session {
public:
    struct Parts {
        Owned<CApi::Compiled> compiled;
        Owned<CApi::Request> request;
        std::map<std::string, CApi::ElementType> types;
        std::vector<DeclaredTensor> outputs;
        std::filesystem::path profileFolder;
    };

    RequestSession(const Library& library, Parts parts)
        : library_(library), parts_(std::move(parts)) {}
    RequestSession(const RequestSession&) = delete;
    RequestSession& operator=(const RequestSession&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): the JSON that it makes has no unknown type.
    ~RequestSession() override {
        if (!parts_.profileFolder.empty()) // Its reader says so if there is none.
            std::ignore = writeProfile(library_, *parts_.request, runs_, parts_.profileFolder);
    }

    const std::vector<DeclaredTensor>& outputs() const override { return parts_.outputs; }
    const sessions::OpeningReport& report() const override { return report_; }

    /// Threads take turns, as they would in OpenVINO's one stream.
    Status run(const Call& call, const Receiver& receive) const override {
        const std::lock_guard lock(mutex_);
        for (std::size_t i = 0; i < call.inputs.size(); ++i)
            if (parts_.types.contains(call.inputNames[i]))
                TRY(bind(call.inputNames[i], call.inputs[i]));
        for (std::size_t i = 0; i < call.destinations.size(); ++i)
            if (call.destinations[i].present())
                TRY(bind(call.outputNames[i], call.destinations[i]));

        CApi::Request* request = parts_.request.get();
        const std::stop_callback cancel(call.stop,
                                        [&] { library_.ov_infer_request_cancel(request); });
        const Status ran = library_.checked(library_.ov_infer_request_infer(request));
        if (!ran)
            return call.stop.stop_requested() ? cancelled() : ran;
        ++runs_;
        for (std::size_t i = 0; i < call.outputNames.size(); ++i) {
            const auto tensor =
                TRY(library_.create(library_.ov_tensor_free, library_.ov_infer_request_get_tensor,
                                    request, call.outputNames[i].c_str()));
            TRY(receive(i, TRY(viewOf(*tensor, call.outputNames[i]))));
        }
        return {};
    }

private:
    /// Shares the view's memory.
    Status bind(const std::string& name, TensorView view) const {
        const auto tensor = TRY(library_.create(
            library_.ov_tensor_free, library_.ov_tensor_create_from_host_ptr, parts_.types.at(name),
            CApi::Shape{view.rank(), view.shape.begin()}, view.data));
        TRY(checkSize(*tensor, view, name));
        return library_.checked(
            library_.ov_infer_request_set_tensor(parts_.request.get(), name.c_str(), tensor.get()));
    }

    Result<TensorView> viewOf(const CApi::Tensor& tensor, const std::string& name) const {
        TensorView view{.type =
                            std::ranges::find(parts_.outputs, name, &DeclaredTensor::name)->dtype};
        CApi::Shape shape{};
        TRY(library_.checked(library_.ov_tensor_get_shape(&tensor, &shape)));
        if (shape.rank <= kMaxRank)
            view.shape = Shape(std::span<const Index>(shape.extents, shape.rank));
        library_.ov_shape_free(&shape);
        TRY(checkSize(tensor, view, name));
        TRY(library_.checked(library_.ov_tensor_data(&tensor, &view.data)));
        return view;
    }

    /// They differ for packed elements, and for a type that we lack.
    Status checkSize(const CApi::Tensor& tensor, const TensorView& view,
                     const std::string& name) const {
        std::size_t bytes = 0;
        TRY(library_.checked(library_.ov_tensor_get_byte_size(&tensor, &bytes)));
        if (bytes != view.bytes())
            return unsupported("OpenVINO does not hold {} as {} {}", name, view.type, view.shape);
        return {};
    }

    const Library& library_;
    Parts parts_;
    sessions::OpeningReport report_;
    mutable std::mutex mutex_;
    mutable std::size_t runs_ = 0;
};

} // namespace

Result<std::shared_ptr<const sessions::Session>>
openSession(const Model& model, std::span<const Network::Extents> shapes, const Options& options) {
    if (!sessions::OpaquePorts(model.graph).empty())
        return unsupported("OpenVINO is only given models whose inputs and outputs hold numbers");
    const Library& library = *TRY(Library::instance());
    Network network = TRY(Network::read(library, model));
    TRY(network.reshape(shapes));
    auto types = TRY(network.portTypes());
    auto outputs = TRY(network.outputs());
    auto compiled = TRY(network.compile(options));
    auto request =
        TRY(library.create(library.ov_infer_request_free,
                           library.ov_compiled_model_create_infer_request, compiled.get()));
    return std::make_shared<const RequestSession>(
        library, RequestSession::Parts{std::move(compiled), std::move(request), std::move(types),
                                       std::move(outputs), options.profileFolder});
}

} // namespace arenascope::openvino
