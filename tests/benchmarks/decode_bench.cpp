// decode-bench MODEL THREADS COUNT TOKEN...: decodes greedily after a prompt, and prints JSON.

#include "engine/core/heap_tracker.h"
#include "tests/support/greedy_decoder.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <iostream>

int main(int argc, char** argv) try {
    using namespace arenascope;
    const std::vector<std::string> words(argv + 1, argv + argc);
    std::vector<std::int64_t> tokens(std::stoul(words.at(2)));
    std::vector<std::int64_t> prompt(words.size() - 3);
    std::ranges::transform(std::span(words).subspan(3), prompt.begin(),
                           [](const std::string& word) { return std::stoll(word); });
    test::GreedyDecoder decoder(
        v1::Program(v1::Model(words[0]), v1::Options()
                                             .threads(std::stoi(words[1]))
                                             .fallback(false)
                                             .cache(std::ssize(prompt) + std::ssize(tokens))
                                             .maxDim("sequence_length", std::ssize(prompt))));

    std::vector<double> timesMs(tokens.size());
    const HeapMeter meter;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const auto start = std::chrono::steady_clock::now();
        tokens[i] = decoder.next(i == 0 ? std::span(prompt) : std::span(tokens).subspan(i - 1, 1));
        timesMs[i] =
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                .count();
    }
    const std::optional<HeapUse> heap = meter.use();
    std::cout << nlohmann::json{{"tokens", tokens},
                                {"times_ms", timesMs},
                                {"heap_calls", heap ? nlohmann::json(heap->calls) : nullptr}};
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
