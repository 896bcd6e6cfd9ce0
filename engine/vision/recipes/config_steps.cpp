#include "engine/vision/recipes/config_steps.h"

#include "engine/core/json_integers.h"
#include "engine/core/lower_case.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace arenascope {
namespace {

using nlohmann::json;
using Sides = std::array<Index, 2>;

constexpr int kPillowBilinear = 2;
constexpr int kPillowBicubic = 3;
constexpr double kImagenetCrop = 0.875;

std::array<float, 3> perChannel(const json& value) {
    if (!value.is_array() || value.size() == 1) {
        const auto all = (value.is_array() ? value[0] : value).get<float>();
        return {all, all, all};
    }
    return value.get<std::array<float, 3>>();
}

Index sideIn(const json& object, const char* key) {
    return integerFrom<std::int32_t>(object.at(key));
}

/// A number, [height, width], or an object with those keys.
Sides heightAndWidth(const json& size) {
    if (size.is_object())
        return {sideIn(size, "height"), sideIn(size, "width")};
    return {integerFrom<std::int32_t>(size.is_array() ? size.at(0) : size),
            integerFrom<std::int32_t>(size.is_array() ? size.at(1) : size)};
}

float shareOf(Index kept, double whole) {
    return static_cast<float>(static_cast<double>(kept) / std::max(std::floor(whole), 1.0));
}

/// Reads one image processor's settings. What they mean depends on its class, too.
class ProcessorReader {
public:
    ProcessorReader(const json& config, std::string_view modelType)
        : config_(config), family_(lowerCase(config.value(
                               "image_processor_type",
                               config.value("feature_extractor_type", std::string(modelType))))) {}

    ConfiguredSteps read() && {
        steps().cropRounding = Rounding::Down;
        readValues();
        readFilter();
        if (isOn("do_resize", true) && config_.contains("size"))
            readSize(config_["size"]);
        else
            result_.unfollowed.emplace_back("size");
        for (const char* key : {"keep_aspect_ratio", "do_affine_transform", "do_thumbnail"})
            if (isOn(key))
                result_.unfollowed.emplace_back(key);
        return std::move(result_);
    }

private:
    Preprocessing& steps() { return result_.steps; }
    bool isOn(const char* key, bool usually = false) const { return config_.value(key, usually); }
    bool isOneOf(std::initializer_list<std::string_view> families) const {
        return std::ranges::any_of(families, [&](auto name) { return family_.starts_with(name); });
    }

    void readValues() {
        steps().scale = isOn("do_rescale", true) ? config_.value("rescale_factor", 1.0F / 255) : 1;
        if (isOn("do_normalize", !isOneOf({"rtdetr", "rt_detr", "mobilevit"}))) {
            if (config_.contains("image_mean") && config_.contains("image_std")) {
                steps().mean = perChannel(config_["image_mean"]);
                steps().deviation = perChannel(config_["image_std"]);
            } else if (isOn("do_normalize")) {
                result_.unfollowed.emplace_back("do_normalize");
            }
        }
        for (std::size_t channel = 0; channel < 3; ++channel) {
            if (isOn("rescale_offset"))
                steps().mean[channel] += 1;
            if (isOn("include_top")) // EfficientNet's divides by the deviation twice.
                steps().deviation[channel] *= steps().deviation[channel];
        }
        if (isOn("do_flip_channel_order", isOn("do_flip_channels", isOneOf({"mobilevit"})))) {
            steps().order = ChannelOrder::Bgr;
            std::ranges::reverse(steps().mean);
            std::ranges::reverse(steps().deviation);
        }
    }

    void readFilter() {
        const bool usuallyBicubic =
            isOneOf({"beit", "bit", "blip", "clip", "convnext", "deit", "dpt", "efficientnet",
                     "levit", "mobilevit", "poolformer", "pvt", "siglip"});
        const int filter = integerFrom<int>(
            config_.value("resample", json(usuallyBicubic ? kPillowBicubic : kPillowBilinear)));
        steps().filter = filter == kPillowBicubic ? Filter::Bicubic : Filter::Bilinear;
        if (filter != kPillowBicubic && filter != kPillowBilinear)
            result_.unfollowed.emplace_back("resample");
    }

