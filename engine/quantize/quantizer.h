#pragma once

#include "engine/quantize/calibration.h"
#include "engine/quantize/errors.h"

namespace arenascope::quantize {

struct LayerCost {
    std::string name;
    std::vector<SourceId> sources; ///< The nodes of the float model whose work it does.
    /// The error with this layer alone in int8. Null until it has been measured.
    std::optional<double> sensitivity;
    double saving = 0; ///< The time that int8 saves, by its sizes, in a unit of its own.
};

struct Candidate {
    LayerChoice int8;
    std::shared_ptr<const Model> model; ///< In ONNX's terms, with the original's metadata.
    /// Of the last layers' results, as `errorOf` has it. It is about the sum of the sensitivities.
    double error = 0;
};

/// Makes int8 models of a float one. Nothing in it depends on a timing or on chance.
class Quantizer {
public:
    struct Settings {
        int threads = 0;
        ErrorOver errorOver = ErrorOver::Everything;
    };

    /// `shapes` are those that the file is to state. Fails if there is nothing to quantise.
    static Result<Network> networkOf(const Model& model, const ShapeChoices& shapes);
    /// `work` must outlive it.
    static Result<Quantizer> calibrated(std::shared_ptr<const Model> model, const Network& network,
                                        const Samples& samples, Settings settings, WorkMeter& work);

    const std::vector<LayerCost>& layers() const { return costs_; }
    /// Calls `onLayer` after each.
    Status measureSensitivities(const std::function<void()>& onLayer);

    /// Each layer's bias is corrected in turn, so that it passes on as much as in the float model.
    Result<Candidate> build(const LayerChoice& int8);
    /// Goes on from `wider`, and returns to float the layers that remove the most error for the
    /// least time. Null if no layer can stay in int8. The sensitivities must be known.
    Result<std::optional<Candidate>> narrow(const Candidate& wider, double mostError);

private:
    /// What the float model makes of some samples.
    struct Reference {
        std::vector<Tensors> inputs;
        std::vector<ChannelSums> sums; ///< Of each layer's own node.
        std::vector<Tensors> features;
    };

    Quantizer(std::shared_ptr<const Model> model, Calibration calibration, Settings settings,
              WorkMeter& work);

    Walk walkOver(const Reference& reference) const;
    Result<Reference> referenceFor(std::vector<Tensors> inputs);
    QuantizedGraph graphFor(const LayerChoice& int8) const;
    /// Takes `walk` through that layer, and corrects its bias.
    Status correct(QuantizedGraph& graph, std::size_t index, Walk& walk,
                   const Reference& reference) const;

    std::shared_ptr<const Model> model_;
    Calibration calibration_;
    Settings settings_;
    WorkMeter* work_;
    std::vector<LayerCost> costs_;
    Reference reference_;
    double macs_ = 0;
    Index builds_ = 0;
};

} // namespace arenascope::quantize
