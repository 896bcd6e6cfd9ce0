#pragma once

#include "app/gui/graph/advice_list.h"
#include "app/gui/graph/graph_page.h"
#include "engine/formats/onnx/writer.h"
#include "tests/app/gui/driver.h"
#include "tests/support/files.h"
#include "tests/support/model_writer.h"
#include "widgets/fact_list.h"
#include "widgets/graph_view.h"

#include <QLineEdit>
#include <QTableView>
#include <QTest>

namespace arenascope::test {

class GraphWindow : public DrivenWindow {
public:
    QString save(const ModelWriter& writer, const std::vector<std::string>& outputs) {
        const std::string name = "model" + toText(saved_++) + ".onnx";
        return pathText(folder.write(name, onnx::writeModel(*writer.finish(outputs)).value()));
    }
    bool openWritten(const ModelWriter& writer, const std::vector<std::string>& outputs) {
        return open(save(writer, outputs)) && rest();
    }
    bool rest() const {
        return QTest::qWaitFor([this] { return graphPage().filled(); }, kPatienceMs);
    }

    GraphView& view() const { return graphPage().view(); }
    Navigator& navigator() const { return graphPage().navigator(); }
    const GraphNode& selectedBox() const {
        return view().scene()->nodes[view().scene()->find(view().marks().selected.value()).value()];
    }
    QString selectedName() const {
        return navigator().document().nameOf(navigator().selectedNode().value());
    }
    QString text(const QString& facts) const { return child<FactList>(facts).text(); }
    qsizetype boxesOf(GraphNode::Kind kind) const {
        return std::ranges::count(view().scene()->nodes, kind, &GraphNode::kind);
    }
    QStringList column(const QString& table, int column) const {
        const QAbstractItemModel& model = *child<QTableView>(table).model();
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row)
            cells << model.index(row, column).data().toString();
        return cells;
    }

    QStringList titles() const {
        QStringList titles;
        for (const GraphNode& box : view().scene()->nodes)
            titles << box.title;
        return titles;
    }
    QStringList adviceKinds() const {
        QStringList kinds;
        for (const ModelAdvice& advice : findChild<AdviceList*>()->advice())
            kinds << QString::fromStdString(advice.kind);
        return kinds;
    }

    bool goTo(const QString& query) const {
        child<QLineEdit>("search").setText(query);
        QTest::keyClick(&child<QLineEdit>("search"), Qt::Key_Return);
        return rest();
    }
    bool press(Qt::Key key) const {
        QTest::keyClick(&view(), key);
        return rest();
    }

    TemporaryFolder folder;

private:
    int saved_ = 0;
};

} // namespace arenascope::test
