#include "engine/vision/predictor.h"

#include "engine/vision/chain.h"
#include "engine/vision/lap_timer.h"

namespace arenascope {

StageSeconds& StageSeconds::operator+=(const StageSeconds& more) {
    decode += more.decode;
    prepare += more.prepare;
    infer += more.infer;
    interpret += more.interpret;
    second += more.second;
    return *this;
}

void PreparedFrame::prepare(Preprocessor& preprocessor) {
    LapTimer timer;
    if (frame.image)
        placement = preprocessor.prepare(*frame.image, input);
    seconds = timer.lap();
}

struct Predictor::State {
    CompileOptions options;
    Chain chain;
};

Result<Predictor> Predictor::create(std::shared_ptr<const Program> program, Recipe recipe,
                                    const CompileOptions& options) {
    auto runner = TRY(ModelRunner::create(std::move(program)));
    Chain chain = TRY(Chain::create(std::move(runner), std::move(recipe), options, nullptr));
    return Predictor(std::make_unique<State>(State{options, std::move(chain)}));
}

Predictor::Predictor(std::unique_ptr<State> state) : state_(std::move(state)) {}
Predictor::Predictor(Predictor&&) noexcept = default;
Predictor& Predictor::operator=(Predictor&&) noexcept = default;
Predictor::~Predictor() = default;

Status Predictor::setRecipe(Recipe recipe) {
    Chain& chain = state_->chain;
    chain = TRY(Chain::create(chain.first.runner, std::move(recipe), state_->options, &chain));
    return {};
}

Status Predictor::setScoring(bool scores) {
    return state_->chain.first.setScoring(scores);
}

const Program& Predictor::program() const {
    return state_->chain.first.runner->program();
}

const Recipe& Predictor::recipe() const {
    return state_->chain.first.recipe;
}

const Labels& Predictor::labels() const {
    return state_->chain.first.labels;
}

const Preprocessor& Predictor::preprocessor() const {
    return state_->chain.first.preprocessor;
}

const Program* Predictor::secondProgram() const {
    return state_->chain.second ? &state_->chain.second->runner->program() : nullptr;
}

std::vector<const Stage*> Predictor::stages() const {
    std::vector<const Stage*> stages{&state_->chain.first};
    if (state_->chain.second)
        stages.push_back(&*state_->chain.second);
    return stages;
}

std::vector<Message> Predictor::notices() const {
    return state_->chain.first.notices;
}

std::vector<Message> Predictor::secondNotices() const {
    return state_->chain.second ? state_->chain.second->notices : std::vector<Message>();
}

Result<PredictedBatch> Predictor::predict(std::span<const Frame> frames,
                                          const RunControl& control) {
    PredictedBatch batch{.frames = {frames.begin(), frames.end()}};
    const auto prepare = [&](std::size_t position, const TensorView& row) {
        return state_->chain.first.preprocessor.prepare(*frames[position].image, row);
    };
    TRY(state_->chain.predict(batch, prepare, control));
    return batch;
}

Result<PredictedBatch> Predictor::predictPrepared(std::span<PreparedFrame* const> frames,
                                                  const RunControl& control) {
    PredictedBatch batch;
    for (PreparedFrame* prepared : frames) {
        batch.frames.push_back(std::move(prepared->frame));
        batch.seconds.prepare += prepared->seconds;
    }
    const auto copy = [&](std::size_t position, const TensorView& row) {
        std::copy_n(frames[position]->input.raw(), row.bytes(), row.raw());
        return frames[position]->placement;
    };
    TRY(state_->chain.predict(batch, copy, control));
    return batch;
}

Image Predictor::lastInput() const {
    const Chain& chain = state_->chain;
    return preprocessor().picture(chain.first.runner->inputRow(chain.lastRow));
}

} // namespace arenascope
