#pragma once

#include "engine/core/error.h"

namespace arenascope::openvino {

/// The part of OpenVINO's C API that we call. It is declared here so that every build has the back
/// end, with or without OpenVINO's headers.
struct CApi {
    struct Core;
    struct Network; ///< Its ov_model_t.
    struct Compiled;
    struct Request;
    struct Port;
    struct Tensor;

    struct Version {
        const char* build;
        const char* description;
    };
    struct Shape {
        std::int64_t rank;
        std::int64_t* extents;
    };
    /// Both ends are -1 where it may be any size.
    struct Range {
        std::int64_t least;
        std::int64_t most;
    };
    struct PartialShape {
        Range rank;
        Range* extents;
    };
    struct NodeTime {
        static constexpr int kExecuted = 2;

        int state;
        std::int64_t microseconds; ///< The mean over the request's runs so far.
        std::int64_t processorMicroseconds;
        const char* name;
        const char* kernel;
        const char* op;
    };
    struct NodeTimes {
        NodeTime* nodes;
        std::size_t count;
    };
    /// Releases number these differently, so we only pass on what a port gives.
    using ElementType = int;
    /// 0 for success.
    using Code = int;

    const char* (*ov_get_last_err_msg)();
    void (*ov_free)(const char*);
    Code (*ov_get_openvino_version)(Version*);
    void (*ov_version_free)(Version*);

    Code (*ov_core_create)(Core**);
    Code (*ov_core_get_property)(const Core*, const char* device, const char* key, char**);
    Code (*ov_core_read_model)(const Core*, const char* file, const char* weights, Network**);
    Code (*ov_core_read_model_from_memory_buffer)(const Core*, const char*, std::size_t,
                                                  const Tensor* weights, Network**);
    /// `count` words follow: a key, its value, and so on.
    Code (*ov_core_compile_model)(const Core*, const Network*, const char* device,
                                  std::size_t count, Compiled**, ...);

    Code (*ov_model_reshape)(const Network*, const char** names, const PartialShape*, std::size_t);
    Code (*ov_model_const_input_by_name)(const Network*, const char*, Port**);
    Code (*ov_model_const_output_by_name)(const Network*, const char*, Port**);
    void (*ov_model_free)(Network*);

    Code (*ov_port_get_element_type)(const Port*, ElementType*);
    Code (*ov_port_get_partial_shape)(const Port*, PartialShape*);
    void (*ov_partial_shape_free)(PartialShape*);
    void (*ov_output_const_port_free)(Port*);

    Code (*ov_compiled_model_get_property)(const Compiled*, const char* key, char**);
    Code (*ov_compiled_model_create_infer_request)(const Compiled*, Request**);
    void (*ov_compiled_model_free)(Compiled*);

    Code (*ov_infer_request_set_tensor)(Request*, const char* name, const Tensor*);
    Code (*ov_infer_request_get_tensor)(const Request*, const char* name, Tensor**);
    Code (*ov_infer_request_infer)(Request*);
    Code (*ov_infer_request_cancel)(Request*);
    Code (*ov_infer_request_get_profiling_info)(const Request*, NodeTimes*);
    void (*ov_profiling_info_list_free)(NodeTimes*);
    void (*ov_infer_request_free)(Request*);

    Code (*ov_tensor_create_from_host_ptr)(ElementType, Shape, void*, Tensor**);
    Code (*ov_tensor_get_shape)(const Tensor*, Shape*);
    Code (*ov_tensor_get_byte_size)(const Tensor*, std::size_t*);
    Code (*ov_tensor_data)(const Tensor*, void**);
    Code (*ov_shape_free)(Shape*);
    void (*ov_tensor_free)(Tensor*);
};

} // namespace arenascope::openvino
