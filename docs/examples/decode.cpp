// decode MODEL TOKEN...: continues a prompt greedily, with a model from onnxruntime-genai's
// builder.

#include <arenascope/arenascope.h>

#include <algorithm>
#include <iostream>

namespace engine = arenascope::v1;

int main(int argc, char** argv) try {
    if (argc < 3) {
        std::cerr << "usage: decode MODEL TOKEN...\n";
        return 2;
    }
    std::vector<std::int64_t> tokens(argc - 2);
    std::transform(argv + 2, argv + argc, tokens.begin(),
                   [](const char* word) { return std::stoll(word); });

    const engine::Program program(engine::Model(argv[1]),
                                  engine::Options().cache(32).maxDim("sequence_length", 16));
    engine::Executor executor(program);
    engine::Bindings bindings(program);

    while (bindings.cachedTokens() < 32) {
        bindings.setDim("sequence_length", std::ssize(tokens));
        std::ranges::copy(tokens, bindings.input(0).values<std::int64_t>().begin());
        std::ranges::fill(bindings.input(1).values<std::int64_t>(), 1); // The mask.
        executor.run(bindings);

        const engine::TensorView logits = bindings.output();
        const auto last = logits.values<const float>().last(logits.shape()[2]);
        tokens = {std::ranges::max_element(last) - last.begin()};
        std::cout << tokens[0] << ' ';
    }
    std::cout << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
