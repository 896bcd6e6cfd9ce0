#include "app/gui/live/rival_menu.h"

#include "app/gui/live/recipe_keeper.h"
#include "app/gui/session/messages.h"
#include "widgets/text.h"

namespace arenascope {

RivalMenu::RivalMenu(Session& session, QWidget* parent)
    : QMenu(tr("Side by side with"), parent), session_(session) {
    setObjectName("rivals");
    connect(this, &QMenu::aboutToShow, this, &RivalMenu::fill);
}

void RivalMenu::fill() {
    clear();
    add(tr("Nothing"), nullptr, {});
    if (session_.document() == nullptr)
        return;
    addSeparator();
    for (const SharedModel& model : session_.workspace().models())
        if (model != session_.model() && !model->standsIn)
            add(session_.workspace().nameOf(model), model, {});
    addSeparator();
    for (const ListedBackend& backend : session_.backends()) {
        if (backend.whyUnusable)
            continue;
        add(qt(backend.name), session_.model(), backend.name);
        for (const auto& [precision, whyNot] : backend.precisions)
            if (const std::string name = backendText(backend.name, precision);
                !whyNot && name != backend.name)
                add(qt(name), session_.model(), name);
    }
}

void RivalMenu::add(const QString& text, const SharedModel& model, const std::string& backend) {
    QAction* action =
        addAction(buttonText(text), this, [this, weak = std::weak_ptr(model), backend] {
            model_ = weak;
            backend_ = backend;
            emit changed();
        });
    action->setCheckable(true);
    action->setChecked(choice({}) ? model_.lock() == model && backend_ == backend : !model);
}

std::optional<RivalChoice> RivalMenu::choice(const std::string& ownRecipe) const {
    const SharedModel model = model_.lock();
    const Workspace& workspace = session_.workspace();
    const bool isOwn = model == session_.model();
    if (!workspace.contains(model) || isOwn == backend_.empty())
        return std::nullopt;
    CompileOptions own = session_.options();
    RivalChoice choice{{workspace.nameOf(session_.model()), workspace.nameOf(model)},
                       model->document->inspection.model,
                       model->options,
                       model->state<RecipeState>()->choice};
    if (isOwn)
        choice = {{qt(takeBackend(own)), qt(backend_)},
                  choice.model,
                  onBackend(own, backend_),
                  ownRecipe};
    choice.options.maxBatch.reset();
    return choice;
}

} // namespace arenascope