    void readSize(const json& size) {
        const bool crops = isOn("do_center_crop",
                                isOneOf({"bit", "clip", "deit", "levit", "mobile", "poolformer"}));
        // Older files give one number, which these classes take for the short side.
        const bool isShortSide =
            size.is_number() && (config_.contains("max_size") || config_.contains("crop_pct") ||
                                 (crops && !isOneOf({"beit", "deit", "efficientnet"})));
        if (isShortSide)
            readShortSide(integerFrom<std::int32_t>(size), crops);
        else if (size.contains("shortest_edge"))
            readShortSide(sideIn(size, "shortest_edge"), crops);
        else if (size.contains("max_height"))
            readPaddedSize({sideIn(size, "max_height"), sideIn(size, "max_width")});
        else if (size.contains("longest_edge"))
            readPaddedSize(heightAndWidth(size["longest_edge"]));
        else
            readWholeSize(heightAndWidth(size), crops);
    }

    void readWholeSize(Sides size, bool crops) {
        steps().size = size;
        if (!crops)
            return;
        steps().fit = Fit::StretchAndCrop;
        cropFrom(static_cast<double>(size[0]), size);
    }

    void readPaddedSize(Sides size) {
        steps().fit = Fit::Pad;
        steps().size = config_.contains("pad_size") ? heightAndWidth(config_["pad_size"]) : size;
        // It pads with zeros after normalising, and a recipe has one grey for the mean's colour.
        if (steps().size != size || steps().mean != std::array<float, 3>{})
            result_.unfollowed.emplace_back("pad_size");
        steps().padding = static_cast<int>(std::clamp(steps().mean[1] * 255, 0.0F, 255.0F));
    }

    void readShortSide(Index side, bool crops) {
        constexpr Index kConvNextStretchesFrom = 384;
        const json& size = config_["size"];
        const bool isConvNext = isOneOf({"convnext"});
        if (size.contains("longest_edge") || config_.contains("max_size")) {
            steps().fit = Fit::Flexible;
            steps().sides = {side, size.contains("longest_edge") ? sideIn(size, "longest_edge")
                                                                 : sideIn(config_, "max_size")};
            steps().multiple = isOneOf({"yolos"}) ? 16 : 1;
            if (config_.contains("size_divisor"))
                result_.unfollowed.emplace_back("size_divisor");
        } else if (isConvNext ? side < kConvNextStretchesFrom : crops) {
            steps().fit = Fit::CentreCrop;
            const double kept =
                config_.value("crop_pct", isConvNext || isOneOf({"levit"}) ? kImagenetCrop : 1.0);
            cropFrom(static_cast<double>(side) / kept, {side, side});
        } else {
            steps().size = {side, side};
            if (!isConvNext)
                result_.unfollowed.emplace_back("shortest_edge");
        }
    }

    void cropFrom(double resized, Sides usualCrop) {
        const Sides crop =
            config_.contains("crop_size") ? heightAndWidth(config_["crop_size"]) : usualCrop;
        steps().size = crop;
        steps().cropFraction = shareOf(crop[0], resized);
        if (steps().cropFraction > 1) {
            steps().cropFraction = 1;
            result_.unfollowed.emplace_back("crop_size");
        }
    }

    const json& config_;
    std::string family_;
    ConfiguredSteps result_;
};

} // namespace

ConfiguredSteps stepsOfTransformers(const json& config, std::string_view modelType) {
    return ProcessorReader(config, modelType).read();
}

ConfiguredSteps stepsOfTimm(const json& config) {
    ConfiguredSteps result;
    Preprocessing& steps = result.steps;
    const json& size = config.at("input_size");
    steps.size = heightAndWidth(json::array({size.at(1), size.at(2)}));
    steps.mean = perChannel(config.at("mean"));
    steps.deviation = perChannel(config.at("std"));
    steps.cropFraction = std::min(config.value("crop_pct", 0.875F), 1.0F);

    const std::string mode = config.value("crop_mode", "center");
    const std::string filter = config.value("interpolation", "bicubic");
    steps.fit = mode == "squash" ? Fit::StretchAndCrop : Fit::CentreCrop;
    steps.filter = filter == "bilinear" ? Filter::Bilinear : Filter::Bicubic;
    if (mode != "center" && mode != "squash")
        result.unfollowed.emplace_back("crop_mode");
    if (filter != "bilinear" && filter != "bicubic")
        result.unfollowed.emplace_back("interpolation");
    if (config.value("crop_pct", 1.0) > 1)
        result.unfollowed.emplace_back("crop_pct");
    return result;
}

} // namespace arenascope
