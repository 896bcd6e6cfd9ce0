#pragma once

#include <arenascope/arenascope.h>

#include <algorithm>

namespace arenascope::test {

/// Feeds a language model through the installed API. Every row of a batch gets the same tokens.
class GreedyDecoder {
public:
    explicit GreedyDecoder(const v1::Program& program) : executor_(program), bindings_(program) {
        for (const v1::Port& port : program.inputs())
            names_.push_back(port.name());
    }

    v1::Bindings& bindings() { return bindings_; }
    /// Of the last token of the last row.
    std::span<const float> logits() const {
        const v1::TensorView all = bindings_.output();
        return all.values<const float>().last(all.shape()[2]);
    }

    /// Gives the likeliest token to follow these and all earlier ones.
    std::int64_t next(std::span<const std::int64_t> tokens) {
        bindings_.setDim("sequence_length", std::ssize(tokens));
        for (std::size_t input = 0; input < names_.size(); ++input) {
            if (names_[input].starts_with("past"))
                continue;
            for (std::size_t i = 0;
                 std::int64_t& value : bindings_.input(input).values<std::int64_t>()) {
                const auto place = static_cast<std::int64_t>(i++ % tokens.size());
                value = names_[input] == "input_ids"      ? tokens[place]
                        : names_[input] == "position_ids" ? bindings_.cachedTokens() + place
                                                          : 1;
            }
        }
        executor_.run(bindings_);
        return std::ranges::max_element(logits()) - logits().begin();
    }

private:
    v1::Executor executor_;
    v1::Bindings bindings_;
    std::vector<std::string> names_;
};

} // namespace arenascope::test
