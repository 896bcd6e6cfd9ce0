#pragma once

#include <QWidget>

#include <optional>
#include <vector>

namespace arenascope {

struct Fact {
    enum class Kind {
        Pair,      ///< A name at the left and its value at the right.
        Heading,   ///< The name alone, in bold.
        Paragraph, ///< The name alone, wrapped.
        Problem,   ///< A paragraph in the colour of errors.
    };

    QString name;
    QString value;
    std::optional<double> share; ///< From 0 to 1: a bar under the pair.
    Kind kind = Kind::Pair;
    int depth = 0; ///< How far it is indented, as in a tree.

    static Fact heading(const QString& text) { return {.name = text, .kind = Kind::Heading}; }
    static Fact paragraph(const QString& text) { return {.name = text, .kind = Kind::Paragraph}; }
    static Fact problem(const QString& text) { return {.name = text, .kind = Kind::Problem}; }
};
using Facts = std::vector<Fact>;

/// The rows of a side panel, as plain text. What is cut short is whole in a tooltip and in a copy.
class FactList : public QWidget {
    Q_OBJECT

public:
    FactList();

    void setFacts(Facts facts);
    const Facts& facts() const { return facts_; }
    /// One line for each fact.
    QString text() const;

    /// Puts the list in a new scroll area.
    QWidget* scrolled();

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// One rectangle for each fact.
    std::vector<QRect> rows(int width) const;
    void drawPair(QPainter& painter, const Fact& fact, QRect row) const;

    Facts facts_;
};

} // namespace arenascope
